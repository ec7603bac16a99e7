CREATE TABLE servers (
    guild_id   BIGINT NOT NULL PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    mark_key   TEXT, -- keys this server's marks
    removed_at DOUBLE PRECISION,
    purging    INTEGER NOT NULL DEFAULT 0 -- 1 only inside the transaction that deletes its ledger
) {clustered};
INSERT INTO servers (guild_id) SELECT guild_id FROM members UNION SELECT guild_id FROM tables;

ALTER TABLE members ADD COLUMN chips BIGINT NOT NULL DEFAULT 0; -- in the wallet and at tables
ALTER TABLE members ADD COLUMN daily_at DOUBLE PRECISION;
ALTER TABLE members ADD COLUMN top_up_at DOUBLE PRECISION;
UPDATE members SET chips = (
    SELECT COALESCE(SUM(balance), 0) FROM accounts
    WHERE accounts.guild_id = members.guild_id AND accounts.owner = members.user_id
);
CREATE INDEX members_by_chips ON members (guild_id, chips DESC, user_id);
CREATE INDEX members_of_user ON members (user_id);

-- A seat's statistics, worked out from the hand records when they are first asked for.
ALTER TABLE seats ADD COLUMN tally TEXT;

-- The first season began with the server's first hand.
INSERT INTO boards (guild_id, practice, game, period)
SELECT guild_id, practice, game, 'season' FROM boards WHERE period = '';
INSERT INTO standings (board_id, user_id, net, games, wins)
SELECT season.id, s.user_id, s.net, s.games, s.wins
FROM boards ever
JOIN standings s ON s.board_id = ever.id
JOIN boards season ON season.guild_id = ever.guild_id AND season.practice = ever.practice
                  AND season.game = ever.game AND season.period = 'season'
WHERE ever.period = '';
CREATE INDEX standings_by_wins ON standings (board_id, wins DESC, user_id);

CREATE TABLE strikes (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) {clustered};

CREATE TABLE seasons (
    guild_id  BIGINT NOT NULL,
    number    INTEGER NOT NULL,
    closed_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, number)
) {clustered};

CREATE TABLE laurels (
    guild_id BIGINT NOT NULL,
    season   INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season, line),
    FOREIGN KEY (guild_id, season) REFERENCES seasons (guild_id, number)
) {clustered};

-- A reason may name somebody, so it is kept here, where it can be erased, and not in the ledger.
CREATE TABLE actions (
    id           {serial_key},
    guild_id     BIGINT NOT NULL,
    at           DOUBLE PRECISION NOT NULL,
    moderator    BIGINT NOT NULL,
    kind         TEXT NOT NULL,
    subject      BIGINT NOT NULL, -- the member acted on, or 0
    details      TEXT NOT NULL,
    reason       TEXT NOT NULL,
    transfer_key TEXT,
    UNIQUE (guild_id, transfer_key)
);
CREATE INDEX actions_of_guild ON actions (guild_id, id);

CREATE TABLE marks (
    guild_id  BIGINT NOT NULL,
    mark      TEXT NOT NULL, -- a keyed hash of a forgotten member's id
    expires   DOUBLE PRECISION NOT NULL,
    daily_at  DOUBLE PRECISION,
    top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, mark)
) {clustered};
