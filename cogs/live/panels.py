"""Each player's private panel, in the channel or by DM, kept level with the game."""

import logging
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.locales.catalogue import language_for
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables.events import TableChanged, TableEvent
from bot.tables.refusals import TableRefusal
from bot.tables.service import TableService
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.live.redraws import RedrawRunner, Redraws
from cogs.messaging.emblems import Emblems
from cogs.messaging.messenger import Messenger, NotEditable
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.screens.panel import Reader, panel_screen
from storage.records import Post
from storage.stores.members import MemberStore
from storage.stores.posts import PostStore

log = logging.getLogger(__name__)

Key = tuple[str, int]  # a table and a member
_DM_SLOT = "dm:"
DM_SHARD = 0  # Discord sends every tap in a DM there


@dataclass(slots=True)
class Panel:
    table: Table
    reader: Reader
    message: SentMessage
    shown: Screen | None = None  # without any notice, which stays until the game moves


class PanelMessages:
    def __init__(
        self,
        tables: TableService,
        posts: PostStore,
        members: MemberStore,
        messenger: Messenger,
        emblems: Emblems,
        runner: RedrawRunner,
    ) -> None:
        self._tables = tables
        self._posts = posts
        self._members = members
        self._messenger = messenger
        self._emblems = emblems
        self._tasks = runner.tasks
        self._panels: dict[str, dict[int, Panel]] = {}
        self._redraws: Redraws[Key] = Redraws(runner, self._draw, self._forget, longest_rest=30.0)
        self._prompts: Redraws[Key] = Redraws(runner, self._draw, self._forget, longest_rest=0.0)
        self._prompts.locks = self._redraws.locks
        self._seen: set[str] = set()  # open tables whose stored panels have been asked for
        self._unrecalled: dict[str, Table] = {}
        self._recalls: Redraws[str] = Redraws(runner, self._recall_all, self._skip_recall, 0.0)

    def hear(self, event: TableEvent) -> None:
        if not isinstance(event, TableChanged):
            return
        table = event.table
        just_opened = event.draft is not None and table.version == 1
        if table.id in self._unrecalled or not (just_opened or table.id in self._seen):
            self._unrecalled[table.id] = table
            self._recalls.request(table.id)
        (self._seen.add if table.is_open else self._seen.discard)(table.id)
        self.watch(table)

    def watch(self, table: Table) -> None:
        on_turn = None if table.to_act is None else table.players[table.to_act].user_id
        for user_id, panel in self._panels.get(table.id, {}).items():
            panel.table = table
            # Under load onlookers wait for their redraws, but never the player on turn.
            (self._prompts if user_id == on_turn else self._redraws).request((table.id, user_id))

    def is_live(self, table: Table, user_id: int) -> bool:
        if (panel := self._panel((table.id, user_id))) is None:
            return False
        message = panel.message
        return not message.ephemeral or self._messenger.is_live(message.token, for_seconds=60)

    async def open(self, table: Table, ctx: Context) -> None:
        """Give a fresh panel, wherever the member likes to have it."""
        if table.seat_of(ctx.user_id) is None:
            raise Refused(TableRefusal.NOT_SEATED)
        key, notice = (table.id, ctx.user_id), ""
        async with self._redraws.locks[key]:
            table, reader, screen = self._look(table, ctx)
            if ctx.preferences.hands_by_dm and not ctx.in_dm:
                if sent := await self._send_dm(table, ctx):
                    link = f"https://discord.com/channels/@me/{sent.channel_id}/{sent.message_id}"
                    await self._adopt(key, Panel(table, _reader(ctx, True), sent))
                    await ctx.tell("panel-sent-by-dm", link=link)
                    return
                notice = ctx.localizer()("panel-dms-closed")
            sent = await ctx.reply(screen.with_notice(notice), public=ctx.in_dm)
            await self._adopt(key, Panel(table, reader, sent, screen))

    async def answer(
        self, table: Table, ctx: Context, notice: Text | None = None, instead: Screen | None = None
    ) -> None:
        """Answer a tap on a panel by redrawing it; `instead` is shown until the game moves."""
        key = (table.id, ctx.user_id)
        async with self._redraws.locks[key]:
            table, reader, screen = self._look(table, ctx)
            known, tapped = self._panel(key), ctx.interaction.message
            same = known and tapped and known.message.message_id == tapped.id
            said = ctx.localizer(table.settings.deck)(notice) if notice else ""
            holds = known.message.picture if known and same else None
            sent = await ctx.update((instead or screen).with_notice(said), holds)
            await self._adopt(key, Panel(table, reader, sent, screen))

    async def recall(self, table: Table, post: Post) -> None:
        """Take up a DM panel from before a restart. Ephemeral ones wait for a tap."""
        user_id = int(post.slot.removeprefix(_DM_SLOT))
        if (seat := table.seat_of(user_id)) is None:
            await self._posts.drop(table.id, post.slot)
            return
        wants = await self._members.preferences(user_id)
        language = language_for(wants.language or table.players[seat].locale)
        reader = Reader(user_id, language, wants.pictures, wants.lessons)
        panel = Panel(table, reader, SentMessage(post.channel_id, post.message_id))
        self._panels.setdefault(table.id, {}).setdefault(user_id, panel)
        self.watch(self._latest(table))

    async def _recall_all(self, table_id: str) -> None:
        if table_id not in self._unrecalled:
            return
        for post in await self._posts.of(table_id):
            if post.slot.startswith(_DM_SLOT):
                await self.recall(self._unrecalled[table_id], post)
        # It may have closed meanwhile, and then no other change is coming.
        self.watch(self._latest(self._unrecalled.pop(table_id)))

    async def _skip_recall(self, table_id: str) -> None:
        self._unrecalled.pop(table_id, None)

    def _latest(self, table: Table) -> Table:
        others = [panel.table for panel in self._panels.get(table.id, {}).values()]
        live = self._tables.live.get(table.id, table)
        return max(table, live, *others, key=lambda candidate: candidate.version)

    def _look(self, table: Table, ctx: Context) -> tuple[Table, Reader, Screen]:
        table, reader = self._latest(table), _reader(ctx, ctx.may_attach)
        return table, reader, panel_screen(table, reader, self._emblems)

    def _panel(self, key: Key) -> Panel | None:
        return self._panels.get(key[0], {}).get(key[1])

    async def _send_dm(self, table: Table, ctx: Context) -> SentMessage | None:
        screen = panel_screen(table, _reader(ctx, True), self._emblems)
        try:
            return await self._messenger.send_dm(ctx.user_id, screen)
        except UNREACHABLE as error:
            log.info("A hand of table %s could not go by DM: %s", table.id, error)
            return None

    async def _adopt(self, key: Key, panel: Panel) -> None:
        """Make this the member's one live panel."""
        tables, drawn = self._tables, panel.table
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
                screen = panel_screen(latest, panel.reader, self._emblems)
                await self._messenger.edit(panel.message, screen)
        if replaced is None or replaced.message_id != panel.message.message_id:
            await self._store(key, panel, replaced)
            if replaced:
                self._tasks.spawn(self._take_down(replaced), "deleting an old panel")

    async def _stored(self, key: Key) -> SentMessage | None:
        """The DM panel on record, which another process may have replaced."""
        for post in await self._posts.of(key[0]):
            if post.slot == f"{_DM_SLOT}{key[1]}":
                return SentMessage(post.channel_id, post.message_id)
        return None

    async def _store(self, key: Key, panel: Panel, replaced: SentMessage | None) -> None:
        posts, slot, message = self._posts, f"{_DM_SLOT}{key[1]}", panel.message
        if not message.ephemeral and not _is_done(panel):
            await posts.put(key[0], Post(slot, message.channel_id, message.message_id))
        elif replaced and not replaced.ephemeral:
            await posts.drop(key[0], slot)

    async def _take_down(self, message: SentMessage) -> None:
        with suppress(*UNREACHABLE):
            await self._messenger.delete(message)

    async def _draw(self, key: Key) -> None:
        if (panel := self._panel(key)) is None:
            return
        done = _is_done(panel)
        screen = panel_screen(panel.table, panel.reader, self._emblems)
        if screen != panel.shown:
            panel.shown = None
            try:
                await self._redraw(key, panel, screen)
            except (NotEditable, discord.Forbidden, discord.NotFound):
                done = True
            panel.shown = screen
        if done:
            if not panel.message.ephemeral:
                await self._posts.drop(key[0], f"{_DM_SLOT}{key[1]}")
            await self._forget(key)

    async def _redraw(self, key: Key, panel: Panel, screen: Screen) -> None:
        if not panel.message.ephemeral and DM_SHARD not in self._tables.shards.ids:
            # Another process answers this panel's taps, and may have replaced its picture.
            panel.message.picture = None
        try:
            await self._messenger.edit(panel.message, screen)
        except NotEditable:
            if panel.message.ephemeral or _is_done(panel):
                raise
            stored = await self._stored(key)
            if stored and stored.message_id != panel.message.message_id:
                panel.message = stored
                await self._messenger.edit(stored, screen)
                return
            sent = await self._messenger.send(panel.message.channel_id, screen)
            await self._adopt(key, Panel(panel.table, panel.reader, sent, screen))

    async def _forget(self, key: Key) -> None:
        panels = self._panels.get(key[0], {})
        panels.pop(key[1], None)
        if not panels:
            self._panels.pop(key[0], None)


def _reader(ctx: Context, may_attach: bool) -> Reader:
    wants = ctx.preferences
    return Reader(ctx.user_id, ctx.language, wants.pictures and may_attach, wants.lessons)


def _is_done(panel: Panel) -> bool:
    seat = panel.table.seat_of(panel.reader.user_id)
    return not panel.table.is_open or seat is None or not panel.table.players[seat].is_seated_human
