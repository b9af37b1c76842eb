// Verdict: WA
// Pours along the row once instead of until nothing moves.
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
    for (size_t i = 0; i + 1 < n; i++) {
        int poured = min(cups[i], p - cups[i + 1]);
        cups[i] -= poured;
        cups[i + 1] += poured;
    }
    cin >> q;
    while (q--) {
        size_t cup;
        cin >> cup;
        cout << cups[cup - 1] << '\n';
    }
}
