#include <stdio.h>

int t[1000002];
FILE *f, *g;

int get(int scale)
{
    int c = getc(f), x = 0, w = scale;
    while (c != EOF && c < '0') c = getc(f);
    for (; c >= '0'; c = getc(f)) x = 10 * x + c - 48;
    x *= scale;
    if (c == '.')
        while ((c = getc(f)) >= '0') {
            w /= 10;
            x += w * (c - 48);
        }
    return x;
}

int main()
{
    int n, i;
    long long d = 0;
    f = fopen("pabire_akmenukai.in", "r");
    g = fopen("pabire_akmenukai.out", "w");
    n = get(1);
    t[0] = 1;
    while (n--) t[get(100) + 1]++;
    for (i = 1; i <= 1000000; i++) t[i] += t[i - 1];
    n = get(1);
    while (n--) {
        i = t[get(100)];
        fprintf(g, "%d\n", i);
        d = i - d;
        t[1000001] ^= 1;
    }
    if (!t[1000001]) d = -d;
    fputs(d ? d > 0 ? "Martynas\n" : "Vytis\n" : "LYGIOSIOS\n", g);
    fclose(g);
    return 0;
}
