"""Whose play a member may compare their own with, once nobody can play those deals any more."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto

from bot.club.alone.attempt import Attempt
from bot.club.alone.attempts import Attempts
from bot.club.alone.stored import Mode, StoredAttempt, load_attempt
from storage import Repository
from storage.stores.dailies import Finish


class Versus(StrEnum):
    OPPONENT = auto()  # in a duel
    BEST = auto()  # the best of the day's other finishers
    EXPERT = auto()


@dataclass(frozen=True, slots=True)
class RivalsPlay:
    rival: Versus
    user_id: int
    name: str
    attempt: Attempt = field(repr=False)


async def finishes_with(repository: Repository, stored: StoredAttempt) -> list[Finish]:
    """The results of everyone who finished the same daily deals, the best first."""
    finishes = await repository.dailies.finishes(stored.guild_id, date.fromisoformat(stored.day))
    return [finish for finish in finishes if finish.edition == stored.deals.edition]


async def human_rival(attempts: Attempts, stored: StoredAttempt) -> RivalsPlay | None:
    repository = attempts.repository
    stored.require_over(attempts.clock.now())
    found: list[tuple[Versus, int, str]] = []
    if stored.mode is Mode.DAILY:
        board = await finishes_with(repository, stored)
        found = [(Versus.BEST, row.user_id, row.name) for row in board]
    elif duel := await repository.duels.find(stored.key):
        found = [(Versus.OPPONENT, side.user_id, side.name) for side in duel.sides]
    for rival, user_id, name in [each for each in found if each[1] != stored.user_id][:1]:
        theirs = await load_attempt(repository, stored.key, user_id)
        if theirs and theirs.attempt.hands:
            return RivalsPlay(rival, user_id, name, theirs.attempt)
    return None
