#include "../strict.h"

// That exactly one route fits is not checked here. It was proved when the test was made.
int main() {
    int n = read_number(1, 19, "N, from 1 to 19");
    read_line_end();
    for (int list = 0; list < 2; list++) {
        for (int place = 0; place < n; place++) {
            if (place > 0) require(std::getchar() == ' ', "a space");
            read_number(1, n, "a count, from 1 to N");
        }
        read_line_end();
    }
    return read_file_end();
}
