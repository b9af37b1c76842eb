#include <bits/stdc++.h>
using namespace std;
int n, p, q, x;
int t[2005];

int main(){
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> p;
    for(int i = 1; i <= n; i++) cin >> t[i];
    bool zmiana = true;
    while(zmiana){
        zmiana = false;
        for(int i = 1; i < n; i++){
            int ile = min(t[i], p - t[i+1]);
            t[i] -= ile;
            t[i+1] += ile;
            if(ile) zmiana = true;
        }
    }
    cin >> q;
    while(q > 0){
        cin >> x;
        cout << t[x] << "\n";
    }
}
