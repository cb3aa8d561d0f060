// Mistake: takes the first list for the rows.
#include <bits/stdc++.h>
using namespace std;

int n, row[25], col[25], path[400];
bool vis[25][25];
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};

void dfs(int x, int y, int len) {
    path[len] = x * n + y;
    vis[x][y] = true, row[x]--, col[y]--;
    if (x == n - 1 && y == n - 1 && count(row, row + n, 0) == n && count(col, col + n, 0) == n) {
        for (int i = 0; i <= len; i++) cout << path[i] << " ";
        exit(0);
    }
    for (int d = 0; d < 4; d++) {
        int a = x + dx[d], b = y + dy[d];
        if (a >= 0 && b >= 0 && a < n && b < n && !vis[a][b] && row[a] && col[b]) dfs(a, b, len + 1);
    }
    vis[x][y] = false, row[x]++, col[y]++;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> row[i];
    for (int i = 0; i < n; i++) cin >> col[i];
    dfs(0, 0, 0);
}
