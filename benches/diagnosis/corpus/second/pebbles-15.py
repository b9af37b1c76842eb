def size(text):
    a, _, b = text.strip().partition(".")
    return int(a + (b + "00")[:2])

n = int(input())
row = sorted(size(input()) for _ in range(n))
place = {}
for i, x in enumerate(row, 1):
    place[x] = i

score = [0, 0]
for turn in range(int(input())):
    p = place[size(input())]
    score[turn % 2] += p
    print(p)

if score[0] == score[1]:
    print("LYGIOSIOS")
elif score[0] > score[1]:
    print("Martynas")
else:
    print("Vytis")
