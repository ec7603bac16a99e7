"""A small server's month: eight members in three zones, at most two of them online at once.

`Tally` is kept from what members are shown as they play, and shares no code with the bot's own.
"""

import math
import random
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

from tests.cogs.club.alone import play_on
from tests.cogs.club.test_card import mention
from tests.cogs.club.test_daily import type_zone
from tests.wording import label

MADRID, MEXICO, SYDNEY = map(ZoneInfo, ("Europe/Madrid", "America/Mexico_City", "Australia/Sydney"))
# Where each lives, their hour there, and on what share of days they come.
HABITS = {
    "Ana": (MADRID, 8, 0.9),
    "Bo": (MADRID, 21, 0.5),
    "Cy": (MADRID, 23, 0.2),
    "Di": (MEXICO, 13, 0.5),
    "Ed": (MEXICO, 20, 0.3),
    "Flo": (MEXICO, 22, 0.1),
    "Gus": (SYDNEY, 7, 0.3),
    "Hal": (SYDNEY, 21, 0.4),
}
DUEL_SECONDS = 3 * 24 * 3600


def signed(text):
    """The gains and losses in a text."""
    found = re.findall(r"([+−±])([\d,]+)", text)
    return [int(digits.replace(",", "")) * (-1 if sign == "−" else 1) for sign, digits in found]


def monday(day):
    return day - timedelta(day.weekday())


@dataclass
class OpenDuel:
    key: str
    names: tuple[str, str]
    ends_at: float
    scores: dict = field(default_factory=dict)  # None for someone who gave up


class Tally:
    def __init__(self):
        self.scores = defaultdict(dict)  # by day, and then by name
        self.pars = {}
        self.duels = []  # the day that each ended, its two names and its winner
        self.games = []  # the same, of games with computers

    def points(self, is_counted=lambda day: True):
        totals = Counter()
        for day in filter(is_counted, self.scores):
            for name, score in self.scores[day].items():
                others = [s for other, s in self.scores[day].items() if other != name]
                others.append(self.pars[day])
                beaten = sum(Fraction(1, 2) if s == score else s < score for s in others)
                totals[name] += 10 + Fraction(100 * beaten, len(others))
        return {name: math.floor(total + Fraction(1, 2)) for name, total in totals.items()}

    def streak(self, name, day):
        played = name in self.scores.get(day, ())
        return 1 + self.streak(name, day - timedelta(1)) if played else 0


class Month:
    def __init__(self, room, moderator, seed):
        self.room, self.moderator, self.rng = room, moderator, random.Random(seed)
        self.members = {name: room.member(name) for name in HABITS}
        self.tally, self.open_duels = Tally(), []

    @property
    def today(self):
        return datetime.fromtimestamp(self.room.clock.now(), MADRID).date()

    async def set_up(self, first_day):
        """From the club card alone."""
        room, moderator = self.room, self.moderator
        await self.wait_until(first_day, 0, MADRID)
        self._fix_chance()
        card = await mention(room, moderator)
        page = await room.tap(moderator, card, label("button-set-up"))
        await type_zone(room, moderator, page, label("button-change-zone"), "Madrid")
        await room.slash(moderator, "admin set", monthly_seasons=True)
        for member in self.members.values():
            await room.slash(member, "preferences", pictures="off")

    async def live(self, day):
        """A day of the server's, which in Mexico begins the evening before."""
        visits = [
            (at, name)
            for name, (zone, hour, keenness) in HABITS.items()
            for local in (day - timedelta(1), day, day + timedelta(1))
            if (at := datetime.combine(local, time(hour), zone)).astimezone(MADRID).date() == day
            and self.rng.random() < keenness
        ]
        if day.weekday() == 5:
            visits.append((datetime.combine(day, time(17), MADRID), ""))
        for at, name in sorted(visits):
            await self.room.wait(max(at.timestamp() - self.room.clock.now(), 0))
            self.call_time()
            await (self._visit(name) if name else self._play_together())

    async def wait_until(self, day, hour, zone, minute=0):
        at = datetime.combine(day, time(hour, minute), zone).timestamp()
        await self.room.wait(at - self.room.clock.now())

    async def restart(self, down_for=0):
        await self.room.restart(down_for)
        self._fix_chance()

    def call_time(self):
        for duel in [d for d in self.open_duels if d.ends_at <= self.room.clock.now()]:
            self.open_duels.remove(duel)
            finished = [name for name, score in duel.scores.items() if score is not None]
            if len(duel.scores) == 2 and finished:
                ended = datetime.fromtimestamp(duel.ends_at, MADRID).date()
                self.tally.duels.append((ended, duel.names, finished[0]))

    def _fix_chance(self):
        attempts = self.room.env.bot.services.attempts
        attempts.new_secret = lambda size: self.rng.randbytes(size).hex()

    async def _visit(self, name):
        room, member = self.room, self.members[name]
        offer = await room.slash(member, "daily")
        seen = await room.tap(member, offer, label("button-play-todays"))
        if figures := await self._play(member, seen):
            self.tally.scores[self.today][name], self.tally.pars[self.today] = figures[:2]
        for duel in [d for d in self.open_duels if name in d.names and name not in d.scores]:
            await self._play_duel(name, duel)
        busy = {other for duel in self.open_duels if name in duel.names for other in duel.names}
        if not busy and self.rng.random() < 0.15 + 0.85 * (not self.open_duels + self.tally.duels):
            rivals = {other: habit[2] for other, habit in HABITS.items() if other != name}
            [rival] = self.rng.choices(list(rivals), list(rivals.values()))
            game = self.rng.choice(("julepe", "poker-roulette"))
            ends_at = room.clock.now() + DUEL_SECONDS
            seen = await room.slash(member, "duel", member=self.members[rival], game=game)
            key = seen.id_of("duel-play").split(":")[1]
            self.open_duels.append(OpenDuel(key, (name, rival), ends_at))
            await self._play_duel(name, self.open_duels[-1])

    async def _play_duel(self, name, duel):
        room, member, play = self.room, self.members[name], f"duel-play:{duel.key}"
        card = next(s for s in room.public() if play in (p["custom_id"] for p in s.enabled))
        figures = await self._play(member, await room.tap(member, card, custom_id=play), True)
        duel.scores[name] = figures and figures[0]
        if len(duel.scores) == 2 and None not in duel.scores.values():
            self.open_duels.remove(duel)
            is_drawn = len(set(duel.scores.values())) == 1
            winner = None if is_drawn else max(duel.scores, key=duel.scores.get)
            self.tally.duels.append((self.today, duel.names, winner))

    async def _play(self, member, seen, is_duel=False):
        """The member's score and then the expert's, or None if they gave up."""

        def stops(seen):
            return label("button-alone-result") in seen.labels or self.rng.random() < 0.004

        def choose(controls):
            return self.rng.choice(controls[:2])

        seen = await play_on(self.room, member, seen, choose, stops)
        if label("button-alone-result") not in seen.labels:
            return None
        score = signed(seen.text)[0]
        if is_duel:
            return [score]
        await self.room.tap(member, seen, label("button-alone-result"))
        return [score, signed(self.room.see(seen.message).text)[1]]

    async def _play_together(self):
        room, names = self.room, tuple(self.rng.sample(("Ana", "Bo", "Cy"), 2))
        friends = [self.members[name] for name in names]
        await room.seat(friends, "poker-roulette", start=False, betting=False, rounds=1)
        table_id = room.table.id
        await room.tap(friends[0], room.board, label("button-fill-and-start"))
        await room.play(friends)
        stacks = dict(zip(names, (await room.tables.get(table_id)).match.stacks, strict=False))
        winner = max(stacks, key=stacks.get) if len(set(stacks.values())) == 2 else None
        self.tally.games.append((self.today, names, winner))
