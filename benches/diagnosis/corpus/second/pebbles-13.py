import sys
from bisect import bisect_left

ivestis = sys.stdin
n = int(ivestis.readline())
akmenukai = []
for i in range(n):
    akmenukai.append(float(ivestis.readline()))
akmenukai.sort()

q = int(ivestis.readline())
martynas = 0
vytis = 0
for i in range(q):
    dydis = float(ivestis.readline())
    vieta = bisect_left(akmenukai, dydis) + 1
    print(vieta)
    if i % 2 == 0:
        martynas += vieta
    else:
        vytis += vieta

if martynas > vytis:
    print("Martynas")
elif vytis > martynas:
    print("Vytis")
else:
    print("LYGIOSIOS")
