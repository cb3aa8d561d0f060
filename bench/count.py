"""`path count` beside Graphillion (`pip install graphillion`), and on boards of other kinds."""

import sys
from collections.abc import Iterator, Sequence
from itertools import combinations

from harness import (
    PEERS,
    Benchmark,
    Command,
    Row,
    medians,
    memory_row,
    require,
    scratch_file,
    speed_row,
    time_row,
    wazir,
)

Cell = tuple[int, int]


def counting(width: int, height: int, ends: Sequence[Cell] = (), options: str = "") -> Command:
    """Counts on an open board, by default between opposite corners."""
    ends = ends or [(0, 0), (height - 1, width - 1)]
    lines = ["rows" + " -" * height, "cols" + " -" * width]
    lines += [f"terminal {row} {column}" for row, column in ends]
    name = "-".join(["open", f"{width}x{height}", *(f"{row}.{column}" for row, column in ends)])
    board = scratch_file(f"{name}.ppl", "\n".join(lines) + "\n")
    return Command(wazir(f"path count {options}", board))


def open_boards() -> Iterator[Row]:
    for side in range(9, 15):
        ours = counting(side, side)
        rival = Command([sys.executable, PEERS / "count_graphillion.py", str(side)])
        routes, their_time = rival.output().split()
        require(ours.output().strip() == routes, f"wazir and Graphillion differ at {side}×{side}")
        (our_time,) = medians(ours, runs=3)
        what = f"path count: open {side}×{side}"
        yield speed_row(what, our_time, "Graphillion", float(their_time), 10 if side > 10 else None)
    yield time_row(what, our_time, 5)


def terminals() -> Iterator[Row]:
    for side, ends in [
        (5, [(0, 4), (3, 4), (4, 4), (0, 1), (2, 4), (3, 2)]),
        (7, [(0, 0), (3, 3), (6, 6)]),
        (12, [(0, 0), (5, 6), (11, 11)]),
    ]:
        together = counting(side, side, ends)
        pairs = [counting(side, side, pair) for pair in combinations(ends, 2)]
        total = sum(int(pair.output()) for pair in pairs)
        require(int(together.output()) == total, "the count is not the sum over the pairs")
        ours, *apart = medians(together, *pairs, runs=3)
        what = f"path count: open {side}×{side}, {len(ends)} terminals"
        yield speed_row(what, ours, "a run for each pair", sum(apart), 1)


def long_boards() -> Iterator[Row]:
    require(int(counting(2, 140).output()) == 2**139, "wrong count of a ladder")
    for width, height, limit in [(2, 140, 0.01), (140, 2, 0.01), (8, 500, 0.5), (500, 8, 0.5)]:
        (seconds,) = medians(counting(width, height))
        yield time_row(f"path count: open {width}×{height}", seconds, limit)


def limits() -> Iterator[Row]:
    for side, exponent in [(10, 12), (30, 100), (500, 1000)]:
        command = counting(side, side, options=f"--limit {10**exponent}")
        require(command.output().decode() == f"{10**exponent}+\n", "the limit is not reached")
        what = f"path count --limit 10^{exponent}: open {side}×{side}"
        yield time_row(what, medians(command)[0], 0.1)


def memory() -> Iterator[Row]:
    yield memory_row("path count: open 14×14, memory", counting(14, 14), 100)
    too_large = Command(counting(20, 20).arguments, exit_codes=[3])
    yield memory_row("path count: open 20×20, memory on giving up", too_large, 1000)


BENCHMARKS: list[Benchmark] = [open_boards, terminals, long_boards, limits, memory]
