#include <stdio.h>

int vieta[1000002];

int sk(){
	char e[40];
	int i, r=0, d=10;
	scanf("%39s", e);
	for(i=0; e[i] && e[i]!='.'; i++) r=r*10+e[i]-'0';
	r*=100;
	if(e[i]) for(i++; e[i]; i++){ r+=d*(e[i]-'0'); d/=10; }
	return r;
}

int main(){
	int n, q;
	long long Martynas=0, Vytis=0;
	scanf("%d", &n);
	vieta[0]=1;
	for(int i=0; i<n; i++) vieta[sk()+1]++;
	for(int i=0; i<1000000; i++) vieta[i+1]+=vieta[i];
	scanf("%d", &q);
	for(int i=0; i<q; i++){
		int t=vieta[sk()];
		if(i%2==1) Martynas+=t;
		else Vytis+=t;
		printf("%d\n", t);
	}
	if(Martynas>Vytis) printf("Martynas\n");
	else if(Martynas<Vytis) printf("Vytis\n");
	else printf("LYGIOSIOS\n");
	return 0;
}
