from decimal import Decimal

with open('pabire_akmenukai.in') as f:
    n = int(next(f))
    stones = sorted(int(Decimal(next(f)) * 100) for _ in range(n))
    q = int(next(f))
    calls = [int(Decimal(next(f)) * 100) for _ in range(q)]

place = {size: i for i, size in enumerate(stones, 1)}
points = [place[c] for c in calls]
m, v = sum(points[::2]), sum(points[1::2])

with open('pabire_akmenukai.out', 'w') as f:
    for p in points:
        print(p, file=f)
    print('Martynas' if m > v else 'Vytis' if v > m else 'LYGIOSIOS', file=f)
