"""A panel stays short, and nothing that a second tap could set off follows a move."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import takewhile

import pytest

from bot.games.catalog import GAMES
from bot.locales.catalogue import languages
from bot.locales.refusal import Refused
from bot.locales.text import Fan
from bot.tables import lobby, play
from bot.tables.draft import Draft
from bot.tables.pace import Pace
from bot.tables.schedule import Chore, do_chore, next_due
from cogs.interaction.taps import parse_move
from cogs.messaging.screen import Button
from cogs.screens.common import localizers
from cogs.screens.panel import Reader, all_in_screen, panel_screen
from cogs.screens.public import public_screen
from tests.cogs.panel_kinds import SUIT_EMOJI, names_in, panels, without_reasons, words_of
from tests.cogs.screens import tables_of_a_game
from tests.wording import label, says

MOST_WORDS = 40
ONLY_SHOWS = ("refresh", "table-rules", "last-hand", "hint", "choose")
SECOND_TAP = 0.5


def panel_of(table, seat, **wishes):
    return panel_screen(table, Reader(table.players[seat].user_id, "en", **wishes), SUIT_EMOJI)


def live(screen, kind=Button):
    parts = (part for b in screen.blocks for part in (b if isinstance(b, tuple) else (b,)))
    return [part for part in parts if isinstance(part, kind) and part.enabled]


def text_of(screen):
    return "\n".join(block for block in screen.shown if isinstance(block, str))


@pytest.mark.parametrize("language", languages())
def test_only_a_reason_takes_a_panel_past_forty_words(language):
    most = Counter()
    for kind, screen in panels(language):
        words = len(words_of(without_reasons(screen, language), names_in(language)))
        most[kind] = max(most[kind], words)
    assert len(most) >= 20 and min(most.values()) > 0
    assert {kind: words for kind, words in most.items() if words > MOST_WORDS} == {}


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("key", GAMES)
def test_the_public_table_repeats_its_picture_only_without_it(key, language):
    names = names_in(language)
    for table in tables_of_a_game(key, names, 4, language, rounds=1):
        if table.match and table.is_active and table.match.number < 3:
            screen = public_screen(table, SUIT_EMOJI)
            assert len(words_of(screen, names)) <= MOST_WORDS
            for seat in table.match.scene.seats:
                assert names[seat.seat] in screen.picture.alt
                assert names[seat.seat] in text_of(screen.without_picture())


@pytest.mark.parametrize("key", GAMES)
def test_without_its_picture_a_panel_says_all_that_the_picture_showed(key):
    for table in tables_of_a_game(key, ["Ana", "Bo", "Cy"], 6, rounds=1):
        if not (table.match and table.is_active and 0 in table.match.with_chips):
            continue
        say, scene = localizers(table, "en", SUIT_EMOJI)[0], table.match.scene
        hand = table.game.wording.hand(table.match.view(0))
        text = text_of(panel_of(table, 0, pictures=False))
        if (pictured := panel_of(table, 0)).picture:
            assert text == text_of(pictured.without_picture())
        cards = [held.card for held in hand.cards]
        cards += [card for seat in scene.seats for card in seat.cards]
        assert all(say.card(c) in text or say.phrase(Fan((c,))) in text for c in cards if c)
        assert all(say(line) in text for line in (*scene.facts, *hand.captions))
        marked = tuple(held.card for held in hand.cards if held.marked)
        assert not marked or say("panel-marked", mark=hand.mark, cards=marked) in text


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("key", GAMES)
def test_a_rank_and_its_suit_cannot_fall_on_different_lines(key, language):
    """Beside an emoji, which cannot be tied to its rank, a card is in a hand that opens a line."""
    card = rf"(?:\w+<:\w+:\d+>|{re.escape(label('card-joker', language))})"
    fan, fans = re.compile(rf"^{card}(?: {card}){{0,5}}", re.MULTILINE), 0
    for table in tables_of_a_game(key, ["Ana", "Bo", "Cy"], 6, language, rounds=1):
        reader = Reader(table.players[0].user_id, language, pictures=False)
        rest, found = fan.subn("", text_of(panel_screen(table, reader, SUIT_EMOJI)))
        fans += found
        assert not re.search(r"\w<:", rest)
        assert not re.search(r"\d (of|de) (coins|cups|swords|clubs|oros|copas|espadas)", rest)
    assert fans


def changes_nothing(button, after, user_id):
    """Whether a tap on this button, half a second after the move, would leave the game be."""
    name, _, *args = button.id.split(":")
    if name in ("ahead", "plan-move"):
        draft = Draft(after, after.member(user_id).tapped.at + SECOND_TAP)
        if name == "ahead":
            play.plan_safe_move(draft, user_id, int(args[0]), True)
        else:
            play.plan_move(draft, user_id, int(args[0]), parse_move(*args[1:]), True)
        return draft.table == after
    if name == "next-hand":
        with pytest.raises(Refused):
            play.move_on(Draft(after, after.since + SECOND_TAP), user_id, int(args[0]))
    return name in (*ONLY_SHOWS, "next-hand")


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("key", GAMES)
def test_wherever_a_second_tap_lands_it_is_harmless_or_a_move_of_a_new_turn(key, seed):
    """Clients wrap rows and scroll as they like, so this holds for every position at once.

    It holds until the player's next turn or result, however fast the others move.
    """
    rng, names = random.Random(seed), names_in("en")[: 2 + seed % 5]
    draft = Draft(next(tables_of_a_game(key, names, seed, rounds=1, buy_in=60)), 0)
    lobby.start(draft, draft.table.host_id)
    have_moved, moves = set(), 0
    while due := next_due(table := draft.table, Pace()):
        draft.now += 10
        if due.chore is not Chore.REMIND:
            do_chore(draft, table.version, due.chore)
            have_moved = set() if due.chore is Chore.NEXT_HAND else have_moved
            continue
        seat, user_id = table.to_act, table.players[table.to_act].user_id
        button = rng.choice([b for b in live(panel_of(table, seat)) if b.id.startswith("move:")])
        play.move(draft, user_id, table.turn, parse_move(*button.id.split(":")[3:]))
        after, moves = draft.table, moves + 1
        have_moved = {seat} if after.match.settled else {*have_moved, seat}
        for mover in have_moved - {after.to_act}:
            for control in live(panel_of(after, mover)):
                assert changes_nothing(control, after, after.players[mover].user_id), control
    assert moves > 1


def test_the_all_in_question_keeps_yes_away_from_the_buttons():
    table = next(t for t in tables_of_a_game("poker-roulette", ["Ana", "Bo"], 1) if t.to_act)
    hand = table.game.wording.hand(table.match.view(1))
    _, (yes,), picture, (cancel,) = all_in_screen(table, hand.all_in, hand, "en", SUIT_EMOJI).blocks
    assert yes.id.startswith("sure:") and cancel.id.startswith("refresh:")
    assert picture.instead.count("\n") >= 5


def test_a_panel_keeps_its_picture_while_nothing_in_it_changes():
    tables = [t for t in tables_of_a_game("julepe", names_in("en"), 2, rounds=1) if t.match][:8]
    for table in tables:
        waiting = (table.to_act + 1) % 6
        later = replace(table, since=table.since + 30, reminded=True, version=table.version + 1)
        planned = later.with_player(waiting, plans_safe_move=True)
        assert panel_of(planned, waiting).picture == panel_of(table, waiting).picture


@pytest.mark.parametrize("key", GAMES)
def test_while_they_wait_a_players_picture_changes_only_with_their_cards(key):
    pictures, waits = {}, 0
    for table in tables_of_a_game(key, names_in("en")[:5], 2, rounds=1):
        if table.to_act in (0, None) or table.match.number > 2:
            continue
        cards = table.game.wording.hand(table.match.view(0)).cards
        picture, waits = panel_of(table, 0).picture, waits + 1
        assert pictures.setdefault((table.match.number, cards), picture) == picture
        assert (picture is None) == (not cards)
    assert len(pictures) < waits


def test_a_player_reads_who_played_each_card_of_this_trick_and_the_last_and_who_took_it():
    names, told = names_in("en"), Counter()
    for table in tables_of_a_game("julepe", names, 2, rounds=1):
        if table.to_act is None or table.match.number > 2:
            continue
        say, public = localizers(table, "en", SUIT_EMOJI)[0], table.match.view(0).table
        panel = panel_of(table, 0)
        text, on_turn = text_of(panel), says(text_of(panel), "panel-your-turn")
        tricks = [*enumerate(filter(None, (*public.tricks, public.trick)), 1)]
        tricks = tricks[-2:] if public.trick else tricks[-1:]
        assert on_turn or names[table.to_act] in text.splitlines()[-1]
        if on_turn and tricks[1:]:
            told[True] += 1
            last, (_, trick) = panel.picture.subject.tricks[-1], tricks[0]
            cards = dict(zip(trick.seats, trick.cards, strict=True))
            assert last.played == tuple((cards.get(n), n == trick.winner, "") for n in public.order)
        for number, trick in () if on_turn else tricks:
            told[False] += 1
            key = "julepe-so-far-winning" if trick is public.trick else "julepe-so-far-taken"
            assert says(text, key, number=number, player=names[trick.winner])
            for card, seat in zip(trick.cards, trick.seats, strict=True):
                assert f"{say.phrase(Fan((card,)))} {names[seat]}" in text
    assert told[False] > 10 and told[True]


def test_a_waiting_player_reads_every_bet_since_their_own():
    names, told = names_in("en")[:5], 0
    for table in tables_of_a_game("poker-roulette", names, 2, rounds=1):
        if table.to_act in (0, None) or 0 not in table.match.with_chips:
            continue
        *text, _ = text_of(panel_of(table, 0)).splitlines()
        actions = reversed(table.match.view(0).betting.actions[-4:])
        since = list(takewhile(lambda action: action.seat != 0, actions))
        assert all(names[action.seat] in " ".join(text) for action in since)
        told += len(since) > 1
    assert told


def test_a_result_shows_every_card_of_every_trick_and_dims_those_that_lost():
    table = next(
        table
        for table in tables_of_a_game("julepe", names_in("en"), 2, rounds=1)
        if table.match and table.match.settled and table.match.view(0).table.tricks
    )
    rows = {row.seat.name.number - 1: row for row in panel_of(table, 0).picture.subject.rows}
    for number, trick in enumerate(table.match.view(0).table.tricks):
        for card, seat in zip(trick.cards, trick.seats, strict=True):
            assert rows[seat].seat.cards[number] == card
            assert (card in rows[seat].dimmed) == (seat != trick.winner)


def taps_on_turn(games, *, auto_play=False, ahead=False):
    """(decisions that the rules ask for, taps on turn) when six play Julepe as `casual` does."""
    decisions = taps = 0
    for seed in range(games):
        table = next(tables_of_a_game("julepe", names_in("en"), seed))
        players = tuple(replace(player, auto_play=auto_play) for player in table.players)
        draft = Draft(replace(table, players=players), 0)
        lobby.start(draft, table.host_id)
        while due := next_due(table := draft.table, Pace()):
            match, seat = table.match, table.to_act
            if due.chore is Chore.REMIND:
                taps += 1
                play.move(
                    draft, table.players[seat].user_id, table.turn, casual_choice(match, seat)
                )
            else:
                do_chore(draft, table.version, due.chore)
            if seat is not None and not match.game.rules.is_formality(match.view(seat)):
                decisions += draft.table.turn - table.turn
            if ahead and due.chore is not Chore.NEXT_HAND:
                choose_ahead(draft)
    return decisions, taps


def casual_choice(match, seat):
    """Also off turn, since `casual` declares and discards by its own cards alone."""
    view = match.view(seat)
    if view.decision in ("declare", "discard"):
        view = replace(view, table=replace(view.table, phase=view.decision))
    move = match.game.decide("casual", view, random.Random(0))
    if move.action != "stay":
        return move
    drawing = replace(view, table=replace(view.table, phase="discard"))
    return match.game.decide("casual", drawing, random.Random(0))


def choose_ahead(draft):
    draft.now += 10
    table = draft.table
    for seat, player in enumerate(table.players):
        if seat == table.to_act or player.plans_safe_move or table.plan_of(seat):
            continue
        if not table.game.wording.hand(table.match.view(seat)).plans.some_cards:
            continue
        if (move := casual_choice(table.match, seat)).action == "pass":
            play.plan_safe_move(draft, player.user_id, table.match.number, True)
        else:
            play.plan_move(draft, player.user_id, table.match.number, move, True)


def test_a_third_fewer_taps_are_made_on_turn():
    """Run with `-s` to see the figures."""
    decisions, plain = taps_on_turn(4)
    same, with_auto_play = taps_on_turn(4, auto_play=True)
    again, with_both = taps_on_turn(4, auto_play=True, ahead=True)
    print(f"\n{decisions} decisions; taps on turn: {plain}, {with_auto_play}, {with_both}")
    assert decisions == same == again
    assert with_both < with_auto_play < plain < decisions
    assert with_both <= decisions * 2 / 3
