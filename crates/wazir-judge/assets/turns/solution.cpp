// A zigzag along a band two cells wide turns in every cell, so the tour is made of such bands.
#include <cstdio>

int order[512][512];

// The bands run to and fro. U-shaped caps at the left wall join them.
void fill_even(int n) {
    int step = 0;
    for (int band = 0; band < n / 2; band++) {
        auto visit = [&](int r, int c) { order[2 * band + r][band % 2 ? n - 1 - c : c] = ++step; };
        auto zigzag = [&](int from, int to, int shift) {
            for (int c = from; c < to; c++) visit((c + shift) % 2, c), visit((c + shift + 1) % 2, c);
        };
        if (band == 0) {
            zigzag(0, n, 1);
        } else if (band % 2 == 0) {
            visit(0, 1), visit(0, 0), visit(1, 0), visit(1, 1), zigzag(2, n, 1);
        } else if (band == n / 2 - 1) {
            zigzag(0, n, 0);
        } else {
            zigzag(0, n - 2, 0), visit(0, n - 2), visit(0, n - 1), visit(1, n - 1), visit(1, n - 2);
        }
    }
}

// Peels off an L of two bands, one numbered from the start and one from the end. What is left is a
// smaller square, seen a quarter turn round.
void fill_odd(int n) {
    int low = 0, high = n * n + 1;
    int row = 0, column = 0, down_r = 1, down_c = 0;
    auto at = [&](int r, int c) -> int& {
        return order[row + r * down_r - c * down_c][column + r * down_c + c * down_r];
    };
    for (int size = n; size > 1; size -= 2) {
        for (int r = 0; r < size; r++) at(r, r % 2) = ++low, at(r, 1 - r % 2) = ++low;
        for (int c = size - 1; c > 1; c--) at(c % 2, c) = --high, at(1 - c % 2, c) = --high;
        row += (size - 1) * down_r - 2 * down_c, column += (size - 1) * down_c + 2 * down_r;
        int turned_r = -down_c;
        down_c = down_r, down_r = turned_r;
    }
    at(0, 0) = ++low;
}

int main() {
    int cases, n;
    if (std::scanf("%d", &cases) != 1) return 1;
    while (cases-- && std::scanf("%d", &n) == 1) {
        n % 2 ? fill_odd(n) : fill_even(n);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) std::printf("%d%c", order[r][c], c + 1 < n ? ' ' : '\n');
    }
}
