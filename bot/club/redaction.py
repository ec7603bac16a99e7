"""Taking a member out of a table's snapshot, whichever of its fields hold them."""

import json
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any

from bot.games.match import Match
from bot.tables import snapshot
from storage.records import FORGOTTEN, TableRow

# A forgotten player keeps these fields, so that the others' game still reads and verifies.
_KEPT = ("nonce", "presence", "takeover")


def without_member(user_id: int, row: TableRow) -> str:
    try:
        return snapshot.dump(_redacted(snapshot.load(row), user_id))
    except snapshot.DamagedSnapshot:
        return "{}"
    except snapshot.NewerSnapshot:
        return json.dumps(_redacted(json.loads(row.snapshot), user_id))


def _redacted(value: Any, user_id: int) -> Any:
    """Replace the id everywhere, and reset any object with that `user_id` to its defaults."""
    if isinstance(value, Match):  # the rules know seats, not members
        return value
    if is_dataclass(value) and not isinstance(value, type):
        changes = {f.name: _redacted(getattr(value, f.name), user_id) for f in fields(value)}
        if getattr(value, "user_id", None) == user_id:
            resettable = (f for f in fields(value) if f.default is not MISSING)
            changes |= {f.name: f.default for f in resettable if f.name not in _KEPT}
            changes |= {"user_id": FORGOTTEN} | ({"name": ""} if "name" in changes else {})
        return replace(value, **changes)
    if isinstance(value, dict):
        if value.get("user_id") == user_id and "name" in value:  # a later release's player
            value = value | {"name": ""}
        others = ((k, v) for k, v in value.items() if str(k) != str(user_id))
        return {key: _redacted(item, user_id) for key, item in others}
    if isinstance(value, tuple | list | frozenset):
        return type(value)(_redacted(item, user_id) for item in value)
    return FORGOTTEN if value == user_id else value
