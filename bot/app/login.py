"""Reaching Discord: where it is, whether it takes the token, and how to say that it did not."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.app.config import TOKEN_HELP
from bot.incidents import CannotRun
from cogs.messaging.discord_internals import api_host
from cogs.messaging.permissions import INVITE_PERMISSIONS


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CannotRun(f"DISCORD_TOKEN was refused by Discord: {TOKEN_HELP}") from None
    except discord.ConnectionClosed as error:
        raise CannotRun(f"Discord closed the gateway for good (code {error.code})") from None
    except discord.HTTPException as error:
        raise CannotRun(f"Discord refused a request: {' '.join(str(error).split())}") from None
    except (aiohttp.ClientError, discord.GatewayNotFound, OSError) as error:
        cause = type(error).__name__
        raise CannotRun(f"cannot reach Discord at {api_host()} ({cause})") from None


def invite_link(client: discord.Client) -> str:
    assert client.application_id is not None
    return discord.utils.oauth_url(client.application_id, permissions=INVITE_PERMISSIONS)


async def try_token(token: str) -> tuple[str, str]:
    """The bot's name and invite link. It opens no gateway, so it costs no login."""
    with plain_errors():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            return str(client.user), invite_link(client)
