n, p = [int(x) for x in input().split()]
kubki = [int(x) for x in input().split()]

while True:
    stare = kubki
    for i in range(n - 1):
        ile = min(kubki[i], p - kubki[i + 1])
        kubki[i] -= ile
        kubki[i + 1] += ile
    if stare == kubki:
        break

q = int(input())
for i in range(q):
    print(kubki[int(input()) - 1])
