import re
from pathlib import Path

import pytest

from bot.app.config import NAMES, ConfigError, Settings, load_settings
from storage.records import Shards

TOKEN = "made-up.s3cret_token"
LINE = f"DISCORD_TOKEN={TOKEN}\n"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture
def load(tmp_path):
    def load(saved="", **environ):
        (tmp_path / ".env").write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return load_settings(environ, tmp_path)

    return load


def test_nothing_set_gives_the_defaults(tmp_path):
    settings = load_settings({}, tmp_path)
    assert settings == Settings(None, "sqlite:///tapete.db", metrics_host="127.0.0.1")
    assert settings.log_level == "INFO"


@pytest.mark.parametrize(
    "saved",
    [
        *(LINE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        f"# contraseña\n{LINE}".encode("latin-1"),
        f"# first\r\n\r\n{LINE.strip()}\r\n",
        f"# first\r{LINE.strip()}\r",
        LINE.strip(),
        LINE + LINE,
        f"; as systemd allows\n{LINE}",
        LINE + "DISCORD_TOKEN=\n",
        f'DISCORD_TOKEN="{TOKEN}"',
        f"DISCORD_TOKEN=' {TOKEN} '",
        f"DISCORD_TOKEN=“{TOKEN}”",
        f"  DISCORD_TOKEN\t = {TOKEN}\u00a0 # mine",
        f"export {LINE}",
        f"discord_token={TOKEN}",
        f"DISCORD_TOKEN=Bot {TOKEN}",
        f'DISCORD_TOKEN="bot {TOKEN}"',
        f'OTHER="two\nlines"\n{LINE}',
    ],
)
def test_a_file_as_people_save_it(load, saved):
    assert load(saved) == Settings(token=TOKEN)


def test_the_environment_beats_the_file_unless_it_is_empty(load):
    settings = load(LINE + "LOG_LEVEL=debug", DISCORD_TOKEN='"other"', LOG_LEVEL=" ")
    assert (settings.token, settings.log_level) == ("other", "DEBUG")


@pytest.mark.parametrize("password", ["pa$$word", "${HOME}x", "contraseña"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("note", ["# año\n", "# años\n", ""])
def test_a_password_survives(load, password, encoding, note):
    url = f"postgresql://ana:{password}@localhost/tapete"
    saved = f'{note}DATABASE_URL="{url}"'.encode(encoding)
    assert load(saved, HOME="/home/ana").database_url == url


@pytest.mark.parametrize(
    ("ids", "expected"),
    [("", (0, 1, 2, 3)), ("0,1", (0, 1)), ("1-3", (1, 2, 3)), ("3, 0 - 1", (0, 1, 3))],
)
def test_shards(load, ids, expected):
    assert load(SHARD_COUNT="4", SHARD_IDS=ids).shards == Shards(4, expected)


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (f"{LINE}\ndiscord_token=x{TOKEN}", r"DISCORD_TOKEN \(.env, line 3\).*another.*line 1"),
        (f"\n\n{TOKEN}\n", r"^\.env, line 3: write it as NAME=value"),
        (f"# note\nDISCORD_TOKEN: {TOKEN}", r"DISCORD_TOKEN \(.env, line 2\): write it as"),
        (f'DISCORD_TOKEN="{TOKEN}', "DISCORD_TOKEN.*quotes closed"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "DISCORD_TOKEN.*no spaces"),
        (f"DISCORD_TOKEN={TOKEN}\u200b", "DISCORD_TOKEN.*non-ASCII"),
        (b"# note\n" + LINE.encode("utf-16-le"), "mixes encodings"),
        (r'DATABASE_URL="sqlite:///C:\tapete.db"', "DATABASE_URL.*single quotes"),
        (f"DATABASE_URL=mysql://ana:{TOKEN}@localhost/db", r"DATABASE_URL \(.env, line 1\): "),
        (f"DISCORD_API_URL={TOKEN}", "DISCORD_API_URL.*https:// or http://"),
        ("DISCORD_API_URL=http://localhost:port", "DISCORD_API_URL.*address"),
        ("DISCORD_GATEWAY_URL=http://localhost", "DISCORD_GATEWAY_URL.*wss://"),
        (f"DISCORD_PROXY=socks5://ana:{TOKEN}@localhost", "DISCORD_PROXY.*http://"),
        ("BACKUP_DAYS=-1", "BACKUP_DAYS.*from 0"),
        ("SHARD_COUNT=0", "SHARD_COUNT.*from 1"),
        ("SHARD_IDS=0", "SHARD_IDS.*needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=0-2", "SHARD_IDS.*from 0 to 1"),
        ("SHARD_COUNT=4\nSHARD_IDS=3-1", "SHARD_IDS.*from 0 to 3"),
        ("METRICS_PORT=70000", "METRICS_PORT.*65535"),
        ("METRICS_HOST=localhost:9100", "METRICS_HOST.*METRICS_PORT"),
        (f"LOG_LEVEL={TOKEN}", "LOG_LEVEL.*DEBUG, INFO"),
    ],
)
def test_what_is_wrong_is_named_in_one_line_without_the_secret(load, saved, message):
    with pytest.raises(ConfigError, match=message) as caught:
        load(saved)
    assert TOKEN not in str(caught.value).lower()
    assert "\n" not in str(caught.value)


def test_secrets_are_never_shown(load):
    settings = load(
        LINE,
        DATABASE_URL=f"postgresql://ana:{TOKEN}@localhost/tapete",
        DISCORD_API_URL=f"http://ana:{TOKEN}@localhost:8080/api/",
        DISCORD_PROXY=f"http://ana:{TOKEN}@localhost:3128",
    )
    shown = dict(settings.describe())
    assert TOKEN not in f"{settings!r} {shown}"
    assert tuple(shown) == NAMES
    assert shown["DISCORD_API_URL"] == "http://***@localhost:8080/api"
    assert (shown["DISCORD_TOKEN"], shown["SHARD_COUNT"]) == ("set (hidden)", "not set")


@pytest.mark.parametrize("name", ["DISCORD_TOKN", "DISCORD_BOT_TOKEN", "token"])
def test_a_near_miss_is_pointed_out(load, name):
    (warning,) = load(f"EDITOR=vi\n{name}={TOKEN}").warnings
    assert re.search("line 2.*DISCORD_TOKEN", warning)


def test_notepads_file_name_is_pointed_out_and_a_folder_is_passed_over(tmp_path):
    (tmp_path / ".env").mkdir()
    (tmp_path / ".env.txt").write_text(LINE)
    assert load_settings({}, tmp_path).warnings == (".env.txt is not read: rename it to .env",)


def test_the_example_changes_nothing_and_shows_every_setting(load):
    example = EXAMPLE.read_text(encoding="utf-8")
    assert load(example) == Settings()
    assert set(re.findall(r"(?m)^#?(\w+)=", example)) == set(NAMES)
    assert load(re.sub(r"(?m)^#(?=\w)", "", example)).metrics_port == 9100


@pytest.mark.parametrize("name", ["HTTPS_PROXY", "https_proxy", "ALL_PROXY"])
def test_a_proxy_that_would_be_ignored_is_pointed_out(load, name):
    address = f"http://ana:{TOKEN}@localhost:3128"
    for settings in load(**{name: address}), load(f"{name}={address}"):
        (warning,) = settings.warnings
        assert re.match(f"{name.upper()} is not used.*DISCORD_PROXY", warning)
    assert not load(DISCORD_PROXY=address, **{name: address}).warnings


def test_a_poolers_address_is_pointed_out(load):
    (warning,) = load(DATABASE_URL="postgres://localhost:6543/club?pgbouncer=true").warnings
    assert "transaction pooler" in warning and "5432" in warning


def test_backups_can_be_turned_off(load):
    assert (load().backup_days, load("BACKUP_DAYS=0").backup_days) == (7, 0)
