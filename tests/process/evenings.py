"""Plays a module's scenarios on one process at the same time, each as a test of its own."""

import asyncio
from types import SimpleNamespace

from tests.process.venue import open_venue


def play_selected(request, scenarios, **settings):
    """For a module's fixture. Only the scenarios that pytest has selected are played."""
    selected = (item for item in request.session.items if item.module is request.module)
    names = {item.callspec.params["name"] for item in selected if hasattr(item, "callspec")}
    outcome = SimpleNamespace(failures=None)

    async def play():
        async with open_venue(**settings) as venue:
            outcome.failures = await scenarios.failures(venue, only=names or None)
            outcome.log, outcome.bot_id = venue.bot.log, venue.discord.bot.id

    try:
        asyncio.run(play())
    except AssertionError as error:
        if not outcome.failures:  # a failed scenario is the likelier cause, so it is shown first
            raise
        for failure in outcome.failures.values():
            failure.add_note(f"And when the evening closed: {error}")
    return outcome
