n, p = input("Podaj n i p: ").split()
n = int(n)
p = int(p)
ilosci = input("Podaj ilosci: ").split()
razem = 0
for x in ilosci:
    razem += int(x)

koniec = {}
for i in range(n, 0, -1):
    if razem > p:
        koniec[i] = p
    else:
        koniec[i] = razem
    razem -= koniec[i]

q = int(input())
for i in range(q):
    print(koniec[int(input())])
