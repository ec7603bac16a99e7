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
INSERT INTO "accounts" VALUES(1,1456074443980800032,0,'mint','',-15175);
INSERT INTO "accounts" VALUES(2,1456074443980800032,1456074443980800036,'wallet','',660);
INSERT INTO "accounts" VALUES(3,1456074443980800032,1456074443980800036,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(4,1456074443980800032,1456074443980800037,'wallet','',890);
INSERT INTO "accounts" VALUES(5,1456074443980800032,1456074443980800037,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(6,1456074443980800032,1456074443980800038,'wallet','',825);
INSERT INTO "accounts" VALUES(7,1456074443980800032,1456074443980800038,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(8,1456074443980800032,1456074443980800036,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(9,1456074443980800032,1456074443980800037,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(10,1456074443980800032,1456074443980800038,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(11,1456074443980800032,1456074965794160641,'wallet','',1000);
INSERT INTO "accounts" VALUES(12,1456074443980800032,-12,'wallet','',0);
INSERT INTO "accounts" VALUES(13,1456074443980800032,1456074965794160664,'wallet','',980);
INSERT INTO "accounts" VALUES(14,1456074443980800032,1456074965794160664,'fee','654f742f422f',20);
INSERT INTO "accounts" VALUES(15,1456074443980800032,1456074965794160665,'wallet','',980);
INSERT INTO "accounts" VALUES(16,1456074443980800032,1456074965794160665,'fee','654f742f422f',20);
INSERT INTO "accounts" VALUES(17,1456074443980800032,1456074965794160666,'wallet','',980);
INSERT INTO "accounts" VALUES(18,1456074443980800032,1456074965794160666,'fee','654f742f422f',20);
INSERT INTO "accounts" VALUES(19,1456074443980800032,1456074965794160667,'wallet','',980);
INSERT INTO "accounts" VALUES(20,1456074443980800032,1456074965794160667,'fee','654f742f422f',20);
INSERT INTO "accounts" VALUES(21,1456074443980800032,1456074965794160668,'wallet','',980);
INSERT INTO "accounts" VALUES(22,1456074443980800032,1456074965794160668,'fee','654f742f422f',20);
INSERT INTO "accounts" VALUES(23,1456074443980800032,1456074965794160669,'wallet','',980);
INSERT INTO "accounts" VALUES(24,1456074443980800032,1456074965794160669,'fee','654f742f422f',20);
INSERT INTO "accounts" VALUES(25,1456074443980800032,1456074965794160670,'wallet','',980);
INSERT INTO "accounts" VALUES(26,1456074443980800032,1456074965794160670,'fee','654f742f422f',20);
INSERT INTO "accounts" VALUES(27,1456074443980800032,1456074443980800036,'seat','6b5e248a8aeb',100);
INSERT INTO "accounts" VALUES(28,1456074443980800032,1456074443980800037,'seat','6b5e248a8aeb',100);
INSERT INTO "accounts" VALUES(29,1456074443980800032,1456074443980800038,'seat','6b5e248a8aeb',115);
INSERT INTO "accounts" VALUES(30,1456074443980800032,1456074443980800039,'wallet','',800);
INSERT INTO "accounts" VALUES(31,1456074443980800032,1456074443980800039,'seat','6b5e248a8aeb',85);
INSERT INTO "accounts" VALUES(32,1456074443980800032,1456074443980800036,'seat','c31b49759099',115);
INSERT INTO "accounts" VALUES(33,1456074443980800032,1456074443980800037,'seat','c31b49759099',95);
INSERT INTO "accounts" VALUES(34,1456074443980800032,1456074443980800038,'seat','c31b49759099',95);
INSERT INTO "accounts" VALUES(35,1456074443980800032,1456074443980800039,'seat','c31b49759099',95);
INSERT INTO "accounts" VALUES(36,1456074443980800032,1456075437779189761,'wallet','',900);
INSERT INTO "accounts" VALUES(37,1456074443980800032,1456075437779189761,'seat','db33ba030fc1',100);
INSERT INTO "accounts" VALUES(38,1456074443980800032,1456075437779189762,'wallet','',900);
INSERT INTO "accounts" VALUES(39,1456074443980800032,1456075437779189762,'seat','db33ba030fc1',100);
INSERT INTO "accounts" VALUES(40,1456074443980800032,1456075437779189763,'wallet','',900);
INSERT INTO "accounts" VALUES(41,1456074443980800032,1456075437779189763,'seat','db33ba030fc1',100);
INSERT INTO "accounts" VALUES(42,1456074443980800032,1456074443980800036,'seat','88c2cb11df2a',100);
INSERT INTO "accounts" VALUES(43,1456074443980800032,1456074443980800037,'seat','88c2cb11df2a',100);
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
INSERT INTO "actions" VALUES(1,1456074443980800032,1.76722572441000509257e+09,1456074965794160641,'set',0,'{"gift_cap": 200, "max_ante": 50}','card night',NULL);
INSERT INTO "actions" VALUES(2,1456074443980800032,1.76722572441000509257e+09,1456074965794160641,'grant',1456074443980800038,'{"chips": 75}','best loser','grant:95f7319de8af41368456af946d880bf0');
INSERT INTO "actions" VALUES(3,1456074443980800032,1.76722572441000509257e+09,1456074965794160641,'season',0,'{"season": 1}','new year',NULL);
INSERT INTO "actions" VALUES(4,1456074443980800032,1.76722572441000509257e+09,1456074965794160641,'strike',1456074443980800038,'{}','lost on purpose',NULL);
CREATE TABLE alerts (
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    called_at  DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, channel_id, user_id)
) WITHOUT ROWID;
CREATE TABLE attempts (
    guild_id BIGINT NOT NULL,
    day      TEXT NOT NULL,
    user_id  BIGINT NOT NULL,
    version  BIGINT NOT NULL,
    score    BIGINT, -- once it is finished
    choices  TEXT NOT NULL, -- the member's own moves, which they may export while the day lasts
    state    TEXT NOT NULL, hands INTEGER NOT NULL DEFAULT 0, charged BIGINT, -- holds the computers' cards too
    PRIMARY KEY (guild_id, day, user_id),
    FOREIGN KEY (guild_id, day) REFERENCES challenges (guild_id, day)
);
INSERT INTO "attempts" VALUES(1456074443980800032,'2026-01-01',1456074443980800036,1,NULL,'[[]]','{"day":"2026-01-01","hands":[],"moves":[{"seat":4,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":5,"move":{"action":"pass","cards":[],"number":0}}]}',0,NULL);
CREATE TABLE boards (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    practice INTEGER NOT NULL,
    game     TEXT NOT NULL, -- '' for all games
    period   TEXT NOT NULL, -- '' for all time, or an ISO week such as 2026-W07
    UNIQUE (guild_id, practice, game, period)
);
INSERT INTO "boards" VALUES(1,1456074443980800032,0,'','');
INSERT INTO "boards" VALUES(2,1456074443980800032,0,'','season-1');
INSERT INTO "boards" VALUES(3,1456074443980800032,0,'','2026-W01');
INSERT INTO "boards" VALUES(4,1456074443980800032,0,'julepe','');
INSERT INTO "boards" VALUES(5,1456074443980800032,0,'julepe','season-1');
INSERT INTO "boards" VALUES(6,1456074443980800032,0,'julepe','2026-W01');
INSERT INTO "boards" VALUES(7,1456074443980800032,0,'poker-roulette','');
INSERT INTO "boards" VALUES(8,1456074443980800032,0,'poker-roulette','season-1');
INSERT INTO "boards" VALUES(9,1456074443980800032,0,'poker-roulette','2026-W01');
INSERT INTO "boards" VALUES(10,1456074443980800032,0,'','season');
INSERT INTO "boards" VALUES(11,1456074443980800032,0,'julepe','season');
INSERT INTO "boards" VALUES(12,1456074443980800032,0,'poker-roulette','season');
CREATE TABLE calls (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    reason   TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE TABLE challenges (
    guild_id   BIGINT NOT NULL,
    day        TEXT NOT NULL, -- an ISO date, in the server's time zone
    secret     TEXT NOT NULL,
    dealt_at   DOUBLE PRECISION NOT NULL,
    ends_at    DOUBLE PRECISION NOT NULL, -- fixed, so that a change of zone cannot reopen it
    par        BIGINT, chosen INTEGER NOT NULL DEFAULT 0, -- the expert's score, once somebody has finished
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "challenges" VALUES(1456074443980800032,'2026-01-01','18bfb461f23b7aa6c77f378491a9f6f66a76397975eb75d83050933ff3ab6474',1.76722586262000608443e+09,1767312000.0,NULL,0);
CREATE TABLE daily_reminders (
    guild_id   BIGINT NOT NULL,
    user_id    BIGINT NOT NULL,
    channel_id BIGINT NOT NULL, -- where they asked
    dm_id      BIGINT NOT NULL,
    language   TEXT NOT NULL,
    zone       TEXT NOT NULL,
    hour       INTEGER NOT NULL,
    due        DOUBLE PRECISION NOT NULL,
    unheeded   INTEGER NOT NULL, -- how many were sent since they last played
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE deal_sets (
    id       TEXT NOT NULL PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    game     TEXT NOT NULL,
    terms    TEXT NOT NULL,
    secret   TEXT NOT NULL,
    dealt_at DOUBLE PRECISION NOT NULL,
    ends_at  DOUBLE PRECISION -- from then on nobody plays them; NULL for practice under way
) WITHOUT ROWID;
CREATE TABLE duel_refusals (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE duels (
    id               TEXT NOT NULL PRIMARY KEY REFERENCES deal_sets (id),
    guild_id         BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    language         TEXT NOT NULL,
    challenger       BIGINT NOT NULL,
    opponent         BIGINT NOT NULL, -- 0 while anyone may take it up
    called_name      TEXT NOT NULL, -- the opponent's, who need not be enrolled
    ending           TEXT, -- NULL until it ends, as are the next three
    ended_at         DOUBLE PRECISION,
    challenger_score BIGINT, -- NULL for someone who did not finish
    opponent_score   BIGINT,
    message_id       BIGINT, -- its card
    replaced_id      BIGINT,
    shown            TEXT NOT NULL DEFAULT '', -- a digest of the card
    mention_id       BIGINT, -- NULL while the mention is owed, and 0 once it is done with
    wrapped_up       INTEGER NOT NULL DEFAULT 0 -- 1 once the card shows how it ended
) WITHOUT ROWID;
CREATE TABLE entries (
    account_id  BIGINT NOT NULL REFERENCES accounts (id),
    transfer_id BIGINT NOT NULL REFERENCES transfers (id),
    amount      BIGINT NOT NULL,
    balance     BIGINT NOT NULL, -- the account's, after this entry
    PRIMARY KEY (account_id, transfer_id)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,-1000,-1000);
INSERT INTO "entries" VALUES(1,3,-1000,-2000);
INSERT INTO "entries" VALUES(1,5,-1000,-3000);
INSERT INTO "entries" VALUES(1,18,-1000,-4000);
INSERT INTO "entries" VALUES(1,19,-100,-4100);
INSERT INTO "entries" VALUES(1,21,-75,-4175);
INSERT INTO "entries" VALUES(1,22,-1000,-5175);
INSERT INTO "entries" VALUES(1,23,-100,-5275);
INSERT INTO "entries" VALUES(1,24,1100,-4175);
INSERT INTO "entries" VALUES(1,25,-1000,-5175);
INSERT INTO "entries" VALUES(1,27,-1000,-6175);
INSERT INTO "entries" VALUES(1,29,-1000,-7175);
INSERT INTO "entries" VALUES(1,31,-1000,-8175);
INSERT INTO "entries" VALUES(1,33,-1000,-9175);
INSERT INTO "entries" VALUES(1,35,-1000,-10175);
INSERT INTO "entries" VALUES(1,37,-1000,-11175);
INSERT INTO "entries" VALUES(1,42,-1000,-12175);
INSERT INTO "entries" VALUES(1,50,-1000,-13175);
INSERT INTO "entries" VALUES(1,52,-1000,-14175);
INSERT INTO "entries" VALUES(1,54,-1000,-15175);
INSERT INTO "entries" VALUES(2,1,1000,1000);
INSERT INTO "entries" VALUES(2,2,-100,900);
INSERT INTO "entries" VALUES(2,10,75,975);
INSERT INTO "entries" VALUES(2,11,-100,875);
INSERT INTO "entries" VALUES(2,17,15,890);
INSERT INTO "entries" VALUES(2,19,100,990);
INSERT INTO "entries" VALUES(2,20,-30,960);
INSERT INTO "entries" VALUES(2,39,-100,860);
INSERT INTO "entries" VALUES(2,45,-100,760);
INSERT INTO "entries" VALUES(2,56,-100,660);
INSERT INTO "entries" VALUES(3,2,100,100);
INSERT INTO "entries" VALUES(3,7,15,115);
INSERT INTO "entries" VALUES(3,8,-20,95);
INSERT INTO "entries" VALUES(3,9,-20,75);
INSERT INTO "entries" VALUES(3,10,-75,0);
INSERT INTO "entries" VALUES(4,3,1000,1000);
INSERT INTO "entries" VALUES(4,4,-100,900);
INSERT INTO "entries" VALUES(4,10,90,990);
INSERT INTO "entries" VALUES(4,12,-100,890);
INSERT INTO "entries" VALUES(4,17,270,1160);
INSERT INTO "entries" VALUES(4,20,30,1190);
INSERT INTO "entries" VALUES(4,40,-100,1090);
INSERT INTO "entries" VALUES(4,46,-100,990);
INSERT INTO "entries" VALUES(4,57,-100,890);
INSERT INTO "entries" VALUES(5,4,100,100);
INSERT INTO "entries" VALUES(5,7,-15,85);
INSERT INTO "entries" VALUES(5,8,-5,80);
INSERT INTO "entries" VALUES(5,9,10,90);
INSERT INTO "entries" VALUES(5,10,-90,0);
INSERT INTO "entries" VALUES(6,5,1000,1000);
INSERT INTO "entries" VALUES(6,6,-100,900);
INSERT INTO "entries" VALUES(6,10,135,1035);
INSERT INTO "entries" VALUES(6,13,-100,935);
INSERT INTO "entries" VALUES(6,17,15,950);
INSERT INTO "entries" VALUES(6,21,75,1025);
INSERT INTO "entries" VALUES(6,41,-100,925);
INSERT INTO "entries" VALUES(6,47,-100,825);
INSERT INTO "entries" VALUES(7,6,100,100);
INSERT INTO "entries" VALUES(7,8,25,125);
INSERT INTO "entries" VALUES(7,9,10,135);
INSERT INTO "entries" VALUES(7,10,-135,0);
INSERT INTO "entries" VALUES(8,11,100,100);
INSERT INTO "entries" VALUES(8,14,-75,25);
INSERT INTO "entries" VALUES(8,15,25,50);
INSERT INTO "entries" VALUES(8,16,-35,15);
INSERT INTO "entries" VALUES(8,17,-15,0);
INSERT INTO "entries" VALUES(9,12,100,100);
INSERT INTO "entries" VALUES(9,14,150,250);
INSERT INTO "entries" VALUES(9,15,-20,230);
INSERT INTO "entries" VALUES(9,16,40,270);
INSERT INTO "entries" VALUES(9,17,-270,0);
INSERT INTO "entries" VALUES(10,13,100,100);
INSERT INTO "entries" VALUES(10,14,-75,25);
INSERT INTO "entries" VALUES(10,15,-5,20);
INSERT INTO "entries" VALUES(10,16,-5,15);
INSERT INTO "entries" VALUES(10,17,-15,0);
INSERT INTO "entries" VALUES(11,18,1000,1000);
INSERT INTO "entries" VALUES(12,22,1000,1000);
INSERT INTO "entries" VALUES(12,23,100,1100);
INSERT INTO "entries" VALUES(12,24,-1100,0);
INSERT INTO "entries" VALUES(13,25,1000,1000);
INSERT INTO "entries" VALUES(13,26,-20,980);
INSERT INTO "entries" VALUES(14,26,20,20);
INSERT INTO "entries" VALUES(15,27,1000,1000);
INSERT INTO "entries" VALUES(15,28,-20,980);
INSERT INTO "entries" VALUES(16,28,20,20);
INSERT INTO "entries" VALUES(17,29,1000,1000);
INSERT INTO "entries" VALUES(17,30,-20,980);
INSERT INTO "entries" VALUES(18,30,20,20);
INSERT INTO "entries" VALUES(19,31,1000,1000);
INSERT INTO "entries" VALUES(19,32,-20,980);
INSERT INTO "entries" VALUES(20,32,20,20);
INSERT INTO "entries" VALUES(21,33,1000,1000);
INSERT INTO "entries" VALUES(21,34,-20,980);
INSERT INTO "entries" VALUES(22,34,20,20);
INSERT INTO "entries" VALUES(23,35,1000,1000);
INSERT INTO "entries" VALUES(23,36,-20,980);
INSERT INTO "entries" VALUES(24,36,20,20);
INSERT INTO "entries" VALUES(25,37,1000,1000);
INSERT INTO "entries" VALUES(25,38,-20,980);
INSERT INTO "entries" VALUES(26,38,20,20);
INSERT INTO "entries" VALUES(27,39,100,100);
INSERT INTO "entries" VALUES(28,40,100,100);
INSERT INTO "entries" VALUES(29,41,100,100);
INSERT INTO "entries" VALUES(29,44,15,115);
INSERT INTO "entries" VALUES(30,42,1000,1000);
INSERT INTO "entries" VALUES(30,43,-100,900);
INSERT INTO "entries" VALUES(30,48,-100,800);
INSERT INTO "entries" VALUES(31,43,100,100);
INSERT INTO "entries" VALUES(31,44,-15,85);
INSERT INTO "entries" VALUES(32,45,100,100);
INSERT INTO "entries" VALUES(32,49,15,115);
INSERT INTO "entries" VALUES(33,46,100,100);
INSERT INTO "entries" VALUES(33,49,-5,95);
INSERT INTO "entries" VALUES(34,47,100,100);
INSERT INTO "entries" VALUES(34,49,-5,95);
INSERT INTO "entries" VALUES(35,48,100,100);
INSERT INTO "entries" VALUES(35,49,-5,95);
INSERT INTO "entries" VALUES(36,50,1000,1000);
INSERT INTO "entries" VALUES(36,51,-100,900);
INSERT INTO "entries" VALUES(37,51,100,100);
INSERT INTO "entries" VALUES(38,52,1000,1000);
INSERT INTO "entries" VALUES(38,53,-100,900);
INSERT INTO "entries" VALUES(39,53,100,100);
INSERT INTO "entries" VALUES(40,54,1000,1000);
INSERT INTO "entries" VALUES(40,55,-100,900);
INSERT INTO "entries" VALUES(41,55,100,100);
INSERT INTO "entries" VALUES(42,56,100,100);
INSERT INTO "entries" VALUES(43,57,100,100);
CREATE TABLE fingerprints (
    name        TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "fingerprints" VALUES('commands','523a0f02cdb3ddc2780a146e9aeaffd57d42cd7bc23a7a6d2d382d09387cd7c8');
CREATE TABLE former_zones (
    guild_id BIGINT NOT NULL,
    zone     TEXT NOT NULL,
    left_at  DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, zone)
) WITHOUT ROWID;
CREATE TABLE hands (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number   INTEGER NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    record   TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "hands" VALUES('f5b16522b791',1,1.76722560528000211714e+09,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"deal","seat":2,"cards":["5H","AC","2D","KH","2C"]},{"type":"deal","seat":0,"cards":["6C","QH","7S","3H","3S"]},{"type":"deal","seat":1,"cards":["4C","3C","KS","KC","7H"]},{"type":"turn_up","card":"6S"},{"type":"swap","seat":1,"discard":"4C","position":0},{"type":"pass","seat":2},{"type":"stay","seat":0,"discards":["7S","3S"],"draws":["JD","AD"]},{"type":"stay","seat":1,"discards":["KS","6S"],"draws":["QC","6H"]},{"type":"play","seat":0,"card":"AD"},{"type":"play","seat":1,"card":"3C"},{"type":"play","seat":0,"card":"QH"},{"type":"play","seat":1,"card":"7H"},{"type":"play","seat":0,"card":"JD"},{"type":"play","seat":1,"card":"QC"},{"type":"play","seat":0,"card":"6C"},{"type":"play","seat":1,"card":"KC"},{"type":"play","seat":1,"card":"6H"},{"type":"play","seat":0,"card":"3H"}],"stacks_after":[115,85,100],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800042","1456074444064686080","1456074444148572160"]}');
INSERT INTO "hands" VALUES('f5b16522b791',2,1.76722562747000408174e+09,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":2,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":2,"stacks":[115,85,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["4C","AD","3H","KH","5H"]},{"type":"deal","seat":1,"cards":["7S","3S","AH","QD","AS"]},{"type":"deal","seat":2,"cards":["QC","KC","6D","KS","AC"]},{"type":"turn_up","card":"JC"},{"type":"swap","seat":2,"discard":"QC","position":0},{"type":"stay","seat":0,"discards":["4C","AD"],"draws":["5S","2C"]},{"type":"stay","seat":1,"discards":[],"draws":[]},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"play","seat":0,"card":"KH"},{"type":"play","seat":1,"card":"AH"},{"type":"play","seat":2,"card":"AC"},{"type":"play","seat":2,"card":"KC"},{"type":"play","seat":0,"card":"2C"},{"type":"play","seat":1,"card":"7S"},{"type":"play","seat":2,"card":"KS"},{"type":"play","seat":0,"card":"5S"},{"type":"play","seat":1,"card":"3S"},{"type":"play","seat":1,"card":"QD"},{"type":"play","seat":2,"card":"6D"},{"type":"play","seat":0,"card":"5H"},{"type":"play","seat":1,"card":"AS"},{"type":"play","seat":2,"card":"JC"},{"type":"play","seat":0,"card":"3H"}],"stacks_after":[95,80,125],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800042","1456074444064686080","1456074444148572160"]}');
INSERT INTO "hands" VALUES('f5b16522b791',3,1.76722564966000509267e+09,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":3,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":0,"stacks":[95,80,125],"carried":0,"events":[{"type":"deal","seat":1,"cards":["6C","7C","3H","JC","KD"]},{"type":"deal","seat":2,"cards":["4S","AH","7D","7H","7S"]},{"type":"deal","seat":0,"cards":["5S","AC","KH","3S","6S"]},{"type":"turn_up","card":"5C"},{"type":"swap","seat":0,"discard":"5S","position":0},{"type":"stay","seat":1,"discards":["7C","JC"],"draws":["JH","AD"]},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"stay","seat":0,"discards":["AC","5C"],"draws":["6H","KS"]},{"type":"play","seat":1,"card":"AD"},{"type":"play","seat":2,"card":"7D"},{"type":"play","seat":0,"card":"KS"},{"type":"play","seat":1,"card":"3H"},{"type":"play","seat":2,"card":"AH"},{"type":"play","seat":0,"card":"6H"},{"type":"play","seat":2,"card":"4S"},{"type":"play","seat":0,"card":"3S"},{"type":"play","seat":1,"card":"6C"},{"type":"play","seat":1,"card":"JH"},{"type":"play","seat":2,"card":"7H"},{"type":"play","seat":0,"card":"KH"},{"type":"play","seat":0,"card":"6S"},{"type":"play","seat":1,"card":"KD"},{"type":"play","seat":2,"card":"7S"}],"stacks_after":[75,90,135],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800042","1456074444064686080","1456074444148572160"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',1,1.76722566994000506402e+09,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"2S"},{"type":"stock","seat":0,"card":"JC"},{"type":"stock","seat":1,"card":"QD"},{"type":"active","seat":2,"cards":["5C","KD"],"kept":[]},{"type":"active","seat":0,"cards":["X2","4C"],"kept":["X2","4C"]},{"type":"active","seat":1,"cards":["8H","TD"],"kept":["TD"]},{"type":"active","seat":2,"cards":["6C","JS"],"kept":["JS"]},{"type":"active","seat":0,"cards":["JH","8S"],"kept":["JH"]},{"type":"active","seat":1,"cards":["7S","TS"],"kept":[]},{"type":"active","seat":2,"cards":["3H","AH"],"kept":[]},{"type":"active","seat":0,"cards":["8C","4D"],"kept":["8C"]},{"type":"active","seat":1,"cards":["QH","3S"],"kept":["QH"]},{"type":"active","seat":2,"cards":["2D","5D"],"kept":["2D"]},{"type":"active","seat":1,"cards":["AS","7D"],"kept":["7D"]},{"type":"active","seat":2,"cards":["6S","2C"],"kept":["6S","2C"]},{"type":"active","seat":1,"cards":["4H","7C"],"kept":[]},{"type":"active","seat":1,"cards":["AD","QC"],"kept":["QC"]},{"type":"raise","seat":2,"to":5},{"type":"raise","seat":0,"to":10},{"type":"raise","seat":1,"to":15},{"type":"raise","seat":2,"to":70},{"type":"call","seat":0},{"type":"call","seat":1}],"stacks_after":[25,250,25],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074715226439680","1456074715310325760","1456074715394211840"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',2,1.76722568951000499727e+09,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[25,250,25],"carried":0,"events":[{"type":"stock","seat":0,"card":"5D"},{"type":"stock","seat":1,"card":"3S"},{"type":"stock","seat":2,"card":"6H"},{"type":"active","seat":0,"cards":["3D","6S"],"kept":["3D"]},{"type":"active","seat":1,"cards":["KC","4H"],"kept":[]},{"type":"active","seat":2,"cards":["TD","JC"],"kept":[]},{"type":"active","seat":0,"cards":["8S","2H"],"kept":[]},{"type":"active","seat":1,"cards":["5C","8H"],"kept":[]},{"type":"active","seat":2,"cards":["QD","AH"],"kept":["AH"]},{"type":"active","seat":0,"cards":["JH","9C"],"kept":[]},{"type":"active","seat":1,"cards":["QS","3H"],"kept":["QS","3H"]},{"type":"active","seat":2,"cards":["7H","8D"],"kept":["7H"]},{"type":"active","seat":0,"cards":["7S","4C"],"kept":[]},{"type":"active","seat":1,"cards":["5S","9H"],"kept":["5S"]},{"type":"active","seat":2,"cards":["KS","AD"],"kept":[]},{"type":"active","seat":0,"cards":["7D","X2"],"kept":["7D","X2"]},{"type":"active","seat":1,"cards":["QC","JD"],"kept":[]},{"type":"active","seat":2,"cards":["X1","3C"],"kept":["X1"]},{"type":"active","seat":0,"cards":["9S","2D"],"kept":["2D"]},{"type":"active","seat":1,"cards":["AC","9D"],"kept":[]},{"type":"active","seat":2,"cards":["5H","4D"],"kept":["5H"]},{"type":"active","seat":1,"cards":["TH","4S"],"kept":["4S"]},{"type":"check","seat":0},{"type":"raise","seat":1,"to":15},{"type":"fold","seat":2},{"type":"call","seat":0}],"stacks_after":[50,230,20],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074715226439680","1456074715310325760","1456074715394211840"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',3,1.76722570940000510211e+09,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[50,230,20],"carried":0,"events":[{"type":"stock","seat":1,"card":"JH"},{"type":"stock","seat":2,"card":"JS"},{"type":"stock","seat":0,"card":"AC"},{"type":"active","seat":1,"cards":["KH","9D"],"kept":["KH"]},{"type":"active","seat":2,"cards":["4H","6H"],"kept":[]},{"type":"active","seat":0,"cards":["8S","3C"],"kept":["3C"]},{"type":"active","seat":1,"cards":["6D","X2"],"kept":["X2"]},{"type":"active","seat":2,"cards":["AH","TC"],"kept":[]},{"type":"active","seat":0,"cards":["6C","AD"],"kept":["6C","AD"]},{"type":"active","seat":1,"cards":["7S","KC"],"kept":[]},{"type":"active","seat":2,"cards":["7H","2S"],"kept":["2S"]},{"type":"active","seat":0,"cards":["3S","8D"],"kept":[]},{"type":"active","seat":1,"cards":["5D","4D"],"kept":[]},{"type":"active","seat":2,"cards":["TH","8H"],"kept":[]},{"type":"active","seat":0,"cards":["2D","2H"],"kept":[]},{"type":"active","seat":1,"cards":["QH","QS"],"kept":["QH"]},{"type":"active","seat":2,"cards":["JC","QC"],"kept":["JC"]},{"type":"active","seat":0,"cards":["TD","5H"],"kept":[]},{"type":"active","seat":1,"cards":["JD","3H"],"kept":["3H"]},{"type":"active","seat":2,"cards":["KS","3D"],"kept":["KS"]},{"type":"active","seat":0,"cards":["X1","8C"],"kept":["X1"]},{"type":"active","seat":2,"cards":["7D","5S"],"kept":["5S"]},{"type":"raise","seat":1,"to":15},{"type":"fold","seat":2},{"type":"raise","seat":0,"to":30},{"type":"raise","seat":1,"to":45},{"type":"fold","seat":0}],"stacks_after":[15,270,15],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074715226439680","1456074715310325760","1456074715394211840"]}');
INSERT INTO "hands" VALUES('169649ac6bee',1,1.76722573855000495909e+09,'{"format":1,"game":"poker-roulette","table":"169649ac6bee","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"AC"},{"type":"stock","seat":0,"card":"QS"},{"type":"stock","seat":1,"card":"5S"},{"type":"active","seat":2,"cards":["KD","4H"],"kept":[]},{"type":"active","seat":0,"cards":["3C","7S"],"kept":["7S"]},{"type":"active","seat":1,"cards":["5H","2S"],"kept":["5H","2S"]},{"type":"active","seat":2,"cards":["TS","4D"],"kept":[]},{"type":"active","seat":0,"cards":["JC","8C"],"kept":[]},{"type":"active","seat":1,"cards":["6C","6S"],"kept":["6S"]},{"type":"active","seat":2,"cards":["KC","JH"],"kept":["KC"]},{"type":"active","seat":0,"cards":["KH","3S"],"kept":["3S"]},{"type":"active","seat":1,"cards":["2C","5C"],"kept":["5C"]},{"type":"active","seat":2,"cards":["8H","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["JD","TD"],"kept":[]},{"type":"active","seat":2,"cards":["3H","AS"],"kept":["AS"]},{"type":"active","seat":0,"cards":["8D","7C"],"kept":[]},{"type":"active","seat":2,"cards":["QD","9C"],"kept":["9C"]},{"type":"active","seat":0,"cards":["9H","TC"],"kept":[]},{"type":"active","seat":0,"cards":["QH","6H"],"kept":["QH"]},{"type":"active","seat":0,"cards":["4S","9S"],"kept":["9S"]},{"type":"check","seat":2},{"type":"check","seat":0},{"type":"raise","seat":1,"to":68},{"type":"fold","seat":2},{"type":"fold","seat":0}],"stacks_after":[95,110,95],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456075008240517120","1456074991295528960","1456074999768023040"]}');
INSERT INTO "hands" VALUES('169649ac6bee',2,1.76722573855000495909e+09,'{"format":1,"game":"poker-roulette","table":"169649ac6bee","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[95,110,95],"carried":0,"events":[{"type":"stock","seat":0,"card":"AS"},{"type":"stock","seat":1,"card":"9H"},{"type":"stock","seat":2,"card":"2D"},{"type":"active","seat":0,"cards":["7D","6H"],"kept":[]},{"type":"active","seat":1,"cards":["X2","4D"],"kept":["X2"]},{"type":"active","seat":2,"cards":["9C","JD"],"kept":["JD"]},{"type":"active","seat":0,"cards":["QH","AH"],"kept":["AH"]},{"type":"active","seat":1,"cards":["2H","4S"],"kept":["2H"]},{"type":"active","seat":2,"cards":["9S","6S"],"kept":[]},{"type":"active","seat":0,"cards":["3S","TD"],"kept":["3S"]},{"type":"active","seat":1,"cards":["KH","8S"],"kept":["KH"]},{"type":"active","seat":2,"cards":["KC","5C"],"kept":[]},{"type":"active","seat":0,"cards":["8C","4H"],"kept":[]},{"type":"active","seat":1,"cards":["9D","AC"],"kept":["9D"]},{"type":"active","seat":2,"cards":["QC","KD"],"kept":["KD"]},{"type":"active","seat":0,"cards":["JS","7C"],"kept":["JS"]},{"type":"active","seat":2,"cards":["JC","TS"],"kept":[]},{"type":"active","seat":0,"cards":["7S","JH"],"kept":["7S"]},{"type":"active","seat":2,"cards":["X1","8H"],"kept":["X1"]},{"type":"active","seat":2,"cards":["TC","TH"],"kept":[]},{"type":"active","seat":2,"cards":["5D","KS"],"kept":["5D"]},{"type":"check","seat":0},{"type":"raise","seat":1,"to":17},{"type":"call","seat":2},{"type":"fold","seat":0}],"stacks_after":[90,88,122],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456075008240517120","1456074991295528960","1456074999768023040"]}');
INSERT INTO "hands" VALUES('169649ac6bee',3,1.76722573855000495909e+09,'{"format":1,"game":"poker-roulette","table":"169649ac6bee","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[90,88,122],"carried":0,"events":[{"type":"stock","seat":1,"card":"7H"},{"type":"stock","seat":2,"card":"2S"},{"type":"stock","seat":0,"card":"2D"},{"type":"active","seat":1,"cards":["TS","KH"],"kept":["KH"]},{"type":"active","seat":2,"cards":["5D","4D"],"kept":[]},{"type":"active","seat":0,"cards":["X1","JS"],"kept":["X1"]},{"type":"active","seat":1,"cards":["8D","9H"],"kept":["9H"]},{"type":"active","seat":2,"cards":["TD","9S"],"kept":["9S"]},{"type":"active","seat":0,"cards":["QS","AS"],"kept":[]},{"type":"active","seat":1,"cards":["KC","3D"],"kept":[]},{"type":"active","seat":2,"cards":["2C","4S"],"kept":["2C","4S"]},{"type":"active","seat":0,"cards":["4C","6D"],"kept":["6D"]},{"type":"active","seat":1,"cards":["6H","3H"],"kept":["6H","3H"]},{"type":"active","seat":2,"cards":["QD","AH"],"kept":[]},{"type":"active","seat":0,"cards":["6S","3S"],"kept":[]},{"type":"active","seat":2,"cards":["X2","5C"],"kept":["X2"]},{"type":"active","seat":0,"cards":["9D","KS"],"kept":["9D"]},{"type":"active","seat":0,"cards":["8C","KD"],"kept":["KD"]},{"type":"raise","seat":1,"to":15},{"type":"call","seat":2},{"type":"call","seat":0}],"stacks_after":[130,68,102],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456075008240517120","1456074991295528960","1456074999768023040"]}');
INSERT INTO "hands" VALUES('169649ac6bee',4,1.76722573855000495909e+09,'{"format":1,"game":"poker-roulette","table":"169649ac6bee","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[130,68,102],"carried":0,"events":[{"type":"stock","seat":2,"card":"QC"},{"type":"stock","seat":0,"card":"2S"},{"type":"stock","seat":1,"card":"4H"},{"type":"active","seat":2,"cards":["2D","9C"],"kept":["9C"]},{"type":"active","seat":0,"cards":["9D","KH"],"kept":[]},{"type":"active","seat":1,"cards":["TC","8C"],"kept":[]},{"type":"active","seat":2,"cards":["7D","3H"],"kept":[]},{"type":"active","seat":0,"cards":["5D","AH"],"kept":[]},{"type":"active","seat":1,"cards":["8S","AC"],"kept":[]},{"type":"active","seat":2,"cards":["6S","3D"],"kept":[]},{"type":"active","seat":0,"cards":["X2","6D"],"kept":["X2"]},{"type":"active","seat":1,"cards":["X1","7S"],"kept":["X1"]},{"type":"active","seat":2,"cards":["QH","JH"],"kept":["QH"]},{"type":"active","seat":0,"cards":["9S","JC"],"kept":["9S"]},{"type":"active","seat":1,"cards":["6C","TD"],"kept":[]},{"type":"active","seat":2,"cards":["QD","9H"],"kept":["QD"]},{"type":"active","seat":0,"cards":["8H","7H"],"kept":[]},{"type":"active","seat":1,"cards":["KD","2H"],"kept":["2H"]},{"type":"active","seat":2,"cards":["TS","4C"],"kept":["4C"]},{"type":"active","seat":0,"cards":["7C","JD"],"kept":[]},{"type":"active","seat":1,"cards":["TH","6H"],"kept":["TH","6H"]},{"type":"active","seat":0,"cards":["AS","QS"],"kept":["AS","QS"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[140,63,97],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456075008240517120","1456074991295528960","1456074999768023040"]}');
INSERT INTO "hands" VALUES('169649ac6bee',5,1.76722573855000495909e+09,'{"format":1,"game":"poker-roulette","table":"169649ac6bee","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[140,63,97],"carried":0,"events":[{"type":"stock","seat":0,"card":"7H"},{"type":"stock","seat":1,"card":"3S"},{"type":"stock","seat":2,"card":"3H"},{"type":"active","seat":0,"cards":["2S","TC"],"kept":[]},{"type":"active","seat":1,"cards":["7C","X2"],"kept":["X2"]},{"type":"active","seat":2,"cards":["2H","2C"],"kept":["2H"]},{"type":"active","seat":0,"cards":["6D","7D"],"kept":["7D"]},{"type":"active","seat":1,"cards":["5C","6C"],"kept":[]},{"type":"active","seat":2,"cards":["5H","8H"],"kept":["5H","8H"]},{"type":"active","seat":0,"cards":["KH","AD"],"kept":["KH"]},{"type":"active","seat":1,"cards":["JH","9D"],"kept":[]},{"type":"active","seat":2,"cards":["QS","TD"],"kept":[]},{"type":"active","seat":0,"cards":["4C","9C"],"kept":[]},{"type":"active","seat":1,"cards":["4H","5S"],"kept":["5S"]},{"type":"active","seat":2,"cards":["7S","3C"],"kept":["3C"]},{"type":"active","seat":0,"cards":["5D","6H"],"kept":["6H"]},{"type":"active","seat":1,"cards":["AS","JS"],"kept":["AS","JS"]},{"type":"active","seat":0,"cards":["8S","JD"],"kept":[]},{"type":"active","seat":0,"cards":["TH","9H"],"kept":["TH"]},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"check","seat":2}],"stacks_after":[135,73,92],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456075008240517120","1456074991295528960","1456074999768023040"]}');
INSERT INTO "hands" VALUES('169649ac6bee',6,1.76722573855000495909e+09,'{"format":1,"game":"poker-roulette","table":"169649ac6bee","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[135,73,92],"carried":0,"events":[{"type":"stock","seat":1,"card":"TH"},{"type":"stock","seat":2,"card":"4C"},{"type":"stock","seat":0,"card":"QH"},{"type":"active","seat":1,"cards":["AS","KS"],"kept":[]},{"type":"active","seat":2,"cards":["TD","8S"],"kept":[]},{"type":"active","seat":0,"cards":["AH","4D"],"kept":["AH"]},{"type":"active","seat":1,"cards":["2C","9S"],"kept":[]},{"type":"active","seat":2,"cards":["3C","5C"],"kept":["3C","5C"]},{"type":"active","seat":0,"cards":["9H","9D"],"kept":["9H"]},{"type":"active","seat":1,"cards":["TS","5H"],"kept":["TS","5H"]},{"type":"active","seat":2,"cards":["KH","7D"],"kept":[]},{"type":"active","seat":0,"cards":["JC","AC"],"kept":[]},{"type":"active","seat":1,"cards":["8D","4S"],"kept":[]},{"type":"active","seat":2,"cards":["KC","6S"],"kept":["KC"]},{"type":"active","seat":0,"cards":["5S","3D"],"kept":[]},{"type":"active","seat":1,"cards":["QS","3S"],"kept":[]},{"type":"active","seat":2,"cards":["QC","2D"],"kept":["QC"]},{"type":"active","seat":0,"cards":["4H","X1"],"kept":["4H","X1"]},{"type":"active","seat":1,"cards":["JD","2H"],"kept":["2H"]},{"type":"active","seat":1,"cards":["8C","JH"],"kept":["JH"]},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"call","seat":2}],"stacks_after":[160,68,72],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456075008240517120","1456074991295528960","1456074999768023040"]}');
INSERT INTO "hands" VALUES('70eeaec06ce1',1,1.76722573855000495909e+09,'{"format":1,"game":"poker-roulette","table":"70eeaec06ce1","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"JH"},{"type":"stock","seat":0,"card":"4S"},{"type":"stock","seat":1,"card":"KD"},{"type":"active","seat":2,"cards":["3D","3H"],"kept":["3H"]},{"type":"active","seat":0,"cards":["TC","2D"],"kept":[]},{"type":"active","seat":1,"cards":["9S","KC"],"kept":["KC"]},{"type":"active","seat":2,"cards":["9D","5H"],"kept":["5H"]},{"type":"active","seat":0,"cards":["3C","AD"],"kept":[]},{"type":"active","seat":1,"cards":["5D","3S"],"kept":["5D"]},{"type":"active","seat":2,"cards":["5C","AS"],"kept":[]},{"type":"active","seat":0,"cards":["2S","8S"],"kept":["2S","8S"]},{"type":"active","seat":1,"cards":["TH","6H"],"kept":[]},{"type":"active","seat":2,"cards":["8C","4C"],"kept":[]},{"type":"active","seat":0,"cards":["6D","TD"],"kept":[]},{"type":"active","seat":1,"cards":["7D","KS"],"kept":["7D","KS"]},{"type":"active","seat":2,"cards":["7H","2H"],"kept":["7H","2H"]},{"type":"active","seat":0,"cards":["QD","2C"],"kept":[]},{"type":"active","seat":0,"cards":["TS","8D"],"kept":["TS"]},{"type":"active","seat":0,"cards":["5S","X1"],"kept":["X1"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"raise","seat":2,"to":83},{"type":"call","seat":0},{"type":"raise","seat":1,"to":95},{"type":"call","seat":2},{"type":"call","seat":0}],"stacks_after":[300,0,0],"carried_after":0,"commitment":"06ae78316e048a281ee2d94d3069ee0d4360c78654ccf1446cb68d8e4d523f52","nonces":["1456074982823034880","1456074965878046720","1456074974350540800"]}');
INSERT INTO "hands" VALUES('9a74a0f3c71e',1,1.76722578555000495907e+09,'{"format":1,"game":"poker-roulette","table":"9a74a0f3c71e","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"2H"},{"type":"stock","seat":0,"card":"AC"},{"type":"stock","seat":1,"card":"TD"},{"type":"active","seat":2,"cards":["4C","7C"],"kept":[]},{"type":"active","seat":0,"cards":["5H","8C"],"kept":["8C"]},{"type":"active","seat":1,"cards":["9C","2S"],"kept":[]},{"type":"active","seat":2,"cards":["TH","2D"],"kept":["TH","2D"]},{"type":"active","seat":0,"cards":["3C","QH"],"kept":["3C"]},{"type":"active","seat":1,"cards":["6H","8D"],"kept":["8D"]},{"type":"active","seat":2,"cards":["JD","6C"],"kept":[]},{"type":"active","seat":0,"cards":["TC","JS"],"kept":["TC"]},{"type":"active","seat":1,"cards":["4D","KS"],"kept":["4D"]},{"type":"active","seat":2,"cards":["8H","AS"],"kept":["8H"]},{"type":"active","seat":0,"cards":["KH","7S"],"kept":[]},{"type":"active","seat":1,"cards":["4H","X2"],"kept":["X2"]},{"type":"active","seat":2,"cards":["QC","7D"],"kept":[]},{"type":"active","seat":0,"cards":["5D","2C"],"kept":["2C"]},{"type":"active","seat":1,"cards":["9H","8S"],"kept":[]},{"type":"active","seat":2,"cards":["9S","6S"],"kept":[]},{"type":"active","seat":1,"cards":["3S","5C"],"kept":[]},{"type":"active","seat":2,"cards":["3D","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["5S","JH"],"kept":[]},{"type":"active","seat":1,"cards":["6D","QS"],"kept":["6D"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"fold","seat":2}],"stacks_after":[80,125,95],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456074982823034880","1456075008240517120","1456074999768023040"]}');
INSERT INTO "hands" VALUES('9a74a0f3c71e',2,1.76722578555000495907e+09,'{"format":1,"game":"poker-roulette","table":"9a74a0f3c71e","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[80,125,95],"carried":0,"events":[{"type":"stock","seat":0,"card":"QS"},{"type":"stock","seat":1,"card":"3C"},{"type":"stock","seat":2,"card":"AH"},{"type":"active","seat":0,"cards":["3S","4C"],"kept":["3S"]},{"type":"active","seat":1,"cards":["5S","JC"],"kept":["JC"]},{"type":"active","seat":2,"cards":["5H","2H"],"kept":["5H","2H"]},{"type":"active","seat":0,"cards":["2D","8D"],"kept":[]},{"type":"active","seat":1,"cards":["7S","3H"],"kept":["3H"]},{"type":"active","seat":2,"cards":["4D","KC"],"kept":[]},{"type":"active","seat":0,"cards":["AD","7C"],"kept":[]},{"type":"active","seat":1,"cards":["TH","7H"],"kept":[]},{"type":"active","seat":2,"cards":["JD","QC"],"kept":[]},{"type":"active","seat":0,"cards":["4H","5C"],"kept":[]},{"type":"active","seat":1,"cards":["9D","KS"],"kept":[]},{"type":"active","seat":2,"cards":["TD","3D"],"kept":[]},{"type":"active","seat":0,"cards":["6S","7D"],"kept":["6S"]},{"type":"active","seat":1,"cards":["4S","9S"],"kept":[]},{"type":"active","seat":2,"cards":["AS","KD"],"kept":["AS"]},{"type":"active","seat":0,"cards":["5D","KH"],"kept":[]},{"type":"active","seat":1,"cards":["2C","TC"],"kept":["2C","TC"]},{"type":"active","seat":2,"cards":["JS","6C"],"kept":[]},{"type":"active","seat":0,"cards":["AC","JH"],"kept":[]},{"type":"active","seat":2,"cards":["8S","6H"],"kept":["6H"]},{"type":"active","seat":0,"cards":["TS","6D"],"kept":["TS"]},{"type":"active","seat":0,"cards":["X1","9H"],"kept":["X1"]},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"call","seat":2}],"stacks_after":[105,120,75],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456074982823034880","1456075008240517120","1456074999768023040"]}');
INSERT INTO "hands" VALUES('9a74a0f3c71e',3,1.76722578555000495907e+09,'{"format":1,"game":"poker-roulette","table":"9a74a0f3c71e","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[105,120,75],"carried":0,"events":[{"type":"stock","seat":1,"card":"7S"},{"type":"stock","seat":2,"card":"TC"},{"type":"stock","seat":0,"card":"KH"},{"type":"active","seat":1,"cards":["JC","8S"],"kept":["8S"]},{"type":"active","seat":2,"cards":["AS","TH"],"kept":["TH"]},{"type":"active","seat":0,"cards":["QD","2S"],"kept":[]},{"type":"active","seat":1,"cards":["9D","6D"],"kept":[]},{"type":"active","seat":2,"cards":["TS","TD"],"kept":["TS","TD"]},{"type":"active","seat":0,"cards":["9S","7D"],"kept":[]},{"type":"active","seat":1,"cards":["3H","4S"],"kept":["4S"]},{"type":"active","seat":2,"cards":["QH","2H"],"kept":[]},{"type":"active","seat":0,"cards":["8H","X2"],"kept":["8H","X2"]},{"type":"active","seat":1,"cards":["QS","AD"],"kept":["QS"]},{"type":"active","seat":2,"cards":["5S","AH"],"kept":[]},{"type":"active","seat":0,"cards":["JS","6C"],"kept":[]},{"type":"active","seat":1,"cards":["4D","AC"],"kept":[]},{"type":"active","seat":2,"cards":["JH","7H"],"kept":[]},{"type":"active","seat":0,"cards":["2C","KD"],"kept":["KD"]},{"type":"active","seat":1,"cards":["4H","X1"],"kept":["X1"]},{"type":"active","seat":2,"cards":["9H","5C"],"kept":["5C"]},{"type":"active","seat":0,"cards":["3C","5D"],"kept":[]},{"type":"active","seat":0,"cards":["9C","KS"],"kept":["KS"]},{"type":"raise","seat":1,"to":111},{"type":"call","seat":2},{"type":"call","seat":0}],"stacks_after":[285,15,0],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456074982823034880","1456075008240517120","1456074999768023040"]}');
INSERT INTO "hands" VALUES('9a74a0f3c71e',4,1.76722578555000495907e+09,'{"format":1,"game":"poker-roulette","table":"9a74a0f3c71e","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[285,15,0],"carried":0,"events":[{"type":"stock","seat":0,"card":"4H"},{"type":"stock","seat":1,"card":"TS"},{"type":"active","seat":0,"cards":["9H","6D"],"kept":["9H"]},{"type":"active","seat":1,"cards":["3H","7S"],"kept":["7S"]},{"type":"active","seat":0,"cards":["3C","9C"],"kept":[]},{"type":"active","seat":1,"cards":["4S","4D"],"kept":["4S"]},{"type":"active","seat":0,"cards":["KD","5C"],"kept":[]},{"type":"active","seat":1,"cards":["TD","TH"],"kept":["TD","TH"]},{"type":"active","seat":0,"cards":["2D","6C"],"kept":[]},{"type":"active","seat":0,"cards":["9D","X1"],"kept":["X1"]},{"type":"active","seat":0,"cards":["KC","8C"],"kept":[]},{"type":"active","seat":0,"cards":["8D","2C"],"kept":[]},{"type":"active","seat":0,"cards":["2S","TC"],"kept":[]},{"type":"active","seat":0,"cards":["9S","KS"],"kept":[]},{"type":"active","seat":0,"cards":["X2","3S"],"kept":["X2"]},{"type":"active","seat":0,"cards":["6H","QD"],"kept":["6H"]},{"type":"raise","seat":0,"to":233},{"type":"fold","seat":1}],"stacks_after":[290,10,0],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456074982823034880","1456075008240517120","1456074999768023040"]}');
INSERT INTO "hands" VALUES('9a74a0f3c71e',5,1.76722578555000495907e+09,'{"format":1,"game":"poker-roulette","table":"9a74a0f3c71e","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[290,10,0],"carried":0,"events":[{"type":"stock","seat":1,"card":"QC"},{"type":"stock","seat":0,"card":"AS"},{"type":"active","seat":1,"cards":["6C","6D"],"kept":["6C"]},{"type":"active","seat":0,"cards":["2D","7S"],"kept":["7S"]},{"type":"active","seat":1,"cards":["JD","JH"],"kept":[]},{"type":"active","seat":0,"cards":["KC","6H"],"kept":[]},{"type":"active","seat":1,"cards":["AD","5C"],"kept":["5C"]},{"type":"active","seat":0,"cards":["JC","QH"],"kept":[]},{"type":"active","seat":1,"cards":["8S","3S"],"kept":[]},{"type":"active","seat":0,"cards":["5H","9H"],"kept":[]},{"type":"active","seat":1,"cards":["JS","AC"],"kept":["AC"]},{"type":"active","seat":0,"cards":["9S","3H"],"kept":["9S"]},{"type":"active","seat":1,"cards":["5S","2H"],"kept":[]},{"type":"active","seat":0,"cards":["7H","TC"],"kept":[]},{"type":"active","seat":1,"cards":["4C","TH"],"kept":["4C"]},{"type":"active","seat":0,"cards":["X2","AH"],"kept":["X2","AH"]},{"type":"raise","seat":1,"to":5},{"type":"fold","seat":0}],"stacks_after":[285,15,0],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456074982823034880","1456075008240517120","1456074999768023040"]}');
INSERT INTO "hands" VALUES('9a74a0f3c71e',6,1.76722578555000495907e+09,'{"format":1,"game":"poker-roulette","table":"9a74a0f3c71e","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[285,15,0],"carried":0,"events":[{"type":"stock","seat":0,"card":"9D"},{"type":"stock","seat":1,"card":"5C"},{"type":"active","seat":0,"cards":["2H","TS"],"kept":[]},{"type":"active","seat":1,"cards":["AS","2C"],"kept":["2C"]},{"type":"active","seat":0,"cards":["9H","KS"],"kept":["9H"]},{"type":"active","seat":1,"cards":["QC","5D"],"kept":["QC","5D"]},{"type":"active","seat":0,"cards":["AD","4S"],"kept":["AD"]},{"type":"active","seat":1,"cards":["7S","8C"],"kept":["8C"]},{"type":"active","seat":0,"cards":["4H","8H"],"kept":[]},{"type":"active","seat":0,"cards":["8S","TD"],"kept":["TD"]},{"type":"active","seat":0,"cards":["6S","TH"],"kept":[]},{"type":"active","seat":0,"cards":["7C","7H"],"kept":[]},{"type":"active","seat":0,"cards":["4C","8D"],"kept":["8D"]},{"type":"raise","seat":0,"to":9},{"type":"fold","seat":1}],"stacks_after":[290,10,0],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456074982823034880","1456075008240517120","1456074999768023040"]}');
INSERT INTO "hands" VALUES('6b5e248a8aeb',1,1.76722579513000607491e+09,'{"format":1,"game":"julepe","table":"6b5e248a8aeb","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human","human"],"dealer":3,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["7H","KH","JC","QH","3D"]},{"type":"deal","seat":1,"cards":["3C","3H","5H","2H","QS"]},{"type":"deal","seat":2,"cards":["7S","5D","3S","6H","QD"]},{"type":"deal","seat":3,"cards":["7D","6D","KS","2S","6S"]},{"type":"turn_up","card":"JH"},{"type":"swap","seat":3,"discard":"7D","position":0},{"type":"pass","seat":0},{"type":"pass","seat":1},{"type":"stay","seat":2,"discards":["6H","QD"],"draws":["KD","AS"]},{"type":"stay","seat":3,"discards":[],"draws":[]},{"type":"play","seat":2,"card":"3S"},{"type":"play","seat":3,"card":"2S"},{"type":"play","seat":2,"card":"5D"},{"type":"play","seat":3,"card":"6D"},{"type":"play","seat":3,"card":"KS"},{"type":"play","seat":2,"card":"AS"},{"type":"play","seat":2,"card":"7S"},{"type":"play","seat":3,"card":"6S"},{"type":"play","seat":2,"card":"KD"},{"type":"play","seat":3,"card":"JH"}],"stacks_after":[100,100,115,85],"carried_after":0,"commitment":"7bf04e45f325cb8c18af2e92279c8e6ccbbc48b84127b3b8a2175bc0832a05a6","nonces":["1456075239095009281","1456075239178895360","1456075239262781440","1456075239346667520"]}');
INSERT INTO "hands" VALUES('c31b49759099',1,1.76722581797000598911e+09,'{"format":1,"game":"poker-roulette","table":"c31b49759099","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human","human"],"dealer":2,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"stock","seat":3,"card":"AC"},{"type":"stock","seat":0,"card":"KC"},{"type":"stock","seat":1,"card":"8H"},{"type":"stock","seat":2,"card":"QH"},{"type":"active","seat":3,"cards":["AD","2C"],"kept":["AD","2C"]},{"type":"active","seat":0,"cards":["8D","8S"],"kept":[]},{"type":"active","seat":1,"cards":["AH","5C"],"kept":["AH"]},{"type":"active","seat":2,"cards":["2H","JH"],"kept":["2H","JH"]},{"type":"active","seat":3,"cards":["7S","X1"],"kept":["X1"]},{"type":"active","seat":0,"cards":["QS","6H"],"kept":[]},{"type":"active","seat":1,"cards":["3C","4H"],"kept":["4H"]},{"type":"active","seat":2,"cards":["6S","9S"],"kept":[]},{"type":"active","seat":3,"cards":["2S","7H"],"kept":[]},{"type":"active","seat":0,"cards":["TC","4D"],"kept":["TC"]},{"type":"active","seat":1,"cards":["4S","7D"],"kept":[]},{"type":"active","seat":2,"cards":["KD","3D"],"kept":[]},{"type":"active","seat":3,"cards":["TD","JD"],"kept":[]},{"type":"active","seat":0,"cards":["JC","6D"],"kept":["JC"]},{"type":"active","seat":1,"cards":["6C","9D"],"kept":[]},{"type":"active","seat":2,"cards":["8C","QC"],"kept":["QC"]},{"type":"active","seat":3,"cards":["TS","5D"],"kept":[]},{"type":"active","seat":0,"cards":["KS","2D"],"kept":["KS"]},{"type":"active","seat":1,"cards":["AS","5S"],"kept":[]},{"type":"active","seat":2,"cards":["X2","QD"],"kept":["X2"]},{"type":"active","seat":3,"cards":["TH","7C"],"kept":["7C"]},{"type":"active","seat":0,"cards":["JS","4C"],"kept":["4C"]},{"type":"active","seat":1,"cards":["9H","5H"],"kept":["9H","5H"]},{"type":"check","seat":3},{"type":"raise","seat":0,"to":10},{"type":"fold","seat":1},{"type":"fold","seat":2},{"type":"fold","seat":3}],"stacks_after":[115,95,95,95],"carried_after":0,"commitment":"919370f4c94c0d4a8b38907dae299a9ff57919ee3b8568732838175028b2260a","nonces":["1456075337367552003","1456075337451438080","1456075337535324160","1456075337619210240"]}');
INSERT INTO "hands" VALUES('db33ba030fc1',1,1.76722584759000611305e+09,'{"format":1,"game":"julepe","table":"db33ba030fc1","hand":1,"options":{"ante":5,"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"},"players":["human","human"],"dealer":1,"stacks":[100,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["7D","6H","3S","QS","JC"]},{"type":"deal","seat":1,"cards":["2H","2D","KH","4H","2S"]},{"type":"turn_up","card":"JD"},{"type":"swap","seat":1,"discard":"2H","position":0},{"type":"pass","seat":0}],"stacks_after":[100,100],"carried_after":0,"commitment":"06a8801cdd1c5a42ad4cc803da953becc15a4be01e4f6c92806fdf3cbf93eb63","nonces":["1456075437779189764","1456075437863075840"],"guests":[0,1]}');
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
INSERT INTO "laurels" VALUES(1456074443980800032,1,0,1,1456074443980800037,160);
INSERT INTO "laurels" VALUES(1456074443980800032,1,1,2,1456074443980800038,-50);
INSERT INTO "laurels" VALUES(1456074443980800032,1,2,3,1456074443980800036,-110);
CREATE TABLE marks (
    guild_id  BIGINT NOT NULL,
    mark      TEXT NOT NULL, -- a keyed hash of a forgotten member's id
    expires   DOUBLE PRECISION NOT NULL,
    daily_at  DOUBLE PRECISION,
    top_up_at DOUBLE PRECISION, struck INTEGER NOT NULL DEFAULT 0, given BIGINT NOT NULL DEFAULT 0, given_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;
INSERT INTO "marks" VALUES(1456074443980800032,'faadefad524bb0dd69d2233532f3dc62ffb7023aba577e6cb81fd33312c9932c',1.76981772441000509256e+09,1.76722572441000509257e+09,NULL,0,0,NULL);
CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL, chips BIGINT NOT NULL DEFAULT 0, daily_at DOUBLE PRECISION, top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800036,'Ana',1767225600.0,975,1.76722572441000509257e+09,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800037,'Bo',1767225600.02,1185,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800038,'Cy',1767225600.04,1035,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800039,'Di',1.76722578963000488284e+09,980,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965794160641,'Mo',1.76722572441000509257e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965794160664,'Guest 1',1.76722572441000509257e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965794160665,'Guest 2',1.7672257264500050545e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965794160666,'Guest 3',1.76722572847000503537e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965794160667,'Guest 4',1.76722573049000501637e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965794160668,'Guest 5',1.76722573251000499719e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965794160669,'Guest 6',1.76722573453000497819e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965794160670,'Guest 7',1.76722578755000495911e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075437779189761,'Ed',1.76722583694000601769e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075437779189762,'Flo',1.76722583696000599866e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075437779189763,'Gus',1.76722586260000610351e+09,1000,NULL,NULL);
CREATE TABLE migrations (
    number INTEGER PRIMARY KEY
);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
INSERT INTO "migrations" VALUES(4);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id),
    version  BIGINT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    move     TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('169649ac6bee',1,1.76722573655000495906e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('169649ac6bee',2,1.76722573765000510212e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',3,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',4,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',5,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',6,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',7,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":68}}');
INSERT INTO "moves" VALUES('169649ac6bee',8,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',9,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',10,1.76722573855000495909e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('169649ac6bee',11,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',12,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',13,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',14,1.76722573855000495909e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',15,1.76722573855000495909e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":17}}');
INSERT INTO "moves" VALUES('169649ac6bee',16,1.76722573855000495909e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',17,1.76722573855000495909e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',18,1.76722573855000495909e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('169649ac6bee',19,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',20,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',21,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',22,1.76722573855000495909e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('169649ac6bee',23,1.76722573855000495909e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',24,1.76722573855000495909e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',25,1.76722573855000495909e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('169649ac6bee',26,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',27,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',28,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',29,1.76722573855000495909e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',30,1.76722573855000495909e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('169649ac6bee',31,1.76722573855000495909e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',32,1.76722573855000495909e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',33,1.76722573855000495909e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('169649ac6bee',34,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',35,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',36,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',37,1.76722573855000495909e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',38,1.76722573855000495909e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',39,1.76722573855000495909e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',40,1.76722573855000495909e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('169649ac6bee',41,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',42,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',43,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('169649ac6bee',44,1.76722573855000495909e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',45,1.76722573855000495909e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',46,1.76722573855000495909e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('169649ac6bee',47,1.76722573855000495909e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',48,1.76722573855000495909e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('169649ac6bee',49,1.76722573855000495909e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('680fba0d6aa8',1,1.76722578355000495917e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('680fba0d6aa8',2,1.7672257846500051021e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('680fba0d6aa8',3,1.76722578575000500676e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('680fba0d6aa8',4,1.76722578685000491138e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('680fba0d6aa8',5,1.76722580685000491135e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',1,1.76722578957000493998e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',2,1.7672257895900049209e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',3,1.76722578961000490187e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',4,1.76722578963000488284e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',5,1.7672257896500051022e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',6,1.76722578995000505447e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',7,1.7672257902700049877e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',8,1.76722579057000493997e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',9,1.76722579087000489237e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"discard","cards":["6H","QD"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',10,1.76722579119000506404e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',11,1.76722579151000499728e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["3S"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',12,1.76722579183000493051e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["2S"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',13,1.76722579215000510218e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',14,1.76722579247000503542e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',15,1.76722579279000496866e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',16,1.76722579311000490189e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["AS"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',17,1.76722579341000509255e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["7S"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',18,1.76722579373000502579e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["6S"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',19,1.76722579443000507356e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":2,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',20,1.76722579513000607491e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":3,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',21,1.76722581013000607495e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',22,1.76722581044000601763e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',23,1.76722581076000595087e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"discard","cards":["AH","7H"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',24,1.76722581108000588411e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',25,1.76722581138000607494e+09,'{"step":"move","hand":2,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',26,1.76722581170000600818e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":["3H","QH"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',27,1.76722581202000594141e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["QS"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',28,1.76722581234000611308e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',29,1.76722581266000604632e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["KC"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',30,1.76722581298000597956e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["JC"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',31,1.76722583298000597952e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('70eeaec06ce1',1,1.76722573655000495906e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('70eeaec06ce1',2,1.76722573765000510212e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('70eeaec06ce1',3,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('70eeaec06ce1',4,1.76722573855000495909e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('70eeaec06ce1',5,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('70eeaec06ce1',6,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('70eeaec06ce1',7,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('70eeaec06ce1',8,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"raise","cards":[],"number":83}}');
INSERT INTO "moves" VALUES('70eeaec06ce1',9,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('70eeaec06ce1',10,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":95}}');
INSERT INTO "moves" VALUES('70eeaec06ce1',11,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('70eeaec06ce1',12,1.76722573855000495909e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('70eeaec06ce1',13,1.76722573855000495909e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('88c2cb11df2a',1,1.76722586262000608443e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('88c2cb11df2a',2,1.76722586264000606536e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',1,1.76722578355000495917e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',2,1.7672257846500051021e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',3,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',4,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',5,1.76722578555000495907e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',6,1.76722578555000495907e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',7,1.76722578555000495907e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',8,1.76722578555000495907e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',9,1.76722578555000495907e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',10,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',11,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',12,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',13,1.76722578555000495907e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',14,1.76722578555000495907e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',15,1.76722578555000495907e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',16,1.76722578555000495907e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',17,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',18,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',19,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',20,1.76722578555000495907e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"raise","cards":[],"number":111}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',21,1.76722578555000495907e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',22,1.76722578555000495907e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',23,1.76722578555000495907e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',24,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',25,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',26,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',27,1.76722578555000495907e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"raise","cards":[],"number":233}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',28,1.76722578555000495907e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',29,1.76722578555000495907e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',30,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',31,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',32,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',33,1.76722578555000495907e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',34,1.76722578555000495907e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',35,1.76722578555000495907e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',36,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',37,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',38,1.76722578555000495907e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',39,1.76722578555000495907e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"raise","cards":[],"number":9}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',40,1.76722578555000495907e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a74a0f3c71e',41,1.76722578555000495907e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('c31b49759099',1,1.76722581300000596048e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('c31b49759099',2,1.76722581302000594141e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('c31b49759099',3,1.76722581304000592224e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('c31b49759099',4,1.76722581306000590321e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('c31b49759099',5,1.76722581308000588418e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('c31b49759099',6,1.76722581418000602724e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('c31b49759099',7,1.76722581528000593185e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('c31b49759099',8,1.76722581638000607491e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('c31b49759099',9,1.76722581669000601773e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('c31b49759099',10,1.76722581701000595096e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":10}}');
INSERT INTO "moves" VALUES('c31b49759099',11,1.7672258173300058842e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('c31b49759099',12,1.76722581765000605587e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('c31b49759099',13,1.76722581797000598911e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('c31b49759099',14,1.7672258329700059891e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('c31b49759099',15,1.76722583407000589372e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('c31b49759099',16,1.76722583517000603678e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('c31b49759099',17,1.76722583627000594131e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('c31b49759099',18,1.76722583658000588413e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('c31b49759099',19,1.7672258369000060558e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":20}}');
INSERT INTO "moves" VALUES('c31b49759099',20,1.76722583692000603673e+09,'{"step":"leave"}');
INSERT INTO "moves" VALUES('c31b49759099',21,1.76722585690000605577e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',1,1.76722566467000508309e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',2,1.76722566469000506405e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',3,1.76722566471000504489e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',4,1.76722566473000502586e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',5,1.76722566583000493048e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',6,1.76722566693000507354e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',7,1.76722566803000497815e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',8,1.76722566834000492097e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',9,1.76722566866000509264e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":10}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',10,1.76722566898000502588e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',11,1.76722566930000495911e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"raise","cards":[],"number":70}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',12,1.76722566962000489235e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',13,1.76722566994000506402e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',14,1.76722568494000506402e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',15,1.76722568604000496864e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',16,1.7672256871400051117e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',17,1.76722568824000501636e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',18,1.76722568855000495904e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',19,1.76722568887000489228e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',20,1.76722568919000506395e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',21,1.76722568951000499727e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',22,1.76722570451000499719e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',23,1.76722570561000490185e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',24,1.7672257067100050449e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',25,1.76722570781000494957e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',26,1.76722570812000489238e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',27,1.76722570844000506401e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',28,1.76722570876000499725e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"raise","cards":[],"number":30}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',29,1.76722570908000493048e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"raise","cards":[],"number":45}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',30,1.76722570940000510211e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',31,1.76722572440000510215e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('db33ba030fc1',1,1.76722583694000601769e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('db33ba030fc1',2,1.76722583696000599866e+09,'{"step":"deal_in"}');
INSERT INTO "moves" VALUES('db33ba030fc1',3,1.7672258469600059986e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('db33ba030fc1',4,1.76722584727000594142e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"swap","cards":[],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('db33ba030fc1',5,1.76722584759000611305e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"pass","cards":[],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('db33ba030fc1',6,1.76722586259000611309e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('db33ba030fc1',7,1.76722586260000610351e+09,'{"step":"deal_in"}');
INSERT INTO "moves" VALUES('f5b16522b791',1,1767225600.0,'{"step":"open"}');
INSERT INTO "moves" VALUES('f5b16522b791',2,1767225600.02,'{"step":"join"}');
INSERT INTO "moves" VALUES('f5b16522b791',3,1767225600.04,'{"step":"join"}');
INSERT INTO "moves" VALUES('f5b16522b791',4,1767225600.06,'{"step":"start"}');
INSERT INTO "moves" VALUES('f5b16522b791',5,1767225600.36,'{"step":"move","hand":1,"seat":1,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',6,1767225600.68,'{"step":"move","hand":1,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',7,1767225601.0,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":["3S","7S"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',8,1767225601.32,'{"step":"move","hand":1,"seat":1,"move":{"action":"discard","cards":["KS","6S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',9,1767225601.64,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',10,1767225601.96,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["3C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',11,1767225602.28,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["QH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',12,1767225602.6,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',13,1767225602.92,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["JD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',14,1767225603.24,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["QC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',15,1767225603.56,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',16,1767225603.88,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["KC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',17,1.76722560458000111575e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":1,"move":{"action":"play","cards":["6H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',18,1.76722560528000211714e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',19,1.76722562028000211714e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',20,1.76722562059000301362e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',21,1.76722562091000294686e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":["4C","AD"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',22,1.76722562123000311853e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',23,1.76722562155000305177e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',24,1.767225621870002985e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["KH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',25,1.76722562219000291824e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',26,1.76722562251000308991e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["AC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',27,1.76722562283000302315e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["KC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',28,1.76722562315000295638e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',29,1.76722562347000288962e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["7S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',30,1.76722562379000306125e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',31,1.76722562411000299448e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["5S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',32,1.76722562443000292785e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["3S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',33,1.76722562473000311851e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["QD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',34,1.76722562505000305175e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',35,1.76722562537000298498e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["5H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',36,1.76722562607000303275e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":1,"move":{"action":"play","cards":["AS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',37,1.76722562677000308035e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":2,"move":{"action":"play","cards":["JC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',38,1.76722562747000408174e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":0,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',39,1.76722564247000408178e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',40,1.76722564278000402447e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',41,1.7672256431000039577e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"discard","cards":["JC","7C"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',42,1.76722564342000389094e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',43,1.7672256437400040627e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"discard","cards":["AC","5C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',44,1.76722564406000399593e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',45,1.76722564438000392917e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',46,1.7672256447000041008e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',47,1.76722564502000403403e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',48,1.76722564534000396727e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',49,1.7672256456600039005e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["6H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',50,1.76722564598000407218e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["4S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',51,1.76722564630000400541e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["3S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',52,1.76722564662000393865e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',53,1.76722564692000389096e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',54,1.76722564724000406272e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',55,1.76722564756000399596e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["KH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',56,1.76722564826000404355e+09,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":0,"move":{"action":"play","cards":["6S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',57,1.76722564896000409128e+09,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":1,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',58,1.76722564966000509267e+09,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":2,"move":{"action":"play","cards":["7S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',59,1.76722566466000509258e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('fec12ab6634b',1,1.76722586266000604633e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('fec12ab6634b',2,1.76722586336000609397e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"swap","cards":[],"number":0}}');
CREATE TABLE night_champions (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    role_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) WITHOUT ROWID;
CREATE TABLE night_entrants (
    night_id TEXT NOT NULL REFERENCES nights (id),
    number   INTEGER NOT NULL,
    user_id  BIGINT NOT NULL,
    fee      BIGINT NOT NULL,
    place    INTEGER,
    points   DOUBLE PRECISION,
    prize    BIGINT,
    PRIMARY KEY (night_id, number)
) WITHOUT ROWID;
INSERT INTO "night_entrants" VALUES('654f742f422f',1,1456074965794160664,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('654f742f422f',2,1456074965794160665,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('654f742f422f',3,1456074965794160666,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('654f742f422f',4,1456074965794160667,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('654f742f422f',5,1456074965794160668,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('654f742f422f',6,1456074965794160669,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('654f742f422f',7,1456074965794160670,20,NULL,NULL,NULL);
CREATE TABLE night_tables (
    table_id TEXT NOT NULL PRIMARY KEY,
    night_id TEXT NOT NULL REFERENCES nights (id),
    round    INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "night_tables" VALUES('169649ac6bee','654f742f422f',1);
INSERT INTO "night_tables" VALUES('680fba0d6aa8','654f742f422f',2);
INSERT INTO "night_tables" VALUES('70eeaec06ce1','654f742f422f',1);
INSERT INTO "night_tables" VALUES('9a74a0f3c71e','654f742f422f',2);
CREATE TABLE nights (
    id         TEXT NOT NULL PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game       TEXT NOT NULL,
    version    BIGINT NOT NULL,
    is_open    INTEGER NOT NULL,
    wrapped_up INTEGER NOT NULL,
    starts_at  DOUBLE PRECISION NOT NULL,
    message_id BIGINT, -- of its card, for as long as that is kept up to date
    shown      TEXT, -- a digest of what that shows
    snapshot   TEXT NOT NULL
, replaced_id BIGINT);
INSERT INTO "nights" VALUES('654f742f422f',1456074443980800032,1456074965794160663,'poker-roulette',23,1,0,1.7672269244100050926e+09,1456075016713011211,'0820d4c750a0226f','{"format":1,"night":{"id":"654f742f422f","guild_id":1456074443980800032,"channel_id":1456074965794160663,"settings":{"table":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"rounds":3,"entry":20,"weekly":null},"host":{"user_id":1456074965794160664,"name":"Guest 1","kind":"human","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"secret":"658416592f945495fc7d69d89fd0a47ad032fd497f919d15deb414aa46aae6f3","starts_at":1767226924.410005,"since":1767225783.550005,"remind_at":null,"planned_for":null,"entrants":[{"number":1,"player":{"user_id":1456074965794160664,"name":"Guest 1","kind":"human","nonce":"1456074965878046720","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"present":true,"asked_in":0},{"number":2,"player":{"user_id":1456074965794160665,"name":"Guest 2","kind":"human","nonce":"1456074974350540800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"present":true,"asked_in":0},{"number":3,"player":{"user_id":1456074965794160666,"name":"Guest 3","kind":"human","nonce":"1456074982823034880","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"present":true,"asked_in":0},{"number":4,"player":{"user_id":1456074965794160667,"name":"Guest 4","kind":"human","nonce":"1456074991295528960","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"present":true,"asked_in":0},{"number":5,"player":{"user_id":1456074965794160668,"name":"Guest 5","kind":"human","nonce":"1456074999768023040","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"present":true,"asked_in":0},{"number":6,"player":{"user_id":1456074965794160669,"name":"Guest 6","kind":"human","nonce":"1456075008240517120","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"present":true,"asked_in":0},{"number":7,"player":{"user_id":1456074965794160670,"name":"Guest 7","kind":"human","nonce":"1456075230622515200","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"present":true,"asked_in":2}],"rounds":[[{"id":"169649ac6bee","entrants":[6,4,5],"channel_id":1456075016713011201,"called":true,"opened":true,"places":[1,3,2],"nets":[60,-32,-28],"cut_short":false},{"id":"70eeaec06ce1","entrants":[3,1,2],"channel_id":1456075016713011206,"called":true,"opened":true,"places":[1,2,2],"nets":[200,-100,-100],"cut_short":false}],[{"id":"9a74a0f3c71e","entrants":[3,6,5],"channel_id":1456075016713011201,"called":true,"opened":true,"places":[1,2,3],"nets":[190,-90,-100],"cut_short":false},{"id":"680fba0d6aa8","entrants":[1,2,4],"channel_id":1456075016713011206,"called":true,"opened":true,"places":[],"nets":[],"cut_short":false}]],"threads_refused":false,"empty_weeks":0,"ending":null,"role":null,"wrapped_up":false}}',NULL);
CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('680fba0d6aa8','reminder',1456075016713011206,1456075238172262400,4);
INSERT INTO "posts" VALUES('680fba0d6aa8','table',1456075016713011206,1456075213845299204,0);
INSERT INTO "posts" VALUES('6b5e248a8aeb','dm:1456074443980800037',1456074444064686081,1456075239178895361,0);
INSERT INTO "posts" VALUES('6b5e248a8aeb','reminder',1456074444064686081,1456075421169745920,28);
INSERT INTO "posts" VALUES('6b5e248a8aeb','table',1456075239095009280,1456075239095009282,0);
INSERT INTO "posts" VALUES('88c2cb11df2a','dm:1456074443980800037',1456074444064686081,1456075545572802561,0);
INSERT INTO "posts" VALUES('88c2cb11df2a','table',1456075545488916483,1456075545488916485,0);
INSERT INTO "posts" VALUES('c31b49759099','dm:1456074443980800037',1456074444064686081,1456075337451438081,0);
INSERT INTO "posts" VALUES('c31b49759099','reminder',1456075337367552002,1456075521497497600,15);
INSERT INTO "posts" VALUES('c31b49759099','table',1456075337367552002,1456075337367552004,0);
INSERT INTO "posts" VALUES('db33ba030fc1','table',1456075437779189760,1456075437779189765,0);
INSERT INTO "posts" VALUES('fec12ab6634b','table',1456075545656688640,1456075545656688642,0);
CREATE TABLE preferences (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    hands_by_dm INTEGER NOT NULL,
    pictures    INTEGER NOT NULL,
    language    TEXT,
    auto_play   INTEGER NOT NULL,
    lessons     TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "preferences" VALUES(1456074443980800036,0,1,NULL,0,'["auto-play", "julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800037,1,1,'es',0,'["auto-play", "julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800038,0,1,NULL,0,'["auto-play", "julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800039,0,1,NULL,0,'["auto-play", "julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456075437779189761,0,1,NULL,0,'["julepe-declare"]');
INSERT INTO "preferences" VALUES(1456075437779189762,0,1,NULL,0,'["julepe-swap"]');
CREATE TABLE routines (
    guild_id BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    period   TEXT NOT NULL, -- the first day of the week or month to be ended next; never goes back
    due      DOUBLE PRECISION, -- NULL while it is switched off
    tries    INTEGER NOT NULL,
    tried_at DOUBLE PRECISION, -- the first of them
    PRIMARY KEY (guild_id, kind)
) WITHOUT ROWID;
CREATE TABLE seasons (
    guild_id  BIGINT NOT NULL,
    number    INTEGER NOT NULL,
    closed_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800032,1,1.76722572441000509257e+09);
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT, tally TEXT, counts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('169649ac6bee',1456074965794160667,1,0,3,-32,'{"net":-32,"figures":{"hands":6,"showdowns":3,"won":2,"best_pot":15,"best_hand":7125297}}',0);
INSERT INTO "seats" VALUES('169649ac6bee',1456074965794160668,2,0,2,-28,'{"net":-28,"figures":{"hands":6,"showdowns":4,"won":1,"best_pot":49,"best_hand":7125296}}',0);
INSERT INTO "seats" VALUES('169649ac6bee',1456074965794160669,0,0,1,60,'{"net":60,"figures":{"hands":6,"showdowns":3,"won":3,"best_pot":60,"best_hand":7125618}}',0);
INSERT INTO "seats" VALUES('680fba0d6aa8',1456074965794160664,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('680fba0d6aa8',1456074965794160665,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('680fba0d6aa8',1456074965794160667,2,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('6b5e248a8aeb',1456074443980800036,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('6b5e248a8aeb',1456074443980800037,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('6b5e248a8aeb',1456074443980800038,2,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('6b5e248a8aeb',1456074443980800039,3,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('70eeaec06ce1',1456074965794160664,1,0,2,-100,'{"net":-100,"figures":{"hands":1,"showdowns":1,"won":0,"best_pot":0,"best_hand":4963155}}',0);
INSERT INTO "seats" VALUES('70eeaec06ce1',1456074965794160665,2,0,2,-100,'{"net":-100,"figures":{"hands":1,"showdowns":1,"won":0,"best_pot":0,"best_hand":6902544}}',0);
INSERT INTO "seats" VALUES('70eeaec06ce1',1456074965794160666,0,0,1,200,'{"net":200,"figures":{"hands":1,"showdowns":1,"won":1,"best_pot":300,"best_hand":7112224}}',0);
INSERT INTO "seats" VALUES('88c2cb11df2a',1456074443980800036,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('88c2cb11df2a',1456074443980800037,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('9a74a0f3c71e',1456074965794160666,0,0,1,190,'{"net":190,"figures":{"hands":6,"showdowns":3,"won":4,"best_pot":285,"best_hand":9157558}}',0);
INSERT INTO "seats" VALUES('9a74a0f3c71e',1456074965794160668,2,0,3,-100,'{"net":-100,"figures":{"hands":3,"showdowns":2,"won":0,"best_pot":0,"best_hand":8947843}}',0);
INSERT INTO "seats" VALUES('9a74a0f3c71e',1456074965794160669,1,0,2,-90,'{"net":-90,"figures":{"hands":6,"showdowns":2,"won":2,"best_pot":45,"best_hand":7120466}}',0);
INSERT INTO "seats" VALUES('c31b49759099',1456074443980800036,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('c31b49759099',1456074443980800037,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('c31b49759099',1456074443980800038,2,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('c31b49759099',1456074443980800039,3,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800036,0,0,2,-85,'{"net":-85,"figures":{"hands":3,"showdowns":2,"won":1,"best_pot":45,"best_hand":7099152}}',0);
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800037,1,0,1,170,'{"net":170,"figures":{"hands":3,"showdowns":2,"won":2,"best_pot":225,"best_hand":4893317}}',0);
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800038,2,0,2,-85,'{"net":-85,"figures":{"hands":3,"showdowns":1,"won":0,"best_pot":0,"best_hand":4194452}}',0);
INSERT INTO "seats" VALUES('db33ba030fc1',1456075437779189761,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('db33ba030fc1',1456075437779189762,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('db33ba030fc1',1456075437779189763,-1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800036,0,0,3,-25,'{"net":-25,"figures":{"hands":3,"played":3,"made":1,"failed":2,"best_pot":20}}',0);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800037,1,0,2,-10,'{"net":-10,"figures":{"hands":3,"played":3,"made":2,"failed":1,"best_pot":15}}',0);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800038,2,0,1,35,'{"net":35,"figures":{"hands":3,"played":2,"made":2,"failed":0,"best_pot":30}}',0);
INSERT INTO "seats" VALUES('fec12ab6634b',1456074443980800036,0,1,NULL,NULL,NULL,0);
CREATE TABLE servers (
    guild_id   BIGINT NOT NULL PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    mark_key   TEXT, -- keys this server's marks
    removed_at DOUBLE PRECISION,
    purging    INTEGER NOT NULL DEFAULT 0 -- 1 only inside the transaction that deletes its ledger
, predates_news INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "servers" VALUES(1456074443980800032,'{"starting_chips":1000,"daily_chips":100,"gift_cap":200,"min_ante":1,"max_ante":50,"min_buy_in":1,"max_buy_in":1000000,"channels":[],"language":null,"threads":false,"default_ante":null,"default_buy_in":null,"default_rounds":null,"default_turn_seconds":null,"house_rules":{},"time_zone":"UTC","organiser_role":null,"anyone_opens_nights":true,"champion_role":null,"news_channel":null,"posts_daily":true,"posts_weekly":true,"weekly_post":null,"monthly_seasons":false}','8a0a30e1b33331e863521ae59ce05e3a2c6ad83cf5ca151aea5cf0a4cb7c93d8',NULL,0,0);
CREATE TABLE set_attempts (
    set_id  TEXT NOT NULL REFERENCES deal_sets (id),
    user_id BIGINT NOT NULL,
    version BIGINT NOT NULL,
    hands   INTEGER NOT NULL,
    score   BIGINT,
    charged BIGINT,
    choices TEXT NOT NULL,
    state   TEXT NOT NULL,
    PRIMARY KEY (set_id, user_id)
);
CREATE TABLE standings (
    board_id BIGINT NOT NULL REFERENCES boards (id),
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1456074443980800036,-95,2,0);
INSERT INTO "standings" VALUES(1,1456074443980800037,155,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800038,-40,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800039,-20,0,0);
INSERT INTO "standings" VALUES(2,1456074443980800036,-110,2,0);
INSERT INTO "standings" VALUES(2,1456074443980800037,160,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800038,-50,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800036,-95,2,0);
INSERT INTO "standings" VALUES(3,1456074443980800037,155,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800038,-40,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800039,-20,0,0);
INSERT INTO "standings" VALUES(4,1456074443980800036,-25,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800037,-10,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800038,50,1,1);
INSERT INTO "standings" VALUES(4,1456074443980800039,-15,0,0);
INSERT INTO "standings" VALUES(5,1456074443980800036,-25,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800037,-10,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800038,35,1,1);
INSERT INTO "standings" VALUES(6,1456074443980800036,-25,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800037,-10,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800038,50,1,1);
INSERT INTO "standings" VALUES(6,1456074443980800039,-15,0,0);
INSERT INTO "standings" VALUES(7,1456074443980800036,-70,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800037,165,1,1);
INSERT INTO "standings" VALUES(7,1456074443980800038,-90,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(8,1456074443980800036,-85,1,0);
INSERT INTO "standings" VALUES(8,1456074443980800037,170,1,1);
INSERT INTO "standings" VALUES(8,1456074443980800038,-85,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800036,-70,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800037,165,1,1);
INSERT INTO "standings" VALUES(9,1456074443980800038,-90,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800036,15,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800037,-5,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800038,10,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800039,-20,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800038,15,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800039,-15,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800036,15,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800037,-5,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800038,-5,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800039,-5,0,0);
CREATE TABLE strikes (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "strikes" VALUES(1456074443980800032,1456074443980800038);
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
INSERT INTO "tables" VALUES('f5b16522b791',1456074443980800032,1456074443980800035,'julepe',59,0,0,NULL,1767225600.0,1.76722566466000509258e+09,'{"format":3,"table":{"id":"f5b16522b791","guild_id":1456074443980800032,"channel_id":1456074443980800035,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","since":1767225649.660005,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456074443980800042","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":56,"move":{"action":"play","cards":["KH"],"number":0},"at":1767225647.560004},"ready_after":0,"takeover":null},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456074444064686080","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":54,"move":{"action":"play","cards":["JH"],"number":0},"at":1767225646.920004},"ready_after":0,"takeover":null},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456074444148572160","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":55,"move":{"action":"play","cards":["7H"],"number":0},"at":1767225647.240004},"ready_after":0,"takeover":null}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","nonces":["1456074443980800042","1456074444064686080","1456074444148572160"]},"length":3,"stacks":[75,90,135],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":0,"hand":{"table":{"ante":5,"must_beat":false,"dealer":0,"stacks":[95,80,125],"carried":0,"turn_up":"5C","turn":null,"phase":"over","swapped":true,"passed":[],"playing":[1,2,0],"drawn":[2,0,2],"tricks":[{"seats":[1,2,0],"cards":["AD","7D","KS"],"winner":1},{"seats":[1,2,0],"cards":["3H","AH","6H"],"winner":2},{"seats":[2,0,1],"cards":["4S","3S","6C"],"winner":1},{"seats":[1,2,0],"cards":["JH","7H","KH"],"winner":0},{"seats":[0,1,2],"cards":["6S","KD","7S"],"winner":2}],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["5S","AC","KH","3S","6S"],"held":[],"discards":["AC","5C"],"draws":["6H","KS"]},{"dealt":["6C","7C","3H","JC","KD"],"held":[],"discards":["7C","JC"],"draws":["JH","AD"]},{"dealt":["4S","AH","7D","7H","7S"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"e6d3684b7af7196cc0ad3d16c004c83672ca06f366b1079aec044d6e76696544","stock":["QH","2D","2S","2H","5H","3C","2C","6D","QC","QD","3D","JS","KC","4C","AS","4D","QS","4H","JD","5D"],"pile":["5S","7C","JC","AC","5C"],"reshuffles":0},"swap_position":0},"step":21,"settled":true,"closing":true,"earlier_dealers":[1,2],"last_hands":[3,3,3],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":59,"turn":60,"reminded":false,"last_nets":[-20,10,10],"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('d46d44e5b3b8',1456074443980800032,1456074443980800035,'poker-roulette',31,0,0,NULL,1.76722566467000508309e+09,1.76722572440000510215e+09,'{"format":3,"table":{"id":"d46d44e5b3b8","guild_id":1456074443980800032,"channel_id":1456074443980800035,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"deck":"french","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"4e0f27f9f7a910b6b6683480fc91baefae179bf759340f6cf6c1f9810d387dd4","since":1767225709.400005,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456074715226439680","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":26,"move":{"action":"fold","cards":[],"number":0},"at":1767225709.400005},"ready_after":0,"takeover":null},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456074715310325760","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":25,"move":{"action":"raise","cards":[],"number":45},"at":1767225709.080005},"ready_after":0,"takeover":null},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456074715394211840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":23,"move":{"action":"fold","cards":[],"number":0},"at":1767225708.440005},"ready_after":0,"takeover":null}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"shoe":{"secret":"4e0f27f9f7a910b6b6683480fc91baefae179bf759340f6cf6c1f9810d387dd4","nonces":["1456074715226439680","1456074715310325760","1456074715394211840"]},"length":3,"stacks":[15,270,15],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":0,"hand":{"ante":5,"dealer":0,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["JH"],"kept":["JH"]},{"kind":"stock","seat":2,"cards":["JS"],"kept":["JS"]},{"kind":"stock","seat":0,"cards":["AC"],"kept":["AC"]},{"kind":"active","seat":1,"cards":["KH","9D"],"kept":["KH"]},{"kind":"active","seat":2,"cards":["4H","6H"],"kept":[]},{"kind":"active","seat":0,"cards":["8S","3C"],"kept":["3C"]},{"kind":"active","seat":1,"cards":["6D","X2"],"kept":["X2"]},{"kind":"active","seat":2,"cards":["AH","TC"],"kept":[]},{"kind":"active","seat":0,"cards":["6C","AD"],"kept":["6C","AD"]},{"kind":"active","seat":1,"cards":["7S","KC"],"kept":[]},{"kind":"active","seat":2,"cards":["7H","2S"],"kept":["2S"]},{"kind":"active","seat":0,"cards":["3S","8D"],"kept":[]},{"kind":"active","seat":1,"cards":["5D","4D"],"kept":[]},{"kind":"active","seat":2,"cards":["TH","8H"],"kept":[]},{"kind":"active","seat":0,"cards":["2D","2H"],"kept":[]},{"kind":"active","seat":1,"cards":["QH","QS"],"kept":["QH"]},{"kind":"active","seat":2,"cards":["JC","QC"],"kept":["JC"]},{"kind":"active","seat":0,"cards":["TD","5H"],"kept":[]},{"kind":"active","seat":1,"cards":["JD","3H"],"kept":["3H"]},{"kind":"active","seat":2,"cards":["KS","3D"],"kept":["KS"]},{"kind":"active","seat":0,"cards":["X1","8C"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["7D","5S"],"kept":["5S"]}],"dealt":22,"betting":{"order":[1,2,0],"still_in":[1],"antes":[5,5,5],"bets":[30,45,0],"behind":[15,180,15],"acted_at":[45,45,15],"step":15,"turn":null,"actions":[{"kind":"raise","seat":1,"bet":15},{"kind":"fold","seat":2,"bet":0},{"kind":"raise","seat":0,"bet":30},{"kind":"raise","seat":1,"bet":45},{"kind":"fold","seat":0,"bet":30}]},"lingering":false},"step":8,"settled":true,"closing":true,"earlier_dealers":[1,2],"last_hands":[3,3,3],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":31,"turn":27,"reminded":false,"last_nets":[-35,40,-5],"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('169649ac6bee',1456074443980800032,1456075016713011201,'poker-roulette',49,0,1,NULL,1.76722573655000495906e+09,1.76722573855000495909e+09,'{"format":3,"table":{"id":"169649ac6bee","guild_id":1456074443980800032,"channel_id":1456075016713011201,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074965794160669,"secret":"16ca5f700608eca9153d28821562a11be30348c7a421e82944385c857e1007d7","since":1767225738.550005,"players":[{"user_id":1456074965794160669,"name":"Guest 6","kind":"human","nonce":"1456075008240517120","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":45,"move":{"action":"raise","cards":[],"number":15},"at":1767225738.550005},"ready_after":0,"takeover":null},{"user_id":1456074965794160667,"name":"Guest 4","kind":"human","nonce":"1456074991295528960","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":46,"move":{"action":"fold","cards":[],"number":0},"at":1767225738.550005},"ready_after":0,"takeover":null},{"user_id":1456074965794160668,"name":"Guest 5","kind":"human","nonce":"1456074999768023040","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":47,"move":{"action":"call","cards":[],"number":0},"at":1767225738.550005},"ready_after":0,"takeover":null}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"16ca5f700608eca9153d28821562a11be30348c7a421e82944385c857e1007d7","nonces":["1456075008240517120","1456074991295528960","1456074999768023040"]},"length":6,"stacks":[160,68,72],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":0,"hand":{"ante":5,"dealer":0,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["TH"],"kept":["TH"]},{"kind":"stock","seat":2,"cards":["4C"],"kept":["4C"]},{"kind":"stock","seat":0,"cards":["QH"],"kept":["QH"]},{"kind":"active","seat":1,"cards":["AS","KS"],"kept":[]},{"kind":"active","seat":2,"cards":["TD","8S"],"kept":[]},{"kind":"active","seat":0,"cards":["AH","4D"],"kept":["AH"]},{"kind":"active","seat":1,"cards":["2C","9S"],"kept":[]},{"kind":"active","seat":2,"cards":["3C","5C"],"kept":["3C","5C"]},{"kind":"active","seat":0,"cards":["9H","9D"],"kept":["9H"]},{"kind":"active","seat":1,"cards":["TS","5H"],"kept":["TS","5H"]},{"kind":"active","seat":2,"cards":["KH","7D"],"kept":[]},{"kind":"active","seat":0,"cards":["JC","AC"],"kept":[]},{"kind":"active","seat":1,"cards":["8D","4S"],"kept":[]},{"kind":"active","seat":2,"cards":["KC","6S"],"kept":["KC"]},{"kind":"active","seat":0,"cards":["5S","3D"],"kept":[]},{"kind":"active","seat":1,"cards":["QS","3S"],"kept":[]},{"kind":"active","seat":2,"cards":["QC","2D"],"kept":["QC"]},{"kind":"active","seat":0,"cards":["4H","X1"],"kept":["4H","X1"]},{"kind":"active","seat":1,"cards":["JD","2H"],"kept":["2H"]},{"kind":"active","seat":1,"cards":["8C","JH"],"kept":["JH"]}],"dealt":20,"betting":{"order":[1,2,0],"still_in":[2,0],"antes":[5,5,5],"bets":[15,0,15],"behind":[115,68,72],"acted_at":[15,15,15],"step":15,"turn":null,"actions":[{"kind":"check","seat":1,"bet":0},{"kind":"check","seat":2,"bet":0},{"kind":"raise","seat":0,"bet":15},{"kind":"fold","seat":1,"bet":0},{"kind":"call","seat":2,"bet":15}]},"lingering":false},"step":8,"settled":true,"closing":true,"earlier_dealers":[1,2],"last_hands":[6,6,6],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":49,"turn":48,"reminded":false,"last_nets":[25,-5,-20],"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"654f742f422f","channel_id":1456074965794160663,"number":1,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('70eeaec06ce1',1456074443980800032,1456075016713011206,'poker-roulette',13,0,1,NULL,1.76722573655000495906e+09,1.76722573855000495909e+09,'{"format":3,"table":{"id":"70eeaec06ce1","guild_id":1456074443980800032,"channel_id":1456075016713011206,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074965794160666,"secret":"b95dac64d892da5efc8d5c7d438a96bb86399207685d2578acfb210bd6c8fb4e","since":1767225738.550005,"players":[{"user_id":1456074965794160666,"name":"Guest 3","kind":"human","nonce":"1456074982823034880","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":11,"move":{"action":"call","cards":[],"number":0},"at":1767225738.550005},"ready_after":0,"takeover":null},{"user_id":1456074965794160664,"name":"Guest 1","kind":"human","nonce":"1456074965878046720","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":9,"move":{"action":"raise","cards":[],"number":95},"at":1767225738.550005},"ready_after":0,"takeover":null},{"user_id":1456074965794160665,"name":"Guest 2","kind":"human","nonce":"1456074974350540800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":10,"move":{"action":"call","cards":[],"number":0},"at":1767225738.550005},"ready_after":0,"takeover":null}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"b95dac64d892da5efc8d5c7d438a96bb86399207685d2578acfb210bd6c8fb4e","nonces":["1456074982823034880","1456074965878046720","1456074974350540800"]},"length":6,"stacks":[300,0,0],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":1,"dealer":1,"hand":{"ante":5,"dealer":1,"with_betting":true,"draws":[{"kind":"stock","seat":2,"cards":["JH"],"kept":["JH"]},{"kind":"stock","seat":0,"cards":["4S"],"kept":["4S"]},{"kind":"stock","seat":1,"cards":["KD"],"kept":["KD"]},{"kind":"active","seat":2,"cards":["3D","3H"],"kept":["3H"]},{"kind":"active","seat":0,"cards":["TC","2D"],"kept":[]},{"kind":"active","seat":1,"cards":["9S","KC"],"kept":["KC"]},{"kind":"active","seat":2,"cards":["9D","5H"],"kept":["5H"]},{"kind":"active","seat":0,"cards":["3C","AD"],"kept":[]},{"kind":"active","seat":1,"cards":["5D","3S"],"kept":["5D"]},{"kind":"active","seat":2,"cards":["5C","AS"],"kept":[]},{"kind":"active","seat":0,"cards":["2S","8S"],"kept":["2S","8S"]},{"kind":"active","seat":1,"cards":["TH","6H"],"kept":[]},{"kind":"active","seat":2,"cards":["8C","4C"],"kept":[]},{"kind":"active","seat":0,"cards":["6D","TD"],"kept":[]},{"kind":"active","seat":1,"cards":["7D","KS"],"kept":["7D","KS"]},{"kind":"active","seat":2,"cards":["7H","2H"],"kept":["7H","2H"]},{"kind":"active","seat":0,"cards":["QD","2C"],"kept":[]},{"kind":"active","seat":0,"cards":["TS","8D"],"kept":["TS"]},{"kind":"active","seat":0,"cards":["5S","X1"],"kept":["X1"]}],"dealt":19,"betting":{"order":[2,0,1],"still_in":[2,0,1],"antes":[5,5,5],"bets":[95,95,95],"behind":[0,0,0],"acted_at":[95,95,95],"step":68,"turn":null,"actions":[{"kind":"check","seat":2,"bet":0},{"kind":"raise","seat":0,"bet":15},{"kind":"call","seat":1,"bet":15},{"kind":"raise","seat":2,"bet":83},{"kind":"call","seat":0,"bet":83},{"kind":"raise","seat":1,"bet":95},{"kind":"call","seat":2,"bet":95},{"kind":"call","seat":0,"bet":95}]},"lingering":false},"step":11,"settled":true,"closing":false,"earlier_dealers":[],"last_hands":[1,1,1],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":13,"turn":12,"reminded":false,"last_nets":[200,-100,-100],"attended_hand":1,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"654f742f422f","channel_id":1456074965794160663,"number":1,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('9a74a0f3c71e',1456074443980800032,1456075016713011201,'poker-roulette',41,0,1,NULL,1.76722578355000495917e+09,1.76722578555000495907e+09,'{"format":3,"table":{"id":"9a74a0f3c71e","guild_id":1456074443980800032,"channel_id":1456075016713011201,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074965794160666,"secret":"3cd910b4a24a2ad9bb30b2fb253c649d8de3da970d560394e3f2c264d806aca5","since":1767225785.550005,"players":[{"user_id":1456074965794160666,"name":"Guest 3","kind":"human","nonce":"1456074982823034880","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":38,"move":{"action":"raise","cards":[],"number":9},"at":1767225785.550005},"ready_after":0,"takeover":null},{"user_id":1456074965794160669,"name":"Guest 6","kind":"human","nonce":"1456075008240517120","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":39,"move":{"action":"fold","cards":[],"number":0},"at":1767225785.550005},"ready_after":0,"takeover":null},{"user_id":1456074965794160668,"name":"Guest 5","kind":"human","nonce":"1456074999768023040","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":20,"move":{"action":"call","cards":[],"number":0},"at":1767225785.550005},"ready_after":0,"takeover":null}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"3cd910b4a24a2ad9bb30b2fb253c649d8de3da970d560394e3f2c264d806aca5","nonces":["1456074982823034880","1456075008240517120","1456074999768023040"]},"length":6,"stacks":[290,10,0],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":1,"hand":{"ante":5,"dealer":1,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["9D"],"kept":["9D"]},{"kind":"stock","seat":1,"cards":["5C"],"kept":["5C"]},{"kind":"active","seat":0,"cards":["2H","TS"],"kept":[]},{"kind":"active","seat":1,"cards":["AS","2C"],"kept":["2C"]},{"kind":"active","seat":0,"cards":["9H","KS"],"kept":["9H"]},{"kind":"active","seat":1,"cards":["QC","5D"],"kept":["QC","5D"]},{"kind":"active","seat":0,"cards":["AD","4S"],"kept":["AD"]},{"kind":"active","seat":1,"cards":["7S","8C"],"kept":["8C"]},{"kind":"active","seat":0,"cards":["4H","8H"],"kept":[]},{"kind":"active","seat":0,"cards":["8S","TD"],"kept":["TD"]},{"kind":"active","seat":0,"cards":["6S","TH"],"kept":[]},{"kind":"active","seat":0,"cards":["7C","7H"],"kept":[]},{"kind":"active","seat":0,"cards":["4C","8D"],"kept":["8D"]}],"dealt":13,"betting":{"order":[0,1],"still_in":[0],"antes":[5,5,0],"bets":[9,0,0],"behind":[271,10,0],"acted_at":[9,9,null],"step":9,"turn":null,"actions":[{"kind":"raise","seat":0,"bet":9},{"kind":"fold","seat":1,"bet":0}]},"lingering":false},"step":5,"settled":true,"closing":true,"earlier_dealers":[1,0],"last_hands":[6,6,3],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":41,"turn":40,"reminded":false,"last_nets":[5,-5,0],"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"654f742f422f","channel_id":1456074965794160663,"number":2,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('680fba0d6aa8',1456074443980800032,1456075016713011206,'poker-roulette',5,1,1,1.76722638685000491137e+09,1.76722578355000495917e+09,1.76722580685000491135e+09,'{"format":3,"table":{"id":"680fba0d6aa8","guild_id":1456074443980800032,"channel_id":1456075016713011206,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074965794160664,"secret":"4e019c2bf0fe282bd4b49280c790183afb5f69fb4d3226033d0141c531811333","since":1767225786.850005,"players":[{"user_id":1456074965794160664,"name":"Guest 1","kind":"human","nonce":"1456074965878046720","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},{"user_id":1456074965794160665,"name":"Guest 2","kind":"human","nonce":"1456074974350540800","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},{"user_id":1456074965794160667,"name":"Guest 4","kind":"human","nonce":"1456074991295528960","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"4e019c2bf0fe282bd4b49280c790183afb5f69fb4d3226033d0141c531811333","nonces":["1456074965878046720","1456074974350540800","1456074991295528960"]},"length":6,"stacks":[100,100,100],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":1,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["TH"],"kept":["TH"]},{"kind":"stock","seat":1,"cards":["2C"],"kept":["2C"]},{"kind":"stock","seat":2,"cards":["AC"],"kept":["AC"]},{"kind":"active","seat":0,"cards":["5D","7C"],"kept":[]},{"kind":"active","seat":1,"cards":["8D","X1"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["5S","7H"],"kept":[]},{"kind":"active","seat":0,"cards":["AD","4D"],"kept":[]},{"kind":"active","seat":1,"cards":["4S","JS"],"kept":[]},{"kind":"active","seat":2,"cards":["TC","TD"],"kept":["TC"]},{"kind":"active","seat":0,"cards":["AS","KS"],"kept":[]},{"kind":"active","seat":1,"cards":["JH","9S"],"kept":[]},{"kind":"active","seat":2,"cards":["9C","2S"],"kept":["9C"]},{"kind":"active","seat":0,"cards":["X2","AH"],"kept":["X2","AH"]},{"kind":"active","seat":1,"cards":["6S","KH"],"kept":[]},{"kind":"active","seat":2,"cards":["QH","7S"],"kept":[]},{"kind":"active","seat":0,"cards":["4H","3H"],"kept":["4H","3H"]},{"kind":"active","seat":1,"cards":["6D","KC"],"kept":["KC"]},{"kind":"active","seat":2,"cards":["JD","8C"],"kept":["8C"]},{"kind":"active","seat":1,"cards":["8S","8H"],"kept":[]},{"kind":"active","seat":2,"cards":["5C","KD"],"kept":["5C"]},{"kind":"active","seat":1,"cards":["3D","2D"],"kept":["2D"]},{"kind":"active","seat":1,"cards":["6H","3C"],"kept":["3C"]}],"dealt":22,"betting":{"order":[0,1,2],"still_in":[0,1,2],"antes":[5,5,5],"bets":[0,0,0],"behind":[95,95,95],"acted_at":[null,null,null],"step":5,"turn":0,"actions":[]},"lingering":false},"step":3,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":5,"turn":4,"reminded":true,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"654f742f422f","channel_id":1456074965794160663,"number":2,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('6b5e248a8aeb',1456074443980800032,1456075239095009280,'julepe',31,1,0,1.76722641298000597955e+09,1.76722578957000493998e+09,1.76722583298000597952e+09,'{"format":3,"table":{"id":"6b5e248a8aeb","guild_id":1456074443980800032,"channel_id":1456075239095009280,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"64f33bdcf8e85f8c07e56f3ba35a8a67298a868322f9045811e7d4f31834f3d8","since":1767225812.980006,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075239095009281","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":27,"move":{"action":"play","cards":["JC"],"number":0},"at":1767225812.980006},"ready_after":0,"takeover":null},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075239178895360","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":26,"move":{"action":"play","cards":["KC"],"number":0},"at":1767225812.660006},"ready_after":0,"takeover":null},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456075239262781440","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":21,"move":{"action":"pass","cards":[],"number":0},"at":1767225811.080006},"ready_after":0,"takeover":null},{"user_id":1456074443980800039,"name":"Di","kind":"human","nonce":"1456075239346667520","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":22,"move":{"action":"pass","cards":[],"number":0},"at":1767225811.380006},"ready_after":0,"takeover":null}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"64f33bdcf8e85f8c07e56f3ba35a8a67298a868322f9045811e7d4f31834f3d8","nonces":["1456075239095009281","1456075239178895360","1456075239262781440","1456075239346667520"]},"length":8,"stacks":[100,100,115,85],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":0,"hand":{"table":{"ante":5,"must_beat":false,"dealer":0,"stacks":[100,100,115,85],"carried":0,"turn_up":"2H","turn":1,"phase":"play","swapped":false,"passed":[2,3],"playing":[1,0],"drawn":[2,2],"tricks":[{"seats":[1,0],"cards":["QS","JS"],"winner":1},{"seats":[1,0],"cards":["KC","JC"],"winner":1}],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["QH","3H","7S","AS","JC"],"held":["7S","AS","7D"],"discards":["QH","3H"],"draws":["7D","JS"]},{"dealt":["KC","QD","7H","QS","AH"],"held":["QD","KD","6S"],"discards":["7H","AH"],"draws":["KD","6S"]},{"dealt":["KS","5C","4D","5D","6H"],"held":[],"discards":[],"draws":[]},{"dealt":["7C","3C","2C","3S","AC"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"f95bb3199ec7b88795ee0777a945c3a1dd8c286cf485ec5327de46fb4a3e4eca","stock":["JH","6C","5S","5H","JD","2S","4C","KH","3D","4S","6D","AD","2D","QC","4H"],"pile":["7H","AH","KS","5C","4D","5D","6H","7C","3C","2C","3S","AC","QH","3H"],"reshuffles":0},"swap_position":null},"step":10,"settled":false,"closing":false,"earlier_dealers":[3],"last_hands":[1,1,1,1],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":31,"turn":28,"reminded":true,"last_nets":[0,0,15,-15],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('c31b49759099',1456074443980800032,1456075337367552002,'poker-roulette',21,1,0,1.76722643690000605579e+09,1.76722581300000596048e+09,1.76722585690000605577e+09,'{"format":3,"table":{"id":"c31b49759099","guild_id":1456074443980800032,"channel_id":1456075337367552002,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"425e29070444f8cd2c65c73a1faea7a29bb75d2dd15cfe8c513a9f950edc472e","since":1767225836.900006,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075337367552003","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":13,"move":{"action":"check","cards":[],"number":0},"at":1767225836.580006},"ready_after":0,"takeover":null},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075337451438080","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":14,"move":{"action":"raise","cards":[],"number":20},"at":1767225836.900006},"ready_after":0,"takeover":null},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456075337535324160","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":7,"move":{"action":"fold","cards":[],"number":0},"at":1767225817.650006},"ready_after":0,"takeover":null},{"user_id":1456074443980800039,"name":"Di","kind":"human","nonce":"1456075337619210240","locale":"en","auto_play":false,"presence":"leaving","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":8,"move":{"action":"fold","cards":[],"number":0},"at":1767225817.970006},"ready_after":0,"takeover":null}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"shoe":{"secret":"425e29070444f8cd2c65c73a1faea7a29bb75d2dd15cfe8c513a9f950edc472e","nonces":["1456075337367552003","1456075337451438080","1456075337535324160","1456075337619210240"]},"length":8,"stacks":[115,95,95,95],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":3,"hand":{"ante":5,"dealer":3,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["9H"],"kept":["9H"]},{"kind":"stock","seat":1,"cards":["6S"],"kept":["6S"]},{"kind":"stock","seat":2,"cards":["TH"],"kept":["TH"]},{"kind":"stock","seat":3,"cards":["8S"],"kept":["8S"]},{"kind":"active","seat":0,"cards":["JD","4C"],"kept":[]},{"kind":"active","seat":1,"cards":["4S","2H"],"kept":["4S"]},{"kind":"active","seat":2,"cards":["JH","3C"],"kept":["JH"]},{"kind":"active","seat":3,"cards":["9S","AS"],"kept":["9S","AS"]},{"kind":"active","seat":0,"cards":["TS","AH"],"kept":["AH"]},{"kind":"active","seat":1,"cards":["QC","JS"],"kept":["JS"]},{"kind":"active","seat":2,"cards":["2D","JC"],"kept":[]},{"kind":"active","seat":3,"cards":["4H","TC"],"kept":[]},{"kind":"active","seat":0,"cards":["4D","KS"],"kept":[]},{"kind":"active","seat":1,"cards":["2C","TD"],"kept":[]},{"kind":"active","seat":2,"cards":["3S","7D"],"kept":[]},{"kind":"active","seat":3,"cards":["3D","5H"],"kept":[]},{"kind":"active","seat":0,"cards":["X2","QH"],"kept":["X2","QH"]},{"kind":"active","seat":1,"cards":["QD","KH"],"kept":[]},{"kind":"active","seat":2,"cards":["6H","5C"],"kept":["6H"]},{"kind":"active","seat":3,"cards":["2S","9C"],"kept":["2S"]},{"kind":"active","seat":0,"cards":["9D","7S"],"kept":["9D"]},{"kind":"active","seat":1,"cards":["AC","AD"],"kept":[]},{"kind":"active","seat":2,"cards":["8C","X1"],"kept":["X1"]},{"kind":"active","seat":3,"cards":["6D","3H"],"kept":[]},{"kind":"active","seat":1,"cards":["6C","8D"],"kept":["6C"]},{"kind":"active","seat":2,"cards":["QS","8H"],"kept":["8H"]},{"kind":"active","seat":3,"cards":["5D","KD"],"kept":[]},{"kind":"active","seat":1,"cards":["7H","5S"],"kept":["5S"]},{"kind":"active","seat":3,"cards":["KC","7C"],"kept":[]},{"kind":"active","seat":3,"cards":["KH","TD"],"kept":[]},{"kind":"active","seat":3,"cards":["2D","8D"],"kept":["8D"]}],"dealt":31,"betting":{"order":[0,1,2,3],"still_in":[0,1,2,3],"antes":[5,5,5,5],"bets":[0,20,0,0],"behind":[110,70,90,90],"acted_at":[0,20,null,null],"step":20,"turn":2,"actions":[{"kind":"check","seat":0,"bet":0},{"kind":"raise","seat":1,"bet":20}]},"lingering":false},"step":5,"settled":false,"closing":false,"earlier_dealers":[2],"last_hands":[1,1,1,1],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":21,"turn":15,"reminded":true,"last_nets":[15,-5,-5,-5],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('db33ba030fc1',1456074443980800032,1456075437779189760,'julepe',7,1,0,1.76722588259000611306e+09,1.76722583694000601769e+09,1.76722586260000610351e+09,'{"format":3,"table":{"id":"db33ba030fc1","guild_id":1456074443980800032,"channel_id":1456075437779189760,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":0,"switches":{"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"}},"deck":"spanish","turn_seconds":600,"language":"en","drop_in":true},"host_id":1456075437779189761,"secret":"84226ec16a81fc47031de33f76b4c5444e72071c3e0c1bcc8f07f39fe59c422f","since":1767225862.590006,"players":[{"user_id":1456075437779189761,"name":"Ed","kind":"human","nonce":"1456075437779189764","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":2,"move":{"action":"pass","cards":[],"number":0},"at":1767225847.590006},"ready_after":0,"takeover":null},{"user_id":1456075437779189762,"name":"Flo","kind":"human","nonce":"1456075437863075840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":1,"move":{"action":"swap","cards":[],"number":0},"at":1767225847.270006},"ready_after":0,"takeover":null}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":0,"switches":{"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"}},"shoe":{"secret":"84226ec16a81fc47031de33f76b4c5444e72071c3e0c1bcc8f07f39fe59c422f","nonces":["1456075437779189764","1456075437863075840"]},"length":0,"stacks":[100,100],"carried_by":[0,0],"taken_home":[null,null],"number":2,"dealer":0,"hand":{"table":{"ante":5,"must_beat":true,"dealer":0,"stacks":[100,100],"carried":0,"turn_up":"AD","turn":0,"phase":"swap","swapped":false,"passed":[],"playing":[],"drawn":[],"tricks":[],"trick":null,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"},"hands":[{"dealt":["KD","6D","4S","JC","KH"],"held":["KD","6D","4S","JC","KH"],"discards":[],"draws":[]},{"dealt":["6C","6H","QS","QD","JD"],"held":["6C","6H","QS","QD","JD"],"discards":[],"draws":[]}],"pack":{"seed":"92420911a3ffdf85233e524963805a43a498be6db6de1f3aa9a2c1650ab0a1ed","stock":["7S","AS","AC","7H","4H","5S","2C","AH","4D","KS","5D","3C","2H","3D","JH","7C","2D","6S","JS","QC","2S","4C","KC","7D","3H","5C","5H","3S","QH"],"pile":[],"reshuffles":0},"swap_position":null},"step":0,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":7,"turn":4,"reminded":false,"last_nets":[],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[{"player":{"user_id":1456075437779189761,"name":"Ed","kind":"human","nonce":"1456075437779189764","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"number":0,"wish":"play","chips":0,"carried":0,"bought":100,"taken_home":0,"ticket":0,"resting_since":0,"first_hand":1},{"player":{"user_id":1456075437779189762,"name":"Flo","kind":"human","nonce":"1456075437863075840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"number":1,"wish":"play","chips":0,"carried":0,"bought":100,"taken_home":0,"ticket":1,"resting_since":0,"first_hand":1},{"player":{"user_id":1456075437779189763,"name":"Gus","kind":"human","nonce":"1456075545405030400","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},"number":2,"wish":"play","chips":100,"carried":0,"bought":100,"taken_home":0,"ticket":6,"resting_since":0,"first_hand":0}],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('88c2cb11df2a',1456074443980800032,1456075545488916483,'julepe',2,1,0,1.76722676264000606535e+09,1.76722586262000608443e+09,1.76722586264000606536e+09,'{"format":3,"table":{"id":"88c2cb11df2a","guild_id":1456074443980800032,"channel_id":1456075545488916483,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"eb37dd28efd75541c4660287327fb3f3128c0b2b0aa41aa87db8dd45639ef0a5","since":1767225862.640006,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075545488916484","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075545572802560","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null}],"match":null,"version":2,"turn":0,"reminded":false,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
INSERT INTO "tables" VALUES('fec12ab6634b',1456074443980800032,1456075545656688640,'julepe',2,1,1,1.76722588336000609393e+09,1.76722586266000604633e+09,1.76722586336000609397e+09,'{"format":3,"table":{"id":"fec12ab6634b","guild_id":1456074443980800032,"channel_id":1456075545656688640,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"7a536774a444dfb323b56e525e351a7fab0e49793f993b1d63ea0c061a8edf4f","since":1767225863.360006,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075545656688641","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":true,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0,"takeover":null}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"7a536774a444dfb323b56e525e351a7fab0e49793f993b1d63ea0c061a8edf4f","nonces":["1456075545656688641"]},"length":6,"stacks":[100,100,100,100,100,100],"carried_by":[0,0,0,0,0,0],"taken_home":[null,null,null,null,null,null],"number":1,"dealer":5,"hand":{"table":{"ante":5,"must_beat":false,"dealer":5,"stacks":[100,100,100,100,100,100],"carried":0,"turn_up":"3D","turn":0,"phase":"declare","swapped":true,"passed":[],"playing":[],"drawn":[],"tricks":[],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["JC","KS","5S","QS","7C"],"held":["JC","KS","5S","QS","7C"],"discards":[],"draws":[]},{"dealt":["4H","JS","JD","6H","6D"],"held":["4H","JS","JD","6H","6D"],"discards":[],"draws":[]},{"dealt":["JH","3C","QH","5D","AD"],"held":["JH","3C","QH","5D","AD"],"discards":[],"draws":[]},{"dealt":["3H","KD","2C","7S","4C"],"held":["3H","KD","2C","7S","4C"],"discards":[],"draws":[]},{"dealt":["KC","2D","2S","3S","4S"],"held":["KC","2D","2S","3S","4S"],"discards":[],"draws":[]},{"dealt":["5H","AS","QD","AH","6C"],"held":["AS","QD","AH","6C","3D"],"discards":[],"draws":[]}],"pack":{"seed":"a20c6b730ad6914b46c8f5f41b2b8cd40a67bc478ec2132bf4e00f63991d009a","stock":["7D","7H","AC","2H","KH","6S","4D","5C","QC"],"pile":["5H"],"reshuffles":0},"swap_position":0},"step":1,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":2,"turn":2,"reminded":false,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"practice","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[]}}');
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);
INSERT INTO "transfers" VALUES(1,1456074443980800032,'welcome:f347f92e7749495099ebc5073974f43b','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(2,1456074443980800032,'f5b16522b791:1:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(3,1456074443980800032,'welcome:8f49d6e4b0ed4f7b94024e71c4542249','welcome','',1767225600.02);
INSERT INTO "transfers" VALUES(4,1456074443980800032,'f5b16522b791:2:0','buy_in','',1767225600.02);
INSERT INTO "transfers" VALUES(5,1456074443980800032,'welcome:57745dfd30724464b88568931b75cc82','welcome','',1767225600.04);
INSERT INTO "transfers" VALUES(6,1456074443980800032,'f5b16522b791:3:0','buy_in','',1767225600.04);
INSERT INTO "transfers" VALUES(7,1456074443980800032,'f5b16522b791:18:0','hand','',1.76722560528000211714e+09);
INSERT INTO "transfers" VALUES(8,1456074443980800032,'f5b16522b791:38:0','hand','',1.76722562747000408174e+09);
INSERT INTO "transfers" VALUES(9,1456074443980800032,'f5b16522b791:58:0','hand','',1.76722564966000509267e+09);
INSERT INTO "transfers" VALUES(10,1456074443980800032,'f5b16522b791:59:0','cash_out','',1.76722566466000509258e+09);
INSERT INTO "transfers" VALUES(11,1456074443980800032,'d46d44e5b3b8:1:0','buy_in','',1.76722566467000508309e+09);
INSERT INTO "transfers" VALUES(12,1456074443980800032,'d46d44e5b3b8:2:0','buy_in','',1.76722566469000506405e+09);
INSERT INTO "transfers" VALUES(13,1456074443980800032,'d46d44e5b3b8:3:0','buy_in','',1.76722566471000504489e+09);
INSERT INTO "transfers" VALUES(14,1456074443980800032,'d46d44e5b3b8:13:0','hand','',1.76722566994000506402e+09);
INSERT INTO "transfers" VALUES(15,1456074443980800032,'d46d44e5b3b8:21:0','hand','',1.76722568951000499727e+09);
INSERT INTO "transfers" VALUES(16,1456074443980800032,'d46d44e5b3b8:30:0','hand','',1.76722570940000510211e+09);
INSERT INTO "transfers" VALUES(17,1456074443980800032,'d46d44e5b3b8:31:0','cash_out','',1.76722572440000510215e+09);
INSERT INTO "transfers" VALUES(18,1456074443980800032,'welcome:38e786e659424d51871321cf49eead95','welcome','',1.76722572441000509257e+09);
INSERT INTO "transfers" VALUES(19,1456074443980800032,'daily:2331f5edaa054d6a8cf8930287f93dc4','daily','',1.76722572441000509257e+09);
INSERT INTO "transfers" VALUES(20,1456074443980800032,'gift:c514f306742240dfa10e04d3af1a49eb','gift','',1.76722572441000509257e+09);
INSERT INTO "transfers" VALUES(21,1456074443980800032,'grant:95f7319de8af41368456af946d880bf0','grant','',1.76722572441000509257e+09);
INSERT INTO "transfers" VALUES(22,1456074443980800032,'welcome:36435641daa84521b9ecfd3195f5910b','welcome','',1.76722572441000509257e+09);
INSERT INTO "transfers" VALUES(23,1456074443980800032,'daily:2054a6a274ce4f108f40c9ba9d60b194','daily','',1.76722572441000509257e+09);
INSERT INTO "transfers" VALUES(24,1456074443980800032,'closed:12','closed','',1.76722572441000509257e+09);
INSERT INTO "transfers" VALUES(25,1456074443980800032,'welcome:866f2cfb61d244c6a0ad34b754a3fe94','welcome','',1.76722572441000509257e+09);
INSERT INTO "transfers" VALUES(26,1456074443980800032,'night:654f742f422f:2:0','entry_fee','',1.76722572443000507354e+09);
INSERT INTO "transfers" VALUES(27,1456074443980800032,'welcome:b2d929bf97f545f2b305927ad9405506','welcome','',1.7672257264500050545e+09);
INSERT INTO "transfers" VALUES(28,1456074443980800032,'night:654f742f422f:3:0','entry_fee','',1.7672257264500050545e+09);
INSERT INTO "transfers" VALUES(29,1456074443980800032,'welcome:a258b90842da4e75b0e71ab775957ecb','welcome','',1.76722572847000503537e+09);
INSERT INTO "transfers" VALUES(30,1456074443980800032,'night:654f742f422f:4:0','entry_fee','',1.76722572847000503537e+09);
INSERT INTO "transfers" VALUES(31,1456074443980800032,'welcome:ddf2797cc78c4a5c8303da784a2b8c59','welcome','',1.76722573049000501637e+09);
INSERT INTO "transfers" VALUES(32,1456074443980800032,'night:654f742f422f:5:0','entry_fee','',1.76722573049000501637e+09);
INSERT INTO "transfers" VALUES(33,1456074443980800032,'welcome:424bac826b714a9ba62bacb58d727c4c','welcome','',1.76722573251000499719e+09);
INSERT INTO "transfers" VALUES(34,1456074443980800032,'night:654f742f422f:6:0','entry_fee','',1.76722573251000499719e+09);
INSERT INTO "transfers" VALUES(35,1456074443980800032,'welcome:63cb359fb9c440ceb0fd78eeeaa7698f','welcome','',1.76722573453000497819e+09);
INSERT INTO "transfers" VALUES(36,1456074443980800032,'night:654f742f422f:7:0','entry_fee','',1.76722573453000497819e+09);
INSERT INTO "transfers" VALUES(37,1456074443980800032,'welcome:c78fcce5aec045bb93b5aa379e8f8eaa','welcome','',1.76722578755000495911e+09);
INSERT INTO "transfers" VALUES(38,1456074443980800032,'night:654f742f422f:23:0','entry_fee','',1.76722578755000495911e+09);
INSERT INTO "transfers" VALUES(39,1456074443980800032,'6b5e248a8aeb:1:0','buy_in','',1.76722578957000493998e+09);
INSERT INTO "transfers" VALUES(40,1456074443980800032,'6b5e248a8aeb:2:0','buy_in','',1.7672257895900049209e+09);
INSERT INTO "transfers" VALUES(41,1456074443980800032,'6b5e248a8aeb:3:0','buy_in','',1.76722578961000490187e+09);
INSERT INTO "transfers" VALUES(42,1456074443980800032,'welcome:efeb12e4f3344a619b8617df6c342473','welcome','',1.76722578963000488284e+09);
INSERT INTO "transfers" VALUES(43,1456074443980800032,'6b5e248a8aeb:4:0','buy_in','',1.76722578963000488284e+09);
INSERT INTO "transfers" VALUES(44,1456074443980800032,'6b5e248a8aeb:20:0','hand','',1.76722579513000607491e+09);
INSERT INTO "transfers" VALUES(45,1456074443980800032,'c31b49759099:1:0','buy_in','',1.76722581300000596048e+09);
INSERT INTO "transfers" VALUES(46,1456074443980800032,'c31b49759099:2:0','buy_in','',1.76722581302000594141e+09);
INSERT INTO "transfers" VALUES(47,1456074443980800032,'c31b49759099:3:0','buy_in','',1.76722581304000592224e+09);
INSERT INTO "transfers" VALUES(48,1456074443980800032,'c31b49759099:4:0','buy_in','',1.76722581306000590321e+09);
INSERT INTO "transfers" VALUES(49,1456074443980800032,'c31b49759099:13:0','hand','',1.76722581797000598911e+09);
INSERT INTO "transfers" VALUES(50,1456074443980800032,'welcome:f4b5a97e613d4c3ab3a0be764771cd98','welcome','',1.76722583694000601769e+09);
INSERT INTO "transfers" VALUES(51,1456074443980800032,'db33ba030fc1:1:0','buy_in','',1.76722583694000601769e+09);
INSERT INTO "transfers" VALUES(52,1456074443980800032,'welcome:67a6c380b0444f8f9b0054a8f12cbf11','welcome','',1.76722583696000599866e+09);
INSERT INTO "transfers" VALUES(53,1456074443980800032,'db33ba030fc1:2:0','buy_in','',1.76722583696000599866e+09);
INSERT INTO "transfers" VALUES(54,1456074443980800032,'welcome:d39397bd482d402ab5b3d1a89dd96eb7','welcome','',1.76722586260000610351e+09);
INSERT INTO "transfers" VALUES(55,1456074443980800032,'db33ba030fc1:7:0','buy_in','',1.76722586260000610351e+09);
INSERT INTO "transfers" VALUES(56,1456074443980800032,'88c2cb11df2a:1:0','buy_in','',1.76722586262000608443e+09);
INSERT INTO "transfers" VALUES(57,1456074443980800032,'88c2cb11df2a:2:0','buy_in','',1.76722586264000606536e+09);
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
CREATE INDEX alerts_of_user ON alerts (user_id);
CREATE INDEX attempts_of_user ON attempts (user_id, guild_id, day);
CREATE INDEX seats_without_tally ON seats (table_id) WHERE tally IS NULL;
CREATE INDEX nights_of_guild ON nights (guild_id, is_open);
CREATE INDEX night_entrants_of_user ON night_entrants (user_id);
CREATE INDEX night_tables_of_night ON night_tables (night_id);
CREATE INDEX deal_sets_of_guild ON deal_sets (guild_id);
CREATE INDEX set_attempts_of_user ON set_attempts (user_id);
CREATE INDEX duels_of_guild ON duels (guild_id, ended_at);
CREATE INDEX duels_of_challenger ON duels (challenger);
CREATE INDEX duels_of_opponent ON duels (opponent);
CREATE INDEX duels_to_wrap_up ON duels (id) WHERE wrapped_up = 0;
CREATE INDEX daily_reminders_by_due ON daily_reminders (due);
COMMIT;
