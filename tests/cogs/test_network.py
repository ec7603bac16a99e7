"""A reply of an unforeseen shape is Discord's failure, and a bug of ours is still ours."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from cogs.messaging.network import UnreadableReply, again_if_dropped, reading_replies
from cogs.messaging.rate_limits import observed, observing, wait_of


@pytest.fixture
async def fetch():
    """Gets `/json`, an empty object, or `/html`. `fetch.paths` lists what was asked for."""

    async def answer(request):
        fetch.paths.append(request.path)
        if request.path == "/limited":
            return web.json_response({"retry_after": 0.1}, status=429, headers={"Retry-After": "1"})
        return web.Response(text="{}", content_type=f"application{request.path}")

    async def fetch(path):
        async with session.get(server.make_url(path)) as response:
            return await response.json(content_type=None)

    app, fetch.paths = web.Application(), []
    app.router.add_get("/{kind}", answer)
    async with (
        Server(app) as server,
        aiohttp.ClientSession(trace_configs=[observed(None)]) as session,
    ):
        yield fetch


async def test_a_reply_that_lacks_a_field_is_tried_once_more_and_no_further(fetch):
    async def post():
        return (await fetch("/json"))["id"]

    with pytest.raises(UnreadableReply, match="KeyError: 'id'"):
        await again_if_dropped(post)
    assert len(fetch.paths) == 2


async def test_a_page_that_is_not_json_is_no_success(fetch):
    with pytest.raises(UnreadableReply, match="html"), reading_replies():
        await fetch("/html")


async def test_a_short_wait_is_read_unrounded_and_the_reply_can_still_be_read(fetch):
    waits = []
    with observing(lambda response: waits.append(wait_of(response))):
        assert await fetch("/limited") == {"retry_after": 0.1}
    assert waits == [0.1]


def test_an_error_before_any_reply_is_not_blamed_on_discord():
    with pytest.raises(KeyError), reading_replies():
        {}["id"]


async def test_nested_observers_all_see_a_reply_but_not_those_of_a_task_that_outlives_them(fetch):
    outer, inner = [], []
    with observing(outer.append), observing(inner.append):
        await fetch("/json")
        later = asyncio.create_task(fetch("/json"))
    await later
    assert (len(outer), len(inner), len(fetch.paths)) == (1, 1, 2)
