n, p = map(int, input().split())
viso = sum(map(int, input().split()))
q = int(input())
klausimai = list(map(int, input().split()))

for i in range(q):
    desineje = n - klausimai[i]
    liko = viso - desineje * p
    if liko <= 0:
        print(0)
    elif liko >= p:
        print(p)
    else:
        print(liko)
