eil = input().split()
n = int(eil[0])
p = int(eil[1])
a = list(map(int, input().split()))
pylem = True
while pylem == True:
	pylem = False
	for i in range(0, n-1):
		while a[i] > 0 and a[i+1] < p:
			a[i] = a[i] - 1
			a[i+1] = a[i+1] + 1
			pylem = True
q = int(input())
for j in range(q):
	k = int(input())
	print(a[k-1])
