"""Imagines the rest of a hand after each move that a seat is weighing."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from bot.games.julepe.dealing import HAND_SIZE
from bot.games.julepe.expert.bits import (
    BEATERS_OF,
    BIT_OF,
    SIDE_ACES,
    SUIT_OF,
    TRUMP_ACE,
    TRUMPS,
    bits_of,
    mask_of,
)
from bot.games.julepe.expert.guesswork import Guess, Guesser
from bot.games.julepe.expert.playout import Position, followers, play_from_start, play_out
from bot.games.julepe.expert.sharing import mixed
from bot.games.julepe.payments import payouts
from bot.games.julepe.public import TRICKS_NEEDED, TRICKS_NEEDED_AFTER_SWAP, Phase
from bot.games.julepe.state import PASS, View
from bot.games.moves import Move

_WORTH_KEEPING = TRUMPS | SIDE_ACES
_SHREWD_OPPONENTS = 0.1


class HandResult(NamedTuple):
    """How one imagined hand ends for the seat. `pot` is 0 if it plays no tricks."""

    net: float
    made: bool = False
    won: bool = False
    pot: int = 0


class Futures:
    def __init__(self, view: View, rng: random.Random) -> None:
        assert view.seat is not None
        self._seat, self._table, self._rng = view.seat, view.table, rng
        self._guesser = Guesser(view)
        table = view.table
        self._held = mask_of(view.held, table.trump)
        self._turn_up = BIT_OF[table.trump][table.turn_up]
        self._order = table.order
        self._undrawn = self._order[len(table.passed) + len(table.drawn) :]
        self._cards = bits_of(self._held)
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
        return [self._after_draws(move, guess, shrewd) for move in moves]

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
        taken = play_out(hands, [shrewd[seat] for seat in table.playing], self._positions[card])
        return self._ending(table.playing, taken, table.swapped)

    def _after_draws(self, move: Move, guess: Guess, shrewd: dict[int, bool]) -> HandResult:
        """Those still to act, this seat too, keep their trumps and aces and change the rest."""
        if move == PASS:
            return HandResult(0)
        table = self._table
        swapped = table.swapped or move.action == "swap"
        stock, pile, hands = guess.fresh.copy(), guess.pile.copy(), dict(guess.hands)
        dealt = {seat: self._deal_to(seat, stock) for seat in self._undrawn}
        if move.action == "swap":
            pile.append(dealt[self._seat].pop())
            dealt[self._seat].append(self._turn_up)
        for seat, cards in dealt.items():
            hand = sum(cards)
            keen = hand & TRUMP_ACE or (hand & TRUMPS).bit_count() > 1
            if not (keen or seat in (self._seat, table.dealer)):
                pile += cards
                continue
            kept = hand & _WORTH_KEEPING
            thrown = [card for card in cards if not card & kept]
            if len(thrown) > len(stock):
                stock, pile = stock + mixed(pile, self._rng), []
            hands[seat] = kept + sum(stock[: len(thrown)])
            del stock[: len(thrown)]
            pile += thrown
        if len(hands) == 1:
            return HandResult(table.carried)
        gone = 0 if swapped else self._turn_up
        taken = play_from_start(list(hands.values()), [shrewd[seat] for seat in hands], gone)
        return self._ending(tuple(hands), taken, swapped)

    def _deal_to(self, seat: int, stock: list[int]) -> list[int]:
        if seat == self._seat and self._held:
            return self._cards
        known = [self._turn_up] if self._table.swapped and seat == self._table.dealer else []
        cards = stock[: HAND_SIZE - len(known)]
        del stock[: len(cards)]
        return cards + known

    def _ending(self, seats: tuple[int, ...], taken: list[int], swapped: bool) -> HandResult:
        key = (seats, swapped, *taken)
        if key not in self._endings:
            table, me = self._table, seats.index(self._seat)
            pot = table.carried + sum(map(table.ante_of, seats))
            chips = [table.stacks[seat] - table.ante_of(seat) for seat in seats]
            needed = [TRICKS_NEEDED] * len(seats)
            if swapped:
                needed[-1] = TRICKS_NEEDED_AFTER_SWAP
            amounts = payouts(pot, chips, taken, needed)
            # A carried pot is not lost: everyone has a fair share of it in the next hand.
            share_of_carried = (pot - sum(amounts)) / len(self._order)
            net = amounts[me] - table.ante_of(self._seat) + share_of_carried
            self._endings[key] = HandResult(net, taken[me] >= needed[me], amounts[me] > 0, pot)
        return self._endings[key]
