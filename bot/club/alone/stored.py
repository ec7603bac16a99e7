"""Attempts as they are stored. A key says which deals one is of, and goes in its buttons."""

import json
import re
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from bot.club.alone.attempt import Attempt, Deals
from bot.club.alone.refusals import AloneRefusal
from bot.games.catalog import CHALLENGE_GAME, GAMES
from bot.games.codec import from_json, to_json
from bot.games.match import Terms
from bot.locales.refusal import Refused
from storage import Repository
from storage.stores.attempts import DealSet, Progress
from storage.stores.challenges import ChallengeRow, daily_key

_DAILY_KEY = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})\.([0-9]{1,19})")


class Way(StrEnum):
    PRACTICE = auto()
    DAILY = auto()
    DUEL = auto()

    @classmethod
    def of(cls, key: str) -> "Way | None":
        """None for anything but the key of some deals, such as a table's id."""
        if _DAILY_KEY.fullmatch(key):
            return cls.DAILY
        return next((way for way in (cls.PRACTICE, cls.DUEL) if key.startswith(f"{way}-")), None)


@dataclass(frozen=True, slots=True)
class StoredAttempt:
    """The version dates the member's buttons. It is 0 until they have seen a card."""

    way: Way
    key: str
    guild_id: int
    deals: Deals
    ends_at: float | None
    user_id: int
    version: int = 0
    attempt: Attempt = field(default=Attempt(), repr=False)

    @classmethod
    def at_day(cls, row: ChallengeRow, user_id: int) -> "StoredAttempt":
        deals = Deals(f"daily-{row.day}", Terms(CHALLENGE_GAME.key), row.secret, bool(row.chosen))
        key = daily_key(row.guild_id, row.day)
        return cls(Way.DAILY, key, row.guild_id, deals, row.ends_at, user_id)

    @classmethod
    def at_set(cls, row: DealSet, user_id: int) -> "StoredAttempt":
        way = Way.of(row.id)
        assert way is not None
        deals = Deals(row.id, from_json(row.terms, Terms), row.secret, way is Way.DUEL)
        return cls(way, row.id, row.guild_id, deals, row.ends_at, user_id)

    @property
    def day(self) -> str:
        """Of the daily deals."""
        return self.key.partition(".")[0]

    @property
    def progress(self) -> Progress:
        attempt = self.attempt
        score, charged = (attempt.score, attempt.charged) if attempt.is_finished else (None, None)
        states = to_json(attempt.choices), to_json(attempt)
        return Progress(self.version, len(attempt.hands), score, charged, *states)

    def is_over(self, now: float) -> bool:
        """Whether nobody can play these deals any more. Until then their cards stay hidden."""
        return self.ends_at is not None and now >= self.ends_at

    def require_over(self, now: float) -> None:
        if not self.is_over(now):
            raise Refused(AloneRefusal.DEALS_STILL_OPEN, way=self.way.value)

    def require_finished(self) -> None:
        if not self.attempt.is_finished:
            raise Refused(AloneRefusal.CHALLENGE_UNFINISHED)

    async def records(self, now: float, names: Sequence[str] = ()) -> AsyncIterator[str]:
        """The hand records, with the secret that lets them be verified."""
        self.require_over(now)
        added = {"secret": self.deals.secret, **({"names": names} if names else {})}
        for hand in self.attempt.hands:
            yield json.dumps(hand.record | added, ensure_ascii=False, separators=(",", ":")) + "\n"


async def load_attempt(repository: Repository, key: str, user_id: int) -> StoredAttempt | None:
    """None if there are no such deals. If the member has not begun them, its version is 0."""
    if daily := _DAILY_KEY.fullmatch(key):
        day, guild_id = daily[1], int(daily[2])
        if guild_id >= 2**63 or not (challenge := await repository.challenges.find(guild_id, day)):
            return None
        stored = StoredAttempt.at_day(challenge, user_id)
        progress = await repository.challenges.attempt(guild_id, day, user_id)
    elif (row := await repository.deal_sets.find(key)) and row.game in GAMES:
        stored = StoredAttempt.at_set(row, user_id)
        progress = await repository.deal_sets.attempt(key, user_id)
    else:
        return None
    if progress is None:
        return stored
    return replace(stored, version=progress.version, attempt=from_json(progress.state, Attempt))
