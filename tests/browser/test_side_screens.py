"""Two members on phones open every side screen in every phase of a hand, and then finish it.

The deals are real, so nothing here counts on any card or on who deals first.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import PATIENCE_MS
from tests.browser.test_open_table import command
from tests.wording import label, pattern

pytestmark = pytest.mark.browser
expect.set_options(timeout=PATIENCE_MS)

MEMBERS = ("Player 1", "Player 2")
CARD = re.compile(r"^\s*\d+\s*$")


@pytest.fixture
def arguments():
    return ["tests.browser.patient_demo"]


def words(key):
    return re.compile(pattern(key).replace(re.escape("**"), "").removeprefix(re.escape("-# ")))


class Pair:
    """Both members, one at a time, on the same phone."""

    def __init__(self, phone, game):
        self.phone, self.page = phone, phone.page
        self.private = self.page.locator("article:has(.message-ephemeral-note)")
        self.panel = self.private.last
        command(phone, game)
        self.be(MEMBERS[1])
        phone.tap(label("button-join"))
        self.be(MEMBERS[0])
        phone.tap(label("button-start"))

    def be(self, member):
        self.phone.view_as(member)
        self.member = member

    def swap_over(self):
        self.be(MEMBERS[self.member == MEMBERS[0]])

    def button(self, name):
        return self.panel.locator("button.component-button:enabled").filter(has_text=name)

    def tap(self, name):
        """By a catalogue key or a pattern. It must be in reach, with no scrolling."""
        button = self.button(words(name) if isinstance(name, str) else name).first
        self.phone.tap(button.inner_text().strip())

    def to_the_turn(self):
        """Become whoever must decide. False if the hand is over instead."""
        for _ in range(PATIENCE_MS // 300):
            if self.button(words("button-deal-on")).count():
                return False
            if words("panel-your-turn").search(self.panel.inner_text()):
                return True
            self.page.wait_for_timeout(300)
            self.swap_over()
        raise AssertionError(self.panel.inner_text())

    def move(self, name):
        assert self.to_the_turn()
        self.tap(name)
        self.page.wait_for_timeout(300)

    def deal_on(self):
        for _ in MEMBERS:
            self.swap_over()
            self.page.wait_for_timeout(1000)  # or it is taken for a second tap on the last move
            self.tap("button-deal-on")

    def look_around(self):
        """Open each side screen that the panel offers, and come back to the same buttons."""
        buttons = self.panel.locator("button.component-button")
        expect(self.button(words("button-refresh"))).to_be_visible()
        before, messages = buttons.all_inner_texts(), self.private.count()
        self.read_the_rules()
        expect(buttons).to_have_text(before)
        if label("button-auto-play") not in before:
            self.tap("button-last-hand")
            expect(self.panel).to_contain_text(label("hand-number", number=1)[:-1])
            self.tap("button-close")
            expect(buttons).to_have_text(before)
        if label("button-choose") in before:
            self.pick_two()
            self.tap("button-go-back")
            expect(buttons).to_have_text(before)
        assert self.private.count() == messages

    def both_look_around(self):
        for _ in MEMBERS:
            self.swap_over()
            self.look_around()

    def read_the_rules(self):
        self.tap("button-rules")
        self.tap("button-next")
        expect(self.panel).to_contain_text("page 2 of")
        self.tap("button-close")

    def pick_two(self):
        self.tap("button-choose")
        for left in (5, 4):
            expect(self.button(CARD)).to_have_count(left)
            self.tap_a_card()
        expect(self.button(CARD)).to_have_count(3)

    def tap_a_card(self):
        card = next(each for each in self.phone.in_reach() if CARD.match(each["label"]))
        self.phone.tap_at(card["x"], card["y"])


def test_every_side_screen_in_every_phase_of_julepe(phone):
    pair = Pair(phone, "julepe")
    pair.move("julepe-button-no-swap")
    pair.move("julepe-button-pass")
    pair.deal_on()

    expect(pair.panel).not_to_contain_text(label("button-deal-on"))
    pair.both_look_around()
    pair.move("julepe-button-no-swap")
    pair.both_look_around()
    assert pair.to_the_turn()
    pair.pick_two()
    pair.tap(words("julepe-picker-stay"))
    pair.both_look_around()
    pair.move("julepe-button-keep")
    pair.both_look_around()

    assert pair.to_the_turn()
    pair.swap_over()
    pair.tap("button-rules")
    pair.swap_over()
    pair.tap_a_card()
    pair.swap_over()
    expect(pair.button(CARD).first).to_be_visible()
    pair.both_look_around()
    while pair.to_the_turn():
        pair.tap_a_card()
        phone.page.wait_for_timeout(300)
    pair.both_look_around()
    pair.deal_on()
    expect(phone.page.get_by_role("log")).to_contain_text("hand 3 of")


def test_every_side_screen_in_every_phase_of_poker_roulette(phone):
    pair = Pair(phone, "poker-roulette")
    pair.move("poker-roulette-button-bet")
    pair.move("poker-roulette-button-fold")
    pair.swap_over()
    pair.deal_on()

    # Whoever bet deals now and acts last, so no turn takes the rules from them.
    expect(pair.panel).to_contain_text(label("poker-roulette-dealing"))
    pair.read_the_rules()
    assert pair.to_the_turn()
    pair.both_look_around()
    pair.tap("poker-roulette-button-other")
    phone.tap(label("demo-cancel"))
    pair.tap("poker-roulette-button-all-in")
    pair.tap("button-cancel")
    pair.move("poker-roulette-button-bet")
    pair.both_look_around()
    pair.move("poker-roulette-button-call")
    pair.both_look_around()
    pair.deal_on()
    expect(phone.page.get_by_role("log")).to_contain_text("hand 3 of")


def test_a_menu_opens_though_the_channel_jumps_and_forgets_its_last_choice(phone):
    log = phone.page.get_by_role("log")
    command(phone, "rules")
    jump = ".channel-message:has(.is-open) { padding-top: 2000px !important }"
    phone.page.evaluate("(rule) => [...document.styleSheets].at(-1).insertRule(rule)", jump)
    for _ in range(2):
        phone.tap(label("rules-other-game"))
        phone.tap(label("poker-roulette-name"))
        expect(log).to_contain_text(f"{label('poker-roulette-name')} · page 1 of")
        phone.tap(label("button-next"))
        expect(log).to_contain_text("page 2 of")
