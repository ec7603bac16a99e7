import asyncio

import pytest

from bot.clock import Clock
from bot.tasks import BackgroundTasks
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.uplink import LEAST_BYTES, Uplink


@pytest.fixture
def uplink():
    return Uplink()


@pytest.fixture
async def scheduler(uplink):
    scheduler = RedrawScheduler(BackgroundTasks(Clock()), uplink)
    yield scheduler
    await scheduler.tasks.close()


async def test_the_most_pressing_redraw_goes_first_and_a_cancelled_one_blocks_none(
    scheduler, uplink
):
    order = []

    async def redraw(name, patience):
        await scheduler.wait_for_slot(patience)
        order.append(name)

    wanted = [("onlooker", 300), ("table", 100), ("gone", 0), ("turn", 0), ("next table", 100)]
    with uplink.carrying(LEAST_BYTES, is_upload=False):
        tasks = {name: asyncio.create_task(redraw(name, patience)) for name, patience in wanted}
        await asyncio.sleep(0.01)
        assert order == []
        tasks.pop("gone").cancel()
    await asyncio.wait_for(asyncio.gather(*tasks.values()), 10)
    assert order == ["turn", "table", "next table", "onlooker"]


async def test_the_longest_wait_is_that_of_the_oldest_redraw_however_patient(scheduler, uplink):
    with uplink.carrying(LEAST_BYTES, is_upload=False):
        waiting = [asyncio.create_task(scheduler.wait_for_slot(300))]
        await asyncio.sleep(0.05)
        waiting.append(asyncio.create_task(scheduler.wait_for_slot(0)))
        await asyncio.sleep(0)
        assert scheduler.longest_wait > 0.04
    await asyncio.gather(*waiting)
    assert scheduler.longest_wait == 0
