"""What is on offer today. `python -m tests.stored.surface` adds what is new to surface.json."""

import asyncio
import inspect
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import cli, config
from cogs.interaction.registration import command_payloads
from tests.cogs.room import card_room

OFFERED = Path(__file__).with_name("surface.json")
SUBCOMMAND = 1


def slash_entries(command, parent=""):
    path = f"{parent or '/'}{command['name']}"
    yield path
    for option in command.get("options", ()):
        if option["type"] == SUBCOMMAND:
            yield from slash_entries(option, f"{path} ")
            continue
        required = ", required" if option.get("required") else ""
        yield f"{path} {option['name']} (type {option['type']}{required})"
        for choice in option.get("choices", ()):
            yield f"{path} {option['name']}:{choice['value']}"


def tap_entries(name, handler):
    """An argument with a default is one that older ids lack."""
    entry = f"tap {name}"
    for argument in list(inspect.signature(handler).parameters.values())[1:]:
        if argument.default is not argument.empty:
            yield entry
        entry += f":{argument.name}"
    yield entry


def command_line_entries():
    [subparsers] = cli.build_parser()._subparsers._group_actions
    for name, parser in subparsers.choices.items():
        for action in parser._actions:
            yield from (f"tapete {name} {flag}" for flag in action.option_strings or [action.dest])


async def current_surface(folder):
    async with card_room(f"sqlite:///{folder}/tapete.db") as room:
        commands, taps = (
            await command_payloads(room.env.bot.tree),
            room.env.bot.services.taps.handlers,
        )
    return {
        *(entry for command in commands for entry in slash_entries(command)),
        *(entry for name, handler in taps.items() for entry in tap_entries(name, handler)),
        *command_line_entries(),
        *(f"setting {name}" for name in config.NAMES),
    }


def listed(path=OFFERED):
    return set(json.loads(path.read_text(encoding="utf-8")))


def add(entries, path=OFFERED):
    """Returns those that were new. None is ever removed, since each is a promise."""
    before = listed(path)
    path.write_text(json.dumps(sorted(before | entries), indent=1) + "\n", encoding="utf-8")
    return sorted(entries - before)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        print(*add(asyncio.run(current_surface(scratch))) or ["Nothing is new."], sep="\n")
