/* Mistake: saves memory with `short`, which holds N * N only up to N = 181. */
#include <stdio.h>

static short grid[512 * 512];
static int at, step;

static void move(int offset) { grid[at += offset] = ++step; }

static void zigzag(int columns, int aside, int ahead) {
    for (move(aside); --columns; move(aside = -aside)) move(ahead);
}

static void odd(int n, int right, int down) {
    if (n == 1) return;
    zigzag(n, right, down), move(right);
    odd(n - 2, -down, right);
    move(-down), zigzag(n - 2, -down, right);
}

static void even(int n) {
    zigzag(n, -n, 1);
    for (int top = 2; top < n; top += 4) {
        move(n), zigzag(top + 2 == n ? n : n - 2, n, -1);
        if (top + 2 < n) move(-1), zigzag(4, -1, n), move(1), zigzag(n - 2, -n, 1);
    }
}

int main(void) {
    int n;
    if (scanf("%*d") != 0) return 1;
    while (scanf("%d", &n) == 1) {
        grid[at = n % 2 ? 0 : n] = step = 1;
        n % 2 ? odd(n, 1, n) : even(n);
        for (int i = 1; i <= n * n; i++) printf(i % n ? "%d " : "%d\n", grid[i - 1]);
    }
    return 0;
}
