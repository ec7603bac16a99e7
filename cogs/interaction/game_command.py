"""The slash command that opens a table of one game, with that game's own options."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.games.contract import AnyGame
from bot.games.options import Choice, GameOption, Number
from cogs.interaction.arguments import Ante, BuyIn, Rounds, TurnSeconds
from cogs.interaction.context import Context
from cogs.interaction.router import serve
from cogs.interaction.slash import Command, choices, command, language_choices, phrase


def game_command(
    game: AnyGame, handler: Callable[[Context, dict[str, Any]], Awaitable[None]]
) -> Command:
    async def callback(interaction: discord.Interaction, **options: Any) -> None:
        await serve(interaction, lambda ctx: handler(ctx, options))

    # The options differ from game to game, and discord.py reads them from the signature.
    kinds = _option_kinds(game)
    keyword = inspect.Parameter.KEYWORD_ONLY
    callback.__dict__["__signature__"] = inspect.Signature(
        [inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
        + [inspect.Parameter(n, keyword, default=None, annotation=k) for n, k in kinds.items()]
    )
    listed = {"deck": choices("deck-", game.decks), "language": language_choices()}
    listed |= {o.name: _choices_of(game, o) for o in _house_rules(game) if isinstance(o, Choice)}
    app_commands.choices(**{name: listed[name] for name in listed if name in kinds})(callback)
    return command(game.key, callback, kinds)


def _house_rules(game: AnyGame) -> tuple[GameOption, ...]:
    """Where there are named sets, only the choice of one. The lobby's Settings has each rule."""
    return game.offered_options[:1] if game.rule_sets else game.options


def _choices_of(game: AnyGame, option: Choice) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=phrase(option.describe(game.key, value).key), value=value)
        for value in option.values
    ]


def _option_kinds(game: AnyGame) -> dict[str, object]:

    def kind_of(option: GameOption) -> object:
        if isinstance(option, Number):
            return app_commands.Range[int, option.least, option.most]
        return type(option.default)

    return {
        "open": bool,
        "ante": Ante,
        "buy_in": BuyIn,
        "rounds": Rounds,
        **{option.name: kind_of(option) for option in _house_rules(game)},
        **({"deck": str} if len(game.decks) > 1 else {}),
        "turn_seconds": TurnSeconds,
        "language": str,
        "thread": bool,
    }
