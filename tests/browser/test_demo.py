"""The demo's page on a phone: commands, places, reloading and its address."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import PATIENCE_MS
from tests.wording import label

pytestmark = pytest.mark.browser
expect.set_options(timeout=PATIENCE_MS)


def pick(phone, command):
    phone.tap("Message")
    phone.type(f"/{command}")
    phone.tap(f"/{command}\n", nth=0)


def current_place(phone):
    return phone.page.locator('#places [aria-current="true"]')


def test_commands_can_be_typed_read_and_sent(phone):
    log = phone.page.get_by_role("log")
    tools = {"Messages", "Inspector", "Capture", "Refresh preview"}
    assert tools.isdisjoint(each["label"] for each in phone.in_reach())
    pick(phone, "julepe")
    phone.tap("ante")
    phone.type("25")
    box = phone.page.locator(".command-option-input")
    assert box.evaluate("(box) => [box.value, box.scrollWidth - box.clientWidth]") == ["25", 0]
    phone.tap("Send")
    expect(log).to_contain_text(label("lobby-stakes", ante=25, buy_in=100))
    for command in ("leave", "preferences", "practice"):
        pick(phone, command)
        phone.tap("Send")
        expect(log).to_contain_text(f"used /{command}")


def test_a_visitor_follows_threads_and_dms_and_stays_there_on_reloading(phone):
    log = phone.page.get_by_role("log")
    phone.tap(label("button-open-table"))
    phone.tap(label("button-pay-open", chips=100))
    phone.view_as("Player 2")
    pick(phone, "preferences")
    phone.tap("hands")
    phone.tap(label("preferences-hands-dm"))
    phone.tap("Send")
    pick(phone, "julepe")
    phone.page.get_by_role("option", name="thread").tap()  # it lies below the list's fold
    phone.tap("True")
    phone.tap("Send")

    phone.tap("#Julepe")
    expect(current_place(phone)).to_have_text("#Julepe · Player 2")
    pick(phone, "hand")
    phone.tap("Send")
    phone.tap("in your DMs")
    expect(current_place(phone)).to_have_text(label("demo-dms"))
    phone.page.reload()
    expect(current_place(phone)).to_have_text(label("demo-dms"))
    expect(phone.page.locator("#viewer-picker :checked")).to_have_text("Player 2")
    pick(phone, "rules")
    phone.tap("Send")
    phone.tap(label("button-next"))
    expect(log).to_contain_text("page 2 of")

    phone.view_as("Player 3")
    expect(current_place(phone)).to_have_text("#card-room")
    phone.tap("Message")
    phone.type("@Tapete")
    phone.tap("Send")
    expect(log.get_by_role("button", name=label("button-set-up"))).to_have_count(2)


def test_the_address_without_its_key_works_again_or_explains_itself(phone, demo):
    bare = demo.url.partition("#")[0]
    stranger = phone.browser.new_page()
    stranger.goto(bare)
    expect(stranger.locator("body")).to_have_text(label("demo-no-key"))
    again = phone.page.context.pages[0]
    again.goto("about:blank")
    again.goto(bare)
    expect(again.get_by_role("log")).to_contain_text(label("button-practise"))
