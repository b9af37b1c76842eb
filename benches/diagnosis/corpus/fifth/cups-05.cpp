#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, p;
    cin >> n >> p;
    vector<int> c(n);
    for (int &x : c) cin >> x;

    int l = 0, r = n - 1;
    while (l < r) {
        int d = min(c[l], p - c[r]);
        c[l] -= d;
        c[r] += d;
        if (c[l] == 0) l++;
        if (c[r] == p) r--;
    }

    int q;
    cin >> q;
    while (q--) {
        int k;
        cin >> k;
        cout << c[k - 1] << "\n";
    }
    return 0;
}
