"""Two attempts at the same deals, side by side: their scores, and where their choices parted."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from bot.club.alone.attempt import OWN_SEAT, Attempt, Deals, FinishedHand
from bot.games.match import Match
from bot.games.moves import Move
from bot.games.scene import HandScene, HeldCard, TableScene


@dataclass(frozen=True, slots=True)
class Scorecard:
    cards: tuple[tuple[HeldCard, ...], ...] = field(repr=False)  # each hand's starting cards
    attempts: tuple[Attempt, Attempt] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Turn:
    """One decision, which may be two moves of the rules. A hand's result has no moves."""

    before: TableScene
    hand: HandScene = field(repr=False)
    moves: tuple[Move, ...] = field(repr=False)
    after: TableScene
    cost: float = 0  # what the coach charged for it

    @property
    def choice(self) -> list[Move]:
        return [replace(move, cards=tuple(sorted(move.cards))) for move in self.moves]


@dataclass(frozen=True, slots=True)
class Comparison:
    """The steps run from the first decision where the two parted, and end with both results."""

    number: int
    steps: tuple[tuple[Turn, Turn], ...]

    @property
    def has_parted(self) -> bool:
        return len(self.steps) > 1


def scorecard(deals: Deals, first: Attempt, second: Attempt) -> Scorecard:
    longer = max(first, second, key=lambda attempt: len(attempt.hands))
    cards = tuple(_first_seen(deals, n, hand) for n, hand in enumerate(longer.hands, 1))
    return Scorecard(cards, (first, second))


def widest_gap(first: Attempt, second: Attempt) -> int:
    """The number of the hand whose nets differ most. Ties go to a hand played differently."""
    pairs = zip(first.hands, second.hands, strict=False)
    gaps = [(abs(one.net - other.net), one.moves != other.moves) for one, other in pairs]
    return 1 + max(range(len(gaps)), key=gaps.__getitem__, default=0)


def compare(deals: Deals, number: int, first: FinishedHand, second: FinishedHand) -> Comparison:
    (*ones, one_ends), (*others, other_ends) = (_turns(deals, number, h) for h in (first, second))
    steps = [(one or one_ends, other or other_ends) for one, other in zip_longest(ones, others)]
    parted = next((n for n, (a, b) in enumerate(steps) if a.choice != b.choice), len(steps))
    return Comparison(number, (*steps[parted:], (one_ends, other_ends)))


def _turns(deals: Deals, number: int, hand: FinishedHand) -> Iterator[Turn]:
    matches, rules = list(deals.retrace(number, hand.moves)), deals.game.rules
    own = [
        step
        for step, made in enumerate(hand.moves)
        if made.seat == OWN_SEAT and not rules.is_formality(matches[step].view(OWN_SEAT))
    ]
    while own:
        own_hand = _own_hand(matches[own[0]])
        is_double = hand.moves[own[0]].move == own_hand.before_picking and own[0] + 1 in own
        steps, own = own[: 1 + is_double], own[1 + is_double :]
        scenes = [m.scene for m in matches[steps[-1] + 1 : own[0] + 1 if own else None]]
        # A caption marks a moment worth stopping at, as when a trick is taken.
        after = next((s for s in scenes if any(seat.caption for seat in s.seats)), scenes[-1])
        moves = tuple(hand.moves[step].move for step in steps)
        cost = sum(verdict.cost for step, verdict in (hand.verdicts or {}).items() if step in steps)
        yield Turn(matches[steps[0]].scene, own_hand, moves, after, cost)
    # The result shows the last full hand that the member held.
    held = max((_own_hand(match).cards for match in reversed(matches)), key=len)
    yield Turn(matches[-1].scene, HandScene(held), (), matches[-1].scene)


def _first_seen(deals: Deals, number: int, hand: FinishedHand) -> tuple[HeldCard, ...]:
    seen = (_own_hand(match).cards for match in deals.retrace(number, hand.moves))
    return next((cards for cards in seen if all(held.card for held in cards)), ())


def _own_hand(match: Match) -> HandScene:
    return match.game.wording.hand(match.view(OWN_SEAT))
