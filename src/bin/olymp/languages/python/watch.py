"""Runs a solution, and notes every millisecond its line, and the time and memory that have gone."""

from __future__ import annotations

import os
import resource
import runpy
import signal
import sys
import time
from types import FrameType

SCRIPT = "./solution.py"
PAUSE = 0.001


def used() -> tuple[int, int]:
    """Microseconds of CPU time, and peak kilobytes."""
    return int(time.process_time() * 1e6), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def line_of(frame: FrameType) -> int:
    """The jump back to the head of a loop may have no line, and then takes the line before it."""
    if frame.f_lineno:
        return frame.f_lineno
    lines = [line for start, _, line in frame.f_code.co_lines() if start <= frame.f_lasti and line]
    return lines[-1] if lines else 0


def note(_signal: int, frame: FrameType | None) -> None:
    global before
    now = used()
    words = [now[0] - before[0], now[1] - before[1]]
    while frame and len(words) < 24:
        if frame.f_code.co_filename == SCRIPT:
            words.append(line_of(frame))
        frame = frame.f_back
    os.write(samples, (" ".join(map(str, words)) + "\n").encode())
    before = now
    signal.setitimer(signal.ITIMER_REAL, PAUSE)


samples = os.open(os.environ["TMPDIR"] + "/samples", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
# The solution's own modules are beside it.
sys.path[0] = os.getcwd()
before = used()
signal.signal(signal.SIGALRM, note)
signal.setitimer(signal.ITIMER_REAL, PAUSE)
try:
    runpy.run_path(SCRIPT, run_name="__main__")
finally:
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
