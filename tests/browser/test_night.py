"""A card night in the demo, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import PATIENCE_MS
from tests.wording import label

pytestmark = pytest.mark.browser
expect.set_options(timeout=PATIENCE_MS)


def open_a_night(phone, **options):
    phone.tap("Message")
    phone.type("/night open")
    phone.tap("/night open\n", nth=0)
    for given, (name, value) in enumerate(options.items()):
        if given:
            phone.tap("+")
        phone.tap(name)
        phone.type(str(value))
    phone.tap("Send")


def leave(phone):
    phone.tap("Message")
    phone.type("/leave")
    phone.tap("/leave\n", nth=0)
    phone.tap("Send")
    answer = phone.page.get_by_role("article").last
    expect(answer).to_contain_text("used /leave")
    if answer.get_by_role("button", name=label("button-leave-sure")).count():
        phone.tap(label("button-leave-sure"))


def test_two_members_go_from_the_card_to_a_champion(phone):
    log = phone.page.get_by_role("log")
    open_a_night(phone, rounds=1)
    for member in ("Player 2", "Player 1"):
        phone.view_as(member)
        phone.tap(label("button-night-join"))
    phone.tap(label("button-night-start"))
    phone.tap(f"#{label('night-thread', table=1)}")
    for member in ("Player 1", "Player 2"):
        phone.view_as(member)
        phone.tap(label("button-my-cards"))
        expect(log.get_by_role("button", name=label("button-refresh"))).to_be_visible()
        leave(phone)
    phone.tap("#card-room")
    expect(log).to_contain_text(label("night-title-over"))
    expect(log.get_by_alt_text("of the night").last).to_be_visible()
