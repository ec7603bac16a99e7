"""The gateway: sessions by shard, heartbeats, and resuming with replay."""

import asyncio
import contextlib
import secrets
from collections import deque
from enum import IntEnum, IntFlag

import msgspec
from aiohttp import WSMsgType, web

from .snowflakes import shard_of

REPLAYABLE_EVENTS = 2000


class Intent(IntFlag):
    GUILDS = 1 << 0
    MEMBERS = 1 << 1
    PRESENCES = 1 << 8
    GUILD_MESSAGES = 1 << 9
    DM_MESSAGES = 1 << 12
    MESSAGE_CONTENT = 1 << 15


PRIVILEGED = Intent.MEMBERS | Intent.PRESENCES | Intent.MESSAGE_CONTENT


class Op(IntEnum):
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Connection:
    """A socket with an ordered outbox, so that events can be sent without awaiting."""

    def __init__(self, socket):
        self.socket = socket
        self.outbox = asyncio.Queue()
        self.session = None

    def send(self, op, data=None):
        self.outbox.put_nowait(msgspec.json.encode({"op": op, "d": data}))

    def close(self, code):
        self.outbox.put_nowait(code)

    async def write(self, audible):
        with contextlib.suppress(ConnectionError):
            while isinstance(frame := await self.outbox.get(), bytes):
                await audible.wait()
                await self.socket.send_frame(frame, WSMsgType.TEXT)
            await self.socket.close(code=frame)


class Session:
    def __init__(self, shard, shard_count, intents):
        self.id = secrets.token_hex(8)
        self.shard, self.shard_count, self.intents = shard, shard_count, intents
        self.connection = None
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYABLE_EVENTS)

    def serves(self, server_id):
        return self.shard == (shard_of(server_id, self.shard_count) if server_id else 0)

    def dispatch(self, event, payload):
        self.sequence += 1
        frame = msgspec.json.encode({"op": 0, "t": event, "s": self.sequence, "d": payload})
        self.sent.append(frame)
        if self.connection:
            self.connection.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        self.sessions = {}
        self.identifies = self.resumes = self.heartbeats = 0
        self.heartbeat_ms = 41_250
        self._connections = set()
        self._reachable = asyncio.Event()
        self._reachable.set()
        self._audible = asyncio.Event()
        self._audible.set()

    @property
    def shards(self):
        """The shards connected now."""
        return {session.shard for session in self.sessions.values() if session.connection}

    def dispatch(self, server_id, event, payload, intent=None):
        for session in self.sessions.values():
            if session.serves(server_id) and (intent is None or session.intents & intent.value):
                session.dispatch(event, payload)

    def drop(self, shard=None, *, resumable=True):
        """Cut one shard off, or all. Events meanwhile are replayed, or lost if not `resumable`."""
        for session in list(self.sessions.values()):
            if shard in (None, session.shard):
                if session.connection:
                    session.connection.close(4000)
                    session.connection = None
                if not resumable:
                    del self.sessions[session.id]

    @contextlib.contextmanager
    def outage(self, *, resumable=True):
        """Drop every shard, and let none back in until the block ends."""
        self._reachable.clear()
        self.drop(resumable=resumable)
        try:
            yield
        finally:
            self._reachable.set()

    @contextlib.contextmanager
    def silence(self):
        """Hold back every frame until the block ends, and close nothing."""
        self._audible.clear()
        try:
            yield
        finally:
            self._audible.set()

    def close(self):
        for connection in self._connections:
            connection.close(1001)

    async def serve(self, request):
        await self._reachable.wait()
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write(self._audible))
        connection.send(Op.HELLO, {"heartbeat_interval": self.heartbeat_ms})
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    await self.discord.uplink.carry(len(frame.data))
                    self._receive(connection, msgspec.json.decode(frame.data))
                    self.discord.notify()
        finally:
            self._connections.remove(connection)
            if (session := connection.session) and session.connection is connection:
                session.connection = None
            self.discord.notify()
            connection.close(1000)
            await writer
        return socket

    def _receive(self, connection, frame):
        op, data = frame["op"], frame.get("d")
        if op == Op.HEARTBEAT:
            self.heartbeats += 1
            # Any sooner, and discord.py may not have noted the beat: it warns of a whole one's lag.
            asyncio.get_running_loop().call_later(0.05, connection.send, Op.HEARTBEAT_ACK)
        elif op in (Op.IDENTIFY, Op.RESUME) and data["token"] != self.discord.token:
            connection.close(4004)
        elif op == Op.IDENTIFY:
            self._identify(connection, data)
        elif op == Op.RESUME:
            self._resume(connection, data)

    def _identify(self, connection, data):
        shard, shard_count = data.get("shard", (0, 1))
        if not 0 <= shard < shard_count:
            connection.close(4010)
            return
        if data["intents"] & PRIVILEGED:
            self.discord.traffic.violations.append("IDENTIFY asked for a privileged intent")
            connection.close(4014)
            return
        for old in list(self.sessions.values()):
            if old.shard == shard and not old.connection:
                del self.sessions[old.id]
        session = Session(shard, shard_count, data["intents"])
        self.sessions[session.id] = connection.session = session
        session.connection = connection
        self.identifies += 1
        everywhere = self.discord.servers.values()
        servers = [server for server in everywhere if server.has_bot and session.serves(server.id)]
        ready = {
            "v": 10,
            "user": self.discord.bot.payload(),
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": self.discord.gateway_url,
            "shard": [shard, shard_count],
            "application": {"id": str(self.discord.bot.id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for server in servers:
            session.dispatch("GUILD_CREATE", server.payload() | {"unavailable": False})

    def _resume(self, connection, data):
        session = self.sessions.get(data["session_id"])
        missed = session.sequence - (data["seq"] or 0) if session else -1
        if missed < 0 or missed > len(session.sent):
            connection.send(Op.INVALID_SESSION, False)
            return
        connection.session, session.connection = session, connection
        self.resumes += 1
        for frame in list(session.sent)[len(session.sent) - missed :]:
            connection.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})
