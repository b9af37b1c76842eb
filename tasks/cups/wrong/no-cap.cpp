// Verdict: WA
// Forgets that a cup holds at most P.
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, p, q;
    cin >> n >> p;
    int total = 0;
    for (int i = 0; i < n; i++) {
        int amount;
        cin >> amount;
        total += amount;
    }
    cin >> q;
    while (q--) {
        int i;
        cin >> i;
        cout << max(0, total - (n - i) * p) << '\n';
    }
}
