// The onion. Peel off an L two cells thick; number one arm up from 1, the other down from N * N.
#include <cstdio>

// The ways through 2 x 2 cells of an arm: how far along it each cell is, and in which lane.
enum { OUTER, INNER, CAP };
const int AHEAD[3][4] = {{0, 0, 1, 1}, {0, 0, 1, 1}, {0, 1, 1, 0}};
const int LANE[3][4] = {{0, 1, 1, 0}, {1, 0, 0, 1}, {0, 0, 1, 1}};
int grid[512 * 512];  // Row by row, so a step down is +n and a step right is +1.

// Numbers an arm, and ends on its inner lane. Each number is the last one plus `change`.
void arm(int start, int along, int across, int length, int zigzag, int& number, int change) {
    for (int i = 0; i < 2 * length; i++) {
        int done = i / 4 * 2;
        int block = zigzag == OUTER && done + 2 == length ? CAP : zigzag;
        number += change;
        grid[start + (done + AHEAD[block][i % 4]) * along + LANE[block][i % 4] * across] = number;
    }
}

int main() {
    int cases, n;
    if (std::scanf("%d", &cases) != 1) return 1;
    while (cases-- && std::scanf("%d", &n) == 1) {
        int head = 0, tail = n * n + 1, corner = 0, along = n, across = 1;
        for (int side = n; side > 1; side -= 2) {
            // Even layers take turns: one comes in on the inner lane, the next on the outer.
            int zigzag = n % 2 == 0 && (n - side) % 4 == 0 ? INNER : OUTER;
            arm(corner, along, across, side, zigzag, head, +1);
            arm(corner + (side - 1) * across, -across, along, side - 2, zigzag, tail, -1);
            corner += (side - 1) * along + 2 * across;
            int turned = -along;  // The next L lies a quarter turn on.
            along = across, across = turned;
        }
        if (n % 2 == 1) grid[corner] = head + 1;  // The one cell that is left.
        for (int i = 0; i < n * n; i++) std::printf("%d%c", grid[i], (i + 1) % n ? ' ' : '\n');
    }
}
