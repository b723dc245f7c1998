"""A word table for two languages, and its file."""

import zlib
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from dejawiki.errors import InputError, UnavailableError

FORMAT = 1
"""Raised whenever the file's arrays, or the stems that words are cut to, change their meaning."""

MOST_TRANSLATIONS = 5
FULL_WEIGHT = 255
# A small corpus would otherwise make each of its words look common.
_UNSEEN_WORDS = 20_000


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """One language's stems, sorted. Row `i` of each array belongs to stem `i`."""

    code: str
    stems: list[str]
    counts: NDArray[np.uint32]
    targets: NDArray[np.uint32]
    """The rows of a stem's translations in the other vocabulary, best first."""
    weights: NDArray[np.uint8]
    """The probability of each translation, out of `FULL_WEIGHT`; 0 in unused places."""

    @cached_property
    def rows(self) -> dict[str, int]:
        return dict(zip(self.stems, range(len(self.stems)), strict=True))

    def count(self, stem: str) -> int:
        row = self.rows.get(stem)
        return 0 if row is None else self.counts.item(row)

    def neighbours(self, stem: str) -> list[str]:
        """The stems just before and after this one in the alphabet."""
        at = bisect_left(self.stems, stem)
        return [other for other in self.stems[max(0, at - 1) : at + 2] if other != stem][:2]

    @cached_property
    def total(self) -> int:
        return int(self.counts.sum()) + _UNSEEN_WORDS


@dataclass(frozen=True, eq=False)
class Table:
    """Translates the stems of `source` into those of `target`."""

    source: Vocabulary
    target: Vocabulary

    def reversed(self) -> Table:
        return Table(self.target, self.source)

    def translations(self, stem: str) -> dict[str, float]:
        """Up to five stems with their probabilities, best first. What they lack of 1 is doubt."""
        row = self.source.rows.get(stem)
        if row is None:
            return {}
        places = zip(self.source.targets[row].tolist(), self.source.weights[row].tolist(), strict=True)
        return {self.target.stems[target]: weight / FULL_WEIGHT for target, weight in places if weight}

    def frequency(self, stem: str) -> float:
        """The stem's share of all the words in the source language's text."""
        return self.source.count(stem) / self.source.total


def write_table(table: Table, folder: Path) -> Path:
    """The file is named for its languages, and is replaced whole or not at all."""
    arrays: dict[str, NDArray[np.generic]] = {"format": np.array(FORMAT)}
    for side in table.source, table.target:
        arrays |= {
            f"{side.code}.stems": np.frombuffer("\n".join(side.stems).encode(), np.uint8),
            f"{side.code}.counts": side.counts,
            # Column by column, the unused places lie together and compress to nothing.
            f"{side.code}.targets": np.asfortranarray(side.targets),
            f"{side.code}.weights": np.asfortranarray(side.weights),
        }
    path = folder / f"{'-'.join(sorted((table.source.code, table.target.code)))}.npz"
    unfinished = path.with_suffix(".part")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with unfinished.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)
        return unfinished.replace(path)
    except OSError as error:
        raise UnavailableError(f"Cannot write {path}: {error.strerror}") from error


def read_table(path: Path, source: str, target: str) -> Table:
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            if arrays["format"] != FORMAT:
                raise InputError(f"{path} has another format; run `dejawiki learn-translation` again")
            sides = [
                Vocabulary(
                    code,
                    arrays[f"{code}.stems"].tobytes().decode().split("\n"),
                    *(
                        np.ascontiguousarray(arrays[f"{code}.{name}"])
                        for name in ("counts", "targets", "weights")
                    ),
                )
                for code in (source, target)
            ]
    except (OSError, EOFError, ValueError, KeyError, BadZipFile, zlib.error) as error:
        raise InputError(f"{path} cannot be read as a word table for {source} and {target}") from error
    return Table(*sides)
