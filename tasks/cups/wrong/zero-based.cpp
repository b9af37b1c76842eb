// Verdict: WA
// Takes the cup number for an index from 0, so it answers for the next cup.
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
        cout << (i < n ? min(p, max(0, total - (n - 1 - i) * p)) : 0) << '\n';
    }
}
