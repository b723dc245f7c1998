"""Webis-CPC-11 (Burrows, Potthast and Stein): 7,859 crowd-sourced attempts to paraphrase a book's passage."""

from pathlib import Path

from benchmarks.corpora.examples import Example


def read_examples(folder: Path) -> list[Example]:
    """Labelled `paraphrase` or `rejected`. Near-duplicates are among the rejected, with unrelated texts."""

    def text(number: int, part: str) -> str:
        return (folder / f"{number}-{part}.txt").read_text("utf-8")

    numbers = sorted(int(path.name.partition("-")[0]) for path in folder.glob("*-metadata.txt"))
    return [
        Example(
            text(number, "paraphrase"),
            text(number, "original"),
            "paraphrase" if "Paraphrase: Yes" in text(number, "metadata") else "rejected",
        )
        for number in numbers
    ]
