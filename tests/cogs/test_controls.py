"""Controls that hold still: picking cards with buttons, and side screens in the panel's place."""

from itertools import combinations

import pytest

from bot.games.cards import Deck, parse_cards
from bot.games.catalog import GAMES
from bot.games.julepe.casual import casual_discards
from bot.games.moves import Offer, SomeCards
from bot.games.scene import CardPicker, HandScene
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.messaging.screen import Menu
from cogs.screens.decision import DecisionControls, DecisionIds
from cogs.screens.panel import Reader, panel_screen
from cogs.screens.public import public_screen
from tests.cogs.panel_kinds import SUIT_EMOJI
from tests.cogs.room import BUTTON, MENU
from tests.cogs.screens import tables_of_a_game
from tests.cogs.test_panel_limits import text_of
from tests.cogs.test_panels import to_the_tricks
from tests.cogs.test_results import tap, tap_stale
from tests.wording import label, says


async def to_the_declarations(room, players, **options):
    """Returns the players in the order that they declare."""
    await room.seat(players, **options)
    dealer = await room.on_turn(players)
    await tap(room, dealer, "julepe-button-no-swap")
    first = players.index(dealer) + 1
    return players[first:] + players[:first]


def held_by(room, player):
    return room.table.match.view(room.table.seat_of(player.id)).held


def last_discards(room):
    return set(room.table.game.rules.events(room.table.match.hand)[-1]["discards"])


def picked_on(panel):
    return [part for part in panel.of(BUTTON) if part["style"] == 4 and part["disabled"]]


@pytest.mark.parametrize("key", GAMES)
def test_no_panel_has_a_menu(key):
    for table in tables_of_a_game(key, ["Ana", "Bo", "Cy"], 3, rounds=1):
        screen = panel_screen(table, Reader(table.players[0].user_id, "en"), SUIT_EMOJI)
        assert not any(isinstance(block, Menu) for block in screen.blocks)


@pytest.mark.parametrize(
    ("language", "deck", "usual", "expected"),
    [
        ("en", Deck.SPANISH, "KS 7H 4H", "Play, change 12⚔️ 7🏆 4🏆"),
        ("en", Deck.SPANISH, "4H", "Play, change 4🏆"),
        ("en", Deck.FRENCH, "2S KS 7H 4H", "Play, change all but A♤"),
        ("en", Deck.FRENCH, "AS 2S KS 7H 4H", "Play, change them all"),
        ("es", Deck.SPANISH, "KS 7H 4H", "Jugar y cambiar 12⚔️ 7🏆 4🏆"),
        ("es", Deck.SPANISH, "AS 2S KS 4H", "Jugar y cambiar todas menos 7🏆"),
        ("es", Deck.FRENCH, "KS", "Jugar y cambiar K♤"),
    ],
)
def test_a_discard_names_its_cards(language, deck, usual, expected):
    cards = SomeCards("discard", parse_cards("AS 2S KS 7H 4H"))
    hand = HandScene((), rows=(CardPicker(cards, Text("julepe-picker-stay"), parse_cards(usual)),))
    ids = DecisionIds(repr, repr, "back")
    (button,), _ = DecisionControls(
        hand, Offer(some_cards=cards), Localizer(language, deck), ids
    ).rows()
    assert button.label == expected and button.enabled


@pytest.mark.parametrize("deck", Deck)
def test_no_two_discards_of_a_hand_read_alike(deck):
    cards = SomeCards("discard", parse_cards("4S 4H 4D 4C 5C"))
    hand = HandScene((), rows=(CardPicker(cards, Text("julepe-picker")),))
    ids, say = DecisionIds(repr, repr, "back"), Localizer("es", deck)
    labels = {
        DecisionControls(hand, Offer(some_cards=cards), say, ids, picked).rows()[1][0].label
        for count in range(6)
        for picked in combinations(cards.cards, count)
    }
    assert len(labels) == 2**5


async def test_the_usual_discard_is_one_tap(room):
    first, _ = await to_the_declarations(room, room.members(2))
    usual = casual_discards(held_by(room, first), room.table.match.hand.table.trump)
    await room.tap(first, room.panel(first), room.panel(first).labels[0])
    assert usual and last_discards(room) == set(usual)


async def test_picked_cards_outlast_a_repeated_tap_the_others_moves_and_the_turn_coming(room):
    first, second, third, _ = await to_the_declarations(room, room.members(4))
    thrown = held_by(room, third)[:2]
    await room.pick(third, thrown)
    await tap_stale(room, third, f"choose:{room.table.id}:1:{' '.join(thrown)}")
    for player in (first, second):
        await tap(room, player, "julepe-button-stay")
        assert len(picked_on(room.panel(third))) == 2 and says(room.panel(third), "pick-prompt")
    assert says(room.panel(third), "panel-your-turn")
    [confirm] = room.panel(third).moves
    await room.tap(third, room.panel(third), confirm["label"])
    assert last_discards(room) == set(thrown)


async def test_picking_can_be_begun_again_or_left_and_ends_with_its_hand(room):
    first, _ = await to_the_declarations(room, room.members(2))
    before, usual = room.table, room.panel(first).labels
    await room.pick(first, held_by(room, first)[:1])
    await tap(room, first, "button-clear")
    assert not picked_on(room.panel(first)) and not room.panel(first).moves
    await tap(room, first, "button-go-back")
    assert room.panel(first).labels == usual and room.table == before
    await room.pick(first, held_by(room, first)[:1])
    while room.table.match.number == 1:
        await room.wait_for_the_clock()
    await room.on_turn([first])
    assert not says(room.panel(first), "pick-prompt")


@pytest.mark.parametrize("where", ["panel", "table"])
@pytest.mark.parametrize(
    ("button", "shows"), [("button-rules", "page-of"), ("button-last-hand", "hand-number")]
)
async def test_a_side_screen_takes_the_panels_place_until_the_turn_comes(
    room, where, button, shows
):
    players = room.members(3)
    first, second, dealer = await to_the_declarations(room, players)
    for player in (first, second):
        await tap(room, player, "julepe-button-pass")
    await room.wait(16)
    reader, dealer = dealer, first
    await room.tap(reader, room.panel(reader) if where == "panel" else room.board, label(button))
    await tap(room, dealer, "julepe-button-no-swap")
    [side] = room.private(reader)
    assert says(side, shows) and side.labels[-1] == label("button-close") and not side.of(MENU)
    await tap(room, second, "julepe-button-stay")
    assert room.panel(reader).id == side.id and room.panel(reader).moves

    await tap(room, reader, button)
    [side] = room.private(reader)
    assert says(side, shows) and says(side, "panel-your-turn") and not side.moves
    await tap(room, reader, "button-close")
    await tap(room, reader, "julepe-button-pass")
    assert says(room.panel(reader), "julepe-stake-passed")


async def test_a_side_screen_does_not_come_back_after_a_turn_that_timed_out(room):
    first, second, _ = await to_the_declarations(room, room.members(3))
    await tap(room, second, "button-rules")
    await tap(room, first, "julepe-button-stay")
    await room.wait(61)
    assert says(room.panel(second), "panel-timed-out")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({}, []),
        ({"rules": "spanish"}, ["julepe-rules-spanish"]),
        ({"rules": "spanish", "penalties": "next_pot"}, ["panel-house-rules"]),
    ],
)
def test_the_table_and_a_waiting_panel_name_the_rules(options, named):
    table = next(
        t for t in tables_of_a_game("julepe", ["Ana", "Bo"], 1, switches=options) if t.match
    )
    waiting = Reader(table.players[1 - table.to_act].user_id, "en")
    for screen in (public_screen(table, SUIT_EMOJI), panel_screen(table, waiting, SUIT_EMOJI)):
        keys = ("julepe-rules-spanish", "panel-house-rules")
        assert [key for key in keys if says(text_of(screen), key)] == named


async def test_a_player_who_waits_is_told_what_their_poker_hand_is(room):
    players = room.members(2)
    await room.seat(players, "poker-roulette")
    players.remove(await room.on_turn(players))
    assert says(room.panel(players[0]), "poker-roulette-your-hand")


async def test_rules_by_dm_are_those_of_the_table(room):
    ana, _ = players = room.members(2)
    await room.slash(ana, "preferences", hands="dm")
    await room.seat(players, rules="spanish")
    for button in ("button-rules", "button-next"):
        await tap(room, ana, button)
        assert says(room.panel(ana), "julepe-rules-spanish")
    page = room.see((await ana.user.slash("rules")).response.message)
    assert says(page, "julepe-rules-spanish") and page.of(MENU)


@pytest.mark.parametrize("typed_in", ["dm", "elsewhere"])
@pytest.mark.parametrize("hands", ["dm", "channel"])
async def test_turning_pictures_off_redraws_the_panel_wherever_it_is(room, hands, typed_in):
    ana, _ = players = room.members(2)
    await room.slash(ana, "preferences", hands=hands)
    await to_the_tricks(room, players)
    assert room.panel(ana).pictures
    if typed_in == "dm":
        await ana.user.slash("preferences", pictures="off")
    else:
        await room.slash(ana, "preferences", room.guild.create_text_channel("x"), pictures="off")
    assert not room.panel(ana).pictures and says(room.panel(ana), "panel-cards")
    assert room.panel(ana).message.flags.ephemeral == (hands == "channel")
