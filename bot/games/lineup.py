"""Who sits where at an open table, whose players change between hands.

A guest is known by a number that stays theirs, and a seat lasts one hand.
"""

from collections.abc import Sequence

from bot.games.contract import AnyGame


def newcomers_act_first(game: AnyGame) -> bool:
    """Newcomers take the worst seat: the dealer's if dealing loses, or else the first to act."""
    return not game.dodged_deal_antes


def next_lineup(
    last: Sequence[int], dealer: int, wanted: Sequence[int], act_first: bool = False
) -> tuple[int, ...]:
    """The guests of the next hand, by seat.

    Newcomers sit in order from the new dealer's seat or, to `act_first`, from its left.
    """
    clockwise = (*last[dealer + 1 :], *last[: dealer + 1])
    newcomers = [guest for guest in wanted if guest not in last]
    stayers = [guest for guest in clockwise if guest in wanted]
    dealing = (stayers[:1] or newcomers[-1:]) if act_first else []
    order = dealing + [guest for guest in newcomers + stayers if guest not in dealing]
    # Turned so that the deal passes to the next seat up, as it does in any other game.
    seats_before = dealer + 1 if dealer + 1 < len(order) else 0
    turn = len(order) - seats_before
    return (*order[turn:], *order[:turn])
