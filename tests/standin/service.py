"""The stand-in itself: the state of a small Discord, served on loopback."""

from collections import OrderedDict, deque

from aiohttp import web

from . import rest
from .faults import Faults
from .gateway import Gateway
from .members import User
from .ratelimits import RateLimits
from .schema import SCHEMA_PATH
from .servers import Server
from .snowflakes import old_id
from .traffic import KEPT_WITHOUT_HISTORY, Traffic
from .uplink import Uplink
from .watch import Watch

BOT_ID = 900_000_000_000_000_001
# Shaped like a real token, whose first part is the bot's id in base64.
TOKEN = ".".join(["OTAwMDAwMDAwMDAwMDAwMDAx", "standi", "n" * 38])


class Discord:
    def __init__(
        self, *, shard_count=1, rate_limits=True, check_schema=True, keep_history=True, seed=0
    ):
        self.shard_count, self.keep_history = shard_count, keep_history
        self.check_schema = check_schema and bool(SCHEMA_PATH)
        self.token = TOKEN
        self.answer_within = 3.0
        self.api_url = self.gateway_url = None
        self.advised_gateway_url = None  # what /gateway/bot names, if not the real one
        self.servers, self.channels, self.users = {}, {}, {}
        self.commands, self.emojis = {}, {}
        self.interactions = OrderedDict()  # by token
        self.pings = deque(maxlen=None if keep_history else KEPT_WITHOUT_HISTORY)
        self.bot = User(self, "Tapete", id=BOT_ID, bot=True)
        self.owner = User(self, "owner")
        self.gateway = Gateway(self)
        self.rate_limits = RateLimits(rate_limits)
        self.faults = Faults(seed)
        self.traffic = Traffic(keep_history)
        self.uplink = Uplink(self.traffic)
        watch = Watch(self.traffic.recent)
        self.until, self.notify = watch.until, watch.notify
        self._listeners = []
        self._runner = None

    async def __aenter__(self):
        server = web.Server(self._serve, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{port}{rest.PREFIX}"
        self.gateway_url = f"ws://127.0.0.1:{port}/"
        return self

    async def __aexit__(self, *_):
        self.gateway.close()
        await self._runner.cleanup()

    def add_server(self, name="Card club", *, shard=0, locale="en-US", id=None):
        if not 0 <= shard < self.shard_count:
            raise ValueError(f"There is no shard {shard} among {self.shard_count}")
        server = Server(self, name, id or old_id(shard, self.shard_count), locale)
        self.servers[server.id] = server
        server.add_bot()
        return server

    def on_message(self, listener):
        """Call `listener(change, message)` at each "create", "edit" and "delete"."""
        self._listeners.append(listener)
        return listener

    def age(self, seconds):
        """Make every token and message so far this much older. The bot's clock does not move."""
        for interaction in self.interactions.values():
            interaction.age(seconds)
        for channel in self.channels.values():
            for message in channel.by_id.values():
                message.age(seconds)

    def revoke_token(self):
        """From now on the bot's token gets 401, and the gateway refuses it."""
        self.token = "reset"

    def assert_clean(self):
        problems = [*self.traffic.violations]
        problems += [f"{interaction} got no answer" for interaction in self.traffic.unanswered]
        assert not problems, "\n".join(problems)

    def register(self, interaction):
        self.interactions[interaction.token] = interaction
        while not self.keep_history and next(iter(self.interactions.values())).expired:
            self.interactions.popitem(last=False)

    def message_changed(self, change, message):
        for listener in self._listeners:
            listener(change, message)
        self.notify()

    async def _serve(self, request):
        if request.path == "/":
            return await self.gateway.serve(request)
        return await rest.serve(self, request)
