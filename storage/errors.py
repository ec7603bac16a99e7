"""The repository's errors. Each means that nothing was changed, unless it says otherwise."""

from storage.records import Account


class StorageError(Exception):
    """Its message is one clear line for whoever runs the bot, and holds no password."""


class Unavailable(StorageError):
    """The database is full, locked or out of reach. Trying again later may work."""


class OutcomeUnknown(Unavailable):
    """The connection was lost during a commit and is still down. The change may be stored."""


class Damaged(Unavailable):
    """The database's file is corrupt, or is no longer the one that was opened."""

    def __init__(self, cause: str, otherwise: str = "") -> None:
        advice = "With the bot stopped, `tapete restore FILE` puts a backup in its place."
        super().__init__(f"{cause}. {advice} {otherwise}".rstrip())
        self.cause = cause


class NewerSchema(StorageError):
    pass


class AlreadyRunning(StorageError):
    def __init__(self, count: int, shard: int) -> None:
        which = f" as shard {shard} of {count}" if count > 1 else ""
        super().__init__(f"another Tapete is already running on this database{which}")


class VersionConflict(StorageError):
    """The table has changed since it was read."""


class ChannelTaken(StorageError):
    pass


class InsufficientChips(StorageError):
    def __init__(self, account: Account) -> None:
        super().__init__(f"{account} would go below zero")
        self.account = account


class NotSetUp(StorageError):
    """There is no Tapete database at that address yet, and the caller asked not to make one."""


class Duplicate(StorageError):
    """A unique index refused a row."""


class StillAtTable(StorageError):
    """A table needs the member's id: they are seated, or have a share in its carried pot."""

    def __init__(self, seated: bool) -> None:
        super().__init__("a table that the member played at is still open")
        self.seated = seated


class StillInNight(StorageError):
    """The member has entered a card night that is not over."""
