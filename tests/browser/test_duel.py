"""A duel from the club card to the comparison, by touch, with a restart between the attempts."""

import signal

import pytest
from playwright.sync_api import expect

from bot.games.catalog import GAMES
from tests.browser.newcomer import CARD, Newcomer
from tests.browser.phone import PATIENCE_MS
from tests.wording import label

pytestmark = pytest.mark.browser

ALWAYS = [CARD, "julepe-button-no-swap", "button-all-in-sure"]
POKER = "poker-roulette-button-"
TIMID = [*ALWAYS, "julepe-button-pass", "julepe-button-keep", f"{POKER}fold", f"{POKER}check"]
BOLD = [*ALWAYS, "julepe-button-stay", "julepe-button-keep"]
# It bets, or the two would play alike whenever no computer does.
BOLD += [f"{POKER}{name}" for name in ("bet", "check", "call", "call-all")]


@pytest.fixture(params=["en", "es"])
def language(request):
    return request.param


@pytest.fixture
def arguments(language):
    return ["tests.browser.quick_demo", "--language", language]


@pytest.mark.parametrize("game", list(GAMES))
def test_a_duel(demo, phone, language, game, tmp_path_factory):
    player, shots = Newcomer(phone, language), tmp_path_factory.mktemp(f"duel-{language}-{game}")

    def look(name):
        phone.page.wait_for_timeout(500)
        phone.screenshot(shots / f"{name}.png")

    player.tap("button-duel")
    if game != next(iter(GAMES)):
        player.tap(f"{game}-name")
    look("desk")
    player.tap("button-duel-anyone")
    look("called")
    player.tap("button-duel-play")
    look("first-hand")
    player.play(lambda: TIMID, until="duel-waits-for-anyone")
    look("waiting")

    demo.process.send_signal(signal.SIGUSR1)
    assert any(line.strip() == "restarted" for line in demo.process.stdout)
    phone.page.reload()
    phone.settle()
    phone.view_as(label("demo-member", language, number=2))
    expect(phone.page.locator(".message-ephemeral-note")).to_have_count(0, timeout=PATIENCE_MS)
    player.tap("button-duel-play")
    player.play(lambda: BOLD, until="button-rematch")
    look("result")

    player.tap("button-compare")
    assert player.sees("compare-parted")
    look("parted")
    player.tap("button-next")
    look("side-by-side")
    player.tap("button-result")
    assert player.sees("compare-ended") and not player.panel()["broken"]
    look("ended")
