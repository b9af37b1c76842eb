#include <bits/stdc++.h>
using namespace std;

const int MAXN = 200007;
long long t[MAXN], pref[MAXN];
int n, q;

int szukaj(long long p)
{
    int l = 1, r = n;
    while (r - l > 1)
    {
        int sr = (l + r) / 2;
        if (pref[sr] >= p)
            r = sr;
        else
            l = sr;
    }
    return r;
}

int main()
{
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin >> n;
    for (int i = 1; i <= n; i++)
        cin >> t[i];
    sort(t + 1, t + n + 1);
    reverse(t + 1, t + n + 1);
    for (int i = 1; i <= n; i++)
        pref[i] = pref[i - 1] + t[i];
    cin >> q;
    while (q--)
    {
        long long p;
        cin >> p;
        cout << szukaj(p) << "\n";
    }
    return 0;
}
