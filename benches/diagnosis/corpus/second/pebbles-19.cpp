#include <bits/stdc++.h>
using namespace std;

int toInt(const string &s) {
    size_t dot = s.find('.');
    if (dot == string::npos) return stoi(s) * 100;
    string frac = (s.substr(dot + 1) + "0").substr(0, 2);
    return stoi(s.substr(0, dot)) * 100 + stoi(frac);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> stones(n);
    string s;
    for (int i = 0; i < n; i++) {
        cin >> s;
        stones[i] = toInt(s);
    }
    sort(stones.begin(), stones.end());
    int q;
    cin >> q;
    int scoreM = 0, scoreV = 0;
    for (int i = 1; i <= q; i++) {
        cin >> s;
        int pos = lower_bound(stones.begin(), stones.end(), toInt(s)) - stones.begin() + 1;
        cout << pos << '\n';
        if (i % 2 == 1) scoreM += pos;
        else scoreV += pos;
    }
    if (scoreM > scoreV) cout << "Martynas\n";
    else if (scoreM < scoreV) cout << "Vytis\n";
    else cout << "LYGIOSIOS\n";
}
