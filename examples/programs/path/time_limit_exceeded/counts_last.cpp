// Mistake: compares the counts only at the exit, so it tries every route of the board.
#include <iostream>
#include <vector>

int n;
std::vector<int> wanted, route;
std::vector<bool> taken;

bool fits() {
    std::vector<int> counts(2 * n);
    for (int cell : route) counts[cell % n]++, counts[n + cell / n]++;
    return counts == wanted;
}

bool visit(int cell) {
    if (cell < 0 || cell >= n * n || taken[cell]) return false;
    route.push_back(cell), taken[cell] = true;
    if (cell == n * n - 1 ? fits()
                          : (cell % n > 0 && visit(cell - 1)) || visit(cell - n) ||
                                (cell % n < n - 1 && visit(cell + 1)) || visit(cell + n))
        return true;
    route.pop_back(), taken[cell] = false;
    return false;
}

int main() {
    std::cin >> n;
    wanted.resize(2 * n), taken.resize(n * n);
    for (int& count : wanted) std::cin >> count;
    visit(0);
    for (int cell : route) std::cout << cell << ' ';
}
