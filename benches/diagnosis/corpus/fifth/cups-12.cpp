#include <bits/stdc++.h>
using namespace std;

int n, p, q, total;
int t[2010];

void doPass() {
    for (int i = 1; i < n; i++) {
        t[i + 1] += t[i];
        t[i] = 0;
        if (t[i + 1] > p) {
            t[i] = t[i + 1] - p;
            t[i + 1] = p;
        }
    }
}

int main() {
    scanf("%d%d", &n, &p);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &t[i]);
        total += t[i];
    }
    do {
        doPass();
    } while (t[n] < p && t[n] < total);
    scanf("%d", &q);
    for (int i = 1; i <= q; i++) {
        int x;
        scanf("%d", &x);
        printf("%d\n", t[x]);
    }
}
