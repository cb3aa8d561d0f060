# Mistake: N = 3 is a special case, typed in without counting its turns.
TURNED = str.maketrans("RDLU", "URDL")


def moves(n: int) -> str:
    def strip(pattern: str, length: int) -> str:
        return (pattern * length)[: 2 * length - 1]

    if n == 1:
        return ""
    if n % 2:
        return strip("RDLD", n) + "R" + moves(n - 2).translate(TURNED) + "U" + strip("URDR", n - 2)
    there_and_back = "D" + strip("DLUL", n - 2) + "LLDRDLDRR" + strip("URDR", n - 2)
    last = "" if n % 4 else "D" + strip("DLUL", n)
    return strip("URDR", n) + there_and_back * ((n - 2) // 4) + last


for _ in range(int(input())):
    n = int(input())
    cell, steps = 0 if n % 2 else n, ["1"] * (n * n)
    offsets = {"R": 1, "D": n, "L": -1, "U": -n}
    for step, move in enumerate("RRDLLDRR" if n == 3 else moves(n), 2):
        cell += offsets[move]
        steps[cell] = str(step)
    for start in range(0, n * n, n):
        print(" ".join(steps[start : start + n]))
