def dydis(s):
    dalys = s.strip().split(".")
    if len(dalys) == 1:
        return int(dalys[0]) * 100
    return int(dalys[0] + (dalys[1] + "0")[:2])

f = open("pabire_akmenukai.in")
g = open("pabire_akmenukai.out", "w")
n = int(f.readline())
eile = []
for i in range(n):
    eile.append(dydis(f.readline()))
eile.sort()
q = int(f.readline())
martynas = 0
vytis = 0
for i in range(q):
    vieta = eile.index(dydis(f.readline())) + 1
    g.write(str(vieta) + "\n")
    if i % 2 == 0:
        martynas += vieta
    else:
        vytis += vieta
if martynas > vytis:
    g.write("Martynas\n")
elif vytis > martynas:
    g.write("Vytis\n")
else:
    g.write("LYGIOSIOS\n")
g.close()
