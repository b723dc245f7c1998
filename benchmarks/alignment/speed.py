"""The processor time and memory of `dejawiki align`, from start to exit."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import mwparserfromhell

from dejawiki_workers.dumps.reader import open_dump

_PAGE = 2_000_000
_SENTENCE = "The old mill ground corn for the whole valley until a flood broke its wheel. "
_REFERENCES = re.compile(r"<ref[^>]*/>|<ref.*?</ref>", re.DOTALL)


def run_speed(pan13: Path, dump: Path) -> None:
    print("| Work | CPU seconds | Peak MB |\n|---|---|---|")
    with TemporaryDirectory() as name:
        folder = Path(name)
        _align("All pairs", pan13 / "pairs", pan13 / "src", pan13 / "susp", folder)
        (folder / "pairs").write_text("draft source")
        for work, texts in _huge_pairs(pan13).items():
            for side, text in zip(("draft", "source"), texts, strict=True):
                (folder / side).write_text(text[:_PAGE], "utf-8")
            _align(f"Two 2 MB pages: {work}", folder / "pairs", folder, folder, folder)
    # Last, since a child's peak memory starts from its parent's.
    with open_dump(dump) as export:
        pages = [revision.text for revision in export.newest()]
    started = time.process_time()
    for page in pages:
        mwparserfromhell.parse(_REFERENCES.sub("", page)).strip_code()
    print(f"| `strip_code` on {len(pages):,} pages | {time.process_time() - started:.1f} | |")


def _huge_pairs(pan13: Path) -> dict[str, tuple[str, str]]:
    text = "\n".join(file.read_text("utf-8") for file in sorted(pan13.glob("src/*")))
    page, random = text[:_PAGE], Random(0)
    sentences = page.split(". ")
    return {
        "one sentence repeated": (_SENTENCE * (_PAGE // len(_SENTENCE)),) * 2,
        "unrelated": (text[_PAGE : 2 * _PAGE], page),
        "sentences shuffled": (". ".join(random.sample(sentences, len(sentences))), page),
        "a fifth of the words dropped": (" ".join(w for w in page.split(" ") if random.random() > 0.2), page),
    }


def _align(work: str, *arguments: Path) -> None:
    command: list[str | Path] = [Path(sys.executable).with_name("dejawiki"), "align", *arguments]
    _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
    if status:
        sys.exit(f"dejawiki align failed on {work}")
    print(f"| {work} | {usage.ru_utime + usage.ru_stime:.1f} | {usage.ru_maxrss // 1024} |", flush=True)
