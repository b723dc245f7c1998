"""Random wikitext, and what must be true of the prose of any wikitext."""

import html
from itertools import pairwise

from dejawiki.prose.model import Prose

SENTENCE = "the wheel turns slowly while the miller sleeps in his loft above the stream"
FRAGMENTS = (
    *(
        "{{",
        "}}",
        "{{{",
        "}}}",
        "{",
        "}",
        "[[",
        "]]",
        "[",
        "]",
        "|",
        "||",
        "!!",
        "=",
        "==",
        ":",
        ";",
        "*",
        "#",
    ),
    *("\n", "\n\n", "\r\n", "\r", "\n ", "\n*", "\n:", "\n==", "==\n", "\n----", " ", "  ", "\t", "\xa0"),
    *(
        "\n{|",
        "\n|}",
        "\n|-",
        "\n|",
        "\n!",
        "\n|+",
        "''",
        "'''",
        "'",
        '"',
        "-{",
        "}-",
        "__TOC__",
        "#REDIRECT",
    ),
    *("<ref>", "</ref>", "<ref name=a/>", "<!--", "-->", "<nowiki>", "</nowiki>", "<pre>", "</pre>", "<br>"),
    *("<b>", "</b>", "<b ", "<div>", "</div>", "<blockquote>", "</blockquote>", "<h2>", "</h2>", "<", ">"),
    *("<math>", "</math>", "<translate>", "</translate>", "<x>", "</x>", "<li>", "</li>"),
    *("&amp;", "&nbsp;", "&eacute;", "&#10;", "&#0;", "&#x1F30A;", "&nGt;", "&", "&nope;"),
    *("http://a.b/c", "[http://a.b ", "//", "File:", "Category:", "de:", "{{Note|", "{{Quote|", "{{cite|"),
    *("[[a|", "[[a]]", "{{a|b=", "\0", "\x01", "\x03", "\x91", "\ud800", "\ufeff", "🌊", "水车", "é", "word"),
    *(SENTENCE, SENTENCE, SENTENCE, ".", ","),
)


def assert_sound(wikitext: str, prose: Prose) -> None:
    lines = prose.text.split("\n") if prose.text else []
    assert len(lines) == len(prose.roles)
    assert all(line and line == " ".join(line.split()) for line in lines)
    assert not any(character < " " and character != "\n" for character in prose.text)

    offsets = [prose.offset(at) for at in range(len(prose.text))]
    assert all(a < b for a, b in pairwise(offsets))
    for character, offset in zip(prose.text, offsets, strict=True):
        if character != wikitext[offset] and not character.isspace():
            entity = wikitext[wikitext.rindex("&", 0, offset + 1) : wikitext.index(";", offset) + 1]
            assert character in html.unescape(entity)

    starts = [start for start, _ in prose.sections]
    assert starts == sorted(starts)
    assert all(start in (0, len(prose.text)) or prose.text[start - 1] == "\n" for start in starts)
    start = 0
    for line in lines:
        for span in (start, start + len(line)), (start + len(line) // 2, start + len(line) // 2 + 1):
            located, enclosed = prose.locate(span), prose.enclose(span)
            assert 0 <= enclosed[0] <= located[0] < located[1] <= enclosed[1] <= len(wikitext)
        start += len(line) + 1
    assert Prose.unpack(prose.pack()) == prose
