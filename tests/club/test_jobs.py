import asyncio

import pytest

from bot.club import jobs
from bot.club.jobs import JobQueue
from tests.harness import outcome


class Members:
    """Each asks for a job that lasts until it is let go."""

    def __init__(self):
        self.queue, self.let_go = JobQueue(), asyncio.Event()
        self.started, self.places = [], {}

    async def job(self, user_id):
        async def queued(place):
            self.places[user_id] = place

        async with self.queue.turn(user_id, queued):
            self.started.append(user_id)
            await self.let_go.wait()

    async def ask(self, *user_ids):
        tasks = [asyncio.create_task(outcome(self.job(user_id))) for user_id in user_ids]
        await asyncio.sleep(0)
        return tasks


async def test_jobs_wait_in_order_one_a_member_and_up_to_a_limit():
    members, room = Members(), jobs.AT_ONCE + jobs.MOST_WAITING
    tasks = await members.ask(*range(room), 0, room - 1, room)
    assert members.started == [0, 1]
    assert list(members.places.values()) == [*range(1, jobs.MOST_WAITING + 1)]
    members.let_go.set()
    assert await asyncio.gather(*tasks) == [*["done"] * room, *["job_under_way"] * 2, "jobs_busy"]
    assert members.started == [*range(room)]
    assert await outcome(members.job(0)) == "done"


async def test_a_job_that_hangs_or_waits_too_long_gives_up_its_place(monkeypatch):
    monkeypatch.setattr(jobs, "WAIT_SECONDS", 0.01)
    monkeypatch.setattr(jobs, "RUN_SECONDS", 0.05)
    members = Members()
    for _ in range(2):
        ended = await asyncio.gather(*await members.ask(1, 2, 3))
        assert ended == ["job_too_long", "job_too_long", "jobs_busy"]


async def test_a_job_that_fails_or_is_cancelled_gives_up_its_place():
    members = Members()
    with pytest.raises(TimeoutError):  # its own, and not the queue's
        async with members.queue.turn(1, None):
            raise TimeoutError
    for task in (tasks := await members.ask(1, 2, 3)):
        task.cancel()
    await asyncio.wait(tasks)
    tasks = await members.ask(3, 1)
    members.let_go.set()
    assert await asyncio.gather(*tasks) == ["done", "done"] and list(members.places) == [3]
