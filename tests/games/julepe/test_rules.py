import json
import pickle
from dataclasses import replace

from bot.games.codec import from_json, to_json
from bot.games.contract import Outcome
from bot.games.julepe.dealing import DECK
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS, State
from bot.games.moves import Offer
from tests.games.julepe.hands import (
    RULES,
    after,
    at_the_tricks,
    on_turn,
    random_hand,
    rigged,
    start,
    three_one_one,
    throw,
)

HANDS = ("AD 3D KD 2S 2H", "AS 4C 5C 6C 4H", "AH 4S 7C JC QC")


def test_the_dealer_decides_the_swap_first_and_blind():
    state = rigged(*HANDS)
    assert RULES.offer(on_turn(state)).choices == (NO_SWAP, *SWAPS)
    assert (on_turn(state).seat, on_turn(state).held) == (2, ())
    assert RULES.view(state, 0).held == ("AD", "3D", "KD", "2S", "2H")
    assert RULES.offer(RULES.view(state, 0)) == Offer()
    assert RULES.view(after(state, NO_SWAP), 2).held == ("AH", "4S", "7C", "JC", "QC")


def test_a_swap_goes_by_position_as_dealt_and_the_card_given_up_is_never_seen():
    state = after(rigged(*HANDS), SWAPS[1])
    view = RULES.view(state, 2)
    assert view.held == ("AH", "7C", "JC", "QC", "2D")
    assert b"4S" not in pickle.dumps(view)
    assert [state.table.needed_by(seat) for seat in range(3)] == [2, 2, 3]
    assert RULES.events(state)[-1] == {"type": "swap", "seat": 2, "discard": "4S", "position": 1}


def test_each_player_declares_and_draws_before_the_next_and_the_dealer_only_draws():
    state = after(rigged(*HANDS), NO_SWAP)
    assert (RULES.to_act(state), RULES.offer(on_turn(state)).choices) == (0, (PASS, STAY))
    state = after(state, STAY)
    assert (RULES.to_act(state), state.table.pot) == (0, 5)
    state = after(state, throw("2H 2S"), PASS)
    offer = RULES.offer(on_turn(state))
    assert (RULES.to_act(state), offer.choices, state.table.pot) == (2, (), 10)
    assert offer.some_cards.cards == state.hands[2].dealt
    assert RULES.events(state)[-2:] == [
        {"type": "stay", "seat": 0, "discards": ["2S", "2H"], "draws": ["3S", "5S"]},
        {"type": "pass", "seat": 1},
    ]


def test_how_many_were_drawn_is_public_but_not_which():
    one, other = (
        after(rigged(*HANDS), NO_SWAP, STAY, throw(cards)) for cards in ("2S 2H", "AD 3D")
    )
    assert RULES.view(one, 1) == RULES.view(other, 1)
    assert RULES.view(one, None).table.drawn_by(0) == 2


def test_a_lone_dealer_takes_the_pot_at_once_even_after_a_swap():
    for choice in (NO_SWAP, SWAPS[0]):
        state = after(rigged(*HANDS, carried=30), choice, PASS, PASS)
        assert RULES.to_act(state) is None
        assert RULES.outcome(state) == Outcome((100, 100, 130))
        assert RULES.events(state)[-1] == {"type": "pass", "seat": 1}


def test_the_first_player_in_leads_and_then_each_winner():
    state = after(rigged(*HANDS), NO_SWAP, PASS, STAY, KEEP_ALL, KEEP_ALL)
    assert RULES.to_act(state) == 1
    assert RULES.to_act(after(state, "4C", "7C")) == 2
    assert RULES.to_act(after(state, "4C", "7C", "4S")) == 1
    assert RULES.to_act(after(state, "AS", "4S")) == 1


def test_the_house_rule_reaches_the_offer():
    for must_beat, cards in ((False, ["2S", "AS"]), (True, ["AS"])):
        state = at_the_tricks("KS 4H 5H 6H 7H", "2S AS 4C 5C 6C", must_beat=must_beat)
        choices = RULES.offer(on_turn(after(state, "KS"))).choices
        assert [move.cards[0] for move in choices] == cards


def test_a_whole_hand_is_paid():
    assert RULES.outcome(at_the_tricks(*HANDS)) is None
    assert RULES.outcome(three_one_one()) == Outcome((140, 80, 80))


def test_safe_moves_venture_nothing():
    state = rigged(*HANDS)
    assert RULES.safe_move(on_turn(state)) == NO_SWAP
    assert RULES.safe_move(RULES.view(state, 1)) == PASS
    assert RULES.safe_move(on_turn(after(state, NO_SWAP, STAY))) == KEEP_ALL
    assert RULES.safe_move(on_turn(at_the_tricks(*HANDS))).cards == ("AD",)


def test_only_the_last_tricks_cards_are_formalities():
    for number in range(20):
        for state in random_hand(number)[:-1]:
            assert RULES.is_formality(on_turn(state)) == (len(state.table.tricks) == 4)


def test_no_card_or_seed_shows_in_a_repr():
    for state in random_hand(5):
        shown = repr(state) + repr(RULES.view(state, state.table.dealer))
        assert not [secret for secret in (*DECK, state.pack.seed) if secret in shown]


def test_a_snapshot_from_the_first_release_still_loads():
    snapshot = """{
        "table": {"ante": 5, "must_beat": false, "dealer": 1, "stacks": [100, 100], "carried": 0,
            "turn_up": "2D", "turn": 0, "phase": "play", "swapped": true, "passed": [],
            "playing": [0, 1], "drawn": [1, 0],
            "tricks": [{"seats": [0, 1], "cards": ["2S", "AS"], "winner": 1}],
            "trick": {"seats": [1], "cards": ["4C"], "winner": 1}},
        "hands": [
            {"dealt": ["AD", "3D", "KD", "2S", "2H"], "held": ["AD", "3D", "KD", "3S"],
             "discards": ["2H"], "draws": ["3S"]},
            {"dealt": ["AS", "4C", "5C", "6C", "4H"], "held": ["5C", "6C", "2D"],
             "discards": [], "draws": []}],
        "pack": {"seed": "seed", "stock": ["4S"], "pile": ["4H", "2H"], "reshuffles": 0},
        "swap_position": 4}"""
    state = after(rigged(*HANDS[:2]), SWAPS[4], STAY, throw("2H"), KEEP_ALL, "2S", "AS", "4C")
    state = replace(state, pack=replace(state.pack, stock=state.pack.stock[:1]))
    assert from_json(snapshot, State) == state
    stored, first = json.loads(to_json(state)), json.loads(snapshot)
    added = {
        "may_excuse": False,
        "stake": "players",
        "swap_risk": "three_tricks",
        "penalties": "winner",
        "penalties_overruled": False,
    }
    assert stored == first | {"table": first["table"] | added}


def test_seats_without_chips_are_skipped():
    state = after(start(4, dealer=3, stacks=(0, 100, 0, 100)), NO_SWAP)
    assert RULES.to_act(state) == 1
    assert RULES.to_act(after(state, STAY, KEEP_ALL)) == 3
