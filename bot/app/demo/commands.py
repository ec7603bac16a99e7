"""Discord shows commands in the member's language, and sends the bot their default names.

simcord does neither, so the demo translates what was registered, and translates each use back.
"""

from typing import Any

import simcord

from bot.app.client import Tapete
from bot.locales.catalogue import language_for

Json = dict[str, Any]


def translate_commands(env: simcord.Env, client: Tapete, language: str) -> None:
    registered = list(env.backend.commands[None].values())
    for command in registered:
        _translate(command, language)
    env.backend.commands[None] = {(each["name"], each["type"]): each for each in registered}

    async def restore_names(interaction: Any) -> bool:
        _restore(interaction.data, registered)
        return True

    client.tree.interaction_check = restore_names  # type: ignore[method-assign]


def _translate(part: Json, language: str) -> None:
    part["default_name"] = part["name"]
    for field in ("name", "description"):
        for locale, text in (part.get(f"{field}_localizations") or {}).items():
            if language_for(locale) == language:
                part[field] = text
    for child in (*part.get("options", ()), *part.get("choices", ())):
        _translate(child, language)


def _restore(used: Json, offered: list[Json]) -> None:
    part = next(each for each in offered if each["name"] == used["name"])
    used["name"] = part["default_name"]
    for option in used.get("options", ()):
        _restore(option, part["options"])
