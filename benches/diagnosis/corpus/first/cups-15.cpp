#include <bits/stdc++.h>
using namespace std;

int main()
{
    int n, p;
    cin >> n >> p;
    vector<int> cups(n);
    for (int &c : cups) cin >> c;
    vector<vector<int>> history;
    history.push_back(cups);
    while (true)
    {
        int start = history.size() - 1;
        for (int i = 0; i + 1 < n; i++)
        {
            int both = cups[i] + cups[i + 1];
            cups[i + 1] = min(both, p);
            cups[i] = both - cups[i + 1];
            history.push_back(cups);
        }
        if (history[start] == cups) break;
    }
    int q;
    cin >> q;
    for (int i = 0; i < q; i++)
    {
        int id;
        cin >> id;
        cout << cups[id - 1] << '\n';
    }
}
