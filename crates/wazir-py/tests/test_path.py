"""`wazir.path`, against a plain search and the command."""

import pickle
import random
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
import wazir
from wazir import path

Cell = tuple[int, int]
SAMPLE = path.Puzzle([2, 4, 3, 4], [4, 3, 3, 3])


def walks(start: list[Cell], end: Cell, free: set[Cell]) -> Iterator[list[Cell]]:
    row, column = start[-1]
    if start[-1] == end:
        yield start
        return
    for cell in free & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}:
        yield from walks([*start, cell], end, free - {cell})


@pytest.mark.parametrize("seed", range(40))
def test_routes_are_those_of_a_plain_search(seed: int) -> None:
    chance = random.Random(seed)
    cells = {(row, column) for row in range(3) for column in range(5)}
    start, end, used, empty = chance.sample(sorted(cells), 4)
    top = chance.randint(1, 5)
    puzzle = path.Puzzle(
        [None] * 5, [top, None, None], ends=[start, end], used=[used], empty={empty}
    )
    expected = sorted(
        walk
        for walk in walks([start], end, cells - {start, empty})
        if used in walk and sum(row == 0 for row, _ in walk) == top
    )
    assert sorted(route.cells for route in puzzle.routes(10_000)) == expected
    assert (puzzle.count(), puzzle.count(2)) == (len(expected), min(len(expected), 2))
    assert (puzzle.solve() is None) == (puzzle.grade() == "none") == (not expected)
    assert (puzzle.why_no_route() is None) == bool(expected)
    assert [list(puzzle.check(walk)) for walk in expected] == expected
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_counts_and_limits_have_any_size() -> None:
    ladder = path.Puzzle([None] * 140, [None] * 2)
    assert (ladder.count(), ladder.count(10**30), ladder.count(0)) == (2**139, 10**30, 0)


def test_seeds_give_the_puzzles_of_the_command(command: Callable[[str], str]) -> None:
    ids = command("path gen --tracks --size 7x5 --difficulty hard --count 4 --seed 3")
    assert [
        p.write("tracks") for p in path.generate((7, 5), "hard", count=4, seed=3)
    ] == ids.split()
    cases = command("path gen --size 6 --easy --count 3 --seed 5")
    assert path.generate_contest(6, "easy", count=3, seed=5) == path.parse(cases)


def test_a_puzzle_is_rebuilt_from_its_fields_and_its_repr() -> None:
    for puzzle in path.generate(6, count=5):
        fields = path.Puzzle(puzzle.columns, puzzle.rows, ends=puzzle.ends, pieces=puzzle.pieces)
        assert {fields, eval(repr(puzzle), {"Puzzle": path.Puzzle})} == {puzzle}


def test_a_batch_keeps_its_order_and_pickles() -> None:
    puzzles = path.generate_contest(7, count=50)
    routes = path.solve_all(iter(puzzles))
    assert pickle.loads(pickle.dumps(routes)) == routes == [puzzle.solve() for puzzle in puzzles]
    assert path.solve_all([]) == []


def test_a_hint_names_the_wrong_mark() -> None:
    hint = SAMPLE.hint([("join", (0, 0), (1, 0)), ("empty", (1, 1))])
    assert (hint.state, hint.marks, len(hint.stages)) == ("wrong", [("empty", (1, 1))], 3)


def test_an_explanation_starts_with_the_first_hint() -> None:
    assert SAMPLE.explain()[0].lower().endswith(SAMPLE.hint().stages[2].lower())
    assert path.Puzzle([1, 2], [2, 2]).explain()[-1].startswith("No route: ")


def test_text_is_read_as_people_save_it() -> None:
    with pytest.warns(UserWarning, match="Sample Input"):
        assert path.parse("Sample Input\r\n4\r\n2 4 3 4\r\n4 3 3 3".encode("utf-16")) == [SAMPLE]
    with pytest.raises(wazir.ParseError, match=r"^line 3, column 3: found `O`") as raised:
        path.parse("2\n1 2\n2 O")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.line, error.column) == (3, 3)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: path.Puzzle([], []), "each side must be"),
        (lambda: path.Puzzle([1], [1], used=[(0, 1)]), "off the board"),
        (lambda: path.Puzzle([1], [1], used=[(2**32 - 1, 0)]), "off the board"),
        (lambda: path.Puzzle([1], [1], used=[(0, 0)], empty=[(0, 0)]), "a second clue"),
        (lambda: path.Puzzle([1], [1], pieces={(0, 0): "NE"}), "R, U, L and D"),
        (lambda: path.Puzzle([1, 1], [2]).write("contest"), "cannot hold"),
        (lambda: path.generate(2**63), "each side must be"),
        (lambda: path.generate(5, count=10**9), "count is at most"),
        (lambda: path.generate_contest(0), "must be from 1"),
        (lambda: SAMPLE.check([(0, 0), (0, 4)]), "off the board"),
        (lambda: SAMPLE.check([]), "no cells"),
        (lambda: SAMPLE.hint([("fill", (4, 0))]), "off the board"),
        (lambda: SAMPLE.hint([("join", (0, 0), (1, 1))]), "is no mark"),
        (lambda: SAMPLE.solve(time_limit=float("nan")), "time_limit"),
        (lambda: SAMPLE.draw().save("puzzle.gif"), "must end in"),
    ],
)
def test_bad_arguments_are_named(call: Callable[[], object], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        call()


def test_pictures_are_saved_by_their_ending(tmp_path: Path) -> None:
    for name, mark in [("a.svg", b"<svg"), ("路径.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")]:
        SAMPLE.draw().save(tmp_path / name)
        assert mark in (tmp_path / name).read_bytes()[:100]
    with pytest.raises(FileNotFoundError, match="missing"):
        SAMPLE.draw().save(tmp_path / "missing/a.svg")
    assert SAMPLE._repr_svg_() == SAMPLE.draw().svg()
