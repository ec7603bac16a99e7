"""A newcomer's first game of each kind, from the club card to the podium, by touch alone.

The deals are real, so nothing here counts on any card.
"""

import re
import time

import pytest

from tests.wording import label, pattern

pytestmark = pytest.mark.browser

LONGEST_GAME_SECONDS = 300  # a bound for a stuck game, and no measure of speed
CARD = r"^\d+$"
MENU, FORM = "answered a menu", "answered a form"
# The latest private message, and how many of its pictures are broken.
PANEL = """() => {
    const panel = [...document.querySelectorAll("article:has(.message-ephemeral-note)")].at(-1);
    const images = [...panel.querySelectorAll("img")];
    const broken = images.filter((image) => image.src && image.complete && !image.naturalWidth);
    return { id: panel.dataset.messageId, text: panel.innerText, broken: broken.length };
}"""


@pytest.fixture
def arguments():
    return ["tests.browser.quick_demo"]


def shows(panel, key):
    unmarked = pattern(key).replace(re.escape("**"), "").removeprefix(re.escape("-# "))
    return re.search(unmarked, panel["text"])


class Newcomer:
    """Taps the first thing in reach that they want, and remembers what they have done."""

    def __init__(self, phone):
        self.phone, self.done = phone, []

    def play(self, wants):
        """`wants` gives catalogue keys, or `CARD`, in order of preference."""
        deadline = time.monotonic() + LONGEST_GAME_SECONDS
        while not shows(panel := self._panel(), "panel-game-over"):
            assert time.monotonic() < deadline, (panel, self.phone.in_reach())
            assert not panel["broken"]
            if action := self._act(panel, ["button-deal-on", "button-standings", *wants(panel)]):
                self.done.append(action)
            else:
                self.phone.page.wait_for_timeout(100)

    def _panel(self):
        self.phone.settle()
        return self.phone.page.evaluate(PANEL)

    def _act(self, panel, keys):
        """A tap can miss when the page moves under it, so only an open menu or form is answered."""
        controls = [each for each in self.phone.in_reach() if each.get("message") == panel["id"]]
        if options := [each for each in controls if each["role"] == "option"]:
            return self._answer_menu(options[-1])
        if self.phone.page.get_by_role("dialog").count():
            return self._answer_form()
        for key in keys:
            wanted = key if key == CARD else f"^{pattern(key)}$"
            if found := next((c for c in controls if re.search(wanted, c["label"])), None):
                self.phone.tap_at(found["x"], found["y"])
                return key
        return None

    def _answer_menu(self, option):
        self.phone.tap_at(option["x"], option["y"])
        self.phone.tap(label("demo-apply"))
        return MENU

    def _answer_form(self):
        phone = self.phone
        least = re.search(r"From (\d+)", phone.page.get_by_role("dialog").inner_text())[1]
        phone.tap(label("amount-example", least=int(least)))
        phone.type(f"{least} chips")
        phone.tap(label("demo-submit"))
        return FORM


def test_a_first_game_of_julepe(phone):
    newcomer = Newcomer(phone)

    def wants(panel):
        if not shows(panel, "panel-your-turn"):
            return ["button-all-in-sure"]
        # One hand is played by choice, and the rest are passed so that the chips last.
        first = "julepe-button-pass" if MENU in newcomer.done else "julepe-picker-stay"
        return [CARD, "julepe-button-no-swap", first, "julepe-button-keep"]

    phone.tap(label("button-practise"), nth=0)
    newcomer.play(wants)
    assert {CARD, MENU, "button-deal-on"} <= set(newcomer.done)
    phone.tap(label("button-last-hand"))


def test_a_first_game_of_poker_roulette(phone):
    newcomer = Newcomer(phone)

    def wants(panel):
        names = ["check", "fold"]
        if FORM not in newcomer.done:
            names.insert(0, "other")
        return [
            f"poker-roulette-button-{name}" for name in names if shows(panel, "panel-your-turn")
        ]

    phone.tap(label("button-practise"))
    newcomer.play(wants)
    assert {FORM, "button-deal-on"} <= set(newcomer.done)
    phone.tap(label("button-last-hand"))
