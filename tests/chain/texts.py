"""Any number of paragraphs that share their grammar and nothing else."""

import random
from xml.sax.saxutils import escape

_SYLLABLES = [start + vowel for start in "b d f g k l m n p r s t v br gr st".split() for vowel in "aeiou"]  # noqa: SIM905
_LINKS = "the of a in and with from under near by was has for its that".split()  # noqa: SIM905


def paragraph(seed: object, sentences: int = 4) -> str:
    chance = random.Random(f"paragraph {seed}")

    def sentence() -> str:
        words = []
        for _ in range(chance.randint(6, 9)):
            words += [chance.choice(_LINKS), "".join(chance.choices(_SYLLABLES, k=3))]
        return " ".join(words).capitalize() + "."

    return " ".join(sentence() for _ in range(sentences))


def page(*seeds: object) -> str:
    return "\n\n".join(map(paragraph, seeds))


def exported_page(title: str, *revisions: tuple[str, str]) -> str:
    """Each revision is a timestamp and a text."""
    body = "".join(
        f"<revision><timestamp>{timestamp}</timestamp><contributor><username>Far</username></contributor>"
        f"<model>wikitext</model><format>text/x-wiki</format><text>{escape(text)}</text></revision>"
        for timestamp, text in revisions
    )
    return f"<page><title>{escape(title)}</title><ns>0</ns>{body}</page>"


def export_of(*pages: str) -> str:
    root = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">'
    return f"{root}{''.join(pages)}</mediawiki>"


def export(title: str, *revisions: tuple[str, str]) -> str:
    return export_of(exported_page(title, *revisions))
