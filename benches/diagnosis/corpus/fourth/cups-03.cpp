#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, p;
    scanf("%d %d", &n, &p);
    vector<int> c(n);
    for (int &x : c) scanf("%d", &x);
    int l = 0, r = n - 1;
    while (l < r) {
        if (c[l] == 0) { l++; continue; }
        if (c[r] == p) { r--; continue; }
        c[r] += c[l];
        c[l] = 0;
        if (c[r] > p) {
            c[l] = c[r] - p;
            c[r] = p;
        }
    }
    int q;
    scanf("%d", &q);
    for (; q > 0; q--) {
        int k;
        scanf("%d", &k);
        printf("%d\n", c[--k]);
    }
}
