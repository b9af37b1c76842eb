import sys
from itertools import accumulate
from bisect import bisect

read = sys.stdin.readline
n = int(read())
best = list(accumulate(sorted(map(int, read().split()))[::-1]))
q = int(read())
out = []
for _ in range(q):
    p = int(read())
    k = bisect(best, p) + 1
    if k > n:
        k = n
    out.append(k)
print(*out, sep="\n")
