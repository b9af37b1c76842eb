// Verdict: WA
// Compares the sizes as text, letter by letter.
#include <algorithm>
#include <cctype>
#include <cstdio>
using namespace std;

int row[1000000];

// Packs the first eight letters into a number that sorts as they do.
int read_size() {
    int c = getchar(), key = 0, letters = 0;
    while (isspace(c)) c = getchar();
    for (; isgraph(c); c = getchar()) {
        if (letters++ < 8) key = key * 12 + (c == '.' ? 1 : c - '0' + 2);
    }
    for (; letters < 8; letters++) key *= 12;
    return key;
}

int main() {
    int n, q;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) row[i] = read_size();
    sort(row, row + n);
    if (scanf("%d", &q) != 1) return 1;
    long long score[2] = {0, 0};
    for (int i = 0; i < q; i++) {
        long long position = lower_bound(row, row + n, read_size()) - row + 1;
        score[i % 2] += position;
        printf("%lld\n", position);
    }
    puts(score[0] > score[1] ? "Martynas" : score[0] < score[1] ? "Vytis" : "LYGIOSIOS");
}
