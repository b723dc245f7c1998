"""The prose that a check looks at: what counts, and of that only what is new."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from dejawiki.alignment.gaps import punctuated_span
from dejawiki.blocks import Stretch, blocks_of
from dejawiki.excerpt import Excerpt
from dejawiki.paragraphs import Paragraph, paragraphs_of
from dejawiki.prose.edits import extract_changes
from dejawiki.prose.extract import extract_prose
from dejawiki.prose.model import Prose
from dejawiki.request import Policy
from dejawiki.spans import Span, merged
from dejawiki.text.document import Document, analyse
from dejawiki.text.language import Language, language
from dejawiki.text.words import words_of
from dejawiki.wiki import Site

# Smaller than the index's blocks, so that two copied sentences get a fair share of a query.
_MOST_TERMS = 72
_RUN = 4
# A sentence that was touched up stays old, so mending a typo in a copy does not make it one's own.
_OLD_SHARE = 0.6


@dataclass(frozen=True)
class Draft:
    excerpt: Excerpt
    language: Language
    blocks: list[Stretch]
    """Their offsets count in the excerpt."""

    def has_words(self, count: int) -> bool:
        words = (word for line in self.excerpt.text.split("\n") for word in words_of(line))
        return len(list(islice(words, count))) == count


def added_prose(text: str, base: str, site: Site, policy: Policy) -> Draft:
    removed, added = extract_changes(base, text, site) if base else (None, extract_prose(text, site))
    return draft_of(added, language(site.language), policy, removed)


def draft_of(prose: Prose, language: Language, policy: Policy, base: Prose | None = None) -> Draft:
    parts = paragraphs_of(prose, code=policy.code)
    if known := [*([base.text] if base and base.text else []), *policy.boilerplate]:
        parts = list(_new_parts(prose.text, parts, "\n".join(known), language))
    excerpt = Excerpt(prose, parts)
    return Draft(excerpt, language, blocks_of(excerpt.text, excerpt.paragraphs(), language, _MOST_TERMS))


def _new_parts(text: str, paragraphs: list[Paragraph], known: str, language: Language) -> Iterator[Paragraph]:
    known_lines = set(known.split("\n"))
    changed = [part for part in paragraphs if text[part.start : part.end] not in known_lines]
    if not changed:
        return
    known_runs = set(_runs(analyse(known, language).forms))
    for start, end, role in changed:
        for first, last in _new_sentences(analyse(text[start:end], language), known_runs):
            yield Paragraph(start + first, start + last, role)


def _runs(forms: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return zip(*(forms[i:] for i in range(_RUN)), strict=False)


def _new_sentences(paragraph: Document, known_runs: set[tuple[str, ...]]) -> list[Span]:
    old = bytearray(len(paragraph))
    for at, run in enumerate(_runs(paragraph.forms)):
        if run in known_runs:
            old[at : at + _RUN] = b"\1" * _RUN
    if not any(old):
        return [(0, len(paragraph.text))]
    new = merged(
        (first, after)
        for first, after in pairwise(paragraph.sentences.tolist())
        if old.count(1, first, after) < _OLD_SHARE * (after - first)
    )
    return [punctuated_span(paragraph, first, after) for first, after in new]
