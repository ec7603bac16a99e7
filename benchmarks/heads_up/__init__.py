"""Poker Roulette for two: solving it, and measuring how exploitable the expert is."""
