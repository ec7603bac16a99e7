"""An attempt as its player may look back on it, in the way that `PastGame` is for a table."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.club.alone.attempt import OWN_SEAT
from bot.club.alone.stored import StoredAttempt, load_attempt
from bot.club.history import Replay
from bot.club.refusals import ClubRefusal
from bot.games.contract import Json
from bot.locales.refusal import Refused
from bot.locales.text import Text
from storage import Repository


@dataclass(frozen=True, slots=True)
class PastAttempt:
    stored: StoredAttempt
    now: float

    @classmethod
    async def of(cls, repository: Repository, user_id: int, key: str, now: float) -> "PastAttempt":
        stored = await load_attempt(repository, key, user_id)
        if stored is None or not stored.attempt.hands:
            raise Refused(ClubRefusal.NOT_YOUR_GAME)
        return cls(stored, now)

    async def replay(self, hand: int) -> Replay:
        record, records = self._record(hand), self.stored.deals.game.records
        steps = tuple(records.recap(record))
        return Replay(record["hand"], steps, *records.own_cards(record, OWN_SEAT))

    async def every_card(self, hand: int) -> list[Text]:
        self.stored.require_over(self.now)
        return list(self.stored.deals.game.records.narrate(self._record(hand)))

    def _record(self, hand: int) -> Json:
        hands = self.stored.attempt.hands
        return hands[min(max(hand, 1), len(hands)) - 1].record


async def hands_played_alone(
    repository: Repository, user_id: int, now: float
) -> AsyncIterator[str]:
    """For `/privacy export`: the records of each attempt whose deals nobody can play any more."""
    for guild_id in await repository.personal.servers(user_id):
        for key in await repository.history.attempts(guild_id, user_id):
            if (stored := await load_attempt(repository, key, user_id)) and stored.is_over(now):
                async for line in stored.records(now):
                    yield line
