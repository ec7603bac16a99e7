"""Every public name of the first release is at its old path, and takes its old arguments."""

import functools
import inspect
import pkgutil
import re
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from itertools import groupby
from pathlib import Path

import pytest

from storage.compat import RENAMED
from tests.cogs.room import card_room
from tests.harness import ANA

ROOT = Path(__file__).parents[2]
LISTED = Path(__file__).with_name("first-release-names.txt").read_text().splitlines()
BY_MODULE = {m: list(lines) for m, lines in groupby(LISTED, lambda line: line.partition(":")[0])}


@functools.cache
def instance_attributes(cls):
    found = set()
    for base in cls.__mro__:
        found |= set(inspect.get_annotations(base))
        for method in filter(inspect.isfunction, vars(base).values()):
            if base.__module__.startswith(("bot", "cogs", "storage")):
                found |= set(re.findall(r"self\.(\w+)(?=[^(\n]* = )", source_of(method)))
    return found


def source_of(function):
    try:
        return inspect.getsource(function)
    except OSError:  # made by `dataclass`
        return ""


def calls(arguments):
    """The extreme ways of calling: all by position, all by name, and only what is required."""
    old = inspect.signature(eval(f"lambda {arguments}: 0")).parameters.values()
    only = [p.name for p in old if p.kind is p.POSITIONAL_ONLY]
    either = [p.name for p in old if p.kind is p.POSITIONAL_OR_KEYWORD]
    named = [p.name for p in old if p.kind is p.KEYWORD_ONLY]
    more = ["more"] * any(p.kind is p.VAR_POSITIONAL for p in old)
    required = {p.name for p in old if p.default is p.empty}
    yield only + either + more, named + ["more"] * any(p.kind is p.VAR_KEYWORD for p in old)
    yield only, either + named
    yield [n for n in only if n in required], [n for n in either + named if n in required]


def fault_in(line):
    path, is_callable, arguments = line.removesuffix(")").partition("(")
    module, _, dotted = path.partition(":")
    *owners, name = dotted.split(".")
    owner = functools.reduce(getattr, owners, import_module(module))
    if not name:
        return None
    if not hasattr(owner, name):
        return None if owners and name in instance_attributes(owner) else "is gone"
    if not is_callable:
        return None
    found = getattr(owner, name)
    is_method = owners and inspect.isfunction(inspect.getattr_static(owner, name))
    for positional, named in calls(arguments):
        try:
            call = inspect.signature(found).bind(
                *["self"] * bool(is_method), *positional, **{n: n for n in named}
            )
        except TypeError as error:
            return str(error)
        if moved := [n for n in positional if n in call.arguments and call.arguments[n] != n]:
            return f"{moved} changed places"
    return None


@pytest.mark.parametrize("module", BY_MODULE)
def test_a_module_has_all_its_old_names(module):
    assert {line: fault for line in BY_MODULE[module] if (fault := fault_in(line))} == {}


@pytest.mark.parametrize(
    "line",
    [
        "bot.clock:Sundial",
        "bot.clock:Clock.hour",
        "bot.clock:Clock.sleep(minutes)",
        "bot.clock:Clock.sleep(seconds=0)",
        "bot.incidents:report(doing, error)",
    ],
)
def test_the_check_notices_a_break(line):
    assert fault_in(line)


@pytest.mark.parametrize("module", ["storage.sqlite", "cogs.kit.visit", "bot.economy.wallets"])
def test_an_old_path_can_be_the_first_import(module):
    subprocess.run([sys.executable, "-c", f"import {module}"], check=True, cwd=ROOT)


def test_an_old_path_gives_the_same_object_and_an_unknown_one_still_fails():
    assert import_module("bot.economy.wallets") is import_module("bot.club.wallets")
    old, new = "bot.locales.voice:Voice", "bot.locales.localizer:Localizer"
    assert pkgutil.resolve_name(old) is pkgutil.resolve_name(new)
    for missing in ("bot.economy.nothing", "cogs.kit.nothing"):
        with pytest.raises(ModuleNotFoundError):
            import_module(missing)


def test_the_source_imports_nothing_by_an_old_path():
    old_modules = "|".join(re.escape(key) for key in RENAMED if ":" not in key)
    importing = re.compile(rf"^\s*(from|import) ({old_modules})\b", re.MULTILINE)
    files = (path for top in ("bot", "cogs", "storage") for path in (ROOT / top).rglob("*.py"))
    assert [path for path in files if importing.search(path.read_text(encoding="utf-8"))] == []


def test_a_game_can_still_be_given_switches():
    from bot.games.julepe import JULEPE

    game = replace(JULEPE, switches={"lowball": True})
    assert game.switches == {"lowball": True}
    assert game.options[0].default is True


async def test_a_cog_written_for_the_first_release_runs(tmp_path):
    from cogs.kit.room import tap
    from cogs.kit.screen import Button, Screen, tap_id
    from cogs.kit.slash import slash
    from cogs.kit.table_cog import TableCog

    from bot.tables import lobby

    class Extra(TableCog):
        @slash("table")
        async def offer(self, visit):
            table_id = await self.table_for(visit=visit)
            await visit.reply(Screen(((Button("Sit", tap_id("extra", table_id)),),)))

        @tap("extra")
        async def sit(self, visit, table_id):
            async with self.at(visit, table_id):
                table = await self.room.tables.apply(table_id, lobby.join, await visit.enrol())
                self.room.publisher.lend(table, visit)
                await visit.room.panels.open(table, visit=visit)
                await visit.reply(Screen((visit.voice()("done"),)))

    async with card_room(f"sqlite:///{tmp_path}/tapete.db") as room:
        bot, (ana, bo), seen, drafts = room.env.bot, room.members(2), [], []
        bot.room.tables.watchers.append(seen.append)
        bot.room.tables.on_stored.append(drafts.append)
        await bot.remove_cog("SeatingCog")
        await bot.add_cog(Extra(bot))
        await room.slash(ana, "julepe")
        await room.tap(bo, await room.slash(bo, "table"), "Sit")
        assert [len(table.players) for table in seen] == [1, 2] and room.panel(bo)
        assert [draft.log["step"] for draft in drafts] == ["open", "join"]

        await bot.remove_cog("Extra")
        await import_module("cogs.seating").setup(bot)
        await room.tap(ana, room.board, custom_id=f"start:{room.table.id}")
        assert room.table.match


async def test_a_redaction_may_still_return_names(club):
    table = await club.tables.void((await club.open([ANA])).id)
    await club.repo.personal.forget(ANA.id, lambda row: ("{}", [ANA.name]), 0, 1)
    assert (await club.repo.tables.load(table.id)).snapshot == "{}"
