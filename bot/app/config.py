"""Settings, read and checked once: from the environment first, then from .env."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

import storage
from bot.app.config_warnings import database_warnings, file_warnings, proxy_warnings
from bot.app.envfile import Line, read_lines
from bot.app.textfile import UnreadableFile
from storage.errors import StorageError
from storage.records import Shards

T = TypeVar("T")

NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "DISCORD_GATEWAY_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "METRICS_PORT",
    "METRICS_HOST",
    "LOG_LEVEL",
    "DISCORD_PROXY",
    "BACKUP_DAYS",
)
DEFAULT_DATABASE_URL = "sqlite:///tapete.db"
TOKEN_HELP = (
    "get one at https://discord.com/developers/applications (your application, Bot, Reset Token)"
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
MOST_SHARDS = 4096
MOST_BACKUP_DAYS = 3650
_QUOTES = ('""', "''", "“”", "‘’")


class ConfigError(Exception):
    """Its message is one line that names the setting and the cause, and holds no secret."""


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    database_url: str = field(default=DEFAULT_DATABASE_URL, repr=False)
    api_url: str | None = field(default=None, repr=False)
    gateway_url: str | None = field(default=None, repr=False)
    shards: Shards | None = None
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"
    log_level: str = "INFO"
    warnings: tuple[str, ...] = ()
    proxy: str | None = field(default=None, repr=False)
    backup_days: int = 7
    is_on_a_dyno: bool = False

    def require_token(self) -> str:
        if not self.token:
            raise ConfigError(f"DISCORD_TOKEN is not set: {TOKEN_HELP} and put it in .env")
        return self.token

    def describe(self) -> list[tuple[str, str]]:
        """Each setting's name and what will be used, with secrets hidden."""
        values = (
            self.token and "set (hidden)",
            storage.describe_url(self.database_url),
            self.api_url and _without_password(self.api_url),
            self.gateway_url and _without_password(self.gateway_url),
            self.shards and self.shards.count,
            self.shards and ",".join(map(str, self.shards.ids)),
            self.metrics_port,
            self.metrics_host,
            self.log_level,
            self.proxy and _without_password(self.proxy),
            str(self.backup_days),
        )
        return [(name, str(value or "not set")) for name, value in zip(NAMES, values, strict=True)]


def load_settings(
    environ: Mapping[str, str], folder: Path, env_file: Path | None = None
) -> Settings:
    """`env_file` is read in place of the folder's .env, and must exist."""
    file, usual = str(env_file or ".env"), folder / ".env"
    # A folder called .env is somebody's virtual environment.
    lines = _lines_of(folder / file) if env_file or usual.is_file() else []
    given = _from_file(lines, file)
    for name in NAMES:
        if value := _unquoted(environ.get(name, "")):
            given[name] = _Given(value, "the environment")

    def read(name: str, parse: Callable[[str], T]) -> T | None:
        if name not in given:
            return None
        try:
            return parse(_one_line(given[name].value))
        except _BadValue as cause:
            raise ConfigError(f"{name} ({given[name].origin}): {cause}") from None

    count = read("SHARD_COUNT", lambda text: _number(text, 1, MOST_SHARDS))
    ids = read("SHARD_IDS", lambda text: _shard_ids(text, count))
    database_url = read("DATABASE_URL", _database_url) or DEFAULT_DATABASE_URL
    proxy = read("DISCORD_PROXY", lambda text: _url(text, "http", "https"))
    backup_days = read("BACKUP_DAYS", lambda text: _number(text, 0, MOST_BACKUP_DAYS))
    warnings = [
        *database_warnings(folder, env_file, database_url),
        *file_warnings(folder, file, lines, NAMES),
        *(() if proxy else proxy_warnings(environ, lines)),
    ]
    defaults = Settings()
    return Settings(
        token=read("DISCORD_TOKEN", _token),
        database_url=database_url,
        api_url=read("DISCORD_API_URL", lambda text: _url(text, "https", "http")),
        gateway_url=read("DISCORD_GATEWAY_URL", lambda text: _url(text, "wss", "ws")),
        shards=Shards(count, ids or tuple(range(count))) if count else None,
        metrics_port=read("METRICS_PORT", lambda text: _number(text, 1, 65535)),
        metrics_host=read("METRICS_HOST", _host) or defaults.metrics_host,
        log_level=read("LOG_LEVEL", _log_level) or defaults.log_level,
        warnings=tuple(warnings),
        proxy=proxy,
        backup_days=defaults.backup_days if backup_days is None else backup_days,
        is_on_a_dyno=bool(environ.get("DYNO")),
    )


@dataclass(frozen=True, slots=True)
class _Given:
    value: str = field(repr=False)
    origin: str


class _BadValue(Exception):
    """Says what is wrong with a value without quoting it, since it may be a misplaced secret."""


def _lines_of(path: Path) -> list[Line]:
    try:
        return list(read_lines(path))
    except UnreadableFile as error:
        raise ConfigError(str(error)) from None


def _from_file(lines: list[Line], file: str) -> dict[str, _Given]:
    given: dict[str, _Given] = {}
    for line in lines:
        origin = f"{file}, line {line.number}"
        if line.value is None:
            name = next((name for name in NAMES if name in line.name), None)
            raise ConfigError(
                f"{f'{name} ({origin})' if name else origin}: write it as {name or 'NAME'}=value "
                "on one line with any quotes closed, or start it with # if it is a comment"
            )
        if line.name in NAMES and (value := _unquoted(line.value)):
            first = given.setdefault(line.name, _Given(value, origin))
            if first.value != value:
                raise ConfigError(
                    f"{line.name} ({origin}): it has another value in {first.origin}; keep one"
                )
    return given


def _unquoted(value: str) -> str:
    """Windows' `set` and Docker's env files leave quotes on, and word processors curl them."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] + value[-1] in _QUOTES else value


def _one_line(text: str) -> str:
    if re.search(r"[\x00-\x1f]", text):
        raise _BadValue(
            "it holds a line break or a control character; close its quotes, "
            "and put a value with backslashes in single quotes"
        )
    return text


def _token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text)
    if re.search(r"\s", token):
        raise _BadValue("a token has no spaces; copy it again from the Developer Portal")
    if not token.isascii():
        raise _BadValue("it holds a non-ASCII character; copy it again from the Developer Portal")
    return token


def _database_url(text: str) -> str:
    try:
        storage.check_url(text)
    except StorageError as error:
        raise _BadValue(str(error)) from None
    return text


def _url(text: str, *schemes: str) -> str:
    try:
        parts = urlsplit(text)
        usable = parts.scheme in schemes and parts.hostname and parts.port != 0 and " " not in text
    except ValueError:
        usable = False
    if not usable:
        raise _BadValue(f"it must be an address that starts with {':// or '.join(schemes)}://")
    return text.rstrip("/")


def _without_password(url: str) -> str:
    parts = urlsplit(url)
    _, at, host = parts.netloc.rpartition("@")
    return f"{parts.scheme}://{'***@' if at else ''}{host}{parts.path}"


def _number(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise _BadValue(f"it must be a whole number from {least} to {most}")
    return int(text)


def _shard_ids(text: str, count: int | None) -> tuple[int, ...]:
    if count is None:
        raise _BadValue("it needs SHARD_COUNT, the number of shards in all processes together")
    ids: set[int] = set()
    for part in text.split(","):
        span = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:-\s*([0-9]{1,9})\s*)?", part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) < count:
            raise _BadValue(f"it must list shards from 0 to {count - 1}, in the form 0,1 or 0-3")
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(ids))


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w.:%-]+", text, re.ASCII) or text.count(":") == 1:
        raise _BadValue("it must be a host name or an IP address alone; the port is METRICS_PORT")
    return text


def _log_level(text: str) -> str:
    level = "WARNING" if text.upper() == "WARN" else text.upper()
    if level not in LOG_LEVELS:
        raise _BadValue(f"it must be one of {', '.join(LOG_LEVELS)}")
    return level
