"""Print the seconds and peak megabytes of one job, in a process of its own (Linux only)."""

import re
import sys
import time
from pathlib import Path

import numpy as np

import emotion_lib as el
from emotion_lib.data import public
from emotion_lib.data.corpus import to_pairs


def megabytes(field):
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


def corpus(rows):
    pairs = to_pairs(public.goemotions()).sample(rows, replace=True, random_state=0)
    el.EmotionSpace(epochs=1, vectors=None).fit(pairs.text[:500], pairs.label[:500])
    return lambda: el.EmotionSpace(epochs=3, vectors=None).fit(pairs.text, pairs.label)


def story(words):
    from emotion_lib.valence.training import Sequences, Training, fit_valence

    rng = np.random.default_rng(0)
    table = rng.normal(0, 0.3, (5000, 300)).astype(np.float32)

    def train(length):
        steps, ratings = rng.integers(5000, size=(8, length)), rng.normal(size=(8, length))
        stories = Sequences(table, list(steps), list(ratings))
        fit_valence(stories, stories.take([0]), Training(max_epochs=3))

    train(100)
    return lambda: train(words)


if __name__ == "__main__":
    job = {"corpus": corpus, "story": story}[sys.argv[1]](int(sys.argv[2]))
    before, started = megabytes("VmRSS"), time.perf_counter()
    job()
    print(time.perf_counter() - started, megabytes("VmHWM") - before)
