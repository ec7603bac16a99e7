"""When a night starts: times as people type them, and the same hour a week later."""

from bot.club.nights.times.reading import readings_of
from bot.club.nights.times.weekly import next_week, weekly_from
from bot.club.nights.times.words import means_now

__all__ = ["means_now", "next_week", "readings_of", "weekly_from"]
