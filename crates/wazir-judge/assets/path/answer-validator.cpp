// Checks the form of a jury's answer on standard input, for the test in the file that is named first.
// Exits with 42 if it has that form, and with 43 if not.
#include <fstream>
#include <iostream>
#include <iterator>
#include <regex>
#include <string>

int main(int, char** arguments) {
    std::ifstream test(arguments[1]);
    const std::string answer(std::istreambuf_iterator<char>(std::cin), {});
    int n, cells = 0;
    test >> n;
    for (int count; n-- && test >> count;) cells += count;
    const std::regex form("0( [1-9][0-9]{0,2}){" + std::to_string(cells - 1) + "}\n");
    return std::regex_match(answer, form) ? 42 : 43;
}
