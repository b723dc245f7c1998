"""Fixtures for the real servers. Without `make stack`, the tests that use them are skipped."""

import os
import signal
import uuid
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.servers.browser import chromium, open_page
from tests.servers.chain import Chain
from tests.servers.mariadb import MariaDb
from tests.servers.mediawiki import Wiki
from tests.servers.opensearch import OpenSearch
from tests.servers.redis_server import RedisServer
from tests.servers.stack import STACK, StackMissingError

IN_CI = os.environ.get("CI") == "true"


def pytest_configure():
    # Servers have process groups of their own, so only a teardown ends them.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    expect.set_options(timeout=60_000)
    # A developer's own settings must not lead a test to a real index or wiki.
    for name in [name for name in os.environ if name.startswith("DEJAWIKI_")]:
        del os.environ[name]
    # On a busy machine, the threads of scikit-learn and BLAS spend their time waiting for each other.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ.setdefault("NLTK_DATA", str(STACK / "nltk"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if call.excinfo and call.excinfo.errisinstance(StackMissingError):
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1] + 1, str(call.excinfo.value))
    return refuse_skip_in_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return refuse_skip_in_ci((yield))


def refuse_skip_in_ci(report):
    if IN_CI and report.skipped:
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def running_wikis():
    return []


@pytest.fixture(autouse=True)
def no_php_errors(running_wikis):
    """A test that causes errors on purpose collects them with `wiki.take_errors()`."""
    yield
    if errors := "".join(wiki.take_errors() for wiki in running_wikis):
        pytest.fail(f"PHP logged errors:\n{errors[:6000]}", pytrace=False)


@pytest.fixture(scope="session")
def wiki_template(tmp_path_factory):
    """Never started. It holds Echo's tables too, so that a copy can load Echo without an update."""
    template = Wiki.install(tmp_path_factory.mktemp("template"))
    template.load("DejaWiki")
    with template.configured("wfLoadExtension( 'Echo' );"):
        template.update()
    return template


@pytest.fixture(scope="module")
def new_wiki(wiki_template, running_wikis, tmp_path_factory):
    """`new_wiki(settings, extensions)` starts a fresh wiki, which runs until the module ends."""
    with ExitStack() as servers:

        def start(settings="", extensions=()):
            wiki = wiki_template.copy(tmp_path_factory.mktemp("wiki"))
            wiki.load(*extensions)
            wiki.configure(settings)
            running_wikis.append(wiki)
            servers.callback(running_wikis.remove, wiki)
            return servers.enter_context(wiki)

        yield start


@pytest.fixture(scope="module")
def wiki(request, new_wiki):
    """One wiki for the module, with its `WIKI_SETTINGS` (PHP) and `WIKI_EXTENSIONS`."""
    return new_wiki(*wiki_options(request.module))


def wiki_options(module):
    return getattr(module, "WIKI_SETTINGS", ""), getattr(module, "WIKI_EXTENSIONS", ())


@pytest.fixture(scope="module")
def embedded_chain(request, new_wiki):
    """A wiki of its own, set up as `wiki` is, followed by `dejawiki serve` alone."""
    with Chain(new_wiki(*wiki_options(request.module))) as running:
        yield running


@pytest.fixture(scope="module")
def celery_chain(request, new_wiki, opensearch):
    """The same, by way of Redis, a Celery worker and OpenSearch."""
    with Chain(new_wiki(*wiki_options(request.module)), opensearch) as running:
        yield running


@pytest.fixture(scope="module", params=["embedded", "celery"])
def chain(request):
    """Runs a test once in each mode."""
    return request.getfixturevalue(f"{request.param}_chain")


@pytest.fixture(scope="module")
def redis_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def mariadb(tmp_path_factory):
    with MariaDb(tmp_path_factory.mktemp("mariadb")) as server:
        yield server


@pytest.fixture(scope="session")
def opensearch():
    with OpenSearch() as server:
        yield server


@pytest.fixture
def index_name():
    """A name that nothing else on the shared search server has."""
    return f"test-{uuid.uuid4().hex[:12]}"


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session: Playwright's event loop would stand in the way of other modules' own."""
    with chromium() as running:
        yield running


@pytest.fixture
def browse(browser):
    """`browse(wiki, user)` opens a window. An uncaught JavaScript error in it fails the test."""
    pages, errors = [], []

    def open_window(wiki, user=None, width=1280, height=900):
        page = open_page(browser, wiki, user, width, height)
        page.on("pageerror", errors.append)
        pages.append(page)
        return page

    yield open_window
    for page in pages:
        page.context.close()
    assert not errors
