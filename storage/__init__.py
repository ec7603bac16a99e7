"""The async repository."""

from storage.copies import backup, copy
from storage.repository import Repository, open_repository, probe
from storage.urls import check_url, describe_url

__all__ = ["Repository", "backup", "check_url", "copy", "describe_url", "open_repository", "probe"]
