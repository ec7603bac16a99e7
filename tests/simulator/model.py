"""What must be true, worked out from the commits and the members' answers alone.

Its times are true ones, whatever a machine's clock says.
"""

import hashlib
import json
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from bot.games.moves import Move
from bot.tables import snapshot
from bot.tables.audit import audit
from bot.tables.pace import Pace
from bot.tables.schedule import Chore, next_due
from bot.tables.table import Ending
from tests.simulator.process import PACE

STARTING_CHIPS = 1_000
GRACE_SECONDS = 8  # after trouble; longer than any wait before a retry, or pause between hands


class Broken(AssertionError):
    pass


@dataclass(slots=True)
class Tap:
    """What a member asked for. `turn` and `move` are set if it was a move."""

    user_id: int
    turn: int | None = None
    move: Move | None = None
    price: int | None = None  # that they were shown, if they asked for a seat
    commits: int = 0


class Model:
    def __init__(self, clock, shard_of):
        self.open = {}  # each table as last committed
        self.taps = {}  # by task
        self.caller = None  # the task whose request the database is serving
        self.counts = Counter()
        self.night_chips = {}  # what each card night has done to the wallets
        self.offline = set()
        self.digest = hashlib.sha256()
        self._clock, self._shard_of = clock, shard_of
        self._due = {}
        self._turn_began = {}
        self._allowed = {}  # the seconds from then to the next chore
        self._seems_begun = defaultdict(float)
        self._shown_at = {}  # by table and turn
        self._versions = {}
        self._wallets = Counter()  # as they would be without the open tables
        self._trouble_until = defaultdict(float)  # by shard
        self._failures = defaultdict(lambda: [0.0, 0.0])  # a table's last two instants of them
        self._unheard = {}  # the version that landed late, by table
        self._stirred = defaultdict(float)
        self._objections = []
        self._winnings = Counter()  # by open table and guest, from the hand records

    def object(self, complaint, cause=None):
        """Noted rather than raised: the code under test would catch it."""
        error = Broken(f"{complaint}: {cause!r}" if cause else complaint)
        error.__cause__ = cause
        self._objections.append(error)

    def require(self, condition, complaint):
        if not condition:
            self.object(complaint)

    def raise_objection(self):
        if self._objections:
            raise self._objections[0]

    def enrol(self, guild_id, user_id):
        self._wallets[guild_id, user_id] = STARTING_CHIPS

    def trouble(self, shard):
        """Until now, this shard's process could not have taken a move."""
        self._trouble_until[shard] = self._clock.now()

    def trouble_at(self, table_id, shard):
        """A process could not read or write a table. Only its owner can give time back."""
        table, instants = self.open.get(table_id), self._failures[table_id]
        if table and self._shard_of(table.guild_id) == shard and instants[1] < self._clock.now():
            instants[:] = instants[1], self._clock.now()

    def deadline_of(self, table):
        return self._turn_began[table.id] + table.settings.turn_seconds

    def stir(self, shard):
        self._stirred[shard] = self._clock.now()

    def expect_news(self, table_id, delay):
        """The owner cannot act on another process's commit before it hears of it."""
        if self._due[table_id] is not None:
            self._due[table_id] = max(self._due[table_id], self._clock.now()) + delay

    def shown(self, table):
        self._shown_at.setdefault((table.id, table.turn), self._clock.now())

    def read_by_owner(self, table, offset):
        """Another clock may have dated the turn, and the owner can only go by its own."""
        began = self._seems_begun[table.id] = min(self._clock.now(), table.since - offset)
        if self._due[table.id] is not None:
            self._due[table.id] = max(self._due[table.id], began + self._allowed[table.id])

    def unheard_by(self, shard):
        return [
            (table.id, self._unheard[table.id])
            for table in self.open.values()
            if table.id in self._unheard and self._shard_of(table.guild_id) == shard
        ]

    def expect_swept(self, unheard):
        for table_id, version in unheard:
            if self._unheard.get(table_id) == version:
                del self._unheard[table_id]
                self.expect_news(table_id, GRACE_SECONDS)

    def saved_late(self, write):
        """It was decided on earlier, and no process knows of it."""
        self.caller = None
        self.saved(write, late=True)
        self._unheard[write.row.id] = write.row.version
        self.counts["landed late"] += 1

    def saved(self, write, late=False):
        row, log = write.row, json.loads(write.move)
        before, after = self.open.get(row.id), snapshot.load(row)
        expected = self._versions.get(row.id, 0) + 1
        self.require(row.version == expected, f"table {row.id} overwrote version {row.version}")
        self.counts[log.get("chore") or log["step"]] += 1
        if (tap := self.taps.get(self.caller)) and tap.move and before:
            self._check_move(tap, before, after)
        if tap and tap.price is not None:
            entries = (each for transfer in write.transfers for each in transfer.entries.items())
            taken = -sum(chips for account, chips in entries if account.kind == "wallet")
            self.require(taken in (0, tap.price), f"{tap} was charged {taken}")
        if log.get("chore") in ("time_out", "close_lobby") and not late:
            self._check_patience(before)
        if after.settings.drop_in:
            self._check_guests(before, after, write.hands)
        elif after.match:
            self._check_chips(before, after, write.hands)
            self._check_seats(before, after)
        begins = before is None or (before.turn, before.since) != (after.turn, after.since)
        if begins and log["step"] != "shift_clock":
            self._turn_began[row.id] = self._clock.now()
        allowed = self._allowed[row.id] = row.due and row.due - after.since
        began = max(self._turn_began[row.id], self._seems_begun[row.id])
        self._due[row.id] = row.due and began + allowed
        self.digest.update(row.snapshot.encode())
        self._record(after)

    def voided(self, table):
        self._record(replace(table, ending=Ending.VOIDED))

    def answered(self, tap, answer):
        """`answer` is "done", "refused" or "unknown"."""
        least = int(answer == "done" and tap.move is not None)
        most = int(answer != "refused")
        if not least <= tap.commits <= most:
            self.object(f"{tap} was answered {answer!r}")

    def check_alarms(self, process):
        """Every table of a process that has been well for a while is waiting for its next chore."""
        now = self._clock.now()
        if process.shard in self.offline or now < self._stirred[process.shard] + GRACE_SECONDS:
            return
        for table in self.open.values():
            if self._shard_of(table.guild_id) == process.shard and table.id not in self._unheard:
                if table.id not in process.timekeeper._alarms:
                    self.object(f"table {table.id} has no alarm")
                if self._next_chore_at(table) < now - 0.001:
                    self.object(f"table {table.id} is overdue")

    async def check_books(self, repository):
        books = await audit(repository)
        self.require(books.ok, f"the audit found: {books.problems}")
        granted = STARTING_CHIPS * len(self._wallets)
        totals = (books.granted, books.in_wallets + books.at_tables)
        self.require(totals == (granted, granted), f"{granted} chips have become {totals}")
        stored = {row.id: snapshot.load(row) for row, _ in books.tables}
        self.require(stored == self.open, "the open tables are not as they were last committed")

        fetch = repository.database.fetch
        logged = dict(await fetch("SELECT table_id, COUNT(*) FROM moves GROUP BY table_id"))
        self.require(logged == self._versions, "the log does not hold each commit once")
        expected = self._wallets.copy()
        for changes in self.night_chips.values():
            expected.update(changes)
        for table in self.open.values():
            expected.update(_wallet_changes(table, closed=False))
        rows = await fetch("SELECT guild_id, owner, balance FROM accounts WHERE kind = 'wallet'")
        for guild_id, user_id, chips in rows:
            due = expected[guild_id, user_id]
            self.require(chips == due, f"member {user_id} has {chips} chips, not {due}")

    def _next_chore_at(self, table):
        """A turn that was shown late, as after a lost answer, is timed out as much later."""
        due, seconds = self._due[table.id], table.settings.turn_seconds
        if next_due(table, Pace()).chore is not Chore.TIME_OUT:
            return due
        return max(due, self._shown_at.get((table.id, table.turn), 0) + seconds)

    def _record(self, table):
        if tap := self.taps.get(self.caller):
            tap.commits += 1
        self._versions[table.id] = self._versions.get(table.id, 0) + 1
        if table.is_active:
            self.open[table.id] = table
        else:
            self.require(self.open.pop(table.id, None), f"table {table.id} closed twice")
            self._wallets.update(_wallet_changes(table, closed=True))
            self.counts[f"ended {table.ending}"] += 1

    def _check_move(self, tap, before, after):
        seat = before.to_act
        if seat is None or (before.turn, before.players[seat].user_id) != (tap.turn, tap.user_id):
            self.object(f"{tap} was applied out of turn, at turn {before.turn}")
        elif after.match.hand != before.game.rules.apply(before.match.hand, tap.move):
            self.object(f"{tap} was stored as another move")

    def _check_patience(self, table):
        shard, now = self._shard_of(table.guild_id), self._clock.now()
        # A failure at this very instant may have come after the time was found to be up.
        failure = max(instant for instant in self._failures[table.id] if instant < now)
        waited = now - max(self._turn_began[table.id], self._trouble_until[shard], failure)
        allowed = PACE.idle_lobby if table.to_act is None else table.settings.turn_seconds
        fair = waited > allowed - 0.001 and shard not in self.offline
        self.require(fair, f"table {table.id} ran out of time after {waited:.1f} s of service")

    def _check_guests(self, before, after, hands):
        """Whatever a guest has bought or taken home, only the recorded hands change their worth."""
        if before and before.match and not before.match.settled:
            self.require(
                len(hands) == after.match.settled, f"table {after.id} lost a hand's record"
            )
        for record in (json.loads(hand.record) for hand in hands):
            self.counts["open hand"] += 1
            for number, old, new in zip(
                record["guests"], record["stacks"], record["stacks_after"], strict=True
            ):
                self._winnings[after.id, number] += new - old
        for guest in after.guests:
            worth = _at_table(after, guest)[0] + guest.taken_home - guest.bought
            recorded = self._winnings[after.id, guest.number]
            self.require(worth == recorded, f"table {after.id} paid other than its records say")

    def _check_seats(self, before, after):
        """A seat changes hands only at a deal, from a computer with chips to one who asked."""
        if before is None or before.match is None:
            return
        members = [p.user_id for p in (*after.players, *after.latecomers) if p.is_human]
        self.require(len(members) == len(set(members)), f"table {after.id} seats someone twice")
        for seat, (old, new) in enumerate(zip(before.players, after.players, strict=True)):
            if old.user_id != new.user_id:
                self.counts["seat taken"] += 1
                at_a_deal = after.match.number == before.match.number + 1
                was_free = not old.is_human and before.match.stacks[seat] > 0
                fair = at_a_deal and was_free and before.latecomer(new.user_id)
                self.require(fair, f"table {after.id} gave seat {seat} away wrongly")

    def _check_chips(self, before, after, hands):
        match = after.match
        chips = match.carried + sum(map(match.final_chips, range(len(after.players))))
        bought = match.terms.buy_in * len(after.players)
        self.require(chips == bought, f"table {after.id} holds {chips} chips of {bought}")
        was_playing = before and before.match and not before.match.settled
        if was_playing:
            self.require(len(hands) == match.settled, f"table {after.id} lost a hand's record")
        for hand in hands:
            stacks_after = json.loads(hand.record)["stacks_after"]
            for seat, stack in enumerate(stacks_after):
                stays = after.is_active and match.taken_home[seat] is None
                paid = not stays or match.stacks[seat] == stack
                self.require(paid, f"table {after.id} paid other than its record says")


def _wallet_changes(table, closed):
    if not table.stakes.uses_wallets:
        return {}
    match, changes = table.match, {}
    if table.settings.drop_in:
        for guest in table.guests:
            back = guest.taken_home + sum(_at_table(table, guest)) * closed
            changes[table.guild_id, guest.player.user_id] = back - guest.bought
        return changes
    for seat, player in enumerate(table.players):
        if match is None:
            back = table.settings.terms.buy_in * closed
        elif closed:
            back = match.final_chips(seat) + match.carried_by[seat]
        else:
            back = match.taken_home[seat] or 0
        changes[table.guild_id, player.user_id] = back - table.settings.terms.buy_in
    return changes


def _at_table(table, guest):
    """Their stack, and what they paid of the carried pot."""
    if (seat := table.seat_of(guest.player.user_id)) is None:
        return guest.chips, guest.carried
    return guest.chips + table.match.stacks[seat], guest.carried + table.match.carried_by[seat]
