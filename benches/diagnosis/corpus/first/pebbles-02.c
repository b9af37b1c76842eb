#include <stdio.h>
#include <stdlib.h>

int sk[1000005];

int imk(FILE *f)
{
    char eil[1100];
    fgets(eil, 1100, f);
    return (int)(atof(eil) * 100.0 + 0.5);
}

int main()
{
    FILE *f = fopen("pabire_akmenukai.in", "r");
    FILE *g = fopen("pabire_akmenukai.out", "w");
    int n, q, i;
    long long pirmas = 0, antras = 0;
    fscanf(f, "%d\n", &n);
    for (i = 0; i < n; i++) sk[imk(f) + 1]++;
    for (i = 1; i < 1000005; i++) sk[i] += sk[i - 1];
    fscanf(f, "%d\n", &q);
    for (i = 0; i < q; i++)
    {
        int t = 1 + sk[imk(f)];
        fprintf(g, "%d\n", t);
        if (i % 2 == 0) pirmas += t; else antras += t;
    }
    if (pirmas > antras) fprintf(g, "Martynas\n");
    else if (pirmas < antras) fprintf(g, "Vytis\n");
    else fprintf(g, "LYGIOSIOS\n");
    fclose(g);
    return 0;
}
