#include <bits/stdc++.h>
using namespace std;

int vieta[1000000];

int dydis(const string &s)
{
    int x = 0;
    size_t i = 0;
    while (i < s.size() && s[i] != '.')
        x = x * 10 + (s[i++] - '0');
    x *= 100;
    if (i + 1 < s.size()) x += (s[i + 1] - '0') * 10;
    if (i + 2 < s.size()) x += s[i + 2] - '0';
    return x;
}

int main()
{
    ifstream fd("pabire_akmenukai.in");
    ofstream fr("pabire_akmenukai.out");
    int n, q;
    string s;
    fd >> n;
    for (int i = 0; i < n; i++)
    {
        fd >> s;
        vieta[dydis(s)] = 1;
    }
    int nr = 1;
    for (int i = 0; i < 1000000; i++)
    {
        int k = vieta[i];
        vieta[i] = nr;
        nr += k;
    }
    long long m = 0, v = 0;
    fd >> q;
    for (int i = 1; i <= q; i++)
    {
        fd >> s;
        int t = vieta[dydis(s)];
        fr << t << "\n";
        if (i % 2 == 1) m += t;
        else v += t;
    }
    if (m > v) fr << "Martynas\n";
    else if (v > m) fr << "Vytis\n";
    else fr << "LYGIOSIOS\n";
    return 0;
}
