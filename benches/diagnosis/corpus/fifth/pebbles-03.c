#include <stdio.h>

int cnt[1000005];

int get(void)
{
    int c = getchar(), whole = 0, frac = 0, digits = 0;
    while (c == '\n' || c == '\r' || c == ' ')
        c = getchar();
    while (c >= '0' && c <= '9') {
        whole = whole * 10 + c - '0';
        c = getchar();
    }
    if (c == '.') {
        c = getchar();
        while (c >= '0' && c <= '9') {
            if (digits < 2)
                frac = frac * 10 + c - '0';
            digits++;
            c = getchar();
        }
    }
    return whole * 100 + frac;
}

int main(void)
{
    int n, q, i, pos = 1;
    long long score[2] = {0, 0};
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        cnt[get()]++;
    for (i = 0; i < 1000000; i++) {
        int here = cnt[i];
        cnt[i] = pos;
        pos += here;
    }
    scanf("%d", &q);
    for (i = 0; i < q; i++) {
        int r = cnt[get()];
        score[i % 2] += r;
        printf("%d\n", r);
    }
    if (score[0] == score[1])
        printf("LYGIOSIOS\n");
    else if (score[0] > score[1])
        printf("Martynas\n");
    else
        printf("Vytis\n");
    return 0;
}
