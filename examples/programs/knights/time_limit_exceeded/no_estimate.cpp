// Mistake: deepens the search with no estimate to cut it short.
#include <iostream>
#include <string>

bool within(std::string board, int moves) {
    if (moves == 0) return board == "111110111100*110000100000";
    int gap = board.find('*');
    for (int jump : {-11, -9, -7, -3, 3, 7, 9, 11}) {
        int knight = gap + jump;
        if (knight < 0 || knight > 24 || std::abs(knight % 5 - gap % 5) > 2) continue;
        std::string next = board;
        std::swap(next[gap], next[knight]);
        if (within(next, moves - 1)) return true;
    }
    return false;
}

int main() {
    std::string board, row;
    for (std::cin >> row; std::cin >> row;) {
        if ((board += row).size() < 25) continue;
        int moves = 0;
        while (moves <= 15 && !within(board, moves)) moves++;
        std::cout << (moves <= 15 ? moves : -1) << std::endl;
        board.clear();
    }
}
