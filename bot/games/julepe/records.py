"""Readings of a finished hand's record: replays, narration and statistics."""

from collections.abc import Iterator, Mapping

from bot.games.cards import Card, Cards
from bot.games.contract import Json, Outcome
from bot.games.julepe.payments import payout, winning_seats
from bot.games.julepe.public import PublicState
from bot.games.julepe.retracing import retrace
from bot.games.julepe.table_scene import plays_of, table_scene
from bot.games.julepe.verification import was_dealt_from
from bot.games.scene import TableScene
from bot.locales.text import Text, The, Who


class JulepeRecords:
    was_dealt_from = staticmethod(was_dealt_from)

    def recap(self, record: Json) -> list[TableScene]:
        steps = list(retrace(record))
        declared = [table for event, table in steps if event["type"] != "play"][-1]
        tricks = [table for event, table in steps if event["type"] == "play" and not table.trick]
        scenes = [table_scene(table) for table in (declared, *tricks)]
        return [*scenes, table_scene(steps[-1][1], _outcome(record))]

    def own_cards(self, record: Json, seat: int) -> tuple[Cards, Cards]:
        """A card given up for the turn-up is in neither: its owner never saw it."""
        events = {e["type"]: e for e in record["events"] if e.get("seat", seat) == seat}
        held = events["deal"]["cards"] if "deal" in events else []
        if swap := events.get("swap"):
            held = [card for card in held if card != swap["discard"]] + [events["turn_up"]["card"]]
        stay = events.get("stay", {"discards": [], "draws": []})
        held = [card for card in held if card not in stay["discards"]] + stay["draws"]
        return tuple(map(Card, held)), tuple(map(Card, stay["discards"]))

    def narrate(self, record: Json) -> list[Text]:
        steps = list(retrace(record))
        lines = [line for event, table in steps if (line := _tell(event, table))]
        return [*lines, *_tell_result(steps[-1][1], _outcome(record))]

    def tally(self, record: Json, seat: int) -> dict[str, int]:
        *_, (_, table) = retrace(record)
        played, failed = seat in table.playing, table.is_lost_for(seat)
        return {
            "hands": int(seat in table.order),
            "played": int(played),
            "made": int(played and not failed),
            "failed": int(failed),
            "best_pot": max(0, payout(table, _outcome(record), seat)),
        }

    def statistics(self, totals: Mapping[str, int]) -> list[Text]:
        lines = []
        for part, whole in (("played", "hands"), ("made", "played"), ("failed", "played")):
            if total := totals.get(whole):
                count = totals.get(part, 0)
                percent = round(100 * count / total)
                lines.append(
                    Text(f"julepe-stats-{part}", count=count, total=total, percent=percent)
                )
        if best_pot := totals.get("best_pot"):
            lines.append(Text("julepe-stats-best-pot", chips=best_pot))
        return lines


def _outcome(record: Json) -> Outcome:
    return Outcome(tuple(record["stacks_after"]), record["carried_after"])


def _tell(event: Json, table: PublicState) -> Text | None:
    if event["type"] == "turn_up":
        return Text("julepe-tell-turn-up", card=The(table.turn_up), suit=table.trump)
    player = Who(event["seat"])
    match event["type"]:
        case "deal":
            return Text("julepe-tell-deal", player=player, cards=_cards(event["cards"]))
        case "swap":
            return Text("julepe-tell-swap", player=player, card=The(Card(event["discard"])))
        case "no_swap":
            return Text("julepe-tell-no-swap", player=player)
        case "pass":
            return Text("julepe-tell-pass", player=player)
        case "stay" if event["draws"]:
            discards, draws = _cards(event["discards"]), _cards(event["draws"])
            return Text("julepe-tell-draw", player=player, discards=discards, draws=draws)
        case "stay":
            return Text("julepe-tell-keep", player=player)
        case "play" if not table.trick:
            trick, number = table.tricks[-1], len(table.tricks)
            winner, plays = Who(trick.winner), plays_of(trick)
            return Text("julepe-line-taken", number=number, player=winner, plays=plays)
    return None


def _tell_result(table: PublicState, outcome: Outcome) -> Iterator[Text]:
    if not table.playing:
        chips = payout(table, outcome, table.dealer)
        yield Text("julepe-result-alone", player=Who(table.dealer), chips=chips)
        return
    winners = winning_seats(table, outcome)
    for seat in (*winners, *(seat for seat in table.playing if seat not in winners)):
        chips, ante = abs(payout(table, outcome, seat)), table.ante_of(seat)
        pots = table.pots_owed_by(seat)
        if seat in winners:
            key = "julepe-result-won" if len(winners) == 1 else "julepe-result-split"
        elif table.is_lost_for(seat):
            key = "julepe-result-failed" if chips == pots * table.pot else "julepe-result-broke"
        else:
            key = "julepe-result-safe"
        tricks, needed = table.taken_by(seat), table.needed_by(seat)
        yield Text(
            key, player=Who(seat), tricks=tricks, needed=needed, chips=chips, ante=ante, pots=pots
        )
    if outcome.carried:
        key = "julepe-result-next-pot" if winners else "julepe-result-carried"
        yield Text(key, chips=outcome.carried)


def _cards(codes: list[str]) -> The:
    return The(tuple(map(Card, codes)))
