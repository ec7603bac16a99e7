"""No column and no snapshot field can be left out of the export, the erasure or the purge."""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field, fields, is_dataclass
from typing import get_args, get_type_hints

import pytest

from bot.club import privacy, redaction, table_facts
from bot.games.codec import to_json
from bot.games.match import Match
from bot.tables.table import Player, Table
from storage import open_repository
from storage.records import FORGOTTEN
from storage.stores.inventory import INVENTORY
from tests.club.test_privacy import leave_traces_everywhere
from tests.harness import ANA, BAR, GUILD, Club

WHERE = "INVENTORY in storage/stores/inventory.py"
LOOKS_LIKE_A_MEMBER = re.compile(r"user|member|owner|player|winner|^host|_by$|nickname")

# Text in a snapshot that never holds a member's name or words.
IMPERSONAL_TEXT = {
    *("NightRound.id", "Table.id", "Table.secret", "TableSettings.language", "Terms.game"),
    *("Terms.switches", "Terms.options", "Terms.rules"),
}


@pytest.fixture
async def path(tmp_path):
    await (await open_repository(f"sqlite:///{tmp_path}/tapete.db")).close()
    return tmp_path / "tapete.db"


def columns_of(path):
    """{table: {column: whether it is in the primary key}}, and pairs of a table and its parent."""
    every = "FROM sqlite_master t, {}(t.name) c WHERE t.type = 'table'"
    columns = defaultdict(dict)
    with closing(sqlite3.connect(path)) as db:
        for table, name, key in db.execute(
            f"SELECT t.name, c.name, c.pk {every.format('pragma_table_info')}"
        ):
            columns[table][name] = key
        links = db.execute(f'SELECT t.name, c."table" {every.format("pragma_foreign_key_list")}')
        return columns, links.fetchall()


async def touched_by(action, path, monkeypatch):
    """What SQLite is asked to read and to change, as pairs of a table and a column."""
    read, changed, connect = set(), set(), sqlite3.connect

    def note(operation, table, column, *_):
        if operation == sqlite3.SQLITE_READ:
            read.add((table, column))
        elif operation in (sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE):
            changed.add((table, column))  # None for a whole row
        return sqlite3.SQLITE_OK

    def watched(*args, **options):
        connection = connect(*args, **options)
        connection.set_authorizer(note)
        return connection

    repo = await open_repository(f"sqlite:///{path}")
    await leave_traces_everywhere(Club(repo), GUILD)
    await privacy.forget(repo, BAR.id, 0)
    await repo.close()
    monkeypatch.setattr(sqlite3, "connect", watched)
    repo = await open_repository(f"sqlite:///{path}")
    try:
        await action(repo)
    finally:
        await repo.close()
    return read, changed


def test_every_column_is_accounted_for(path):
    columns, _ = columns_of(path)
    listed = {table.name: table for table in INVENTORY}
    assert set(columns) == set(listed), f"Give each SQL table a StoredTable at the top of {WHERE}."
    for name, table in listed.items():
        assert sorted(f"{table.naming} {table.about} {table.other}".split()) == sorted(
            columns[name]
        ), (
            f"In {WHERE}, put each column of `{name}` in one of `naming` (it can hold a member's "
            "id or name), `about` (it tells something of that member) and `other`."
        )
        suspects = set(filter(LOOKS_LIKE_A_MEMBER.search, columns[name]))
        assert suspects <= set(table.naming.split()), f"In {WHERE}, these belong in `naming`."


def test_the_purge_reaches_every_table_of_a_server(path):
    columns, links = columns_of(path)
    order = [table.name for table in INVENTORY]
    for table in INVENTORY:
        name, own = table.name, columns[table.name]
        key = {column for column, in_key in own.items() if in_key}
        assert key and set(table.key.split()) == key, f"In {WHERE}, `{name}` needs its primary key."
        if table.parent:
            column, parent = table.parent
            assert column in own and " " not in INVENTORY[order.index(parent)].key, (
                f"In {WHERE}, the `parent` of `{name}` is a column, and a table with a simple key."
            )
        else:
            assert table.of_a_server == ("guild_id" in own), (
                f"Give `{name}` a guild_id column or, in {WHERE}, a `parent`."
            )
        assert table.of_a_server or name not in dict(links), f"`{name}` would stop a purge."
    for child, parent in links:
        assert order.index(child) <= order.index(parent), f"In {WHERE}, move `{child}` up."


async def test_the_export_reads_all_that_is_about_a_member(path, monkeypatch):
    async def export(repo):
        for lines in (privacy.personal_facts, privacy.personal_hands):
            assert [line async for line in lines(repo, ANA.id)]

    read, _ = await touched_by(export, path, monkeypatch)
    wanted = {(t.name, column) for t in INVENTORY for column in f"{t.naming} {t.about}".split()}
    assert wanted - read == set(), f"In {WHERE}, select these in the table's `export`."


async def test_the_erasure_changes_all_that_can_name_a_member(path, monkeypatch):
    _, changed = await touched_by(lambda repo: privacy.forget(repo, ANA.id, 0), path, monkeypatch)
    naming = {(t.name, column) for t in INVENTORY for column in t.naming.split()}
    left = {(table, column) for table, column in naming - changed if (table, None) not in changed}
    assert left == set(), f"In {WHERE}, delete or overwrite these in the table's `erase`."


def loose_text(kind, owner=""):
    """The fields that can hold text, and have no `user_id` beside them to say whose it is."""
    if kind is str:
        yield owner
    elif is_dataclass(kind) and kind is not Match:
        hints = get_type_hints(kind)
        if "user_id" not in hints:
            for part in fields(kind):
                yield from loose_text(hints[part.name], f"{kind.__name__}.{part.name}")
    else:
        for argument in get_args(kind):
            yield from loose_text(argument, owner)


def test_a_snapshot_holds_no_text_that_could_be_anybodys():
    assert set(loose_text(Table)) - IMPERSONAL_TEXT == set(), (
        "A member's id is found anywhere in a snapshot, but their name or words only beside a "
        "`user_id`. Move these into such a dataclass or, if impersonal, list them in this file."
    )


@dataclass(frozen=True)
class Waiting:
    user_id: int
    name: str
    motto: str = ""


@dataclass(frozen=True)
class Later:
    queue: tuple[Waiting | Player, ...]
    banned: tuple[int, ...]
    bought: dict[int, int] = field(default_factory=dict)


def test_fields_that_a_snapshot_may_gain_are_exported_and_erased():
    bar = Player(BAR.id, BAR.name)
    ana = Waiting(ANA.id, ANA.name, "olé"), Player(ANA.id, ANA.name, nonce="7", locale="es")
    later = Later((*ana, bar), (BAR.id, ANA.id), {ANA.id: 5, BAR.id: 6})

    found = dict(table_facts._naming(json.loads(to_json(later)), ANA.id))
    assert list(found) == [("queue", 0), ("queue", 1), ("banned", 1), ("bought", str(ANA.id))]
    assert (found["queue", 0]["motto"], found["queue", 1]["locale"]) == ("olé", "es")

    left = (Waiting(FORGOTTEN, ""), Player(FORGOTTEN, nonce="7"), bar)
    assert redaction._redacted(later, ANA.id) == Later(left, (BAR.id, FORGOTTEN), {BAR.id: 6})
