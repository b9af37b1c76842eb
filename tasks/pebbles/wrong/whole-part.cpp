// Verdict: WA
// Drops the decimals of every size.
#include <algorithm>
#include <cctype>
#include <cstdio>
using namespace std;

int table[1000000];

int read_size() {
    int c = getchar(), size = 0;
    while (isspace(c)) c = getchar();
    for (; isdigit(c); c = getchar()) size = size * 10 + (c - '0');
    size *= 100;
    if (c == '.') {
        for (int weight = 10; isdigit(c = getchar()); weight /= 10) size += weight * (c - '0');
    }
    return size / 100;
}

int main() {
    int n, q, batch[1000];
    if (scanf("%d", &n) != 1) return 1;
    for (int left = n; left > 0; left -= 1000) {
        int length = min(left, 1000);
        for (int i = 0; i < length; i++) batch[i] = read_size();
        for (int i = 0; i < length; i++) table[batch[i]]++;
    }
    int smaller = 1;
    for (int &entry : table) {
        int count = entry;
        entry = smaller;
        smaller += count;
    }
    if (scanf("%d", &q) != 1) return 1;
    long long score[2] = {0, 0};
    for (int left = q; left > 0; left -= 1000) {
        int length = min(left, 1000);
        for (int i = 0; i < length; i++) batch[i] = read_size();
        for (int i = 0; i < length; i++) score[i % 2] += table[batch[i]];
        for (int i = 0; i < length; i++) printf("%d\n", table[batch[i]]);
    }
    puts(score[0] > score[1] ? "Martynas" : score[0] < score[1] ? "Vytis" : "LYGIOSIOS");
}
