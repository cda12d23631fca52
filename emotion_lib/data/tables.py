"""One reader for every table: find the header, name the columns, keep the line numbers."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

import numpy as np
import pandas as pd

from emotion_lib.data.formats import Rows, read_sheets
from emotion_lib.errors import InputError

MISSING = ("", "na", "nan", "n/a", "null", "none", ".", "-")
_TITLE_ROWS = 30


def tidy(name: str) -> str:
    """A header or label, without its letter case and stray spaces."""
    return " ".join(normalize("NFC", name).lower().split())


def _key(name: str) -> str:
    return re.sub(r"[\s_.-]+", "_", tidy(name))


@dataclass
class Table:
    """Stripped strings, indexed by the line of the file on which each row starts."""

    path: Path
    cells: pd.DataFrame

    def error(self, cause: str, line: object = None) -> InputError:
        return InputError(f"{self.path}{'' if line is None else f', line {line}'}: {cause}")

    def find(self, names: Collection[str]) -> str | None:
        """The one column that has any of these names."""
        keys = set(map(_key, names))
        found = [column for column in self.cells if _key(column) in keys]
        if len(found) > 1:
            raise self.error(f"the columns {' and '.join(found)} could each be meant.")
        return found[0] if found else None

    def require(self, names: Sequence[str], hint: str = "") -> str:
        if (column := self.find(names)) is None:
            seen = ", ".join(repr(column[:30]) for column in self.cells.columns[:12])
            raise self.error(f"no column is named {' or '.join(names)}. It has {seen}. {hint}")
        return column

    def matrix(self, columns: list[str], missing: Collection[str] = ("",)) -> np.ndarray:
        """Columns as floats, with decimal points or decimal commas but not both."""
        text = pd.Series(self.cells[columns].to_numpy().ravel(), dtype=str).str.replace("−", "-")

        def refuse(flags: pd.Series, cause: str) -> InputError:
            row, column = divmod(flags.idxmax(), len(columns))
            cell = text[flags.idxmax()][:30]
            return self.error(f"{columns[column]} is {cell!r}, {cause}.", self.cells.index[row])

        commas = text.str.contains(",", regex=False)
        if commas.any() and text.str.contains(".", regex=False).any():
            raise refuse(commas, "and the numbers mix points and commas")
        values = pd.to_numeric(text.str.replace(",", "."), errors="coerce").astype(float)
        if (broken := ~np.isfinite(values) & ~text.str.lower().isin(missing)).any():
            raise refuse(broken, "which is not a number")
        return values.to_numpy().reshape(-1, len(columns))

    def numbers(self, column: str, missing: Collection[str] = ("",)) -> pd.Series:
        return pd.Series(self.matrix([column], missing)[:, 0], self.cells.index)

    def times(self, column: str) -> pd.Series:
        times = self.numbers(column, missing=())
        if (backwards := times.diff() < 0).any():
            raise self.error(f"{column} runs backwards.", backwards.idxmax())
        return times


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _header(rows: Rows, keys: set[str]) -> tuple[int, int]:
    """How many known names the likeliest header has, and its position."""
    top = [cells for _, cells in rows[:_TITLE_ROWS]]
    widest = max(map(_filled, top))
    # A title may be a known name too, but stands alone on its row.
    hits = [len(keys & set(map(_key, cells))) * (_filled(cells) >= min(2, widest)) for cells in top]
    first_full = next(n for n, cells in enumerate(top) if _filled(cells) >= min(2, widest))
    return max(hits), hits.index(max(hits)) if max(hits) else first_full


def read_table(
    path: str | Path,
    known: Collection[str] = (),
    encoding: str | None = None,
    header: bool = True,
) -> Table:
    """Read CSV, TSV, a workbook, JSON Lines or Parquet.

    The header is the early row with most `known` names, and rows above it are a title.
    Without a header, columns are named "1", "2" and so on.
    """
    table = Table(Path(path), pd.DataFrame())
    keys = set(map(_key, known))
    sheets = [(*_header(rows, keys), rows) for rows in read_sheets(path, encoding)]
    if not sheets:
        raise table.error("the file has no rows.")
    best = max(hits for hits, _, _ in sheets)
    candidates = [sheet for sheet in sheets if sheet[0] == best]
    if len(candidates) > 1:
        raise table.error("several sheets could be meant. Save the one to read by itself.")
    _, position, rows = candidates[0]
    first = rows[position][1]
    names = [(header and tidy(name)) or str(n) for n, name in enumerate(first, 1)]
    body = [row for row in rows[position + header :] if not header or row[1] != first]
    if not body:
        raise table.error("there are no rows below the header.")
    if repeated := {name for name in names if names.count(name) > 1 and _key(name) in keys}:
        raise table.error(f"two columns are named {repeated.pop()}.", rows[position][0])
    width = len(names)
    for line, cells in body:
        if len(cells) > width and _filled(cells[width:]):
            cause = f"{len(cells)} cells under {width} columns. Is a separator not in quotes?"
            raise table.error(cause, line)
    values = [[*map(str.strip, cells[:width]), *[""] * (width - len(cells))] for _, cells in body]
    frame = pd.DataFrame(values, [line for line, _ in body], names, dtype=str)
    frame = frame.loc[:, ~frame.columns.duplicated()]
    table.cells = frame.replace("\N{NO-BREAK SPACE}", " ", regex=True)
    return table
