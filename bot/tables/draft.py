"""A change to a table in the making, with the chips that it moves."""

from collections import Counter
from dataclasses import dataclass, field, replace

from bot.games.match import Match
from bot.locales.refusal import Refused
from bot.tables.places import is_ranked_for_free
from bot.tables.refusals import TableRefusal
from bot.tables.table import Presence, Table
from storage.records import Account, AccountKind, Call, Cause, HandRow, Score, Transfer


def holdings(table: Table) -> Counter[Account]:
    """What the ledger must hold for a table. Every transfer is a difference between two."""
    held: Counter[Account] = Counter()
    if not table.stakes.uses_wallets or not table.is_active:
        return held
    for seat, player in enumerate(table.players):
        stack = table.match.stacks[seat] if table.match else table.settings.terms.buy_in
        held[Account(AccountKind.SEAT, player.user_id, table.id)] += stack
        if table.match:
            share = Account(AccountKind.CARRIED, player.user_id, table.id)
            held[share] += table.match.carried_by[seat]
    for guest in table.guests:
        held[Account(AccountKind.SEAT, guest.player.user_id, table.id)] += guest.chips
        held[Account(AccountKind.CARRIED, guest.player.user_id, table.id)] += guest.carried
    return +held


@dataclass(slots=True)
class Draft:
    """Steps change a draft or raise `Refused`; the service stores it whole or drops it.

    Never rename a step: its name is stored in the table's log.
    """

    table: Table
    now: float
    transfers: list[Transfer] = field(default_factory=list)
    hands: list[HandRow] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    feats: list[tuple[int, str]] = field(default_factory=list)  # each with its member
    log: dict[str, object] = field(default_factory=dict)

    @property
    def match(self) -> Match:
        if self.table.match is None:
            raise Refused(TableRefusal.NOT_STARTED)
        return self.table.match

    def require_seat(self, user_id: int) -> int:
        seat = self.table.seat_of(user_id)
        if seat is None or not self.table.players[seat].is_seated_human:
            raise Refused(TableRefusal.NOT_SEATED)
        return seat

    def seat_unless_leaving(self, user_id: int) -> int:
        seat = self.require_seat(user_id)
        if self.table.players[seat].presence is Presence.LEAVING:
            raise Refused(TableRefusal.ALREADY_LEAVING)
        return seat

    def pass_hosting_on(self) -> None:
        """To the first member who is here, if the host is not."""
        here = [p.user_id for p in self.table.players if p.is_human and p.presence is Presence.HERE]
        if here and self.table.host_id not in here:
            self.table = replace(self.table, host_id=here[0])

    def next_turn(self, match: Match) -> None:
        table = self.table
        self.table = replace(
            table, match=match, turn=table.turn + 1, since=self.now, reminded=False
        )

    def pay(self, cause: Cause, table: Table) -> None:
        """Change to `table`, moving each member's difference in chips to or from their wallet."""
        entries = self._switch_to(table)
        for account, amount in list(entries.items()):
            entries[Account(AccountKind.WALLET, account.owner)] -= amount
        self._add_transfer(cause, entries)

    def award(self, match: Match) -> None:
        """Move on to `match`, in which players have won chips from each other."""
        before, table = self.match, replace(self.table, match=match)
        for guest in table.guests:
            if guest.carried and not match.carried_earlier:
                table = table.with_guest(replace(guest, carried=0))
                self.scores.append(Score(guest.player.user_id, net=-guest.carried))
        self._add_transfer(Cause.HAND, self._switch_to(table))
        for seat, player in enumerate(self.table.players):
            # A share of the carried pot is its payer's until somebody wins it.
            net = match.stacks[seat] - before.stacks[seat]
            net += match.carried_by[seat] - before.carried_by[seat]
            if net and player.is_human and not is_ranked_for_free(table, seat):
                self.scores.append(Score(player.user_id, net=net))

    def _switch_to(self, table: Table) -> Counter[Account]:
        entries = holdings(table)
        entries.subtract(holdings(self.table))
        self.table = table
        return entries

    def _add_transfer(self, cause: Cause, entries: Counter[Account]) -> None:
        if moved := {account: amount for account, amount in entries.items() if amount}:
            key = f"{self.table.id}:{self.table.version + 1}:{len(self.transfers)}"
            self.transfers.append(Transfer(key, cause, moved))
