"""Attempts as they are stored. An attempt's key names its deals, and goes in its buttons' ids."""

import hashlib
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


class Mode(StrEnum):
    PRACTICE = auto()
    DAILY = auto()
    DUEL = auto()

    @classmethod
    def of(cls, key: str) -> "Mode | None":
        """Returns None if this is not the key of any deals, as with a table's id."""
        if _DAILY_KEY.fullmatch(key):
            return cls.DAILY
        return next((mode for mode in (cls.PRACTICE, cls.DUEL) if key.startswith(f"{mode}-")), None)


@dataclass(frozen=True, slots=True)
class StoredAttempt:
    """Buttons carry the version, so old taps are noticed. It is 0 until a card has been seen."""

    mode: Mode
    key: str
    guild_id: int
    deals: Deals
    ends_at: float | None
    user_id: int
    version: int = 0
    attempt: Attempt = field(default=Attempt(), repr=False)
    par: int | None = None  # the expert's score, once the member has finished

    @property
    def day(self) -> str:
        """Only an attempt at the daily deals has a day."""
        return self.key.partition(".")[0]

    @property
    def progress(self) -> Progress:
        attempt = self.attempt
        score, charged = (attempt.score, attempt.charged) if attempt.is_finished else (None, None)
        states = to_json(attempt.choices), to_json(attempt)
        hands, edition = len(attempt.hands), self.deals.edition
        return Progress(self.version, edition, hands, score, self.par, charged, *states)

    def is_over(self, now: float) -> bool:
        """Whether nobody can play these deals any more. Until then their cards stay hidden."""
        return self.ends_at is not None and now >= self.ends_at

    def require_over(self, now: float) -> None:
        if not self.is_over(now):
            raise Refused(AloneRefusal.DEALS_STILL_OPEN, mode=self.mode.value)

    def require_finished(self) -> None:
        if not self.attempt.is_finished:
            raise Refused(AloneRefusal.CHALLENGE_UNFINISHED)

    async def records(self, now: float, names: Sequence[str] = ()) -> AsyncIterator[str]:
        """The hand records, with the secret that lets them be verified."""
        self.require_over(now)
        added = {"secret": self.deals.secret, **({"names": names} if names else {})}
        for hand in self.attempt.hands:
            yield to_json(hand.record | added) + "\n"


async def load_attempt(repository: Repository, key: str, user_id: int) -> StoredAttempt | None:
    """Returns None for unknown deals, and an attempt at version 0 if the member has not begun."""
    if (row := await _row(repository, key)) is None:
        return None
    if isinstance(row, ChallengeRow):
        progress = await repository.challenges.attempt(row.guild_id, row.day, user_id)
    else:
        progress = await repository.deal_sets.attempt(key, user_id)
    if progress is None:
        return blank_attempt(row, user_id)
    blank = blank_attempt(row, user_id, progress.edition)
    attempt = from_json(progress.state, Attempt)
    return replace(blank, version=progress.version, attempt=attempt, par=progress.par)


async def dealt_again(repository: Repository, stored: StoredAttempt) -> StoredAttempt:
    """A new start against today's experts, to be stored in this attempt's place."""
    row = await _row(repository, stored.key)
    assert row is not None
    fresh = blank_attempt(row, stored.user_id)
    return replace(fresh, version=stored.version, attempt=Attempt(is_dealt_again=True))


async def _row(repository: Repository, key: str) -> ChallengeRow | DealSet | None:
    if daily := _DAILY_KEY.fullmatch(key):
        day, guild_id = daily[1], int(daily[2])
        return await repository.challenges.find(guild_id, day) if guild_id < 2**63 else None
    row = await repository.deal_sets.find(key)
    return row if row and row.game in GAMES else None


def blank_attempt(row: ChallengeRow | DealSet, user_id: int, edition: int = 0) -> StoredAttempt:
    """Edition 0 stands for today's experts. A duel always uses the edition stored with it."""
    if isinstance(row, ChallengeRow):
        key, name = daily_key(row.guild_id, row.day), f"daily-{row.day}"
        terms = Terms(CHALLENGE_GAME.key)
    else:
        key, name, terms = row.id, row.id, from_json(row.terms, Terms)
    mode = Mode.of(key)
    assert mode is not None
    edition = row.edition if mode is Mode.DUEL else edition or GAMES[terms.game].expert_edition
    # Edition 1 is release 0.2, whose daily deals were ordinary hands.
    are_chosen = mode is Mode.DUEL or (mode is Mode.DAILY and edition > 1)
    deals = Deals(name, terms, _secret(row, edition), are_chosen, edition)
    return StoredAttempt(mode, key, row.guild_id, deals, row.ends_at, user_id)


def _secret(row: ChallengeRow | DealSet, edition: int) -> str:
    """A new edition of the experts gets new cards, since the old cards may have been seen."""
    if edition == row.edition:
        return row.secret
    return hashlib.sha256(f"{row.secret}:edition:{edition}".encode()).hexdigest()
