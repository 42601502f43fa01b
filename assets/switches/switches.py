"""Runs a program once for each trial in CORNMAZE_TRIALS. src/debugging/switchboard has the protocol."""

import os
import sys
import threading
from pathlib import Path
from typing import Any


class Steps:
    """Counts the lines that the program runs, and stops it when it has had its share."""

    def __init__(self, allowed: int, folder: Path) -> None:
        self.left = allowed
        self.folder = str(folder)

    def enter(self, frame: Any, _event: str, _argument: Any) -> Any:
        """A library is not counted, since only the first trial imports it."""
        return self.count if frame.f_code.co_filename.startswith(self.folder) else None

    def count(self, _frame: Any, _event: str, _argument: Any) -> Any:
        self.left -= 1
        if self.left < 0:
            raise SystemExit(1)
        return self.count


def edited(source: bytes, switches: "list[str]") -> str:
    """Each switch is START:END:HEX, which replaces those bytes."""
    changes = [switch.split(":") for switch in switches]
    for start, end, text in sorted(changes, key=lambda change: -int(change[0])):
        source = source[: int(start)] + bytes.fromhex(text) + source[int(end) :]
    return source.decode()


def ends_well(path: Path, text: str, steps: Steps) -> bool:
    try:
        code = compile(text, str(path), "exec")
        threading.settrace(steps.enter)
        sys.settrace(steps.enter)
        try:
            exec(code, {"__name__": "__main__", "__file__": str(path)})  # noqa: S102 (running it is the job)
        finally:
            sys.settrace(None)
            for thread in threading.enumerate():
                if thread is not threading.current_thread():
                    thread.join()
    except SystemExit as stop:
        return not stop.code
    except BaseException:  # noqa: BLE001 (any fault of the program fails the trial)
        return False
    return steps.left >= 0


def forget_modules(folder: Path) -> None:
    """The program's own modules hold its state."""
    for name, module in list(sys.modules.items()):
        if name != "__main__" and str(getattr(module, "__file__", "")).startswith(str(folder)):
            del sys.modules[name]


def main() -> None:
    path = Path(sys.argv.pop())
    source = path.read_bytes()
    # The program may close the streams.
    given, printed = os.dup(0), os.dup(1)
    for trial in os.environ["CORNMAZE_TRIALS"].split(";")[:-1]:
        steps, *switches = trial.split()
        os.dup2(given, 0)
        os.dup2(printed, 1)
        os.lseek(0, 0, os.SEEK_SET)
        with open(0, closefd=False) as sys.stdin, open(1, "w", closefd=False) as sys.stdout:
            is_well = ends_well(path, edited(source, switches), Steps(int(steps), path.parent))
        os.write(printed, b"\0360" if is_well else b"\0361")
        forget_modules(path.parent)


main()
