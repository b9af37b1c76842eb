// Verdict: WA
// Leaves the last value out of the sorting.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    size_t n;
    cin >> n;
    vector<long long> sums(n);
    for (auto &value : sums) cin >> value;
    sort(sums.rbegin() + 1, sums.rend());
    for (size_t i = 1; i < n; i++) sums[i] += sums[i - 1];
    int q;
    cin >> q;
    while (q--) {
        long long p;
        cin >> p;
        auto found = lower_bound(sums.begin(), sums.end(), p);
        cout << found - sums.begin() + 1 << '\n';
    }
}
