"""Wallets, grants and leaderboards."""
