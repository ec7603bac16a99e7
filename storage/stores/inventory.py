"""Every SQL table: what it says of a member, how that is erased, and which server owns a row.

`/privacy export`, `/privacy forget` and the purge of a server all work from `INVENTORY`. A new
table needs an entry there and nothing else, and a test fails until each column is accounted for.
"""

from dataclasses import dataclass
from typing import Any

from storage.records import FORGOTTEN

# The servers of the member $1, for a query whose index begins with the server. Whoever is named
# in a server's rows must be enrolled there.
THEIR_SERVERS = """
    SELECT guild_id FROM members WHERE user_id = $1
    UNION SELECT t.guild_id FROM seats s JOIN tables t ON t.id = s.table_id WHERE s.user_id = $1"""
# Matches a text that holds the id $1 anywhere, as a mention does.
HAS_THEIR_ID = "LIKE '%' || CAST(CAST($1 AS BIGINT) AS TEXT) || '%'"


@dataclass(frozen=True, slots=True)
class FactQuery:
    """One kind of line in the export. `query` gives `fields` for the member $1.

    If there can be very many lines, the query `keys` lists their keys in order, and `query` is run
    for one range of keys at a time, from $2 to $3.
    """

    kind: str
    fields: str
    query: str
    keys: str = ""


@dataclass(frozen=True, slots=True)
class StoredTable:
    """Columns are separated by spaces, and each is in one of `naming`, `about` and `other`."""

    name: str
    key: str  # the primary key
    naming: str = ""  # can hold a member's id or name, so are exported and erased
    about: str = ""  # tell something of that member, so are exported
    other: str = ""
    export: tuple[FactQuery, ...] = ()
    erase: tuple[str, ...] = ()  # statements for the member $1
    # A row is a server's by its `guild_id`, unless a column here points at the key of a parent.
    parent: tuple[str, str] | None = None  # the column, and the parent
    of_a_server: bool = True
    on_purge: str = ""  # run for each row that is purged, with its key


def _own_rows(name: str, key: str, kind: str, exported: str, **more: Any) -> StoredTable:
    """A table whose rows each belong to one `user_id`, and are deleted with them.

    `exported` lists its columns that tell of the member, as `column` or `column=exported_name`.
    """
    pairs = [column.partition("=") for column in exported.split()]
    columns = [column for column, _, _ in pairs]
    fields = " ".join(field or column for column, _, field in pairs)
    theirs = f"FROM {name} WHERE user_id = $1"
    query = f"SELECT {', '.join(columns)} {theirs} ORDER BY {', '.join(key.split())}"
    about = " ".join(column for column in columns if column != "user_id")
    export, erase = (FactQuery(kind, fields, query),), (f"DELETE {theirs}",)
    return StoredTable(name, key, "user_id", about, export=export, erase=erase, **more)


_THEIRS = f"guild_id IN ({THEIR_SERVERS})"
_AT_TABLE = ("table_id", "tables")
_DM_SLOT = "slot LIKE '%:' || CAST(CAST($1 AS BIGINT) AS TEXT)"
_ACTION = "server_id at action details reason"
_ACTIONS = "SELECT guild_id, at, kind, details, reason FROM actions"
_ENTRIES = f"a.{_THEIRS} AND a.owner = $1 AND e.account_id = a.id"

# Erased and purged in this order, so each comes before those that it refers to. A new feature's
# tables go at the top.
INVENTORY = (
    _own_rows("feats", "guild_id user_id feat", "feat", "guild_id=server_id feat times"),
    # Ratings. What a forgotten member gave or took stays, so that nobody else's figure changes.
    StoredTable("unrated_games", key="id", other="id guild_id game_id ended_at"),
    StoredTable(
        "meetings",
        key="guild_id user_id number line",
        naming="user_id opponent",
        about="guild_id number game_id at opponent_rating outcome points rating recent bound "
        "has_left",
        other="line",
        export=(
            FactQuery(
                "rating_change",
                "server_id number game at other_member other_rating outcome points rating "
                "recent_meetings limit left",
                f"""SELECT guild_id, number, game_id, at, (
                               SELECT name FROM members
                               WHERE guild_id = m.guild_id AND user_id = m.opponent),
                           opponent_rating, outcome, points, rating, recent, bound, has_left
                    FROM meetings m WHERE {_THEIRS} AND user_id = $1
                    ORDER BY guild_id, number, line""",
            ),
        ),
        erase=(
            f"DELETE FROM meetings WHERE {_THEIRS} AND user_id = $1",
            f"UPDATE meetings SET opponent = {FORGOTTEN} WHERE {_THEIRS} AND opponent = $1",
        ),
    ),
    _own_rows(
        "ratings",
        "guild_id user_id",
        "rating",
        "guild_id=server_id points sigma=uncertainty games opponents place_until",
        other="standing",
    ),
    # The daily deals. An attempt's `state` adds only the other seats' cards and moves.
    _own_rows(
        "attempts",
        "guild_id day user_id",
        "daily_deals",
        "guild_id=server_id day hands score charged choices=moves",
        other="version state edition par",
    ),
    StoredTable(
        "challenges",
        key="guild_id day",
        other="guild_id day secret dealt_at ends_at par edition cut_short",
    ),
    # Duels and practice. A duel's scores are NULL until it ends, so the export tells none early.
    _own_rows("duel_refusals", "guild_id user_id", "refuses_duels", "guild_id=server_id"),
    StoredTable(
        "duels",
        key="id",
        naming="challenger opponent called_name",
        about="id guild_id ending ended_at challenger_score opponent_score",
        other="channel_id language message_id replaced_id shown mention_id wrapped_up "
        "dealt_again unrecorded",
        export=(
            FactQuery(
                "duel",
                "server_id deals called_as ending ended_at score other_score",
                """SELECT guild_id, id, NULL, ending, ended_at, challenger_score, opponent_score
                   FROM duels WHERE challenger = $1
                   UNION ALL
                   SELECT guild_id, id, called_name, ending, ended_at, opponent_score,
                          challenger_score
                   FROM duels WHERE opponent = $1 ORDER BY 2""",
            ),
        ),
        erase=(
            # Nobody is left to play an open one, so its time is up.
            """UPDATE deal_sets SET ends_at = dealt_at WHERE id IN (
                   SELECT id FROM duels WHERE ending IS NULL AND $1 IN (challenger, opponent))""",
            f"UPDATE duels SET challenger = {FORGOTTEN} WHERE challenger = $1",
            f"UPDATE duels SET opponent = {FORGOTTEN}, called_name = '' WHERE opponent = $1",
        ),
    ),
    _own_rows(
        "set_attempts",
        "set_id user_id",
        "attempt",
        "set_id=deals hands score charged choices=moves",
        other="version state edition par",
        parent=("set_id", "deal_sets"),
    ),
    StoredTable(
        "deal_sets",
        key="id",
        other="id guild_id game terms secret edition dealt_at ends_at",
    ),
    # The calendar.
    _own_rows(
        "daily_reminders",
        "guild_id user_id",
        "daily_reminder",
        "guild_id=server_id channel_id dm_id language zone hour due unheeded",
    ),
    StoredTable("routines", key="guild_id kind", other="guild_id kind period due tries tried_at"),
    StoredTable("former_zones", key="guild_id zone", other="guild_id zone left_at"),
    # Mentions.
    _own_rows(
        "alerts",
        "guild_id channel_id user_id",
        "notify_me",
        "guild_id=server_id channel_id called_at",
    ),
    _own_rows(
        "calls", "table_id user_id", "mention_owed", "table_id=table reason", parent=_AT_TABLE
    ),
    # Card nights. storage/stores/night_members.py looks inside their snapshots.
    StoredTable(
        "night_entrants",
        key="night_id number",
        naming="user_id",
        about="night_id number fee place points prize",
        parent=("night_id", "nights"),
        export=(
            FactQuery(
                "night",
                "server_id night game open starts_at signed_up_as fee place points prize",
                """SELECT n.guild_id, n.id, n.game, n.is_open, n.starts_at,
                          e.number, e.fee, e.place, e.points, e.prize
                   FROM night_entrants e JOIN nights n ON n.id = e.night_id
                   WHERE e.user_id = $1 ORDER BY n.starts_at, n.id""",
            ),
        ),
        erase=(f"UPDATE night_entrants SET user_id = {FORGOTTEN} WHERE user_id = $1",),
    ),
    StoredTable(
        "night_tables",
        key="table_id",
        other="table_id night_id round",
        parent=("night_id", "nights"),
    ),
    StoredTable(
        "nights",
        key="id",
        naming="snapshot",
        other="id guild_id channel_id game version is_open wrapped_up starts_at message_id shown "
        "replaced_id",
    ),
    _own_rows(
        "night_champions", "guild_id user_id role_id", "champion_role", "guild_id=server_id role_id"
    ),
    # Tables. bot/club/table_facts.py and bot/club/redaction.py look inside snapshots and moves.
    StoredTable(
        "moves", key="table_id version", about="at move", other="table_id version", parent=_AT_TABLE
    ),
    StoredTable(
        "hands", key="table_id number", about="record", other="table_id number at", parent=_AT_TABLE
    ),
    StoredTable(
        "seats",
        key="table_id user_id seat",
        naming="user_id",
        about="table_id seat seated place net tally counts",
        parent=_AT_TABLE,
        export=(
            FactQuery(
                "game",
                "server_id table game practice open opened_at seat seated place net statistics "
                "counts",
                """SELECT t.guild_id, t.id, t.game, t.practice, t.is_open, t.opened_at,
                          s.seat, s.seated, s.place, s.net, s.tally, s.counts
                   FROM seats s JOIN tables t ON t.id = s.table_id
                   WHERE s.user_id = $1 ORDER BY t.opened_at, t.id""",
            ),
        ),
    ),
    StoredTable(
        "posts",
        key="table_id slot",
        naming="slot",
        about="table_id channel_id message_id",
        other="turn",
        parent=_AT_TABLE,
        export=(
            FactQuery(
                "message",
                "table channel_id message_id",
                f"SELECT table_id, channel_id, message_id FROM posts WHERE {_DM_SLOT} ORDER BY 1",
            ),
        ),
        erase=(f"DELETE FROM posts WHERE {_DM_SLOT}",),
    ),
    StoredTable(
        "tables",
        key="id",
        naming="snapshot",
        other="id guild_id channel_id game version is_open practice due opened_at changed_at",
    ),
    # The ledger. A forgotten member's accounts stay, under a number that is nobody's id.
    StoredTable(
        "entries",
        key="account_id transfer_id",
        about="account_id transfer_id amount balance",
        parent=("transfer_id", "transfers"),
        export=(
            FactQuery(
                "ledger",
                "server_id at cause account table amount balance other_member",
                f"""SELECT a.guild_id, t.at, t.cause, a.kind, a.table_id, e.amount, e.balance,
                           CASE WHEN t.cause = 'gift' THEN (
                               SELECT m.name FROM entries side CROSS JOIN accounts o
                                                  CROSS JOIN members m
                               WHERE side.transfer_id = t.id AND o.id = side.account_id
                                 AND o.id <> a.id AND m.guild_id = o.guild_id
                                 AND m.user_id = o.owner) END
                    FROM accounts a CROSS JOIN entries e CROSS JOIN transfers t
                    WHERE {_ENTRIES} AND e.transfer_id BETWEEN $2 AND $3 AND t.id = e.transfer_id
                    ORDER BY t.id, a.id""",
                keys=f"""SELECT DISTINCT e.transfer_id FROM accounts a CROSS JOIN entries e
                         WHERE {_ENTRIES} ORDER BY 1""",
            ),
        ),
    ),
    StoredTable("transfers", key="id", about="cause at", other="id guild_id key note"),
    StoredTable(
        "accounts", key="id", naming="owner", about="guild_id kind table_id", other="id balance"
    ),
    # Standing.
    StoredTable(
        "standings",
        key="board_id user_id",
        naming="user_id",
        about="board_id net games wins",
        parent=("board_id", "boards"),
        export=(
            FactQuery(
                "standing",
                "server_id practice game period net games wins",
                f"""SELECT b.guild_id, b.practice, b.game, b.period, s.net, s.games, s.wins
                    FROM boards b CROSS JOIN standings s
                    WHERE b.{_THEIRS} AND s.board_id = b.id AND s.user_id = $1 ORDER BY b.id""",
            ),
        ),
        erase=(
            f"""DELETE FROM standings
                WHERE board_id IN (SELECT id FROM boards WHERE {_THEIRS}) AND user_id = $1""",
        ),
    ),
    StoredTable("boards", key="id", other="id guild_id practice game period"),
    StoredTable(
        "laurels",
        key="guild_id season line",
        naming="user_id",
        about="guild_id season place net",
        other="line",
        export=(
            FactQuery(
                "hall_of_fame",
                "server_id season place net",
                f"""SELECT guild_id, season, place, net FROM laurels
                    WHERE {_THEIRS} AND user_id = $1 ORDER BY guild_id, season""",
            ),
        ),
        erase=(
            # Without their id, nothing would keep a struck member's laurels hidden.
            f"""DELETE FROM laurels WHERE {_THEIRS} AND user_id = $1 AND EXISTS (
                    SELECT 1 FROM strikes WHERE guild_id = laurels.guild_id AND user_id = $1)""",
            f"UPDATE laurels SET user_id = {FORGOTTEN} WHERE {_THEIRS} AND user_id = $1",
        ),
    ),
    StoredTable("seasons", key="guild_id number", other="guild_id number closed_at by_rating"),
    # Moderation.
    StoredTable("bans", key="guild_id mark", about="guild_id mark ends_at"),
    StoredTable(
        "strikes",
        key="guild_id user_id",
        naming="user_id",
        about="guild_id",
        erase=(f"DELETE FROM strikes WHERE {_THEIRS} AND user_id = $1",),
    ),
    StoredTable(
        "actions",
        key="id",
        naming="moderator subject reason",
        about="guild_id at kind details",
        other="id transfer_key",
        export=(
            FactQuery(
                "moderated", _ACTION, f"{_ACTIONS} WHERE {_THEIRS} AND subject = $1 ORDER BY id"
            ),
            FactQuery(
                "moderating", _ACTION, f"{_ACTIONS} WHERE {_THEIRS} AND moderator = $1 ORDER BY id"
            ),
            # By id alone. Anybody can take any word for a name, and would read every reason.
            FactQuery(
                "mentioned",
                _ACTION,
                f"{_ACTIONS} WHERE reason {HAS_THEIR_ID} AND subject <> $1 ORDER BY id",
            ),
        ),
        erase=(
            f"UPDATE actions SET moderator = {FORGOTTEN} WHERE {_THEIRS} AND moderator = $1",
            f"""UPDATE actions SET subject = {FORGOTTEN}, reason = ''
                WHERE {_THEIRS} AND subject = $1""",
        ),
    ),
    # Members and servers.
    StoredTable(
        "marks",
        key="guild_id mark",
        about="guild_id mark expires daily_at top_up_at struck given given_at",
    ),
    _own_rows(
        "preferences",
        "user_id",
        "preferences",
        "user_id hands_by_dm pictures language auto_play lessons",
        of_a_server=False,
    ),
    StoredTable(
        "members",
        key="guild_id user_id",
        naming="user_id name",
        about="guild_id joined_at chips daily_at top_up_at",
        export=(
            FactQuery(
                "member",
                "server_id user_id name joined_at chips daily_at top_up_at struck",
                """SELECT guild_id, user_id, name, joined_at, chips, daily_at, top_up_at,
                          (SELECT COUNT(*) FROM strikes
                           WHERE guild_id = m.guild_id AND user_id = $1)
                   FROM members m WHERE user_id = $1 ORDER BY guild_id""",
            ),
        ),
        erase=("DELETE FROM members WHERE user_id = $1",),
        on_purge="""DELETE FROM preferences WHERE user_id = $2 AND NOT EXISTS (
                        SELECT 1 FROM members WHERE user_id = $2 AND guild_id <> $1)""",
    ),
    StoredTable(
        "servers",
        key="guild_id",
        other="guild_id settings mark_key removed_at purging predates_news",
    ),
    StoredTable("fingerprints", key="name", other="name fingerprint", of_a_server=False),
    StoredTable("migrations", key="number", other="number", of_a_server=False),
)
