"""The async repository."""

from storage.backups import backup, restore
from storage.copies import copy
from storage.drivers.urls import check_url, describe_url
from storage.repository import Repository, open_repository, probe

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
