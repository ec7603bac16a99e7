"""The place where a SQLite database is kept: which club belongs there, and whether it is usable."""

from contextlib import suppress
from pathlib import Path

from storage.backups import backup_folder, latest_backup, plain_write_errors
from storage.drivers.sqlite.files import COMPANIONS, beside, club_marker
from storage.drivers.sqlite.owners import chown_like, require_access
from storage.errors import StorageError


def require_usable(database: Path, backs_up: bool = False) -> None:
    """Check write access now, as SQLite would open a read-only file and refuse every change."""
    locks = beside(database, "-locks")
    files = [beside(database, suffix) for suffix in COMPANIONS]
    require_access([database.parent, *files, club_marker(database), locks], write=True)
    require_access(locks.glob("*.lock"), write=True)
    require_access([backup_folder(database)] if backs_up else [], write=True)


def expected_club(database: Path) -> int | None:
    """The id of the club that last ran here, if that is known."""
    with suppress(FileNotFoundError, ValueError):
        return int(club_marker(database).read_text())
    return None


def write_club_marker(database: Path, club: int) -> None:
    if expected_club(database) != club:
        with plain_write_errors(marker := club_marker(database)):
            marker.write_text(f"{club}\n")
            chown_like(marker, database)


def require_expected_club(database: Path, club: int) -> None:
    if (expected := expected_club(database)) not in (None, club):
        backup = latest_backup(database, expected)
        raise StorageError(
            f"{database} is not the club that last ran here. To have that one back, run "
            f"`tapete restore {backup or 'FILE'}`; to keep this one, delete "
            f"{club_marker(database).name}"
        )
