n,p=map(int,input().split())
l=input().split()
s=0
for i in range(0,len(l)):
    s=s+int(l[i])
#print(s)
k=[p]*(s//p)+[s%p]+[0]*n
q=int(input())
while q!=0:
    x=int(input())
    print(k[n-x])
    q=q-1
