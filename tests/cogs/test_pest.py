"""One member at the tap limit, beside two who are playing."""

import itertools
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from bot import limits
from bot.club.budget import ALLOWANCES, Cost
from tests.harness import Club
from tests.storage.rows import sql
from tests.wording import says

PAUSE = ALLOWANCES[Cost.TAP].then_every
COSTS = set(Cost) - {Cost.TAP}


class Pest:
    """Does in turn everything that others can see, and taps at random in between."""

    def __init__(self, room, member, channel, podium, victims):
        self.room, self.member, self.channel = room, member, channel
        self.podium, self.victims = podium, victims
        self.rng = random.Random(1)

    def slash(self, name, **options):
        return self.room.slash(self.member, name, self.channel, **options)

    def tap(self, *names):
        """The latest button with one of these names, or with none any button."""
        room = self.room
        for message in reversed(self.channel.history(viewer=self.member)[-40:]):
            seen = room.see(message)
            ids = [part["custom_id"] for part in seen.enabled if "label" in part]
            ids = [i for i in ids if i.partition(":")[0] in names or not names]
            if ids := [i for i in ids if not i.startswith("forget")]:
                return room.tap(self.member, seen, custom_id=self.rng.choice(ids))
        return self.slash("chips")

    def dismiss_old_answers(self):
        """Or reading the channel would take most of the test's time."""
        messages = self.room.env.backend.messages[self.channel.id]
        for message in [each for each in messages.values() if each.is_ephemeral][:-20]:
            del messages[message.id]

    def actions(self):
        room, slash, tap, podium = self.room, self.slash, self.tap, self.podium
        for victim in itertools.cycle(self.victims):
            yield room.tap(self.member, podium, custom_id=podium.id_of("again"))
            for _ in range(6):  # long enough for the invitation to go out
                yield slash("stats")
                yield tap("share-stats")
            yield slash("table")
            yield slash("leave")
            yield slash("julepe", ante=1, buy_in=1, thread=True)
            yield slash("night open")
            yield tap("night-join")
            yield tap("night-withdraw")
            yield slash("night show")
            yield tap("night-cancel")
            yield tap("night-cancel-sure")
            yield slash("duel", member=victim)
            yield tap("duel-decline")
            yield slash("gift", member=victim, amount="1")
            yield slash("privacy export")
            yield slash("leaderboard")
            yield tap("share-board")
            yield tap()
            yield slash("leave")


@pytest.mark.usefixtures("quick_experts", "quick_coach")
@pytest.mark.parametrize("seconds", [60, pytest.param(600, marks=pytest.mark.soak)])
async def test_one_member_at_the_tap_limit_spoils_nothing(room, seconds):
    ana, bo, cy, di = room.members(4)
    moderator = Club(room.repo, room.clock).moderator(guild=room.guild.id)
    await moderator.configure(lambda settings: replace(settings, gift_cap=1000))
    await room.seat([ana, bo], "poker-roulette", rounds=1)
    await room.play([ana, bo])
    pest = Pest(room, ana, room.channel, room.board, [bo, bo, cy, di])
    room.channel = room.guild.create_text_channel("quiet")
    await room.seat([cy, di], "poker-roulette", rounds=0, buy_in=1000, ante=1)

    posts, tables = [], {}

    def note_post(event, payload):
        if event == "MESSAGE_CREATE" and int(payload["channel_id"]) != room.channel.id:
            posts.append(str(payload))

    room.env.backend.subscribers.append(note_post)
    room.tables.listeners.changed.append(lambda change: tables.update({change.table.id: change}))
    began, refused, moves = room.clock.now(), Counter(), 0
    for number, action in enumerate(pest.actions()):
        answer = await action
        refused.update(cost for cost in COSTS if answer and says(answer, f"spent-{cost}"))
        assert sum(t.is_present(ana.id) for t in room.tables.live.values()) <= (
            limits.WAITING_TABLES_PER_MEMBER
        )
        pest.dismiss_old_answers()
        await room.wait(PAUSE)
        table = room.table
        if number % 20 == 0 and table.to_act is not None:
            player = next(p for p in (cy, di) if p.id == table.players[table.to_act].user_id)
            panel = room.panel(player)
            safe = next(m for m in panel.moves if re.search(":(check|call):", m["custom_id"]))
            await room.tap(player, panel, custom_id=safe["custom_id"])
            assert room.table.turn > table.turn
            moves += 1
        if room.clock.now() >= began + seconds:
            break

    def most(cost):
        return ALLOWANCES[cost].at_once + seconds // ALLOWANCES[cost].then_every

    [(nights,)] = await sql(room.repo, "SELECT COUNT(*) FROM nights")
    [(duels,)] = await sql(room.repo, "SELECT COUNT(*) FROM duels")
    threads = sum(
        r.method == "POST" and r.path.endswith("/threads") for r in room.env.http_requests
    )
    mentions = [sum(f"<@{v.id}>" in p for p in posts) for v in (bo, cy, di)]
    opened = len(tables) - 1
    assert 0 < opened <= most(Cost.TABLE) and 0 < threads <= most(Cost.THREAD)
    assert 0 < nights <= most(Cost.NIGHT) and 0 < duels <= most(Cost.DUEL)
    assert 0 < max(mentions) <= most(Cost.MENTION)
    # A table, a night and a duel each have one message. A thread has a notice and a Join card.
    assert len(posts) <= most(Cost.POST) + opened + 2 * threads + nights + duels + sum(mentions)
    assert {Cost.TABLE, Cost.NIGHT, Cost.POST, Cost.JOB} <= set(refused)
    assert moves >= seconds // 20 and not any(player.misses for player in room.table.players)
    assert await room.slash(bo, "julepe", pest.channel) and await room.tables.seating(bo.id)
