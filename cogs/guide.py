"""/help and /rules."""

from discord import app_commands

from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.scene import RulesPage
from bot.locales.text import Text
from bot.locales.voice import Voice
from bot.pictures import cards_picture
from cogs.kit.room import RoomBot, RoomCog, tap
from cogs.kit.screen import Button, Menu, Option, PictureHere, Screen, lines, tap_id
from cogs.kit.slash import choices, slash
from cogs.kit.visit import Visit
from cogs.screens.common import dotted, small

AT_THE_TABLE = RulesPage(Text("rules-table-title"), Text("rules-table"))


class Guide(RoomCog):
    @slash("help", in_dms=True)
    async def help(self, visit: Visit) -> None:
        say = visit.voice()
        games = (f"- `/{say(f'{key}-command')}` · {say(f'{key}-pitch')}" for key in GAMES)
        rules = tuple(
            Button(say("help-rules-of", game=Text(f"{key}-name")), tap_id("rules", key))
            for key in GAMES
        )
        text = lines(say("help-title"), games, say("help-commands"), say("help-club"))
        await visit.reply(Screen((text, rules, small(say("help-adults")))))

    @slash("rules", in_dms=True)
    @app_commands.choices(game=choices("", GAMES, "-name"))
    async def rules(self, visit: Visit, game: str | None = None) -> None:
        table = await self.room.tables.in_channel(visit.channel_id)
        await self.first_page(visit, game or (table.game.key if table else next(iter(GAMES))))

    @tap("rules")
    async def first_page(self, visit: Visit, key: str) -> None:
        await visit.reply(await self._page(visit, GAMES[key], 0))

    @tap("rules-page")
    async def turn_page(self, visit: Visit, key: str, number: str) -> None:
        await visit.update(await self._page(visit, GAMES[key], int(number)))

    @tap("rules-game")
    async def other_game(self, visit: Visit) -> None:
        await self.turn_page(visit, visit.values[0], "0")

    async def _page(self, visit: Visit, game: AnyGame, number: int) -> Screen:
        table = await self.room.tables.in_channel(visit.channel_id)
        deck = table.settings.deck if table and table.game is game else game.decks[0]
        say, pages = visit.voice(deck), (*game.wording.rules_pages(), AT_THE_TABLE)
        number = min(number, len(pages) - 1)
        page = pages[number]

        def turn(label: str, to: int) -> Button:
            there = 0 <= to < len(pages)
            return Button(say(label), tap_id("rules-page", game.key, to), enabled=there)

        place = say("page-of", page=number + 1, pages=len(pages))
        games = tuple(Option(say(f"{key}-name"), key) for key in GAMES)
        return Screen(
            (
                lines(f"## {say(page.title)}", small(dotted(say(f"{game.key}-name"), place))),
                say(page.body),
                PictureHere(),
                (turn("button-previous", number - 1), turn("button-next", number + 1)),
                Menu(say("rules-other-game"), tap_id("rules-game"), games),
            ),
            picture=cards_picture(page.picture, Voice(say.language, deck))
            if page.picture
            else None,
        )


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Guide(bot))
