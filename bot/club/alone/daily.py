"""The daily deals: deals each day's set, and sums up a member's attempt at it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from bot.club.alone.attempts import Attempts
from bot.club.alone.refusals import AloneRefusal
from bot.club.alone.rivals import finishes_with
from bot.club.alone.stored import StoredAttempt, load_attempt
from bot.club.calendar import day_of, start_of
from bot.club.privacy import TOMBSTONE_DAYS
from bot.club.settings import zone_of
from bot.club.wallets import DAY
from bot.games.catalog import CHALLENGE_GAME, GAMES
from bot.locales.refusal import Refused
from storage.stores.challenges import ChallengeRow, daily_key
from storage.stores.dailies import Finish


@dataclass(frozen=True, slots=True)
class DayResult:
    streak: int
    week: int
    board: Sequence[Finish]


class Challenges:
    def __init__(self, attempts: Attempts) -> None:
        self._attempts = attempts
        self._repository = attempts.repository
        self._store = attempts.repository.challenges
        self._clock = attempts.clock

    async def today(self, guild_id: int, user_id: int) -> StoredAttempt:
        """Resume the member's attempt at today's deals, or begin it."""
        challenge = await self._current(guild_id)
        stored = await load_attempt(self._repository, daily_key(guild_id, challenge.day), user_id)
        if stored and (stored.version or not await self._was_forgotten_since(challenge, user_id)):
            return await self._attempts.begin(stored)
        raise Refused(AloneRefusal.CHALLENGE_NOT_YET, at=f"{challenge.ends_at:.0f}")

    async def resume(self, user_id: int) -> StoredAttempt:
        """Find the member's attempt at today's deals on any server, preferring one unfinished."""
        if (key := await self._store.under_way(user_id, self._clock.now())) is None:
            raise Refused(AloneRefusal.NOTHING_TO_RESUME)
        return await self._attempts.find(key, user_id)

    async def result(self, stored: StoredAttempt) -> DayResult:
        stored.require_finished()
        guild_id, day = stored.guild_id, date.fromisoformat(stored.day)
        scores = await self._store.scores(guild_id, stored.user_id)
        week = ((day - timedelta(back)).isoformat() for back in range(day.isoweekday()))
        return DayResult(
            await self._store.streak(guild_id, stored.user_id, stored.day),
            sum(scores.get(each, 0) for each in week),
            await finishes_with(self._repository, stored),
        )

    async def last_ended(self, guild_id: int, user_id: int) -> StoredAttempt | None:
        key = await self._store.last_ended(guild_id, user_id, self._clock.now())
        return await self._attempts.find(key, user_id) if key else None

    async def _current(self, guild_id: int) -> ChallengeRow:
        """One set is open at a time, and each has a later date, however the zone is changed."""
        now, latest = self._clock.now(), await self._store.latest(guild_id)
        if latest and now < latest.ends_at:
            return latest
        zone = await zone_of(self._repository, guild_id)
        day = day_of(now, zone)
        if latest:
            day = max(day, date.fromisoformat(latest.day) + timedelta(1))
        secret, midnight = self._attempts.new_secret(32), start_of(day + timedelta(1), zone)
        edition = GAMES[CHALLENGE_GAME.key].expert_edition
        row = ChallengeRow(guild_id, day.isoformat(), secret, edition, now, midnight)
        return await self._store.add(row)

    async def _was_forgotten_since(self, challenge: ChallengeRow, user_id: int) -> bool:
        """Forgetting erases an attempt, so such a member may have seen today's cards already."""
        # Only a tombstone that was made since the deal is still there at this time.
        then = challenge.dealt_at - 1 + TOMBSTONE_DAYS * DAY
        return bool(await self._repository.members.tombstone(challenge.guild_id, user_id, then))
