"""Changes of style in a page's wikitext."""

from collections.abc import Iterable
from dataclasses import dataclass

from dejawiki.answer import Suggestion
from dejawiki.errors import InputError
from dejawiki.excerpt import Excerpt
from dejawiki.learning.linear import Linear
from dejawiki.paragraphs import paragraphs_of
from dejawiki.prose.extract import extract_prose
from dejawiki.prose.model import Role
from dejawiki.spans import Span, merged, overlap
from dejawiki.style.changes import find_style_changes
from dejawiki.text.document import analyse
from dejawiki.text.language import language
from dejawiki.wiki import Site

MOST_CHARACTERS = 1_000_000


@dataclass(frozen=True)
class PageStretch:
    span: Span
    """Counted in the wikitext."""
    text: str
    """Its prose."""
    score: float


def own_words(wikitext: str, site: Site) -> Excerpt:
    """The prose without code and quotations, which are another hand's on purpose."""
    if len(wikitext) > MOST_CHARACTERS:
        raise InputError(
            f"The text has {len(wikitext):,} characters; the limit for style is {MOST_CHARACTERS:,}."
        )
    prose = extract_prose(wikitext, site)
    return Excerpt(prose, [part for part in paragraphs_of(prose, code=False) if part.role != Role.QUOTATION])


def style_of_page(
    wikitext: str, site: Site, sources: Iterable[Suggestion] = (), model: Linear | None = None
) -> list[PageStretch]:
    """`sources` are what a check found for the same text; their passages are left out."""
    excerpt = own_words(wikitext, site)
    sourced = merged(passage.draft for source in sources for passage in source.passages)

    def has_source(sentence: Span) -> bool:
        span = excerpt.prose.locate(excerpt.in_prose(sentence))
        return any(overlap(span, passage) for passage in sourced)

    document = analyse(excerpt.text, language(site.language))
    return [
        PageStretch(
            excerpt.prose.enclose(excerpt.in_prose(span)), excerpt.text[span[0] : span[1]], round(score, 3)
        )
        for span, score in find_style_changes(document, has_source, model)
    ]
