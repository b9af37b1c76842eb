import sys


def how_many(threshold, best, total, n):
    if threshold <= best:
        return 1
    if threshold == total:
        return n
    k = threshold // best
    if threshold % best != 0:
        k = k + 1
    return min(k, n)


lines = sys.stdin.read().split("\n")
n = int(lines[0])
tasks = list(map(int, lines[1].split()))
q = int(lines[2])

best = max(tasks)
total = sum(tasks)

answers = []
for i in range(q):
    p = int(lines[3 + i])
    answers.append(how_many(p, best, total, n))

for a in answers:
    print(a)
