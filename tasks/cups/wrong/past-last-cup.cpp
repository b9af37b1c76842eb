// Verdict: WA
// Pours the last cup too, into one that is not there.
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
    cups.push_back(0);
    for (size_t pass = 0; pass < n; pass++) {
        for (size_t i = 0; i < n; i++) {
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
