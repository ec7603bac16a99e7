"""Very large grants, which wait for their moderator to say yes."""

from dataclasses import dataclass

from cachetools import TTLCache

from bot.club.wallets import Member

LARGE_GRANT = 100_000
CONFIRM_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class Grant:
    guild_id: int
    moderator: int
    member: Member
    chips: int
    reason: str


# Grants by the id of the command that asked. A reason does not fit in a button's id, so they are
# kept in memory, and a restart cancels them.
UnconfirmedGrants = TTLCache[int, Grant]
