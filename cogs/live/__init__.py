"""Keeps posted messages level with the stored tables."""
