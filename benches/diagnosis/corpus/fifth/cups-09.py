import sys

data = sys.stdin.read().split()
n = int(data[0])
p = int(data[1])

total = 0
for i in range(n):
    total = total + int(data[2 + i])

leftover = total % p
full_cups = (total - leftover) / p

result = []
for i in range(full_cups):
    result.append(p)
if leftover > 0:
    result.append(leftover)
while len(result) < n:
    result.append(0)
result.reverse()

q = int(data[2 + n])
for i in range(q):
    cup = int(data[3 + n + i])
    print(result[cup - 1])
