n = int(input())
points = list(map(int, input().split()))
points.sort()
points.reverse()
total = [0]
for x in points:
    total.append(total[-1] + x)

answers = []
for i in range(int(input())):
    need = int(input())
    left, right = 1, n
    while left < right:
        mid = (left + right) / 2
        if total[mid] < need:
            left = mid + 1
        else:
            right = mid
    answers.append(left)

for a in answers:
    print(a)
