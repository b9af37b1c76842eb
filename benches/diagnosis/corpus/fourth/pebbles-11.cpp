#include <bits/stdc++.h>

using namespace std;

int A[1000005];

int toInt(string &s)
{
    if(s.find('.') == string::npos) s += '.';
    s += "00";
    int end = s.find('.') + 2, r = 0;
    for(int i = 0; i <= end; i++)
        if(s[i] != '.') r = r * 10 + s[i] - '0';
    return r;
}

int main()
{
    ifstream cin("pabire_akmenukai.in");
    ofstream cout("pabire_akmenukai.out");
    int n, q;
    string s;
    cin >> n;
    for(int i = 0; i < n; i++){
        cin >> s;
        A[toInt(s) + 1]++;
    }
    for(int i = 1; i <= 100000; i++){
        A[i] = A[i] + A[i-1];
    }
    cin >> q;
    long long M = 0, V = 0;
    bool turn = true;
    for(int i = 0; i < q; i++){
        cin >> s;
        int ans = A[toInt(s)] + 1;
        cout << ans << "\n";
        if(turn) M += ans;
        else V += ans;
        turn = !turn;
    }
    if(M > V) cout << "Martynas";
    else if(M < V) cout << "Vytis";
    else cout << "LYGIOSIOS";
    cout << endl;
    return 0;
}
