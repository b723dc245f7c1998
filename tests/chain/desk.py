"""A real wiki whose jobs the test runs itself, so that it decides what waits and in which order."""

from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_workers.job import run_job
from dejawiki_workers.sync import sync
from dejawiki_workers.wiki.backend import Backend
from dejawiki_workers.wiki.client import WikiClient
from tests.chain.records import cases


def create_account(wiki):
    """The backend's user name and password."""
    return [line.partition("=")[2] for line in wiki.script("DejaWiki:CreateBackendAccount").split()]


class Desk:
    def __init__(self, wiki, folder):
        self.wiki = wiki
        self.account = create_account(wiki)
        self.backend = Backend(WikiClient(wiki.api_url, *self.account))
        self.index = EmbeddedIndex(folder)
        self.sync()

    def sync(self, **options):
        return sync(self.backend, self.index, lambda *_: None, **options)

    def run(self, *page_ids):
        return run_job(page_ids, self.backend, self.index)

    def work(self):
        """One page at a time, oldest first, as a worker that keeps up would have them."""
        while due := self.backend.pending().due:
            for page in due:
                self.run(page.page_id)
        pending = self.backend.pending()
        assert (pending.count, pending.set_aside) == (0, 0)

    def save(self, user, title, text, **parameters):
        """Edit, run the page's job, and give the page's id."""
        page_id = self.wiki.user(user).edit(title, text, **parameters)["pageid"]
        self.run(page_id)
        return page_id

    def case(self, page_id):
        """The page's one case, once everything has been handled."""
        self.work()
        [case] = cases(self.wiki, page_id)
        return case
