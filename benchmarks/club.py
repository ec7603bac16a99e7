"""The club's heaviest work: purging a large server, and a member with thousands of games."""

import asyncio
import time

from benchmarks.recordings import GUILD, PLAYERS, enrol_players, record_games
from benchmarks.report import Run, spread
from bot.club.statistics import COUNTED_ON_DEMAND, statistics
from storage import Repository, open_repository
from storage.drivers.database import Transaction
from storage.errors import Unavailable
from storage.records import Cause, TableWrite, Transfer, minted

NEIGHBOUR = GUILD + 1
_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)"


async def purge(run: Run) -> None:
    """Purging a server of 1,000,000 ledger entries, while another writes 20 times a second."""
    entries = run.scale(1_000_000, 20_000)
    repository = await open_repository(run.database("purge"))
    try:
        await _fill_ledger(repository, entries)
        began, cpu, waits, refused = time.monotonic(), time.process_time(), [], 0
        purging = asyncio.create_task(repository.purge(GUILD, removed_before=1))
        while not purging.done():
            asked = time.monotonic()
            try:
                daily = Transfer(f"daily:{asked}", Cause.DAILY, minted(1, 1))
                await repository.ledger.post(NEIGHBOUR, [daily], 0)
            except Unavailable:
                refused += 1
            waits.append(time.monotonic() - asked)
            await asyncio.sleep(0.05)
        run.note(f"{time.monotonic() - began:.0f} s, {time.process_time() - cpu:.0f} s of it CPU")
        [(left,)] = await repository.database.fetch("SELECT COUNT(*) FROM transfers")
        is_gone = await purging and left == len(waits) - refused and (await repository.audit()).ok
    finally:
        await repository.close()
    run.judge("Only the other server is left, and balances", str(is_gone), is_gone)
    figure = f"{refused} of {len(waits):,}; {spread(waits, 50, 99)}"
    run.judge("No write elsewhere is refused", figure, not refused)


async def _fill_ledger(repository: Repository, entries: int) -> None:
    """Two entries a transfer, and twenty an account. The amounts are of no matter."""
    transfers, accounts = entries // 2, entries // 20
    async with repository.database.maintenance(write=True) as session:
        await session.run("PRAGMA cache_size = -200000")
        await session.run(f"INSERT INTO servers (guild_id, removed_at) VALUES ({GUILD}, 0)")
        for count, into, values in (
            (accounts, "accounts", f"i, {GUILD}, i, 'wallet', '', 0"),
            (transfers, "transfers", f"i, {GUILD}, hex(randomblob(8)), 'gift', '', 0"),
            (transfers, "entries", f"1 + i % {accounts}, i, 1, 0"),
            (transfers, "entries", f"1 + (i + 1) % {accounts}, i, -1, 0"),
        ):
            await session.run(f"{_NUMBERS} INSERT INTO {into} SELECT {values} FROM n", count)


async def veteran(run: Run) -> None:
    """The first `/stats` of a member with 3,000 games, none of which has been counted yet."""
    games, recorded = run.scale(3000, 100), await record_games(run, "veteran")
    repository = await open_repository(run.database("veteran"))
    try:
        await enrol_players(repository)
        for game in recorded:
            await _repeat(repository, game, games // len(recorded))
        cpu = time.process_time()
        await statistics(repository, GUILD, PLAYERS[0], False, COUNTED_ON_DEMAND)
        cpu = time.process_time() - cpu
    finally:
        await repository.close()
    run.judge("Under a second of CPU", f"{cpu:.2f} s", cpu < 1)


async def _repeat(repository: Repository, game: list[TableWrite], times: int) -> None:
    """Only the rows that statistics read."""
    row, seats = game[-1].row, game[-1].seats or ()
    copies = [(f"{row.id}-{number}", number) for number in range(times)]
    hands = [hand for write in game for hand in write.hands]
    tables = [(t, GUILD, 0, row.game, 1, 0, 0, None, at, at, row.snapshot) for t, at in copies]

    async def work(tx: Transaction) -> None:
        await tx.run_many(f"INSERT INTO tables VALUES ({', '.join('?' * 11)})", tables)
        await tx.run_many(
            "INSERT INTO hands VALUES ($1, $2, $3, $4)",
            [(table, hand.number, at, hand.record) for table, at in copies for hand in hands],
        )
        await tx.run_many(
            "INSERT INTO seats VALUES ($1, $2, $3, 0, $4, $5, NULL)",
            [(table, s.user_id, s.seat, s.place, s.net) for table, _ in copies for s in seats],
        )

    await repository.database.write(work)
