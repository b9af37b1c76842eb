// Verdict: WA
// Stops after 100 passes, though a row can need N - 1.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    size_t n;
    int p, q;
    cin >> n >> p;
    vector<int> cups(n);
    for (int &amount : cups) cin >> amount;
    for (int pass = 0; pass < 100; pass++) {
        for (size_t i = 0; i + 1 < n; i++) {
            int poured = min(cups[i], p - cups[i + 1]);
            cups[i] -= poured;
            cups[i + 1] += poured;
        }
    }
    cin >> q;
    while (q--) {
        size_t cup;
        cin >> cup;
        cout << cups[cup - 1] << '\n';
    }
}
