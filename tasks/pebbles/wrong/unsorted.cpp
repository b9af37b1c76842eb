// Verdict: WA
// Searches the sizes without sorting them.
#include <algorithm>
#include <cctype>
#include <cstdio>
using namespace std;

int row[1000000];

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
    for (int i = 0; i < n; i++) row[i] = read_size();
    if (scanf("%d", &q) != 1) return 1;
    long long score[2] = {0, 0};
    for (int i = 0; i < q; i++) {
        long long position = lower_bound(row, row + n, read_size()) - row + 1;
        score[i % 2] += position;
        printf("%lld\n", position);
    }
    puts(score[0] > score[1] ? "Martynas" : score[0] < score[1] ? "Vytis" : "LYGIOSIOS");
}
