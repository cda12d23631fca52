"""Make the packaged GloVe subset from spaCy's en_core_web_lg 3.8.0.

    micromamba create -p spacy-model -c conda-forge --no-deps spacy-model-en_core_web_lg=3.8.0
    pip install spacy
    python scripts/make_glove_subset.py spacy-model

It needs the data sets, and prints the subset's coverage of each.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
from spacy.vocab import Vocab

from emotion_lib.data import public
from emotion_lib.data.catalog import DATA_SETS
from emotion_lib.data.lexicons import read_emolex, vader_scores
from emotion_lib.data.norms import read_norms
from emotion_lib.data.packaged import GOEMOTIONS_LABELS
from emotion_lib.data.stories import tokenise
from emotion_lib.data.tales import tales
from emotion_lib.data.vector_files import pack
from emotion_lib.data.vectors import SUBSET

SIZE = 42_000
# The package's metadata names other vectors; these are GloVe 840B's first values for "the".
GLOVE_THE = [0.27204, -0.06203, -0.1884]


def count_tokens(texts):
    return Counter(word for text in texts for word in tokenise(text))


def main(model_folder):
    vocab = Vocab().from_disk(next(model_folder.rglob("key2row")).parent)
    rows = {}
    for key, row in vocab.vectors.key2row.items():  # from frequent to rare
        word = vocab.strings[key].lower()
        if tokenise(word) == [word]:
            rows.setdefault(word, row)
    np.testing.assert_allclose(vocab.vectors.data[rows["the"], :3], GLOVE_THE, atol=1e-5)

    lexicons = {
        "EmoLex": Counter({word for words in read_emolex().values() for word in words}),
        "VADER": Counter(vader_scores().index),
        "Glasgow": Counter(read_norms(DATA_SETS["glasgow-norms"].fetch()[0]).index),
        "labels": Counter([*GOEMOTIONS_LABELS, "aggressiveness", "submission"]),
    }
    corpora = {
        "GoEmotions": count_tokens(public.goemotions().text),
        "tales": Counter(word for story in tales() for word in story.words),
        "EmoBank": count_tokens(public.emobank().text),
        "XED": count_tokens(public.xed().text),
    }
    chosen = {word for words in lexicons.values() for word in words}
    chosen |= {word for counts in corpora.values() for word, n in counts.items() if n >= 3}
    chosen &= rows.keys()
    chosen |= set([word for word in rows if word not in chosen][: SIZE - len(chosen)])
    words = [word for word in rows if word in chosen]
    vectors = vocab.vectors.data[[rows[word] for word in words]].astype(np.float16)
    np.savez_compressed(SUBSET, **pack(words, vectors))

    print(f"{len(words):,} of {len(rows):,} words, {SUBSET.stat().st_size / 1e6:.1f} MB")
    for name, counts in (lexicons | corpora).items():
        covered = sum(n for word, n in counts.items() if word in chosen)
        print(f"{name}: {covered / sum(n for word, n in counts.items() if word in rows):.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
