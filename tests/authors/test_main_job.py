"""From a paste in the browser to a case, in one process and with Redis, Celery and OpenSearch."""

from playwright.sync_api import expect

from tests.authors.editors import SourceEditor
from tests.authors.texts import FORD, MILLS, publish


def test_a_pasted_paragraph_is_pointed_out_before_saving_and_is_a_case_afterwards(chain, browse):
    publish(chain)
    page = browse(chain.wiki, chain.wiki.user("Ann"))
    editor = SourceEditor(page, "Walking tour")

    editor.paste(f"The walk starts at the station.\n\n{FORD}.")
    expect(editor.hints).to_contain_text([f"One passage also appears in {MILLS}, section “History”."])
    editor.compare()
    expect(editor.hints.locator(".ext-dejawiki-side-text")).to_contain_text([FORD, FORD], use_inner_text=True)

    editor.save()
    chain.settle()
    cases = SourceEditor(page, "Walking tour").panel.locator(".ext-dejawiki-cases")
    expect(cases).to_contain_text(f"Some of its text appeared first in {MILLS}.")
    cases = SourceEditor(page, MILLS).panel.locator(".ext-dejawiki-cases")
    expect(cases).to_contain_text("Some of its text was later used in Walking tour.")
    assert chain.wiki.sql("SELECT dwc_state FROM dejawiki_case") == [{"dwc_state": "open"}]
