"""/leaderboard, /hall-of-fame and /stats."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.economy.statistics import statistics
from bot.economy.wallets import Member
from bot.games.catalog import GAMES
from bot.locales.refusal import Refused
from cogs.club.arguments import number, person
from cogs.kit.room import RoomBot, RoomCog, tap
from cogs.kit.screen import Screen
from cogs.kit.slash import choices, slash
from cogs.kit.visit import Visit, VisitRefusal
from cogs.screens.club.boards import (
    OWN_PAGE,
    PERIODS,
    PRACTICE,
    BoardChoice,
    board_screen,
    hall_screen,
)
from cogs.screens.club.stats import stats_screen
from storage.rankings import Measure


class Standing(RoomCog):
    @slash("leaderboard")
    @app_commands.choices(
        by=choices("board-by-", (measure.value for measure in Measure)),
        game=choices("", GAMES, "-name"),
        period=choices("board-period-", PERIODS),
    )
    async def leaderboard(
        self,
        visit: Visit,
        by: str | None = None,
        game: str | None = None,
        period: str | None = None,
        practice: bool = False,
    ) -> None:
        given = {"by": by, "game": game, "period": period, "tables": PRACTICE if practice else None}
        choice = BoardChoice(**{name: value for name, value in given.items() if value})
        await visit.reply(await self._board(visit, choice))

    @tap("leaderboard")
    async def show_board(self, visit: Visit) -> None:
        await visit.reply(await self._board(visit, BoardChoice()))

    @tap("board")
    async def turn_page(
        self, visit: Visit, by: str, game: str, period: str, tables: str, page: str
    ) -> None:
        wanted = None if page == OWN_PAGE else number(page)
        await visit.update(await self._board(visit, BoardChoice(by, game, period, tables), wanted))

    @tap("board-pick")
    async def pick(
        self, visit: Visit, by: str, game: str, period: str, tables: str, menu: str
    ) -> None:
        if menu not in BoardChoice.values():
            raise Refused(VisitRefusal.OLD_BUTTON)
        picked = replace(BoardChoice(by, game, period, tables), **{menu: visit.values[0]})
        await visit.update(await self._board(visit, picked))

    @slash("hall-of-fame")
    async def hall_of_fame(self, visit: Visit) -> None:
        await visit.reply(await self._hall(visit, 0))

    @tap("hall")
    async def turn_hall_page(self, visit: Visit, page: str) -> None:
        await visit.update(await self._hall(visit, number(page)))

    @slash("stats")
    async def stats(
        self, visit: Visit, member: discord.User | None = None, practice: bool = False
    ) -> None:
        whose = person(member or visit.interaction.user)
        await visit.reply(await self._stats(visit, whose, practice))

    @tap("stats")
    async def switch_stats(self, visit: Visit, user_id: str, tables: str) -> None:
        name = await self.room.repository.members.name(visit.guild_id, number(user_id))
        whose = Member(number(user_id), name or visit.voice()("stats-stranger"))
        await visit.update(await self._stats(visit, whose, tables == PRACTICE))

    async def _board(self, visit: Visit, choice: BoardChoice, page: int | None = 0) -> Screen:
        if any(getattr(choice, name) not in known for name, known in choice.values().items()):
            raise Refused(VisitRefusal.OLD_BUTTON)
        repository = self.room.repository
        ranking = choice.ranking(visit.guild_id, self.room.clock.now())
        board = await repository.rankings.board(ranking, visit.user_id, page)
        season = await repository.seasons.current(visit.guild_id)
        return board_screen(board, choice, season, visit.voice())

    async def _hall(self, visit: Visit, page: int) -> Screen:
        seasons = await self.room.repository.seasons.hall_of_fame(visit.guild_id, page)
        return hall_screen(seasons, visit.voice())

    async def _stats(self, visit: Visit, member: Member, practice: bool) -> Screen:
        stats = await statistics(self.room.repository, visit.guild_id, member.id, practice)
        return stats_screen(stats, member.id, member.name, practice, visit.voice())


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Standing(bot))
