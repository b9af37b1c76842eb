import bisect
n = int(input())
vertes = list(map(int, input().split()))
vertes = vertes.sort(reverse=True)
suma = 0
sumos = []
for v in vertes:
    suma += v
    sumos.append(suma)
q = int(input())
for i in range(q):
    slenkstis = int(input())
    kiek = bisect.bisect_left(sumos, slenkstis) + 1
    print(kiek)
