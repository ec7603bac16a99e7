"""A process that has a SQLite file to itself keeps preferences in memory, and never stale ones."""

import asyncio

import pytest

from storage.records import Preferences, Shards
from storage.stores import preference_cache
from storage.stores.preference_cache import PreferenceCache
from tests.storage.rows import ANA, BEA, GUILD, NOW, enrol, sql

SPANISH = Preferences(language="es")


@pytest.fixture
async def alone(tmp_path, opened):
    repo = await opened(f"sqlite:///{tmp_path}/alone.db")
    await repo.claim(Shards(2, (0, 1)))
    await enrol(repo, ANA)
    await repo.members.set_preferences(ANA, SPANISH)
    assert await repo.members.preferences(ANA) == SPANISH
    return repo


@pytest.fixture
def cache():
    cache = PreferenceCache()
    cache.is_on = True
    return cache


async def spanish(user_id):
    return SPANISH


async def usual(user_id):
    return Preferences()


async def test_a_second_tap_asks_the_database_nothing(alone, monkeypatch):
    monkeypatch.setattr(alone.database, "fetch", None)
    assert await alone.members.preferences(ANA) == SPANISH


async def test_a_change_is_seen_at_once(alone):
    await alone.members.note_lesson(ANA, "bet")
    assert (await alone.members.preferences(ANA)).lessons == {"bet"}


async def test_a_forgotten_member_has_none(alone):
    await alone.personal.forget(ANA, None, NOW, NOW)
    assert await alone.members.preferences(ANA) == Preferences()


async def test_they_go_with_the_members_last_server(alone):
    await sql(alone, f"UPDATE servers SET removed_at = {NOW}")
    assert await alone.purge(GUILD, NOW)
    assert await alone.members.preferences(ANA) == Preferences()


async def test_a_process_with_some_shards_sees_anothers_change(repo, other):
    await repo.claim(Shards(2, (0,)))
    assert await repo.members.preferences(ANA) == Preferences()
    await other.members.set_preferences(ANA, SPANISH)
    assert await repo.members.preferences(ANA) == SPANISH


async def test_a_read_that_overlaps_a_change_is_not_kept(cache):
    async def overtaken(user_id):
        with cache.changing(user_id):
            return Preferences()

    await cache.get(ANA, overtaken)
    with cache.changing(BEA):
        await cache.get(BEA, usual)
    assert [await cache.get(each, spanish) for each in (ANA, BEA)] == [SPANISH] * 2


async def test_nothing_is_kept_while_a_cancelled_change_may_yet_land(cache):
    with pytest.raises(asyncio.CancelledError), cache.changing(ANA):
        raise asyncio.CancelledError
    await cache.get(ANA, usual)
    assert await cache.get(ANA, spanish) == SPANISH


async def test_the_member_who_tapped_longest_ago_makes_room(monkeypatch):
    monkeypatch.setattr(preference_cache, "MOST_MEMBERS", 2)
    cache = PreferenceCache()
    cache.is_on = True
    for user_id in (1, 2, 1, 3):
        await cache.get(user_id, usual)
    assert [await cache.get(each, spanish) for each in (1, 2)] == [Preferences(), SPANISH]
