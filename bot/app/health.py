"""The optional endpoint for whoever runs the bot: /health, and /metrics for Prometheus."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import aiohttp
from aiohttp import web

from bot.app.client import Tapete
from bot.incidents import CannotRun
from bot.tables.events import TableChanged
from storage.errors import StorageError

try:
    import prometheus_client as prometheus
except ImportError:
    raise CannotRun(
        "METRICS_PORT needs the metrics extra: pip install '.[metrics]' in Tapete's folder"
    ) from None

log = logging.getLogger(__name__)

ANSWER_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)
DATABASE_TIMEOUT_SECONDS = 3
# A full disk still answers a read, so a failed write counts against the database for this long.
FAILED_WRITE_SECONDS = 10
RATE_LIMIT_SCOPES = ("global", "user", "shared", "unknown")


class Health:
    """Give `trace` to the client, since only its HTTP session sees a 429 that is retried."""

    def __init__(self) -> None:
        self._registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        gauge = partial(prometheus.Gauge, registry=registry)
        counter = partial(prometheus.Counter, registry=registry)
        self._tables = gauge("tapete_tables", "Open tables")
        self._moves = counter("tapete_moves", "Moves stored, by who made them", ["by"])
        self._answers = prometheus.Histogram(
            "tapete_answer_seconds",
            "From receiving an interaction to its first answer",
            buckets=ANSWER_BUCKETS,
            registry=registry,
        )
        self._rate_limited = counter("tapete_rate_limited", "429s from Discord", ["scope"])
        self._lag = gauge("tapete_event_loop_lag_seconds", "How late timers ring, smoothed")
        self._redraw_wait = gauge(
            "tapete_redraw_wait_seconds", "The longest wait of a queued redraw"
        )
        # A series that first appears at 1 has no increase to alert on.
        for scope in RATE_LIMIT_SCOPES:
            self._rate_limited.labels(scope)
        for mover in ("member", "bot"):
            self._moves.labels(mover)
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._on_response)

    @asynccontextmanager
    async def serving(self, bot: Tapete, host: str, port: int) -> AsyncIterator[None]:
        self._bot, services = bot, bot.services
        self._tables.set_function(lambda: len(services.tables.live))
        self._lag.set_function(lambda: services.scheduler.lag)
        self._redraw_wait.set_function(lambda: services.scheduler.longest_wait)
        services.tables.listeners.changed.append(self._count_move)
        services.tasks.spawn(services.scheduler.measure_lag(), "measuring the event loop")
        services.router.on_answered.append(self._answers.observe)
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await _listen(runner, host, port)
            yield
        finally:
            await runner.cleanup()

    async def _health(self, request: web.Request) -> web.Response:
        parts = {"gateway": self._gateway_is_up(), "database": await self._database_is_up()}
        states = {name: "up" if is_up else "down" for name, is_up in parts.items()}
        return web.json_response(states, status=200 if all(parts.values()) else 503)

    async def _metrics(self, request: web.Request) -> web.Response:
        headers = {"Content-Type": prometheus.CONTENT_TYPE_LATEST}
        return web.Response(body=prometheus.generate_latest(self._registry), headers=headers)

    def _gateway_is_up(self) -> bool:
        services = self._bot.services
        launched = self._bot.shards.keys() >= set(services.tables.shards.ids)
        down = services.timekeeper.offline_shards | services.heartbeats.silent_shards
        return launched and not down and not services.router.is_closing

    async def _database_is_up(self) -> bool:
        services = self._bot.services
        try:
            async with asyncio.timeout(DATABASE_TIMEOUT_SECONDS):
                await services.repository.tables.count_open(guild_id=0)
        except (StorageError, TimeoutError):
            return False
        failed_at = services.tables.outages.storage_failed_at
        return services.clock.steady() > failed_at + FAILED_WRITE_SECONDS

    def _count_move(self, change: TableChanged) -> None:
        if change.draft and "move" in change.draft.log:
            self._moves.labels("bot" if "chore" in change.draft.log else "member").inc()

    async def _on_response(
        self, session: aiohttp.ClientSession, context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if ended.response.status == 429:
            scope = ended.response.headers.get("X-RateLimit-Scope")
            self._rate_limited.labels(scope if scope in RATE_LIMIT_SCOPES else "unknown").inc()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such host"
        where = f"METRICS_HOST {host}, METRICS_PORT {port}"
        raise CannotRun(f"cannot listen on {where}: {cause}") from None
    log.info("Serving /health and /metrics on %s, port %d", host, port)
