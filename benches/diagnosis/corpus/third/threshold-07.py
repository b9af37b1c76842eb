import sys
input = sys.stdin.readline

n = int(input())
jedynki = dwojki = trojki = 0
for x in map(int, input().split()):
    if x == 1:
        jedynki += 1
    elif x == 2:
        dwojki += 1
    else:
        trojki += 1

q = int(input())
for _ in range(q):
    p = int(input())
    if p <= 3 * trojki:
        print((p + 2) // 3)
        continue
    p -= 3 * trojki
    if p <= 2 * dwojki:
        print(trojki + (p + 1) // 2)
        continue
    p -= 2 * dwojki
    print(trojki + dwojki + p)
