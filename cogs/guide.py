"""/help and /rules."""

from dataclasses import dataclass, replace

from discord import app_commands

from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.scene import RulesPage, Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.pictures import cards_picture
from bot.tables.table import Table
from cogs.interaction.arguments import game_named
from cogs.interaction.context import Context
from cogs.interaction.slash import choices, slash
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import tap
from cogs.live.panels import PanelMessages
from cogs.messaging.screen import Button, Menu, Option, PictureHere, Row, Screen, lines, tap_id
from cogs.screens.common import dotted, small
from cogs.screens.lists import page_buttons
from cogs.screens.panel import SideScreen
from storage.stores.pages import page_of

AT_THE_TABLE = RulesPage(Text("rules-table-title"), Text("rules-table"))


@dataclass(eq=False)
class GuideCog(TableCog):
    panels: PanelMessages

    @slash("help", in_dms=True)
    async def help(self, ctx: Context) -> None:
        say = ctx.localizer()
        now = (
            Button(say("button-play-todays"), tap_id("challenge"), Tone.GO),
            Button(say("button-practise"), tap_id("practise", next(iter(GAMES)))),
            Button(say("button-duel"), tap_id("duel")),
        )
        text = lines(say("help-title"), say("help-alone"))
        rest = (Button(say("button-help-more"), tap_id("help-more")),)
        adults = small(say("help-adults"))
        await ctx.reply(Screen((text, () if ctx.in_dm else now, say("help-friends"), rest, adults)))

    @tap("help-more")
    async def more_help(self, ctx: Context) -> None:
        say = ctx.localizer()
        games = (f"- `/{say(f'{key}-command')}` · {say(f'{key}-pitch')}" for key in GAMES)
        rules = tuple(
            Button(say("help-rules-of", game=Text(f"{key}-name")), tap_id("rules", key))
            for key in GAMES
        )
        text = lines(say("help-tables"), games, say("help-commands"), say("help-club"))
        await ctx.reply(Screen((text, rules)))

    @slash("rules", in_dms=True)
    @app_commands.choices(game=choices("", GAMES, "-name"))
    async def rules(self, ctx: Context, game: str | None = None) -> None:
        table = await self._table_here(ctx)
        key = game or (table.game.key if table else next(iter(GAMES)))
        await ctx.reply(await self._standalone_page(ctx, game_named(key), 0))

    @tap("rules")
    async def first_page(self, ctx: Context, key: str) -> None:
        """A player who taps Rules on the public table reads them in their panel."""
        table = None if ctx.is_on_private_message else await self._table_here(ctx)
        if not (table and table.game.key == key and await self._show_in_panel(ctx, table, 0)):
            await ctx.reply(await self._standalone_page(ctx, game_named(key), 0))

    @tap("table-rules")
    async def table_rules(self, ctx: Context, table_id: str, number: int) -> None:
        await self._show_in_panel(ctx, await self.table_by_id(ctx, table_id), number)

    @tap("rules-page")
    async def turn_page(self, ctx: Context, key: str, number: int) -> None:
        await ctx.update(await self._standalone_page(ctx, game_named(key), number))

    @tap("rules-game")
    async def other_game(self, ctx: Context) -> None:
        await self.turn_page(ctx, ctx.values[0], 0)

    async def _table_here(self, ctx: Context) -> Table | None:
        """This channel's table or, in a DM, the table where the member last sat down."""
        if not ctx.in_dm:
            return await self.tables.in_channel(ctx.channel_id)
        seated_at = await self.tables.seating(ctx.user_id)
        return await self.tables.get(seated_at[0]) if seated_at else None

    async def _show_in_panel(self, ctx: Context, table: Table, number: int) -> bool:
        page, turns = _page(ctx, table.game, table, number, tap_id("table-rules", table.id))
        return await self.panels.show_aside(SideScreen(page, table, turns), ctx)

    async def _standalone_page(self, ctx: Context, game: AnyGame, number: int) -> Screen:
        table = await self._table_here(ctx)
        page, turns = _page(ctx, game, table, number, tap_id("rules-page", game.key))
        say = ctx.localizer()
        games = tuple(Option(say(f"{key}-name"), key) for key in GAMES)
        menu = Menu(say("rules-other-game"), tap_id("rules-game"), games)
        return replace(page, blocks=(*page.blocks, turns, menu))


def _page(
    ctx: Context, game: AnyGame, table: Table | None, number: int, turn_id: str
) -> tuple[Screen, Row]:
    """A page of the rules as that table plays them, and the buttons that turn it."""
    settings = table.settings if table and table.game is game else None
    deck = settings.deck if settings else game.decks[0]
    options = settings.terms.switches if settings else {}
    say, pages = ctx.localizer(deck), (*game.rules_pages(options), AT_THE_TABLE)
    shown = page_of(pages, number, 1)
    [page] = shown.rows

    place = say("page-of", page=shown.number + 1, pages=len(pages))
    subtitle = dotted(say(f"{game.key}-name"), *map(say, game.describe_options(options)), place)
    picture = cards_picture(page.picture, Localizer(say.language, deck)) if page.picture else None
    blocks = lines(f"## {say(page.title)}", small(subtitle)), say(page.body), PictureHere()
    return Screen(blocks, picture=picture), page_buttons(shown, say, turn_id)
