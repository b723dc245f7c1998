"""A save neither fails nor waits because of DejaWiki."""

from tests.chain.records import query
from tests.chain.texts import export_of, exported_page
from tests.servers.process import wait_for


def pending_pages(wiki):
    return [row.dwp_page for row in query(wiki, "SELECT dwp_page FROM dejawiki_pending")]


def test_a_save_is_announced_once_it_is_committed(wiki, redis_server):
    with wiki.configured(f"$wgDejaWikiRedisUrl = '{redis_server.url}';"):
        page_id = wiki.admin.edit("Announced", "Text.")["pageid"]
        [(_, event)] = wait_for(lambda: redis_server.client.xrange("dejawiki:events"), "the event")
    assert event == {"page": str(page_id), "bulk": "0"}


def test_a_save_succeeds_and_keeps_its_row_whatever_is_wrong_with_redis(wiki, redis_server):
    log = wiki.folder / "dejawiki.log"

    def save(title, url):
        log.write_text("")
        with wiki.configured(f"$wgDejaWikiRedisUrl = '{url}';"):
            assert wiki.admin.edit(title, "Text.")["pageid"] in pending_pages(wiki)
            wait_for(lambda: "Redis took no event" in log.read_text(), "the warning")
        assert "hush" not in log.read_text()

    save("Wrong password", redis_server.url.replace("//", "//:hush@"))
    save("Wrong address", "hush")
    with redis_server.frozen():
        save("Hung", redis_server.url)
    with redis_server.down():
        save("Down", redis_server.url)


def test_an_import_from_the_command_line_leaves_a_row_for_each_page(wiki):
    before = set(pending_pages(wiki))
    pages = (exported_page(title, ("2001-01-01T00:00:00Z", "Text.")) for title in ("One", "Two"))
    wiki.script("importDump", "--no-updates", stdin=export_of(*pages))
    assert len(set(pending_pages(wiki)) - before) == 2


def test_every_action_succeeds_before_update_php_has_made_the_table(new_wiki):
    wiki = new_wiki()
    query(wiki, "DROP TABLE dejawiki_pending")
    wiki.admin.edit("Early", "Text.")
    wiki.admin.move("Early", "Earlier")
    wiki.admin.delete("Earlier")
    wiki.admin.undelete("Earlier")
    assert "Text." in wiki.anonymous.html("Earlier")
    assert "Has update.php been run?" in (wiki.folder / "dejawiki.log").read_text()
