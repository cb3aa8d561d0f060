// IDA*: iterative deepening, with the wrong squares as a bound on the moves left.
#include <algorithm>
#include <iostream>

const char GOAL[] = "11111" "01111" "00*11" "00001" "00000";
const int DR[8] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
char board[25];

int is_wrong(int square) { return board[square] != GOAL[square]; }

// Can the goal be reached in `left` more moves? `wrong` squares differ from it.
bool search(int empty, int previous, int wrong, int left) {
    if (wrong == 0) return true;
    if (wrong - 1 > left) return false;  // Cut 1: k moves mend at most k + 1 squares.
    for (int d = 0; d < 8; d++) {
        int r = empty / 5 + DR[d], c = empty % 5 + DC[d], from = 5 * r + c;
        if (r < 0 || r > 4 || c < 0 || c > 4) continue;
        if (from == previous) continue;  // Cut 2: never take back the last move.
        int others = wrong - is_wrong(empty) - is_wrong(from);
        std::swap(board[empty], board[from]);
        bool found = search(from, empty, others + is_wrong(empty) + is_wrong(from), left - 1);
        std::swap(board[empty], board[from]);
        if (found) return true;
    }
    return false;
}

int main() {
    int boards;
    std::cin >> boards;
    while (boards--) {
        int empty = 0, wrong = 0;
        for (int square = 0; square < 25; square++) {
            std::cin >> board[square];  // This skips line breaks, those of Windows too.
            if (board[square] == '*') empty = square;
            wrong += is_wrong(square);
        }
        int depth = empty % 2;  // Cut 3: each move changes the colour of the empty square.
        while (depth <= 15 && !search(empty, -1, wrong, depth)) depth += 2;
        std::cout << (depth <= 15 ? depth : -1) << '\n';
    }
}
