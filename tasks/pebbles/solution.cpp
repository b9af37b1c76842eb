// Scattered pebbles: one counter for each size, measured in hundredths.
#include <algorithm>
#include <cctype>
#include <cstdio>

// The original judge wants named files instead of standard input and output.
constexpr bool USE_FILES = false;

int table[1000000];
// Sizes come 1000 at a time: all at once would not fit in memory, and one at a
// time would wait for the big table at every step.
int batch[1000];

// Works on the digits, because as doubles 0.29 * 100 is 28.999...
int read_hundredths() {
    int c = std::getchar(), size = 0;
    while (std::isspace(c)) c = std::getchar();
    for (; std::isdigit(c); c = std::getchar()) size = size * 10 + (c - '0');
    size *= 100;
    if (c == '.') {
        // Decimals weigh 10, 1, 0, 0, ... so those after the second are cut.
        for (int weight = 10; std::isdigit(c = std::getchar()); weight /= 10) {
            size += weight * (c - '0');
        }
    }
    return size;
}

int main() {
    if (USE_FILES) {
        if (!std::freopen("pabire_akmenukai.in", "r", stdin)) return 1;
        if (!std::freopen("pabire_akmenukai.out", "w", stdout)) return 1;
    }

    int pebbles;
    if (std::scanf("%d", &pebbles) != 1) return 1;
    for (int done = 0; done < pebbles; done += 1000) {
        int length = std::min(1000, pebbles - done);
        for (int i = 0; i < length; i++) batch[i] = read_hundredths();
        for (int i = 0; i < length; i++) table[batch[i]]++;
    }

    // Turn each count into that size's first position, in place to save memory.
    int position = 1;
    for (int &entry : table) {
        int count = entry;
        entry = position;
        position += count;
    }

    // Martynas, then Vytis. A score can be too big for an int.
    long long scores[2] = {0, 0};
    int calls;
    if (std::scanf("%d", &calls) != 1) return 1;
    for (int done = 0; done < calls; done += 1000) {
        int length = std::min(1000, calls - done);
        for (int i = 0; i < length; i++) batch[i] = read_hundredths();
        for (int i = 0; i < length; i++) scores[(done + i) % 2] += table[batch[i]];
        for (int i = 0; i < length; i++) std::printf("%d\n", table[batch[i]]);
    }
    if (scores[0] > scores[1]) std::puts("Martynas");
    else if (scores[0] < scores[1]) std::puts("Vytis");
    else std::puts("LYGIOSIOS");
}
