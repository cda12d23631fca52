# ---
# jupyter:
#   jupytext:
#     formats: ipynb,py:percent
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Do the two papers find the same valence?
#
# Each paper yields a direction in GloVe. Part I's is the total effect of each dimension on the
# predicted rating, learnt from fairy tales. Part II's is the ridge regression that carries the
# first component to GloVe, learnt from Reddit. The two share no text and no rater, so if they
# agree, it is through the language.

# %% tags=["parameters", "remove-cell"]
from emotion_lib.book.parameters import DEFAULTS

study = DEFAULTS.study
corpus = DEFAULTS.corpus
seed = DEFAULTS.seed
window = DEFAULTS.window
min_count = DEFAULTS.min_count
vector_size = DEFAULTS.vector_size
epochs = DEFAULTS.epochs
vectors = DEFAULTS.vectors
loss = DEFAULTS.loss

# %% tags=["hide-input"]
from dataclasses import replace

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.stats import ortho_group

from emotion_lib import dimension_scores
from emotion_lib.book import figures, inputs
from emotion_lib.book.estimates import correlation
from emotion_lib.book.page import Page
from emotion_lib.book.topology_study import TopologyStudy
from emotion_lib.book.valence_study import ValenceStudy
from emotion_lib.topology import readout
from emotion_lib.valence.training import from_weights
from emotion_lib.valence.weights import direction

page = Page(globals())
given = page.parameters
part, tales = TopologyStudy(given), ValenceStudy(given)
page.uses(*tales.names, part.name, inputs.norms_name(given), available=part.available)

# %%
ridge = readout.bridge(readout.own_word_scores(part.fit), part.fit.word_counts, tales.vectors)
if ridge is None:
    page.skip_chapter("the word vectors cover too little of the corpus.")
from_tales, from_reddit = direction(tales.model), ridge.coef_[0]
words = tales.vectors.head(10_000)  # the most frequent


def cosine(first, second):
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


def word_agreement(first, second):
    return np.corrcoef(words @ first, words @ second)[0, 1]


# %% [markdown]
# A cosine treats all dimensions alike, including directions in which words hardly vary and which
# training leaves to chance. So we also compare what the two directions *say*: their scores for
# the most frequent words.

# %% tags=["hide-input"]
rng = np.random.default_rng(given.seed)
null = [
    word_agreement(rng.normal(size=len(from_tales)), from_reddit)
    for _ in range(min(given.n_draws, 300))
]
agreement = correlation(words @ from_tales, words @ from_reddit)
figure, (left, right) = plt.subplots(1, 2)
left.scatter(words @ from_tales, words @ from_reddit, 3, alpha=0.25, linewidths=0)
left.set(xlabel="score learnt from the tales", ylabel="score learnt from Reddit")
figures.against_null(
    right, null, agreement.value, ("random directions", "the tales'"), "r with Reddit's scores"
)
page.figure(
    figure,
    f"The two valences over {len(words):,} words (left), and their agreement against chance "
    f"(right).",
    "A scatter plot of word scores beside a null histogram.",
)
if part.norms is not None:
    rated = part.norms.valence[part.norms.index.isin(tales.vectors.index)]
    first, second = (
        correlation(tales.vectors.loc[rated.index] @ own, rated)
        for own in (from_tales, from_reddit)
    )
    page.say(
        f"With the rated valence of {len(rated):,} words, the tales' direction correlates "
        f"{first} and Reddit's {second}."
    )
page.claim("same-valence-words", agreement)
page.claim("same-valence-cosine", cosine(from_tales, from_reddit))

# %% [markdown]
# ## Are the top dimensions a fact about GloVe?
#
# We retrain Part I's model from other seeds, and on two separate halves of the training stories.
# We also turn the word vectors by a random rotation, which keeps every distance and angle between
# words and changes only the axes. Anything that the vectors know about emotion is untouched by
# that.

# %%
train, valid = tales.sequences["train"], tales.sequences["valid"]
rotation = ortho_group.rvs(len(from_tales), random_state=given.seed).astype(np.float32)
halves = np.array_split(rng.permutation(len(train.steps)), 2)


def reseeded(n):
    return replace(tales.chosen, seed=given.seed + n)


retrainings = {f"seed +{n}": (train, valid, reseeded(n)) for n in (1, 2, 3)}
retrainings |= {
    f"half {n}": (train.take(own), valid, reseeded(3 + n)) for n, own in enumerate(halves, 1)
}
retrainings["rotated"] = (
    *(replace(own, table=own.table @ rotation) for own in (train, valid)),
    reseeded(6),
)
trained = dict(zip(retrainings, tales.train(retrainings.values()), strict=True))

# %% tags=["hide-input"]
models = {name: from_weights(own) for name, own in trained.items()}
scores = {name: dimension_scores(model, given.reading) for name, model in models.items()}
directions = {name: direction(model) for name, model in models.items()}
directions["rotated"] = rotation @ directions["rotated"]  # back on the original axes
scores["Part II's PC1"], directions["Part II's PC1"] = np.abs(from_reddit), from_reddit


def shared(first, second):
    return len(set(np.argsort(-first)[:10]) & set(np.argsort(-second)[:10]))


recurrence = pd.DataFrame(
    {
        "validation CCC": {name: own["history"][:, 1].max() for name, own in trained.items()},
        "top dimension": {name: own.argmax() for name, own in scores.items()},
        "top ten shared": {name: shared(own, tales.scores) for name, own in scores.items()},
        "top ten's share of the score": {
            name: np.sort(own)[-10:].sum() / own.sum() for name, own in scores.items()
        },
        "r of word scores": {
            name: word_agreement(own, from_tales) for name, own in directions.items()
        },
    }
)
page.table(
    recurrence.rename_axis("model"),
    "recurrence",
    f"Each model beside Part I's, whose top dimension is {tales.scores.argmax()}. Two sets of "
    f"ten would share {100 / len(from_tales):.1f} by chance.",
)
page.claim(
    "same-top-dimension", (recurrence["top dimension"].iloc[:5] == tales.scores.argmax()).sum()
)
page.claim("same-dimensions-seeds", recurrence["top ten shared"].iloc[:3].mean())
page.claim("same-dimensions-data", shared(scores["half 1"], scores["half 2"]))
page.claim("same-rotation-dimensions", recurrence.loc["rotated", "top ten shared"])
page.claim("same-rotation-direction", recurrence.loc["rotated", "r of word scores"])

# %% [markdown]
# A direction has a largest coordinate on any set of axes, so Algorithm 1 always names a top
# dimension. Only if GloVe's own axes were special would the top ten hold more of the score before
# the rotation than after it.

# %% tags=["remove-input"]
page.close()
