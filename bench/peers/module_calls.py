"""`module_calls.py JOB FILE`: the calls of `library_calls.rs`, made through `import wazir`."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from wazir import knights, path, turns

SMALL_CALLS = 20_000

Answer = TypeVar("Answer")


def report(calls: int, call: Callable[[], Answer], total: Callable[[Answer], int]) -> None:
    """Prints the seconds of one call, and the `total` of its answer, which is not timed."""
    start = time.perf_counter()
    for _ in range(calls):
        answer = call()
    print((time.perf_counter() - start) / calls, total(answer))


text, solver = Path(sys.argv[2]).read_bytes(), knights.Solver()
match sys.argv[1]:
    case "solve":
        puzzles = path.parse(text)
        report(SMALL_CALLS, lambda: len(puzzles[0].solve() or ()), int)
    case "solve_all":
        puzzles = path.parse(text)
        report(1, lambda: path.solve_all(puzzles), lambda routes: sum(len(r or ()) for r in routes))
    case "distance":
        boards = knights.parse(text)
        report(SMALL_CALLS, lambda: solver.distance(boards[0]) or 0, int)
    case "distances":
        boards = knights.parse(text)
        report(1, lambda: solver.distances(boards), lambda moves: sum(m or 0 for m in moves))
    case "Tour":
        report(SMALL_CALLS, lambda: turns.Tour(512).turns, int)
