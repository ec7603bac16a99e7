"""Settings that can be used, but are probably not what was meant. No warning quotes a secret."""

import difflib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from bot.app.envfile import Line
from storage.drivers.urls import POOLER_HELP, names_a_pooler, sqlite_path

_USUAL_PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY")
_OTHER_NAMES = {"TOKEN": "DISCORD_TOKEN", "BOT_TOKEN": "DISCORD_TOKEN", "PROXY": "DISCORD_PROXY"}


def database_warnings(folder: Path, env_file: Path | None, url: str) -> Iterator[str]:
    if (path := sqlite_path(url)) is None:
        if names_a_pooler(url):
            yield f"pgbouncer=true in DATABASE_URL marks a transaction pooler: {POOLER_HELP}"
        return
    file = folder / path
    if (
        env_file
        and not path.is_absolute()
        and (folder / env_file).resolve().parent != folder.resolve()
    ):
        yield (
            f"the database is {file}, in the working folder and not beside {env_file}. To reach "
            "the same one from anywhere, give DATABASE_URL its whole path, after four slashes."
        )


def file_warnings(
    folder: Path, file: str, lines: list[Line], names: Sequence[str]
) -> Iterator[str]:
    if not lines and (folder / f"{file}.txt").is_file():
        yield f"{file}.txt is not read: rename it to {file}"
    for line in lines:
        near = difflib.get_close_matches(line.name, names, n=1, cutoff=0.8)
        if line.name not in names and (meant := _OTHER_NAMES.get(line.name, "".join(near))):
            yield f"{file}, line {line.number} is not a setting, and is ignored. Is it {meant}?"


def proxy_warnings(environ: Mapping[str, str], lines: list[Line]) -> Iterator[str]:
    given = {name.upper() for name, value in environ.items() if value}
    given |= {line.name for line in lines if line.value}
    if name := next((name for name in _USUAL_PROXIES if name in given), None):
        yield f"{name} is not used. To reach Discord through a proxy, set DISCORD_PROXY."
