"""Julepe's house rules."""

from bot.games.options import Switch

OPTIONS = (Switch("must_beat"),)
