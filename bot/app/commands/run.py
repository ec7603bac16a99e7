"""`tapete run`: the bot."""

import asyncio
import gc
import logging
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.app.backups import back_up_if_due
from bot.app.client import Tapete
from bot.app.commands.settings import add_env_file, settings_for
from bot.app.commands.terminal import stop_signal
from bot.app.config import TOKEN_HELP, Settings
from bot.app.login import installation_warning, log_in, logged_in, plain_errors
from bot.app.logs import start_logging
from bot.app.start_up import RunFlags, inspect_database, open_club, require_own_application
from bot.worker import start_job
from cogs.messaging.network import again_if_dropped
from cogs.messaging.permissions import invite_link
from storage import Repository

log = logging.getLogger(__name__)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--or-demo", action="store_true", help="without a token, start the demo instead of failing"
    )
    parser.add_argument(
        "--new-club",
        action="store_true",
        help="begin afresh, though this bot has had a club; refused once there is one",
    )
    parser.add_argument(
        "--move-to-application",
        metavar="ID",
        type=int,
        help="give the club to the token's application, which has this id",
    )
    add_env_file(parser)


def run(args: Namespace) -> int:
    settings = settings_for(args)
    if args.or_demo and not settings.token:
        from bot.app.commands import demo

        print(f"No DISCORD_TOKEN is set, so this is the demo. For real play, {TOKEN_HELP}")
        print("and put it in a .env file: see docs/setup.md.")
        parser = ArgumentParser()
        demo.configure(parser)
        return demo.run(parser.parse_args([]))
    token = settings.require_token()
    start_logging(settings.log_level, token)
    for warning in settings.warnings:
        log.warning("%s", warning)
    gc.freeze()  # a full collection stops every table, and need not visit what was imported
    gc.set_threshold(50_000, 3, 3)  # a move makes thousands of objects, and hardly any cycles
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(settings, token, RunFlags(args.new_club, args.move_to_application)))
    return 0


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop  # comes with the speed extra, except on Windows
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def _serve(settings: Settings, token: str, flags: RunFlags) -> None:
    found = await inspect_database(settings, flags)
    async with logged_in(settings) as application:
        await require_own_application(settings, flags, found, application)
    repository = await open_club(settings, application.id, is_new=found is None)
    try:
        async with _client(repository, settings) as client:
            await _until_signalled(client, token, settings.backup_days)
    finally:
        await repository.close()
    log.info("Stopped. Every table resumes at the next start.")


@asynccontextmanager
async def _client(repository: Repository, settings: Settings) -> AsyncIterator[Tapete]:
    new_client = partial(Tapete, repository, settings.shards, proxy=settings.proxy)
    if settings.metrics_port is None:
        async with new_client() as client:
            yield client
        return
    from bot.app.health import Health  # prometheus-client is optional

    health = Health()
    async with (
        new_client(http_trace=health.trace) as client,
        health.serving(client, settings.metrics_host, settings.metrics_port),
    ):
        yield client


async def _ration_logins(client: Tapete) -> None:
    """Discord resets a token that runs out of logins, as a crash loop would within hours.

    Once half are spent, each start waits long enough for the rest to last until the refill.
    """
    logins = await again_if_dropped(client.fetch_session_start_limits)
    if logins.remaining >= logins.total / 2:
        return
    needed = len(client.shard_ids or ()) or client.shard_count or 1
    seconds = logins.reset_after / 1000 * needed / max(logins.remaining, needed)
    log.warning(
        "Only %d of today's %d logins are left, so this start waits %.0f s. "
        "Look above for what keeps stopping the bot.",
        logins.remaining,
        logins.total,
        seconds,
    )
    await asyncio.sleep(seconds)


async def _until_signalled(client: Tapete, token: str, backup_days: int) -> None:
    async def play() -> None:
        with plain_errors():
            await log_in(client, token)
            print(f"Invite Tapete to a server: {invite_link(client)}", flush=True)
            if warning := installation_warning(client):
                log.warning("Beware: %s", warning)
            if backup_days:
                services = client.services
                daily = partial(back_up_if_due, services.repository, services.clock, backup_days)
                start_job(services.tasks, daily, "backing up")
            await _ration_logins(client)
            await client.connect()

    stop = stop_signal()
    playing, stopping = asyncio.create_task(play()), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait((playing, stopping), return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
    finally:
        await client.close()
        playing.cancel()
        stopping.cancel()
        await asyncio.gather(playing, stopping, return_exceptions=True)
