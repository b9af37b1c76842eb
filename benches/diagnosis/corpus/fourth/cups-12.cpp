#include <bits/stdc++.h>
using namespace std;
int t[2002];
int main(){
    int n,p;
    cin>>n>>p;
    for(int i=0;i<n;i++){
        cin>>t[i];
    }
    for(int k=0;k<n;k++){
        for(int i=0;i<n-1;i++){
            if(t[i]+t[i+1]<=p){
                t[i+1]+=t[i];
                t[i]=0;
            }
            else{
                t[i+1]=p;
                t[i]-=p-t[i+1];
            }
        }
    }
    int q,x;
    cin>>q;
    for(int i=0;i<q;i++){
        cin>>x;
        cout<<t[x-1]<<endl;
    }
}
