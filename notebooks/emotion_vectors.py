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
# # From labelled texts to vectors
#
# Doc2Vec (Le and Mikolov 2014) learns by guessing each word from its neighbours. The guess may
# also draw on *tags* attached to the text. Here each text has two, its own and its label's, so
# the label's vector comes to hold whatever helps to guess the words of that label's texts. With
# $m$ neighbours' vectors $v_j$, the text's $d$ and the label's $e$, the model averages these
# inputs and scores a word $w$ by its output weights $u_w$:
#
# $$h = \frac{e + d + v_1 + \dots + v_m}{m + 2}, \qquad \text{score}(w) = u_w \cdot h$$

# %% tags=["parameters", "remove-cell"]
from emotion_lib.book.parameters import DEFAULTS

study = DEFAULTS.study
corpus = DEFAULTS.corpus
seed = DEFAULTS.seed
window = DEFAULTS.window
min_count = DEFAULTS.min_count
vector_size = DEFAULTS.vector_size
epochs = DEFAULTS.epochs
documents = DEFAULTS.documents
stem = DEFAULTS.stem
labels = DEFAULTS.labels

# %% tags=["hide-input"]
from dataclasses import replace

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from emotion_lib.book import figures
from emotion_lib.book.claims import number
from emotion_lib.book.estimates import bootstrap
from emotion_lib.book.page import Page
from emotion_lib.book.topology_study import TopologyStudy
from emotion_lib.data.corpus import to_pairs
from emotion_lib.data.packaged import published_map
from emotion_lib.topology.components import procrustes
from emotion_lib.topology.fits import Labelled

page = Page(globals())
given = page.parameters
part = TopologyStudy(given)
page.uses(part.name, available=part.available)

# %% [markdown]
# ## The model
#
# We use the settings that win the search in the next chapter. Each model trains on one thread and
# in a seeded order, so a rerun on the same machine gives the same numbers.

# %%
settings, fit = part.winner, part.fit

# %% tags=["hide-input"]
known = fit.word_counts.sum() / part.data.word_counts.sum()
page.say(
    f"The model has window {settings.window}, minimum count {settings.min_count} and "
    f"{settings.vector_size} dimensions, and trains for {settings.epochs} epochs. It knows "
    f"{len(fit.word_counts):,} of {len(part.data.word_counts):,} words, or {known:.0%} of all "
    f"tokens."
)

# %% [markdown]
# ## What a text's own vector carries
#
# If texts with the same label gather in one place, a text should lie nearer the centroid of its
# own label than the others. We rank the centroids by cosine, leaving each text out of its own,
# and average over labels so that chance is $k$ divided by their number. The model saw these
# labels, so this describes the space and does not test a classifier.

# %%
ranks = pd.Series(fit.arrays["centroid_ranks"])
depths = np.arange(1, min(10, len(fit.labels)) + 1)
by_label = pd.DataFrame({k: (ranks <= k).groupby(part.pairs.label).mean() for k in depths})
accuracy = pd.DataFrame({"accuracy": by_label.mean(), "chance": depths / len(fit.labels)})

# %% tags=["hide-input"]
own_lengths = fit.arrays["document_lengths"]
label_length = np.median(np.linalg.norm(fit.label_vectors, axis=1))
figure, (left, right) = plt.subplots(1, 2)
left.hist(own_lengths, bins=40)
left.set(xlabel="length of a text's vector", ylabel="texts")
right.plot(accuracy.accuracy, "o-", label="nearest centroids")
right.plot(accuracy.chance, "--", color=figures.GREY, label="chance")
right.set(xlabel="k", ylabel="own label among the k nearest", ylim=(0, 1.03), xticks=depths)
right.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
page.figure(
    figure,
    "The spread of the texts' vectors (left), and top-k nearest-centroid accuracy (right).",
    "A histogram of vector lengths, and a curve of accuracy against k beside the chance line.",
)
page.say(
    f"The median text vector has length {number(np.median(own_lengths))}, against "
    f"{number(label_length)} for a label. A text's own label has the nearest centroid "
    f"{accuracy.accuracy[1]:.1%} of the time, where chance is {accuracy.chance[1]:.1%}."
)
page.export(accuracy.rename_axis("k"), "centroid_accuracy")
page.claim(
    "vectors-centroid-accuracy",
    bootstrap(np.mean, by_label[1], n_draws=given.n_draws, seed=given.seed),
)

# %% [markdown] tags=["paper"]
# ## The code's reading and the text's
#
# So far we have followed the authors' code. Their text (§2.4.1) describes something else: stemmed
# words, and all of an emotion's comments joined into one long document. gensim ignores a
# document's words after the 10,000th, so we feed such a document in pieces that share one tag.
#
# One more choice is ours. The agreed labels have under a third of the paper's rows, so we scale
# its 5 epochs up, and its minimum counts down, by that ratio. We adopted this rule after a pilot
# had compared both settings with the published map, and tuned nothing further. The last row shows
# the unscaled setting. Agreement is the Procrustes correlation of four components, which is 1 for
# maps that differ only by rotation and size.

# %% tags=["hide-input", "paper"]
if not part.own:
    plain, stemmed = (
        Labelled(part.cleaner(stemming).fit_transform(part.pairs.text), part.pairs.label)
        for stemming in (False, True)
    )
    first = to_pairs(part.first_label_rows())
    first_only = Labelled(part.cleaner().fit_transform(first.text), first.label)
    by_row, joined = replace(settings, concatenate=False), replace(settings, concatenate=True)
    readings = {
        "the code": (plain, by_row),
        "stemmed": (stemmed, by_row),
        "concatenated": (plain, joined),
        "the text: stemmed and concatenated": (stemmed, joined),
        "first label only": (first_only, settings),
        "unscaled: 5 epochs, count 60": (part.data, replace(settings, epochs=5, min_count=60)),
    }
    maps = [other.coordinates.iloc[:, :4] for other in part.refit(*readings.values())]
    agreement = pd.DataFrame(
        {
            "with the published map": [procrustes(m, published_map()) for m in maps],
            "with this book's map": [procrustes(m, part.coordinates) for m in maps],
            "PC1 with the published PC1": [m.PC1.corr(published_map().PC1) for m in maps],
        },
        pd.Index(readings, name="reading"),
    )
    page.table(agreement, "readings", "Agreement of the map under each reading, from one seed.")
    page.claim("vectors-text-reading", agreement.loc["the text: stemmed and concatenated"].iloc[0])

# %% tags=["remove-input"]
page.close()
