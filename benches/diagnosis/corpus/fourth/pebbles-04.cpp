#include <bits/stdc++.h>
using namespace std;
#define ll long long

const int M = 1000000;
ll cnt[M + 5];
ll smaller[M + 5];

int conv(string s) {
    size_t d = s.find('.');
    if (d == string::npos) return stoi(s) * 100;
    s += "0";
    return stoi(s.substr(0, d)) * 100 + (s[d + 1] - '0') * 10 + (s[d + 2] - '0');
}

int main() {
    freopen("pabire_akmenukai.in", "r", stdin);
    freopen("pabire_akmenukai.out", "w", stdout);
    ios::sync_with_stdio(0);
    cin.tie(0);
    int n;
    cin >> n;
    string s;
    for (int i = 0; i < n; i++) {
        cin >> s;
        cnt[conv(s)]++;
    }
    for (int i = 1; i < M; i++) smaller[i] = smaller[i - 1] + cnt[i - 1];
    int q;
    cin >> q;
    ll score[2] = {0, 0};
    for (int i = 0; i < q; i++) {
        cin >> s;
        ll r = smaller[conv(s)] + 1;
        score[i % 2] += r;
        cout << r << '\n';
    }
    if (score[0] == score[1]) cout << "LYGIOSIOS\n";
    else cout << (score[0] > score[1] ? "Martynas" : "Vytis") << '\n';
}
