// Verdict: WA
// Tells sizes apart by all their decimals, though only two count.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <vector>
using namespace std;

int below[1000001];          // Counts the sizes that are whole hundredths.
vector<long long> between;  // The others, in millionths.

long long read_millionths() {
    int c = getchar();
    long long size = 0;
    while (isspace(c)) c = getchar();
    for (; isdigit(c); c = getchar()) size = size * 10 + (c - '0');
    size *= 1000000;
    if (c == '.') {
        for (int weight = 100000; isdigit(c = getchar()); weight /= 10) size += weight * (c - '0');
    }
    return size;
}

int main() {
    int n, q;
    long long batch[1000], score[2] = {0, 0};
    if (scanf("%d", &n) != 1) return 1;
    for (int left = n; left > 0; left -= 1000) {
        int length = min(left, 1000);
        generate_n(batch, length, read_millionths);
        for (int i = 0; i < length; i++) {
            if (batch[i] % 10000 == 0) below[batch[i] / 10000 + 1]++;
            else between.push_back(batch[i]);
        }
    }
    for (int i = 1; i <= 1000000; i++) below[i] += below[i - 1];
    sort(between.begin(), between.end());
    if (scanf("%d", &q) != 1) return 1;
    for (int left = q; left > 0; left -= 1000) {
        int length = min(left, 1000);
        generate_n(batch, length, read_millionths);
        for (int i = 0; i < length; i++) {
            auto others = lower_bound(between.begin(), between.end(), batch[i]) - between.begin();
            batch[i] = 1 + below[(batch[i] + 9999) / 10000] + others;
            score[i % 2] += batch[i];
        }
        for (int i = 0; i < length; i++) printf("%lld\n", batch[i]);
    }
    puts(score[0] > score[1] ? "Martynas" : score[0] < score[1] ? "Vytis" : "LYGIOSIOS");
}
