import csv
import json

import pytest
from click.testing import CliRunner

from dejawiki_service.cli import main
from dejawiki_service.reports import page as html_report
from tests.authors.texts import BELLS, FORD, OTTERS, VOLUNTEERS
from tests.workers.exports import export_of

FORMULA = "=1+1;@SUM(A1)"
MARKUP = '<img src=x onerror="alert(1)">[/b]'
PAGES = {
    "Otters": f"{OTTERS}.",
    "Mill": f"== History ==\n{FORD}.\n\n{VOLUNTEERS}.",
    FORMULA: f"{FORD}.\n\n{VOLUNTEERS}.",
    MARKUP: OTTERS.replace("estuary", "estuary &lt;script&gt;"),
    "Church": BELLS,
    "Tangle": "{{a|" * 500,
    # More than one batch, so that other processes do the checking.
    **{f"Stub {number}": "{{Stub}}" for number in range(60)},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audit")
    (folder / "dump.xml").write_text(export_of(PAGES), encoding="utf-8")
    return folder


@pytest.fixture
def run(folder, monkeypatch):
    monkeypatch.chdir(folder)
    return lambda *arguments, **options: CliRunner().invoke(
        main, arguments, catch_exceptions=False, **options
    )


def test_a_dump_alone_gives_ranked_clusters_and_leaves_the_index_alone(run, folder):
    report = json.loads(run("audit", "dump.xml", "--json").stdout)
    titles = [{page["title"] for page in cluster["pages"]} for cluster in report["clusters"]]
    assert titles == [{"Mill", FORMULA}, {"Otters", MARKUP}]
    assert (report["pages"], report["too_short"], report["duplicated_pages"]) == (66, 60, 4)
    assert [page["title"] for page in report["unfinished"]] == ["Tangle"]
    [found] = report["clusters"][0]["pairs"]
    start, end = found["suggestion"]["passages"][0]["source"]
    assert PAGES[found["suggestion"]["title"]][start:end].startswith(FORD)
    assert not (folder / "dejawiki-data").exists()


def test_the_summary_names_the_pages_and_a_second_run_repeats_no_work(run):
    run("audit", "dump.xml")
    again = run("audit", "dump.xml")
    assert "4 of 66 pages share text" in again.stdout
    assert MARKUP in again.stdout
    assert "66 of 66 pages were checked by an earlier run" in again.stderr
    assert "Indexing" not in again.stderr


def test_no_cell_of_the_csv_is_a_formula(run, folder):
    run("audit", "dump.xml", "--csv", "pairs.csv")
    content = (folder / "pairs.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(content.decode("utf-8-sig").splitlines()))
    assert [{row["page"], row["other_page"]} for row in rows] == [
        {"Mill", "'=1+1;'@SUM(A1)"},
        {"Otters", MARKUP},
    ]


def test_the_report_shows_passages_side_by_side_and_runs_nothing(run, folder, browser):
    page = browser.new_page()
    run("audit", "dump.xml", "--html", "report.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((folder / "report.html").as_uri())
    left, right = (side.bounding_box() for side in page.locator("#cluster-1 .sides p").all()[:2])
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] <= right["x"]
    assert FORD in page.locator("#cluster-1 mark").first.inner_text()
    link = page.get_by_role("link", name="Mill").get_attribute("href")
    assert link == "https://mills.example/wiki/Main_Page?curid=2"
    page.locator("#cluster-2 > summary").click()
    assert MARKUP in page.locator("#cluster-2").inner_text()
    assert "<script>" in page.locator("#cluster-2").inner_text()
    assert page.locator("img, script").count() == 0
    assert len(requests) == 1


def test_a_report_that_would_be_too_large_says_what_it_leaves_out(run, monkeypatch):
    monkeypatch.setattr(html_report, "MOST_CLUSTERS", 1)
    monkeypatch.setattr(html_report, "MOST_CHARACTERS", 10)
    report = run("audit", "dump.xml", "--html", "-").stdout
    assert "did not fit" in report
    assert "And 1 smaller cluster" in report


def test_a_dump_on_standard_input_is_never_taken_for_the_one_before(run):
    for second, clusters in (FORD, 1), (BELLS, 0):
        result = run("audit", "-", "--json", "--work", "piped", input=export_of({"A": FORD, "B": second}))
        assert len(json.loads(result.stdout)["clusters"]) == clusters


@pytest.mark.parametrize("command", [("index", "--data", "recoded"), ("audit", "--work", "recoded-audit")])
def test_a_dump_in_another_encoding_needs_its_name(run, command):
    dump = export_of({"Café": FORD, "Mühle": FORD}).encode("cp1252")
    assert "--encoding" in run(*command, "-", input=dump).stderr
    assert "2 pages" in run(*command, "-", "--encoding", "cp1252", input=dump).stdout


def test_an_index_is_audited_without_the_skipped_namespaces(run):
    run("index", "-", "--data", "index", input=export_of({"A": FORD, "User:A": FORD, "Talk:A": FORD}))
    audit = "audit", "--data", "index", "--work", "indexed"
    assert "2 of 2 pages share text" in run(*audit).stdout
    assert "No duplicates were found in 1 page." in run(*audit, "--skip-namespace", "2").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "There is no index"),
        (["gone.xml", "--work", "other"], "gone.xml cannot be read"),
        (["dump.xml", "--html", "dump.xml"], "a file of its own"),
        (["dump.xml", "--json", "--csv", "-"], "only one can be standard output"),
        (["dump.xml", "--csv", "gone/pairs.csv"], "cannot be written"),
        (["dump.xml", "--to-wiki"], "DEJAWIKI_WIKI_URL"),
    ],
)
def test_a_mistake_gets_its_cause(run, arguments, cause):
    result = run("audit", *arguments)
    assert result.exit_code != 0
    assert cause in result.stderr.splitlines()[-1]
