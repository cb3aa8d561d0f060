"""Ctrl-C, time limits, the GIL and forks."""

import _thread
import multiprocessing
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import pytest
import wazir
from wazir import knights, path

OPEN = path.Puzzle([None] * 18, [None] * 18)
HARD = path.Puzzle.parse(
    (Path(__file__).parents[2] / "wazir-web/browser/hard-case.txt").read_text(encoding="utf-8")
)
SIDES = "/".join(["WWWW.BBB"] * 8)
SWAPPED = SIDES[::-1]


@pytest.mark.parametrize(
    "search",
    [
        OPEN.count,
        HARD.solve,
        lambda: OPEN.routes(10**9),
        lambda: path.solve_all([HARD] * 1000),
        lambda: path.generate(60, "expert", count=100_000),
        lambda: path.generate_contest(19, count=1_000_000),
        lambda: knights.Solver(SIDES).distance(SWAPPED),
        lambda: knights.Solver(SIDES).distances([SWAPPED] * 1000),
        lambda: knights.generate(30, count=1_000_000),
    ],
)
def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it(
    search: Callable[[], object],
) -> None:
    ctrl_c = threading.Timer(0.1, _thread.interrupt_main)
    try:
        with pytest.raises(KeyboardInterrupt):
            ctrl_c.start()
            search()
    finally:
        ctrl_c.cancel()


def test_a_time_limit_ends_a_search() -> None:
    with pytest.raises(wazir.GaveUp, match=r"puzzles\[1\]"):
        path.solve_all([path.Puzzle([1], [1]), HARD], time_limit=0.01)
    with pytest.raises(wazir.GaveUp):
        knights.Solver(SIDES).solve(SWAPPED, time_limit=0.01)


def on_all_cores() -> tuple[list[path.Puzzle], int]:
    return path.generate(6, count=20), path.Puzzle([None] * 12, [None] * 12).count()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
def test_a_forked_child_does_without_its_parents_threads() -> None:
    expected = on_all_cores()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(on_all_cores).get(timeout=120) == expected
