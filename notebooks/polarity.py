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
# # Positive and negative words in two dimensions
#
# If the two highest-scoring dimensions carry valence, positive and negative words should fall
# apart when plotted on them. Wu and Jiang (2019, §6.2) show this for 19 words of each kind,
# ranked by their "gradients". In a linear model the gradient is the same for every word, so that
# can't be meant literally. Our reading is to rank words by their contribution to the raw rating,
# $W_o W_v v$.

# %% tags=["parameters", "remove-cell"]
from emotion_lib.book.parameters import DEFAULTS

study = DEFAULTS.study
narratives = DEFAULTS.narratives
vectors = DEFAULTS.vectors
seed = DEFAULTS.seed
loss = DEFAULTS.loss
reading = DEFAULTS.reading
polarity = DEFAULTS.polarity

# %% tags=["hide-input"]
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import LeaveOneOut, cross_val_score

from emotion_lib.book import figures, inputs
from emotion_lib.book.estimates import auc, bootstrap, permutation_p
from emotion_lib.book.page import Page
from emotion_lib.book.valence_study import ValenceStudy
from emotion_lib.valence.training import weights_of

page = Page(globals())
given = page.parameters
part = ValenceStudy(given)
page.uses(*part.names, inputs.polarity_name(given), available=part.available)
if part.mixed:
    page.skip_chapter(part.mixed)
listed = inputs.polarity(given)
positive = listed[listed.index.isin(part.vectors.index)] > 0
page.say(
    f"Of the lexicon's {len(listed):,} words, {len(positive):,} have a vector; "
    f"{positive.sum():,} of those are positive."
)
if min(positive.sum(), (~positive).sum()) < 19:
    page.skip_chapter("this needs 19 positive and 19 negative words that have a vector.")

# %%
words = part.vectors.loc[positive.index]
w = weights_of(part.model)
contribution = words @ (w["w_o"] @ w["w_v"])
extremes = contribution[positive].nlargest(19), contribution[~positive].nsmallest(19)
chosen = pd.concat(extremes).index
top_two = np.argsort(-part.scores)[:2]

line = LinearDiscriminantAnalysis()
correct = cross_val_score(line, words.loc[chosen, top_two], positive[chosen], cv=LeaveOneOut())

# %% tags=["hide-input"]
figure, axes = plt.subplots(figsize=(figures.WIDTH, 5))
points = words.loc[chosen, top_two].add_prefix("dimension ")
figures.label_map(axes, points, positive.map({True: 1, False: -1}))
page.figure(
    figure,
    "The 19 + 19 words on the two highest-scoring dimensions.",
    "A scatter plot of 38 named words, marked as positive or negative.",
)
page.claim("polarity-selected", bootstrap(np.mean, correct, n_draws=given.n_draws, seed=given.seed))

# %% [markdown]
# ## All the words, against any two dimensions
#
# The model chose those words, and its top dimensions weigh most in that choice, so they are bound
# to separate somewhat. A fairer test takes every word in the lexicon. The AUC is the chance that
# a positive word lies further along the best straight line than a negative one; 0.5 is no
# separation.


# %%
def along_best_line(dimensions):
    return line.fit(words[dimensions], positive).decision_function(words[dimensions])


rng = np.random.default_rng(given.seed)
separation = bootstrap(
    auc, positive, along_best_line(top_two), n_draws=given.n_draws, seed=given.seed
)
pairs = [rng.choice(words.shape[1], 2, replace=False) for _ in range(given.n_draws)]
null = [auc(positive, along_best_line(pair)) for pair in pairs]

# %% tags=["hide-input"]
figure, (left, right) = plt.subplots(1, 2, figsize=(figures.WIDTH, 3.2))
for kind, own, colour, marker in [
    ("positive", positive, figures.BLUE, "o"),
    ("negative", ~positive, figures.ORANGE, "v"),
]:
    left.scatter(
        *words.loc[own, top_two].T.to_numpy(),
        4,
        colour,
        marker=marker,
        alpha=0.4,
        linewidths=0,
        label=kind,
    )
left.set(xlabel=points.columns[0], ylabel=points.columns[1])
left.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, markerscale=3)
figures.against_null(right, null, separation.value, ("random pairs", "top two"), "AUC")
page.figure(
    figure,
    "Every word on the top two dimensions (left), and their AUC against other pairs' (right).",
    "Two overlapping clouds of words, beside a null histogram of AUC.",
)
page.say(
    f"The top two dimensions give an AUC of {separation}. The model's contribution, which uses "
    f"every "
    f"dimension, gives {auc(positive, contribution):.2f}."
)
page.claim("polarity-all", separation)
page.claim("polarity-beats-random", permutation_p(separation.value, null))

# %% tags=["remove-input"]
page.close()
