import bisect

n = int(input())
zadania = input().split()
zadania.sort(reverse=True)
sumy = []
s = 0
for z in zadania:
    s += int(z)
    sumy.append(s)
q = int(input())
for i in range(q):
    p = int(input())
    print(bisect.bisect_left(sumy, p) + 1)
