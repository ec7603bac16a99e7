"""What each move is worth in expected chips, from a seat's view alone.

The rest of the betting is played out many times, with each rival acting as the reading of the
table expects. No cards are drawn: a showdown is valued over the ranges that the betting leaves.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import prod

from bot.games.contract import Evaluation
from bot.games.moves import Move
from bot.games.poker_roulette.betting import raise_to
from bot.games.poker_roulette.expert.player import advise
from bot.games.poker_roulette.expert.ranges import band_of, beaten
from bot.games.poker_roulette.expert.reading import ACTIONS_READ, expected_moves, read_table
from bot.games.poker_roulette.expert.strategy import pots_on_calling
from bot.games.poker_roulette.ranking import rank_hand
from bot.games.poker_roulette.state import View

FUTURES = 40
SIZES = (0.5, 1.0)  # in pots

# For each action still to come, the draw that picks it in each future.
_Draws = Sequence[Sequence[float]]


def evaluate(view: View, rng: random.Random, /, also: Sequence[Move] = ()) -> Evaluation:
    betting, seat = view.betting, view.own_seat
    offer = betting.offer_for(seat)
    moves = list(offer.choices)
    if raises := offer.amount:
        sizes = (betting.pot_raise(seat, size) for size in SIZES)
        moves += (raise_to(min(max(chips, raises.least), raises.most)) for chips in sizes)
    # Evenly spread and then shuffled, which is steadier than drawing each one apart.
    spread = [(future + 0.5) / FUTURES for future in range(FUTURES)]
    draws = [rng.sample(spread, FUTURES) for _ in range(ACTIONS_READ)]
    nets = {}
    for move in dict.fromkeys([*moves, *also]):
        by_future = _nets(_after(view, move), range(FUTURES), draws)
        nets[move] = [by_future[future] for future in range(FUTURES)]
    return Evaluation.from_samples(nets)


def _after(view: View, move: Move) -> View:
    assert view.betting.turn is not None
    return replace(view, betting=view.betting.after(view.betting.turn, move))


def _nets(view: View, futures: Sequence[int], draws: _Draws) -> dict[int, float]:
    """Futures that have gone alike so far share their work."""
    betting = view.betting
    if betting.turn is None or view.own_seat not in betting.still_in or not draws:
        return dict.fromkeys(futures, _net_as_it_stands(view))
    following: dict[Move, list[int]] = defaultdict(list)
    if view.on_turn:
        following[advise(view, random.Random(draws[0][futures[0]])).move] += futures
    else:
        chances = expected_moves(view)
        for future in futures:
            following[_pick(chances, draws[0][future])].append(future)
    return {
        future: net
        for move, group in following.items()
        for future, net in _nets(_after(view, move), group, draws[1:]).items()
    }


def _pick(chances: dict[Move, float], draw: float) -> Move:
    for move, chance in chances.items():
        if (draw := draw - chance) < 0:
            return move
    return move


def _net_as_it_stands(view: View) -> float:
    betting, seat = view.betting, view.own_seat
    if seat not in betting.still_in:
        return -betting.paid(seat)
    _, reads = read_table(view)
    band = band_of(rank_hand(view.cards))
    beats = {rival: beaten(reads[rival].merged())[band] for rival in betting.rivals(seat)}
    pots = pots_on_calling(betting, seat)
    won = sum(chips * prod(beats[rival] for rival in rivals) for chips, rivals in pots)
    return won - betting.paid(seat) - betting.to_call(seat)
