// Verdict: WA
// Sorts the values as text, before it turns them into numbers.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    size_t n;
    cin >> n;
    vector<string> values(n);
    for (auto &value : values) cin >> value;
    sort(values.rbegin(), values.rend());
    vector<long long> sums;
    for (auto &value : values) sums.push_back(stoll(value));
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
