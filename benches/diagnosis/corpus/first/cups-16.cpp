#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#ifdef LOCAL
#define dbg(x) cerr << #x << ": " << x << endl
#else
#define dbg(x)
#endif

template <typename T = int> T rd() { T x{}; cin >> x; return x; }

void solve() {
  int n = rd(), p = rd();
  vector<int> a(n);
  generate(a.begin(), a.end(), rd<int>);
  auto pass = [&]() -> bool {
    bool moved = false;
    for (int i = 0; i + 1 < n; i++) {
      int d = min(a[i], p - a[i + 1]);
      a[i] -= d, a[i + 1] += d;
      moved |= d > 0;
    }
    return moved;
  };
  while (pass()) { dbg(a[0]); }
  for (int q = rd(); q--;) cout << a[rd() - 1] << endl;
}

int32_t main() {
  cin.tie(0)->sync_with_stdio(0);
  int t = 1;
  // cin >> t;
  while (t--) solve();
}
