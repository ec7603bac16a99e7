"""Opening a table: a command for each game, /practice and Play again."""

import inspect
from collections.abc import Sequence
from enum import auto
from typing import Any

import discord
from discord import app_commands

from bot import limits
from bot.economy.settings import settings_of
from bot.games.cards import Deck
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.match import Terms
from bot.locales.refusal import Reason, Refused
from bot.locales.text import Text
from bot.locales.voice import Voice
from bot.tables import lobby
from bot.tables.table import Player, Settings
from cogs.club.arguments import surroundings
from cogs.kit.permissions import missing_permissions
from cogs.kit.room import RoomBot, tap
from cogs.kit.slash import Command, choices, command, language_choices, slash
from cogs.kit.table_cog import TableCog
from cogs.kit.visit import Visit


class OpeningRefusal(Reason):
    MISSING_PERMISSIONS = auto()
    NO_THREADS_HERE = auto()


class Opening(TableCog):
    async def cog_load(self) -> None:
        for game in GAMES.values():
            self.bot.tree.add_command(self._command_for(game))

    @slash("practice")
    @app_commands.choices(game=choices("", GAMES, "-name"))
    async def practice(self, visit: Visit, game: str | None = None, thread: bool = False) -> None:
        chosen = GAMES[game] if game else next(iter(GAMES.values()))
        settings = await self._settings(visit, chosen, {})
        computers = lobby.computer_levels(chosen)[:1] * (chosen.most_players - 1)
        await self._open(visit, settings, thread, computers, start=True)

    @tap("again")
    async def play_again(self, visit: Visit, table_id: str) -> None:
        async with self.at(visit, table_id) as played:
            waiting = await self.room.tables.in_channel(visit.channel_id)
            if waiting and waiting.is_lobby and waiting.settings == played.settings:
                # A friend tapped it a moment sooner.
                table = await self.room.tables.apply(waiting.id, lobby.join, await visit.enrol())
                await self.room.panels.open(table, visit)
                return
            computers = [player.kind for player in played.players if not player.is_human]
            await self._open(visit, played.settings, computers=computers)

    def _command_for(self, game: AnyGame) -> Command:
        async def open_lobby(visit: Visit, options: dict[str, Any]) -> None:
            settings = await self._settings(visit, game, options)
            await self._open(visit, settings, bool(options["thread"]))

        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            await Visit(self.room, interaction).serve(lambda visit: open_lobby(visit, options))

        # The options differ from game to game, and discord.py reads them from the signature.
        kinds = _option_kinds(game)
        keyword = inspect.Parameter.KEYWORD_ONLY
        callback.__dict__["__signature__"] = inspect.Signature(
            [inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
            + [inspect.Parameter(n, keyword, default=None, annotation=k) for n, k in kinds.items()]
        )
        listed = {"deck": choices("deck-", game.decks), "language": language_choices()}
        app_commands.choices(**{name: listed[name] for name in listed if name in kinds})(callback)
        return command(game.key, callback, kinds)

    async def _settings(self, visit: Visit, game: AnyGame, options: dict[str, Any]) -> Settings:
        def given(*names: str) -> dict[str, Any]:
            return {name: options[name] for name in names if options.get(name) is not None}

        server = await settings_of(self.room.repository, visit.guild_id)
        switches = {**game.switches, **given(*game.switches)}
        stakes = {"ante": server.usual_ante, "buy_in": server.usual_buy_in}
        return Settings(
            Terms(game.key, switches=switches, **stakes | given("ante", "buy_in", "rounds")),
            Deck(options.get("deck") or game.decks[0]),
            language=options.get("language") or server.language or visit.language,
            **given("turn_seconds"),
        )

    async def _open(
        self,
        visit: Visit,
        settings: Settings,
        thread: bool = False,
        computers: Sequence[str] = (),
        start: bool = False,
    ) -> None:
        server = await settings_of(self.room.repository, visit.guild_id)
        server.check_channel(surroundings(visit))
        server.check_stakes(settings.terms)
        thread = thread and not isinstance(visit.interaction.channel, discord.Thread)
        if missing := missing_permissions(visit.interaction, new_thread=thread):
            raise Refused(OpeningRefusal.MISSING_PERMISSIONS, permissions=missing)
        host, tables = await visit.enrol(), self.room.tables
        channel_id = visit.channel_id
        if thread:
            channel_id = await self._new_thread(visit, settings, host, free=bool(computers))
        table = await tables.open(visit.guild_id, channel_id, settings, host, computers, start)
        if thread:
            await visit.tell("opened-in-thread", thread=f"<#{channel_id}>")
            if visit.preferences.hands_by_dm:
                await self.room.panels.open(table, visit)
            return
        await self.room.publisher.repost(table, visit)
        await self.room.panels.open(table, visit)
        self.room.publisher.lend(table, visit)

    async def _new_thread(self, visit: Visit, settings: Settings, host: Player, free: bool) -> int:
        """Refusals come first, so that none leaves an empty thread behind."""
        channel, tables = visit.interaction.channel, self.room.tables
        if not isinstance(channel, discord.TextChannel):
            raise Refused(OpeningRefusal.NO_THREADS_HERE)
        await tables.check_opening(visit.guild_id, settings)
        funds = await self.room.wallets.funds(visit.guild_id, host.user_id)
        if not free and funds.wallet < settings.terms.buy_in:
            raise await tables.cannot_afford(visit.guild_id, host, settings)
        game = Text(f"{settings.terms.game}-name")
        name = Voice(settings.language)("thread-name", game=game, host=host.name)
        await self.room.throttle.wait()
        thread = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        return thread.id


def _option_kinds(game: AnyGame) -> dict[str, object]:
    def within(allowed: range) -> object:
        return app_commands.Range.__class_getitem__((int, allowed[0], allowed[-1]))  # type: ignore[attr-defined]

    return {
        "ante": within(limits.ANTE),
        "buy_in": within(limits.BUY_IN),
        "rounds": within(limits.ROUNDS),
        **dict.fromkeys(game.switches, bool),
        **({"deck": str} if len(game.decks) > 1 else {}),
        "turn_seconds": within(limits.TURN_SECONDS),
        "language": str,
        "thread": bool,
    }


async def setup(bot: RoomBot) -> None:
    await bot.add_cog(Opening(bot))
