"""Builds wazir and its rivals, runs them beside each other, and prints a Markdown table.

Needs Rust, g++ and GNU time. Exits 1 if a target is missed or an answer is wrong.
"""

import argparse
import importlib
import subprocess
import sys
from pathlib import Path

from harness import ROOT, SCRATCH, Benchmark

VERDICTS = {True: "met", False: "**missed**", None: ""}


def discover() -> dict[str, Benchmark]:
    """Every benchmark, by its name: SUITE.FUNCTION."""
    modules = sorted(path.stem for path in Path(__file__).parent.glob("*.py"))
    return {
        f"{suite}.{benchmark.__name__}": benchmark
        for suite in modules
        for benchmark in getattr(importlib.import_module(suite), "BENCHMARKS", [])
    }


def print_line(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SUITE[.BENCHMARK]", help="default: all")
    parser.add_argument("--list", action="store_true", help="print the benchmarks' names")
    parser.add_argument("--no-build", action="store_true", help="use wazir as last built")
    options = parser.parse_args()

    benchmarks = discover()
    chosen: list[str] = []
    for wanted in options.names:
        matching = [name for name in benchmarks if f"{name}.".startswith(f"{wanted}.")]
        chosen += matching or parser.error(f"no benchmark is called {wanted}; see --list")
    chosen = chosen or list(benchmarks)
    if options.list:
        print(*chosen, sep="\n")
        return 0

    if not options.no_build:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    SCRATCH.mkdir(parents=True, exist_ok=True)
    print_line("What", "wazir", "Rival", "Ratio", "Target", "Result")
    print_line("---", "--:", "--:", "--:", "--:", "---")
    missed = False
    for name in chosen:
        for row in benchmarks[name]():
            print_line(row.what, row.wazir, row.rival, row.ratio, row.target, VERDICTS[row.met])
            missed |= row.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
