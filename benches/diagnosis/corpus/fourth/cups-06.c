#include <stdio.h>

int tab[2001];

int main()
{
    int p, n, q, i, x;
    int suma = 0;

    scanf("%d %d", &p, &n);
    for (i = 0; i < n; i++) {
        scanf("%d", &x);
        suma = suma + x;
    }
    for (i = n; i >= 1; i--) {
        if (suma > p)
            tab[i] = p;
        else
            tab[i] = suma;
        suma = suma - tab[i];
    }
    scanf("%d", &q);
    for (i = 0; i < q; i++) {
        scanf("%d", &x);
        printf("%d\n", tab[x]);
    }
    return 0;
}
