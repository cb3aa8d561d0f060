// Accepts any tour with enough turns. It is C++14 and needs no other file.
//
// It speaks testlib's protocol, or that of Kattis if KATTIS is defined:
//
//   checker [--testset T] [--group G] INPUT OUTPUT [ANSWER [REPORT [-appes]]]
//   checker INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT
//
// No message quotes the output, since some judges take commands from a checker's messages.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

enum Verdict { ACCEPTED, WRONG_ANSWER, WRONG_FORMAT, JURY_FAILURE };

std::string report_path;
bool is_report_xml = false;

[[noreturn]] void finish(Verdict verdict, const std::string& reason) {
    const char* const WORDS[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    const char* const OUTCOMES[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
#ifdef KATTIS
    const int CODES[] = {42, 43, 43, 3};
#else
    const int CODES[] = {0, 1, 2, 3};
#endif
    FILE* report = report_path.empty() ? nullptr : std::fopen(report_path.c_str(), "w");
    if (report && is_report_xml)
        std::fprintf(report, "<?xml version=\"1.0\"?><result outcome = \"%s\">%s</result>\n", OUTCOMES[verdict], reason.c_str());
    else if (report)
        std::fprintf(report, "%s %s\n", WORDS[verdict], reason.c_str());
    std::fprintf(stderr, "%s %s\n", WORDS[verdict], reason.c_str());
    std::exit(CODES[verdict]);
}

// Tokens between white space, in constant memory, from UTF-8 or from UTF-16 with a byte-order mark.
class Reader {
public:
    explicit Reader(FILE* file) : file(file) {
        next = std::getc(file);
        if (next == 0xEF) {
            if (std::getc(file) == 0xBB && std::getc(file) == 0xBF) advance();
        } else if ((next == 0xFF || next == 0xFE) && std::getc(file) == (next ^ 1)) {
            is_wide = true, is_big_endian = next == 0xFE;
            advance();
        }
    }

    bool at_end() {
        for (int gap = 0; gap < LONGEST_GAP && is_space(next); gap++) advance();
        return next == EOF;
    }

    // Reads a whole number in its usual spelling, or returns false.
    bool read(long long& number) {
        if (at_end()) return false;
        bool is_negative = next == '-';
        if (is_negative) advance();
        int first = next, digits = 0;
        for (number = 0; next >= '0' && next <= '9' && digits < MAX_DIGITS; digits++, advance())
            number = 10 * number + (next - '0');
        if (is_negative) number = -number;
        if (first == '0' && (digits > 1 || is_negative)) return false;
        return digits > 0 && (next == EOF || is_space(next));
    }

private:
    static const int LONGEST_GAP = 16 << 20, MAX_DIGITS = 18;
    static const int CTRL_Z = 0x1A, BROKEN = 0xFFFD;

    static bool is_space(int unit) { return unit == ' ' || (unit >= '\t' && unit <= '\r') || unit == CTRL_Z; }

    void advance() {
        next = std::getc(file);
        if (!is_wide || next == EOF) return;
        int second = std::getc(file);
        next = second == EOF ? BROKEN : is_big_endian ? next << 8 | second : second << 8 | next;
    }

    FILE* file;
    int next;
    bool is_wide = false, is_big_endian = false;
};

void check_tour(Reader& output, int case_number, int n) {
    auto reject = [&](Verdict verdict, const std::string& reason) {
        finish(verdict, "case " + std::to_string(case_number) + ": " + reason);
    };
    auto name = [&](int cell) { return "r" + std::to_string(cell / n + 1) + "c" + std::to_string(cell % n + 1); };
    const int cells = n * n;
    std::vector<long long> numbers(cells);
    for (int cell = 0; cell < cells; cell++) {
        if (!output.read(numbers[cell])) reject(WRONG_FORMAT, "expected the number of " + name(cell));
        if (numbers[cell] < 0) reject(WRONG_ANSWER, name(cell) + " holds a negative number");
    }
    std::vector<int> tour(cells, -1);
    for (int cell = 0; cell < cells; cell++) {
        if (numbers[cell] < 1 || numbers[cell] > cells)
            reject(WRONG_ANSWER, name(cell) + " holds no step from 1 to " + std::to_string(cells));
        int& holder = tour[numbers[cell] - 1];
        if (holder >= 0) reject(WRONG_ANSWER, name(holder) + " and " + name(cell) + " hold the same step");
        holder = cell;
    }
    int turns = 0;
    for (int step = 1; step < cells; step++) {
        int from = tour[step - 1], to = tour[step];
        if (std::abs(from / n - to / n) + std::abs(from % n - to % n) != 1)
            reject(WRONG_ANSWER, "the tour jumps from " + name(from) + " to " + name(to));
        turns += step > 1 && from - tour[step - 2] != to - from;
    }
    for (int end : {tour.front(), tour.back()})
        if (end / n % (n - 1) != 0 && end % n % (n - 1) != 0)
            reject(WRONG_ANSWER, "the tour has an end at " + name(end) + ", which is not on the border");
    const int needed = n * (n - 1) - 1;
    if (turns < needed)
        reject(WRONG_ANSWER, "the tour has " + std::to_string(turns) + " of the " + std::to_string(needed) + " turns needed");
}

int main(int count, char** arguments) {
    std::vector<std::string> files;
    for (int place = 1; place < count; place++) {
        const std::string argument = arguments[place];
        if (argument == "--testset" || argument == "--group") place++;
        else files.push_back(argument);
    }
#ifdef KATTIS
    if (files.size() < 3) finish(JURY_FAILURE, "usage: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT");
    report_path = files[2] + "/judgemessage.txt";
    FILE* output_file = stdin;
#else
    if (files.size() < 2) finish(JURY_FAILURE, "usage: checker INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
    if (files.size() > 3) report_path = files[3];
    is_report_xml = files.size() > 4;
    FILE* output_file = std::fopen(files[1].c_str(), "rb");
#endif
    if (!output_file) finish(WRONG_FORMAT, "there is no output");
    FILE* input_file = std::fopen(files[0].c_str(), "rb");
    if (!input_file) finish(JURY_FAILURE, "cannot open the input");
    Reader input(input_file), output(output_file);
    long long cases, n;
    if (!input.read(cases) || cases < 1) finish(JURY_FAILURE, "the input has no T");
    for (int case_number = 1; case_number <= cases; case_number++) {
        if (!input.read(n) || n < 2 || n > 512) finish(JURY_FAILURE, "the input lacks an N from 2 to 512");
        check_tour(output, case_number, static_cast<int>(n));
    }
    if (!output.at_end()) finish(WRONG_FORMAT, "expected the end of the output");
    finish(ACCEPTED, "every answer is right");
}
