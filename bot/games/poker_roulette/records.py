"""Readings of a finished hand's record."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.games.cards import Cards
from bot.games.contract import Json
from bot.games.moves import Move
from bot.games.options import with_defaults
from bot.games.poker_roulette.betting import CALL, CHECK, FOLD, RAISE, Betting
from bot.games.poker_roulette.dealing import (
    ACTIVE,
    FILL,
    STOCK,
    Draw,
    deal_from,
    held_by,
)
from bot.games.poker_roulette.options import OPTIONS
from bot.games.poker_roulette.payments import unmatched
from bot.games.poker_roulette.phrases import action_line, hand_name, say
from bot.games.poker_roulette.ranking import HandRank, rank_hand
from bot.games.poker_roulette.rules import RULES
from bot.games.poker_roulette.state import State
from bot.games.poker_roulette.table_scene import table_scene
from bot.games.records import net_in
from bot.games.scene import TableScene
from bot.games.seats import seats_in_order
from bot.locales.text import Signed, Text, The, Who

_ACTIONS = (CHECK.action, CALL.action, FOLD.action, RAISE)


class PokerRecords:
    """Moves are retraced, never judged, and who won what is read from the recorded stacks."""

    def recap(self, record: Json, /) -> list[TableScene]:
        *steps, last = (table_scene(RULES.view(state, None)) for state in retrace(record))
        return [*steps, _as_recorded(last, record)]

    def own_cards(self, record: Json, seat: int, /) -> tuple[Cards, Cards]:
        *_, end = retrace(record)
        return held_by(seat, end.draws), ()

    def narrate(self, record: Json, /) -> list[Text]:
        *_, end = retrace(record)
        betting = end.betting
        lines = [say("told-antes", chips=sum(betting.antes))]
        lines += map(_told_draw, end.draws)
        for seat in betting.order:
            cards = held_by(seat, end.draws)
            hand = hand_name(rank_hand(cards))
            lines.append(say("told-holds", player=Who(seat), cards=The(cards), hand=hand))
        lines += (say("told", action=action_line(betting, action)) for action in betting.actions)
        for seat in betting.order:
            if back := unmatched(betting)[seat]:
                lines.append(say("returned", player=Who(seat), chips=back))
            if chips := _taken(record, betting, seat):
                lines.append(say("told-takes", player=Who(seat), chips=chips))
        return lines

    def tally(self, record: Json, seat: int, /) -> dict[str, int]:
        """Only a hand that was shown can be a best hand: statistics must not give one away."""
        if not record["stacks"][seat]:
            return {}
        *_, end = retrace(record)
        still_in, taken = end.betting.still_in, _taken(record, end.betting, seat)
        showed = seat in still_in and len(still_in) > 1
        return {
            "hands": 1,
            "showdowns": int(showed),
            "won": int(taken > 0),
            "best_pot": taken,
            "best_hand": int(rank_hand(held_by(seat, end.draws))) if showed else 0,
        }

    def statistics(self, totals: Mapping[str, int], /) -> list[Text]:
        if not (hands := totals.get("hands", 0)):
            return []
        lines = []
        for name in ("won", "showdowns"):
            count = totals.get(name, 0)
            percent = round(100 * count / hands)
            lines.append(say(f"stats-{name}", count=count, hands=hands, percent=percent))
        if best_pot := totals.get("best_pot"):
            lines.append(say("stats-best-pot", chips=best_pot))
        if best_hand := totals.get("best_hand"):
            lines.append(say("stats-best-hand", hand=hand_name(HandRank(best_hand))))
        return lines

    def was_dealt_from(self, record: Json, seed: str, /) -> bool:
        seats = seats_in_order(record["dealer"], record["stacks"])
        if not 2 <= len(seats) <= 5:  # more could exhaust the pack
            return False
        return _draws(record) == deal_from(seed, seats)


def _draws(record: Json) -> tuple[Draw, ...]:
    dealing = (event for event in record["events"] if event["type"] in (STOCK, ACTIVE, FILL))
    return tuple(map(Draw.from_event, dealing))


def retrace(record: Json) -> Iterator[State]:
    """The hand after the stock cards, before each decision, and at its end."""
    ante, dealer, draws = record["options"]["ante"], record["dealer"], _draws(record)
    betting = Betting.after_antes(ante, dealer, record["stacks"])
    with_betting = bool(with_defaults(OPTIONS, record["options"])["betting"])
    state = State(ante, dealer, with_betting, draws, len(betting.order), betting)
    yield state
    state = replace(state, dealt=len(draws))
    for event in record["events"]:
        if event["type"] in _ACTIONS:
            yield replace(state, betting=replace(betting, turn=event["seat"]))
            number = event["to"] if event["type"] == RAISE else 0
            betting = betting.after(event["seat"], Move(event["type"], number=number))
    yield replace(state, betting=replace(betting, turn=None))


def _taken(record: Json, betting: Betting, seat: int) -> int:
    """The chips that a seat took from the pots."""
    return net_in(record, seat) + betting.paid(seat) - unmatched(betting)[seat]


def _as_recorded(scene: TableScene, record: Json) -> TableScene:
    """Today's rules explain a result only if they agree with it."""
    nets = {seat.seat: net_in(record, seat.seat) for seat in scene.seats}
    if all(seat.net == nets[seat.seat] for seat in scene.seats):
        return scene
    after = record["stacks_after"]
    seats = tuple(
        replace(seat, stack=after[seat.seat], net=net, winning=net > 0)
        for seat, net in zip(scene.seats, nets.values(), strict=True)
    )
    result = tuple(say("net", player=Who(seat), net=Signed(net)) for seat, net in nets.items())
    return replace(scene, seats=seats, result=result, verdict=())


def _told_draw(draw: Draw) -> Text:
    player, cards, kept = Who(draw.seat), The(draw.cards), The(draw.kept)
    if draw.kind != ACTIVE:
        return say(f"told-{draw.kind}", player=player, cards=cards)
    return say("told-active", player=player, cards=cards, kept=kept, count=len(draw.kept))
