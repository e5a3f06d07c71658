import gzip

import pytest

from literary_scrabble import LiteraryScrabbleWarning, ReadError, load_lexicon
from tests.support import CASES, cases, why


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
        "word,meaning\nowl,bird\nfox,beast",
        "sep=;\nbirds;\nword;meaning\nowl;bird\nfox;beast",
        "owl\t12\nfox\t7",
        "OWL night bird\nFOX red beast",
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
@pytest.mark.filterwarnings("error")
def test_lists_as_people_save_them(content, save):
    assert list(load_lexicon(dictionary=save(content))) == ["FOX", "OWL"]


@pytest.mark.parametrize("case", cases("small-files.json", "word_lists"), ids=why)
def test_worked_cases_that_cannot_be_read_in_full(case):
    with pytest.warns(LiteraryScrabbleWarning, match=f"{case['file']}: .*(first word|Hunspell)"):
        lexicon = load_lexicon(dictionary=CASES / "small-files" / case["file"])
    assert set(lexicon) < set(case["words"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("owl hen\nfox bat", 'first word .*line 1, "owl hen", and 1 other'),
        ("OWL\tHEN\tCAT\nFOX\tBAT\tRAT", "first word"),
        ("# birds\nowl\nfox; hen", 'first word .*line 3, "fox; hen"'),
        ("owl/owls\nfox/foxes", "first word"),
        ('"owl","hen"\n"fox","bat"', "first word"),
        ("2\nowl/SM\nfox/1,2", "Hunspell"),
        ("owl\n(hen)\nfox", "does not start with a word .*line 2"),
    ],
)
def test_a_list_that_is_not_read_in_full_says_so(content, message, save):
    with pytest.warns(LiteraryScrabbleWarning, match=message):
        assert list(load_lexicon(dictionary=save(content))) == ["FOX", "OWL"]


def test_a_first_word_is_not_mistaken_for_a_title(save):
    assert list(load_lexicon(dictionary=save("word\n\nowl\nfox"))) == ["FOX", "OWL", "WORD"]


@pytest.mark.parametrize(("content", "cause"), [("# none\n", "empty"), ("%PDF-1.4", "PDF")])
def test_bad_lists(content, cause, save):
    with pytest.raises(ReadError, match=cause):
        load_lexicon(dictionary=save(content))
