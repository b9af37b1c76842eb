#include <bits/stdc++.h>
#define ll long long
#define pb push_back
using namespace std;

int szukaj(vector<ll> v, int l, int r, ll x){
    if(l==r) return l;
    int s=(l+r)/2;
    if(v[s]>=x) return szukaj(v,l,s,x);
    return szukaj(v,s+1,r,x);
}

int main(){
    ios_base::sync_with_stdio(0); cin.tie(0);
    int n; cin>>n;
    vector<ll> a(n), pre;
    for(int i=0;i<n;i++) cin>>a[i];
    sort(a.begin(),a.end(),greater<ll>());
    pre.pb(0);
    for(int i=0;i<n;i++) pre.pb(pre.back()+a[i]);
    int q; cin>>q;
    while(q--){
        ll p; cin>>p;
        cout<<szukaj(pre,1,n,p)<<"\n";
    }
    return 0;
}
