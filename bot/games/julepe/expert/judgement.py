"""What the trained networks think each move is worth, without imagining a single deal."""

from itertools import accumulate

from bot.games.cards import Card
from bot.games.julepe.dealing import DECK, HAND_SIZE
from bot.games.julepe.expert.bits import (
    BEATERS_OF,
    BIT_OF,
    EVERY_CARD,
    SUIT_OF,
    TRUMPS,
    highest,
    mask_of,
)
from bot.games.julepe.expert.features import (
    LEAST_KEPT,
    MOST_RIVALS,
    TENTHS,
    Arithmetic,
    CardChoice,
    DrawChoice,
    Rival,
    Setting,
    card_features,
    draw_features,
)
from bot.games.julepe.expert.network import trained
from bot.games.julepe.expert.tells import read_tells
from bot.games.julepe.options import Penalties, SwapRisk
from bot.games.julepe.public import Phase, PublicState
from bot.games.julepe.state import NO_SWAP, PASS, STAY, SWAPS, View, discard, play
from bot.games.moves import Move

_INTEGERS = Arithmetic(int.bit_count, highest, lambda card: SUIT_OF.get(card, 0))


def judge(view: View) -> dict[Move, float]:
    """Expected chips for the hand. Before the tricks, it supposes that everyone can pay in full."""
    table, seat = view.table, view.seat
    assert seat is not None
    if table.phase is Phase.PLAY:
        cards, ante = trained("cards"), table.ante_of(seat)
        return {play(c): cards(row) * table.pot - ante for c, row in card_rows(view).items()}
    draws, pot = trained("draws"), table.least_pot_with(seat)
    chips = {move: draws(row) * pot for move, row in draw_rows(view).items()}
    if table.phase is Phase.DECLARE:
        return {PASS: chips.pop(PASS), STAY: max(chips.values())}
    return chips


def card_rows(view: View) -> dict[Card, list[int]]:
    """The features of each card that may be played."""
    table, seat = view.table, view.seat
    assert seat is not None
    bit_of, held = BIT_OF[table.trump], mask_of(view.held, table.trump)
    rivals, suit, best = _rivals(table, seat), 0, 0
    if trick := table.trick:
        suit = SUIT_OF[bit_of[trick.cards[0]]]
        best = bit_of[trick.cards[trick.seats.index(trick.winner)]]
    beaten, unseen = [rival._replace(winning=False) for rival in rivals], _unseen(view, seat)
    rows = {}
    for card in view.playable:
        bit = bit_of[card]
        wins = not best or bit & BEATERS_OF[best]
        choice = CardChoice(
            card=bit,
            left=held ^ bit,
            unseen=unseen,
            suit=suit or SUIT_OF[bit],
            best=bit if wins else best,
            taken=table.taken_by(seat),
            wanted=table.wanted_by(seat),
            owes=_owes(table, seat),
            deals=seat == table.dealer,
        )
        rows[card] = card_features(choice, beaten if wins else rivals, _setting(table), _INTEGERS)
    return rows


def draw_rows(view: View) -> dict[Move, list[int]]:
    """The features of each move before the tricks. Playing is listed as its discards."""
    table, seat = view.table, view.seat
    assert seat is not None
    bit_of, held, order = BIT_OF[table.trump], mask_of(view.held, table.trump), table.order
    choice = DrawChoice(
        blind=table.phase is Phase.SWAP,
        passes=False,
        held=held,
        kept=0,
        turn_up=bit_of[table.turn_up],
        swapped=table.swapped,
        waiting=len(order) - 1 - order.index(seat),
        stock=_first_stock(table) - sum(table.drawn),
        ante=TENTHS * table.ante_of(seat) // table.least_pot_with(seat),
        double=table.swap_risk is SwapRisk.DOUBLE,
    )
    if choice.blind:
        choices = {NO_SWAP: choice, SWAPS[0]: choice._replace(swapped=True)}
    else:
        choices = {PASS: choice._replace(passes=True)} if table.phase is Phase.DECLARE else {}
        for kept in _keeps(held):
            thrown = tuple(card for card in view.held if not bit_of[card] & kept)
            choices[discard(thrown)] = choice._replace(kept=kept)
    draws, setting = [table.drawn.count(n) for n in range(HAND_SIZE + 1)], _setting(table)
    return {move: draw_features(one, draws, setting, _INTEGERS) for move, one in choices.items()}


def _keeps(held: int) -> list[int]:
    """The trumps, and then one more side card each time, from the top."""
    keeps = [held & TRUMPS]
    while (card := highest(held ^ keeps[-1])) >= LEAST_KEPT:
        keeps.append(keeps[-1] | card)
    return keeps


def _rivals(table: PublicState, seat: int) -> list[Rival]:
    tells, overdrawn, trick = read_tells(table), _overdrawn(table), table.trick
    place, turn_up = table.playing.index(seat), BIT_OF[table.trump][table.turn_up]
    rivals = [
        Rival(
            present=True,
            taken=table.taken_by(other),
            wanted=table.wanted_by(other),
            owes=_owes(table, other),
            deals=other == table.dealer,
            drawn=table.drawn_by(other),
            second_hand=min(table.drawn_by(other) or 0, overdrawn[other]),
            played=tells[other].played,
            possible=tells[other].possible,
            likely=tells[other].likely,
            known=turn_up if table.swapped and other == table.dealer else 0,
            waiting=not trick or other not in trick.seats,
            winning=trick is not None and other == trick.winner,
        )
        for other in (*table.playing[place + 1 :], *table.playing[:place])
    ]
    return rivals + [Rival()] * (MOST_RIVALS - len(rivals))


def _unseen(view: View, seat: int) -> int:
    """The cards that another player could be holding."""
    table, overdrawn = view.table, _overdrawn(view.table)
    seen = [*view.held, *table.trick_cards, *(c for trick in table.tricks for c in trick.cards)]
    if not table.swapped:
        seen.append(table.turn_up)
    if overdrawn[seat] == overdrawn[table.dealer]:
        seen += view.discards  # nobody has drawn them since
    return EVERY_CARD & ~mask_of(set(seen), table.trump)


def _overdrawn(table: PublicState) -> dict[int, int]:
    """For each player, how far past the end of the first stock the draws had gone."""
    stock, totals = _first_stock(table), zip(table.playing, accumulate(table.drawn), strict=True)
    return {seat: max(0, total - stock) for seat, total in totals}


def _first_stock(table: PublicState) -> int:
    return len(DECK) - HAND_SIZE * len(table.order) - 1


def _owes(table: PublicState, seat: int) -> int:
    return min(TENTHS * table.pots_owed_by(seat), TENTHS * table.chips_of(seat) // table.pot)


def _setting(table: PublicState) -> Setting:
    next_pot = table.penalties is Penalties.NEXT_POT
    return Setting(len(table.order), table.must_beat, table.may_excuse, next_pot)
