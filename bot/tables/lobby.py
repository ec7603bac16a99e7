"""Steps before the first deal."""

from dataclasses import replace

from bot import limits
from bot.games.catalog import GAMES
from bot.games.chance import Shoe
from bot.games.contract import AnyGame
from bot.games.match import Match
from bot.games.options import message_key
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables.draft import Draft
from bot.tables.prices import Price
from bot.tables.refusals import TableRefusal
from bot.tables.table import Ending, Player, Stakes, Table, TableSettings
from storage.records import Call, CallReason, Cause

# A host who has gone silent does not hold up the others for longer than this.
HOST_PATIENCE_SECONDS = 180


def check_settings(settings: TableSettings) -> None:
    terms = settings.terms
    values = terms.ante, terms.buy_in, terms.rounds or 0, settings.turn_seconds
    for (option, allowed), value in zip(limits.TABLE_SETTINGS.items(), values, strict=True):
        if value not in allowed:
            raise Refused(
                TableRefusal.OPTION_OUT_OF_RANGE,
                option=Text(f"option-{option}"),
                least=allowed[0],
                most=allowed[-1],
            )
    for rule in GAMES[terms.game].options:
        if not rule.allows(terms.switches.get(rule.name, rule.default)):
            raise Refused(TableRefusal.OPTION_UNKNOWN, option=Text(message_key(terms.game, rule)))
    if terms.buy_in < terms.ante:
        raise Refused(TableRefusal.BUY_IN_BELOW_ANTE, ante=terms.ante)


def computer_levels(game: AnyGame) -> list[str]:
    """The computers that a host may choose from; the first is the default."""
    return [kind for kind in ("expert", "casual") if kind in game.computers]


def join(draft: Draft, player: Player) -> None:
    """At a full table, the new player displaces a computer."""
    table = require_lobby(draft.table)
    if table.seat_of(player.user_id) is not None:
        raise Refused(TableRefusal.ALREADY_SEATED)
    if player.user_id in table.barred:
        raise Refused(TableRefusal.REMOVED_BY_HOST)
    if not table.free_seats and not table.has_computers:
        raise Refused(TableRefusal.TABLE_FULL)
    _await_rejoins(draft, max(table.rejoins_awaited - 1, 0))
    others = table.players if table.free_seats else _without_a_computer(table)
    newcomer = replace(player, sat_down_free=table.stakes.is_for_fun)
    _set_players(draft, Cause.BUY_IN, (*others, newcomer))
    # Those already seated are mentioned if they have waited long enough to stop watching.
    seated, game = len(draft.table.players), table.game
    is_milestone = seated in (game.fewest_players, game.best_from, game.most_players)
    was_quiet = draft.now >= table.since + HOST_PATIENCE_SECONDS
    if seated >= game.fewest_players and (was_quiet or (table.waits_long and is_milestone)):
        members = (each.user_id for each in table.players if each.is_human)
        draft.calls += [Call(each, CallReason.ENOUGH, player.user_id) for each in members]


def leave(draft: Draft, user_id: int) -> None:
    seat = draft.require_seat(user_id)
    players = draft.table.players[:seat] + draft.table.players[seat + 1 :]
    _set_players(draft, Cause.REFUND, players)
    draft.pass_hosting_on()
    if not draft.table.member_count:
        draft.table = replace(draft.table, ending=Ending.DESERTED)


def unseat(draft: Draft, user_id: int, unwanted: int) -> None:
    table = require_host(draft.table, user_id)
    if unwanted == user_id or table.seat_of(unwanted) is None:
        raise Refused(TableRefusal.NOBODY_TO_REMOVE)
    leave(draft, unwanted)
    draft.table = replace(draft.table, barred=(*table.barred, unwanted))


def change_settings(draft: Draft, user_id: int, settings: TableSettings) -> None:
    """If a table for chips raises its stakes, everyone but the host is unseated and told."""
    table = require_host(draft.table, user_id)
    check_settings(settings)
    old, new, players = table.settings.terms, settings.terms, table.players
    if new.ante > old.ante or new.buy_in > old.buy_in:
        if table.stakes.is_for_fun:
            players = tuple(replace(player, sat_down_free=player.is_human) for player in players)
        else:
            players = (players[draft.require_seat(user_id)],)
            others = (player.user_id for player in table.players if player.user_id != user_id)
            draft.calls += [Call(other, CallReason.STAKES, user_id) for other in others]
            _set_players(draft, Cause.REFUND, players)
    cause = Cause.BUY_IN if new.buy_in > old.buy_in else Cause.REFUND
    draft.pay(cause, replace(draft.table, settings=settings, players=players, since=draft.now))


def wait_longer(draft: Draft, user_id: int) -> None:
    table = require_lobby(draft.table)
    draft.require_seat(user_id)
    draft.table = replace(table, waits_long=True)


def close(draft: Draft, ending: Ending) -> None:
    draft.pay(Cause.REFUND, replace(draft.table, ending=ending))


def add_computers(draft: Draft, user_id: int, count: int | None = None) -> None:
    """Seat `count` computers, or fill the table."""
    table = require_host(draft.table, user_id)
    count = table.free_seats if count is None else count
    if not 0 < count <= table.free_seats:
        raise Refused(TableRefusal.TABLE_FULL)
    seated = (player.kind for player in table.players if not player.is_human)
    computer = Player(kind=next(seated, computer_levels(table.game)[0]))
    _set_players(draft, Cause.REFUND, table.players + (computer,) * count, Stakes.PRACTICE)


def remove_computer(draft: Draft, user_id: int) -> None:
    """The last computer stays, since without it the table would be for chips."""
    table = require_host(draft.table, user_id)
    if not table.has_computers:
        raise Refused(TableRefusal.NO_COMPUTER)
    if len(table.players) == table.member_count + 1:
        raise Refused(TableRefusal.PRICE_NOT_AGREED)
    _set_players(draft, Cause.REFUND, _without_a_computer(table))


def play_for_chips(draft: Draft, user_id: int, shown: str) -> None:
    """The computers go, and the buy-ins are taken. `shown` is the price that the host agreed to.

    Other members who never agreed to this price are unseated, and may join again.
    """
    table = require_host(draft.table, user_id)
    if table.stakes.uses_wallets:
        return
    Price.of(table.settings.terms).require(shown)
    willing = tuple(
        replace(player, sat_down_free=False)
        for player in table.players
        if player.is_human and (not player.sat_down_free or player.user_id == user_id)
    )
    _await_rejoins(draft, table.member_count - len(willing))
    _set_players(draft, Cause.BUY_IN, willing, Stakes.WALLET)


def choose_level(draft: Draft, user_id: int, kind: str) -> None:
    table = require_host(draft.table, user_id)
    if not table.has_computers or kind not in computer_levels(table.game):
        raise Refused(TableRefusal.NO_COMPUTER)
    players = tuple(p if p.is_human else Player(kind=kind) for p in table.players)
    _set_players(draft, Cause.REFUND, players)


def start(draft: Draft, user_id: int, fill: bool = False) -> None:
    """With `fill`, computers take the free seats first."""
    table = require_lobby(draft.table)
    draft.require_seat(user_id)
    if user_id != table.host_id and draft.now < table.since + HOST_PATIENCE_SECONDS:
        raise Refused(TableRefusal.HOST_STARTS, minutes=HOST_PATIENCE_SECONDS // 60)
    draft.table = replace(table, host_id=user_id)
    if fill and table.free_seats:
        add_computers(draft, user_id)
    table = draft.table
    if len(table.players) < table.game.fewest_players:
        raise Refused(TableRefusal.TOO_FEW_PLAYERS, least=table.game.fewest_players)
    shoe = Shoe(table.secret, tuple(player.nonce for player in table.players if player.is_human))
    if table.stakes.is_for_fun and table.member_count > 1:
        draft.table = replace(table, stakes=Stakes.PLACES)
    draft.next_turn(Match.begin(table.settings.terms, shoe, len(table.players)))


def require_lobby(table: Table) -> Table:
    if not table.is_lobby:
        raise Refused(TableRefusal.ALREADY_STARTED)
    return table


def require_host(table: Table, user_id: int) -> Table:
    if user_id != require_lobby(table).host_id:
        raise Refused(TableRefusal.HOST_ONLY)
    return table


def _without_a_computer(table: Table) -> tuple[Player, ...]:
    """The last computer is the one to go, so that the others keep their names."""
    last = max((seat for seat, p in enumerate(table.players) if not p.is_human), default=None)
    return tuple(player for seat, player in enumerate(table.players) if seat != last)


def _await_rejoins(draft: Draft, count: int) -> None:
    draft.table = replace(draft.table, rejoin_needed=count > 0, rejoins_awaited=count)


def _set_players(
    draft: Draft, cause: Cause, players: tuple[Player, ...], stakes: Stakes | None = None
) -> None:
    table = draft.table
    draft.pay(
        cause, replace(table, players=players, stakes=stakes or table.stakes, since=draft.now)
    )
