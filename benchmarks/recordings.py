"""Real games, as the writes that they ask of the repository."""

import random
from dataclasses import replace

from benchmarks.report import Run
from bot.clock import Clock
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.tables import lobby, play
from bot.tables.pace import Pace
from bot.tables.schedule import Chore, do_chore, next_due
from bot.tables.service import TableService
from bot.tables.table import Player, Table, TableSettings
from storage import Repository, open_repository
from storage.records import TableWrite, Transfer

GUILD = 1
PLAYERS = range(1, 7)
CHIPS = 10**8


async def enrol_players(repository: Repository) -> None:
    for user_id in PLAYERS:
        await repository.members.enrol(GUILD, user_id, f"Player {user_id}", CHIPS, 0)


async def record_games(run: Run, name: str) -> list[list[TableWrite]]:
    """One full table of each game, from the lobby to the podium."""
    repository, games = await open_repository(run.database(f"{name}-recording")), []
    save = repository.tables.save

    async def record(write: TableWrite) -> None:
        games[-1].append(write)
        await save(write)

    repository.tables.save = record
    try:
        await enrol_players(repository)
        tables, rng = TableService(repository, Clock(), Pace()), random.Random(1)
        tables.new_secret = lambda size: rng.randbytes(size).hex()
        for game in GAMES.values():
            games.append([])
            host, *guests = (Player(n, f"Player {n}") for n in PLAYERS[: game.most_players])
            settings = TableSettings(Terms(game.key, ante=1, buy_in=1000), game.decks[0])
            table = await tables.open(GUILD, len(games), settings, host)
            for guest in guests:
                await tables.apply(table.id, lobby.join, guest)
            table = await tables.apply(table.id, lobby.start, host.user_id)
            while table.is_active:
                table = await _step(tables, table, rng)
    finally:
        await repository.close()
    return games


async def _step(tables: TableService, table: Table, rng: random.Random) -> Table:
    chore = next_due(table, tables.pace).chore
    if chore is not Chore.REMIND:
        return await tables.apply(table.id, do_chore, table.version, chore)
    move = table.game.decide("casual", table.match.view(table.to_act), rng)
    user_id = table.players[table.to_act].user_id
    return await tables.apply(table.id, play.move, user_id, table.turn, move)


def replayed(game: list[TableWrite], rng: random.Random) -> list[TableWrite]:
    """The same game at another table, in another channel."""
    table_id, channel_id = rng.randbytes(6).hex(), rng.getrandbits(60)

    def moved(transfer: Transfer) -> Transfer:
        entries = {
            replace(account, table_id=account.table_id and table_id): amount
            for account, amount in transfer.entries.items()
        }
        return replace(transfer, key=table_id + transfer.key[len(table_id) :], entries=entries)

    return [
        replace(
            write,
            row=replace(write.row, id=table_id, channel_id=channel_id),
            transfers=tuple(map(moved, write.transfers)),
        )
        for write in game
    ]
