"""/history: a member's games, their hands step by step, and their records."""

from bot.economy.history import PastGame
from bot.locales.voice import Voice
from cogs.club.arguments import number
from cogs.club.downloads import require_attaching, send_file
from cogs.kit.room import RoomBot, RoomCog, tap
from cogs.kit.screen import Screen
from cogs.kit.slash import slash
from cogs.kit.visit import Visit
from cogs.screens.club.history import (
    every_card_screen,
    games_screen,
    replay_screen,
    with_forgotten_named,
)
from cogs.screens.common import voices


class History(RoomCog):
    @slash("history")
    async def history(self, visit: Visit) -> None:
        await visit.reply(await self._games(visit, 0))

    @tap("history")
    async def turn_page(self, visit: Visit, page: str) -> None:
        await visit.update(await self._games(visit, number(page)))

    @tap("history-pick")
    async def pick_game(self, visit: Visit) -> None:
        await self.replay(visit, visit.values[0], "1", "0")

    @tap("replay-pick")
    async def pick_hand(self, visit: Visit, table_id: str) -> None:
        await self.replay(visit, table_id, visit.values[0], "0")

    @tap("replay")
    async def replay(self, visit: Visit, table_id: str, hand: str, step: str) -> None:
        game, say, plain = await self._look_back(visit, table_id)
        replay = await game.replay(number(hand))
        await visit.update(replay_screen(game, replay, number(step), say, plain))

    @tap("every-card")
    async def every_card(self, visit: Visit, table_id: str, hand: str, page: str) -> None:
        game, say, _ = await self._look_back(visit, table_id)
        story = await game.every_card(number(hand))
        await visit.update(every_card_screen(game, number(hand), story, number(page), say))

    @tap("records")
    async def download(self, visit: Visit, table_id: str) -> None:
        game, say, plain = await self._look_back(visit, table_id)
        require_attaching(visit)
        caption = say("history-download", commitment=game.table.commitment)
        filename = f"{game.played.game}-{game.table.id}.jsonl"
        await send_file(visit, caption, filename, game.lines(plain.names))

    async def _games(self, visit: Visit, page: int) -> Screen:
        games = await self.room.repository.history.page(visit.guild_id, visit.user_id, page)
        return games_screen(games, visit.voice())

    async def _look_back(self, visit: Visit, table_id: str) -> tuple[PastGame, Voice, Voice]:
        game = await PastGame.of(self.room.repository, visit.guild_id, visit.user_id, table_id)
        table = with_forgotten_named(game.table, visit.language)
        return game, *voices(table, visit.language, self.room.emblems)


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(History(bot))
