"""The expert's decisions: the move with the most expected chips, by judgement or by trial."""

import random
from collections.abc import Sequence
from dataclasses import replace

from bot.games.cards import Cards
from bot.games.contract import Evaluation
from bot.games.julepe.casual import casual_card, casual_discards
from bot.games.julepe.expert.futures import Futures
from bot.games.julepe.expert.judgement import judge
from bot.games.julepe.expert.weighing import Effort, weigh
from bot.games.julepe.options import Stake
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.state import KEEP_ALL, NO_SWAP, PASS, STAY, SWAPS, View, discard, play
from bot.games.julepe.tricks import strength
from bot.games.moves import Move

_TO_DECIDE = Effort(least=40, most=1200)
_TO_EXPLAIN = Effort(least=300, most=1500)  # a figure that is shown needs more than a choice does
_TRIFLE = 0.018  # of the likely pot; not worth more deals to find


def expert(view: View, rng: random.Random) -> Move:
    table = view.table
    judged = len(sensible_moves(view)) > 1 if table.phase is Phase.PLAY else _all_can_pay(table)
    if not judged:
        return by_trial(view, rng)
    chips = judge(view)
    return max(chips, key=chips.__getitem__)


def by_trial(view: View, rng: random.Random) -> Move:
    """The best of the sensible moves on imagined deals."""
    moves = sensible_moves(view)
    return moves[0] if len(moves) == 1 else _weigh(view, rng, moves, _TO_DECIDE).best.move


def _all_can_pay(table: PublicState) -> bool:
    """Short stacks change which hands are worth playing, and only imagined deals count them."""
    seats = [seat for seat in table.order if seat not in table.passed]
    pot = table.carried + sum(map(table.ante_of, seats))
    may_swap = replace(table, swapped=table.swapped or table.phase is Phase.SWAP)
    return all(table.stacks[s] - table.ante_of(s) >= pot * may_swap.pots_owed_by(s) for s in seats)


def evaluate(view: View, rng: random.Random, also: Sequence[Move] = ()) -> Evaluation:
    moves = sensible_moves(view)
    if view.table.phase is Phase.DISCARD:
        # What a draw is worth shows only beside no draw, and the other way about.
        weakest = min(view.held, key=lambda card: strength(card, view.table.trump))
        moves.append(discard((weakest,)) if KEEP_ALL in moves else KEEP_ALL)
    return _weigh(view, rng, [*moves, *also], _TO_EXPLAIN)


def _weigh(view: View, rng: random.Random, moves: list[Move], effort: Effort) -> Evaluation:
    table = view.table
    antes = 1 if table.stake is Stake.DEALER else max(len(table.playing), 3)
    trifle = _TRIFLE * (table.carried + antes * table.ante)
    return weigh(Futures(view, rng), moves, effort, trifle)


def sensible_moves(view: View) -> list[Move]:
    """The moves worth weighing. The first wins ties."""
    table = view.table
    match table.phase:
        case Phase.SWAP:
            return [NO_SWAP, SWAPS[0]]  # the five positions are alike
        case Phase.DECLARE:
            return [PASS, STAY]
        case Phase.DISCARD:
            return list(map(discard, _sensible_discards(view)))
        case _:
            usual = casual_card(view)
            lost = view.seat is not None and table.is_lost_for(view.seat)
            others = () if lost else (card for card in view.playable if card != usual)
            return [play(card) for card in (usual, *others)]


def _sensible_discards(view: View) -> list[Cards]:
    """Keep the trumps and aces. The other two ways are tried where they can come out ahead."""
    table, held = view.table, view.held
    usual = casual_discards(held, table.trump)
    trumps = sum(card.suit is table.trump for card in held)
    high = [card for card in usual if card.rank in "3K"]
    aces = [card for card in held if card.rank == "A" and card.suit is not table.trump]
    choices = [usual]
    # Late in a crowd the draw is from other people's discards, and a side 3 or king is better.
    if high and trumps + len(table.playing) > 4:
        best = max(high, key=lambda card: strength(card, table.trump))
        choices.append(tuple(card for card in usual if card != best))
    # Against one opponent, the chance of another trump may be worth an ace.
    if aces and trumps < 3 and view.seat == table.dealer and len(table.playing) == 2:
        choices.append(tuple(card for card in held if card in usual or card == aces[0]))
    return choices
