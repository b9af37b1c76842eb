import sys
from bisect import bisect_right


def sumy_prefiksowe(liczby):
    sumy = []
    s = 0
    for x in liczby:
        s += x
        sumy.append(s)
    return sumy


def main():
    czytaj = sys.stdin.readline
    n = int(czytaj())
    punkty = sorted(map(int, czytaj().split()), reverse=True)
    sumy = sumy_prefiksowe(punkty)
    wyniki = []
    for _ in range(int(czytaj())):
        prog = int(czytaj())
        ile = bisect_right(sumy, prog) + 1
        wyniki.append(min(ile, n))
    print("\n".join(map(str, wyniki)))


if __name__ == "__main__":
    main()
