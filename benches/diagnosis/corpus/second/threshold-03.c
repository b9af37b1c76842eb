#include <stdio.h>
#include <stdlib.h>

int v[200000];
long long s[200001];

int por(const void *a, const void *b)
{
    return *(int *)b - *(int *)a;
}

int main(void)
{
    int n, q, i, l, p, m;
    long long prog = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        scanf("%d", &v[i]);
    qsort(v, n, sizeof(int), por);
    for (i = 0; i < n; i++)
        s[i + 1] = s[i] + v[i];
    scanf("%d", &q);
    for (i = 0; i < q; i++) {
        scanf("%d", &prog);
        l = 1;
        p = n;
        while (l < p) {
            m = (l + p) / 2;
            if (s[m] < prog)
                l = m + 1;
            else
                p = m;
        }
        printf("%d\n", l);
    }
    return 0;
}
