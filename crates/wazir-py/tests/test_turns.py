"""`wazir.turns`, against turns counted here."""

import pickle
from itertools import pairwise, permutations, product

import pytest
import wazir
from wazir import turns


@pytest.mark.parametrize("fewest", [False, True])
def test_a_tour_turns_as_often_as_it_says(fewest: bool) -> None:
    for size in product(range(1, 8), range(1, 8)):
        tour = turns.Tour(size, fewest=fewest)
        cells, matrix = tour.cells(), tour.matrix()
        steps = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(cells)]
        assert sorted(cells) == list(product(range(size[1]), range(size[0])))
        assert all(abs(down) + abs(right) == 1 for down, right in steps)
        assert sum(one != other for one, other in pairwise(steps)) == tour.turns
        for step, (row, column) in enumerate(cells, 1):
            assert matrix[row][column] == step == tour.step((row, column))
            assert tour.cell(step) == (row, column)
        checked = turns.check(matrix)
        assert (checked.size, checked.turns, checked.ends_on_border) == (size, tour.turns, True)
        assert checked._repr_svg_() == tour._repr_svg_()
        assert pickle.loads(pickle.dumps(tour)) == tour


def test_text_is_read() -> None:
    assert turns.parse("2\n3\n4") == [turns.Tour(3), turns.Tour(4)]
    assert turns.check("RRDLL").turns == 2


@pytest.mark.parametrize("matrix", [[], [[]], [[1, 2], [3]], [[1, 2], [3, 4]], [[0]]])
def test_other_matrices_are_wrong(matrix: list[list[int]]) -> None:
    with pytest.raises(wazir.WrongAnswer):
        turns.check(matrix)


def test_a_huge_tour_is_not_listed_or_drawn() -> None:
    huge = turns.Tour(10**9)
    assert huge._repr_svg_() is None
    for call in [huge.cells, huge.matrix, huge.draw]:
        with pytest.raises(ValueError, match="at most"):
            call()
    with pytest.raises(IndexError):
        huge.cell(0)


def turns_of(cells: tuple[tuple[int, int], ...]) -> int | None:
    """None unless each cell is next to the one before."""
    steps = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(cells)]
    is_walk = all(abs(down) + abs(right) == 1 for down, right in steps)
    return sum(one != other for one, other in pairwise(steps)) if is_walk else None


@pytest.mark.parametrize("obstacles", [[(0, 0), (2, 2)], [(0, 0), (0, 1)], [(0, 1), (1, 0)]])
def test_a_map_gets_the_best_of_all_tours(obstacles: list[tuple[int, int]]) -> None:
    lawn = turns.Map(3, obstacles=obstacles)
    free = set(product(range(3), range(3))) - set(obstacles)
    counts = {count for count in map(turns_of, permutations(free)) if count is not None}
    assert (lawn.why_no_tour() is None) == bool(counts)
    for fewest, best in [(False, max(counts, default=None)), (True, min(counts, default=None))]:
        tour = lawn.tour(fewest=fewest)
        assert (tour and tour.turns) == best
        if tour:
            assert tour.optimal
            assert tour.bound == turns_of(tuple(tour.cells)) == lawn.check(tour.cells) == best
            assert lawn.check(tour.directions) == len(tour.corners) - 2 == best
            assert {pickle.loads(pickle.dumps(tour))} == {tour}


def test_a_map_is_read_and_its_faults_are_named() -> None:
    lawn = turns.Map.parse("s.#\r\n..e".encode("utf-16"))
    assert {pickle.loads(pickle.dumps(lawn))} == {lawn}
    assert lawn == turns.Map((3, 2), obstacles=[(0, 2)], start=(0, 0), end=(1, 2))
    with pytest.raises(wazir.WrongAnswer, match="obstacle"):
        lawn.check("RR")
    with pytest.raises(wazir.ParseError, match="second"):
        turns.Map.parse("SS")
    with pytest.raises(ValueError, match="off the grid"):
        turns.Map(2, obstacles=[(0, 2)])
    with pytest.raises(ValueError, match="at most"):
        turns.Map(10**9)
