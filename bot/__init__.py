"""Tapete: a card room for Discord."""

import storage.compat  # noqa: F401
