"""Writes the two tables by which Poker Roulette's expert plays."""
