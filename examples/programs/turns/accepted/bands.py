# Zigzags along bands two cells wide. An odd square sheds an L of two bands, again and again.
import sys

Cells = list[tuple[int, int]]


def band(length: int, flip: int) -> Cells:
    return [((column + flip + half) % 2, column) for column in range(length) for half in (0, 1)]


def even(n: int) -> Cells:
    tour = []
    for top in range(0, n, 2):
        cells = band(n, 1 - top // 2 % 2)
        if top % 4 == 2:
            if top + 2 < n:
                cells[-4:] = [(0, n - 2), (0, n - 1), (1, n - 1), (1, n - 2)]
            cells = [(row, n - 1 - column) for row, column in cells]
        elif top > 0:
            cells[:4] = [(0, 1), (0, 0), (1, 0), (1, 1)]
        tour += [(top + row, column) for row, column in cells]
    return tour


def odd(n: int) -> Cells:
    head, tail = [], []
    corner, down = 0j, 1 + 0j
    for size in range(n, 1, -2):
        head += [corner + down * complex(column, row) for row, column in band(size, 0)]
        arm = band(size - 2, 0)
        tail += [corner + down * complex(row, size - 1 - column) for row, column in arm]
        corner, down = corner + down * complex(size - 1, 2), down * 1j
    return [(int(cell.real), int(cell.imag)) for cell in [*head, corner, *reversed(tail)]]


for n in map(int, sys.stdin.read().split()[1:]):
    matrix = [[0] * n for _ in range(n)]
    for step, (row, column) in enumerate(odd(n) if n % 2 else even(n), 1):
        matrix[row][column] = step
    print("\n".join(" ".join(map(str, row)) for row in matrix))
