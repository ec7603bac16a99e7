"""What a night needs done in Discord."""

from typing import Protocol

from bot.club.nights.night import Night, NightTable, RoleOutcome


class VenueBusy(Exception):
    """Discord cannot be reached just now."""


class VenueLimited(VenueBusy):
    """Discord has asked for a wait of `retry_after` seconds, which a `Worker` obeys."""

    def __init__(self, retry_after: float) -> None:
        super().__init__(f"rate limited for {retry_after:.0f} s")
        self.retry_after = retry_after


class VenueRefused(Exception):
    """Discord said no, and will until somebody changes something."""


class ChannelUnusable(VenueRefused):
    """The channel or thread is deleted, locked or archived, or has another table in it."""


class NightVenue(Protocol):
    """Each method may raise the errors above, and may be called again after a crash."""

    async def is_gone(self, night: Night) -> bool:
        """Whether the night's channel is known to be deleted, or the bot has left its server."""

    async def remind(self, night: Night) -> None: ...

    async def make_thread(self, night: Night, table: NightTable) -> int: ...

    async def mention_players(self, night: Night, table: NightTable, channel_id: int) -> None: ...

    async def give_role(self, night: Night) -> RoleOutcome: ...

    async def announce(self, night: Night) -> None:
        """Post the night's result, or say that it was called off after it had started."""
