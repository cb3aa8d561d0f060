// Reads a test on standard input byte for byte. Exits with 0 if it is legal and with 1 if not, or
// with 42 and 43 if KATTIS is defined.
#include <cstdio>
#include <cstdlib>

#ifdef KATTIS
const int LEGAL = 42, ILLEGAL = 43;
#else
const int LEGAL = 0, ILLEGAL = 1;
#endif

int line = 1;

void require(bool condition, const char* expected) {
    if (condition) return;
    std::fprintf(stderr, "line %d: expected %s\n", line, expected);
    std::exit(ILLEGAL);
}

int read_number(int least, int most, const char* what) {
    int next = std::getchar(), number = 0;
    require(next >= '1' && next <= '9', what);
    for (; next >= '0' && next <= '9'; next = std::getchar()) {
        number = 10 * number + (next - '0');
        require(number <= most, what);
    }
    std::ungetc(next, stdin);
    require(number >= least, what);
    return number;
}

void read_line_end() {
    require(std::getchar() == '\n', "a line feed");
    line++;
}

int read_file_end() {
    require(std::getchar() == EOF, "the end of the file");
    return LEGAL;
}
