"""Paragraphs on unrelated subjects."""

MILL = (
    "The oldest mill was built in 1640 beside a shallow ford, where the river drops almost three metres in a "
    "short stretch. Its owners dug a channel through the water meadow to feed an oak wheel, and for two "
    "centuries farmers carted their rye and barley there from every hamlet in the valley."
)
MILL_REWRITTEN = (
    "In 1640 the first of the mills went up next to a shallow ford, at a spot where the river falls nearly "
    "three metres. To supply the oak wheel, a channel was cut across the water meadow. Farmers from all the "
    "valley's hamlets brought barley and rye to it by cart for the next two hundred years."
)
MILL_OTHERWISE = (
    "Visitors to the mill can climb to the loft, where sacks were once hoisted by a chain. A guide explains "
    "how the wheel turns the stones, and children may grind a handful of barley themselves. The tea room "
    "looks out over the river and is open on summer afternoons."
)
OTTERS = (
    "Otters returned to the estuary in the late 1990s, after the tannery closed and the water became clean "
    "enough for trout to spawn. Kingfishers nest in the sandy banks, and in autumn salmon can be watched "
    "leaping the broken weirs on their way upstream."
)
BEES = (
    "Beekeepers carry their hives up to the moor at the end of July, when the heather comes into flower. The "
    "colonies stay for about six weeks, sheltered from the wind behind dry stone walls, and are brought down "
    "again before the first frost."
)
RAILWAY = (
    "After the rails were lifted, the county bought the trackbed and turned it into a path for walkers and "
    "cyclists. The route passes through two short tunnels, which are lit during the day, and crosses the "
    "marsh on an iron viaduct that gives wide views of the coast."
)
PROCEDURE = (
    "Before you scan a borrowed photograph, ask its owner for written permission to publish it, and note "
    "down everything they remember about the place, the date and the occasion. Handle prints by their "
    "edges, and never peel one out of an album. Wipe the glass with a dry cloth, lay the print face "
    "down in one corner, and switch off every automatic correction. Save the result without compression, "
    "then return the original in a stiff envelope on the same day."
)
SPEECH = (
    "We did not come to this square to ask for favours, and we shall not leave it with promises. For forty "
    "years our fathers cut the slate that roofs half the kingdom, and for forty years they were paid in "
    "tokens that only the quarry's own shop would take. Let it be said tonight that the tokens are finished."
)


def village(name, district, county, people, direction, town, distance):
    return (
        f"{name} is a village in the administrative district of {district}, within {county} County, in the "
        f"eastern part of the country. It lies approximately {distance} kilometres {direction} of {town}. At "
        f"the last census the village had a population of {people}, most of whom work on the land."
    )


VILLAGES = {
    row[0]: village(*row)
    for row in (
        ("Alderwick", "Norbury", "Tessel", 310, "north", "Karsten", 12),
        ("Brackmoor", "Ostrava", "Wendle", 842, "south", "Pellam", 7),
        ("Cinderby", "Quarley", "Haddon", 95, "west", "Rusk", 23),
        ("Dunmere", "Saltash", "Ivel", 1204, "east", "Torvik", 4),
        ("Elsfold", "Umber", "Jarrow", 517, "north", "Vantry", 18),
        ("Fernhope", "Wexley", "Lorne", 66, "south", "Yarde", 31),
    )
}


def titles(answer):
    return [suggestion.title for suggestion in answer.suggestions]


def outcomes(answer):
    return {decision.outcome for decision in answer.explanation}
