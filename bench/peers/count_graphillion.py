"""Counts the routes between opposite corners of an open square with Graphillion.

Usage: python3 count_graphillion.py SIDE    (needs `pip install graphillion`)
Prints the count, and the seconds that it took without Python's start.
The edges go row by row, which is about three times as fast as Graphillion's own orders.
"""

import sys
import time

from graphillion import GraphSet


def main() -> None:
    side = int(sys.argv[1])
    cells = side * side
    edges = [
        (cell, other)
        for cell in range(cells)
        for other, is_there in [
            (cell + 1, (cell + 1) % side > 0),
            (cell + side, cell + side < cells),
        ]
        if is_there
    ]
    start = time.perf_counter()
    GraphSet.set_universe(edges, traversal="as-is")
    routes = GraphSet.paths(0, cells - 1).len()
    print(routes, time.perf_counter() - start)


if __name__ == "__main__":
    main()
