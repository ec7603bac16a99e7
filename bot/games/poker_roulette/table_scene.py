"""The public table."""

from collections.abc import Iterator

from bot.games.cards import Cards
from bot.games.poker_roulette.betting import CALL, RAISE, Action, Betting
from bot.games.poker_roulette.dealing import FILL, HAND_SIZE
from bot.games.poker_roulette.payments import Payout, Pot
from bot.games.poker_roulette.phrases import (
    UNBREAKING_HYPHEN,
    action_name,
    bet_before,
    category_name,
    hand_name,
    say,
    sum_for,
    winning_hand_name,
)
from bot.games.poker_roulette.ranking import rank_hand
from bot.games.poker_roulette.state import View
from bot.games.scene import SeatScene, TableScene
from bot.locales.text import Fan, Signed, Text, Who

RECENT_ACTIONS = 4  # all that the others can do between two turns of one player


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
        verdict=tuple(_verdict(view, payout)) if payout else (),
        news=_news(view),
        so_far=(facts[0], *_recent(betting)),
    )


def net_for(view: View, payout: Payout, seat: int) -> int:
    return payout.won_by(seat) + payout.returned[seat] - view.betting.paid(seat)


def _seat(view: View, seat: int) -> SeatScene:
    payout, shown = view.payout, dict(view.shown).get(seat)
    folded = seat not in view.betting.still_in
    net = net_for(view, payout, seat) if payout else None
    better = [cards for _, cards in view.shown if shown and rank_hand(cards) > rank_hand(shown)]
    return SeatScene(
        seat=seat,
        stack=payout.stacks[seat] if payout else view.betting.behind[seat],
        status=None if shown else _status(view, seat),
        cards=_as_ranked(shown) if shown else (None,) * (0 if folded else view.cards_held(seat)),
        caption=category_name(rank_hand(shown).category) if shown else None,
        sitting_out=folded,
        winning=bool(payout and payout.won_by(seat)) and (net or 0) >= 0,
        net=net,
        brief=None if shown else _status(view, seat, "brief"),
        place=len(better),
    )


def _as_ranked(cards: Cards) -> Cards:
    """In the order that hands are compared, with a joker in the place of what it stands for."""
    left, ordered = sorted(cards, key=lambda card: card.is_joker), []
    for rank in rank_hand(cards).ranks:
        ordered.append(next(card for card in left if card.is_joker or card.rank == rank))
        left.remove(ordered[-1])
    return tuple(ordered)


def _status(view: View, seat: int, key: str = "status") -> Text | None:
    betting = view.betting
    if view.is_dealing:
        return say("status-cards", held=view.cards_held(seat), of=HAND_SIZE)
    for action in reversed(betting.actions):
        if action.seat == seat:
            return say(key, **_action(betting, action))
    return None if betting.behind[seat] else say("status-all-in")


def _lines(view: View) -> Iterator[Text]:
    for draw in view.seen_draws:
        if draw.kind == FILL:
            yield say("filled", player=Who(draw.seat), count=draw.kept)
    if view.shown:
        for seat, cards in sorted(view.shown, key=lambda shown: -rank_hand(shown[1])):
            name = hand_name(rank_hand(cards))
            yield say("shows", player=Who(seat), cards=Fan(_as_ranked(cards)), hand=name)
    else:
        yield from _recent(view.betting)


def _recent(betting: Betting) -> Iterator[Text]:
    if recent := betting.actions[-RECENT_ACTIONS:]:
        yield say("recent", actions=tuple(_told(betting, action) for action in recent))


def _told(betting: Betting, action: Action) -> Text:
    return say("action", player=Who(action.seat), **_action(betting, action))


def _action(betting: Betting, action: Action) -> dict[str, object]:
    """A call is told by what it paid, as on its button, and a raise by the whole bet."""
    name, before = action_name(betting, action), bet_before(betting, action)
    if name == "all-in" and action.kind == RAISE and before:
        name = "raise-all-in"
    chips = action.bet - before if action.kind == CALL.action else action.bet
    return {"action": name, "bet": chips}


def _news(view: View) -> Text | None:
    actions = view.betting.actions
    return say("told", action=_told(view.betting, actions[-1])) if actions else None


def _waiting_for(view: View) -> Text | None:
    if view.is_dealing:
        is_dealt = all(view.cards_held(seat) == HAND_SIZE for seat in view.betting.order)
        return say("showdown-next" if is_dealt else "dealing")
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
    betting = view.betting
    for seat in sorted(betting.order, key=lambda seat: -net_for(view, payout, seat)):
        yield say(
            "account" if seat in betting.still_in else "account-folded",
            player=Who(seat),
            net=Signed(net_for(view, payout, seat)),
            sum=sum_for(betting, payout, seat),
        )


def _verdict(view: View, payout: Payout) -> Iterator[Text]:
    main, *sides = payout.pots
    winners = tuple(map(Who, main.winners))
    if not view.shown:
        yield say("verdict-unseen", player=winners[0])
        return
    yield say("verdict", players=winners, count=len(winners), hand=_best_hand(view, main))
    others = {seat: None for pot in sides for seat in pot.winners if seat not in main.winners}
    if others:
        yield say("verdict-side", players=tuple(map(Who, others)))


def _best_hand(view: View, pot: Pot) -> Text:
    shown = dict(view.shown)
    best, *beaten = sorted({rank_hand(shown[seat]) for seat in pot.contenders}, reverse=True)
    return winning_hand_name(best, beaten[0]) if beaten else hand_name(best, UNBREAKING_HYPHEN)


def _pot_line(view: View, pot: Pot, name: Text) -> Text:
    first = pot.winners[0]
    if len(pot.contenders) == 1:
        return say("takes-unopposed" if view.shown else "takes-unseen", player=Who(first), pot=name)
    hand = _best_hand(view, pot)
    if len(pot.winners) == 1:
        return say("wins", player=Who(first), pot=name, hand=hand)
    shares = tuple(say("share", player=Who(seat), chips=pot.share(seat)) for seat in pot.winners)
    return say("split", shares=shares, pot=name, hand=hand)
