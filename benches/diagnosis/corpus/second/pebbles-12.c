#include <stdio.h>

static int c[1000000];

int dydis(void)
{
    int ch = getchar(), x = 0, po = -1;
    while (ch == ' ' || ch == '\n' || ch == '\r') ch = getchar();
    while (ch == '.' || (ch >= '0' && ch <= '9')) {
        if (ch == '.') po = 0;
        else if (po < 2) {
            x = x * 10 + ch - '0';
            if (po >= 0) po++;
        }
        ch = getchar();
    }
    if (po < 0) po = 0;
    for (; po < 2; po++) x *= 10;
    return x;
}

int main(void)
{
    int n, i, vieta = 1;
    long long m = 0, v = 0;
    n = dydis() / 100;
    for (i = 0; i < n; i++) c[dydis()]++;
    for (i = 0; i < 1000000; i++) {
        int t = c[i];
        c[i] = vieta;
        vieta += t;
    }
    n = dydis() / 100;
    for (i = 1; i <= n; i++) {
        int t = c[dydis()];
        printf("%d\n", t);
        if (i % 2) m += t; else v += t;
    }
    if (m > v) goto martynas;
    if (v > m) printf("Vytis\n"); else printf("LYGIOSIOS\n");
    return 0;
martynas:
    printf("Martynas\n");
    return 0;
}
