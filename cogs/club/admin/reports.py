"""The parts of /admin that only look: checks of the set-up, the books and the log."""

import discord

from bot.club.books import HEADER, ledger_lines
from bot.club.moderation import ActionKind
from bot.club.settings import settings_of
from bot.club.sources import sources
from cogs.club.admin.diagnosis import Diagnosis
from cogs.club.admin.group import AdminCommands, Why
from cogs.club.screens.admin import log_screen, permissions_screen, sources_screen
from cogs.club.screens.diagnosis import diagnosis_screen
from cogs.interaction.arguments import channel_ancestry, moderated_server, person
from cogs.interaction.context import Context
from cogs.interaction.downloads import require_attaching, send_file
from cogs.interaction.heavy import heavy_job
from cogs.interaction.slash import slash
from cogs.interaction.taps import tap
from storage.records import Cause


class ReportCommands(AdminCommands):
    @slash("admin-permissions", AdminCommands.admin)
    async def permissions(self, ctx: Context) -> None:
        settings = await settings_of(self.repository, moderated_server(ctx))
        refusal = settings.why_not_in(channel_ancestry(ctx))
        held = ctx.interaction.app_permissions
        in_voice = isinstance(ctx.interaction.channel, discord.VoiceChannel | discord.StageChannel)
        await ctx.reply(permissions_screen(held, refusal, ctx.localizer(), in_voice))

    @slash("admin-diagnose", AdminCommands.admin)
    async def diagnose(self, ctx: Context) -> None:
        moderated_server(ctx)
        await ctx.tell("diagnosis-running")
        report = diagnosis_screen(await Diagnosis(ctx).run(), ctx.interaction, ctx.localizer())
        await ctx.interaction.edit_original_response(**report.body)

    @slash("admin-winnings", AdminCommands.admin)
    async def winnings(self, ctx: Context, member: discord.User, reason: Why) -> None:
        await (await self.moderation_for(ctx, reason)).note(ActionKind.INSPECT, person(member))
        async with heavy_job(ctx, self.jobs):
            hands = await sources(self.repository, ctx.guild_id, member.id, Cause.HAND)
            gifts = await sources(self.repository, ctx.guild_id, member.id, Cause.GIFT)
            prizes = await sources(self.repository, ctx.guild_id, member.id, Cause.PRIZE)
            rating = await self.repository.ratings.sources(ctx.guild_id, member.id)
        say = ctx.localizer()
        await ctx.reply(sources_screen(member.display_name, hands, gifts, prizes, rating, say))

    @slash("admin-export", AdminCommands.admin)
    async def export(self, ctx: Context, reason: Why) -> None:
        moderation = await self.moderation_for(ctx, reason)
        require_attaching(ctx)
        async with heavy_job(ctx, self.jobs):
            await moderation.note(ActionKind.EXPORT)
            lines = ledger_lines(self.repository, ctx.guild_id)
            caption = ctx.localizer()("admin-exported")
            if not await send_file(ctx, caption, "ledger.csv", lines, HEADER):
                await ctx.tell("statement-empty")

    @slash("admin-log", AdminCommands.admin)
    async def log(self, ctx: Context) -> None:
        await self.turn_page(ctx, 0)

    @tap("admin-log")
    async def turn_page(self, ctx: Context, page: int) -> None:
        actions = await self.repository.actions.page(moderated_server(ctx), page)
        await ctx.show(log_screen(actions, ctx.localizer()))
