"""What disks and people do to a SQLite file."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

STORED = Path(__file__).parents[1] / "stored"


def load_dump(path, name="schema-2-snapshot-1"):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((STORED / f"{name}.sql").read_text(encoding="utf-8"))
    return Path(path)


def zero_root_page(path, table="hands"):
    """By default of a table that no sum of chips reads."""
    with closing(sqlite3.connect(path)) as database:
        [(size,)] = database.execute("PRAGMA page_size")
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    with Path(path).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def cut_to_nothing(path):
    os.truncate(path, 0)


def cut_to_one_byte(path):
    os.truncate(path, 1)


def cut_in_half(path):
    os.truncate(path, Path(path).stat().st_size // 2)


KINDS = (zero_root_page, cut_to_nothing, cut_to_one_byte, cut_in_half)
