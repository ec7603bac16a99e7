import random
from statistics import fmean

import pytest

from bot.games.cards import parse_cards
from bot.games.julepe.casual import casual
from bot.games.julepe.expert.bits import TRUMPS, mask_of
from bot.games.julepe.expert.guesswork import Guesser
from bot.games.julepe.expert.tells import read_tells
from bot.games.julepe.public import Phase
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS
from tests.games.julepe.hands import (
    after,
    at_the_tricks,
    on_turn,
    random_hand,
    rigged,
    start,
    throw,
)

HANDS = ("2S KD 2H AD AS", "3S 4C 5C 4S 4H", "AH 5D 7C JC QD")


def guesses(state, count, seed=0):
    guesser, rng = Guesser(on_turn(state)), random.Random(seed)
    return [guess for _ in range(count) if (guess := guesser.guess(rng))]


def trumps_guessed(state, seat, count=300):
    return fmean((guess.hands[seat] & TRUMPS).bit_count() for guess in guesses(state, count))


def mask(state, codes):
    return mask_of(parse_cards(codes), state.table.trump)


def test_what_the_rules_are_said_to_exclude_is_never_in_the_real_hand():
    for number in range(100):
        for state in random_hand(number):
            for seat, tells in read_tells(state.table).items():
                assert not mask_of(state.hands[seat].held, state.table.trump) & ~tells.possible


def test_a_casual_players_real_hand_is_always_a_likely_one():
    for number in range(100):
        for state in random_hand(number, kinds=["casual"]):
            for seat, tells in read_tells(state.table).items():
                assert not mask_of(state.hands[seat].held, state.table.trump) & ~tells.likely


def test_guesses_agree_with_all_that_is_public_however_oddly_people_play():
    counts = []
    for number in range(40):
        for state in random_hand(number)[:-1]:
            table, view, tells = state.table, on_turn(state), read_tells(state.table)
            seen = mask_of(view.held, table.trump) + sum(t.played for t in tells.values())
            seen |= 0 if table.swapped else mask_of([table.turn_up], table.trump)
            counts.append(len(found := guesses(state, 5)))
            for guess in found:
                groups = [seen, *guess.hands.values(), *guess.fresh, *guess.pile]
                assert sum(groups).bit_count() == sum(group.bit_count() for group in groups)
                for seat, hand in guess.hands.items():
                    assert hand.bit_count() == len(state.hands[seat].held)
                    assert not hand & ~tells[seat].possible
    assert fmean(counts) > 4.8


def test_voids_and_the_house_rule_exclude_cards():
    state = after(at_the_tricks(*HANDS, must_beat=True), "AS", "4S", "5D", "7C", "KD", "4C")
    tells = read_tells(state.table)
    assert not tells[2].possible & mask(state, "5S KS")
    assert not tells[0].possible & mask(state, "2C AC")
    assert tells[1].possible & mask(state, "AC"), "a club could not have beaten the trump"
    state = after(at_the_tricks("KS 4H 5H 6H 7H", "2S 4S 4C 5C 6C", must_beat=True), "KS", "2S")
    assert read_tells(state.table)[1].possible & mask(state, "AS 3S QS") == mask(state, "QS")


def test_the_fewer_cards_a_player_draws_the_more_trumps_they_are_given():
    stayed = after(rigged(*HANDS), NO_SWAP, STAY)
    drew_three, drew_two = (after(stayed, throw(cards)) for cards in ("2S 2H AS", "2S 2H"))
    assert 2 < trumps_guessed(drew_three, 0) < trumps_guessed(drew_two, 0) + 0.1
    assert trumps_guessed(after(stayed, throw("2S 2H AS KD AD")), 0) < 1.6


def test_a_dealer_who_swapped_is_given_the_turn_up():
    state = after(rigged(*HANDS), SWAPS[0], STAY, KEEP_ALL, PASS, throw("7C JC"))
    assert all(guess.hands[2] & mask(state, "2D") for guess in guesses(state, 20))


def test_on_average_the_guessed_trumps_are_the_real_ones():
    real, guessed = [], []
    for number in range(1200):
        state = start(2 + number % 5, seed=str(number))
        while state.table.phase not in (Phase.PLAY, Phase.OVER):
            state = after(state, casual(on_turn(state), None))
        for guess in guesses(state, 2, seed=number) if state.table.playing else ():
            for seat, hand in guess.hands.items():
                guessed.append((hand & TRUMPS).bit_count())
                real.append(sum(c.suit is state.table.trump for c in state.hands[seat].held))
    assert fmean(guessed) == pytest.approx(fmean(real), abs=0.12)
