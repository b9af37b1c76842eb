def fill(i, left):
    if i == 0:
        return []
    here = min(left, p)
    return fill(i - 1, left - here) + [here]


n, p = map(int, input().split())
cups = list(map(int, input().split()))
result = fill(n, sum(cups))
q = int(input())
while q > 0:
    print(result[int(input()) - 1])
    q -= 1
