"""The same hand with every card that one reader cannot see changed."""

from dataclasses import astuple, replace

from bot.games.julepe.dealing import DECK
from bot.games.julepe.public import Phase
from bot.games.julepe.state import SeatCards


def seen_by(state, seat):
    """Worked out from the state, not from the view, which is what is under test."""
    table = state.table
    seen = {table.turn_up, *table.trick_cards}
    seen.update(card for trick in table.tricks for card in trick.cards)
    if seat is None or (seat == table.dealer and table.phase is Phase.SWAP):
        return seen
    hand = state.hands[seat]
    given_up = state.swap_position if seat == table.dealer else None
    return seen | {*hand.draws} | {card for at, card in enumerate(hand.dealt) if at != given_up}


def disguise(state, seat, rng):
    seen = seen_by(state, seat)
    hidden = [card for card in DECK if card not in seen]
    stand_ins = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def change(cards):
        return tuple(stand_ins.get(card, card) for card in cards)

    pack = replace(
        state.pack,
        seed=rng.randbytes(32).hex(),
        stock=change(state.pack.stock),
        pile=change(state.pack.pile),
    )
    hands = tuple(SeatCards(*map(change, astuple(hand))) for hand in state.hands)
    return replace(state, hands=hands, pack=pack)
