"""Who owns the files. A restore is often run as root, and the bot seldom is."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from storage.errors import StorageError


def chown_like(made: Path, like: Path) -> None:
    """Give what root has made to the owner of `like`, who would otherwise be locked out."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = like.stat()
        with suppress(OSError):  # some disks have no owners
            os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)


def make_folder(folder: Path) -> Path:
    with suppress(FileExistsError):
        folder.mkdir(mode=0o700)
        chown_like(folder, folder.parent)
    return folder


def require_access(paths: Iterable[Path], *, write: bool) -> None:
    """Refuse a path that this user cannot read, or cannot write. Missing paths are skipped."""
    verb, mode = ("write", os.R_OK | os.W_OK) if write else ("read", os.R_OK)
    for path in paths:
        if os.access(path, os.F_OK) and not os.access(path, mode):
            raise StorageError(
                f"cannot {verb} {path}, which belongs to {_owner_of(path)}; give it to the user "
                f"who runs Tapete, with permission to {verb} it (chown, chmod)"
            )


def _owner_of(path: Path) -> str:
    try:
        return path.owner()
    except (KeyError, NotImplementedError):  # a container's users may have no names
        return f"user {path.stat().st_uid}"
