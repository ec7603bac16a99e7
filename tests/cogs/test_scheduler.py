import asyncio
from dataclasses import dataclass

import pytest

from bot.games.cards import Deck
from bot.pictures import Picture
from bot.pictures.hand import HandImage
from bot.pictures.table import TableImage
from cogs.messaging import scheduler as tuning
from cogs.messaging.painter import Painter
from cogs.messaging.scheduler import RedrawScheduler

HAND = Picture(HandImage((), "", Deck.FRENCH), "")
TABLE = Picture(TableImage((), "Pot", "0", None, Deck.FRENCH), "")
CHANNELS = [1_400_000_000_000_000_000 + (n << 22) for n in range(400)]


@dataclass
class Bot:
    scheduler: RedrawScheduler
    painter: Painter

    @property
    def without_picture(self):
        return {channel for channel in CHANNELS if not self.painter.affords(TABLE, channel)}


@pytest.fixture
async def bot(monkeypatch):
    for name, seconds in {"HEAD_START": 0, "OVERDUE": 0}.items():
        monkeypatch.setattr(tuning, f"{name}_SECONDS", seconds)
    monkeypatch.setattr(tuning, "SHEDDING_SECONDS", 0.05)
    monkeypatch.setattr(tuning, "EASING_SECONDS", 0.1)
    scheduler = RedrawScheduler()
    painter = Painter(scheduler)
    yield Bot(scheduler, painter)
    scheduler.close()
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


async def test_onlookers_who_wait_cost_nobody_a_picture(bot):
    bot.scheduler.painter_is_free.clear()
    onlooker = asyncio.create_task(bot.scheduler.wait_for_slot(300))
    await asyncio.sleep(0.1)
    assert not onlooker.done() and not bot.without_picture
    onlooker.cancel()


async def test_tables_lose_their_picture_in_turn_then_hands_and_all_come_back(bot):
    bot.scheduler.painter_is_free.clear()
    overdue = asyncio.create_task(bot.scheduler.wait_for_slot(0))
    stages = [set()]
    async with asyncio.timeout(20):
        while not bot.scheduler.sheds_hands:
            assert bot.without_picture >= stages[-1]
            stages.append(bot.without_picture)
            await asyncio.sleep(0.001)
        assert len(set(map(len, stages))) > 5 and stages[-1] == set(CHANNELS)
        assert await bot.painter.paint(HAND) is None

        bot.scheduler.painter_is_free.set()
        await overdue
        while bot.without_picture:
            assert bot.painter.affords(HAND, CHANNELS[0])
            await asyncio.sleep(0.001)
    assert (await bot.painter.paint(HAND)).startswith(b"\x89PNG")
