"""Poker Roulette's house rules."""

from bot.games.options import Switch

OPTIONS = (Switch("betting", default=True),)
