"""/help and /rules."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.scene import RulesPage
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.pictures import cards_picture
from bot.tables.service import TableService
from cogs.interaction.context import Context
from cogs.interaction.slash import choices, slash
from cogs.interaction.taps import tap
from cogs.messaging.screen import Button, Menu, Option, PictureHere, Screen, lines, tap_id
from cogs.screens.common import dotted, small

AT_THE_TABLE = RulesPage(Text("rules-table-title"), Text("rules-table"))


@dataclass(eq=False)
class GuideCog(commands.Cog):
    tables: TableService

    @slash("help", in_dms=True)
    async def help(self, ctx: Context) -> None:
        say = ctx.localizer()
        games = (f"- `/{say(f'{key}-command')}` · {say(f'{key}-pitch')}" for key in GAMES)
        rules = tuple(
            Button(say("help-rules-of", game=Text(f"{key}-name")), tap_id("rules", key))
            for key in GAMES
        )
        text = lines(say("help-title"), games, say("help-commands"), say("help-club"))
        await ctx.reply(Screen((text, rules, small(say("help-adults")))))

    @slash("rules", in_dms=True)
    @app_commands.choices(game=choices("", GAMES, "-name"))
    async def rules(self, ctx: Context, game: str | None = None) -> None:
        table = await self.tables.in_channel(ctx.channel_id)
        await self.first_page(ctx, game or (table.game.key if table else next(iter(GAMES))))

    @tap("rules")
    async def first_page(self, ctx: Context, key: str) -> None:
        await ctx.reply(await self._page(ctx, GAMES[key], 0))

    @tap("rules-page")
    async def turn_page(self, ctx: Context, key: str, number: int) -> None:
        await ctx.update(await self._page(ctx, GAMES[key], number))

    @tap("rules-game")
    async def other_game(self, ctx: Context) -> None:
        await self.turn_page(ctx, ctx.values[0], 0)

    async def _page(self, ctx: Context, game: AnyGame, number: int) -> Screen:
        table = await self.tables.in_channel(ctx.channel_id)
        settings = table.settings if table and table.game is game else None
        deck = settings.deck if settings else game.decks[0]
        options = settings.terms.switches if settings else {}
        say, pages = ctx.localizer(deck), (*game.rules_pages(options), AT_THE_TABLE)
        number = min(number, len(pages) - 1)
        page = pages[number]

        def turn(label: str, to: int) -> Button:
            there = 0 <= to < len(pages)
            return Button(say(label), tap_id("rules-page", game.key, to), enabled=there)

        place = say("page-of", page=number + 1, pages=len(pages))
        subtitle = dotted(say(f"{game.key}-name"), *map(say, game.describe_options(options)), place)
        games = tuple(Option(say(f"{key}-name"), key) for key in GAMES)
        return Screen(
            (
                lines(f"## {say(page.title)}", small(subtitle)),
                say(page.body),
                PictureHere(),
                (turn("button-previous", number - 1), turn("button-next", number + 1)),
                Menu(say("rules-other-game"), tap_id("rules-game"), games),
            ),
            picture=cards_picture(page.picture, Localizer(say.language, deck))
            if page.picture
            else None,
        )
