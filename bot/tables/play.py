"""Steps that players take during a game."""

from dataclasses import replace

from bot.games.moves import Move
from bot.games.scene import HandScene
from bot.locales.refusal import Refused
from bot.tables import lobby, settlement, votes
from bot.tables.draft import Draft
from bot.tables.formats import format_of
from bot.tables.readiness import has_just_moved, is_second_tap, still_reading
from bot.tables.refusals import TableRefusal
from bot.tables.table import Abandonment, Ending, PlannedMove, Presence, Table, Tapped


def move(draft: Draft, user_id: int, turn: int, chosen: Move) -> None:
    seat = draft.seat_unless_leaving(user_id)
    if turn != draft.table.turn:
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    _mark_present(draft, seat, tapped=Tapped(turn, chosen, draft.now))
    play_choice(draft, seat, chosen)


def play_choice(draft: Draft, seat: int, chosen: Move) -> None:
    """What a member chose, which may be two moves of the rules in one step."""
    draft.match.require_turn(seat)
    *before, last = _scene_of(draft, seat).moves_for(chosen)
    for earlier in before:
        play_one(draft, seat, earlier)
        draft.log["after"] = earlier  # the logged move was made after this one
    play_one(draft, seat, last)


def play_one(draft: Draft, seat: int, chosen: Move) -> None:
    """Every move at a table comes through here: a member's, a computer's or the clock's."""
    match = draft.match.play(seat, chosen)
    draft.log.update(hand=match.number, seat=seat, move=chosen)
    if draft.table.players[seat].plans_safe_move:
        draft.log["planned"] = True  # the member's own choice, though the clock makes it
    if numbers := format_of(draft.table).guest_numbers(draft.table):
        draft.log["guest"] = numbers[seat]
    draft.table = draft.table.with_player(seat, plans_safe_move=False, plan=None)
    draft.next_turn(match)
    settlement.settle_if_over(draft)


def plan_safe_move(draft: Draft, user_id: int, hand: int, wanted: bool) -> None:
    seat = draft.seat_unless_leaving(user_id)
    scene = _scene_of(draft, seat)
    in_time = seat == draft.match.to_act and not scene.has_moved
    if hand != draft.match.number or not (scene.ahead or in_time):
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    if not has_just_moved(draft.table, seat, draft.now):
        _mark_present(draft, seat, plans_safe_move=wanted, plan=None)


def plan_move(draft: Draft, user_id: int, hand: int, chosen: Move, wanted: bool) -> None:
    seat = draft.seat_unless_leaving(user_id)
    scene = _scene_of(draft, seat)
    # Their turn may have come while they were choosing.
    first = scene.moves_for(chosen)[0]
    in_time = seat == draft.match.to_act and scene.picks(chosen) and first != scene.all_in
    if hand != draft.match.number or not (chosen in scene.plans or in_time):
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    if not has_just_moved(draft.table, seat, draft.now):
        plan = PlannedMove(hand, chosen) if wanted else None
        _mark_present(draft, seat, plans_safe_move=False, plan=plan)


def move_on(draft: Draft, user_id: int, hand: int) -> None:
    """A member has read the result."""
    seat = draft.seat_unless_leaving(user_id)
    if hand != draft.match.number or seat not in still_reading(draft.table):
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    if is_second_tap(draft.table, seat, draft.now):
        raise Refused(TableRefusal.TURN_HAS_PASSED)
    _mark_present(draft, seat, ready_after=hand)
    if not still_reading(draft.table):
        draft.table = replace(draft.table, since=draft.now)


def come_back(draft: Draft, user_id: int) -> None:
    seat = draft.seat_unless_leaving(user_id)
    if draft.table.players[seat].presence is Presence.AWAY:
        draft.table = draft.table.with_player(seat, presence=Presence.HERE, misses=0)
        draft.pass_hosting_on()


def set_auto_play(draft: Draft, user_id: int, wanted: bool) -> None:
    if guest := draft.table.guest(user_id):
        player = replace(guest.player, auto_play=wanted)
        draft.table = draft.table.with_guest(replace(guest, player=player))
    if draft.table.latecomer(user_id):
        waiting = draft.table.latecomers
        changed = (replace(p, auto_play=wanted) if p.user_id == user_id else p for p in waiting)
        draft.table = replace(draft.table, latecomers=tuple(changed))
    elif not guest or draft.table.seat_of(user_id) is not None:
        draft.table = draft.table.with_player(draft.require_seat(user_id), auto_play=wanted)


def attend(draft: Draft, user_id: int) -> None:
    """Note that a member came. Only a card night needs to know."""
    if draft.table.night:
        draft.table = draft.table.with_player(draft.require_seat(user_id), attended=True)


def leave(draft: Draft, user_id: int, moderator: int | None = None) -> None:
    """A member leaves by choice or, if `moderator` is given, is removed."""
    table = draft.table
    if table.match and moderator not in (None, user_id):
        playing = {player.user_id for player in table.players if player.is_seated_human}
        if {user_id, moderator} <= playing:
            draft.table = replace(table, had_removal_by_player=True)
    attend(draft, user_id)
    format_of(draft.table).leave(draft, user_id)


def end_with_round(draft: Draft, user_id: int, wanted: bool = True) -> None:
    """A member's vote for it, or the withdrawal of one."""
    seat = voting_seat(draft.table, user_id)
    last = draft.match.round_ends_with if wanted else 0
    draft.table = draft.table.with_player(seat, would_end_after=last)
    votes.end_if_agreed(draft)


def voting_seat(table: Table, user_id: int) -> int:
    if not table.stakes.is_standalone:
        raise Refused(TableRefusal.NIGHT_TABLE_PLAYS_OUT)
    if not format_of(table).has_end:
        raise Refused(TableRefusal.OPEN_HAS_NO_END)
    if (seat := table.seat_of(user_id)) is None or seat not in votes.voters(table):
        raise Refused(TableRefusal.NO_VOTE)
    return seat


def abandon(draft: Draft, cause: Abandonment = Abandonment.CHANNEL_GONE) -> None:
    """The players are out of reach. The hand is played out, so that no loser gains by this."""
    draft.table = replace(draft.table, abandoned_for=draft.table.abandoned_for or cause)
    if draft.table.is_lobby:
        lobby.close(draft, Ending.ABANDONED)
    else:
        draft.table = replace(draft.table, abandoned=True)


def _scene_of(draft: Draft, seat: int) -> HandScene:
    return draft.match.game.wording.hand(draft.match.view(seat))


def _mark_present(draft: Draft, seat: int, **changes: object) -> None:
    """A member has shown that they are here."""
    table = draft.table.with_player(
        seat, presence=Presence.HERE, misses=0, attended=True, **changes
    )
    draft.table = replace(table, attended_hand=draft.match.number)
