"""What a move's requests cost a bare discord.py bot that has no game, words or pictures to make."""

import asyncio
import itertools
import sys
import time

from benchmarks.evening import Evening
from benchmarks.party import PATIENCE_SECONDS, TABLES_PER_SERVER
from benchmarks.report import Run, milliseconds
from benchmarks.rig import bare_bot, stand_in, troubles
from tests.standin import BotProcess, Discord
from tests.standin.channels import Channel
from tests.standin.members import Member
from tests.standin.messages import Message

MOST_CHARACTERS = 4000
TOLERANCE = 0.05
SETTLING_SECONDS = 1.0

Seat = tuple[Member, Message]


async def floor_cpu_a_move(run: Run, ours: Evening, seconds: float) -> float:
    """Taps come at the rate that `ours` had, and each is answered with as much as a move was."""
    command = [sys.executable, "-m", "benchmarks.floor_bot", *map(str, await _shape(ours))]
    rate = ours.moves / ours.seconds
    taps = round(rate * seconds)
    async with stand_in() as discord:
        servers = [discord.add_server() for _ in range(0, ours.tables, TABLES_PER_SERVER)]
        channels = [servers[n // TABLES_PER_SERVER].add_channel() for n in range(ours.tables)]
        async with BotProcess(discord, command) as bot:
            tables = [await _sit_down(each, (6, 5)[n % 2]) for n, each in enumerate(channels)]
            await _tap(tables, len(tables), rate)
            discord.traffic.reset()
            cpu = bot.cpu_seconds
            await _tap(tables, taps, rate)
            cpu = bot.cpu_seconds - cpu
            if problems := troubles(discord, bot):
                raise AssertionError(problems[:3])
    _compare(run, ours, discord, taps)
    run.note(f"That took it {milliseconds(cpu / taps)} of CPU a move")
    return cpu / taps


async def _shape(ours: Evening) -> tuple[int, int, int, float, float]:
    """The arguments of `floor_bot`. Its text is as long as brings its JSON up to ours."""
    buttons = round(ours.tally.buttons / ours.tally.written.total())
    async with bare_bot(1, buttons, 1) as (bot, tap):
        bot.discord.traffic.reset()
        await tap()
        envelope = bot.discord.traffic.bytes_received
    characters = (ours.bytes_sent - ours.file_bytes) // ours.requests - envelope
    file_bytes = ours.file_bytes // max(ours.files, 1)
    shape = min(max(characters, 1), MOST_CHARACTERS), buttons, file_bytes
    return *shape, ours.requests / ours.moves - 1, ours.files / ours.requests


async def _sit_down(channel: Channel, players: int) -> list[Seat]:
    members = [channel.server.add_member(f"player{number}") for number in range(players)]
    members[0].say(channel)
    [table] = await channel.until(lambda: channel.messages[1:], PATIENCE_SECONDS)
    await members[0].click(table, "Table")
    return [(member, await member.click(table, "Panel").shown()) for member in members]


async def _tap(tables: list[list[Seat]], taps: int, rate: float) -> None:
    began, sent = time.monotonic(), []
    for number, seats in zip(range(taps), itertools.cycle(tables)):
        await asyncio.sleep(began + number / rate - time.monotonic())
        member, panel = seats[number // len(tables) % len(seats)]
        sent.append(member.click(panel, custom_id="tap:0"))
    await asyncio.gather(*sent)
    await asyncio.sleep(SETTLING_SECONDS)


def _compare(run: Run, ours: Evening, discord: Discord, taps: int) -> None:
    traffic = discord.traffic
    totals = traffic.counted + traffic.exempt, traffic.files_received, traffic.bytes_received
    requests, files, size = sent = [each / taps for each in totals]
    run.note(
        f"The floor, for each of {taps:,} taps: {requests:.1f} requests, {files:.1f} files, "
        f"{size / 1e3:.0f} kB sent"
    )
    wanted = [each / ours.moves for each in (ours.requests, ours.files, ours.bytes_sent)]
    if any(abs(got - want) > TOLERANCE * want for got, want in zip(sent, wanted, strict=True)):
        raise AssertionError(f"the floor sent {sent} for each move, and Tapete {wanted}")
