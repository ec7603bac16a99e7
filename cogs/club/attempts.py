"""/practice, and all that can be tapped in an attempt of any kind.

The taps are named for the daily deals, which had them first.
"""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from bot.club.alone.attempt import OWN_SEAT
from bot.club.alone.attempts import Attempts
from bot.club.alone.daily import Challenges
from bot.club.alone.practice import practise
from bot.club.alone.refusals import AloneRefusal
from bot.club.alone.stored import Mode, StoredAttempt, load_attempt
from bot.club.coach import Coach
from bot.club.jobs import JobQueue
from bot.club.played_hands import hands_of_attempt
from bot.games.cards import Cards, parse_cards
from bot.games.catalog import GAMES
from bot.games.moves import Move
from bot.games.scene import HandScene
from bot.locales.refusal import Refused
from bot.locales.text import Text
from cogs.club.attempt_screens import AttemptScreens, localizers_of, panel
from cogs.club.screens.attempt import fair_deal_screen, lesson_of
from cogs.club.screens.coach import review_screen
from cogs.interaction.amounts import ask_amount, typed_move
from cogs.interaction.arguments import game_named
from cogs.interaction.context import Context
from cogs.interaction.downloads import send_file
from cogs.interaction.heavy import heavy_job
from cogs.interaction.slash import choices, slash
from cogs.interaction.taps import parse_move, tap
from cogs.messaging.screen import Screen, tap_id


@dataclass(eq=False)
class AttemptsCog(commands.Cog):
    attempts: Attempts
    challenges: Challenges
    screens: AttemptScreens
    coach: Coach
    jobs: JobQueue

    @slash("practice", in_dms=True)
    @app_commands.choices(game=choices("", GAMES, "-name"))
    async def practice(self, ctx: Context, game: str | None = None) -> None:
        sets = self.attempts.repository.deal_sets
        if key := await sets.practice(ctx.user_id, ctx.interaction.guild_id, game):
            await ctx.reply(await self.screens.of(ctx, await self.screens.find(ctx, key)))
        elif ctx.in_dm:
            raise Refused(AloneRefusal.NOTHING_TO_RESUME)
        else:
            await self.practise_from_card(ctx, game or next(iter(GAMES)))

    @tap("practise")
    async def practise_from_card(self, ctx: Context, key: str) -> None:
        game = game_named(key)
        await ctx.enrol()
        stored = await practise(self.attempts, ctx.guild_id, ctx.user_id, game)
        await ctx.reply(await self.screens.of(ctx, stored))

    @tap("practise-again")
    async def practise_again(self, ctx: Context, key: str) -> None:
        last = await self.screens.find(ctx, key)
        stored = await practise(self.attempts, last.guild_id, ctx.user_id, last.deals.game)
        await ctx.update(await self.screens.of(ctx, stored))

    @tap("challenge-show")
    async def show(self, ctx: Context, key: str) -> None:
        await ctx.update(await self.screens.of(ctx, await self.screens.find(ctx, key)))

    @tap("challenge-move")
    async def move(self, ctx: Context, key: str, version: int, *move: str) -> None:
        if found := await self._current_decision(ctx, key, version):
            await self._play(ctx, *found, parse_move(*move))

    @tap("challenge-sure")
    async def confirmed_move(self, ctx: Context, key: str, version: int, *move: str) -> None:
        if found := await self._current_decision(ctx, key, version):
            await self._play(ctx, *found, parse_move(*move), is_sure=True)

    @tap("challenge-choose")
    async def choose_cards(self, ctx: Context, key: str, version: int, cards: Cards) -> None:
        if found := await self._current_decision(ctx, key, version):
            await ctx.update(panel(ctx, found[0]).screen(cards))

    @tap("challenge-pick")
    async def pick_cards(self, ctx: Context, key: str, version: int, action: str) -> None:
        """Only an earlier release posted this menu."""
        if found := await self._current_decision(ctx, key, version):
            await self._play(ctx, *found, Move(action, parse_cards(" ".join(ctx.values))))

    @tap("challenge-amount")
    async def amount(self, ctx: Context, key: str, version: int) -> None:
        if found := await self._current_decision(ctx, key, version):
            await ask_amount(ctx, found[1], tap_id("challenge-typed", key, version))

    @tap("challenge-typed")
    async def typed_amount(self, ctx: Context, key: str, version: int) -> None:
        if found := await self._current_decision(ctx, key, version):
            try:
                move = typed_move(ctx, found[1])
            except Refused as refusal:
                await self._notify(ctx, found[0], refusal.text)
            else:
                await self._play(ctx, *found, move)

    @tap("challenge-hint")
    async def hint(self, ctx: Context, key: str, version: int) -> None:
        if found := await self._current_decision(ctx, key, version):
            hint = self.attempts.hint(found[0])
            await self._notify(ctx, found[0], Text("panel-hint", reason=hint.reason))

    @tap("challenge-next")
    async def next_hand(self, ctx: Context, key: str, version: int) -> None:
        stored = await self.screens.find(ctx, key)
        if stored.attempt.is_finished or stored.is_over(self.attempts.clock.now()):
            await ctx.update(await self.screens.of(ctx, stored))
        else:
            await ctx.update(panel(ctx, await self.attempts.next_hand(stored, version)).screen())

    @tap("challenge-seal")
    async def fair_deal(self, ctx: Context, key: str) -> None:
        """Anyone may see a duel's commitment. The secret is only for those who played."""
        stored = await load_attempt(self.attempts.repository, key, ctx.user_id)
        stored = stored or await self.screens.find(ctx, key)
        await ctx.check_ban(stored.guild_id)
        say, now = ctx.localizer(), self.attempts.clock.now()
        await ctx.reply(fair_deal_screen(stored, say))
        if stored.mode is Mode.DAILY and not stored.is_over(now):
            stored = await self.challenges.last_ended(stored.guild_id, ctx.user_id) or stored
        if stored.is_over(now) and ctx.may_attach:
            caption = say("alone-records", commitment=stored.deals.commitment)
            await send_file(ctx, caption, f"{stored.deals.name}.jsonl", stored.records(now))

    @tap("challenge-review")
    async def open_review(self, ctx: Context, key: str) -> None:
        await ctx.reply(await self._review(ctx, key, 0))

    @tap("challenge-review-page")
    async def turn_page(self, ctx: Context, key: str, page: int) -> None:
        await ctx.update(await self._review(ctx, key, page))

    async def _current_decision(
        self, ctx: Context, key: str, version: int
    ) -> tuple[StoredAttempt, HandScene] | None:
        """If the button is out of date, this redraws the panel and returns None."""
        stored = await self.screens.find(ctx, key)
        if stored.is_over(self.attempts.clock.now()) and not stored.attempt.is_finished:
            await ctx.update(await self.screens.of(ctx, stored))
            return None
        if version != stored.version or stored.attempt.moves is None:
            await ctx.update(panel(ctx, stored).screen())
            return None
        view = stored.attempt.match(stored.deals).view(OWN_SEAT)
        return stored, stored.deals.game.wording.hand(view)

    async def _play(
        self,
        ctx: Context,
        stored: StoredAttempt,
        hand: HandScene,
        move: Move,
        is_sure: bool = False,
    ) -> None:
        if hand.all_in in hand.moves_for(move) and not is_sure:
            await ctx.update(panel(ctx, stored).all_in(move))
            return
        wants = ctx.preferences
        stored = await self.attempts.move(stored, stored.version, move, wants.auto_play)
        ctx.learn(lesson_of(hand, wants.lessons))
        await ctx.update(panel(ctx, stored).screen())

    async def _notify(self, ctx: Context, stored: StoredAttempt, notice: Text) -> None:
        shown = panel(ctx, stored)
        await ctx.update(shown.screen().with_notice(shown.say(notice)))

    async def _review(self, ctx: Context, key: str, page: int) -> Screen:
        stored = await self.screens.find(ctx, key)
        hands = hands_of_attempt(stored, self.attempts.clock.now())
        if (review := self.coach.cached_review(whose := (stored.key, ctx.user_id))) is None:
            async with heavy_job(ctx, self.jobs):
                review = await self.coach.review(whose, hands, stored.guild_id, ctx.user_id)
        return review_screen(
            review, page, *localizers_of(ctx, stored), "challenge-review-page", key
        )
