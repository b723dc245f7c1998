import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from click.testing import CliRunner

from dejawiki_service.cli import main
from tests.core.alignment.texts import BREAD, CHESS, COMET, MILL, TIDES
from tests.servers.dejawiki_processes import run_dejawiki

DRAFT = f"🌊 Café.\r\n{BREAD}\r\n{MILL}\r\n{CHESS}"
SOURCE = f"{COMET} {MILL} {TIDES}"


@pytest.fixture(autouse=True)
def corpus(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "susp/a&b.txt": "\ufeff" + DRAFT,
        "src/mill.txt": SOURCE,
        "src/sky.txt": COMET,
        "src/nil.txt": "",
    }
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(text.encode())


def run(pairs, *flags, out="out/new"):
    return CliRunner().invoke(main, ["align", "-", "src", "susp", out, *flags], input=pairs)


@pytest.mark.parametrize("method", ["default", "kong", "crf", "muhr"])
def test_each_method_writes_pans_xml_for_every_pair(method):
    result = run("a&b.txt mill.txt\n\na&b.txt sky.txt\r\na&b.txt\tnil.txt\n", "--method", method)
    assert (result.exit_code, result.stdout) == (0, "")
    root = ET.parse("out/new/a&b-mill.xml").getroot()
    assert root.attrib == {"reference": "a&b.txt"}
    length = str(len(MILL) - (method == "muhr"))
    assert [feature.attrib for feature in root] == [
        {
            "name": "detected-plagiarism",
            "this_offset": str(DRAFT.index(MILL)),
            "this_length": length,
            "source_reference": "mill.txt",
            "source_offset": str(SOURCE.index(MILL)),
            "source_length": length,
        }
    ]
    assert [len(ET.parse(f"out/new/a&b-{name}.xml").getroot()) for name in ("sky", "nil")] == [0, 0]


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        ("", "lists no pair"),
        ("a&b.txt mill.txt\nlonely.txt", "line 2: expected two file names"),
        ("a&b.txt mill.txt\na&b.txt gone.txt", "src/gone.txt, which is not a file"),
        ("a&b.txt mill.txt\na&b.txt mill.md", "would also be written to a&b-mill.xml"),
    ],
)
def test_a_bad_list_is_refused_before_anything_is_written(pairs, message):
    result = run(pairs)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr
    assert not Path("out").exists()


def test_texts_in_another_encoding_need_its_name():
    Path("susp/old.txt").write_bytes(f"Café. {MILL}".encode("cp1252"))
    assert "old.txt is not UTF-8" in run("old.txt mill.txt").stderr
    assert run("old.txt mill.txt", "--encoding", "cp1252").exit_code == 0
    assert ET.parse("out/new/old-mill.xml").getroot()[0].get("this_offset") == "6"


def test_a_name_that_the_locale_cannot_spell_gets_the_remedy(monkeypatch):
    Path("susp/café.txt").write_text(MILL)
    Path("pairs").write_text("café.txt mill.txt", "utf-8")
    for name, value in {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}.items():
        monkeypatch.setenv(name, value)
    assert "set PYTHONUTF8=1" in run_dejawiki("align", "pairs", "src", "susp", "out").stderr
    monkeypatch.setenv("PYTHONUTF8", "1")
    assert run_dejawiki("align", "pairs", "src", "susp", "out").returncode == 0


def test_an_output_folder_that_cannot_be_made_is_named():
    result = run("a&b.txt mill.txt", out="src/mill.txt/out")
    assert result.exit_code == 1
    assert "cannot be written" in result.stderr
