"""`tapete demo` as a person meets it. The deals are real, so no test counts on any card."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

HAND_OVER = "The next hand is dealt"


def test_a_hand_of_julepe_against_computers(visitor):
    page, panel = visitor.page, visitor.panel
    expect(visitor.messages).to_contain_text(["Welcome to Tapete"])
    visitor.command("practice")
    expect(visitor.table).to_contain_text("hand 1 of 6")

    # A dealer whom nobody plays against has no discard and no tricks: then it is the next hand.
    discarded, cards_played = False, 0
    while visitor.await_turn(unless=HAND_OVER if discarded else "Game over"):
        expect(panel.get_by_role("button", name="Refresh")).to_be_in_viewport()
        if visitor.offers("Keep my cards"):
            visitor.tap(panel, "Keep my cards")
        elif visitor.offers("Play for 5"):
            visitor.tap(panel, "Play for 5")
        elif visitor.offers("Keep all five"):
            discard_two(visitor)
            discarded = True
        elif cards_played < 4:
            suited = panel.locator(".component-button:enabled", has=page.locator("img"))
            assert suited.first.locator("img").evaluate("(suit) => suit.naturalWidth") > 0
            visitor.act(suited.first.click)
            cards_played += 1
        else:
            expect(panel).to_contain_text(HAND_OVER)  # the last card plays itself

    assert cards_played == 4
    expect(visitor.table).to_contain_text(re.compile("collects|ties|Nobody"))
    expect(visitor.table).to_contain_text("Last hand:")


def discard_two(visitor):
    visitor.panel.get_by_role("combobox").click()
    options = visitor.panel.get_by_role("option")
    expect(options.last).to_be_in_viewport()
    thrown = [re.search(r"\w+ of \w+", options.nth(n).inner_text())[0].lower() for n in (0, 3)]
    options.nth(0).click()
    options.nth(3).click()
    visitor.act(visitor.page.get_by_role("button", name="Apply").click)
    held = visitor.panel.get_by_role("img", name="Your cards").get_attribute("alt").lower()
    assert [card for card in thrown if re.search(rf"\b{card}", held)] == []


def test_a_hand_of_poker_roulette_with_a_friend_and_a_computer(visitor):
    panel, table = visitor.panel, visitor.table
    visitor.command("poker-roulette")
    visitor.become("Player 2")
    expect(panel).to_have_count(0)
    visitor.tap(table, "Join")
    visitor.become("Player 1")
    visitor.tap(table, "Add computer")
    visitor.tap(table, "Start")

    # The table redraws itself as it deals: neither a slow press nor half a command is lost.
    visitor.tap(table, "My cards", hold_ms=2500)
    visitor.composer.press_sequentially("/chi")
    next_step = re.compile(f"Your turn|⏳ (Player \\d)|{HAND_OVER}")
    expect(panel).to_contain_text(next_step)
    expect(visitor.composer).to_have_value("/chi")
    visitor.composer.clear()

    # If the computer stakes everything there is no amount to type: then it is the next hand.
    typed = None
    while True:
        expect(panel).to_contain_text(next_step)
        if not (step := next_step.search(panel.inner_text())):
            continue
        if step[0] == HAND_OVER:
            if typed:
                break
            expect(panel).not_to_contain_text(HAND_OVER)
        elif step[1]:
            visitor.become(step[1])
        elif typed is None and visitor.offers(".*…"):
            typed = type_an_amount(visitor)
            expect(table).to_contain_text(re.compile(f"Player \\d (bets|raises to) {typed}"))
        else:
            stay = r"(Check|Call \d+)"
            visitor.tap(panel, stay if visitor.offers(stay) else "Fold")

    expect(table).to_contain_text(re.compile("wins|split|share|takes"))


def type_an_amount(visitor):
    visitor.tap(visitor.panel, ".*…")
    modal = visitor.page.get_by_role("dialog")
    amount = int(re.search(r"From (\d+)", modal.inner_text())[1]) + 1
    modal.get_by_role("textbox").fill(str(amount))
    visitor.act(modal.get_by_role("button", name="Submit").click)
    return amount
