"""Compare: a member's hands beside their opponent's, the day's best player's or the expert's."""

from dataclasses import dataclass, replace

from discord.ext import commands

from bot.club.alone.attempts import Attempts
from bot.club.alone.comparison import compare, widest_gap
from bot.club.alone.refusals import AloneRefusal
from bot.club.alone.rivals import Versus, human_rival
from bot.club.alone.stored import load_attempt
from bot.locales.localizer import Localizer
from bot.locales.names import told_apart
from bot.locales.refusal import Refused
from cogs.club.screens.comparison import WIDEST_GAP, ComparisonPage, experts_name
from cogs.club.sharing import Sharing
from cogs.interaction.context import Context
from cogs.interaction.taps import parse_int, tap


@dataclass(eq=False)
class ComparingCog(commands.Cog):
    attempts: Attempts
    sharing: Sharing

    @tap("compare")
    async def compare(self, ctx: Context, key: str, rival: str, hand: int, step: int) -> None:
        await ctx.show((await self._page(ctx, key, rival, hand, ctx.language)).screen(step))

    @tap("compare-pick")
    async def pick_hand(self, ctx: Context, key: str, rival: str) -> None:
        await self.compare(ctx, key, rival, parse_int(ctx.values[0]), 0)

    @tap("share-comparison")
    async def share(self, ctx: Context, key: str, rival: str, hand: int, step: int) -> None:
        say = await self.sharing.localizer(ctx)
        page = await self._page(ctx, key, rival, hand, say.language)
        await self.sharing.post(ctx, page.screen(step), say)

    async def _page(
        self, ctx: Context, key: str, wanted: str, hand: int, language: str
    ) -> ComparisonPage:
        stored = await load_attempt(self.attempts.repository, key, ctx.user_id)
        if stored is None or not stored.attempt.hands:
            raise Refused(AloneRefusal.NOTHING_TO_COMPARE)
        await ctx.check_ban(stored.guild_id)
        human, own = await human_rival(self.attempts, stored), ctx.interaction.user.display_name
        say: Localizer = replace(ctx.localizer(stored.deals.game.decks[0]), language=language)
        experts = stored.attempt.as_expert_played(stored.deals)
        if human and not (experts and wanted == Versus.EXPERT):
            rival, others, theirs = human.rival, [Versus.EXPERT] if experts else [], human.attempt
            both = {ctx.user_id: own, human.user_id: human.name}
            own, name = told_apart(both).values()
        elif experts:
            rival, others = Versus.EXPERT, [human.rival] if human else []
            theirs, name = experts, experts_name(say)
        else:
            raise Refused(AloneRefusal.EXPERTS_HANDS_NOT_KEPT)
        attempts = stored.attempt, theirs
        if hand == WIDEST_GAP:
            hand = widest_gap(*attempts)
        hand = max(1, min(hand, *(len(attempt.hands) for attempt in attempts)))
        found = compare(stored.deals, hand, *(attempt.hands[hand - 1] for attempt in attempts))
        return ComparisonPage(stored, rival, others, attempts, (own, name), found, say)
