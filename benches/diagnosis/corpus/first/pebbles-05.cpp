#include <bits/stdc++.h>
using namespace std;

int cnt[1000002];

int conv(string &s) {
    s += (s.find('.') == string::npos ? ".00" : "00");
    int r = 0, i = 0;
    for (; s[i] != '.'; i++) r = r * 10 + s[i] - '0';
    return r * 100 + (s[i + 1] - '0') * 10 + (s[i + 2] - '0');
}

int main() {
    ifstream cin("pabire_akmenukai.in");
    ofstream cout("pabire_akmenukai.out");
    int n, q;
    string s;
    cin >> n;
    while (n--) {
        cin >> s;
        cnt[conv(s) + 1]++;
    }
    partial_sum(cnt, cnt + 1000002, cnt);
    int martynas = 0, vytis = 0;
    cin >> q;
    for (int i = 1; i <= q; i++) {
        cin >> s;
        int pos = cnt[conv(s)] + 1;
        cout << pos << '\n';
        (i % 2 ? martynas : vytis) += pos;
    }
    if (martynas == vytis) cout << "LYGIOSIOS\n";
    else if (martynas > vytis) cout << "Martynas\n";
    else cout << "Vytis\n";
}
