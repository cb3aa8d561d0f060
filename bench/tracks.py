"""`path gen --tracks` and the rules, beside Simon Tatham's Tracks (Debian's `sgt-puzzles`)."""

import json
import random
import re
import shutil
import statistics
from collections.abc import Iterator

from harness import (
    CORPUS,
    Benchmark,
    Command,
    Row,
    duration,
    medians,
    require,
    scratch_file,
    speed_row,
    time_row,
    wazir,
)

TIERS = ["easy", "tricky", "hard"]

# Every kind in the corpus, how many puzzles Tracks makes in one run, and the speed-up wanted.
KINDS = [
    ("8x8", "easy", 1000, 2),
    ("8x8", "tricky", 500, 2),
    ("8x8", "hard", 300, 2),
    ("10x10", "easy", 500, 2),
    ("10x10", "tricky", 300, 2),
    ("10x10", "hard", 200, 2),
    ("15x10", "hard", 100, 2),
    ("15x15", "easy", 200, 2),
    ("15x15", "tricky", 100, 2),
    ("15x15", "hard", 40, 10),
    ("20x20", "hard", 6, 10),
    ("30x30", "tricky", 10, 2),
]


def sgt_tracks(*arguments: str) -> list[str]:
    program = shutil.which("sgt-tracks") or shutil.which("/usr/games/sgt-tracks")
    require(program is not None, "sgt-tracks is missing: apt-get install sgt-puzzles")
    return [str(program), *arguments]


def our_generator(size: str, tier: str, count: int, seed: int = 1) -> Command:
    options = f"--size {size} --difficulty {tier} --count {count} --seed {seed}"
    return Command(wazir(f"path gen --tracks --threads 1 {options}"))


def his_generator(size: str, tier: str, count: int) -> Command:
    return Command(sgt_tracks("--generate", str(count), f"{size}d{tier[0]}#1"))


def grades(ids: bytes) -> list[str]:
    return Command(wazir("path grade"), scratch_file("tracks.ids", ids)).output().decode().split()


def verified(size: str, tier: str, count: int) -> bytes:
    """Our puzzles, once they are seen to need their tier and his solver has finished some."""
    ids = our_generator(size, tier, count).output()
    require(grades(ids) == [tier] * count, f"a {tier} {size} has another grade")
    solver = sgt_tracks("--print", "1x1", "--with-solutions")
    # Its printing takes far longer than anything that is timed here.
    sample = b"".join(ids.splitlines(keepends=True)[:10])
    Command(solver, scratch_file("tracks.ids", sample)).seconds()
    return ids


def generation() -> Iterator[Row]:
    for size, tier, count, target in KINDS:
        verified(size, tier, count)
        rivals = our_generator(size, tier, count), his_generator(size, tier, count)
        times = medians(*rivals, runs=3 if count >= 100 else 1)
        what = f"path gen --tracks: {tier} {size}, a puzzle"
        yield speed_row(what, times[0] / count, "sgt-tracks", times[1] / count, target)


def large_boards() -> Iterator[Row]:
    verified("30x30", "hard", 20)
    slowest = max(our_generator("30x30", "hard", 1, seed).seconds() for seed in range(100))
    yield time_row("path gen --tracks: hard 30x30, the slowest of 100 seeds", slowest, 2)
    for size, tier in [("30x30", "expert"), ("50x50", "hard"), ("100x100", "hard")]:
        seconds = our_generator(size, tier, 10).seconds() / 10
        yield Row(f"path gen --tracks: {tier} {size}, a puzzle", duration(seconds))


def pieces_and_track(ids: bytes) -> tuple[float, float]:
    """The mean number of given pieces, and of cells with track."""
    puzzles = [line.split(":")[1].split(",") for line in ids.decode().split()]
    pieces = (len(re.findall("[0-9A-F]", grid)) for grid, *_ in puzzles)
    track = (sum(int(count.lstrip("S")) for count in counts) / 2 for _, *counts in puzzles)
    return statistics.mean(pieces), statistics.mean(track)


def quality() -> Iterator[Row]:
    for size, tier, _, _ in KINDS:
        ours = pieces_and_track(verified(size, tier, 200))
        his = pieces_and_track((CORPUS / f"tracks/{size}d{tier[0]}.ids").read_bytes())
        yield Row(
            f"path gen --tracks: {tier} {size}, given pieces / cells of track",
            f"{ours[0]:.1f} / {ours[1]:.0f}",
            f"{his[0]:.1f} / {his[1]:.0f} (sgt-tracks)",
            target="no more / no fewer",
            met=ours[0] <= his[0] and ours[1] >= his[1],
        )


def agreement() -> Iterator[Row]:
    corpus = [
        (tier, file.read_bytes())
        for tier in TIERS
        for file in CORPUS.glob(f"tracks/*d{tier[0]}.ids")
    ]
    fresh = [
        (tier, his_generator(size, tier, 200).output())
        for tier in TIERS
        for size in ["6x7", "12x9", "5x14"]
    ]
    for what, batches in [("the corpus", corpus), ("new puzzles of other sizes", fresh)]:
        agrees = [grade == tier for tier, ids in batches for grade in grades(ids)]
        yield Row(
            f"path grade: agreement with sgt-tracks on {what}",
            f"{sum(agrees)} of {len(agrees)}",
            target="≥ 95%",
            met=sum(agrees) >= 0.95 * len(agrees),
        )


def reasoning() -> Iterator[Row]:
    ids = scratch_file("hard.ids", our_generator("15x15", "hard", 2000).output())
    for verb in ["grade", "hint", "explain"]:
        [seconds] = medians(Command(wazir(f"path {verb} --threads 1"), ids), runs=3)
        yield Row(f"path {verb}: hard 15x15, a puzzle", duration(seconds / 2000))


def maze_route(side: int, chance: random.Random) -> dict[tuple[int, int], set[str]]:
    """The links of a route through every cell: it goes round the walls of a random maze."""
    ring = {(0, 0): "RD", (0, 1): "LD", (1, 0): "UR", (1, 1): "UL"}
    links = {(r, c): set(ring[r % 2, c % 2]) for r in range(side) for c in range(side)}
    unvisited = {(r, c) for r in range(0, side, 2) for c in range(0, side, 2)} - {(0, 0)}
    stack = [(0, 0)]
    while stack:
        r, c = stack[-1]
        onward = sorted(unvisited & {(r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2)})
        if not onward:
            stack.pop()
            continue
        stack.append(chance.choice(onward))
        unvisited.remove(stack[-1])
        # Flipping the square between two rings makes them one.
        top, left = (r + stack[-1][0]) // 2, (c + stack[-1][1]) // 2
        for (down, right), sides in ring.items():
            links[top + down, left + right] ^= set(sides)
    links[0, 0].remove("D")
    links[1, 0].remove("U")
    return links


def half_given(side: int) -> str:
    """A full board with half of its pieces given. It has many routes, so it takes many guesses."""
    chance = random.Random(side)
    counts = " ".join([str(side)] * side)
    lines = [f"cols {counts}", f"rows {counts}", "terminal 0 0", "terminal 1 0"]
    for (row, column), sides in maze_route(side, chance).items():
        if chance.random() < 0.5:
            lines.append(f"piece {row} {column} {''.join(sorted(sides))}")
    return "\n".join(lines)


def large_reasoning() -> Iterator[Row]:
    for side, limit in [(200, 1), (500, 5)]:
        puzzle = scratch_file("half-given.ppl", half_given(side))
        explanation = json.loads(Command(wazir("path explain --json"), puzzle).output())
        require(len(set(explanation["route"])) == side * side, "the route misses a cell")
        for verb in ["grade", "hint", "explain"]:
            [seconds] = medians(Command(wazir(f"path {verb}"), puzzle), runs=3)
            yield time_row(f"path {verb}: half-given {side}x{side}", seconds, limit)


def book() -> Iterator[Row]:
    pdf = scratch_file("book.pdf", b"")
    command = Command([*wazir("path book --paper 6x9in --ink black --count 100 --out"), str(pdf)])
    [seconds] = medians(command, runs=3)
    require(pdf.read_bytes().count(b"/MediaBox [0 0 432 648]") >= 24, "the book is too thin")
    yield time_row("path book: 100 puzzles at 6x9 inches", seconds, 2)


BENCHMARKS: list[Benchmark] = [
    generation,
    large_boards,
    quality,
    agreement,
    reasoning,
    large_reasoning,
    book,
]
