"""A seat's view, as the features read it."""

from bot.games.julepe.dealing import DECK, HAND_SIZE
from bot.games.julepe.expert.bits import INTEGERS, bit_of, mask_of
from bot.games.julepe.expert.features import (
    MOST_RIVALS,
    Position,
    SeatFacts,
    TableFacts,
    after_card,
    unseen_by,
)
from bot.games.julepe.options import Penalties, SwapRisk
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.state import View


def position_of(view: View) -> Position:
    """The seat must be on turn. While discarding, it is described as it was when it declared."""
    public, own = view.table, view.own_seat
    table = TableFacts(
        seated=len(public.order),
        must_beat=public.must_beat,
        may_excuse=public.may_excuse,
        next_pot=public.penalties is Penalties.NEXT_POT,
        double=public.swap_risk is SwapRisk.DOUBLE,
        carried=public.carried,
        turn_up=bit_of(public.turn_up, public.trump),
        blind=public.phase is Phase.SWAP,
        swapped=public.swapped,
        stock=_first_stock(public) - sum(public.drawn),
    )
    seats = {seat: _before_tricks(public, seat) for seat in public.order}
    for trick in filter(None, (*public.tricks, public.trick)):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            bit = bit_of(card, public.trump)
            seats[seat] = after_card(seats[seat], bit, table, INTEGERS)
            if not table.best or bit & INTEGERS.beaters(table.best):
                table = table._replace(suit=table.suit or INTEGERS.suit(bit), best=bit)
        if trick is not public.trick:
            seats = {seat: known._replace(card=0) for seat, known in seats.items()}
            table = table._replace(suit=0, best=0)
    order = [seat for seat in public.order if seat not in public.passed]
    rivals = [seats[seat] for seat in (order * 2)[order.index(own) + 1 :][: len(order) - 1]]
    rivals += [SeatFacts()] * (MOST_RIVALS - len(rivals))
    held, discards = mask_of(view.held, public.trump), mask_of(view.discards, public.trump)
    return Position(held, discards, seats[own], rivals, table)


def still_out(view: View) -> int:
    """The cards that another seat may hold. One's own discards may have been drawn again."""
    return int(unseen_by(position_of(view)._replace(discards=0)))


def _first_stock(public: PublicState) -> int:
    return len(DECK) - HAND_SIZE * len(public.order) - 1


def _before_tricks(public: PublicState, seat: int) -> SeatFacts:
    known = SeatFacts(
        to_speak=1,
        deals=seat == public.dealer,
        ante=public.ante_of(seat),
        spare=public.stacks[seat] - public.ante_of(seat),
        owes=public.pots_owed_by(seat),
        wanted=public.wanted_by(seat),
        taken=public.taken_by(seat),
    )
    if (drawn := public.drawn_by(seat)) is None:
        return known
    earlier = public.playing.index(seat)
    stock = _first_stock(public) - sum(public.drawn[:earlier])
    return known._replace(
        to_speak=0,
        playing=1,
        after_passes=public.order.index(seat) - earlier,
        drawn=drawn,
        second_hand=drawn - min(drawn, max(stock, 0)),
    )
