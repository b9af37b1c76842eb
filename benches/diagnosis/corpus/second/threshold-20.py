from sys import stdin
from bisect import bisect_left

def main():
    n = int(stdin.readline())
    t = list(map(int, stdin.readline().split()))
    t.sort(reverse=True)
    pref = [sum(t[:i]) for i in range(n + 1)]
    q = int(stdin.readline())
    for i in range(q):
        p = int(stdin.readline())
        print(bisect_left(pref, p))

main()
