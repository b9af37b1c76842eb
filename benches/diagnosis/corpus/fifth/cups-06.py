import math


def stan(k, pierwszy, reszta, p):
    if k < pierwszy:
        return 0
    elif k == pierwszy:
        return reszta
    else:
        return p


n, p = [int(x) for x in input().split()]
kubki = [int(x) for x in input().split()]

suma = sum(kubki)
zajete = math.ceil(suma / p)
pierwszy = n - zajete + 1
reszta = suma % p

q = int(input())
while q > 0:
    k = int(input())
    print(stan(k, pierwszy, reszta, p))
    q -= 1
