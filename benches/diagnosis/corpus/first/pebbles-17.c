#include <stdio.h>
#define M 1000000
#define CYFRA(c) ((c)>='0'&&(c)<='9')
int ile[M];

int czytaj(){
  int c=getchar_unlocked(),w=0,m=10;
  while(c!=EOF&&!CYFRA(c)) c=getchar_unlocked();
  for(;CYFRA(c);c=getchar_unlocked()) w=w*10+c-'0';
  w*=100;
  if(c=='.')
    for(c=getchar_unlocked();CYFRA(c);c=getchar_unlocked()){ w+=m*(c-'0'); m/=10; }
  return w;
}
void pisz(int x){
  if(x>9) pisz(x/10);
  putchar_unlocked('0'+x%10);
}
int main(){
  int n,q,i,poz=1;
  long long a=0,b=0;
  freopen("pabire_akmenukai.in","r",stdin);
  freopen("pabire_akmenukai.out","w",stdout);
  n=czytaj()/100;
  for(i=0;i<n;i++) ile[czytaj()]++;
  for(i=0;i<M;i++){ int t=ile[i]; ile[i]=poz; poz+=t; }
  q=czytaj()/100;
  for(i=0;i<q;i++){
    int w=ile[czytaj()];
    if(i%2) b+=w; else a+=w;
    pisz(w); putchar_unlocked('\n');
  }
  fprintf(stderr,"a=%lld b=%lld\n",a,b);
  puts(a==b?"LYGIOSIOS":a>b?"Martynas":"Vytis");
  return 0;
}
