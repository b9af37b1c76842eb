#include <stdio.h>
#include <stdlib.h>

int w[200001];
long long s[200001];

int por(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

int main(void)
{
    int n, q, i;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        scanf("%d", &w[i]);
    qsort(w, n, sizeof(int), por);
    for (i = 0; i < n; i++)
        s[i + 1] = s[i] + w[i];
    scanf("%d", &q);
    for (i = 0; i < q; i++) {
        long long p = 0;
        int l = 0, r = n;
        scanf("%d", &p);
        while (r - l > 1) {
            int m = (l + r) / 2;
            if (s[m] >= p) r = m; else l = m;
        }
        printf("%d\n", r);
    }
    return 0;
}
