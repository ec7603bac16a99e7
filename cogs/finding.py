"""Finding a game: /tables, joining from elsewhere, the next game, and Notify me."""

from dataclasses import dataclass

import discord

from bot.club.budget import Cost
from bot.club.nights.night import Night
from bot.club.nights.service import open_nights
from bot.tables import vacancies
from bot.tables.table import Table
from cogs.interaction.context import Context
from cogs.interaction.slash import slash
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import tap
from cogs.live.panels import PanelMessages
from cogs.messaging.threads import thread_parent
from cogs.screens.finding import no_room_screen, subscribed_screen, tables_screen
from storage import Repository
from storage.stores.pages import page_of

PAGE_SIZE = 6


@dataclass(eq=False)
class FindingCog(TableCog):
    repository: Repository
    panels: PanelMessages

    @slash("tables")
    async def list_tables(self, ctx: Context) -> None:
        await self.turn_page(ctx, 0)

    @tap("tables")
    async def turn_page(self, ctx: Context, page: int) -> None:
        here = (table for table in self.tables.live.values() if table.guild_id == ctx.guild_id)
        tables = sorted(
            (table for table in here if table.is_lobby or vacancies.has_room(table)),
            key=lambda table: (not vacancies.wants_players(table), table.channel_id),
        )
        found: list[Table | Night] = [*tables, *await open_nights(self.repository, ctx.guild_id)]
        found = [entry for entry in found if _can_see(ctx, entry.channel_id)]
        await ctx.show(tables_screen(page_of(found, page, PAGE_SIZE), ctx.localizer()))

    @tap("sit")
    async def sit(self, ctx: Context, table_id: str, price: str) -> None:
        if table := await self.come_to(ctx, await self.active_table(ctx, table_id), price):
            await self.panels.open(table, ctx)

    @tap("play-next")
    async def play_next(self, ctx: Context, table_id: str) -> None:
        await ctx.reply(no_room_screen(await self.active_table(ctx, table_id), ctx.localizer()))

    @tap("next-game")
    async def ask_for_next(self, ctx: Context, table_id: str) -> None:
        await self.table_by_id(ctx, table_id)
        await ctx.enrol()
        with ctx.spending(Cost.POST):
            await self.apply(ctx, table_id, vacancies.ask_for_next)
        await ctx.tell("next-game-asked")

    @tap("notify")
    async def notify(self, ctx: Context) -> None:
        parent = thread_parent(ctx.interaction.channel)
        channel_id = parent.id if parent else ctx.channel_id
        await ctx.enrol()
        await self.repository.calls.subscribe(ctx.guild_id, channel_id, ctx.user_id)
        await ctx.reply(subscribed_screen(channel_id, ctx.localizer()))

    @tap("notify-stop")
    async def stop_notifying(self, ctx: Context) -> None:
        await self.repository.calls.unsubscribe(ctx.guild_id, ctx.user_id)
        await ctx.tell("notify-off")


def _can_see(ctx: Context, channel_id: int) -> bool:
    """Discord does not say who is in a private thread, so one is listed only from inside."""
    if channel_id == ctx.channel_id:
        return True
    guild, member = ctx.interaction.guild, ctx.interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if channel is None or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel
