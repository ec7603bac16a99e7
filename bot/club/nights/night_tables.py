"""Finds each of a night's tables a channel or thread, starts it, and records its result."""

from contextlib import suppress
from dataclasses import replace

from bot.club.nights import rounds
from bot.club.nights.night import Entrant, Night, NightTable
from bot.club.nights.service import NightService
from bot.club.nights.venue import ChannelUnusable, NightVenue, VenueRefused
from bot.locales.refusal import Refused
from bot.tables.pace import MISSES_UNTIL_AWAY
from bot.tables.refusals import TableRefusal
from bot.tables.service import TableService
from bot.tables.table import NightRound, Player, Presence, Stakes, Table
from storage.errors import VersionConflict


class NightTables:
    """A table's id is stored with the night before it opens, so nothing here happens twice."""

    def __init__(self, nights: NightService, tables: TableService, venue: NightVenue) -> None:
        self._nights = nights
        self._tables = tables
        self._venue = venue

    async def collect_results(self, night: Night) -> Night:
        """Score the tables that have closed, and note any that opened without being noted."""
        for table in night.tables:
            if table.is_scored or not await self._exists(table):
                continue
            played = await self._read(table.id)
            if played is None or not played.is_active:
                night = await self._nights.apply(night, rounds.score, table.id, played)
            elif not table.opened:
                night = await self._nights.apply(night, rounds.note_table, table.id, opened=True)
        return night

    async def open_in_thread(self, night: Night, table: NightTable) -> Night:
        """Open the table in its own thread if that is still there and free, or in a new one."""
        if table.channel_id not in (None, night.channel_id):
            with suppress(ChannelUnusable):
                return await self._open_in(night, table, table.channel_id)
        thread_id = await self._venue.make_thread(night, table)
        night = await self._nights.apply(
            night, rounds.note_table, table.id, channel_id=thread_id, called=False
        )
        try:
            return await self._open_in(night, replace(table, called=False), thread_id)
        except ChannelUnusable as error:
            raise VenueRefused("a new thread was taken away at once") from error

    async def open_in_channel(self, night: Night, table: NightTable) -> Night:
        """Without threads, the tables take turns in the night's own channel, when it is free."""
        return await self._open_in(night, table, night.channel_id)

    async def void_all(self, night_id: str) -> None:
        for table_id in await self._tables.repository.nights.open_tables(night_id):
            with suppress(Refused):
                await self._tables.void(table_id)

    async def _open_in(self, night: Night, table: NightTable, channel_id: int) -> Night:
        if there := await self._tables.in_channel(channel_id):
            if there.id == table.id:  # an earlier try stored it after all
                return await self._nights.apply(night, rounds.note_table, table.id, opened=True)
            raise ChannelUnusable("somebody has opened a table there")
        if not (table.called and table.channel_id == channel_id):
            # The mention comes first, since posting it shows that the thread still exists.
            await self._venue.mention_players(night, table, channel_id)
            night = await self._nights.apply(
                night, rounds.note_table, table.id, channel_id=channel_id, called=True
            )
        if not night.is_active:
            return night
        try:
            await self._tables.start(await self._new_table(night, table, channel_id))
        except VersionConflict:
            pass  # an earlier try stored it after all
        except Refused as refusal:
            if refusal.reason is not TableRefusal.CHANNEL_TAKEN:
                raise
            await self._nights.apply(night, rounds.note_table, table.id, called=False)
            raise VenueRefused("somebody has just opened a table there") from None
        return await self._nights.apply(night, rounds.note_table, table.id, opened=True)

    async def _new_table(self, night: Night, table: NightTable, channel_id: int) -> Table:
        players = tuple([await self._player(entrant) for entrant in night.seated_at(table)])
        return Table(
            table.id,
            night.guild_id,
            channel_id,
            night.settings.table,
            host_id=players[0].user_id,
            secret=self._tables.new_secret(32),
            since=self._tables.clock.now(),
            players=players,
            stakes=Stakes.NIGHT,
            night=NightRound(night.id, night.channel_id, len(night.rounds), night.settings.rounds),
        )

    async def _player(self, entrant: Entrant) -> Player:
        preferences = await self._tables.repository.members.preferences(entrant.player.user_id)
        return replace(
            entrant.player,
            auto_play=preferences.auto_play,
            misses=MISSES_UNTIL_AWAY - 1,  # a no-show is waited for only once
            presence=Presence.LEAVING if entrant.removed else Presence.HERE,
        )

    async def _exists(self, table: NightTable) -> bool:
        if table.opened or table.channel_id is None:
            return table.opened
        return await self._tables.repository.tables.load(table.id) is not None

    async def _read(self, table_id: str) -> Table | None:
        try:
            return await self._tables.get(table_id)
        except Refused:
            return None
