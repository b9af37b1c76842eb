import sys

data = sys.stdin.read().split()
n = int(data[0])
p = int(data[1])
total = 0
for i in range(n):
    total += int(data[2 + i])

q = int(data[2 + n])
asked = []
for i in range(q):
    asked.append(int(data[3 + n + i]))

# fill from the right, only as far as we are asked
leftmost = min(asked)
final = {}
cup = n
while cup >= leftmost:
    if total > p:
        final[cup] = p
    else:
        final[cup] = total
    total -= final[cup]
    cup -= 1

for cup in asked:
    print(final[cup])
