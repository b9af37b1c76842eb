#include <stdio.h>
int t[2222],n,p,q,x,i;
int main()
{
scanf("%d%d",&n,&p);
i=n;
for(int j=0;j<n;j++){
scanf("%d",&x);
while(x--){
if(t[i]==p)i--;
t[i]++;
}
}
scanf("%d",&q);
for(i=0;i<q;i++){scanf("%d",&x);printf("%d\n",t[x]);}
return 0;
}
