import sys

n, p = map(int, input().split())
pilni, likutis = divmod(sum(map(int, input().split())), p)
print("pilni:", pilni, "likutis:", likutis, file=sys.stderr)
puodeliai = ([p] * pilni + [likutis] + [0] * n)[:n]
for _ in range(int(input())):
    print(puodeliai[-int(input())])
