"""/leaderboard."""

from bot.locales.text import Signed, Typed
from cogs.kit.room import RoomBot, RoomCog, tap
from cogs.kit.screen import GOLD, Screen, lines
from cogs.kit.slash import slash
from cogs.kit.visit import Visit


class Standing(RoomCog):
    @slash("leaderboard")
    async def leaderboard(self, visit: Visit) -> None:
        await self.show_board(visit)

    @tap("leaderboard")
    async def show_board(self, visit: Visit) -> None:
        say = visit.voice()
        board = await self.room.repository.boards.winnings(visit.guild_id, visit.user_id)
        rows = [
            say("board-row", place=row.place, name=Typed(row.name), value=Signed(row.value))
            for row in board.rows
        ]
        own = say("board-not-placed")
        if board.own:
            own = say("board-own", place=board.own.place, size=board.size)
        await visit.reply(
            Screen((say("board-title"), lines(rows) or say("board-empty"), own), GOLD)
        )


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Standing(bot))
