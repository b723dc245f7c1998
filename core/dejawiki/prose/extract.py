"""From wikitext to prose."""

from dejawiki.prose import inline, limits, lines
from dejawiki.prose.brackets import pair_brackets
from dejawiki.prose.canvas import Canvas
from dejawiki.prose.layout import lay_out
from dejawiki.prose.links import namespaces_of, read_flat_links
from dejawiki.prose.model import Prose
from dejawiki.prose.tables import read_tables
from dejawiki.prose.tags import read_tags
from dejawiki.prose.tokens import read_nested
from dejawiki.wiki import Site


def extract_prose(wikitext: str, site: Site) -> Prose:
    """Never fails: markup that is broken is read as text, and a limit that was reached is named."""
    too_long = len(wikitext) > limits.LONGEST_PAGE
    canvas = Canvas("" if too_long else wikitext)
    canvas.limit = limits.TOO_LONG if too_long else None
    namespaces = namespaces_of(site)

    read_tags(canvas)
    lines.read_redirect(canvas)
    read_flat_links(canvas, namespaces)
    unread, _ = pair_brackets(canvas)
    read_nested(canvas, unread, namespaces)
    inline.read_variants(canvas)
    read_tables(canvas)
    inline.read_magic_words(canvas)
    lines.read_lines(canvas)
    inline.read_emphasis(canvas)

    canvas.reveal()
    inline.read_addresses(canvas)
    inline.read_entities(canvas)
    inline.drop_endless_words(canvas)
    return lay_out(canvas, lines.take_headings(canvas))
