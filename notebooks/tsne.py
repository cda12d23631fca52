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
# # Neighbours, by t-SNE
#
# t-SNE (van der Maaten and Hinton 2008) draws a picture in which near neighbours stay near.
# Unlike PCA it has no axes to interpret, and the gaps between its clusters mean little. Its
# *perplexity* is roughly the number of neighbours that each point attends to.

# %% [markdown] tags=["paper"]
# The paper (§3.6) standardises the vectors and uses perplexity 5, learning rate 10 and random
# state 22; these are our defaults. It reports a positive and a negative cluster, and notes that
# the settings were chosen to show clusters clearly.

# %% tags=["parameters", "remove-cell"]
from emotion_lib.book.parameters import DEFAULTS

study = DEFAULTS.study
corpus = DEFAULTS.corpus
seed = DEFAULTS.seed
window = DEFAULTS.window
min_count = DEFAULTS.min_count
vector_size = DEFAULTS.vector_size
epochs = DEFAULTS.epochs
perplexity = DEFAULTS.perplexity
tsne_learning_rate = DEFAULTS.tsne_learning_rate
tsne_seed = DEFAULTS.tsne_seed

# %% tags=["hide-input"]
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import KMeans
from sklearn.manifold import TSNE
from sklearn.preprocessing import scale

from emotion_lib.book import figures
from emotion_lib.book.estimates import permutation_p
from emotion_lib.book.page import Page
from emotion_lib.book.topology_study import TopologyStudy

page = Page(globals())
given = page.parameters
part = TopologyStudy(given)
page.uses(part.name, available=part.available)
matrix = part.fit.label_vectors
if given.perplexity >= len(matrix):
    page.skip_chapter(f"t-SNE needs more labels than its perplexity, and there are {len(matrix)}.")

# %%
tsne = TSNE(
    perplexity=given.perplexity,
    learning_rate=given.tsne_learning_rate,
    random_state=given.tsne_seed,
)
picture = pd.DataFrame(tsne.fit_transform(scale(matrix)), matrix.index, ["t-SNE 1", "t-SNE 2"])

# %% tags=["hide-input"]
figure, axes = plt.subplots(figsize=(figures.WIDTH, 5))
figures.label_map(axes, picture, part.polarity)
page.figure(
    figure,
    f"The label vectors by t-SNE, at perplexity {given.perplexity:g}.",
    "A scatter plot of the labels in two t-SNE dimensions, each named.",
)
page.export(picture.rename_axis("emotion"), "tsne")
signs = part.polarity[part.polarity != 0]
if min((signs > 0).sum(), (signs < 0).sum()) < 2:
    page.skip_chapter("the test of valence needs two labels known as positive and two as negative.")

# %% [markdown]
# ## Is the grouping by valence real?
#
# t-SNE can draw clusters where there are none, so we test the grouping in the original space. The
# statistic is the mean distance between labels of opposite polarity, divided by the mean distance
# between labels of the same. Shuffling the polarities gives its null.

# %%
distances = pdist(matrix.loc[signs.index])


def separation(assigned):
    opposite = pdist(np.reshape(assigned, (-1, 1))) > 0
    return distances[opposite].mean() / distances[~opposite].mean()


rng = np.random.default_rng(given.seed)
observed = separation(signs.to_numpy())
null = [separation(rng.permutation(signs)) for _ in range(given.n_draws)]
p_value = permutation_p(observed, null)

# %% tags=["hide-input"]
figure, axes = plt.subplots(figsize=(figures.WIDTH, 2.6))
figures.against_null(
    axes,
    null,
    observed,
    ("polarities shuffled", "real polarities"),
    "distance between ÷ distance within polarities",
)
page.figure(
    figure,
    f"The ratio is {observed:.3f}, with p = {p_value:.3f}.",
    "A null histogram of the distance ratio, with the observed ratio marked.",
)
page.claim("tsne-valence", p_value)

# %% [markdown] tags=["paper"]
# ## What the Discussion sees in the picture
#
# We cut the picture in two by k-means, and call the cluster with the larger share of positive
# emotions the positive one. The authors also point to three pairs of neighbours, and to
# *disapproval* straying among the positive emotions.

# %% tags=["hide-input", "paper"]
if not part.own:
    cluster = pd.Series(KMeans(2, n_init=20, random_state=0).fit_predict(picture), picture.index)
    positive = cluster == part.polarity.groupby(cluster).mean().idxmax()
    apart = pd.DataFrame(squareform(pdist(picture)), picture.index, picture.index)
    order = apart.rank() - 1
    named = [("desire", "optimism"), ("confusion", "curiosity"), ("sadness", "disappointment")]
    nearest = {f"{a} and {b}": min(order.loc[a, b], order.loc[b, a]) for a, b in named}
    page.say("Rank as a neighbour: " + "; ".join(f"{k}, {v:.0f}" for k, v in nearest.items()) + ".")
    page.claim("tsne-two-clusters", (positive[signs.index] == (signs > 0)).mean())
    page.claim("tsne-neighbours", sum(rank <= 3 for rank in nearest.values()))
    page.claim("tsne-disapproval", int(positive["disapproval"]))

# %% tags=["remove-input"]
page.close()
