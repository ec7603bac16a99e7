"""A make-believe server with one channel, a few members and a scratch database."""

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app.client import Tapete
from bot.app.demo.commands import translate_commands
from bot.app.demo.page import LivePage
from bot.app.demo.simulated import SimulatedClock, simulated_client
from bot.app.demo.ticker import IDLE_SECONDS
from bot.incidents import CannotRun
from bot.locales.localizer import Localizer
from bot.tables.pace import Pace
from bot.tables.service import TableService
from cogs.club.screens.card import club_card
from storage import open_repository
from storage.records import Preferences

MEMBERS = 4
# A newcomer has to read, so a turn is long unless they choose otherwise.
UNHURRIED = Pace(turn=IDLE_SECONDS, reminder=IDLE_SECONDS)


@asynccontextmanager
async def demo_club(
    language: str, port: int, pace: Pace = UNHURRIED
) -> AsyncIterator[tuple[LivePage, TableService]]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="tapete-demo-"))
        repository = await open_repository(f"sqlite:///{Path(folder, 'demo.db').as_posix()}")
        stack.push_async_callback(repository.close)

        clock = SimulatedClock()
        client = simulated_client(repository, clock, pace)
        env = clock.env = simcord.Env(client, settle_timeout=60)
        env.backend.advance_clock(max(time.time() - clock.now(), 0))
        await env.start()
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(client.services.close)

        page = await _set_up_server(env, client, language, port)
        try:
            await stack.enter_async_context(page)
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise CannotRun(
                f"port {port} is taken or not allowed: give another --port, or none for a free one"
            ) from None
        yield page, client.services.tables


async def _set_up_server(env: simcord.Env, client: Tapete, language: str, port: int) -> LivePage:
    say, repository = Localizer(language), client.services.repository
    users = [env.create_user(say("demo-member", number=n + 1)) for n in range(MEMBERS)]
    guild = env.create_guild("Tapete", owner=users[0])
    channel = guild.create_text_channel(say("demo-channel"))
    members = [guild.add_member(user) for user in users]
    for member in members:
        # Every simcord interaction claims to be in English.
        await repository.members.set_preferences(member.id, Preferences(language=language))
    await env.settle()
    translate_commands(env, client, language)
    welcome = say("demo-welcome", owner=users[0].name)
    env.backend.create_message(channel.id, env.backend.bot_user.id, welcome)
    await client.services.messenger.send(channel.id, club_card(say))
    await env.settle()
    return LivePage(env, channel, members, language, port)
