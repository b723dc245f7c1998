import random
import resource
import subprocess

import pytest

from dejawiki.check import check
from dejawiki.request import Request
from dejawiki_search.embedded import EmbeddedIndex
from tests.core.check.texts import BEES, MILL, OTTERS, titles
from tests.servers.dejawiki_processes import DEJAWIKI, run_dejawiki, variables
from tests.servers.process import wait_for
from tests.workers.exports import export, export_of, page, revision

PAGES = 1500


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def load(tmp_path, data):
    def run(xml, *flags):
        (tmp_path / "dump.xml").write_text(xml)
        return run_dejawiki("index", tmp_path / "dump.xml", *flags, data=data)

    return run


@pytest.fixture(scope="module")
def large():
    """Enough for several batches, and so for several processes."""
    chance = random.Random(0)
    texts = (" ".join(f"w{chance.randrange(50_000)}" for _ in range(200)) for _ in range(PAGES))
    return export_of({"Mills": MILL} | {f"Page {at}": text for at, text in enumerate(texts)})


def sources_of(text, data):
    return titles(check(Request(text), EmbeddedIndex(data)))


def test_running_it_again_changes_nothing(load, data):
    dump = export_of({"Mills": MILL, "Bees": BEES})
    assert "stored 2" in load(dump).stdout
    before = {path: path.stat().st_mtime_ns for path in data.rglob("*.json")}
    assert "stored 0" in load(dump).stdout
    assert {path: path.stat().st_mtime_ns for path in data.rglob("*.json")} == before


def test_a_newer_dump_replaces_a_page_and_an_older_one_does_not(load, data):
    for number, text in ((2, BEES), (3, MILL), (1, OTTERS)):
        assert load(export(page(1, "Page", revision(number, text)))).returncode == 0
    assert [sources_of(text, data) for text in (BEES, MILL, OTTERS)] == [[], ["Page"], []]


def test_another_wikis_pages_never_overwrite_these(load, data):
    load(export_of({"Mills": MILL}))
    result = load(export(page(1, "Bees", revision(9, BEES))).replace("<sitename>Mills", "<sitename>Hives"))
    assert result.returncode == 1
    assert "another wiki" in result.stderr
    assert sources_of(MILL, data) == ["Mills"]


def test_the_pages_before_the_cut_in_a_dump_are_kept(load, data, large):
    result = load(large[: large.index("<title>Page 1400<")])
    assert result.returncode == 1
    assert "dump.xml" in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert EmbeddedIndex(data).totals().pages >= 1400


def test_a_rebuild_from_a_broken_dump_leaves_the_old_index(load, data):
    load(export_of({"Mills": MILL}))
    assert load(export_of({"Bees": BEES, "Otters": OTTERS})[:-30], "--rebuild").returncode == 1
    assert (sources_of(MILL, data), sources_of(BEES, data)) == (["Mills"], [])
    assert load(export_of({"Bees": BEES}), "--rebuild").returncode == 0
    assert (sources_of(MILL, data), sources_of(BEES, data)) == ([], ["Bees"])


def test_a_run_that_is_killed_loses_nothing_and_the_next_one_finishes(load, data, large):
    load(export_of({"Mills": MILL}))
    files = set(data.rglob("*.store"))
    with subprocess.Popen(
        [DEJAWIKI, "index", "-"], env=variables({"data": data}), stdin=subprocess.PIPE
    ) as process:
        process.stdin.write(large.removesuffix("</mediawiki>\n").encode())
        for at in range(3):  # More than it reads ahead.
            process.stdin.write(
                large[large.index("<page>") : -len("</mediawiki>\n")]
                .replace("<id>", f"<id>{at + 1}0000")
                .encode()
            )
        process.stdin.flush()
        wait_for(lambda: set(data.rglob("*.store")) > files, "a segment in the making")
        process.kill()
    assert sources_of(MILL, data)[0] == "Mills"
    assert load(large).returncode == 0
    assert len(EmbeddedIndex(data).heads(range(1, PAGES + 2))) == PAGES + 1


def test_a_disk_with_no_room_gets_one_line_and_loses_nothing(load, data, large, tmp_path):
    load(export_of({"Mills": MILL}))
    (tmp_path / "large.xml").write_text(large)
    result = subprocess.run(
        [DEJAWIKI, "index", tmp_path / "large.xml"],
        env=variables({"data": data}),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith(f"Error: The index in {data} cannot be used")
    assert sources_of(MILL, data) == ["Mills"]
    assert f"holds {PAGES + 1:,}" in load(large).stdout
