"""The changes to a duel. Each runs in one transaction, under its server's lock."""

from dataclasses import replace

from bot.club.alone.feats import count_duels_feats
from bot.club.alone.refusals import AloneRefusal
from bot.club.rating.recording import rate_duel
from bot.club.wallets import DAY
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from storage.drivers.database import Transaction
from storage.stores.attempts import DealSet, Progress, add_set, set_edition, write_set_progress
from storage.stores.bans import read_bans
from storage.stores.duels import (
    ANYONE,
    Duel,
    DuelEnding,
    add_duel,
    end_duel,
    read_duel,
    read_duels_of,
    refuses_duels,
    set_opponent,
    set_refusing,
)
from storage.stores.members import read_claims
from storage.stores.tombstones import find_tombstone

MOST_OPEN_DUELS = 5  # for one challenger on one server
WAIT_AFTER_DECLINE = DAY


async def open_duel(tx: Transaction, duel: Duel, deals: DealSet) -> Duel:
    """If the two members already have an open duel, that one is returned instead."""
    challenger, opponent, now = duel.challenger.user_id, duel.opponent.user_id, duel.opened_at
    if challenger == opponent:
        raise Refused(AloneRefusal.DUEL_WITH_SELF)
    lately = await read_duels_of(tx, challenger, now - WAIT_AFTER_DECLINE)
    here = [each for each in lately if each.guild_id == duel.guild_id]
    for earlier in here:
        if earlier.is_open(now) and earlier.rival_of(challenger).user_id == opponent:
            return earlier
    member = Typed(duel.opponent.name)
    if opponent != ANYONE and not await _may_be_challenged(tx, duel.guild_id, opponent, now):
        raise Refused(AloneRefusal.DUEL_REFUSED, member=member)
    own = [each for each in here if each.challenger.user_id == challenger]
    for earlier in own:
        if (earlier.ending, earlier.opponent.user_id) == (DuelEnding.DECLINED, opponent):
            at = f"{(earlier.ended_at or now) + WAIT_AFTER_DECLINE:.0f}"
            raise Refused(AloneRefusal.DUEL_DECLINED_LATELY, member=member, at=at)
    if sum(earlier.is_open(now) for earlier in own) >= MOST_OPEN_DUELS:
        raise Refused(AloneRefusal.TOO_MANY_DUELS, count=MOST_OPEN_DUELS)
    await add_set(tx, deals)
    await add_duel(tx, duel)
    return duel


async def record_progress(
    tx: Transaction, duel_id: str, user_id: int, progress: Progress, now: float
) -> None:
    """Whoever first plays a duel open to anyone is its opponent. It ends when both finish."""
    duel = await _require_open(tx, duel_id, now)
    if duel.side_of(user_id) is None:
        if duel.opponent.user_id != ANYONE:
            raise Refused(AloneRefusal.DUEL_NOT_YOURS)
        for other in await read_duels_of(tx, user_id, now):
            is_open_here = other.guild_id == duel.guild_id and other.is_open(now)
            if is_open_here and other.side_of(duel.challenger.user_id):
                raise Refused(AloneRefusal.DUEL_ALREADY_OPEN, member=Typed(duel.challenger.name))
        await set_opponent(tx, duel_id, user_id)
    await write_set_progress(tx, duel_id, user_id, progress)
    if progress.score is not None and duel.rival_of(user_id).has_finished:
        await _end(tx, duel_id, DuelEnding.PLAYED, now)


async def decline(tx: Transaction, duel_id: str, user_id: int, now: float) -> Duel:
    """Decline or withdraw. A member who has seen a card cannot, or nobody would ever lose."""
    duel = await _require_open(tx, duel_id, now)
    if (side := duel.side_of(user_id)) is None:
        raise Refused(AloneRefusal.DUEL_NOT_YOURS)
    is_challenger = side is duel.challenger
    if side.has_begun or (is_challenger and duel.opponent.has_begun):
        raise Refused(AloneRefusal.DUEL_BEGUN)
    ending = DuelEnding.WITHDRAWN if is_challenger else DuelEnding.DECLINED
    return await _end(tx, duel_id, ending, now)


async def refuse(tx: Transaction, guild_id: int, user_id: int, refuses: bool, now: float) -> None:
    """Refusing also declines each duel that the member was challenged to and has not begun."""
    await set_refusing(tx, guild_id, user_id, refuses)
    for duel in await read_duels_of(tx, user_id, now) if refuses else ():
        is_unanswered = duel.opponent.user_id == user_id and not duel.opponent.has_begun
        if is_unanswered and duel.guild_id == guild_id and duel.is_open(now):
            await _end(tx, duel.id, DuelEnding.DECLINED, now)


async def on_ban(tx: Transaction, guild_id: int, user_id: int, moderator: int, now: float) -> None:
    """If the banned member had begun, a rival who has finished wins, unless it is the moderator."""
    for duel in await read_duels_of(tx, user_id, now):
        if duel.guild_id == guild_id and duel.is_open(now):
            is_theirs = duel.challenger.user_id == user_id
            ending = DuelEnding.WITHDRAWN if is_theirs else DuelEnding.DECLINED
            rival, have_begun = duel.rival_of(user_id), all(side.has_begun for side in duel.sides)
            if have_begun and rival.has_finished and rival.user_id != moderator:
                ending = DuelEnding.FORFEIT
            await _end(tx, duel.id, ending, now)


async def end_if_overdue(tx: Transaction, duel_id: str, now: float) -> Duel | None:
    """Someone who saw a card and did not finish loses to someone who finished."""
    duel = await read_duel(tx, duel_id)
    if duel is None or duel.ending or duel.is_open(now):
        return duel
    is_forfeit = all(s.has_begun for s in duel.sides) and any(s.has_finished for s in duel.sides)
    return await _end(tx, duel_id, DuelEnding.FORFEIT if is_forfeit else DuelEnding.LAPSED, now)


async def deal_again(tx: Transaction, duel_id: str, deals: DealSet) -> Duel | None:
    """Replace a duel that was begun against earlier experts with a new one on these deals."""
    duel, now = await read_duel(tx, duel_id), deals.dealt_at
    if duel is None or not duel.is_open(now) or duel.edition == deals.edition:
        return duel
    if not any(side.has_begun for side in duel.sides):
        await set_edition(tx, duel_id, deals.edition)
        return replace(duel, edition=deals.edition)
    await add_set(tx, deals)
    await add_duel(tx, replace(duel, id=deals.id, is_dealt_again=True))
    return await _end(tx, duel_id, DuelEnding.OUTDATED, now)


async def _end(tx: Transaction, duel_id: str, ending: DuelEnding, now: float) -> Duel:
    duel = await end_duel(tx, duel_id, ending, now)
    if duel.has_result:
        await rate_duel(tx, duel, now)
        await count_duels_feats(tx, duel)
    return duel


async def _require_open(tx: Transaction, duel_id: str, now: float) -> Duel:
    if (duel := await read_duel(tx, duel_id)) is None or not duel.is_open(now):
        raise Refused(AloneRefusal.DUEL_OVER)
    return duel


async def _may_be_challenged(tx: Transaction, guild_id: int, user_id: int, now: float) -> bool:
    """Only their own command brings back a member who asked to be forgotten."""
    is_enrolled = await read_claims(tx, guild_id, user_id) is not None
    if not is_enrolled and await find_tombstone(tx, guild_id, user_id, now):
        return False
    is_banned = (await read_bans(tx, guild_id)).until(user_id) > now
    return not is_banned and not await refuses_duels(tx, guild_id, user_id)
