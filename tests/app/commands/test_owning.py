"""Looking after a club from the command line: settings, backups, damage and restoring."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import __version__
from tests.storage.damage import KINDS, STORED, load_dump


def test_version(tapete, capsys):
    with pytest.raises(SystemExit) as stop:
        tapete("--version")
    assert (stop.value.code, capsys.readouterr().out) == (0, f"tapete {__version__}\n")


@pytest.mark.parametrize("words", [("audit",), ("backup",), ("check", "--offline")])
def test_an_env_file_is_read_in_place_of_dot_env(tapete, tmp_path, words):
    Path(".env").write_text("DATABASE_URL=wrong")
    service = tmp_path / "etc" / "tapete.env"
    service.parent.mkdir()
    service.write_text(f"DISCORD_TOKEN=a\nDATABASE_URL=sqlite:///{load_dump(tmp_path / 'club.db')}")
    assert tapete(*words, "--env-file", service).status == 0
    assert tapete("--env-file", "etc/tapete.env", *words).status == 0
    service.write_text("\nSHARD_COUNT=many")
    assert f"({service}, line 2)" in tapete(*words, "--env-file", service).err
    missing = tapete(*words, "--env-file", "nowhere.env")
    assert missing.status == 1 and "nowhere.env: No such file" in missing.err


def test_a_relative_database_in_a_distant_env_file_is_pointed_out(tapete):
    Path("etc").mkdir()
    Path("etc/tapete.env").write_text("DISCORD_TOKEN=a")
    assert "its whole path" in tapete("check", "--offline", "--env-file", "etc/tapete.env").out


@pytest.mark.parametrize(("words", "folder"), [((), "tapete.db-backups"), (("usb",), "usb")])
def test_the_same_backup_line_works_again_and_again(tapete, words, folder):
    load_dump("tapete.db")
    Path("usb").mkdir()
    said = [tapete("backup", *words).out for _ in range(3)]
    made = list(Path(folder).iterdir())
    assert len(made) == 3 and all(file.name in "".join(said) for file in made)


@pytest.mark.parametrize("damage", KINDS)
@pytest.mark.parametrize(
    "words",
    [
        ("audit",),
        ("backup", "b.db"),
        ("check", "--offline"),
        ("copy", "sqlite:///tapete.db", "sqlite:///b.db"),
    ],
)
def test_damage_is_named_and_nothing_is_made_of_it(tapete, damage, words):
    damage(file := load_dump("tapete.db"))
    before = file.read_bytes()
    ran = tapete(*words)
    assert (ran.status, ran.err.count("\n")) == (1, 1) and "tapete restore" in ran.err
    assert "balance" not in ran.out
    assert (file.read_bytes(), list(Path().glob("b.db*"))) == (before, [])


def test_audit_gives_damage_as_json_too(tapete):
    KINDS[0](load_dump("tapete.db"))
    report = json.loads(tapete("audit", "--json").out)
    assert (report["ok"], report["granted"]) == (False, None)
    assert "is damaged" in report["problems"][0]


def from_a_newer_release(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("INSERT INTO migrations (number) VALUES (999)")


def somebody_elses(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("DROP TABLE migrations")


@pytest.mark.parametrize("spoil", [*KINDS, Path.unlink, from_a_newer_release, somebody_elses])
def test_a_bad_backup_replaces_nothing(tapete, spoil):
    before = load_dump("tapete.db").read_bytes()
    spoil(load_dump("bad.db"))
    ran = tapete("restore", "bad.db")
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert Path("tapete.db").read_bytes() == before
    assert {file.name for file in Path().glob("tapete.db?*")} == {"tapete.db-locks"}


def test_a_missing_database_with_backups_is_pointed_out_and_restored(tapete):
    load_dump("tapete.db")
    books, made = tapete("audit").out, tapete("backup").out.split()[-1]
    Path("tapete.db").unlink()
    refused = tapete("check", "--offline")
    assert refused.status == 1 and f"tapete restore {made}" in refused.err
    ran = tapete("restore", made)
    assert ran.status == 0 and ran.out.endswith(books) and "replaced" not in ran.out
    assert "who was forgotten since this backup is lost" in ran.out


def test_a_restore_voids_open_tables_by_file_or_in_place(tapete):
    for words in ("--in-place",), ("copy.db",):
        Path("tapete.db").unlink(missing_ok=True)
        load_dump("tapete.db", max(STORED.glob("schema-*.sql")).stem)
        tapete("backup", "copy.db")
        tables = json.loads(tapete("audit", "--json").out)["open_tables"]
        ran = tapete("restore", *words)
        assert tables and ran.status == 0 and f"may have been seen: {tables}." in ran.out
        assert json.loads(tapete("audit", "--json").out)["open_tables"] == 0
    assert "is lost" in tapete("restore", "--in-place").out
