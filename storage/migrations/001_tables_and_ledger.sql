CREATE TABLE migrations (
    number INTEGER PRIMARY KEY
);

CREATE TABLE fingerprints (
    name        TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);

CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) {clustered};

CREATE TABLE preferences (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    hands_by_dm INTEGER NOT NULL,
    pictures    INTEGER NOT NULL,
    language    TEXT,
    auto_play   INTEGER NOT NULL,
    lessons     TEXT NOT NULL
) {clustered};

CREATE TABLE tables (
    id         TEXT NOT NULL PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game       TEXT NOT NULL,
    version    BIGINT NOT NULL,
    is_open    INTEGER NOT NULL,
    practice   INTEGER NOT NULL,
    due        DOUBLE PRECISION,
    opened_at  DOUBLE PRECISION NOT NULL,
    changed_at DOUBLE PRECISION NOT NULL,
    snapshot   TEXT NOT NULL
);
CREATE UNIQUE INDEX tables_open_in_channel ON tables (channel_id) WHERE is_open = 1;
CREATE INDEX tables_of_guild ON tables (guild_id, is_open);

CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id),
    version  BIGINT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    move     TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
) {clustered};

CREATE TABLE hands (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number   INTEGER NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    record   TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT,
    PRIMARY KEY (table_id, user_id, seat)
) {clustered};
CREATE INDEX seats_of_user ON seats (user_id, seated);

CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) {clustered};

CREATE TABLE accounts (
    id       {serial_key},
    guild_id BIGINT NOT NULL,
    owner    BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    table_id TEXT NOT NULL,
    balance  BIGINT NOT NULL,
    UNIQUE (guild_id, owner, kind, table_id),
    CONSTRAINT no_debt CHECK (balance >= 0 OR kind = 'mint'),
    -- Past 2^63 SQLite would quietly turn a balance into a float.
    CONSTRAINT exact_balance CHECK (abs(balance) < 9007199254740992)
);
CREATE INDEX accounts_of_table ON accounts (table_id) WHERE table_id <> '';

CREATE TABLE transfers (
    id       {serial_key},
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);

CREATE TABLE entries (
    account_id  BIGINT NOT NULL REFERENCES accounts (id),
    transfer_id BIGINT NOT NULL REFERENCES transfers (id),
    amount      BIGINT NOT NULL,
    balance     BIGINT NOT NULL, -- the account's, after this entry
    PRIMARY KEY (account_id, transfer_id)
) {clustered};
CREATE INDEX entries_of_transfer ON entries (transfer_id);

CREATE TABLE boards (
    id       {serial_key},
    guild_id BIGINT NOT NULL,
    practice INTEGER NOT NULL,
    game     TEXT NOT NULL, -- '' for all games
    period   TEXT NOT NULL, -- '' for all time, or an ISO week such as 2026-W07
    UNIQUE (guild_id, practice, game, period)
);

CREATE TABLE standings (
    board_id BIGINT NOT NULL REFERENCES boards (id),
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (board_id, user_id)
) {clustered};
CREATE INDEX standings_by_net ON standings (board_id, net DESC, user_id);
