"""Runs a learner's program in Pyodide again and again, each time as if in a new process."""

from __future__ import annotations

import ast
import atexit
import collections
import contextlib
import functools
import gc
import importlib.util
import json
import linecache
import os
import shutil
import sys
import threading
import traceback
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn

FOLDER, STDIN = "/tmp/work", "/tmp/stdin"

programs: dict[str | None, CodeType] = {}
namespaces: list[tuple[dict[str, Any], dict[str, Any]]] = []


def start_thread(thread: Any) -> None:
    """Learners start a thread for its large stack, and running it on the spot does as well."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        threading.excepthook(threading.ExceptHookArgs([type(error), error, error.__traceback__, thread]))


def leave(status: int) -> NoReturn:
    raise SystemExit(status)


def imitate_the_judge() -> None:
    vars(sys).update(maxsize=2**63 - 1, platform="linux")
    vars(os).update(_exit=leave)
    vars(threading).update(stack_size=lambda size=0: 0)
    for name, method in ("start", start_thread), ("join", lambda thread, timeout=None: None):
        setattr(threading.Thread, name, method)


def link_stdin() -> None:
    """Files are no part of a snapshot, so this is called at each start."""
    os.remove("/dev/stdin")
    os.symlink(STDIN, "/dev/stdin")


def cache_in_python() -> None:
    """Each call through the C version takes the browser's stack, which ends at a depth of 400."""
    assert functools.__spec__ and functools.__spec__.loader
    plain = importlib.util.module_from_spec(functools.__spec__)
    native, sys.modules["_functools"] = sys.modules["_functools"], ModuleType("_functools")
    functools.__spec__.loader.exec_module(plain)
    sys.modules["_functools"] = native
    vars(functools).update(cache=plain.cache, lru_cache=plain.lru_cache)


def prepare(name: str, text: str) -> CodeType:
    """Also imports what the program will, so that no run has to, and notes the state to return to."""
    code = compile(text, name, "exec", dont_inherit=True)
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    for node in ast.parse(text).body:
        names = [it.name for it in node.names] if isinstance(node, ast.Import) else []
        for module in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
            with contextlib.suppress(Exception):
                importlib.import_module(module)
    modules = [it for key, it in sys.modules.items() if type(it) is ModuleType and key != "__main__"]
    namespaces[:] = [(vars(module), dict(vars(module))) for module in modules]
    gc.freeze()
    return code


def load(name: str, text: str) -> str | None:
    """Gives the syntax error, if there is one."""
    if "cache" in text:
        cache_in_python()
    try:
        programs[None] = prepare(name, text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def stage(job: dict[str, Any]) -> None:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    for name, text in {STDIN: job["stdin"], **job["files"]}.items():
        with open(name, "w", encoding="utf-8") as file:
            file.write(text)
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        opened = os.open(f"/dev/{name}", os.O_WRONLY if descriptor else os.O_RDONLY)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
        stream = open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def ending_of(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "stack"
    lacks_service = isinstance(error, OSError) and "not supported" in str(error).lower()
    return "unsupported" if lacks_service or isinstance(error, ModuleNotFoundError) else "exit"


def last_frames(error: BaseException) -> TracebackType | None:
    """The program's own, and of an endless recursion only as many as print in a moment."""
    frames: collections.deque[TracebackType] = collections.deque(maxlen=1000)
    frame = error.__traceback__
    while frame and (frame := frame.tb_next):
        frames.append(frame)
    return frames[0] if frames else None


def execute(code: CodeType) -> tuple[str, int]:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = code.co_filename
    streams, ending, status = [sys.stdout, sys.stderr], "exit", 0
    try:
        exec(code, vars(main))
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
        if not isinstance(end.code, (int, type(None))):
            print(end.code, file=streams[1])
    except BaseException as error:
        ending, status = ending_of(error), 1
        if ending == "memory":
            vars(main).clear()
        else:
            traceback.print_exception(type(error), error, last_frames(error), file=streams[1])
    atexit._run_exitfuncs()
    for stream in [sys.stdout, sys.stderr, *streams]:
        with contextlib.suppress(Exception):
            stream.flush()
    # Files that the program left open are flushed and closed now, and not during the next run.
    vars(main).clear()
    return ending, status


def run(order: str) -> str:
    job = json.loads(order)
    if job["script"] not in programs:
        programs[job["script"]] = prepare("<script>", job["script"])
    depth = sys.getrecursionlimit()
    stage(job)
    ending, status = execute(programs[job["script"]])
    for now, before in namespaces:
        if now != before:
            for name in now.keys() - before.keys():
                if type(now[name]) is not ModuleType:
                    del now[name]
            now.update(before)
    sys.setrecursionlimit(depth)
    gc.enable()
    gc.collect()
    files = {}
    for name in filter(os.path.exists, job["wanted"]):
        with open(name, encoding="utf-8", errors="replace") as file:
            files[name] = file.read(8 << 20)
    return json.dumps({"ending": ending, "status": status, "files": files})


imitate_the_judge()
