"""Reviews a member's finished game, in the computer players' spare time."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from cachetools import LRUCache

from bot.club.history import PastGame, records_of
from bot.club.refusals import ClubRefusal
from bot.games.coach import MadeMove, Mistake, PlayedHand, decisions_in, judge
from bot.games.codec import from_json
from bot.games.contract import Json
from bot.games.lineup import seat_in
from bot.games.moves import Move
from bot.locales.refusal import Refused
from bot.tables.schedule import Chore
from bot.tables.thinker import Thinker

MISTAKES_SHOWN = 3
MOST_HANDS = 30  # of a longer game, the last are reviewed
REVIEWS_KEPT = 100  # so that turning a page costs nothing


@dataclass(frozen=True, slots=True)
class Review:
    hands: int
    decisions: int
    net: int  # over those hands
    cost: float  # of all the mistakes, in expected chips
    mistakes: tuple[Mistake, ...]  # the costliest first

    @property
    def was_unlucky(self) -> bool:
        """Whether their choices explain less than half of what they lost."""
        return 2 * self.cost < -self.net


class Coach:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._reviews = LRUCache[Hashable, Review](REVIEWS_KEPT)

    def recall(self, key: Hashable) -> Review | None:
        return self._reviews.get(key)

    async def review(self, key: Hashable, hands: Sequence[PlayedHand]) -> Review:
        """One decision at a time, so that a live table never waits for more than one."""
        decisions, mistakes = 0, []
        for hand in hands:
            for decision in decisions_in(hand):
                decisions += 1
                if hand.verdicts is not None:
                    if verdict := hand.verdicts.get(decision.step):
                        mistakes.append(Mistake(decision, verdict.better, verdict.cost))
                elif mistake := await self._thinker.when_idle(judge, decision):
                    mistakes.append(mistake)
        mistakes.sort(key=lambda mistake: -mistake.cost)
        net, cost = sum(hand.net for hand in hands), sum(mistake.cost for mistake in mistakes)
        review = Review(len(hands), decisions, net, cost, tuple(mistakes[:MISTAKES_SHOWN]))
        self._reviews[key] = review
        return review


@dataclass(frozen=True, slots=True)
class _Logged:
    """What matters here of an entry in a table's log. `after` came first, in the same step."""

    hand: int = 0
    move: Move | None = None
    after: Move | None = None
    chore: str = ""
    planned: bool = False

    @property
    def moves(self) -> list[MadeMove]:
        chosen = self.planned or self.chore in ("", Chore.PLANNED_MOVE.value)
        return [MadeMove(move, chosen) for move in (self.after, self.move) if move]


def check_reviewable(game: PastGame) -> None:
    if game.played.is_open:
        raise Refused(ClubRefusal.GAME_STILL_LIVE)
    if game.table.game.evaluate is None:
        raise Refused(ClubRefusal.GAME_UNREADABLE)


async def hands_to_review(game: PastGame) -> list[PlayedHand]:
    check_reviewable(game)
    dealt: list[tuple[Json, int]] = []
    async for batch in records_of(game.repository, game.played):
        seats = ((record, seat_in(record, game.played.seat)) for record in batch)
        dealt += [(r, seat) for r, seat in seats if seat is not None and r["stacks"][seat]]
        del dealt[:-MOST_HANDS]
    wanted = {record["hand"] for record, _ in dealt}
    moves: dict[int, list[MadeMove]] = defaultdict(list)
    if (row := await game.repository.tables.load(game.table.id)) is None:
        raise Refused(ClubRefusal.GAME_UNREADABLE)
    async for _, entry in game.repository.history.log(row):
        if (logged := from_json(entry, _Logged)).hand in wanted:
            moves[logged.hand] += logged.moves
    return [PlayedHand(r, game.table.secret, moves[r["hand"]], seat) for r, seat in dealt]
