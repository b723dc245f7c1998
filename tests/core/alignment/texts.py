"""Paragraphs on unrelated subjects, and rewrites of some."""

from dejawiki.text.document import analyse
from dejawiki.text.language import language

MILL = (
    "The old mill ground corn for the whole valley until the great flood of 1921 broke its wheel. "
    "Its last miller, Edith Harrow, kept the ledgers in a tin trunk under the granary stairs. "
    "Volunteers rebuilt the sluice gates with oak from the estate and reopened the building as a museum. "
    "Visitors can now buy stoneground flour there on the first Sunday of every month."
)
MILL_REWRITTEN = (
    "Until a huge flood wrecked the wheel in 1921, farmers across the valley "
    "brought their corn to this mill. "
    "Ledgers belonging to Edith Harrow, the final miller, were stored beneath the stairs inside a trunk. "
    "The place is a museum today, thanks to volunteers who made new oak gates for the sluice. "
    "Once a month, on a Sunday, flour is sold to visitors."
)
MILL_RETOLD = (
    "Farmers once carted corn here, but a flood put an end to that trade. Nowadays it houses a small museum, "
    "run by unpaid volunteers, where ledgers are on display and you may sometimes purchase flour."
)
COMET = (
    "A comet grows its tail only when sunlight warms the frozen nucleus and drives off gas. "
    "Dust lags behind along the orbit, while ions are blown straight outward by the solar wind. "
    "Astronomers therefore often photograph two separate tails that point in different directions. "
    "Both fade within months, once the comet has retreated beyond the orbit of Mars."
)
COMET_REWRITTEN = (
    "Only when sunlight heats its frozen nucleus, releasing gas, does a comet develop a tail. "
    "The solar wind pushes ions directly outward, whereas dust trails along the orbit. "
    "That is why astronomers often see two tails pointing in separate directions. "
    "They fade in months, after the comet retreats past Mars."
)
BREAD = (
    "Sourdough rises slowly because wild yeasts work at a gentler pace than commercial strains. "
    "Bakers feed their starter daily and judge its readiness by smell and by the bubbles on top. "
    "A long, cool fermentation deepens the flavour and makes the crust blister in a hot oven."
)
CHESS = (
    "Castling is the only move in chess that shifts two pieces at once. "
    "It is forbidden if the king has moved before or would pass through an attacked square. "
    "Beginners are taught to castle early, so that their rooks can reach the central files."
)
TIDES = (
    "Spring tides occur twice in each lunar cycle, when the pulls of sun and moon line up. "
    "Harbour pilots consult printed tables before guiding deep tankers across a sandbar. "
    "Shellfish gatherers wait for the lowest ebb, which uncovers beds that are usually submerged."
)


def english(text):
    return analyse(text, language("en"))


def marked(method, draft, source, code="en"):
    """The text of each passage that an alignment method finds, on both sides."""
    matches = method(analyse(draft, language(code)), analyse(source, language(code)))
    return [(draft[slice(*match.draft)], source[slice(*match.source)]) for match in matches]


def lines(*paragraphs):
    return "\n".join(paragraphs)
