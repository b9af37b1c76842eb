#include <iostream>
#include <algorithm>
using namespace std;

const int MAXN = 200007;
long long t[MAXN];

bool cmp(long long a, long long b) {
    return a > b;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> t[i];
    sort(t, t + n, cmp);
    cin >> q;
    long long points = 0;
    int k = 0;
    for (int i = 0; i < q; i++) {
        long long p;
        cin >> p;
        while (points < p) {
            points += t[k];
            k++;
        }
        cout << k << '\n';
    }
}
