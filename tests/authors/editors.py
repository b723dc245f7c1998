"""MediaWiki's three editors, as an author works them."""

from urllib.parse import urlencode

from playwright.sync_api import expect

PANEL = ".ext-dejawiki-panel"
EXTENSIONS = ["WikiEditor", "VisualEditor"]


class Editor:
    """Opens the editor on a page, and waits for the panel's first answer."""

    def __init__(self, page, title, **query):
        self.page = page
        self.panel = page.locator(PANEL)
        self.hints = self.panel.locator(".ext-dejawiki-hint")
        quiet = {"vehidebetadialog": 1, "hidewelcomedialog": 1}
        page.goto(
            "/index.php?" + urlencode({"title": title, self.ACTION[0]: self.ACTION[1], **quiet, **query})
        )
        expect(page.locator(f"{PANEL}:not([data-state=waiting])")).to_be_visible()

    def paste(self, text):
        """At the end of the text."""
        self.box.focus()
        self.page.keyboard.press("Control+End")
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("Control+V")

    def press(self, name):
        self.panel.get_by_role("button", name=name).first.click()

    def compare(self):
        self.hints.first.get_by_text("Compare side by side").click()

    def expect_state(self, state):
        expect(self.panel).to_have_attribute("data-state", state)

    def wait_until_saved(self):
        expect(self.panel).to_have_count(0)
        expect(self.page.locator("#mw-content-text .mw-parser-output")).to_be_visible()


class SourceEditor(Editor):
    ACTION = ("action", "edit")

    @property
    def box(self):
        return self.page.locator("#wpTextbox1")

    def text(self):
        return self.box.input_value()

    def selection(self):
        return self.box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")

    def save(self):
        self.page.click("#wpSave")
        self.wait_until_saved()


class VisualEditor(Editor):
    ACTION = ("veaction", "edit")

    @property
    def box(self):
        return self.page.locator(".ve-ce-attachedRootNode")

    def text(self):
        return self.box.inner_text()

    def selection(self):
        return self.page.evaluate("getSelection().toString()")

    def save(self):
        self.page.click(".ve-ui-toolbar-saveButton")
        # Until it is ready, the dialog still moves, and a click can miss.
        self.page.click(".ve-ui-mwSaveDialog.oo-ui-window-ready .oo-ui-processDialog-actions-primary a")
        self.wait_until_saved()


class WikitextEditor2017(VisualEditor):
    ACTION = ("veaction", "editsource")
