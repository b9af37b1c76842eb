#include <iostream>
#include <string>
using namespace std;

int kiek[1000001];

int skaityk()
{
    string s;
    cin >> s;
    if (s.find('.') == string::npos) s += ".";
    s += "00";
    int t = s.find('.');
    int r = 0;
    for (int i = 0; i <= t + 2; i++)
        if (i != t) r = r * 10 + (s[i] - '0');
    return r;
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, q;
    cin >> n;
    for (int i = 0; i < n; i++) kiek[skaityk() + 1]++;
    for (int i = 1; i <= 1000000; i++) kiek[i] += kiek[i - 1];
    cin >> q;
    long long skirtumas = 0;
    int zenklas = 1;
    while (q-- > 0) {
        int vieta = kiek[skaityk()] + 1;
        cout << vieta << "\n";
        skirtumas += zenklas * vieta;
        zenklas = -zenklas;
    }
    cout << (skirtumas > 0 ? "Martynas" : skirtumas < 0 ? "Vytis" : "LYGIOSIOS") << endl;
}
