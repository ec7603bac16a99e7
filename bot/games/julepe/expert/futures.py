"""Imagines the rest of a hand after each move that a seat is weighing."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.games.julepe.expert.bits import BEATERS_OF, BIT_OF, SUIT_OF, mask_of
from bot.games.julepe.expert.drawing import Drawer, Intent
from bot.games.julepe.expert.guesswork import Guess, Guesser
from bot.games.julepe.expert.playout import Position, followers, play_from_start, play_out
from bot.games.julepe.options import Penalties
from bot.games.julepe.payments import payouts
from bot.games.julepe.public import Phase
from bot.games.julepe.state import PASS, SWAPS, View
from bot.games.moves import Move

_SHREWD_OPPONENTS = 0.05


class HandResult(NamedTuple):
    """How one imagined hand ends for the seat. `pot` is 0 if it plays no tricks."""

    net: float
    made: bool = False
    won: bool = False
    pot: int = 0


_NOTHING = HandResult(0)


class Futures:
    def __init__(self, view: View, rng: random.Random) -> None:
        assert view.seat is not None
        self._seat, self._table, self._rng = view.seat, view.table, rng
        self._guesser = Guesser(view)
        table = view.table
        self._swapped_table = replace(table, swapped=True)
        self._held = mask_of(view.held, table.trump)
        self._turn_up = BIT_OF[table.trump][table.turn_up]
        self._order = table.order
        self._drawer, self._intent = Drawer(view, rng), cache(self._intent_of)
        self._positions: dict[int, Position] = {}
        self._endings: dict[tuple[object, ...], HandResult] = {}

    def imagine(self, moves: Sequence[Move]) -> list[HandResult] | None:
        """Each move's ending with the hidden cards lying one way, the same for all of them."""
        if (guess := self._guesser.guess(self._rng)) is None:
            return None
        chance = self._rng.random
        shrewd = {s: s == self._seat or chance() < _SHREWD_OPPONENTS for s in self._order}
        if self._table.phase is Phase.PLAY:
            return [self._after_play(move, guess, shrewd) for move in moves]
        intents = list(map(self._intent, moves))
        drawn = self._drawer.hands_after(filter(None, intents), guess)
        return [self._after_draws(p, next(drawn), shrewd) if p else _NOTHING for p in intents]

    def _position_after(self, card: int) -> Position:
        table = self._table
        players, trick = table.playing, table.trick
        me = players.index(self._seat)
        gone = card | (0 if table.swapped else self._turn_up)
        for earlier in filter(None, (*table.tricks, trick)):
            gone |= mask_of(earlier.cards, table.trump)
        suit, best, winner = SUIT_OF[card], card, me
        if trick:
            bits = [BIT_OF[table.trump][played] for played in trick.cards]
            suit, to_beat = SUIT_OF[bits[0]], bits[trick.seats.index(trick.winner)]
            if not card & BEATERS_OF[to_beat]:
                best, winner = to_beat, players.index(trick.winner)
        waiting = followers(len(players))[me][: len(players) - len(table.trick_cards) - 1]
        return Position(tuple(map(table.taken_by, players)), gone, waiting, suit, best, winner)

    def _after_play(self, move: Move, guess: Guess, shrewd: dict[int, bool]) -> HandResult:
        table = self._table
        card = BIT_OF[table.trump][move.cards[0]]
        if card not in self._positions:
            self._positions[card] = self._position_after(card)
        hands = [guess.hands.get(seat, self._held ^ card) for seat in table.playing]
        styles = [shrewd[seat] for seat in table.playing]
        taken = play_out(hands, styles, self._positions[card], table.must_beat, table.may_excuse)
        return self._ending(table.playing, taken, table.swapped)

    def _intent_of(self, move: Move) -> Intent | None:
        """None for a pass that leaves no stake in the hand."""
        if move == PASS and self._table.penalties is Penalties.WINNER:
            return None
        if self._table.phase is Phase.DISCARD:
            return Intent(keeps=~mask_of(move.cards, self._table.trump))
        return Intent(passes=move == PASS, swaps=move in SWAPS)

    def _after_draws(
        self, intent: Intent, hands: dict[int, int], shrewd: dict[int, bool]
    ) -> HandResult:
        table = self._table
        if len(hands) == 1:
            return _NOTHING if intent.passes else HandResult(table.carried)
        swapped = table.swapped or intent.swaps
        gone, styles = 0 if swapped else self._turn_up, [shrewd[seat] for seat in hands]
        taken = play_from_start([*hands.values()], styles, gone, table.must_beat, table.may_excuse)
        return self._ending(tuple(hands), taken, swapped)

    def _ending(self, seats: tuple[int, ...], taken: list[int], swapped: bool) -> HandResult:
        key = (seats, swapped, *taken)
        if key not in self._endings:
            self._endings[key] = self._settle(seats, taken, swapped)
        return self._endings[key]

    def _settle(self, seats: tuple[int, ...], taken: list[int], swapped: bool) -> HandResult:
        table = self._swapped_table if swapped else self._table
        pot = table.carried + sum(map(table.ante_of, seats))
        chips = [table.stacks[seat] - table.ante_of(seat) for seat in seats]
        needed = list(map(table.needed_by, seats))
        dealer_owes = table.pots_owed_by(table.dealer)
        amounts = payouts(pot, chips, taken, needed, dealer_owes, table.penalties)
        # A carried pot is not lost: everyone has a fair share of it in the next hand.
        share_of_carried = (pot - sum(amounts)) / len(self._order)
        if self._seat not in seats:
            return HandResult(share_of_carried)
        me = seats.index(self._seat)
        net = amounts[me] - table.ante_of(self._seat) + share_of_carried
        return HandResult(net, taken[me] >= needed[me], amounts[me] > 0, pot)
