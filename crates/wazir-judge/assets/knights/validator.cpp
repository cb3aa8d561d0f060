#include "../strict.h"

#ifdef UVA
const int MOST_BOARDS = 13, EMPTY = ' ';
#else
const int MOST_BOARDS = 10, EMPTY = '*';
#endif

int main() {
    int boards = read_number(1, MOST_BOARDS, "T, within its bounds");
    read_line_end();
    while (boards--) {
        int white = 12, black = 12, empty = 1;
        for (int square = 1; square <= 25; square++) {
            int symbol = std::getchar();
            require(symbol == '0' || symbol == '1' || symbol == EMPTY, "0, 1 or the empty square");
            int& left = symbol == '0' ? white : symbol == '1' ? black : empty;
            require(--left >= 0, "twelve knights of each colour and one empty square");
            if (square % 5 == 0) read_line_end();
        }
    }
    return read_file_end();
}
