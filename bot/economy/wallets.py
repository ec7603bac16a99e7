"""A member's chips in one server."""

from bot.clock import Clock
from storage import Repository
from storage.records import Funds

STARTING_CHIPS = 1_000


class Wallets:
    def __init__(self, repository: Repository, clock: Clock) -> None:
        self._repository = repository
        self._clock = clock

    async def enrol(self, guild_id: int, user_id: int, name: str) -> None:
        """Remember a member's name, and give a newcomer their starting chips."""
        now = self._clock.now()
        await self._repository.members.enrol(guild_id, user_id, name, STARTING_CHIPS, now)

    async def funds(self, guild_id: int, user_id: int) -> Funds:
        return await self._repository.ledger.funds(guild_id, user_id)
