#include <bits/stdc++.h>
using namespace std;

bool wieksze(long long a, long long b){
    return a > b;
}

int main(){
    ios::sync_with_stdio(0);
    cin.tie(0);
    long long n, q, p;
    cin >> n;
    vector<long long> punkty;
    for(int i = 0; i < n; i++){
        cin >> p;
        punkty.push_back(p);
    }
    sort(punkty.begin(), punkty.end(), wieksze);
    cin >> q;
    for(int i = 0; i < q; i++){
        cin >> p;
        int licznik = 0;
        while(p > 0){
            p -= punkty[licznik];
            licznik++;
        }
        cout << licznik << '\n';
    }
}
