#include<bits/stdc++.h>
using namespace std;
#define ll long long
#define pb push_back
bool cmp(ll a,ll b)
{
    return a>=b;
}
int main()
{
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n,q;
    cin>>n;
    vector<ll>t,s;
    for(int i=0;i<n;i++)
    {
        ll a;
        cin>>a;
        t.pb(a);
    }
    sort(t.begin(),t.end(),cmp);
    s.pb(0);
    for(int i=0;i<n;i++) s.pb(s.back()+t[i]);
    cin>>q;
    while(q--)
    {
        ll x;
        cin>>x;
        int l=0,r=n;
        while(r-l>1)
        {
            int m=(l+r)/2;
            if(s[m]<x) l=m;
            else r=m;
        }
        cout<<r<<"\n";
    }
}
