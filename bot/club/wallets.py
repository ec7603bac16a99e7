"""A member's chips in one server. Whatever moves them decides and pays in one transaction."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from uuid import uuid4
from zoneinfo import ZoneInfo

from bot import limits
from bot.clock import Clock
from bot.club.amounts import parse_amount
from bot.club.calendar import next_midnight
from bot.club.refusals import ClubRefusal
from bot.club.settings import ServerSettings, settings_in, settings_of
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from storage import Repository
from storage.drivers.database import Transaction
from storage.records import Account, AccountKind, Cause, Claims, Funds, Transfer, minted
from storage.stores.ledger import read_funds, write_transfer
from storage.stores.members import enrol, read_claims, write_claims
from storage.stores.servers import read_former_zones
from storage.stores.statements import recent_gifts
from storage.stores.tombstones import find_tombstone

DAY = 24 * 3600
TOP_UP_BUY_INS = 2


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Payment:
    cause: Cause
    chips: int
    wallet: int  # afterwards


class Wallets:
    def __init__(self, repository: Repository, clock: Clock) -> None:
        self._repository = repository
        self._clock = clock

    async def enrol(self, guild_id: int, user_id: int, name: str) -> None:
        """Remember a member's name, and give a newcomer their starting chips."""
        # Whatever writes to a server comes here first, and a purge would take it away again.
        if await self._repository.servers.is_being_purged(guild_id):
            raise Refused(ClubRefusal.SERVER_BEING_PURGED)
        chips = (await settings_of(self._repository, guild_id)).starting_chips
        await self._repository.members.enrol(guild_id, user_id, name, chips, self._clock.now())

    async def claimable(self, guild_id: int, user_id: int, funds: Funds) -> Payment | None:
        """What `claim` would pay now."""
        settings = await settings_of(self._repository, guild_id)
        claims = await self._repository.members.claims(guild_id, user_id)
        former = await self._repository.servers.former_zones(guild_id)
        try:
            return _grant_due(settings, former, claims, funds, self._clock.now())
        except Refused:
            return None

    async def claim(self, guild_id: int, user_id: int) -> Payment:
        """Pay the daily chips or, failing those, a top-up to somebody who cannot buy in."""
        now, key = self._clock.now(), uuid4().hex

        async def work(tx: Transaction) -> Payment:
            if (claims := await read_claims(tx, guild_id, user_id)) is None:
                raise Refused(ClubRefusal.NO_WALLET)
            settings = await settings_in(tx, guild_id)
            former = await read_former_zones(tx, guild_id)
            due = _grant_due(settings, former, claims, await read_funds(tx, guild_id, user_id), now)
            if due.cause is Cause.DAILY:
                await write_claims(tx, guild_id, user_id, replace(claims, daily_at=now))
            else:
                await write_claims(tx, guild_id, user_id, replace(claims, top_up_at=now))
            grant = Transfer(f"{due.cause}:{key}", due.cause, minted(user_id, due.chips))
            await write_transfer(tx, guild_id, grant, now)
            return due

        return await self._repository.change(guild_id, work)

    async def give(self, guild_id: int, giver: int, receiver: Member, typed: str) -> int:
        """Returns the amount, which for "all" is as much as the giver has and may give."""
        now, key = self._clock.now(), f"gift:{uuid4().hex}"

        async def work(tx: Transaction) -> int:
            settings = await settings_in(tx, guild_id)
            if not settings.gift_cap:
                raise Refused(ClubRefusal.GIFTS_OFF)
            if receiver.id == giver:
                raise Refused(ClubRefusal.GIFT_TO_SELF)
            given = await recent_gifts(tx, guild_id, giver, now - DAY)
            if (allowance := settings.gift_cap - given.chips) <= 0:
                raise Refused(ClubRefusal.GIFT_CAP_REACHED, cap=settings.gift_cap)
            funds = await read_funds(tx, guild_id, giver)
            if not funds.wallet:
                raise Refused(ClubRefusal.NOTHING_TO_GIVE, at_tables=funds.at_tables)
            chips = parse_amount(typed, 1, min(allowance, funds.wallet), holding=funds.wallet)
            if chips > await enrol_recipient(tx, guild_id, receiver, now):
                raise Refused(ClubRefusal.WALLET_FULL, most=limits.BALANCE)
            entries = {
                Account(AccountKind.WALLET, giver): -chips,
                Account(AccountKind.WALLET, receiver.id): chips,
            }
            await write_transfer(tx, guild_id, Transfer(key, Cause.GIFT, entries), now)
            return chips

        return await self._repository.change(guild_id, work)


async def enrol_recipient(tx: Transaction, guild_id: int, member: Member, now: float) -> int:
    """Enrol somebody who is to be given chips, and say how many more they may hold.

    Only their own command brings back a member who asked to be forgotten.
    """
    is_new = await read_claims(tx, guild_id, member.id) is None
    if is_new and await find_tombstone(tx, guild_id, member.id, now):
        raise no_wallet(member)
    settings = await settings_in(tx, guild_id)
    await enrol(tx, guild_id, member.id, member.name, settings.starting_chips, now)
    return limits.BALANCE - (await read_funds(tx, guild_id, member.id)).total


def no_wallet(member: Member) -> Refused:
    return Refused(ClubRefusal.MEMBER_HAS_NO_WALLET, member=Typed(member.name))


def _next_day(paid_at: float, zone: ZoneInfo, former_zones: Mapping[str, float]) -> float:
    """Midnight must pass in each zone that the server has had since, so a change pays nothing."""
    since = (ZoneInfo(name) for name, left_at in former_zones.items() if left_at >= paid_at)
    return max(next_midnight(paid_at, each) for each in (zone, *since))


def _grant_due(
    settings: ServerSettings,
    former_zones: Mapping[str, float],
    claims: Claims,
    funds: Funds,
    now: float,
) -> Payment:
    daily_from, top_up_from = (
        now if last is None else _next_day(last, settings.zone, former_zones)
        for last in (claims.daily_at, claims.top_up_at)
    )
    if settings.daily_chips and daily_from <= now:
        chips = min(settings.daily_chips, limits.BALANCE - funds.total)
        if chips <= 0:
            raise Refused(ClubRefusal.WALLET_FULL, most=limits.BALANCE)
        return Payment(Cause.DAILY, chips, funds.wallet + chips)
    buy_in = settings.usual_buy_in
    if funds.total < buy_in and top_up_from <= now:
        chips = TOP_UP_BUY_INS * buy_in - funds.total
        return Payment(Cause.TOP_UP, chips, funds.wallet + chips)
    if funds.total < buy_in:
        soonest = min(top_up_from, daily_from) if settings.daily_chips else top_up_from
        raise Refused(ClubRefusal.TOP_UP_CLAIMED, at=f"{soonest:.0f}")
    if settings.daily_chips:
        raise Refused(ClubRefusal.DAILY_CLAIMED, at=f"{daily_from:.0f}", buy_in=buy_in)
    raise Refused(ClubRefusal.DAILY_OFF, buy_in=buy_in)
