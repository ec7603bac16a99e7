"""What each legal move is worth. The expert, its hints and the coach all read these figures."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.games.cards import Suit
from bot.games.contract import Evaluation, MoveValue
from bot.games.julepe.expert.bits import INTEGERS, bit_of, mask_of
from bot.games.julepe.expert.features import (
    NOT_SWAPPING,
    OUTPUTS,
    PASSING,
    SWAPPING,
    card_features,
    draw_features,
)
from bot.games.julepe.expert.position import position_of, still_out
from bot.games.julepe.public import Phase
from bot.games.julepe.state import NO_SWAP, PASS, STAY, SWAPS, View, discard, play
from bot.games.julepe.tricks import winners_among
from bot.games.moves import Move
from bot.games.network import trained

_ERROR = 0.02  # in pots: about how far the networks misjudge the gap between two close moves


@dataclass(frozen=True, slots=True)
class Prospect(MoveValue):
    """`chips` counts an equal share of any chips that are carried to the next hand."""

    safe: float = 0.0  # the chance of not failing
    wins: float = 0.0  # and of winning or sharing the pot


def expert(view: View, rng: random.Random) -> Move:
    return prospects(view)[0].move


def evaluate(view: View, rng: random.Random, /, also: Sequence[Move] = ()) -> Evaluation:
    values = prospects(view)
    return Evaluation((*values, *(replace(prospect_of(values, m), move=m) for m in also)))


def prospects(view: View) -> list[Prospect]:
    """Every legal move, best first."""
    values = _valued(view)
    if view.table.phase is Phase.PLAY:
        return _with_equals_alike(view, _without_waste(view, values))
    if view.table.phase is not Phase.DECLARE:
        return values
    passing = prospect_of(values, PASS)
    staying = replace(next(value for value in values if value is not passing), move=STAY)
    if values[0] is passing:
        return [passing, staying]
    # Passing costs nothing, though the network, which never passes a good hand, may say so.
    return [staying, replace(passing, chips=min(max(passing.chips, 0), staying.chips))]


def best_discard(view: View) -> Move:
    """The seat need not have said yet that it plays."""
    return next(value.move for value in _valued(view) if value.move != PASS)


def prospect_of(values: Sequence[Prospect], move: Move) -> Prospect:
    """Discards may be named in any order."""
    same = (value for value in values if {*value.move.cards} == {*move.cards})
    return next(value for value in same if replace(value.move, cards=move.cards) == move)


def _without_waste(view: View, values: Sequence[Prospect]) -> list[Prospect]:
    """A card that loses the trick is no better than the lowest of its suit."""
    trick, trump = view.table.trick_cards, view.table.trump
    lowest: dict[Suit | None, Prospect] = {}
    capped = []
    for value in sorted(values, key=lambda value: bit_of(value.move.cards[0], trump)):
        low = lowest.setdefault(value.move.cards[0].suit, value)
        loses = trick and not winners_among(value.move.cards, trick, trump)
        capped.append(replace(low, move=value.move) if loses and value.chips > low.chips else value)
    return _best_first(capped)


def _with_equals_alike(view: View, values: Sequence[Prospect]) -> list[Prospect]:
    """Cards that no card in play can tell apart get the figures of the best of them."""
    trump = view.table.trump
    in_play = still_out(view) | mask_of(view.table.trick_cards, trump)
    firsts: dict[tuple[int, int], Prospect] = {}
    alike = []
    for value in values:
        bit = bit_of(value.move.cards[0], trump)
        first = firsts.setdefault((INTEGERS.suit(bit), in_play & INTEGERS.beaters(bit)), value)
        alike.append(replace(first, move=value.move))
    return _best_first(alike)


def _best_first(values: Sequence[Prospect]) -> list[Prospect]:
    return sorted(values, key=lambda value: -value.chips)


def _valued(view: View) -> list[Prospect]:
    position = position_of(view)
    if view.table.phase is Phase.PLAY:
        name, features, spent = "cards.bin", card_features(position, INTEGERS), position.own.ante
    else:
        name, features, spent = "draws.bin", draw_features(position, INTEGERS), 0
    outputs, pot = trained(__package__, name)(features), position.pot
    values = []
    for move, action in _actions(view).items():
        pots, *chances = outputs[action * len(OUTPUTS) :][: len(OUTPUTS)]
        safe, wins = (min(max(chance, 0.0), 1.0) for chance in chances)
        values.append(Prospect(move, pots * pot - spent, _ERROR * pot, safe=safe, wins=wins))
    return _best_first(values)


def _actions(view: View) -> dict[Move, int]:
    """Each move's place among the outputs. The earlier wins a tie, so weak cards come first."""
    table = view.table
    if table.phase is Phase.SWAP:
        return {NO_SWAP: NOT_SWAPPING} | dict.fromkeys(SWAPS, SWAPPING)
    cards = sorted(view.held, key=lambda card: -bit_of(card, table.trump))
    if table.phase is Phase.PLAY:
        return {play(c): cards.index(c) for c in reversed(cards) if c in view.playable}
    draws = {
        discard(tuple(card for n, card in enumerate(cards) if not kept >> n & 1)): kept
        for kept in range(PASSING)
    }
    return {PASS: PASSING} | draws if table.phase is Phase.DECLARE else draws
