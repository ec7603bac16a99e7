"""Every test here runs once in each language, as the locale of everybody's Discord."""

from collections import defaultdict

import discord
import pytest

from bot.club.wallets import Member
from tests.harness import Club


class Everybody(defaultdict):
    def get(self, key, default=None):
        return self[key]


@pytest.fixture(params=["en-US", "es-419"])
def either(request, room, monkeypatch):
    """Picks, of an English and a Spanish text, the one that this run expects."""
    room.speak(monkeypatch, Everybody(lambda: request.param))

    def pick(english, spanish):
        return english if request.param == "en-US" else spanish

    pick.language = pick("en", "es")
    return pick


@pytest.fixture
def moderators(room):
    permissions = discord.Permissions(manage_guild=True)
    return room.guild.create_role("Moderators", permissions=permissions)


@pytest.fixture
def admin(room, moderators):
    """Runs a subcommand of /admin as the moderator Mo."""
    mo = room.member("Mo", roles=[moderators])

    async def run(name, **options):
        if name not in ("settings", "permissions", "log"):
            options = {"reason": "house rules", **options}
        return await room.slash(mo, f"admin {name}", **options)

    run.member = mo
    return run


@pytest.fixture
def play(room):
    """Plays a game behind Discord's back, which takes a fraction of the time."""
    club = Club(room.repo, room.clock)

    async def game(players, name="julepe", **options):
        members = [Member(player.id, player.name) for player in players]
        return await club.play(members, name, **{"guild": room.guild.id, **options})

    return game
