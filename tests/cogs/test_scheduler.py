import asyncio
from dataclasses import dataclass

import pytest

from bot.clock import Clock
from bot.games.cards import Deck
from bot.pictures import Picture
from bot.pictures.hand import HandImage
from bot.pictures.table import TableImage
from bot.tasks import BackgroundTasks
from cogs.messaging import scheduler as tuning
from cogs.messaging.painter import BACKLOG, Painter
from cogs.messaging.scheduler import RedrawScheduler

HAND = Picture(HandImage((), "", Deck.FRENCH), "")
TABLE = Picture(TableImage((), "Pot", "0", None, Deck.FRENCH), "")


@dataclass
class Bot:
    scheduler: RedrawScheduler
    painter: Painter


@pytest.fixture
async def bot(monkeypatch):
    monkeypatch.setattr(tuning, "HEAD_START_SECONDS", 0)
    scheduler = RedrawScheduler(BackgroundTasks(Clock()))
    painter = Painter(scheduler)
    yield Bot(scheduler, painter)
    await scheduler.tasks.close()
    painter.close()


async def test_the_most_pressing_redraw_goes_first_and_a_cancelled_one_blocks_none(bot):
    order = []

    async def redraw(name, patience):
        await bot.scheduler.wait_for_slot(patience)
        order.append(name)

    bot.scheduler.painter_is_free.clear()
    wanted = [("onlooker", 300), ("table", 100), ("gone", 0), ("turn", 0), ("next table", 100)]
    tasks = {name: asyncio.create_task(redraw(name, patience)) for name, patience in wanted}
    await asyncio.sleep(0.01)
    assert order == []
    tasks.pop("gone").cancel()
    bot.scheduler.painter_is_free.set()
    await asyncio.wait_for(asyncio.gather(*tasks.values()), 10)
    assert order == ["turn", "table", "next table", "onlooker"]


async def test_the_longest_wait_is_that_of_the_oldest_redraw_however_patient(bot):
    bot.scheduler.painter_is_free.clear()
    waiting = [asyncio.create_task(bot.scheduler.wait_for_slot(300))]
    await asyncio.sleep(0.05)
    waiting.append(asyncio.create_task(bot.scheduler.wait_for_slot(0)))
    await asyncio.sleep(0)
    assert bot.scheduler.longest_wait > 0.04
    bot.scheduler.painter_is_free.set()
    await asyncio.gather(*waiting)
    assert bot.scheduler.longest_wait == 0


async def test_a_backlog_of_slow_pictures_costs_no_table_its_own(bot):
    slow = [bot.painter.paint(HAND) for _ in range(BACKLOG + 1)]
    *drawn, given_up, table = await asyncio.gather(*slow, bot.painter.paint(TABLE))
    assert given_up is None
    assert all(png.startswith(b"\x89PNG") for png in (*drawn, table))
