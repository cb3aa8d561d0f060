"""`knights solve` beside three contest programs and a search of every board; `gen` and `draw`."""

import random
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from harness import (
    SCRATCH,
    Benchmark,
    Command,
    Row,
    duration,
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


def boards_in(text: str) -> list[str]:
    rows = text.split()[1:]
    return ["\n".join(rows[first : first + 5]) for first in range(0, len(rows), 5)]


def boards_at(distance: int) -> list[str]:
    """20,000 different boards at this distance, or all if there are fewer."""
    folder = SCRATCH / "knights-by-distance"
    if not (folder / "d39.in").exists():
        folder.mkdir(exist_ok=True)
        Command([peer("knights_oracle"), "sample", "20000", "1", folder]).output()
    return boards_in((folder / f"d{distance:02}.in").read_text())


def random_boards(count: int) -> list[str]:
    return boards_in(Command([peer("knights_oracle"), "random", str(count), "1"]).output().decode())


def test_of(boards: list[str]) -> Path:
    return scratch_file("knights.in", "\n".join([str(len(boards)), *boards, ""]))


def agreeing(boards: list[str], options: str, rival: str) -> tuple[Command, Command]:
    """wazir and a rival on these boards, once they are seen to print the same."""
    test, (name, *arguments) = test_of(boards), rival.split()
    ours = Command(wazir(f"knights solve {options}"), test)
    theirs = Command([peer(name), *arguments], test)
    require(ours.output() == theirs.output(), f"wazir and {rival} disagree")
    return ours, theirs


def contest() -> Iterator[Row]:
    fifteen, bibfs = boards_at(15), "knights_search bibfs"
    what = "knights solve: 20,000 boards at distance 15, one thread, beside bibfs"
    yield race(what, *agreeing(fifteen, "--threads 1", bibfs), 5, runs=11)
    mixed = [boards_at(distance)[0] for distance in range(3, 22, 2)]
    for name, boards in [("at distance 15", fifteen[:10]), ("at distances 3 to 21", mixed)]:
        what = f"knights solve: ten boards {name}, beside bibfs"
        yield race(what, *agreeing(boards, "", bibfs), 1, runs=101)


def batch_sizes() -> Iterator[Row]:
    """Each size beside the rival's method that is quickest on it."""
    for name, pool in [
        ("at distance 9", boards_at(9)),
        ("at distance 15", boards_at(15)),
        ("at random", random_boards(1_000_000)),
    ]:
        for size in [1, 10, 100, 1000, 20_000, 1_000_000]:
            boards = (pool * (size // len(pool) + 1))[:size]
            modes = ["bibfs", "split"] if size <= 1000 else ["bibfs"]
            pairs = [agreeing(boards, "", f"knights_search {mode}") for mode in modes]
            runs = 31 if size <= 1000 else 5 if size <= 20_000 else 1
            ours, *theirs = medians(pairs[0][0], *(rival for _, rival in pairs), runs=runs)
            best, mode = min(zip(theirs, modes, strict=True))
            yield speed_row(f"knights solve: {size:,} {name}", ours, mode, best, None)


def near_millions() -> Iterator[Row]:
    """So near the goal, reading and printing are most of the work."""
    for distance in [1, 4, 9, 12]:
        pool = boards_at(distance)
        boards = (pool * (1_000_000 // len(pool) + 1))[:1_000_000]
        what = f"knights solve: 1,000,000 at distance {distance}, one thread, beside bibfs"
        yield race(what, *agreeing(boards, "--threads 1", "knights_search bibfs"), 2)


def exact_batches() -> Iterator[Row]:
    for size, target in [(10_000, 8), (1_000_000, 2)]:
        ours, theirs = agreeing(random_boards(size), "--exact", "knights_oracle solve")
        what = f"knights solve --exact: {size:,} random boards"
        yield race(what, ours, theirs, target, runs=1)
        if size == 10_000:
            yield memory_row(f"{what}, memory", ours, 128)
    ours, theirs = Command(wazir("knights census")), Command([peer("knights_oracle"), "hist"])
    require(theirs.output().startswith(ours.output()), "the censuses differ")
    yield race("knights census", ours, theirs, 8, runs=1)


def exact_singles() -> Iterator[Row]:
    rival = "knights_search bibfs 99"
    times = [medians(*agreeing([one], "--exact", rival), runs=1) for one in random_boards(41)]
    ours, theirs = map(statistics.median, zip(*times, strict=True))
    yield speed_row("knights solve --exact: one random board, median", ours, "bibfs", theirs, 3)
    farthest = agreeing(boards_at(39)[:1], "--exact", rival)
    yield race("knights solve --exact: one board at distance 39", *farthest, 10, runs=1)


def shuffled(goal: str, generator: random.Random) -> str:
    squares = [symbol for symbol in goal if symbol != "/"]
    generator.shuffle(squares)
    return "".join("\n" if symbol == "/" else squares.pop() for symbol in goal)


def other_goals() -> Iterator[Row]:
    """No rival reads a goal, so these are times alone."""
    for name, goal, count in [
        ("3×4, six empty squares", "BBB/.../.../WWW", 10_000),
        ("4×4, four empty squares", "BBBB/B..B/W..W/WWWW", 10_000),
        ("5×5, one empty square", "BWBWB/WBWBW/BW.WB/WBWBW/BWBWW", 1000),
        ("5×5, two empty squares", "BBBBB/WBBBB/W.W.B/WWWWB/WWWBW", 20),
        ("5×5, five empty squares", "BBBBB/BBBBB/...../WWWWW/WWWWW", 20),
        ("6×5, one empty square", "BBBBBB/BBBBBB/BB.WWW/WWWWWW/WWWWWW", 20),
        ("8×8, 16 knights", "BBBBBBBB/" + "......../" * 6 + "WWWWWWWW", 1000),
    ]:
        generator = random.Random(1)
        test = test_of([shuffled(goal, generator) for _ in range(count)])
        command = Command(wazir("knights solve --goal", scratch_file("goal.txt", goal)), test)
        what = f"knights solve --goal: {count:,} random boards, {name}"
        yield Row(what, duration(command.seconds()))


def hopeless() -> Iterator[Row]:
    goal = "/".join(["BBBBBBBB"] * 4 + ["WWWW.WWW"] + ["WWWWWWWW"] * 3)
    arguments = wazir("knights solve --memory-limit 128 --goal", scratch_file("goal.txt", goal))
    command = Command(arguments, test_of([shuffled(goal, random.Random(1))]), exit_codes=(3,))
    yield memory_row("knights solve --memory-limit 128: a hopeless 8×8, memory", command, 128)
    arguments = wazir("knights census --memory-limit 256 --goal", scratch_file("goal.txt", goal))
    command = Command(arguments, exit_codes=(3,))
    yield memory_row("knights census --memory-limit 256: a hopeless 8×8, memory", command, 256)


def generating() -> Iterator[Row]:
    command = Command(wazir("knights gen --count 1000000 --distance 30 --seed 1"))
    start = time.perf_counter()
    with subprocess.Popen(command.arguments, stdout=subprocess.PIPE) as process:
        require(process.stdout is not None and len(process.stdout.read(38)) == 38, "no board")
        first = time.perf_counter() - start
        process.kill()
    yield time_row("knights gen: the first of 1,000,000 boards at distance 30", first, 0.2)
    command = Command(wazir("knights gen --count 100000 --distance 30 --seed 1"))
    yield Row("knights gen: 100,000 boards at distance 30", duration(command.seconds()))


def drawing() -> Iterator[Row]:
    test = test_of((boards_at(39) * 9)[:500])
    for ending in ["svg", "pdf", "png"]:
        command = Command(wazir("knights draw --solved --out", SCRATCH / f"knights.{ending}"), test)
        what = f"knights draw --solved: 500 boards at distance 39 as {ending.upper()}, memory"
        yield memory_row(what, command, 200)


BENCHMARKS: list[Benchmark] = [
    contest,
    batch_sizes,
    near_millions,
    exact_batches,
    exact_singles,
    other_goals,
    hopeless,
    generating,
    drawing,
]
