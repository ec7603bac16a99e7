"""Answering a member with something that takes a turn in the job queue."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.club.jobs import JobQueue
from cogs.interaction.context import Context


@asynccontextmanager
async def heavy_job(ctx: Context, jobs: JobQueue) -> AsyncIterator[None]:
    """It defers first, since an upload as the first response may outlast Discord's 3 seconds."""
    await ctx.acknowledge()
    async with jobs.turn(ctx.user_id, lambda place: ctx.tell("job-queued", place=place)):
        yield
