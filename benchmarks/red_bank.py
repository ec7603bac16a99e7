"""Times Red-DiscordBot's bank on its JSON driver. It runs in Red's environment, and starts no bot.

    python red_bank.py transfers|leaderboard MEMBERS REPEATS FOLDER

It prints the seconds that each repeat took.
"""

import asyncio
import random
import sys
import time
from types import SimpleNamespace

from redbot.core import bank, data_manager


async def main(measure: str, members: int, repeats: int, folder: str) -> None:
    storage = {"DATA_PATH": folder, "STORAGE_TYPE": "JSON", "STORAGE_DETAILS": {}}
    data_manager.basic_config = data_manager.basic_config_default | storage
    await bank._init()
    guild, rng = SimpleNamespace(id=1), random.Random(1)
    accounts = {
        str(n): {"name": f"Member {n}", "balance": rng.randint(1000, 9000), "created_at": 1}
        for n in range(members)
    }
    # In one write: opening them one by one would rewrite the whole file each time.
    await bank._config._get_base_group(bank._config.MEMBER, str(guild.id)).set(accounts)
    for _ in range(repeats):
        one, other = (
            SimpleNamespace(id=n, guild=guild, display_name=f"Member {n}")
            for n in rng.sample(range(members), 2)
        )
        began = time.perf_counter()
        if measure == "transfers":
            await bank.transfer_credits(one, other, 1)
        else:
            # Red's two calls for this would each sort the server; one sort is its best case.
            board = await bank.get_leaderboard(None, guild)
            next(place for place, (user_id, _) in enumerate(board) if user_id == one.id)
        print(time.perf_counter() - began)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]))
