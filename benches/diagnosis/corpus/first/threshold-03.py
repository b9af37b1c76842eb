import sys
from bisect import bisect_left
from itertools import accumulate
input = sys.stdin.readline

n = int(input())
sumy = list(accumulate(sorted(map(int, input().split()), reverse=True)))
print("\n".join(str(bisect_left(sumy, int(input())) + 1) for _ in range(int(input()))))
