import sys
input = sys.stdin.readline
from bisect import *

n = int(input())
taskai = [int(x) for x in input().split()]
taskai.sort()
sumos = [0]
while len(taskai) > 0:
    sumos.append(sumos[-1] + taskai.pop())
ats = []
for _ in range(int(input())):
    ats += [str(bisect_left(sumos, int(input())))]
print("\n".join(ats))
