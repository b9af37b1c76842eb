#include <iostream>
#include <string>
using namespace std;

int reiksme(string &s)
{
    int r = 0, liko = -1;
    for (int i = 0; i < (int)s.length() && liko != 0; i++) {
        if (s[i] == '.') { liko = 2; continue; }
        r = r * 10 + s[i] - '0';
        if (liko > 0) liko--;
    }
    if (liko == -1) r *= 100;
    if (liko == 1) r *= 10;
    return r;
}

int main()
{
    ios_base::sync_with_stdio(false);
    cin.tie(0);
    const int R = 1000000;
    int *d = new int[R]();
    int n, q;
    string s;
    cin >> n;
    for (int i = 0; i < n; i++) {
        cin >> s;
        d[reiksme(s)]++;
    }
    for (int i = 1; i <= R; i++)
        d[i] += d[i - 1];
    cin >> q;
    long long M = 0, V = 0;
    for (int i = 1; i <= q; i++) {
        cin >> s;
        int x = reiksme(s);
        int ats = 1;
        if (x > 0) ats += d[x - 1];
        cout << ats << '\n';
        if (i % 2 != 0) M += ats; else V += ats;
    }
    if (M > V) cout << "Martynas\n";
    else if (V > M) cout << "Vytis\n";
    else cout << "LYGIOSIOS\n";
    delete[] d;
}
