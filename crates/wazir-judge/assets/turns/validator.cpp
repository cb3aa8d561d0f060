#include "../strict.h"

int main() {
    int cases = read_number(1, 100, "T, from 1 to 100");
    read_line_end();
    while (cases--) {
        read_number(2, 512, "N, from 2 to 512");
        read_line_end();
    }
    return read_file_end();
}
