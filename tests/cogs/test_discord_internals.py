"""These fail when an upgrade of discord.py breaks something undocumented that we lean on."""

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route, handle_message_parameters

from cogs.messaging.discord_internals import KeptAttachment, PrebuiltView, api_host, point_at


async def test_a_prebuilt_view_is_sent_as_it_is_and_never_stored():
    container = {"type": 17, "components": [{"type": 10, "content": "Hello"}]}
    view = PrebuiltView(container)
    with handle_message_parameters(view=view) as request:
        assert request.payload["components"] == [container]
        assert request.payload["flags"] == discord.MessageFlags(components_v2=True).value
    assert view.is_finished()


def test_a_kept_attachment_is_listed_and_not_uploaded():
    with handle_message_parameters(attachments=[KeptAttachment(7, "hand.png")]) as request:
        assert request.payload["attachments"] == [{"id": "7", "filename": "hand.png"}]
        assert not request.files


def test_requests_go_where_they_are_pointed(monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    point_at("http://127.0.0.1:9/api/", "ws://127.0.0.1:9/gateway")
    assert Route("GET", "/gateway").url == "http://127.0.0.1:9/api/gateway"
    assert (api_host(), DiscordWebSocket.DEFAULT_GATEWAY.port) == ("127.0.0.1", 9)
