import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from dejawiki_service import sample
from dejawiki_service.cli import COMMANDS, main
from tests.core.check.texts import BEES, MILL, MILL_REWRITTEN, OTTERS
from tests.servers.dejawiki_processes import DEJAWIKI, variables


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, stdin=None: CliRunner().invoke(main, list(map(str, arguments)), input=stdin)


@pytest.fixture
def indexed(run):
    assert run("index", sample.WIKI).exit_code == 0
    return run


def test_the_demo_shows_a_copy_and_a_rewrite(run, tmp_path):
    result = run("demo")
    assert result.exit_code == 0
    assert "Mills of the valley" in result.stdout
    assert "River Lenn" in result.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", COMMANDS)
def test_every_listed_command_has_help(run, name):
    assert run(name, "--help").exit_code == 0


def test_a_draft_from_standard_input_is_checked_against_its_base(indexed, tmp_path):
    (tmp_path / "base").write_text(BEES)
    answer = json.loads(indexed("check", "-", "--base", "base", "--json", stdin=f"{BEES}\n\n{MILL}").stdout)
    assert [suggestion["title"] for suggestion in answer["suggestions"]] == ["Mills of the valley"]


def test_a_draft_saved_on_windows_gives_the_same_passage(indexed):
    draft = f"A short note.\r\n\r\n{MILL}\r\n"
    answer = json.loads(indexed("check", "-", "--json", stdin=draft.encode("utf-8-sig")).stdout)
    assert draft[slice(*answer["suggestions"][0]["passages"][0]["draft"])] == MILL


def test_a_bad_line_gets_its_own_answer_and_the_rest_are_checked(indexed):
    lines = [
        "\ufeff" + json.dumps({"id": 1, "text": MILL}),
        "",
        "{oops",
        '{"id": "b"}',
        '{"id": 4, "text": ""}',
    ]
    result = indexed("check", "--jsonl", "-", stdin="\r\n".join(lines))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(a["id"], a["status"]) for a in answers] == [
        (1, "checked"),
        (None, "failed"),
        ("b", "failed"),
        (4, "too_short"),
    ]
    assert answers[1]["reason"].startswith("Line 3:")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_line_in_another_encoding_is_told_to_be_utf8(indexed, encoding):
    result = indexed("check", "--jsonl", "-", stdin='{"text": "Café"}'.encode(encoding))
    assert "must be saved as UTF-8" in json.loads(result.stdout)["reason"]


def test_a_null_counts_as_left_out_in_the_policy_too(indexed):
    request = json.dumps({"text": MILL, "base": None, "policy": {"threshold": None}})
    answer = json.loads(indexed("check", "--jsonl", "-", stdin=request).stdout)
    assert [suggestion["title"] for suggestion in answer["suggestions"]] == ["Mills of the valley"]


def test_each_answer_comes_before_the_next_request_is_read(indexed):
    command = [DEJAWIKI, "check", "--jsonl", "-"]
    with subprocess.Popen(
        command, env=variables({}), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        for number in (1, 2):
            process.stdin.write(json.dumps({"id": number, "text": MILL}).encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["id"] == number


def test_a_check_imports_none_of_the_slow_libraries(indexed):
    script = (
        "import sys; from dejawiki_service.cli import main;"
        f"main(['check', {str(sample.DRAFT)!r}], standalone_mode=False);"
        "assert not {'sklearn', 'scipy', 'nltk', 'py3langid', 'celery', 'httpx'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("other", "kind"), [(MILL, "copy"), (MILL_REWRITTEN, "heavy_rewrite"), (OTTERS, None)]
)
def test_compare_gives_the_kind_and_measures_of_every_dimension(run, tmp_path, other, kind):
    (tmp_path / "mill").write_text(MILL)
    comparison = json.loads(run("compare", "-", "mill", "--json", stdin=other).stdout)
    assert comparison["kind"] == kind
    assert [name for name, values in comparison["measures"].items() if values] == [
        "content",
        "structure",
        "style",
    ]


def test_compare_measures_by_the_wikis_pages_on_request(indexed):
    comparison = json.loads(
        indexed("compare", "-", sample.DRAFT, "--json", "--with-index", stdin=MILL).stdout
    )
    assert comparison["measures"]["content"]["esa_wiki"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "missing.wiki"], "missing.wiki cannot be read"),
        (["check", sample.DRAFT, "--data", "elsewhere"], "There is no index in elsewhere"),
        (["compare", sample.DRAFT, "missing.wiki"], "missing.wiki cannot be read"),
        (["index", "missing.xml"], "missing.xml cannot be read"),
    ],
)
def test_bad_input_gets_one_line(indexed, arguments, cause):
    result = indexed(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr
