"""Read rated stories: a SEND folder, or one table of sentences or timed words."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from emotion_lib.data.limits import MAX_STORY_WORDS, MIN_STORIES
from emotion_lib.data.send import read_send
from emotion_lib.data.stories import SPLITS, Story, from_sentences, split_by_story, tokenise
from emotion_lib.data.tables import MISSING, Table, read_table, tidy
from emotion_lib.errors import InputError

STORY_NAMES = ["story", "story_id", "narrative", "clip"]
TEXT_NAMES = ["sentence", "text", "word"]
RATING_NAMES = ["rating", "valence"]
TIME_NAMES = ["time", "onset", "time-onset"]
_SPLIT_NAMES = {"training": "train", "validation": "valid", "val": "valid", "dev": "valid"}


def _ratings(table: Table, scale: Sequence[float] | None) -> pd.Series:
    if scale is None or len(scale) != 2 or scale[0] >= scale[1]:
        raise table.error("state the scale's lowest and highest rating, as in rating_scale=1,9.")
    low, high = scale
    ratings = table.numbers(table.require(RATING_NAMES), MISSING)
    if (outside := (ratings < low) | (ratings > high)).any():
        line = outside.idxmax()
        raise table.error(f"the rating {ratings[line]:g} is outside {low:g} to {high:g}.", line)
    return 2 * (ratings - low) / (high - low) - 1


def _story(table: Table, name: str, rows: pd.DataFrame) -> Story:
    if rows.n_words.sum() > MAX_STORY_WORDS:
        cause = f"story {name} passes the limit of {MAX_STORY_WORDS:,} words."
        raise table.error(cause, rows.index[0])
    if "time" not in rows:
        rows = rows[rows.n_words > 0]
    rated = rows[rows.rating.notna()]
    if rated.empty or not rows.n_words.any():
        raise table.error(
            f"story {name} has no rated words.", rows.index.min() if len(rows) else None
        )
    if "time" not in rows:
        return from_sentences(name, rows.text.tolist(), rows[["rating"]].to_numpy())
    rows, rated = rows.sort_values("time", kind="stable"), rated.groupby("time").rating.mean()
    ratings = np.interp(np.repeat(rows.time, rows.n_words), rated.index, rated)
    return Story(name, ratings, [word for text in rows.text for word in tokenise(text)])


def _given_splits(table: Table, column: str, names: pd.Series) -> pd.Series:
    splits = table.cells[column].map(tidy).replace(_SPLIT_NAMES)
    broken = ~splits.isin(SPLITS) | (splits != splits.groupby(names).transform("first"))
    if broken.any():
        raise table.error("each story needs one split: train, valid or test.", broken.idxmax())
    if splits.nunique() < len(SPLITS):
        raise table.error("train, valid and test each need a story.")
    return splits.groupby(names).first()


def _read_story_table(
    path: Path, scale: Sequence[float] | None, encoding: str | None
) -> list[Story]:
    table = read_table(path, [*STORY_NAMES, *TEXT_NAMES, *RATING_NAMES], encoding)
    names = table.cells[table.require(STORY_NAMES)].map(tidy)
    if (names == "").any():
        raise table.error("the story is not named.", (names == "").idxmax())
    texts = table.cells[table.require(TEXT_NAMES)]
    rows = pd.DataFrame({"text": texts, "rating": _ratings(table, scale)})
    rows["n_words"] = [len(tokenise(text)) for text in texts]
    if time := table.find(TIME_NAMES):
        rows["time"] = table.numbers(time, missing=())
    elif wordless := (rows.n_words == 0).sum():
        warnings.warn(f"{path}: left out {wordless:,} rows with no words.", stacklevel=3)
    stories = [_story(table, str(name), own) for name, own in rows.groupby(names)]
    if len(stories) < MIN_STORIES:
        raise table.error(f"it has {len(stories)} stories, and a split needs {MIN_STORIES}.")
    if column := table.find(["split"]):
        splits = _given_splits(table, column, names)
        return [replace(story, split=splits[story.name]) for story in stories]
    return split_by_story(stories)


def read_narratives(
    path: str | Path, rating_scale: Sequence[float] | None = None, *, encoding: str | None = None
) -> list[Story]:
    """Read stories, each with `name`, `split`, `words`, and `ratings` from −1 to 1.

    `path` is a SEND folder, or a table with the columns `story`, `sentence` or `word`, `rating`,
    and optionally `time` and `split`. A table needs its `rating_scale`, such as (1, 9).
    """
    path = Path(path).expanduser()
    if not path.is_dir():
        return _read_story_table(path, rating_scale, encoding)
    if rating_scale is not None:
        raise InputError("SEND's ratings run from 0 to 100, so rating_scale does not apply.")
    return read_send(path, encoding)
