"""The one path of a REST request: uplink, faults, token, rate limits, schema, effect, record."""

import asyncio
import math
import time
import traceback

import msgspec
from aiohttp import web

from .errors import ApiError
from .routes import Call, find_route
from .schema import check_body
from .traffic import Request
from .uplink import head_size
from .uploads import parse_body

PREFIX = "/api/v10"


async def serve(discord, request):
    try:
        raw = await request.content.read()
    except ConnectionError:  # the bot died in mid-upload
        return web.Response(status=400)
    await discord.uplink.carry(head_size(request) + len(raw))
    exchange = Exchange(discord, request, raw)
    fault = discord.faults.draw(
        request.method, exchange.path, exchange.channel, exchange.interaction
    )
    if fault is None or fault.after:
        exchange.perform()
    if fault:
        if (fault.after or fault.delay) and exchange.interaction:
            exchange.interaction.may_be_repeated = True
        await asyncio.sleep(fault.delay)
        if fault.drop:
            exchange.cut()
        elif fault.status:
            exchange.error = fault.error()
        elif not fault.after and fault.body is None:
            exchange.perform()
    response = exchange.finish()
    if fault and fault.body is not None:
        kind = "text/html" if fault.body.startswith("<") else "application/json"
        headers = exchange.headers | {"Content-Type": kind}
        return web.Response(status=fault.status or 200, headers=headers, body=fault.body.encode())
    return response


class Exchange:
    def __init__(self, discord, request, raw):
        self.discord, self.request, self.raw = discord, request, raw
        self.path = request.path.removeprefix(PREFIX)
        self.route, self.params = find_route(request.method, self.path)
        token = self.params.get("webhook_token") or self.params.get("interaction_token")
        self.interaction = discord.interactions.get(token)
        self.headers = {"Via": "1.1 google"}
        self.result = self.error = None
        self.was_cut = False

    @property
    def channel(self):
        if self.interaction:
            return self.interaction.channel
        return self.discord.channels.get(int(self.params.get("channel_id", 0)))

    def perform(self):
        try:
            self.result = self._handle()
        except ApiError as error:
            self.error, interaction = error, self.interaction
            excused = error.code in (10062, 40060) and interaction and interaction.may_be_repeated
            if error.is_violation and not excused:
                self._violation(f"{error.code} {error.message}")
        except Exception:
            # A body too odd to check, or a fault of the stand-in or a callback: never silent.
            self.error = ApiError(400, 50035, "The stand-in could not handle this request")
            self._violation(traceback.format_exc())
        self.discord.notify()

    def cut(self):
        self.was_cut = True
        if self.request.transport:
            self.request.transport.abort()

    def finish(self):
        error, route = self.error, self.route
        result = error.body() if error else self.result
        status = error.status if error else 204 if result is None else 200
        if status == 429:
            self.headers["Retry-After"] = str(math.ceil(error.retry_after))
            self.headers["X-RateLimit-Scope"] = error.scope
            if error.scope == "global":
                self.headers["X-RateLimit-Global"] = "true"
        outcome = (0, 0) if self.was_cut else (status, error.code if error else 0)
        exempt = bool(route and route.exempt)
        where = self.channel and self.channel.id
        record = Request(time.monotonic(), self.request.method, self.path, *outcome, exempt, where)
        self.discord.traffic.record(record, route.name if route else "unknown", error)
        self.discord.notify()
        if result is None:
            return web.Response(status=status, headers=self.headers)
        self.headers["Content-Type"] = "application/json"
        return web.Response(status=status, headers=self.headers, body=msgspec.json.encode(result))

    def _handle(self):
        discord, route, headers = self.discord, self.route, self.request.headers
        if route is None:
            raise ApiError(404, 0, "The stand-in has no such route")
        if not route.exempt and headers.get("Authorization") != f"Bot {discord.token}":
            raise ApiError(401, 0, "401: Unauthorized")
        discord.rate_limits.admit(route, self.params, self.headers, self.channel)
        content_type = headers.get("Content-Type", "")
        body, uploads = parse_body(self.raw, content_type, keep_bytes=discord.keep_history)
        discord.traffic.files_received += len(uploads)
        if discord.check_schema and self.raw:
            check_body(route, body)
        return route.handler(Call(discord, body, uploads, self.request.query), **self.params)

    def _violation(self, problem):
        self.discord.traffic.violations.append(f"{self.request.method} {self.path}: {problem}")
