"""/privacy: exporting a user's data, or erasing it."""

from contextlib import suppress
from dataclasses import dataclass

from discord.ext import commands

from bot.clock import Clock
from bot.club import privacy
from bot.club.alone.attempts import Attempts
from bot.club.alone.past import hands_played_alone
from bot.club.jobs import JobQueue
from bot.games.scene import Tone
from bot.locales.refusal import Refused
from bot.tables.service import TableService
from cogs.interaction.context import Context
from cogs.interaction.downloads import require_attaching, send_file
from cogs.interaction.heavy import heavy_job
from cogs.interaction.refusals import InteractionRefusal
from cogs.interaction.slash import command_group, slash
from cogs.interaction.taps import tap
from cogs.messaging.screen import SLATE, Button, Screen, tap_id
from storage import Repository
from storage.errors import Unavailable


@dataclass(eq=False)
class PrivacyCog(commands.Cog):
    repository: Repository
    clock: Clock
    jobs: JobQueue
    tables: TableService
    attempts: Attempts

    group = command_group("privacy", in_dms=True)

    @slash("privacy-export", group)
    async def export(self, ctx: Context) -> None:
        require_attaching(ctx)
        say, repository = ctx.localizer(), self.repository
        async with heavy_job(ctx, self.jobs):
            facts = privacy.personal_facts(repository, ctx.user_id)
            if not await send_file(ctx, say("privacy-facts"), "my-data.jsonl", facts):
                await ctx.tell("privacy-nothing")
            hands = privacy.personal_hands(repository, ctx.user_id)
            await send_file(ctx, say("privacy-hands"), "my-hands.jsonl", hands)
            alone = hands_played_alone(repository, ctx.user_id, self.clock.now())
            await send_file(ctx, say("privacy-hands-alone"), "my-hands-alone.jsonl", alone)

    @slash("privacy-forget", group)
    async def ask_to_forget(self, ctx: Context) -> None:
        await privacy.check_forgettable(self.repository, ctx.user_id)
        say = ctx.localizer()
        buttons = (
            Button(say("button-forget-sure"), tap_id("forget-sure", ctx.user_id), Tone.RISK),
            Button(say("button-cancel"), tap_id("forget-cancel")),
        )
        await ctx.reply(
            Screen((say("privacy-question", days=privacy.TOMBSTONE_DAYS), buttons), SLATE)
        )

    @tap("forget-sure")
    async def forget(self, ctx: Context, asked: int) -> None:
        if asked != ctx.user_id:
            raise Refused(InteractionRefusal.OLD_BUTTON)
        async with heavy_job(ctx, self.jobs):
            duels = await self.repository.duels.open_for(ctx.user_id, self.clock.now())
            with self.attempts.changing_duels(*(duel.id for duel in duels)):
                await privacy.forget(self.repository, ctx.user_id, self.clock.now())
        await ctx.conclude("privacy-forgotten")
        with suppress(Unavailable):  # the next regular sweep does the same
            await self.tables.sweep()  # so that tables in play stop showing their name

    @tap("forget-cancel")
    async def cancel(self, ctx: Context) -> None:
        await ctx.conclude("privacy-kept")
