#include <cstdio>
#include <algorithm>
#define REP(i,n) for(int i=0;i<(n);++i)
#define DBG 0
using namespace std;
int T[1000000],n,q;
long long pkt[2];
char b[128];
int wcz(){
	scanf("%s",b);
	int i=0,w=0;
	for(;b[i]&&b[i]!='.';i++)w=w*10+b[i]-48;
	w*=100;
	if(b[i]){w+=(b[i+1]-48)*10;if(b[i+2])w+=b[i+2]-48;}
	if(DBG)printf("[%d]\n",w);
	return w;
}
int main(){
	scanf("%d",&n);
	REP(i,n)T[i]=wcz();
	sort(T,T+n);
	scanf("%d",&q);
	REP(i,q){
		int p=lower_bound(T,T+n,wcz())-T+1;
		pkt[i&1]+=p;
		printf("%d\n",p);
	}
	if(pkt[0]==pkt[1])puts("LYGIOSIOS");
	else puts(pkt[0]>pkt[1]?"Martynas":"Vytis");
}
