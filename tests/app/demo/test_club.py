"""The demo below the browser: its clock, and actions that cross a redraw on their way."""

import re
import socket
import tempfile
from contextlib import asynccontextmanager

import aiohttp
import pytest
from simcord.components import walk_components

from bot.app.cli import main
from bot.app.commands import demo
from bot.app.demo.club import demo_club
from bot.app.demo.ticker import Ticker
from bot.incidents import CannotRun
from bot.locales import catalogue
from bot.tables import lobby
from bot.tables.table import Player


class Tab:
    """Speaks to the page's server as its script does, but looks again only when told to."""

    def __init__(self, http):
        self.http, self.state, self.sequence = http, None, 0

    async def look(self):
        async with self.http.get("/api/state") as response:
            self.state = await response.json()

    def position_of(self, label):
        return next(
            part["control_key"]
            for message in self.state["messages"].values()
            for part in walk_components(message["components"])
            if part.get("label") == label
        )

    async def click(self, label):
        position = self.position_of(label)
        action = {
            "protocol_version": 3,
            "kind": "click",
            "sequence": self.sequence + 1,
            "request_id": f"{self.sequence}{label}",
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
            "target_id": position.split(":")[1],
            "control_key": position,
        }
        async with self.http.post("/api/action", json=action) as response:
            receipt = await response.json()
        self.sequence = receipt["expectedSequence"]
        return receipt["settlement"]


@asynccontextmanager
async def tab_on(page):
    origin, _, capability = page.url.partition("/#")
    async with aiohttp.ClientSession(origin, headers={"X-Simcord-Capability": capability}) as http:
        tab = Tab(http)
        async with http.post("/api/pages", json={}) as response:
            tab.state = await response.json()
        http.headers["X-Simcord-Context"] = tab.state["context"]["id"]
        yield tab


def only_table(tables):
    [table] = tables.live.values()
    return table


async def run_for(ticker, seconds):
    for _ in range(seconds):
        await ticker.tick(1)


async def test_a_late_click_follows_its_button_and_never_lands_on_another():
    async with demo_club("en", 0) as (page, tables):
        ticker = Ticker(page, tables)
        await page.viewers[0].slash(page.channel, "julepe")
        async with tab_on(page) as tab:
            # A friend's coming adds a row above these buttons, and takes Settings away.
            table = only_table(tables)
            await tables.repository.members.enrol(table.guild_id, 7, "Friend", 100, 0)
            await tables.apply(table.id, lobby.join, Player(7, "Friend"))
            await run_for(ticker, 2)
            assert await tab.click("Settings") == "rejected"
            assert await tab.click("Leave") == "settled"
            await run_for(ticker, 2)
            assert [player.name for player in only_table(tables).players] == ["Friend"]


@pytest.mark.parametrize(("options", "misses"), [({}, 0), ({"turn_seconds": 10}, 1)])
async def test_a_turn_is_long_unless_the_host_chooses(options, misses):
    async with demo_club("en", 0) as (page, tables):
        ticker = Ticker(page, tables)
        await page.viewers[0].slash(page.channel, "julepe", **options)
        await tables.apply(only_table(tables).id, lobby.add_computers, page.viewers[0].id, 1)
        await run_for(ticker, 2)
        async with tab_on(page) as tab:
            await tab.click("Start")
        began = page.env.now()
        await run_for(ticker, 16)
        assert (page.env.now() - began).total_seconds() == pytest.approx(16, abs=0.5)
        assert only_table(tables).players[0].misses == misses


async def test_in_spanish_every_command_that_the_bot_names_is_on_offer():
    async with demo_club("es", 0) as (page, tables):
        owner = page.viewers[0]
        offered = {e["invocation"].split()[0] for e in page._open_page().command_catalog["entries"]}
        folder = catalogue.FOLDERS[0] / "es"
        words = " ".join(path.read_text(encoding="utf-8") for path in folder.glob("*.ftl"))
        assert {"practicar", "salir"} <= set(re.findall(r"`/([\w-]+)", words)) <= offered
        await owner.slash(page.channel, "ruleta-de-póker", hilo=True)
        table = only_table(tables)
        assert (table.game.key, table.settings.language) == ("poker-roulette", "es")
        assert table.channel_id == page.channel.threads[0].id


async def test_a_picture_is_still_served_after_it_has_been_replaced():
    async with demo_club("en", 0) as (page, tables):
        owner = page.viewers[0]
        await owner.slash(page.channel, "poker-roulette")
        [*_, lobby], table_id = page.channel.history(), only_table(tables).id
        settings = await owner.click(lobby, custom_id=f"settings:{table_id}")
        await owner.click(settings.response.message, custom_id=f"fill:{table_id}")
        await owner.click(lobby, custom_id=f"start:{table_id}")
        async with tab_on(page) as tab:
            first = set(tab.state["assets"])
            await run_for(Ticker(page, tables), 6)
            await tab.look()
            replaced = first - set(tab.state["assets"])
            assert replaced
            for asset in replaced:
                async with tab.http.get(f"/api/assets/{asset}") as response:
                    assert (await response.read()).startswith(b"\x89PNG")


async def test_a_taken_port_is_one_line_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CannotRun, match=f"port {port} is taken"):
            async with demo_club("en", port):
                pass
    assert list(tmp_path.iterdir()) == []


def test_a_missing_extra_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setattr(demo, "find_spec", lambda name: None)
    assert main(["demo"]) == 1
    assert 'pip install ".[demo]"' in capsys.readouterr().err


async def test_only_the_first_member_is_offered_admin():
    async with demo_club("en", 0) as (page, _):
        offered = [
            "admin" in str(page._open_page(member.id).command_catalog) for member in page.viewers
        ]
        assert offered == [True, False, False, False]
