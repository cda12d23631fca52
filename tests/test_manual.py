import re

import pandas as pd

from emotion_lib.book.layout import ROOT
from emotion_lib.book.parameters import manual_table
from emotion_lib.data import simulated


def test_the_table_of_parameters_is_current():
    assert manual_table() in (ROOT / "docs" / "parameters.md").read_text(encoding="utf-8")


def test_the_librarys_examples_run(pairs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pairs.to_csv("mine.csv", index=False)
    simulated.norms().rename_axis("Description").add_suffix(" Mean").to_csv("anew.csv")
    simulated.vectors().to_csv("glove.txt", sep=" ", header=False)
    rows = [
        (story.name, text, story.ratings[end])
        for story in simulated.stories()
        for text, end in zip(story.sentences, story.sentence_ends, strict=True)
    ]
    pd.DataFrame(rows, columns=["story", "sentence", "rating"]).to_csv("stories.csv", index=False)
    names = {}
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(example, names)
    assert names["space"].coordinates_.shape == (28, 4)
    assert len(names["grid"]) == 2
    assert names["accuracy"].mean() > 2 / 28
    assert names["agreement"] > 0.5
