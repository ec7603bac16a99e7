"""simcord's browser preview, adapted to a bot that moves by itself.

The preview expects nothing to change between two clicks, and has no public way to say
otherwise. So this overrides some of its private methods, and simcord is pinned to one version.
"""

import asyncio
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import simcord
from cachetools import LRUCache
from simcord.backend.cdn import CDN_BASE
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._pages import _Page

from bot.app.demo.places import describe, places_of
from bot.app.demo.script import ScriptedServer
from bot.games.cards import Deck, Suit
from bot.locales.localizer import Localizer
from bot.pictures import suit_emoji_png
from cogs.messaging.suit_emoji import emoji_name

REVISIONS_REMEMBERED = 200
PICTURES_REMEMBERED = 300
COUNTDOWN_STEP_SECONDS = 5


class LivePage(Preview):
    """simcord refuses operations that overlap, so whatever changes the simulation holds `lock`."""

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
            assets=_suit_emoji(env),
            port=port,
        )
        env.backend.bot_user.name = "Tapete"
        self._server = ScriptedServer(self, port)
        self.lock = asyncio.Lock()
        self.actions_taken = 0
        self._home = channel
        self._say = Localizer(language)
        self._shown = LRUCache[tuple[str, int], dict[str, str]](REVISIONS_REMEMBERED)
        self._pictures = LRUCache[str, tuple[str, bytes, str]](PICTURES_REMEMBERED)

    @property
    def is_closed(self) -> bool:
        return self._closed

    @property
    def countdown_step(self) -> int:
        return int(self.env.now().timestamp() // COUNTDOWN_STEP_SECONDS)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.lock:
            self.actions_taken += 1
            if not isinstance(body, Mapping):
                return await super()._action(context_id, body)
            if isinstance(typed := body.get("content"), str):
                bot = self.env.backend.bot_user  # the page has no picker for mentions
                body = {**body, "content": re.sub(rf"(?i)@{bot.name}\b", f"<@{bot.id}>", typed)}
            page = self._get_page(context_id)
            wanted = body.get("channel_id", page.channel_id)
            member = body.get("viewer_id") if body.get("kind") == "viewer" else page.viewer.id
            with self._visiting(member, wanted):
                return await super()._action(context_id, self._brought_up_to_date(page, body))

    @contextmanager
    def _visiting(self, member_id: object, place_id: object) -> Iterator[None]:
        """Point the preview's one channel at this place meanwhile, if the member can see it."""
        member = self._member(member_id)
        places = places_of(member, self._home) if member else []
        before = self.channel
        self.channel = next((p for p in places if str(p.id) == str(place_id)), self._home)
        try:
            yield
        finally:
            self.channel = before

    def _member(self, member_id: object) -> simcord.MemberActor | None:
        return next((each for each in self.viewers if str(each.id) == str(member_id)), None)

    def _viewer(self, viewer_id: Any) -> Any:
        member = super()._viewer(viewer_id)
        return member if self.channel.guild else member.user

    def _reset_queries(self, page: _Page) -> None:  # type: ignore[override]
        """The preview calls this when it has accepted a change of viewer, and so of place."""
        page.channel_id = self.channel.id
        super()._reset_queries(page)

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
        self._keep_pictures(page)
        if member := self._member(page.viewer.id):
            places = places_of(member, self._home)
            page.snapshot["places"] = [describe(place, member, self._say) for place in places]
        self._shown[page.id, page.revision] = _controls(page)

    def _keep_pictures(self, page: _Page) -> None:
        """The preview drops a picture once it is replaced, when a browser may be about to ask."""
        for asset_id, asset in page.assets.items():
            if asset.digest and asset.contentType == "image/png":
                picture = self._blobs[asset.digest].data
                self._pictures[asset_id] = asset.contentType, picture, asset.filename

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **options: Any
    ) -> tuple[str, bytes, str]:
        kept = self._pictures.get(asset_id)
        return kept or await super()._prepare_asset(context_id, asset_id, **options)

    def _filter_dependencies(self, page: _Page, payload: dict[str, Any]) -> bool:
        """A page is what its viewer could see when it was published; the next is on its way.

        The preview would cut out whatever has changed since, and leave holes for pictures.
        """
        return False

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """A page opens on the latest message. Our script gives a place's id as `target_id`."""
        viewer_id = viewer_id or self.viewers[0].id
        with self._visiting(viewer_id, target_id):
            latest = self._initial_target(self._viewer(viewer_id), self.channel.id)
            return super()._open_page(viewer_id, latest)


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


def _suit_emoji(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """simcord throws away the image of an uploaded emoji."""
    drawn = {emoji_name(deck, suit): (deck, suit) for deck in Deck for suit in Suit}
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (
            f"{emoji.name}.png",
            suit_emoji_png(*drawn[emoji.name]),
        )
        for emoji in env.backend.application_emojis.values()
    }
