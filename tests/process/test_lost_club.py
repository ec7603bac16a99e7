"""Starts that would lose a club. Each scenario has processes of its own."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from storage import backup, open_repository
from storage.records import Shards
from tests.process.books import Books
from tests.process.players import PATIENCE
from tests.process.venue import Scenarios, eventually, patient_discord, run_tapete
from tests.standin import BotProcess, Discord
from tests.storage.damage import load_dump

scenarios = Scenarios()
NOBODY = 65534
# Everything is imported first, as that user may not be able to read the checkout.
AS_NOBODY = f"""
import os
from bot.app import cli
cli.build_parser()
os.chdir("/"); os.setgid({NOBODY}); os.setuid({NOBODY})
exit(cli.main())"""


async def test_no_start_loses_a_club():
    await scenarios.run()


@dataclass
class Host:
    discord: Discord
    url: str

    @property
    def file(self):
        return Path(self.url.removeprefix("sqlite:///"))

    def bot(self, *flags, **settings):
        command = [sys.executable, "-m", "bot", "run", *map(str, flags)]
        return BotProcess(self.discord, command, database_url=self.url, **settings)

    async def runs(self, *flags, **settings):
        async with self.bot(*flags, **settings) as bot:
            assert await bot.terminate() == 0

    async def tapete(self, *words, **settings):
        return await run_tapete(self.discord, *words, DATABASE_URL=self.url, **settings)

    async def refusal(self, *words, **settings):
        logins = self.discord.gateway.identifies
        code, said = await self.tapete(*words, **settings)
        *before, line = said.splitlines()
        assert (code, self.discord.gateway.identifies) == (1, logins), said
        assert line.startswith("tapete: ") and (words[0] == "check" or not before), said
        return line


@asynccontextmanager
async def a_host():
    with tempfile.TemporaryDirectory() as folder:
        async with patient_discord() as discord:
            yield Host(discord, f"sqlite:///{folder}/club.db")


@scenarios.add
async def a_missing_database_is_refused_until_a_new_club_is_asked_for():
    async with a_host() as host:
        load_dump(host.file)
        async with host.bot() as bot:
            await eventually(lambda: "Backed up to" in bot.log)
            await bot.terminate()
        [daily] = host.file.parent.glob("*-backups/????-??-??.db")
        before = daily.read_bytes()
        earlier = host.file.rename(host.file.with_name("earlier.db"))
        assert f"tapete restore {daily}" in await host.refusal("run")
        assert not host.file.exists()

        async with host.bot("--new-club") as bot:
            await eventually(lambda: "Backed up to" in bot.log)
            await bot.terminate()
        assert ((await Books(host.url).audit()).granted, daily.read_bytes()) == (0, before)
        assert "start without --new-club" in await host.refusal("run", "--new-club")

        shutil.copy(earlier, host.file)
        assert "is not the club that last ran here" in await host.refusal("run")


@scenarios.add
async def rotation_deletes_only_the_clubs_own_automatic_backups():
    async with a_host() as host, a_host() as other:
        for each in host, other:
            repository = await open_repository(each.url)
            await repository.close()
        folder = (await backup(host.url)).parent
        for name in "2020-01-02", "2020-01-03", "2020-01-04", "2020-01-01-120000":
            await backup(host.url, folder / f"{name}.db")
        await backup(other.url, folder / "2020-01-01.db")
        async with host.bot(BACKUP_DAYS=2) as bot:
            await eventually(lambda: "Backed up to" in bot.log)
            await bot.terminate()
        kept = {file.stem for file in folder.glob("2020-*.db")}
        assert kept == {"2020-01-04", "2020-01-01-120000", "2020-01-01"}


async def test_a_bot_that_has_run_before_needs_its_database(database_url):
    async with a_host() as elsewhere:
        elsewhere.discord.add_server()  # a first start needs no flag, though it was invited first
        await elsewhere.runs()
        host = Host(elsewhere.discord, database_url)
        for command in ("run", "check"):
            line = await host.refusal(command)
            assert "has run before" in line and database_url.rpartition("/")[2] in line
        await host.runs("--new-club")


@scenarios.add
async def sqlite_on_a_dyno_is_refused():
    async with a_host() as host:
        assert "Attach PostgreSQL" in await host.refusal("run", DYNO="worker.1")
        assert not host.file.exists()


@scenarios.add
async def another_application_is_refused_unless_the_club_is_moved_to_it():
    async with a_host() as host, patient_discord() as elsewhere:
        load_dump(host.file, "schema-3-snapshot-2")
        await host.runs()
        host.discord.token = "a.reset.token"
        await host.runs(DISCORD_TOKEN="a.reset.token")

        elsewhere.bot.id += 1
        other, before = Host(elsewhere, host.url), host.file.read_bytes()
        for flags in (), ("--move-to-application", host.discord.bot.id):
            assert f"--move-to-application {elsewhere.bot.id}" in await other.refusal("run", *flags)
        assert (host.file.read_bytes(), elsewhere.commands) == (before, {})
        await other.runs("--move-to-application", elsewhere.bot.id)
        assert "belongs to application" in await host.refusal("run", DISCORD_TOKEN="a.reset.token")


async def test_a_new_process_waits_for_the_old_one_to_stop(database_url):
    async with patient_discord() as discord:
        host = Host(discord, database_url)
        async with host.bot() as old:
            new = await host.bot().start(ready=False)
            try:
                await eventually(lambda: "Waiting up to 30 s" in new.log)
                assert await old.terminate() == 0
                await discord.until(lambda: discord.gateway.identifies == 2, PATIENCE)
            finally:
                await new.close()


@scenarios.add
async def nothing_is_migrated_under_another_shard_of_an_earlier_release():
    async with a_host() as host:
        load_dump(host.file)
        earlier = await open_repository(host.url, migrate=False)
        await earlier.claim(Shards(2, (1,)))
        new = await host.bot(SHARD_COUNT=2, SHARD_IDS=0).start(ready=False)
        try:
            await eventually(lambda: "Waiting up to 30 s" in new.log)
            assert await earlier.schema_version() == 2
            await earlier.close()
            await eventually(lambda: "Invite Tapete" in new.log)
        finally:
            await new.close()


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can be two users")
async def test_what_root_leaves_is_usable_or_named(tmp_path):
    async with a_host() as host:
        folder = host.file.parent
        os.chown(folder, NOBODY, NOBODY)
        roots = await backup(f"sqlite:///{load_dump(tmp_path / 'a.db')}", folder / "roots.db")
        settings = {"python": ("-c", AS_NOBODY)}
        unread = await host.refusal("restore", roots, **settings)
        assert f"cannot read {roots}, which belongs to root" in unread

        shutil.rmtree(folder / "club.db-locks")
        for words in ("restore", roots), ("backup",):
            assert (await host.tapete(*words))[0] == 0
        assert {path.stat().st_uid for path in folder.rglob("*") if path != roots} == {NOBODY}

        os.chown(host.file, 0, 0)
        host.file.chmod(0o644)
        for command in ("run", "check"):
            line = await host.refusal(command, **settings)
            assert f"cannot write {host.file}, which belongs to root" in line


@pytest.mark.skipif(not shutil.which("openssl"), reason="a certificate is made with openssl")
async def test_postgresql_is_verified_by_the_systems_roots(cluster):
    data = cluster.folder / "data"
    certificate, key = data / "server.crt", data / "server.key"
    request = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=db -addext"
    names = ("subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key)
    subprocess.run([*request.split(), *names], check=True, capture_output=True)  # noqa: ASYNC221
    os.chown(key, data.stat().st_uid, -1)
    (data / "postgresql.auto.conf").write_text("ssl = on\n")
    cluster.restart()
    async with patient_discord() as discord:
        bound = "sslmode=require&channel_binding=require"
        for query in "sslmode=verify-full", "sslrootcert=system", bound:
            host = Host(discord, f"{cluster.url}?{query}")
            assert "certificate was refused" in await host.refusal("check", "--offline")
            code, said = await host.tapete("check", "--offline", SSL_CERT_FILE=certificate)
            assert code == 0 and "the first run sets it up" in said
