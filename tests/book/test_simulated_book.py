"""Every notebook runs through papermill on the simulated study, and the site is read back."""

import json

import pandas as pd
import pytest

from emotion_lib.book import layout
from emotion_lib.data.simulated import VALENCE_COLUMNS, planted_labels
from emotion_lib.topology.components import procrustes


@pytest.fixture(scope="module")
def site(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("simulated")
    options = ["-p", "study=simulated", "-p", "n_draws=100", "-p", "jobs=1", "-p", "resamples=4"]
    done = command("run", *options, "--out", folder, EMOTION_DATA_DIR=folder / "no-data")
    assert done.returncode == 0, done.stderr
    assert not (folder / "no-data").exists()
    return folder / "html"


@pytest.fixture(scope="module")
def claims(site):
    return pd.DataFrame(json.loads((site / "claims.json").read_text())).set_index("id")


@pytest.mark.parametrize("chapter", layout.recorded_chapters())
def test_each_page_ran_whole_and_says_that_it_is_simulated(site, chapter):
    page = (site / "notebooks" / f"{chapter}.html").read_text()
    assert "Data: a simulated study" in page
    assert 'class="skipped"' not in page


def test_every_claim_is_measured_and_none_is_judged(claims):
    assert list(claims) == [
        "section",
        "statement",
        "published",
        "value",
        "low",
        "high",
        "verdict",
        "data",
    ]
    assert claims.value.notna().all(), claims.index[claims.value.isna()]
    assert set(claims.verdict) == {"not testable here"}


def test_the_book_recovers_what_was_planted(site, claims):
    found = pd.read_csv(site / "tables" / "emotion_map.csv", index_col="emotion")
    assert procrustes(found, planted_labels()) > 0.8
    assert claims.value["tsne-valence"] < 0.05
    assert claims.value["halves-agree"] > 0.7
    scores = pd.read_csv(site / "tables" / "dimension_scores.csv", index_col="dimension")
    assert sorted(scores["input"].nlargest(2).index) == VALENCE_COLUMNS
    assert claims.value["polarity-all"] > 0.95
    assert claims.value["readout-valence-r"] > 0.7
    assert claims.value["encoders-plutchik"] < 0.01
    assert claims.value["same-valence-words"] > 0.7
    assert claims.value["same-rotation-direction"] > 0.9
