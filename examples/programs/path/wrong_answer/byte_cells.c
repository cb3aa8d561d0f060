/* Mistake: keeps the cells' numbers in bytes, which is enough up to N = 16. */
#include <stdio.h>

static int n, need[2][20], total, used[400];
static unsigned char answer[400];

static int solve(int r, int c, int depth) {
    if (r < 0 || r >= n || c < 0 || c >= n || used[r * n + c]) return 0;
    if (!need[0][c] || !need[1][r]) return 0;
    answer[depth++] = r * n + c;
    if (r * n + c == n * n - 1) return depth == total;
    used[r * n + c] = 1, need[0][c]--, need[1][r]--;
    int found = solve(r + 1, c, depth) || solve(r, c + 1, depth) || solve(r - 1, c, depth) ||
                solve(r, c - 1, depth);
    used[r * n + c] = 0, need[0][c]++, need[1][r]++;
    return found;
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < 2 * n; i++)
        if (scanf("%d", &need[i / n][i % n]) != 1) return 1;
    for (int i = 0; i < n; i++) total += need[0][i];
    solve(0, 0, 0);
    for (int i = 0; i < total; i++) printf("%d ", answer[i]);
    return 0;
}
