#include <bits/stdc++.h>
#define int long long
#define FOR(i,a,b) for(int i=(a);i<(b);i++)
#define all(x) x.begin(),x.end()
#define endl '\n'
using namespace std;

int32_t main(){
    ios_base::sync_with_stdio(0);cin.tie(0);cout.tie(0);
    int n;cin>>n;
    vector<int> v(n);
    for(auto &x:v){cin>>x;x=-x;}
    sort(all(v));
    FOR(i,0,n) v[i]*=-1;
    FOR(i,1,n) v[i]+=v[i-1];
    //FOR(i,0,n) cout<<v[i]<<" ";
    int q;cin>>q;
    while(q--){
        int p;cin>>p;
        cout<<upper_bound(all(v),p-1)-v.begin()+1<<endl;
    }
}
