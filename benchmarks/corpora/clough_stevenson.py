"""The Wikipedia Rewrite Corpus (Clough and Stevenson 2011): 95 answers to five questions."""

import csv
from pathlib import Path

from benchmarks.corpora.examples import Example


def read_examples(folder: Path) -> list[Example]:
    """Each answer with its question's Wikipedia text, labelled `cut`, `light`, `heavy` or `non`."""

    def text(name: str) -> str:
        # The files that are not UTF-8 differ from it in punctuation alone, which no measure reads.
        return (folder / "corpus-20090418" / name).read_text("utf-8", errors="replace")

    rows = csv.DictReader((folder / "file_information.csv").read_text("utf-8").splitlines())
    return [
        Example(text(row["File"]), text(f"orig_task{row['Task']}.txt"), row["Category"])
        for row in rows
        if row["Category"] != "orig"
    ]
