"""The client, set up to run inside simcord."""

import asyncio
import math

import simcord

from bot.app.client import Tapete
from bot.app.wiring import Overrides
from bot.clock import Clock
from bot.tables.pace import Pace
from cogs.messaging.throttle import Throttle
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


def simulated_client(
    repository: Repository, clock: SimulatedClock, pace: Pace | None = None
) -> Tapete:
    overrides = Overrides(clock, pace or Pace(), Throttle(math.inf))
    return Tapete(repository, Shards(), overrides)
