n = int(input())
tasks = input().split()
tasks.sort(reverse=True)

totals = [0]
for t in tasks:
    totals.append(totals[-1] + int(t))


def fewest(goal):
    low = 1
    high = n
    while low < high:
        middle = (low + high) // 2
        if totals[middle] >= goal:
            high = middle
        else:
            low = middle + 1
    return low


q = int(input())
answers = []
for i in range(q):
    answers.append(str(fewest(int(input()))))
print("\n".join(answers))
