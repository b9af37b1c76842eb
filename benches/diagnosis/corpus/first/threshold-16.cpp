#include <iostream>
#include <set>
#include <map>
using namespace std;

int main()
{
   ios::sync_with_stdio(false);
   cin.tie(0);
   int n, q;
   long long x, suma = 0;
   set<long long, greater<long long>> uzd;
   map<long long, int> kiek;
   cin >> n;
   for (int i = 0; i < n; i++) {
      cin >> x;
      uzd.insert(x);
   }
   int k = 0;
   for (long long u : uzd) {
      suma += u;
      kiek[suma] = ++k;
   }
   cin >> q;
   for (int i = 0; i < q; i++) {
      cin >> x;
      auto it = kiek.lower_bound(x);
      if (it == kiek.end()) cout << n << "\n";
      else cout << it->second << "\n";
   }
}
