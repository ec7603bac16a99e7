"""Transfers and leaderboards: against Red-DiscordBot's bank, and against a longer history."""

import asyncio
import random
import shutil
import time
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import islice
from statistics import fmean, median

from benchmarks.recordings import GUILD, enrol_players, record_games, replayed
from benchmarks.red import red_seconds
from benchmarks.report import Run, megabytes, milliseconds
from bot.clock import Clock
from bot.club.settings import ServerSettings
from bot.club.wallets import Member, Wallets
from bot.games.codec import to_json
from storage import Repository, open_repository
from storage.drivers.database import Transaction
from storage.records import Score, TableRow, TableWrite
from storage.stores.members import enrol
from storage.stores.rankings import Measure, Ranking
from storage.stores.ratings import Meeting, StoredRating, write_rating
from storage.stores.servers import write_settings

FIRST_MEMBER = 10**17  # ids as long as Discord's
BATCH = 64
YEAR_SECONDS = 365 * 24 * 3600


async def transfers(run: Run) -> None:
    """Transfers a second among 10,000 accounts."""
    size, gifts, rng = run.scale(10_000, 1_000), run.scale(3000, 300), random.Random(1)
    theirs = 1 / fmean(red_seconds(run, "transfers", size, run.scale(20, 5)))
    async with _opened(run, "transfers") as repository:
        members = await _enrol_members(repository, size, grant=1000)
        settings = to_json(ServerSettings(gift_cap=1000))
        await repository.database.write(lambda tx: write_settings(tx, GUILD, settings))
        wallets = Wallets(repository, Clock())

        def gift() -> Awaitable[int]:
            giver, receiver = rng.sample(members, 2)
            return wallets.give(GUILD, giver, Member(receiver, f"Member {receiver}"), "1")

        seconds = [await _timed(gift()) for _ in range(gifts)]
        together = gifts / await _timed(_in_batches(gift() for _ in range(gifts)))
    run.note(f"Gifts, with all their checks; {BATCH} at once, {together:,.0f}/s")
    ours = 1 / fmean(seconds)
    figure = f"{ours / theirs:,.0f}× ({ours:,.0f}/s against {theirs:.1f}/s)"
    run.judge("One at a time, at least 100× Red's bank", figure, ours >= 100 * theirs)


async def boards(run: Run) -> None:
    """A leaderboard of 100,000 members with one's own place, then ten times the history."""
    size, games, rng = run.scale(100_000, 5_000), run.scale(600, 30), random.Random(1)
    theirs = median(red_seconds(run, "leaderboard", size, 3))
    recorded = await record_games(run, "boards")
    async with _opened(run, "young") as young:
        await enrol_players(young)
        members = await _enrol_members(young, size, grant=0)
        await _rank(young, members, rng)
        await _add_history(young, recorded, games, rng)
    shutil.copy(run.folder / "young.db", run.folder / "old.db")
    async with _opened(run, "old") as old:
        await _add_history(old, recorded, 9 * games, rng)
    for name, count in (("young", games), ("old", 10 * games)):
        run.note(f"{count:,} games: {megabytes((run.folder / f'{name}.db').stat().st_size)}")

    async with _opened(run, "young") as young, _opened(run, "old") as old:
        reading, moving = {young: [], old: []}, {young: [], old: []}
        for user_id in rng.sample(members, 100):
            for repository, seconds in reading.items():
                seconds.append(await _time_board(repository, user_id, size))
        for game in recorded * run.scale(6, 2):
            for repository, seconds in moving.items():
                seconds.append(await _store(repository, replayed(game, rng)) / len(game))
        by = {Measure.NET: [], Measure.RATING: []}
        for user_id in rng.sample(members, 100):
            for measure, seconds in by.items():
                seconds.append(await _time_board(young, user_id, size, measure))
    net, rating = map(median, by.values())
    figure = f"{rating / net:.2f}× ({milliseconds(rating)} against {milliseconds(net)})"
    run.judge("By rating within 10% of by net winnings", figure, rating <= 1.1 * net)
    ours = median(reading[young])
    figure = f"{theirs / ours:,.0f}× ({milliseconds(ours)} against {milliseconds(theirs)})"
    run.judge("Leaderboard at least 50× Red's", figure, theirs >= 50 * ours)
    for name, seconds in (("boards", reading), ("moves", moving)):
        short, long = median(seconds[young]), median(seconds[old])
        figure = f"{long / short:.2f}× ({milliseconds(long)} against {milliseconds(short)})"
        run.judge(f"Ten times the history, {name} at most 1.5× slower", figure, long <= 1.5 * short)


async def _store(repository: Repository, game: list[TableWrite]) -> float:
    began = time.perf_counter()
    for write in game:
        await repository.tables.save(write)
    return time.perf_counter() - began


async def _time_board(
    repository: Repository, user_id: int, size: int, by: Measure = Measure.NET
) -> float:
    began = time.perf_counter()
    if by is Measure.RATING:
        await repository.ratings.lapse(GUILD, time.time())
    board = await repository.rankings.board(Ranking(GUILD, by), user_id)
    if board.own is None or board.size < size:
        raise AssertionError("the board has lost members")
    return time.perf_counter() - began


async def _enrol_members(repository: Repository, size: int, grant: int) -> range:
    members = range(FIRST_MEMBER, FIRST_MEMBER + size)

    async def everyone(tx: Transaction) -> None:
        for number in members:
            await enrol(tx, GUILD, number, f"Member {number}", grant, 0)

    await repository.database.write(everyone)
    return members


async def _rank(repository: Repository, members: range, rng: random.Random) -> None:
    row = TableRow("ranking", GUILD, 0, "julepe", 1, False, False, None, "{}")
    scores = tuple(Score(n, net=rng.randint(-4000, 4000), games=1) for n in members)
    await repository.tables.save(TableWrite(row, time.time(), "{}", scores=scores))

    async def rate(tx: Transaction) -> None:
        for member in members:
            points, until = round(rng.gauss(1000, 100)), rng.choice((None, time.time() + 3600))
            meeting = Meeting(member, 1, 0, row.id, 0, 0, 1000, 0, points - 1000, points, 0, 0, 0)
            await write_rating(tx, GUILD, StoredRating(points, 3, 1, 1, until), [meeting])

    await repository.database.write(rate)


async def _add_history(
    repository: Repository, recorded: list[list[TableWrite]], games: int, rng: random.Random
) -> None:
    """A year of finished games. Each is stored in one write, and its moves in another."""

    async def add(game: list[TableWrite]) -> None:
        at = time.time() - rng.uniform(0, YEAR_SECONDS)
        parts = {
            part: tuple(each for write in game for each in getattr(write, part))
            for part in ("transfers", "hands", "scores")
        }
        whole = replace(game[-1], row=replace(game[-1].row, version=1), at=at, **parts)
        [whole] = replayed([whole], rng)
        await repository.tables.save(whole)
        moves = [(whole.row.id, write.row.version, at, write.move) for write in game[1:]]
        insert = "INSERT INTO moves (table_id, version, at, move) VALUES ($1, $2, $3, $4)"
        await repository.database.write(lambda tx: tx.run_many(insert, moves))

    await _in_batches(add(recorded[number % len(recorded)]) for number in range(games))


async def _in_batches(jobs: Iterable[Awaitable[object]]) -> None:
    waiting = iter(jobs)
    while batch := list(islice(waiting, BATCH)):
        await asyncio.gather(*batch)


async def _timed(job: Awaitable[object]) -> float:
    began = time.perf_counter()
    await job
    return time.perf_counter() - began


@asynccontextmanager
async def _opened(run: Run, name: str) -> AsyncIterator[Repository]:
    repository = await open_repository(run.database(name))
    try:
        yield repository
    finally:
        await repository.close()
