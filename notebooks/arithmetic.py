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
# # Does Joy plus Trust make Love?
#
# In Plutchik's (1980) theory, two neighbouring emotions blend into a feeling. Wu and Jiang (2019,
# §6.4) build a feeling by adding a word from each of its two emotions, and compare feelings by
# the mean cosine between such sums. A feeling should resemble itself and differ from its
# opposite. We use every pair of different words.

# %% tags=["parameters", "remove-cell"]
from emotion_lib.book.parameters import DEFAULTS

study = DEFAULTS.study
narratives = DEFAULTS.narratives
vectors = DEFAULTS.vectors
seed = DEFAULTS.seed
loss = DEFAULTS.loss
reading = DEFAULTS.reading
emolex = DEFAULTS.emolex

# %% tags=["hide-input"]
from itertools import combinations

import numpy as np
import pandas as pd

from emotion_lib.book import figures, inputs
from emotion_lib.book.estimates import bootstrap, permutation_p
from emotion_lib.book.page import Page
from emotion_lib.book.valence_study import ValenceStudy
from emotion_lib.valence.similarity import blend_cosines, mean_unit_sum, single_category

page = Page(globals())
given = page.parameters
part = ValenceStudy(given)
page.uses(*part.names, inputs.emolex_name(given), available=part.available)
if part.mixed:
    page.skip_chapter(part.mixed)
groups, coverage = part.emolex
page.say(coverage)

# %%
feelings = {  # each stands four places from its opposite
    "love": ("joy", "trust"),
    "optimism": ("anticipation", "joy"),
    "aggressiveness": ("anger", "anticipation"),
    "contempt": ("disgust", "anger"),
    "remorse": ("sadness", "disgust"),
    "disapproval": ("surprise", "sadness"),
    "awe": ("fear", "surprise"),
    "submission": ("trust", "fear"),
}
names = [name for name in feelings if name in part.vectors.index]
spaces = part.spaces(set(names).union(*groups.values()))
cosines = {name: blend_cosines(space, groups, feelings) for name, space in spaces.items()}

# %% tags=["hide-input"]
width = spaces["raw"].shape[1]
at_random = spaces["raw"] @ np.random.default_rng(given.seed).normal(size=(width, width))
cosines["random projection"] = blend_cosines(at_random, groups, feelings)
page.figure(
    figures.heat_maps({name.capitalize(): own for name, own in cosines.items()}),
    "Mean cosines between feelings, raw, under both readings of the projection, and under a "
    "random one.",
    "Four eight by eight heat maps of similarity between feelings.",
)
page.export(pd.concat(cosines, names=["space", "feeling"]), "arithmetic")

versions = {"all words": groups, "one emotion only": single_category(groups)}
rows = {}
for version, lists in versions.items():
    if min(map(len, lists.values())) < 2:
        page.skip_step(f"“{version}” leaves some emotion with fewer than two words.")
        continue
    for name, space in spaces.items():
        table = blend_cosines(space, lists, feelings).to_numpy()
        rows[version, name] = {
            "itself": np.diag(table).mean(),
            "its opposite": np.diag(table, 4).mean(),
        }
contrast = pd.DataFrame(rows).T.rename_axis(["words", "space"])
contrast["difference"] = contrast["itself"] - contrast["its opposite"]
page.table(
    contrast, "feeling_contrast", "A feeling's mean cosine with itself and with its opposite."
)
gain = contrast.loc["all words", "projected"] - contrast.loc["all words", "raw"]
page.claim("arithmetic-self-rises", gain["itself"])
page.claim("arithmetic-contrast", gain["difference"])
page.claim("arithmetic-opposites", cosines["projected"].loc["love", "remorse"])

# %% [markdown]
# ## A test that could fail
#
# That comparison is partly circular. Love and Optimism both contain Joy, so they would resemble
# each other in any space, and the word *love* plays no part in it. Eight emotions make 28
# possible sums. If the arithmetic holds, Joy + Trust should lie nearer the word *love* than the
# other 27 do. We first take the feelings' own names out of the lists. By chance, the right sum's
# rank would average 14.5.


# %%
def rank_of_right_sum(space, lists):
    members = {e: space.loc[[w for w in words if w not in feelings]] for e, words in lists.items()}
    sums = {
        frozenset(pair): mean_unit_sum(*map(members.get, pair))[0]
        for pair in combinations(lists, 2)
    }
    sums = {pair: mean / np.linalg.norm(mean) for pair, mean in sums.items()}
    nearness = pd.DataFrame(sums, space.columns).T @ space.loc[names].T
    order = nearness.rank(ascending=False)
    return pd.Series({name: order[name].to_dict()[frozenset(feelings[name])] for name in names})


ranks = pd.DataFrame({key: rank_of_right_sum(spaces[key[1]], versions[key[0]]) for key in rows})
null = (
    np.random.default_rng(given.seed).integers(1, 29, (20 * given.n_draws, len(names))).mean(axis=1)
)
p_values = ranks.mean().map(lambda mean: permutation_p(-mean, -null))

# %% tags=["hide-input"]
if not names:
    page.skip_chapter("the word vectors have none of the feelings' names.")
page.table(
    ranks["all words"].astype(int).rename_axis("feeling"),
    "feeling_ranks",
    "The right sum's rank among 28, using all words; 1 is nearest.",
)
overall = pd.DataFrame({"mean rank": ranks.mean(), "p": p_values}).rename_axis(["words", "space"])
page.table(overall, "feeling_tests", "Mean ranks, against ranks drawn independently at random.")
improvement = ranks["all words", "raw"] - ranks["all words", "projected"]
page.claim("arithmetic-names", p_values["all words", "projected"])
page.claim(
    "arithmetic-names-gain", bootstrap(np.mean, improvement, n_draws=given.n_draws, seed=given.seed)
)

# %% [markdown] tags=["paper"]
# ## The published numbers
#
# The paper gives Love–Love as 0.36 in §6.4, and Love–Optimism as 0.62 in its abstract. If both
# are mean cosines in one space, they can't both hold. The first is the squared length of Love's
# mean unit vector, and the second, a dot product with a vector no longer than 1, can't exceed
# that length. The abstract may be describing another measure.

# %% tags=["hide-input", "paper"]
page.claim("arithmetic-bound", np.sqrt(0.36))
page.claim("arithmetic-love-raw", cosines["raw"].loc["love", "love"])
for other in ("love", "optimism", "remorse"):
    page.claim(f"arithmetic-love-{other}", cosines["projected"].loc["love", other])

# %% tags=["remove-input"]
page.close()
