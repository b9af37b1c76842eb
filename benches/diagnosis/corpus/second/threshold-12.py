import bisect
import sys

dane = sys.stdin.read().split()
n = int(dane[0])
zadania = sorted(dane[1:n+1], reverse=True)
q = int(dane[n+1])

sumy = []
s = 0
for z in zadania:
    s = s + int(z)
    sumy.append(s)

for p in dane[n+2:]:
    print(bisect.bisect_left(sumy, int(p)) + 1)
