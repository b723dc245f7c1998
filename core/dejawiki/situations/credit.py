"""Whether an edit summary credits the page that text was taken from."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from urllib.parse import unquote

from dejawiki.situations.history import Edit, History
from dejawiki.titles import spellings
from dejawiki.wiki import Page

type Titled = Callable[[Collection[str]], Mapping[str, Page]]
"""The pages that have these titles."""

_SECTION = re.compile(r"/\*.*?\*/")
_LINK = re.compile(r"\[\[[\s:]*([^\[\]|#]+)[^\[\]]*\]\]")
_ADDRESS = re.compile(r"https?://\S*?(?:/wiki/|/index\.php/|[?&]title=)([^\s&#?]+)")
# Special:PermanentLink and Special:Diff have other names in other languages.
_REVISION = re.compile(r"\[\[[^\[\]|:]+:[^\[\]|/]+/(\d+)\s*[\]|#]|[?&](?:oldid|diff)=(\d+)")
# A bare title may only name the subject, so it needs the word "from", in one of these languages.
_FROM = "from|copy of|based on|source:|aus|von|de|desde|depuis|da|dalla|uit|van|från|fra|z|из|з"


def credits(edits: Sequence[Edit], source: History, titled: Titled) -> bool:
    """A summary may link to the source, to a redirect to it or to one of its revisions, or name it."""
    summaries = "\n".join(_SECTION.sub(" ", edit.summary) for edit in edits)
    title = source.page.title
    targets = [*_LINK.findall(summaries), *(unquote(path) for path in _ADDRESS.findall(summaries))]
    linked = {spelling for target in targets for spelling in spellings(target)}
    revisions = {"".join(groups) for groups in _REVISION.findall(summaries)}
    named = rf"(?<!\w)(?:{_FROM}) (?:the )?(?:page |article )?[\"'“„«]?{re.escape(title)}(?![\w/])"
    return (
        title in linked
        or any(str(edit.revision_id) in revisions for edit in source.edits)
        or bool(re.search(named, summaries.replace("_", " "), re.IGNORECASE))
        or (bool(linked) and any(page.redirect == title for page in titled(linked).values()))
    )
