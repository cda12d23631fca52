"""Alm's fairy tales, the open stand-in for SEND."""

from pathlib import Path

import numpy as np

from emotion_lib.data.catalog import DATA_SETS
from emotion_lib.data.stories import Story, from_sentences, split_by_story

# Emotions and moods abbreviate sadness and surprise differently.
VALENCE = {"H": 1, "Su+": 0.5, "+": 0.5, "N": 0, "Su-": -0.5, "-": -0.5} | dict.fromkeys(
    ["A", "D", "F", "Sa", "S"], -1
)


def read_tale(path: Path) -> Story:
    """Each person's valence for a sentence is the mean of their emotion and mood labels."""
    rows = [line.split("\t", 3) for line in path.read_text("utf-8").splitlines() if line.strip()]
    labels = [[[VALENCE[code] for code in pair.split(":")] for pair in row[1:3]] for row in rows]
    return from_sentences(path.stem, [row[3] for row in rows], np.mean(labels, axis=1))


def tales() -> list[Story]:
    paths = DATA_SETS["alm-tales"].fetch()
    return split_by_story([read_tale(path) for path in paths if path.suffix == ".emmood"])
