#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 100000

int licz[MAX + 1];

int setne()
{
    char s[50];
    char *k;
    int w;
    scanf("%s", s);
    w = atoi(s) * 100;
    k = strchr(s, '.');
    if (k != NULL) {
        w += (k[1] - '0') * 10;
        if (k[2] != '\0') w += k[2] - '0';
    }
    return w;
}

int main()
{
    int n, q, i, w;
    long long m = 0, v = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) licz[setne() + 1]++;
    for (i = 1; i <= MAX; i++) licz[i] += licz[i - 1];
    scanf("%d", &q);
    for (i = 0; i < q; i++) {
        w = licz[setne()] + 1;
        printf("%d\n", w);
        if (i % 2 == 0) m += w;
        else v += w;
    }
    if (m > v) printf("Martynas\n");
    else if (m < v) printf("Vytis\n");
    else printf("LYGIOSIOS\n");
    return 0;
}
