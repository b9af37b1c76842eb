#include <bits/stdc++.h>
using namespace std;

int n, q;
int w[200010];
deque<int> wynik;

int main()
{
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin >> n;
    for(int i=0; i<n; i++) cin >> w[i];
    sort(w, w+n, greater<int>());
    wynik.push_back(0);
    for(int i=0; i<n; i++)
    {
        for(int j=0; j<w[i]; j++)
            wynik.push_back(i+1);
    }
    cin >> q;
    for(int i=0; i<q; i++)
    {
        long long p;
        cin >> p;
        cout << wynik[p] << "\n";
    }
    return 0;
}
