"""What the suites share: building rivals, timing commands beside each other, and table rows.

A suite is a file `bench/NAME.py` with a list `BENCHMARKS` of functions that yield `Row`s.
"""

import os
import re
import shlex
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Literal

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "bench/peers"
CORPUS = ROOT / "bench/corpus"
SCRATCH = ROOT / "target/bench"
WAZIR = ROOT / "target/release/wazir"
NOWHERE = Path(os.devnull)


@dataclass(frozen=True)
class Command:
    """A program with its streams. A "pipe" is drained by `cat`."""

    arguments: Sequence[str | Path]
    stdin: Path = NOWHERE
    stdout: Path | Literal["pipe"] = NOWHERE
    exit_codes: Sequence[int] = (0,)
    stderr: int | None = None

    def output(self) -> bytes:
        """What the program prints."""
        with self.stdin.open("rb") as stdin:
            done = subprocess.run(
                self.arguments, stdin=stdin, stdout=subprocess.PIPE, stderr=self.stderr, check=False
            )
        self._check(done.returncode)
        return done.stdout

    def seconds(self, limit: float | None = None) -> float:
        """The wall time of one run, process start included; infinite if stopped at `limit`."""
        guard = ["timeout", str(limit)] if limit else []
        with self.stdin.open("rb") as stdin, self._open_sink() as sink:
            start = time.perf_counter()
            code = subprocess.call(
                [*guard, *self.arguments], stdin=stdin, stdout=sink, stderr=self.stderr
            )
            elapsed = time.perf_counter() - start
        if limit and elapsed >= limit:
            return float("inf")
        self._check(code)
        return elapsed

    def peak_megabytes(self) -> float:
        """The most memory resident in one run."""
        # A child of Python would inherit Python's peak, so GNU time starts it.
        report = SCRATCH / "peak-memory.txt"
        arguments = ["time", "--quiet", "--format=%M", f"--output={report}", *self.arguments]
        replace(self, arguments=arguments).seconds()
        return int(report.read_text()) * 1024 / 1e6

    @contextmanager
    def _open_sink(self) -> Iterator[IO[bytes] | None]:
        if self.stdout == "pipe":
            with subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as drain:
                yield drain.stdin
        else:
            with self.stdout.open("wb") as file:
                yield file

    def _check(self, code: int) -> None:
        require(code in self.exit_codes, f"exit {code}: {shlex.join(map(str, self.arguments))}")


@dataclass(frozen=True)
class Row:
    """A line of the report. `met` is None where there is no target."""

    what: str
    wazir: str
    rival: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None


Benchmark = Callable[[], Iterator[Row]]


def require(condition: bool, problem: str) -> None:
    """Stops the run: the time of a wrong answer means nothing."""
    if not condition:
        raise SystemExit(f"error: {problem}")


def wazir(words: str, *files: Path) -> list[str | Path]:
    """The arguments of a wazir command."""
    return [WAZIR, *words.split(), *files]


def peer(name: str) -> Path:
    """The program of `bench/peers/NAME.cpp`, built with the flags that its header gives."""
    source, program = PEERS / f"{name}.cpp", SCRATCH / name
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        flags = re.search(r"g\+\+((?: -\S+)+?)(?= -o | \w)", source.read_text())
        chosen = flags[1].split() if flags else ["-O2", "-std=c++17"]
        subprocess.run(["g++", *chosen, source, "-o", program], check=True)
    return program


def scratch_file(name: str, content: str | bytes) -> Path:
    """A generated input."""
    path = SCRATCH / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def medians(*commands: Command, runs: int = 5) -> list[float]:
    """Each command's median time. They take turns, so that noise falls on all alike."""
    rounds = [[command.seconds() for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def duration(seconds: float) -> str:
    """Three digits and a unit."""
    for unit, size in [("µs", 1e-6), ("ms", 1e-3)]:
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.3g} s"


def speed_row(what: str, ours: float, rival: str, theirs: float, target: float | None) -> Row:
    """Two times in seconds; `target` is how many times as fast wazir must be."""
    ratio = theirs / ours
    goal, met = ("", None) if target is None else (f"≥ {target:g}×", ratio >= target)
    return Row(what, duration(ours), f"{duration(theirs)} ({rival})", f"{ratio:.1f}×", goal, met)


def race(what: str, ours: Command, theirs: Command, target: float | None, runs: int = 5) -> Row:
    """Times wazir beside a rival. The caller has verified their answers."""
    our_time, their_time = medians(ours, theirs, runs=runs)
    return speed_row(what, our_time, Path(theirs.arguments[0]).name, their_time, target)


def time_row(what: str, seconds: float, limit: float) -> Row:
    """A time against a limit in seconds."""
    return Row(what, duration(seconds), target=f"≤ {duration(limit)}", met=seconds <= limit)


def memory_row(what: str, command: Command, limit: float) -> Row:
    """Peak memory against a limit in megabytes."""
    peak = command.peak_megabytes()
    return Row(what, f"{peak:.1f} MB", target=f"≤ {limit:g} MB", met=peak <= limit)
