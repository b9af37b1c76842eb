def main():
    n = int(input())
    zadania = [int(x) for x in input().split()]
    zadania.sort()
    zadania.reverse()

    q = int(input())
    progi = []
    for i in range(q):
        progi.append((int(input()), i))
    progi.sort()

    wyniki = [0] * q
    suma = 0
    ile = 0
    for prog, nr in progi:
        if suma < prog:
            suma += zadania[ile]
            ile += 1
        wyniki[nr] = ile

    for w in wyniki:
        print(w)


main()
