#include <bits/stdc++.h>
#define int long long
#define st first
#define nd second
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;

int32_t main() {
    cin.tie(0)->sync_with_stdio(0);
    int n; cin >> n;
    priority_queue<int> pq;
    rep(i, n) {
        int x; cin >> x;
        pq.push(x);
    }
    int q; cin >> q;
    vector<pair<int, int>> z(q);
    rep(i, q) {
        cin >> z[i].st;
        z[i].nd = i;
    }
    sort(z.begin(), z.end());
    vector<int> odp(q);
    int s = 0;
    for (auto e : z) {
        while (s < e.st) {
            s += pq.top();
            pq.pop();
        }
        odp[e.nd] = n - pq.size();
    }
    rep(i, q) cout << odp[i] << '\n';
}
