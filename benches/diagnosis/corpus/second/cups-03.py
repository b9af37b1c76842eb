n, p = map(int, input().split())
kubki = list(map(int, input().split()))

while True:
    poprzednie = kubki
    for i in range(n - 1):
        ile = min(kubki[i], p - kubki[i + 1])
        kubki[i] -= ile
        kubki[i + 1] += ile
    if poprzednie == kubki:
        break

q = int(input())
for _ in range(q):
    print(kubki[int(input()) - 1])
