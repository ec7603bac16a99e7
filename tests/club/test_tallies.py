"""Games are counted ahead of `/stats`, and what each shows adds up."""

import asyncio
from itertools import pairwise

from bot.club import tallies
from bot.club.statistics import games_page, statistics
from bot.club.tallies import TallyCounter
from bot.tasks import BackgroundTasks
from storage.records import Shards
from tests.harness import ANA, BAR, CAS, GUILD, in_hand
from tests.storage.rows import sql, until


def forbid_reading_records(monkeypatch):
    monkeypatch.setattr(tallies, "records_of", None)


async def test_a_game_is_counted_as_it_ends(club, monkeypatch):
    club.tables.listeners.closed.append(
        TallyCounter(club.repo, tasks := BackgroundTasks(club.clock)).on_closed
    )
    table = await club.play([ANA, BAR], "poker-roulette")
    await until(lambda: not tasks._tasks)
    forbid_reading_records(monkeypatch)
    for seat, member in enumerate((ANA, BAR)):
        stats = await statistics(club.repo, GUILD, member.id, practice=False)
        assert stats.winnings[-1][1] == table.match.net(seat)


async def test_stats_reads_few_old_games_and_the_rest_are_caught_up_with(club, monkeypatch):
    for _ in range(4):
        await club.play([ANA, BAR], "poker-roulette")
    await club.tables.void((await club.open([CAS])).id)
    whole = await statistics(club.repo, GUILD, ANA.id, practice=False)
    await sql(club.repo, "UPDATE seats SET tally = NULL")

    first = await statistics(club.repo, GUILD, ANA.id, False, most_counted=1)
    assert (first.uncounted, first.winnings, first.standings) == (
        3,
        whole.winnings,
        whole.standings,
    )

    tally_counter, others = (
        TallyCounter(club.repo, BackgroundTasks(club.clock)),
        Shards(2, (1 - Shards(2).of(GUILD),)),
    )
    await tally_counter.catch_up(others)
    assert (await statistics(club.repo, GUILD, ANA.id, False, most_counted=0)).uncounted == 3
    await tally_counter.catch_up(Shards())
    forbid_reading_records(monkeypatch)
    assert await statistics(club.repo, GUILD, ANA.id, False, most_counted=0) == whole
    assert await club.repo.history.untallied_tables("") == []


async def test_history_adds_up_to_stats_with_voided_games(club):
    for game in ("julepe", "poker-roulette"):
        await club.play([ANA, BAR, CAS], game)
        await club.tables.void((await club.play([ANA, BAR, CAS], game, in_hand(2), buy_in=300)).id)
    for member in (ANA, BAR, CAS):
        page = await games_page(club.repo, GUILD, member.id, 0)
        stats = await statistics(club.repo, GUILD, member.id, practice=False)
        assert sum(played.place is None for played in page.rows) == 2
        assert sum(played.net for played in page.rows) == stats.standings[""].net


async def test_every_buy_in_on_a_statement_has_its_cash_out(club):
    for _ in range(5):
        await club.play([ANA, BAR], "poker-roulette", rounds=0, buy_in=10)
    lost = 0
    for member in (ANA, BAR):
        pages = [await club.repo.statements.page(GUILD, member.id, number) for number in (0, 1)]
        lines = [line for page in pages for line in page.rows][::-1]
        assert [line.cause for line in lines] == ["welcome", *["buy_in", "cash_out"] * 5]
        for before, line in pairwise(lines):
            assert (line.balance, line.game) == (before.balance + line.amount, "poker-roulette")
        lost += sum(line.amount == 0 for line in lines)
    assert lost == 5


async def test_forty_stats_at_once_read_each_game_once_and_one_at_a_time(club, monkeypatch):
    for _ in range(2):
        await club.play([ANA, BAR], "poker-roulette")
    read, under_way, seen = club.repo.history.records, [], []

    async def records(*args):
        under_way.append(args)
        seen.append(len(under_way))
        try:
            return await read(*args)
        finally:
            under_way.pop()

    monkeypatch.setattr(club.repo.history, "records", records)
    asked = (statistics(club.repo, GUILD, member.id, practice=False) for member in [ANA, BAR] * 20)
    answers = await asyncio.gather(*asked)
    assert seen == [1] * 4 and answers == answers[:2] * 20
