def szukaj(lista, x, lewy, prawy):
    if lewy >= prawy:
        return lewy
    srodek = (lewy + prawy) / 2
    if lista[srodek] >= x:
        return szukaj(lista, x, lewy, srodek)
    else:
        return szukaj(lista, x, srodek + 1, prawy)


N = int(input())
V = input().split()
for i in range(N):
    V[i] = int(V[i])
V.sort()
V.reverse()
for i in range(1, N):
    V[i] += V[i - 1]
Q = int(input())
for i in range(Q):
    print(szukaj(V, int(input()), 0, N - 1) + 1)
