# everything ends up on the right side

first = input().split()
n = int(first[0])
p = int(first[1])
start = input().split()

total = 0
for x in start:
    total += int(x)

full = total // p
rest = total % p

cups = []
for i in range(n):
    cups.append(0)

for i in range(full):
    cups[n - 1 - i] = p
cups[n - 1 - full] = rest

q = int(input())
for i in range(q):
    k = int(input())
    print(cups[k - 1])
