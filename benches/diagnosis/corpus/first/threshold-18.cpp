#include <bits/stdc++.h>
using namespace std;
const int MAXN = 2e5 + 5;
long long a[MAXN], s[MAXN];

int main() {
    int n; scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%lld", a + i);
    sort(a + 1, a + n + 1, greater<long long>());
    for (int i = 1; i <= n; i++) s[i] = s[i - 1] + a[i];
    int q; scanf("%d", &q);
    while (q--) {
        long long p; scanf("%lld", &p);
        long long wynik = lower_bound(s, s + n + 1, p) - s;
        wynik = max(1, wynik);
        printf("%lld\n", wynik);
    }
}
