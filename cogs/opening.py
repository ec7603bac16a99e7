"""Opening a table: a command for each game, /practice and Play again."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from enum import auto
from typing import Any

import discord
from discord import app_commands

from bot import limits
from bot.club.settings import settings_of
from bot.club.wallets import Wallets
from bot.games.cards import Deck
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.match import Terms
from bot.games.options import Choice, GameOption, Number
from bot.locales.localizer import Localizer
from bot.locales.refusal import Reason, Refused
from bot.locales.text import Text
from bot.tables import lobby
from bot.tables.table import Player, TableSettings
from cogs.interaction.arguments import surroundings
from cogs.interaction.context import Context
from cogs.interaction.router import serve
from cogs.interaction.slash import Command, choices, command, language_choices, phrase, slash
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import tap
from cogs.live.panels import PanelMessages
from cogs.live.table_messages import TableMessages
from cogs.messaging.permissions import missing_permissions
from cogs.messaging.throttle import Throttle
from storage import Repository


class OpeningRefusal(Reason):
    MISSING_PERMISSIONS = auto()
    NO_THREADS_HERE = auto()


@dataclass(eq=False)
class OpeningCog(TableCog):
    tree: app_commands.CommandTree[Any]
    repository: Repository
    wallets: Wallets
    throttle: Throttle
    table_messages: TableMessages
    panels: PanelMessages

    async def cog_load(self) -> None:
        for game in GAMES.values():
            self.tree.add_command(self._command_for(game))

    @slash("practice")
    @app_commands.choices(game=choices("", GAMES, "-name"))
    async def practice(self, ctx: Context, game: str | None = None, thread: bool = False) -> None:
        chosen = GAMES[game] if game else next(iter(GAMES.values()))
        settings = await self._settings(ctx, chosen, {})
        computers = lobby.computer_levels(chosen)[:1] * (chosen.most_players - 1)
        await self._open(ctx, settings, thread, computers, start=True)

    @tap("again")
    async def play_again(self, ctx: Context, table_id: str) -> None:
        played = await self.table_by_id(ctx, table_id)
        waiting = await self.tables.in_channel(ctx.channel_id)
        if waiting and waiting.is_lobby and waiting.settings == played.settings:
            # A friend tapped it a moment sooner.
            table = await self.tables.apply(waiting.id, lobby.join, await ctx.enrol())
            await self.panels.open(ctx.set_table(table), ctx)
            return
        computers = [player.kind for player in played.players if not player.is_human]
        await self._open(ctx, played.settings, computers=computers)

    def _command_for(self, game: AnyGame) -> Command:
        async def open_lobby(ctx: Context, options: dict[str, Any]) -> None:
            settings = await self._settings(ctx, game, options)
            await self._open(ctx, settings, bool(options["thread"]))

        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            await serve(interaction, lambda ctx: open_lobby(ctx, options))

        # The options differ from game to game, and discord.py reads them from the signature.
        kinds = _option_kinds(game)
        keyword = inspect.Parameter.KEYWORD_ONLY
        callback.__dict__["__signature__"] = inspect.Signature(
            [inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
            + [inspect.Parameter(n, keyword, default=None, annotation=k) for n, k in kinds.items()]
        )
        listed = {"deck": choices("deck-", game.decks), "language": language_choices()}
        offered = game.offered_options
        listed |= {o.name: _choices_of(game, o) for o in offered if isinstance(o, Choice)}
        app_commands.choices(**{name: listed[name] for name in listed if name in kinds})(callback)
        return command(game.key, callback, kinds)

    async def _settings(
        self, ctx: Context, game: AnyGame, options: dict[str, Any]
    ) -> TableSettings:
        def given(*names: str) -> dict[str, Any]:
            return {name: options[name] for name in names if options.get(name) is not None}

        server = await settings_of(self.repository, ctx.guild_id)
        house_rules = game.resolve_options(given(*options))
        stakes = {"ante": server.usual_ante, "buy_in": server.usual_buy_in}
        return TableSettings(
            Terms(game.key, switches=house_rules, **stakes | given("ante", "buy_in", "rounds")),
            Deck(options.get("deck") or game.decks[0]),
            language=options.get("language") or server.language or ctx.language,
            **given("turn_seconds"),
        )

    async def _open(
        self,
        ctx: Context,
        settings: TableSettings,
        thread: bool = False,
        computers: Sequence[str] = (),
        start: bool = False,
    ) -> None:
        server = await settings_of(self.repository, ctx.guild_id)
        server.check_channel(surroundings(ctx))
        server.check_stakes(settings.terms)
        thread = thread and not isinstance(ctx.interaction.channel, discord.Thread)
        if missing := missing_permissions(ctx.interaction, new_thread=thread):
            raise Refused(OpeningRefusal.MISSING_PERMISSIONS, permissions=missing)
        host, tables = await ctx.enrol(), self.tables
        channel_id = ctx.channel_id
        if thread:
            channel_id = await self._new_thread(ctx, settings, host, free=bool(computers))
        table = await tables.open(ctx.guild_id, channel_id, settings, host, computers, start)
        if thread:
            await ctx.tell("opened-in-thread", thread=f"<#{channel_id}>")
            if ctx.preferences.hands_by_dm:
                await self.panels.open(table, ctx)
            return
        await self.table_messages.repost(ctx.set_table(table), ctx)
        await self.panels.open(table, ctx)

    async def _new_thread(
        self, ctx: Context, settings: TableSettings, host: Player, free: bool
    ) -> int:
        """Refusals come first, so that none leaves an empty thread behind."""
        channel, tables = ctx.interaction.channel, self.tables
        if not isinstance(channel, discord.TextChannel):
            raise Refused(OpeningRefusal.NO_THREADS_HERE)
        await tables.check_opening(ctx.guild_id, settings)
        funds = await self.wallets.funds(ctx.guild_id, host.user_id)
        if not free and funds.wallet < settings.terms.buy_in:
            raise await tables.cannot_afford(ctx.guild_id, host, settings)
        game = Text(f"{settings.terms.game}-name")
        name = Localizer(settings.language)("thread-name", game=game, host=host.name)
        await self.throttle.wait()
        thread = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        return thread.id


def _choices_of(game: AnyGame, option: Choice) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=phrase(option.describe(game.key, value).key), value=value)
        for value in option.values
    ]


def _option_kinds(game: AnyGame) -> dict[str, object]:
    def within(allowed: range) -> object:
        return app_commands.Range[int, allowed[0], allowed[-1]]

    def kind_of(option: GameOption) -> object:
        if isinstance(option, Number):
            return within(range(option.least, option.most + 1))
        return type(option.default)

    return {
        "ante": within(limits.ANTE),
        "buy_in": within(limits.BUY_IN),
        "rounds": within(limits.ROUNDS),
        **{option.name: kind_of(option) for option in game.offered_options},
        **({"deck": str} if len(game.decks) > 1 else {}),
        "turn_seconds": within(limits.TURN_SECONDS),
        "language": str,
        "thread": bool,
    }
