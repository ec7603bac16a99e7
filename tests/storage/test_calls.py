"""Mentions that are owed, on either database."""

import asyncio

from bot.tables import vacancies
from storage.records import Call, CallReason, Shards
from tests.harness import EVERYONE, GUILD

ANA, BO = EVERYONE[:2]


async def test_two_tables_at_once_call_a_subscriber_once_whichever_channel_they_are_in(club):
    store = club.repo.calls
    tables = [await club.open([ANA], channel=channel) for channel in (1, 2)]
    await club.enrol(BO)
    for channel in (1, 2, 2):
        await store.subscribe(GUILD, channel, BO.id)
    assert await store.rested_subscribers(GUILD, 2, since=100.0) == [BO.id]
    await asyncio.gather(*(store.alert(GUILD, t.id, [BO.id], 100.0, 200.0) for t in tables))
    owed = [call for table in tables for call in await store.of(table.id)]
    assert owed == [Call(BO.id, CallReason.WANTED)]
    assert [await store.rested_subscribers(GUILD, 1, at) for at in (199.0, 200.0)] == [[], [BO.id]]
    await store.unsubscribe(GUILD, BO.id)
    assert await store.rested_subscribers(GUILD, 1, since=200.0) == []


async def test_a_closed_table_is_taken_up_after_a_restart_until_its_mentions_are_made(club):
    table = await club.open([ANA])
    await club.enrol(BO)
    for _ in range(2):
        await club.tables.apply(table.id, vacancies.ask_for_next, BO.id)
    await club.tables.void(table.id)
    assert [row.id for row in await club.repo.tables.unfinished(Shards())] == [table.id]
    await club.repo.calls.drop(table.id, await club.repo.calls.of(table.id))
    assert await club.repo.tables.unfinished(Shards()) == []
