#include<bits/stdc++.h>
using namespace std;
long long n,q,p,t[200010],sp[200010];
int main()
{
    ios_base::sync_with_stdio(0);cin.tie(0);
    cin>>n;
    for(int i=0;i<n;i++)cin>>t[i];
    sort(t,t+n);
    for(int i=1;i<=n;i++)sp[i]=sp[i-1]+t[n-i];
    cin>>q;
    while(q--)
    {
        cin>>p;
        int l=1,r=n;
        while(l<r)
        {
            int m=(l+r)/2;
            if(sp[m]==p){l=m;break;}
            if(sp[m]>p)r=m;
            else l=m;
        }
        cout<<l<<'\n';
    }
}
