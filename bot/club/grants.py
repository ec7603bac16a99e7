"""Very large grants, which wait for their moderator to say yes."""

from dataclasses import dataclass

from bot.club.refusals import ClubRefusal
from bot.club.wallets import Member
from bot.locales.refusal import Refused

LARGE_GRANT = 100_000
ANSWER_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class Grant:
    guild_id: int
    moderator: int
    member: Member
    chips: int
    reason: str
    asked_at: float


class UnconfirmedGrants:
    """In memory, since a reason does not fit in a button's id. A restart only cancels them."""

    def __init__(self) -> None:
        self._grants: dict[int, Grant] = {}

    def add(self, ticket: int, grant: Grant) -> None:
        oldest = grant.asked_at - ANSWER_SECONDS
        self._grants = {key: kept for key, kept in self._grants.items() if kept.asked_at > oldest}
        self._grants[ticket] = grant

    def take(self, ticket: int, guild_id: int, moderator: int, now: float) -> Grant:
        """Only once, so that a second tap grants nothing."""
        grant = self._grants.get(ticket)
        is_theirs = grant and (grant.guild_id, grant.moderator) == (guild_id, moderator)
        if grant is None or not is_theirs or now >= grant.asked_at + ANSWER_SECONDS:
            raise Refused(ClubRefusal.GRANT_NOT_WAITING)
        return self._grants.pop(ticket)
