#include <iostream>
#include <map>
#include <string>
using namespace std;

map<int, int> akmenys;

int versti(string s) {
    int sk = 0;
    unsigned i = 0;
    while (i < s.size() && s[i] != '.') sk = sk * 10 + s[i++] - '0';
    for (unsigned j = i + 1; j <= i + 2; j++) {
        sk *= 10;
        if (j < s.size()) sk += s[j] - '0';
    }
    return sk;
}

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n, q;
    string s;
    cin >> n;
    for (int i = 0; i < n; i++) {
        cin >> s;
        akmenys[versti(s)]++;
    }
    int nr = 1;
    for (auto &p : akmenys) {
        int k = p.second;
        p.second = nr;
        nr += k;
    }
    long long t[2] = {0, 0};
    cin >> q;
    for (int i = 0; i < q; i++) {
        cin >> s;
        int v = akmenys[versti(s)];
        t[i % 2] += v;
        cout << v << "\n";
    }
    if (t[0] > t[1]) cout << "Martynas";
    else if (t[0] < t[1]) cout << "Vytis";
    else cout << "LYGIOSIOS";
    return 0;
}
