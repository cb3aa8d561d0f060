// Backtracking. Each cell of the route spends one of its row's count and one of its column's.
#include <iostream>

const int DR[4] = {0, 1, 0, -1}, DC[4] = {1, 0, -1, 0};
int n, length, columns[20], rows[20], route[400];
bool visited[20][20];

bool may_spend(const int left[], int line) {
    if (left[line] == 0) return false;  // Cut 1: the line is used up.
    if (left[line] == 1)                // Cut 2: it would wall off a line before it.
        for (int before = 0; before < line; before++)
            if (left[before] > 0) return false;
    return true;
}

// Tries (r, c) as the route's cell number `step`, counting from 0.
bool search(int r, int c, int step) {
    if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) return false;
    if (!may_spend(rows, r) || !may_spend(columns, c)) return false;
    route[step] = r * n + c;
    // No count is below 0, so a route of the full length has used them all up.
    if (r == n - 1 && c == n - 1) return step + 1 == length;
    visited[r][c] = true, rows[r]--, columns[c]--;
    for (int d = 0; d < 4; d++)
        if (search(r + DR[d], c + DC[d], step + 1)) return true;
    visited[r][c] = false, rows[r]++, columns[c]++;
    return false;
}

int main() {
    std::cin >> n;
    for (int c = 0; c < n; c++) std::cin >> columns[c];  // The columns come first.
    for (int r = 0; r < n; r++) std::cin >> rows[r], length += rows[r];
    search(0, 0, 0);
    for (int step = 0; step < length; step++)
        std::cout << route[step] << (step + 1 < length ? ' ' : '\n');
}
