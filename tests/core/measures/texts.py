"""Pairs made of plain strings."""

from dejawiki.measures.background import Background
from dejawiki.measures.pair import Pair
from dejawiki.measures.table import MEASURES
from dejawiki.text.document import analyse
from dejawiki.text.language import language

MILL = (
    "The old mill stood by the river for two centuries, and it ground the corn of every farm in the valley. "
    "When the railway came, the miller sold it to a brewer, who had no use for the wheel and let it rot. "
    "It is now a museum, which is open to all on the first Sunday of each month."
)
REWRITE = (
    "For two hundred years the ancient mill by the stream ground the grain of all the farms in the valley. "
    "A brewer bought it when the railway came, and he let the wheel rot. Today it is a museum!"
)
UNRELATED = "Quarks carry colour charge; gluons bind them into protons. No experiment has seen one alone."


def pair_of(draft, source, code="en", corpus=None, index=None):
    tongue = language(code)
    background = Background([analyse(text, tongue) for text in corpus]) if corpus else None
    return Pair(analyse(draft, tongue), analyse(source, tongue), background, index)


def value(name, draft, source, **options):
    return MEASURES[name].function(pair_of(draft, source, **options))
