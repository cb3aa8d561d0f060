// Mistake: searches for a tour, which works only on the smallest squares.
#include <cstdio>
#include <vector>

int n;
std::vector<int> step_of;

bool tour(int r, int c, int heading, int step, int straights_left) {
    if (r < 0 || c < 0 || r == n || c == n || step_of[r * n + c] || straights_left < 0) return false;
    step_of[r * n + c] = step;
    if (step == n * n && (r % (n - 1) == 0 || c % (n - 1) == 0)) return true;
    for (int d = 0; d < 4; d++)
        if (tour(r + d % 2 * (2 - d), c + (1 - d % 2) * (1 - d), d, step + 1, straights_left - (d == heading)))
            return true;
    step_of[r * n + c] = 0;
    return false;
}

int main() {
    if (std::scanf("%*d") != 0) return 1;
    while (std::scanf("%d", &n) == 1) {
        step_of.assign(n * n, 0);
        tour(0, 0, -1, 1, n - 1);
        for (int cell = 0; cell < n * n; cell++) std::printf("%d%c", step_of[cell], (cell + 1) % n ? ' ' : '\n');
    }
}
