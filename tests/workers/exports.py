"""Small MediaWiki exports for tests."""

from xml.sax.saxutils import escape

HEAD = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="{language}">
<siteinfo><sitename>Mills</sitename><base>https://mills.example/wiki/Main_Page</base><namespaces>
<namespace key="0"/><namespace key="1">Talk</namespace><namespace key="2">User</namespace>
</namespaces></siteinfo>
"""


def revision(revision_id, text, more=""):
    return (
        f"<revision><id>{revision_id}</id><timestamp>{2000 + revision_id % 20}-01-01T00:00:00Z</timestamp>"
        f"<contributor><username>A</username><id>99</id></contributor><text>{escape(text)}</text>{more}</revision>"
    )


def page(page_id, title, *revisions):
    return f"<page><title>{escape(title)}</title><id>{page_id}</id>{''.join(revisions)}</page>\n"


def export(*pages, language="en"):
    return HEAD.format(language=language) + "".join(pages) + "</mediawiki>\n"


def export_of(texts):
    """One page for each title and text, numbered from 1."""
    return export(*(page(at, title, revision(at, text)) for at, (title, text) in enumerate(texts.items(), 1)))
