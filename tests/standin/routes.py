"""The REST endpoints, named as in Discord's schema. Each returns its JSON, or None for 204."""

import re
from collections.abc import Callable
from typing import NamedTuple

from .channels import NEWS, NEWS_THREAD, PUBLIC_THREAD, VOICE, TextChannel, Thread
from .commands import check_commands
from .errors import ApiError, require, require_length
from .interactions import Answer
from .snowflakes import new_id

MAX_EMOJIS, MAX_EMOJI_BYTES = 2000, 256 * 1024
NONCES_REMEMBERED = 20


class Route(NamedTuple):
    method: str
    template: str
    name: str
    pattern: re.Pattern
    handler: Callable
    exempt: bool  # authorised by an interaction's token, and outside the global limit


class Call(NamedTuple):
    discord: object
    body: dict | list
    uploads: dict
    query: dict


ROUTES: dict[str, list[Route]] = {}


def route(method, template):
    pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))

    def register(handler):
        exempt = "_token}" in template
        entry = Route(method, template, f"{method} {template}", pattern, handler, exempt)
        ROUTES.setdefault(method, []).append(entry)
        return handler

    return register


def find_route(method, path):
    for entry in ROUTES.get(method, ()):
        if match := entry.pattern.fullmatch(path):
            return entry, match.groupdict()
    return None, {}


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def answer(call, interaction_id, interaction_token):
    interaction = call.discord.interactions.get(interaction_token)
    if interaction is None or str(interaction.id) != interaction_id:
        raise ApiError(404, 10062, "Unknown interaction")
    interaction.respond(call.body["type"], call.body.get("data") or {}, call.uploads)
    if call.query.get("with_response", "").lower() not in ("1", "true"):
        return None
    summary = {"id": interaction_id, "type": interaction.kind}
    resource = {"type": interaction.answer}
    if message := interaction.original:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = message.loading
        summary["response_message_ephemeral"] = message.ephemeral
        if interaction.answer in (Answer.MESSAGE, Answer.UPDATE):
            resource["message"] = message.payload()
    return {"interaction": summary, "resource": resource}


@route("POST", "/webhooks/{webhook_id}/{webhook_token}")
def follow_up(call, **webhook):
    return _interaction(call, **webhook).follow_up(call.body, call.uploads).payload()


@route("GET", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def get_by_token(call, message_id, **webhook):
    return _interaction(call, **webhook).own_message(message_id).payload()


@route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def edit_by_token(call, message_id, **webhook):
    interaction = _interaction(call, **webhook)
    return interaction.edit(interaction.own_message(message_id), call.body, call.uploads).payload()


@route("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def delete_by_token(call, message_id, **webhook):
    _interaction(call, **webhook).own_message(message_id).delete()


@route("POST", "/channels/{channel_id}/messages")
def create_message(call, channel_id):
    channel = _channel(call, channel_id)
    nonce = call.body.get("nonce") if call.body.get("enforce_nonce") else None
    message = channel.by_nonce.get(nonce) or channel.send(call.body, call.uploads)
    if nonce is not None:
        channel.by_nonce[nonce] = message
        if len(channel.by_nonce) > NONCES_REMEMBERED:
            del channel.by_nonce[next(iter(channel.by_nonce))]
    return message.payload()


@route("GET", "/channels/{channel_id}/messages")
def list_messages(call, channel_id):
    channel, before = _channel(call, channel_id), int(call.query.get("before", 2**64))
    readable = channel.messages if channel.allows("read_message_history") else []
    latest = [message for message in reversed(readable) if message.id < before]
    return [message.payload() for message in latest[: int(call.query.get("limit", 50))]]


@route("GET", "/channels/{channel_id}/messages/{message_id}")
def get_message(call, **where):
    message = _message(call, **where)
    message.channel.need("read_message_history")
    return message.payload()


@route("PATCH", "/channels/{channel_id}/messages/{message_id}")
def edit_message(call, **where):
    message = _message(call, **where)
    if message.author is not call.discord.bot:
        raise ApiError(403, 50005, "Cannot edit a message authored by another user")
    message.channel.edit(message, call.body, call.uploads, by_token=False)
    return message.payload()


@route("DELETE", "/channels/{channel_id}/messages/{message_id}")
def delete_message(call, **where):
    message = _message(call, **where)
    if message.author is not call.discord.bot:
        message.channel.need("manage_messages")
    message.delete()


@route("GET", "/channels/{channel_id}")
def get_channel(call, channel_id):
    return _channel(call, channel_id).payload()


@route("PATCH", "/channels/{channel_id}")
def edit_thread(call, channel_id):
    thread = _channel(call, channel_id)
    if not isinstance(thread, Thread):
        raise ApiError(403, 50013, "Missing Permissions")
    thread.check_send()
    archived, name = call.body.get("archived", thread.archived), call.body.get("name", thread.name)
    if archived:
        thread.check_edit()
    someone_elses = thread.owner is not call.discord.bot
    if call.body.get("locked") or (someone_elses and (archived or name != thread.name)):
        thread.need("manage_threads")
    require_length(name, "thread name", 1, 100)
    thread.name = name
    thread.update(archived=archived, locked=False)
    return thread.payload()


@route("DELETE", "/channels/{channel_id}")
def delete_channel(call, channel_id):
    channel = _channel(call, channel_id)
    channel.need("manage_threads" if isinstance(channel, Thread) else "manage_channels")
    channel.delete()
    return channel.payload()


@route("GET", "/guilds/{guild_id}/threads/active")
def list_active_threads(call, guild_id):
    threads = call.discord.servers[int(guild_id)].payload()["threads"]
    return {"threads": threads, "members": [], "has_more": False}


@route("POST", "/channels/{channel_id}/threads")
@route("POST", "/channels/{channel_id}/messages/{message_id}/threads")
def create_thread(call, channel_id, message_id=None):
    channel = _channel(call, channel_id)
    if not isinstance(channel, TextChannel) or channel.kind == VOICE:
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    # Without a starter message, a thread is private unless it asks to be public.
    kind = NEWS_THREAD if channel.kind == NEWS else PUBLIC_THREAD
    public = message_id or call.body.get("type") == kind
    require(public or channel.kind != NEWS, f"an announcement channel's threads have type {kind}")
    channel.need("create_public_threads" if public else "create_private_threads")
    require_length(call.body.get("name"), "thread name", 1, 100)
    if any(word in call.body["name"] for word in channel.server.blocked_words):
        raise ApiError(400, 200001, "Title was blocked by automatic moderation")
    thread_id = _message(call, channel_id, message_id).id if message_id else None
    if thread_id in call.discord.channels:
        raise ApiError(400, 160004, "A thread has already been created for this message")
    return Thread(channel, call.body["name"], owner=call.discord.bot, id=thread_id).payload()


@route("POST", "/users/@me/channels")
def open_dm(call):
    user = call.discord.users.get(int(call.body["recipient_id"]))
    if user is None or user.bot:
        raise ApiError(400, 50033, "Invalid Recipient(s)")
    return user.dm.payload()


@route("GET", "/users/@me")
def get_bot(call):
    return call.discord.bot.payload()


@route("GET", "/users/@me/guilds")
def list_servers(call):
    after, limit = int(call.query.get("after", 0)), int(call.query.get("limit", 200))
    joined = [s for id, s in sorted(call.discord.servers.items()) if s.has_bot and id > after]
    return [{"id": str(server.id), "name": server.name} for server in joined[:limit]]


@route("DELETE", "/users/@me/guilds/{guild_id}")
def leave_server(call, guild_id):
    server = call.discord.servers.get(int(guild_id))
    if server is None or not server.has_bot:
        raise ApiError(404, 10004, "Unknown Guild")
    server.remove_bot()


@route("GET", "/oauth2/applications/@me")
def get_application(call):
    return {
        "id": str(call.discord.bot.id),
        "name": call.discord.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": call.discord.owner.payload(),
        "verify_key": "",
        "flags": 0,
    }


@route("GET", "/gateway/bot")
def get_gateway(call):
    remaining = 1000 - call.discord.gateway.identifies
    limit = {"total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1}
    discord = call.discord
    url = discord.advised_gateway_url or discord.gateway_url
    return {"url": url, "shards": discord.shard_count, "session_start_limit": limit}


@route("GET", "/applications/{application_id}/commands")
def list_commands(call, application_id):
    return list(_application(call, application_id).commands.values())


@route("PUT", "/applications/{application_id}/commands")
def put_commands(call, application_id):
    discord = _application(call, application_id)
    check_commands(call.body)
    ids = {name: command["id"] for name, command in discord.commands.items()}
    shared = {"application_id": application_id, "version": str(new_id())}
    discord.commands = {
        command["name"]: command | shared | {"id": ids.get(command["name"]) or str(new_id())}
        for command in call.body
    }
    return list(discord.commands.values())


@route("GET", "/applications/{application_id}/emojis")
def list_emojis(call, application_id):
    return {"items": list(_application(call, application_id).emojis.values())}


@route("POST", "/applications/{application_id}/emojis")
def create_emoji(call, application_id):
    emojis = _application(call, application_id).emojis
    name, (kind, _, encoded) = call.body["name"], call.body["image"].partition(";base64,")
    require(re.fullmatch(r"\w{2,32}", name, re.ASCII), f"emoji name {name!r} is invalid")
    require(kind.startswith("data:image/") and encoded, "image must be a data URI")
    require(len(encoded.rstrip("=")) * 3 // 4 <= MAX_EMOJI_BYTES, "an emoji is over 256 KiB")
    require(all(emoji["name"] != name for emoji in emojis.values()), f"emoji {name} exists")
    if len(emojis) >= MAX_EMOJIS:
        raise ApiError(400, 30008, "Maximum number of emojis reached")
    emoji_id = new_id()
    emojis[emoji_id] = {"id": str(emoji_id), "name": name, "animated": False, "available": True}
    return emojis[emoji_id]


@route("DELETE", "/applications/{application_id}/emojis/{emoji_id}")
def delete_emoji(call, application_id, emoji_id):
    if not _application(call, application_id).emojis.pop(int(emoji_id), None):
        raise ApiError(404, 10014, "Unknown Emoji")


def _application(call, application_id):
    if application_id != str(call.discord.bot.id):
        raise ApiError(403, 50001, "Missing Access")
    return call.discord


def _interaction(call, webhook_id, webhook_token):
    interaction = call.discord.interactions.get(webhook_token)
    if interaction is None or webhook_id != str(call.discord.bot.id):
        raise ApiError(401, 50027, "Invalid Webhook Token")
    interaction.check_token()
    return interaction


def _channel(call, channel_id):
    channel = call.discord.channels.get(int(channel_id))
    if channel is None:
        raise ApiError(404, 10003, "Unknown Channel")
    channel.check_access()
    return channel


def _message(call, channel_id, message_id):
    message = _channel(call, channel_id).by_id.get(int(message_id))
    if message is None or message.ephemeral:
        raise ApiError(404, 10008, "Unknown Message")
    return message
