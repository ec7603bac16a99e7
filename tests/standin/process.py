"""A bot as a real process, which can only find the stand-in."""

import asyncio
import contextlib
import os
import signal
import struct
import sys
import tempfile
from pathlib import Path

from . import usage
from .service import TOKEN

PROJECT = Path(__file__).parents[2]
SETTABLE_CLOCK = Path(__file__).with_name("settable_clock")


class BotExited(AssertionError):
    """The process ended before it was ready."""


class BotProcess:
    """`settings` are environment variables. `shards` defaults to SHARD_IDS, or else to all.

    `code` is the folder that it imports from. Memory and CPU include the processes that it starts.
    """

    def __init__(
        self, discord, command=None, *, database_url=None, shards=None, code=PROJECT, **settings
    ):
        self.discord, self.code = discord, code
        self.command = command or [sys.executable, "-m", "bot", "run"]
        self.settings = {name: str(value) for name, value in settings.items()}
        if database_url:
            self.settings["DATABASE_URL"] = database_url
        self._shards = shards
        self._temporary = tempfile.TemporaryDirectory(prefix="tapete-bot-")
        self.folder = Path(self._temporary.name)
        self._log_path = self.folder / "output.log"
        self._log_path.touch()
        self._final_log = self._process = None
        self.clock_offset = 0.0
        self._clock_path = self.folder / "clock-offset"
        self._clock_path.write_bytes(struct.pack("d", 0))

    async def __aenter__(self):
        try:
            return await self.start()
        except BaseException:
            await self.close()
            raise

    async def __aexit__(self, failure, *_):
        await self.close()
        if failure:
            print(f"The end of the bot's log:\n{self.log[-6000:]}", file=sys.stderr)

    @property
    def environment(self):
        return {
            "PATH": os.defpath,
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
            "PYTHONPATH": os.pathsep.join(map(str, (self.code, SETTABLE_CLOCK))),
            "CLOCK_OFFSET_FILE": str(self._clock_path),
            "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": TOKEN,
            **self.settings,
            # Last, so that no setting can send the bot anywhere else.
            "DISCORD_API_URL": self.discord.api_url,
            "DISCORD_GATEWAY_URL": self.discord.gateway_url,
        }

    @property
    def shards(self):
        if self._shards is not None:
            return set(self._shards)
        if listed := self.settings.get("SHARD_IDS"):
            spans = [span.split("-") for span in listed.split(",")]
            return {shard for span in spans for shard in range(int(span[0]), int(span[-1]) + 1)}
        return set(range(int(self.settings.get("SHARD_COUNT", self.discord.shard_count))))

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def log(self):
        """Everything printed, over all restarts."""
        if self._final_log is not None:
            return self._final_log
        return self._log_path.read_text(errors="replace")

    @property
    def rss_bytes(self):
        return usage.rss_bytes(self.pid)

    @property
    def cpu_seconds(self):
        return usage.cpu_seconds(self.pid)

    async def start(self, *, ready=True, within=60):
        """Run the command and, if `ready`, wait until each of its shards has identified."""
        assert not self.running, "The bot is already running"
        earlier = set(self.discord.gateway.sessions)
        with self._log_path.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.folder,
                env=self.environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if ready:
            await self._until_ready(earlier, within)
        return self

    async def wait(self, within=30):
        """The exit code."""
        return await asyncio.wait_for(self._process.wait(), within)

    async def kill(self):
        return await self._signal(signal.SIGKILL)

    async def terminate(self):
        return await self._signal(signal.SIGTERM)

    @contextlib.contextmanager
    def frozen(self):
        """Stopped for the length of the block, as by a paused container or a swapping host."""
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)

    def step_clock(self, seconds):
        """Set its `time.time()` forward or back, for this run and the later ones."""
        self.clock_offset += seconds
        with self._clock_path.open("r+b") as file:
            file.write(struct.pack("d", self.clock_offset))

    async def restart(self):
        """SIGKILL it if it is running, and start it again in the same folder."""
        await self.kill()
        return await self.start()

    async def close(self):
        if self._process:
            await self.kill()
        self._final_log = self.log
        self._temporary.cleanup()

    async def _signal(self, number):
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)
        return await self.wait()

    async def _until_ready(self, earlier, within):
        def connected():
            sessions = self.discord.gateway.sessions
            return self.shards <= {sessions[id].shard for id in sessions.keys() - earlier}

        exited = asyncio.create_task(self._process.wait())
        exited.add_done_callback(lambda _: self.discord.notify())
        try:
            await self.discord.until(lambda: exited.done() or connected(), within)
        except TimeoutError as error:
            error.add_note(self.log[-6000:])
            raise
        finally:
            exited.cancel()
        if not self.running:
            told = f"{self.log[-6000:]}\n{self.discord.traffic.recent()}"
            raise BotExited(f"The bot exited with {self._process.returncode}:\n{told}")
