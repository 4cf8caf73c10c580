"""Runs the program in argv[1] on every .in file of the folder in argv[2], in this one process."""

import sys
from pathlib import Path

program = compile(Path(sys.argv[1]).read_text(), sys.argv[1], "exec")
for board in Path(sys.argv[2]).glob("*.in"):
    with board.open() as sys.stdin:
        exec(program, {"__name__": "__main__"})
