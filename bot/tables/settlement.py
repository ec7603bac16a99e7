"""What happens when a hand ends: payments, departures, and perhaps the end of the game."""

from dataclasses import replace

from bot.games.codec import to_json
from bot.tables import drop_in
from bot.tables.draft import Draft
from bot.tables.table import Ending, Player, Presence, Table
from storage.records import Cause, HandRow, Score

AWAY_HANDS_ALLOWED = 2


def settle_if_over(draft: Draft) -> None:
    match, table = draft.match, draft.table
    if not match.hand_is_over:
        return
    record = match.record(table.id, [player.kind for player in table.players])
    if table.is_drop_in:
        record["guests"] = [guest.number for guest in table.seated_guests]
    draft.hands.append(HandRow(match.number, to_json(record)))
    settled = match.settle()
    draft.award(settled)
    draft.table = replace(
        draft.table,
        last_nets=tuple(new - old for new, old in zip(settled.stacks, match.stacks, strict=True)),
        players=tuple(replace(player, plans_safe_move=False) for player in table.players),
    )
    if table.is_drop_in:
        drop_in.after_hand(draft)
        return
    if not was_last_hand(draft.table):
        players = tuple(_unseat_if_overdue(player, match.number) for player in draft.table.players)
        draft.table = replace(draft.table, players=players)
    release_leavers(draft)


def _unseat_if_overdue(player: Player, hand: int) -> Player:
    if player.presence is Presence.AWAY and hand >= player.away_since + AWAY_HANDS_ALLOWED:
        return replace(player, presence=Presence.LEAVING, away_too_long=True)
    return player


def release_leavers(draft: Draft) -> None:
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
        pass_hosting_on(draft)
    if not any(p.is_seated_human for seat, p in enumerate(players) if seat not in leavers):
        finish(draft)


def pass_hosting_on(draft: Draft) -> None:
    here = [p.user_id for p in draft.table.players if p.is_human and p.presence is Presence.HERE]
    if here and draft.table.host_id not in here:
        draft.table = replace(draft.table, host_id=here[0])


def was_last_hand(table: Table) -> bool:
    match = table.match
    if match is None or not match.settled or table.is_drop_in:
        return False
    humans_play_on = any(table.players[seat].is_human for seat in match.with_chips)
    return match.is_over or table.abandoned or not humans_play_on


def finish(draft: Draft) -> None:
    cleared = draft.match.clear_carried()
    if len(draft.match.with_chips) == 1:
        draft.award(cleared)
    else:
        draft.pay(Cause.REFUND, replace(draft.table, match=cleared))
    # Whoever can take the channel away must not win by doing so while ahead.
    cut_short = draft.table.abandoned and not draft.match.is_over
    ending = Ending.ABANDONED if cut_short else Ending.FINISHED
    draft.pay(Cause.CASH_OUT, replace(draft.table, ending=ending))
    for seat, player in enumerate(draft.table.players):
        if player.is_human:
            draft.scores.append(Score(player.user_id, games=1, wins=int(won(draft.table, seat))))


def won(table: Table, seat: int) -> bool:
    if table.match is None or table.ending is not Ending.FINISHED:
        return False
    return seat in table.match.leaders()
