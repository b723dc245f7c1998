"""Pages for the authors' tests. No two share a subject, so each test can copy a passage of its own."""

FORD = (
    "The oldest mill was built in 1640 beside a shallow ford, where the river drops almost three metres "
    "in a short stretch. Its owners dug a channel through the water meadow to feed an oak wheel, and for "
    "two centuries farmers carted their rye and barley there from every hamlet in the valley"
)
VOLUNTEERS = (
    "Volunteers began to clear the silted leat in 1984. They replaced the rotten paddles with larch, "
    "recut the millstones by hand and rebuilt the sluice from drawings found in the loft. The wheel "
    "turned again six years later, and the flour is now sold at the Saturday market"
)
OTTERS = (
    "Otters returned to the estuary in the late 1990s, after the tannery closed and the water became "
    "clean enough for trout to spawn. Kingfishers nest in the sandy banks near the boatyard, and in "
    "autumn salmon can be watched leaping the broken weirs on their way upstream"
)
BELLS = (
    "Six bells hang in the tower, the heaviest cast by a travelling founder who set up his furnace in the "
    "churchyard. Ringers practise on Thursday evenings, and a painted board in the porch records every "
    "peal rung since the frame was strengthened with steel girders"
)
CHEESE = (
    "The dairy presses its cheese in cloth and ripens it for nine months inside a disused railway tunnel. "
    "Each truckle is turned weekly and brushed with brine, which gives the rind a mottled orange colour "
    "that buyers from the city have learned to recognise"
)
ORCHARD = (
    "Forty kinds of apple grow in the walled orchard, most of them grafted from hedgerow survivors. "
    "Children gather windfalls every October for a communal pressing, and the juice that nobody drinks at "
    "once is left to ferment in whisky casks until Easter"
)
OBSERVATORY = (
    "Amateur astronomers keep a brass refractor under a revolving dome on the ridge. On cloudless winter "
    "nights they time the eclipses of variable stars, and post their measurements to colleagues abroad "
    "who compare them with satellite records"
)
LIGHTHOUSE = (
    "بنيت المنارة القديمة على صخرة عالية عند مدخل الميناء، وكان الحارس يصعد كل مساء مئة درجة ليشعل "
    "المصباح الكبير. وفي ليالي الشتاء العاصفة كان الصيادون يهتدون بضوئها حتى يعودوا سالمين إلى بيوتهم، ثم "
    "تحولت بعد الحرب إلى متحف صغير يزوره تلاميذ المدارس في الربيع"
)

MILLS = "Mills of the valley"
PAGES = {
    MILLS: f"Eleven mills once stood here.\n\n== History ==\n{FORD}.\n\n== Restoration ==\n{VOLUNTEERS}.",
    "River Lenn": f"{OTTERS}.",
    "Parish church": f"{BELLS}.",
    "Tunnel Dairy": f"{CHEESE}.",
    "المنارة": f"{LIGHTHOUSE}.",
}


def publish(chain, pages=PAGES):
    """Save the pages, and wait until they are indexed. Gives each one's revision."""
    revisions = {title: chain.wiki.admin.edit(title, text)["newrevid"] for title, text in pages.items()}
    chain.settle()
    return revisions
