"""Locks between the processes that share a SQLite file. They die with their process."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from storage.drivers.sqlite.files import beside
from storage.drivers.sqlite.owners import chown_like, make_folder
from storage.errors import AlreadyRunning, Unavailable
from storage.records import Shards


class FileLocks:
    def __init__(self, database: Path) -> None:
        self._folder = beside(database, "-locks")
        self._claimed = ExitStack()

    @asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[None]:
        file = hashlib.sha256(name.encode()).hexdigest()[:16]
        while (lock := self._take(file)) is None:  # noqa: ASYNC110 (another process has it)
            await asyncio.sleep(0.02)
        try:
            yield
        finally:
            lock.release()

    async def claim(self, shards: Shards) -> None:
        async with self.hold("claims"):
            for count, shard in self._held():
                if count != shards.count:
                    raise AlreadyRunning(count, shard)
            with ExitStack() as taken:
                for own in set(shards.ids):
                    taken.callback(self._take_shard(shards.count, own).release)
                self._claimed.push(taken.pop_all())

    async def claimed(self) -> set[int]:
        async with self.hold("claims"):
            return {shard for _, shard in self._held()}

    def _held(self) -> Iterator[tuple[int, int]]:
        """Yield the shard count and the shard of each claim that is held."""
        for file in self._folder.glob("shard-*-of-*.lock"):
            _, shard, _, count = file.stem.split("-")
            if lock := self._take(file.stem):
                lock.release()
            else:
                yield int(count), int(shard)

    def release(self) -> None:
        self._claimed.close()

    def _take_shard(self, count: int, shard: int) -> BaseFileLock:
        lock = self._take(f"shard-{shard}-of-{count}")
        if lock is None:
            raise AlreadyRunning(count, shard)
        return lock

    def _take(self, file: str) -> BaseFileLock | None:
        try:
            make_folder(self._folder)
            lock = FileLock(self._folder / f"{file}.lock", thread_local=False)
            lock.acquire(blocking=False)
            chown_like(Path(lock.lock_file), self._folder)
        except Timeout:
            return None
        except OSError as error:
            raise Unavailable(f"cannot take a lock in {self._folder}: {error.strerror}") from None
        return lock
