"""`tapete table`: one table's story, with no card until it has ended."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from bot.app.commands.operating import moment, opened_club, printable
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import show
from bot.incidents import CannotRun
from bot.tables import snapshot
from bot.tables.table import Table

# The wording for each step or chore, by its stored name. Any other is shown by that name.
_MEANINGS = {
    "open": "the table opened",
    "join": "a member joined",
    "leave": "a member left",
    "start": "the game started",
    "deal_on": "cards were dealt",
    "next_hand": "the pause between hands ended",
    "move_on": "a member finished reading the result",
    "come_back": "a member who was away came back",
    "remind": "the reminder to the player on turn fell due",
    "restart_clock": "the turn began afresh, as its player could not have moved",
    "shift_clock": "the system clock was set, and the turn kept its length",
    "close_lobby": "the table stopped waiting for players",
    "abandon": "the players were out of reach, so computers took over",
    "void": "the table was voided",
    "move": "chose",
    "think": "was played by a computer",
    "time_out": "ran out of time, and the bot played",
    "safe_move": "was not asked, and the bot played",
    "only_move": "had one possible move",
    "planned_move": "had chosen ahead",
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("table", metavar="ID", help="from the log, or from `tapete status`")
    add_env_file(parser)


async def run(args: Namespace) -> int:
    table_id = printable(args.table.strip().lower())
    async with opened_club(settings_for(args), since_schema=1) as repository:
        if (row := await repository.tables.load(table_id)) is None:
            raise CannotRun(f"there is no table {table_id}; `tapete status` lists the open ones")
        show([f"Table {row.id} of {row.game}, in server {row.guild_id}, channel {row.channel_id}"])
        try:
            show(_heading(snapshot.load(row)))
        except snapshot.UnreadableSnapshot as error:
            show([f"Only its log is shown: {error}"])
        async for at, entry in repository.history.log(row):
            show([f"{moment(at)}  {_event(json.loads(entry), with_cards=not row.is_open)}"])
    return 0


def _heading(table: Table) -> Iterator[str]:
    state = f"Ended: {table.ending}" if table.ending else "Open"
    night = f", in card night {table.night.id}" if table.night else ""
    yield f"{state}. {table.settings.turn_seconds} s a turn, {table.stakes} stakes{night}"
    for number, player in enumerate(table.with_everyone_seated().players):
        who = f"{printable(player.name)} ({player.user_id})" if player.name else "forgotten"
        place = "guest" if table.guests else "seat"
        yield f"  {place} {number}: {who if player.is_human else f'computer ({player.kind})'}"


def _event(entry: dict[str, Any], with_cards: bool) -> str:
    name = entry.get("chore") or entry.get("step") or entry["type"]
    what = "had chosen ahead" if entry.get("planned") else _MEANINGS.get(name)
    what = what or name.replace("_", " ")
    if "move" not in entry:
        return what
    moves = (_move(entry[key], with_cards) for key in ("after", "move") if key in entry)
    guest = f" (guest {entry['guest']})" if "guest" in entry else ""
    return f"hand {entry['hand']}, seat {entry['seat']}{guest} {what}: {', '.join(moves)}"


def _move(move: dict[str, Any], with_cards: bool) -> str:
    words = move["action"], move.get("number") or "", *(move.get("cards", ()) if with_cards else ())
    return " ".join(str(word) for word in words if word)
