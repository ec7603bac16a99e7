"""What a moderator sees."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.club.grants import Grant
from bot.club.moderation import ActionKind
from bot.club.settings import NOWHERE
from bot.club.sources import Source
from bot.games.catalog import GAMES
from bot.games.scene import Tone
from bot.locales.catalogue import translate
from bot.locales.localizer import Localizer
from bot.locales.text import Signed, Text, Typed
from cogs.messaging.permissions import INVITE_PERMISSIONS, permission_name
from cogs.messaging.screen import SLATE, Button, Screen, lines, tap_id
from cogs.screens.common import dotted, small, timestamp
from cogs.screens.lists import named_together, page_buttons, page_note
from storage.stores.actions import LoggedAction
from storage.stores.pages import Page
from storage.stores.ratings import RatingSource

_MOST_SOURCES = 10
_RENAMED = {"read_messages": "view_channel"}  # discord.py lists it under its old name


def log_screen(page: Page[LoggedAction], say: Localizer) -> Screen:
    people = {action.subject: action.subject_name for action in page.rows}
    names = named_together(people | {row.moderator: row.moderator_name for row in page.rows}, say)
    entries = [_log_entry(action, names, say) for action in page.rows] or [say("log-empty")]
    buttons = page_buttons(page, say, "admin-log")
    return Screen((say("log-title"), *entries, page_note(page, say), buttons), SLATE)


def grant_question(grant: Grant, ticket: int, say: Localizer) -> Screen:
    buttons = (
        Button(say("button-grant", chips=grant.chips), tap_id("grant", ticket, 1), Tone.RISK),
        Button(say("button-cancel"), tap_id("grant", ticket, 0)),
    )
    question = say("admin-grant-question", member=Typed(grant.member.name), chips=grant.chips)
    return Screen((question, buttons), SLATE)


def sources_screen(
    name: str,
    hands: list[Source],
    gifts: list[Source],
    prizes: list[Source],
    rating: list[RatingSource],
    say: Localizer,
) -> Screen:
    points = [Source(each.name, each.points, each.games, each.user_id) for each in rating]
    names = named_together(
        {0: name} | {each.user_id: each.name for each in (*hands, *gifts, *prizes, *points)}, say
    )
    gifted = _sources(gifts, names, "sources-gift-row", say)
    won = _sources(prizes, names, "sources-night-row", say)
    rated = _sources(points, names, "sources-rating-row", say)
    return Screen(
        (
            say("sources-title", member=names[0]),
            lines(say("sources-hands"), _sources(hands, names, "sources-hand-row", say)),
            lines(say("sources-gifts"), gifted) if gifts else "",
            lines(say("sources-nights"), won) if prizes else "",
            lines(say("sources-rating"), rated) if points else "",
            small(say("sources-note")),
        ),
        SLATE,
    )


def permissions_screen(
    held: discord.Permissions, refusal: Text | None, say: Localizer, in_voice: bool = False
) -> Screen:
    """`refusal` is why the server's settings allow no table here."""
    flags = (_RENAMED.get(flag, flag) for flag, wanted in INVITE_PERMISSIONS if wanted)
    needed = {flag: getattr(held, flag) for flag in (*flags, *["connect"] * in_voice)}
    rows = (
        f"✅ {say(permission_name(flag))}"
        if granted
        else dotted(f"❌ {say(permission_name(flag))}", say("permissions-without", flag=flag))
        for flag, granted in needed.items()
    )
    verdict = say("permissions-fine" if all(needed.values()) else "permissions-missing")
    blocks = (
        say("permissions-title"),
        lines(rows),
        lines(verdict, say(refusal) if refusal else ""),
    )
    return Screen(blocks, SLATE)


def setting_lines(values: Mapping[str, Any]) -> tuple[Text, ...]:
    def shown(name: str, value: Any) -> object:
        if name == "channels" and tuple(value) == NOWHERE:
            return Text("setting-nowhere")
        if name == "channels":
            return tuple(f"<#{channel}>" for channel in value) or Text("setting-anywhere")
        if name == "language":
            return translate(value, "language-name") if value else Text("setting-language-host")
        if name.endswith("_role"):
            return f"<@&{value}>" if value else Text("setting-no-role")
        if name == "news_channel":
            return f"<#{value}>" if value else Text("setting-no-channel")
        if name == "weekly_post":
            return f"<#{value}>" if value else Text("setting-with-the-news")
        if name == "house_rules":
            games = (game for game in GAMES.values() if game.key in value)
            rules = tuple(rule for game in games for rule in game.describe_options(value[game.key]))
            return rules or Text("setting-usual")
        if name.startswith("default_") and value is None:
            return Text("setting-usual")
        if name == "time_zone":
            return Typed(value)
        if isinstance(value, bool):
            return Text("setting-yes" if value else "setting-no")
        return value

    return tuple(
        Text(f"setting-{name.replace('_', '-')}", value=shown(name, value))
        for name, value in values.items()
    )


def _log_entry(action: LoggedAction, names: Mapping[int, object], say: Localizer) -> str:
    details = action.details
    if action.kind == ActionKind.SET:
        details = {"changes": dotted(*map(say, setting_lines(details)))}
    elif "channel" in details:
        details = {"channel": f"<#{details['channel']}>"}
    who = {"moderator": names[action.moderator], "member": names[action.subject]}
    reason = say("quoted", words=Typed(action.reason)) if action.reason else ""
    return lines(
        say(f"log-{action.kind}", **who, **details), small(dotted(timestamp(action.at), reason))
    )


def _sources(
    sources: list[Source], names: Mapping[int, object], key: str, say: Localizer
) -> list[str]:
    rows = [
        say(key, name=names[source.user_id], chips=Signed(source.chips), times=source.times)
        for source in sources[:_MOST_SOURCES]
    ]
    if rest := sources[_MOST_SOURCES:]:
        chips = Signed(sum(source.chips for source in rest))
        rows.append(say("sources-others", count=len(rest), chips=chips))
    return rows or [say("sources-none")]
