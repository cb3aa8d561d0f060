"""`turns solve` beside the usual contest program."""

from collections.abc import Iterator

from harness import Benchmark, Command, Row, peer, race, require, scratch_file, wazir


def all_sizes() -> Iterator[Row]:
    sides = range(2, 513)
    test = scratch_file("turns.in", "".join(f"{number}\n" for number in [len(sides), *sides]))
    ours, theirs = Command(wazir("turns solve"), test), Command([peer("turns_printf")], test)
    require(ours.output() == theirs.output(), "the tours differ")
    yield race("turns solve: all sizes 2..512", ours, theirs, target=10)


BENCHMARKS: list[Benchmark] = [all_sizes]
