"""The services that the cogs share, and the base that gives a cog its share of the taps."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot import incidents
from bot.clock import Clock
from bot.economy.wallets import Wallets
from bot.tables.schedule import Pace
from bot.tables.service import Tables
from bot.tables.thinker import Thinker
from bot.tables.timekeeper import Timekeeper
from cogs.kit.courier import Courier
from cogs.kit.emblems import Emblems
from cogs.kit.painter import Painter
from cogs.kit.slash import Handler
from cogs.kit.strain import Strain
from cogs.kit.throttle import MemberLimit, Throttle
from cogs.kit.visit import Visit
from cogs.live.panels import Panels
from cogs.live.publisher import Publisher
from storage import Repository

H = TypeVar("H", bound=Handler)

CLOSING_GRACE_TENTHS = 30


@dataclass(frozen=True, slots=True)
class Fittings:
    """What the demo and the tests swap for versions of their own."""

    clock: Clock = field(default_factory=Clock)
    pace: Pace = field(default_factory=Pace)
    thinker: Thinker = field(default_factory=Thinker)
    throttle: Throttle = field(default_factory=Throttle)


class Room:
    def __init__(self, client: discord.Client, repository: Repository, fittings: Fittings) -> None:
        self.repository = repository
        self.clock = fittings.clock
        self.thinker = fittings.thinker
        self.throttle = fittings.throttle
        self.wallets = Wallets(repository, self.clock)
        self.tables = Tables(repository, self.clock, fittings.pace)
        self.timekeeper = Timekeeper(self.tables, self.thinker)
        self.member_limit = MemberLimit(self.clock)
        self.strain = Strain()
        self.emblems = Emblems()
        self.painter = Painter(self.strain)
        self.courier = Courier(client, self.clock, self.painter, self.throttle)
        self.publisher = Publisher(self)
        self.panels = Panels(self)
        self.taps: dict[str, Handler] = {}
        self.visits: set[Visit] = set()
        self.on_answered: list[Callable[[float], None]] = []
        self.is_closing = False
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, object], doing: str) -> None:
        """Run something in the background until it ends or the room closes."""

        def finished(task: asyncio.Task[Any]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                incidents.report(error, doing)

        task: asyncio.Task[Any] = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finished)

    async def close(self) -> None:
        """Taps under way get their answers first. Everything else resumes from what is stored."""
        if self.is_closing:
            return
        self.is_closing = True
        for _ in range(CLOSING_GRACE_TENTHS):
            if self.visits:
                await asyncio.sleep(0.1)
        await self.timekeeper.close()
        self.tables.watchers.clear()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.thinker.close()
        self.painter.close()


class RoomBot(commands.AutoShardedBot):
    room: Room


def tap(name: str) -> Callable[[H], H]:
    """Mark a cog's method `(self, visit, *args: str)` as the answer to `tap_id(name, *args)`.

    Posted buttons live for ever, so a name and its arguments must keep their meaning.
    """

    def mark(method: H) -> H:
        method.__dict__["answers_tap"] = name
        return method

    return mark


class RoomCog(commands.Cog):
    def __init__(self, bot: RoomBot) -> None:
        self.bot = bot
        self.room = bot.room
        for _, method in inspect.getmembers(self, inspect.ismethod):
            if name := getattr(method, "answers_tap", None):
                self.room.taps[name] = method
