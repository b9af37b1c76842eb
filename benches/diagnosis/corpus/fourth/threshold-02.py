import sys
input = sys.stdin.readline


def enough(k, need):
    return sum(points[:k]) >= need


def solve(need):
    lo = 1
    hi = n
    while lo < hi:
        mid = (lo + hi) // 2
        if enough(mid, need):
            hi = mid
        else:
            lo = mid + 1
    return lo


n = int(input())
points = list(map(int, input().split()))
points.sort(reverse=True)

q = int(input())
for i in range(q):
    p = int(input())
    print(solve(p))
