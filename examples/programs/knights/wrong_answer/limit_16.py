# Mistake: searches 8 moves from each end, and so answers 16 where it should answer -1.
JUMPS = [[j for j in range(25) if abs((i // 5 - j // 5) * (i % 5 - j % 5)) == 2] for i in range(25)]


def within_eight(board: str) -> dict[tuple[int, int], int]:
    queue = [(int(board[::-1].replace("*", "0"), 2), board.index("*"))]
    seen = {queue[0]: 0}
    for black, hole in queue:
        moves = seen[black, hole] + 1
        for square in JUMPS[hole] if moves <= 8 else []:
            state = (black ^ (black >> square & 1) * (1 << square | 1 << hole), square)
            if state not in seen:
                seen[state] = moves
                queue.append(state)
    return seen


goal = within_eight("111110111100*110000100000")
for _ in range(int(input())):
    near = within_eight("".join(input().strip() for _ in range(5)))
    print(min((near[state] + goal[state] for state in near.keys() & goal.keys()), default=-1))
