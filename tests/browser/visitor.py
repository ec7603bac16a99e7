"""What a person does on the demo's page."""

import re

from playwright.sync_api import expect

PATIENCE_MS = 60_000


class Visitor:
    def __init__(self, page, url):
        self.page = page
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        page.goto(url)
        self.messages = page.get_by_role("log").get_by_role("article")
        self.panel = self.messages.filter(has=self._button(page, "Refresh")).last
        self.table = self.messages.filter(has_not_text="Only you can see this").last
        self.composer = page.get_by_role("textbox", name="Message", exact=True)
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def act(self, gesture):
        """The page must send the gesture on, and the bot must take it, at the first try."""
        self.settle()
        before = self.page.evaluate("() => simcordPreview.activity.map((one) => one.requestId)")
        gesture()
        receipt = self.page.wait_for_function(
            """(before) => simcordPreview.ready
                && simcordPreview.activity.find((one) => !before.includes(one.requestId))""",
            arg=before,
        ).json_value()
        assert (receipt["settlement"], receipt["diagnostics"]) == ("settled", [])

    def command(self, name):
        self.composer.press_sequentially(f"/{name}")
        self.page.get_by_role("option", name=f"/{name} ").first.click()
        self.act(self.page.get_by_role("button", name="Send", exact=True).click)

    def become(self, member):
        self.act(lambda: self.page.get_by_label("Viewing as").select_option(label=member))

    def tap(self, message, label, hold_ms=0):
        self.act(lambda: self._button(message, label).click(delay=hold_ms))

    def offers(self, label):
        button = self._button(self.panel, label)
        return button.count() > 0 and button.is_enabled()

    def await_turn(self, unless):
        """False if the panel comes to say `unless` first."""
        expect(self.panel).to_contain_text(re.compile(f"Your turn|{unless}"))
        return not re.search(unless, self.panel.inner_text())

    def _button(self, within, label):
        return within.get_by_role("button", name=re.compile(f"^{label}$")).first
