// Solves path with the habits of Dev-C++'s users. A line before this text may define a FAULT.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <vector>

#ifndef FAULT
#define FAULT
#endif

int n, columns[20], rows[20], left;
bool seen[20][20];
std::vector<int> route;
// Larger than the memory limit, which a judge allows as long as it is not touched.
volatile char unused[300 << 20];
volatile int zero;

// Takes a kilobyte of stack for each level.
int descend(int levels) {
    volatile char frame[1024] = {};
    return levels ? descend(levels - 1) + frame[zero] : 0;
}

bool search(int row, int column) {
    if (row < 0 || column < 0 || row >= n || column >= n) return false;
    if (seen[row][column] || !rows[row] || !columns[column]) return false;
    seen[row][column] = true, rows[row]--, columns[column]--, left--;
    route.push_back(row * n + column);
    if (row == n - 1 && column == n - 1
            ? left == 0
            : search(row + 1, column) || search(row, column + 1) || search(row - 1, column) ||
                  search(row, column - 1))
        return true;
    seen[row][column] = false, rows[row]++, columns[column]++, left++;
    route.pop_back();
    return false;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", columns + i), left += columns[i];
    for (int i = 0; i < n; i++) scanf("%d", rows + i);
    FAULT;
    unused[zero] = descend(4000);
    search(0, 0);
    for (size_t i = 0; i < route.size(); i++) printf(i ? " %d" : "%d", route[i]);
    puts("");
    system("pause");
}
