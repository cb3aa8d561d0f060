#include "../strict.h"

int main() {
    int boards = read_number(1, 10, "T, from 1 to 10");
    read_line_end();
    while (boards--) {
        int white = 12, black = 12, empty = 1;
        for (int square = 1; square <= 25; square++) {
            int symbol = std::getchar();
            require(symbol == '0' || symbol == '1' || symbol == '*', "0, 1 or *");
            int& left = symbol == '0' ? white : symbol == '1' ? black : empty;
            require(--left >= 0, "twelve knights of each colour and one empty square");
            if (square % 5 == 0) read_line_end();
        }
    }
    return read_file_end();
}
