// Verdict: WA
// Holds the total in a short, which overflows above 32 767.
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, p, q;
    cin >> n >> p;
    short total = 0;
    for (int i = 0; i < n; i++) {
        int amount;
        cin >> amount;
        total = short(total + amount);
    }
    cin >> q;
    while (q--) {
        int i;
        cin >> i;
        cout << min(p, max(0, total - (n - i) * p)) << '\n';
    }
}
