"""The one path of every change to a night: read, apply and store in one transaction, then tell."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

from bot import incidents, limits
from bot.clock import Clock
from bot.club.nights import snapshot
from bot.club.nights.draft import NightDraft
from bot.club.nights.night import Night, NightEnding
from bot.club.nights.opening import NightPlan, new_night
from bot.club.nights.refusals import NightRefusal
from bot.locales.refusal import Refused
from bot.tables.snapshot import DamagedSnapshot, UnreadableSnapshot
from storage import Repository
from storage.drivers.database import Transaction
from storage.errors import InsufficientChips
from storage.records import Shards, Transfer
from storage.stores import nights as store
from storage.stores.ledger import read_funds, write_transfer

P = ParamSpec("P")


async def open_nights(repository: Repository, guild_id: int) -> list[Night]:
    """A server's coming and running nights, the soonest first."""
    return _readable(await repository.nights.open_on(guild_id))


class NightService:
    """Nothing is kept in memory. `listeners` are given the id of a night that may have changed."""

    def __init__(self, repository: Repository, clock: Clock) -> None:
        self._repository = repository
        self._clock = clock
        self.listeners: list[Callable[[str], None]] = []
        self.new_secret: Callable[[int], str] = secrets.token_hex

    async def open(self, plan: NightPlan) -> Night:
        night = new_night(plan, self._clock.now(), self.new_secret)

        async def work(tx: Transaction) -> None:
            _check_limits(night, _readable(await store.read_open_nights(tx, plan.guild_id)))
            await store.write_night(tx, snapshot.night_row(night, version=1))

        try:
            await self._repository.change(plan.guild_id, work)
        finally:
            self.announce(night.id)  # even after an error, which may have come after the commit
        return night

    async def get(self, night_id: str) -> Night:
        if (row := await self._repository.nights.load(night_id)) is None:
            raise Refused(NightRefusal.NIGHT_OVER)
        try:
            return snapshot.load(row)
        except DamagedSnapshot as error:
            if await self._repository.nights.void(row, self._clock.now()):
                incidents.report(error, f"loading night {night_id}, whose fees have gone back")
            raise Refused(NightRefusal.NIGHT_OVER) from None

    async def open_on(self, guild_id: int) -> list[Night]:
        return await open_nights(self._repository, guild_id)

    async def apply(
        self,
        night: Night,
        step: Callable[Concatenate[NightDraft, P], None],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Night:
        """Run a step on the night as it is stored now, however old the `night` argument is."""
        now, touched = self._clock.now(), {}

        async def work(tx: Transaction) -> Night:
            if (row := await store.read_night(tx, night.id)) is None:
                raise Refused(NightRefusal.NIGHT_OVER)
            before = snapshot.load(row)
            draft = NightDraft(before, now, self.new_secret)
            step(draft, *args, **kwargs)
            if draft.night != before:
                touched.update({each.id: True for each in (before, draft.successor) if each})
                await _store(tx, before, draft, row.version + 1)
            return draft.night

        try:
            return await self._repository.change(night.guild_id, work)
        finally:
            for night_id in touched:  # even after an error, which may have come after the commit
                self.announce(night_id)

    async def resume(self, shards: Shards) -> None:
        for night_id in await self._repository.nights.unfinished(shards):
            self.announce(night_id)

    def announce(self, night_id: str) -> None:
        for listener in self.listeners:
            listener(night_id)


async def _store(tx: Transaction, before: Night, draft: NightDraft, version: int) -> None:
    night = draft.night
    row = snapshot.night_row(night, version)
    await store.write_night(tx, row)
    for index, (cause, entries) in enumerate(draft.payments):
        transfer = Transfer(f"night:{night.id}:{version}:{index}", cause, entries)
        try:
            await write_transfer(tx, night.guild_id, transfer, draft.now)
        except InsufficientChips as error:
            if error.account.table_id:
                raise
            funds = await read_funds(tx, night.guild_id, error.account.owner)
            raise Refused(
                NightRefusal.CANNOT_AFFORD_ENTRY, entry=night.settings.entry, wallet=funds.wallet
            ) from None
    had, entrants = snapshot.entrant_rows(before), snapshot.entrant_rows(night)
    await store.replace_entrants(tx, night.id, had - entrants, entrants - had)
    await store.add_tables(tx, night.id, snapshot.table_rows(night) - snapshot.table_rows(before))
    if before.is_active and night.ending is NightEnding.FINISHED:
        await store.add_to_boards(tx, row, entrants, draft.now)
    if draft.successor:
        await store.write_night(tx, snapshot.night_row(draft.successor, version=1))


def _check_limits(night: Night, others: list[Night]) -> None:
    if len(others) >= limits.NIGHTS_PER_SERVER:
        raise Refused(NightRefusal.TOO_MANY_NIGHTS, most=limits.NIGHTS_PER_SERVER)
    if night.planned_for is None:
        # Anyone may open an unscheduled night, so each host and each channel gets only one.
        for other in others:
            is_now = other.planned_for is None or other.has_started
            is_theirs = other.planned_for is None and other.host.user_id == night.host.user_id
            if is_theirs or (is_now and other.channel_id == night.channel_id):
                raise Refused(NightRefusal.NIGHT_ALREADY_WAITING, channel=f"<#{other.channel_id}>")


def _readable(rows: list[store.NightRow]) -> list[Night]:
    nights = []
    for row in rows:
        with suppress(UnreadableSnapshot):
            nights.append(snapshot.load(row))
    return nights
