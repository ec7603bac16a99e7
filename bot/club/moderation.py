"""What a moderator can do. Each action is written to the moderators' log."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from uuid import uuid4

from bot import limits
from bot.club.amounts import parse_amount
from bot.club.nights import entering
from bot.club.nights.night import Night
from bot.club.nights.service import NightService
from bot.club.rating.backlog import catch_up
from bot.club.refusals import ClubRefusal
from bot.club.routines.schedule import follow_settings
from bot.club.settings import NOWHERE, ServerSettings, settings_in, settings_of
from bot.club.wallets import Member, Payment, enrol_recipient, no_wallet
from bot.games.codec import to_json
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from bot.tables import play
from bot.tables.refusals import TableRefusal
from bot.tables.service import TableService
from bot.tables.table import Table
from storage import Repository
from storage.drivers.database import Transaction
from storage.records import Cause, Transfer, minted
from storage.stores.actions import ModeratorAction, log_action
from storage.stores.ledger import read_funds, write_transfer
from storage.stores.members import read_claims
from storage.stores.rankings import set_struck
from storage.stores.seasons import Season, close_season
from storage.stores.servers import leave_zone, write_settings


class ActionKind(StrEnum):
    """Each is worded in the log as `log-<its name>`."""

    SET = auto()
    GRANT = auto()
    TAKE = auto()
    REMOVE = auto()
    WITHDRAW = auto()
    BAN = auto()
    UNBAN = auto()
    VOID = auto()
    CANCEL_NIGHT = auto()
    INSPECT = auto()
    STRIKE = auto()
    RESTORE = auto()
    SEASON = auto()
    EXPORT = auto()
    MONTH = auto()  # this and those after it are the bot's own
    UNPOSTED = auto()
    CHANNELS_DELETED = "channels-deleted"


@dataclass(frozen=True, slots=True)
class Moderation:
    """One moderator on one server, at one moment and for one reason, which may be empty."""

    repository: Repository
    guild_id: int
    moderator: int
    reason: str
    now: float

    async def configure(self, change: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
        async def work(tx: Transaction) -> ServerSettings:
            before = await settings_in(tx, self.guild_id)
            after = change(before)
            after.check()
            if not (changes := after.changes_from(before)):
                raise Refused(ClubRefusal.NOTHING_CHANGED)
            await write_settings(tx, self.guild_id, to_json(after))
            if after.time_zone != before.time_zone:
                await leave_zone(tx, self.guild_id, before.time_zone, self.now)
            await follow_settings(tx, self.guild_id, after, self.now)
            await log_action(tx, self.action(ActionKind.SET, details=changes))
            return after

        return await self.repository.change(self.guild_id, work)

    async def size_of_grant(self, member: Member, typed: str) -> int:
        """What `grant` would give now."""
        repository, guild_id = self.repository, self.guild_id
        held = (await repository.ledger.funds(guild_id, member.id)).total
        if await repository.members.name(guild_id, member.id) is None:
            held = (await settings_of(repository, guild_id)).starting_chips
        return _granted(typed, limits.BALANCE - held)

    async def grant(self, member: Member, typed: str) -> Payment:
        async def work(tx: Transaction) -> Payment:
            room = await enrol_recipient(tx, self.guild_id, member, self.now)
            return await self._mint(tx, Cause.GRANT, member, _granted(typed, room))

        return await self.repository.change(self.guild_id, work)

    async def take(self, member: Member, typed: str) -> Payment:
        """Take chips from the wallet alone, since chips at a table belong to the game."""

        async def work(tx: Transaction) -> Payment:
            await self._require_known(tx, member)
            funds = await read_funds(tx, self.guild_id, member.id)
            if not funds.wallet:
                raise Refused(
                    ClubRefusal.NOTHING_TO_TAKE,
                    member=Typed(member.name),
                    at_tables=funds.at_tables,
                )
            return await self._mint(tx, Cause.TAKE, member, -parse_amount(typed, 1, funds.wallet))

        return await self.repository.change(self.guild_id, work)

    async def strike(self, member: Member, struck: bool) -> None:
        async def work(tx: Transaction) -> None:
            await self._require_known(tx, member)
            if not await set_struck(tx, self.guild_id, member.id, struck):
                already = ClubRefusal.ALREADY_STRUCK if struck else ClubRefusal.NOT_STRUCK
                raise Refused(already, member=Typed(member.name))
            await log_action(
                tx, self.action(ActionKind.STRIKE if struck else ActionKind.RESTORE, member.id)
            )

        await self.repository.change(self.guild_id, work)

    async def close_season(self) -> Season:
        async def work(tx: Transaction) -> Season:
            if (season := await close_season(tx, self.guild_id, self.now)) is None:
                raise Refused(ClubRefusal.SEASON_EMPTY)
            await log_action(tx, self.action(ActionKind.SEASON, details={"season": season.number}))
            return season

        await catch_up(self.repository, self.guild_id)
        return await self.repository.change(self.guild_id, work)

    async def is_in_a_hand(self, tables: TableService, member: Member) -> bool:
        seated_at = [await tables.get(table_id) for table_id in await tables.seating(member.id)]
        return any(t.guild_id == self.guild_id and t.to_act is not None for t in seated_at)

    async def remove(
        self, tables: TableService, nights: NightService, member: Member
    ) -> tuple[list[Table], list[Night]]:
        """Make a member leave this server's tables and card nights. Return those they left."""
        left, withdrawn = [], []
        # Nights first, or one could seat them again meanwhile.
        for night in await nights.open_on(self.guild_id):
            with suppress(Refused):  # they are not in it
                withdrawn.append(await nights.apply(night, entering.remove, member.id))
                await self.note(ActionKind.WITHDRAW, member, {"channel": night.channel_id})
        for table_id in await self.repository.tables.seating(member.id):
            with suppress(Refused):  # they are leaving already, or it has just closed
                row = await self.repository.tables.load(table_id)
                if row and row.guild_id == self.guild_id:
                    left.append(await tables.apply(table_id, play.leave, member.id, self.moderator))
                    await self.note(ActionKind.REMOVE, member, {"channel": row.channel_id})
        if not (left or withdrawn):
            raise Refused(ClubRefusal.MEMBER_NOT_SEATED, member=Typed(member.name))
        return left, withdrawn

    async def void(self, tables: TableService, channel_id: int) -> Table:
        row = await self.repository.tables.open_in(channel_id)
        if row is None or row.guild_id != self.guild_id:
            raise Refused(TableRefusal.NO_TABLE_HERE)
        voided = await tables.void(row.id)
        await self.note(ActionKind.VOID, details={"channel": channel_id, "table": row.id})
        return voided

    async def note(
        self,
        kind: ActionKind,
        member: Member | None = None,
        details: Mapping[str, object] | None = None,
    ) -> None:
        """Log an action that only reads, or whose change has a transaction of its own."""

        async def work(tx: Transaction) -> None:
            if member:
                await self._require_known(tx, member)
            await log_action(tx, self.action(kind, member.id if member else 0, details))

        await self.repository.change(self.guild_id, work)

    async def _mint(self, tx: Transaction, cause: Cause, member: Member, chips: int) -> Payment:
        transfer = Transfer(f"{cause}:{uuid4().hex}", cause, minted(member.id, chips))
        await write_transfer(tx, self.guild_id, transfer, self.now)
        action = self.action(ActionKind(cause), member.id, {"chips": abs(chips)})
        await log_action(tx, replace(action, transfer_key=transfer.key))
        return Payment(cause, abs(chips), (await read_funds(tx, self.guild_id, member.id)).wallet)

    async def _require_known(self, tx: Transaction, member: Member) -> None:
        """Refuse a member who is not enrolled, as `/privacy forget` would miss them in the log."""
        if await read_claims(tx, self.guild_id, member.id) is None:
            raise no_wallet(member)

    def action(
        self, kind: ActionKind, subject: int = 0, details: Mapping[str, object] | None = None
    ) -> ModeratorAction:
        return ModeratorAction(
            self.guild_id, self.now, self.moderator, self.reason, kind.value, subject, details or {}
        )


async def drop_deleted_channels(
    repository: Repository, guild_id: int, exists: Callable[[int], bool], now: float
) -> None:
    """Drop deleted channels from those where tables may open. If none is left, none may open."""

    def surviving(settings: ServerSettings) -> tuple[int, ...]:
        return settings.channels and (tuple(filter(exists, settings.channels)) or NOWHERE)

    async def work(tx: Transaction) -> None:
        before = await settings_in(tx, guild_id)
        if (channels := surviving(before)) != before.channels:
            await write_settings(tx, guild_id, to_json(replace(before, channels=channels)))
            left = 0 if channels == NOWHERE else len(channels)
            await log_own_action(tx, guild_id, now, ActionKind.CHANNELS_DELETED, left=left)

    if surviving(settings := await settings_of(repository, guild_id)) != settings.channels:
        await repository.change(guild_id, work)


async def log_own_action(
    tx: Transaction, guild_id: int, now: float, kind: ActionKind, **details: object
) -> None:
    """Write something that the bot did by itself to the moderators' log."""
    await log_action(tx, ModeratorAction(guild_id, now, 0, "", kind.value, details=details))


def _granted(typed: str, room: int) -> int:
    if room <= 0:
        raise Refused(ClubRefusal.WALLET_FULL, most=limits.BALANCE)
    return parse_amount(typed, 1, room, holding=0)  # there is nothing to take half of
