import sys

def main():
    dane = sys.stdin.read().split()
    n = int(dane[0])
    t = sorted(int(x) for x in dane[1:n+1])
    progi = [int(x) for x in dane[n+2:]]
    progi.sort()
    mam = 0
    ile = 0
    for p in progi:
        while mam < p:
            mam += t.pop()
            ile += 1
        print(ile)

main()
