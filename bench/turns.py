"""`turns solve` beside the usual contest program, the streaming of large tours, and maps.

The rival on maps needs `pip install ortools`.
"""

import json
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from harness import (
    CORPUS,
    NOWHERE,
    PEERS,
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
    speed_row,
    time_row,
    wazir,
)


def solvers(sides: Sequence[int]) -> tuple[Command, Command]:
    """wazir and the rival on these cases, once they are seen to print the same bytes."""
    test = scratch_file("turns.in", "".join(f"{number}\n" for number in [len(sides), *sides]))
    ours, theirs = Command(wazir("turns solve"), test), Command([peer("turns_printf")], test)
    require(ours.output() == theirs.output(), "wazir and turns_printf print different tours")
    return ours, theirs


def races(
    what: str, sides: Sequence[int], sink: Path | Literal["pipe"], target: float
) -> Iterator[Row]:
    """Races with all threads and with one."""
    ours, theirs = (replace(command, stdout=sink) for command in solvers(sides))
    alone = replace(ours, arguments=wazir("turns solve --threads 1"))
    *our_times, their_time = medians(ours, alone, theirs, runs=3)
    for threads, our_time in zip(["", ", one thread"], our_times, strict=True):
        yield speed_row(
            f"turns solve: {what}{threads}", our_time, "turns_printf", their_time, target
        )


def all_sizes() -> Iterator[Row]:
    yield from races("all sizes 2..512, to /dev/null", range(2, 513), NOWHERE, 10)


def pipe() -> Iterator[Row]:
    yield from races("all sizes 2..512, to a pipe", range(2, 513), "pipe", 10)


def file() -> Iterator[Row]:
    yield from races("all sizes 2..512, to a file", range(2, 513), SCRATCH / "turns.out", 2)
    (SCRATCH / "turns.out").unlink()


def judge_inputs() -> Iterator[Row]:
    """The smallest take little more than starting a process, in either program."""
    for what, sides, target in [
        ("the sample, N = 4 and 3", [4, 3], None),
        ("N = 5, 10, 20, 31 and 50", [5, 10, 20, 31, 50], None),
        ("N = 64, 99 and 128", [64, 99, 128], 2),
        ("N = 511", [511], 2),
        ("N = 512", [512], 2),
    ]:
        yield race(f"turns solve: {what}", *solvers(sides), target, runs=101)


def large_inputs() -> Iterator[Row]:
    small = random.Random(1).choices(range(2, 13), k=200_000)
    yield from races("200,000 cases of N ≤ 12", small, NOWHERE, 10)
    yield from races("N = 5,001", [5001], NOWHERE, 10)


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


def drawing() -> Iterator[Row]:
    command = Command(wazir("turns draw 1024 --out", SCRATCH / "tour.png"))
    yield memory_row("turns draw: 1024×1024 as PNG, memory", command, 200)


def map_tour(path: Path, *options: str) -> Command:
    """Without its notes, which the JSON repeats."""
    return Command([*wazir("turns tour --json --map", path), *options], stderr=subprocess.DEVNULL)


def map_cases(*names: str) -> Iterator[tuple[str, Command, Command]]:
    """wazir and CP-SAT for both goals on each map, and for closed tours too where there are any."""
    for name in names:
        path = CORPUS / f"turns/maps/{name}.map"
        kinds = [[], ["--closed"]] if name.startswith("rooms") else [[]]
        for options in [kind + goal for kind in kinds for goal in ([], ["--fewest"])]:
            ours = map_tour(path, *options)
            rival = [sys.executable, str(PEERS / "turns_cpsat.py"), "--seconds", "30", str(path)]
            yield " ".join(["turns tour:", name, *options]), ours, Command([*rival, *options])


def narrow_maps() -> Iterator[Row]:
    our_times, their_times = [], []
    names = ["rocky7", "rocky9", "rocky11", "rooms8", "rooms10", "rooms12"]
    for what, ours, theirs in map_cases(*names):
        tour = json.loads(ours.output())
        turns, _, seconds = theirs.output().split()
        require(tour["optimal"] and tour["turns"] == int(turns), f"{what}: the optima differ")
        our_times += medians(ours, runs=3)
        their_times.append(float(seconds))
    yield time_row("turns tour: the slowest map up to 12×12", max(our_times), 1)
    what = "turns tour: all maps up to 12×12"
    yield speed_row(what, sum(our_times), "CP-SAT", sum(their_times), 10)


def long_maps() -> Iterator[Row]:
    """Free ends make these the hardest of their width."""
    for what, ours, _ in map_cases("rooms12x40", "rooms60x12"):
        require(json.loads(ours.output())["optimal"], f"{what}: no proof")
        yield time_row(what, medians(ours, runs=3)[0], 1)


def middling_maps() -> Iterator[Row]:
    """The rival takes four minutes for the open tours, so it is spared the closed ones."""
    for what, ours, theirs in map_cases("rooms20", "rocky21", "rooms30", "rocky31"):
        yield time_row(what, medians(ours, runs=3)[0], 1)
        tour = json.loads(ours.output())
        if "--closed" in what:
            yield gap_row(what, tour["turns"], tour["bound"])
            continue
        found = f"{tour['turns']} (bound {tour['bound']})"
        match theirs.output().decode().split():
            case [turns, bound, seconds]:
                loss = (tour["turns"] / int(turns) - 1) * (1 if "--fewest" in what else -1)
                rival = f"{turns} (bound {bound}, CP-SAT in {seconds} s)"
                yield Row(f"{what}: turns", found, rival, f"{loss:+.1%}", "no worse", loss <= 0)
            case verdict:
                require(verdict == ["unknown"], f"{what}: CP-SAT says there is no tour")
                yield Row(f"{what}: turns", found, "no tour (CP-SAT in 30 s)")


def gap_row(what: str, found: int, bound: int, unit: str = "turns") -> Row:
    gap = abs(found - bound) / max(found, 1)
    return Row(f"{what}: {unit}", str(found), f"{bound} (bound)", f"{gap:.1%}")


def large_maps() -> Iterator[Row]:
    for what, ours, _ in map_cases("rocky61", "rooms100", "rooms300"):
        tour = json.loads(ours.output())
        yield time_row(what, ours.seconds(), 5)
        yield memory_row(f"{what}: memory", ours, 512)
        yield gap_row(what, tour["turns"], tour["bound"])


def maps_without_a_tour() -> Iterator[Row]:
    for side, percent in [(30, 5), (30, 25), (60, 15), (200, 15)]:
        marks = random.Random(side + percent).choices("#.", [percent, 100 - percent], k=side**2)
        rows = ["".join(marks[start : start + side]) + "\n" for start in range(0, side**2, side)]
        ours = map_tour(scratch_file("scattered.map", "".join(rows)), "--fewest", "--leave-out")
        what = f"turns tour --leave-out: {side}×{side} with {percent}% obstacles"
        tour = json.loads(ours.output())
        yield time_row(what, ours.seconds(), 1 if side <= 31 else 5)
        yield gap_row(what, len(tour["left_out"]), tour["left_out_bound"], "left out")


BENCHMARKS: list[Benchmark] = [
    all_sizes,
    pipe,
    file,
    judge_inputs,
    large_inputs,
    memory,
    formats,
    drawing,
    narrow_maps,
    long_maps,
    middling_maps,
    large_maps,
    maps_without_a_tour,
]
