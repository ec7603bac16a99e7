"""The public table."""

from collections.abc import Iterator

from bot.games.cards import RANKS, Cards
from bot.games.poker_roulette.dealing import FILL, HAND_SIZE
from bot.games.poker_roulette.payments import Payout, Pot
from bot.games.poker_roulette.phrases import action_line, category_name, deed, hand_name, say
from bot.games.poker_roulette.ranking import rank_hand
from bot.games.poker_roulette.state import View
from bot.games.scene import SeatScene, TableScene
from bot.locales.text import Text, Who

RECENT_ACTIONS = 4


def table_scene(view: View) -> TableScene:
    betting, payout = view.betting, view.payout
    pot = betting.pot - (sum(payout.returned) if payout else 0)
    facts = [say("pot", chips=pot)]
    if not view.with_betting:
        facts.append(say("betting-off"))
    elif betting.current and not payout:
        facts.append(say("current-bet", chips=betting.current))
    return TableScene(
        seats=tuple(_seat(view, seat) for seat in sorted(betting.order)),
        dealer=view.dealer,
        turn=betting.turn,
        pot=pot,
        facts=tuple(facts),
        lines=tuple(_lines(view)),
        waiting_for=_waiting_for(view),
        result=tuple(result_lines(view, payout)) if payout else (),
    )


def net_for(view: View, payout: Payout, seat: int) -> int:
    return payout.won_by(seat) + payout.returned[seat] - view.betting.paid(seat)


def _seat(view: View, seat: int) -> SeatScene:
    payout, shown = view.payout, dict(view.shown).get(seat)
    folded = seat not in view.betting.still_in
    return SeatScene(
        seat=seat,
        stack=payout.stacks[seat] if payout else view.betting.behind[seat],
        status=None if shown else _status(view, seat),
        cards=_high_first(shown) if shown else (None,) * (0 if folded else view.cards_held(seat)),
        caption=category_name(rank_hand(shown).category) if shown else None,
        sitting_out=folded,
        winning=bool(payout and payout.won_by(seat)),
        net=net_for(view, payout, seat) if payout else None,
    )


def _high_first(cards: Cards) -> Cards:
    """Flushes meet at most showdowns, and are hard to compare in the order dealt."""
    return tuple(sorted(cards, key=lambda card: -(RANKS + "X").index(card.rank)))


def _status(view: View, seat: int) -> Text | None:
    betting = view.betting
    if view.is_dealing:
        return say("status-cards", held=view.cards_held(seat), of=HAND_SIZE)
    for action in reversed(betting.actions):
        if action.seat == seat:
            return say("status", deed=deed(betting, action), bet=action.bet)
    return None if betting.behind[seat] else say("status-all-in")


def _lines(view: View) -> Iterator[Text]:
    for draw in view.seen_draws:
        if draw.kind == FILL:
            yield say("filled", player=Who(draw.seat), count=draw.kept)
    if view.shown:
        for seat, cards in sorted(view.shown, key=lambda shown: -rank_hand(shown[1])):
            name = hand_name(rank_hand(cards))
            yield say("shows", player=Who(seat), cards=_high_first(cards), hand=name)
    elif recent := view.betting.actions[-RECENT_ACTIONS:]:
        yield say("recent", actions=tuple(action_line(view.betting, action) for action in recent))


def _waiting_for(view: View) -> Text | None:
    if view.is_dealing:
        return say("dealing")
    if (seat := view.betting.turn) is None:
        return None
    owed = view.betting.to_call(seat)
    return say("waiting-call" if owed else "waiting-bet", player=Who(seat), chips=owed)


def result_lines(view: View, payout: Payout) -> Iterator[Text]:
    for index, pot in enumerate(payout.pots):
        which = "only" if len(payout.pots) == 1 else "side" if index else "main"
        yield _pot_line(view, pot, say("which-pot", which=which, chips=pot.chips))
    for seat, chips in enumerate(payout.returned):
        if chips:
            yield say("returned", player=Who(seat), chips=chips)
    losses = tuple(
        say(
            "loss" if seat in view.betting.still_in else "loss-folded", player=Who(seat), chips=-net
        )
        for seat in view.betting.order
        if (net := net_for(view, payout, seat)) < 0
    )
    if losses:
        yield say("losses", losses=losses)


def _pot_line(view: View, pot: Pot, name: Text) -> Text:
    first = pot.winners[0]
    if len(pot.contenders) == 1:
        return say("takes-unopposed" if view.shown else "takes-unseen", player=Who(first), pot=name)
    hand = hand_name(rank_hand(dict(view.shown)[first]))
    if len(pot.winners) == 1:
        return say("wins", player=Who(first), pot=name, hand=hand)
    shares = tuple(say("share", player=Who(seat), chips=pot.share(seat)) for seat in pot.winners)
    return say("split", shares=shares, pot=name, hand=hand)
