import asyncio
import os
import signal

import pytest

from bot.games.chance import Shoe
from bot.games.match import Match, Terms
from bot.tables import thinker
from bot.tables.thinker import InlineThinker, Thinker


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(thinker, "PATIENCE_SECONDS", 60)
    working = Thinker()
    yield working
    working.close()


async def disputed_decision():
    """One on which the expert and the cheap player differ."""
    for seed in range(256):
        match = Match.begin(Terms("julepe"), Shoe(f"{seed:02x}"), 4)
        match = match.play(match.to_act, match.game.rules.safe_move(match.view(match.to_act)))
        expert, cheap = [
            await InlineThinker().decide(match, match.to_act, kind) for kind in ("expert", "casual")
        ]
        if expert != cheap:
            return match, expert, cheap
    raise AssertionError("the expert always agrees with casual")


async def test_the_worker_process_decides_as_the_seed_says_and_gives_hints(worker):
    match, expert, _ = await disputed_decision()
    assert await worker.decide(match, match.to_act, "expert") == expert
    assert await worker.hint(match, match.to_act) == await InlineThinker().hint(match, match.to_act)


async def test_beyond_its_backlog_it_plays_the_cheap_move_at_once(worker, monkeypatch):
    monkeypatch.setattr(thinker, "BACKLOG", 2)
    match, expert, cheap = await disputed_decision()
    moves = await asyncio.gather(*(worker.decide(match, match.to_act, "expert") for _ in range(4)))
    assert moves == [expert, expert, cheap, cheap]


async def test_a_dead_worker_costs_one_cheap_move(worker):
    match, expert, cheap = await disputed_decision()
    await worker.decide(match, match.to_act, "expert")
    for process in worker._pool._processes.values():
        process.kill()
    assert [await worker.decide(match, match.to_act, "expert") for _ in range(2)] == [cheap, expert]


async def test_a_hung_worker_is_replaced_logged_and_counted(worker, monkeypatch, caplog):
    match, expert, cheap = await disputed_decision()
    await worker.decide(match, match.to_act, "expert")
    replaced, [hung] = asyncio.Event(), worker._pool._processes.values()
    worker.on_replaced.append(replaced.set)
    os.kill(hung.pid, signal.SIGSTOP)
    with monkeypatch.context() as hurried:
        hurried.setattr(thinker, "PATIENCE_SECONDS", 0.05)
        hurried.setattr(thinker, "HUNG_SECONDS", 0.3)
        assert [await worker.decide(match, match.to_act, "expert") for _ in range(2)] == [cheap] * 2
    await replaced.wait()
    assert await worker.decide(match, match.to_act, "expert") == expert
    assert hung.exitcode == -signal.SIGKILL and caplog.text.count("process hung") == 1
