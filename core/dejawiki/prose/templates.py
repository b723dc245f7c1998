"""Which parameters of a template are prose, judged without knowing what the template does."""

import re

from dejawiki.prose.canvas import NOTHING
from dejawiki.prose.links import MEDIA_FILE
from dejawiki.prose.model import Role
from dejawiki.text.words import words_of

_FEWEST_WORDS = 12
_FEWEST_WORDS_A_CLAUSE = 3
_SHORTEST_SPACED, _SHORTEST_UNSPACED = 50, 20
LONGEST_NAME = 40
"""What stands before an equals sign is prose, not a parameter's name, if it is longer than this."""

_CITATION = re.compile(
    r"\{\{\s*(?:v?cite\b|citation(?! bloc|\s*\|[^=|]*[|}])|sfn|harv|efn|refn|reflist|notelist|note ?tag"
    r"|#tag:\s*ref|math\b|literatur\b|internetquelle|ouvrage|lien web|citar |cytuj"
    r"|cita (?:web|libro|noticia|publicación|news)|книга|статья|публикация|استشهاد|مرجع)",
    re.IGNORECASE,
)
_QUOTATION = re.compile(
    r"quot(?:e|ation)|epigraph|poem|^(?:zitat|cita|citation|citation bloc|citazione|citação|citaat|cytat)$"
    r"|цитат|引用|引文|اقتباس"
)
_CODE = re.compile(
    r"(?:^|\b|root|generic)(?:code|cmd|console|terminal|pre|file|kernel|syntaxhighlight)(?:box)?$"
)
_UNREAD_PARAMETER = re.compile(r"caption|style|^alt\d*$|^reason$")
_ADDRESS = re.compile(r"://\S+")
_CLAUSE_END = re.compile(r"[,·•、，\x02]|\n[*#]")


def _is_short(text: str) -> bool:
    return len(text) < (_SHORTEST_SPACED if text.isascii() else _SHORTEST_UNSPACED)


def holds_no_prose(text: str, start: int, end: int) -> bool:
    """Whether the template there is a citation or too short to need tokenizing."""
    is_short = end - start < _SHORTEST_SPACED and _is_short(text[start:end])
    return is_short or _CITATION.match(text, start) is not None


def role_of(template: str) -> Role:
    name = template.strip(" \n" + NOTHING).casefold()
    if _QUOTATION.search(name):
        return Role.QUOTATION
    return Role.CODE if _CODE.search(name) else Role.PARAMETER


def is_prose(name: str, painted: str, wikitext: str, start: int) -> bool:
    """A value is prose when it is long, and its words run on rather than form a list of names or links."""
    visible = painted.replace(NOTHING, "").strip()
    if _is_short(visible) or _UNREAD_PARAMETER.search(name.strip().lower()) or MEDIA_FILE.search(visible):
        return False
    words = len(words_of(_ADDRESS.sub("", visible)))
    links = wikitext.count("[[", start, start + len(painted))
    return words >= max(_FEWEST_WORDS, _FEWEST_WORDS_A_CLAUSE * (links + len(_CLAUSE_END.findall(visible))))
