"""One member's attempt, as pure steps. The same choices always give the same result."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.games.catalog import CHALLENGE_GAME
from bot.games.chance import Shoe
from bot.games.contract import Json
from bot.games.match import Match, Terms
from bot.games.moves import Move

TERMS = Terms(CHALLENGE_GAME.key, rounds=1)
SEATS = HANDS = CHALLENGE_GAME.most_players  # so the member deals once
OWN_SEAT = 0
COMPUTER = "expert"


@dataclass(frozen=True, slots=True)
class SeatMove:
    seat: int
    move: Move = field(repr=False)


@dataclass(frozen=True, slots=True)
class FinishedHand:
    record: Json = field(repr=False)
    moves: tuple[SeatMove, ...]

    @property
    def net(self) -> int:
        return int(self.record["stacks_after"][OWN_SEAT] - self.record["stacks"][OWN_SEAT])


@dataclass(frozen=True, slots=True)
class Attempt:
    """Its fields are the stored format. `moves` is None while a hand's result is being read."""

    day: str
    hands: tuple[FinishedHand, ...] = ()
    moves: tuple[SeatMove, ...] | None = None

    @property
    def score(self) -> int:
        return sum(hand.net for hand in self.hands)

    @property
    def is_finished(self) -> bool:
        return len(self.hands) == HANDS

    @property
    def choices(self) -> list[list[Move]]:
        """The member's own moves, hand by hand."""
        every = [*(hand.moves for hand in self.hands), *filter(None, [self.moves])]
        return [[made.move for made in moves if made.seat == OWN_SEAT] for moves in every]

    def match(self, secret: str) -> Match:
        """The hand in play. No hand is ever settled, so each begins with fresh stacks."""
        match = Match.begin(TERMS, Shoe(secret), SEATS)
        for _ in self.hands:
            match = replace(match, settled=True).next_hand()
        for made in self.moves or ():
            match = match.play(made.seat, made.move)
        return match


def play_on(
    attempt: Attempt, secret: str, chosen: Sequence[Move] = (), as_expert: bool = False
) -> Attempt:
    """Make the member's moves, and then everybody else's, until they must decide again."""
    match, moves, waiting = attempt.match(secret), list(attempt.moves or ()), list(chosen)
    rules = match.game.rules
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        if seat == OWN_SEAT and waiting:
            move = waiting.pop(0)
        elif rules.is_formality(view):
            move = rules.safe_move(view)
        elif seat == OWN_SEAT and not as_expert:
            return replace(attempt, moves=tuple(moves))
        else:
            rng = match.shoe.computer_rng(match.number, match.step)
            move = match.game.decide(COMPUTER, view, rng)
        match = match.play(seat, move)
        moves.append(SeatMove(seat, move))
    players = [COMPUTER if seat != OWN_SEAT else "human" for seat in range(SEATS)]
    hand = FinishedHand(match.record(f"daily-{attempt.day}", players), tuple(moves))
    return replace(attempt, hands=(*attempt.hands, hand), moves=None)
