import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.games.poker_roulette import POKER_ROULETTE
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD
from bot.games.poker_roulette.dealing import FILL
from bot.games.poker_roulette.expert import odds_table
from bot.games.poker_roulette.expert.player import advise
from bot.games.poker_roulette.expert.ranges import band_of, beaten, dealt_range
from bot.games.poker_roulette.rules import RULES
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
    turn_view,
)
from tests.wording import says
from tools.poker_roulette import survey

FIVE_ACES = "AS AH AD AC X1"
WORST = "2S 2H 3S 4S 6S"
TOP_FLUSH = "AD KD QD 9D 3D"


def spot(hand, moves="", stacks=(100,) * 5):
    """The view of whoever is on turn after these moves. Only their own cards matter."""
    return turn_view(play(dealt(stacks, [hand] * len(stacks)), moves))


def tries(view):
    return [advise(view, random.Random(seed)) for seed in range(20)]


def actions(view):
    return Counter(advice.move.action for advice in tries(view))


def chance(view):
    return advise(view, random.Random(0)).chance


def test_every_move_is_legal_repeatable_blind_to_hidden_cards_and_the_one_hinted():
    for number in range(100):
        for state in random_hand(number):
            if (seat := RULES.to_act(state)) is None:
                continue
            move = POKER_ROULETTE.decide("expert", turn_view(state), random.Random(number))
            hint, disguised = (
                POKER_ROULETTE.hint(turn_view(hand), random.Random(number))
                for hand in (state, disguise(state, seat, random.Random(number)))
            )
            assert move in offer(state)
            assert hint == disguised and hint.move == move


def test_it_bets_strong_hands_in_several_sizes_and_sometimes_traps_if_others_are_to_act():
    first = {advice.move for advice in tries(spot(QUADS))}
    assert CHECK in first and len(first) == 4
    assert actions(spot(QUADS, "check check check check")) == {"raise": 20}


def test_it_bluffs_with_its_worst_hands_and_checks_the_middling_ones():
    assert actions(spot(WORST, "check", (100, 100)))["raise"] > 10
    assert actions(spot(TRIPS, "check", (100, 100))) == {"check": 20}


def test_it_does_not_bluff_a_player_who_is_all_in():
    assert actions(spot(WORST, "check", (100, 100, 5))) == {"check": 20}


def test_the_same_hand_calls_a_small_bet_and_folds_to_a_huge_one():
    assert actions(spot(HIGH_FLUSH, "5", (1000, 1000))) == {"call": 20}
    assert actions(spot(HIGH_FLUSH, "995", (1000, 1000))) == {"fold": 20}


def test_a_bluff_catcher_with_a_joker_does_not_pay_off_an_all_in():
    assert actions(spot("KS KH X1 9S 4S", "95", (100, 100))) == {"fold": 20}


def test_it_lets_a_good_flush_go_after_raises_but_never_the_best_hand():
    assert actions(spot(TOP_FLUSH, "25 100 300", (1000,) * 5)) == {"fold": 20}
    assert "fold" not in actions(spot(FIVE_ACES, "25 100 300", (1000,) * 5))


def test_a_long_war_of_small_raises_is_still_answered():
    view = spot(FIVE_ACES, " ".join(str(5 * n) for n in range(1, 400)), (5000,) * 5)
    assert advise(view, random.Random(0)).move != FOLD


def test_checks_raise_its_chances_and_bets_lower_them():
    assert chance(spot(HIGH_FLUSH, "check check")) > chance(spot(HIGH_FLUSH))
    assert chance(spot(HIGH_FLUSH)) > chance(spot(HIGH_FLUSH, "12 call"))


def test_its_own_joker_and_a_rivals_fill_raise_its_chances():
    view = spot("AH KH 9H 6H 2H", stacks=(100, 100))
    assert chance(spot("KS X1 9S 6S 2S", stacks=(100, 100))) > chance(view) + 0.03
    view = spot(LOW_FLUSH, stacks=(100, 100))
    filled = (*view.seen_draws[:-1], replace(view.seen_draws[-1], kind=FILL))
    assert chance(replace(view, seen_draws=filled)) > chance(view) + 0.1


def test_a_hint_gives_the_move_the_chance_and_the_price():
    view = spot(PAIR, "25")
    hint = POKER_ROULETTE.hint(view, random.Random(0))
    for say in (ENGLISH, SPANISH):
        said = say(hint.reason)
        assert says(said, "poker-roulette-hint-fold", say.language, needed=33)
        assert says(said, "poker-roulette-hint-chance", say.language, percent=1)


def test_the_price_counts_only_chips_that_can_be_won():
    advice = advise(spot(FIVE_ACES, "995", (1000, 20)), random.Random(0))
    assert (advice.move, advice.needed) == (CALL, 15 / 40)


@pytest.mark.parametrize(
    ("motive", "hand", "moves", "stacks"),
    [
        ("value", QUADS, "check", (100, 100)),
        ("bluff", WORST, "check", (100, 100)),
        ("check", TRIPS, "", (100, 100)),
        ("trap", QUADS, "", (100, 100)),
        ("call", "AD KD 8D 6D 3D", "10", (100, 100)),
        ("bluff-catch", HIGH_FLUSH, "10", (100, 100)),
        ("side-pot", "AD KD TD 6D 3D", "25", (5, 5, 5, 100, 100)),
        ("fold", PAIR, "10", (100, 100)),
        ("close-fold", "AD KD QD 9D 3D", "10 call", (100,) * 5),
    ],
)
def test_every_motive_has_its_sentence_in_both_languages(motive, hand, moves, stacks):
    view = spot(hand, moves, stacks)
    seed = [advice.motive for advice in tries(view)].index(motive)
    reason = POKER_ROULETTE.hint(view, random.Random(seed)).reason
    advice = advise(view, random.Random(seed))
    figure = {"bluff": advice.needed, "side-pot": None}.get(motive, advice.chance)
    for say in (ENGLISH, SPANISH):
        assert says(say(reason), f"poker-roulette-hint-{motive}", say.language)
        assert figure is None or f"{max(1, round(100 * figure))}%" in say(reason).replace(" %", "%")


@pytest.mark.parametrize("players", [2, 5])
def test_the_odds_table_agrees_with_fresh_deals(players):
    errors = {True: [], False: []}
    for table in survey.sample_tables(players, 800, random.Random(9)):
        for hand in table:
            said = beaten(dealt_range(players, False, hand.jokers))[band_of(hand.rank)]
            said **= players - 1
            errors[said > 0.5].append(said - (hand.rank == max(other.rank for other in table)))
    assert all(abs(sum(half) / len(half)) < 0.04 for half in errors.values())


def test_the_survey_writes_a_table_of_the_shape_in_use():
    rebuilt = {}
    exec(survey.table_source(deals=60), rebuilt)
    assert rebuilt["RIVALS"].keys() == odds_table.RIVALS.keys()
    row = rebuilt["RIVALS"][5, 0]
    assert len(row) == len(rebuilt["FLOORS"])
    assert sum(row) == pytest.approx(survey.PARTS, abs=len(row))
