"""`module_calls.py JOB FILE`: the calls of `library_calls.rs`, made through `import wazir`."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from wazir import knights, path, turns

SMALL_CALLS = 20_000


def report(calls: int, call: Callable[[], int]) -> None:
    start = time.perf_counter()
    for _ in range(calls):
        total = call()
    print((time.perf_counter() - start) / calls, total)


text, solver = Path(sys.argv[2]).read_bytes(), knights.Solver()
match sys.argv[1]:
    case "solve":
        puzzles = path.parse(text)
        report(SMALL_CALLS, lambda: len(puzzles[0].solve() or ()))
    case "solve_all":
        puzzles = path.parse(text)
        report(1, lambda: sum(map(len, filter(None, path.solve_all(puzzles)))))
    case "distance":
        boards = knights.parse(text)
        report(SMALL_CALLS, lambda: solver.distance(boards[0]) or 0)
    case "distances":
        boards = knights.parse(text)
        report(1, lambda: sum(filter(None, solver.distances(boards))))
    case "Tour":
        report(SMALL_CALLS, lambda: turns.Tour(512).turns)
