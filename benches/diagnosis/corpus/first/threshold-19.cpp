#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
int main() {
int n;
cin>>n;
vector<long long> punkty;
for(int i=0;i<n;i++){
long long x;
cin>>x;
punkty.push_back(x);
}
sort(punkty.rbegin(),punkty.rend());
int q;
cin>>q;
for(int i=0;i<q;i++){
long long p,suma=0;
int ile=0;
cin>>p;
while(suma<p){
suma+=punkty[ile];
ile++;
}
cout<<ile<<endl;
}
}
