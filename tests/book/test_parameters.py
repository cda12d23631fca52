import pytest

from emotion_lib import InputError
from emotion_lib.book.execute import choose_chapters
from emotion_lib.book.parameters import DEFAULTS, from_command


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        ("perplexty=3", "Did you mean perplexity"),
        ("windows=5", "Did you mean window"),
        ("seed=1.5", "valid integer"),
        ("window=5,0", "greater than or equal to 1"),
        ("perplexity=nan", "finite"),
        ("labels=some", "'all' or 'first'"),
        ("corpus=goemotion", "no file"),
        ("text_column=words", "your own file"),
        ("encoding=klingon", "no known encoding"),
        ("seed", "NAME=VALUE"),
    ],
)
def test_a_bad_parameter_is_refused_with_the_cause(pair, message):
    with pytest.raises(InputError, match=message):
        from_command([pair])


def test_a_config_file_is_overridden_and_its_paths_are_its_own(write):
    corpus = write("study/mine.csv", "text,label\n")
    config = write("study/run.yml", "seed: 1\nwindow: [10, 5]\ncorpus: mine.csv\ntext_column: 1\n")
    parameters = from_command(["seed=3"], config)
    assert parameters.changed() == {
        "seed": 3,
        "window": [5, 10],
        "corpus": str(corpus),
        "text_column": "1",
    }
    assert parameters.shown()["corpus"] == "mine.csv"
    with pytest.raises(InputError, match="true or false"):
        from_command([], write("yes.yml", "seed: yes"))


def test_chapters_follow_the_book_and_suit_the_data():
    assert choose_chapters(["tsne", "horn"], DEFAULTS) == ["horn", "tsne"]
    with pytest.raises(InputError, match="Did you mean tsne"):
        choose_chapters(["t-sne"], DEFAULTS)
    with pytest.raises(InputError, match="does not run on this data"):
        choose_chapters(["model"], from_command(["corpus=xed"]))
