"""Hands of Poker Roulette set up for tests."""

import random
from dataclasses import replace

from bot.games.cards import parse_cards
from bot.games.contract import Deal
from bot.games.moves import Move
from bot.games.poker_roulette import POKER_ROULETTE
from bot.games.poker_roulette.betting import raise_to
from bot.games.poker_roulette.dealing import ACTIVE, STOCK, Draw
from bot.games.poker_roulette.rules import RULES
from bot.locales.localizer import Localizer

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed")
ENGLISH = Localizer("en", names=NAMES, suit_emoji=tuple("♠♥♦♣"))
SPANISH = replace(ENGLISH, language="es")

FIVE_ACES = "AS AH AD AC X1"
QUADS = "QS QH QD QC 4S"
HIGH_FLUSH = "AD JD 8D 6D 3D"
LOW_FLUSH = "9H 7H 5H 3H 2H"
TRIPS = "TC TS TH KC 2C"
PAIR = "JS JC AS 8S 5S"
BEST_FIRST = (QUADS, HIGH_FLUSH, LOW_FLUSH, TRIPS, PAIR)


def start(stacks, *, seed="seed", ante=5, betting=True, dealer=None):
    """By default the last seat deals, so seat 0 is first."""
    dealer = len(stacks) - 1 if dealer is None else dealer
    return RULES.start(Deal(ante, {"betting": betting}, dealer, tuple(stacks), 0, seed))


def dealt(stacks, hands=BEST_FIRST, **options):
    """A hand at the end of its deal, in which each seat holds the given cards."""
    state = start(stacks, **options)
    held = {seat: parse_cards(hands[seat]) for seat in state.betting.order}
    draws = tuple(
        Draw(kind, seat, cards[part], cards[part])
        for kind, part in ((STOCK, slice(1)), (ACTIVE, slice(1, 3)), (ACTIVE, slice(3, 5)))
        for seat, cards in held.items()
    )
    return replace(RULES.advance(replace(state, draws=draws)), lingering=False)


def turn_view(state):
    return RULES.view(state, RULES.to_act(state))


def offer(state):
    return RULES.offer(turn_view(state))


def play(state, moves):
    """Moves such as `"check 10 call fold"`, where a number is a raise to it."""
    for word in moves.split():
        move = raise_to(int(word)) if word.isdigit() else Move(word)
        offer(state).check(move)
        state = RULES.apply(state, move)
    return state


def spot(hand, moves="", stacks=(100,) * 5):
    """The view of whoever is on turn after these moves. Only their own cards matter."""
    return turn_view(play(dealt(stacks, [hand] * len(stacks)), moves))


def random_hand(number, kinds=("random", "casual")):
    """Every state of a seeded hand with uneven stacks and, by default, careless players."""
    rng = random.Random(number)
    stacks = [rng.choice((2, 5, 7, 13, 40, 100, 1000)) for _ in range(2 + number % 4)]
    state = start(stacks, seed=str(number), dealer=rng.randrange(len(stacks)))
    yield state
    while RULES.outcome(state) is None:
        if RULES.to_act(state) is None:
            state = RULES.advance(state)
        else:
            kind = rng.choice(kinds)
            state = RULES.apply(state, POKER_ROULETTE.decide(kind, turn_view(state), rng))
        yield state


def turns(hands):
    """The states of these seeded hands in which someone is to act, mostly among experts."""
    kinds = ("expert", "expert", "expert", "casual", "random")
    return [s for n in hands for s in random_hand(n, kinds) if RULES.to_act(s) is not None]


def record_of(state):
    betting = state.betting
    return {
        "options": {"ante": state.ante, "betting": state.with_betting},
        "dealer": state.dealer,
        "stacks": [betting.paid(seat) + behind for seat, behind in enumerate(betting.behind)],
        "events": RULES.events(state),
        "stacks_after": list(RULES.outcome(state).stacks),
    }
