"""Instruments a program, plays the job's boards with it, and writes their logs.

src/inspect/recording.rs describes the log, and src/runner/probe/mod.rs the job.
"""

from __future__ import annotations

import ast
import collections
import contextlib
import gc
import itertools
import json
import marshal
import os
import shutil
import symtable
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

FOLDER = "@FOLDER@"
INPUT_FILE = "@INPUT_FILE@"
PROGRAM = "<program>"
DEEPEST, DEEPEST_VALUE, LONGEST, WIDEST_RECORD = 100_000, 5, 1 << 14, 6
SEQUENCES = (list, tuple, set, frozenset, collections.deque, bytearray)
HARMLESS_CALLS = {"abs", "int", "len", "max", "min", "range", "sum", "enumerate", "zip", "print"}


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes that run as part of this statement, without those of the statements inside it."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (ast.stmt, ast.comprehension, ast.Lambda)):
            yield from own_nodes(child)


def may_mutate(node: ast.AST) -> bool:
    if isinstance(node, ast.AugAssign):
        return isinstance(node.value, (ast.List, ast.Set))
    if isinstance(node, ast.Call):
        return not (isinstance(node.func, ast.Name) and node.func.id in HARMLESS_CALLS)
    return isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load)


def call(name: str, *numbers: int) -> ast.expr:
    return ast.Call(ast.Name(f"gridsiege_{name}", ast.Load()), [ast.Constant(it) for it in numbers], [])


class Instrumenter:
    """Puts a probe before each statement, and draws up the outline of src/inspect/outline.rs."""

    def __init__(self, source: str) -> None:
        self.sites: list[dict[str, Any]] = []
        self.variables: dict[tuple[int | None, str], int] = {}
        # For each site, the variables that it assigns, and whether it can change an object.
        self.assigns: list[list[tuple[int, str, bool]]] = []
        self.mutates: list[bool] = []
        self.scopes: list[tuple[int | None, Any]] = [(None, symtable.symtable(source, PROGRAM, "exec"))]
        tree = ast.parse(source)
        tree.body = self.block(tree.body, None)
        self.code = compile(ast.fix_missing_locations(tree), PROGRAM, "exec", dont_inherit=True)

    def outline(self) -> str:
        variables = [{"function": function, "name": name} for function, name in self.variables]
        return json.dumps({"sites": self.sites, "variables": variables})

    def variable(self, name: str) -> tuple[int, str, bool]:
        def owns(table: Any) -> bool:
            return name in table.get_identifiers() and bool(table.lookup(name).is_local())

        table = self.scopes[-1][1]
        is_global = name in table.get_identifiers() and table.lookup(name).is_declared_global()
        owners = (
            site for site, table in reversed(self.scopes) if table.get_type() != "class" and owns(table)
        )
        function = None if is_global else next(owners, None)
        return self.variables.setdefault((function, name), len(self.variables)), name, function is None

    def site(self, kind: str, node: ast.stmt, parent: int | None, runs: ast.AST | None) -> int:
        nodes = list(own_nodes(runs)) if runs else []
        names = [it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)]
        last_line = getattr(node, "test", getattr(node, "iter", node)).end_lineno
        self.sites.append({"kind": kind, "line": node.lineno, "last_line": last_line, "parent": parent})
        self.assigns.append([self.variable(name) for name in names])
        self.mutates.append(any(may_mutate(it) for it in nodes))
        return len(self.sites) - 1

    def block(self, body: list[ast.stmt], parent: int | None) -> list[ast.stmt]:
        return [new for node in body for new in self.statement(node, parent)]

    def probe(self, site: int, node: ast.stmt) -> ast.stmt:
        return ast.copy_location(ast.Expr(call("at", site)), node)

    def statement(self, node: ast.stmt, parent: int | None) -> list[ast.stmt]:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            self.definition(node)
            return [node]
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_text or isinstance(
            node, (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.AsyncFunctionDef)
        ):
            return [node]
        if isinstance(node, (ast.For, ast.While)):
            site = self.site("loop", node, parent, node.iter if isinstance(node, ast.For) else None)
            if isinstance(node, ast.While):
                test = call("at", self.site("branch", node, site, node.test))
                node.test = ast.copy_location(ast.BoolOp(ast.Or(), [test, node.test]), node)
            each = self.site("round", node, site, node.target if isinstance(node, ast.For) else None)
            node.body = [self.probe(each, node), *self.block(node.body, each)]
            node.orelse = self.block(node.orelse, site)
            return [self.probe(site, node), node]
        jumps = isinstance(node, (ast.Return, ast.Break, ast.Continue))
        kind = "branch" if isinstance(node, ast.If) else "jump" if jumps else "statement"
        site = self.site(kind, node, parent, node)
        for holder in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for part in ("body", "orelse", "finalbody"):
                if hasattr(holder, part):
                    setattr(holder, part, self.block(getattr(holder, part), site))
        return [self.probe(site, node), node]

    def definition(self, node: ast.FunctionDef | ast.ClassDef) -> None:
        tables = self.scopes[-1][1].get_children()
        table = next(
            (it for it in tables if (it.get_name(), it.get_lineno()) == (node.name, node.lineno)), None
        )
        # A generator leaves and comes back unseen.
        if table is None or (
            isinstance(node, ast.FunctionDef)
            and any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in ast.walk(node))
        ):
            return
        if isinstance(node, ast.ClassDef):
            self.scopes.append((None, table))
            for member in node.body:
                if isinstance(member, (ast.FunctionDef, ast.ClassDef)):
                    self.definition(member)
        else:
            site = self.site("function", node, None, None)
            self.sites[site]["name"] = node.name
            self.scopes.append((site, table))
            self.assigns[site] = [self.variable(name) for name in table.get_parameters()]
            body = self.block(node.body, site)
            leave = ast.Try(body, [], [], [ast.Expr(call("leave"))])
            node.body = [ast.copy_location(it, node) for it in (ast.Expr(call("enter", site)), leave)]
        self.scopes.pop()


class Stop(BaseException):
    """Ends one board's run."""


class Log:
    """What the instrumented program calls. A change is noticed at the next probe."""

    def __init__(self, program: Instrumenter, job: list[int], file: TextIO) -> None:
        self.traced_ticks, self.most_ticks, self.bytes_left, self.span = job[1:5]
        wanted = set(job[6:])
        # The last entry is for the time before the first statement.
        self.assigns = [[it for it in names if it[0] in wanted] for names in program.assigns] + [[]]
        self.mutates = [*program.mutates, False]
        self.counts = [0] * len(program.sites)
        self.file = file
        self.lines: list[str] = []
        self.tracing = self.traced_ticks > 0
        self.ticks = self.numbers = 0
        self.next_pause = 1
        self.site = -1
        self.crashed = False
        # The objects that variables hold, each with a fingerprint; and for each call, those that it hides.
        self.objects: dict[int, list[Any]] = {}
        self.calls: list[tuple[int, dict[int, list[Any] | None]]] = [(-1, {})]
        self.shown: dict[int, str] = {}

    def at(self, site: int) -> None:
        if self.tracing:
            if self.assigns[self.site]:
                frame = sys._getframe(1)
                self.look(frame.f_globals, frame.f_locals)
            elif self.mutates[self.site]:
                self.look_at_objects()
            self.lines.append(str(site))
        self.site = site
        self.counts[site] += 1
        self.ticks += 1
        if self.ticks >= self.next_pause:
            self.pause()

    def enter(self, site: int) -> None:
        if len(self.calls) > DEEPEST:
            raise RecursionError
        if self.tracing and self.mutates[self.site]:
            self.look_at_objects()
        self.calls.append((self.site, {}))
        self.site = -1
        self.at(site)

    def leave(self) -> None:
        if self.tracing:
            frame = sys._getframe(1)
            self.look(frame.f_globals, frame.f_locals)
            self.lines.append("<")
        self.site, hidden = self.calls.pop()
        for variable, outer in hidden.items():
            self.objects.pop(variable, None)
            if outer:
                self.objects[variable] = [outer[0], None]

    def pause(self) -> None:
        if self.ticks > self.most_ticks:
            raise Stop
        if self.tracing and (self.ticks > self.traced_ticks or self.bytes_left < 0):
            self.tracing = False
            self.lines.append("cut")
        if self.ticks >= 4096 and self.ticks & (self.ticks - 1) == 0:
            self.tally()
        self.next_pause = (self.ticks // 256 + 1) * 256

    def tally(self) -> None:
        self.lines.append("tally " + " ".join(map(str, self.counts)))
        self.file.write("\n".join(self.lines) + "\n")
        self.file.flush()
        self.lines.clear()

    def finish(self, names: dict[str, Any]) -> None:
        if self.tracing and not self.crashed:
            self.look(names, names)
        self.tally()
        if not self.crashed and self.ticks <= self.most_ticks:
            self.file.write("end\n")

    def ended_by(self, error: BaseException | None) -> None:
        if error is None or isinstance(error, Stop) or (isinstance(error, SystemExit) and not error.code):
            return
        frames = traceback.walk_tb(error.__traceback__)
        lines = [str(line) for frame, line in frames if frame.f_code.co_filename == PROGRAM]
        cause = "recursion" if isinstance(error, RecursionError) else type(error).__name__
        self.lines.append(" ".join(["crash", cause, *lines[:-9:-1]]))
        self.crashed = True

    def look(self, global_names: dict[str, Any], local_names: dict[str, Any]) -> None:
        for variable, name, is_global in self.assigns[self.site]:
            value = (global_names if is_global else local_names).get(name)
            if type(value) is int and variable not in self.objects:
                self.lines.append(f"= {variable} {value}")
                continue
            if not is_global:
                self.calls[-1][1].setdefault(variable, self.objects.get(variable))
            self.objects.pop(variable, None)
            if not isinstance(value, (int, float, str, tuple, type(None))):
                self.objects[variable] = [value, None]
            self.show(variable, self.text(value))
        if self.mutates[self.site]:
            self.look_at_objects()

    def look_at_objects(self) -> None:
        for variable, watch in self.objects.items():
            try:
                fingerprint = marshal.dumps(watch[0], 2)
                if fingerprint == watch[1]:
                    continue
                watch[1] = fingerprint
            except ValueError:
                watch[1] = None
            text = self.text(watch[0])
            if text != self.shown[variable]:
                self.show(variable, text)

    def show(self, variable: int, text: str) -> None:
        self.shown[variable] = text
        self.bytes_left -= len(text)
        if self.bytes_left >= 0:
            self.lines.append(f"= {variable} {text}")
        elif self.tracing:
            self.tracing = False
            self.lines.append("cut")

    def text(self, value: object) -> str:
        self.numbers = 0
        text = self.encode(value, 0)
        return text if len(text) <= LONGEST else "_"

    def encode(self, value: Any, nesting: int) -> str:
        self.numbers += 1
        if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
            return str(int(value))
        items: Iterable[Any]
        if nesting == DEEPEST_VALUE or self.numbers > LONGEST:
            return "_"
        elif isinstance(value, SEQUENCES):
            items = value
        elif isinstance(value, dict):
            items = value.items()
        elif type(value).__module__ == "__main__":
            slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
            items = getattr(value, "__dict__", {}).values() or slots
        else:
            return "_"
        self.numbers -= 1
        parts: list[str] = []
        for item in itertools.islice(items, self.span if nesting else self.span**2):
            if type(item) is int:
                self.numbers += 1
                parts.append(str(item))
            elif len(parts) < self.span or self.numbers <= WIDEST_RECORD * len(parts):
                parts.append(self.encode(item, nesting + 1))
            else:
                break
        return f"[{' '.join(parts)}]"


def redirect(descriptor: int, name: str, flags: int) -> None:
    opened = os.open(os.path.join(FOLDER, name), flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def play(program: Instrumenter, job: list[int], board: int) -> None:
    redirect(0, f"in-{board}", os.O_RDONLY)
    redirect(1, f"out-{board}", os.O_WRONLY | os.O_CREAT)
    if INPUT_FILE:
        shutil.copyfile(os.path.join(FOLDER, f"in-{board}"), INPUT_FILE)
    sys.stdin = open(0, closefd=False)
    sys.stdout = out = open(1, "w", closefd=False)
    with open(os.path.join(FOLDER, f"log-{board}"), "w", newline="") as file:
        log = Log(program, job, file)
        names: dict[str, Any] = {"__name__": "__main__", "__file__": __file__}
        names.update(gridsiege_at=log.at, gridsiege_enter=log.enter, gridsiege_leave=log.leave)
        threading.excepthook = lambda thrown: log.ended_by(thrown.exc_value)
        recursion_limit = sys.getrecursionlimit()
        try:
            exec(program.code, names)
        except BaseException as error:
            log.ended_by(error)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        sys.setrecursionlimit(recursion_limit)
        log.finish(names)
    with contextlib.suppress(OSError, ValueError):
        out.flush()
    # A file that the program left open on a standard stream must not close the next board's.
    names.clear()
    gc.collect()


def main() -> None:
    with open(os.path.join(FOLDER, "source"), encoding="utf-8") as file:
        program = Instrumenter(file.read())
    with open(os.path.join(FOLDER, "outline"), "w") as file:
        file.write(program.outline())
    with open(os.path.join(FOLDER, "job")) as file:
        job = [int(word) for word in file.read().split()]
    for board in range(job[0]):
        play(program, job, board)


main()
