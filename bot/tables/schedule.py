"""What a table does next if nobody touches it, and when. It follows from the snapshot alone."""

from dataclasses import dataclass, replace
from enum import Enum

from bot.games.moves import Move
from bot.tables import play, settlement
from bot.tables.draft import Draft
from bot.tables.formats import format_of
from bot.tables.pace import MISSES_UNTIL_AWAY, Pace
from bot.tables.readiness import result_seats, still_reading
from bot.tables.table import Ending, Presence, Table


class Chore(Enum):
    """The values are stored in the table's log."""

    CLOSE_LOBBY = "close_lobby"
    NEXT_HAND = "next_hand"
    DEAL_ON = "deal_on"
    THINK = "think"
    SAFE_MOVE = "safe_move"
    ONLY_MOVE = "only_move"
    PLANNED_MOVE = "planned_move"
    REMIND = "remind"
    TIME_OUT = "time_out"

    @property
    def waits_for_people(self) -> bool:
        return self in (Chore.CLOSE_LOBBY, Chore.REMIND, Chore.TIME_OUT)


@dataclass(frozen=True, slots=True)
class Due:
    chore: Chore
    at: float


def next_due(table: Table, pace: Pace) -> Due | None:
    if not table.is_active:
        return None
    chore, delay = _next_chore(table, pace)
    return Due(chore, table.since + (0 if table.abandoned else delay))


def _next_chore(table: Table, pace: Pace) -> tuple[Chore, float]:
    match = table.match
    if (wait := format_of(table).wait_for_players(table, pace)) is not None:
        return Chore.CLOSE_LOBBY, wait
    if match is None:
        return Chore.NEXT_HAND, pace.gathering
    if match.settled:
        return Chore.NEXT_HAND, _pause(table, pace)
    if (seat := match.to_act) is None:
        return Chore.DEAL_ON, pace.dealing
    player = table.players[seat]
    if table.abandoned or not player.is_human:
        return Chore.THINK, pace.move
    if player.presence is not Presence.HERE:
        return Chore.SAFE_MOVE, 0
    if chore := _automatic_chore(table, seat):
        return chore, pace.move
    if not table.reminded:
        return Chore.REMIND, min(pace.reminder, table.settings.turn_seconds / 2)
    return Chore.TIME_OUT, table.settings.turn_seconds


def awaited_seat(table: Table) -> int | None:
    """The seat of the member on turn, unless their move is about to be made for them."""
    if (seat := table.to_act) is None or table.abandoned:
        return None
    player = table.players[seat]
    is_asked = player.is_human and player.presence is Presence.HERE
    return seat if is_asked and not _automatic_chore(table, seat) else None


def _automatic_chore(table: Table, seat: int) -> Chore | None:
    """How the member on turn has their move made, if there is no need to ask them."""
    assert table.match is not None
    player, rules, view = table.players[seat], table.game.rules, table.match.view(seat)
    if table.plan_of(seat):
        return Chore.PLANNED_MOVE
    if player.plans_safe_move or rules.is_formality(view):
        return Chore.SAFE_MOVE
    return Chore.ONLY_MOVE if player.auto_play and rules.offer(view).only_move else None


def _pause(table: Table, pace: Pace) -> float:
    if not result_seats(table):
        return min(pace.unread, pace.between_hands)
    if not still_reading(table):
        # Not at once, or a second tap on Next hand would land on the new hand's buttons.
        return pace.dealing
    return pace.lone_reader if _waits_for_lone_reader(table) else pace.between_hands


def do_chore(draft: Draft, version: int, chore: Chore, computers_move: Move | None = None) -> None:
    """Do what was due at `version`. If a tap got in first, there is nothing to do."""
    if draft.table.version != version:
        return
    draft.log["chore"] = chore.value
    match chore:
        case Chore.CLOSE_LOBBY:
            format_of(draft.table).close(draft, Ending.IDLE)
        case Chore.NEXT_HAND:
            format_of(draft.table).next_hand(draft)
            settlement.settle_if_over(draft)
        case Chore.DEAL_ON:
            draft.next_turn(draft.match.advance())
            settlement.settle_if_over(draft)
        case Chore.REMIND:
            draft.table = replace(draft.table, reminded=True)
        case Chore.PLANNED_MOVE:
            _follow_plan(draft)
        case _:
            _move_for_seat(draft, chore, computers_move)


def restart_clock(draft: Draft, version: int) -> None:
    """Give back time in which nobody could have acted, unless a tap got in first."""
    if draft.table.version == version:
        draft.table = replace(draft.table, since=draft.now)


def _follow_plan(draft: Draft) -> None:
    seat = draft.match.to_act
    assert seat is not None
    chosen = draft.table.plan_of(seat)
    assert chosen is not None
    play.play_choice(draft, seat, chosen)


def _move_for_seat(draft: Draft, chore: Chore, computers_move: Move | None) -> None:
    seat, rules = draft.match.to_act, draft.match.game.rules
    assert seat is not None
    view = draft.match.view(seat)
    if chore is Chore.TIME_OUT:
        _count_miss(draft, seat)
    chosen = rules.offer(view).only_move if chore is Chore.ONLY_MOVE else computers_move
    play.play_one(draft, seat, chosen or rules.safe_move(view))


def _count_miss(draft: Draft, seat: int) -> None:
    misses, hand = draft.table.players[seat].misses + 1, draft.match.number
    draft.table = draft.table.with_player(seat, misses=misses, timed_out_in=hand)
    if misses >= MISSES_UNTIL_AWAY:
        draft.table = draft.table.with_player(seat, presence=Presence.AWAY, away_since=hand)
        draft.pass_hosting_on()


def _waits_for_lone_reader(table: Table) -> bool:
    """With only computers to keep waiting there is no hurry, unless the member seems to be gone."""
    if table.match is None or not format_of(table).has_end or not still_reading(table):
        return False
    alone = sum(player.is_seated_human for player in table.players) == 1
    return alone and table.attended_hand >= table.match.number - 1
