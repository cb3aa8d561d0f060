# Mistake: a cell stays visited after the search backs out of it.
import sys

size, *counts = map(int, sys.stdin.read().split())
visited = set()


def extend(y: int, x: int, left: list[int]) -> list[int]:
    if (y, x) in visited or min(y, x) < 0 or max(y, x) >= size:
        return []
    left = [count - (line in (x, size + y)) for line, count in enumerate(left)]
    if min(left) < 0:
        return []
    visited.add((y, x))
    if y + x == 2 * size - 2 and not any(left):
        return [y * size + x]
    rest = extend(y, x + 1, left) or extend(y + 1, x, left)
    rest = rest or extend(y, x - 1, left) or extend(y - 1, x, left)
    return rest and [y * size + x, *rest]


print(*extend(0, 0, counts))
