// Verdict: TLE
// Counts the smaller pebbles afresh for every call.
// Rejected up to: 10 s
#include <cctype>
#include <cstdio>
using namespace std;

int sizes[1000000];

int read_size() {
    int c = getchar(), size = 0;
    while (isspace(c)) c = getchar();
    for (; isdigit(c); c = getchar()) size = size * 10 + (c - '0');
    size *= 100;
    if (c == '.') {
        for (int weight = 10; isdigit(c = getchar()); weight /= 10) size += weight * (c - '0');
    }
    return size;
}

int main() {
    int n, q;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) sizes[i] = read_size();
    if (scanf("%d", &q) != 1) return 1;
    long long score[2] = {0, 0};
    for (int i = 0; i < q; i++) {
        int size = read_size(), points = 1;
        for (int j = 0; j < n; j++) points += sizes[j] < size;
        score[i % 2] += points;
        printf("%d\n", points);
    }
    puts(score[0] > score[1] ? "Martynas" : score[0] < score[1] ? "Vytis" : "LYGIOSIOS");
}
