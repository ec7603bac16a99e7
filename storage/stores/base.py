"""What every store is made of."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Concatenate, ParamSpec

from storage.drivers.database import Database, Row, T, Transaction

P = ParamSpec("P")
# Like `Work`, with arguments after its transaction.
Step = Callable[Concatenate[Transaction, P], Coroutine[Any, Any, T]]


class Store:
    """The queries on one subject."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def _all(self, make: Callable[..., T], sql: str, *values: object) -> list[T]:
        """`make` is given each row's columns."""
        return [make(*row) for row in await self._database.fetch(sql, *values)]

    async def _first(self, make: Callable[..., T], sql: str, *values: object) -> T | None:
        return next(iter(await self._all(make, sql, *values)), None)

    async def _write(self, sql: str, *values: object) -> list[Row]:
        """One statement, in a transaction of its own."""
        return await self._database.write(lambda tx: tx.run(sql, *values))

    async def _write_many(self, sql: str, rows: Sequence[Row]) -> None:
        if rows:
            await self._database.write(lambda tx: tx.run_many(sql, rows))


def reading(step: Step[P, T]) -> Callable[Concatenate[Store, P], Coroutine[Any, Any, T]]:
    """Make a store's method of a function that reads within a transaction."""

    async def method(store: Store, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await store._database.read(lambda tx: step(tx, *args, **kwargs))

    return method
