#include <stdio.h>

int tab[1000001];

int rozmiar(FILE* we) {
    char s[1010];
    int i, w = 0, m = 10;
    fscanf(we, "%s", s);
    for (i = 0; s[i] && s[i] != '.'; i++) w = 10 * w + s[i] - '0';
    w *= 100;
    if (s[i]) for (i++; s[i]; i++, m /= 10) w += m * (s[i] - '0');
    return w;
}

int main() {
    FILE* we = fopen("pabire_akmenukiai.in", "r");
    FILE* wy = fopen("pabire_akmenukai.out", "w");
    int n, q;
    long long r = 0;
    fscanf(we, "%d", &n);
    while (n--) tab[rozmiar(we) + 1]++;
    for (int i = 0; i < 1000000; i++) tab[i + 1] += tab[i];
    fscanf(we, "%d", &q);
    for (int i = 0; i < q; i++) {
        int p = tab[rozmiar(we)] + 1;
        fprintf(wy, "%d\n", p);
        r += i % 2 ? -p : p;
    }
    fprintf(wy, "%s\n", r > 0 ? "Martynas" : r < 0 ? "Vytis" : "LYGIOSIOS");
    fclose(wy);
    return 0;
}
