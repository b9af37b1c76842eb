#include <bits/stdc++.h>
using namespace std;

const int SZ = 1000000;
int fen[SZ + 1];

int rd() {
    static string s;
    cin >> s;
    int x = 0;
    size_t i = 0;
    for (; i < s.size() && s[i] != '.'; i++) x = x * 10 + s[i] - 48;
    for (size_t j = i + 1; j <= i + 2; j++) x = x * 10 + (j < s.size() ? s[j] - 48 : 0);
    return x;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n; cin >> n;
    for (int i = 0; i < n; i++) fen[rd() + 1]++;
    for (int i = 1; i <= SZ; i++) {
        int up = i + (i & -i);
        if (up <= SZ) fen[up] += fen[i];
    }
    int q; cin >> q;
    long long res[2] = {};
    for (int i = 0; i < q; i++) {
        int ans = 1;
        for (int x = rd(); x > 0; x -= x & -x) ans += fen[x];
        res[i & 1] += ans;
        cout << ans << '\n';
    }
    if (res[0] == res[1]) cout << "LYGIOSIOS\n";
    else cout << (res[0] > res[1] ? "Martynas\n" : "Vytis\n");
}
