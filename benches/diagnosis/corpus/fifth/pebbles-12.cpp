#include <cstdio>
using namespace std;

int pos[1000001];

int nextSize() {
    int whole;
    scanf("%d", &whole);
    int res = whole * 100;
    if (getchar() == '.') {
        int weight = 10, seen = 0;
        for (int c = getchar(); c >= '0' && c <= '9'; c = getchar()) {
            if (++seen == 3 && c >= '5' && res < 999999) res++;
            res += (c - '0') * weight;
            weight /= 10;
        }
    }
    return res;
}

int main() {
    int n, q;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        pos[nextSize()]++;
    int rest = n;
    for (int i = 999999; i >= 0; i--) {
        rest -= pos[i];
        pos[i] = rest + 1;
    }
    scanf("%d", &q);
    long long sumM = 0, sumV = 0;
    bool turn = true;
    while (q--) {
        int p = pos[nextSize()];
        printf("%d\n", p);
        if (turn) sumM += p;
        else sumV += p;
        turn = !turn;
    }
    if (sumM > sumV)
        printf("Martynas\n");
    else if (sumV > sumM)
        printf("Vytis\n");
    else
        printf("LYGIOSIOS\n");
    return 0;
}
