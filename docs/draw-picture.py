"""Draws the README's picture from the program's own output.

Usage: python3 docs/draw-picture.py target/release/gridjudge > docs/diff.svg
"""

import html
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

COMMAND = "stress solutions/reversi/mine.rs --seed 1"
BUG = "solutions/reversi/pitfalls/four-directions.rs"
COLUMNS, CELL_WIDTH, LINE_HEIGHT, MARGIN = 90, 8.4, 19, 16
BASIC = {31: "#f7625b", 32: "#56d364"}


@dataclass(frozen=True)
class Style:
    ink: str = "#e6edf3"
    paper: str | None = None
    bold: bool = False
    dim: bool = False


def capture(binary: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([binary, "init", folder], check=True, capture_output=True)
        shutil.copy(Path(folder, BUG), Path(folder, "solutions/reversi/mine.rs"))
        run = subprocess.run(
            [binary, *shlex.split(COMMAND), "--color=always"],
            cwd=folder,
            env={**os.environ, "COLUMNS": str(COLUMNS)},
            capture_output=True,
            text=True,
            check=False,
        )
    if run.returncode != 1:
        sys.exit(f"expected a failing solution, got:\n{run.stdout}{run.stderr}")
    return run.stdout


def xterm_colour(index: int) -> str:
    """A colour of the 6x6x6 cube."""
    steps = (0, 95, 135, 175, 215, 255)
    return "#" + "".join(f"{steps[(index - 16) // n % 6]:02x}" for n in (36, 6, 1))


def restyled(style: Style, codes: list[int]) -> Style:
    match codes:
        case [1]:
            return replace(style, bold=True)
        case [2]:
            return replace(style, dim=True)
        case [38, 5, index]:
            return replace(style, ink=xterm_colour(index))
        case [48, 5, index]:
            return replace(style, paper=xterm_colour(index))
        case [code] if code in BASIC:
            return replace(style, ink=BASIC[code])
        case _:
            return Style()


def shapes(row: int, line: str) -> Iterator[str]:
    style, column, top = Style(), 0, MARGIN + row * LINE_HEIGHT
    for codes, text in re.findall(r"\x1b\[([\d;]+)m|([^\x1b]+)", line):
        if codes:
            style = restyled(style, [int(code) for code in codes.split(";")])
            continue
        left, width = MARGIN + column * CELL_WIDTH, len(text) * CELL_WIDTH
        column += len(text)
        if style.paper:
            yield (
                f'<rect x="{left:.1f}" y="{top}" width="{width:.1f}"'
                f' height="{LINE_HEIGHT}" fill="{style.paper}"/>'
            )
        weight = ' font-weight="bold"' * style.bold + ' opacity=".6"' * style.dim
        if text.strip():
            yield (
                f'<text x="{left:.1f}" y="{top + 14}" textLength="{width:.1f}"'
                f' fill="{style.ink}"{weight}>{html.escape(text)}</text>'
            )


def main() -> None:
    output = capture(Path(sys.argv[1]).resolve())
    lines = [f"$ gridjudge {COMMAND}", *output.splitlines()]
    width = 2 * MARGIN + COLUMNS * CELL_WIDTH
    height = 2 * MARGIN + len(lines) * LINE_HEIGHT
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}"'
        f' height="{height}" font-family="Menlo, Consolas, DejaVu Sans Mono, monospace"'
        ' font-size="14" xml:space="preserve" style="white-space: pre">'
    )
    print('<rect width="100%" height="100%" rx="6" fill="#161b22"/>')
    for row, line in enumerate(lines):
        print(*shapes(row, line), sep="")
    print("</svg>")


if __name__ == "__main__":
    main()
