#include <bits/stdc++.h>
using namespace std;

int n, p, q, a[2010];

bool pass_once() {
  bool changed = false;
  for (int i = 1; i < n; ++i) {
    if (a[i] == 0 || a[i + 1] == p) continue;
    int both = a[i] + a[i + 1];
    if (both < p) {
      a[i + 1] = both;
      a[i] = 0;
      changed = true;
    } else if (both > p) {
      a[i + 1] = p;
      a[i] = both - p;
      changed = true;
    }
  }
  return changed;
}

int main() {
  cin >> n >> p;
  for (int i = 1; i <= n; ++i) cin >> a[i];
  while (pass_once());
  cin >> q;
  while (q--) {
    int x;
    cin >> x;
    cout << a[x] << '\n';
  }
}
