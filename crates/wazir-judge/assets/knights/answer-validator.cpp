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
    std::string boards;
    test >> boards;
    const std::string line = R"(-1|1?[0-9]|(Solvable in 1?[0-9]|Unsolvable in less than 11) move\(s\)\.)";
    return std::regex_match(answer, std::regex("((" + line + ")\n){" + boards + "}")) ? 42 : 43;
}
