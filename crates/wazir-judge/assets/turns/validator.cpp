#include "../strict.h"

int main() {
    int cases = read_number(1, 100, "T, from 1 to 100");
    read_line_end();
    for (int cells = 0; cases > 0; cases--) {
        int n = read_number(2, 512, "N, from 2 to 512");
        cells += n * n;
        require(cells <= 1 << 20, "a sum of N^2 of at most 2^20");
        read_line_end();
    }
    return read_file_end();
}
