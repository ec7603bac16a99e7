from dataclasses import fields, is_dataclass

import pytest

from bot.games.cards import Deck, parse_cards
from bot.games.julepe import JULEPE
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS, play
from bot.games.scene import CardPicker
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from tests.games.julepe.hands import (
    RULES,
    after,
    at_the_tricks,
    random_hand,
    rigged,
    three_one_one,
    throw,
)

NAMES = ("Ana", "Bea", "Cy", "Dee", "Eli", "Flo")
SAY = Localizer("en", Deck.FRENCH, NAMES, tuple("♠♥♦♣"))
DI = Localizer("es", Deck.SPANISH, NAMES)
HANDS = ("2S KD 2H AD AS", "3S 4C 5C 4S 4H", "AH 5D 7C JC QD")


def table(state):
    return JULEPE.wording.table(RULES.view(state, None))


def panel(state, seat):
    return JULEPE.wording.hand(RULES.view(state, seat))


def said(texts, say=SAY):
    return [say(text) for text in texts]


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from texts_in(part)
    elif is_dataclass(value):
        yield from texts_in(tuple(getattr(value, field.name) for field in fields(value)))


def test_the_table_before_the_tricks():
    state = rigged(*HANDS, carried=30, must_beat=True)
    scene = table(after(state, SWAPS[0], STAY, throw("2S 2H"), PASS))
    assert said(scene.facts) == [
        "Trump: **♦ diamonds**",
        "Pot **40** (30 carried over)",
        "Must beat if you can",
    ]
    assert said(scene.lines) == ["Cy took the turn-up, 2♦, and needs **3** tricks."]
    assert said(seat.status for seat in scene.seats) == ["drew 2", "passed", "playing"]
    assert [seat.stack for seat in scene.seats] == [95, 100, 95]
    assert SAY(scene.waiting_for) == "Cy to discard"


def test_a_finished_trick_stays_on_the_felt_until_the_next_lead():
    state = after(at_the_tricks(*HANDS), "AS", "4S", "5D")
    scene = table(state)
    assert [seat.cards for seat in scene.seats] == [("AS",), ("4S",), ("5D",)]
    assert [seat.winning for seat in scene.seats] == [False, False, True]
    assert SAY(scene.waiting_for) == "Cy to lead"
    scene = table(after(state, "AH"))
    assert [seat.cards for seat in scene.seats] == [(), (), ("AH",)]
    assert said(scene.lines) == [
        "-# Cy took trick 1: A♠ (Ana), 4♠ (Bea), and 5♦ (Cy)",
        "**Trick 2 of 5:** A♥ (Cy)",
    ]


def test_the_result_says_who_paid_what_and_why():
    scene = table(three_one_one(stacks=(100, 100, 12)))
    assert [seat.net for seat in scene.seats] == [32, -20, -12]
    assert said(scene.result) == [
        "Ana collects 37 with 3 tricks.",
        "Julepe! Bea took 1 trick, needed 2, and pays the pot: 15 on top of the ante.",
        "Julepe! Cy took 1 trick, needed 2, and pays all they have left: 7.",
    ]
    assert said(seat.status for seat in scene.seats) == ["3 tricks", *["1 of 2 tricks"] * 2]
    assert DI(scene.result[1]) == (
        "¡Julepe! Bea hizo 1 baza, necesitaba 2 y paga el plato: 15 además de su apuesta."
    )


def test_the_dealers_cards_lie_face_down_until_the_swap_is_decided():
    scene = panel(rigged(*HANDS), 2)
    assert [held.card for held in scene.cards] == [None] * 5
    assert [button.move for row in scene.rows for button in row] == [NO_SWAP, SWAPS[0]]


def test_a_hand_is_sorted_with_trumps_marked_and_illegal_cards_dimmed():
    state = at_the_tricks(*HANDS)
    cards = panel(state, 0).cards
    assert [held.card for held in cards] == ["AD", "KD", "2H", "AS", "2S"]
    assert [held.card for held in cards if held.marked] == ["AD", "KD"]
    state = after(state, "AS")
    assert [held.card for held in panel(state, 1).cards if not held.dimmed] == ["3S", "4S"]
    assert not any(held.dimmed for held in panel(state, 2).cards)


@pytest.mark.parametrize(
    ("played", "must_beat", "prompt"),
    [
        ("", False, "You lead: play any card."),
        ("2S", False, "Follow suit: ♠ spades."),
        ("2S", True, "You must beat the 2♠."),
        ("AS", True, "Follow suit: ♠ spades."),
        ("AS 4S", False, "No ♠ spades: play a trump."),
        ("AD", False, "No trumps: play any card."),
    ],
)
def test_the_prompt_says_why_cards_are_off(played, must_beat, prompt):
    state = after(at_the_tricks(*HANDS, must_beat=must_beat), *played.split())
    assert SAY(panel(state, RULES.to_act(state)).prompt) == prompt


def test_the_panel_keeps_count_of_what_is_at_stake():
    state = after(rigged(*HANDS), NO_SWAP, STAY, KEEP_ALL)
    assert SAY(panel(state, 1).prompt) == (
        "Pass for free, or play for 5 chips: take 2 tricks or pay 15 or more."
    )
    state = at_the_tricks(*HANDS, stacks=(100, 12, 100))
    assert said(panel(state, 0).lines) == ["Take 2 tricks or pay 15."]
    assert said(panel(state, 0).lines, DI) == ["Haz 2 bazas o pagas 15."]
    state = after(state, "AD", "4C", "5D")
    assert said(panel(state, 0).lines) == ["Take 1 more trick or pay 15."]
    state = after(state, "KD", "5C", "QD", "AS", "4S", "7C")
    assert said(panel(state, 1).lines) == ["Take 2 tricks or lose all 7."]
    state = after(state, "2H", "4H", "AH")
    assert said(panel(state, 0).lines) == ["You are safe. Most tricks wins."]
    assert said(panel(state, 1).lines) == ["Too few tricks: you will lose all 7."]


def test_off_turn_the_panel_shows_the_next_decision():
    state = after(rigged(*HANDS), NO_SWAP)
    waiting, dealer = panel(state, 1), panel(state, 2)
    assert waiting.moves_for(waiting.rows[1][0].move) == (STAY, KEEP_ALL)
    assert throw("3S 4C") in waiting.plans
    assert (SAY(waiting.ahead), waiting.prompt) == ("Pass", None)
    assert isinstance(dealer.rows[0], CardPicker)
    assert (dealer.ahead, dealer.lesson.name) == (None, "julepe-discard")
    passed = panel(after(state, PASS), 0)
    assert (passed.rows, passed.ahead, passed.lesson) == ((), None, None)


def test_playing_asks_first_when_the_ante_is_the_last_chip():
    state = after(rigged(*HANDS, stacks=(5, 5, 100)), NO_SWAP)
    on_turn, waiting = panel(state, 0), panel(state, 1)
    assert on_turn.all_in in on_turn.moves_for(throw("2S"))
    assert KEEP_ALL not in waiting.plans
    assert panel(after(rigged(*HANDS, stacks=(6, 5, 100)), NO_SWAP), 0).all_in is None


def test_a_lost_trick_is_still_told_once_the_next_is_led():
    state = at_the_tricks(*HANDS)
    for card in parse_cards("2S 3S 5D"):
        state = after(state, play(card))
    [winner] = [seat.seat for seat in table(state).seats if seat.winning]
    [best] = table(state).seats[winner].cards
    assert len(panel(state, 0).captions) == 1
    state = after(state, play(RULES.view(state, winner).playable[0]))
    for seat in range(3):
        told = [] if seat == winner else [f"The {SAY.card(best)} took the last trick"]
        assert said(panel(state, seat).captions[1:]) == told


def test_the_screens_result_is_brief_and_tells_each_player_why():
    state = three_one_one(stacks=(100, 100, 12))
    scene = table(state)
    assert said(scene.verdict) == [
        "Ana wins with 3 tricks.",
        "Julepe! 2 players fell short and pay.",
    ]
    assert [len(seat.cards) for seat in scene.seats] == [3, 1, 1]
    assert said(panel(state, 1).lines) == ["5 to play, and 15 for not taking 2 tricks."]
    assert said(panel(state, 2).lines) == ["5 to play, and 7 for not taking 2 tricks."]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_scene_can_be_said_and_labels_are_short_and_plain(language):
    say = Localizer(language, Deck.SPANISH, NAMES)
    for number in range(25):
        for state in random_hand(number):
            public, panels = table(state), tuple(panel(state, s) for s in state.table.order)
            assert all(said(texts_in((public, panels)), say))
            plain = (public.seats, *((p.rows, p.mark, p.ahead) for p in panels))
            assert all(len(w) <= 30 and "*" not in w for w in said(texts_in(plain), say))


@pytest.mark.parametrize(
    ("language", "deck", "order", "trump"),
    [
        ("en", Deck.SPANISH, "ace (1), 3, king (12)", "Coins"),
        ("en", Deck.FRENCH, "A, 3, K, Q, J", "Diamonds"),
        ("es", Deck.SPANISH, "as (1), 3, rey (12)", "oros"),
        ("es", Deck.FRENCH, "A, 3, K, Q, J", "diamantes"),
    ],
)
def test_the_rules_suit_the_deck_and_explain_their_daggers(language, deck, order, trump):
    say, pages = Localizer(language, deck), JULEPE.wording.rules_pages()
    assert order in say(pages[0].body)
    assert trump in say(pages[2].picture[0].caption)
    for page in pages:
        *text, footnote = say(page.body).splitlines()
        assert ("†" in "".join(text)) == footnote.startswith("-# †")
        assert all(len(words) < 1000 for words in said(texts_in(page), say))
