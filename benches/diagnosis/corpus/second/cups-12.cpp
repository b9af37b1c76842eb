#include <bits/stdc++.h>
using namespace std;
int n,p,q;
vector<int> k;
void wypisz(){
    for(int x:k) cout<<x<<" ";
    cout<<"\n";
}
int main(){
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin>>n>>p;
    k.resize(n);
    for(int i=0;i<n;i++) cin>>k[i];
    bool zmiana=1;
    while(zmiana){
        zmiana=0;
        for(int i=0;i+1<n;i++){
            int d=min(k[i],p-k[i+1]);
            if(d>0) zmiana=1;
            k[i]-=d;
            k[i+1]+=d;
            wypisz();
        }
    }
    cin>>q;
    while(q--){
        int a;
        cin>>a;
        cout<<k[a-1]<<"\n";
    }
}
