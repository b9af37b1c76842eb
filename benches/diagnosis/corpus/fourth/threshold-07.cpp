#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<int> v(n);
    for (auto &x : v) cin >> x;
    sort(v.rbegin(), v.rend());

    // sums of the best 1, 2, 3... tasks
    vector<ll> sums(n);
    partial_sum(v.begin(), v.end(), sums.begin());

    int q;
    cin >> q;
    for (int i = 0; i < q; i++) {
        ll p;
        cin >> p;
        auto it = lower_bound(sums.begin(), sums.end(), p);
        cout << (it - sums.begin()) + 1 << '\n';
    }
    return 0;
}
