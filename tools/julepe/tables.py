"""Many hands of Julepe at once, in arrays. A test holds them to the real rules.

The dealer is in the last chair, and a smaller table leaves the first ones empty. Every hand takes
each step together: the swap, each chair's declaration with its draw, and then each card.
"""

from dataclasses import dataclass

import numpy as np

from bot.games.julepe.dealing import DECK, HAND_SIZE
from bot.games.julepe.expert.bits import EVERY_CARD, SUITS, TRUMPS, Arithmetic
from bot.games.julepe.expert.features import (
    MOST_RIVALS,
    NOT_SWAPPING,
    PASSING,
    SWAPPING,
    Position,
    SeatFacts,
    TableFacts,
    after_card,
)
from bot.games.julepe.public import TRICKS_NEEDED
from bot.games.julepe.tricks import TRICKS

Array = np.ndarray

CHAIRS = MOST_RIVALS + 1
DEALER = CHAIRS - 1
NOBODY = CHAIRS  # one more chair, which is always empty
FIRST_CARD = 1 + CHAIRS  # the step
STEPS = FIRST_CARD + TRICKS * CHAIRS
ANTE = 20  # so that a stack can be a fraction of it
CARDS = 1 << np.arange(len(DECK))
_SUIT_AT = np.array([*(suit for card in CARDS for suit in SUITS if suit & card), 0])
_TURN_UP = CHAIRS * HAND_SIZE
_EXPONENT = 0x7FF << 52


def _count(cards: Array) -> Array:
    return np.bitwise_count(cards).view(np.int8)


ARRAYS = Arithmetic(
    _count,
    lambda cards: (cards.astype(float).view(int) & _EXPONENT).view(float).astype(int),
    lambda card: _SUIT_AT.take(_count(card - 1 & EVERY_CARD)),
    np.minimum,
)


@dataclass
class Deals:
    stacks: Array  # by chair
    carried: Array
    rules: Array  # must_beat, may_excuse, next_pot, double and dealer's stake
    orders: Array  # of the deck for the deal, and for each chair the order in which it would draw

    @classmethod
    def standard(cls, rng: np.random.Generator, count: int) -> "Deals":
        """First hands of a full table with deep stacks."""
        orders = rng.permuted(np.broadcast_to(CARDS, (count, 1 + CHAIRS, len(DECK))), axis=2)
        # The turn-up names trumps, so a trump drawn by lot changes places with the card there.
        deck, trump = orders[:, -1], rng.choice(CARDS[CARDS & TRUMPS != 0], count)
        deck[deck == trump[:, None]] = deck[:, _TURN_UP]
        deck[:, _TURN_UP] = trump
        stacks = np.full((count, CHAIRS), 200 * ANTE)
        return cls(stacks, np.zeros(count, int), np.zeros((count, 5), int), orders)

    @classmethod
    def varied(cls, rng: np.random.Generator, count: int) -> "Deals":
        """Any house rules, table size, stacks and carried pot, with the usual ones most often."""

        def some(share: float) -> Array:
            return rng.random(count) < share

        def antes(least: float, most: float, *shape: int) -> Array:
            return (ANTE * least * (most / least) ** rng.random((count, *shape))).astype(int)

        deals = cls.standard(rng, count)
        deals.rules[some(0.18)] = 1, 1, 0, 1, 1
        np.copyto(deals.rules, rng.integers(0, 2, (count, 5)), where=some(0.28)[:, None])
        deals.carried = antes(1, 50) * some(0.15 + 0.55 * deals.rules[:, 2])
        np.copyto(deals.stacks, antes(8, 40, CHAIRS), where=some(0.4)[:, None])
        np.copyto(deals.stacks, antes(0.2, 60, CHAIRS), where=some(0.2)[:, None])
        empty = rng.integers(1, CHAIRS - 1, count) * some(0.4)
        deals.stacks *= np.arange(CHAIRS) >= empty[:, None]
        return deals


class Tables:
    """A row is one way in which a deal goes. `fork` adds more, up to `room` rows in all."""

    def __init__(self, deals: Deals, room: int = 0) -> None:
        count = self.count = len(deals.carried)
        self.deals, self.step, size = deals, 0, max(count, room)
        self.deal = np.arange(size)
        self.is_live = np.ones(size, bool)
        self._turn, self._stock, self._pile, self._players = np.zeros((4, size), int)
        self._held, self._discards, self._next = np.zeros((3, size, CHAIRS + 1), int)
        self._seats = np.zeros((size, CHAIRS + 1, len(SeatFacts._fields)), int)
        self._tables = np.zeros((size, len(TableFacts._fields)), int)
        self._seat = SeatFacts(*np.moveaxis(self._seats, 2, 0))  # each field by row and chair
        self._table = TableFacts(*self._tables.T)

        deck, seated = deals.orders[:, -1], deals.stacks > 0
        packets = deck[:, :_TURN_UP].reshape(count, CHAIRS, HAND_SIZE)
        self._held[:count, :CHAIRS] = hands = packets.sum(2) * seated
        turn_up = deck[:, _TURN_UP]
        self._stock[:count] = stock = EVERY_CARD - hands.sum(1) - turn_up
        rules, dealer = deals.rules.T, np.arange(CHAIRS) == DEALER
        ante = np.minimum(deals.stacks, ANTE) * (dealer | (rules[4, :, None] == 0))
        seat = SeatFacts(
            seated, 0, dealer, ante, deals.stacks - ante, seated, seated * TRICKS_NEEDED
        )
        self._seats[:count, :CHAIRS] = np.stack(np.broadcast_arrays(*seat), 2)
        table = TableFacts(seated.sum(1), *rules[:4], deals.carried, turn_up, 1, 0, _count(stock))
        self._tables[:count] = np.stack(np.broadcast_arrays(*table), 1)

    @property
    def in_tricks(self) -> bool:
        return self.step >= FIRST_CARD

    def on_turn(self) -> tuple[Array, Array]:
        """The rows that have a decision at this step, and the chair that makes it."""
        live = self.is_live[: self.count]
        if self.in_tricks:
            live = live & (self._players[: self.count] > (self.step - FIRST_CARD) % CHAIRS)
        else:
            self._turn[: self.count] = chair = self.step - 1 if self.step else DEALER
            live = live & (self._seat.to_speak[: self.count, chair] != 0)
        rows = np.flatnonzero(live)
        return rows, self._turn[rows]

    def position(self, rows: Array) -> Position:
        chair = at = self._turn[rows]
        rivals = []
        for place in range(1, CHAIRS):
            if self.in_tricks:
                at = np.where(place < self._players[rows], self._next[rows, at], NOBODY)
            else:
                at = (at + 1) % CHAIRS
            rivals.append(self._seats_at(rows, at))
        held = self._held[rows, chair] * (self.step > 0)
        own, table = self._seats_at(rows, chair), TableFacts(*self._tables.take(rows, 0).T.copy())
        return Position(held, self._discards[rows, chair], own, rivals, table)

    def legal(self, rows: Array) -> Array:
        """For each row, whether each action is on offer."""
        if not self.in_tricks:
            actions = np.arange(SWAPPING + 1)
            playing = actions < PASSING + (self.step - 1 != DEALER)
            offer = playing if self.step else actions >= NOT_SWAPPING
            return np.broadcast_to(offer, (len(rows), len(actions)))
        held, table = self._held[rows, self._turn[rows]], TableFacts(*self._tables.take(rows, 0).T)
        winners, trumps = ARRAYS.beaters(table.best), held & TRUMPS * (table.suit != 0)
        trumps *= (table.may_excuse == 0) | (trumps & winners != 0)
        allowed = _first_with_cards(held & table.suit, _first_with_cards(trumps, held))
        allowed = _first_with_cards(allowed & winners * table.must_beat, allowed)
        return _places(held) & allowed[:, None] != 0

    def wasteful(self, rows: Array) -> Array:
        """The cards that would lose the trick, though a lower one of their suit is held."""
        held, best = self._held[rows, self._turn[rows]][:, None], self._table.best[rows, None]
        cards = _places(held[:, 0])
        loses = (best != 0) & (cards & ARRAYS.beaters(best) == 0)
        return loses & (held & ARRAYS.suit(cards) & cards - 1 != 0)

    def fork(self, rows: Array) -> Array:
        new = slice(self.count, self.count + len(rows))
        own = (self._held, self._discards, self._next, self._seats, self._tables)
        for array in (self.deal, self._turn, self._stock, self._pile, self._players, *own):
            array[new] = array.take(rows, 0)
        self.count = new.stop
        return np.arange(new.start, new.stop)

    def play(self, rows: Array, actions: Array) -> None:
        """Takes this step, in all the rows that are on turn."""
        if self.in_tricks:
            self._play_cards(rows, actions)
        elif self.step:
            self._declare(rows, actions)
        else:
            self._swap(rows, actions == SWAPPING)
        self.step += 1

    def results(self, rows: Array, chairs: Array) -> Array:
        """For each row: the chair's net chips with its share of any that are carried, whether
        it played and did not fail, and whether it won."""
        seat = SeatFacts(*np.moveaxis(self._seats.take(rows, 0), 2, 0))
        table = TableFacts(*self._tables.take(rows, 0).T)
        plays = seat.playing | seat.deals
        pot = table.carried + (seat.ante * plays).sum(1)
        safe = plays * ((seat.wanted <= 0) | (self._players[rows] == 0)[:, None])
        paid = np.minimum(seat.owes * pot[:, None], seat.spare) * (plays - safe)
        wins = safe * (seat.taken == (seat.taken * safe).max(1)[:, None])
        prize = (pot + paid.sum(1) * (table.next_pot == 0)) * wins.any(1)
        net = wins * (prize / np.maximum(wins.sum(1), 1))[:, None] - paid - seat.ante * plays
        net += ((pot + paid.sum(1) - prize) / table.seated)[:, None]
        return np.stack([part[np.arange(len(rows)), chairs] for part in (net, safe, wins)], 1)

    def _seats_at(self, rows: Array, chairs: Array) -> SeatFacts:
        every = self._seats.reshape(-1, len(SeatFacts._fields))
        return SeatFacts(*every.take(rows * (CHAIRS + 1) + chairs, 0).T.copy())

    def _swap(self, rows: Array, swaps: Array) -> None:
        self._table.blind[rows] = 0
        rows = rows[swaps]
        self._pile[rows] = given_up = self.deals.orders[self.deal[rows], -1, DEALER * HAND_SIZE]
        self._held[rows, DEALER] ^= given_up | self._table.turn_up[rows]
        self._table.swapped[rows] = 1
        self._seat.owes[rows, DEALER] += self._table.double[rows]
        self._seat.wanted[rows, DEALER] += 1 - self._table.double[rows]

    def _declare(self, rows: Array, actions: Array) -> None:
        chair, seat = self.step - 1, self._seat
        held, passes = self._held[rows, chair], actions == PASSING
        seat.to_speak[rows, chair] = 0
        self._pile[rows[passes]] |= held[passes]
        rows, held, actions = rows[~passes], held[~passes], actions[~passes]
        kept = (_places(held) * (actions[:, None] >> np.arange(HAND_SIZE) & 1)).sum(1)
        count = HAND_SIZE - _count(kept)
        self._held[rows, chair] = kept | self._draw(rows, chair, count)
        self._discards[rows, chair] = held ^ kept
        self._pile[rows] |= held ^ kept
        spoken = self._table.seated[rows] - (CHAIRS - chair)
        seat.playing[rows, chair], seat.drawn[rows, chair] = 1, count
        seat.after_passes[rows, chair] = spoken - self._players[rows]
        seat.second_hand[rows, chair] = np.clip(count - self._table.stock[rows], 0, count)
        self._table.stock[rows] -= count
        self._players[rows] += 1
        if chair == DEALER - 1:  # a dealer who is left alone has nothing to decide
            self.is_live[: self.count] &= self._players[: self.count] > 0
        if chair == DEALER:
            following = self._turn[rows] = seat.playing[rows].argmax(1)
            for each in reversed(range(CHAIRS)):
                self._next[rows, each] = following
                following = np.where(seat.playing[rows, each], each, following)

    def _draw(self, rows: Array, chair: int, count: Array) -> Array:
        """Each chair has its own order, so that a fork changes the others' draws little."""
        order, stock = self.deals.orders[self.deal[rows], chair], self._stock[rows]
        runs_out = count > _count(stock)
        last, stock = stock * runs_out, np.where(runs_out, self._pile[rows], stock)
        order &= stock[:, None]
        wanted = (order != 0).cumsum(1, np.int8) <= (count - _count(last))[:, None]
        drawn = (order * wanted).sum(1)
        self._stock[rows] = stock ^ drawn
        self._pile[rows[runs_out]] = 0
        return last | drawn

    def _play_cards(self, rows: Array, actions: Array) -> None:
        chairs, table = self._turn[rows], TableFacts(*self._tables.take(rows, 0).T)
        card = _places(self._held[rows, chairs])[np.arange(len(rows)), actions]
        self._held[rows, chairs] ^= card
        seat = after_card(self._seats_at(rows, chairs), card, table, ARRAYS)
        self._seats[rows, chairs] = np.stack(seat, 1)
        leads = table.suit == 0
        best = np.where(leads | (card & ARRAYS.beaters(table.best) != 0), card, table.best)
        self._table.suit[rows] = np.where(leads, ARRAYS.suit(card), table.suit)
        self._table.best[rows], self._turn[rows] = best, self._next[rows, chairs]
        ends = self._players[rows] == 1 + (self.step - FIRST_CARD) % CHAIRS
        rows, best = rows[ends], best[ends]
        winners = self._turn[rows] = (self._seat.card[rows] == best[:, None]).argmax(1)
        self._seat.taken[rows, winners] += 1
        self._seat.wanted[rows, winners] -= 1
        self._seat.card[rows] = self._table.suit[rows] = self._table.best[rows] = 0


def _places(held: Array) -> Array:
    return np.stack(ARRAYS.from_the_top(held, HAND_SIZE), 1)


def _first_with_cards(cards: Array, otherwise: Array) -> Array:
    return np.where(cards != 0, cards, otherwise)
