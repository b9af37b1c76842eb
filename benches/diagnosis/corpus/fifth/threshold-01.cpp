#include <bits/stdc++.h>
using namespace std;

int main()
{
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n;
    cin >> n;
    priority_queue<int> zadania;
    for (int i = 0; i < n; i++)
    {
        int x;
        cin >> x;
        zadania.push(x);
    }
    int q;
    cin >> q;
    vector<long long> progi(q);
    for (int i = 0; i < q; i++)
        cin >> progi[i];
    sort(progi.begin(), progi.end());
    long long suma = 0;
    int ile = 0;
    for (long long p : progi)
    {
        while (suma < p)
        {
            suma += zadania.top();
            zadania.pop();
            ile++;
        }
        cout << ile << "\n";
    }
    return 0;
}
