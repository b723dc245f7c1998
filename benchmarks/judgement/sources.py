"""The corpora that the judgement learns from."""

import json
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from benchmarks.corpora import webis_cpc
from benchmarks.judgement.practice import Reading
from dejawiki.paragraphs import paragraphs_of
from dejawiki.prose.extract import extract_prose
from dejawiki.request import Request
from dejawiki.rules.families import family_head
from dejawiki.spans import Match
from dejawiki.training.attempts import Exercise
from dejawiki.training.wiki_pairs import read_rewrites, well_paired
from dejawiki_workers.dumps import open_dump


def benchmark_drafts(folder: Path) -> list[Exercise]:
    requests = msgspec.json.Decoder(Request).decode_lines((folder / "drafts.jsonl").read_bytes())
    truths = {
        truth["id"]: truth for truth in map(json.loads, (folder / "truth.jsonl").read_bytes().splitlines())
    }
    exercises = []
    for request in requests:
        truth = truths[request.id]
        match = Match(tuple(truth["draft"]), tuple(truth["source"])) if truth["title"] else None
        exercises.append(Exercise(request, truth["kind"], truth["title"], match))
    return exercises


def articles(dump: Path, count: int | None = None) -> list[str]:
    with open_dump(dump) as opened:
        return [revision.text for revision in islice(opened.newest(), count)]


def manuals(dump: Path) -> list[str]:
    """The prose of a technical wiki, whose pages say much the same things again and again."""
    with open_dump(dump) as opened:
        originals = (r for r in opened.newest() if family_head(r.page.title) == r.page.title)
        pages = [extract_prose(revision.text, opened.site) for revision in originals]
    texts = ("\n\n".join(page.text[a:b] for a, b, _ in paragraphs_of(page, code=False)) for page in pages)
    return [text for text in texts if text]


def rewritten_readings(rewrites: Path) -> Iterator[Reading]:
    """OneStopEnglish and MixSet."""
    versions = defaultdict(list)
    for (group, _), page in read_rewrites(rewrites).items():
        versions[group].append(page)
    for pages in versions.values():
        reading: dict[str, list[str]] = {p.original: [] for p in max(pages, key=len)}
        for page in pages:
            for at in well_paired(page):
                reading.setdefault(page[at].original, []).append(page[at].rewrite)
        yield list(reading.items())


def paraphrased_readings(archive: Path) -> Iterator[Reading]:
    """Webis-CPC's accepted paraphrases. Its rejected ones include near-duplicates, and are not used."""
    with TemporaryDirectory() as folder, tarfile.open(archive) as packed:
        packed.extractall(folder, filter="data")
        examples = webis_cpc.read_examples(Path(folder) / "webis-cpc-11")
    paraphrases = defaultdict(list)
    for paraphrase, original, label in examples:
        if label == "paraphrase":
            paraphrases[" ".join(original.split())].append(" ".join(paraphrase.split()))
    for original, rewrites in paraphrases.items():
        yield [(original, rewrites)]
