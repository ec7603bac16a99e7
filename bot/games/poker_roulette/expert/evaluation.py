"""What each move is worth and how often the expert makes it, from a seat's view alone."""

import random
from collections.abc import Sequence
from functools import cached_property

from bot.games.contract import Evaluation, MoveValue
from bot.games.moves import Move
from bot.games.poker_roulette.betting import FOLD, RAISE
from bot.games.poker_roulette.dealing import FILL
from bot.games.poker_roulette.expert.hands import Range, kind_of, likelihood
from bot.games.poker_roulette.expert.spot import Spot
from bot.games.poker_roulette.expert.strategy import narrowed, outputs, ranges, shares
from bot.games.poker_roulette.payments import pay_out
from bot.games.poker_roulette.state import View


def evaluate(view: View, rng: random.Random, /, also: Sequence[Move] = ()) -> Evaluation:
    return HandAtSpot(view).evaluation(also)


def expert(view: View, rng: random.Random) -> Move:
    return evaluate(view, rng).choose(rng)


class HandAtSpot:
    """A spot and the hand held in it. Its figures suppose that the rivals play as experts do."""

    def __init__(self, view: View) -> None:
        filled = frozenset(draw.seat for draw in view.seen_draws if draw.kind == FILL)
        self.spot, self._kind = Spot(view.betting, view.ante, filled), kind_of(view.cards)
        self._rivals = view.betting.rivals(view.own_seat)

    def evaluation(self, also: Sequence[Move] = ()) -> Evaluation:
        """Raises that the expert never makes with this hand are valued only if asked for."""
        mix = {move: by_kind[self._kind] for move, by_kind in shares(self.spot).items()}
        moves = [move for move, share in mix.items() if share or move.action != RAISE]
        values = [
            MoveValue(move, self._chips(move, mix.get(move, 0.0)), share=mix.get(move, 0.0))
            for move in dict.fromkeys([*moves, *also])
        ]
        return Evaluation(tuple(sorted(values, key=lambda value: (not value.share, -value.chips))))

    @cached_property
    def chance(self) -> float:
        """The chance of holding the best hand among the players still in."""
        return self._chance_against(self._rivals)

    def answers_to(self, move: Move) -> tuple[float, float]:
        """The chance that all fold to a raise, and that of holding the best hand if they don't."""
        folding, spot = dict(self._ranges), self.spot.after(move)
        while spot.betting.turn in self._rivals:
            folding[spot.seat] = narrowed(folding[spot.seat], spot, FOLD)
            spot = spot.after(FOLD)
        whole = likelihood(self._kind, self._ranges)
        folds = likelihood(self._kind, folding) / whole
        best_anyway = likelihood(self._kind, folding, self._rivals) / whole
        called = (self.chance - best_anyway) / max(1 - folds, 1e-12)
        # Whoever is all in cannot fold.
        return (0.0, self.chance) if spot.betting.rivals(self.spot.seat) else (folds, called)

    @cached_property
    def _ranges(self) -> dict[int, Range]:
        return ranges(self.spot)

    def _chance_against(self, seats: Sequence[int]) -> float:
        return likelihood(self._kind, self._ranges, seats) / likelihood(self._kind, self._ranges)

    def _chips(self, move: Move, share: float) -> float:
        spot, seat, before = self.spot, self.spot.seat, self.spot.betting
        after = before.after(seat, move)
        chips = -float(after.paid(seat))
        if move == FOLD:
            return chips
        if after.turn is None:
            payout = pay_out(after, {})
            for pot in payout.pots:
                if seat in pot.contenders:
                    chips += pot.chips * self._chance_against(pot.contenders)
            return chips + payout.returned[seat]
        if move.action == RAISE and not share:
            # The network has seen few raises that a hand cannot back. Suppose one caller.
            folds, called = self.answers_to(move)
            if folds and called < 0.5:
                level = min(move.number, spot.most)
                added = level - before.bets[seat]
                won = called * (before.pot + added + level - before.current) - added
                return folds * before.pot + (1 - folds) * won - before.paid(seat)
        shift, slot = spot.locate(move)
        pots = outputs("values", spot, shift)[slot][self._kind]
        return max(chips, pots * spot.stake - before.paid(seat))
