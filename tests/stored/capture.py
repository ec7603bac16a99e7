"""Catches a database in mid-hand as a SQL dump: `python -m tests.stored.capture`.

Run it once for each new schema or snapshot format. It never replaces a dump, because the point
of one is that an earlier release wrote it.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import discord

from bot.tables import snapshot
from storage import schema
from tests.cogs.club.alone import in_second_hand, play_duel, play_on
from tests.cogs.nights.evening import Evening
from tests.cogs.room import card_room
from tests.wording import label


async def run_the_club(room, players):
    ana, bo, cy, _ = players
    role = room.guild.create_role("Moderators", permissions=discord.Permissions(manage_guild=True))
    mo, gone = room.member("Mo", roles=[role]), room.member("Gone")
    await room.slash(mo, "admin set", reason="card night", gift_cap=200, max_ante=50)
    await room.slash(ana, "daily")
    await room.slash(ana, "gift", member=bo, amount="30")
    await room.slash(mo, "admin grant", member=cy, amount="75", reason="best loser")
    await room.slash(ana, "stats")
    await room.slash(mo, "admin close-season", reason="new year")
    await room.slash(mo, "admin strike", member=cy, reason="lost on purpose")
    await room.slash(gone, "daily")
    await room.tap(gone, await room.slash(gone, "privacy forget"), label("button-forget-sure"))


async def begin_a_card_night(room):
    """Round 2 of 3: one table has finished, one is in mid-hand, and a latecomer waits."""
    room.channel = room.guild.create_text_channel("night")
    *early, late = [room.member(f"Guest {number}") for number in range(1, 8)]
    evening = Evening(room)
    await evening.open(early[0], early, entry=20, turn_seconds=600)
    await evening.press(early[0], "start")
    await evening.play_round()
    await room.wait(room.tables.pace.between_rounds)
    await evening.play_round(tables=1)
    await evening.press(late, "join")


async def begin_an_open_table(room):
    """In its second hand, with one member waiting to be dealt in."""
    room.channel = room.guild.create_text_channel("open")
    *seated, waiting = [room.member(name) for name in ("Ed", "Flo", "Gus")]
    await room.slash(seated[0], "julepe", open=True, turn_seconds=600, rules="spanish")
    await room.tap(seated[1], room.board, custom_id=room.board.id_of("deal-in"))
    while room.table.match is None:
        await room.wait_for_the_clock()
    await room.play(seated, until=lambda: room.table.match.number > 1)
    await room.tap(waiting, room.board, custom_id=room.board.id_of("deal-in"))


async def begin_to_play_alone(room, bo, cy):
    """Bo is in the second hand of practice. He has finished a duel, and Cy has begun it."""
    room.channel = room.guild.create_text_channel("alone")
    await play_on(room, bo, await room.slash(bo, "practice"), until=in_second_hand)
    await room.slash(bo, "duel", member=cy, game="poker-roulette")
    await play_duel(room, bo)
    await play_duel(room, cy, until=in_second_hand)


async def play_an_evening(room):
    players = room.members(4)
    await room.slash(players[1], "preferences", hands="dm", language="es")
    for game in ("julepe", "poker-roulette"):
        await room.seat(players[:3], game, rounds=1)
        await room.play(players)
    await run_the_club(room, players)
    await begin_a_card_night(room)
    for game in ("julepe", "poker-roulette"):
        room.channel = room.guild.create_text_channel(game)
        await room.seat(players, game, turn_seconds=600)
        least = 9 if game == "julepe" else 4
        await room.play(
            players, until=lambda n=least: room.table.match.number > 1 and room.table.match.step > n
        )
    if (question := await room.slash(players[3], "leave")).has("leave-sure"):
        await room.tap(players[3], question, custom_id=f"leave-sure:{room.table.id}")
    await begin_an_open_table(room)
    await room.slash(players[0], "challenge")
    await begin_to_play_alone(room, *players[1:3])
    room.channel = room.guild.create_text_channel("lobby")
    await room.seat(players[:2], start=False)
    room.channel = room.guild.create_text_channel("practice")
    await room.face_computers(players[0])
    await room.on_turn(players)


async def capture(folder):
    async with card_room(f"sqlite:///{folder}/tapete.db") as room:
        await play_an_evening(room)


def main():
    name = f"schema-{schema.latest_version()}-snapshot-{snapshot.FORMAT}.sql"
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(capture(folder))
        with (
            closing(sqlite3.connect(f"{folder}/tapete.db")) as database,
            Path(__file__).with_name(name).open("x", encoding="utf-8") as dump,
        ):
            dump.writelines(f"{line}\n" for line in database.iterdump())


if __name__ == "__main__":
    main()
