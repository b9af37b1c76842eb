n, p = map(int, input("Podaj N i P: ").split())
suma = sum(map(int, input("Podaj kubki: ").split()))
koniec = [0] * (n + 1)
for i in range(n, 0, -1):
    koniec[i] = min(p, suma)
    suma -= koniec[i]
q = int(input("Ile pytan: "))
for i in range(q):
    nr = int(input())
    print(koniec[nr])
