#include <stdio.h>
#include <stdlib.h>

#define SIZES 1000000

int count[SIZES + 1];

int main(void)
{
    FILE *in = fopen("pabire_akmenukai.in", "r");
    FILE *out = fopen("pabire_akmenukai.out", "w");
    int n, q, i, k;
    char line[1100];
    long long a = 0, b = 0;

    fscanf(in, "%d ", &n);
    for (i = 0; i < n; i++) {
        fgets(line, sizeof line, in);
        k = (int)(atof(line) * 100);
        count[k]++;
    }
    /* count[i] = pebbles up to size i */
    for (i = 1; i < SIZES; i++)
        count[i] += count[i - 1];

    fscanf(in, "%d ", &q);
    for (i = 0; i < q; i++) {
        int place = 1;
        fgets(line, sizeof line, in);
        k = (int)(atof(line) * 100);
        if (k > 0)
            place += count[k - 1];
        fprintf(out, "%d\n", place);
        if (i % 2 == 0)
            a += place;
        else
            b += place;
    }

    if (a > b)
        fprintf(out, "Martynas\n");
    else if (b > a)
        fprintf(out, "Vytis\n");
    else
        fprintf(out, "LYGIOSIOS\n");
    fclose(in);
    fclose(out);
    return 0;
}
