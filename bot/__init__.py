"""Tapete: a card room for Discord."""
