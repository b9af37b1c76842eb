#include <bits/stdc++.h>
using namespace std;

// binary search
int ieskoti(vector<long long> sumos, long long x)
{
    int k = 0, d = sumos.size() - 1;
    while (k < d) {
        int v = (k + d) / 2;
        if (sumos[v] < x)
            k = v + 1;
        else
            d = v;
    }
    return k;
}

int main()
{
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n;
    cin >> n;
    vector<long long> A(n), S(n + 1, 0);
    for (int i = 0; i < n; i++) cin >> A[i];
    sort(A.begin(), A.end());
    for (int i = 0; i < n; i++) S[i + 1] = S[i] + A[n - 1 - i];
    int q;
    cin >> q;
    for (int i = 0; i < q; i++) {
        long long p;
        cin >> p;
        cout << ieskoti(S, p) << "\n";
    }
    return 0;
}
