"""`wazir.knights`, against a plain search and the command."""

import pickle
from collections import Counter
from collections.abc import Callable
from itertools import product

import pytest
import wazir
from wazir import knights

JUMPS = [
    (start, end)
    for start, end in product(range(9), repeat=2)
    if abs((start // 3 - end // 3) * (start % 3 - end % 3)) == 2
]


def board(squares: str) -> knights.Board:
    return knights.Board(f"{squares[:3]}/{squares[3:6]}/{squares[6:]}")


def test_distances_and_counts_are_those_of_a_plain_search() -> None:
    layers, seen = [Counter(["W.W...B.B"])], {"W.W...B.B"}
    while layers[-1]:
        layer: Counter[str] = Counter()
        for (squares, ways), (start, end) in product(layers[-1].items(), JUMPS):
            moved = list(squares)
            moved[start], moved[end] = ".", squares[start]
            if squares[end] == "." and "".join(moved) not in seen:
                layer["".join(moved)] += ways
        layers.append(layer)
        seen |= set(layer)
    goal = board("W.W...B.B")
    solver = knights.Solver(goal)
    assert solver.census() == [len(layer) for layer in layers[:-1]]
    for distance, layer in enumerate(layers):
        assert solver.distances(map(board, layer)) == [distance] * len(layer)
        for squares, ways in layer.items():
            moves = solver.solve(board(squares))
            assert moves is not None
            assert (len(moves), solver.count(board(squares))) == (distance, ways)
            assert board(squares).after(moves) == goal
    assert (solver.solve("W.B/.../B.W"), solver.count("W.B/.../B.W")) == (None, 0)


def test_seeds_give_the_boards_of_the_command(command: Callable[[str], str]) -> None:
    boards = knights.generate(3, 9, count=10, seed=4)
    assert boards == knights.parse(command("knights gen --distance 3-9 --seed 4"))
    assert boards == knights.parse_uva("\n".join(map(str, boards)).replace("*", " "))
    assert pickle.loads(pickle.dumps(boards)) == boards


def test_bad_arguments_are_named() -> None:
    uses: list[Callable[..., object]] = [knights.GOAL.check, knights.GOAL.after, knights.GOAL.draw]
    for use in uses:
        with pytest.raises(wazir.WrongAnswer, match="move 1"):
            use([((0, 0), (2, 2))])
        with pytest.raises(wazir.WrongAnswer, match="no square"):
            use([((2**32 - 1, 0), (2, 2))])
    with pytest.raises(wazir.ParseError):
        knights.Solver().distance("W?W")
    with pytest.raises(ValueError, match="from 0 to 39"):
        knights.generate(40)


def test_a_solution_is_drawn_move_by_move() -> None:
    picture = knights.GOAL.draw(knights.GOAL.moves()[:1])
    assert "[" in str(picture)
    assert len(picture.svg()) > len(knights.GOAL._repr_svg_())
