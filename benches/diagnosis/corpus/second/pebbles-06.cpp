#include <bits/stdc++.h>
using namespace std;

int get()
{
  string s; cin >> s;
  int a = 0, k = 100;
  bool po = false;
  for (char c : s) {
    if (c == '.') po = true;
    else if (!po) a = a * 10 + (c - '0') * 100;
    else { k /= 10; a += (c - '0') * k; }
  }
  return a;
}

int main()
{
  cin.tie(0)->sync_with_stdio(0);
  int n; cin >> n;
  vector<int> v(n);
  for (int &x : v) x = get();
  sort(begin(v), end(v));
  int q; cin >> q;
  long long m = 0, w = 0;
  for (int i = 0; i < q; i++) {
    int x = get();
    int p = find(begin(v), end(v), x) - begin(v) + 1;
    cout << p << '\n';
    (i % 2 ? w : m) += p;
  }
  if (m == w) cout << "LYGIOSIOS\n";
  else if (m > w) cout << "Martynas\n";
  else cout << "Vytis\n";
}
