"""Save and load both models, as arrays and JSON in one zip file. Nothing is pickled."""

import json
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from emotion_lib.cache import Arrays, atomic_write
from emotion_lib.errors import InputError
from emotion_lib.topology.cleaning import Cleaner
from emotion_lib.topology.components import component_names
from emotion_lib.topology.space import EmotionSpace

FORMAT_VERSION = 1
_SPACE_ARRAYS = ["coordinates_", "label_vectors_", "word_scores_", "explained_variance_ratio_"]


def _space_contents(space: EmotionSpace) -> tuple[dict[str, Any], Arrays]:
    if not hasattr(space, "coordinates_"):
        raise InputError("Fit the EmotionSpace before saving it.")
    parameters = space.get_params()
    if not isinstance(space.vectors, str | Path):
        parameters["vectors"] = None  # what the vectors gave is in the word scores
    header = {
        "model": "EmotionSpace",
        "parameters": parameters,
        "labels": space.coordinates_.index.tolist(),
        "words": space.word_scores_.index.tolist(),
        "stop_words": space.cleaner_.stop_words,
        "phrases": space.cleaner_.phrases,
        "extended": space.extended_,
    }
    return header, {name: np.asarray(getattr(space, name)) for name in _SPACE_ARRAYS}


def _space_from(header: dict[str, Any], arrays: Arrays) -> EmotionSpace:
    space = EmotionSpace(**header["parameters"])
    names = component_names(arrays["coordinates_"].shape[1])
    space.cleaner_ = Cleaner(header["stop_words"], phrases=[set(own) for own in header["phrases"]])
    space.coordinates_ = pd.DataFrame(arrays["coordinates_"], header["labels"], names)
    space.label_vectors_ = pd.DataFrame(arrays["label_vectors_"], header["labels"])
    space.word_scores_ = pd.DataFrame(arrays["word_scores_"], header["words"], names)
    space.explained_variance_ratio_ = arrays["explained_variance_ratio_"]
    space.extended_ = header["extended"]
    return space


def _plain(value: Any) -> Any:
    if isinstance(value, Path):
        return str(value)
    return value.tolist() if hasattr(value, "tolist") else sorted(value)


def save_model(model: Any, path: str | Path) -> None:
    """Write a fitted `EmotionSpace` or a `ValenceModel` to one file, whole or not at all."""
    if isinstance(model, EmotionSpace):
        header, arrays = _space_contents(model)
    else:
        from emotion_lib.valence.model import ValenceModel
        from emotion_lib.valence.training import weights_of

        if not isinstance(model, ValenceModel):
            raise InputError(f"Can't save a {type(model).__name__}: only this library's models.")
        header, arrays = {"model": "ValenceModel"}, dict(weights_of(model))
    text = json.dumps({"version": FORMAT_VERSION, **header}, default=_plain)
    with atomic_write(Path(path)) as file:
        np.savez_compressed(file, header=np.frombuffer(text.encode(), np.uint8), **arrays)


def load_model(path: str | Path) -> Any:
    """Read what `save_model` wrote, in this or any earlier version."""
    try:
        with Path(path).open("rb") as file, np.load(file, allow_pickle=False) as stored:
            arrays = dict(stored)
        header = json.loads(arrays["header"].tobytes())
        version, kind = header["version"], header["model"]
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        raise InputError(f"{path}: this is not a whole saved model.") from None
    if version > FORMAT_VERSION:
        raise InputError(f"{path}: format {version} needs a newer emotion-lib.")
    if kind == "EmotionSpace":
        return _space_from(header, arrays)
    from emotion_lib.valence.training import from_weights

    return from_weights(arrays)
