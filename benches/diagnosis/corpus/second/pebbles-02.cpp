#include <iostream>
#include <vector>
#include <algorithm>
#include <string>
using namespace std;

int liczba() {
    string s;
    cin >> s;
    int k = s.find('.');
    if (k < 0) return stoi(s) * 100;
    s += '0';
    return stoi(s.substr(0, k) + s.substr(k + 1, 2));
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(0);
    int n, q;
    cin >> n;
    vector<int> v(n);
    for (int i = 0; i < n; i++) v[i] = liczba();
    bool posortowane = true;
    for (int i = 0; i < v.size() - 1; i++) {
        if (v[i] > v[i + 1]) posortowane = false;
    }
    if (!posortowane) sort(v.begin(), v.end());
    cin >> q;
    long long pierwszy = 0, drugi = 0;
    for (int i = 0; i < q; i++) {
        int x = liczba();
        int poz = lower_bound(v.begin(), v.end(), x) - v.begin();
        poz++;
        cout << poz << "\n";
        if (i % 2 == 0) pierwszy += poz;
        else drugi += poz;
    }
    if (pierwszy > drugi) cout << "Martynas\n";
    else if (drugi > pierwszy) cout << "Vytis\n";
    else cout << "LYGIOSIOS\n";
    return 0;
}
