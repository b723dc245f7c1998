"""The processor time that reading a dump and extracting its prose take: `python -m benchmarks.prose DUMP`."""

import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from dejawiki.prose.edits import extract_changes
from dejawiki.prose.extract import extract_prose
from dejawiki_workers.dumps import open_dump

_DRAFT = 2000
_LONG_PAGE = 300_000


def _milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def main(path: str) -> None:
    started = time.process_time()
    with open_dump(path) as dump:
        site, pages = dump.site, [revision.text for revision in dump.newest()]
    print(f"Reading {len(pages):,} pages: {time.process_time() - started:.2f} s")
    whole = sum(_milliseconds(partial(extract_prose, page, site)) for page in pages)
    print(f"Prose of {sum(map(len, pages)):,} characters: {whole / 1000:.2f} s")

    # The longest pages are the richest in markup.
    longest = sorted(pages, key=len, reverse=True)[:300]
    middles = (page[len(page) // 2 :].partition("\n\n")[2][:_DRAFT] for page in longest)
    draft = median(_milliseconds(partial(extract_prose, middle, site)) for middle in middles)
    print(f"A draft of {_DRAFT:,} characters: {draft:.2f} ms")

    base = "\n\n".join(longest)[:_LONG_PAGE]
    at = base.index("\n\n", len(base) // 2)
    text = f"{base[:at]}\n\nA new paragraph with a [[link]].{base[at:]}"
    edit = median(_milliseconds(partial(extract_changes, base, text, site)) for _ in range(9))
    print(f"One paragraph added to {len(base):,} characters: {edit:.1f} ms")


if __name__ == "__main__":
    main(sys.argv[1])
