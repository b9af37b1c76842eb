def rask(sumos, p):
  k = 0
  d = len(sumos) - 1
  while k < d:
    v = (k + d) // 2
    if sumos[v] >= p:
      d = v
    else:
      k = v + 1
  return k

n = int(input())
a = [int(x) for x in input().split()]
a = sorted(a)[::-1]
sumos = [sum(a[:i]) for i in range(n + 1)]
q = int(input())
for _ in range(q):
  print(rask(sumos, int(input())))
