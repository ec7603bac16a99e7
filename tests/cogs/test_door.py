"""No command or button gets round the ban or the budget."""

import ast
import math
import re
from pathlib import Path

import pytest

import cogs
from bot.club.budget import ALLOWANCES, Allowance, Budget, Cost
from bot.club.wallets import Member
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from bot.tables.refusals import TableRefusal
from cogs.interaction.door import OPEN_TO_THE_BANNED
from cogs.messaging.screen import Screen
from tests.cogs.club.looking import forge
from tests.harness import Club, HandClock
from tests.wording import says

# The ways to cost others something. `ctx.reply(public=True)` and a table's mentions pay as they go.
COSTLY = {
    "vacancies.sit_down": "SEAT",
    "lobby.join": "SEAT",
    "drop_in.deal_in": "SEAT",
    "latecomers.ask_for_seat": "SEAT",
    "entering.sign_up": "SEAT",
    "tables.open": "TABLE",
    "tables.start": "TABLE",
    "threads.make": "THREAD",
    ".create_thread": "THREAD",
    "nights.open": "NIGHT",
    "duels.open": "DUEL",
    "vacancies.ask_for_next": "POST",
    "messenger.send": "POST",
    "channel.send": "POST",
    "followup.send": "POST",
    "response.send_message": "POST",
    "jobs.turn": "JOB",
}
FOR_MODERATORS = Path(cogs.__file__).parent / "club" / "admin"


def unpaid(node, paid=None):
    """Each costly thing that a function with a `ctx` does outside `ctx.spending`."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and paid is None:
        paid = "" if "ctx" in (argument.arg for argument in node.args.args) else None
    elif isinstance(node, ast.With) and paid is not None:
        paid += " ".join(map(ast.unparse, node.items))
    elif isinstance(node, ast.Attribute) and paid is not None:
        for way, cost in COSTLY.items():
            if ast.unparse(node).endswith(way) and f"ctx.spending(Cost.{cost})" not in paid:
                yield f"{node.lineno}: put `{way}` within `with ctx.spending(Cost.{cost}):`"
    for child in ast.iter_child_nodes(node):
        yield from unpaid(child, paid)


def test_whatever_costs_others_something_is_paid_for():
    found = [
        f"{path}:{advice}"
        for path in Path(cogs.__file__).parent.rglob("*.py")
        if FOR_MODERATORS not in path.parents
        for advice in unpaid(ast.parse(path.read_text(encoding="utf-8")))
    ]
    assert found == []


def test_that_check_finds_a_handler_that_does_not_pay():
    handler = """
async def rematch(self, ctx):
    with ctx.spending(Cost.TABLE):
        await self.tables.open()
        await self.messenger.send()
    await self.tables.apply(table_id, lobby.join)"""
    assert [advice.split("`")[1] for advice in unpaid(ast.parse(handler))] == [
        "messenger.send",
        "lobby.join",
    ]


async def test_a_ban_shuts_every_button_but_those_listed(room, monkeypatch):
    [ana], services, reached = room.members(1), room.env.bot.services, set()
    names = set(services.taps.handlers)
    commands = {f"/{command.name}" for command in room.env.bot.tree.get_commands()}
    assert OPEN_TO_THE_BANNED - names - commands == set()
    seen = await room.slash(ana, "chips")
    await services.door.bans.ban(
        Club(room.repo, room.clock).moderator(guild=room.guild.id), Member(ana.id, "Ana"), None
    )

    async def note(ctx):
        reached.add(ctx.interaction.custom_id)

    monkeypatch.setitem(ALLOWANCES, Cost.TAP, Allowance(1000, 1))
    button = next(part for part in seen.parts if "custom_id" in part)
    for name in names:
        monkeypatch.setitem(services.taps.handlers, name, note)
        button["custom_id"] = name
        await room.tap(ana, seen, custom_id=name)
    assert reached == OPEN_TO_THE_BANNED & names


async def test_a_public_answer_pays_without_being_told_to(room, monkeypatch):
    async def shout(ctx):
        await ctx.reply(Screen(("Hello",)), public=True)

    monkeypatch.setitem(room.env.bot.services.taps.handlers, "shout", shout)
    [ana], most = room.members(1), ALLOWANCES[Cost.POST].at_once
    answers = [await forge(room, ana, "shout") for _ in range(most + 1)]
    assert len(room.public()) == most and says(answers[-1], "spent-post")


@pytest.mark.parametrize("cost", Cost)
def test_a_refusal_says_when_to_try_again_and_costs_nothing(cost):
    budget, allowance = Budget(clock := HandClock()), ALLOWANCES[cost]
    with pytest.raises(Refused), budget.spending(1, cost):
        raise Refused(TableRefusal.TABLE_FULL)
    for _ in range(allowance.at_once):
        budget.spend(1, cost)
    for _ in range(3):
        with pytest.raises(Refused) as refusal:
            budget.spend(1, cost)
    budget.spend(2, cost)
    due = math.ceil(clock.time + allowance.then_every)
    for language in ("en", "es"):
        said = Localizer(language)(refusal.value.text)
        assert f"<t:{due}:T>" in said and says(said, f"spent-{cost}", language)
    clock.time = due
    budget.spend(1, cost)


def test_a_keen_players_evening_is_never_refused():
    """Four hours of three-minute games, each reviewed and shared, and a duel after each."""
    budget = Budget(clock := HandClock())
    for game in range(80):
        costs = [Cost.TABLE, Cost.SEAT, Cost.SEAT, Cost.JOB, Cost.JOB, Cost.DUEL, Cost.MENTION]
        costs += [Cost.POST] * 2 + [Cost.THREAD] * (game % 4 == 0) + [Cost.NIGHT] * (game % 20 == 0)
        for cost in costs:
            budget.spend(1, cost, whom=2 * (cost is Cost.MENTION))
        budget.note_answer(2, [1])
        clock.time += 180
    with pytest.raises(Refused):
        for _ in range(ALLOWANCES[Cost.TABLE].at_once + 1):
            budget.spend(1, Cost.TABLE)


def test_the_manual_states_each_allowance():
    manual = (Path(cogs.__file__).parents[1] / "docs" / "club.md").read_text(encoding="utf-8")
    section = manual.partition("## A member's budget")[2].partition("\n## ")[0]
    units = {"seconds": 1, "minute": 60, "minutes": 60}
    rows = re.findall(r"\| (\d+) \| ([\d.]+) (\w+) \|", section)
    stated = [Allowance(int(most), float(every) * units[unit]) for most, every, unit in rows]
    assert stated == list(ALLOWANCES.values())
