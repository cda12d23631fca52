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
# # Are emotions less entangled after projection?
#
# EmoLex (Mohammad and Turney 2013) lists words for each of eight emotions. Wu and Jiang (2019,
# §6.3) measure how alike two emotions are by the mean cosine between their words, before and
# after projecting the words with the model's weights. They sample pairs, but the mean over all
# pairs is just a dot product of the two lists' mean unit vectors:
#
# $$\text{mean} \cos(a, b) = m_A \cdot m_B, \quad m_A = \frac{1}{|A|} \sum_a \frac{a}{\|a\|}$$
#
# We compute it exactly, and take out the pairs of a word with itself. The paper calls its
# projection an element-wise multiplication in §6.3 and a matrix in §6.4, so we try both:
# **projected** is $W_v v$, and **weighted** is $v$ times the dimension scores. Verdicts use the
# first.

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

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.decomposition import PCA

from emotion_lib.book import figures, inputs
from emotion_lib.book.estimates import bootstrap, permutation_p
from emotion_lib.book.page import Page
from emotion_lib.book.valence_study import ValenceStudy
from emotion_lib.valence.similarity import mean_cosines, single_category

page = Page(globals())
given = page.parameters
part = ValenceStudy(given)
page.uses(*part.names, inputs.emolex_name(given), available=part.available)
if part.mixed:
    page.skip_chapter(part.mixed)
lists, coverage = part.emolex
page.say(coverage)

# %%
pleasant, unpleasant = ["joy", "trust", "anticipation"], ["fear", "anger", "disgust", "sadness"]
groups = {name: lists[name] for name in [*pleasant, "surprise", *unpleasant]}
spaces = part.spaces(set().union(*groups.values()))
spaces["raw, mean-centred"] = spaces["raw"] - spaces["raw"].mean()
cosines = {name: mean_cosines(space, groups) for name, space in spaces.items()}

# %% tags=["hide-input"]
page.figure(
    figures.heat_maps({name.capitalize(): own for name, own in cosines.items()}),
    "Mean cosines between the emotions' words in four spaces, on one colour scale.",
    "Four eight by eight heat maps of similarity between emotions.",
)
page.export(pd.concat(cosines, names=["space", "emotion"]), "entanglement")

# %% [markdown] tags=["paper"]
# The paper quotes a raw similarity of −0.29 between Anticipation and Trust. GloVe vectors share a
# common direction, so plain mean cosines between large lists of words tend to be positive. We
# suspect that the published figure was centred or rescaled, though we can't see how. The last
# panel shows what centring does.

# %% [markdown]
# ## One number, and a null
#
# *Separation* is the mean cosine between different emotions of the same polarity, less the mean
# between emotions of opposite polarity. Surprise has no clear polarity and is left out. The lists
# overlap, which makes related emotions look alike for free, so we repeat everything on words that
# have only one emotion. Any matrix changes cosines a little, so the null is a random one.


# %%
def separation(space, lists=groups):
    table = mean_cosines(space, lists)
    within = [table.loc[a, b] for side in (pleasant, unpleasant) for a, b in combinations(side, 2)]
    return np.mean(within) - table.loc[pleasant, unpleasant].to_numpy().mean()


rng = np.random.default_rng(given.seed)
raw = spaces["raw"]
n_random = min(given.n_draws, 199)
null = [separation(raw @ rng.normal(size=(raw.shape[1],) * 2)) for _ in range(n_random)]
observed = {name: separation(space) for name, space in spaces.items()}

# %% tags=["hide-input"]
single = single_category(groups)
table = pd.DataFrame({"all words": observed})
if min(map(len, single.values())) > 1:
    table["one emotion only"] = [separation(space, single) for space in spaces.values()]
else:
    page.skip_step("some emotion has fewer than two words of its own.")
page.table(
    100 * table.rename_axis("space"),
    "separation",
    "Separation by polarity, in hundredths of a cosine.",
)
shared = len(set(groups["joy"]) & set(groups["trust"]))
page.say(
    f"Joy shares {shared} of its {len(groups['joy'])} words with Trust; "
    f"{sum(map(len, single.values())):,} words have only one emotion."
)
leading = {
    name: PCA(1, svd_solver="full").fit(own).explained_variance_ratio_[0]
    for name, own in spaces.items()
}
page.say(
    f"The words' leading direction holds {leading['raw']:.0%} of their variance when raw, and "
    f"{leading['projected']:.0%} when projected. A model trained on valence alone can stretch "
    f"that one direction, but it is told nothing of how fear differs from anger."
)
figure, axes = plt.subplots(figsize=(figures.WIDTH, 2.6))
figures.against_null(
    axes,
    null,
    observed["projected"],
    ("random projections", "the model's projection"),
    "separation by polarity",
)
page.figure(
    figure,
    "The model's projection against random ones.",
    "A null histogram of separation, with the model's value marked.",
)


def gain_on(words):
    """Resampled words are renamed, so that each copy counts."""
    drawn = pd.Series(words)
    own = {name: drawn.index[drawn.isin(listed)] for name, listed in groups.items()}
    after, before = (
        separation(spaces[n].loc[words].reset_index(drop=True), own) for n in ("projected", "raw")
    )
    return after - before


gain = bootstrap(gain_on, raw.index, n_draws=n_random, seed=given.seed)
before, after = (cosines[name].loc["anticipation", "trust"] for name in ("raw", "projected"))
page.claim("entanglement-separation", gain)
page.claim("entanglement-beats-random", permutation_p(observed["projected"], null))
page.claim("entanglement-anticipation-trust", after - before)
page.claim("entanglement-raw", before)

# %% tags=["remove-input"]
page.close()
