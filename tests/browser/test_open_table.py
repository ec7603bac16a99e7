"""An open table and the host's form in the demo, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import PATIENCE_MS
from tests.wording import label

pytestmark = pytest.mark.browser
expect.set_options(timeout=PATIENCE_MS)


def command(phone, name, option=None):
    phone.tap("Message")
    phone.type(f"/{name}")
    phone.tap(f"/{name}\n", nth=0)
    if option:
        phone.tap(option)
        phone.tap("True")
    phone.tap("Send")


def test_a_member_finds_an_open_table_and_another_drops_in_and_sits_out(phone):
    log = phone.page.get_by_role("log")
    command(phone, "poker-roulette", "open")
    expect(log).to_contain_text(label("open-waiting"))
    phone.view_as("Player 2")
    command(phone, "tables")
    expect(log).to_contain_text(label("tables-seats", taken=1, seats=5))
    phone.tap(label("button-deal-in"))
    expect(log).to_contain_text(label("open-you-are-next"))
    expect(log).to_contain_text(label("open-note", ante=5, buy_in=100))
    phone.view_as("Player 3")
    phone.tap(label("button-deal-in"))
    phone.tap(label("button-sit-out"))
    expect(log).to_contain_text(label("open-resting", names="Player 3"))


def test_a_host_changes_the_settings_with_the_form(phone):
    phone.tap(label("button-open-table"), nth=0)
    phone.tap(label("button-pay-open", chips=100))
    phone.tap(label("button-settings"))
    phone.tap(label("button-change-settings"))
    phone.page.get_by_role("dialog").get_by_role("textbox").first.fill("7")
    phone.tap(label("demo-submit"))
    expect(phone.page.get_by_role("log")).to_contain_text(label("lobby-stakes", ante=7, buy_in=100))
