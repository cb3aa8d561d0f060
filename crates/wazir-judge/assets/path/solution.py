# Backtracking. Each cell of the route spends one of its row's count and one of its column's.
import sys

n, *counts = map(int, sys.stdin.read().split())
columns, rows = counts[:n], counts[n:]  # The columns come first.
length = sum(rows)
route = [0] * length
visited = [[False] * n for _ in range(n)]


def search(r: int, c: int, step: int) -> bool:
    """Tries (r, c) as the route's cell number `step`, counting from 0."""
    # Cut 2: using up a line would wall off a line before it.
    if (rows[r] == 1 and any(rows[:r])) or (columns[c] == 1 and any(columns[:c])):
        return False
    route[step] = r * n + c
    if r == c == n - 1:
        # No count is below 0, so a route of the full length has used them all up.
        return step + 1 == length
    visited[r][c] = True
    rows[r] -= 1
    columns[c] -= 1
    for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        is_free = 0 <= nr < n and 0 <= nc < n and not visited[nr][nc]
        # Cut 1: never enter a line that is used up.
        if is_free and rows[nr] and columns[nc] and search(nr, nc, step + 1):
            return True
    visited[r][c] = False
    rows[r] += 1
    columns[c] += 1
    return False


search(0, 0, 0)
print(*route)
