"""Runs a program many times in one interpreter, each time as if it had just started."""

import atexit
import builtins
import gc
import linecache
import os
import sys
import threading
import traceback
import types
from pathlib import Path
from typing import NoReturn

NAME = "program"
INPUT = "/input"
STATUS = Path("/status")
BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}

code: types.CodeType


def load(source: str) -> str:
    """Compiles the program, and gives its errors."""
    global code
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    try:
        code = compile(source, NAME, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def exit_at_once(status: int) -> NoReturn:
    """Stands in for `os._exit`, which would end the interpreter."""
    raise SystemExit(status)


def open_streams() -> None:
    """Gives real descriptors, which programs may read directly or close."""
    for descriptor, kept in OUTPUTS.items():
        os.dup2(kept, descriptor)
    if (opened := os.open(INPUT, os.O_RDONLY)) != 0:
        os.dup2(opened, 0)
        os.close(opened)
    streams = {"stdin": (0, "r"), "stdout": (1, "w"), "stderr": (2, "w")}
    for name, (descriptor, mode) in streams.items():
        stream = os.fdopen(descriptor, mode, encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def execute(module: types.ModuleType) -> int:
    """Gives the exit status."""
    try:
        exec(code, vars(module))
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 0xFF
        print(stop.code, file=sys.stderr)
        return 1
    except Exception as error:
        sys.setrecursionlimit(RECURSION_LIMIT)
        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames, limit=-RECURSION_LIMIT)
        return 1
    return 0


def run() -> None:
    """Runs the program on `INPUT`, and writes `STATUS`. The worker interrupts it at a limit."""
    open_streams()
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = NAME
    try:
        STATUS.write_text(str(execute(module)))
    except KeyboardInterrupt:
        pass
    finally:
        vars(builtins).update(BUILTINS)
        sys.setrecursionlimit(RECURSION_LIMIT)
        atexit._run_exitfuncs()
        atexit._clear()
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            if stream and not getattr(stream, "closed", False):
                stream.flush()
        # A file that the program left open must not close a descriptor of the next run.
        vars(module).clear()
        gc.collect()


# There are no threads. Programs start one only for a deeper stack, so a plain call will do.
for owner, name, stand_in in [
    (threading.Thread, "start", lambda thread: thread.run()),
    (threading.Thread, "join", lambda *_: None),
    (threading, "stack_size", lambda *_: 0),
    (os, "_exit", exit_at_once),
]:
    setattr(owner, name, stand_in)
gc.freeze()
