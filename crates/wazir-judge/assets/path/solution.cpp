// Depth-first search. Each cell of the route spends one of its row's count and one of its column's.
#include <cstdio>
#include <vector>

int n, cells_left, columns[19], rows[19];
bool visited[19][19];
std::vector<int> route;

void spend(int row, int column, int amount) {
    visited[row][column] = amount > 0;
    rows[row] -= amount, columns[column] -= amount, cells_left -= amount;
}

bool enter(int row, int column) {
    if (row < 0 || column < 0 || row >= n || column >= n) return false;
    if (visited[row][column] || rows[row] == 0 || columns[column] == 0) return false;
    spend(row, column, 1);
    route.push_back(row * n + column);
    if (row == n - 1 && column == n - 1) {
        if (cells_left == 0) return true;
    } else if (enter(row, column + 1) || enter(row + 1, column) || enter(row, column - 1) ||
               enter(row - 1, column)) {
        return true;
    }
    route.pop_back();
    spend(row, column, -1);
    return false;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    for (int* counts : {columns, rows})
        for (int place = 0; place < n; place++)
            if (std::scanf("%d", &counts[place]) != 1) return 1;
    for (int count : rows) cells_left += count;
    enter(0, 0);
    for (size_t step = 0; step < route.size(); step++)
        std::printf("%d%c", route[step], step + 1 < route.size() ? ' ' : '\n');
}
