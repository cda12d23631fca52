"""Read labelled texts into one row per text–label pair."""

import ast
import contextlib
import re
import warnings
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from emotion_lib.data.limits import MAX_LABEL_CHARACTERS, MAX_LABELS, MAX_TEXT_CHARACTERS
from emotion_lib.data.tables import Table, read_table, tidy

TEXT_NAMES = ["text", "texts", "sentence", "comment", "utterance", "tweet", "content", "response"]
LABEL_NAMES = ["label", "labels", "emotion", "emotions", "category", "categories", "class"]
ID_NAMES = ["text_id", "comment_id"]
_YES = {"1", "1.0", "1,0", "true", "yes"}
_NO = {"0", "0.0", "0,0", "false", "no", ""}
_NOT_LABELS = {"example_very_unclear"}


def _listed_labels(cell: str, separators: str) -> list[str]:
    parts = re.split(f"[{re.escape(separators)}]", cell) if separators else [cell]
    if cell.startswith("[") and cell.endswith("]"):
        with contextlib.suppress(ValueError, SyntaxError, TypeError):
            parts = [str(item) for item in ast.literal_eval(cell)]
    return list(dict.fromkeys(filter(None, map(tidy, parts))))


def _flagged_labels(table: Table, columns: list[str]) -> pd.Series:
    flags = table.cells[columns].apply(lambda column: column.str.lower())
    broken = ~flags.isin(_YES | _NO)
    if broken.any(axis=None):
        line = broken.any(axis=1).idxmax()
        column = broken.loc[line].idxmax()
        raise table.error(f"{column} is {flags.loc[line, column][:30]!r}, not 0 or 1.", line)
    chosen = flags.isin(_YES).to_numpy().tolist()
    rows = [[name for name, flag in zip(columns, row, strict=True) if flag] for row in chosen]
    return pd.Series(rows, flags.index)


def _labels(table: Table, named: list[str], taken: set[str | None], separators: str) -> pd.Series:
    if len(named) > 1:
        return _flagged_labels(table, [table.require([name]) for name in named])
    if not named and table.find(LABEL_NAMES) is None:
        # Mostly 0/1 is enough, so that a slip in a column is reported and the label not lost.
        others = table.cells.drop(columns=[*taken, *_NOT_LABELS], errors="ignore")
        flagged = [
            name
            for name, column in others.items()
            if column.str.lower().isin(_YES | _NO).mean() > 0.9
            and column.str.lower().isin(_YES).any()
        ]
        if len(flagged) > 1:
            return _flagged_labels(table, flagged)
    cells = table.cells[table.require(named or LABEL_NAMES, "Name it with label_column.")]
    if (long := cells.str.len() > MAX_LABEL_CHARACTERS * MAX_LABELS).any():
        raise table.error("the cell is too long to hold labels.", long.idxmax())
    parsed = {cell: _listed_labels(cell, separators) for cell in cells.unique()}
    return pd.Series([parsed[cell] for cell in cells], cells.index)


def read_rows(
    path: str | Path,
    text_column: str | None = None,
    label_column: str | Sequence[str] | None = None,
    group_column: str | None = None,
    id_column: str | None = None,
    label_separators: str = ",;|",
    encoding: str | None = None,
) -> pd.DataFrame:
    """The file's rows by line: `text`, a list of `labels`, and `id` and `group` if it has them."""
    named = [label_column] if isinstance(label_column, str) else list(label_column or [])
    text_names = [text_column] if text_column else TEXT_NAMES
    numbered = text_column is not None and text_column.isdigit()
    known = [] if numbered else [*text_names, *(named or LABEL_NAMES)]
    table = read_table(path, known, encoding, header=not numbered)
    hint = "Name it with text_column, or give its number if the file has no header."
    columns = {
        "text": table.require(text_names, hint),
        "id": table.require([id_column])
        if id_column
        else table.find(["id"]) or table.find(ID_NAMES),
        "group": table.require([group_column]) if group_column else None,
    }
    rows = pd.DataFrame({role: table.cells[name] for role, name in columns.items() if name})
    rows["text"] = rows.text.str.replace("\r\n", "\n")
    rows["labels"] = _labels(table, named, set(columns.values()), label_separators)

    if (long := rows.text.str.len() > MAX_TEXT_CHARACTERS).any():
        cause = f"the text passes the limit of {MAX_TEXT_CHARACTERS:,} characters."
        raise table.error(cause, long.idxmax())
    if group_column and (loose := (rows.group == "") & (rows.text != "")).any():
        raise table.error(f"{group_column} is empty.", loose.idxmax())
    labels = rows.labels.explode().dropna()
    if (rows.text[labels.index] == "").all():
        raise table.error("no row has both a text and a label.")
    if labels.nunique() > MAX_LABELS:
        raise table.error(f"{labels.nunique():,} different labels; the limit is {MAX_LABELS}.")
    if (long := labels.str.len() > MAX_LABEL_CHARACTERS).any():
        cause = f"a label passes the limit of {MAX_LABEL_CHARACTERS} characters."
        raise table.error(cause, long.idxmax())
    return rows


def to_pairs(rows: pd.DataFrame) -> pd.DataFrame:
    """One row per text–label pair. `attrs["dropped"]` counts the rows left out, by reason."""
    no_text = rows.text == ""
    no_label = ~no_text & (rows.labels.map(len) == 0)
    pairs = rows[~no_text & ~no_label].explode("labels").rename(columns={"labels": "label"})
    extra = [column for column in pairs if column not in ("text", "label")]
    pairs = pairs[["text", "label", *extra]].astype({"label": str}).reset_index(drop=True)
    pairs.attrs["dropped"] = {"no text": int(no_text.sum()), "no label": int(no_label.sum())}
    return pairs


def read_corpus(
    path: str | Path,
    text_column: str | None = None,
    label_column: str | Sequence[str] | None = None,
    *,
    group_column: str | None = None,
    id_column: str | None = None,
    label_separators: str = ",;|",
    encoding: str | None = None,
) -> pd.DataFrame:
    """Read labelled texts as one row per text–label pair: `text`, `label`.

    A row of the file has one label, a delimited list of them, or a 0/1 column per label. Labels
    are put in lower case. `id` and `group` follow if the file has them. Rows with no text or no
    label are left out with a warning, and counted in `attrs["dropped"]`.
    """
    pairs = to_pairs(
        read_rows(
            path, text_column, label_column, group_column, id_column, label_separators, encoding
        )
    )
    for reason, count in pairs.attrs["dropped"].items():
        if count:
            warnings.warn(f"{path}: left out {count:,} rows with {reason}.", stacklevel=2)
    return pairs
