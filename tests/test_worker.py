"""The worker by itself, on a clock that the test runs."""

import asyncio
from collections import deque

import pytest

from bot.tasks import BackgroundTasks
from bot.worker import Worker
from storage.errors import Unavailable
from tests.simulator.scheduler import FakeClock


class Bench:
    """Each run takes `lasts` seconds, and then returns or raises the next of `outcomes`."""

    def __init__(self):
        self.clock = FakeClock()
        self.clock.time = 0
        self.worker = Worker(BackgroundTasks(self.clock), self.run, "testing {}", pauses=(1, 8))
        self.outcomes, self.lasts, self.began = deque(), 0, []

    async def run(self, key):
        self.began.append(self.clock.time)
        await self.clock.sleep(self.lasts)
        if isinstance(outcome := self.outcomes.popleft() if self.outcomes else None, Exception):
            raise outcome
        return outcome

    async def until(self, time):
        while True:
            for _ in range(10):
                await asyncio.sleep(0)
            if not self.clock.wake_next(time):
                return


@pytest.fixture
async def bench():
    yield (bench := Bench())
    await bench.worker.tasks.close()


async def test_wakes_are_merged_into_the_earliest(bench):
    for after in 9, 3, 5:
        bench.worker.wake("a", after)
        await bench.until(0)
    await bench.until(99)
    assert bench.began == [3]


async def test_wakes_during_a_run_make_one_more_after_it_and_hold_up_no_other_key(bench):
    bench.lasts = 10
    bench.worker.wake("a")
    await bench.until(4)
    bench.worker.wake("a")
    bench.worker.hurry("a")
    bench.worker.wake("b")
    await bench.until(99)
    assert bench.began == [0, 4, 10]


async def test_a_run_says_when_the_next_is_due_and_cancel_drops_that(bench):
    bench.outcomes += [5, 5]
    bench.worker.wake("a")
    await bench.until(7)
    bench.worker.cancel("a")
    await bench.until(99)
    assert bench.began == [0, 5] and "a" not in bench.worker


async def test_an_outage_is_retried_with_a_growing_pause_that_no_wake_shortens(bench):
    named = Unavailable()
    named.retry_after = 50
    bench.outcomes += [Unavailable()] * 5 + [named]
    bench.worker.wake("a")
    await bench.until(4)
    bench.worker.wake("a")
    await bench.until(999)
    assert bench.began == [0, 1, 3, 7, 15, 23, 73]


async def test_a_hurried_run_that_goes_through_ends_the_pause(bench):
    bench.outcomes += [*[Unavailable()] * 4, 1]
    bench.worker.wake("a")
    await bench.until(8)
    bench.worker.hurry("a")
    await bench.until(99)
    assert bench.began == [0, 1, 3, 7, 8, 9]


@pytest.mark.parametrize("woken_meanwhile", [False, True])
async def test_the_third_fault_in_a_row_gives_up_and_loses_no_later_wake(bench, woken_meanwhile):
    given_up = []

    async def give_up(key):
        given_up.append((key, bench.clock.time))
        await bench.clock.sleep(2)

    bench.worker.give_up = give_up
    bench.outcomes += [KeyError(), KeyError(), 10, KeyError(), KeyError(), KeyError()]
    bench.worker.wake("a")
    await bench.until(17)
    if woken_meanwhile:
        bench.worker.wake("a")
    await bench.until(999)
    assert given_up == [("a", 16)]
    assert bench.began == [0, 1, 3, 13, 14, 16, *[18] * woken_meanwhile]


async def test_with_no_way_to_give_up_a_fault_is_tried_again_each_minute(bench):
    bench.outcomes += [KeyError()] * 4
    bench.worker.wake("a")
    await bench.until(999)
    assert bench.began == [0, 60, 120, 180, 240]
