#include <stdio.h>
#include <stdlib.h>

int a[200005];
long long s[200005];

int compare(const void *x, const void *y)
{
    return *(const int *)x - *(const int *)y;
}

int main(void)
{
    int n, q, i;
    scanf("%d", &n);
    for (i = 1; i <= n; i++)
        scanf("%d", &a[i]);
    qsort(a, n, sizeof(int), compare);
    for (i = 1; i <= n; i++)
        s[i] = s[i - 1] + a[n + 1 - i];
    scanf("%d", &q);
    while (q--) {
        long long p;
        int lo = 1, hi = n;
        scanf("%lld", &p);
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (s[mid] >= p)
                hi = mid;
            else
                lo = mid + 1;
        }
        printf("%d\n", lo);
    }
    return 0;
}
