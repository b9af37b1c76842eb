def wczytaj():
    n, p = map(int, input().split())
    kubki = list(map(int, input().split()))
    return n, p, kubki


def rozlej(n, p, kubki):
    suma = sum(kubki)
    pelne = suma // p
    reszta = suma % p
    wynik = [0] * n
    for i in range(n - pelne, n):
        wynik[i] = p
    wynik[n - pelne - 1] = reszta
    return wynik


def main():
    n, p, kubki = wczytaj()
    wynik = rozlej(n, p, kubki)
    q = int(input())
    for _ in range(q):
        k = int(input())
        print(wynik[k - 1])


main()
