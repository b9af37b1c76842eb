#include <cstdio>
#include <cmath>
#define MAXV 1000010
int bit[MAXV];

void add(int i) { for (i++; i < MAXV; i += i & -i) bit[i]++; }
int less_than(int i) { int r = 0; for (; i > 0; i -= i & -i) r += bit[i]; return r; }

int readSize() {
    double x;
    scanf("%lf", &x);
    return (int)round(x * 100.0);
}

int main() {
    int n, q;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) add(readSize());
    scanf("%d", &q);
    long long a = 0, b = 0;
    for (int i = 0; i < q; i++) {
        int r = less_than(readSize()) + 1;
        printf("%d\n", r);
        if (i & 1) b += r; else a += r;
    }
    // fprintf(stderr, "%lld %lld\n", a, b);
    puts(a > b ? "Martynas" : b > a ? "Vytis" : "LYGIOSIOS");
    return 0;
}
