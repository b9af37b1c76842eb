#include <bits/stdc++.h>
using namespace std;

struct Cup {
    short cap;
    short has = 0;
    Cup(short c) : cap(c) {}
    void fill(unsigned &pot) {
        has = pot > (unsigned)cap ? cap : pot;
        pot -= has;
    }
};

int main() {
    short n, p;
    cin >> n >> p;
    unsigned pot = 0;
    for (short i = 0, a; i < n; i++) {
        cin >> a;
        pot += a;
    }
    vector<Cup> cups(n, Cup(p));
    for (size_t i = cups.size(); i-- > 0;) cups[i].fill(pot);
    assert(pot == 0);
    int q, k;
    cin >> q;
    while (q-- && cin >> k) cout << cups.at(k - 1).has << "\n";
}
