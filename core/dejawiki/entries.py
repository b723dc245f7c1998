"""What the index is given for a revision."""

from dejawiki.blocks import blocks_of
from dejawiki.index import Entry
from dejawiki.paragraphs import paragraphs_of
from dejawiki.prose.extract import extract_prose
from dejawiki.text.language import language
from dejawiki.titles import title_terms
from dejawiki.wiki import Revision, Site


def entry_for(revision: Revision, site: Site, version: int) -> Entry:
    """A redirect is found by its title alone. Code is indexed, so that a policy can switch it on."""
    page = revision.page
    prose = extract_prose("" if page.redirect else revision.text, site)
    blocks = blocks_of(prose.text, paragraphs_of(prose, code=True), language(site.language))
    return Entry(
        page.page_id,
        version,
        page,
        prose.pack(),
        " ".join(title_terms(page.title, site)),
        tuple((start, end, " ".join(terms)) for start, end, terms in blocks),
    )
