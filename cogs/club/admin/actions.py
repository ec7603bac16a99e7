"""The parts of /admin that act on a member, a table or the season."""

import discord
from discord.app_commands import Range

from bot.club.budget import Cost
from bot.club.grants import LARGE_GRANT, Grant
from bot.club.refusals import ClubRefusal
from bot.locales.refusal import Refused
from bot.locales.text import Text, Typed
from cogs.club.admin.group import AdminCommands, Why
from cogs.club.screens.admin import grant_question
from cogs.club.screens.boards import season_text
from cogs.interaction.arguments import TableChannel, moderated_server, person, present_member
from cogs.interaction.context import Context
from cogs.interaction.slash import slash
from cogs.interaction.taps import tap
from cogs.messaging.screen import GOLD, SLATE, Screen, lines

Amount = Range[str, 1, 30]


class ActionCommands(AdminCommands):
    @slash("admin-grant", AdminCommands.admin)
    async def grant(self, ctx: Context, member: discord.User, amount: Amount, reason: Why) -> None:
        moderation, receiver = await self.moderation_for(ctx, reason), present_member(member)
        chips = await moderation.size_of_grant(receiver, amount)
        if chips >= LARGE_GRANT:
            grant = Grant(ctx.guild_id, ctx.user_id, receiver, chips, reason)
            self.unconfirmed[ctx.interaction.id] = grant
            await ctx.reply(grant_question(grant, ctx.interaction.id, ctx.localizer()))
            return
        paid = await moderation.grant(receiver, str(chips))
        await _confirm(ctx, "admin-granted", member, chips=paid.chips, wallet=paid.wallet)

    @tap("grant")
    async def answer_grant(self, ctx: Context, ticket: int, sure: bool) -> None:
        asker, grant = (moderated_server(ctx), ctx.user_id), self.unconfirmed.get(ticket)
        if grant is None or (grant.guild_id, grant.moderator) != asker:
            raise Refused(ClubRefusal.GRANT_NOT_WAITING)
        self.unconfirmed.pop(ticket, None)  # so that a second tap grants nothing
        news = Text("admin-grant-cancelled")
        if sure:
            moderation = await self.moderation_for(ctx, grant.reason)
            paid = await moderation.grant(grant.member, str(grant.chips))
            name = Typed(grant.member.name)
            news = Text("admin-granted", member=name, chips=paid.chips, wallet=paid.wallet)
        await ctx.conclude(news)

    @slash("admin-take", AdminCommands.admin)
    async def take(self, ctx: Context, member: discord.User, amount: Amount, reason: Why) -> None:
        paid = await (await self.moderation_for(ctx, reason)).take(person(member), amount)
        await _confirm(ctx, "admin-taken", member, chips=paid.chips, wallet=paid.wallet)

    @slash("admin-remove", AdminCommands.admin)
    async def remove(self, ctx: Context, member: discord.User, reason: Why) -> None:
        moderation, player = await self.moderation_for(ctx, reason), person(member)
        in_a_hand = await moderation.is_in_a_hand(self.tables, player)
        tables, nights = await moderation.remove(self.tables, self.nights, player)
        name, say = Typed(player.name), ctx.localizer()
        self.notices.removed(ctx, name, tables, nights)
        key = "admin-removed-in-hand" if in_a_hand else "admin-removed"
        done = lines(
            say(key, member=name, tables=len(tables)) if tables else "",
            say("admin-withdrawn", member=name, nights=len(nights)) if nights else "",
        )
        await ctx.reply(Screen((done,), SLATE))

    @slash("admin-void", AdminCommands.admin)
    async def void(self, ctx: Context, reason: Why, channel: TableChannel | None = None) -> None:
        channel_id = channel or ctx.channel_id
        table = await (await self.moderation_for(ctx, reason)).void(self.tables, channel_id)
        self.notices.post(ctx, channel_id, table.settings.language, "notice-voided")
        await ctx.tell("admin-voided", channel=f"<#{channel_id}>")

    @slash("admin-strike", AdminCommands.admin)
    async def strike(self, ctx: Context, member: discord.User, reason: Why) -> None:
        await (await self.moderation_for(ctx, reason)).strike(person(member), struck=True)
        await _confirm(ctx, "admin-struck", member)

    @slash("admin-restore", AdminCommands.admin)
    async def restore(self, ctx: Context, member: discord.User, reason: Why) -> None:
        await (await self.moderation_for(ctx, reason)).strike(person(member), struck=False)
        await _confirm(ctx, "admin-restored", member)

    @slash("admin-close-season", AdminCommands.admin)
    async def close_season(self, ctx: Context, reason: Why) -> None:
        with ctx.spending(Cost.POST):
            season = await (await self.moderation_for(ctx, reason)).close_season()
        say = ctx.localizer()
        news = say("admin-season-closed", next=season.number + 1)
        await ctx.reply(Screen((season_text(season, say), news), GOLD), public=True)


async def _confirm(ctx: Context, key: str, member: discord.User, **args: object) -> None:
    await ctx.tell(key, member=Typed(member.display_name), **args)
