"""One member's attempt, as pure steps. The same choices always give the same result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.games.apart import chosen_hand
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.coach import MadeMove, PlayedHand
from bot.games.contract import AnyGame, Json
from bot.games.match import Match, Terms
from bot.games.moves import Move

HANDS = 6
OWN_SEAT = 0


@dataclass(frozen=True, slots=True)
class SeatMove:
    seat: int
    move: Move = field(repr=False)


@dataclass(frozen=True, slots=True)
class Deals:
    """Six hands at a full table. No hand is ever settled, so each begins with fresh stacks."""

    name: str  # in their records
    terms: Terms
    secret: str = field(repr=False)
    are_chosen: bool = False

    @property
    def game(self) -> AnyGame:
        return GAMES[self.terms.game]

    @property
    def computer(self) -> str:
        return "expert" if "expert" in self.game.computers else "casual"

    @property
    def commitment(self) -> str:
        return Shoe(self.secret).commitment

    def retrace(self, number: int, moves: Sequence[SeatMove]) -> Iterator[Match]:
        """A hand before each of these moves, and after the last."""
        match = _dealt(self._deal(number))
        yield match
        for made in moves:
            match = _dealt(match.play(made.seat, made.move))
            yield match

    def _deal(self, number: int) -> Match:
        if self.are_chosen:
            return chosen_hand(self.terms, Shoe(self.secret), number, OWN_SEAT)
        match = Match.begin(self.terms, Shoe(self.secret), self.game.most_players)
        for _ in range(number - 1):
            match = replace(match, settled=True).next_hand()
        return match


@dataclass(frozen=True, slots=True)
class FinishedHand:
    record: Json = field(repr=False)
    moves: tuple[SeatMove, ...]
    costs: dict[int, float] | None = None  # of the mistakes, by their place in `moves`, once judged

    @property
    def net(self) -> int:
        return int(self.record["stacks_after"][OWN_SEAT] - self.record["stacks"][OWN_SEAT])

    def to_review(self, deals: Deals) -> PlayedHand:
        moves = [MadeMove(made.move, chosen=True) for made in self.moves]
        return PlayedHand(self.record, deals.secret, moves, OWN_SEAT)


@dataclass(frozen=True, slots=True)
class Attempt:
    """Its fields are the stored format. `moves` is None while a hand's result is being read."""

    hands: tuple[FinishedHand, ...] = ()
    moves: tuple[SeatMove, ...] | None = None

    @property
    def score(self) -> int:
        return sum(hand.net for hand in self.hands)

    @property
    def charged(self) -> int | None:
        """What the coach found that their mistakes cost, in expected chips, if it was asked."""
        costs = [hand.costs for hand in self.hands if hand.costs is not None]
        if len(costs) < len(self.hands):
            return None
        return round(sum(sum(of_hand.values()) for of_hand in costs))

    @property
    def is_finished(self) -> bool:
        return len(self.hands) == HANDS

    @property
    def choices(self) -> list[list[Move]]:
        """The member's own moves, hand by hand."""
        every = [*(hand.moves for hand in self.hands), *filter(None, [self.moves])]
        return [[made.move for made in moves if made.seat == OWN_SEAT] for moves in every]

    def match(self, deals: Deals) -> Match:
        """The hand in play."""
        *_, match = deals.retrace(len(self.hands) + 1, self.moves or ())
        return match


def play_on(
    attempt: Attempt, deals: Deals, chosen: Sequence[Move] = (), auto_play: bool = False
) -> Attempt:
    """Make the member's moves, and then everybody else's, until they must decide again."""
    match, moves, waiting = attempt.match(deals), list(attempt.moves or ()), list(chosen)
    while (seat := match.to_act) is not None:
        move: Move | None
        if seat != OWN_SEAT:
            move = _computers_move(match, deals)
        elif waiting:
            move = waiting.pop(0)
        elif (move := _unasked_move(match, auto_play)) is None:
            return replace(attempt, moves=tuple(moves))
        match = _dealt(match.play(seat, move))
        moves.append(SeatMove(seat, move))
    return Attempt((*attempt.hands, _finished(match, deals, moves, "human")))


def experts_hand(deals: Deals, number: int) -> FinishedHand:
    """How the hand goes with one more computer in the member's seat."""
    [match], moves = deals.retrace(number, ()), []
    while (seat := match.to_act) is not None:
        moves.append(SeatMove(seat, _computers_move(match, deals)))
        match = _dealt(match.play(seat, moves[-1].move))
    return _finished(match, deals, moves, deals.computer)


def _dealt(match: Match) -> Match:
    while match.to_act is None and not match.hand_is_over:
        match = match.advance()
    return match


def _unasked_move(match: Match, auto_play: bool) -> Move | None:
    rules, view = match.game.rules, match.view(match.to_act)
    if rules.is_formality(view):
        return rules.safe_move(view)
    return rules.offer(view).only_move if auto_play else None


def _computers_move(match: Match, deals: Deals) -> Move:
    rng = match.shoe.computer_rng(match.number, match.step)
    view = match.view(match.to_act)
    return _unasked_move(match, False) or match.game.decide(deals.computer, view, rng)


def _finished(match: Match, deals: Deals, moves: list[SeatMove], own: str) -> FinishedHand:
    players = [own if seat == OWN_SEAT else deals.computer for seat in range(len(match.stacks))]
    return FinishedHand(match.record(deals.name, players), tuple(moves))
