import json
import random
from argparse import Namespace

import discord
import pytest
import simcord

from bot.app.commands import verify
from bot.games.cards import NATURALS
from bot.games.catalog import GAMES
from bot.locales.localizer import Localizer
from bot.locales.text import Fan
from tests.cogs.club.looking import downloads, forge, pick, press
from tests.harness import in_hand
from tests.storage.rows import sql
from tests.wording import label, says


def verifies(content, folder):
    (folder / "hands.jsonl").write_bytes(content)
    return verify.run(Namespace(file=folder / "hands.jsonl", language="en")) == 0


async def records(room, table):
    return [json.loads(line) for line in await room.repo.history.records(table.id, 1, 999)]


async def open_game(room, member, table):
    return await pick(room, member, await room.slash(member, "history"), table.id)


async def test_a_finished_game_is_stepped_through_and_downloaded(room, either, play, tmp_path):
    ana, *_ = players = room.members(3)
    assert says(await room.slash(ana, "history"), "history-empty", either.language)
    table = await play(players, buy_in=500)
    hands = await records(room, table)
    listed = await room.slash(ana, "history")
    assert either("place", "puesto") + f" {table.match.places()[0]} · " in listed.text

    number, record = max(enumerate(hands, 1), key=lambda pair: len(pair[1]["events"]))
    seen = await pick(room, ana, await pick(room, ana, listed, table.id), str(number))
    deck = table.settings.deck
    say = Localizer(either("en", "es"), deck, suit_emoji=room.env.bot.services.suit_emoji.of(deck))
    assert say.phrase(Fan(GAMES[record["game"]].records.own_cards(record, 0)[0])) in seen.text
    pictures = []
    for step in range(1, 8):
        assert either(f"Step {step} of 7", f"Paso {step} de 7") in seen.text
        pictures += [picture["description"] for picture in seen.pictures]
        if step < 7:
            seen = await press(room, ana, seen, label("button-next", either.language))
    assert len(pictures) == 7 and len(set(pictures)) >= 6

    await room.tap(ana, seen, label("button-download", either.language))
    content = downloads(room, ana)[f"julepe-{table.id}.jsonl"]
    added = {"secret": table.secret, "names": ["Ana", "Bo", "Cy"]}
    assert list(map(json.loads, content.splitlines())) == [hand | added for hand in hands]
    assert verifies(content, tmp_path)
    seen = await press(room, ana, seen, label("button-every-card", either.language))
    assert all(name in seen.text for name in added["names"]) and not seen.pictures


@pytest.mark.parametrize("game", ["julepe", "poker-roulette"])
async def test_a_live_game_gives_away_no_card_that_its_reader_did_not_see(
    room, either, play, admin, game
):
    ana, *_ = players = room.members(4)
    await room.slash(ana, "preferences", pictures="off")
    table = await play(players, game, until=in_hand(2), buy_in=1000)
    [record] = await records(room, table)

    async def shown():
        seen = await open_game(room, ana, table)
        return seen.parts, (
            await press(room, ana, seen, label("button-result", either.language))
        ).parts

    before = await shown()
    disguised = with_unseen_cards_changed(record)
    assert disguised != record
    await sql(room.repo, "UPDATE hands SET record = $1", json.dumps(disguised))
    assert await shown() == before

    assert says(await room.slash(ana, "history"), "history-live", either.language)
    seen = await forge(room, ana, f"replay:{table.id}:2:0")
    assert either("hand 1 of 1", "mano 1 de 1") in seen.text and not seen.has("records")
    for tap in (f"records:{table.id}", f"every-card:{table.id}:1:0"):
        assert says(await forge(room, ana, tap), "refusal-game-still-live", either.language)
    await room.slash(ana, "privacy export")
    await admin("export")
    files = downloads(room, ana) | downloads(room, admin.member)
    assert set(files) == {"my-data.jsonl", "ledger.csv"}
    for content in map(bytes.decode, files.values()):
        assert table.secret not in content and "events" not in content
        assert not any(f'"{card}"' in content for card in NATURALS)


def with_unseen_cards_changed(record):
    """Seat 0 saw its own cards, those played, the turn-up and the hands shown down."""
    events, rng = json.loads(json.dumps(record["events"])), random.Random(1)
    folded = {event["seat"] for event in events if event["type"] == "fold"}
    for event in events:
        if event["type"] == "swap" and event["seat"] != 0:
            event["discard"] = "2S"
        elif event.get("seat") and event["type"] in ("deal", "stay"):
            for field in {"cards", "discards", "draws"} & set(event):
                event[field] = rng.sample(NATURALS, len(event[field]))
        elif event.get("seat") and event["type"] == "active":
            if event["seat"] in folded:
                event["kept"] = rng.sample(NATURALS, len(event["kept"]))
            event["cards"] = event["kept"] + rng.sample(NATURALS, 2 - len(event["kept"]))
    return record | {"events": events}


async def test_only_its_players_and_only_in_its_server_may_look_at_a_game(room, either, play):
    ana, bo, cy = room.members(3)
    table = await play([ana, bo], "poker-roulette")
    elsewhere = room.env.create_guild()
    abroad, channel = elsewhere.add_member(ana.user), elsewhere.create_text_channel("cards")
    for tap in (f"replay:{table.id}:1:0", f"records:{table.id}", f"every-card:{table.id}:1:0"):
        for seen in (await forge(room, cy, tap), await forge(room, abroad, tap, channel)):
            assert says(seen, "refusal-not-your-game", either.language)
    assert not (await room.slash(abroad, "history", channel)).has("history")

    denied = {room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    bare = room.guild.create_text_channel("bare", overwrites=denied)
    refusal = await forge(room, ana, f"records:{table.id}", bare)
    assert says(refusal, "refusal-cannot-attach", either.language)
    await sql(room.repo, "UPDATE tables SET snapshot = '{'")
    refusal = await forge(room, ana, f"replay:{table.id}:1:0")
    assert says(refusal, "refusal-game-unreadable", either.language)


async def test_a_long_game_fits_the_menu_and_the_size_limit(
    room, either, play, monkeypatch, tmp_path
):
    ana, _ = players = room.members(2)
    table = await play(players, "poker-roulette", rounds=15, ante=1, switches={"betting": False})
    seen = await pick(room, ana, await open_game(room, ana, table), "30")
    assert either("hand 30 of 30", "mano 30 de 30") in seen.text
    real = simcord.interactions.base_payload

    def with_a_low_limit(*args, **kwargs):
        record, payload = real(*args, **kwargs)
        return record, payload | {"attachment_size_limit": 20_000}

    monkeypatch.setattr(simcord.interactions, "base_payload", with_a_low_limit)
    await room.tap(ana, seen, label("button-download", either.language))
    parts = downloads(room, ana).values()
    assert len(parts) > 1 and all(len(p) <= 20_000 and verifies(p, tmp_path) for p in parts)
    assert [json.loads(line)["hand"] for line in b"".join(parts).splitlines()] == [*range(1, 31)]


async def test_a_long_hand_is_told_in_full_over_several_pages(room, either, play, monkeypatch):
    monkeypatch.setattr("cogs.club.screens.history._PAGE_CHARACTERS", 1_000)
    ana, *_ = players = room.members(5)
    table = await play(players, "poker-roulette", switches={"betting": False})
    record = max(await records(room, table), key=lambda record: len(record["events"]))
    seen = await forge(room, ana, f"every-card:{table.id}:{record['hand']}:0")
    pages, onward = [seen.text], label("button-next", either.language)
    while onward in [button["label"] for button in seen.enabled]:
        seen = await press(room, ana, seen, onward)
        pages.append(seen.text)
    told = [line for page in pages for line in page.split("\n")[1:-1]]
    assert len(pages) > 1 and len(told) == len(table.game.records.narrate(record))
