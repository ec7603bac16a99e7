"""Tapete: a card room for Discord."""

import storage.compat  # noqa: F401

__version__ = "0.2.0"
