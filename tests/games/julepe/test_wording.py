import pytest

from bot.games.cards import Deck, parse_cards
from bot.games.chance import Shoe
from bot.games.julepe import JULEPE
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS, play
from bot.games.match import Match, Terms
from bot.games.scene import CardPicker
from bot.locales.localizer import Localizer
from bot.locales.text import Text, The
from tests.games.conformance import found_in
from tests.games.julepe.hands import (
    RULES,
    after,
    at_the_tricks,
    random_hand,
    record_of,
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
    return [say(text).replace("\u00a0", " ") for text in texts]


def test_the_table_before_the_tricks():
    state = rigged(*HANDS, carried=30, must_beat=True)
    scene = table(after(state, SWAPS[0], STAY, throw("2S 2H"), PASS))
    assert said(scene.facts) == [
        "Trump: **♦ diamonds**",
        "Pot **40** (30 carried over)",
        "Must beat if you can",
    ]
    assert said(scene.lines) == ["Cy took the turn-up, the 2♦, and needs **3** tricks."]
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
    scene = table(state := three_one_one(stacks=(100, 100, 12)))
    told = JULEPE.records.narrate(record_of(state))[-3:]
    assert [seat.net for seat in scene.seats] == [32, -20, -12]
    assert said(scene.result[2:]) == [
        "**Ana +32** · With 3 tricks: pot +15, penalties +22, ante −5.",
        "**Bea −20** · Short of 2 tricks: penalty −15, ante −5.",
        "**Cy −12** · Short of 2 tricks: penalty (all that was left) −7, ante −5.",
    ]
    assert said(told) == [
        "Ana collects 37 with 3 tricks.",
        "Julepe! Bea took 1 trick, needed 2, and pays the pot: 15 on top of the ante.",
        "Julepe! Cy took 1 trick, needed 2, and pays all they have left: 7.",
    ]
    assert said(seat.status for seat in scene.seats) == ["3 tricks", *["1 of 2 tricks"] * 2]
    assert DI(told[1]) == (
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
        ("2S", True, "Follow suit with a higher card."),
        ("AS", True, "Follow suit: ♠ spades."),
        ("AS 4S", False, "No ♠ spades: you must trump."),
        ("AS 4S", True, "No ♠ spades: you must trump."),
        ("AD", False, "No trumps: play any card."),
    ],
)
def test_the_prompt_says_why_cards_are_off(played, must_beat, prompt):
    state = after(at_the_tricks(*HANDS, must_beat=must_beat), *played.split())
    assert SAY(panel(state, RULES.to_act(state)).prompt) == prompt


def test_the_panel_keeps_count_of_what_is_at_stake():
    state = after(rigged(*HANDS), NO_SWAP, STAY, KEEP_ALL)
    assert SAY(panel(state, 1).prompt) == (
        "Pass for free, or play for 5 chips: take 2 tricks or pay 15."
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
    assert table(state).took_last is None
    state = after(state, play(RULES.view(state, 2).playable[0]))
    assert table(state).took_last == 2
    assert tuple(seat.before for seat in table(state).seats) == parse_cards("2S 3S 5D")
    assert said(table(state).so_far)[1:4] == ["Trick 1 to Cy", "-# 2♠ Ana · 3♠ Bea", "-# 5♦ Cy"]


def test_the_screens_result_is_brief_and_tells_each_player_why():
    state = three_one_one(stacks=(100, 100, 12))
    scene = table(state)
    assert said(scene.verdict) == [
        "Ana wins with 3 tricks.",
        "Julepe for 2, who pay 22 in all.",
    ]
    assert [len(seat.cards) for seat in scene.seats] == [3, 1, 1]
    assert said(panel(state, 0).lines) == ["With 3 tricks: pot +15, penalties +22, ante −5."]
    assert said(panel(state, 1).lines) == ["Short of 2 tricks: penalty −15, ante −5."]


def test_an_overtrump_is_called_a_trump():
    state = at_the_tricks("2S KD 2H AD AS", "4D 4C 5C 6C 4H", HANDS[2], must_beat=True)
    prompt = panel(after(state, "AS", "4D"), 2).prompt
    assert DI(prompt) == "Debes echar un triunfo mayor."


@pytest.mark.parametrize(
    ("terms", "prompt"),
    [
        ({}, "Pasa gratis o juega por 5: haz 2 bazas o pagas entre 10 y 15."),
        ({"rules": "spanish"}, "Pasa o juega: haz 2 bazas o pagas 5."),
        (
            {"stacks": (5, 100, 100)},
            "Pasa gratis o juega con todo (5): entonces solo sigues si ganas.",
        ),
    ],
)
def test_the_choice_to_play_states_this_tables_risk(terms, prompt):
    assert DI(panel(after(rigged(*HANDS, **terms), NO_SWAP), 0).prompt) == prompt


def test_a_dealer_who_ties_and_loses_chips_is_told_why():
    hands = "AD 3D 2S 4S 2H", "AS 4C 5C 6C 4H", "AH 3S 7C JC QC"
    state = at_the_tricks(*hands, stake="dealer", penalties="next_pot")
    cards = "AD 4C 7C  3D 5C JC  2S AS 3S  4H AH 2H  QC 4S 6C"
    state = after(state, *cards.split())
    assert table(state).seats[2].net == -3
    assert said(panel(state, 2).lines) == ["Tied on 2 tricks: half the pot +2, ante −5."]


def test_one_who_is_all_in_is_never_called_safe_nor_charged_nothing():
    state = at_the_tricks(*HANDS, stacks=(5, 100, 100))
    state = after(state, *["AD", "4C", "5D", "KD", "5C", "QD"])
    assert said(panel(state, 0).lines) == [
        "You are all in: only a win, with 2 tricks or more, keeps you in."
    ]
    assert said(panel(three_one_one(stacks=(100, 5, 100)), 1).lines, DI) == [
        "Hacían falta 2 bazas, pero no quedaban fichas para el julepe: apuesta −5."
    ]


@pytest.mark.parametrize(
    ("terms", "verdict"),
    [
        ({}, "nadie gana ni pierde fichas."),
        ({"stake": "dealer"}, "Cy, que repartía, recupera su apuesta."),
        ({"stake": "dealer", "carried": 20}, "Cy, que repartía, se lleva el plato de 25."),
    ],
)
def test_when_everyone_passes_the_verdict_says_what_there_was_to_take(terms, verdict):
    scene = table(after(rigged(*HANDS, **terms), NO_SWAP, PASS, PASS))
    assert said(scene.verdict, DI) == [f"Pasaron todos: {verdict}"]


def test_everyone_is_told_why_the_dealer_needs_three_tricks():
    state = after(rigged(*HANDS), SWAPS[0], STAY, KEEP_ALL, PASS, KEEP_ALL)
    assert "The dealer took the turn-up, so needs 3 tricks" in said(panel(state, 0).captions)
    assert said(panel(state, 2).lines) == ["You took the turn-up: take 3 tricks or pay 10."]


@pytest.mark.parametrize("penalties", ["winner", "next_pot"])
def test_penalties_that_change_hands_at_the_end_are_announced_before_each_decision(penalties):
    terms = Terms("julepe", rounds=1, switches={"penalties": penalties})
    match = Match.begin(terms, Shoe("ab" * 32), 3)
    for number in (1, 2, 3):
        changed, notice = penalties == "next_pot" and number == 3, SAY("julepe-closing")
        assert bool(match.scene.notice) == changed
        for move in (NO_SWAP, PASS, PASS):
            for seat in range(3):
                hand, decision = panel(match.hand, seat), match.view(seat).decision
                if decision in ("swap", "declare"):
                    assert (notice in SAY(hand.prompt or hand.lines[0])) == changed
            match = match.play(match.to_act, move)
        assert match.record("t", "abc").get("overruled") == (["penalties"] if changed else None)
        match = match.settle().next_hand() if number < 3 else match


def test_the_tip_on_playing_follows_the_rules_and_leaves_the_choice_to_the_hint():
    rules = ({}, {"stake": "dealer"}, {"penalties": "next_pot"})
    usual, free, carried = (SAY(panel(rigged(*HANDS, **terms), 0).lesson.text) for terms in rules)
    assert "the higher" in usual and "free" in free and "only the pot" in carried


@pytest.mark.parametrize("signs", [(), ("<:suit:1>",) * 4])
@pytest.mark.parametrize(
    ("language", "deck", "named"),
    [
        ("en", Deck.SPANISH, "the ace of coins, the knight of cups, and the jack of clubs"),
        ("es", Deck.SPANISH, "el as de oros, el caballo de copas y la sota de bastos"),
        ("es", Deck.FRENCH, "el as de diamantes, la dama de corazones y la jota de tréboles"),
    ],
)
def test_a_sentence_names_cards_as_people_do(language, deck, named, signs):
    words = Localizer(language, deck, suit_emoji=signs).phrase(The(parse_cards("AD QH JC")))
    assert words.replace("\u00a0", " ") == named


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_scene_can_be_said_and_labels_are_short_and_plain(language):
    say = Localizer(language, Deck.SPANISH, NAMES)
    for number in range(25):
        for state in random_hand(number):
            public, panels = table(state), tuple(panel(state, s) for s in state.table.order)
            assert all(said(found_in((public, panels), Text), say))
            plain = (public.seats, *((p.rows, p.mark, p.ahead) for p in panels))
            assert all(len(w) <= 30 and "*" not in w for w in said(found_in(plain, Text), say))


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
        assert all(len(words) < 1000 for words in said(found_in(page, Text), say))
