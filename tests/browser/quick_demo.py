"""`tapete demo` with hardly a pause between moves, so that a test can play whole games.

SIGUSR1 restarts the bot on the same database, and it prints a line when that is done.
"""

import asyncio
import signal
import sys
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.app.cli import main
from bot.app.demo import club
from bot.app.demo.simulated import simulated_client

PACE = replace(club.UNHURRIED, move=0.03, dealing=0.05)
demo_club = club.demo_club


async def restart(page):
    async with page.lock:
        services = page.env.bot.services
        await services.close()
        await page.env.restart_bot(simulated_client(services.repository, services.clock, PACE))
        await page.refresh()
    print("restarted", flush=True)


@asynccontextmanager
async def quick_club(language, port):
    async with demo_club(language, port, PACE) as (page, tables), asyncio.TaskGroup() as group:
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGUSR1, lambda: group.create_task(restart(page)))
        yield page, tables
        await page.env.bot.services.close()


if __name__ == "__main__":
    club.demo_club = quick_club
    sys.exit(main(["demo", *sys.argv[1:]]))
