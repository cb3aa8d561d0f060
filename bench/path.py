"""The path solver beside MiniSat (`pip install python-sat`), backtracking and Tatham's Tracks.

Each case is a run of its own, with process start included, on one thread unless stated. MiniSat's
times are its own account of its search, without Python's start or the encoding.
"""

import itertools
import statistics
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from harness import (
    CORPUS,
    PEERS,
    ROOT,
    SCRATCH,
    Benchmark,
    Command,
    Row,
    duration,
    medians,
    memory_row,
    peer,
    require,
    scratch_file,
    speed_row,
    time_row,
    wazir,
)

CAP = 2.0
ANSWER = SCRATCH / "route.txt"


@dataclass(frozen=True)
class Case:
    columns: list[int]
    rows: list[int]

    def text(self) -> str:
        return " ".join(map(str, [len(self.rows), *self.columns, *self.rows])) + "\n"

    def command(self, verb: str, threads: int = 1, limit: int = 20) -> Command:
        arguments = wazir(f"path {verb} --threads {threads} --time-limit {limit}")
        return Command(arguments, scratch_file("case.txt", self.text()), ANSWER, (0, 1, 3))

    def is_solved_by(self, answer: str) -> bool:
        side = len(self.rows)
        cells = [divmod(int(word), side) for word in answer.split()]
        steps = (abs(a - c) + abs(b - d) for (a, b), (c, d) in itertools.pairwise(cells))
        rows, columns = (Counter(line) for line in zip(*cells, strict=True))
        return (
            (cells[0], cells[-1]) == ((0, 0), (side - 1, side - 1))
            and len(set(cells)) == len(cells)
            and all(step == 1 for step in steps)
            and [rows[line] for line in range(side)] == self.rows
            and [columns[line] for line in range(side)] == self.columns
        )

    def seconds(self, verb: str = "solve", expected: str | None = None) -> float:
        """The time of one run, whose answer is `expected`, or else any route."""
        seconds = self.command(verb).seconds()
        answer = ANSWER.read_text().strip()
        is_right = (
            answer == expected if expected else answer == "unknown" or self.is_solved_by(answer)
        )
        require(is_right, f"wrong answer to {self.text()}")
        return seconds


def settle(case: Case, threads: int, limit: int) -> tuple[float, str]:
    """The time of one run and its answer. A route is checked."""
    seconds = case.command("solve", threads, limit).seconds()
    answer = ANSWER.read_text().strip()
    require(answer in ("none", "unknown") or case.is_solved_by(answer), f"wrong: {case.text()}")
    return seconds, answer


def read_cases(text: str) -> list[Case]:
    numbers = map(int, text.split())
    return [
        Case(list(itertools.islice(numbers, side)), list(itertools.islice(numbers, side)))
        for side in numbers
    ]


def corpus(name: str) -> list[Case]:
    return read_cases((CORPUS / f"path/{name}.txt").read_text())


def minisat(cases: list[Case], *options: str) -> list[float]:
    file = scratch_file("cases.txt", "".join(case.text() for case in cases))
    lines = Command([sys.executable, PEERS / "path_sat.py", *options], file).output().splitlines()
    return [float(line.split()[1]) for line in lines]


def contest_limits() -> Iterator[Row]:
    for name in ["random19", "random8to16", "unique", "impossible", "large"]:
        cases = corpus(name)
        times = [case.seconds(expected="none" if name == "impossible" else None) for case in cases]
        yield time_row(f"path solve: {name}, the slowest", max(times), 5 if name == "large" else 1)
        if name == "random19":
            yield time_row(f"path solve: {name}, the median", statistics.median(times), 0.025)
        slowest = cases[times.index(max(times))].command("solve")
        yield memory_row(f"path solve: {name}, memory of the slowest", slowest, 256)
    known = (
        "10 9 6 8 6 8 6 8 6 8 6 8 7 8 7 7 8 8 7 1 10  10 2 2 3 5 5 5 5 4 10 6 9 3 2 4 8 8 6 4 1 2"
    )
    slowest_known = max(case.seconds() for case in read_cases(known))
    yield time_row("path solve: the slower of two 10x10 that defeat backtracking", slowest_known, 1)


def beside_minisat() -> Iterator[Row]:
    pairs: list[tuple[float, float]] = []
    for name in ["random19", "random8to16", "unique", "impossible"]:
        cases = corpus(name)
        ours = [case.seconds(expected="none" if name == "impossible" else None) for case in cases]
        theirs = [min(seconds, CAP) for seconds in minisat(cases, "--seconds", str(CAP))]
        what, target = f"path solve: {name} in total", 10 if name == "random19" else None
        yield speed_row(what, sum(ours), "MiniSat, 2 s a case at most", sum(theirs), target)
        pairs += [pair for pair in zip(ours, theirs, strict=True) if pair[1] > 0.01]
    our_time, their_time = max(pairs, key=lambda pair: pair[0] / pair[1])
    what = "path solve: the worst ratio where MiniSat takes over 10 ms"
    yield speed_row(what, our_time, "MiniSat", their_time, 0.5)


def proofs() -> Iterator[Row]:
    cases = corpus("unique")
    ours = sum(case.seconds("count --limit 2", "1") for case in cases)
    theirs = sum(minisat(cases, "--prove"))
    yield speed_row("path count --limit 2: unique in total", ours, "MiniSat", theirs, 3)


def near_misses() -> Iterator[Row]:
    """Counts that are a slip away from a route. The table has each known verdict."""
    table = (CORPUS / "path/near-miss.tsv").read_text().splitlines()[1:]
    times, where_minisat_ends = [], []
    for case, (verdict, theirs) in zip(corpus("near-miss"), map(str.split, table), strict=True):
        seconds, answer = settle(case, 1, 2)
        if "unknown" not in (verdict, answer):
            require((answer == "none") == (verdict == "none"), f"wrong: {case.text()}")
        times.append(seconds)
        if theirs != "-":
            where_minisat_ends.append(seconds)
    settled = sum(seconds <= 1 for seconds in times)
    what, is_met = "path solve: near-miss, settled in 1 s", settled >= 0.95 * len(times)
    yield Row(what, f"{settled} of {len(times)}", target="≥ 95%", met=is_met)
    what = "path solve: near-miss, the slowest that MiniSat settles in 5 s"
    yield time_row(what, max(where_minisat_ends), 1)


def corridors() -> Iterator[Row]:
    cases = corpus("corridors")
    slowest = max(case.seconds() for case in cases)
    yield time_row("path solve: corridors, the slowest", slowest, 0.25)
    batch = Command(wazir("path solve --threads 1"), CORPUS / "path/corridors.txt")
    yield time_row("path solve: corridors, all in one run", batch.seconds(), 12)


def hundred() -> Iterator[Row]:
    for number, case in enumerate(corpus("hundred"), 1):
        seconds, answer = settle(case, 2, 20)
        require(answer != "none", f"wrong: {case.text()}")
        what = f"path solve: 100x100 number {number}, two threads"
        yield time_row(what, seconds, 5)
        yield memory_row(f"{what}, memory", case.command("solve", 2, 5), 512)


def two_threads() -> Iterator[Row]:
    """Hard cases without a route and with one."""
    cases = corpus("near-miss")
    for number in 54, 71, 84, 95:
        case = cases[number - 1]
        (one, answer), (two, again) = (settle(case, threads, 20) for threads in (1, 2))
        require(answer == again, f"threads changed the answer to {case.text()}")
        what = f"path solve: near-miss number {number}, two threads"
        yield speed_row(what, two, "one thread", one, 1.5)


def beside_backtracking() -> Iterator[Row]:
    """What a judge's tests look like: small, since its own solution has to pass them."""
    small = [case for case in corpus("unique") if len(case.rows) <= 7]
    for case in small[0], small[-1]:
        ours = Command(wazir("path solve"), scratch_file("case.txt", case.text()))
        times = medians(ours, Command([peer("path_backtrack")], ours.stdin), runs=51)
        what = f"path solve: one case of N = {len(case.rows)}"
        yield speed_row(what, times[0], "path_backtrack", times[1], None)


def tracks() -> Iterator[Row]:
    for name, limit in [("15x15dh", 0.00015), ("20x20dh", None)]:
        ids = (CORPUS / f"tracks/{name}.ids").read_bytes() * 50
        command = Command(wazir("path solve --threads 1"), scratch_file("tracks.ids", ids))
        seconds = medians(command)[0] / len(ids.split())
        what = f"path solve: Tatham's {name}, a puzzle"
        yield time_row(what, seconds, limit) if limit else Row(what, duration(seconds))
    large = Command(wazir("path gen --tracks --size 50x50 --difficulty hard --count 20 --seed 1"))
    slowest = max(
        Command(wazir(f"path solve {game}")).seconds() for game in large.output().decode().split()
    )
    yield time_row("path solve: hard 50x50 with pieces, the slowest of 20", slowest, 0.1)


def by_shape(side: int, count: int, limit: float | None) -> Iterator[Row]:
    example = ["cargo", "run", "--quiet", "--release", "--example", "shapes"]
    lines = subprocess.check_output([*example, str(side), str(count), "2027"], cwd=ROOT, text=True)
    times: dict[str, list[float]] = defaultdict(list)
    for shape, text in (line.split(maxsplit=1) for line in lines.splitlines()):
        times[shape] += [case.seconds() for case in read_cases(text)]
    for shape, seconds in times.items():
        yield Row(
            f"path solve: {count} new {side}x{side}, {shape}, median / slowest",
            f"{duration(statistics.median(seconds))} / {duration(max(seconds))}",
            target=f"≤ {duration(limit)}" if limit else "",
            met=max(seconds) <= limit if limit else None,
        )


def shapes() -> Iterator[Row]:
    yield from by_shape(19, 400, 1)


def large_shapes() -> Iterator[Row]:
    yield from by_shape(50, 3, None)
    yield from by_shape(100, 3, None)


BENCHMARKS: list[Benchmark] = [
    contest_limits,
    beside_minisat,
    proofs,
    near_misses,
    corridors,
    hundred,
    two_threads,
    beside_backtracking,
    tracks,
    shapes,
    large_shapes,
]
