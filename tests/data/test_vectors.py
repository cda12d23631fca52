import gzip

import numpy as np
import pytest
from gensim import downloader

from emotion_lib import InputError, read_vectors
from emotion_lib.data.vectors import as_frame

GLOVE = 'the 1 2.5 -3e-1\nnull 4 5 6\n" 7 8 9\n. . . 0 1 2\ncafé 3 3 3\n'
EXPECTED = {
    "the": [1, 2.5, -0.3],
    "null": [4, 5, 6],
    '"': [7, 8, 9],
    ". . .": [0, 1, 2],
    "café": [3] * 3,
}


def assert_expected(vectors):
    assert set(vectors.index_to_key) == set(EXPECTED)
    np.testing.assert_allclose(vectors[list(EXPECTED)], list(EXPECTED.values()), rtol=1e-6)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (GLOVE, "utf-8"),
        (GLOVE, "utf-16"),
        (GLOVE.replace("\n", "\r\n"), "utf-8-sig"),
        (GLOVE + "\nthe 9 9 9\n", "cp1252"),
        ("5 3\n" + GLOVE.replace("\n", " \n"), "utf-8"),
    ],
)
def test_text_layouts(write, text, encoding):
    for _ in ("parsed", "cached"):
        assert_expected(read_vectors(write("vectors.txt", text, encoding)))


def test_a_downloader_name_and_gzip(tmp_path, monkeypatch):
    (tmp_path / "v.gz").write_bytes(gzip.compress(f"5 3\n{GLOVE}".encode()))
    monkeypatch.setattr(downloader, "load", lambda name, return_path: tmp_path / "v.gz")
    assert_expected(read_vectors("glove-wiki-gigaword-300"))


def test_binary_word2vec(write, tmp_path):
    vectors = read_vectors(write("v.txt", "a 1 2\nb 3 4\n"))
    vectors.save_word2vec_format(tmp_path / "v.bin", binary=True)
    assert read_vectors(tmp_path / "v.bin")["b"].tolist() == [3, 4]


def test_a_changed_file_is_read_again(write):
    assert read_vectors(write("v.txt", "a 1 2\n"))["a"][0] == 1
    assert read_vectors(write("v.txt", "a 7 2\n"))["a"][0] == 7


@pytest.mark.parametrize("second", ["b 1 2", "b 1 x 3", "b 1 nan 3", "b 1.5 2 3 4"])
def test_a_broken_row_is_named(write, second):
    with pytest.raises(InputError, match="line 2"):
        read_vectors(write("v.txt", f"a 1 2 3\n{second}\nc 1 2 3\n"))


def test_of_cased_forms_the_lower_case_one_wins():
    frame = as_frame(["The", "the", "Paris", "PARIS"], np.arange(4.0)[:, None])
    assert frame[0].to_dict() == {"the": 1, "paris": 2}
