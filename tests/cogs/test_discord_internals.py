"""These fail when an upgrade of discord.py breaks something undocumented that we lean on."""

import json
import sys
from io import BytesIO

import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route, handle_message_parameters

from bot.games.scene import HandScene
from bot.locales.localizer import Localizer
from bot.pictures import hand_picture
from cogs.messaging.discord_internals import (
    KeptAttachment,
    PrebuiltView,
    api_host,
    free_unused,
    point_at,
)
from cogs.messaging.payloads import Payload
from cogs.messaging.screen import Button, Screen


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


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("pings", [(), (7, 8)])
@pytest.mark.parametrize("kept", [None, KeptAttachment(7, "hand.png")])
async def test_an_edit_by_token_says_what_discord_py_would(plain, pings, kept):
    screen = Screen(("Hello", (Button("Tap", "tap"),)), pings=pings, plain=plain)
    files = [] if kept else [discord.File(BytesIO(b"png"), "hand.png", description="A hand")]
    payload = Payload(screen, files, kept)
    with handle_message_parameters(**payload.for_edit) as request:
        theirs = request.payload or json.loads(request.multipart[0]["value"])
    assert payload.edit_json | {"tts": False} == theirs


@pytest.mark.parametrize(
    "parts", [None, [], [None], [{"type": 12}], [{"type": 12, "items": [{"media": {}}]}]]
)
def test_a_reply_of_an_unforeseen_shape_holds_no_picture(parts):
    payload = Payload(Screen((), picture=hand_picture(HandScene(()), Localizer())), [])
    assert payload.held_by({"components": [{"components": parts}]}) is None
    gallery = {"type": 12, "items": [{"media": {"attachment_id": "7"}}]}
    assert payload.held_by({"components": [{"components": [gallery]}]}).id == 7


def test_a_served_interaction_is_in_no_cycle_with_its_response():
    interaction = object.__new__(discord.Interaction)
    alone = sys.getrefcount(interaction)
    assert not interaction.response.is_done() and sys.getrefcount(interaction) == alone + 1
    free_unused(interaction)
    assert sys.getrefcount(interaction) == alone
