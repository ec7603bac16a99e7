"""Keeps every public name of the first release working at the path that it had then.

`RENAMED` is the whole record, and the rest of this file carries it out as modules are imported.
It is in `storage` because that is the one package which all three may import. It imports none of
them until an old name is used, and no other code may use one.
"""

import functools
import inspect
import operator
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, fields, make_dataclass
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType, SimpleNamespace
from typing import Any


@dataclass(frozen=True)
class _Built:
    """A value that no longer exists, made on first use from what is now at `source`."""

    source: str
    build: Callable[[Any], object]


def _constant(value: object) -> _Built:
    return _Built("builtins", lambda _: value)


def _constructed(source: str, init: Callable[..., None]) -> _Built:
    """A subclass with the old constructor. `init` is given the new one first, as `new`."""

    def build(cls: Any) -> type:
        def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
            init(functools.partial(cls.__init__, self), self, *args, **kwargs)

        __init__.__dict__["__signature__"] = inspect.signature(functools.partial(init, None))
        return type(cls.__name__, (cls,), {"__init__": __init__})

    return _Built(source, build)


def _courier(new: Any, self: Any, client: Any, clock: Any, painter: Any, throttle: Any) -> None:
    new(client, clock, resolve_name("cogs.messaging.payloads:Uploader")(painter), throttle)


def _visit(new: Any, self: Any, room: Any, interaction: Any) -> None:
    vars(self).update(vars(room.router.context_for(interaction)))


def _publisher(new: Any, self: Any, room: Any) -> None:
    parts = (room.repository.posts, room.messenger, room.spare_tokens, room.emblems, room.redraws)
    new(*parts, room.timekeeper.channel_lost)
    room.tables.listeners.append(self.hear)


def _panels(new: Any, self: Any, room: Any) -> None:
    stored = resolve_name("cogs.live.dm_panels:StoredPanels")(room.repository.posts)
    parts = (room.repository.members, room.messenger, room.emblems, room.redraws)
    new(room.tables, room.live_panels, stored, *parts)
    room.tables.listeners.append(self.hear)


def _old_spot(_: Any) -> type:
    """What a table's messages show, and its reminder, are no longer kept here."""
    names = "recalled message shown stored_id reminder reminder_turn reminder_shown litter spare"
    given = {"recalled": False, "reminder_turn": 0, "litter": (), "chatter": 0, "may_attach": True}
    defaults = [(n, Any, given.get(n)) for n in [*names.split(), "chatter", "may_attach"]]

    def adopt(self: Any, message: Any, screen: Any) -> None:
        self.litter = [*self.litter, *filter(None, [self.message])]
        self.message, self.shown, self.chatter = message, screen, 0

    return make_dataclass("Spot", ["table", *defaults], namespace={"adopt": adopt})


def _lend(self: Any, table: Any, visit: Any) -> None:
    if visit.channel_id == table.channel_id:
        visit.room.spare_tokens.keep(table.id, visit.token)


async def _serve(self: Any, handler: Any) -> None:
    await self.room.router.serve(self, handler)


def _set_room(bot: Any, room: Any) -> None:
    bot.services, bot.router = room, room.router


def _hooks(tables: Any) -> SimpleNamespace:
    """The three kinds of hook that the table service had, fed from its one."""

    def hear(event: Any) -> None:
        if not hasattr(event, "table"):
            hooks.on_doubt(event.table_id)
            return
        for observer in hooks.on_stored if event.draft else ():
            observer(event.draft)
        for watcher in hooks.watchers:
            watcher(event.table)

    fresh = SimpleNamespace(watchers=[], on_stored=[], on_doubt=lambda table_id: None)
    if (hooks := vars(tables).setdefault("_old_hooks", fresh)) is fresh:
        tables.listeners.append(hear)
    return hooks  # type: ignore[no-any-return]


def _hook(name: str) -> property:
    return property(
        lambda tables: getattr(_hooks(tables), name),
        lambda tables, value: setattr(_hooks(tables), name, value),
    )


def _switches_of(game: Any) -> dict[str, bool]:
    return {option.name: option.default for option in game.options if type(option.default) is bool}


def _taking_switches(init: Any) -> Any:
    def __init__(self: Any, *, switches: Any = None, **given: Any) -> None:
        if switches is not None:
            switch = resolve_name("bot.games.options:Switch")
            others = (o for o in given.get("options", ()) if not isinstance(o, switch))
            given["options"] = (*(switch(*pair) for pair in switches.items()), *others)
        init(self, **given)

    signature = inspect.signature(init)
    extra = inspect.Parameter("switches", inspect.Parameter.KEYWORD_ONLY, default=None)
    __init__.__dict__["__signature__"] = signature.replace(
        parameters=[*signature.parameters.values(), extra]
    )
    return __init__


def _taking_names(forget: Any) -> Any:
    """`redact` used to return the member's names beside the snapshot."""

    @functools.wraps(forget)
    async def wrapper(self: Any, user_id: int, redact: Any, *args: Any, **kwargs: Any) -> None:
        def snapshot(row: Any) -> Any:
            return result[0] if isinstance(result := redact(row), tuple) else result

        await forget(self, user_id, snapshot, *args, **kwargs)

    return wrapper


class _RoomCog:
    """A cog that was handed the whole bot."""

    def __init__(self, bot: Any) -> None:
        self.bot, self.room = bot, bot.room
        for _, method in inspect.getmembers(self, inspect.ismethod):
            if name := getattr(method, "answers_tap", None):
                self.room.taps[name] = method


class _TableCog(_RoomCog):
    @asynccontextmanager
    async def at(self, visit: Any, table_id: str) -> AsyncIterator[Any]:
        yield visit.set_table(await self.room.tables.get(table_id))
        await visit.acknowledge()


def _old_cog(cls: Any) -> type:
    """It takes the bot, and its collaborators are those of the bot's own cog of that kind."""

    def __init__(self: Any, bot: Any) -> None:
        wired = next(cog for cog in bot.room.cogs(bot) if isinstance(cog, cls))
        cls.__init__(self, *(getattr(wired, field.name) for field in fields(cls)))
        _RoomCog.__init__(self, bot)

    methods = {
        name: _renaming(method, {"visit": "ctx"})
        for name, method in inspect.getmembers(cls, inspect.isfunction)
        if not name.startswith("_") and "ctx" in inspect.signature(method).parameters
    }
    name = cls.__name__.removesuffix("Cog")
    return type(name, (_TableCog, cls), {"__init__": __init__, **methods})


def _old_table_cog(cls: Any) -> type:
    members = {
        "tables": property(operator.attrgetter("room.tables")),
        "table_for": _renaming(cls.table_for, {"visit": "ctx"}),
    }
    return type("TableCog", (_TableCog, cls), members)


def _extension(module: str, old: str, new: str = "") -> dict[str, object]:
    async def setup(bot: Any) -> None:
        await bot.add_cog(resolve_name(f"{module}:{old}")(bot))

    cog = _Built(f"{module}:{new or old}Cog", _old_cog)
    return {f"{module}:{old}": cog, f"{module}:setup": _Built(module, lambda _: setup)}


_EXTENSIONS = {
    **{name.lower(): (name,) for name in ("Gateway", "Opening", "Seating", "Playing")},
    "preferences": ("Preferring", "Preferences"),
    "guide": ("Guide",),
    **{
        f"club.{name.lower()}": (name,)
        for name in ("Chips", "Standing", "History", "Admin", "Privacy", "Retention")
    },
}

# What a key names is where it was; a string says where it is now.
#
#   "old.module"                   a module, or a package with all its modules; None if it is gone
#   "old.module:Name"              "Name" in the module that it became, "new.module:Name", _Built
#   "old.module:Class.member"      a dotted path from the instance, or a function or a property
#   "old.module:callable(name)"    the argument's new name
#   "old.module:callable()"        a function that wraps the new one
RENAMED: dict[str, Any] = {
    "bot.arena": "bot.app.arena",
    "bot.cli": "bot.app.cli",
    "bot.client": "bot.app.client",
    "bot.client:COGS": _Built("bot.app.client", lambda _: tuple(_EXTENSIONS)),
    "bot.client:Tapete(fittings)": "overrides",
    "bot.commands": "bot.app.commands",
    "bot.config": "bot.app.config",
    "bot.demo": "bot.app.demo",
    "bot.demo.club:DMS_CLOSED": _Built("bot.app.demo.club", lambda _: 50007),
    "bot.demo.ticker:AFTERMATH_SECONDS": _Built("bot.app.demo.ticker", lambda _: 1.5),
    "bot.economy": "bot.club",
    "bot.economy.privacy:MARK_DAYS": "TOMBSTONE_DAYS",
    "bot.envfile": "bot.app.envfile",
    "bot.games.chance:Shoe.whim": "computer_rng",
    "bot.games.contract:Deal(switches)": "options",
    "bot.games.contract:Deal.switches": "options",
    "bot.games.contract:Game()": _taking_switches,
    "bot.games.contract:Game.switches": property(_switches_of),
    "bot.games.julepe.expert.futures:Ending": "HandResult",
    "bot.games.julepe.rules:Hand": "bot.games.julepe.state:SeatCards",
    "bot.games.julepe.rules:State": "bot.games.julepe.state:State",
    "bot.games.julepe.table": "bot.games.julepe.public",
    "bot.games.julepe.table:Table": "PublicState",
    "bot.games.julepe.view": "bot.games.julepe.state",
    "bot.games.match:Match.switches": "options",
    "bot.games.poker_roulette.panel": "bot.games.poker_roulette.hand_scene",
    "bot.games.poker_roulette.pots": "bot.games.poker_roulette.payments",
    "bot.games.poker_roulette.table": "bot.games.poker_roulette.table_scene",
    "bot.locales.voice": "bot.locales.localizer",
    "bot.locales.voice:Voice": "Localizer",
    "bot.logs": "bot.app.logs",
    "bot.pictures.amounts:babel_locale(voice)": "say",
    "bot.pictures.amounts:short(voice)": "say",
    "bot.pictures.amounts:signed(voice)": "say",
    "bot.pictures.card_rows:cards_picture(voice)": "say",
    "bot.pictures.chart:chart_picture(voice)": "say",
    "bot.pictures.hand:Hand": "HandImage",
    "bot.pictures.hand:hand_picture(voice)": "say",
    "bot.pictures.names:Name.of(voice)": "say",
    "bot.pictures.picture:nameless(voice)": "say",
    "bot.pictures.podium:podium_picture(voice)": "say",
    "bot.pictures.table:Table": "TableImage",
    "bot.pictures.table:table_picture(voice)": "say",
    "bot.tables.service:Tables": "TableService",
    "bot.tables.service:Tables.on_doubt": _hook("on_doubt"),
    "bot.tables.service:Tables.on_stored": _hook("on_stored"),
    "bot.tables.service:Tables.storage_failed_at": property(
        operator.attrgetter("outages.storage_failed_at"),
        lambda tables, at: tables.outages.note_storage_failure(at),
    ),
    "bot.tables.service:Tables.watchers": _hook("watchers"),
    "bot.tables.table:Settings": "TableSettings",
    "bot.textfile": "bot.app.textfile",
    "cogs.club.arguments": "cogs.interaction.arguments",
    "cogs.club.arguments:number": "cogs.interaction.taps:number",
    "cogs.club.arguments:surroundings(visit)": "ctx",
    "cogs.club.downloads": "cogs.interaction.downloads",
    "cogs.club.downloads:require_attaching(visit)": "ctx",
    "cogs.club.downloads:send_file(visit)": "ctx",
    "cogs.health": "bot.app.health",
    "cogs.kit": None,
    "cogs.kit.connection": "bot.app.login",
    "cogs.kit.connection:point_at": "cogs.messaging.discord_internals:point_at",
    "cogs.kit.courier": "cogs.messaging.messenger",
    "cogs.kit.courier:Code": "cogs.messaging.network:ErrorCode",
    "cogs.kit.courier:Courier": _constructed("cogs.messaging.messenger:Messenger", _courier),
    "cogs.kit.courier:Courier.delete(placed)": "sent",
    "cogs.kit.courier:Courier.deliver": lambda self, screen, write, holds=None: (
        self._uploader.deliver(screen, write, holds)
    ),
    "cogs.kit.courier:Courier.edit(placed)": "sent",
    "cogs.kit.courier:KEEP_REFUSALS": "cogs.messaging.payloads:KEEP_REFUSALS",
    "cogs.kit.courier:OutOfReach": "NotEditable",
    "cogs.kit.courier:Parcel": "cogs.messaging.payloads:Payload",
    "cogs.kit.courier:Placed": "cogs.messaging.sent:SentMessage",
    "cogs.kit.courier:TOKEN_SECONDS": "cogs.messaging.tokens:TOKEN_SECONDS",
    "cogs.kit.courier:Token": "cogs.messaging.tokens:Token",
    "cogs.kit.courier:Upload": "cogs.messaging.discord_internals:KeptAttachment",
    "cogs.kit.emblems": "cogs.messaging.emblems",
    "cogs.kit.network": "cogs.messaging.network",
    "cogs.kit.painter": "cogs.messaging.painter",
    "cogs.kit.painter:Painter(strain)": "scheduler",
    "cogs.kit.painter:Painter.affords": lambda self, picture, channel_id: True,
    "cogs.kit.permissions": "cogs.messaging.permissions",
    "cogs.kit.room": "bot.app.wiring",
    "cogs.kit.room:CLOSING_GRACE_TENTHS": "cogs.interaction.router:CLOSING_GRACE_TENTHS",
    "cogs.kit.room:Fittings": "Overrides",
    "cogs.kit.room:Room": "Services",
    "cogs.kit.room:Room(fittings)": "overrides",
    "cogs.kit.room:Room.courier": "messenger",
    "cogs.kit.room:Room.is_closing": "router.is_closing",
    "cogs.kit.room:Room.member_limit": "router.member_limit",
    "cogs.kit.room:Room.on_answered": "router.on_answered",
    "cogs.kit.room:Room.publisher": "table_messages",
    "cogs.kit.room:Room.spawn": lambda self, work, doing: self.tasks.spawn(work, doing),
    "cogs.kit.room:Room.strain": "scheduler",
    "cogs.kit.room:Room.taps": "routes.handlers",
    "cogs.kit.room:Room.visits": "router.in_progress",
    "cogs.kit.room:RoomBot": "cogs.interaction.router:RoutedBot",
    "cogs.kit.room:RoomBot.room": property(operator.attrgetter("services"), _set_room),
    "cogs.kit.room:RoomCog": _Built(
        "discord.ext.commands:Cog", lambda cog: type("RoomCog", (_RoomCog, cog), {})
    ),
    "cogs.kit.room:tap": "cogs.interaction.taps:tap",
    "cogs.kit.screen": "cogs.messaging.screen",
    "cogs.kit.slash": "cogs.interaction.slash",
    "cogs.kit.strain": "cogs.messaging.scheduler",
    "cogs.kit.strain:Strain": "RedrawScheduler",
    "cogs.kit.strain:Strain.lull": "wait_for_slot",
    "cogs.kit.strain:Strain.measure": "measure_lag",
    # Load no longer costs a table its picture, so these say that none is shed.
    "cogs.kit.strain:Strain.shed": 0.0,
    "cogs.kit.strain:Strain.sheds_hands": False,
    "cogs.kit.strain:Strain.sheds_table_in": lambda self, channel_id: False,
    "cogs.kit.strain:OVERDUE_SECONDS": _constant(0.3),
    "cogs.kit.strain:SHEDDING_SECONDS": _constant(5),
    "cogs.kit.strain:EASING_SECONDS": _constant(100),
    "cogs.kit.strain:HANDS_SHED_FROM": _constant(1.5),
    "cogs.kit.strain:MOST_SHED": _constant(1.7),
    "cogs.kit.table_cog": None,
    "cogs.kit.table_cog:TableCog": _Built("cogs.interaction.tables:TableCog", _old_table_cog),
    "cogs.kit.throttle": "cogs.messaging.throttle",
    "cogs.kit.throttle:MemberLimit": "cogs.interaction.router:MemberLimit",
    "cogs.kit.visit": "cogs.interaction.context",
    "cogs.kit.visit:DEFER_AFTER_SECONDS": "cogs.interaction.router:DEFER_AFTER_SECONDS",
    "cogs.kit.visit:Visit": _constructed("cogs.interaction.context:Context", _visit),
    "cogs.kit.visit:Visit.room": "interaction.client.services",
    "cogs.kit.visit:Visit.serve": _serve,
    "cogs.kit.visit:Visit.voice": "localizer",
    "cogs.kit.visit:VisitRefusal": "cogs.interaction.refusals:InteractionRefusal",
    "cogs.live.panels:DM_SHARD": "cogs.live.live_panels:DM_SHARD",
    "cogs.live.panels:Key": "cogs.live.live_panels:Key",
    "cogs.live.panels:Panels": _constructed("cogs.live.panels:PanelMessages", _panels),
    "cogs.live.panels:Panels.answer(visit)": "ctx",
    "cogs.live.panels:Panels.open(visit)": "ctx",
    "cogs.live.publisher": "cogs.live.table_messages",
    "cogs.live.publisher:LITTER": "REPLACED",
    "cogs.live.publisher:Publisher": _constructed(
        "cogs.live.table_messages:TableMessages", _publisher
    ),
    "cogs.live.publisher:Publisher.answer(visit)": "ctx",
    "cogs.live.publisher:Publisher.lend": _lend,
    "cogs.live.publisher:Publisher.repost(visit)": "ctx",
    "cogs.live.publisher:REMINDER": "cogs.live.reminders:REMINDER",
    "cogs.live.publisher:Spot": _Built("cogs.live.table_messages", _old_spot),
    "cogs.live.redraws:Redraws(room)": "runner",
    "cogs.screens.common:voices": "localizers",
    "cogs.screens.panel:move_from_id": "cogs.screens.controls:move_from_id",
    "storage.actions": "storage.stores.actions",
    "storage.actions:Action": "ModeratorAction",
    "storage.actions:Actions": "ActionStore",
    "storage.audit": "storage.stores.audit",
    "storage.boards": "storage.stores.boards",
    "storage.database": "storage.drivers.database",
    "storage.file_locks": "storage.drivers.sqlite.locks",
    "storage.history": "storage.stores.history",
    "storage.history:History": "HistoryStore",
    "storage.ledger": "storage.stores.ledger",
    "storage.ledger:Ledger": "LedgerStore",
    "storage.marks": "storage.stores.tombstones",
    "storage.marks:find_mark": "find_tombstone",
    "storage.marks:leave_mark": "leave_tombstone",
    "storage.members": "storage.stores.members",
    "storage.members:Members": "MemberStore",
    "storage.pages": "storage.stores.pages",
    "storage.personal": "storage.stores.personal",
    "storage.personal:Personal": "PersonalStore",
    "storage.personal:Personal.expire_marks": "expire_tombstones",
    "storage.personal:Personal.forget()": _taking_names,
    "storage.postgres": "storage.drivers.postgres.driver",
    "storage.postgres_connections": "storage.drivers.postgres.connections",
    "storage.postgres_presence": "storage.drivers.postgres.control",
    "storage.postgres_presence:Presence": "ControlConnection",
    "storage.posts": "storage.stores.posts",
    "storage.posts:Posts": "PostStore",
    "storage.purge": "storage.stores.purge",
    "storage.rankings": "storage.stores.rankings",
    "storage.rankings:Rankings": "RankingStore",
    "storage.seasons": "storage.stores.seasons",
    "storage.seasons:Seasons": "SeasonStore",
    "storage.servers": "storage.stores.servers",
    "storage.servers:Servers": "ServerStore",
    "storage.sqlite": "storage.drivers.sqlite.driver",
    "storage.sqlite_thread": "storage.drivers.sqlite.thread",
    "storage.sqlite_transactions": "storage.drivers.sqlite.transactions",
    "storage.statements": "storage.stores.statements",
    "storage.statements:Statements": "StatementStore",
    "storage.tables": "storage.stores.tables",
    "storage.tables:Tables": "TableStore",
    "storage.urls": "storage.drivers.urls",
    **{
        key: value
        for module, names in _EXTENSIONS.items()
        for key, value in _extension(f"cogs.{module}", *names).items()
    },
}


def _new_module(old: str) -> str:
    parts = old.split(".")
    for length in range(len(parts), 0, -1):
        if new := RENAMED.get(".".join(parts[:length])):
            return ".".join([new, *parts[length:]])
    return old


def _new_path(module: str, name: str) -> str:
    new = RENAMED.get(f"{module}:{name}", name)
    path: str = new.source if isinstance(new, _Built) else new
    return path if ":" in path else f"{_new_module(module)}:{path}"


def _renaming(function: Any, names: dict[str, str]) -> Any:
    """The same function, which also takes arguments by their old names."""

    def renamed(kwargs: dict[str, Any]) -> dict[str, Any]:
        return {names.get(name, name): value for name, value in kwargs.items()}

    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **renamed(kwargs)) if kwargs else function(*args)

    async def awaited(*args: Any, **kwargs: Any) -> Any:
        return await function(*args, **renamed(kwargs))

    wrapper = functools.wraps(function)(awaited if inspect.iscoroutinefunction(function) else call)
    signature, old = inspect.signature(function), {new: name for name, new in names.items()}
    parameters = [p.replace(name=old.get(p.name, p.name)) for p in signature.parameters.values()]
    wrapper.__dict__["__signature__"] = signature.replace(parameters=parameters)
    return wrapper


def _alias(cls: type, path: str) -> object:
    if inspect.isfunction(method := getattr(cls, path, None)):
        return method
    owner, _, last = path.rpartition(".")

    def assign(self: object, value: object) -> None:
        setattr(operator.attrgetter(owner)(self) if owner else self, last, value)

    return property(operator.attrgetter(path), assign)


def _restore_member(module: ModuleType, path: str, new: Any) -> None:
    path, is_call, argument = path.removesuffix(")").partition("(")
    owner_name, _, name = path.rpartition(".")
    owner: Any = getattr(module, owner_name) if owner_name else module
    if not is_call:
        setattr(owner, name, _alias(owner, new) if isinstance(new, str) else new)
        return
    if inspect.isclass(getattr(owner, name)):
        owner, name = getattr(owner, name), "__init__"
    wrap = functools.partial(_renaming, names={argument: new}) if argument else new
    found = inspect.getattr_static(owner, name)
    is_plain = inspect.isfunction(found)
    setattr(owner, name, wrap(found) if is_plain else type(found)(wrap(found.__func__)))


@functools.cache
def _old_value(key: str) -> object:
    new = RENAMED[key]
    if isinstance(new, _Built):
        return new.build(resolve_name(new.source))
    return resolve_name(_new_path(*key.split(":")))


class _Importer:
    """Finds a module by its old name, and gives a module its old names once it has loaded."""

    def __init__(self) -> None:
        self._names: dict[str, dict[str, str]] = defaultdict(dict)
        self._members: dict[str, list[tuple[str, object]]] = defaultdict(list)
        for key, new in RENAMED.items():
            module, _, path = key.partition(":")
            name = path.partition(".")[0].partition("(")[0]
            if name != path:
                home, now = _new_path(module, name).split(":")
                self._members[home].append((now + path.removeprefix(name), new))
            elif name:
                self._names[_new_module(module)][name] = key

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if (new := _new_module(name)) != name or name in RENAMED:
            return ModuleSpec(name, _Loader(self, new), is_package=new == name)  # type: ignore[arg-type]
        if name not in self._names and name not in self._members:
            return None
        if spec := PathFinder.find_spec(name, path):
            spec.loader = _Loader(self, name, spec.loader)  # type: ignore[assignment]
        return spec

    def restore(self, module: ModuleType) -> None:
        names = self._names.get(module.__name__, {})

        def __getattr__(name: str) -> object:
            if name not in names:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return _old_value(names[name])

        vars(module)["__getattr__"] = __getattr__
        for path, new in self._members.get(module.__name__, ()):
            _restore_member(module, path, new)


class _Loader:
    def __init__(self, importer: _Importer, new_name: str, source: Any = None) -> None:
        self._importer, self._new_name, self._source = importer, new_name, source

    def __getattr__(self, name: str) -> Any:
        return getattr(self._source, name)

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's default will do."""

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ != self._new_name:
            # One module under both names, so that patching either patches both.
            sys.modules[module.__name__] = import_module(self._new_name)
            return
        if self._source:
            self._source.exec_module(module)
        self._importer.restore(module)


sys.meta_path.insert(0, _Importer())
