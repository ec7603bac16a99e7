"""Keeping a member out of a server's club."""

import math
from contextlib import suppress
from enum import auto

from cachetools import TTLCache

from bot.clock import Clock
from bot.club.moderation import ActionKind, Moderation
from bot.club.wallets import DAY, Member, enrol_recipient
from bot.locales.refusal import Reason, Refused
from bot.locales.text import Typed
from bot.locks import KeyedLocks
from storage import Repository
from storage.drivers.database import Transaction, Work
from storage.records import FORGOTTEN
from storage.stores.actions import log_action
from storage.stores.bans import BanList, delete_ban, read_bans, write_ban
from storage.stores.members import read_claims

LONGEST_DAYS = 365
KEPT_SECONDS = 60  # so that a process which serves only a server's DMs learns of its bans


class BanRefusal(Reason):
    BANNED = auto()
    BANNED_UNTIL = auto()
    NOT_BANNED = auto()
    BAN_OF_SELF = auto()


class Bans:
    """Every tap checks for a ban, so each server's list is kept in memory."""

    def __init__(self, repository: Repository, clock: Clock) -> None:
        self._repository = repository
        self._clock = clock
        self._lists = TTLCache[int, BanList](math.inf, KEPT_SECONDS, clock.steady)
        self._locks = KeyedLocks()  # so that a list read during a change is not kept

    async def check(self, guild_id: int, user_id: int) -> None:
        if (bans := self._lists.get(guild_id)) is None:
            async with self._locks[guild_id]:
                bans = self._lists.get(guild_id) or await self._repository.bans.of(guild_id)
                self._lists.setdefault(guild_id, bans)
        until = bans.until(user_id)
        if until == math.inf:
            raise Refused(BanRefusal.BANNED)
        if until > self._clock.now():
            raise Refused(BanRefusal.BANNED_UNTIL, at=f"{until:.0f}")

    async def ban(self, by: Moderation, member: Member, days: int | None) -> float | None:
        """Ban a member, in place of any earlier ban. Return when it ends, or None for never."""
        if member.id == by.moderator:
            raise Refused(BanRefusal.BAN_OF_SELF)
        ends_at = by.now + days * DAY if days else None

        async def work(tx: Transaction) -> None:
            with suppress(Refused):  # they have asked to be forgotten
                await enrol_recipient(tx, by.guild_id, member, by.now)  # for the log to name them
            await write_ban(tx, by.guild_id, member.id, ends_at)
            await _log(tx, by, ActionKind.BAN, member, days=days or 0)

        await self._change(by.guild_id, work)
        return ends_at

    async def unban(self, by: Moderation, member: Member) -> None:
        async def work(tx: Transaction) -> None:
            if (await read_bans(tx, by.guild_id)).until(member.id) <= by.now:
                raise Refused(BanRefusal.NOT_BANNED, member=Typed(member.name))
            await delete_ban(tx, by.guild_id, member.id)
            await _log(tx, by, ActionKind.UNBAN, member)

        await self._change(by.guild_id, work)

    async def _change(self, guild_id: int, work: Work[None]) -> None:
        async with self._locks[guild_id]:
            try:
                await self._repository.change(guild_id, work)
            finally:
                self._lists.pop(guild_id, None)


async def _log(
    tx: Transaction, by: Moderation, kind: ActionKind, member: Member, **details: int
) -> None:
    is_known = await read_claims(tx, by.guild_id, member.id) is not None
    await log_action(tx, by.action(kind, member.id if is_known else FORGOTTEN, details))
