"""From wikitext to prose, in steps that each paint over one kind of markup."""

from dejawiki.prose import inline, lines
from dejawiki.prose.brackets import Pairs, pair_brackets
from dejawiki.prose.canvas import Canvas, cover
from dejawiki.prose.layout import lay_out
from dejawiki.prose.links import namespaces_of, read_flat_links
from dejawiki.prose.model import Prose
from dejawiki.prose.tables import find_tables, read_tables
from dejawiki.prose.tags import read_tags
from dejawiki.prose.tokens import read_nested
from dejawiki.spans import Span
from dejawiki.wiki import Site


def extract_prose(wikitext: str, site: Site) -> Prose:
    """Never fails: broken markup is read as text, and a limit that was reached is named."""
    canvas, namespaces = Canvas(wikitext), namespaces_of(site)
    _, pairs = _preprocess(canvas, namespaces)
    read_nested(canvas, pairs.unread, namespaces)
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


def find_containers(wikitext: str, site: Site) -> list[Span]:
    """The templates, tables, tags and comments: stretches that read differently if they are cut."""
    canvas = Canvas(wikitext)
    elements, pairs = _preprocess(canvas, namespaces_of(site))
    canvas.paint((start, cover(end - start)) for start, end in pairs.unread)
    return elements + pairs.outermost + find_tables(canvas.text)


def _preprocess(canvas: Canvas, namespaces: dict[str, int]) -> tuple[list[Span], Pairs]:
    """Settles all that needs no tokenizer, and leaves it only balanced brackets."""
    elements = read_tags(canvas)
    lines.read_redirect(canvas)
    read_flat_links(canvas, namespaces)
    return elements, pair_brackets(canvas)
