"""Everything that leans on discord.py beyond its documented API.

pyproject.toml pins discord.py's minor version for this file's sake, and
tests/cogs/test_discord_internals.py fails when an upgrade breaks one of these.
"""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from discord import AutoShardedClient, ConnectionClosed, ShardInfo, ui
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

_DISCORDS_GATEWAY = DiscordWebSocket.DEFAULT_GATEWAY


class PrebuiltView(ui.LayoutView):
    """Components that are already as Discord takes them: `ui` items cost several times more."""

    def __init__(self, container: dict[str, Any]) -> None:
        super().__init__(timeout=None)
        self._container = container
        # Taps are routed by id, so discord.py need not remember the view, nor time it out.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [self._container]

    def has_components_v2(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class KeptAttachment:
    """A picture that a message holds. An edit keeps it, with no upload, by listing it."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        """discord.py asks this of each attachment."""
        return {"id": str(self.id), "filename": self.filename}


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """discord.py has no setting for Discord's address."""
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)


async def keep_to_given_gateway(client: AutoShardedClient) -> None:
    """Left to count the shards itself, discord.py goes to the gateway that Discord names."""
    if client.shard_count is None and DiscordWebSocket.DEFAULT_GATEWAY is not _DISCORDS_GATEWAY:
        client.shard_count, _, _ = await client.http.get_bot_gateway()


def api_host() -> str | None:
    return URL(Route.BASE).host


def last_heard(shard: ShardInfo) -> float:
    """When its socket last received anything, by `time.perf_counter`."""
    socket = shard._parent.ws
    if not isinstance(socket, DiscordWebSocket):  # the demo's, which is never silent
        return math.inf
    return socket._keep_alive._last_recv if socket._keep_alive else 0.0


async def send_heartbeat(shard: ShardInfo) -> None:
    """One more than discord.py would send. It mends a broken socket by itself."""
    socket = shard._parent.ws
    if socket._keep_alive:
        with suppress(ConnectionClosed, OSError):
            await socket.send_heartbeat(socket._keep_alive.beat())
