"""Every sentence is checked against the view and the figures, in the hands of seeded games."""

import math
import random
from collections import defaultdict
from functools import cache
from itertools import permutations

import pytest

from bot.games.poker_roulette import POKER_ROULETTE
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, RAISE, raise_to
from bot.games.poker_roulette.expert import reasons
from bot.games.poker_roulette.expert.evaluation import HandAtSpot
from bot.games.poker_roulette.expert.strategy import shares
from bot.games.poker_roulette.payments import pay_out
from bot.locales.text import Text
from tests.games.poker_roulette.hands import (
    ENGLISH,
    FIVE_ACES,
    HIGH_FLUSH,
    PAIR,
    QUADS,
    SPANISH,
    TRIPS,
    spot,
    turn_view,
    turns,
)
from tests.wording import says

LONGEST_HINT = 130  # four lines on a phone
HABITS = {"calling-light", "folding", "missing-value", "passive", "bluffing", "overplaying"}


class Facts:
    """What is so, worked out apart from the choice of sentence. `bet` is the raise spoken of."""

    def __init__(self, view, move, bet=None):
        self.view, self.move, self.position = view, move, HandAtSpot(view)
        self.chance, betting, seat = self.position.chance, view.betting, view.seat
        self.folds, self.called = self.position.answers_to(bet) if bet else (None, None)
        stayed = betting.after(seat, CALL if betting.to_call(seat) else CHECK)
        winnable = sum(min(stayed.paid(other), stayed.paid(seat)) for other in betting.order)
        self.needed = betting.to_call(seat) / winnable
        self.others_may_raise = stayed.turn is not None and any(
            map(stayed.raises_for, betting.rivals(seat))
        )
        self.best_kind_goes_on = shares(self.position.spot).get(FOLD, [0])[-1] < 0.5
        values = self.position.evaluation().values
        self.gain_by_betting = max(v.chips for v in values) - max(
            v.chips for v in values if not v.move.number
        )
        pots = [pot for pot in pay_out(stayed, {}).pots if seat in pot.contenders]
        all_in = [other for other in betting.rivals(seat) if not betting.behind[other]]
        self.side_pot = any(other not in pots[-1].contenders for other in all_in)


HINTS = {
    "value": lambda f: f.move.action == RAISE and f.called >= 0.5,
    "bluff": lambda f: f.move.action == RAISE and f.chance < 0.25 and f.folds > 0,
    "pressure": lambda f: f.move.action == RAISE and f.chance >= 0.25 and f.folds > 0,
    "weak": lambda f: f.move == CHECK and f.chance < 0.5,
    "thin": lambda f: f.move == CHECK and f.called < min(0.5, f.chance),
    "middling": lambda f: f.move == CHECK and f.gain_by_betting <= f.view.ante / 4,
    "trap": lambda f: f.move == CHECK and f.chance >= 0.7 and f.others_may_raise,
    "priced-in": lambda f: f.move == CALL and f.chance >= f.needed,
    "side-pot": lambda f: f.move == CALL and f.side_pot,
    "bluff-catch": lambda f: f.move == CALL and f.chance < f.needed,
    "wary": lambda f: f.move == FOLD and f.best_kind_goes_on,
    "priced-out": lambda f: f.move == FOLD and f.chance < f.needed,
    "not-last": lambda f: f.move == FOLD and f.others_may_raise,
    "plain": lambda f: True,
}
# `move` is the one that was made.
FAULTS = {
    "priced-in": lambda f: f.move == FOLD and f.chance >= f.needed,
    "side-pot": lambda f: f.move == FOLD and f.side_pot,
    "priced-out": lambda f: f.move == CALL and f.chance < f.needed,
    "not-last": lambda f: f.move == CALL and f.others_may_raise,
    "wary": lambda f: f.move == CALL and f.best_kind_goes_on,
    "value": lambda f: f.called >= 0.5,
    "pressure": lambda f: f.folds > 0.25,
    "bluff": lambda f: f.move.action == RAISE and f.chance < 0.25 and f.folds < f.needed,
    "thin": lambda f: f.move.action == RAISE and f.called < 0.5,
    "scares": lambda f: f.move.action == RAISE and f.called >= 0.5 and f.folds > 0.05,
    "trap": lambda f: f.move.action == RAISE and f.chance >= 0.7 and f.others_may_raise,
    "plain": lambda f: True,
}


@cache
def views():
    hands = (
        QUADS,
        "AD KD QD 9D 3D",
        "AD KD 8D 6D 3D",
        "AD QD X1 6D 3D",
        HIGH_FLUSH,
        "KS KH X1 9S 4S",
        TRIPS,
        "2S 2H 3S 4S 6S",
    )
    spots = (
        ("", 2),
        ("check", 2),
        ("", 3),
        ("check check check", 4),
        ("15", 3),
        ("6", 5),
        ("check 25", 5),
    )
    chosen = [spot(hand, moves, (100,) * players) for hand in hands for moves, players in spots]
    side_pots = [spot(hand, "5", (5, 5, 5, 100, 100)) for hand in hands]
    return [*map(turn_view, turns(range(30))), *chosen, *side_pots]


def assert_quotes(reason, facts):
    """Each figure that either language shows is the true one."""
    for name in {"chance", "needed", "folds", "called"} & dict(reason.args).keys():
        assert dict(reason.args)[name] == pytest.approx(100 * getattr(facts, name), abs=1)
    assert ENGLISH(reason) != SPANISH(reason)
    assert all(say(reason).endswith(".") for say in (ENGLISH, SPANISH))


def test_every_kind_of_hint_is_true_and_short():
    seen = set()
    for number, view in enumerate(views()):
        hint, values = (
            POKER_ROULETTE.hint(view, random.Random(number)),
            HandAtSpot(view).evaluation(),
        )
        raises = [value.move for value in values.values if value.move.action == RAISE]
        bet = hint.move if hint.move in raises else None
        if hint.move == CHECK and (amount := view.betting.raises_for(view.seat)):
            bet = raise_to(min(amount.most, max(amount.least, view.betting.pot // 2)))
        facts = Facts(view, hint.move, bet)
        seen.add(key := hint.reason.key.removeprefix("poker-roulette-hint-"))
        assert HINTS[key](facts), key
        assert_quotes(hint.reason, facts)
        for say in (ENGLISH, SPANISH):
            assert len(say(hint.reason).replace("*", "")) <= LONGEST_HINT
        chips = values.value_of(hint.move).chips
        gaps = {
            v.move: abs(v.chips - chips) for v in values.values if v.move.action != hint.move.action
        }
        if says(ENGLISH(hint.reason), "poker-roulette-hint-close"):
            seen.add("close")
            assert min(gaps.values()) <= max(view.ante / 4, facts.position.spot.stake / 20)
        else:
            assert all(gap > view.ante / 4 for move, gap in gaps.items() if move not in raises)
    assert seen >= {*HINTS, "close"} - {"plain"}


def test_every_kind_of_explanation_is_true_and_every_habit_is_worded(monkeypatch):
    """Any move may be the better one here, so that rare sentences come up too."""
    monkeypatch.setattr(reasons, "CLOSE_ANTES", -math.inf)
    seen = defaultdict(set)
    for number, view in enumerate(views()):
        offer = view.betting.offer_for(view.seat)
        moves = dict.fromkeys([*offer.choices, offer.any_move(random.Random(number))])
        for better, made in permutations(moves, 2):
            why = POKER_ROULETTE.explain(view, better, made)
            bet = max(better, made, key=lambda move: move.number)
            facts = Facts(view, made, bet if bet.number else None)
            if made.number > better.number:
                risked = min(made.number, facts.position.spot.most) - view.betting.bets[view.seat]
                facts.needed = risked / (risked + view.betting.pot)
            key = why.reason.key.removeprefix("poker-roulette-why-")
            assert FAULTS[key](facts), key
            assert_quotes(why.reason, facts)
            seen[why.habit].add(key)
    assert set().union(*seen.values()) >= FAULTS.keys() - {"plain"} and seen.keys() == HABITS
    for habit in HABITS:
        for say in (ENGLISH, SPANISH):
            assert say(Text(f"poker-roulette-habit-{habit}")).islower()


def test_a_hint_gives_the_move_the_chance_and_the_price():
    hint = POKER_ROULETTE.hint(spot(PAIR, "25"), random.Random(0))
    for say in (ENGLISH, SPANISH):
        key = "poker-roulette-hint-priced-out"
        assert says(say(hint.reason), key, say.language, chance=1, needed=33)


def test_the_price_counts_only_chips_that_can_be_won():
    hint = POKER_ROULETTE.hint(spot(FIVE_ACES, "995", (1000, 20)), random.Random(0))
    assert hint.move == CALL
    assert says(ENGLISH(hint.reason), "poker-roulette-hint-priced-in", needed=38)


def test_a_move_that_is_hardly_worse_is_not_given_a_fault():
    why = POKER_ROULETTE.explain(spot(QUADS, "check", (100, 100)), raise_to(10), raise_to(11))
    assert says(ENGLISH(why.reason), "poker-roulette-why-close")
