"""The other forms of a book's words, from lemminflect's look-up tables."""

from collections.abc import Container, Iterable, Mapping
from functools import cache


def inflections_of(
    words: Iterable[str], counts: Mapping[str, int], denied: Container[str]
) -> dict[str, str]:
    """Each form that is not among `words`, with the commonest word that it is a form of.

    That is a denied word only if there is no other.
    """
    rarest_first = sorted(words, key=lambda word: (word not in denied, counts.get(word, 0), word))
    forms = {form: word for word in rarest_first for form in _forms(word)}
    return {form: forms[form] for form in forms.keys() - rarest_first}


@cache
def _forms(word: str) -> tuple[str, ...]:
    # Only the tables are used. The library's guesses for unknown words add false forms.
    from lemminflect import getAllInflections, getAllLemmas

    return tuple(
        form.upper()
        for part_of_speech, lemmas in getAllLemmas(word.lower()).items()
        for lemma in lemmas
        for forms in getAllInflections(lemma, part_of_speech).values()
        for form in forms
    )
