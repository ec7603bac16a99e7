"""Each player's private panel, in the channel or by DM, kept level with the game."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

import discord

from bot.locales.catalogue import language_for
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables.refusals import TableRefusal
from bot.tables.table import Table
from cogs.kit.courier import OutOfReach, Placed
from cogs.kit.network import UNREACHABLE
from cogs.kit.screen import Screen
from cogs.kit.visit import Visit
from cogs.live.redraws import Redraws
from cogs.screens.panel import Reader, panel_screen
from storage.records import Post

if TYPE_CHECKING:
    from cogs.kit.room import Room

log = logging.getLogger(__name__)

Key = tuple[str, int]  # a table and a member
_DM_SLOT = "dm:"
DM_SHARD = 0  # Discord sends every tap in a DM there


@dataclass(slots=True)
class Panel:
    table: Table
    reader: Reader
    message: Placed
    shown: Screen | None = None  # without any notice, which stays until the game moves


class Panels:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._panels: dict[str, dict[int, Panel]] = {}
        self._redraws: Redraws[Key] = Redraws(room, self._draw, self._forget, longest_rest=30.0)
        self._prompts: Redraws[Key] = Redraws(room, self._draw, self._forget, longest_rest=0.0)
        self._prompts.locks = self._redraws.locks
        room.tables.watchers.append(self.watch)

    def watch(self, table: Table) -> None:
        on_turn = None if table.to_act is None else table.players[table.to_act].user_id
        for user_id, panel in self._panels.get(table.id, {}).items():
            panel.table = table
            # Under strain onlookers wait for their redraws, but never the player on turn.
            (self._prompts if user_id == on_turn else self._redraws).request((table.id, user_id))

    def is_live(self, table: Table, user_id: int) -> bool:
        if (panel := self._panel((table.id, user_id))) is None:
            return False
        message = panel.message
        return not message.ephemeral or self._room.courier.is_live(message.token, for_seconds=60)

    async def open(self, table: Table, visit: Visit) -> None:
        """Give a fresh panel, wherever the member likes to have it."""
        if table.seat_of(visit.user_id) is None:
            raise Refused(TableRefusal.NOT_SEATED)
        key, notice = (table.id, visit.user_id), ""
        async with self._redraws.locks[key]:
            table, reader, screen = self._look(table, visit)
            if visit.preferences.hands_by_dm and not visit.in_dm:
                if placed := await self._send_dm(table, visit):
                    link = (
                        f"https://discord.com/channels/@me/{placed.channel_id}/{placed.message_id}"
                    )
                    await self._adopt(key, Panel(table, _reader(visit, True), placed))
                    await visit.tell("panel-sent-by-dm", link=link)
                    return
                notice = visit.voice()("panel-dms-closed")
            placed = await visit.reply(screen.with_notice(notice), public=visit.in_dm)
            await self._adopt(key, Panel(table, reader, placed, screen))

    async def answer(
        self, table: Table, visit: Visit, notice: Text | None = None, instead: Screen | None = None
    ) -> None:
        """Answer a tap on a panel by redrawing it; `instead` is shown until the game moves."""
        key = (table.id, visit.user_id)
        async with self._redraws.locks[key]:
            table, reader, screen = self._look(table, visit)
            known, tapped = self._panel(key), visit.interaction.message
            same = known and tapped and known.message.message_id == tapped.id
            said = visit.voice(table.settings.deck)(notice) if notice else ""
            holds = known.message.picture if known and same else None
            placed = await visit.update((instead or screen).with_notice(said), holds)
            await self._adopt(key, Panel(table, reader, placed, screen))

    async def recall(self, table: Table, post: Post) -> None:
        """Take up a DM panel from before a restart. Ephemeral ones wait for a tap."""
        user_id = int(post.slot.removeprefix(_DM_SLOT))
        if (seat := table.seat_of(user_id)) is None:
            return
        wants = await self._room.repository.members.preferences(user_id)
        language = language_for(wants.language or table.players[seat].locale)
        reader = Reader(user_id, language, wants.pictures, wants.lessons)
        panel = Panel(table, reader, Placed(post.channel_id, post.message_id))
        self._panels.setdefault(table.id, {}).setdefault(user_id, panel)
        self.watch(self._latest(table))

    def _latest(self, table: Table) -> Table:
        others = [panel.table for panel in self._panels.get(table.id, {}).values()]
        live = self._room.tables.live.get(table.id, table)
        return max(table, live, *others, key=lambda candidate: candidate.version)

    def _look(self, table: Table, visit: Visit) -> tuple[Table, Reader, Screen]:
        table, reader = self._latest(table), _reader(visit, visit.may_attach)
        return table, reader, panel_screen(table, reader, self._room.emblems)

    def _panel(self, key: Key) -> Panel | None:
        return self._panels.get(key[0], {}).get(key[1])

    async def _send_dm(self, table: Table, visit: Visit) -> Placed | None:
        screen = panel_screen(table, _reader(visit, True), self._room.emblems)
        try:
            return await self._room.courier.send_dm(visit.user_id, screen)
        except UNREACHABLE as error:
            log.info("A hand of table %s could not go by DM: %s", table.id, error)
            return None

    async def _adopt(self, key: Key, panel: Panel) -> None:
        """Make this the member's one live panel."""
        tables, drawn = self._room.tables, panel.table
        if tables.shards.own(drawn.guild_id):
            replaced = known.message if (known := self._panel(key)) else None
            self._panels.setdefault(key[0], {})[key[1]] = panel
            # The game may have moved, or even ended, while Discord was being answered.
            panel.table = self._latest(await tables.get(drawn.id) if drawn.is_open else drawn)
            if panel.shown is None or panel.table is not drawn or _is_done(panel):
                self._redraws.request(key)
        else:
            replaced = await self._stored(key)
            # This answer may have overwritten a later turn that the table's own process drew.
            if (latest := await tables.get(drawn.id)).turn > drawn.turn:
                panel.message.picture = None
                screen = panel_screen(latest, panel.reader, self._room.emblems)
                await self._room.courier.edit(panel.message, screen)
        if replaced is None or replaced.message_id != panel.message.message_id:
            await self._store(key, panel, replaced)
            if replaced:
                self._room.spawn(self._take_down(replaced), "deleting an old panel")

    async def _stored(self, key: Key) -> Placed | None:
        """The DM panel on record, which another process may have replaced."""
        for post in await self._room.repository.posts.of(key[0]):
            if post.slot == f"{_DM_SLOT}{key[1]}":
                return Placed(post.channel_id, post.message_id)
        return None

    async def _store(self, key: Key, panel: Panel, replaced: Placed | None) -> None:
        posts, slot, message = self._room.repository.posts, f"{_DM_SLOT}{key[1]}", panel.message
        if not message.ephemeral and not _is_done(panel):
            await posts.put(key[0], Post(slot, message.channel_id, message.message_id))
        elif replaced and not replaced.ephemeral:
            await posts.drop(key[0], slot)

    async def _take_down(self, message: Placed) -> None:
        with suppress(*UNREACHABLE):
            await self._room.courier.delete(message)

    async def _draw(self, key: Key) -> None:
        if (panel := self._panel(key)) is None:
            return
        done = _is_done(panel)
        screen = panel_screen(panel.table, panel.reader, self._room.emblems)
        if screen != panel.shown:
            panel.shown = None
            try:
                await self._redraw(key, panel, screen)
            except (OutOfReach, discord.Forbidden, discord.NotFound):
                done = True
            panel.shown = screen
        if done:
            await self._forget(key)

    async def _redraw(self, key: Key, panel: Panel, screen: Screen) -> None:
        if not panel.message.ephemeral and DM_SHARD not in self._room.tables.shards.ids:
            # Another process answers this panel's taps, and may have replaced its picture.
            panel.message.picture = None
        try:
            await self._room.courier.edit(panel.message, screen)
        except OutOfReach:
            if panel.message.ephemeral or _is_done(panel):
                raise
            stored = await self._stored(key)
            if stored and stored.message_id != panel.message.message_id:
                panel.message = stored
                await self._room.courier.edit(stored, screen)
                return
            placed = await self._room.courier.send(panel.message.channel_id, screen)
            await self._adopt(key, Panel(panel.table, panel.reader, placed, screen))

    async def _forget(self, key: Key) -> None:
        panels = self._panels.get(key[0], {})
        panels.pop(key[1], None)
        if not panels:
            self._panels.pop(key[0], None)


def _reader(visit: Visit, may_attach: bool) -> Reader:
    wants = visit.preferences
    return Reader(visit.user_id, visit.language, wants.pictures and may_attach, wants.lessons)


def _is_done(panel: Panel) -> bool:
    seat = panel.table.seat_of(panel.reader.user_id)
    return not panel.table.is_open or seat is None or not panel.table.players[seat].is_seated_human
