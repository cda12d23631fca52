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
# # The words at each end
#
# A component is easier to name from the words at its ends. Most words have nothing to do with
# emotion, so we first keep the 500 whose meaning is nearest the word *emotion* in a separate set
# of word vectors. We then list the 30 highest and 30 lowest on each component.

# %% [markdown] tags=["paper"]
# This is the paper's Table 1 (§3.4). The vectors that it cites for the first step (Dadas 2019)
# are a Polish model, applied to English words; we use English GloVe. Like the paper we score the
# input vectors, and we apply the frequency filter of the last chapter, since a rare word's vector
# is mostly its random start.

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
show_text = DEFAULTS.show_text

# %% tags=["hide-input"]
import numpy as np
import pandas as pd
from sklearn.metrics.pairwise import cosine_similarity

from emotion_lib.book import inputs
from emotion_lib.book.estimates import bootstrap
from emotion_lib.book.page import Page
from emotion_lib.book.parameters import PUBLIC_CORPORA
from emotion_lib.book.topology_study import TopologyStudy

page = Page(globals())
given = page.parameters
part = TopologyStudy(given)
page.uses(part.name, inputs.vectors_name(given), available=part.available)
if given.corpus not in PUBLIC_CORPORA and not given.show_text:
    page.skip_chapter("this page would print words from your texts. Set show_text=true to see it.")
table = inputs.vectors(given)
frequent = part.frequent_words(part.fit)
covered = frequent.intersection(table.index)
page.say(
    f"The word vectors cover {len(covered):,} of the {len(frequent):,} words that pass the filter."
)
if "emotion" not in table.index or len(covered) < max(20, len(frequent) / 2):
    page.skip_chapter('the word vectors must hold "emotion" and half of the corpus\'s words.')

# %%
nearness = pd.Series(cosine_similarity(table.loc[covered], table.loc[["emotion"]])[:, 0], covered)
chosen = nearness.nlargest(500).index
all_scores = part.matched(part.fit.word_scores("input"))
scores = all_scores.loc[chosen]
depth = min(30, len(chosen) // 2)

# %% tags=["hide-input"]
lists = pd.DataFrame(
    {
        "highest": {
            name: ", ".join(column.nlargest(depth).index) for name, column in scores.items()
        },
        "lowest": {
            name: ", ".join(column.nsmallest(depth).index) for name, column in scores.items()
        },
    }
)
page.table(
    lists.rename_axis("component"),
    "extreme_words",
    f"The {depth} highest and lowest of {len(chosen)} words, from the most extreme.",
)

# %% [markdown] tags=["paper"]
# ## The words that the paper names
#
# We have the words that the Discussion quotes from Table 1, including those that it notes as out
# of place, such as *hate* at the pleasant end. Our 500 words are not the authors', so we add the
# named ones to them before ranking. The strict test asks for a place in the same list of 30, and
# the lenient one only for the same half.

# %% tags=["hide-input", "paper"]
named = {
    ("PC1", "highest"): "together fun play music interesting love hate",
    ("PC1", "lowest"): "pain hurt laugh",
    ("PC2", "highest"): "interesting crazy power incredibly",
    ("PC2", "lowest"): "feeling alone wonderful laugh",
    ("PC3", "highest"): "scared afraid crazy surprise",
    ("PC3", "lowest"): "absolutely strong power incredibly",
}
if not part.own:
    wanted = {word for words in named.values() for word in words.split()}
    pool = all_scores.loc[chosen.union(all_scores.index.intersection(sorted(wanted)))]
    places = {
        (name, end): pool[name].rank(ascending=end == "lowest").reindex(words.split()).dropna()
        for (name, end), words in named.items()
    }
    listed = {
        key: ", ".join(f"{w} ({r:.0f})" for w, r in own.items()) for key, own in places.items()
    }
    frame = pd.Series(listed, name="word (our rank from that end)").rename_axis(
        ["component", "end"]
    )
    page.table(frame.to_frame(), "named_words", f"The named words' ranks among {len(pool)}.")
    ranks = np.concatenate(list(places.values()))
    page.say(
        f"Missing from the model: {', '.join(sorted(wanted - set(pool.index))) or 'none'}. By "
        f"chance, "
        f"{depth / len(pool):.0%} would pass the strict test and half the lenient one."
    )
    page.claim(
        "words-named", bootstrap(np.mean, ranks <= depth, n_draws=given.n_draws, seed=given.seed)
    )
    page.claim(
        "words-sides",
        bootstrap(np.mean, ranks <= len(pool) / 2, n_draws=given.n_draws, seed=given.seed),
    )

# %% tags=["remove-input"]
page.close()
