"""What a night needs done in Discord."""

from typing import Protocol

from bot.club.nights.night import Night, NightTable, RoleOutcome


class VenueBusy(Exception):
    """Discord cannot be reached just now."""


class VenueLimited(VenueBusy):
    """Discord has named a wait, which a `Worker` keeps to."""

    def __init__(self, retry_after: float) -> None:
        super().__init__(f"rate limited for {retry_after:.0f} s")
        self.retry_after = retry_after


class VenueRefused(Exception):
    """Discord said no, and will until somebody changes something."""


class PlaceGone(VenueRefused):
    """That channel or thread has been deleted, or locked."""


class NightVenue(Protocol):
    """Any of these may raise the errors above, and may be repeated after a crash."""

    async def is_gone(self, night: Night) -> bool:
        """Whether its channel is known to be deleted, or the bot to have left its server."""

    async def remind(self, night: Night) -> None: ...

    async def make_thread(self, night: Night, table: NightTable) -> int: ...

    async def call_players(self, night: Night, table: NightTable, channel_id: int) -> None: ...

    async def give_role(self, night: Night) -> RoleOutcome: ...

    async def announce(self, night: Night) -> None:
        """Its result, or that it was called off after it had started."""
