# The onion. Peel off an L two cells thick; number one arm up from 1, the other down from N * N.
import sys
from itertools import count

# The ways through 2 x 2 cells of an arm: how far along it each cell is, and in which lane.
OUTER = [(0, 0), (0, 1), (1, 1), (1, 0)]
INNER = [(0, 1), (0, 0), (1, 0), (1, 1)]
CAP = [(0, 0), (1, 0), (1, 1), (0, 1)]


def arm(start: int, along: int, across: int, length: int, zigzag: list, numbers: count) -> None:
    """Numbers an arm, and ends on its inner lane."""
    for done in range(0, length, 2):
        block = CAP if zigzag is OUTER and done + 2 == length else zigzag
        for ahead, lane in block if done + 1 < length else block[:2]:
            grid[start + (done + ahead) * along + lane * across] = next(numbers)


for n in map(int, sys.stdin.read().split()[1:]):
    grid = [0] * (n * n)  # Row by row, so a step down is +n and a step right is +1.
    head, tail = count(1), count(n * n, -1)
    corner, along, across = 0, n, 1
    for side in range(n, 1, -2):
        # Even layers take turns: one comes in on the inner lane, the next on the outer.
        zigzag = INNER if n % 2 == 0 and (n - side) % 4 == 0 else OUTER
        arm(corner, along, across, side, zigzag, head)
        arm(corner + (side - 1) * across, -across, along, side - 2, zigzag, tail)
        corner += (side - 1) * along + 2 * across
        along, across = across, -along  # The next L lies a quarter turn on.
    if n % 2 == 1:
        grid[corner] = next(head)  # The one cell that is left.
    for row in range(0, n * n, n):
        print(" ".join(map(str, grid[row : row + n])))
