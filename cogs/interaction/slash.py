"""Slash commands whose names and descriptions come from the catalogue, in every language.

A command with the key `hand` needs `hand-command` and `hand-description`. Its option `buy_in`
needs `hand-buy-in` and `hand-buy-in-description`, or the shared `option-buy-in` pair.
"""

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import Any

import discord
from discord import app_commands

from bot.locales.catalogue import DEFAULT_LANGUAGE, has_message, language_for, languages, translate
from cogs.interaction.router import serve
from cogs.interaction.taps import Handler

Command = app_commands.Command[Any, ..., None]


def phrase(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(translate(DEFAULT_LANGUAGE, key), key=key)


def choices(prefix: str, values: Iterable[str], suffix: str = "") -> list[app_commands.Choice[str]]:
    """Choices worded as `<prefix><value><suffix>`."""
    return [app_commands.Choice(name=phrase(prefix + v + suffix), value=v) for v in values]


def language_choices() -> list[app_commands.Choice[str]]:
    """Each language under its own name."""
    return [
        app_commands.Choice(name=translate(code, "language-name"), value=code)
        for code in languages()
    ]


def command_group(
    key: str, in_dms: bool = False, shown_to: discord.Permissions | None = None
) -> app_commands.Group:
    return app_commands.Group(
        name=phrase(f"{key}-command"),
        description=phrase(f"{key}-description"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=in_dms),
        default_permissions=shown_to,
    )


def slash(
    key: str, group: app_commands.Group | None = None, in_dms: bool = False
) -> Callable[[Handler], Command]:
    """Make a command of a cog's method `(self, ctx, **options)`."""

    def decorate(method: Handler) -> Command:
        @functools.wraps(method)
        async def callback(cog: Any, interaction: discord.Interaction, **options: object) -> None:
            await serve(interaction, lambda ctx: method(cog, ctx, **options))

        options = list(inspect.signature(method).parameters)[2:]
        return command(key, callback, options, group, in_dms)

    return decorate


def command(
    key: str,
    callback: Any,
    options: Iterable[str],
    group: app_commands.Group | None = None,
    in_dms: bool = False,
) -> Command:
    keys = {option: _option_key(key, option) for option in options}
    app_commands.rename(**{option: phrase(keys[option]) for option in keys})(callback)
    app_commands.describe(**{o: phrase(f"{keys[o]}-description") for o in keys})(callback)
    if group is None:
        app_commands.allowed_contexts(guilds=True, dms=in_dms)(callback)
    make = group.command if group else app_commands.command
    return make(name=phrase(f"{key}-command"), description=phrase(f"{key}-description"))(callback)


def _option_key(key: str, option: str) -> str:
    name = option.replace("_", "-")
    return f"{key}-{name}" if has_message(f"{key}-{name}-description") else f"option-{name}"


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_for(locale.value)
        if language == DEFAULT_LANGUAGE or "key" not in string.extras:
            return None
        return translate(language, string.extras["key"])
