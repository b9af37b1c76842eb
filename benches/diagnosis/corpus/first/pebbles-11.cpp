#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#define REP(i,n) for(int i=0;i<n;i++)
typedef long long LL;
int z[1000003];
char buf[2000];
inline int get(){
	fgets(buf,2000,stdin);
	int r=atoi(buf)*100;
	char*k=strchr(buf,'.');
	if(k){
		r+=10*(k[1]-'0');
		if(k[2]>='0') r+=k[2]-'0';
	}
	return r;
}
int main(){
	freopen("pabire_akmenukai.in","r",stdin);
	freopen("pabire_akmenukai.out","w",stdout);
	int n=get()/100;
	REP(i,n) z[get()+1]++;
	REP(i,1000000) z[i+1]+=z[i];
	int q=get()/100;
	LL M=0,V=0;
	REP(i,q){
		int w=z[get()]+1;
		printf("%d\n",w);
		if(i%2==1) M+=w;
		else V+=w;
	}
	if(M>V) puts("Martynas");
	else if(V>M) puts("Vytis");
	else puts("LYGIOSOS");
}
