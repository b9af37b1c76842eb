def read_tasks():
    n = int(input())
    tasks = input().split()
    tasks.sort(reverse=True)
    return n, tasks


def make_totals(tasks):
    totals = []
    so_far = 0
    for t in tasks:
        so_far = so_far + int(t)
        totals.append(so_far)
    return totals


def find(totals, p):
    a = -1
    b = len(totals) - 1
    while a + 1 != b:
        c = (a + b) // 2
        if totals[c] < p:
            a = c
        else:
            b = c
    return b + 1


n, tasks = read_tasks()
totals = make_totals(tasks)
q = int(input())
answers = []
for _ in range(q):
    answers.append(find(totals, int(input())))
print(*answers, sep="\n")
