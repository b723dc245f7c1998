"""PlagDet by an independent scorer, given as the path of a Python file with `Case` and `score`."""

import runpy
from collections.abc import Iterable
from pathlib import Path

from dejawiki.spans import Match
from dejawiki.training.pan13 import Example

type Result = tuple[Example, list[Match]]


class Table:
    """Prints a Markdown table with a row for each system."""

    def __init__(self, scorer: Path, examples: Iterable[Example]) -> None:
        self._scorer = runpy.run_path(str(scorer))
        self._kinds = sorted({example.kind for example in examples if example.truth})
        headings = ["System", "PlagDet", "Precision", "Recall", "Granularity", *self._kinds]
        print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}")

    def add(self, system: str, results: list[Result]) -> None:
        by_kind = [self._score([r for r in results if r[0].kind == kind])[0] for kind in self._kinds]
        print(
            f"| {system} | {' | '.join(f'{x:.3f}' for x in (*self._score(results), *by_kind))} |", flush=True
        )

    def _score(self, results: list[Result]) -> tuple[float, ...]:
        case = self._scorer["Case"]
        truth = [case((e.draft_name, e.source_name), *match) for e, _ in results for match in e.truth]
        found = [case((e.draft_name, e.source_name), *match) for e, matches in results for match in matches]
        return tuple(self._scorer["score"](truth, found))
