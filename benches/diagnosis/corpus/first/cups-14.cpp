#include <iostream>
#include <algorithm>
using namespace std;
int N,P,Q,A[2222];
int main(){
  cin>>N>>P;
  for(int i=1;i<=N;i++)cin>>A[i];
  for(int k=0;k<N;k++)
  for(int i=1;i<N;i++){
      A[i]-=min(A[i],P-A[i+1]);
      A[i+1]+=min(A[i],P-A[i+1]);
  }
  cin>>Q;
  for(int i=1;i<=Q;i++){
      int x;cin>>x;
      cout<<A[x]<<endl;}
}
