"""Someone who plays six hands alone, by touch. The deals are real, so nothing counts on a card."""

import re
import time

from tests.wording import label, pattern

STUCK_SECONDS = 30  # a bound for a stuck game, and no measure of speed
CARD = r"^\d+$"
PICKED, FORM = "picked a card", "answered a form"
# The latest private message, and how many of its pictures are broken.
PANEL = """() => {
    const panel = [...document.querySelectorAll("article:has(.message-ephemeral-note)")].at(-1);
    const images = [...panel.querySelectorAll("img")];
    const broken = images.filter((image) => image.src && image.complete && !image.naturalWidth);
    return { id: panel.dataset.messageId, text: panel.innerText, broken: broken.length };
}"""


class Newcomer:
    """Taps the first thing in reach that they want, and remembers what they have done."""

    def __init__(self, phone, language="en"):
        self.phone, self.language, self.done = phone, language, []

    def panel(self):
        self.phone.settle()
        return self.phone.page.evaluate(PANEL)

    def sees(self, key):
        marks = "|".join(re.escape(re.escape(mark)) for mark in ("**", "-# "))
        return re.search(re.sub(marks, "", pattern(key, self.language)), self.panel()["text"])

    def tap(self, key, nth=-1, **args):
        self.phone.tap(label(key, self.language, **args), nth)

    def play(self, wants, until):
        """`wants` gives catalogue keys, or `CARD`, in order of preference."""
        deadline = time.monotonic() + STUCK_SECONDS
        while not self.sees(until):
            panel = self.panel()
            assert time.monotonic() < deadline, (panel, self.phone.in_reach())
            assert not panel["broken"]
            if action := self._act(panel, ["button-deal-on", "button-alone-result", *wants()]):
                self.done.append(action)
                deadline = time.monotonic() + STUCK_SECONDS
            else:
                self.phone.page.wait_for_timeout(100)

    def _act(self, panel, keys):
        """A tap can miss when the page moves under it, so only an open form is answered."""
        if self.phone.page.get_by_role("dialog").count():
            return self._answer_form()
        is_picking = self.sees("pick-prompt")
        if is_picking:
            keys = ["julepe-picker-stay", "julepe-picker", CARD]
        controls = [each for each in self.phone.in_reach() if each.get("message") == panel["id"]]
        for key in keys:
            wanted = key if key == CARD else f"^{pattern(key, self.language)}"
            wanted += "" if is_picking else "$"  # its label goes on to name the cards
            if found := next((c for c in controls if re.search(wanted, c["label"])), None):
                self.phone.tap_at(found["x"], found["y"])
                return PICKED if is_picking else key
        return None

    def _answer_form(self):
        phone = self.phone
        least = re.search(r"From (\d+)", phone.page.get_by_role("dialog").inner_text())[1]
        self.tap("amount-example", least=int(least))
        phone.type(f"{least} chips")
        self.tap("demo-submit")
        return FORM
