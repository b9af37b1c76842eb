#include <stdio.h>

int main()
{
    int n, p, q, i;
    int nr = 0, suma = 0;
    int a[2001];

    scanf("%d %d", &n, &p);
    for (i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        suma += a[i];
    }
    for (i = n; i > 0; i--) {
        a[i] = suma > p ? p : suma;
        suma -= a[i];
    }
    scanf("%d", &q);
    for (i = 0; i < q; i++) {
        scanf("%d", nr);
        printf("%d\n", a[nr]);
    }
    return 0;
}
