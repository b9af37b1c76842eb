import sys
from bisect import bisect_left
from collections import Counter

lines = sys.stdin.read().splitlines()
groups = Counter(int(x) for x in lines[1].split())
values = sorted(groups, reverse=True)

points_before = [0]
tasks_before = [0]
for v in values:
    points_before.append(points_before[-1] + v * groups[v])
    tasks_before.append(tasks_before[-1] + groups[v])


def answer(p):
    g = bisect_left(points_before, p) - 1
    missing = p - points_before[g]
    extra = max(1, missing // values[g])
    return tasks_before[g] + extra


q = int(lines[2])
out = [answer(int(lines[3 + i])) for i in range(q)]
print(*out, sep="\n")
