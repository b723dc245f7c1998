"""Headless Chromium, driven by Playwright."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tests.servers.mediawiki import Wiki
from tests.servers.stack import node_module, program
from tests.servers.wiki_api import Api


@contextmanager
def chromium() -> Iterator[Browser]:
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


def open_page(browser: Browser, wiki: Wiki, user: Api | None, width: int, height: int) -> Page:
    """A window of its own that shares `user`'s session. Addresses are relative to the wiki."""
    context = browser.new_context(base_url=wiki.url, viewport={"width": width, "height": height})
    context.set_default_timeout(90_000)
    if user:
        context.add_cookies(
            [{"name": name, "value": value, "url": wiki.url} for name, value in user.http.cookies.items()]
        )
    return context.new_page()


def accessibility_faults(page: Page, selector: str) -> list[str]:
    """What axe-core finds wrong inside the elements that `selector` names."""
    page.add_script_tag(path=node_module("axe-core/axe.min.js"))
    report = page.evaluate("selector => axe.run(selector)", selector)
    return [
        f"{violation['id']}: {node['html']}: {node['failureSummary']}"
        for violation in report["violations"]
        for node in violation["nodes"]
    ]
