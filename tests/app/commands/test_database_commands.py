import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

DUMP = Path(__file__).parents[2] / "stored" / "schema-1-snapshot-1.sql"


def run_sql(script):
    with closing(sqlite3.connect("tapete.db")) as database:
        database.executescript(script)


def test_audit_reports_the_books_and_fails_on_a_mismatch(tapete):
    run_sql(DUMP.read_text(encoding="utf-8"))
    status, out, _ = tapete("audit", "--json")
    books = {"open_tables": 4, "granted": 4000, "in_wallets": 3000, "at_tables": 1000}
    assert (status, json.loads(out)) == (0, {"ok": True, "problems": [], **books})
    run_sql("UPDATE accounts SET balance = balance + 1 WHERE kind = 'wallet'")
    status, out, _ = tapete("audit")
    assert status == 1 and "MISMATCH" in out and "do not balance" in out


@pytest.mark.parametrize("words", [("audit",), ("backup", "copy.db")])
def test_a_missing_database_is_one_line_and_is_not_created(tapete, words):
    status, out, err = tapete(*words)
    assert (status, out, err.count("\n")) == (1, "", 1) and err.startswith("tapete: ")
    assert list(Path().iterdir()) == []


def test_copy_shows_its_progress_and_audits_the_result(tapete, database_url):
    run_sql(DUMP.read_text(encoding="utf-8"))
    status, out, err = tapete("copy", "sqlite:///tapete.db", database_url)
    assert status == 0 and "The books balance." in out and "tables: 6 of 6 rows" in err
    status, _, err = tapete("copy", "sqlite:///tapete.db", database_url)
    assert status == 1 and "empty" in err


def test_check_says_what_it_finds_and_changes_nothing(tapete):
    Path(".env").write_text("discord_token = 'Bot hush.hush.hush'\r\n", encoding="utf-16")
    status, out, _ = tapete("check", "--offline")
    assert status == 0 and "first run creates it" in out and "hush" not in out
    assert not Path("tapete.db").exists()
    run_sql(DUMP.read_text(encoding="utf-8"))
    assert "schema 1, which the next run upgrades" in tapete("check", "--offline")[1]


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ("", "DISCORD_TOKEN is not set"),
        ("DATABASE_URL=sqlite:///no/such/folder.db", "folder no/such does not exist"),
        ("DATABASE_URL=mysql://host/db", "DATABASE_URL"),
        ("DATABASE_URL=sqlite:///.env", "not a database"),
    ],
)
def test_check_names_what_is_wrong(tapete, env, cause):
    Path(".env").write_text(env)
    status, _, err = tapete("check", "--offline")
    assert status == 1 and cause in err and err.count("\n") == 1
