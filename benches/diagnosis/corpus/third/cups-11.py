# czekolada
linia = input().split()
N = int(linia[0])
P = int(linia[1])

czekolada = 0
for s in input().split():
    czekolada = czekolada + int(s)

pelnych, zostaje = divmod(czekolada, P)

Q = int(input())
odpowiedzi = []
while len(odpowiedzi) < Q:
    numer = int(input())
    od_prawej = N - numer
    if od_prawej < pelnych:
        odpowiedzi.append(P)
    elif od_prawej == pelnych:
        odpowiedzi.append(zostaje)
    else:
        odpowiedzi.append(0)

for o in odpowiedzi:
    print(o)
