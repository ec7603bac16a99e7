"""The real process, as whoever owns it meets it."""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing, suppress
from urllib.parse import urlsplit

from storage import open_repository, schema
from storage.records import Shards
from tests.process.players import PATIENCE
from tests.process.venue import eventually, patient_discord, run_tapete
from tests.standin import BotProcess
from tests.storage.damage import cut_to_nothing, load_dump, zero_root_page


def schema_of(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT MAX(number) FROM migrations").fetchone()[0]


async def test_the_drill(tmp_path):
    """The first release's club, in mid-game: upgraded, backed up, damaged, restored."""
    file = load_dump(tmp_path / "tapete.db", "schema-2-snapshot-1")
    folder, url = tmp_path / "tapete.db-backups", f"sqlite:///{file}"
    async with patient_discord() as discord:
        with closing(sqlite3.connect(file)) as database:
            places = database.execute("SELECT guild_id, channel_id FROM tables WHERE is_open")
            (guild, _), *_ = places = places.fetchall()
        server = discord.add_server(id=guild)
        for _, channel in places:
            server.add_channel(id=channel)

        def tapete(*words):
            return run_tapete(discord, *words, DATABASE_URL=url)

        async with BotProcess(discord, database_url=url) as bot:
            await eventually(lambda: "Backed up to" in bot.log)
            [daily] = folder.glob("????-??-??.db")
            code, said = await tapete("restore", daily)
            assert code == 1 and "is running" in said
            assert await bot.terminate() == 0
        assert json.loads((await tapete("audit", "--json"))[1])["open_tables"] == 4
        assert schema_of(file) == schema_of(daily) == schema.latest_version()
        before = [schema_of(each) for each in folder.glob("*-before-schema-*.db")]
        assert before == ([2] if schema.latest_version() > 2 else [])

        logins = discord.gateway.identifies
        for damage in zero_root_page, cut_to_nothing:
            damage(file)
            code, said = await tapete("run")
            assert code == 1 and "tapete restore" in said and len(said.splitlines()) == 1
        assert discord.gateway.identifies == logins

        code, said = await tapete("restore", daily)
        assert code == 0 and "The books balance." in said
        async with BotProcess(discord, database_url=url) as bot:
            assert await bot.terminate() == 0

    repo = await open_repository(url)
    try:
        assert await repo.tables.open_versions(Shards()) == {}  # their cards may have been seen
        books = await repo.audit()
    finally:
        await repo.close()
    assert (books.problems, books.at_tables, books.in_wallets) == ((), 0, books.granted)


@asynccontextmanager
async def proxy_to(discord, refusing=False):
    """A forward proxy that can reach only the stand-in. Gives its address and what it relayed."""
    port, relayed = urlsplit(discord.api_url).port, bytearray()

    async def pipe(reader, writer, copy):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(65536):
                copy += data
                writer.write(data)

    async def serve(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if refusing or b"Proxy-Authorization: Basic YW5hOmh1c2g=" not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        answers, requests = await asyncio.open_connection("127.0.0.1", port)
        relayed.extend(head)
        requests.write(head)
        await asyncio.gather(pipe(reader, requests, relayed), pipe(answers, writer, bytearray()))

    with closing(await asyncio.start_server(serve, "127.0.0.1", 0)) as server:
        yield f"http://ana:hush@127.0.0.1:{server.sockets[0].getsockname()[1]}", relayed


async def test_every_request_goes_through_the_proxy(tmp_path):
    url = f"sqlite:///{tmp_path}/club.db"
    async with patient_discord() as discord, proxy_to(discord) as (proxy, relayed):
        async with BotProcess(discord, database_url=url, DISCORD_PROXY=proxy) as bot:
            server = discord.add_server()
            channel, ana = server.add_channel(), server.add_member("ana")
            await ana.slash(channel, "julepe").shown(PATIENCE)
            await eventually(lambda: len(channel.seen_by(ana)) == 2)  # the lobby and her panel
            assert await bot.terminate() == 0
        assert b"Upgrade: websocket" in relayed and "hush" not in bot.log
        assert relayed.count(discord.api_url.encode()) >= len(discord.traffic.requests) > 5
        assert (await run_tapete(discord, "check", DATABASE_URL=url, DISCORD_PROXY=proxy))[0] == 0


async def test_a_proxy_that_refuses_or_is_gone_is_named():
    async with patient_discord() as discord:
        async with proxy_to(discord, refusing=True) as (proxy, _):
            refused = await run_tapete(discord, "check", DISCORD_PROXY=proxy)
        gone = await run_tapete(discord, "run", DISCORD_PROXY=proxy)
        for code, said in refused, gone:
            assert code == 1 and "DISCORD_PROXY" in said.splitlines()[-1] and "hush" not in said
        assert not discord.traffic.requests
