n, p = input().split()
n = int(n)
p = int(p)
kubki = list(map(int, input().split()))


def przelej(i):
    ile = min(kubki[i], p - kubki[i + 1])
    kubki[i] = kubki[i] - ile
    kubki[i + 1] = kubki[i + 1] + ile


koniec = False
while koniec == False:
    stare = kubki.copy()
    for i in range(0, n - 1):
        przelej(i)
    if stare == kubki:
        koniec = True

q = int(input())
pytania = []
for i in range(q):
    pytania.append(int(input()))
for x in pytania:
    print(kubki[x - 1])
