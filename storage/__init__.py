"""The async repository."""

import zoneinfo

from storage.backups import backup, restore
from storage.copies import copy
from storage.drivers.urls import check_url, describe_url
from storage.repository import Repository, open_repository, probe

# Every zone in the process then comes from the pinned tzdata. The system's own may be years old.
zoneinfo.reset_tzpath([])

__all__ = [
    "Repository",
    "backup",
    "check_url",
    "copy",
    "describe_url",
    "open_repository",
    "probe",
    "restore",
]
