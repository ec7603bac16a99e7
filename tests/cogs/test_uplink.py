"""The uploader on a modelled line, in a time that passes only while everything waits."""

import asyncio
import selectors
import socket
from types import SimpleNamespace

import pytest

from bot.app.demo.simulated import simulated_client
from cogs.messaging import uplink as module
from cogs.messaging.payloads import Uploader
from cogs.messaging.screen import Download, Screen
from cogs.messaging.uplink import Uplink
from tests.standin import Answer

PICTURE = Screen((Download("picture", bytes(20_000)),))
WORDS = Screen(("Hello",))


class SkippingSelector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout):
        self.now += timeout
        return []


@pytest.fixture
def run(monkeypatch):
    selector = SkippingSelector()
    loop = asyncio.SelectorEventLoop(selector)
    loop.time = lambda: selector.now
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=loop.time))
    yield loop.run_until_complete
    loop.close()


def now():
    return asyncio.get_running_loop().time()


class Line:
    """One queue, and then Discord takes `latency` to answer."""

    def __init__(self, bits_a_second, latency):
        self.bits_a_second, self.latency, self.free_at = bits_a_second, latency, 0
        self.uplink = Uplink()
        self.uploader = Uploader(self.uplink)

    async def carry(self, size):
        self.free_at = max(self.free_at, now()) + 8 * size / self.bits_a_second
        await asyncio.sleep(self.free_at + self.latency - now())

    async def redraw(self, pictures):
        """Each starts when the line is clear, as the scheduler has it."""
        async with asyncio.TaskGroup() as group:
            for _ in range(pictures):
                await self.uplink.wait_until_clear()
                group.create_task(self.uploader.deliver(PICTURE, self._write))
                await asyncio.sleep(0)

    async def tap(self, screen):
        """The seconds until each request of its answer has arrived."""
        began, arrivals = now(), []

        async def write(payload=None):
            await self.carry(payload.size if payload else 500)
            arrivals.append(now() - began)

        await self.uploader.deliver(screen, write, acknowledge=write)
        return arrivals

    async def _write(self, payload):
        await self.carry(payload.size)


@pytest.mark.parametrize("latency", [0.01, 0.3])
@pytest.mark.parametrize("bits_a_second", [256e3, 1e6, 5e6])
def test_a_tap_is_answered_in_time_on_a_line_that_is_kept_full(run, bits_a_second, latency):
    async def scenario():
        line, pictures = Line(bits_a_second, latency), int(bits_a_second / 3_000)
        backlog, taps = asyncio.create_task(line.redraw(pictures)), []
        while not backlog.done():
            taps += [await line.tap(PICTURE), await line.tap(WORDS)]
            await asyncio.sleep(1)
        await backlog
        assert len(taps) > 10
        assert max(tap[0] for tap in taps) < 3 and max(tap[-1] for tap in taps) < 7
        sent = 22_000 * pictures + 24_000 * len(taps) / 2
        assert 8 * sent / bits_a_second > 0.85 * now()

    run(scenario())


@pytest.mark.parametrize(("bits_a_second", "requests"), [(128e3, 2), (20e6, 1)])
def test_only_a_slow_line_acknowledges_before_it_sends_a_picture(run, bits_a_second, requests):
    async def scenario():
        line = Line(bits_a_second, latency=0.2)
        for _ in range(3):
            await line.redraw(1)
        assert [len(await line.tap(screen)) for screen in (PICTURE, WORDS)] == [requests, 1]

    run(scenario())


@pytest.mark.parametrize("latency", [0.2, 2])
def test_a_wide_line_is_not_held_back_by_a_slow_discord(run, latency):
    async def scenario():
        await Line(1e9, latency).redraw(300)
        assert now() < 25 * latency

    run(scenario())


def test_a_line_that_narrows_is_soon_noticed(run):
    async def scenario():
        line = Line(1e9, latency=0.05)
        await line.redraw(50)
        line.bits_a_second = 1e6
        await line.redraw(3)
        backlog = asyncio.create_task(line.redraw(100))
        await asyncio.sleep(0.1)
        assert (await line.tap(PICTURE))[0] < 1.5
        await backlog

    run(scenario())


def test_an_export_holds_up_no_redraw():
    uplink = Uplink()
    with uplink.carrying(10 * 2**20, is_upload=True):
        assert uplink.room > 0


async def test_each_connection_has_a_small_buffer(room):
    """Linux reports twice what was asked for."""
    make = simulated_client(room.repo, room.clock).http.connector._socket_factory
    with make((socket.AF_INET, socket.SOCK_STREAM, 0, "", ())) as made:
        assert made.getsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF) / module.SOCKET_BYTES in (1, 2)


def test_requests_that_hang_hold_the_rest_up_for_seconds_only(run):
    async def scenario():
        line, released = Line(1e6, latency=0), asyncio.Event()

        async def hang(payload):
            await released.wait()

        hung = asyncio.gather(*(line.uploader.deliver(PICTURE, hang) for _ in range(2)))
        await line.redraw(1)
        assert 1 < now() < 7
        released.set()
        await hung

    run(scenario())


async def test_on_a_slow_line_a_move_and_a_command_still_get_their_pictures(room, monkeypatch):
    players = room.members(2)
    await room.seat(players)
    monkeypatch.setattr(room.env.bot.services.uplink, "is_quick", lambda size: False)
    mover, asked = await room.on_turn(players), len(room.env.http_requests)
    before = room.panel(mover)
    await room.move(mover)
    assert room.panel(mover).id == before.id and room.panel(mover).alt not in ("", before.alt)
    [upload] = room.panel(mover).message.attachments
    assert (await upload.read()).startswith(b"\x89PNG")
    fresh = await room.slash(mover, "hand")
    assert fresh.id == room.panel(mover).id != before.id and fresh.pictures
    answers = [r.json for r in room.env.http_requests[asked:] if r.path.endswith("/callback")]
    assert [answer["type"] for answer in answers] == [Answer.DEFER_UPDATE, Answer.DEFER_MESSAGE]
