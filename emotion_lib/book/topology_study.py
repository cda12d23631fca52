"""Part II's inputs and fits under a run's parameters, shared by its chapters."""

import json
from functools import cached_property
from pathlib import Path

import pandas as pd

from emotion_lib.book import inputs
from emotion_lib.book.layout import RECORDED_GRID
from emotion_lib.book.parameters import Parameters
from emotion_lib.data import public
from emotion_lib.data.corpus import to_pairs
from emotion_lib.data.limits import MIN_LABELS, MIN_TEXTS_PER_LABEL
from emotion_lib.data.packaged import POLARITY, published_map
from emotion_lib.errors import InputError
from emotion_lib.topology import grid
from emotion_lib.topology.cleaning import Cleaner
from emotion_lib.topology.components import matching
from emotion_lib.topology.doc2vec import Settings
from emotion_lib.topology.fits import Fit, Labelled, fit_many, fit_with_documents
from emotion_lib.topology.resampling import subsample
from emotion_lib.trainer import Trainer

SHOWN_COMPONENTS = 4
LARGE_CORPUS = 10_000
_OWN_POLARITY = POLARITY | {"positive": 1, "negative": -1, "trust": 1, "anticipation": 1}


class TopologyStudy:
    def __init__(self, parameters: Parameters) -> None:
        self.parameters = parameters
        self.trainer = Trainer(parameters.jobs, parameters.scheduler)
        self.own = parameters.own_corpus
        self.name = inputs.corpus_name(parameters)

    @property
    def available(self) -> set[str] | None:
        """Which of the paper's own data this run has, or None if it can't judge the paper."""
        if self.own or self.parameters.study == "simulated":
            return None
        is_anew = self.norms is not None and self.norms.attrs.get("layout") == "anew"
        return {self.parameters.corpus} | ({"anew"} if is_anew else set())

    @cached_property
    def norms(self) -> pd.DataFrame | None:
        return inputs.norms(self.parameters)

    @cached_property
    def rows(self) -> pd.DataFrame:
        """The corpus's rows as read, each with a list of labels."""
        return inputs.corpus_rows(self.parameters)

    def first_label_rows(self) -> pd.DataFrame:
        per_rater = self.parameters.corpus == "goemotions-raw"
        return public.first_labels(self.rows, ["admiration"] if per_rater else [])

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """One row per text–label pair: `text`, `label`, `id` and `group`."""
        first = self.parameters.labels == "first"
        pairs = to_pairs(self.first_label_rows() if first else self.rows)
        dropped = pairs.attrs["dropped"]
        worded = pairs[[bool(words) for words in self.cleaner().split(pairs.text)]]
        usable = worded.label.value_counts().loc[lambda n: n >= MIN_TEXTS_PER_LABEL].index
        if len(usable) < MIN_LABELS:
            raise InputError(
                f"{Path(self.parameters.corpus).name}: a map needs {MIN_LABELS} labels that each "
                f"have {MIN_TEXTS_PER_LABEL} texts with words in them, and there are {len(usable)}."
            )
        kept = pairs[pairs.label.isin(usable)]
        dropped[f"a label that has under {MIN_TEXTS_PER_LABEL} texts"] = len(pairs) - len(kept)
        if self.parameters.balance:
            rarest = kept.label.value_counts().min()
            dropped["a common label, to balance"] = len(kept) - rarest * len(usable)
            kept = kept.iloc[subsample(kept.label, rarest, self.parameters.seed)]
        kept = kept.reset_index(drop=True)
        kept.attrs["dropped"] = dropped
        return kept

    def cleaner(self, stem: bool | None = None) -> Cleaner:
        stem = self.parameters.stem if stem is None else stem
        return Cleaner(inputs.stop_words(self.parameters), stem)

    @cached_property
    def data(self) -> Labelled:
        return Labelled(self.cleaner().fit_transform(self.pairs.text), self.pairs.label)

    @cached_property
    def polarity(self) -> pd.Series:
        """1, −1 or 0 for each label, by the paper's list."""
        return pd.Series(_OWN_POLARITY).reindex(self.data.names, fill_value=0)

    @cached_property
    def cells(self) -> list[Settings]:
        """The grid: the paper's, scaled to the corpus, but for what the parameters set."""
        given, n_rows = self.parameters, len(self.pairs)
        if given.corpus == "goemotions-raw" and not given.balance:
            n_rows = grid.PAPER_ROWS
        windows, sizes = list(grid.PAPER_WINDOWS), list(grid.PAPER_SIZES)
        counts, epochs = grid.scaled_min_counts(n_rows), grid.scaled_epochs(n_rows)
        if given.study == "simulated":
            windows, counts, sizes, epochs = [3, 4, 5], [2, 3, 4], [20, 24], 6
        elif self.own:
            windows, sizes = [5, 10], [100, 300] if n_rows >= LARGE_CORPUS else [50, 100]
        return grid.grid_cells(
            given.window or windows,
            given.min_count or counts,
            given.vector_size or sizes,
            epochs=given.epochs or epochs,
            seed=given.seed,
            concatenate=given.documents == "concatenated",
        )

    @cached_property
    def grid(self) -> pd.DataFrame:
        reuse = self.parameters.reuse_record and RECORDED_GRID.is_file()
        known = json.loads(RECORDED_GRID.read_text()) if reuse else {}
        return grid.score_cells(self.data, self.cells, self.trainer, known)

    @cached_property
    def winner(self) -> Settings:
        if len(self.cells) == 1:
            return self.cells[0]
        return self.cells[self.grid[self.parameters.distance].argmin()]

    @cached_property
    def fit(self) -> Fit:
        """The winning model, with its documents' scores."""
        return fit_with_documents(self.data, self.winner, self.trainer)

    def refit(self, *jobs: tuple[Labelled, Settings]) -> list[Fit]:
        return fit_many(jobs, self.trainer)

    @property
    def coordinates(self) -> pd.DataFrame:
        return self.fit.coordinates.iloc[:, :SHOWN_COMPONENTS]

    def matched(self, scores: pd.DataFrame) -> pd.DataFrame:
        """The winner's scores on the shown components, in the published order if there is one."""
        scores = scores[self.coordinates.columns]
        return scores if self.own else scores @ matching(self.coordinates, published_map())

    def frequent_words(self, fit: Fit) -> pd.Index:
        """The words that pass the paper's frequency filter, scaled to the corpus."""
        return fit.word_counts.index[fit.word_counts.between(*self.count_bounds)]

    @property
    def count_bounds(self) -> tuple[int, int]:
        scale = min(1, len(self.pairs) / grid.PAPER_ROWS)
        return max(2, round(50 * scale)), max(50, round(self.parameters.max_word_count * scale))
