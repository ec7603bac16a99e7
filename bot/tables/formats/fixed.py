"""A game of fixed length: a lobby, the same players for every hand, and a podium."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locales.refusal import Refused
from bot.tables import latecomers, lobby, votes
from bot.tables.draft import Draft
from bot.tables.pace import UNATTENDED_HANDS, Pace
from bot.tables.places import is_ranked_for_free, net_at, places_of, won
from bot.tables.refusals import TableRefusal
from bot.tables.table import Ending, Player, Presence, Table
from storage.records import NOT_DEALT_IN, UNPLACED, Cause, Score, SeatRow

AWAY_HANDS_ALLOWED = 2


class FixedFormat:
    name = "fixed"
    has_end = True

    def seat_first(self, draft: Draft, host: Player, computers: Sequence[str]) -> None:
        players = (host, *(Player(kind=kind) for kind in computers))
        draft.pay(Cause.BUY_IN, replace(draft.table, players=players))

    def sit_down(self, draft: Draft, player: Player) -> None:
        if draft.table.is_lobby:
            lobby.join(draft, player)
        elif self.has_room(draft.table) or draft.table.is_present(player.user_id):
            latecomers.ask_for_seat(draft, player)
        else:
            raise Refused(TableRefusal.ALREADY_STARTED)

    def leave(self, draft: Draft, user_id: int) -> None:
        """A member leaves at once from a lobby or between hands, and otherwise after the hand."""
        if draft.table.is_lobby:
            lobby.leave(draft, user_id)
            return
        if draft.table.latecomer(user_id):
            latecomers.withdraw(draft, user_id)
            return
        seat = draft.seat_unless_leaving(user_id)
        if draft.match.is_over:
            _finish(draft)
            return
        draft.table = draft.table.with_player(seat, presence=Presence.LEAVING)
        draft.pass_hosting_on()
        if draft.match.settled:
            _release_leavers(draft)
        votes.end_if_agreed(draft)

    def has_room(self, table: Table) -> bool:
        if table.is_lobby:
            return table.member_count < table.game.most_players
        return latecomers.has_seat_to_take(table) and not was_last_hand(table)

    def seats_taken(self, table: Table) -> int:
        return table.member_count + len(table.latecomers)

    def wait_for_players(self, table: Table, pace: Pace) -> float | None:
        if table.match:
            return None
        return pace.long_lobby if table.waits_long else pace.idle_lobby

    def next_hand(self, draft: Draft) -> None:
        if was_last_hand(draft.table):
            _finish(draft)
            return
        latecomers.take_seats(draft)
        match = draft.match.next_hand()
        unattended = match.number >= draft.table.attended_hand + UNATTENDED_HANDS
        if unattended and (shortened := match.end_with_round()) != match:
            match, draft.table = shortened, replace(draft.table, ends_unattended=True)
        draft.next_turn(match)

    def after_hand(self, draft: Draft) -> None:
        if not was_last_hand(draft.table):
            players = tuple(_unseat_if_overdue(p, draft.match.number) for p in draft.table.players)
            draft.table = replace(draft.table, players=players)
        _release_leavers(draft)
        votes.end_if_agreed(draft)  # those who were against may have run out of chips

    def close(self, draft: Draft, ending: Ending) -> None:
        lobby.close(draft, ending)

    def guest_numbers(self, table: Table) -> None:
        return None

    def first_hand(self, table: Table, number: int) -> int:
        return takeover.hand if (takeover := table.players[number].takeover) else 1

    def net(self, table: Table, number: int) -> int:
        if (match := table.match) is None:
            return 0
        return net_at(table, number) + match.carried_by[number]

    def seat_rows(self, table: Table) -> tuple[SeatRow, ...]:
        places = places_of(table) if table.match and not table.is_active else {}
        seated = tuple(
            SeatRow(
                player.user_id,
                seat,
                seated=table.is_active and player.is_seated_human,
                place=places.get(seat, UNPLACED) if places else None,
                net=net_at(table, seat) if places else None,
                counts=is_ranked_for_free(table, seat),
            )
            for seat, player in enumerate(table.players)
            if player.is_human
        )
        return *seated, *(SeatRow(p.user_id, NOT_DEALT_IN, True) for p in table.latecomers)


def _unseat_if_overdue(player: Player, hand: int) -> Player:
    if player.presence is Presence.AWAY and hand >= player.away_since + AWAY_HANDS_ALLOWED:
        return replace(player, presence=Presence.LEAVING, away_too_long=True)
    return player


def _release_leavers(draft: Draft) -> None:
    """Cash out those who are leaving. If that hand ended the game, they have not left."""
    players = draft.table.players
    leavers = [seat for seat, player in enumerate(players) if player.presence is Presence.LEAVING]
    if not leavers:
        return
    if not was_last_hand(draft.table):
        draft.pay(Cause.FORFEIT, replace(draft.table, match=draft.match.charge_forfeits(leavers)))
        draft.pay(Cause.CASH_OUT, replace(draft.table, match=draft.match.cash_out(leavers)))
        for seat in leavers:
            draft.table = draft.table.with_player(seat, presence=Presence.GONE)
        draft.pass_hosting_on()
    if not any(p.is_seated_human for seat, p in enumerate(players) if seat not in leavers):
        _finish(draft)


def was_last_hand(table: Table) -> bool:
    match = table.match
    if match is None or not match.settled or table.settings.drop_in:
        return False
    humans_play_on = any(table.players[seat].is_human for seat in match.with_chips)
    return match.is_over or table.abandoned or not humans_play_on


def _finish(draft: Draft) -> None:
    cleared = draft.match.clear_carried()
    if len(draft.match.with_chips) == 1:
        draft.award(cleared)
    else:
        draft.pay(Cause.REFUND, replace(draft.table, match=cleared))
    # A game that is cut short has no winner, or a leader could delete the channel to win.
    cut_short = draft.table.abandoned and not draft.match.is_over
    ending = Ending.ABANDONED if cut_short else Ending.FINISHED
    draft.pay(Cause.CASH_OUT, replace(draft.table, ending=ending))
    for seat, player in enumerate(draft.table.players):
        if player.is_human and not player.takeover:
            wins, counts = int(won(draft.table, seat)), is_ranked_for_free(draft.table, seat)
            draft.scores.append(Score(player.user_id, games=1, wins=wins, counts=counts))
