"""Reviews a member's finished game, and finds their costliest habit."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from cachetools import LRUCache

from bot.clock import Clock
from bot.club.played_hands import recent_games
from bot.games.coach import Decision, Mistake, PlayedHand, decisions_in, judge
from storage import Repository

MISTAKES_SHOWN = 3
REVIEWS_KEPT = 100  # so that turning a page costs nothing
RECENT_HANDS = 48  # the search for a habit adds whole games until it has this many hands
# A mistake is a habit once it has been made in so many hands, spread over so many games.
HABIT_HANDS, HABIT_GAMES = 4, 2


@dataclass(frozen=True, slots=True)
class Habit:
    game: str
    name: str
    hands: int  # the hands in which the member made this mistake
    of_hands: int
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    hands: int
    decisions: int
    net: int  # over those hands
    cost: float  # in expected chips, counting mistakes that are not shown
    mistakes: tuple[Mistake, ...]  # the costliest first
    habit: Habit | None = None  # over the member's recent games

    @property
    def was_unlucky(self) -> bool:
        """Whether the member's mistakes explain less than half of their loss."""
        return 2 * self.cost < -self.net


class Coach:
    def __init__(self, repository: Repository, clock: Clock) -> None:
        self._repository = repository
        self._clock = clock
        self._reviews = LRUCache[Hashable, Review](REVIEWS_KEPT)

    def cached_review(self, key: Hashable) -> Review | None:
        return self._reviews.get(key)

    async def review(
        self, key: Hashable, hands: Sequence[PlayedHand], guild_id: int, user_id: int
    ) -> Review:
        verdicts = await _verdicts(hands)
        mistakes = [*filter(None, verdicts)]
        net, cost = sum(hand.net for hand in hands), sum(mistake.cost for mistake in mistakes)
        habit = await self._habit(hands, mistakes, guild_id, user_id) if hands else None
        shown = tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)[:MISTAKES_SHOWN])
        review = self._reviews[key] = Review(len(hands), len(verdicts), net, cost, shown, habit)
        return review

    async def _habit(
        self, reviewed: Sequence[PlayedHand], mistakes: list[Mistake], guild_id: int, user_id: int
    ) -> Habit | None:
        game, games, seen = reviewed[0].record["game"], [], 0
        recent = recent_games(self._repository, guild_id, user_id, game, self._clock.now())
        async for hands in recent:
            games.append(mistakes if hands == reviewed else [*filter(None, await _verdicts(hands))])
            if (seen := seen + len(hands)) >= RECENT_HANDS:
                break
        return costliest_habit(game, games, seen)


async def _verdicts(hands: Sequence[PlayedHand]) -> list[Mistake | None]:
    verdicts = []
    for hand in hands:
        verdicts += [_verdict(hand, decision) for decision in decisions_in(hand)]
        await asyncio.sleep(0)  # so that a tap never waits for more than one hand
    return verdicts


def _verdict(hand: PlayedHand, decision: Decision) -> Mistake | None:
    if hand.verdicts is None:
        return judge(decision)
    stored = hand.verdicts.get(decision.step)
    return Mistake(decision, stored.better, stored.cost) if stored else None


def costliest_habit(game: str, games: Sequence[Sequence[Mistake]], hands: int) -> Habit | None:
    """Habits are compared in antes, so that one game at high stakes does not decide it."""
    kinds: dict[str, list[tuple[int, Mistake]]] = defaultdict(list)
    for number, mistakes in enumerate(games):
        for mistake in mistakes:
            if mistake.why:
                kinds[mistake.why.habit].append((number, mistake))
    habits = {}
    for name, made in kinds.items():
        where = {(number, mistake.decision.hand) for number, mistake in made}
        if len(where) >= HABIT_HANDS and len({number for number, _ in where}) >= HABIT_GAMES:
            habit = Habit(game, name, len(where), hands, sum(mistake.cost for _, mistake in made))
            habits[habit] = sum(mistake.cost / mistake.decision.ante for _, mistake in made)
    return max(habits, key=habits.__getitem__, default=None)
