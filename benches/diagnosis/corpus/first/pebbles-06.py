import bisect
we = open("pabire_akmenukai.in", "r")
wy = open("pabire_akmenukai.out", "w")

def liczba():
    return int(float(we.readline()) * 100 + 0.000001)

n = int(we.readline())
kamienie = sorted([liczba() for i in range(n)])
q = int(we.readline())
a = b = 0
for i in range(1, q + 1):
    p = bisect.bisect_left(kamienie, liczba()) + 1
    wy.write(f"{p}\n")
    if i % 2 == 1:
        a += p
    else
        b += p
if a == b:
    wy.write("LYGIOSIOS")
elif a > b:
    wy.write("Martynas")
else:
    wy.write("Vytis")
wy.close()
