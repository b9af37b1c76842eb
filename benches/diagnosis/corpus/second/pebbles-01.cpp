#include <cstdio>
#include <cstring>
typedef long long LL;
const int M = 1000003;
LL ile[M];
LL przed[M];

LL czytaj()
{
    char s[100];
    scanf("%s", s);
    if (!strchr(s, '.')) strcat(s, ".");
    strcat(s, "00");
    strchr(s, '.')[3] = 0;
    LL w = 0;
    for (char *c = s; *c; c++)
        if (*c != '.') w = 10 * w + *c - '0';
    return w;
}

int main()
{
    LL n, q, a = 0, b = 0;
    scanf("%lld", &n);
    while (n--) ile[czytaj()]++;
    for (int i = 1; i < M; i++) przed[i] = przed[i-1] + ile[i-1];
    scanf("%lld", &q);
    for (int i = 0; i < q; i++)
    {
        LL w = przed[czytaj()] + 1;
        printf("%lld\n", w);
        if (i % 2) b += w;
        else a += w;
    }
    if (a == b) printf("LYGIOSIOS\n");
    if (a > b) printf("Martynas\n");
    if (a < b) printf("Vytis\n");
}
