"""Answering a member with something that takes a turn in the job queue."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from bot.club.budget import Cost
from bot.club.jobs import JobQueue
from cogs.interaction.context import Context


@asynccontextmanager
async def heavy_job(ctx: Context, jobs: JobQueue) -> AsyncIterator[None]:
    """It defers first, since an upload as the first response may outlast Discord's 3 seconds."""
    async with AsyncExitStack() as turn:
        with ctx.spending(Cost.JOB):
            await ctx.acknowledge()
            await turn.enter_async_context(
                jobs.turn(ctx.user_id, lambda place: ctx.tell("job-queued", place=place))
            )
        yield
