"""What a release has offered must stay on offer. Add new entries to surface.json; remove none."""

import inspect
import json
from pathlib import Path

from bot.app import cli, config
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


def command_line_entries():
    [subparsers] = cli.build_parser()._subparsers._group_actions
    for name, parser in subparsers.choices.items():
        for action in parser._actions:
            yield from (f"tapete {name} {flag}" for flag in action.option_strings or [action.dest])


async def current_surface(folder):
    async with card_room(f"sqlite:///{folder}/tapete.db") as room:
        commands, taps = (
            await room.env.bot.command_payloads(),
            room.env.bot.services.routes.handlers,
        )
    return {
        *(entry for command in commands for entry in slash_entries(command)),
        *(
            ":".join([f"tap {name}", *list(inspect.signature(handler).parameters)[1:]])
            for name, handler in taps.items()
        ),
        *command_line_entries(),
        *(f"setting {name}" for name in config.NAMES),
    }


async def test_nothing_offered_is_removed_and_everything_offered_is_listed(tmp_path):
    offered, current = set(json.loads(OFFERED.read_text())), await current_surface(tmp_path)
    assert offered - current == set(), "these were offered, and must keep working"
    assert current - offered == set(), "add these to surface.json"
