"""The Python module beside the Rust library. Each side times its own calls, after parsing."""

import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from harness import (
    PEERS,
    ROOT,
    SCRATCH,
    Benchmark,
    Command,
    Row,
    duration,
    require,
    scratch_file,
    wazir,
)

ENVIRONMENT = SCRATCH / "python"
MODULE = [ENVIRONMENT / "bin/python", PEERS / "module_calls.py"]
LIBRARY = [ROOT / "target/python/examples/library_calls"]


@cache
def build() -> None:
    subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], check=True)
    subprocess.run([ENVIRONMENT / "bin/pip", "install", "--quiet", ROOT], check=True)
    example = "--quiet --profile python --locked --package wazir-py --features wheel --examples"
    subprocess.run(["cargo", "build", *example.split()], cwd=ROOT, check=True)


def times(job: str, cases: Path) -> tuple[float, float]:
    """The median seconds of a call from Python, and from Rust."""
    build()
    runs = [Command([*side, job, cases]).output().split() for side in [MODULE, LIBRARY] * 9]
    require(len({answers for _, answers in runs}) == 1, f"Python and Rust differ in {job}")
    seconds = [float(seconds) for seconds, _ in runs]
    return statistics.median(seconds[::2]), statistics.median(seconds[1::2])


def batches() -> Iterator[Row]:
    for job, what, making in [
        ("solve_all", "5,000 cases of 6×6", "path gen --size 6 --count 5000"),
        (
            "solve_all",
            "500 Tracks of 15×15",
            "path gen --tracks --size 15 --count 500",
        ),
        ("distances", "20,000 boards at distance 15", "knights gen --distance 15 --count 20000"),
    ]:
        python, rust = times(job, scratch_file("batch.txt", Command(wazir(making)).output()))
        ratio, rival = python / rust, f"{duration(rust)} (Rust)"
        row = f"Python {job}: {what}"
        yield Row(row, duration(python), rival, f"{ratio:.2f}× the time", "≤ 1.2×", ratio <= 1.2)


def small_calls() -> Iterator[Row]:
    for job, puzzle in [("solve", "path"), ("distance", "knights"), ("Tour", "turns")]:
        python, rust = times(job, ROOT / f"examples/{puzzle}.txt")
        extra, rival = (python - rust) * 1e6, f"{duration(rust)} (Rust)"
        row = f"Python {job}: one small call"
        yield Row(row, duration(python), rival, f"{extra:+.2f} µs", "< +20 µs", extra < 20)


BENCHMARKS: list[Benchmark] = [batches, small_calls]
