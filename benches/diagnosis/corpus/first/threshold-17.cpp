#include <bits/stdc++.h>
using namespace std;

bool cmp(long long a, long long b){
    return a >= b;
}

int main(){
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n, q;
    cin >> n;
    vector <long long> t(n);
    for(auto &x : t) cin >> x;
    sort(t.begin(), t.end(), cmp);
    vector <long long> s(n);
    partial_sum(t.begin(), t.end(), s.begin());
    cin >> q;
    for(int z = 0; z < q; z++){
        long long p;
        cin >> p;
        auto it = lower_bound(s.begin(), s.end(), p);
        cout << (it - s.begin()) + 1 << "\n";
    }
}
