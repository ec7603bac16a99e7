"""An open table, where members come and go between hands."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from enum import auto

from bot import limits
from bot.games.chance import Shoe
from bot.games.lineup import newcomers_act_first, next_lineup
from bot.games.match import Match
from bot.locales.refusal import Reason, Refused
from bot.tables import guests
from bot.tables.draft import Draft
from bot.tables.pace import UNATTENDED_HANDS, Pace
from bot.tables.readiness import is_second_tap
from bot.tables.refusals import TableRefusal
from bot.tables.table import Ending, Guest, GuestStatus, Player, Presence, Table
from storage.records import NOT_DEALT_IN, UNPLACED, Cause, SeatRow

SITTING_OUT_SECONDS = 900  # after which the next deal cashes a guest out


class GuestRefusal(Reason):
    ALREADY_DEALT_IN = auto()
    TOP_UP_BETWEEN_HANDS = auto()
    NOTHING_TO_TOP_UP = auto()
    TOO_MANY_GUESTS = auto()


class DropInFormat:
    name = "drop-in"
    has_end = False

    def seat_first(self, draft: Draft, host: Player, computers: Sequence[str]) -> None:
        deal_in(draft, host)

    def sit_down(self, draft: Draft, player: Player) -> None:
        deal_in(draft, player)

    def leave(self, draft: Draft, user_id: int) -> None:
        """A guest leaves at once, or after the hand if they hold cards. There is no forfeit."""
        guest = _require_guest(draft, user_id)
        _require_staying(draft.table, guest)
        if guests.holds_cards(draft.table, guest):
            seat = draft.require_seat(user_id)
            draft.table = draft.table.with_player(seat, presence=Presence.LEAVING)
            return
        with _restarting_the_wait(draft):
            _cash_out(draft, guest)
        _close_if_deserted(draft)

    def has_room(self, table: Table) -> bool:
        return True

    def seats_taken(self, table: Table) -> int:
        return len(guests.dealt_next(table))

    def wait_for_players(self, table: Table, pace: Pace) -> float | None:
        return pace.idle_lobby if guests.lacks_players(table) and not table.abandoned else None

    def next_hand(self, draft: Draft) -> None:
        table = draft.table
        if table.abandoned:
            self.close(draft, Ending.ABANDONED)
        elif table.match and table.match.number >= table.attended_hand + UNATTENDED_HANDS:
            _sit_everyone_out(draft)
        else:
            _deal(draft)

    def after_hand(self, draft: Draft) -> None:
        """Leavers are cashed out, and whoever is away sits out, before it costs them more."""
        for seat, guest in enumerate(draft.table.seated_guests):
            presence = draft.table.players[seat].presence
            if presence is Presence.LEAVING:
                _cash_out(draft, guest)
            elif presence is Presence.AWAY:
                draft.table = draft.table.with_player(seat, presence=Presence.HERE, misses=0)
                _sit_out(draft, guest)
        _close_if_deserted(draft)

    def close(self, draft: Draft, ending: Ending) -> None:
        """Everyone is cashed out, and a carried pot goes back to its payers."""
        draft.pay(Cause.CASH_OUT, replace(draft.table, ending=ending))

    def guest_numbers(self, table: Table) -> list[int]:
        return [guest.number for guest in table.seated_guests]

    def first_hand(self, table: Table, number: int) -> int:
        return table.guests[number].first_hand

    def net(self, table: Table, number: int) -> int:
        return guests.net_of(table, table.guests[number])

    def seat_rows(self, table: Table) -> tuple[SeatRow, ...]:
        def row(guest: Guest) -> SeatRow:
            user_id, seat = guest.player.user_id, guest.number if guest.first_hand else NOT_DEALT_IN
            if table.is_active:
                return SeatRow(user_id, seat, guest.wish is not GuestStatus.LEFT)
            return SeatRow(user_id, seat, False, UNPLACED, guests.net_of(table, guest))

        return tuple(map(row, table.guests))


def deal_in(draft: Draft, player: Player) -> None:
    """Sit down, or come back from sitting out. Whoever has no chips here pays the buy-in."""
    table = draft.table
    if not table.settings.drop_in:
        raise Refused(TableRefusal.ALREADY_STARTED)
    if (guest := table.guest(player.user_id)) is None:
        if len(table.guests) >= limits.GUESTS_PER_TABLE:
            raise Refused(GuestRefusal.TOO_MANY_GUESTS, most=limits.GUESTS_PER_TABLE)
        guest = Guest(player, len(table.guests), wish=GuestStatus.LEFT)
        draft.table = replace(table, guests=(*table.guests, guest))
    else:
        _refuse_double_tap(draft, guest)
    price = 0 if guests.chips_of(table, guest) else guests.buy_in_for(table, guest, draft.now)
    if guest.wish is GuestStatus.PLAYING and not price:
        raise Refused(GuestRefusal.ALREADY_DEALT_IN)
    with _restarting_the_wait(draft):
        _buy(
            draft,
            replace(guest, player=player, wish=GuestStatus.PLAYING, ticket=table.version),
            price,
        )
    if table.match:
        draft.table = replace(draft.table, attended_hand=table.match.number)


def top_up(draft: Draft, user_id: int, wallet: int) -> None:
    """Bring the guest's stack up to the buy-in, or as near as `wallet` allows."""
    guest = _require_guest(draft, user_id)
    _refuse_double_tap(draft, guest)
    if guests.holds_cards(draft.table, guest):
        raise Refused(GuestRefusal.TOP_UP_BETWEEN_HANDS)
    if not guests.chips_of(draft.table, guest):
        deal_in(draft, guest.player)
    elif wanted := guests.shortfall(draft.table, guest):
        # With nothing in the wallet, the ledger's refusal says where chips are to be had.
        _buy(draft, guest, min(wanted, wallet) or wanted)
    else:
        raise Refused(GuestRefusal.NOTHING_TO_TOP_UP, buy_in=draft.table.settings.terms.buy_in)


def sit_out(draft: Draft, user_id: int) -> None:
    """The guest sits out from the next hand. Their chips stay, and their seat is freed."""
    guest = _require_guest(draft, user_id)
    _refuse_double_tap(draft, guest)
    if guest.wish is GuestStatus.PLAYING:
        with _restarting_the_wait(draft):
            _sit_out(draft, guest)


def _sit_everyone_out(draft: Draft) -> None:
    for guest in draft.table.guests:
        if guest.wish is GuestStatus.PLAYING:
            _sit_out(draft, guest)
    draft.table = replace(draft.table, since=draft.now, ends_unattended=True)


def _deal(draft: Draft) -> None:
    for guest in draft.table.guests:
        if guest.wish is GuestStatus.PLAYING and not guests.chips_of(draft.table, guest):
            _sit_out(draft, guest)
        elif (
            guest.wish is GuestStatus.SITTING_OUT
            and draft.now >= guest.resting_since + SITTING_OUT_SECONDS
        ):
            _cash_out(draft, guest)
    table, lineup = draft.table, tuple(guest.number for guest in guests.dealt_next(draft.table))
    everyone = [_with_seat_chips(table, guest) for guest in table.guests]
    act_first = newcomers_act_first(table.game)
    if table.match is None:
        shoe = Shoe(table.secret, tuple(everyone[number].player.nonce for number in lineup))
        match = Match.begin(table.settings.terms, shoe, len(lineup))
    else:
        last = [guest.number for guest in table.seated_guests]
        lineup = next_lineup(last, table.match.dealer, lineup, act_first)
        match = table.match.next_hand_among(tuple(everyone[number].chips for number in lineup))
    for number in lineup:
        first_hand = everyone[number].first_hand or match.number
        everyone[number] = replace(everyone[number], chips=0, first_hand=first_hand)
    players = tuple(_as_seated(table, table.guests[number]) for number in lineup)
    draft.table = replace(
        table,
        players=players,
        guests=tuple(everyone),
        ends_unattended=False,
        newcomers_act_first=act_first,
    )
    draft.next_turn(match)


def _require_guest(draft: Draft, user_id: int) -> Guest:
    if (guest := draft.table.guest(user_id)) is None or guest.wish is GuestStatus.LEFT:
        raise Refused(TableRefusal.NOT_SEATED)
    return guest


def _require_staying(table: Table, guest: Guest) -> None:
    if guests.is_leaving(table, guest):
        raise Refused(TableRefusal.ALREADY_LEAVING)


def _refuse_double_tap(draft: Draft, guest: Guest) -> None:
    """These buttons appear under the finger that ended the hand, so a double tap is ignored."""
    _require_staying(draft.table, guest)
    seat = guests.seat_held(draft.table, guest)
    if seat is not None and draft.match.settled and is_second_tap(draft.table, seat, draft.now):
        raise Refused(TableRefusal.TURN_HAS_PASSED)


@contextmanager
def _restarting_the_wait(draft: Draft) -> Iterator[None]:
    """Restart the table's clock if the change begins or ends a wait for players."""
    lacked = guests.lacks_players(draft.table)
    yield
    if guests.lacks_players(draft.table) != lacked:
        draft.table = replace(draft.table, since=draft.now)


def _buy(draft: Draft, guest: Guest, chips: int) -> None:
    richer = replace(guest, chips=guest.chips + chips, bought=guest.bought + chips)
    draft.pay(Cause.BUY_IN, draft.table.with_guest(richer))


def _sit_out(draft: Draft, guest: Guest) -> None:
    draft.table = draft.table.with_guest(
        replace(guest, wish=GuestStatus.SITTING_OUT, resting_since=draft.now)
    )
    if (seat := guests.seat_held(draft.table, guest)) is not None and draft.match.settled:
        draft.table = draft.table.with_player(seat, ready_after=draft.match.number)


def _cash_out(draft: Draft, guest: Guest) -> None:
    table, chips = draft.table, guests.chips_of(draft.table, guest)
    if (seat := guests.seat_held(table, guest)) is not None:
        table = replace(table, match=draft.match.cash_out([seat]))
        table = table.with_player(seat, presence=Presence.GONE)
    gone = replace(guest, wish=GuestStatus.LEFT, chips=0, taken_home=guest.taken_home + chips)
    draft.pay(Cause.CASH_OUT, table.with_guest(replace(gone, left_with=chips, left_at=draft.now)))


def _close_if_deserted(draft: Draft) -> None:
    if all(guest.wish is GuestStatus.LEFT for guest in draft.table.guests):
        DropInFormat().close(draft, Ending.DESERTED)


def _with_seat_chips(table: Table, guest: Guest) -> Guest:
    """Move the last hand's chips from the guest's seat to the guest, as seats will change."""
    if table.match is None or (seat := table.seat_of(guest.player.user_id)) is None:
        return guest
    carried = guest.carried + table.match.carried_by[seat]
    return replace(guest, chips=guests.chips_of(table, guest), carried=carried)


def _as_seated(table: Table, guest: Guest) -> Player:
    """A player who stays keeps their count of missed turns."""
    seat = guests.seat_held(table, guest)
    return guest.player if seat is None else table.players[seat]
