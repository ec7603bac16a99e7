"""The daily backup, for as long as the bot runs."""

import logging
from datetime import UTC, datetime

from bot.clock import Clock
from storage import Repository
from storage.backups import back_up_daily
from storage.errors import StorageError

log = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 3600


async def back_up_if_due(repository: Repository, clock: Clock, days: int) -> float:
    """Returns when to look again. The folder of backups is the only record of what is done."""
    today = datetime.fromtimestamp(clock.now(), UTC).date()
    try:
        if made := await back_up_daily(repository.database, today, keep=days):
            log.info("Backed up to %s", made)
    except StorageError as error:
        log.error("Today's backup failed, and the earlier ones are kept: %s", error)
    return LOOK_EVERY_SECONDS
