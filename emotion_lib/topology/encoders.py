"""Texts as vectors without Doc2Vec: by a pretrained sentence encoder."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from emotion_lib.cache import Arrays
from emotion_lib.trainer import Trainer

TEXTS_AT_ONCE = 2000


@cache
def _load(name: str) -> Any:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    return SentenceTransformer(name, device="cpu")


def encode_texts(texts: list[str], name: str, version: str) -> Arrays:
    """`version` is the encoding library's, and is here only to enter the cache key."""
    import torch

    torch.set_num_threads(1)
    model = _load(name)
    lengths = np.array([len(ids) for ids in model.tokenizer(texts, verbose=False)["input_ids"]])
    return {"vectors": model.encode(texts), "cut": lengths > model.max_seq_length}


def encode(texts: Sequence[str], name: str, trainer: Trainer) -> tuple[np.ndarray, int]:
    """A vector per text, and how many texts were longer than the encoder reads."""
    from importlib.metadata import version

    shared = {"name": name, "version": version("sentence-transformers")}
    starts = range(0, len(texts), TEXTS_AT_ONCE)
    tasks = [{"texts": list(texts[n : n + TEXTS_AT_ONCE]), **shared} for n in starts]
    parts = trainer.run(encode_texts, tasks, "encoding")
    return np.concatenate([p["vectors"] for p in parts]), sum(int(p["cut"].sum()) for p in parts)
