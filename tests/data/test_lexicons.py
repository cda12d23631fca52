import pytest

from emotion_lib import InputError
from emotion_lib.data.lexicons import read_emolex, read_liwc


def test_the_publishers_emolex_layout_gives_the_packages_lists(write):
    packaged = read_emolex()
    assert (len(packaged["joy"]), len(set(packaged["joy"]) & set(packaged["trust"]))) == (689, 398)
    short = {name: sorted([*words[:5], "null"]) for name, words in packaged.items()}
    lines = [
        f"{word}\t{name}\t{int(word in short.get(name, []))}\r\n"
        for word in sorted(set().union(*short.values()))
        for name in [*short, "positive", "negative"]
    ]
    assert read_emolex(write("emolex.txt", "A note on terms\r\n\r\n" + "".join(lines))) == short


def test_liwc_wildcards_and_conditions(write):
    entries = [
        "happi*\t125\t126",
        "happily\t125",
        "hurt*\t127",
        "kind\t<of>131/125\t<of>135/126",
        "like\t(02 134)125/464\t(02 134)126\t253",
    ]
    path = write("a.dic", "%\n125\taffect\n126\tposemo\n127\tnegemo\n%\n" + "\n".join(entries))
    found = read_liwc(path, ["happiness", "happily", "happy", "hurt", "like"])
    assert found.to_dict() == {"kind": 1, "happiness": 1, "hurt": -1}
    with pytest.raises(InputError, match="posemo and negemo"):
        read_liwc(write("b.dic", "happy\t126\n"), [])
