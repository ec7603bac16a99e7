import json
import random

import discord
import pytest

from bot.club import privacy
from bot.club.budget import ALLOWANCES, Cost
from bot.games.cards import NATURALS
from tests.cogs.club.looking import forge, press, ranked
from tests.cogs.club.test_history import open_game, records
from tests.harness import in_hand
from tests.storage.rows import sql
from tests.wording import label, says


async def share(room, member, seen, language="en"):
    """Gives the refusal, or else what the channel sees."""
    return await room.tap(member, seen, label("button-share", language)) or room.board


async def test_boards_and_stats_are_shared_signed_and_without_controls(room, either, admin, play):
    ana, bo = players = room.members(2)
    language = either.language
    for command in ("leaderboard", "hall-of-fame", "stats"):
        assert label("button-share", language) not in (await room.slash(ana, command)).labels
    await play(players, "poker-roulette")
    board = await room.slash(ana, "leaderboard", period="week")
    shown = await share(room, ana, board, language)
    assert ranked(shown) == ranked(board) and says(shown, "board-period-week", language)
    assert says(shown, "shared-by", language, member="Ana") and not shown.enabled
    assert not says(shown, "board-own", language)

    stats = await room.slash(bo, "stats", member=ana)
    shown = await share(room, bo, stats, language)
    rivalry = (
        f"{label('rivalry-title', language, member='Ana')}\n{label('rivalry-none', language)}\n"
    )
    assert rivalry in stats.text  # which is the reader's own, and so is not shared
    for_all = stats.text.replace(rivalry, "")
    assert shown.text.startswith(for_all) and shown.alt == stats.alt and not shown.enabled

    await admin("close-season")
    hall = await room.slash(ana, "hall-of-fame")
    assert (await share(room, ana, hall, language)).text.startswith(hall.text)


async def test_a_share_is_in_the_servers_language_and_keeps_to_slow_mode(room, admin, play):
    ana, _ = players = room.members(2)
    await play(players, "poker-roulette")
    await admin("set", language="es")
    await room.env.bot.get_channel(room.channel.id).edit(slowmode_delay=30)
    await room.env.settle()
    board = await room.slash(ana, "leaderboard")
    assert says(await share(room, ana, board), "shared-by", "es")
    assert says(await share(room, ana, board), "refusal-shared-lately")
    await room.wait(30)
    await share(room, ana, board)
    assert len(room.public()) == 2


async def test_nothing_is_shared_by_the_silenced_or_about_the_forgotten(room, play):
    ana, bo = players = room.members(2)
    await play(players, "poker-roulette")
    silent = {ana: discord.PermissionOverwrite(send_messages=False)}
    rules = room.guild.create_text_channel("rules", overwrites=silent)
    await room.env.settle()
    board = await room.slash(ana, "leaderboard", rules)
    assert says(await share(room, ana, board), "refusal-cannot-share-here")

    stats = await room.slash(ana, "stats", member=bo)
    await privacy.forget(room.repo, bo.id, room.clock.now())
    assert says(await share(room, ana, stats), "refusal-member-has-no-wallet")
    assert room.public() == room.public(rules) == []


@pytest.mark.parametrize(("game", "attach"), [("julepe", True), ("poker-roulette", False)])
async def test_a_shared_hand_holds_no_card_that_an_onlooker_did_not_see(room, play, game, attach):
    """Every such card is changed, the sharer's too, and each step must come out the same."""
    *players, stranger = room.members(5)
    table = await play(players, game, until=in_hand(2), buy_in=1000)
    [record] = await records(room, table)
    sharer = players[next((e["seat"] for e in record["events"] if e["type"] == "fold"), 0)]
    rule = {room.guild.me: discord.PermissionOverwrite(attach_files=attach)}
    room.channel = room.guild.create_text_channel("chat", overwrites=rule)
    await room.env.settle()

    async def every_step():
        seen, shown = await open_game(room, sharer, table), []
        own = seen.text
        while True:
            await room.wait(ALLOWANCES[Cost.POST].then_every)
            post = await share(room, sharer, seen)
            files = room.env.backend.messages[room.channel.id][post.id].attachments
            assert says(post, "shared-by") and not post.enabled and bool(files) == attach
            shown.append((post.text, post.alt, [room.env.backend.cdn.get(f["url"]) for f in files]))
            if label("button-next") not in seen.labels:
                return own, shown
            seen = await press(room, sharer, seen, label("button-next"))

    own, before = await every_step()
    await sql(room.repo, "UPDATE hands SET record = $1", json.dumps(disguised(record)))
    other, after = await every_step()
    assert own != other and after == before and len(before) > 2
    refusal = await forge(room, stranger, f"share-hand:{table.id}:1:0")
    assert says(refusal, "refusal-not-your-game")


def disguised(record):
    events, rng = json.loads(json.dumps(record["events"])), random.Random(1)
    folded = {event["seat"] for event in events if event["type"] == "fold"}
    for event in events:
        if event["type"] in ("deal", "stay") or event.get("seat") in folded:
            for field in {"cards", "discards", "draws", "kept"} & set(event):
                event[field] = rng.sample(NATURALS, len(event[field]))
            if event["type"] == "stock":
                event["card"] = rng.choice(NATURALS)
    return record | {"events": events}
