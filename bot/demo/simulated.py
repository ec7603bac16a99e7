"""The client, fitted to run inside simcord."""

import asyncio
import math

import simcord

from bot.client import Tapete
from bot.clock import Clock
from bot.tables.thinker import InlineThinker
from cogs.kit.room import Fittings
from cogs.kit.throttle import Throttle
from storage import Repository
from storage.records import Shards


class SimulatedClock(Clock):
    """Stands still until the simulation's time is advanced. Set `env` before the bot logs in."""

    env: simcord.Env | None = None

    def now(self) -> float:
        return self.env.now().timestamp() if self.env else 0.0

    async def sleep(self, seconds: float) -> None:
        assert self.env is not None
        await self.env.external_wait(asyncio.sleep(seconds), reason="the table's clock")


def simulated_client(repository: Repository, clock: SimulatedClock) -> Tapete:
    fittings = Fittings(clock=clock, thinker=InlineThinker(), throttle=Throttle(math.inf))
    return Tapete(repository, Shards(), fittings)
