"""Reading a database URL, and showing one without its password."""

import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from storage.errors import StorageError

_SQLITE = "sqlite:///"
_POSTGRES = ("postgres://", "postgresql://")
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")


def describe_url(url: str) -> str:
    """The URL with its password hidden, even if it is too malformed to parse."""
    if url.startswith(_SQLITE):
        return url
    url = re.sub(r"(?is)(password\s*=).*", r"\1***", url)
    scheme = re.match(r"[\w+]+://|", url)
    start = scheme.end() if scheme else 0
    user, colon, rest = url[start:].partition(":")
    if not colon or re.fullmatch(r"\d*([/?][^@]*)?", rest):  # only a port follows
        return url
    if "@" in rest:
        return f"{url[:start]}{user}:***@{rest.rpartition('@')[2]}"
    return url if "[" in user else f"{url[:start]}{user}:***"


def sqlite_path(url: str) -> Path | None:
    """The file that a SQLite URL names, or None for any other URL."""
    if not url.startswith(_SQLITE):
        return None
    return Path(url.removeprefix(_SQLITE)).expanduser()


def check_url(url: str) -> None:
    """Raise StorageError if the URL cannot work. Connects to nothing and creates nothing."""
    try:
        if url.startswith(_SQLITE):
            _check_sqlite(url)
        elif url.startswith(_POSTGRES):
            _check_postgres(url)
        else:
            raise StorageError(
                "a database URL starts with sqlite:/// (three slashes, then the file), "
                "postgres:// or postgresql://"
            )
    except (OSError, RuntimeError, ValueError) as error:
        raise StorageError(f"{describe_url(url)} is not a usable path: {error}") from None


def _check_sqlite(url: str) -> None:
    path = sqlite_path(url)
    if path is None or not path.name:
        raise StorageError("the SQLite URL names no file; try sqlite:///tapete.db")
    if path.name == ":memory:":
        raise StorageError("a database in memory would lose every chip at exit; name a file")
    if "?" in url:
        raise StorageError("a SQLite URL takes no options; remove the ? and what follows it")
    if path.is_dir():
        raise StorageError(f"{path} is a folder, not a database file")
    if not path.resolve().parent.is_dir():
        raise StorageError(f"the folder {path.parent} does not exist")


def _check_postgres(url: str) -> None:
    try:
        parts = urlsplit(url)
        garbled = parts.port == 0 or "#" in url or "@" in parts.path or parts.netloc.count("@") > 1
    except ValueError:
        garbled = True
    if garbled:
        raise StorageError(
            "the PostgreSQL URL is not postgresql://USER:PASSWORD@HOST:PORT/DATABASE; "
            "in a password, write @ as %40, / as %2F, ? as %3F and # as %23"
        )
    if any(mode not in _SSL_MODES for mode in parse_qs(parts.query).get("sslmode", ())):
        raise StorageError(f"sslmode must be one of {', '.join(_SSL_MODES)}")
    if find_spec("asyncpg") is None:
        raise StorageError("PostgreSQL needs the postgres extra: pip install '.[postgres]'")
