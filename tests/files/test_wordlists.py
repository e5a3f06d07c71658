import gzip

import pytest

from literary_scrabble import ReadError, load_lexicon
from tests.support import cases, why


@pytest.mark.parametrize("case", cases("files.json", "word_lists"), ids=why)
def test_worked_cases(case, save):
    assert list(load_lexicon(dictionary=save(case["text"]))) == case["words"]


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffowl\n\n# birds and such\nfox\nowl\n",
        "owl\rfox".encode("utf-16"),
        gzip.compress(b"owl\nfox\n", mtime=0),
        "My word list\nowl\nfox",
        "MY WORD LIST\nOWL\nFOX",
        "Club list\n=========\nSecond edition\n\nOWL a bird\nFOX a beast",
        "Words\nowl\nfox",
        "OWL a bird\nFOX",
        "owl a bird\nfox a beast",
        "owl: a bird\n\nfox - a beast",
        'word,definition\n"owl","a bird"\nfox,a beast',
        "1. owl\n2. fox",
        "owl, fox",
        "owl fox",
        "owl, owl,\nowl, fox",
        "owl a bird\nfox",
        "OWL a bird\nfox",
        "owl (noun)\nfox",
        "Owl - a bird\nfox",
        "Beasts of prey\nowl\nfox",
        "SOWPODS word list\nOWL\nFOX",
        "  OWL  \nFOX#\nwell-known\ndon't\nA",
    ],
    ids=repr,
)
def test_lists_as_people_save_them(content, save):
    assert list(load_lexicon(dictionary=save(content))) == ["FOX", "OWL"]


def test_a_first_word_is_not_mistaken_for_a_title(save):
    assert list(load_lexicon(dictionary=save("word\n\nowl\nfox"))) == ["FOX", "OWL", "WORD"]


@pytest.mark.parametrize(("content", "cause"), [("# none\n", "empty"), ("%PDF-1.4", "PDF")])
def test_bad_lists(content, cause, save):
    with pytest.raises(ReadError, match=cause):
        load_lexicon(dictionary=save(content))
