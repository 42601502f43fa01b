"""Prints the licences of all that is built into cornmaze. Usage: licences.py TARGET [NOTICE ...]"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parent.parent
NOTICE_NAMES = ("licen", "copying", "copyright", "notice", "unlicense", "ofl", "ufl")
RULE = "=" * 80

Package = dict[str, Any]


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, cwd=REPOSITORY, text=True)


def built_in(target: str) -> list[Package]:
    """The crates that are linked in. Macros and build scripts leave no code of their own."""
    tree = cargo("tree", "--target", target, "-e", "normal,no-proc-macro", "--prefix", "none")
    names = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo("metadata", "--format-version", "1", "--filter-platform", target)
    packages: list[Package] = json.loads(metadata)["packages"]
    return [it for it in packages if it["source"] and (it["name"], f"v{it['version']}") in names]


def notices(package: Package) -> list[Path]:
    """Its own, and those of the fonts and tables that it carries."""
    folder = Path(package["manifest_path"]).parent
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".rs"]
    fonts = [path for path in files if path.parent.name == "fonts" and path.suffix == ".txt"]
    return sorted({*fonts, *(it for it in files if it.name.lower().startswith(NOTICE_NAMES))})


def read(path: Path) -> str:
    """Without indents, which are all that sets many copies of one licence apart."""
    lines = path.read_text(encoding="utf-8", errors="replace").strip().splitlines()
    return "\n".join(line.strip() for line in lines)


def main(target: str, *other_notices: str) -> None:
    users: dict[str, list[str]] = defaultdict(list)
    users[read(REPOSITORY / "LICENSE")].append("cornmaze")
    users[read(REPOSITORY / "assets/fonts/OFL.txt")].append("Inter and Noto Sans CJK")
    users[read(REPOSITORY / "assets/fonts/LUCIDE.txt")].append("Lucide")
    print("cornmaze has these parts. The texts of their licences follow.\n")
    print("Rust's standard library: MIT OR Apache-2.0, by the Rust Project Developers")
    for package in built_in(target):
        name = f"{package['name']} {package['version']}"
        owners = ", ".join(package["authors"]) or package["repository"]
        print(f"{name}: {package['license']}, by {owners}")
        for path in notices(package):
            users[read(path)].append(name)
    for path in map(Path, other_notices):
        users[read(path)].append(path.parent.name)
    for text, names in users.items():
        print(f"\n{RULE}\n{', '.join(dict.fromkeys(names))}\n{RULE}\n\n{text}")


if __name__ == "__main__":
    main(*sys.argv[1:])
