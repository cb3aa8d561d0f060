# Mistake: stops on reaching the exit, whether or not the counts are used up.
n = int(input())
north = list(map(int, input().split()))
west = list(map(int, input().split()))


def go(r: int, c: int, trail: list[int]) -> bool:
    if not (0 <= r < n and 0 <= c < n and west[r] and north[c]) or r * n + c in trail:
        return False
    trail = [*trail, r * n + c]
    if r == c == n - 1:
        print(*trail)
        return True
    west[r] -= 1
    north[c] -= 1
    found = any(go(r + dr, c + dc, trail) for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)])
    west[r] += 1
    north[c] += 1
    return found


go(0, 0, [])
