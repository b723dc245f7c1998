<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Lenn Valley Wiki</sitename>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="12" case="first-letter">Help</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Mills of the valley</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2025-03-01T12:00:00Z</timestamp>
      <contributor><username>DejaWiki sample</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox landmark|name=Mills of the valley|river=Lenn|built=1640 to 1822|surviving=4}}
The '''mills of the valley''' are eleven water mills that once stood along the [[River Lenn]] between its source and the town of [[Harrow Bridge]]. Four of them survive, and one still grinds grain on open days.

== History ==
The oldest mill was built in 1640 beside a shallow ford, where the river drops almost three metres in a short stretch. Its owners dug a channel through the water meadow to feed an oak wheel, and for two centuries farmers carted their rye and barley there from every hamlet in the valley.&lt;ref&gt;Parish survey, volume 2.&lt;/ref&gt;

Trade collapsed after the [[Valley railway|railway]] arrived in 1871, because steam mills on the coast could deliver white flour more cheaply than the local millers could buy grain. Several wheels were converted to drive saws or dynamos, but the great flood of 1927 swept away the weirs, and nobody could afford to rebuild them.

== Restoration ==
Volunteers began to clear the silted channel in 1984. They replaced the rotten paddles with larch, recut the millstones by hand and rebuilt the sluice from drawings found in the loft. The wheel turned again six years later, and the flour is now sold at the Saturday market.

[[Category:Buildings]]</text>
    </revision>
  </page>
  <page>
    <title>River Lenn</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>2</id>
      <timestamp>2025-03-02T12:00:00Z</timestamp>
      <contributor><username>DejaWiki sample</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''Lenn''' rises in peat bogs on the northern moor and flows for 46 kilometres to the sea. Its upper course is steep and stony, while below [[Harrow Bridge]] it winds slowly through reed beds and grazing marsh.

== Wildlife ==
Otters returned to the river in the late 1990s, after the tannery closed and the water became clean enough for trout to spawn. Kingfishers nest in the sandy banks near the old ford, and in autumn salmon can be watched leaping the broken weirs on their way upstream.

== Floods ==
Because the moor sheds rain quickly, the river can rise by two metres within a few hours. The worst flood on record came in November 1927, when melting snow and three days of storms destroyed five bridges and left the lower town under water for a week.</text>
    </revision>
  </page>
  <page>
    <title>Harrow Bridge</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>3</id>
      <timestamp>2025-03-03T12:00:00Z</timestamp>
      <contributor><username>DejaWiki sample</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Harrow Bridge''' is a market town on the [[River Lenn]], with about 6,200 inhabitants. It grew around a stone bridge of five arches, which was for centuries the lowest place at which a loaded wagon could cross the river.

== Market ==
A market has been held in the square every Saturday since the town received its charter. Wool was the main trade until the eighteenth century; today the stalls offer cheese, cider, smoked fish and vegetables from the farms nearby.</text>
    </revision>
  </page>
  <page>
    <title>Valley railway</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2025-03-04T12:00:00Z</timestamp>
      <contributor><username>DejaWiki sample</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''valley railway''' was a single-track branch line that ran from the coast to [[Harrow Bridge]]. It opened in 1871 and carried slate, cattle and day trippers until it closed in 1964.

== The route today ==
After the rails were lifted, the county bought the trackbed and turned it into a path for walkers and cyclists. The route passes through two short tunnels, which are lit during the day, and crosses the marsh on an iron viaduct that gives wide views of the estuary.</text>
    </revision>
  </page>
  <page>
    <title>Beekeeping on the moor</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>5</id>
      <timestamp>2025-03-05T12:00:00Z</timestamp>
      <contributor><username>DejaWiki sample</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Beekeepers carry their hives up to the moor at the end of July, when the heather comes into flower. The colonies stay for about six weeks, sheltered from the wind behind dry stone walls, and are brought down again before the first frost.

== Heather honey ==
Heather honey sets into a jelly inside the comb, so it cannot be spun out like other kinds. It has to be pressed through cloth instead, which destroys the comb and explains why a jar costs about twice as much as one of clover honey.</text>
    </revision>
  </page>
  <page>
    <title>Help:Scanning photographs</title>
    <ns>12</ns>
    <id>6</id>
    <revision>
      <id>6</id>
      <timestamp>2025-03-06T12:00:00Z</timestamp>
      <contributor><username>DejaWiki sample</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Note|Before you scan a borrowed photograph, ask its owner for written permission to publish it, and note down everything they remember about the place, the date and the occasion. Handle prints by their edges, and never peel one out of an album.}}

== Settings ==
# Wipe the glass with a dry cloth and lay the print face down in one corner.
# Choose a resolution of 600 dots per inch, and switch off every automatic correction.
# Save the result without compression, and upload it with a short description.</text>
    </revision>
  </page>
  <page>
    <title>The Old Mill</title>
    <ns>0</ns>
    <id>7</id>
    <redirect title="Mills of the valley" />
    <revision>
      <id>7</id>
      <timestamp>2025-03-07T12:00:00Z</timestamp>
      <contributor><username>DejaWiki sample</username></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mills of the valley]]</text>
    </revision>
  </page>
</mediawiki>
