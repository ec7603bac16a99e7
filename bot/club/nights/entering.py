"""Steps that members take: signing up, withdrawing, and the host's Start and Cancel."""

from dataclasses import replace

from bot import limits
from bot.club.nights import ending, rounds
from bot.club.nights.draft import NightDraft
from bot.club.nights.night import FEWEST_ENTRANTS, Entrant, Night, NightEnding
from bot.club.nights.refusals import NightRefusal
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from bot.tables.table import Player
from storage.records import Cause


def sign_up(draft: NightDraft, player: Player) -> None:
    """After the start, signing up asks for a seat in the next round. The fee is paid once."""
    night = _require_active(draft.night)
    known, this_round = night.entrant(player.user_id), len(night.rounds)
    if night.is_last_round:
        raise Refused(NightRefusal.NIGHT_LAST_ROUND)
    if known and not night.has_started:
        raise Refused(NightRefusal.ALREADY_SIGNED_UP)
    if known:
        draft.night = night.with_entrant(
            known.number, present=True, asked_in=this_round, removed=False
        )
        return
    if len(night.entrants) >= limits.NIGHT_ENTRANTS:
        raise Refused(NightRefusal.NIGHT_FULL, most=limits.NIGHT_ENTRANTS)
    number = max((entrant.number for entrant in night.entrants), default=0) + 1
    entrants = (*night.entrants, Entrant(number, player, asked_in=this_round))
    if not night.has_started and len(entrants) == FEWEST_ENTRANTS and draft.now > night.starts_at:
        night = replace(night, starts_at=draft.now + rounds.LAST_CALL_SECONDS)
    draft.pay(Cause.ENTRY_FEE, replace(night, entrants=entrants))


def withdraw(draft: NightDraft, user_id: int) -> None:
    """Whoever has had no seat gets their fee back. The others step out, and keep their points."""
    night = _require_active(draft.night)
    if (entrant := night.entrant(user_id)) is None:
        raise Refused(NightRefusal.NOT_SIGNED_UP)
    if night.has_had_a_seat(entrant):
        draft.night = night.with_entrant(entrant.number, present=False)
    else:
        others = tuple(other for other in night.entrants if other is not entrant)
        draft.pay(Cause.REFUND, replace(night, entrants=others))


def remove(draft: NightDraft, user_id: int) -> None:
    """Withdraw a member for a moderator, even from a table that is drawn but not yet open."""
    if (entrant := draft.night.entrant(user_id)) and entrant.removed:
        raise Refused(NightRefusal.NOT_SIGNED_UP)
    withdraw(draft, user_id)
    if entrant:
        draft.night = draft.night.with_entrant(entrant.number, removed=True)


def check_start(night: Night, user_id: int, moderates: bool) -> None:
    _require_host(night, user_id, moderates)
    if night.has_started:
        raise Refused(NightRefusal.NIGHT_STARTED)
    if len(night.entrants) < FEWEST_ENTRANTS:
        raise Refused(NightRefusal.NIGHT_TOO_FEW, least=FEWEST_ENTRANTS)


def start(draft: NightDraft, user_id: int, moderates: bool = False) -> None:
    check_start(draft.night, user_id, moderates)
    rounds.draw(draft)


def check_cancel(night: Night, user_id: int, moderates: bool) -> None:
    """An entrant who is losing must not be able to undo the night, as host or as moderator."""
    _require_host(night, user_id, moderates)
    if night.has_dealt and night.entrant(user_id):
        raise Refused(NightRefusal.NIGHT_HAS_STAKE)


def cancel(
    draft: NightDraft, user_id: int, moderates: bool = False, series: bool = False, name: str = ""
) -> None:
    """A weekly night comes back next week, unless the whole `series` is cancelled."""
    check_cancel(draft.night, user_id, moderates)
    draft.night = replace(draft.night, cancelled_by=Player(user_id, name))
    ending.call_off(draft, NightEnding.CANCELLED, again=not series)


def _require_host(night: Night, user_id: int, moderates: bool) -> None:
    if user_id != _require_active(night).host.user_id and not moderates:
        raise Refused(NightRefusal.NIGHT_HOST_ONLY, host=Typed(night.host.name))


def _require_active(night: Night) -> Night:
    if not night.is_active:
        raise Refused(NightRefusal.NIGHT_OVER)
    return night
