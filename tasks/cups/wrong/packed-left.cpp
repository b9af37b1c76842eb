// Verdict: WA
// Packs the chocolate towards cup 1 instead of cup N.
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
        cout << min(p, max(0, total - (i - 1) * p)) << '\n';
    }
}
