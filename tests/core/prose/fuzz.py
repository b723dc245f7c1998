"""A long run of random wikitext: `python -m tests.core.prose.fuzz SECONDS [SEED]`."""

import random
import sys
import time

from dejawiki.prose.extract import extract_prose
from dejawiki.wiki import Site
from tests.core.prose.markup import FRAGMENTS, assert_sound

_FLOOD = 256 * 1024


def main(seconds: float, seed: int = 0) -> None:
    """Most texts are short and checked whole. Every 200th repeats a few fragments, to find slow ones."""
    chance, count, slowest = random.Random(seed), 0, (0.0, "")
    while time.process_time() < seconds:
        count += 1
        alphabet = chance.sample(FRAGMENTS, chance.choice((5, 12, 40, len(FRAGMENTS))))
        if count % 200:
            wikitext = "".join(chance.choices(alphabet, k=chance.randrange(80)))
            try:
                assert_sound(wikitext, extract_prose(wikitext, Site()))
            except Exception as error:
                error.add_note(f"The wikitext was {wikitext!r}")
                raise
        else:
            first, second = ("".join(chance.choices(alphabet, k=chance.randint(1, 4))) for _ in range(2))
            head, tail = chance.choice((("", ""), ("{{a|", "}}"), ("[[a|", "]]"), ("{|\n|", "\n|}")))
            repeats = _FLOOD // len(first + second)
            started = time.process_time()
            extract_prose(head + first * repeats + second * repeats + tail, Site())
            slowest = max(slowest, (time.process_time() - started, f"{head!r}, {first!r}, {second!r}"))
    print(f"{count:,} texts. The slowest flood took {slowest[0]:.2f} s: {slowest[1]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
