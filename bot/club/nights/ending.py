"""Steps that end a night, and pay out or refund its fees in the same change."""

from dataclasses import replace

from bot.club.nights.draft import NightDraft
from bot.club.nights.night import FEWEST_ENTRANTS, NightEnding
from bot.club.nights.opening import successor
from bot.club.nights.ranking import ranking
from storage.records import Cause


def finish(draft: NightDraft, again: bool = True) -> None:
    """Entrants who never got a seat are refunded, and the other fees become the prizes."""
    night = draft.night
    if len(night.have_played) < FEWEST_ENTRANTS:
        call_off(draft, NightEnding.NO_SHOWS, again)
        return
    played = tuple(filter(night.has_had_a_seat, night.entrants))
    draft.pay(Cause.REFUND, replace(night, entrants=played))
    finished = replace(draft.night, ending=NightEnding.FINISHED, since=draft.now)
    won = {row.entrant.player.user_id: row.prize for row in ranking(finished)}
    draft.pay(Cause.PRIZE, finished, won)
    _plan_next(draft, again)


def call_off(draft: NightDraft, why: NightEnding, again: bool = True) -> None:
    draft.pay(Cause.REFUND, replace(draft.night, ending=why, since=draft.now))
    _plan_next(draft, again)


def give_up(draft: NightDraft, again: bool = True) -> None:
    """End a night that cannot go on. Finished rounds count; with none, the fees go back."""
    night = draft.night
    if not night.is_active:
        return
    if not night.is_on_break:
        draft.night = replace(night, rounds=night.rounds[:-1])
    if draft.night.has_started:
        finish(draft, again)
    else:
        call_off(draft, NightEnding.NO_ROOM, again)


def _plan_next(draft: NightDraft, again: bool) -> None:
    draft.successor = successor(draft.night, draft.now, draft.new_secret) if again else None
