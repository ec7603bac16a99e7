"""Starts, moves and sums up attempts. Nothing is kept in memory, and no wallet is touched."""

import json
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import auto

from bot.clock import Clock
from bot.club.calendar import day_of, start_of
from bot.club.challenge.attempt import OWN_SEAT, Attempt, play_on
from bot.club.privacy import TOMBSTONE_DAYS
from bot.club.settings import zone_of
from bot.club.wallets import DAY
from bot.games.coach import MadeMove, PlayedHand
from bot.games.codec import from_json, to_json
from bot.games.moves import Move
from bot.locales.refusal import Reason, Refused
from bot.tables.thinker import Thinker
from storage import Repository
from storage.errors import VersionConflict
from storage.stores.attempts import Progress
from storage.stores.challenges import ChallengeRow
from storage.stores.rankings import BoardRow


class ChallengeRefusal(Reason):
    CHALLENGE_OVER = auto()
    CHALLENGE_NOT_YET = auto()
    CHALLENGE_UNFINISHED = auto()


@dataclass(frozen=True, slots=True)
class StoredAttempt:
    """A member's attempt as it is stored. The version dates their buttons."""

    challenge: ChallengeRow
    user_id: int
    version: int
    attempt: Attempt = field(repr=False)

    def require_finished(self) -> None:
        if not self.attempt.is_finished:
            raise Refused(ChallengeRefusal.CHALLENGE_UNFINISHED)

    def hands_to_review(self) -> list[PlayedHand]:
        self.require_finished()
        return [
            PlayedHand(
                hand.record,
                self.challenge.secret,
                [MadeMove(made.move, chosen=True) for made in hand.moves],
                OWN_SEAT,
            )
            for hand in self.attempt.hands
        ]


@dataclass(frozen=True, slots=True)
class DayResult:
    score: int
    par: int
    streak: int
    week: int
    board: Sequence[BoardRow]


class Challenges:
    def __init__(self, repository: Repository, clock: Clock, thinker: Thinker) -> None:
        self._repository = repository
        self._store = repository.challenges
        self._clock = clock
        self._thinker = thinker
        self.new_secret = secrets.token_hex

    async def today(self, guild_id: int, user_id: int) -> StoredAttempt:
        """The member's attempt at today's deals, which this begins if they have none."""
        challenge = await self._current(guild_id)
        if stored := await self._load(challenge, user_id):
            return stored
        if await self._was_forgotten_since(challenge, user_id):
            raise Refused(ChallengeRefusal.CHALLENGE_NOT_YET, at=f"{challenge.ends_at:.0f}")
        return await self._go_on(StoredAttempt(challenge, user_id, 0, Attempt(challenge.day)))

    async def find(self, guild_id: int, user_id: int, day: str) -> StoredAttempt:
        challenge = await self._store.find(guild_id, day)
        if challenge is None or (stored := await self._load(challenge, user_id)) is None:
            raise Refused(ChallengeRefusal.CHALLENGE_OVER)
        return stored

    async def move(self, stored: StoredAttempt, version: int, chosen: Move) -> StoredAttempt:
        """A tap on an earlier version changes nothing."""
        if version != stored.version or stored.attempt.moves is None:
            return stored
        match = stored.attempt.match(stored.challenge.secret)
        moves = match.game.wording.hand(match.view(OWN_SEAT)).moves_for(chosen)
        for move in moves:  # refused here, since a refusal cannot cross to the worker and back
            match = match.play(OWN_SEAT, move)
        return await self._go_on(stored, moves)

    async def next_hand(self, stored: StoredAttempt, version: int) -> StoredAttempt:
        attempt = stored.attempt
        if version != stored.version or attempt.moves is not None or attempt.is_finished:
            return stored
        return await self._go_on(stored)

    async def result(self, stored: StoredAttempt) -> DayResult:
        stored.require_finished()
        guild_id, day = stored.challenge.guild_id, date.fromisoformat(stored.challenge.day)
        by_day = await self._store.scores(guild_id, stored.user_id)
        scores = {date.fromisoformat(played): score for played, score in by_day.items()}
        streak = await self._store.streak(guild_id, stored.user_id, stored.challenge.day)
        week = sum(scores.get(day - timedelta(back), 0) for back in range(day.isoweekday()))
        board = await self._store.board(guild_id, stored.challenge.day)
        return DayResult(stored.attempt.score, await self._par(stored), streak, week, board)

    async def last_ended(self, guild_id: int, user_id: int) -> StoredAttempt | None:
        day = await self._store.last_ended(guild_id, user_id, self._clock.now())
        return await self.find(guild_id, user_id, day) if day else None

    async def records(self, stored: StoredAttempt) -> AsyncIterator[str]:
        """With the secret, so nothing until the day is over."""
        if self._clock.now() >= stored.challenge.ends_at:
            for hand in stored.attempt.hands:
                yield json.dumps(hand.record | {"secret": stored.challenge.secret}) + "\n"

    async def _current(self, guild_id: int) -> ChallengeRow:
        """One set is open at a time, and each has a later date, however the zone is changed."""
        now, latest = self._clock.now(), await self._store.latest(guild_id)
        if latest and now < latest.ends_at:
            return latest
        zone = await zone_of(self._repository, guild_id)
        day = day_of(now, zone)
        if latest:
            day = max(day, date.fromisoformat(latest.day) + timedelta(1))
        midnight = start_of(day + timedelta(1), zone)
        dealt = ChallengeRow(guild_id, day.isoformat(), self.new_secret(32), now, midnight)
        return await self._store.add(dealt)

    async def _load(self, challenge: ChallengeRow, user_id: int) -> StoredAttempt | None:
        row = await self._store.attempt(challenge.guild_id, challenge.day, user_id)
        if row is None:
            return None
        return StoredAttempt(challenge, user_id, row.version, from_json(row.state, Attempt))

    async def _was_forgotten_since(self, challenge: ChallengeRow, user_id: int) -> bool:
        """Their attempt went with the rest, so they cannot be told from someone who had none."""
        if_forgotten_before = challenge.dealt_at - 1 + TOMBSTONE_DAYS * DAY
        return await self._store.has_tombstone(challenge.guild_id, user_id, if_forgotten_before)

    async def _go_on(self, stored: StoredAttempt, moves: Sequence[Move] = ()) -> StoredAttempt:
        challenge, user_id = stored.challenge, stored.user_id
        if self._clock.now() >= challenge.ends_at:
            raise Refused(ChallengeRefusal.CHALLENGE_OVER)
        # Never the cheap move that a busy table gets, or two members would meet different experts.
        attempt = await self._thinker.when_idle(play_on, stored.attempt, challenge.secret, moves)
        score = attempt.score if attempt.is_finished else None
        states = to_json(attempt.choices), to_json(attempt)
        progress = Progress(stored.version + 1, len(attempt.hands), score, None, *states)
        with suppress(VersionConflict):  # another tap got in first, and that one stands
            await self._store.save(challenge.guild_id, challenge.day, user_id, progress)
        return await self.find(challenge.guild_id, user_id, challenge.day)

    async def _par(self, stored: StoredAttempt) -> int:
        challenge = stored.challenge
        if challenge.par is not None:
            return challenge.par
        experts = Attempt(challenge.day)
        while not experts.is_finished:
            experts = await self._thinker.when_idle(play_on, experts, challenge.secret, (), True)
        await self._store.set_par(challenge.guild_id, challenge.day, experts.score)
        return experts.score
