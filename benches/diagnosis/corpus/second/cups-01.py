def pilti(a, i, talpa):
    buvo = False
    while a[i] > 0 and a[i+1] < talpa:
        a[i] -= 1
        a[i+1] += 1
        buvo = True
    return buvo

eil = input().split()
n = int(eil[0])
p = int(eil[1])
a = [int(x) for x in input().split()]
keitesi = True
while keitesi:
    keitesi = False
    for i in range(n-1):
        if pilti(a, i, p):
            keitesi = True
q = int(input())
for j in range(q):
    k = int(input())
    print(a[k-1])
