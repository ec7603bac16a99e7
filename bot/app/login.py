"""Reaching Discord: where it is, whether it takes the token, and how to say that it did not."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.app.config import TOKEN_HELP, Settings
from bot.games.catalog import GAMES
from bot.incidents import CannotRun
from cogs.messaging.discord_internals import api_host, point_at
from cogs.messaging.network import MISREAD, UnreadableReply, again_if_dropped, reading_replies


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CannotRun(f"DISCORD_TOKEN was refused by Discord: {TOKEN_HELP}") from None
    except discord.ConnectionClosed as error:
        raise CannotRun(f"Discord closed the gateway for good (code {error.code})") from None
    except discord.HTTPException as error:
        if error.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            raise CannotRun("the proxy in DISCORD_PROXY wants another user or password") from None
        raise CannotRun(f"Discord refused a request: {' '.join(str(error).split())}") from None
    except aiohttp.ClientProxyConnectionError:
        raise CannotRun("cannot reach the proxy that DISCORD_PROXY names") from None
    except aiohttp.ClientHttpProxyError as error:
        raise CannotRun(f"the proxy in DISCORD_PROXY refused with status {error.status}") from None
    except UnreadableReply:
        raise CannotRun(f"something other than Discord seems to answer at {api_host()}") from None
    except (aiohttp.ClientError, discord.GatewayNotFound, OSError) as error:
        cause = type(error).__name__
        raise CannotRun(f"cannot reach Discord at {api_host()} ({cause})") from None


async def log_in(client: discord.Client, token: str) -> None:
    try:
        await client.login(token)
    except MISREAD as error:
        if client.application:  # Discord's replies were read, so the fault is in our own set-up
            raise
        raise UnreadableReply(str(error)) from error


def installation_warning(client: discord.Client) -> str | None:
    """Warn if the application's Add App button would install the commands without the bot."""
    application = client.application
    config = application and application.guild_integration_config
    install = (config and config.oauth2_install_params) or (
        application and application.install_params
    )
    if not install or "bot" in install.scopes:
        return None
    return (
        "the Add App button installs the commands without the bot. In the Developer Portal, "
        "open Installation and add the bot scope to Guild Install."
    )


class Application:
    """The Discord application whose token a client has logged in with."""

    def __init__(self, client: discord.Client) -> None:
        assert client.application_id is not None
        self.id = client.application_id
        self.client = client
        self._tree = discord.app_commands.CommandTree(client)

    async def has_run_tapete(self) -> bool:
        """Look for a game's command, since any other may have come from another program."""
        with plain_errors():
            commands = await again_if_dropped(self._tree.fetch_commands)
        return any(command.name in GAMES for command in commands)

    async def servers(self) -> dict[int, str]:
        """The name of each server that the bot is in, by id."""
        with plain_errors(), reading_replies():
            guilds = self.client.fetch_guilds(limit=None, with_counts=False)
            return {guild.id: guild.name async for guild in guilds}

    async def leave(self, guild_id: int) -> None:
        with plain_errors(), reading_replies():
            async for guild in self.client.fetch_guilds(limit=None, with_counts=False):
                if guild.id == guild_id:
                    await guild.leave()


@asynccontextmanager
async def logged_in(settings: Settings) -> AsyncIterator[Application]:
    """Use HTTP alone, which spends no gateway login. Later clients use the same addresses."""
    token, intents = settings.require_token(), discord.Intents(guilds=True)
    point_at(settings.api_url, settings.gateway_url)
    async with discord.Client(intents=intents, proxy=settings.proxy) as client:
        with plain_errors():
            await log_in(client, token)
        yield Application(client)
