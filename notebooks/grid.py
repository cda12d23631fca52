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
# # Choosing the model's settings
#
# Doc2Vec has three settings that matter here: the *window* of neighbours, the *minimum count*
# below which a word is ignored, and the *size* of the vectors. We train a model for every
# combination and keep the one whose label vectors $e_i$ lie closest together, by one of two
# distances:
#
# $$D_2 = \sum_{i \ne j} \sum_k (e_{ik} - e_{jk})^2$$
#
# $$D_1 = \sum_{i \ne j} \sum_k |e_{ik} - e_{jk}|$$

# %% [markdown] tags=["paper"]
# The paper (§2.4.2) reasons that vectors which all stand for emotions should resemble one
# another. Its text names the L1 distance, $D_1$, but its code minimises the squared distance,
# $D_2$, and that is our default.

# %% tags=["parameters", "remove-cell"]
from emotion_lib.book.parameters import DEFAULTS

study = DEFAULTS.study
corpus = DEFAULTS.corpus
seed = DEFAULTS.seed
window = DEFAULTS.window
min_count = DEFAULTS.min_count
vector_size = DEFAULTS.vector_size
epochs = DEFAULTS.epochs
distance = DEFAULTS.distance

# %% tags=["hide-input"]
from itertools import cycle

import matplotlib.pyplot as plt
import pandas as pd

from emotion_lib.book import figures
from emotion_lib.book.page import Page
from emotion_lib.book.topology_study import TopologyStudy
from emotion_lib.topology.grid import AXES

page = Page(globals())
given = page.parameters
part = TopologyStudy(given)
page.uses(part.name, available=part.available)

# %%
grid = part.grid
names = {"squared_l2": "squared distance", "l1": "L1 distance"}
winners = pd.DataFrame({name: grid.loc[grid[rule].idxmin(), AXES] for rule, name in names.items()})

# %% tags=["hide-input"]
figure, panels = plt.subplots(1, 2, figsize=(figures.WIDTH, 4))
colours = dict(
    zip(
        grid.window.unique(), cycle(plt.rcParams["axes.prop_cycle"].by_key()["color"]), strict=False
    )
)
styles = dict(zip(grid.min_count.unique(), cycle([":^", "--s", "-o"]), strict=False))
for axes, (rule, name) in zip(panels, names.items(), strict=True):
    for (width, count), line in grid.groupby(["window", "min_count"]):
        legend = f"window {width}, count {count}" if rule == "l1" else None
        axes.plot(
            line.vector_size,
            line[rule] / 1000,
            styles[count],
            color=colours[width],
            markersize=3,
            linewidth=1,
            label=legend,
        )
    best = grid.loc[grid[rule].idxmin()]
    axes.plot(best.vector_size, best[rule] / 1000, "o", markersize=11, fillstyle="none", color="k")
    axes.set(xlabel="vector size", ylabel=f"summed {name}, thousands")
figure.legend(loc="outside lower center", ncols=3)
page.figure(
    figure,
    f"All {len(grid)} models under both distances. A ring marks each winner.",
    "Two line charts of summed distance against vector size, one line per window and minimum "
    "count.",
)
page.table(winners.T.rename_axis("least").astype(int), "grid_winners", "The winning settings.")
page.export(grid, "grid", "Every model's scores:")

# %% [markdown]
# Neither distance measures how well a model has learnt. $D_2$ is just the total variance of the
# label vectors times a constant, so halving every vector would quarter it without changing the
# map. The rule may simply reward the model whose vectors moved least from their start near zero.

# %% [markdown] tags=["paper"]
# ## Beside the authors' search
#
# The authors' repository records their distances. Their winner has the smallest window, the
# highest minimum count and the largest size, with a distance of 87,092; their worst model has
# 226,751. Our minimum counts are scaled to the corpus, so we compare them by rank. The comparison
# needs three windows and three counts.

# %% tags=["hide-input", "paper"]
if not part.own:
    theirs = pd.Series([grid.window.min(), grid.min_count.max(), grid.vector_size.max()], AXES)
    means = grid.groupby(["window", "min_count"]).squared_l2.mean().to_frame("ours") / 1000
    if means.index.levshape == (3, 3):
        means["authors' count"] = [10, 40, 60] * 3
        means["authors'"] = [160, 102, 90, 200, 126, 111, 219, 139, 121]
        page.table(
            means.round().astype(int),
            "grid_means",
            "Mean squared distance over the sizes, in thousands.",
        )
        page.claim("grid-pattern", means["ours"].corr(means["authors'"], "spearman"))
    if (grid[AXES].nunique() > 1).all():
        page.claim("grid-winner", (winners["squared distance"] == theirs).sum())
        page.claim("grid-l1", (winners["L1 distance"] == theirs).sum())
    else:
        page.skip_step("a setting that has only one value can't be said to win.")
    page.claim("grid-distance", grid.squared_l2.min())

# %% tags=["remove-input"]
page.close()
