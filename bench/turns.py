"""`turns solve` beside the usual contest program, and the streaming of large tours."""

import random
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace

from harness import (
    SCRATCH,
    Benchmark,
    Command,
    Row,
    medians,
    memory_row,
    peer,
    race,
    require,
    scratch_file,
    wazir,
)


def solvers(sides: Sequence[int]) -> tuple[Command, Command]:
    """wazir and the rival on these cases, once they are seen to print the same bytes."""
    test = scratch_file("turns.in", "".join(f"{number}\n" for number in [len(sides), *sides]))
    ours, theirs = Command(wazir("turns solve"), test), Command([peer("turns_printf")], test)
    require(ours.output() == theirs.output(), "wazir and turns_printf print different tours")
    return ours, theirs


def all_sizes() -> Iterator[Row]:
    ours, theirs = solvers(range(2, 513))
    what = "turns solve: all sizes 2..512"
    yield race(f"{what}, to /dev/null", ours, theirs, 10, runs=3)
    piped = [replace(command, stdout="pipe") for command in (ours, theirs)]
    yield race(f"{what}, to a pipe", piped[0], piped[1], 2, runs=3)
    file = SCRATCH / "turns.out"
    saved = [replace(command, stdout=file) for command in (ours, theirs)]
    yield race(f"{what}, to a file", saved[0], saved[1], 2, runs=3)
    file.unlink()


def other_inputs() -> Iterator[Row]:
    small = random.Random(1).choices(range(2, 13), k=200_000)
    for what, sides, target, runs in [
        ("the sample, N = 4 and 3", [4, 3], None, 101),
        ("N = 511", [511], 2, 21),
        ("N = 512", [512], 2, 21),
        ("200,000 cases of N ≤ 12", small, 10, 3),
        ("N = 5,001", [5001], 10, 3),
    ]:
        yield race(f"turns solve: {what}", *solvers(sides), target, runs)


def memory() -> Iterator[Row]:
    for size in ["20001x20001", "100000000x2", "2x100000000"]:
        yield memory_row(f"turns tour {size}: memory", Command(wazir(f"turns tour {size}")), 32)


def bytes_per_second(command: Command) -> float:
    with subprocess.Popen(command.arguments, stdout=subprocess.PIPE) as writer:
        length = int(subprocess.check_output(["wc", "-c"], stdin=writer.stdout))
    return length / medians(command, runs=3)[0]


def formats() -> Iterator[Row]:
    for size in ["10001x10001", "3x20000000"]:
        speeds = {
            name: bytes_per_second(Command(wazir(f"turns tour {size} --format {name}")))
            for name in ["matrix", "csv", "json", "directions"]
        }
        matrix = speeds.pop("matrix")
        for name, speed in speeds.items():
            yield Row(
                f"turns tour {size}: {name}",
                f"{speed / 1e9:.1f} GB/s",
                f"{matrix / 1e9:.1f} GB/s (matrix)",
                f"{speed / matrix:.1f}×",
                "≥ 0.5×",
                speed >= matrix / 2,
            )


BENCHMARKS: list[Benchmark] = [all_sizes, other_inputs, memory, formats]
