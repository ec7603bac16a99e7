"""The one path of every change to a table: lock, apply, store, and only then tell."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from bot import incidents, limits
from bot.clock import Clock
from bot.games.codec import to_json
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from bot.locks import KeyedLocks
from bot.tables import guests, lobby, snapshot
from bot.tables.draft import Draft
from bot.tables.events import TableChanged, TableListeners
from bot.tables.formats import format_of
from bot.tables.outages import Outages
from bot.tables.pace import Pace
from bot.tables.refusals import TableRefusal
from bot.tables.schedule import next_due
from bot.tables.table import Ending, Player, Table, TableSettings
from bot.tables.waiting import check_waiting_limit
from storage import Repository
from storage.drivers.database import Transaction
from storage.errors import ChannelTaken, InsufficientChips, Unavailable, VersionConflict
from storage.records import FORGOTTEN, Call, CallReason, Shards, TableRow, TableWrite
from storage.stores.tables import amend_snapshot

log = logging.getLogger(__name__)
P = ParamSpec("P")
OnClosing = Callable[[Transaction, Table, float], Awaitable[Table]]

PayingForMentions = Callable[[list[Call]], AbstractContextManager[list[Call]]]

CONFLICT_TRIES = 5


class TableService:
    """Keeps this process's active tables in memory, and tells `listeners` of each change."""

    def __init__(self, repository: Repository, clock: Clock, pace: Pace) -> None:
        self.repository = repository
        self.clock = clock
        self.pace = pace
        self.shards = Shards()
        self.listeners = TableListeners()
        self.live: dict[str, Table] = {}
        self.outages = Outages(clock, self.live)
        self.new_secret: Callable[[int], str] = secrets.token_hex
        # Runs in the transaction that closes a table, and may add to what is stored of it.
        self.on_closing: OnClosing | None = None
        # Around each write. It yields the mentions that may be made.
        self.paying_for_mentions: PayingForMentions = nullcontext
        self._locks = KeyedLocks()
        self._doubted: set[str] = set()  # to be read again, as a write may or may not have landed

    async def check_opening(self, guild_id: int, settings: TableSettings, host: Player) -> None:
        lobby.check_settings(settings)
        check_waiting_limit(self.live.values(), guild_id, host.user_id)
        if await self.repository.tables.count_open(guild_id) >= limits.TABLES_PER_SERVER:
            raise Refused(TableRefusal.TOO_MANY_TABLES, most=limits.TABLES_PER_SERVER)

    async def open(
        self,
        guild_id: int,
        channel_id: int,
        settings: TableSettings,
        host: Player,
        computers: Sequence[str] = (),
        parent_id: int = 0,
        invited: Sequence[int] = (),
    ) -> Table:
        async with self._locks[guild_id]:
            await self.check_opening(guild_id, settings, host)
            table_id, secret, now = self.new_secret(6), self.new_secret(32), self.clock.now()
            empty = Table(table_id, guild_id, channel_id, settings, host.user_id, secret, now)
            empty = replace(empty, parent_id=parent_id)
            calls = [Call(user_id, CallReason.INVITED, host.user_id) for user_id in invited]
            draft = Draft(empty, now, calls=calls, log={"step": "open"})
            format_of(empty).seat_first(draft, host, computers)
            return await self._store_and_announce(empty, draft)

    async def start(self, table: Table) -> Table:
        """Store a new table, with free stacks and everyone seated, and deal its first hand."""
        async with self._locks[table.id]:
            draft = Draft(table, self.clock.now(), log={"step": "open"})
            lobby.start(draft, table.host_id)
            return await self._store_and_announce(replace(table, players=()), draft)

    async def get(self, table_id: str) -> Table:
        if table := self.live.get(table_id):
            return table
        async with self._locks[table_id]:
            return await self._load(table_id)

    async def in_channel(self, channel_id: int) -> Table | None:
        row = await self.repository.tables.open_in(channel_id)
        table = await self.get(row.id) if row else None
        return table if table and table.is_active else None

    async def seating(self, user_id: int) -> list[str]:
        """The ids of the active tables where a member sits, on any server, newest first."""
        return await self.repository.tables.seating(user_id)

    async def apply(
        self,
        table_id: str,
        step: Callable[Concatenate[Draft, P], None],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        async def store(table: Table) -> Table:
            draft = Draft(table, self.clock.now(), log={"step": step.__name__})
            step(draft, *args, **kwargs)
            if draft.table == table and not draft.calls:
                return table
            return await self._store_and_announce(table, draft)

        return await self._change(table_id, store)

    async def reload(self, table_id: str) -> None:
        """Catch up with a change that was stored elsewhere."""
        async with self._locks[table_id]:
            if self.live.pop(table_id, None) is None:
                return
            self._doubt(table_id)
            with suppress(Unavailable, Refused, snapshot.NewerSnapshot):
                await self._load(table_id)

    async def sweep(self) -> None:
        """Catch up with changes that this process was not told of, such as a very late commit."""
        stored = await self.repository.tables.open_versions(self.shards)
        for table in list(self.live.values()):
            if table.id not in stored or table.version < stored[table.id].version:
                await self.reload(table.id)
        for table_id, row in stored.items():
            if table_id not in self.live:
                # The server's lock waits out a table that is still being opened.
                async with self._locks[row.guild_id]:
                    with suppress(Refused, snapshot.NewerSnapshot):
                        await self.get(table_id)

    async def void(self, table_id: str, *, restored: bool = False) -> Table:
        """Close a table from the ledger alone. The hand in play is not counted."""

        async def store(table: Table) -> Table:
            now, version = self.clock.now(), table.version + 1
            voided = replace(table, ending=Ending.VOIDED, restored=restored, version=version)
            stored = snapshot.dump(voided)
            with self._reloading_on_failure(table):
                if not await self.repository.tables.void(table_id, now, stored, version):
                    raise Refused(TableRefusal.TABLE_CLOSED)
            self.announce(voided)
            return voided

        return await self._change(table_id, store)

    async def _change(self, table_id: str, store: Callable[[Table], Awaitable[Table]]) -> Table:
        """Call `store` with the active table, and again if what it was given was out of date."""
        async with self._locks[table_id]:
            for _ in range(CONFLICT_TRIES):
                table = await self._load(table_id)
                if not table.is_active:
                    raise Refused(TableRefusal.TABLE_CLOSED)
                try:
                    return await store(table)
                except VersionConflict:
                    log.debug("Table %s was changed by another process", table_id)
        raise Unavailable(f"table {table_id} keeps changing")

    @contextmanager
    def _reloading_on_failure(self, table: Table) -> Iterator[None]:
        """After a failed write, drop the table from memory: the write may have landed anyway."""
        try:
            yield
        except (ChannelTaken, InsufficientChips):
            raise
        except BaseException as error:
            self.live.pop(table.id, None)
            if isinstance(error, Unavailable):
                self.outages.note_table_failure(table.id)
            if isinstance(error, Exception) and table.is_active and self.shards.own(table.guild_id):
                self._doubt(table.id)
            raise

    async def _load(self, table_id: str) -> Table:
        if table := self.live.get(table_id):
            return table
        row = await self.repository.tables.load(table_id)
        doubted = table_id in self._doubted
        self._doubted.discard(table_id)
        if row is None:
            raise Refused(TableRefusal.TABLE_CLOSED)
        try:
            table = snapshot.load(row)
        except snapshot.DamagedSnapshot as error:
            if await self.repository.tables.void(table_id, self.clock.now()):
                incidents.report(error, f"loading table {table_id}, which is now void")
            await self.repository.posts.drop(table_id)
            raise Refused(TableRefusal.TABLE_CLOSED) from None
        if table.is_active or doubted:
            self.announce(table)
        return table

    def _doubt(self, table_id: str) -> None:
        self._doubted.add(table_id)
        for listener in self.listeners.in_doubt:
            listener(table_id)

    async def _store_and_announce(self, before: Table, draft: Draft) -> Table:
        table = replace(draft.table, version=before.version + 1)
        try:
            with self._reloading_on_failure(before), self.paying_for_mentions(draft.calls) as calls:
                write = replace(self._build_write(before, table, draft), calls=tuple(calls))
                table = await self._commit(table, write)
        except ChannelTaken:
            raise Refused(TableRefusal.CHANNEL_TAKEN) from None
        except InsufficientChips as error:
            if (player := table.member(error.account.owner)) is None or error.account.table_id:
                raise
            buy_in = table.settings.terms.buy_in
            if guest := before.guest(player.user_id):
                buy_in = guests.buy_in_for(before, guest, draft.now)
            raise await self.cannot_afford(table.guild_id, player, buy_in) from None
        self.announce(table, draft)
        return table

    async def _commit(self, table: Table, write: TableWrite) -> Table:
        on_closing = self.on_closing if table.match and not table.is_active else None

        async def then(tx: Transaction) -> Table:
            amended = await on_closing(tx, table, write.at) if on_closing else table
            if amended != table:
                await amend_snapshot(tx, table.id, snapshot.dump(amended))
            return amended

        return await self.repository.tables.save(write, then if on_closing else None) or table

    async def cannot_afford(self, guild_id: int, player: Player, buy_in: int) -> Refused:
        funds = await self.repository.ledger.funds(guild_id, player.user_id)
        return Refused(
            TableRefusal.CANNOT_AFFORD,
            player=Typed(player.name),
            buy_in=buy_in,
            wallet=funds.wallet,
            at_tables=funds.at_tables,
        )

    def _build_write(self, before: Table, table: Table, draft: Draft) -> TableWrite:
        due = next_due(table, self.pace)
        row = TableRow(
            id=table.id,
            guild_id=table.guild_id,
            channel_id=table.channel_id,
            game=table.game.key,
            version=table.version,
            is_open=table.is_active,
            practice=not table.stakes.uses_wallets,
            due=due.at if due else None,
            snapshot=snapshot.dump(table),
        )
        seats, had = (
            tuple(row for row in format_of(table).seat_rows(each) if row.user_id != FORGOTTEN)
            for each in (table, before)
        )
        scores = tuple(score for score in draft.scores if score.user_id != FORGOTTEN)
        return TableWrite(
            row,
            at=draft.now,
            move=to_json(draft.log),
            transfers=tuple(draft.transfers),
            hands=tuple(draft.hands),
            scores=scores if table.stakes.is_standalone else (),
            seats=None if seats == had else seats,
            feats=tuple(draft.feats),
        )

    def announce(self, table: Table, draft: Draft | None = None) -> None:
        """Keep the table in memory while it is active, and tell the listeners."""
        if not self.shards.own(table.guild_id):
            return
        if table.is_active:
            self.live[table.id] = table
        else:
            self.live.pop(table.id, None)
        change, listeners = TableChanged(table, draft), self.listeners
        for listener in listeners.changed + ([] if table.is_active else listeners.closed):
            listener(change)
