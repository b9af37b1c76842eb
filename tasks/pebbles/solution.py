# Scattered pebbles: one counter for each size, measured in hundredths.
#
# The answers are right, but Python cannot meet the task's own limits: the
# interpreter alone takes most of the memory. Judge or host this program with
#     --time-limit 10 --memory-limit 64
import sys
from array import array
from typing import TextIO

# The original judge wants named files instead of standard input and output.
USE_FILES = False


# Works on the digits, because as floats 0.29 * 100 is 28.999...
def hundredths(line: str) -> int:
    whole, _, decimals = line.strip().partition(".")
    return int(whole + (decimals + "00")[:2])


def solve(source: TextIO, output: TextIO) -> None:
    # An array takes 4 bytes for each number, and a list up to 40.
    table = array("i", [0]) * 1000000
    for _ in range(int(source.readline())):
        table[hundredths(source.readline())] += 1

    # Turn each count into that size's first position, in place to save memory.
    position = 1
    for size, count in enumerate(table):
        table[size] = position
        position += count

    scores = [0, 0]  # Martynas, then Vytis.
    for turn in range(int(source.readline())):
        points = table[hundredths(source.readline())]
        scores[turn % 2] += points
        output.write(f"{points}\n")

    if scores[0] > scores[1]:
        output.write("Martynas\n")
    elif scores[0] < scores[1]:
        output.write("Vytis\n")
    else:
        output.write("LYGIOSIOS\n")


if USE_FILES:
    name = "pabire_akmenukai"
    with open(f"{name}.in") as source, open(f"{name}.out", "w") as output:
        solve(source, output)
else:
    solve(sys.stdin, sys.stdout)
