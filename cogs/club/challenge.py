"""/challenge: the daily deals, played in one private message that takes no table."""

from dataclasses import dataclass

from discord.ext import commands

from bot.club.challenge.service import Challenges, StoredAttempt
from bot.club.coach import Coach
from bot.club.jobs import JobQueue
from bot.games.cards import parse_cards
from bot.games.catalog import CHALLENGE_GAME
from bot.games.moves import Move
from bot.locales.localizer import Localizer
from cogs.club.screens.challenge import (
    attempt_screen,
    challenge_button,
    fair_deal_screen,
    plainly,
    share_screen,
    standing_screen,
    with_seats,
)
from cogs.club.screens.coach import review_screen
from cogs.club.sharing import Sharing
from cogs.interaction.context import Context
from cogs.interaction.downloads import send_file
from cogs.interaction.heavy import heavy_job
from cogs.interaction.slash import slash
from cogs.interaction.taps import tap
from cogs.messaging.screen import Screen
from cogs.screens.decision import move_from_id


@dataclass(eq=False)
class ChallengeCog(commands.Cog):
    challenges: Challenges
    coach: Coach
    jobs: JobQueue
    sharing: Sharing

    @slash("challenge")
    async def challenge(self, ctx: Context) -> None:
        await self.resume(ctx)

    @tap("challenge")
    async def resume(self, ctx: Context) -> None:
        await ctx.enrol()
        await ctx.reply(
            await self._screen(ctx, await self.challenges.today(ctx.guild_id, ctx.user_id))
        )

    @tap("challenge-move")
    async def move(self, ctx: Context, day: str, version: int, *move: str) -> None:
        await self._play(ctx, day, version, move_from_id(*move))

    @tap("challenge-choose")
    async def choose_cards(self, ctx: Context, day: str, *cards: str) -> None:
        picked = parse_cards(cards[0]) if cards else None
        await ctx.update(attempt_screen(await self._find(ctx, day), _localizer(ctx), picked))

    @tap("challenge-pick")
    async def pick_cards(self, ctx: Context, day: str, version: int, action: str) -> None:
        await self._play(ctx, day, version, Move(action, parse_cards(" ".join(ctx.values))))

    @tap("challenge-next")
    async def next_hand(self, ctx: Context, day: str, version: int) -> None:
        before = await self._find(ctx, day)
        if before.attempt.is_finished:
            await ctx.update(await self._screen(ctx, before))
        else:
            stored = await self.challenges.next_hand(before, version)
            await ctx.update(attempt_screen(stored, _localizer(ctx)))

    @tap("challenge-share")
    async def share(self, ctx: Context, day: str) -> None:
        result = await self.challenges.result(await self._find(ctx, day))
        say = await self.sharing.localizer(ctx)
        screen = share_screen(ctx.interaction.user.display_name, day, result, say)
        await self.sharing.post(ctx, screen, say, (challenge_button(say),))

    @tap("challenge-seal")
    async def seal(self, ctx: Context, day: str) -> None:
        say = ctx.localizer()
        await ctx.reply(fair_deal_screen(await self._find(ctx, day), say))
        past = await self.challenges.last_ended(ctx.guild_id, ctx.user_id)
        if past and ctx.may_attach:
            filename, records = f"daily-{past.challenge.day}.jsonl", self.challenges.records(past)
            await send_file(ctx, say("challenge-records"), filename, records)

    @tap("challenge-review")
    async def open_review(self, ctx: Context, day: str) -> None:
        await ctx.reply(await self._review(ctx, day, 0))

    @tap("challenge-review-page")
    async def turn_page(self, ctx: Context, day: str, page: int) -> None:
        await ctx.update(await self._review(ctx, day, page))

    async def _find(self, ctx: Context, day: str) -> StoredAttempt:
        return await self.challenges.find(ctx.guild_id, ctx.user_id, day)

    async def _play(self, ctx: Context, day: str, version: int, move: Move) -> None:
        stored = await self.challenges.move(await self._find(ctx, day), version, move)
        await ctx.update(attempt_screen(stored, _localizer(ctx)))

    async def _screen(self, ctx: Context, stored: StoredAttempt) -> Screen:
        if not stored.attempt.is_finished:
            return attempt_screen(stored, _localizer(ctx))
        return standing_screen(stored, await self.challenges.result(stored), ctx.localizer())

    async def _review(self, ctx: Context, day: str, page: int) -> Screen:
        hands = (await self._find(ctx, day)).hands_to_review()
        if (review := self.coach.recall(key := (ctx.guild_id, day, ctx.user_id))) is None:
            async with heavy_job(ctx, self.jobs):
                review = await self.coach.review(key, hands)
        say = _localizer(ctx)
        return review_screen(review, page, say, plainly(say), "challenge-review-page", day)


def _localizer(ctx: Context) -> Localizer:
    return with_seats(ctx.localizer(CHALLENGE_GAME.decks[0]))
