"""/leaderboard, /hall-of-fame and /stats."""

from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.clock import Clock
from bot.club.rating.standing import rating_record, rating_standing
from bot.club.settings import zone_of
from bot.club.statistics import COUNTED_ON_DEMAND, statistics
from bot.club.wallets import Member, no_wallet
from bot.games.catalog import GAMES
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from cogs.club.screens.boards import (
    OWN_PAGE,
    PERIODS,
    PRACTICE,
    RANKED,
    BoardChoice,
    board_screen,
    hall_screen,
    public_board_screen,
)
from cogs.club.screens.rating import board_note, nobody_placed
from cogs.club.screens.stats import stats_screen
from cogs.club.sharing import Sharing
from cogs.interaction.arguments import person
from cogs.interaction.context import Context
from cogs.interaction.refusals import InteractionRefusal
from cogs.interaction.slash import choices, slash
from cogs.interaction.taps import parse_int, tap
from cogs.messaging.screen import Screen
from cogs.screens.common import small
from storage import Repository
from storage.stores.rankings import Measure
from storage.stores.routines import RoutineKind

WINNINGS = BoardChoice(Measure.NET.value)  # the default once any option is given


@dataclass(eq=False)
class StandingCog(commands.Cog):
    repository: Repository
    clock: Clock
    sharing: Sharing

    @slash("leaderboard")
    @app_commands.choices(
        by=choices("board-by-", (measure.value for measure in Measure)),
        game=choices("", GAMES, "-name"),
        period=choices("board-period-", PERIODS),
    )
    async def leaderboard(
        self,
        ctx: Context,
        by: str | None = None,
        game: str | None = None,
        period: str | None = None,
        practice: bool = False,
    ) -> None:
        given = {"by": by, "game": game, "period": period, "tables": PRACTICE if practice else None}
        if not any(given.values()):
            await self.show_board(ctx)
            return
        choice = replace(WINNINGS, **{name: value for name, value in given.items() if value})
        if not (by or game or practice):
            choice = await self._with_results(ctx, choice)
        await ctx.reply(await self._board(ctx, choice))

    @tap("leaderboard")
    async def show_board(self, ctx: Context) -> None:
        """Show the rating or, until anybody has one, a board with results on it."""
        choice = await self._with_results(ctx, BoardChoice())
        await ctx.reply(await self._board(ctx, choice, in_place_of_rating=True))

    @tap("weekly-board")
    async def show_week(self, ctx: Context, monday: str = "") -> None:
        """The date is there only so that the weekly post can be found by it."""
        choice = await self._with_results(ctx, replace(WINNINGS, period="week"))
        await ctx.reply(await self._board(ctx, choice))

    @tap("daily-board")
    async def show_dailies(self, ctx: Context) -> None:
        await ctx.reply(await self._board(ctx, BoardChoice(Measure.DAILIES, period="week")))

    @tap("board")
    async def turn_page(
        self, ctx: Context, by: str, game: str, period: str, tables: str, page: str
    ) -> None:
        wanted = None if page == OWN_PAGE else parse_int(page)
        await ctx.update(await self._board(ctx, BoardChoice(by, game, period, tables), wanted))

    @tap("board-pick")
    async def pick(
        self, ctx: Context, by: str, game: str, period: str, tables: str, menu: str
    ) -> None:
        if menu not in BoardChoice.values():
            raise Refused(InteractionRefusal.OLD_BUTTON)
        picked = replace(BoardChoice(by, game, period, tables), **{menu: ctx.values[0]})
        await ctx.update(await self._board(ctx, picked))

    @tap("share-board")
    async def share_board(
        self, ctx: Context, by: str, game: str, period: str, tables: str, page: int
    ) -> None:
        choice, say = BoardChoice(by, game, period, tables), await self.sharing.localizer(ctx)
        screen = await self._board(ctx, choice, page, shared_in=say)
        await self.sharing.post(ctx, screen, say)

    @slash("hall-of-fame")
    async def hall_of_fame(self, ctx: Context) -> None:
        await ctx.reply(await self._hall(ctx, 0))

    @tap("hall")
    async def turn_hall_page(self, ctx: Context, page: int) -> None:
        await ctx.update(await self._hall(ctx, page))

    @tap("share-hall")
    async def share_hall(self, ctx: Context, page: int) -> None:
        say = await self.sharing.localizer(ctx)
        await self.sharing.post(ctx, await self._hall(ctx, page, say), say)

    @slash("stats")
    async def stats(
        self, ctx: Context, member: discord.User | None = None, practice: bool = False
    ) -> None:
        whose = person(member or ctx.interaction.user)
        await ctx.reply(await self._stats(ctx, whose, PRACTICE if practice else RANKED))

    @tap("stats-of")
    async def switch_stats_of(self, ctx: Context, user_id: int, tables: str, *name: str) -> None:
        """The name is in the id, because nothing is stored of somebody with no wallet."""
        await ctx.update(await self._stats(ctx, Member(user_id, ":".join(name)), tables))

    @tap("stats")
    async def switch_stats(self, ctx: Context, user_id: int, tables: str) -> None:
        """An earlier release posted this button without the name."""
        name = await self.repository.members.name(ctx.guild_id, user_id)
        await self.switch_stats_of(ctx, user_id, tables, name or ctx.localizer()("stats-stranger"))

    @tap("share-stats")
    async def share_stats(self, ctx: Context, user_id: int, tables: str, *name: str) -> None:
        member, say = Member(user_id, ":".join(name)), await self.sharing.localizer(ctx)
        if await self.repository.members.name(ctx.guild_id, user_id) is None:
            raise no_wallet(member)  # they have asked to be forgotten since
        await self.sharing.post(ctx, await self._stats(ctx, member, tables, say), say)

    async def _with_results(self, ctx: Context, usual: BoardChoice) -> BoardChoice:
        """If the usual board is empty, choose the first other measure that has results."""
        zone = await zone_of(self.repository, ctx.guild_id)
        for by in dict.fromkeys((usual.by, Measure.NET, Measure.DAILIES, Measure.WINS)):
            choice = replace(usual, by=by)
            ranking = choice.ranking(ctx.guild_id, self.clock.now(), zone)
            board = await self.repository.rankings.board(ranking, ctx.user_id)
            if any(row.value for row in board.page.rows):
                return choice
        return usual

    async def _board(
        self,
        ctx: Context,
        choice: BoardChoice,
        page: int | None = 0,
        shared_in: Localizer | None = None,
        in_place_of_rating: bool = False,
    ) -> Screen:
        if any(getattr(choice, name) not in known for name, known in choice.values().items()):
            raise Refused(InteractionRefusal.OLD_BUTTON)
        repository = self.repository
        ranking = choice.ranking(
            ctx.guild_id, self.clock.now(), await zone_of(repository, ctx.guild_id)
        )
        if by_rating := choice.by == Measure.RATING:
            await repository.ratings.lapse(ctx.guild_id, self.clock.now())
        board = await repository.rankings.board(ranking, ctx.user_id, page)
        season = await repository.seasons.current(ctx.guild_id)
        ends = await repository.routines.due(ctx.guild_id, RoutineKind.SEASON_END)
        if shared_in:
            return public_board_screen(board, choice, season, shared_in, ends)
        say, note = ctx.localizer(), ""
        if by_rating:
            own = await rating_standing(repository, ctx.guild_id, ctx.user_id, board)
            note = board_note(board, own, say)
        elif in_place_of_rating:
            note = small(nobody_placed(say))
        return board_screen(board, choice, season, say, ends, note)

    async def _hall(self, ctx: Context, page: int, say: Localizer | None = None) -> Screen:
        seasons = await self.repository.seasons.hall_of_fame(ctx.guild_id, page)
        return hall_screen(seasons, say or ctx.localizer())

    async def _stats(
        self, ctx: Context, member: Member, view: str, shared_in: Localizer | None = None
    ) -> Screen:
        practice, say = view == PRACTICE, shared_in or ctx.localizer()
        stats = await statistics(
            self.repository, ctx.guild_id, member.id, practice, COUNTED_ON_DEMAND
        )
        zone = await zone_of(self.repository, ctx.guild_id)
        if practice:
            return stats_screen(stats, None, member, view, say, zone)
        reader = member.id if shared_in else ctx.user_id
        rated = await rating_record(
            self.repository, ctx.guild_id, member.id, reader, self.clock.now()
        )
        return stats_screen(stats, rated, member, view, say, zone)
