"""The markup that starts a line: headings, lists, indents, rules and a redirect."""

import re

from dejawiki.prose.canvas import (
    BREAK,
    CODE_LINE,
    HEADING,
    ITEM_LINE,
    NOTHING,
    SPACE,
    TEXT_LINE,
    Canvas,
    cover,
)

_LINE = re.compile(
    r"""\n(?=[\x01*\#:;= -])(?:
        \x01*+(?: (?P<list>[*\#:;]+) | (?P<heading>=.*=)(?=[ \x01\x02]*+(?:\n|\Z)) | -{4,} )
      | (?P<code>[ ](?![ \x01\x02]*+[\n\x03\x04]).*(?:\n[ ].*)*)
    )""",
    re.VERBOSE,
)
# Each language has its own word, written in capitals where it has them.
_REDIRECT = re.compile(
    r"[\s\x01]*+#(?:(?i:redirec)\w*+|[^\W\da-z]++(?=[^\]\n]*+\]\][ \r\x01]*+(?:\n|\Z)))"
    r"[\s:]*+\[\[:?([^\[\]\n|#]++)[^\[\]\n]*+\]\]"
)
_SHORTEST_INDENTED_PROSE = 100
"""In bytes, so that fewer characters are enough in scripts that say more with each."""
# Thai and Lao have no full stop.
_SENTENCE_END = re.compile(r"""(?:[^ .][.!?。！？।؟]|[\u0e00-\u0eff])["'”’»」)）]*$""")
_CODE_MARK = re.compile(r"[=$#|{}<>\\/_@*`\x90-\x9f]| -\w| --")
_CHARACTERS_A_CODE_MARK = 100
_HEADING = re.compile(r"\x04([^\n\x03]*)")


def redirect_target(wikitext: str) -> str | None:
    redirect = _REDIRECT.match(wikitext)
    return redirect[1].replace("_", " ").strip() if redirect else None


def read_redirect(canvas: Canvas) -> None:
    if redirect := _REDIRECT.match(canvas.text):
        canvas.paint([(0, cover(redirect.end(), BREAK))])


def read_lines(canvas: Canvas) -> None:
    canvas.text = _LINE.sub(_paint_line, "\n" + canvas.text)[1:]


def _paint_line(line: re.Match[str]) -> str:
    kind, length = line.lastgroup, len(line[0])
    if kind == "list":
        return cover(length, "\n" + (ITEM_LINE if line[kind].strip(":") else TEXT_LINE))
    if kind == "heading":
        title = line[kind].lstrip("=")
        return cover(length, cover(length - len(title), "\n" + HEADING) + title.rstrip("="))
    if kind == "code":
        if all(map(_reads_as_prose, line[kind].split("\n"))):
            return line[0].replace("\n ", "\n" + TEXT_LINE)
        return "\n" + CODE_LINE + line[kind][1:].replace("\n", SPACE)
    return cover(length, "\n" + BREAK)


def _reads_as_prose(line: str) -> bool:
    """A paragraph that was pasted with a space before it is no code, though MediaWiki shows it as such."""
    visible = line.replace(NOTHING, "")
    return (
        len(visible.encode()) >= _SHORTEST_INDENTED_PROSE
        and bool(_SENTENCE_END.search(visible.rstrip(" " + SPACE)[-4:]))
        and len(_CODE_MARK.findall(visible)) * _CHARACTERS_A_CODE_MARK <= len(visible)
    )


def take_headings(canvas: Canvas) -> list[tuple[int, str]]:
    """Paints the headings over, and gives each one's offset and title."""
    headings = []

    def take(heading: re.Match[str]) -> str:
        title = heading[1].replace(NOTHING, "").replace(SPACE, " ").replace(HEADING, " ")
        headings.append((heading.start(), " ".join(title.split())))
        return cover(len(heading[0]), BREAK)

    if HEADING in canvas.text:
        canvas.replace(_HEADING, take)
    return headings
