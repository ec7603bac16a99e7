"""Why a hand paid what it did. Every amount is read from the outcome, which may be a record's."""

from collections.abc import Iterator

from bot.games.contract import Outcome
from bot.games.julepe.payments import payout, winning_seats
from bot.games.julepe.public import PublicState
from bot.locales.text import Signed, Sum, Text, Who

CLOSING = Text("julepe-closing")


def verdict(table: PublicState, outcome: Outcome) -> Iterator[Text]:
    if not table.playing:
        prize = "pot" if table.carried else "ante" if table.pot else "nothing"
        yield Text("julepe-verdict-alone", player=Who(table.dealer), prize=prize, chips=table.pot)
        return
    failed = [seat for seat in table.playing if table.is_lost_for(seat)]
    paid = -sum(payout(table, outcome, seat) for seat in failed)
    if winners := winning_seats(table, outcome):
        players, tricks = tuple(map(Who, winners)), table.taken_by(winners[0])
        yield Text("julepe-verdict-won", players=players, count=len(players), tricks=tricks)
        if failed:
            pays = _pays(table, failed, paid)
            yield Text("julepe-verdict-failed", player=Who(failed[0]), count=len(failed), pays=pays)
        if paid and table.penalties_overruled:
            yield CLOSING
    else:
        yield Text("julepe-verdict-nobody")
    if outcome.carried:
        # With fewer than two who can play, there may be no next pot.
        goes_on = sum(map(bool, outcome.stacks)) > 1
        yield Text(f"julepe-verdict-{'carried' if goes_on else 'left'}", chips=outcome.carried)


def _pays(table: PublicState, failed: list[int], paid: int) -> Text:
    if len(failed) > 1:
        return Text("julepe-pay-together", chips=paid)
    is_double = paid == 2 * table.pot
    return Text("julepe-pays-double" if is_double else "julepe-pays", chips=paid)


def accounts(table: PublicState, outcome: Outcome) -> Iterator[Text]:
    """A line for each seat that had a stake in the hand, the winners first."""
    winners = winning_seats(table, outcome)
    for seat in sorted(table.order, key=lambda seat: seat not in winners):
        if why := reason(table, outcome, seat):
            net = Signed(outcome.stacks[seat] - table.stacks[seat])
            yield Text("julepe-account", player=Who(seat), net=net, reason=why)


def reason(table: PublicState, outcome: Outcome, seat: int) -> Text | None:
    """A seat's net result in its parts. It names nobody, so a panel and a replay share it."""
    if seat not in table.playing and not (seat == table.dealer and table.pot):
        return None
    why = _why(table, outcome, seat)
    parts = tuple(
        (Text(f"julepe-part-{name}"), n) for name, n in _parts(table, outcome, seat).items() if n
    )
    return Text("julepe-reason", why=why, count=len(parts), sum=Sum(parts))


def _why(table: PublicState, outcome: Outcome, seat: int) -> Text:
    if not table.playing:
        return Text("julepe-why-alone")
    if table.is_lost_for(seat):
        risk, needed = table.swap_risk_of(seat) or "none", table.needed_by(seat)
        why = Text("julepe-why-failed", risk=str(risk), needed=needed)
        return why if table.chips_of(seat) else Text("julepe-why-broke", why=why)
    winners = winning_seats(table, outcome)
    kind = "safe" if seat not in winners else "tied" if winners[1:] else "won"
    return Text(f"julepe-why-{kind}", tricks=table.taken_by(seat))


def _parts(table: PublicState, outcome: Outcome, seat: int) -> dict[str, int]:
    chips, winners = payout(table, outcome, seat), winning_seats(table, outcome)
    ante = {"ante": table.chips_of(seat) - table.stacks[seat]}
    if seat not in winners:
        in_full = -chips == table.pot * table.pots_owed_by(seat)
        return {"penalty" if in_full else "last-chips": chips} | ante
    share, odd_chips = divmod(table.pot, len(winners))
    of_pot = min(chips, share + (winners.index(seat) < odd_chips))
    half = "half-" if winners[1:] else ""
    return {f"{half}pot": of_pot, f"{half}penalties": chips - of_pot} | ante
