"""What happens when a hand ends: its record and its payments."""

from dataclasses import replace

from bot.games.codec import to_json
from bot.tables.draft import Draft
from bot.tables.formats import format_of
from storage.records import HandRow


def settle_if_over(draft: Draft) -> None:
    match, table = draft.table.match, draft.table
    if match is None or match.settled or not match.hand_is_over:
        return
    record = match.record(table.id, [player.kind for player in table.players])
    if numbers := format_of(table).numbers(table):
        record["guests"] = numbers
        record["newcomers"] = "act_first" if table.newcomers_act_first else "deal"
    draft.hands.append(HandRow(match.number, to_json(record)))
    settled = match.settle()
    draft.award(settled)
    draft.table = replace(
        draft.table,
        last_nets=tuple(new - old for new, old in zip(settled.stacks, match.stacks, strict=True)),
        players=tuple(replace(player, plans_safe_move=False) for player in table.players),
    )
    format_of(table).after_hand(draft)
