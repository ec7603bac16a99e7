"""Tapete: a card room for Discord."""

__version__ = "0.3.0"
