"""The database's file: creating it, and noticing that it was emptied, moved or overwritten.

Nothing here opens the file itself, since closing it again would drop SQLite's locks.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from storage.drivers.sqlite.clubs import new_club_id
from storage.errors import Damaged, NotSetUp, StorageError, Unavailable

# Two changes this far apart get different times, on a disk that keeps fractions of a second.
TICK_SECONDS = 0.1
COMPANIONS = ("", "-wal", "-shm", "-journal")  # the suffixes of one database's files


def beside(database: Path, suffix: str) -> Path:
    return database.with_name(database.name + suffix)


def suspect_marker(database: Path) -> Path:
    """While this exists, the file and its write-ahead log may not belong together."""
    return beside(database, "-suspect")


def club_marker(database: Path) -> Path:
    """The file that holds the id of the club that last ran here."""
    return beside(database, "-club")


def require_file(path: Path, *, create: bool) -> None:
    if (marker := suspect_marker(path)).exists():
        raise Damaged(
            f"{path} was replaced while in use, or its restore was cut short",
            f"To use it as it is, delete {marker.name}.",
        )
    if not path.exists():
        if not create:
            raise NotSetUp(f"there is no database at {path}")
        _create(path)
    elif path.stat().st_size <= 1:  # which SQLite would take for a new database
        raise Damaged(
            f"{path} is an empty file", "To begin a new club, delete it and use --new-club."
        )


def _create(path: Path) -> None:
    """Write a header at once, so that an empty file always means damage."""
    path.touch(mode=0o600)  # it will hold hidden cards
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute(f"PRAGMA user_version = {new_club_id()}")
    except sqlite3.Error as error:
        if not path.stat().st_size:
            path.unlink()
        raise Unavailable(f"cannot create {path}: {error}") from None


class _Folder:
    """Watches a folder's times, which change if any file in it is moved, deleted or replaced."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._times: tuple[int, int] | None = None
        self._since = 0.0
        self._is_settled = False

    def holds(self, file: str, inode: tuple[int, int] | None) -> bool:
        """Whether `file`, the same at each call, has this inode. A quiet folder skips the look."""
        try:
            status = self._path.stat()
        except OSError:
            return False
        times, now = (status.st_mtime_ns, status.st_ctime_ns), time.monotonic()
        if times != self._times:
            self._times, self._since, self._is_settled = times, now, False
        if self._is_settled:
            return True
        is_there, has_fractions = _inode(file) == inode, status.st_mtime_ns % 10**9 != 0
        self._is_settled = is_there and has_fractions and now - self._since > TICK_SECONDS
        return is_there


class FileWatch:
    """Notices a swapped file, to which SQLite would go on committing and reporting success."""

    def __init__(self, path: Path) -> None:
        self._path = path
        # Strings are quicker to `stat` than Paths, and every write does that three times.
        self._file, self._log = str(path), str(beside(path, "-wal"))
        self._folder = _Folder(path.parent)
        self._lock = threading.Lock()
        self._file_inode = _inode(self._file)
        self._has_written = False
        self._log_inode: tuple[int, int] | None = None
        self._modified: tuple[int, int] | None = None
        self._progress = (0, 0)
        self._club = 0
        self._marked = False
        self._is_intact()

    def check(self) -> None:
        with self._lock:
            intact = self._has_its_log() and self._is_intact()
            # Only a writer's log can spoil the new file.
            if self._has_written and (self._marked or not intact):
                self._mark(not intact)
        if not intact:
            raise Damaged(f"{self._path} was moved, deleted or overwritten while in use")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Report a swap as the cause of SQLite's error, which may be anything after one."""
        try:
            yield
        except StorageError as error:
            if isinstance(error.__cause__, sqlite3.Error):
                self.check()
            raise

    def note_commit(self) -> None:
        """Remember the log's inode, which stays the same while the writer's connection is open."""
        with self._lock:
            if not self._has_written:
                self._has_written, self._log_inode = True, _inode(self._log)
            self._is_intact()  # the commit may have ended in a checkpoint

    def finish(self) -> None:
        """Mark any swap since the last commit, as our log would corrupt the new file."""
        if self._has_written:
            with suppress(Damaged):
                self.check()
            self._has_written = False

    def _mark(self, suspect: bool) -> None:
        with suppress(OSError):
            if suspect:
                suspect_marker(self._path).touch()
            elif self._marked:  # it has been moved back
                suspect_marker(self._path).unlink()
            self._marked = suspect

    def _has_its_log(self) -> bool:
        """Go by the folder, since on Linux a `stat` of the log itself slows its next sync."""
        return not self._has_written or self._folder.holds(self._log, self._log_inode)

    def _is_intact(self) -> bool:
        """Whether the file is the same, and not an earlier copy. Checkpoints never shrink it."""
        try:
            status = os.stat(self._file)  # noqa: PTH116
            if (status.st_dev, status.st_ino) != self._file_inode:
                return False
            if (modified := (status.st_mtime_ns, status.st_size)) == self._modified:
                return True
            club, schema_changes = _header(self._path)
            progress = schema_changes, self._path.stat().st_size
        except OSError:
            return False
        except sqlite3.Error as error:  # anything else is no sign of a swap
            return error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
        if progress < self._progress or self._club not in (0, club):
            return False
        self._modified, self._progress, self._club = modified, progress, club
        return True


def _inode(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _header(path: Path) -> tuple[int, int]:
    """Read the club's id and the count of schema changes, ignoring the log. A backup counts 1."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        # In mid-checkpoint the header counts unwritten pages. This makes SQLite accept that.
        connection.execute("PRAGMA writable_schema = ON")
        [(club,)] = connection.execute("PRAGMA user_version")
        [(schema_changes,)] = connection.execute("PRAGMA schema_version")
        return club, schema_changes
