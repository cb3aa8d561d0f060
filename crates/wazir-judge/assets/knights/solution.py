# Meet in the middle: 15 moves are at most 7 from the board and 8 from the goal.
import sys

GOAL = "111110111100*110000100000"
# Two squares are a knight's jump apart if they differ by 1 one way and 2 the other.
JUMPS = [[b for b in range(25) if abs((a // 5 - b // 5) * (a % 5 - b % 5)) == 2] for a in range(25)]


def distances(text: str, limit: int) -> dict:
    """Breadth-first search: the fewest moves to each board within `limit` of this one."""
    # A board is a bit for each black knight, and the place of the empty square.
    start = (sum(1 << square for square in range(25) if text[square] == "1"), text.index("*"))
    known, layer = {start: 0}, [start]
    for moves in range(1, limit + 1):
        previous, layer = layer, []
        for black, empty in previous:
            for square in JUMPS[empty]:
                moved = black ^ (1 << square | 1 << empty) if black >> square & 1 else black
                board = (moved, square)
                if board not in known:
                    known[board] = moves
                    layer.append(board)
    return known


near_goal = distances(GOAL, 8)  # The goal is the same for every board, so this is done once.
count, *rows = sys.stdin.read().split()
for case in range(int(count)):
    near_start = distances("".join(rows[5 * case : 5 * case + 5]), 7)
    meetings = near_start.keys() & near_goal.keys()
    print(min((near_start[board] + near_goal[board] for board in meetings), default=-1))
