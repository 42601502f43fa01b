"""Runs a program and writes the log of its run. src/debugging/walks/log.rs has the format."""

import builtins
import io
import os
import runpy
import sys
import threading
from typing import Any

LINES_A_FILE = 100_000
GENERATOR = 0x20


class Log:
    """The log's file starts with the number of events allowed, and then the names of the sources."""

    def __init__(self, main: str) -> None:
        self.file = open("cornmaze-log", "r+", encoding="utf-8", newline="\n")  # noqa: SIM115 (it is used until the end)
        events, _main, *others = self.file.read().splitlines()
        self.events_left = int(events)
        self.folder = os.path.dirname(main)
        self.names = [os.path.basename(main), *others]
        self.first_lines: dict[str, int | None] = {}

    def event(self, text: str) -> None:
        self.file.write(text)
        self.events_left -= 1
        if self.events_left < 0:
            self.file.write("full\n")
            self.file.flush()
            os._exit(0)

    def key(self, site: int, key: Any) -> Any:
        if isinstance(key, int):
            self.event(f"n {site} {key:d}\n")
        elif isinstance(key, complex):
            self.event(f"n {site} {key.real:.0f} {key.imag:.0f}\n")
        elif isinstance(key, (tuple, list)) and [type(it) for it in key[:2]] == [int, int]:
            self.event(f"n {site} {key[0]} {key[1]}\n")
        return key

    def first_line(self, path: str) -> "int | None":
        """Lines are numbered through all the sources. A library has no numbers."""
        if path not in self.first_lines:
            name = os.path.basename(path)
            is_own = path.startswith(self.folder) and name in self.names
            self.first_lines[path] = self.names.index(name) * LINES_A_FILE if is_own else None
        return self.first_lines[path]

    def enter(self, frame: Any, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        first = self.first_line(code.co_filename)
        if first is None or (code.co_name.startswith("<") and code.co_name != "<module>"):
            return None
        # A generator is left and entered again for each value.
        if not code.co_flags & GENERATOR:
            self.event(f"e {first + code.co_firstlineno}\n")
        return self.trace

    def trace(self, frame: Any, event: str, _argument: Any) -> Any:
        if event == "line":
            self.event(f"s {self.first_lines[frame.f_code.co_filename] + frame.f_lineno}\n")
        elif event == "return" and not frame.f_code.co_flags & GENERATOR:
            self.event("l 0\n")
        return self.trace


class CountedOutput(io.FileIO):
    def __init__(self, log: Log) -> None:
        super().__init__(1, "w", closefd=False)
        self.log = log
        self.written = 0

    def write(self, data: Any) -> int:
        count = super().write(data)
        self.written += count
        self.log.event(f"o {self.written}\n")
        return count


def main() -> None:
    path = sys.argv.pop()
    log = Log(path)
    vars(builtins)["cornmaze_key"] = log.key
    sys.stdout = io.TextIOWrapper(CountedOutput(log), encoding="utf-8", write_through=True)
    threading.settrace(log.enter)
    sys.settrace(log.enter)
    try:
        runpy.run_path(path, run_name="__main__")
    finally:
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join()
        log.file.flush()


main()
