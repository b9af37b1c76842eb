#include <bits/stdc++.h>
using namespace std;

int fen[1 << 20];
char buf[2000];

void add(int i) {
    for (i++; i < (1 << 20); i += i & -i) fen[i]++;
}
int ask(int i) {
    int r = 0;
    for (; i; i &= i - 1) r += fen[i];
    return r;
}
int rd() {
    fgets(buf, 2000, stdin);
    int r = atoi(buf) * 100;
    char *p = strchr(buf, '.');
    if (p) {
        r += (p[1] - 48) * 10;
        if (isdigit(p[2])) r += p[2] - 48;
    }
    return r;
}

int main() {
    freopen("pabire_akmenukai.in", "r", stdin);
    freopen("pabire_akmenukai.out", "w", stdout);
    int n = rd() / 100;
    while (n--) add(rd());
    int q = rd() / 100, sign = 1;
    long long bal = 0;
    while (q--) {
        int r = ask(rd()) + 1;
        printf("%d\n", r);
        bal += sign * r;
        sign = -sign;
    }
    const char *w[] = {"Vytis", "LYGIOSIOS", "Martynas"};
    puts(w[(bal > 0) + (bal >= 0)]);
}
