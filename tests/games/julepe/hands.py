"""Hands of Julepe set up card by card, or played at random."""

import random
from dataclasses import replace

from bot.games.cards import Card, parse_cards
from bot.games.contract import Deal
from bot.games.julepe import JULEPE
from bot.games.julepe.dealing import DECK, Pack
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, STAY, SeatCards, discard, play
from tests.games.conformance import every_combination

RULES = JULEPE.rules
STANDARD = {
    "must_beat": False,
    "may_excuse": False,
    "stake": "players",
    "swap_risk": "three_tricks",
    "penalties": "winner",
}
SPANISH = STANDARD | {
    "must_beat": True,
    "may_excuse": True,
    "stake": "dealer",
    "swap_risk": "double",
}


def start(players, *, seed="seed", dealer=None, stacks=None, carried=0, **options):
    """By default the dealer is the last seat, so that seat 0 speaks first."""
    dealer = players - 1 if dealer is None else dealer
    stacks = stacks or (100,) * players
    return RULES.start(Deal(5, JULEPE.resolve_options(options), dealer, stacks, carried, seed))


def rigged(*hands, turn_up="2D", **terms):
    """These hands, seat by seat. The stock is the other cards in the deck's order."""
    state, dealt = start(len(hands), **terms), [parse_cards(hand) for hand in hands]
    used = [turn_up, *(card for hand in dealt for card in hand)]
    assert len(set(used)) == len(used)
    return replace(
        state,
        table=replace(state.table, turn_up=Card(turn_up)),
        hands=tuple(SeatCards(cards, cards) for cards in dealt),
        pack=Pack("seed", tuple(card for card in DECK if card not in used)),
    )


def on_turn(state):
    return RULES.view(state, RULES.to_act(state))


def after(state, *moves):
    """A move may be written as the code of the card to play."""
    for move in moves:
        move = play(Card(move)) if isinstance(move, str) else move
        RULES.offer(on_turn(state)).check(move)
        state = RULES.apply(state, move)
    return state


def throw(codes):
    return discard(parse_cards(codes))


def at_the_tricks(*hands, **terms):
    """Everyone plays these very cards, and seat 0 leads."""
    return after(rigged(*hands, **terms), NO_SWAP, *(STAY, KEEP_ALL) * (len(hands) - 1), KEEP_ALL)


def random_hand(number, kinds=("random", "casual")):
    """Every state of a hand with any seats, stacks and house rules."""
    rng = random.Random(number)
    players = rng.choice((2, 3, 4, 5, 6, 6, 6))
    stacks = [rng.choice((3, 12, 100, 100)) for _ in range(players)]
    dealer = rng.randrange(players)
    if players > 2 and rng.random() < 0.3:
        stacks[dealer - 1] = 0
    states = [
        start(
            players,
            seed=f"seed-{number}",
            dealer=dealer,
            stacks=tuple(stacks),
            carried=rng.choice((0, 0, 31)),
            **rng.choice(every_combination(JULEPE)),
        )
    ]
    while RULES.to_act(state := states[-1]) is not None:
        states.append(after(state, JULEPE.decide(rng.choice(kinds), on_turn(state), rng)))
    return states


def record_of(state):
    table, outcome = state.table, RULES.outcome(state)
    return {
        "options": {"ante": table.ante, **{o.name: getattr(table, o.name) for o in JULEPE.options}},
        "dealer": table.dealer,
        "stacks": list(table.stacks),
        "carried": table.carried,
        "events": RULES.events(state),
        "stacks_after": list(outcome.stacks),
        "carried_after": outcome.carried,
    }


def three_one_one(**terms):
    """A finished hand in which seats 0, 1 and 2 take 3, 1 and 1 tricks."""
    state = at_the_tricks("AD 3D KD 2S 2H", "AS 4C 5C 6C 4H", "AH 4S 7C JC QC", **terms)
    cards = "AD 4C 7C  3D 5C JC  KD 6C QC  2S AS 4S  4H AH 2H"
    return after(state, *cards.split())
