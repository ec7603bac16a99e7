"""Chooses what a member is shown of an attempt: its panel, or how it ended."""

from dataclasses import dataclass

from bot.club.alone.attempts import Attempts
from bot.club.alone.comparison import scorecard
from bot.club.alone.daily import Challenges
from bot.club.alone.duels import Duels
from bot.club.alone.stored import Mode, StoredAttempt
from bot.locales.localizer import Localizer
from cogs.club.screens.attempt import AttemptPanel, seat_localizers
from cogs.club.screens.challenge import standing_screen, unfinished_screen
from cogs.club.screens.comparison import practice_result
from cogs.club.screens.duel import own_duel
from cogs.interaction.context import Context
from cogs.messaging.screen import Screen
from storage.stores.challenges import daily_key


@dataclass(frozen=True, slots=True)
class AttemptScreens:
    attempts: Attempts
    challenges: Challenges
    duels: Duels

    async def find(self, ctx: Context, key: str) -> StoredAttempt:
        """An earlier release's buttons have a bare date as their key, meaning this server's day."""
        stored = await self.attempts.find(
            key if Mode.of(key) else daily_key(ctx.guild_id, key), ctx.user_id
        )
        await ctx.check_ban(stored.guild_id)
        return stored

    async def of(self, ctx: Context, stored: StoredAttempt) -> Screen:
        is_over, say = stored.is_over(self.attempts.clock.now()), ctx.localizer()
        if not (is_over or stored.attempt.is_finished):
            return panel(ctx, stored).screen()
        if stored.mode is Mode.DUEL:
            duel = await self.duels.get(stored.key)
            self.attempts.note_duel_change(duel.id)  # the result need not wait any longer
            card, rating = await self.duels.scorecard(duel), await self.duels.rating(duel)
            return own_duel(duel, stored, card, rating, say)
        if not stored.attempt.is_finished:
            return unfinished_screen(stored, say)
        if stored.mode is Mode.PRACTICE:
            experts = stored.attempt.as_expert_played(stored.deals)
            assert experts is not None
            card = scorecard(stored.deals, stored.attempt, experts)
            return practice_result(stored, card, ctx.interaction.user.display_name, say)
        past = stored if is_over else await self.challenges.last_ended(stored.guild_id, ctx.user_id)
        return standing_screen(stored, await self.challenges.result(stored), past, say)


def localizers_of(ctx: Context, stored: StoredAttempt) -> tuple[Localizer, Localizer]:
    say = ctx.localizer(stored.deals.game.decks[0])
    return seat_localizers(say, stored.deals, ctx.interaction.user.display_name)


def panel(ctx: Context, stored: StoredAttempt) -> AttemptPanel:
    return AttemptPanel(stored, *localizers_of(ctx, stored), ctx.preferences.lessons)
