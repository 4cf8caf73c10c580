"""Runs a learner's program once for each byte on standard input: see warm/mod.rs.

Each run is a forked child where there is fork. Elsewhere it is in this process, which is then put back as it
was. Arguments: the program, and the file that holds its input.
"""

import _thread
import gc
import os
import sys

# These keep no state, so the program may as well find them loaded.
STATELESS = "array bisect collections copy dataclasses enum functools heapq itertools math operator pprint re"
STATELESS += " string typing"

Module = type(sys)
script, input_path = os.path.abspath(sys.argv[1]), sys.argv[2]
sys.argv[:] = sys.argv[1:2]
sys.path[0] = os.path.dirname(script)
with open(script, "rb") as source:
    text = source.read()
program = compile(text, script, "exec", dont_inherit=True)
requests, replies, errors = os.dup(0), os.dup(1), os.dup(2)
# An old Python clears the globals of a module that nothing refers to.
host = sys.modules["__main__"]


def reply(status: int, peak_bytes: int) -> None:
    for descriptor in errors, replies:
        os.write(descriptor, b"\0end of run %d %d\0" % (status, peak_bytes))


def flush(*streams: object) -> None:
    for stream in streams:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()  # type: ignore[attr-defined]


def stage() -> None:
    """Makes the streams and the main module that a program starts with."""
    with open(input_path, "rb") as board:
        os.dup2(board.fileno(), 0)
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),
        "stdout": open(1, "w", encoding="utf-8", closefd=False),
        "stderr": open(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    main = sys.modules["__main__"] = Module("__main__")
    vars(main).update(__file__=script, __builtins__=sys.modules["builtins"])


def run(collects: bool) -> int:
    """Starts and ends the program as the interpreter would, and returns its exit status."""
    main, streams = sys.modules["__main__"], (sys.stdout, sys.stderr)
    status = 0
    try:
        exec(program, vars(main))
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        if not isinstance(ending.code, (int, type(None))):
            print(ending.code, file=sys.stderr)
    except BaseException as error:
        status, frames = 1, error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)

    for module, last_rites in ("threading", "_shutdown"), ("atexit", "_run_exitfuncs"):
        if module in sys.modules:
            getattr(sys.modules[module], last_rites)()
    flush(sys.stdout, sys.stderr)
    # Files that the program left open are flushed and closed now, and not during the next run.
    if collects:
        vars(main).clear()
        gc.collect()
    flush(*streams)
    return status


def serve_in_children() -> None:
    assert sys.platform != "win32"
    # A child pays for each page that it writes to, so it finds all ready, and tidies up only after files.
    stage()
    may_open_files = b"open" in text
    while os.read(requests, 1):
        os.lseek(0, 0, os.SEEK_SET)
        child = os.fork()
        if child == 0:
            status = -1
            try:
                status = run(may_open_files)
            finally:
                os._exit(status & 255)
        _, ending, used = os.wait4(child, 0)
        if not os.WIFEXITED(ending):
            return
        reply(os.WEXITSTATUS(ending), used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))


def serve_in_place() -> None:
    modules, path, folder, depth = dict(sys.modules), sys.path[:], os.getcwd(), sys.getrecursionlimit()
    namespaces = [(vars(module), dict(vars(module))) for module in modules.values() if module is not host]
    while os.read(requests, 1):
        stage()
        status = run(collects=True)
        if _thread._count():
            return
        for now, before in [(sys.modules, modules), *namespaces]:
            if now != before:
                for name in now.keys() - before.keys():
                    del now[name]
                now.update(before)
        sys.path[:] = path
        sys.setrecursionlimit(depth)
        _thread.stack_size(0)
        gc.enable()
        os.chdir(folder)
        for original, descriptor in (requests, 0), (replies, 1), (errors, 2):
            os.dup2(original, descriptor)
        reply(status, 0)


for wanted in set(STATELESS.split()).intersection(program.co_names):
    __import__(wanted)
# Otherwise each run's collection would walk, and so copy, all of the interpreter's own objects.
getattr(gc, "freeze", gc.collect)()
reply(0, 0)
if hasattr(os, "fork"):
    serve_in_children()
else:
    serve_in_place()
os._exit(0)
