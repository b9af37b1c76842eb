def fill(i, left):
    if i == 0:
        return
    cups[i] = min(left, p)
    fill(i - 1, left - cups[i])


n, p = [int(x) for x in input().split()]
cups = [0] + [int(x) for x in input().split()]
fill(n, sum(cups))

q = int(input())
for _ in range(q):
    number = int(input())
    print(cups[number])
