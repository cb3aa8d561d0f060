// Iterative deepening. A move mends at most one knight, so the misplaced knights bound the moves left.
#include <iostream>
#include <string>

const std::string GOAL = "11111" "01111" "00*11" "00001" "00000";
const int LIMIT = 15;
const int JUMPS[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

std::string board;

int misplaced() {
    int count = 0;
    for (int square = 0; square < 25; square++)
        count += board[square] != '*' && board[square] != GOAL[square];
    return count;
}

bool reaches_goal(int empty, int previous, int moves_left) {
    int estimate = misplaced();
    if (estimate == 0) return true;
    if (estimate > moves_left) return false;
    for (auto& jump : JUMPS) {
        int row = empty / 5 + jump[0], column = empty % 5 + jump[1], from = 5 * row + column;
        if (row < 0 || row > 4 || column < 0 || column > 4 || from == previous) continue;
        std::swap(board[empty], board[from]);
        bool reached = reaches_goal(from, empty, moves_left - 1);
        std::swap(board[empty], board[from]);
        if (reached) return true;
    }
    return false;
}

int main() {
    int boards;
    std::cin >> boards;
    while (boards--) {
        board.assign(25, ' ');
        for (char& square : board) std::cin >> square;
        int moves = 0;
        while (moves <= LIMIT && !reaches_goal(board.find('*'), -1, moves)) moves++;
        std::cout << (moves <= LIMIT ? moves : -1) << '\n';
    }
}
