#include <bits/stdc++.h>
using namespace std;

int toKey(const string &s) {
    int dot = s.find('.');
    if (dot < 0) return stoi(s) * 100;
    int k = stoi(s) * 100 + (s[dot + 1] - '0') * 10;
    if (dot + 2 < (int)s.size()) k += s[dot + 2] - '0';
    return k;
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int n;
    cin >> n;
    map<int, int> stones;
    string s;
    for (int i = 0; i < n; i++) {
        cin >> s;
        stones[toKey(s)]++;
    }
    int place = 1;
    for (auto &e : stones) {
        int c = e.second;
        e.second = place;
        place += c;
    }
    int q;
    cin >> q;
    long long a = 0, b = 0;
    for (int i = 0; i < q; i++) {
        cin >> s;
        int r = stones[toKey(s)];
        cout << r << "\n";
        (i % 2 ? b : a) += r;
    }
    if (a > b) cout << "Martynas\n";
    else if (a < b) cout << "Vytis\n";
    else cout << "LYGIOSIOS\n";
}
