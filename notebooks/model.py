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
# # A model that reads word by word
#
# The model of Wu and Jiang (2019, §4) keeps a state $o_t$ that sums up the story so far. Each
# word's vector $v_t$ updates the state, a weighted sum turns the state into a raw rating $u_t$,
# and the prediction $r_t$ moves part of the way towards it:
#
# $$o_t = W_h o_{t-1} + W_v v_t + b_h$$
#
# $$u_t = W_o o_t + b_o$$
#
# $$r_t = \sigma r_{t-1} + (1 - \sigma) u_t$$

# %% [markdown] tags=["paper"]
# These are the paper's Eqs. 2–5, with two repairs. Its Eq. 2 joins the previous $h$ to the word,
# which would make $h$ longer at every step; the stated widths fit only if the state carried
# forward is $o_t$. And the biases are printed with the shapes of matrices, where $b_h$ must be a
# vector and $b_o$ a number.

# %% tags=["parameters", "remove-cell"]
from emotion_lib.book.parameters import DEFAULTS

study = DEFAULTS.study
narratives = DEFAULTS.narratives
vectors = DEFAULTS.vectors
seed = DEFAULTS.seed
loss = DEFAULTS.loss
valence_epochs = DEFAULTS.valence_epochs
device = DEFAULTS.device

# %% tags=["hide-input"]
import matplotlib.pyplot as plt
import numpy as np
import torch

from emotion_lib.book import figures
from emotion_lib.book.page import Page
from emotion_lib.book.valence_study import ValenceStudy
from emotion_lib.valence.training import weights_of
from emotion_lib.valence.weights import direction, impulse_response

page = Page(globals())
given = page.parameters
part = ValenceStudy(given)
page.uses(*part.names, available=part.available)

# %% [markdown]
# ## It is a linear filter
#
# Nothing in the equations bends, so a word $k$ steps back adds exactly $W_o W_h^k W_v v_{t-k}$ to
# the raw rating. The library uses this to compute a whole story as one convolution. We can check
# it against the equations, step by step, on a real story.

# %%
model = part.model
w = weights_of(model)
story = next(part.sequences["valid"].inputs())

state, rating, by_hand = np.zeros(len(w["b_h"])), 0.0, []
for word in story.numpy():
    state = w["w_h"] @ state + w["w_v"] @ word + w["b_h"]
    rating = w["sigma"] * rating + (1 - w["sigma"]) * (w["w_o"] @ state + w["b_o"])
    by_hand.append(rating)

with torch.no_grad():
    difference = np.abs(model(story[None])[0].numpy() - by_hand).max()

# %% tags=["hide-input"]
radius = np.abs(np.linalg.eigvals(w["w_h"])).max()
page.say(
    f"Over {len(story):,} steps, the largest difference is {difference:.0e}. The trained state "
    f"matrix has spectral radius {radius:.2f}; above 1, the state would grow without bound."
)

# %% [markdown]
# ## Training
#
# We train with Adam, and after each step shrink $W_h$ if it could amplify the state. The paper
# states no loss, so we try two: the squared error, and one minus the concordance correlation
# (CCC) that the next chapter scores. Training stops when the validation CCC has not improved for
# ten epochs, and the best epoch is kept.

# %% tags=["hide-input"]
figure, panels = plt.subplots(1, 3, figsize=(figures.WIDTH, 2.8))
for name, fit in zip(["CCC loss", "squared error"], part.fits.values(), strict=True):
    history = fit["history"]
    best = int(history[:, 1].argmax())
    curves = [history[:, 0] / history[0, 0], history[:, 1], history[:, 2]]
    for axes, curve in zip(panels, curves, strict=True):
        axes.plot(np.arange(len(curve)) + 1, curve, marker="o", markevery=[best], label=name)
for axes, ylabel in zip(
    panels, ["training loss ÷ first epoch's", "validation CCC", "σ"], strict=True
):
    axes.set(xlabel="epoch", ylabel=ylabel)
panels[2].legend()
page.figure(
    figure,
    "Training under each loss. A dot marks the epoch that is kept.",
    "Three line charts by epoch: training loss, validation CCC and sigma.",
)
page.say(
    f"The chapters that follow read the model trained with loss={part.chosen.loss}, whose σ is "
    f"{w['sigma']:.2f}."
)

# %% [markdown]
# ## What it remembers
#
# A linear filter is fully described by its *impulse response*: what one word does to the
# prediction at each later step. We feed the model one vector that points along its own valence
# direction.

# %%
pleasant = direction(model) / np.linalg.norm(direction(model))
response = impulse_response(model, pleasant, steps=2000)
half_spent = int(np.argmax(response.cumsum() >= response.sum() / 2))

# %% tags=["hide-input"]
lags = np.arange(max(30, 6 * half_spent))[: len(response)]
figure, axes = plt.subplots(figsize=(figures.WIDTH, 2.8))
axes.plot(lags, response[lags] / response.sum(), label="the whole model")
axes.plot(lags, (1 - w["sigma"]) * w["sigma"] ** lags, "--", label="smoothing by σ alone")
axes.set(xlabel="steps since the word", ylabel="share of the word's total effect")
axes.legend()
page.figure(
    figure,
    f"The impulse response. Half of a word's effect is spent after {half_spent} steps.",
    "A curve of a word's effect against the steps since it, beside an exponential decay.",
)

# %% [markdown] tags=["paper"]
# σ is a share per step, so its value depends on how fast the ratings move. Ours, interpolated
# between sentences, can't be compared in size with the paper's.

# %% tags=["hide-input", "paper"]
page.claim("valence-sigma-high", float(w["sigma"]))
page.claim("valence-sigma", float(w["sigma"]))

# %% tags=["remove-input"]
page.close()
