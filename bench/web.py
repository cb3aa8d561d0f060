"""The web page's size, and its worker in Chromium beside the command line on one thread.

Needs what `docs/web.md` lists. The native time includes process start. The worker has started, as
it has when a player asks, but none of its code has run.
"""

import functools
import gzip
import json
import statistics
import subprocess
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from harness import CORPUS, ROOT, Benchmark, Command, Row, duration, require, scratch_file, wazir

WEB = ROOT / "crates/wazir-web"
NPM = ["npm", "--prefix", str(WEB), "--silent"]
KNIGHTS_GOAL = "11111/01111/00*11/00001/00000"
FIRST_LOAD = ["index.html", "style.css", "main.js", "worker.js", "puzzles.wasm"]
MOST_KILOBYTES = 600
MOST_SLOWDOWN = 3
RUNS = 3


@functools.cache
def build() -> None:
    for step in (["ci"], ["run", "build"]):
        subprocess.run([*NPM, *step], check=True)


def beside_native(
    what: str, requests: list[Any], native: Command, agree: Callable[[list[Any], list[str]], bool]
) -> Row:
    """`agree` gets the page's replies and the command's lines."""
    build()
    page = Command([*NPM, "run", "time"], scratch_file("web.json", json.dumps(requests)))
    rounds = [(json.loads(page.output()), native.seconds()) for _ in range(RUNS)]
    lines = native.output().decode().splitlines()
    require(agree(rounds[0][0]["replies"], lines), f"the page answers otherwise: {what}")
    ours = statistics.median(result["seconds"] for result, _ in rounds)
    theirs = statistics.median(seconds for _, seconds in rounds)
    ratio = ours / theirs
    return Row(
        f"page: {what}",
        duration(ours),
        f"{duration(theirs)} (native)",
        f"{ratio:.2f}× as long",
        f"≤ {MOST_SLOWDOWN}×",
        ratio <= MOST_SLOWDOWN,
    )


def solving(kind: str, puzzles: list[str]) -> list[Any]:
    return [{kind: {"solve": {"game": {"puzzle": puzzle, "progress": ""}}}} for puzzle in puzzles]


def size() -> Iterator[Row]:
    build()
    files = [WEB / "dist" / name for name in FIRST_LOAD]
    total = sum(len(gzip.compress(file.read_bytes())) for file in files) / 1000
    target = f"≤ {MOST_KILOBYTES} KB"
    yield Row(
        "page: first load, gzip", f"{total:.0f} KB", target=target, met=total <= MOST_KILOBYTES
    )


def path() -> Iterator[Row]:
    def marks(route: str) -> set[str]:
        links = [sorted(pair) for pair in pairwise(map(int, route.split()))]
        return {f"{'r' if second == first + 1 else 'd'}{first}" for first, second in links}

    lines = (CORPUS / "path/random19.txt").read_text().splitlines()
    cases = [" ".join(lines[first : first + 3]) for first in range(0, len(lines), 3)][::6]
    yield beside_native(
        "path solve, every sixth case of random19.txt",
        solving("path", cases),
        Command(wazir("path solve --threads 1"), scratch_file("web.in", "\n".join(cases))),
        lambda replies, routes: [set(it.split()) for it in replies] == list(map(marks, routes)),
    )


def generate() -> Iterator[Row]:
    for side, tier in [(50, "hard"), (100, "expert")]:
        options = f"--size {side}x{side} --difficulty {tier} --seed 1 --threads 1"
        yield beside_native(
            f"a new {tier} puzzle of {side}×{side}",
            [
                {
                    "path": {
                        "generate": {"width": side, "height": side, "difficulty": tier, "seed": 1}
                    }
                }
            ],
            Command(wazir(f"path gen --tracks {options}")),
            lambda replies, ids: replies == ids,
        )


def knights() -> Iterator[Row]:
    rows = (CORPUS / "knights/every-distance.in").read_text().split()[1:]
    every = ["/".join(rows[first : first + 5]) for first in range(0, len(rows), 5)]
    for what, boards in [("the farthest board", every[-1:]), (f"{len(every)} boards", every)]:
        yield beside_native(
            f"knights, the moves of {what} of every-distance.in",
            solving("knights", [f"{board} {KNIGHTS_GOAL}" for board in boards]),
            Command(
                wazir("knights solve --exact --json --threads 1"),
                scratch_file("web.in", "\n".join(boards)),
            ),
            lambda ways, lines: [*map(len, ways)] == [json.loads(it)["distance"] for it in lines],
        )


BENCHMARKS: list[Benchmark] = [size, path, generate, knights]
