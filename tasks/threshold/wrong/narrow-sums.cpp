// Verdict: WA
// Holds totals and thresholds in int, which overflows above 2 147 483 647.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    size_t n;
    cin >> n;
    vector<int> sums(n);
    for (auto &value : sums) cin >> value;
    sort(sums.rbegin(), sums.rend());
    for (size_t i = 1; i < n; i++) sums[i] = int(unsigned(sums[i]) + unsigned(sums[i - 1]));
    int q;
    cin >> q;
    while (q--) {
        long long p;
        cin >> p;
        auto found = lower_bound(sums.begin(), sums.end(), int(p));
        cout << found - sums.begin() + 1 << '\n';
    }
}
