"""Lists of names, tables of figures and bibliographies, which many pages hold without copying."""

from collections.abc import Sequence

from dejawiki.text.words import words_of

SHORTEST_SENTENCE = 7
# German capitalises its nouns, which brings its sentences to about four words in ten.
_NAMES_IN_AN_ITEM = 0.55
_NAMES_IN_A_PARAGRAPH = 0.75


def _share_of_names(words: Sequence[str]) -> float:
    return (sum(map(str.istitle, words)) + sum(map(str.isdigit, words))) / len(words)


def reads_as_sentence(item: str) -> bool:
    """Whether a list item or a table cell is written out, as the steps of a procedure are."""
    if len(item) < SHORTEST_SENTENCE * (2 if item.isascii() else 1) - 1:
        return False
    words = words_of(item)
    return len(words) >= SHORTEST_SENTENCE and _share_of_names(words) < _NAMES_IN_AN_ITEM


def is_name_list(passage: str) -> bool:
    """Whether running text is a list all the same, such as a cast separated by commas."""
    return _share_of_names(words_of(passage)) >= _NAMES_IN_A_PARAGRAPH
