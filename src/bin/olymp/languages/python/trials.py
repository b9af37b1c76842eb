"""Forks once for each trial of the plan, which costs far less than a new start of Python."""

from __future__ import annotations

import atexit
import contextlib
import os
import resource
import signal
import sys
from types import FrameType
from typing import Any

SCRIPT = "<solution>"
reached: set[int] = set()


def trace(frame: FrameType, event: str, _argument: object) -> Any:
    if frame.f_code.co_filename != SCRIPT:
        return None
    if event == "line" and frame.f_lineno not in reached:
        reached.add(frame.f_lineno)
        os.write(2, f"olymp-at {frame.f_lineno}\n".encode())
    return trace


def import_ahead(text: str) -> None:
    """Loads once what every trial would load from the standard library."""
    for words in (line.replace(",", " ").split() for line in text.splitlines()):
        names = {"import": words[1:], "from": words[1:2]}.get(words[0], []) if words else []
        for name in set(names) & set(getattr(sys, "stdlib_module_names", ())):
            with contextlib.suppress(ImportError):
                __import__(name)


def run(text: str) -> int:
    """Returns the exit code, having done what Python does at its end."""
    names = {"__name__": "__main__", "__file__": sys.argv[0]}
    try:
        exec(compile(text, SCRIPT, "exec", dont_inherit=True), names)  # noqa: S102
    except SystemExit as stop:
        if stop.code:
            return 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    # This closes the files that the solution has left open.
    names.clear()
    return 0


def follow_plan(versions: list[str]) -> None:
    with open("olymp.plan", "rb") as plan:
        named_output = plan.readline().rstrip(b"\n")
        _steps, milliseconds, size, is_traced, *trials = map(int, plan.read().split())
    import_ahead(versions[0])
    if not is_traced:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    for trial, version in enumerate(trials[1::4]):
        end = os.lseek(1, 0, os.SEEK_END) + size
        os.lseek(0, 0, os.SEEK_SET)
        if os.fork() == 0:
            code = 1
            try:
                resource.setrlimit(resource.RLIMIT_FSIZE, (end, end))
                signal.setitimer(signal.ITIMER_PROF, milliseconds / 1000)
                if is_traced:
                    __import__("threading").settrace(trace)
                    sys.settrace(trace)
                code = run(versions[version])
            finally:
                os._exit(code)
        _child, status = os.wait()
        with contextlib.suppress(OSError):
            os.rename(named_output, f"olymp.{trial}")
        os.write(1, b"\x1eolymp-" if status else b"\x1eolymp+")
