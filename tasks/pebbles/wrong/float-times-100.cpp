// Verdict: WA
// Multiplies a double by 100 and cuts, so 0.29 becomes 28 hundredths.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
using namespace std;

int table[1000000];

int read_size() {
    char text[32] = {};
    int c = getchar();
    while (isspace(c)) c = getchar();
    for (int i = 0; i < 31 && isgraph(c); c = getchar()) text[i++] = char(c);
    double x = atof(text);
    return (int)(x * 100);
}

int main() {
    int n, q, batch[1000];
    if (scanf("%d", &n) != 1) return 1;
    for (int left = n; left > 0; left -= 1000) {
        int length = min(left, 1000);
        for (int i = 0; i < length; i++) batch[i] = read_size();
        for (int i = 0; i < length; i++) table[batch[i]]++;
    }
    int smaller = 0;
    for (int &entry : table) {
        int count = entry;
        entry = smaller + 1;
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
