"""Members who asked to be reminded of the daily deals."""

from dataclasses import astuple, dataclass

from storage.records import Shards
from storage.stores.base import Store

_COLUMNS = "guild_id, user_id, channel_id, dm_id, language, zone, hour, due, unheeded"
_THEIRS = "guild_id = $1 AND user_id = $2"


@dataclass(frozen=True, slots=True)
class DailyReminder:
    guild_id: int
    user_id: int
    channel_id: int  # where they asked
    dm_id: int
    language: str
    zone: str
    hour: int
    due: float
    unheeded: int = 0  # how many were sent since they last played


class DailyReminderStore(Store):
    async def find(self, guild_id: int, user_id: int) -> DailyReminder | None:
        query = f"SELECT {_COLUMNS} FROM daily_reminders WHERE {_THEIRS}"
        return await self._first(DailyReminder, query, guild_id, user_id)

    async def soonest(self, shards: Shards) -> DailyReminder | None:
        query = f"""SELECT {_COLUMNS} FROM daily_reminders
                    WHERE (guild_id >> 22) % $1 IN ({", ".join(map(str, shards.ids))})
                    ORDER BY due LIMIT 1"""
        return await self._first(DailyReminder, query, shards.count)

    async def put(self, reminder: DailyReminder) -> None:
        await self._write(
            f"""INSERT INTO daily_reminders ({_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                ON CONFLICT (guild_id, user_id)
                DO UPDATE SET ({_COLUMNS}) = ($1, $2, $3, $4, $5, $6, $7, $8, $9)""",
            *astuple(reminder),
        )

    async def move_on(self, reminder: DailyReminder, due: float, unheeded: int) -> bool:
        """Returns False if the reminder has been changed or stopped since it was read."""
        sql = f"UPDATE daily_reminders SET due = $4, unheeded = $5 WHERE {_THEIRS} AND due = $3"
        values = (reminder.guild_id, reminder.user_id, reminder.due, due, unheeded)
        return bool(await self._write(f"{sql} RETURNING 1", *values))

    async def drop(self, guild_id: int, user_id: int) -> None:
        await self._write(f"DELETE FROM daily_reminders WHERE {_THEIRS}", guild_id, user_id)
