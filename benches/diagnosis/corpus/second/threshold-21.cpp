#include <iostream>
#include <algorithm>
using namespace std;
const int MX = 2e5 + 7;
long long t[MX], sp[MX];
int n, q;

int bs(long long x) {
    long long pocz = 1, kon = n;
    int best = n;
    while (pocz <= kon) {
        long long sr = (pocz + kon) / 2;
        if (sp[sr] >= x) {
            best = min(best, sr);
            kon = sr - 1;
        } else {
            pocz = sr + 1;
        }
    }
    return best;
}

int main() {
    ios_base::sync_with_stdio(0); cin.tie(0);
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> t[i];
    sort(t + 1, t + n + 1);
    for (int i = 1; i <= n; i++) sp[i] = sp[i - 1] + t[n - i + 1];
    cin >> q;
    while (q--) {
        long long x;
        cin >> x;
        cout << bs(x) << "\n";
    }
}
