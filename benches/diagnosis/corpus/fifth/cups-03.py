first = input().split()
n = int(first[0])
p = int(first[1])

amounts = input().split()
chocolate = 0
for a in amounts:
    chocolate += int(a)

full = chocolate // p
rest = chocolate % p

# the row at the end
row = [0] * n
for i in range(full):
    row[n - 1 - i] = p
row[n - 1 - full] = rest

q = int(input())
questions = []
for i in range(q):
    questions.append(int(input()))

for number in questions:
    print(row[number - 1])
