/* Mistake: the estimate counts the empty square too, so it can be one too high. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char s[26];

static int reach(int blank, int back, int budget) {
    int differing = 0;
    for (int i = 0; i < 25; i++) differing += s[i] != "111110111100*110000100000"[i];
    if (differing == 0 || differing > budget) return differing == 0;
    for (int i = 0; i < 25; i++) {
        if (i == back || abs((i / 5 - blank / 5) * (i % 5 - blank % 5)) != 2) continue;
        s[blank] = s[i], s[i] = '*';
        if (reach(i, blank, budget - 1)) return 1;
        s[i] = s[blank], s[blank] = '*';
    }
    return 0;
}

int main(void) {
    if (scanf("%*d") != 0) return 1;
    while (scanf("%5s%5s%5s%5s%5s", s, s + 5, s + 10, s + 15, s + 20) == 5) {
        int limit = 0;
        while (limit <= 15 && !reach(strchr(s, '*') - s, -1, limit)) limit++;
        printf("%d\n", limit > 15 ? -1 : limit);
    }
    return 0;
}
