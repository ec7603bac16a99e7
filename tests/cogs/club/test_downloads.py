"""Heavy jobs, as a member meets them."""

import asyncio
from contextlib import AsyncExitStack

import discord
import pytest

from bot.club import jobs
from cogs.interaction import downloads as sending
from cogs.interaction.context import Context
from cogs.messaging.responder import Responder
from tests.cogs.club.looking import downloads, forge
from tests.wording import says


def told(room, member):
    return "\n".join(seen.text for seen in room.private(member))


async def test_every_heavy_job_is_one_a_member(room, admin, play):
    mo = admin.member
    table = await play([mo, room.member("Bo")], "poker-roulette")
    async with room.env.bot.services.jobs.turn(mo.id, None):
        answers = [
            await room.slash(mo, "privacy export"),
            await admin("export"),
            await admin("winnings", member=mo),
            await forge(room, mo, f"records:{table.id}"),
            await forge(room, mo, f"forget-sure:{mo.id}"),
        ]
    assert all(says(answer, "refusal-job-under-way") for answer in answers)
    assert downloads(room, mo) == {} and await room.wallet(mo)


async def test_a_member_who_must_wait_is_told_their_place(room, either, monkeypatch):
    ana, tell = room.member("Ana"), Context.tell
    await room.slash(ana, "chips")
    async with AsyncExitStack() as others:
        for user_id in range(jobs.AT_ONCE):
            await others.enter_async_context(room.env.bot.services.jobs.turn(user_id, None))

        async def then_the_others_finish(ctx, *args, **kwargs):
            await tell(ctx, *args, **kwargs)
            assert downloads(room, ana) == {}
            await others.aclose()

        monkeypatch.setattr(Context, "tell", then_the_others_finish)
        await room.slash(ana, "privacy export")
    assert says(told(room, ana), "job-queued", either.language, place=1)
    assert list(downloads(room, ana)) == ["my-data.jsonl"]


@pytest.mark.parametrize("command", ["privacy export", "admin export"])
async def test_an_upload_is_never_the_first_response(room, admin, command, monkeypatch):
    await room.slash(admin.member, "chips")
    monkeypatch.delattr(discord.InteractionResponse, "send_message")
    options = {"reason": "books"} if command == "admin export" else {}
    await room.slash(admin.member, command, **options)
    assert downloads(room, admin.member)


async def test_a_long_download_says_how_it_goes_and_where_it_stops(room, either, monkeypatch, play):
    ana, _ = players = room.members(2)
    table = await play(
        players, "poker-roulette", rounds=3, buy_in=1000, switches={"betting": False}
    )
    for name, value in {"MOST_BYTES": 1, "MOST_PARTS": 3, "FIRST_WORD_SECONDS": 0}.items():
        monkeypatch.setattr(sending, name, value)
    await forge(room, ana, f"records:{table.id}")
    assert len(downloads(room, ana)) == 3
    assert says(told(room, ana), "download-progress", either.language, lines=1)
    assert says(told(room, ana), "download-cut-short", either.language, parts=3)


async def test_a_job_that_runs_out_of_time_lets_its_upload_finish(room, monkeypatch):
    ana, send = room.member("Ana"), Responder.send
    await room.slash(ana, "chips")

    async def slowly(responder, screen, *args, **kwargs):
        if screen.downloads:
            await asyncio.sleep(jobs.RUN_SECONDS + 1)
        return await send(responder, screen, *args, **kwargs)

    monkeypatch.setattr(Responder, "send", slowly)
    monkeypatch.setattr(jobs, "RUN_SECONDS", 0.3)
    await room.slash(ana, "privacy export")
    await room.wait(2)
    assert says(told(room, ana), "refusal-job-too-long")
    assert list(downloads(room, ana)) == ["my-data.jsonl"]
