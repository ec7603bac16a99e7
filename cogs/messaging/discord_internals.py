"""Everything that leans on discord.py beyond its documented API.

pyproject.toml pins discord.py's minor version for this file's sake, and
tests/cogs/test_discord_internals.py fails when an upgrade breaks one of these.
"""

import math
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, cast

from aiohttp import ClientSession
from discord import (
    AutoShardedClient,
    ConnectionClosed,
    File,
    Interaction,
    InteractionResponseType,
    ShardInfo,
    ui,
)
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context
from yarl import URL

Json = dict[str, Any]

_DISCORDS_GATEWAY = DiscordWebSocket.DEFAULT_GATEWAY
_BOUNDARY = secrets.token_hex(16)
_PART = f"--{_BOUNDARY}\r\nContent-Disposition: form-data; name="
_OCTETS = "Content-Type: application/octet-stream"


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


async def edit_by_token(
    interaction: Interaction, message_id: int | None, edit: Json, files: Sequence[File]
) -> Json:
    """Edit a follow-up, or the original response for None. Returns the message as Discord gave it.

    Most of the bot's requests are these, and discord.py's own method builds a `Message` from each
    reply. Rate limits, retries and errors are still left to it.
    """
    route = Route(
        "PATCH",
        f"/webhooks/{{webhook_id}}/{{webhook_token}}/messages/{message_id or '@original'}",
        webhook_id=interaction.application_id,
        webhook_token=interaction.token,
    )
    return await _request(interaction, route, edit, files, None)


async def answer_by_editing(interaction: Interaction, edit: Json, files: Sequence[File]) -> Json:
    """The same, as the first response to a tap. The message is empty if Discord gave none."""
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    kind = InteractionResponseType.message_update
    answer = {"type": kind.value, "data": edit}
    reply = await _request(interaction, route, answer, files, {"with_response": "1"})
    interaction.response._response_type = kind
    match reply:
        case {"resource": {"message": dict() as message}}:
            return message
    return {}


@dataclass(frozen=True, slots=True)
class _WithFiles:
    """Stands for a session, and adds files to its JSON. aiohttp's forms cost 6% of a move."""

    session: ClientSession
    files: Sequence[File]

    def request(self, method: str, url: str, *, data: str, headers: Json, **options: Any) -> Any:
        body = [f'{_PART}"payload_json"\r\n\r\n{data}\r\n'.encode()]
        for index, file in enumerate(self.files):
            heading = f'{_PART}"files[{index}]"; filename="{file.filename}"\r\n{_OCTETS}\r\n\r\n'
            body += heading.encode(), file.fp.read(), b"\r\n"
        body.append(f"--{_BOUNDARY}--\r\n".encode())
        headers = headers | {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
        return self.session.request(method, url, data=b"".join(body), headers=headers, **options)


async def _request(
    interaction: Interaction, route: Route, payload: Json, files: Sequence[File], query: Json | None
) -> Json:
    http, session = interaction.client.http, interaction._session
    reply = await async_context.get().request(
        route,
        cast(ClientSession, _WithFiles(session, files)) if files else session,
        payload=payload,
        files=files,
        params=query,
        proxy=http.proxy,
        proxy_auth=http.proxy_auth,
    )
    return reply if isinstance(reply, dict) else {}


def free_unused(interaction: Interaction) -> None:
    """Free what a served interaction no longer needs, since its token keeps it for minutes."""
    interaction.message = None
    with suppress(AttributeError):
        # It points back, so only the collector could free the two.
        del interaction._cs_response  # type: ignore[attr-defined]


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
    """Send an extra heartbeat. If that fails, discord.py reconnects by itself."""
    socket = shard._parent.ws
    if socket._keep_alive:
        with suppress(ConnectionClosed, OSError):
            await socket.send_heartbeat(socket._keep_alive.beat())
