#include <cstdio>

static int kiek[1000001];
FILE *fd, *fr;

// reads one line as hundredths
int dydis() {
    static char e[1100];
    if (!fgets(e, sizeof e, fd)) return 0;
    int i = 0, x = 0;
    while (e[i] >= '0' && e[i] <= '9') x = x * 10 + (e[i++] - '0');
    if (e[i] == '.') i++;
    for (int k = 0; k < 2; k++) {
        x *= 10;
        if (e[i] >= '0' && e[i] <= '9') x += e[i++] - '0';
    }
    return x;
}

int main() {
    fd = fopen("pabire_akmenukai.in", "r");
    fr = fopen("pabire_akmenukai.out", "w");
    int n = dydis() / 100;
    for (int i = 0; i < n; i++) kiek[dydis() + 1]++;
    kiek[0] = 1;
    for (int i = 1; i <= 1000000; i++) kiek[i] += kiek[i - 1];
    int q = dydis() / 100;
    long long t[2] = {0, 0};
    for (int i = 0; i < q; i++) {
        int v = kiek[dydis()];
        t[i & 1] += v;
        fprintf(fr, "%d\n", v);
    }
    fputs(t[0] > t[1] ? "Martynas\n" : t[0] < t[1] ? "Vytis\n" : "LYGIOSIOS\n", fr);
    fclose(fd);
    fclose(fr);
}
