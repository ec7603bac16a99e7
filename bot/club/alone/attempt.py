"""One member's attempt, as pure steps. The same choices always give the same result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from cachetools import LRUCache, cached

from bot.games.apart import chosen_hand, fresh_hand
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.coach import MadeMove, PlayedHand, StoredMistake
from bot.games.contract import AnyGame, Json
from bot.games.match import Match, Terms
from bot.games.moves import Move
from bot.games.records import net_in

HANDS = 6
OWN_SEAT = 0
HANDS_KEPT_DEALT = 256


@dataclass(frozen=True, slots=True)
class SeatMove:
    seat: int
    move: Move = field(repr=False)


@dataclass(frozen=True, slots=True)
class Deals:
    """Six hands at a full table. No hand is ever settled, so each begins with fresh stacks."""

    name: str  # the `table` field of the hand records
    terms: Terms
    secret: str = field(repr=False)
    are_chosen: bool
    edition: int  # the edition of the experts in the other seats

    @property
    def game(self) -> AnyGame:
        return GAMES[self.terms.game]

    @property
    def computer(self) -> str:
        return "expert" if "expert" in self.game.computers else "casual"

    @property
    def is_outdated(self) -> bool:
        """Whether a release has replaced the experts, so that these deals cannot be played on."""
        return self.edition != self.game.expert_edition

    @property
    def commitment(self) -> str:
        return Shoe(self.secret).commitment

    def retrace(self, number: int, moves: Sequence[SeatMove]) -> Iterator[Match]:
        """Yields hand `number` as it stood before each of these moves, and after the last."""
        match = _deal(self, number)
        yield match
        for made in moves:
            match = _dealt(match.play(made.seat, made.move))
            yield match


@dataclass(frozen=True, slots=True)
class FinishedHand:
    """The coach's verdicts and the expert's moves are stored, since a release may change either.

    Hands that release 0.2 stored have neither.
    """

    record: Json = field(repr=False)
    moves: tuple[SeatMove, ...]
    verdicts: dict[int, StoredMistake] | None = None  # by index in `moves`
    experts_moves: tuple[SeatMove, ...] | None = None  # with the expert in the member's seat

    @property
    def net(self) -> int:
        return net_in(self.record, OWN_SEAT)

    def to_review(self, deals: Deals) -> PlayedHand:
        moves = [MadeMove(made.move, chosen=True) for made in self.moves]
        verdicts = self.verdicts if deals.is_outdated else None
        return PlayedHand(self.record, deals.secret, moves, OWN_SEAT, verdicts)


@dataclass(frozen=True, slots=True)
class Attempt:
    """Its fields are the stored format. `moves` is None while a hand's result is being read."""

    hands: tuple[FinishedHand, ...] = ()
    moves: tuple[SeatMove, ...] | None = None
    is_dealt_again: bool = False  # set only during the first hand, whose panel says so

    @property
    def score(self) -> int:
        return sum(hand.net for hand in self.hands)

    @property
    def charged(self) -> int | None:
        """The cost of the member's mistakes in expected chips, or None if a hand is unjudged."""
        judged = [hand.verdicts for hand in self.hands if hand.verdicts is not None]
        if len(judged) < len(self.hands):
            return None
        return round(sum(verdict.cost for verdicts in judged for verdict in verdicts.values()))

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

    def as_expert_played(self, deals: Deals) -> "Attempt | None":
        """The same hands with the expert in the member's seat, or None if they were not stored."""
        hands = []
        for number, hand in enumerate(self.hands, 1):
            if hand.experts_moves is None:
                return None
            *_, match = deals.retrace(number, hand.experts_moves)
            hands.append(_finished(match, deals, hand.experts_moves, deals.computer))
        return Attempt(tuple(hands))


def play_on(
    attempt: Attempt, deals: Deals, chosen: Sequence[Move] = (), auto_play: bool = False
) -> Attempt:
    """Make the member's moves, and then everybody else's, until the member's next decision."""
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


def experts_moves(deals: Deals, number: int) -> tuple[SeatMove, ...]:
    """How the hand goes with one more computer in the member's seat."""
    [match], moves = deals.retrace(number, ()), []
    while (seat := match.to_act) is not None:
        moves.append(SeatMove(seat, _computers_move(match, deals)))
        match = _dealt(match.play(seat, moves[-1].move))
    return tuple(moves)


@cached(LRUCache(HANDS_KEPT_DEALT), key=lambda deals, number: (deals.secret, repr(deals), number))
def _deal(deals: Deals, number: int) -> Match:
    """A tap retraces its hand several times, and choosing a hand takes many shuffles."""
    if deals.are_chosen:
        return _dealt(chosen_hand(deals.terms, Shoe(deals.secret), number, OWN_SEAT))
    return _dealt(fresh_hand(deals.terms, Shoe(deals.secret), number))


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
    return _unasked_move(match, False) or match.computers_move(deals.computer)


def _finished(match: Match, deals: Deals, moves: Sequence[SeatMove], own: str) -> FinishedHand:
    players = [own if seat == OWN_SEAT else deals.computer for seat in range(len(match.stacks))]
    return FinishedHand(match.record(deals.name, players), tuple(moves))
