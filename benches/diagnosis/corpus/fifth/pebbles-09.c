#include <stdio.h>
#include <string.h>

#define MAX 100000

int t[MAX + 1];
char line[1010];

int convert(char *s) {
    int i, r = 0, len = strlen(s);
    for (i = 0; i < len && s[i] != '.'; i++)
        r = r * 10 + s[i] - '0';
    r *= 100;
    if (i + 1 < len) r += 10 * (s[i + 1] - '0');
    if (i + 2 < len) r += s[i + 2] - '0';
    return r;
}

int main() {
    int n, q;
    long long a = 0, b = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%s", line);
        t[convert(line) + 1]++;
    }
    for (int i = 1; i <= MAX; i++)
        t[i] += t[i - 1];
    scanf("%d", &q);
    for (int i = 1; i <= q; i++) {
        scanf("%s", line);
        int r = t[convert(line)] + 1;
        printf("%d\n", r);
        if (i % 2) a += r; else b += r;
    }
    if (a > b) puts("Martynas");
    else if (b > a) puts("Vytis");
    else puts("LYGIOSIOS");
    return 0;
}
