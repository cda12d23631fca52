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
# # Explore the map
#
# Choose two components, and point at an emotion to see its coordinates. Type a word to place it
# among the emotions. The page works offline.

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

# %% tags=["hide-input"]
import numpy as np

from emotion_lib.book import inputs
from emotion_lib.book.page import Page
from emotion_lib.book.topology_study import TopologyStudy
from emotion_lib.topology.readout import word_scores

page = Page(globals())
given = page.parameters
part = TopologyStudy(given)
page.uses(part.name, inputs.vectors_name(given), available=part.available)

# %% tags=["hide-input"]
points = part.coordinates
scores = word_scores(part.fit, inputs.vectors(given).head(50_000))[points.columns]
names = scores.reindex(points.index).dropna()
stretch = np.sqrt(points.var().sum() / (names if len(names) > 2 else scores).var().sum())
scores = scores[~scores.index.str.contains(r"\s")]
page.explorer(
    {
        "components": list(points),
        "labels": [
            {"name": name, "at": at.round(2).tolist(), "polarity": int(part.polarity[name])}
            for name, at in points.iterrows()
        ],
        "words": " ".join(scores.index),
        "tenths": " ".join(
            map(str, (10 * stretch * scores).round().astype(int).to_numpy().ravel())
        ),
    }
)

# %% [markdown]
# Words are scored as in the chapter on reading words and texts. Their scores have another unit
# than the emotions' coordinates, so one factor stretches them until the emotions' own names
# spread as widely as the emotions do. Read a word's direction from the centre rather than its
# exact place. The scores reflect how words are used on Reddit and the web, prejudices included.

# %% tags=["remove-input"]
page.close()
