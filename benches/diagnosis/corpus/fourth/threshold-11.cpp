#include <iostream>
#include <algorithm>
using namespace std;

long long a[200005];
long long s[200005];

bool cmp(long long x, long long y){
	return x>y;
}

int main(){
	ios_base::sync_with_stdio(false);
	cin.tie(NULL);
	int n,q;
	cin>>n;
	for(int i=0;i<n;i++) cin>>a[i];
	sort(a,a+n,cmp);
	s[0]=a[0];
	for(int i=1;i<n;i++) s[i]=s[i-1]+a[i];
	cin>>q;
	for(int i=0;i<q;i++){
		long long p;
		cin>>p;
		int l=0,r=n-1,m=0;
		while(l<=r){
			m=(l+r)/2;
			if(s[m]==p) break;
			if(s[m]<p) l=m+1;
			else r=m-1;
		}
		cout<<m+1<<"\n";
	}
	return 0;
}
