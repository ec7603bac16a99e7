BEGIN TRANSACTION;
CREATE TABLE accounts (
    id       INTEGER PRIMARY KEY,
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
INSERT INTO "accounts" VALUES(1,1400000000000000000,0,'mint','',-1000);
INSERT INTO "accounts" VALUES(2,1400000000000000000,1400000000000000002,'wallet','',1000);
CREATE TABLE actions (
    id           INTEGER PRIMARY KEY,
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
CREATE TABLE boards (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    practice INTEGER NOT NULL,
    game     TEXT NOT NULL, -- '' for all games
    period   TEXT NOT NULL, -- '' for all time, or an ISO week such as 2026-W07
    UNIQUE (guild_id, practice, game, period)
);
INSERT INTO "boards" VALUES(1,1400000000000000000,1,'','');
INSERT INTO "boards" VALUES(2,1400000000000000000,1,'','season');
INSERT INTO "boards" VALUES(3,1400000000000000000,1,'','2026-W01');
INSERT INTO "boards" VALUES(4,1400000000000000000,1,'julepe','');
INSERT INTO "boards" VALUES(5,1400000000000000000,1,'julepe','season');
INSERT INTO "boards" VALUES(6,1400000000000000000,1,'julepe','2026-W01');
CREATE TABLE entries (
    account_id  BIGINT NOT NULL REFERENCES accounts (id),
    transfer_id BIGINT NOT NULL REFERENCES transfers (id),
    amount      BIGINT NOT NULL,
    balance     BIGINT NOT NULL, -- the account's, after this entry
    PRIMARY KEY (account_id, transfer_id)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,-1000,-1000);
INSERT INTO "entries" VALUES(2,1,1000,1000);
CREATE TABLE fingerprints (
    name        TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "fingerprints" VALUES('commands','cd91475e4ffb2a457771df42da35a4f1da296f56ef42f12d25b9a6937e66518b');
CREATE TABLE hands (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number   INTEGER NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    record   TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "hands" VALUES('f5b16522b791',1,1.76722561445000910752e+09,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":1,"options":{"ante":5,"must_beat":false},"players":["human","expert","expert","expert","expert","expert"],"dealer":0,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":1,"cards":["4D","QD","6D","6C","KD"]},{"type":"deal","seat":2,"cards":["QC","QS","KS","7S","3H"]},{"type":"deal","seat":3,"cards":["AH","4S","7C","2D","4C"]},{"type":"deal","seat":4,"cards":["JC","AS","KC","3D","7H"]},{"type":"deal","seat":5,"cards":["QH","6H","2H","AC","5D"]},{"type":"deal","seat":0,"cards":["KH","5C","7D","5S","3C"]},{"type":"turn_up","card":"4H"},{"type":"swap","seat":0,"discard":"7D","position":2},{"type":"pass","seat":1},{"type":"pass","seat":2},{"type":"stay","seat":3,"discards":["4S","7C","2D","4C"],"draws":["2S","JH","JS","3S"]},{"type":"pass","seat":4},{"type":"stay","seat":5,"discards":["5D"],"draws":["2C"]},{"type":"stay","seat":0,"discards":["KH","4H"],"draws":["JD","6S"]},{"type":"play","seat":3,"card":"3S"},{"type":"play","seat":5,"card":"6H"},{"type":"play","seat":0,"card":"5S"},{"type":"play","seat":5,"card":"AC"},{"type":"play","seat":0,"card":"3C"},{"type":"play","seat":3,"card":"JH"},{"type":"play","seat":3,"card":"2S"},{"type":"play","seat":5,"card":"QH"},{"type":"play","seat":0,"card":"6S"},{"type":"play","seat":5,"card":"2C"},{"type":"play","seat":0,"card":"5C"},{"type":"play","seat":3,"card":"AH"},{"type":"play","seat":3,"card":"JS"},{"type":"play","seat":5,"card":"2H"},{"type":"play","seat":0,"card":"JD"}],"stacks_after":[80,100,100,95,100,125],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800035"]}');
CREATE TABLE laurels (
    guild_id BIGINT NOT NULL,
    season   INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season, line),
    FOREIGN KEY (guild_id, season) REFERENCES seasons (guild_id, number)
) WITHOUT ROWID;
CREATE TABLE marks (
    guild_id  BIGINT NOT NULL,
    mark      TEXT NOT NULL, -- a keyed hash of a forgotten member's id
    expires   DOUBLE PRECISION NOT NULL,
    daily_at  DOUBLE PRECISION,
    top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;
CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL, chips BIGINT NOT NULL DEFAULT 0, daily_at DOUBLE PRECISION, top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1400000000000000000,1400000000000000002,'Ana',1767225600.0,1000,NULL,NULL);
CREATE TABLE migrations (
    number INTEGER PRIMARY KEY
);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id),
    version  BIGINT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    move     TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('f5b16522b791',1,1767225600.0,'{"step":"open"}');
INSERT INTO "moves" VALUES('f5b16522b791',2,1767225600.3,'{"step":"move","hand":1,"seat":0,"move":{"action":"swap","cards":[],"number":2}}');
INSERT INTO "moves" VALUES('f5b16522b791',3,1767225601.0,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',4,1767225601.7,'{"step":"do_chore","chore":"think","hand":1,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',5,1767225602.4,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',6,1.76722560310000109673e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"discard","cards":["4S","7C","2D","4C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',7,1.76722560380000209812e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":4,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',8,1.76722560450000309942e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',9,1.76722560520000410077e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"discard","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',10,1.76722560551000308992e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":["KH","4H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',11,1.76722560621000409123e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"play","cards":["3S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',12,1.76722560691000509262e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["6H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',13,1.76722560722000408177e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["5S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',14,1.76722560792000508303e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["AC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',15,1.76722560823000407219e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["3C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',16,1.76722560893000507349e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',17,1.76722560963000607488e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"play","cards":["2S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',18,1.76722561033000707627e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["QH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',19,1.76722561064000606529e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["6S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',20,1.76722561134000611306e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',21,1.76722561165000605588e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["5C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',22,1.76722561235000610348e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',23,1.76722561305000710487e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',24,1.76722561375000810626e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["2H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',25,1.76722561445000910752e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["JD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',26,1.76722562145000910757e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',27,1767225622.15001,'{"step":"do_chore","chore":"think","hand":2,"seat":1,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',28,1.76722562285001111035e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',29,1.76722562355001211161e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',30,1.767225624250013113e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":4,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',31,1.76722562495001411439e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":4,"move":{"action":"discard","cards":["4S","4C","6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',32,1.76722562565001511578e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":5,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',33,1.7672256259600141048e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',34,1.76722562626001405711e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":["3D","QC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',35,1.76722562696001410484e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":1,"move":{"action":"discard","cards":["6H","KS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',36,1.76722562766001510623e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":4,"move":{"action":"play","cards":["3H"],"number":0}}');
CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('f5b16522b791','table',1400000000000000001,1456074443980800036,0);
CREATE TABLE preferences (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    hands_by_dm INTEGER NOT NULL,
    pictures    INTEGER NOT NULL,
    language    TEXT,
    auto_play   INTEGER NOT NULL,
    lessons     TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "preferences" VALUES(1400000000000000002,0,1,NULL,0,'["julepe-declare", "julepe-discard", "julepe-play", "julepe-swap"]');
CREATE TABLE seasons (
    guild_id  BIGINT NOT NULL,
    number    INTEGER NOT NULL,
    closed_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT, tally TEXT,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('f5b16522b791',1400000000000000002,0,1,NULL,NULL,NULL);
CREATE TABLE servers (
    guild_id   BIGINT NOT NULL PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    mark_key   TEXT, -- keys this server's marks
    removed_at DOUBLE PRECISION,
    purging    INTEGER NOT NULL DEFAULT 0 -- 1 only inside the transaction that deletes its ledger
) WITHOUT ROWID;
INSERT INTO "servers" VALUES(1400000000000000000,'{}',NULL,NULL,0);
CREATE TABLE standings (
    board_id BIGINT NOT NULL REFERENCES boards (id),
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1400000000000000002,-20,0,0);
INSERT INTO "standings" VALUES(2,1400000000000000002,-20,0,0);
INSERT INTO "standings" VALUES(3,1400000000000000002,-20,0,0);
INSERT INTO "standings" VALUES(4,1400000000000000002,-20,0,0);
INSERT INTO "standings" VALUES(5,1400000000000000002,-20,0,0);
INSERT INTO "standings" VALUES(6,1400000000000000002,-20,0,0);
CREATE TABLE strikes (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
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
INSERT INTO "tables" VALUES('f5b16522b791',1400000000000000000,1400000000000000001,'julepe',36,1,1,1.7672256476600151062e+09,1767225600.0,1.76722562766001510623e+09,'{"format":1,"table":{"id":"f5b16522b791","guild_id":1400000000000000000,"channel_id":1400000000000000001,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":60,"language":"en"},"host_id":1400000000000000002,"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","since":1767225627.660015,"players":[{"user_id":1400000000000000002,"name":"Ana","kind":"human","nonce":"1456074443980800035","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"shoe":{"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","nonces":["1456074443980800035"]},"length":6,"stacks":[80,100,100,95,100,125],"carried_by":[0,0,0,0,0,0],"taken_home":[null,null,null,null,null,null],"number":2,"dealer":1,"hand":{"table":{"ante":5,"must_beat":false,"dealer":1,"stacks":[80,100,100,95,100,125],"carried":0,"turn_up":"JD","turn":0,"phase":"play","swapped":true,"passed":[2,3,5],"playing":[4,0,1],"drawn":[3,2,2],"tricks":[],"trick":{"seats":[4],"cards":["3H"],"winner":4}},"hands":[{"dealt":["QC","5S","3D","7S","5H"],"held":["5S","7S","5H","2S","7D"],"discards":["QC","3D"],"draws":["2S","7D"]},{"dealt":["JC","KD","6H","KS","AS"],"held":["KD","AS","JD","3C","5C"],"discards":["6H","KS"],"draws":["3C","5C"]},{"dealt":["2H","JS","AH","7H","QS"],"held":[],"discards":[],"draws":[]},{"dealt":["AC","QD","3S","QH","7C"],"held":[],"discards":[],"draws":[]},{"dealt":["4S","6D","4C","6C","AD"],"held":["6D","AD","KH","5D"],"discards":["4S","4C","6C"],"draws":["3H","KH","5D"]},{"dealt":["2D","JH","6S","KC","2C"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"8c97799fbb7a674b5d951ab8af1b87c6e5ec27e5208b9316d2aa818084a36802","stock":["4H","4D"],"pile":["JC","2H","JS","AH","7H","QS","AC","QD","3S","QH","7C","4S","4C","6C","2D","JH","6S","KC","2C","QC","3D","6H","KS"],"reshuffles":0},"swap_position":0},"step":10,"settled":false},"version":36,"turn":36,"reminded":false,"last_nets":[-20,0,0,-5,0,25],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null}}');
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);
INSERT INTO "transfers" VALUES(1,1400000000000000000,'welcome:bbec8ffa2d8b41ffab0b2dfd5b64be4c','welcome','',1767225600.0);
CREATE UNIQUE INDEX tables_open_in_channel ON tables (channel_id) WHERE is_open = 1;
CREATE INDEX tables_of_guild ON tables (guild_id, is_open);
CREATE INDEX seats_of_user ON seats (user_id, seated);
CREATE INDEX accounts_of_table ON accounts (table_id) WHERE table_id <> '';
CREATE INDEX entries_of_transfer ON entries (transfer_id);
CREATE INDEX standings_by_net ON standings (board_id, net DESC, user_id);
CREATE TRIGGER transfers_no_update BEFORE UPDATE ON transfers
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entries_no_update BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE INDEX members_by_chips ON members (guild_id, chips DESC, user_id);
CREATE INDEX members_of_user ON members (user_id);
CREATE INDEX standings_by_wins ON standings (board_id, wins DESC, user_id);
CREATE INDEX actions_of_guild ON actions (guild_id, id);
CREATE TRIGGER transfers_no_delete BEFORE DELETE ON transfers
WHEN NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = OLD.guild_id AND purging = 1)
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries
WHEN NOT EXISTS (
    SELECT 1 FROM accounts a JOIN servers s ON s.guild_id = a.guild_id
    WHERE a.id = OLD.account_id AND s.purging = 1
)
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
COMMIT;
