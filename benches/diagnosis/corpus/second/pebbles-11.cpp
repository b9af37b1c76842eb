#include <iostream>
#include <algorithm>
using namespace std;
int akm[1000000];
char z[64];
int nuskaito()
{
    cin>>z;
    int i=0, s=0;
    while(z[i]!=0 && z[i]!='.')
    {
        s=s*10+(z[i]-'0');
        i++;
    }
    s=s*100;
    if(z[i]=='.')
    {
        s=s+(z[i+1]-'0')*10;
        if(z[i+2]!=0) s=s+(z[i+2]-'0');
    }
    return s;
}
int main()
{
    ios::sync_with_stdio(0); cin.tie(0);
    int n,k;
    long long s1=0,s2=0;
    cin>>n;
    for(int i=0;i<n;i++) akm[i]=nuskaito();
    sort(akm,akm+n);
    cin>>k;
    for(int i=0;i<k;i++)
    {
        int a=lower_bound(akm,akm+n,nuskaito())-akm+1;
        cout<<a<<"\n";
        if(i%2==0) s1=s1+a;
        else s2=s2+a;
    }
    if(s1>s2) cout<<"Martynas";
    else if(s2>s1) cout<<"Vytis";
    else cout<<"LYGIOSOS";
    return 0;
}
