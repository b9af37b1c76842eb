// Checks an input on standard input: its exact layout and every limit.
// `olymp export` joins this, the task's limits and its validator.cpp into one file.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

struct Bound {
    const char *name;
    long long min, max;
};

extern const int VALID, INVALID;  // exit codes, which each judge chooses
extern const size_t MOST_DIGITS;
void check_input();

int line = 1;
int next_byte = getchar();

void require(bool holds, const char *field, const std::string &expected) {
    if (holds) return;
    fprintf(stderr, "line %d: %s: expected %s\n", line, field, expected.c_str());
    exit(INVALID);
}

bool take(int byte) {
    if (next_byte != byte) return false;
    line += byte == '\n';
    next_byte = getchar();
    return true;
}

// Stops at MOST_DIGITS, so that a longer token fails on what follows.
std::string digits() {
    std::string text;
    while ('0' <= next_byte && next_byte <= '9' && text.size() < MOST_DIGITS) {
        text += static_cast<char>(next_byte);
        next_byte = getchar();
    }
    return text;
}

long long number(Bound bound) {
    std::string text = digits();
    long long value = text.empty() || text.size() > 18 ? -1 : std::stoll(text);
    if (value < bound.min || value > bound.max)
        require(false, bound.name, std::to_string(bound.min) + " to " + std::to_string(bound.max));
    if (text.size() > 1 && text[0] == '0') require(false, bound.name, "no leading zero");
    return value;
}

void gap(Bound after, char byte) {
    if (!take(byte)) require(false, after.name, byte == ' ' ? "a space next" : "LF next");
}

long long number(Bound bound, char then) {
    long long value = number(bound);
    gap(bound, then);
    return value;
}

int main() {
    check_input();
    require(next_byte == EOF, "after the last number", "the end of the input");
    puts("OK");
    return VALID;
}
