import random
from dataclasses import replace

import pytest

from bot.games.cards import parse_cards
from bot.games.poker_roulette import POKER_ROULETTE, rank_hand
from bot.games.poker_roulette.betting import CALL, raise_to
from bot.games.poker_roulette.dealing import ACTIVE, FILL, Draw
from bot.games.poker_roulette.phrases import hand_name, winning_hand_name
from bot.games.poker_roulette.rules import RULES
from bot.games.scene import AmountButton
from bot.locales.text import Text
from tests.games.conformance import found_in
from tests.games.poker_roulette.disguise import disguise
from tests.games.poker_roulette.hands import (
    ENGLISH,
    HIGH_FLUSH,
    LOW_FLUSH,
    PAIR,
    QUADS,
    SPANISH,
    TRIPS,
    dealt,
    offer,
    play,
    random_hand,
    start,
)

WORDING = POKER_ROULETTE.wording


def table(state):
    return WORDING.table(RULES.view(state, None))


def panel(state, seat):
    return WORDING.hand(RULES.view(state, seat))


def said(texts, voice=ENGLISH):
    return [voice(text).replace("\u00a0", " ") for text in texts]


def labels(scene):
    return [said(button.label for button in row) for row in scene.rows]


@pytest.mark.parametrize(
    ("codes", "english", "spanish"),
    [
        ("9S 9H 9D 9C X1", "five 9s", "repóker de nueves"),
        ("AS 2S 3S 4S X1", "a straight flush, 5-4-3-2-A", "escalera de color, 5-4-3-2-A"),
        (QUADS, "four queens", "póker de damas"),
        ("3S 3H 3D 6C 6S", "a full house, 3s over 6s", "full de treses y seises"),
        ("X1 TS 8S 4S 2S", "a flush, A-10-8-4-2", "color, A-10-8-4-2"),
        (TRIPS, "three 10s", "trío de dieces"),
        ("KS KH 2D 2C AS", "two pair, kings and 2s", "doble pareja de reyes y doses"),
        (PAIR, "a pair of jacks", "pareja de jotas"),
    ],
)
def test_hands_are_named(codes, english, spanish):
    name = hand_name(rank_hand(parse_cards(codes)))
    assert (ENGLISH(name), SPANISH(name)) == (english, spanish)


def test_the_table_during_the_betting():
    scene = table(play(dealt([100, 100, 100, 100, 35]), "check 10 fold 25 30"))
    assert said(scene.facts) == ["Pot **90**", "Bet **30**"]
    statuses = said(seat.status for seat in scene.seats)
    assert statuses == ["checked", "bet 10", "folded", "raised to 25", "all in for 30"]
    assert [seat.cards for seat in scene.seats[1:3]] == [(None,) * 5, ()]
    assert ENGLISH(scene.waiting_for) == "Ana to act: 30 to call"


def test_a_showdown_with_a_side_pot_and_a_returned_bet():
    scene = table(play(dealt([100, 40, 10], [PAIR, LOW_FLUSH, QUADS]), "95 call call"))
    assert ENGLISH(scene.lines[0]) == "Q♠ Q♥ Q♦ Q♣ 4♠ · Cy: four queens"
    assert said(seat.caption for seat in scene.seats) == ["Pair", "Flush", "Four of a kind"]
    assert [(s.net, s.winning) for s in scene.seats] == [(-40, False), (20, True), (20, True)]
    assert said(scene.result) == [
        "Cy wins the main pot of **30** with four queens.",
        "Bo wins a side pot of **60** with a flush, 9‑7‑5‑3‑2.",
        "Ana gets back 60 that nobody matched.",
        "**Bo +20** · side pot +60, ante −5, bet −35",
        "**Cy +20** · main pot +30, ante −5, bet −5",
        "**Ana −40** · ante −5, bet −95, unmatched and returned +60",
    ]
    assert SPANISH(scene.result[0]) == "Cy gana el bote principal de **30** con póker de damas."


def test_a_split_pot_says_who_got_what():
    state = dealt([100] * 3, [HIGH_FLUSH, "AC JC 8C 6C 3C", TRIPS], betting=False)
    assert ENGLISH(table(state).result[0]) == (
        "Ana (8) and Bo (7) tie with a flush, A‑J‑8‑6‑3 and split the pot of **15**."
    )


def test_a_pot_won_by_folds_shows_no_card():
    scene = table(play(dealt([100, 100]), "20 fold"))
    assert not any(card for seat in scene.seats for card in seat.cards)
    assert said(scene.result) == [
        "Ana takes the pot of **10** without showing: everyone else folded.",
        "Ana gets back 20 that nobody matched.",
        "**Ana +5** · pot +10, ante −5, bet −20, unmatched and returned +20",
        "**Bo −5** · folded: ante −5",
    ]


@pytest.mark.parametrize(
    ("stacks", "moves", "rows"),
    [
        (
            [100] * 5,
            "",
            [
                ["Fold", "Check"],
                ["Bet 5", "Bet 25 (pot)"],
                ["Other bet…", "All in: 95"],
            ],
        ),
        (
            [100] * 2,
            "",
            [["Fold", "Check"], ["Bet 5", "Bet 10 (pot)"], ["Other bet…", "All in: 95"]],
        ),
        (
            [100, 45],
            "10",
            [["Fold", "Call 10"], ["Raise to 20", "Raise to 25"], ["Other bet…", "All in: 40"]],
        ),
        (
            [310, 400],
            "5 20",
            [["Fold", "Call 15"], ["Raise to 35 (pay 30)"], ["Other bet…", "All in: 300"]],
        ),
        ([100, 20], "10", [["Fold", "Call 10"], ["All in: 15"]]),
        ([100, 20], "50", [["Fold", "Call 15 (all in)"]]),
    ],
)
def test_the_buttons(stacks, moves, rows):
    state = play(dealt(stacks), moves)
    assert labels(panel(state, RULES.to_act(state))) == rows


@pytest.mark.parametrize(
    ("stacks", "moves", "all_in", "why"),
    [
        ([100, 100], "10", raise_to(95), "raise or fold"),
        ([100, 20], "15", CALL, "your last 15"),
        ([20, 100], "15", None, "nobody could pay more"),
        ([100, 7, 100], "check 2 call", None, "less than a full raise"),
    ],
)
def test_the_panel_names_the_all_in_move_and_says_why_there_is_no_raise(stacks, moves, all_in, why):
    state = play(dealt(stacks), moves)
    scene = panel(state, RULES.to_act(state))
    assert scene.all_in == all_in
    assert why in ENGLISH(scene.prompt)


def test_check_or_fold_can_be_chosen_ahead_only_by_a_seat_that_may_yet_act():
    state = play(dealt([100, 100, 20, 100, 100]), "10 fold 15")
    assert [bool(panel(state, seat).ahead) for seat in range(5)] == [1, 0, 0, 0, 1]
    assert panel(start([100, 100]), 0).ahead
    assert not panel(start([100, 100], betting=False), 0).ahead


def test_each_kind_of_decision_has_its_own_lesson():
    state = dealt([100, 100])
    assert panel(state, 1).lesson is None
    assert panel(state, 0).lesson.name != panel(play(state, "5"), 1).lesson.name


def with_draws(state, *draws):
    return replace(state, draws=(*state.draws, *draws), dealt=state.dealt + len(draws))


def test_the_panel_says_what_is_kept_for_the_whole_hand():
    state = dealt([100, 100])
    for moves in ("", "check", "check check"):
        scene = panel(play(state, moves), 0)
        assert [held.card for held in scene.cards if held.marked] == ["QS"]
        assert said(scene.captions) == [
            "You have four queens",
            "Your stock card keeps ♠ spades, queens, jokers",
        ]


def test_the_deal_shows_the_latest_pairs():
    thrown = Draw(ACTIVE, 0, parse_cards("2D 9C"), ())
    state = replace(with_draws(dealt([100, 100]), thrown), lingering=True)
    [line] = said(panel(state, 0).lines)
    assert line.endswith(": **Q♡** **Q♢** · **Q♧** **4♤** · `2♢` `9♧`")
    [line] = said(panel(with_draws(state, *[thrown] * 60), 0).lines)
    assert "…" in line and line.count("2♢") == 4


def test_without_betting_the_finished_deal_is_shown_before_the_showdown():
    state = start([100] * 3, betting=False)
    while not table(RULES.advance(state)).result:
        state = RULES.advance(state)
    assert [len(panel(state, seat).cards) for seat in range(3)] == [5] * 3
    assert ENGLISH(table(state).waiting_for) == "All dealt. Now the showdown…"


@pytest.mark.parametrize(
    ("best", "beaten", "name"),
    [
        ("QS QH QD QC 4S", "X1 X2 QS QH 3S", "four queens, 4 kicker"),
        ("TS TH TD KS 4S", "TC X1 X2 9C 3D", "three 10s, king kicker"),
        ("JS JD AS 8S 5S", "JH JC AH 7H 6H", "a pair of jacks, 8 kicker"),
        ("JS JD 2S 2H AS", "JH JC 2D 2C KH", "two pair, jacks and 2s, ace kicker"),
        ("JS JD 3S 3H 4S", "JH JC 2D 2C KH", "two pair, jacks and 3s"),
        ("JS JD 4S 8S 5S", "9H 9C AH 7H 6H", "a pair of jacks"),
    ],
)
def test_the_kicker_is_named_only_when_it_decides(best, beaten, name):
    ranks = rank_hand(parse_cards(best)), rank_hand(parse_cards(beaten))
    assert ENGLISH(winning_hand_name(*ranks)) == name


def test_a_call_is_reported_as_what_it_paid():
    state = play(dealt([100] * 3), "11 35 call")
    assert labels(panel(state, 0))[0][1] == "Call 24"
    scene = table(play(state, "call"))
    assert ENGLISH(scene.news) == "Ana calls 24."


def test_an_all_in_on_top_of_a_bet_is_reported_as_a_raise():
    assert ENGLISH(table(play(dealt([310, 400]), "5 20 305")).news) == "Ana raises to 305, all in."


def test_a_side_pot_that_leaves_its_winner_down_earns_no_crown():
    scene = table(play(dealt([55, 55, 50], [PAIR, LOW_FLUSH, QUADS]), "50 call call"))
    assert [(s.net, s.winning) for s in scene.seats] == [(-55, False), (-45, False), (100, True)]
    assert said(scene.verdict) == ["Cy wins with four queens.", "A side pot goes to Bo."]


def test_a_fill_is_explained_to_the_table_and_to_the_player():
    state = dealt([100, 100])
    state = replace(state, draws=(*state.draws[:-1], replace(state.draws[-1], kind=FILL)))
    assert said(table(state).lines) == [
        "Nothing left could match for Bo, who took the next 2 cards."
    ]
    assert "Nothing left matched, so you took any 2 cards" in said(panel(state, 1).captions)
    assert "2 siguientes" in SPANISH(table(state).lines[0])


def test_random_hands_are_worded_in_both_languages_and_offer_every_kind_of_move():
    for number in range(80):
        for state in random_hand(number):
            scenes = (table(state), *(panel(state, seat) for seat in state.betting.order))
            assert all(ENGLISH(text) and SPANISH(text) for text in found_in(scenes, Text))
            if (seat := RULES.to_act(state)) is None:
                continue
            scene, offered = panel(state, seat), offer(state)
            buttons = [button for row in scene.rows for button in row]
            moves = [button.move for button in buttons if not isinstance(button, AmountButton)]
            assert len(set(moves)) == len(moves) and set(offered.choices) <= set(moves)
            assert all(move in offered for move in moves[1:])
            staking_all = [m for m in moves if not RULES.apply(state, m).betting.behind[seat]]
            assert staking_all == ([scene.all_in] if scene.all_in else [])


def test_no_view_depends_on_a_hidden_card():
    rng = random.Random(0)
    for number in range(40):
        for state in random_hand(number):
            for seat in (None, *state.betting.order):
                other = disguise(state, seat, rng)
                assert other != state
                assert RULES.view(other, seat) == RULES.view(state, seat)


@pytest.mark.parametrize("voice", [ENGLISH, SPANISH])
def test_the_rules_pages_are_short_and_explain_their_daggers(voice):
    for page in WORDING.rules_pages():
        *body, footnote = voice(page.body).splitlines()
        assert "†" in "".join(body) and footnote.startswith("-# †")
        assert max(map(len, said(found_in(page, Text), voice))) < 1000


def test_the_pictures_in_the_rules_are_true():
    _, order, _, showdown = WORDING.rules_pages()
    ranks = [rank_hand(row.cards) for row in order.picture]
    assert ranks == sorted(ranks, reverse=True)
    assert len({rank_hand(row.cards) for row in showdown.picture}) == 1


@pytest.mark.parametrize(
    ("held", "shown"),
    [
        ("3D X1 8D AD X2", "AD X1 X2 8D 3D"),
        ("9S QS 9D 7S 9C", "9S 9D 9C QS 7S"),
        ("AD 2D X1 4D 5D", "5D 4D X1 2D AD"),
        ("9S X1 9D KS 9C", "9S 9D 9C X1 KS"),
    ],
)
def test_a_shown_hand_reads_in_the_order_of_its_name(held, shown):
    state = play(dealt((100, 100), (held, "2H 4H 6H 8H TH")), "check check")
    assert table(state).seats[0].cards == parse_cards(shown)
