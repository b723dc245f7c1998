import json
import lzma

import pytest

from dejawiki.alignment.aligner import Aligner
from dejawiki.errors import InputError
from dejawiki.training.aligner import train
from dejawiki.training.pan13 import read_pan13
from dejawiki.training.wiki_pairs import Paragraph, well_paired, wiki_pairs
from tests.core.alignment import texts
from tests.core.alignment.texts import BREAD, CHESS, COMET, COMET_REWRITTEN, MILL, MILL_REWRITTEN, TIDES


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    file = tmp_path_factory.mktemp("rewrites") / "rewrites.jsonl.xz"
    rewrites = {MILL: MILL_REWRITTEN, COMET: COMET_REWRITTEN, BREAD: BREAD, CHESS: CHESS, TIDES: TIDES}
    rows = [{"group": 1, "by": "test", "original": a, "rewrite": b} for a, b in rewrites.items()]
    file.write_bytes(lzma.compress("\n".join(map(json.dumps, rows)).encode()))
    return wiki_pairs(file, 300)


def test_a_made_copy_is_where_its_truth_says(examples):
    copies = [e for e in examples if e.kind == "copy"]
    assert copies
    for example in copies:
        ((ours, theirs),) = example.truth
        assert example.draft.text[slice(*ours)] == example.source.text[slice(*theirs)]


def test_a_rewrite_of_another_paragraph_is_left_out():
    assert well_paired([Paragraph(MILL, COMET_REWRITTEN), Paragraph(COMET, COMET_REWRITTEN)]) == [1]


def test_a_model_that_is_trained_and_saved_marks_what_it_was_taught(examples, tmp_path):
    train(examples).save(tmp_path)
    found = texts.marked(
        Aligner.load(tmp_path).align, texts.lines(BREAD, MILL_REWRITTEN), texts.lines(MILL, TIDES)
    )
    assert found == [(MILL_REWRITTEN, MILL)]


def test_pans_truth_is_read_in_characters(tmp_path):
    case = 'name="plagiarism" this_offset="2" this_length="3" source_offset="4" source_length="5"'
    files = {
        "susp/a.txt": "é\r\nmill",
        "src/b.txt": MILL,
        "02-copies/pairs": "a.txt b.txt\n",
        "02-copies/a-b.xml": f'<document><feature name="about"/><feature {case}/></document>',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    (example,) = read_pan13(tmp_path)
    assert (example.kind, example.draft.text, example.truth) == ("02-copies", "é\r\nmill", [((2, 5), (4, 9))])


def test_a_folder_that_is_no_corpus_is_refused(tmp_path):
    with pytest.raises(InputError, match="not an unpacked PAN"):
        read_pan13(tmp_path)
