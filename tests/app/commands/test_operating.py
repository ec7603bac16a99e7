"""The operator's commands on stored clubs, and what people really type at them."""

import io
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.storage.damage import STORED, load_dump

LATEST = max(STORED.glob("schema-*.sql")).stem


def rows(query):
    with closing(sqlite3.connect("tapete.db")) as database, database:
        return database.execute(query).fetchall()


def test_status_reads_the_last_releases_database_and_needs_no_token(tapete):
    before = load_dump("tapete.db", "schema-3-snapshot-2").read_bytes()
    status = json.loads(tapete("status", "--json", "--offline").out)
    [(tables,)] = rows("SELECT COUNT(*) FROM tables WHERE is_open")
    assert (status["schema"], status["lobbies"] + status["games"]) == (3, tables)
    assert not status["running"]
    made = tapete("backup").out.split()[-1]
    ran = tapete("status")
    assert ran.status == 0 and made in ran.out and "DISCORD_TOKEN is not set" in ran.err
    assert "`tapete run` upgrades it" in tapete("forget", 10**17, "--yes").err
    assert Path("tapete.db").read_bytes() == before


def test_a_table_shows_cards_only_once_it_has_ended(tapete):
    load_dump("tapete.db", LATEST)
    played = """SELECT table_id FROM moves WHERE move LIKE '%"cards":["%' LIMIT 1"""
    [(table_id,)] = rows(played)
    for is_open in 0, 1:
        rows(f"UPDATE tables SET is_open = {is_open}, channel_id = 1 WHERE id = '{table_id}'")
        story = tapete("table", f" {table_id.upper()} ").out
        assert "hand 1, seat" in story
        assert bool(re.search(r"\b[2-9TJQKA][SHDC]\b", story)) != is_open
    assert "there is no table" in tapete("table", "nothing").err


@pytest.mark.parametrize(("answer", "left"), [("\n", 1), ("no\n", 1), (" Yes\n", 0)])
def test_forget_asks_first_and_names_whom(tapete, monkeypatch, answer, left):
    load_dump("tapete.db", LATEST)
    rows(f"""INSERT INTO members (guild_id, user_id, name, joined_at)
             SELECT MIN(guild_id), {10**17}, 'Zoe' || char(27), 0 FROM servers""")
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    ran = tapete("forget", f"<@{10**17}>")
    assert ran.status == left and "(Zoe?)" in ran.err
    assert rows(f"SELECT COUNT(*) FROM members WHERE user_id = {10**17}") == [(left,)]


def test_forget_finds_nothing_more_to_erase_of_someone_forgotten_and_banned(tapete):
    load_dump("tapete.db", LATEST)
    rows(f"""INSERT INTO members (guild_id, user_id, name, joined_at)
             SELECT MIN(guild_id), {10**17}, 'Zoe', 0 FROM servers""")
    assert "is forgotten" in tapete("forget", 10**17, "--yes").out
    rows("INSERT OR IGNORE INTO bans (guild_id, mark) SELECT guild_id, mark FROM marks")
    assert '"banned"' in tapete("export", 10**17).out
    assert "nothing to erase" in tapete("forget", 10**17).out


@pytest.mark.parametrize("typed", ["ana", "12", "1e18", str(2**63)])
def test_what_is_no_id_is_refused(tapete, capsys, typed):
    with pytest.raises(SystemExit):
        tapete("export", typed)
    assert "Copy ID" in capsys.readouterr().err


def test_export_has_the_hands_of_tables_and_of_deals_played_alone(tapete):
    load_dump("tapete.db", LATEST)
    rows("UPDATE deal_sets SET ends_at = 1")
    [(user_id,)] = rows("SELECT user_id FROM set_attempts WHERE hands = 6")
    lines = [json.loads(line) for line in tapete("export", user_id).out.splitlines()]
    tables = [line["table"] for line in lines if "kind" not in line]
    assert len(tables) > sum(table.startswith("duel-") for table in tables) == 6
