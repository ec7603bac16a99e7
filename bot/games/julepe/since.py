"""What the others have done since a seat last looked."""

from collections.abc import Iterator

from bot.games.julepe.state import View
from bot.locales.text import Fan, Text, Who

TRICKS_TOLD = 2


def since(earlier: View, view: View) -> Iterator[Text]:
    before, table = earlier.table, view.table
    if view.seat in table.passed:
        return
    if table.swapped and not before.swapped and table.dealer != view.seat:
        yield Text("julepe-since-swapped", player=Who(table.dealer))
    drew = tuple(
        Text("julepe-since-drew", player=Who(seat), count=count)
        for seat in table.playing
        if seat != view.seat and before.drawn_by(seat) is None
        if (count := table.drawn_by(seat)) is not None
    )
    if drew:
        yield Text("julepe-since-played", players=drew)
    for trick in table.tricks[len(before.tricks) :][-TRICKS_TOLD:]:
        yield Text("julepe-since-trick", cards=Fan(trick.cards), player=Who(trick.winner))
