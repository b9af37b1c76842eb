N, P = map(int, input().split())
viso = 0
for x in input().split():
    viso += int(x)

galas = [0 for i in range(N)]
for i in range(N - 1, 0, -1):
    if viso >= P:
        galas[i] = P
        viso -= P
    else:
        galas[i] = viso
        viso = 0

Q = int(input())
klausimai = [int(input()) for i in range(Q)]
for k in klausimai:
    print(galas[k - 1])
