"""Surveys Poker Roulette's deals, and trains the networks by which its expert plays."""
