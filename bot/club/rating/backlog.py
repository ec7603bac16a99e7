"""Rates the games that were stored before there were ratings, in the order in which they ended."""

import asyncio
import time

from bot.club.rating.recording import rate_game
from bot.club.rating.results import Places, duel_result, table_result
from bot.tables import snapshot
from storage import Repository
from storage.drivers.database import Transaction
from storage.records import Shards
from storage.stores.duels import read_duel
from storage.stores.ratings import take_unrated
from storage.stores.tables import read_table

GAMES_AT_ONCE = 10
_PAUSE_FACTOR = 4  # the pause after a batch is this many times as long, so that no game is slowed


async def rate_old_games(repository: Repository, shards: Shards) -> None:
    for guild_id in await repository.ratings.servers_behind(shards):
        await catch_up(repository, guild_id)


async def catch_up(repository: Repository, guild_id: int) -> None:
    """One transaction rates a batch and dequeues it, so runs may overlap or be killed."""
    while True:
        began = time.monotonic()
        if await repository.change(guild_id, _rate_a_batch, guild_id) < GAMES_AT_ONCE:
            return
        await asyncio.sleep((time.monotonic() - began) * _PAUSE_FACTOR)


async def _rate_a_batch(tx: Transaction, guild_id: int) -> int:
    games = await take_unrated(tx, guild_id, GAMES_AT_ONCE)
    for game_id, at in games:
        await rate_game(tx, guild_id, game_id, await _result(tx, game_id), at)
    return len(games)


async def _result(tx: Transaction, game_id: str) -> Places:
    if table := snapshot.readable(await read_table(tx, game_id)):
        return table_result(table)
    duel = await read_duel(tx, game_id)
    return duel_result(duel) if duel else {}
