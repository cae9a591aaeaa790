"""Tables as programs and spreadsheets save them: with commas, semicolons or tabs."""

import csv
import itertools
import math
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from animaface.errors import AnimafaceError
from animaface.storage import read_text

MAX_TABLE_BYTES = 500_000_000  # Over two hours of Live Link Face at 60 fps
_TITLE_LINES = 20


class Row(NamedTuple):
    """A row's cells by the column's name in lower case. A short row lacks the last ones."""

    line: int
    cells: dict[str, str]
    decimal: str = "."  # Also allowed; between commas, 1,234 might be a thousand

    def number(self, column: str) -> float:
        """A cell's finite value."""
        text = self.cells.get(column, "")
        try:
            value = float(text.replace(self.decimal, "."))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise self.error(f"{column} is '{text.strip()[:40]}'; give a number")
        return value

    def error(self, fault: str) -> AnimafaceError:
        """An error that names the row."""
        return AnimafaceError(f"line {self.line}: {fault}")


def read_rows(path: Path, known: Collection[str]) -> tuple[list[str], Iterator[Row]]:
    """The columns' names and the rows, from the first line that names a `known` column."""
    lines = read_text(path, MAX_TABLE_BYTES).splitlines(keepends=True)
    for (skipped, line), separator in itertools.product(enumerate(lines[:_TITLE_LINES]), ",;\t"):
        names = [name.strip(' "\r\n\t').lower() for name in line.split(separator)]
        if len(names) > 1 and set(names) & set(known):
            if twice := [name for name in names if name and names.count(name) > 1]:
                raise AnimafaceError(f"two columns are called {twice[0]}; keep one")
            return names, _rows(lines, skipped + 1, separator, names)
    raise AnimafaceError(f"no row of headings has a column {' or '.join(known)}; add one")


def _rows(lines: list[str], skipped: int, separator: str, names: list[str]) -> Iterator[Row]:
    reader = csv.reader(lines[skipped:], delimiter=separator, skipinitialspace=True)
    decimal = "." if separator == "," else ","
    try:
        for cells in reader:
            row = Row(skipped + reader.line_num, dict(zip(names, cells, strict=False)), decimal)
            if any(map(str.strip, cells[len(names) :])):
                raise row.error("it has more cells than there are headings; look for stray commas")
            if any(map(str.strip, cells)):
                yield row
    except csv.Error as error:
        raise Row(skipped + reader.line_num, {}).error(f"{error}; save it again as CSV") from error
