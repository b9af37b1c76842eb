import sys


def read():
    return [int(t) for t in sys.stdin.readline().split()]


N, P = read()
chocolate = sum(read())
Q = read()[0]
queries = []
for j in range(Q):
    queries += read()

level = {}
leftmost = min(queries)
cup = N
while cup >= leftmost:
    if chocolate > P:
        level[cup] = P
    else:
        level[cup] = chocolate
    chocolate -= level[cup]
    cup -= 1

for c in queries:
    print(level[c])
