// Verdict: WA
// Its binary search stops at any equal size, not at the first.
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

int position(int n, int size) {
    int low = 0, high = n - 1;
    while (low <= high) {
        int middle = (low + high) / 2;
        if (row[middle] == size) return middle + 1;
        if (row[middle] < size) low = middle + 1;
        else high = middle - 1;
    }
    return 0;
}

int main() {
    int n, q;
    if (scanf("%d", &n) != 1) return 1;
    generate_n(row, n, read_size);
    sort(row, row + n);
    if (scanf("%d", &q) != 1) return 1;
    long long score[2] = {0, 0};
    for (int i = 0; i < q; i++) {
        int points = position(n, read_size());
        score[i % 2] += points;
        printf("%d\n", points);
    }
    puts(score[0] > score[1] ? "Martynas" : score[0] < score[1] ? "Vytis" : "LYGIOSIOS");
}
