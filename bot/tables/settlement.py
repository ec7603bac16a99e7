"""What happens when a hand ends: its record and its payments."""

from dataclasses import replace

from bot.games.codec import to_json
from bot.games.contract import Json
from bot.tables.draft import Draft
from bot.tables.formats import format_of
from bot.tables.table import Feat
from storage.records import HandRow

FEATS_KEPT = 4  # of each player, for the podium


def settle_if_over(draft: Draft) -> None:
    match, table = draft.table.match, draft.table
    if match is None or match.settled or not match.hand_is_over:
        return
    record = match.record(table.id, [player.kind for player in table.players])
    if numbers := format_of(table).guest_numbers(table):
        record["guests"] = numbers
        record["newcomers"] = "act_first" if table.newcomers_act_first else "deal"
    draft.hands.append(HandRow(match.number, to_json(record)))
    draft.award(match.settle())
    players = tuple(replace(player, plans_safe_move=False) for player in table.players)
    draft.table = replace(draft.table, players=players)
    if not table.stakes.is_for_fun:
        _note_feats(draft, record)
    format_of(table).after_hand(draft)


def _note_feats(draft: Draft, record: Json) -> None:
    for seat, name in draft.table.game.feats(record):
        if (player := draft.table.players[seat]).is_seated_human:
            draft.feats.append((player.user_id, name))
            feats = (*player.feats, Feat(name, draft.match.number))
            draft.table = draft.table.with_player(seat, feats=feats[-FEATS_KEPT:])
