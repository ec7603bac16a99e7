"""simcord's browser preview, made to bear a bot that moves by itself.

The preview expects the world to stand still between two clicks, and has no public way to say
otherwise. So this overrides some of its private methods, and simcord is pinned to one version.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from typing import Any

import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._pages import _Page

from bot.app.demo.script import ScriptedServer
from bot.games.cards import Deck, Suit
from bot.pictures import emblem_png
from cogs.messaging.emblems import emoji_name

REVISIONS_REMEMBERED = 200
COUNTDOWN_STEP_SECONDS = 5


class LivePage(Preview):
    """simcord refuses operations that overlap, so whoever moves the world holds `floor`."""

    def __init__(
        self,
        env: simcord.Env,
        channel: simcord.ChannelHandle,
        members: Sequence[simcord.MemberActor],
        language: str,
        port: int = 0,
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(members),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=language,
            timezone="UTC",
            presentation_time=None,
            assets=_emblems(env),
            port=port,
        )
        env.backend.bot_user.name = "Tapete"
        self._server = ScriptedServer(self, port)
        self.floor = asyncio.Lock()
        self.actions_taken = 0
        self._shown: OrderedDict[tuple[str, int], dict[str, str]] = OrderedDict()

    @property
    def is_closed(self) -> bool:
        return self._closed

    @property
    def countdown_step(self) -> int:
        return int(self.env.now().timestamp() // COUNTDOWN_STEP_SECONDS)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.floor:
            self.actions_taken += 1
            if isinstance(body, Mapping):
                body = self._brought_up_to_date(self._get_page(context_id), body)
            return await super()._action(context_id, body)

    def _brought_up_to_date(self, page: _Page, action: Mapping[str, Any]) -> Mapping[str, Any]:
        """simcord drops an action if anything was redrawn since the browser last looked.

        It names a control by its position, where another may stand by now. So a click follows
        its custom id, and is left to be dropped only if that has gone.
        """
        current = {**action, "published_revision": page.revision}
        if action.get("kind") not in ("click", "select"):
            return current
        revision, position = action.get("published_revision"), action.get("control_key")
        if not (isinstance(revision, int) and isinstance(position, str)):
            return action
        meant = self._shown.get((page.id, revision), {}).get(position)
        moved_to = (key for key, control in _controls(page).items() if control == meant)
        return {**current, "control_key": key} if (key := next(moved_to, None)) else action

    def _publish(self, page: _Page, **options: Any) -> None:
        self._advance_presentation_time()
        super()._publish(page, **options)
        for message in page.snapshot["messages"].values():
            # The browser works out "in 40 seconds" again only for a message that has changed.
            if any(":R>" in part.get("content", "") for part in _parts(message)):
                message["countdown_step"] = self.countdown_step
        self._shown[page.id, page.revision] = _controls(page)
        if len(self._shown) > REVISIONS_REMEMBERED:
            self._shown.popitem(last=False)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """A reloaded page opens on the latest message, and not on the first."""
        latest = self._initial_target(self.viewers[0], self.channel.id)
        return super()._open_page(viewer_id, target_id or latest)


def _parts(message: Mapping[str, Any]) -> list[dict[str, Any]]:
    return list(walk_components(message["components"]))


def _controls(page: _Page) -> dict[str, str]:
    """What stands at each position of the page: a message's id and a custom id."""
    return {
        part["control_key"]: f"{message_id}/{part['custom_id']}"
        for message_id, message in page.snapshot["messages"].items()
        for part in _parts(message)
        if "custom_id" in part
    }


def _emblems(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """simcord throws away the image of an uploaded emoji."""
    drawn = {emoji_name(deck, suit): (deck, suit) for deck in Deck for suit in Suit}
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", emblem_png(*drawn[emoji.name]))
        for emoji in env.backend.application_emojis.values()
    }
