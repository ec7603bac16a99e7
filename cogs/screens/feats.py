"""A feat's line in a result."""

from collections.abc import Iterable

from bot.locales.localizer import Localizer
from bot.locales.text import Text, Who
from bot.tables.table import Table
from cogs.messaging.screen import lines


def feat_line(member: object, feats: Iterable[str], say: Localizer) -> str:
    names = tuple(Text(f"feat-{name}") for name in dict.fromkeys(feats))
    return say("feats-done", member=member, feats=names) if names else ""


def table_feats(table: Table, say: Localizer, since_hand: int = 0) -> str:
    return lines(
        feat_line(Who(seat), (feat.name for feat in p.feats if feat.hand >= since_hand), say)
        for seat, p in enumerate(table.players)
    )
