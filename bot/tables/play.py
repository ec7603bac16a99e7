"""Steps that players take during a game."""

from dataclasses import replace

from bot.games.moves import Move
from bot.locales.refusal import Refused
from bot.tables import lobby, settlement
from bot.tables.draft import Draft
from bot.tables.refusals import TableRefusal
from bot.tables.steps import step
from bot.tables.table import Abandonment, Ending, Presence


@step("move")
def move(draft: Draft, user_id: int, turn: int, chosen: Move) -> None:
    seat = _staying_seat(draft, user_id)
    if turn != draft.table.turn:
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    draft.table = draft.table.with_player(seat, presence=Presence.HERE, misses=0)
    draft.table = replace(draft.table, attended_hand=draft.match.number)
    make(draft, seat, chosen)


def make(draft: Draft, seat: int, chosen: Move) -> None:
    """The one way into the rules, for members, computers and the clock alike."""
    match = draft.match.play(seat, chosen)
    draft.log.update(hand=match.number, seat=seat, move=chosen)
    draft.table = draft.table.with_player(seat, plans_safe_move=False)
    draft.next_turn(match)
    settlement.settle_if_over(draft)


@step("plan_safe_move")
def plan_safe_move(draft: Draft, user_id: int, hand: int, wanted: bool) -> None:
    seat, match = _staying_seat(draft, user_id), draft.match
    if hand != match.number or not match.game.wording.hand(match.view(seat)).ahead:
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    draft.table = draft.table.with_player(
        seat, plans_safe_move=wanted, presence=Presence.HERE, misses=0
    )


@step("come_back")
def come_back(draft: Draft, user_id: int) -> None:
    seat = _staying_seat(draft, user_id)
    if draft.table.players[seat].presence is Presence.AWAY:
        draft.table = draft.table.with_player(seat, presence=Presence.HERE, misses=0)
        settlement.pass_hosting_on(draft)


@step("set_auto_play")
def set_auto_play(draft: Draft, user_id: int, wanted: bool) -> None:
    draft.table = draft.table.with_player(draft.seat_of(user_id), auto_play=wanted)


@step("leave")
def leave(draft: Draft, user_id: int) -> None:
    """Leave a lobby or a pause at once, and a hand when it has been played out."""
    if draft.table.is_lobby:
        lobby.leave(draft, user_id)
        return
    seat = _staying_seat(draft, user_id)
    if draft.match.is_over:
        settlement.finish(draft)
        return
    draft.table = draft.table.with_player(seat, presence=Presence.LEAVING)
    settlement.pass_hosting_on(draft)
    if draft.match.settled:
        settlement.release_leavers(draft)


@step("end_with_round")
def end_with_round(draft: Draft, user_id: int) -> None:
    draft.require_host(user_id)
    draft.table = replace(draft.table, match=draft.match.end_with_round())


@step("abandon")
def abandon(draft: Draft, cause: Abandonment = Abandonment.CHANNEL_GONE) -> None:
    """The players are out of reach. The hand is played out, or losing it could be cancelled."""
    draft.table = replace(draft.table, abandoned_for=draft.table.abandoned_for or cause)
    if draft.table.is_lobby:
        lobby.close(draft, Ending.ABANDONED)
    else:
        draft.table = replace(draft.table, abandoned=True)


def _staying_seat(draft: Draft, user_id: int) -> int:
    seat = draft.seat_of(user_id)
    if draft.table.players[seat].presence is Presence.LEAVING:
        raise Refused(TableRefusal.ALREADY_LEAVING)
    return seat
