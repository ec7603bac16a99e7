"""Computers' decisions and hints, worked out away from the event loop."""

import asyncio
import logging
import multiprocessing
import os
import random
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from enum import auto
from typing import Any, TypeVar

from bot.games.catalog import GAMES
from bot.games.contract import Hint
from bot.games.match import Match
from bot.games.moves import Move
from bot.locales.refusal import Reason, Refused

log = logging.getLogger(__name__)
T = TypeVar("T")

CHEAP = "casual"
_INSTANT = (CHEAP, "random")
# Beyond these a table would wait for the thinker, so it plays the cheap move instead.
BACKLOG = 12
PATIENCE_SECONDS = 2.5
HUNG_SECONDS = 10.0
STARTING_SECONDS = 20.0  # more, for its first job
_IDLE_POLL_SECONDS = 0.05


class ThinkerRefusal(Reason):
    THINKER_LOST = auto()


class Thinker:
    """Uses a process, since a thread would share the interpreter lock with every tap."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0
        self._turn = asyncio.Lock()
        self._running: asyncio.Task[Any] | None = None  # the loop holds tasks only weakly
        self.on_replaced: list[Callable[[], None]] = []

    async def decide(self, match: Match, seat: int, kind: str) -> Move:
        view, rng = match.view(seat), match.shoe.computer_rng(match.number, match.step)
        if kind in _INSTANT:
            return match.game.decide(kind, view, rng)
        move = await self._work(_decide, match.game.key, kind, view, rng)
        return move or match.game.decide(CHEAP, view, rng)

    async def hint(self, match: Match, seat: int) -> Hint | None:
        rng = match.shoe.computer_rng(match.number, match.step)
        return await self._work(_hint, match.game.key, match.view(seat), rng)

    async def when_idle(self, job: Callable[..., T], *args: object) -> T:
        """Do a short job once no table is waiting for a move or a hint."""
        while self._waiting:  # noqa: ASYNC110
            await asyncio.sleep(_IDLE_POLL_SECONDS)
        await self._turn.acquire()
        # In a tuple, since None stands for a worker that was lost.
        done: tuple[T] | None = await asyncio.shield(self._start(_in_tuple, job, *args))
        if done is None:
            raise Refused(ThinkerRefusal.THINKER_LOST)
        return done[0]

    def close(self) -> None:
        if self._pool:
            # The pool would wait for a hung worker at exit, and can kill one only from Python 3.14.
            workers = list(self._pool._processes.values())
            self._pool.shutdown(wait=False)
            self._pool = None
            for worker in workers:
                worker.kill()

    async def _work(self, job: Callable[..., T], *args: object) -> T | None:
        if self._waiting >= BACKLOG:
            return None
        self._waiting += 1
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._turn.acquire()
                return await asyncio.shield(self._start(job, *args))
        except TimeoutError:
            return None
        finally:
            self._waiting -= 1

    def _start(self, job: Callable[..., T], *args: object) -> asyncio.Task[T | None]:
        """The job keeps the turn until it ends, also after its table has stopped waiting."""
        task = self._running = asyncio.create_task(self._run(job, *args))
        task.add_done_callback(lambda _: self._turn.release())
        return task

    async def _run(self, job: Callable[..., T], *args: object) -> T | None:
        allowed = HUNG_SECONDS
        if self._pool is None:
            allowed += STARTING_SECONDS
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, initializer=_follow_parent)
        pool = self._pool
        try:
            async with asyncio.timeout(allowed):
                return await asyncio.wrap_future(pool.submit(job, *args))
        except (TimeoutError, BrokenExecutor) as error:
            if pool is self._pool:  # or it was closed on purpose
                fate = "hung" if isinstance(error, TimeoutError) else "died"
                log.warning("The computer players' process %s; starting another", fate)
                self.close()
                for observer in self.on_replaced:
                    observer()
            return None


class InlineThinker(Thinker):
    """Thinks on the event loop, for simulations that must repeat exactly."""

    async def _work(self, job: Callable[..., T], *args: object) -> T | None:
        return job(*args)

    async def when_idle(self, job: Callable[..., T], *args: object) -> T:
        return job(*args)


def _in_tuple(job: Callable[..., T], *args: object) -> tuple[T]:
    return (job(*args),)


def _decide(game: str, kind: str, view: Any, rng: random.Random) -> Move:
    return GAMES[game].decide(kind, view, rng)


def _hint(game: str, view: Any, rng: random.Random) -> Hint | None:
    hint = GAMES[game].hint
    return hint(view, rng) if hint else None


def _follow_parent() -> None:
    """Leave Ctrl-C to the bot, and never outlive it, even after `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
