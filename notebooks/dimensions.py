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
# # Which dimensions carry valence?
#
# Algorithm 1 of Wu and Jiang (2019, §6.1) scores each dimension of the word vectors from the
# model's weights. It can be read in three ways:
#
# - **input**, which their prose describes: the immediate effect of input dimension $i$, $|W_o
#   \cdot W_v[:, i]|$. This is our default.
# - **printed**, which their pseudocode computes: the sum of *row* $i$ of $W_v$, times entry $i$
#   of $W_o$. That scores a hidden unit, and not a dimension of the words.
# - **total**, which adds the effect that passes through the state: entry $i$ of $|W_o (I -
#   W_h)^{-1} W_v|$.

# %% tags=["parameters", "remove-cell"]
from emotion_lib.book.parameters import DEFAULTS

study = DEFAULTS.study
narratives = DEFAULTS.narratives
vectors = DEFAULTS.vectors
seed = DEFAULTS.seed
loss = DEFAULTS.loss
reading = DEFAULTS.reading

# %% tags=["hide-input"]
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from emotion_lib import dimension_scores
from emotion_lib.book import figures
from emotion_lib.book.estimates import permutation_p
from emotion_lib.book.page import Page
from emotion_lib.book.valence_study import ValenceStudy
from emotion_lib.valence.training import from_weights, weights_of
from emotion_lib.valence.weights import effects_by_dimension

page = Page(globals())
given = page.parameters
part = ValenceStudy(given)
page.uses(*part.names, available=part.available)

# %%
readings = pd.DataFrame(
    {name: dimension_scores(part.model, name) for name in ("input", "printed", "total")}
)
scores = readings[given.reading]
ranked = scores.sort_values(ascending=False).index.to_numpy()
tenth = max(1, len(scores) // 10)
share = scores[ranked[:tenth]].sum() / scores.sum()

# %% tags=["hide-input"]
across = 20 if len(scores) > 100 else 10
tiles = np.pad(scores, (0, -len(scores) % across), constant_values=np.nan).reshape(-1, across)
figure, (left, right) = plt.subplots(1, 2, figsize=(figures.WIDTH, 3))
figure.colorbar(left.imshow(tiles, cmap="cividis", aspect="auto"), label="score")
left.set_yticks(range(0, len(tiles), 2), range(0, tiles.size, 2 * across))
left.set(
    xlabel="offset within the row", ylabel="first dimension of the row", xticks=range(0, across, 5)
)
right.hist(scores, bins=30)
right.set(xlabel="score", ylabel="dimensions")
page.figure(
    figure,
    "The score of each dimension, counted from 0, and the scores' distribution.",
    "A heat map of the dimension scores beside their histogram.",
)
noise = np.sort(np.abs(np.random.default_rng(given.seed).normal(size=(given.n_draws, len(scores)))))
page.say(
    f"The top five are dimensions {', '.join(map(str, ranked[:5]))}. The top {tenth} hold "
    f"{share:.0%} of the total score. In a direction drawn at random, the top {tenth} would "
    f"hold {np.mean(noise[:, -tenth:].sum(axis=1) / noise.sum(axis=1)):.0%}."
)
page.export(readings.rename_axis("dimension"), "dimension_scores")

# %% [markdown]
# ## Do the readings agree?
#
# Renumbering the hidden units leaves every prediction as it was, so it should leave the scores
# alone too.

# %%
w = weights_of(part.model)
order = np.random.default_rng(given.seed).permutation(len(w["w_o"]))
moved = {name: w[name][order] for name in ("w_v", "b_h", "w_o")}
renumbered = from_weights(w | moved | {"w_h": w["w_h"][order][:, order]})

# %% tags=["hide-input"]
comparison = pd.DataFrame(
    {
        "top dimension": readings.idxmax(),
        "r with input": readings.corr()["input"],
        "r with itself after renumbering": {
            name: np.corrcoef(own, dimension_scores(renumbered, name))[0, 1]
            for name, own in readings.items()
        },
    }
)
page.table(
    comparison.rename_axis("reading"), "algorithm_readings", "The three readings of Algorithm 1."
)

# %% [markdown]
# ## Are a few dimensions enough?
#
# If only a few dimensions matter, the model should work with the others switched off. We hold all
# but the top $k$ at their training mean, without retraining, and compare with keeping a random
# $k$. The measure is Pearson's r on the validation stories, since dropping inputs flattens the
# curve and the CCC would punish that alone.

# %%
train, valid = part.sequences["train"], part.sequences["valid"]
usual = np.bincount(np.concatenate(train.steps), minlength=len(train.table)) @ train.table
usual /= sum(map(len, train.steps))

# The model is linear, so a set of dimensions' prediction is a baseline plus each one's effect.
baseline, effects = effects_by_dimension(part.model, valid, usual)


def score_with(kept):
    curves = [base + own[kept].sum(axis=0) for base, own in zip(baseline, effects, strict=True)]
    pairs = zip(curves, valid.ratings, strict=True)
    return np.mean([np.corrcoef(x, y)[0, 1] if np.ptp(y) else 0 for x, y in pairs])


rng = np.random.default_rng(given.seed)
sizes = sorted({min(k, len(ranked)) for k in (2, 5, 10, tenth, 2 * tenth, 5 * tenth, len(ranked))})
top = pd.Series({k: score_with(ranked[:k]) for k in sizes})
chance = pd.DataFrame(
    {k: [score_with(rng.permutation(ranked)[:k]) for _ in range(99)] for k in sizes}
)

# %% tags=["hide-input"]
figure, axes = plt.subplots(figsize=(figures.WIDTH, 3))
axes.plot(top, "o-", label="top k")
axes.plot(chance.mean(), "--", color=figures.GREY, label="random k, with 95% of draws")
axes.fill_between(
    sizes, *chance.quantile([0.025, 0.975]).to_numpy(), color=figures.GREY, alpha=0.2, linewidth=0
)
axes.set(xscale="log", xlabel="dimensions kept, k", ylabel="mean r with the ratings")
axes.set_xticks(sizes, sizes)
axes.minorticks_off()
axes.legend()
page.figure(
    figure,
    "Prediction from the top k dimensions and from a random k.",
    "A rising curve for the top dimensions above a band for random ones.",
)
page.export(pd.DataFrame({"top": top, "random": chance.mean()}).rename_axis("k"), "top_dimensions")
page.claim("dimensions-few", share)
page.claim("dimensions-enough", top[tenth] / top.iloc[-1])
page.claim("dimensions-beat-random", permutation_p(top[tenth], chance[tenth]))

# %% [markdown] tags=["paper"]
# The paper singles out the 34th dimension. Dimensions are numbered anew each time GloVe is
# trained, so that statement belongs to the 6B release alone, and the paper doesn't say whether it
# counts from 0 or from 1.

# %% tags=["hide-input", "paper"]
if len(scores) > 34:
    page.claim("dimensions-34th", scores.rank(ascending=False)[[33, 34]].min())

# %% tags=["remove-input"]
page.close()
