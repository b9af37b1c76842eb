// Verdict: WA
// Fills whole cups from the right, and forgets what is left over.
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
    int total = 0;
    for (int amount : cups) total += amount;
    size_t full = static_cast<size_t>(total / p);
    for (size_t i = 0; i < n; i++) cups[i] = i + full >= n ? p : 0;
    cin >> q;
    while (q--) {
        size_t cup;
        cin >> cup;
        cout << cups[cup - 1] << '\n';
    }
}
