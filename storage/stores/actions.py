"""The moderators' log."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from storage.drivers.database import Transaction
from storage.stores.base import Store
from storage.stores.members import storable
from storage.stores.pages import Page, read_page
from storage.stores.rankings import name_of

PAGE_SIZE = 5


@dataclass(frozen=True, slots=True)
class ModeratorAction:
    """`details` must name nobody: only the two ids and the reason are erased on request."""

    guild_id: int
    at: float
    moderator: int
    reason: str
    kind: str
    subject: int = 0
    details: Mapping[str, object] = field(default_factory=dict)
    transfer_key: str | None = None


@dataclass(frozen=True, slots=True)
class LoggedAction:
    at: float
    kind: str
    moderator_name: str
    subject_name: str
    reason: str
    details: dict[str, Any]
    moderator: int = 0
    subject: int = 0


async def log_action(tx: Transaction, action: ModeratorAction) -> None:
    await tx.run(
        """INSERT INTO actions (guild_id, at, moderator, kind, subject, details, reason,
                                transfer_key)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8)""",
        action.guild_id,
        action.at,
        action.moderator,
        action.kind,
        action.subject,
        json.dumps(action.details),
        storable(action.reason),
        action.transfer_key,
    )


class ActionStore(Store):
    async def page(self, guild_id: int, number: int = 0) -> Page[LoggedAction]:
        """Read one page of a server's log, the latest action first."""
        count = "SELECT COUNT(*) FROM actions WHERE guild_id = $1"
        query = f"""
            SELECT a.details, a.at, a.kind, {name_of("a.moderator")}, {name_of("a.subject")},
                   a.reason, a.moderator, a.subject
            FROM actions a WHERE a.guild_id = $1 ORDER BY a.id DESC"""
        return await self._database.read(
            lambda tx: read_page(tx, count, query, (guild_id,), number, PAGE_SIZE, _logged)
        )


def _logged(
    details: str, at: float, kind: str, moderator: str, subject: str, reason: str, *ids: int
) -> LoggedAction:
    return LoggedAction(at, kind, moderator, subject, reason, json.loads(details), *ids)
