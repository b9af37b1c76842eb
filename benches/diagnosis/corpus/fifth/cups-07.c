#include <stdio.h>

int main(void)
{
    int n, p, q, i, k, changed;
    int a[2001];

    scanf("%d %d", &n, &p);
    for (i = 0; i < n; i++)
        scanf("%d", &a[i]);

    do {
        changed = 0;
        for (i = 0; i + 1 < n; i++) {
            int space = p - a[i + 1];
            if (a[i] > 0 && space >= 0) {
                int m = a[i] < space ? a[i] : space;
                a[i] -= m;
                a[i + 1] += m;
                changed = 1;
            }
        }
    } while (changed);

    scanf("%d", &q);
    for (i = 0; i < q; i++) {
        scanf("%d", &k);
        printf("%d\n", a[k - 1]);
    }
    return 0;
}
