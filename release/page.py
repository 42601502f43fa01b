"""Joins wasm-bindgen's output and the licences into one HTML file. Usage: page.py FOLDER PAGE"""

import base64
import gzip
import html
import sys
from pathlib import Path
from string import Template

ASSETS = Path(__file__).resolve().parent.parent / "assets"
# Learning platforms and mail commonly take a file of this size.
MOST_BYTES = 8_000_000


def as_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def main(folder: Path, page: Path) -> None:
    def text(path: Path) -> str:
        return path.read_text(encoding="utf-8")

    whole = Template(text(ASSETS / "page/page.html")).substitute(
        icon=as_base64((ASSETS / "icon.svg").read_bytes()),
        licences=html.escape(text(folder / "LICENCES.txt"), quote=False),
        module=as_base64(gzip.compress((folder / "cornmaze_bg.wasm").read_bytes(), mtime=0)),
        bindings=text(folder / "cornmaze.js"),
        start=text(ASSETS / "page/start.js"),
    )
    size = len(whole.encode())
    if size > MOST_BYTES:
        sys.exit(f"The page would have {size:,} bytes, which is over {MOST_BYTES:,}.")
    page.write_text(whole, encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
