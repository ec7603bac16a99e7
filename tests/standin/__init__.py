"""A stand-in for Discord on loopback, REST and gateway, to run the real bot process against.

    async with Discord(rate_limits=False) as discord:
        server = discord.add_server()
        channel = server.add_channel()
        ana = server.add_member("ana", nick="Ana", locale="es-ES", manage_server=True)
        async with BotProcess(discord, database_url="sqlite:///club.db") as bot:
            lobby = await ana.slash(channel, "julepe start", ante=5).shown()
            await ana.click(lobby, "Start")
            await channel.until(lambda: "Triunfo" in channel.messages[-1].text)
            await bot.restart()
        discord.assert_clean()  # no violation, and every interaction answered

Members. `slash`, `click`, `select` and `submit_modal(opener, *answers)` send at once and return an
`Interaction`. Await it for the answer (`Unanswered` after 3 s), or gather several for simultaneous
taps; `await it.shown()` gives the message it produced, also after a deferral. It has `message`,
`original`, `followups`, `modal`, `answer` and `answer_seconds`. What Discord's client would not
allow raises `Impossible`; `click(message, custom_id=old, stale=True)` taps a button that has gone.
Also `say`, `leave`, `close_dms` and `dm`.

Messages are live objects: `text`, `buttons`, `selects`, `files`, `alt_texts`, `ephemeral`,
`deleted`, `edits`, `history`, `pings` (whom it notified) and `mentions` (whom it highlights now).
See `channel.messages` (public), `channel.seen_by(member)` and `discord.pings` (who, message).

Waiting. `discord.until(predicate, within=10)` asks after every request; `channel.until` only when
that channel changes, so use it under load. `discord.on_message(listener)` reports each change.

Trouble. `channel.deny("attach_files")`, `allow`, `delete`; `thread.archive(locked=True)`;
`message.delete()`; `server.remove_bot()`; `discord.age(16 * 60)`; `discord.revoke_token()`;
`channel.expire_tokens()`; `discord.gateway.drop(resumable=False)` or `with gateway.outage():`;
`with gateway.silence():`; `with bot.frozen():`; `bot.step_clock(-3600)`;
and faults, with the fields of `faults.Fault`:

    discord.faults.add("PATCH", "/channels/*/messages/*", status=503, times=2)
    discord.faults.add("POST", "/webhooks/*", drop=True, after=True, chance=0.05)
    discord.faults.weather = Weather(seed=0, share=0.1)  # any error at all, on any route

Also `channel.refuse_uploads()`, `channel.add_thread(private=True)`, `server.add_channel(kind=NEWS)`
or `VOICE`, `server.blocked_words`, and `discord.rate_limits.shared[channel] = (30, 60.0)`.
`discord.uplink.bits_a_second = 1e6` makes every request and gateway frame queue for a thin line.

Measuring. `discord.traffic` has requests, counters, answer times and violations. For a long run,
`keep_history=False` keeps no file bytes, no dead tokens and only a channel's last 200 messages, and
`check_schema=False` skips the slow check against the schema that DISCORD_OPENAPI names.

Where Discord publishes no rule, this one is a guess: the per-channel and per-token buckets; three
edits of an hour-old message, then 429 with code 30046; a token needs Attach Files in public only;
a removed bot's tokens get 50001; and a shared limit counts edits, but not first responses.
"""

from .errors import Impossible, Unanswered
from .interactions import Answer
from .process import BotExited, BotProcess
from .schema import needs_schema
from .service import TOKEN, Discord

__all__ = [
    "TOKEN",
    "Answer",
    "BotExited",
    "BotProcess",
    "Discord",
    "Impossible",
    "Unanswered",
    "needs_schema",
]
