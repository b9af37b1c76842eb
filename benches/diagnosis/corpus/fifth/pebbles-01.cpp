#include <iostream>
#include <string>
using namespace std;

int kiek[1000001];

int skaicius(string s)
{
    size_t t = s.find('.');
    if (t == string::npos)
        return stoi(s);
    s += "0";
    return stoi(s.substr(0, t) + s.substr(t + 1, 2));
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, q;
    string s;
    cin >> n;
    for (int i = 0; i < n; i++)
    {
        cin >> s;
        kiek[skaicius(s) + 1]++;
    }
    for (int i = 1; i <= 1000000; i++)
        kiek[i] += kiek[i - 1];
    cin >> q;
    long long m = 0, v = 0;
    for (int i = 1; i <= q; i++)
    {
        cin >> s;
        int vieta = kiek[skaicius(s)] + 1;
        cout << vieta << '\n';
        if (i % 2 == 1) m += vieta;
        else v += vieta;
    }
    if (m > v) cout << "Martynas\n";
    else if (v > m) cout << "Vytis\n";
    else cout << "LYGIOSIOS\n";
}
