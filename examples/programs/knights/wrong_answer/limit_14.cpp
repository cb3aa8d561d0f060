// Mistake: `depth < 15` stops one move early.
#include <bits/stdc++.h>
using namespace std;

char a[5][6];
const char goal[5][6] = {"11111", "01111", "00*11", "00001", "00000"};
const int dx[] = {1, 1, 2, 2, -2, -2, -1, -1}, dy[] = {2, -2, 1, -1, 1, -1, 2, -2};

bool dfs(int x, int y, int left, int last) {
    int h = 0;
    for (int i = 0; i < 25; i++) h += a[i / 5][i % 5] != goal[i / 5][i % 5];
    if (h == 0) return true;
    if (h - 1 > left) return false;
    for (int d = 0; d < 8; d++) {
        int u = x + dx[d], v = y + dy[d];
        if (u < 0 || v < 0 || u > 4 || v > 4 || d + last == 7) continue;
        swap(a[x][y], a[u][v]);
        if (dfs(u, v, left - 1, d)) return true;
        swap(a[x][y], a[u][v]);
    }
    return false;
}

int main() {
    int t;
    for (cin >> t; t--;) {
        int x = 0, y = 0, answer = -1;
        for (int i = 0; i < 25; i++)
            if (cin >> a[i / 5][i % 5], a[i / 5][i % 5] == '*') x = i / 5, y = i % 5;
        for (int depth = 0; depth < 15 && answer < 0; depth++)
            if (dfs(x, y, depth, -1)) answer = depth;
        cout << answer << endl;
    }
}
