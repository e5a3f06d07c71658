import pytest

from literary_scrabble import create_wordlist
from literary_scrabble.text.boilerplate import keep_work
from tests.support import framed

START = "*** START OF THE PROJECT GUTENBERG EBOOK 11 ***"
END = "*** END OF THE PROJECT GUTENBERG EBOOK 11 ***"
SMALL_PRINT = (
    "***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\nNo warranty.\n"
    "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*"
)


def work(text):
    return " ".join(keep_work(text.encode()).decode().split())


@pytest.mark.parametrize(
    "text",
    [
        f"owl\n{END}\nlicence",
        f"licence {START} owl End of the Project Gutenberg EBook of Owls {END} licence",
        "licence\n***START OF THE PROJECT GUTENBERG EBOOK X***\nowl",
        f"{START}\nowl\n\nEnd of Project Gutenberg’s Owls, by\nAnon\n\nPlease donate.",
        f"{START}\nowl\n\n*** START: FULL LICENSE ***\nrefund",
        f"Please donate.\n{SMALL_PRINT}\n\nowl",
        f"owl\n\n{SMALL_PRINT}\n",
        f"{SMALL_PRINT}\n\nThis etext was created by Anon [email: a@b.example]\n\nowl",
        f'{SMALL_PRINT}\nowl\n\n"This is the end of the Project Gutenberg Edition of Owls"',
        "Produced by Anon and the Online Distributed\nProofreading Team\n\nowl",
        framed("Produced by Anon de Anon,\nand Anon.\n\nFurther corrections by Anon.\n\nowl"),
        framed("Produced by Anon\nowl"),
        framed("Produced by Anon\n\nowl").replace(" ", "\N{NO-BREAK SPACE}"),
        framed("E-text prepared by some kind people\n\nowl"),
        framed("Transcribed from the 1897 edition by Anon\n\nowl"),
        framed("There are several editions of this ebook.\n\n46\n\n(Old)\n\n47 (New)\n\nowl"),
        framed("Transcriber’s Notes:\n\n\nSpelling was kept.\n\nowl"),
        framed("owl\n\nTRANSCRIBER'S NOTE: spelling\nwas kept."),
        framed("owl [Transcriber's Note: see [1]\n\nand more.]"),
        framed("owl\n\nErrors corrected by the etext transcriber:\n\nteh=> the\n\nadn=> and"),
        framed("owl\n\n[Project Gutenberg Editor's Note: there is another version]"),
    ],
)
def test_only_the_owl_is_left(text):
    assert work(text) == "owl"


@pytest.mark.parametrize(
    "story",
    [
        "Produced by magic, an owl appeared.",
        "Produced by Nature in an idle hour, the owl slept.",
        "Transcribed from memory, the letter ran thus.",
        "An owl.\n\nProduced by Mr. Irving\n\nA fox.",
        "The transcriber's note lay on the desk.\n\nShe read it.",
        "Transcriber's notes were her only reading.\n\nShe liked them.",
        "It was the end of the project.\n\nGutenberg sighed.",
    ],
)
def test_the_story_stays(story):
    assert work(framed(story)) == work(story) == " ".join(story.split())


def test_a_caption_stays_without_its_tag():
    assert work("[Illustration: An owl] An illustration") == ": An owl] An illustration"


def test_joined_books_are_all_kept():
    assert work(framed("owl") + framed("fox")) == "owl fox"


def test_a_credit_in_a_book_on_one_line_does_not_take_the_book():
    assert work(f"{START} Produced by Anon, a volunteer. {'owl ' * 999}{END}").count("owl") == 999


@pytest.mark.parametrize(
    "phrase",
    [
        "*** START OF THE PROJECT ",
        "*** START OF THE PROJECT GUTENBERG EBOOK ",
        "End of the Project Gutenberg ",
        "<<THIS ELECTRONIC VERSION ",
        "[Transcriber's Note: ",
        "Produced by ",
        "*END*THE SMALL PRINT ",
    ],
)
def test_a_flood_of_marker_like_phrases(phrase, save):
    assert "OWL" in create_wordlist(save(f"{phrase * 20_000}\n\n{'hen ' * 9000}\n\nowl"))
