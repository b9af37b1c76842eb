#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define FOR(i,a,b) for(int i=(a);i<(b);i++)
#define all(x) (x).begin(),(x).end()
#define debug(x) cerr<<#x<<" = "<<x<<"\n"
template<class T> void wczytaj(vector<T>&v){ for(auto&x:v) cin>>x; }

int main(){
    ios_base::sync_with_stdio(0); cin.tie(0); cout.tie(0);
    int n; cin>>n;
    vector<ll> a(n);
    wczytaj(a);
    sort(all(a),greater<ll>());
    FOR(i,1,n) a[i]+=a[i-1];
    debug(n);
    debug(a.back());
    int q; cin>>q;
    while(q--){
        ll p; cin>>p;
        cout<<lower_bound(all(a),p)-a.begin()+1<<'\n';
    }
}
