import sys
from collections import Counter
from bisect import bisect_left

input = sys.stdin.readline

n = int(input())
c = Counter(map(int, input().split()))
values = sorted(c, reverse=True)

# totals after taking whole groups of equal tasks
total = [0]
taken = [0]
for v in values:
    total.append(total[-1] + v * c[v])
    taken.append(taken[-1] + c[v])

q = int(input())
out = []
for _ in range(q):
    p = int(input())
    g = bisect_left(total, p) - 1
    left = p - total[g]
    extra = max(1, left // values[g])
    out.append(str(taken[g] + extra))
print("\n".join(out))
