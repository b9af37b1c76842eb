import sys
from bisect import bisect_left
from collections import Counter

data = sys.stdin.read().split()
n = int(data[0])
cnt = Counter(map(int, data[1:n + 1]))
q = int(data[n + 1])

# groups of tasks with the same value
values = sorted(cnt, reverse=True)
pts = [0]
done = [0]
for v in values:
    pts.append(pts[-1] + v * cnt[v])
    done.append(done[-1] + cnt[v])

out = []
for i in range(q):
    p = int(data[n + 2 + i])
    g = bisect_left(pts, p) - 1
    left = p - pts[g]
    extra = max(1, left // values[g])
    out.append(done[g] + extra)

print("\n".join(map(str, out)))
