"""Julepe's feats. They are read from what the whole table saw."""

from collections.abc import Iterator

from bot.games.contract import Json
from bot.games.julepe.retracing import retrace


def feats(record: Json) -> Iterator[tuple[int, str]]:
    *_, (_, table) = retrace(record)
    for seat in table.playing:
        won = [trick.winner == seat for trick in table.tricks]
        played = [trick.cards[trick.seats.index(seat)] for trick in table.tricks]
        failed = sum(map(table.is_lost_for, table.playing))
        done = {
            "all-five-tricks": all(won),
            "blind-swap": table.swapped and seat == table.dealer and sum(won) >= 3,
            "no-trumps": sum(won) >= 3 and all(card.suit != table.trump for card in played),
            "no-draw": sum(won) >= 4 and not table.drawn_by(seat),
            "last-two-tricks": won == [False] * 3 + [True] * 2 and len(table.playing) > 2,
            "four-failed": failed >= 4,
        }
        if not table.is_lost_for(seat):
            yield from ((seat, name) for name, is_done in done.items() if is_done)
