"""Runs a program as `python3 FILE ARGUMENT` would, many times in one interpreter."""
import builtins
import functools
import json
import linecache
import os
import sys
import traceback
import types
from collections.abc import Callable

BUILTINS = dict(vars(builtins))
STREAMS = [os.dup(number) for number in range(3)]
RECURSION_LIMIT = sys.getrecursionlimit()


@functools.lru_cache(maxsize=1)
def compiled(file: str, source: str) -> types.CodeType:
    # A traceback quotes its lines from here.
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    return compile(source, file, "exec")


def reset(file: str, argument: str) -> types.ModuleType:
    """Undoes what the last program may have closed or replaced."""
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    for number, copy in enumerate(STREAMS):
        os.dup2(copy, number)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout, sys.stderr = (open(number, "w", 1, "utf-8", "backslashreplace", closefd=False) for number in (1, 2))
    sys.argv = [file, argument]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = file
    return main


def run(file: str, source: str, argument: str, stop_interrupting: Callable[[], None]) -> str:
    """Gives the exit status, and the line of any error, as JSON."""
    main = reset(file, argument)
    output, errors = sys.stdout, sys.stderr
    ending = {"status": 0}
    try:
        try:
            exec(compiled(file, source), vars(main))
        finally:
            stop_interrupting()
    except SystemExit as error:
        if isinstance(error.code, str):
            print(error.code, file=errors)
        ending["status"] = int(bool(error.code))
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if frame.filename != "<runner>"]
        lines = [frame.lineno for frame in report.stack if frame.filename == file]
        if isinstance(error, SyntaxError) and error.filename == file:
            lines.append(error.lineno)
        ending = {"status": 1, "line": lines[-1] if lines else None}
        errors.writelines(report.format())
    for stream in output, errors:
        if not stream.closed:
            stream.flush()
    return json.dumps(ending)
