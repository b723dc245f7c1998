"""How a copy is named, and whom it is laid to, on a real wiki."""

from dejawiki.check import check_page
from dejawiki.request import Policy
from dejawiki_workers.cases.backlog import post_backlog
from tests.chain.records import cases
from tests.chain.texts import export, page, paragraph
from tests.languages.texts import mill

WIKI_SETTINGS = "$wgExtraNamespaces = [ 3000 => 'Draft', 3001 => 'Draft_talk' ];"


def named(case):
    return case.situation, case.state, case.reason


def test_an_uncredited_copy_pins_both_revisions(desk):
    source = desk.wiki.user("Ann").edit("Weirs", page("w1", "w2", "w3"))
    copy = desk.wiki.user("Bob").edit("Locks", page("l1", "w2", "l2"))
    case = desk.case(copy["pageid"])
    assert named(case) == ("uncredited_copy", "open", None)
    assert (case.revision, case.source_revision, case.first) == (
        copy["newrevid"],
        source["newrevid"],
        "source",
    )
    assert [passage["draft_text"] for passage in case.evidence["passages"]] == [paragraph("w2")]


def test_a_second_page_with_the_same_text_is_a_duplicate_page(desk):
    desk.save("Ann", "Ferries", page("f1", "f2"))
    assert named(desk.case(desk.save("Bob", "Ferry boats", page("f1", "f2")))) == (
        "duplicate_page",
        "open",
        None,
    )


def test_a_credited_copy_is_quiet_towards_every_page_that_holds_the_text(desk):
    desk.save("Ann", "Barges", page("b1", "b2"))
    desk.save("Ann", "Barge notes", page("b1", "b3"))
    copy = desk.save("Bob", "Cargo", page("c1", "b1"), summary="Copied from [[barges#Use|there]]")
    assert {(case.state, case.reason) for case in cases(desk.wiki, copy)} == {("quiet", "credited")}
    assert "credited_copy" in [case.situation for case in cases(desk.wiki, copy)]


def test_a_link_that_the_automatic_summary_quotes_is_no_credit(desk):
    desk.save("Ann", "Tolls", page("t1", "t2"))
    copy = desk.save("Bob", "Fees", "See [[Tolls]].\n\n" + page("t1", "t3"))
    assert named(desk.case(copy)) == ("uncredited_copy", "open", None)


def test_a_split_whose_source_was_cut_first_asks_for_credit(desk):
    whole = desk.wiki.user("Ann").edit("Canal", page("k1", "k2", "k3"))
    desk.work()
    desk.save("Bob", "Canal", page("k1", "k3"))
    case = desk.case(desk.save("Cy", "Canal history", page("k2", "k4")))
    assert named(case) == ("split", "open", None)
    assert (case.source_revision, case.first) == (whole["newrevid"], "source")

    desk.save("Ann", "Canal", page("k1", "k3", "k5"))
    assert desk.case(whole["pageid"]).state == "open"


def test_a_credited_split_is_quiet(desk):
    desk.save("Ann", "Harbour", page("h1", "h2"))
    desk.save("Bob", "Harbour", page("h1"))
    split = desk.save("Bob", "Harbour wall", page("h2"), summary="Split from [[Harbour]]")
    assert named(desk.case(split)) == ("split", "quiet", "credited")


def test_a_page_emptied_into_a_new_one_is_a_cut_and_paste_move(desk):
    desk.save("Ann", "Wharf", page("q1", "q2"))
    desk.save("Bob", "Wharf", "#REDIRECT [[Quay]]")
    assert named(desk.case(desk.save("Bob", "Quay", page("q1", "q2", "q3")))) == (
        "cut_and_paste_move",
        "open",
        None,
    )


def test_pasting_first_and_cutting_second_is_the_same_move_whenever_the_worker_comes(desk):
    for name, is_prompt in (("Pier", True), ("Jetty", False)):
        text = page(name, f"{name} 2")
        desk.save("Ann", f"Old {name}", text)
        moved = desk.wiki.user("Bob").edit(name, text)["pageid"]
        if is_prompt:
            assert desk.case(moved).situation == "duplicate_page"
        source = desk.wiki.user("Bob").edit(f"Old {name}", f"#REDIRECT [[{name}]]")["pageid"]
        desk.run(source)
        assert named(desk.case(moved)) == ("cut_and_paste_move", "open", None)


def test_an_original_that_is_checked_after_its_copy_is_not_called_the_copy(desk):
    original = desk.wiki.user("Ann").edit("Sluice", page("s1", "s2"))
    copy = desk.wiki.user("Bob").edit("Gates", page("g1", "s1"))
    desk.wiki.user("Cy").edit("Gates", page("g1", "s1", "g2"))
    desk.run(copy["pageid"])
    case = desk.case(original["pageid"])
    assert (case.page, case.revision) == (copy["pageid"], copy["newrevid"])
    assert (case.source, case.first, case.state) == (original["pageid"], "source", "open")


def test_twins_in_one_job_give_one_case(desk):
    first = desk.wiki.user("Ann").edit("North bank", page("n1"))["pageid"]
    second = desk.wiki.user("Bob").edit("South bank", page("n1"))["pageid"]
    desk.run(second, first)
    case = desk.case(first)
    assert (case.page, case.source, case.first) == (second, first, "source")


def test_a_revert_brings_no_new_text(desk):
    desk.save("Ann", "Eels", page("e1", "e2"))
    with desk.wiki.configured("$wgDejaWikiMode = 'off';"):
        old_copy = desk.save("Bob", "Eel traps", page("e1", "e3"))
    assert cases(desk.wiki, old_copy) == []
    desk.save("Cy", "Eel traps", "Gone.")
    desk.save("Ann", "Eel traps", page("e1", "e3"))
    assert named(desk.case(old_copy)) == ("uncredited_copy", "quiet", "revert")


def test_ones_own_sandbox_or_draft_is_quiet_and_someone_elses_is_a_case(desk):
    for title in ("User:Ann/Sandbox", "Draft:Herons"):
        desk.save("Ann", title, page(f"{title} 1", f"{title} 2"))
        own = desk.save("Ann", f"Own of {len(title)}", page(f"{title} 1"))
        taken = desk.save("Bob", f"Taken of {len(title)}", page(f"{title} 2"))
        assert named(desk.case(own))[1:] == ("quiet", "own_sandbox")
        assert named(desk.case(taken))[1:] == ("open", None)


def test_a_chapter_may_repeat_a_little_of_its_authors_other_chapters(desk):
    desk.save("Ann", "Boats/Hull", page("hull 1", "hull 2", "hull 3", "hull 4"))

    def chapter(user, title, copied, others):
        own = (f"{title} {number}" for number in range(others))
        return named(desk.case(desk.save(user, title, page(copied, *own))))[1:]

    assert chapter("Ann", "Boats/Mast", "hull 1", 5) == ("quiet", "own_work")
    assert chapter("Bob", "Boats/Keel", "hull 2", 5) == ("open", None)
    assert chapter("Ann", "Boats/Deck", "hull 3", 1) == ("open", None)
    assert chapter("Ann", "Rafts/Mast", "hull 4", 5) == ("open", None)


def test_a_translation_is_named_and_dated(desk):
    source = desk.save("Ann", "Valley mill", mill("en"))
    case = desk.case(desk.save("Bob", "Talmühle", mill("de")))
    assert (case.source, case.first, named(case)) == (source, "source", ("translation", "open", None))


def test_imports_and_bots_are_quiet_and_wait_behind_people(desk):
    desk.save("Ann", "Reeds", page("r1", "r2", "r3"))
    bot = desk.wiki.user("Robot", "bot").edit("Reed list", page("r1", "r4"))["pageid"]
    assert [(due.page_id, due.bulk) for due in desk.backend.pending().due] == [(bot, True)]
    assert named(desk.case(bot))[1:] == ("quiet", "bot")

    desk.wiki.admin.import_xml(export("Rushes", ("2001-01-01T00:00:00Z", page("r2", "r5"))))
    [imported] = {due.page_id for due in desk.backend.pending().due if due.bulk}
    assert named(desk.case(imported))[1:] == ("quiet", "import")


def test_a_copy_of_an_import_that_still_waits_opens_a_case(desk):
    desk.wiki.admin.import_xml(export("Otters", ("2001-01-01T00:00:00Z", page("o1", "o2"))))
    copy = desk.save("Bob", "River life", page("o1", "o3"))
    case = desk.case(copy)
    assert (case.page, case.first, case.state) == (copy, "source", "open")


def test_two_pages_imported_without_history_cannot_be_told_apart(desk):
    for title, year in (("Voles", 2001), ("Shrews", 2002)):
        desk.wiki.admin.import_xml(export(title, (f"{year}-01-01T00:00:00Z", page("v1", title))))
    page_id = desk.backend.pending().due[0].page_id
    assert desk.case(page_id).first == "unknown"


def test_a_copy_whose_first_revision_was_hidden_is_still_found(desk):
    desk.save("Ann", "Pike", page("p1", "p2"))
    hidden = desk.wiki.user("Bob").edit("Perch", page("p1", "p3"))
    shown = desk.wiki.user("Bob").edit("Perch", page("p1", "p4"))
    moderator = desk.wiki.user("Sam", "sysop", "suppress")
    moderator.write("revisiondelete", type="revision", ids=hidden["newrevid"], hide="content", suppress="yes")
    case = desk.case(shown["pageid"])
    assert (case.revision, case.first, case.state) == (shown["newrevid"], "source", "open")


def test_an_audits_findings_go_to_the_backlog_with_their_history(desk):
    with desk.wiki.configured("$wgDejaWikiMode = 'off';"):
        original = desk.save("Ann", "Willows", page("x1", "x2"))
        copy = desk.save("Bob", "Osiers", page("x1", "x3"))
    source = desk.index.sources([original])[original]
    pairs = [(source.page, found) for found in check_page(source, Policy(), desk.index).suggestions]
    for _ in range(2):
        assert post_backlog(pairs, desk.backend, desk.index) == 1
    case = desk.case(copy)
    assert (case.page, case.first, case.state, case.backlog) == (original, "page", "open", 1)
