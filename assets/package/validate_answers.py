#!/usr/bin/env python3
"""Exits with 42 if standard input has three counts for each maze of the named input, and with 43 if not."""
import re
import sys

with open(sys.argv[1]) as given:
    mazes = int(given.readline())
line = b"[1-9][0-9]{0,3} [1-9][0-9]{0,3} [1-9][0-9]{0,3}\n"
sys.exit(42 if re.fullmatch(b"(%s){%d}" % (line, mazes), sys.stdin.buffer.read()) else 43)
