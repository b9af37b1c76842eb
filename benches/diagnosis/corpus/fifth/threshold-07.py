import sys
import bisect


def wczytaj():
    return sys.stdin.readline()


def odpowiedz(sumy, prog):
    if prog in sumy:
        return sumy.index(prog) + 1
    return bisect.bisect(sumy, prog) + 1


n = int(wczytaj())
zadania = [int(x) for x in wczytaj().split()]
zadania.sort()
zadania.reverse()

sumy = []
s = 0
for z in zadania:
    s += z
    sumy.append(s)

q = int(wczytaj())
for i in range(q):
    print(odpowiedz(sumy, int(wczytaj())))
