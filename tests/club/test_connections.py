import asyncio

import pytest

from bot.club import privacy
from tests.harness import ANA


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_long_reads_at_once_take_one_connection_beyond_the_pools(club, monkeypatch):
    from storage.drivers.postgres import driver

    await club.enrol(ANA)
    connect, spares, open_at_once = driver.connect, [], []

    async def counted(*args, **kwargs):
        spares.append(await connect(*args, **kwargs))
        open_at_once.append(sum(not spare.is_closed() for spare in spares))
        return spares[-1]

    async def export():
        return [line async for line in privacy.personal_facts(club.repo, ANA.id)]

    monkeypatch.setattr(driver, "connect", counted)
    assert all(await asyncio.gather(*(export() for _ in range(5))))
    assert max(open_at_once) == 1
