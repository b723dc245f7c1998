"""Opening cases by real edits, and reading them back."""

import json

from tests.chain.texts import paragraph

QUEUE = "Special:DuplicateQueue"
SETTINGS = "Special:DuplicateSettings"
MODERATORS = "$wgGroupPermissions['moderator']['dejawiki-moderate'] = true;"
STATES = ["open", "held", "quiet", "below", "settled", "resolved", "dismissed"]


def cases(user, **parameters):
    given = {f"dwc{name}": value for name, value in ({"state": STATES} | parameters).items()}
    return user.get("query", list="dejawikicases", **given)["query"]["dejawikicases"]


def copy(chain, source, title, text=None, editor="Ann"):
    """Save a page, then another with its text and a paragraph of its own. Gives their case."""
    text = text or paragraph(source)
    chain.wiki.admin.edit(source, f"{paragraph(f'only {source}')}\n\n{text}")
    chain.settle()
    chain.wiki.user(editor).edit(title, f"{text}\n\n{paragraph(f'only {title}')}")
    chain.settle()
    [case] = cases(chain.wiki.admin, page=title)
    return case


def configure(wiki, **settings):
    return wiki.admin.write("dejawikiconfigure", settings=json.dumps(settings))


def visit(window, title, query=""):
    window.goto(f"/index.php?title={title}&{query}")
    wait_for_scripts(window)


def wait_for_scripts(window):
    """Forms are rebuilt by their scripts, and would lose what was typed before."""
    window.wait_for_function(
        """() => window.mw?.loader.getState('mediawiki.page.ready') === 'ready' && !mw.loader.getModuleNames()
            .some(name => ['loading', 'loaded', 'executing'].includes(mw.loader.getState(name)))"""
    )
