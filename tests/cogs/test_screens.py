import random
from dataclasses import replace

import pytest
from simcord.components import walk_components

from bot.games.catalog import GAMES
from bot.locales.catalogue import languages
from cogs.messaging.screen import Screen
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.common import seat_names
from cogs.screens.panel import Reader, panel_screen
from cogs.screens.public import public_screen
from tests.cogs.screens import UploadedEmblems, tables_of_a_game
from tests.games.julepe.disguise import disguise as disguise_julepe
from tests.games.poker_roulette.disguise import disguise as disguise_poker

DISGUISES = {"julepe": disguise_julepe, "poker-roulette": disguise_poker}
LONG_NAMES = [
    name[:32]
    for name in (
        "*_" * 16,
        "عبد الرحمن بن محمد بن خلدون الحضرمي",
        "寿限無寿限無五劫の擦り切れ海砂利水魚の水行末雲来末風来末食う寝る処",
        "🃏🎲" * 16,
        "Александра Константиновна Пушкина",
        "@everyone [a](b) <@1> `x` ||y|| ~~",
    )
]


def screen_for(table, seat, suit_emoji):
    if seat is None:
        return public_screen(table, suit_emoji)
    return panel_screen(
        table, Reader(table.players[seat].user_id, table.settings.language), suit_emoji
    )


def sent(screen):
    """All that Discord is given, but for the pixels, which an equal picture fixes."""
    return screen.view().to_components(), screen.picture


@pytest.mark.parametrize("key", DISGUISES)
def test_no_message_depends_on_a_card_that_its_reader_cannot_see(key):
    rng, suit_emoji, disguised = random.Random(3), UploadedEmblems(), 0
    for table in tables_of_a_game(key, ["Ana", "Bo", "Cy"], seed=5, rounds=1):
        if table.match is None or not table.is_active:
            continue
        for seat in (None, 0, 1, 2):
            hand = DISGUISES[key](table.match.hand, seat, rng)
            other = replace(table, match=replace(table.match, hand=hand))
            disguised += other != table
            shown = sent(screen_for(table, seat, suit_emoji))
            assert sent(screen_for(other, seat, suit_emoji)) == shown
            assert table.secret not in str(shown[0])
    assert disguised > 50


@pytest.mark.parametrize("suit_emoji", [UploadedEmblems(), SuitEmoji()], ids=["emoji", "words"])
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("key", GAMES)
def test_long_names_in_many_scripts_stay_within_discords_limits(key, language, suit_emoji):
    stakes = {"ante": 10_000, "buy_in": 1_000_000}
    for table in tables_of_a_game(key, LONG_NAMES, 11, language, rounds=1, **stakes):
        for seat in {None, 0, table.to_act}:
            screen = screen_for(table, seat, suit_emoji).with_notice(
                "A refusal of usual length. " * 5
            )
            parts = list(walk_components(screen.view().to_components()))
            ids = [part["custom_id"] for part in parts if "custom_id" in part]
            # Counted before the last-resort trimming, which must not be needed.
            text = "".join(block for block in screen.blocks if isinstance(block, str))
            assert len(text.encode("utf-16-le")) // 2 <= 4000
            assert len(parts) <= 40
            assert len(set(ids)) == len(ids) and all(len(i) <= 100 for i in ids)
            assert all(len(part.get("label", "")) <= 80 for part in parts)
            assert all(len(part["components"]) <= 5 for part in parts if part["type"] == 1)
            assert screen.picture is None or len(screen.picture.alt) <= 1024
        if table.match and table.match.settled:
            assert len(public_screen(table, suit_emoji).picture.draw()) <= 150_000


def test_an_overlong_screen_loses_lines_rather_than_its_buttons():
    screen = Screen(("Title", "\n".join(["a line of twenty chr"] * 300), "Footer"))
    texts = [part["content"] for part in screen.view().to_components()[0]["components"]]
    assert (texts[0], texts[2]) == ("Title", "Footer")
    assert 3950 < sum(map(len, texts)) <= 4000


def test_a_member_cannot_pass_for_a_computer():
    table = next(tables_of_a_game("julepe", ["🤖 Spark", "🤖"], seed=1))
    assert seat_names(table, "en") == ("Spark", "No name")
