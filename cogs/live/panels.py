"""Each player's private panel, in the channel or by DM, kept level with the game."""

import logging
from dataclasses import dataclass, replace

from bot.locales.catalogue import language_for
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables.events import TableChanged
from bot.tables.refusals import TableRefusal
from bot.tables.service import TableService
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.live.live_panels import DM_SLOT, LivePanels, Panel
from cogs.live.redraws import Redraws
from cogs.messaging.messenger import Messenger
from cogs.messaging.network import UNREACHABLE
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.screens.panel import Detour, Reader, SideScreen, panel_screen
from storage.stores.members import MemberStore
from storage.stores.posts import PostStore

log = logging.getLogger(__name__)

PanelOverride = Screen | Detour | None  # a Screen lasts until the panel changes


@dataclass(eq=False)
class PanelMessages:
    """Gives panels out and answers their taps. `LivePanels` redraws them from then on."""

    _tables: TableService
    _live: LivePanels
    _posts: PostStore
    _members: MemberStore
    _messenger: Messenger
    _suit_emoji: SuitEmoji
    _scheduler: RedrawScheduler

    def __post_init__(self) -> None:
        self._seen: set[str] = set()  # active tables whose stored panels have been asked for
        self._awaiting_load: dict[str, Table] = {}
        self._loads = Redraws(self._scheduler, self._load_all, self._skip_load, 0.0)

    def on_change(self, change: TableChanged) -> None:
        table = change.table
        if table.id in self._awaiting_load or not (change.is_new or table.id in self._seen):
            self._awaiting_load[table.id] = table
            self._loads.wake(table.id)
        (self._seen.add if table.is_active else self._seen.discard)(table.id)
        self._live.watch(table)

    def is_live(self, table: Table, user_id: int) -> bool:
        """Whether they have a panel that will follow the game, at the table or by DM."""
        if (panel := self._live.get((table.id, user_id))) is None:
            return False
        message = panel.message
        is_here = message.channel_id == table.channel_id
        return not message.ephemeral or (is_here and self._messenger.is_live(message.token, 60))

    async def open(self, table: Table, ctx: Context) -> None:
        """Give a fresh panel, wherever the member likes to have it."""
        if table.member(ctx.user_id) is None:
            raise Refused(TableRefusal.NOT_SEATED)
        notice = ""
        with self._live.answering((table.id, ctx.user_id)):
            if ctx.preferences.hands_by_dm and not ctx.in_dm:
                if sent := await self._open_by_dm(table, ctx):
                    link = f"https://discord.com/channels/@me/{sent.channel_id}/{sent.message_id}"
                    await ctx.tell("panel-sent-by-dm", link=link)
                    return
                notice = ctx.localizer()("panel-dms-closed")
            await self._reply(table, ctx, notice)

    async def answer(
        self, table: Table, ctx: Context, notice: Text | None = None, instead: PanelOverride = None
    ) -> None:
        """Answer a tap on a panel by redrawing it."""
        key = (table.id, ctx.user_id)
        said = ctx.localizer(table.settings.deck)(notice) if notice else ""
        with self._live.answering(key):
            try:
                if await self._update(table, ctx, said, instead):
                    return
            except UNREACHABLE as error:
                log.info("A panel of table %s was not redrawn by its tap: %r", table.id, error)
                self._live.hurry(key)
            await self._reply(table, ctx, said, instead)

    async def show_aside(self, side: SideScreen, ctx: Context) -> bool:
        """Show this in their panel's place. False if that is not where they tapped."""
        table = side.opened_at
        if ctx.is_on_private_message:
            await self.answer(table, ctx, instead=side)
            return True
        is_playing = table.is_active and table.match and table.is_present(ctx.user_id)
        if not is_playing or ctx.preferences.hands_by_dm or ctx.channel_id != table.channel_id:
            return False
        with self._live.answering((table.id, ctx.user_id)):
            await self._reply(table, ctx, "", side)
        return True

    def restyle(self, table: Table, ctx: Context) -> None:
        """Redraw the member's panel where it is, by their preferences as they now stand."""
        if panel := self._live.get((table.id, ctx.user_id)):
            token = panel.message.token
            pictures = ctx.preferences.pictures and (token is None or token.may_attach)
            panel.reader = replace(panel.reader, language=ctx.language, pictures=pictures)
            self._live.hurry(panel.key)

    async def take_over(self, table: Table, ctx: Context, instead: Screen | None = None) -> None:
        """Answer with what their panel would say next, in its place, so that it is said once."""
        if ctx.is_on_private_message:
            await self.answer(table, ctx, instead=instead)
            return
        with self._live.answering((table.id, ctx.user_id)):
            await self._reply(table, ctx, "", instead)

    async def _load(self, table: Table, user_id: int) -> None:
        """Take up a DM panel from before a restart. Ephemeral ones wait for a tap."""
        posted = await self._live.on_record((table.id, user_id))
        if (player := table.member(user_id)) is None or posted.message is None:
            await posted.release()
            return
        wants = await self._members.preferences(user_id)
        language = language_for(wants.language or player.locale)
        reader = Reader(user_id, language, wants.pictures, wants.lessons, by_dm=True)
        if self._live.get((table.id, user_id)) is None:
            self._live.put(Panel(table, reader, posted.message), posted)
            await posted.save()

    async def _load_all(self, table_id: str) -> None:
        if table_id not in self._awaiting_load:
            return
        slots = (post.slot.partition(DM_SLOT)[2] for post in await self._posts.of(table_id))
        for user_id in set(filter(None, slots)):
            await self._load(self._awaiting_load[table_id], int(user_id))
        # It may have closed meanwhile, and then no other change is coming.
        self._live.watch(self._live.latest(self._awaiting_load.pop(table_id)))

    async def _skip_load(self, table_id: str) -> None:
        self._awaiting_load.pop(table_id, None)

    def _render(
        self, table: Table, ctx: Context, by_dm: bool = False, instead: PanelOverride = None
    ) -> tuple[Table, Reader, Screen]:
        table, wants = self._live.latest(table), ctx.preferences
        pictures = wants.pictures and (by_dm or ctx.may_attach)
        reader = Reader(ctx.user_id, ctx.language, pictures, wants.lessons, by_dm or ctx.in_dm)
        if isinstance(instead, Detour):
            reader = replace(reader, detour=instead).at(table)
        return table, reader, panel_screen(table, reader, self._suit_emoji)

    async def _open_by_dm(self, table: Table, ctx: Context) -> SentMessage | None:
        table, reader, screen = self._render(table, ctx, by_dm=True)
        try:
            sent = await self._messenger.send_dm(ctx.user_id, screen)
        except UNREACHABLE as error:
            log.info("A hand of table %s could not go by DM: %r", table.id, error)
            return None
        await self._adopt(Panel(table, reader, sent, screen))
        return sent

    async def _reply(
        self, table: Table, ctx: Context, notice: str, instead: PanelOverride = None
    ) -> None:
        table, reader, screen = self._render(table, ctx, instead=instead)
        answer = (instead if isinstance(instead, Screen) else screen).with_notice(notice)
        sent = await ctx.reply(answer, public=ctx.in_dm)
        sent.shown = answer
        await self._adopt(Panel(table, reader, sent, screen, answer))

    async def _update(
        self, table: Table, ctx: Context, notice: str, instead: PanelOverride
    ) -> bool:
        """Redraw the tapped message. False if it is a panel that has just been replaced."""
        key, tapped = (table.id, ctx.user_id), ctx.interaction.message
        assert tapped is not None
        if self._live.has_replaced(key, tapped.id):
            return False
        table, reader, screen = self._render(table, ctx, instead=instead)
        answer = (instead if isinstance(instead, Screen) else screen).with_notice(notice)
        if (known := self._live.get(key)) and known.message.message_id == tapped.id:
            message = known.message
        else:
            message = SentMessage(ctx.channel_id, tapped.id, ephemeral=tapped.flags.ephemeral)
        with message.writing(answer) as attached:
            message.renew(await ctx.update(answer, attached))
        if self._live.has_replaced(key, tapped.id):
            return False
        await self._adopt(Panel(table, reader, message, screen, answer))
        return True

    async def _adopt(self, panel: Panel) -> None:
        """Make this the member's one live panel."""
        if self._tables.shards.own(panel.table.guild_id):
            await self._live.adopt(panel)
        else:
            await self._hand_over(panel)

    async def _hand_over(self, panel: Panel) -> None:
        """A DM panel of another process's table, which that process redraws from the record."""
        posted = await self._live.on_record(panel.key)
        posted.adopt(panel.message)
        # This answer may have overwritten a later turn that the table's own process drew.
        if (latest := await self._tables.get(panel.table.id)).turn > panel.table.turn:
            panel.message.picture = None
            screen = panel_screen(latest, panel.reader, self._suit_emoji)
            await self._messenger.edit(panel.message, screen)
        await (posted.release() if panel.is_done else posted.save())
