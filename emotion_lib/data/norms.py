"""Read word norms in the layouts of ANEW, Warriner et al., NRC-VAD and Glasgow."""

import warnings
from pathlib import Path

import numpy as np
import pandas as pd

from emotion_lib.data.tables import MISSING, Table, read_table, tidy

WORD_NAMES = ["word", "words", "description", "term"]
SCALES = {
    "valence": ["valence", "valence mean", "v.mean.sum", "val", "val_m", "valmn"],
    "arousal": ["arousal", "arousal mean", "a.mean.sum", "arou", "arou_m", "aromn"],
    "dominance": ["dominance", "dominance mean", "d.mean.sum", "dom", "dom_m", "dommn"],
}


def _table(path: str | Path, encoding: str | None) -> Table:
    known = [*WORD_NAMES, *(name for names in SCALES.values() for name in names)]
    table = read_table(path, known, encoding)
    first = pd.to_numeric(table.cells.columns[1:].str.replace(",", "."), errors="coerce")
    if len(first) == 3 and ((first >= 0) & (first <= 1)).all():
        # The first release of NRC-VAD has no header: a word, then three ratings from 0 to 1.
        table = read_table(path, (), encoding, header=False)
        table.cells.columns = ["word", *SCALES]
    return table


def read_norms(path: str | Path, *, encoding: str | None = None) -> pd.DataFrame:
    """Read word norms, indexed by lower-case word: `valence`, `arousal`, `dominance`.

    Entries for one sense of a word, as in "aim (objective)", are left out, and repeated words
    are averaged. `attrs["dropped"]` counts what was left out.
    """
    table = _table(path, encoding)
    words = table.cells[table.require(WORD_NAMES)].map(tidy)
    columns = {scale: table.require(names) for scale, names in SCALES.items()}
    # Glasgow's second header row (M, SD, N) has no word.
    table.cells, words = table.cells[words != ""], words[words != ""]
    norms = pd.DataFrame({scale: table.numbers(name, MISSING) for scale, name in columns.items()})
    if words.iloc[-1:].eq("total").any() and np.allclose(
        norms.iloc[-1], norms.iloc[:-1].sum(), 0.01
    ):
        norms, words = norms.iloc[:-1], words.iloc[:-1]  # a spreadsheet's sum, and not the word
    senses = words.str.contains(r"\(.*\)$")
    unrated = ~senses & norms.isna().any(axis=1)
    if unrated.any():
        warnings.warn(f"{path}: left out {unrated.sum():,} words that lack a rating.", stacklevel=2)
    norms = norms[~senses & ~unrated].groupby(words.rename("word")).mean()
    if norms.empty:
        raise table.error("no word has all three ratings.")
    norms.attrs["dropped"] = {"one sense only": int(senses.sum()), "no rating": int(unrated.sum())}
    # Only ANEW has this header, and the paper's correlations belong to it.
    norms.attrs["layout"] = "anew" if table.find(["description"]) else "other"
    return norms
