// Verdict: MLE
// Keeps every size, call and answer in memory, at 8 bytes each.
// Rejected up to: 24 MB
#include <cctype>
#include <cstdio>
#include <vector>
using namespace std;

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
    size_t n, q;
    if (scanf("%zu", &n) != 1) return 1;
    vector<long long> sizes(n);
    for (auto &size : sizes) size = read_size();
    if (scanf("%zu", &q) != 1) return 1;
    vector<long long> calls(q), answers(q);
    for (auto &size : calls) size = read_size();

    vector<long long> smaller(1000001);
    for (auto size : sizes) smaller[size_t(size) + 1]++;
    for (size_t i = 1; i < smaller.size(); i++) smaller[i] += smaller[i - 1];
    long long score[2] = {0, 0};
    for (size_t i = 0; i < q; i++) {
        answers[i] = smaller[size_t(calls[i])] + 1;
        score[i % 2] += answers[i];
    }
    for (auto points : answers) printf("%lld\n", points);
    puts(score[0] > score[1] ? "Martynas" : score[0] < score[1] ? "Vytis" : "LYGIOSIOS");
}
