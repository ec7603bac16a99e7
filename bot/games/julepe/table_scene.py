"""The table as everyone sees it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from bot.games.cards import Card
from bot.games.contract import Outcome
from bot.games.julepe.options import OPTIONS
from bot.games.julepe.payments import winning_seats
from bot.games.julepe.public import Phase, PublicState, Trick
from bot.games.julepe.reasons import CLOSING, accounts, verdict
from bot.games.scene import SeatScene, TableScene
from bot.locales.text import Fan, Text, The, Who


def table_scene(table: PublicState, outcome: Outcome | None = None) -> TableScene:
    """With an outcome, the scene tells who paid what."""
    in_brief = tuple(verdict(table, outcome)) if outcome else ()
    return TableScene(
        seats=tuple(_seat(table, seat, outcome) for seat in sorted(table.order)),
        dealer=table.dealer,
        turn=table.turn,
        pot=table.pot,
        turn_up=table.turn_up,
        turn_up_taken=table.swapped,
        facts=tuple(_facts(table)),
        lines=tuple(_lines(table)),
        waiting_for=_waiting_for(table),
        result=(*in_brief, *accounts(table, outcome)) if outcome else (),
        verdict=in_brief,
        notice=CLOSING if table.penalties_overruled and not outcome else None,
        pot_name=Text("julepe-pot"),
        so_far=tuple(_so_far(table)),
        took_last=table.tricks[-1].winner if table.tricks and table.trick else None,
    )


def plays_of(trick: Trick) -> tuple[Text, ...]:
    plays = zip(trick.seats, trick.cards, strict=True)
    return tuple(Text("julepe-played", player=Who(seat), card=card) for seat, card in plays)


def _told(table: PublicState, number: int) -> Iterator[Text]:
    """Who took a trick or is winning it, and who played what. A phone's line holds two plays."""
    trick = (*table.tricks, table.trick)[number - 1]
    assert trick is not None
    taken = sum(earlier.winner == trick.winner for earlier in table.tricks[:number])
    key = "julepe-so-far-winning" if trick is table.trick else "julepe-so-far-taken"
    yield Text(key, number=number, player=Who(trick.winner), taken=taken)
    plays = [(Fan((c,)), Who(seat)) for c, seat in zip(trick.cards, trick.seats, strict=True)]
    for (card, player), second in zip_longest(plays[::2], plays[1::2]):
        if second:
            yield Text("julepe-so-far-two", card=card, player=player, then=second[0], by=second[1])
        else:
            yield Text("julepe-so-far-one", card=card, player=player)


def _seat(table: PublicState, seat: int, outcome: Outcome | None) -> SeatScene:
    scene = SeatScene(
        seat=seat,
        stack=table.chips_of(seat),
        status=_status(table, seat),
        sitting_out=seat in table.passed,
    )
    if outcome:
        return replace(
            scene,
            stack=outcome.stacks[seat],
            cards=tuple(_card_of(trick, seat) for trick in table.tricks if trick.winner == seat),
            winning=seat in winning_seats(table, outcome),
            net=outcome.stacks[seat] - table.stacks[seat],
            place=-table.taken_by(seat),
            played=tuple(_card_of(trick, seat) for trick in table.tricks if seat in trick.seats),
        )
    if table.phase is Phase.PLAY and seat in table.playing:
        tricks, needed = table.taken_by(seat), table.needed_by(seat)
        brief = Text("julepe-brief-tricks", tricks=tricks, needed=needed)
        before = _card_of(table.tricks[-1], seat) if table.tricks and table.trick else None
        scene = replace(scene, brief=brief, before=before)
    on_felt = table.trick or (table.tricks[-1] if table.tricks else None)
    if on_felt is None or seat not in on_felt.seats:
        return scene
    best = seat == on_felt.winner
    caption = Text("julepe-takes-it") if best and not table.trick else None
    return replace(scene, cards=(_card_of(on_felt, seat),), caption=caption, winning=best)


def _card_of(trick: Trick, seat: int) -> Card:
    return trick.cards[trick.seats.index(seat)]


def _status(table: PublicState, seat: int) -> Text | None:
    if seat in table.passed:
        return Text("julepe-status-passed")
    if seat not in table.playing:
        return None
    if table.tricks:
        tricks, needed = table.taken_by(seat), table.needed_by(seat)
        if tricks >= needed:
            return Text("julepe-status-made", tricks=tricks)
        return Text("julepe-status-tricks", tricks=tricks, needed=needed)
    drawn = table.drawn_by(seat)
    return Text("julepe-status-in") if drawn is None else Text("julepe-status-drew", count=drawn)


def _facts(table: PublicState) -> Iterator[Text]:
    yield Text("julepe-fact-trump", suit=table.trump)
    yield Text("julepe-fact-pot", pot=table.pot, carried=table.carried)
    for option in OPTIONS:
        if (value := getattr(table, option.name)) != option.default:
            yield option.describe("julepe", value)


def _lines(table: PublicState) -> Iterator[Text]:
    if table.swapped and (table.playing or table.phase is not Phase.OVER):
        dealer, needed = Who(table.dealer), table.needed_by(table.dealer)
        key = (
            "julepe-line-swapped"
            if table.pots_owed_by(table.dealer) == 1
            else "julepe-line-doubled"
        )
        yield Text(key, player=dealer, card=The(table.turn_up), needed=needed)
    elif not table.tricks and table.phase is not Phase.OVER:
        yield Text("julepe-line-turn-up", card=table.turn_up)
    number = len(table.tricks)
    if table.tricks:
        last = table.tricks[-1]
        yield Text("julepe-line-last", number=number, player=Who(last.winner), plays=plays_of(last))
    if table.trick:
        yield Text("julepe-line-trick", number=number + 1, plays=plays_of(table.trick))


def _so_far(table: PublicState) -> Iterator[Text]:
    yield Text("julepe-so-far", suit=table.trump, pot=table.pot)
    if not (table.tricks or table.trick):
        if table.swapped:
            yield Text("julepe-so-far-swapped", player=Who(table.dealer))
        if table.playing:
            yield Text("julepe-so-far-playing", players=tuple(map(Who, table.playing)))
    # The trick before stays in sight, since the next lead can follow it at once.
    if table.tricks:
        yield from _told(table, len(table.tricks))
    if table.trick:
        yield from _told(table, len(table.tricks) + 1)


def _waiting_for(table: PublicState) -> Text | None:
    if table.turn is None:
        return None
    task = "lead" if table.phase is Phase.PLAY and not table.trick else table.phase.value
    return Text("julepe-waiting", player=Who(table.turn), task=task)
