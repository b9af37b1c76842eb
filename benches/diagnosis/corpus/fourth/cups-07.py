import sys


class Row:
    def __init__(self, n, p):
        self.n = n
        self.p = p
        self.air = n * p

    def add(self, amount):
        self.air -= amount

    def look(self, k):
        # the air goes to the left
        return sorted([0, k * self.p - self.air, self.p])[1]


numbers = [int(w) for w in sys.stdin.read().split()][::-1]
row = Row(numbers.pop(), numbers.pop())
for _ in range(row.n):
    row.add(numbers.pop())

numbers.pop()
while numbers:
    print(row.look(numbers.pop()))
