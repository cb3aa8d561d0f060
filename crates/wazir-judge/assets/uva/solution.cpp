// Breadth-first search from the goal, once for all boards. Every move can be taken back, so the way
// from the goal to a board is as long as the way to the goal.
#include <iostream>
#include <map>
#include <queue>
#include <string>

int main() {
    const std::string goal = "11111" "01111" "00 11" "00001" "00000";
    std::map<std::string, int> moves = {{goal, 0}};
    std::queue<std::string> waiting({goal});
    for (; moves[waiting.front()] < 10; waiting.pop()) {
        const std::string board = waiting.front();
        const int empty = board.find(' '), next_moves = moves[board] + 1;
        for (int from = 0; from < 25; from++) {
            int rows = from / 5 - empty / 5, columns = from % 5 - empty % 5;
            if (rows * rows + columns * columns != 5) continue;
            std::string next = board;
            std::swap(next[empty], next[from]);
            if (moves.emplace(next, next_moves).second) waiting.push(next);
        }
    }
    std::string line;
    std::getline(std::cin, line);
    for (int boards = std::stoi(line); boards > 0; boards--) {
        std::string board;
        for (int row = 0; row < 5; row++) {
            std::getline(std::cin, line);
            line.resize(5, ' ');
            board += line;
        }
        if (moves.count(board)) std::cout << "Solvable in " << moves[board] << " move(s).\n";
        else std::cout << "Unsolvable in less than 11 move(s).\n";
    }
}
