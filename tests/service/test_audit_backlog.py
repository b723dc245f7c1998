from tests.authors.texts import BELLS, FORD
from tests.servers.dejawiki_processes import run_dejawiki


def test_an_audit_of_a_wikis_own_dump_fills_its_backlog_once_and_not_its_queue(wiki, tmp_path):
    for title, text in ("Mill", FORD), ("Ford", FORD), ("Church", BELLS):
        wiki.admin.edit(title, f"{text}.")
    dump = tmp_path / "dump.xml"
    dump.write_text(wiki.script("dumpBackup", "--current", "--quiet"), encoding="utf-8")
    account = (line.partition("=") for line in wiki.script("DejaWiki:CreateBackendAccount").split())
    settings = {name.removeprefix("DEJAWIKI_"): value for name, _, value in account} | {
        "WIKI_URL": wiki.api_url
    }

    for _ in range(2):
        run = run_dejawiki("audit", dump, "--work", tmp_path / "work", "--to-wiki", **settings)
        assert "Sent 1 of 1 pair" in run.stderr

    [case] = wiki.admin.get("query", list="dejawikicases", dwcbacklog=1)["query"]["dejawikicases"]
    assert (case["page"]["title"], case["source"]["title"], case["state"]) == ("Ford", "Mill", "open")
    assert wiki.admin.get("query", list="dejawikicases")["query"]["dejawikicases"] == []
