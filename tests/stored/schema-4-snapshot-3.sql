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
INSERT INTO "accounts" VALUES(1,1456074443980800033,0,'mint','',-15175);
INSERT INTO "accounts" VALUES(2,1456074443980800033,1456074443980800037,'wallet','',688);
INSERT INTO "accounts" VALUES(3,1456074443980800033,1456074443980800037,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(4,1456074443980800033,1456074443980800038,'wallet','',798);
INSERT INTO "accounts" VALUES(5,1456074443980800033,1456074443980800038,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(6,1456074443980800033,1456074443980800039,'wallet','',889);
INSERT INTO "accounts" VALUES(7,1456074443980800033,1456074443980800039,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(8,1456074443980800033,1456074443980800037,'seat','f74ac6f32f4a',0);
INSERT INTO "accounts" VALUES(9,1456074443980800033,1456074443980800038,'seat','f74ac6f32f4a',0);
INSERT INTO "accounts" VALUES(10,1456074443980800033,1456074443980800039,'seat','f74ac6f32f4a',0);
INSERT INTO "accounts" VALUES(11,1456074443980800033,1456074949771919361,'wallet','',1000);
INSERT INTO "accounts" VALUES(12,1456074443980800033,-12,'wallet','',0);
INSERT INTO "accounts" VALUES(13,1456074443980800033,1456074949771919384,'wallet','',980);
INSERT INTO "accounts" VALUES(14,1456074443980800033,1456074949771919384,'fee','10ab4d90843d',20);
INSERT INTO "accounts" VALUES(15,1456074443980800033,1456074949771919385,'wallet','',980);
INSERT INTO "accounts" VALUES(16,1456074443980800033,1456074949771919385,'fee','10ab4d90843d',20);
INSERT INTO "accounts" VALUES(17,1456074443980800033,1456074949771919386,'wallet','',980);
INSERT INTO "accounts" VALUES(18,1456074443980800033,1456074949771919386,'fee','10ab4d90843d',20);
INSERT INTO "accounts" VALUES(19,1456074443980800033,1456074949771919387,'wallet','',980);
INSERT INTO "accounts" VALUES(20,1456074443980800033,1456074949771919387,'fee','10ab4d90843d',20);
INSERT INTO "accounts" VALUES(21,1456074443980800033,1456074949771919388,'wallet','',980);
INSERT INTO "accounts" VALUES(22,1456074443980800033,1456074949771919388,'fee','10ab4d90843d',20);
INSERT INTO "accounts" VALUES(23,1456074443980800033,1456074949771919389,'wallet','',980);
INSERT INTO "accounts" VALUES(24,1456074443980800033,1456074949771919389,'fee','10ab4d90843d',20);
INSERT INTO "accounts" VALUES(25,1456074443980800033,1456074949771919390,'wallet','',980);
INSERT INTO "accounts" VALUES(26,1456074443980800033,1456074949771919390,'fee','10ab4d90843d',20);
INSERT INTO "accounts" VALUES(27,1456074443980800033,1456074443980800037,'seat','d6c8fb4e10b4',80);
INSERT INTO "accounts" VALUES(28,1456074443980800033,1456074443980800038,'seat','d6c8fb4e10b4',95);
INSERT INTO "accounts" VALUES(29,1456074443980800033,1456074443980800039,'seat','d6c8fb4e10b4',100);
INSERT INTO "accounts" VALUES(30,1456074443980800033,1456074443980800040,'wallet','',800);
INSERT INTO "accounts" VALUES(31,1456074443980800033,1456074443980800040,'seat','d6c8fb4e10b4',125);
INSERT INTO "accounts" VALUES(32,1456074443980800033,1456074443980800037,'seat','ffcd37d0565b',185);
INSERT INTO "accounts" VALUES(33,1456074443980800033,1456074443980800038,'seat','ffcd37d0565b',60);
INSERT INTO "accounts" VALUES(34,1456074443980800033,1456074443980800039,'seat','ffcd37d0565b',95);
INSERT INTO "accounts" VALUES(35,1456074443980800033,1456074443980800040,'seat','ffcd37d0565b',60);
INSERT INTO "accounts" VALUES(36,1456074443980800033,1456075429390581771,'wallet','',900);
INSERT INTO "accounts" VALUES(37,1456074443980800033,1456075429390581771,'seat','ee950eccedd9',105);
INSERT INTO "accounts" VALUES(38,1456074443980800033,1456075429390581772,'wallet','',900);
INSERT INTO "accounts" VALUES(39,1456074443980800033,1456075429390581772,'seat','ee950eccedd9',95);
INSERT INTO "accounts" VALUES(40,1456074443980800033,1456075429390581773,'wallet','',900);
INSERT INTO "accounts" VALUES(41,1456074443980800033,1456075429390581773,'seat','ee950eccedd9',100);
INSERT INTO "accounts" VALUES(42,1456074443980800033,1456074443980800037,'seat','49815ae6ebba',100);
INSERT INTO "accounts" VALUES(43,1456074443980800033,1456074443980800038,'seat','49815ae6ebba',100);
INSERT INTO "accounts" VALUES(44,1456074443980800033,1456074443980800037,'seat','e8555405b239',0);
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
INSERT INTO "actions" VALUES(1,1456074443980800033,1.76722572059000110626e+09,1456074949771919361,'set',0,'{"gift_cap": 200, "max_ante": 50}','card night',NULL);
INSERT INTO "actions" VALUES(2,1456074443980800033,1.76722572059000110626e+09,1456074949771919361,'grant',1456074443980800039,'{"chips": 75}','best loser','grant:1998150d85834f1793d218ba19a814ae');
INSERT INTO "actions" VALUES(3,1456074443980800033,1.76722572059000110626e+09,1456074949771919361,'season',0,'{"season": 1}','new year',NULL);
INSERT INTO "actions" VALUES(4,1456074443980800033,1.76722572059000110626e+09,1456074949771919361,'strike',1456074443980800039,'{}','lost on purpose',NULL);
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
    state    TEXT NOT NULL, edition INTEGER NOT NULL DEFAULT 1, hands INTEGER NOT NULL DEFAULT 0, charged BIGINT, par BIGINT, -- holds the computers' cards too
    PRIMARY KEY (guild_id, day, user_id),
    FOREIGN KEY (guild_id, day) REFERENCES challenges (guild_id, day)
);
INSERT INTO "attempts" VALUES(1456074443980800033,'2026-01-01',1456074443980800037,1,NULL,'[[]]','{"hands":[],"moves":[{"seat":2,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":3,"move":{"action":"pass","cards":[],"number":0}},{"seat":4,"move":{"action":"stay","cards":[],"number":0}},{"seat":4,"move":{"action":"discard","cards":["JH"],"number":0}},{"seat":5,"move":{"action":"pass","cards":[],"number":0}}],"is_dealt_again":false}',2,0,NULL,NULL);
CREATE TABLE bans (
    guild_id BIGINT NOT NULL,
    mark     TEXT NOT NULL, -- as in `marks`
    ends_at  DOUBLE PRECISION, -- NULL until a moderator lifts it
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;
CREATE TABLE boards (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    practice INTEGER NOT NULL,
    game     TEXT NOT NULL, -- '' for all games
    period   TEXT NOT NULL, -- '' for all time, or an ISO week such as 2026-W07
    UNIQUE (guild_id, practice, game, period)
);
INSERT INTO "boards" VALUES(1,1456074443980800033,0,'','');
INSERT INTO "boards" VALUES(2,1456074443980800033,0,'','season-1');
INSERT INTO "boards" VALUES(3,1456074443980800033,0,'','2026-W01');
INSERT INTO "boards" VALUES(4,1456074443980800033,0,'julepe','');
INSERT INTO "boards" VALUES(5,1456074443980800033,0,'julepe','season-1');
INSERT INTO "boards" VALUES(6,1456074443980800033,0,'julepe','2026-W01');
INSERT INTO "boards" VALUES(7,1456074443980800033,0,'poker-roulette','');
INSERT INTO "boards" VALUES(8,1456074443980800033,0,'poker-roulette','season-1');
INSERT INTO "boards" VALUES(9,1456074443980800033,0,'poker-roulette','2026-W01');
INSERT INTO "boards" VALUES(10,1456074443980800033,0,'','season');
INSERT INTO "boards" VALUES(11,1456074443980800033,0,'julepe','season');
INSERT INTO "boards" VALUES(12,1456074443980800033,0,'poker-roulette','season');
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
    par        BIGINT, edition INTEGER NOT NULL DEFAULT 1, cut_short INTEGER NOT NULL DEFAULT 0, -- the expert's score, once somebody has finished
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "challenges" VALUES(1456074443980800033,'2026-01-01','88c2cb119a55df2aeb37dd28efd75541c4660287327fb3f3128c0b2b0aa41aa8',1.76722586484000205989e+09,1767312000.0,NULL,2,0);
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
    edition  INTEGER NOT NULL,
    dealt_at DOUBLE PRECISION NOT NULL,
    ends_at  DOUBLE PRECISION -- from then on nobody plays them; NULL for practice under way
) WITHOUT ROWID;
INSERT INTO "deal_sets" VALUES('duel-63ea0c06df4f',1456074443980800033,'poker-roulette','{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}}','0c68f562cc4ae5578553c16be0f5d3cb0c58233021de274273ced71b0aa2e240',2,1.76722586544000196456e+09,1.76748506544000196461e+09);
INSERT INTO "deal_sets" VALUES('practice-7db8dd45f0a5',1456074443980800033,'julepe','{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}}','fec12ab6efe0634b7a536774a444dfb323b56e525e351a7fab0e49793f993b1d',2,1.76722586484000205989e+09,NULL);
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
    dealt_again      INTEGER NOT NULL, -- 1 if it takes the place of one with an earlier expert
    ending           TEXT, -- NULL until it ends, as are the next three
    ended_at         DOUBLE PRECISION,
    challenger_score BIGINT, -- NULL for someone who did not finish
    opponent_score   BIGINT,
    message_id       BIGINT, -- its card
    replaced_id      BIGINT,
    shown            TEXT NOT NULL DEFAULT '', -- a digest of the card
    mention_id       BIGINT, -- NULL while the mention is owed, and 0 once it is done with
    unrecorded       INTEGER NOT NULL DEFAULT 0, -- 1 while a post may have landed and not be here
    wrapped_up       INTEGER NOT NULL DEFAULT 0 -- 1 once the card shows how it ended
) WITHOUT ROWID;
INSERT INTO "duels" VALUES('duel-63ea0c06df4f',1456074443980800033,1456075554800271363,'es',1456074443980800038,1456074443980800039,'Cy',0,NULL,NULL,NULL,NULL,1456075557316853764,NULL,'77bf3c7e23f421ddbf90619d',0,0,0);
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
INSERT INTO "entries" VALUES(1,55,-1000,-15175);
INSERT INTO "entries" VALUES(2,1,1000,1000);
INSERT INTO "entries" VALUES(2,2,-100,900);
INSERT INTO "entries" VALUES(2,10,115,1015);
INSERT INTO "entries" VALUES(2,11,-100,915);
INSERT INTO "entries" VALUES(2,17,3,918);
INSERT INTO "entries" VALUES(2,19,100,1018);
INSERT INTO "entries" VALUES(2,20,-30,988);
INSERT INTO "entries" VALUES(2,39,-100,888);
INSERT INTO "entries" VALUES(2,45,-100,788);
INSERT INTO "entries" VALUES(2,57,-100,688);
INSERT INTO "entries" VALUES(2,59,-100,588);
INSERT INTO "entries" VALUES(2,60,100,688);
INSERT INTO "entries" VALUES(3,2,100,100);
INSERT INTO "entries" VALUES(3,7,15,115);
INSERT INTO "entries" VALUES(3,8,-15,100);
INSERT INTO "entries" VALUES(3,9,15,115);
INSERT INTO "entries" VALUES(3,10,-115,0);
INSERT INTO "entries" VALUES(4,3,1000,1000);
INSERT INTO "entries" VALUES(4,4,-100,900);
INSERT INTO "entries" VALUES(4,10,85,985);
INSERT INTO "entries" VALUES(4,12,-100,885);
INSERT INTO "entries" VALUES(4,17,183,1068);
INSERT INTO "entries" VALUES(4,20,30,1098);
INSERT INTO "entries" VALUES(4,40,-100,998);
INSERT INTO "entries" VALUES(4,46,-100,898);
INSERT INTO "entries" VALUES(4,58,-100,798);
INSERT INTO "entries" VALUES(5,4,100,100);
INSERT INTO "entries" VALUES(5,9,-15,85);
INSERT INTO "entries" VALUES(5,10,-85,0);
INSERT INTO "entries" VALUES(6,5,1000,1000);
INSERT INTO "entries" VALUES(6,6,-100,900);
INSERT INTO "entries" VALUES(6,10,100,1000);
INSERT INTO "entries" VALUES(6,13,-100,900);
INSERT INTO "entries" VALUES(6,17,114,1014);
INSERT INTO "entries" VALUES(6,21,75,1089);
INSERT INTO "entries" VALUES(6,41,-100,989);
INSERT INTO "entries" VALUES(6,47,-100,889);
INSERT INTO "entries" VALUES(7,6,100,100);
INSERT INTO "entries" VALUES(7,7,-15,85);
INSERT INTO "entries" VALUES(7,8,15,100);
INSERT INTO "entries" VALUES(7,10,-100,0);
INSERT INTO "entries" VALUES(8,11,100,100);
INSERT INTO "entries" VALUES(8,14,-50,50);
INSERT INTO "entries" VALUES(8,15,-42,8);
INSERT INTO "entries" VALUES(8,16,-5,3);
INSERT INTO "entries" VALUES(8,17,-3,0);
INSERT INTO "entries" VALUES(9,12,100,100);
INSERT INTO "entries" VALUES(9,14,55,155);
INSERT INTO "entries" VALUES(9,15,-42,113);
INSERT INTO "entries" VALUES(9,16,70,183);
INSERT INTO "entries" VALUES(9,17,-183,0);
INSERT INTO "entries" VALUES(10,13,100,100);
INSERT INTO "entries" VALUES(10,14,-5,95);
INSERT INTO "entries" VALUES(10,15,84,179);
INSERT INTO "entries" VALUES(10,16,-65,114);
INSERT INTO "entries" VALUES(10,17,-114,0);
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
INSERT INTO "entries" VALUES(27,44,-20,80);
INSERT INTO "entries" VALUES(28,40,100,100);
INSERT INTO "entries" VALUES(28,44,-5,95);
INSERT INTO "entries" VALUES(29,41,100,100);
INSERT INTO "entries" VALUES(30,42,1000,1000);
INSERT INTO "entries" VALUES(30,43,-100,900);
INSERT INTO "entries" VALUES(30,48,-100,800);
INSERT INTO "entries" VALUES(31,43,100,100);
INSERT INTO "entries" VALUES(31,44,25,125);
INSERT INTO "entries" VALUES(32,45,100,100);
INSERT INTO "entries" VALUES(32,49,85,185);
INSERT INTO "entries" VALUES(33,46,100,100);
INSERT INTO "entries" VALUES(33,49,-40,60);
INSERT INTO "entries" VALUES(34,47,100,100);
INSERT INTO "entries" VALUES(34,49,-5,95);
INSERT INTO "entries" VALUES(35,48,100,100);
INSERT INTO "entries" VALUES(35,49,-40,60);
INSERT INTO "entries" VALUES(36,50,1000,1000);
INSERT INTO "entries" VALUES(36,51,-100,900);
INSERT INTO "entries" VALUES(37,51,100,100);
INSERT INTO "entries" VALUES(37,54,5,105);
INSERT INTO "entries" VALUES(38,52,1000,1000);
INSERT INTO "entries" VALUES(38,53,-100,900);
INSERT INTO "entries" VALUES(39,53,100,100);
INSERT INTO "entries" VALUES(39,54,-5,95);
INSERT INTO "entries" VALUES(40,55,1000,1000);
INSERT INTO "entries" VALUES(40,56,-100,900);
INSERT INTO "entries" VALUES(41,56,100,100);
INSERT INTO "entries" VALUES(42,57,100,100);
INSERT INTO "entries" VALUES(43,58,100,100);
INSERT INTO "entries" VALUES(44,59,100,100);
INSERT INTO "entries" VALUES(44,60,-100,0);
CREATE TABLE feats (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    feat     TEXT NOT NULL,
    times    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, feat)
) WITHOUT ROWID;
INSERT INTO "feats" VALUES(1456074443980800033,1456074443980800037,'all-five-tricks',1);
INSERT INTO "feats" VALUES(1456074443980800033,1456074443980800037,'no-draw',1);
INSERT INTO "feats" VALUES(1456074443980800033,1456074443980800038,'five-of-a-kind',1);
INSERT INTO "feats" VALUES(1456074443980800033,1456074443980800039,'straight-flush',1);
INSERT INTO "feats" VALUES(1456074443980800033,1456074949771919385,'straight-flush',1);
INSERT INTO "feats" VALUES(1456074443980800033,1456074949771919385,'tripled-up',1);
INSERT INTO "feats" VALUES(1456074443980800033,1456074949771919386,'five-of-a-kind',1);
INSERT INTO "feats" VALUES(1456074443980800033,1456074949771919387,'straight-flush',1);
INSERT INTO "feats" VALUES(1456074443980800033,1456074949771919387,'tripled-up',2);
INSERT INTO "feats" VALUES(1456074443980800033,1456075429390581771,'no-draw',1);
CREATE TABLE fingerprints (
    name        TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "fingerprints" VALUES('commands','a0ce69c0dd06f1c5906d9c54d6f14eff3247d566673f02f3de78608b1bcd816f');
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
INSERT INTO "hands" VALUES('f5b16522b791',1,1767225605.2,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":2,"stacks":[100,100,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["5D","JC","QC","4D","5C"]},{"type":"deal","seat":1,"cards":["6D","JD","7S","5S","QS"]},{"type":"deal","seat":2,"cards":["5H","AH","2C","7D","2H"]},{"type":"turn_up","card":"4C"},{"type":"swap","seat":2,"discard":"5H","position":0},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"pass","seat":1},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"play","seat":0,"card":"JC"},{"type":"play","seat":2,"card":"4C"},{"type":"play","seat":0,"card":"4D"},{"type":"play","seat":2,"card":"7D"},{"type":"play","seat":2,"card":"AH"},{"type":"play","seat":0,"card":"5C"},{"type":"play","seat":0,"card":"QC"},{"type":"play","seat":2,"card":"2C"},{"type":"play","seat":0,"card":"5D"},{"type":"play","seat":2,"card":"2H"}],"stacks_after":[115,100,85],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800043","1456074444064686080","1456074444148572160"]}');
INSERT INTO "hands" VALUES('f5b16522b791',2,1767225625.27,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":2,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":0,"stacks":[115,100,85],"carried":0,"events":[{"type":"deal","seat":1,"cards":["2S","5H","5D","JC","QD"]},{"type":"deal","seat":2,"cards":["4D","AD","7S","4S","2H"]},{"type":"deal","seat":0,"cards":["JH","6D","7C","7D","2C"]},{"type":"turn_up","card":"3D"},{"type":"swap","seat":0,"discard":"JH","position":0},{"type":"pass","seat":1},{"type":"stay","seat":2,"discards":["7S","4S","2H"],"draws":["7H","AH","3C"]},{"type":"stay","seat":0,"discards":["7C","2C"],"draws":["KC","5C"]},{"type":"play","seat":2,"card":"3C"},{"type":"play","seat":0,"card":"KC"},{"type":"play","seat":2,"card":"AD"},{"type":"play","seat":0,"card":"3D"},{"type":"play","seat":2,"card":"7H"},{"type":"play","seat":0,"card":"7D"},{"type":"play","seat":0,"card":"5C"},{"type":"play","seat":2,"card":"4D"},{"type":"play","seat":2,"card":"AH"},{"type":"play","seat":0,"card":"6D"}],"stacks_after":[100,100,100],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800043","1456074444064686080","1456074444148572160"]}');
INSERT INTO "hands" VALUES('f5b16522b791',3,1.76722564536000108711e+09,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":3,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"deal","seat":2,"cards":["AH","JC","5C","KC","7S"]},{"type":"deal","seat":0,"cards":["4S","3C","2S","QC","7D"]},{"type":"deal","seat":1,"cards":["QH","JS","6S","QS","6H"]},{"type":"turn_up","card":"4D"},{"type":"swap","seat":1,"discard":"QH","position":0},{"type":"pass","seat":2},{"type":"stay","seat":0,"discards":["4S","3C","2S","QC"],"draws":["7C","6C","AC","KD"]},{"type":"stay","seat":1,"discards":["JS","6S","QS","6H"],"draws":["7H","2H","JH","4C"]},{"type":"play","seat":0,"card":"7C"},{"type":"play","seat":1,"card":"4C"},{"type":"play","seat":0,"card":"7D"},{"type":"play","seat":1,"card":"4D"},{"type":"play","seat":0,"card":"KD"},{"type":"play","seat":1,"card":"2H"},{"type":"play","seat":0,"card":"AC"},{"type":"play","seat":1,"card":"7H"},{"type":"play","seat":0,"card":"6C"},{"type":"play","seat":1,"card":"JH"}],"stacks_after":[115,85,100],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800043","1456074444064686080","1456074444148572160"]}');
INSERT INTO "hands" VALUES('f74ac6f32f4a',1,1.76722566596000194545e+09,'{"format":1,"game":"poker-roulette","table":"f74ac6f32f4a","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":1,"card":"2H"},{"type":"stock","seat":2,"card":"4S"},{"type":"stock","seat":0,"card":"JC"},{"type":"active","seat":1,"cards":["7C","X1"],"kept":["X1"]},{"type":"active","seat":2,"cards":["5D","9C"],"kept":[]},{"type":"active","seat":0,"cards":["4H","TC"],"kept":["TC"]},{"type":"active","seat":1,"cards":["5C","8S"],"kept":[]},{"type":"active","seat":2,"cards":["AD","9H"],"kept":[]},{"type":"active","seat":0,"cards":["JD","TD"],"kept":["JD"]},{"type":"active","seat":1,"cards":["2S","2C"],"kept":["2S","2C"]},{"type":"active","seat":2,"cards":["5H","QD"],"kept":[]},{"type":"active","seat":0,"cards":["6C","7D"],"kept":["6C"]},{"type":"active","seat":1,"cards":["2D","TH"],"kept":["2D"]},{"type":"active","seat":2,"cards":["7H","3C"],"kept":[]},{"type":"active","seat":0,"cards":["AC","8D"],"kept":["AC"]},{"type":"active","seat":2,"cards":["8H","3S"],"kept":["3S"]},{"type":"active","seat":2,"cards":["X2","KS"],"kept":["X2","KS"]},{"type":"active","seat":2,"cards":["9S","JH"],"kept":["9S"]},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"raise","seat":1,"to":30},{"type":"fold","seat":2},{"type":"raise","seat":0,"to":45},{"type":"call","seat":1}],"stacks_after":[50,155,95],"carried_after":0,"commitment":"6cc05794fa46821aa61d3fc5aae0eebba9710e5f656bab9df25310d09bc5916f","nonces":["1456074697190932480","1456074697274818560","1456074697358704640"]}');
INSERT INTO "hands" VALUES('f74ac6f32f4a',2,1.76722568547000098227e+09,'{"format":1,"game":"poker-roulette","table":"f74ac6f32f4a","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[50,155,95],"carried":0,"events":[{"type":"stock","seat":2,"card":"7D"},{"type":"stock","seat":0,"card":"AH"},{"type":"stock","seat":1,"card":"4C"},{"type":"active","seat":2,"cards":["3S","4D"],"kept":["4D"]},{"type":"active","seat":0,"cards":["7C","QS"],"kept":[]},{"type":"active","seat":1,"cards":["JS","2C"],"kept":["2C"]},{"type":"active","seat":2,"cards":["QH","AC"],"kept":[]},{"type":"active","seat":0,"cards":["KH","X2"],"kept":["KH","X2"]},{"type":"active","seat":1,"cards":["4H","7H"],"kept":["4H"]},{"type":"active","seat":2,"cards":["3D","X1"],"kept":["3D","X1"]},{"type":"active","seat":0,"cards":["9S","5S"],"kept":[]},{"type":"active","seat":1,"cards":["KS","6S"],"kept":[]},{"type":"active","seat":2,"cards":["4S","3H"],"kept":[]},{"type":"active","seat":0,"cards":["JH","2S"],"kept":["JH"]},{"type":"active","seat":1,"cards":["AS","9H"],"kept":[]},{"type":"active","seat":2,"cards":["6D","8D"],"kept":["6D"]},{"type":"active","seat":0,"cards":["5C","8C"],"kept":[]},{"type":"active","seat":1,"cards":["KC","3C"],"kept":["KC","3C"]},{"type":"active","seat":0,"cards":["6H","8H"],"kept":["8H"]},{"type":"raise","seat":2,"to":15},{"type":"raise","seat":0,"to":37},{"type":"call","seat":1},{"type":"call","seat":2}],"stacks_after":[8,113,179],"carried_after":0,"commitment":"6cc05794fa46821aa61d3fc5aae0eebba9710e5f656bab9df25310d09bc5916f","nonces":["1456074697190932480","1456074697274818560","1456074697358704640"]}');
INSERT INTO "hands" VALUES('f74ac6f32f4a',3,1.7672257055800011158e+09,'{"format":1,"game":"poker-roulette","table":"f74ac6f32f4a","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[8,113,179],"carried":0,"events":[{"type":"stock","seat":0,"card":"3D"},{"type":"stock","seat":1,"card":"3H"},{"type":"stock","seat":2,"card":"JH"},{"type":"active","seat":0,"cards":["TS","JS"],"kept":[]},{"type":"active","seat":1,"cards":["AC","6H"],"kept":["6H"]},{"type":"active","seat":2,"cards":["5H","2C"],"kept":["5H"]},{"type":"active","seat":0,"cards":["3S","X1"],"kept":["3S","X1"]},{"type":"active","seat":1,"cards":["AH","KS"],"kept":["AH"]},{"type":"active","seat":2,"cards":["5D","TD"],"kept":[]},{"type":"active","seat":0,"cards":["TH","3C"],"kept":["3C"]},{"type":"active","seat":1,"cards":["AD","QD"],"kept":[]},{"type":"active","seat":2,"cards":["8H","AS"],"kept":["8H"]},{"type":"active","seat":0,"cards":["8S","9C"],"kept":[]},{"type":"active","seat":1,"cards":["7S","9D"],"kept":[]},{"type":"active","seat":2,"cards":["QS","KC"],"kept":[]},{"type":"active","seat":0,"cards":["6S","4D"],"kept":["4D"]},{"type":"active","seat":1,"cards":["6C","KH"],"kept":["KH"]},{"type":"active","seat":2,"cards":["4C","7C"],"kept":[]},{"type":"active","seat":1,"cards":["4H","2S"],"kept":["4H"]},{"type":"active","seat":2,"cards":["2D","JD"],"kept":["JD"]},{"type":"active","seat":2,"cards":["4S","9H"],"kept":["9H"]},{"type":"check","seat":0},{"type":"raise","seat":1,"to":15},{"type":"raise","seat":2,"to":60},{"type":"fold","seat":0},{"type":"raise","seat":1,"to":105},{"type":"fold","seat":2}],"stacks_after":[3,183,114],"carried_after":0,"commitment":"6cc05794fa46821aa61d3fc5aae0eebba9710e5f656bab9df25310d09bc5916f","nonces":["1456074697190932480","1456074697274818560","1456074697358704640"]}');
INSERT INTO "hands" VALUES('284f0c89668d',1,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"284f0c89668d","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"AD"},{"type":"stock","seat":0,"card":"5D"},{"type":"stock","seat":1,"card":"KS"},{"type":"active","seat":2,"cards":["7S","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["JS","KC"],"kept":[]},{"type":"active","seat":1,"cards":["7D","JH"],"kept":[]},{"type":"active","seat":2,"cards":["7C","8H"],"kept":[]},{"type":"active","seat":0,"cards":["3S","5S"],"kept":["5S"]},{"type":"active","seat":1,"cards":["TD","9D"],"kept":[]},{"type":"active","seat":2,"cards":["AC","6D"],"kept":["AC","6D"]},{"type":"active","seat":0,"cards":["4C","9H"],"kept":[]},{"type":"active","seat":1,"cards":["3H","AS"],"kept":["AS"]},{"type":"active","seat":2,"cards":["AH","6S"],"kept":["AH"]},{"type":"active","seat":0,"cards":["7H","2C"],"kept":[]},{"type":"active","seat":1,"cards":["8C","TC"],"kept":[]},{"type":"active","seat":0,"cards":["X1","4D"],"kept":["X1","4D"]},{"type":"active","seat":1,"cards":["5H","2D"],"kept":[]},{"type":"active","seat":0,"cards":["4S","JC"],"kept":[]},{"type":"active","seat":1,"cards":["6H","JD"],"kept":[]},{"type":"active","seat":0,"cards":["8S","TH"],"kept":[]},{"type":"active","seat":1,"cards":["QC","3C"],"kept":[]},{"type":"active","seat":0,"cards":["6C","QD"],"kept":["QD"]},{"type":"active","seat":1,"cards":["8D","4H"],"kept":[]},{"type":"active","seat":1,"cards":["9C","3D"],"kept":[]},{"type":"active","seat":1,"cards":["9S","2S"],"kept":["9S","2S"]},{"type":"active","seat":1,"cards":["QS","TS"],"kept":["QS"]},{"type":"check","seat":2},{"type":"check","seat":0},{"type":"raise","seat":1,"to":68},{"type":"call","seat":2},{"type":"fold","seat":0}],"stacks_after":[95,27,178],"carried_after":0,"commitment":"e12ee7bfbbdc19eddae4d807696eeb835471f6adef35905b820ce336b87a03f9","nonces":["1456074992218275840","1456074983745781760","1456074966800793600"]}');
INSERT INTO "hands" VALUES('284f0c89668d',2,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"284f0c89668d","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[95,27,178],"carried":0,"events":[{"type":"stock","seat":0,"card":"AD"},{"type":"stock","seat":1,"card":"2H"},{"type":"stock","seat":2,"card":"5H"},{"type":"active","seat":0,"cards":["5D","5S"],"kept":["5D"]},{"type":"active","seat":1,"cards":["7C","TD"],"kept":[]},{"type":"active","seat":2,"cards":["9C","7H"],"kept":["7H"]},{"type":"active","seat":0,"cards":["2S","8S"],"kept":[]},{"type":"active","seat":1,"cards":["4D","JH"],"kept":["JH"]},{"type":"active","seat":2,"cards":["6S","5C"],"kept":["5C"]},{"type":"active","seat":0,"cards":["6H","3D"],"kept":["3D"]},{"type":"active","seat":1,"cards":["AS","TS"],"kept":[]},{"type":"active","seat":2,"cards":["KC","3C"],"kept":[]},{"type":"active","seat":0,"cards":["7D","6D"],"kept":["7D","6D"]},{"type":"active","seat":1,"cards":["JC","KS"],"kept":[]},{"type":"active","seat":2,"cards":["3S","7S"],"kept":[]},{"type":"active","seat":1,"cards":["6C","QD"],"kept":[]},{"type":"active","seat":2,"cards":["9D","4H"],"kept":["4H"]},{"type":"active","seat":1,"cards":["8H","X1"],"kept":["8H","X1"]},{"type":"active","seat":2,"cards":["JS","2D"],"kept":[]},{"type":"active","seat":1,"cards":["QS","9S"],"kept":[]},{"type":"active","seat":2,"cards":["TH","AH"],"kept":["AH"]},{"type":"active","seat":1,"cards":["X2","8C"],"kept":["X2"]},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"call","seat":2}],"stacks_after":[75,67,158],"carried_after":0,"commitment":"e12ee7bfbbdc19eddae4d807696eeb835471f6adef35905b820ce336b87a03f9","nonces":["1456074992218275840","1456074983745781760","1456074966800793600"]}');
INSERT INTO "hands" VALUES('284f0c89668d',3,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"284f0c89668d","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[75,67,158],"carried":0,"events":[{"type":"stock","seat":1,"card":"6H"},{"type":"stock","seat":2,"card":"TD"},{"type":"stock","seat":0,"card":"TS"},{"type":"active","seat":1,"cards":["4H","5D"],"kept":["4H"]},{"type":"active","seat":2,"cards":["AD","2H"],"kept":["AD"]},{"type":"active","seat":0,"cards":["2S","9D"],"kept":["2S"]},{"type":"active","seat":1,"cards":["6C","4S"],"kept":["6C"]},{"type":"active","seat":2,"cards":["KC","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["5C","4C"],"kept":[]},{"type":"active","seat":1,"cards":["3H","KS"],"kept":["3H"]},{"type":"active","seat":2,"cards":["7S","JD"],"kept":["JD"]},{"type":"active","seat":0,"cards":["4D","5H"],"kept":[]},{"type":"active","seat":1,"cards":["6D","QS"],"kept":["6D"]},{"type":"active","seat":2,"cards":["AC","AS"],"kept":[]},{"type":"active","seat":0,"cards":["8C","TH"],"kept":["TH"]},{"type":"active","seat":2,"cards":["2C","8D"],"kept":["8D"]},{"type":"active","seat":0,"cards":["JS","8H"],"kept":["JS"]},{"type":"active","seat":0,"cards":["8S","JC"],"kept":["8S"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":119},{"type":"fold","seat":0},{"type":"fold","seat":1}],"stacks_after":[70,62,168],"carried_after":0,"commitment":"e12ee7bfbbdc19eddae4d807696eeb835471f6adef35905b820ce336b87a03f9","nonces":["1456074992218275840","1456074983745781760","1456074966800793600"]}');
INSERT INTO "hands" VALUES('284f0c89668d',4,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"284f0c89668d","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[70,62,168],"carried":0,"events":[{"type":"stock","seat":2,"card":"9H"},{"type":"stock","seat":0,"card":"8C"},{"type":"stock","seat":1,"card":"JD"},{"type":"active","seat":2,"cards":["QD","QC"],"kept":[]},{"type":"active","seat":0,"cards":["JH","7H"],"kept":[]},{"type":"active","seat":1,"cards":["QH","7C"],"kept":[]},{"type":"active","seat":2,"cards":["5C","4S"],"kept":[]},{"type":"active","seat":0,"cards":["8H","9D"],"kept":["8H"]},{"type":"active","seat":1,"cards":["TC","3H"],"kept":[]},{"type":"active","seat":2,"cards":["AC","3S"],"kept":[]},{"type":"active","seat":0,"cards":["KS","5H"],"kept":[]},{"type":"active","seat":1,"cards":["8S","2D"],"kept":["2D"]},{"type":"active","seat":2,"cards":["5D","JC"],"kept":[]},{"type":"active","seat":0,"cards":["7S","4C"],"kept":["4C"]},{"type":"active","seat":1,"cards":["AS","2C"],"kept":[]},{"type":"active","seat":2,"cards":["2S","KD"],"kept":[]},{"type":"active","seat":0,"cards":["6H","KH"],"kept":[]},{"type":"active","seat":1,"cards":["X1","8D"],"kept":["X1","8D"]},{"type":"active","seat":2,"cards":["4D","3C"],"kept":[]},{"type":"active","seat":0,"cards":["AD","TD"],"kept":[]},{"type":"active","seat":1,"cards":["AH","TH"],"kept":[]},{"type":"active","seat":2,"cards":["6C","KC"],"kept":[]},{"type":"active","seat":0,"cards":["TS","QS"],"kept":[]},{"type":"active","seat":1,"cards":["3D","X2"],"kept":["X2"]},{"type":"active","seat":2,"cards":["6S","6D"],"kept":[]},{"type":"active","seat":0,"cards":["5S","2H"],"kept":[]},{"type":"active","seat":2,"cards":["9S","4H"],"kept":["9S","4H"]},{"type":"active","seat":0,"cards":["9C","7D"],"kept":["9C"]},{"type":"active","seat":2,"cards":["JS","4S"],"kept":[]},{"type":"active","seat":0,"cards":["2C","QD"],"kept":["2C"]},{"type":"active","seat":2,"cards":["5S","5D"],"kept":[]},{"type":"active","seat":2,"cards":["4D","2S"],"kept":[]},{"type":"active","seat":2,"cards":["6H","2H"],"kept":["6H","2H"]},{"type":"check","seat":2},{"type":"check","seat":0},{"type":"raise","seat":1,"to":15},{"type":"fold","seat":2},{"type":"raise","seat":0,"to":54},{"type":"raise","seat":1,"to":57},{"type":"fold","seat":0}],"stacks_after":[11,126,163],"carried_after":0,"commitment":"e12ee7bfbbdc19eddae4d807696eeb835471f6adef35905b820ce336b87a03f9","nonces":["1456074992218275840","1456074983745781760","1456074966800793600"]}');
INSERT INTO "hands" VALUES('284f0c89668d',5,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"284f0c89668d","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[11,126,163],"carried":0,"events":[{"type":"stock","seat":0,"card":"3H"},{"type":"stock","seat":1,"card":"8C"},{"type":"stock","seat":2,"card":"6C"},{"type":"active","seat":0,"cards":["7S","6D"],"kept":[]},{"type":"active","seat":1,"cards":["5S","9H"],"kept":[]},{"type":"active","seat":2,"cards":["JS","TH"],"kept":[]},{"type":"active","seat":0,"cards":["TS","X2"],"kept":["X2"]},{"type":"active","seat":1,"cards":["KD","2H"],"kept":[]},{"type":"active","seat":2,"cards":["AS","JD"],"kept":[]},{"type":"active","seat":0,"cards":["4D","KC"],"kept":[]},{"type":"active","seat":1,"cards":["3S","3D"],"kept":[]},{"type":"active","seat":2,"cards":["8H","9C"],"kept":["9C"]},{"type":"active","seat":0,"cards":["4S","7H"],"kept":["7H"]},{"type":"active","seat":1,"cards":["QD","5D"],"kept":[]},{"type":"active","seat":2,"cards":["2D","AC"],"kept":["AC"]},{"type":"active","seat":0,"cards":["QH","8D"],"kept":["QH"]},{"type":"active","seat":1,"cards":["9D","QS"],"kept":[]},{"type":"active","seat":2,"cards":["TC","KH"],"kept":["TC"]},{"type":"active","seat":0,"cards":["4H","7C"],"kept":["4H"]},{"type":"active","seat":1,"cards":["5H","JH"],"kept":[]},{"type":"active","seat":2,"cards":["AH","6S"],"kept":["6S"]},{"type":"active","seat":1,"cards":["JC","9S"],"kept":["JC"]},{"type":"active","seat":1,"cards":["KS","5C"],"kept":["5C"]},{"type":"active","seat":1,"cards":["AD","4C"],"kept":["4C"]},{"type":"active","seat":1,"cards":["TD","7D"],"kept":[]},{"type":"active","seat":1,"cards":["2S","8S"],"kept":["8S"]},{"type":"raise","seat":0,"to":6},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[21,121,158],"carried_after":0,"commitment":"e12ee7bfbbdc19eddae4d807696eeb835471f6adef35905b820ce336b87a03f9","nonces":["1456074992218275840","1456074983745781760","1456074966800793600"]}');
INSERT INTO "hands" VALUES('284f0c89668d',6,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"284f0c89668d","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[21,121,158],"carried":0,"events":[{"type":"stock","seat":1,"card":"2D"},{"type":"stock","seat":2,"card":"9D"},{"type":"stock","seat":0,"card":"7C"},{"type":"active","seat":1,"cards":["6S","2H"],"kept":["2H"]},{"type":"active","seat":2,"cards":["4S","5S"],"kept":[]},{"type":"active","seat":0,"cards":["3H","AD"],"kept":[]},{"type":"active","seat":1,"cards":["JD","3S"],"kept":["JD"]},{"type":"active","seat":2,"cards":["5C","KH"],"kept":[]},{"type":"active","seat":0,"cards":["AC","3D"],"kept":["AC"]},{"type":"active","seat":1,"cards":["9H","6H"],"kept":[]},{"type":"active","seat":2,"cards":["JS","QD"],"kept":["QD"]},{"type":"active","seat":0,"cards":["4D","QS"],"kept":[]},{"type":"active","seat":1,"cards":["8H","QH"],"kept":[]},{"type":"active","seat":2,"cards":["QC","2S"],"kept":[]},{"type":"active","seat":0,"cards":["5H","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["5D","AH"],"kept":["5D"]},{"type":"active","seat":2,"cards":["AS","8C"],"kept":[]},{"type":"active","seat":0,"cards":["KS","7S"],"kept":["7S"]},{"type":"active","seat":1,"cards":["TD","KD"],"kept":["KD"]},{"type":"active","seat":2,"cards":["3C","8S"],"kept":[]},{"type":"active","seat":0,"cards":["TC","8D"],"kept":["TC"]},{"type":"active","seat":2,"cards":["4H","TH"],"kept":[]},{"type":"active","seat":2,"cards":["JC","4C"],"kept":[]},{"type":"active","seat":2,"cards":["X2","JH"],"kept":["X2"]},{"type":"active","seat":2,"cards":["7H","6C"],"kept":[]},{"type":"active","seat":2,"cards":["2C","6D"],"kept":["6D"]},{"type":"active","seat":2,"cards":["7D","9C"],"kept":["7D"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"call","seat":0},{"type":"raise","seat":1,"to":83},{"type":"call","seat":2},{"type":"fold","seat":0}],"stacks_after":[1,33,266],"carried_after":0,"commitment":"e12ee7bfbbdc19eddae4d807696eeb835471f6adef35905b820ce336b87a03f9","nonces":["1456074992218275840","1456074983745781760","1456074966800793600"]}');
INSERT INTO "hands" VALUES('8e909db793e5',1,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"8e909db793e5","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"4H"},{"type":"stock","seat":0,"card":"8S"},{"type":"stock","seat":1,"card":"TD"},{"type":"active","seat":2,"cards":["7D","2H"],"kept":["2H"]},{"type":"active","seat":0,"cards":["TS","3S"],"kept":["TS","3S"]},{"type":"active","seat":1,"cards":["AC","JS"],"kept":[]},{"type":"active","seat":2,"cards":["9C","3D"],"kept":[]},{"type":"active","seat":0,"cards":["9D","7H"],"kept":[]},{"type":"active","seat":1,"cards":["6C","JC"],"kept":[]},{"type":"active","seat":2,"cards":["QS","5D"],"kept":[]},{"type":"active","seat":0,"cards":["X2","9S"],"kept":["X2","9S"]},{"type":"active","seat":1,"cards":["QC","TC"],"kept":["TC"]},{"type":"active","seat":2,"cards":["9H","8D"],"kept":["9H"]},{"type":"active","seat":1,"cards":["4D","4C"],"kept":["4D"]},{"type":"active","seat":2,"cards":["7S","KC"],"kept":[]},{"type":"active","seat":1,"cards":["4S","X1"],"kept":["X1"]},{"type":"active","seat":2,"cards":["2C","5H"],"kept":["5H"]},{"type":"active","seat":1,"cards":["3C","KD"],"kept":["KD"]},{"type":"active","seat":2,"cards":["JH","6D"],"kept":["JH"]},{"type":"raise","seat":2,"to":15},{"type":"call","seat":0},{"type":"fold","seat":1}],"stacks_after":[125,95,80],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456074949855805440","1456074958328299520","1456074975273287680"]}');
INSERT INTO "hands" VALUES('8e909db793e5',2,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"8e909db793e5","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[125,95,80],"carried":0,"events":[{"type":"stock","seat":0,"card":"KS"},{"type":"stock","seat":1,"card":"5H"},{"type":"stock","seat":2,"card":"3S"},{"type":"active","seat":0,"cards":["QH","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["9C","7H"],"kept":["7H"]},{"type":"active","seat":2,"cards":["5C","7D"],"kept":[]},{"type":"active","seat":0,"cards":["4S","JH"],"kept":["4S"]},{"type":"active","seat":1,"cards":["TH","8D"],"kept":["TH"]},{"type":"active","seat":2,"cards":["JD","2H"],"kept":[]},{"type":"active","seat":0,"cards":["AD","JC"],"kept":[]},{"type":"active","seat":1,"cards":["3D","2S"],"kept":[]},{"type":"active","seat":2,"cards":["9D","8S"],"kept":["8S"]},{"type":"active","seat":0,"cards":["QD","KD"],"kept":["KD"]},{"type":"active","seat":1,"cards":["9H","AH"],"kept":["9H","AH"]},{"type":"active","seat":2,"cards":["TS","8H"],"kept":["TS"]},{"type":"active","seat":0,"cards":["8C","9S"],"kept":["9S"]},{"type":"active","seat":2,"cards":["TC","4D"],"kept":[]},{"type":"active","seat":2,"cards":["QC","4C"],"kept":[]},{"type":"active","seat":2,"cards":["QS","6C"],"kept":["QS"]},{"type":"active","seat":2,"cards":["2C","6H"],"kept":[]},{"type":"active","seat":2,"cards":["7C","AS"],"kept":["AS"]},{"type":"raise","seat":0,"to":100},{"type":"call","seat":1},{"type":"call","seat":2}],"stacks_after":[30,30,240],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456074949855805440","1456074958328299520","1456074975273287680"]}');
INSERT INTO "hands" VALUES('8e909db793e5',3,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"8e909db793e5","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[30,30,240],"carried":0,"events":[{"type":"stock","seat":1,"card":"5S"},{"type":"stock","seat":2,"card":"3D"},{"type":"stock","seat":0,"card":"KD"},{"type":"active","seat":1,"cards":["7H","2S"],"kept":["2S"]},{"type":"active","seat":2,"cards":["6S","QS"],"kept":[]},{"type":"active","seat":0,"cards":["4H","6D"],"kept":["6D"]},{"type":"active","seat":1,"cards":["4S","QD"],"kept":["4S"]},{"type":"active","seat":2,"cards":["5H","AD"],"kept":["AD"]},{"type":"active","seat":0,"cards":["6H","JS"],"kept":[]},{"type":"active","seat":1,"cards":["9C","5C"],"kept":["5C"]},{"type":"active","seat":2,"cards":["2D","8S"],"kept":["2D"]},{"type":"active","seat":0,"cards":["KH","4D"],"kept":["KH","4D"]},{"type":"active","seat":1,"cards":["TC","9S"],"kept":["9S"]},{"type":"active","seat":2,"cards":["7D","AH"],"kept":["7D"]},{"type":"active","seat":0,"cards":["AS","3S"],"kept":[]},{"type":"active","seat":2,"cards":["8H","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["TS","JC"],"kept":[]},{"type":"active","seat":0,"cards":["KS","2C"],"kept":["KS"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"fold","seat":0},{"type":"fold","seat":1}],"stacks_after":[25,25,250],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456074949855805440","1456074958328299520","1456074975273287680"]}');
INSERT INTO "hands" VALUES('8e909db793e5',4,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"8e909db793e5","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[25,25,250],"carried":0,"events":[{"type":"stock","seat":2,"card":"6S"},{"type":"stock","seat":0,"card":"TD"},{"type":"stock","seat":1,"card":"9H"},{"type":"active","seat":2,"cards":["3S","4S"],"kept":["3S","4S"]},{"type":"active","seat":0,"cards":["AD","8D"],"kept":["AD","8D"]},{"type":"active","seat":1,"cards":["TC","8H"],"kept":["8H"]},{"type":"active","seat":2,"cards":["3H","TS"],"kept":["TS"]},{"type":"active","seat":0,"cards":["KC","8S"],"kept":[]},{"type":"active","seat":1,"cards":["2S","QS"],"kept":[]},{"type":"active","seat":2,"cards":["KS","9C"],"kept":["KS"]},{"type":"active","seat":0,"cards":["9S","JD"],"kept":["JD"]},{"type":"active","seat":1,"cards":["5C","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["JH","2C"],"kept":[]},{"type":"active","seat":1,"cards":["2D","4D"],"kept":[]},{"type":"active","seat":0,"cards":["5D","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["6D","7S"],"kept":[]},{"type":"active","seat":1,"cards":["7H","5H"],"kept":["7H","5H"]},{"type":"raise","seat":2,"to":82},{"type":"call","seat":0},{"type":"call","seat":1}],"stacks_after":[0,75,225],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456074949855805440","1456074958328299520","1456074975273287680"]}');
INSERT INTO "hands" VALUES('8e909db793e5',5,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"8e909db793e5","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[0,75,225],"carried":0,"events":[{"type":"stock","seat":1,"card":"7S"},{"type":"stock","seat":2,"card":"3H"},{"type":"active","seat":1,"cards":["8D","4D"],"kept":[]},{"type":"active","seat":2,"cards":["8S","4S"],"kept":[]},{"type":"active","seat":1,"cards":["9D","7D"],"kept":["7D"]},{"type":"active","seat":2,"cards":["7C","5D"],"kept":[]},{"type":"active","seat":1,"cards":["JH","6D"],"kept":[]},{"type":"active","seat":2,"cards":["QH","KC"],"kept":["QH"]},{"type":"active","seat":1,"cards":["KD","3S"],"kept":["3S"]},{"type":"active","seat":2,"cards":["6H","JD"],"kept":["6H"]},{"type":"active","seat":1,"cards":["9C","7H"],"kept":["7H"]},{"type":"active","seat":2,"cards":["6S","QD"],"kept":[]},{"type":"active","seat":1,"cards":["AH","X2"],"kept":["X2"]},{"type":"active","seat":2,"cards":["2H","2D"],"kept":["2H"]},{"type":"active","seat":2,"cards":["4H","5H"],"kept":["5H"]},{"type":"raise","seat":1,"to":10},{"type":"call","seat":2}],"stacks_after":[0,90,210],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456074949855805440","1456074958328299520","1456074975273287680"]}');
INSERT INTO "hands" VALUES('8e909db793e5',6,1.76722573473000097278e+09,'{"format":1,"game":"poker-roulette","table":"8e909db793e5","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[0,90,210],"carried":0,"events":[{"type":"stock","seat":2,"card":"9D"},{"type":"stock","seat":1,"card":"6D"},{"type":"active","seat":2,"cards":["3S","TD"],"kept":["TD"]},{"type":"active","seat":1,"cards":["JS","KS"],"kept":[]},{"type":"active","seat":2,"cards":["6S","TC"],"kept":[]},{"type":"active","seat":1,"cards":["JD","QC"],"kept":["JD"]},{"type":"active","seat":2,"cards":["AC","KD"],"kept":["KD"]},{"type":"active","seat":1,"cards":["2S","5D"],"kept":["5D"]},{"type":"active","seat":2,"cards":["4S","3H"],"kept":[]},{"type":"active","seat":1,"cards":["2D","JC"],"kept":["2D"]},{"type":"active","seat":2,"cards":["5C","9H"],"kept":["9H"]},{"type":"active","seat":1,"cards":["7C","9S"],"kept":[]},{"type":"active","seat":2,"cards":["8S","6C"],"kept":[]},{"type":"active","seat":1,"cards":["9C","7D"],"kept":["7D"]},{"type":"active","seat":2,"cards":["8H","TS"],"kept":[]},{"type":"active","seat":2,"cards":["5S","6H"],"kept":[]},{"type":"active","seat":2,"cards":["3C","8C"],"kept":[]},{"type":"active","seat":2,"cards":["KH","QD"],"kept":["QD"]},{"type":"check","seat":2},{"type":"check","seat":1}],"stacks_after":[0,95,205],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456074949855805440","1456074958328299520","1456074975273287680"]}');
INSERT INTO "hands" VALUES('ad4ce2f3a039',1,1.76722578173000097277e+09,'{"format":1,"game":"poker-roulette","table":"ad4ce2f3a039","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"JS"},{"type":"stock","seat":0,"card":"KH"},{"type":"stock","seat":1,"card":"AC"},{"type":"active","seat":2,"cards":["9C","5H"],"kept":[]},{"type":"active","seat":0,"cards":["6D","AD"],"kept":[]},{"type":"active","seat":1,"cards":["KS","AH"],"kept":["AH"]},{"type":"active","seat":2,"cards":["QC","TS"],"kept":["TS"]},{"type":"active","seat":0,"cards":["9H","8C"],"kept":["9H"]},{"type":"active","seat":1,"cards":["5S","4H"],"kept":[]},{"type":"active","seat":2,"cards":["4C","3C"],"kept":[]},{"type":"active","seat":0,"cards":["QH","JC"],"kept":["QH"]},{"type":"active","seat":1,"cards":["7S","3S"],"kept":[]},{"type":"active","seat":2,"cards":["AS","TC"],"kept":["AS"]},{"type":"active","seat":0,"cards":["6S","KC"],"kept":["KC"]},{"type":"active","seat":1,"cards":["2S","4S"],"kept":[]},{"type":"active","seat":2,"cards":["QS","8H"],"kept":["QS"]},{"type":"active","seat":0,"cards":["9D","2D"],"kept":[]},{"type":"active","seat":1,"cards":["2C","5C"],"kept":["2C","5C"]},{"type":"active","seat":2,"cards":["7D","8D"],"kept":[]},{"type":"active","seat":0,"cards":["X1","2H"],"kept":["X1"]},{"type":"active","seat":1,"cards":["4D","TH"],"kept":[]},{"type":"active","seat":2,"cards":["8S","6H"],"kept":["8S"]},{"type":"active","seat":1,"cards":["X2","3H"],"kept":["X2"]},{"type":"check","seat":2},{"type":"check","seat":0},{"type":"raise","seat":1,"to":68},{"type":"call","seat":2},{"type":"fold","seat":0}],"stacks_after":[95,27,178],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074966800793600","1456074975273287680","1456074958328299520"]}');
INSERT INTO "hands" VALUES('ad4ce2f3a039',2,1.76722578173000097277e+09,'{"format":1,"game":"poker-roulette","table":"ad4ce2f3a039","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[95,27,178],"carried":0,"events":[{"type":"stock","seat":0,"card":"6D"},{"type":"stock","seat":1,"card":"8C"},{"type":"stock","seat":2,"card":"KS"},{"type":"active","seat":0,"cards":["KC","8S"],"kept":[]},{"type":"active","seat":1,"cards":["2H","4H"],"kept":[]},{"type":"active","seat":2,"cards":["QS","X1"],"kept":["QS","X1"]},{"type":"active","seat":0,"cards":["5H","JC"],"kept":[]},{"type":"active","seat":1,"cards":["2S","8D"],"kept":["8D"]},{"type":"active","seat":2,"cards":["3S","8H"],"kept":["3S"]},{"type":"active","seat":0,"cards":["4D","7C"],"kept":["4D"]},{"type":"active","seat":1,"cards":["5C","X2"],"kept":["5C","X2"]},{"type":"active","seat":2,"cards":["6H","JH"],"kept":[]},{"type":"active","seat":0,"cards":["4C","TH"],"kept":[]},{"type":"active","seat":1,"cards":["AS","7S"],"kept":[]},{"type":"active","seat":2,"cards":["3H","JD"],"kept":[]},{"type":"active","seat":0,"cards":["AD","JS"],"kept":["AD"]},{"type":"active","seat":1,"cards":["TD","TC"],"kept":["TC"]},{"type":"active","seat":2,"cards":["9S","QD"],"kept":["9S"]},{"type":"active","seat":0,"cards":["5D","3C"],"kept":["5D"]},{"type":"active","seat":0,"cards":["6C","AC"],"kept":["6C"]},{"type":"check","seat":0},{"type":"raise","seat":1,"to":8},{"type":"call","seat":2},{"type":"fold","seat":0}],"stacks_after":[90,14,196],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074966800793600","1456074975273287680","1456074958328299520"]}');
INSERT INTO "hands" VALUES('ad4ce2f3a039',3,1.76722578173000097277e+09,'{"format":1,"game":"poker-roulette","table":"ad4ce2f3a039","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[90,14,196],"carried":0,"events":[{"type":"stock","seat":1,"card":"TS"},{"type":"stock","seat":2,"card":"TH"},{"type":"stock","seat":0,"card":"QC"},{"type":"active","seat":1,"cards":["KC","9D"],"kept":[]},{"type":"active","seat":2,"cards":["2S","TC"],"kept":["TC"]},{"type":"active","seat":0,"cards":["QS","6D"],"kept":["QS"]},{"type":"active","seat":1,"cards":["8D","9H"],"kept":[]},{"type":"active","seat":2,"cards":["QD","8S"],"kept":[]},{"type":"active","seat":0,"cards":["5S","7D"],"kept":[]},{"type":"active","seat":1,"cards":["4H","5H"],"kept":[]},{"type":"active","seat":2,"cards":["JH","AH"],"kept":["JH","AH"]},{"type":"active","seat":0,"cards":["AS","8H"],"kept":[]},{"type":"active","seat":1,"cards":["X1","JD"],"kept":["X1"]},{"type":"active","seat":2,"cards":["9S","8C"],"kept":[]},{"type":"active","seat":0,"cards":["AC","6S"],"kept":["AC"]},{"type":"active","seat":1,"cards":["KH","JC"],"kept":[]},{"type":"active","seat":2,"cards":["2H","QH"],"kept":["QH"]},{"type":"active","seat":0,"cards":["2D","3S"],"kept":[]},{"type":"active","seat":1,"cards":["5C","2C"],"kept":[]},{"type":"active","seat":0,"cards":["KS","4D"],"kept":[]},{"type":"active","seat":1,"cards":["9C","6C"],"kept":[]},{"type":"active","seat":0,"cards":["4S","7C"],"kept":["7C"]},{"type":"active","seat":1,"cards":["6H","JS"],"kept":["JS"]},{"type":"active","seat":0,"cards":["TD","5D"],"kept":[]},{"type":"active","seat":1,"cards":["3H","7H"],"kept":[]},{"type":"active","seat":0,"cards":["AD","7S"],"kept":[]},{"type":"active","seat":1,"cards":["KD","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["3D","4C"],"kept":["4C"]},{"type":"active","seat":1,"cards":["3C","8S"],"kept":["8S"]},{"type":"raise","seat":1,"to":8},{"type":"fold","seat":2},{"type":"call","seat":0}],"stacks_after":[77,32,191],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074966800793600","1456074975273287680","1456074958328299520"]}');
INSERT INTO "hands" VALUES('ad4ce2f3a039',4,1.76722578173000097277e+09,'{"format":1,"game":"poker-roulette","table":"ad4ce2f3a039","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[77,32,191],"carried":0,"events":[{"type":"stock","seat":2,"card":"3S"},{"type":"stock","seat":0,"card":"TS"},{"type":"stock","seat":1,"card":"KC"},{"type":"active","seat":2,"cards":["2S","9C"],"kept":["2S"]},{"type":"active","seat":0,"cards":["X2","6D"],"kept":["X2"]},{"type":"active","seat":1,"cards":["KD","4H"],"kept":["KD"]},{"type":"active","seat":2,"cards":["8S","6H"],"kept":["8S"]},{"type":"active","seat":0,"cards":["QC","TD"],"kept":["TD"]},{"type":"active","seat":1,"cards":["AC","9D"],"kept":["AC"]},{"type":"active","seat":2,"cards":["8C","AD"],"kept":[]},{"type":"active","seat":0,"cards":["X1","QH"],"kept":["X1"]},{"type":"active","seat":1,"cards":["2D","3H"],"kept":[]},{"type":"active","seat":2,"cards":["7S","TC"],"kept":["7S"]},{"type":"active","seat":0,"cards":["7D","KH"],"kept":[]},{"type":"active","seat":1,"cards":["8H","5D"],"kept":[]},{"type":"active","seat":2,"cards":["QS","4S"],"kept":["QS"]},{"type":"active","seat":0,"cards":["AS","TH"],"kept":["TH"]},{"type":"active","seat":1,"cards":["2H","2C"],"kept":["2C"]},{"type":"active","seat":1,"cards":["9S","JH"],"kept":[]},{"type":"active","seat":1,"cards":["6C","4D"],"kept":["6C"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"raise","seat":2,"to":127},{"type":"call","seat":0}],"stacks_after":[159,27,114],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074966800793600","1456074975273287680","1456074958328299520"]}');
INSERT INTO "hands" VALUES('ad4ce2f3a039',5,1.76722578173000097277e+09,'{"format":1,"game":"poker-roulette","table":"ad4ce2f3a039","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[159,27,114],"carried":0,"events":[{"type":"stock","seat":0,"card":"QS"},{"type":"stock","seat":1,"card":"JS"},{"type":"stock","seat":2,"card":"4H"},{"type":"active","seat":0,"cards":["4S","9C"],"kept":["4S"]},{"type":"active","seat":1,"cards":["QD","TH"],"kept":[]},{"type":"active","seat":2,"cards":["TD","AH"],"kept":["AH"]},{"type":"active","seat":0,"cards":["8S","2S"],"kept":["8S","2S"]},{"type":"active","seat":1,"cards":["5S","QC"],"kept":["5S"]},{"type":"active","seat":2,"cards":["3D","2H"],"kept":["2H"]},{"type":"active","seat":0,"cards":["QH","8H"],"kept":["QH"]},{"type":"active","seat":1,"cards":["6S","X1"],"kept":["6S","X1"]},{"type":"active","seat":2,"cards":["X2","7D"],"kept":["X2"]},{"type":"active","seat":1,"cards":["3H","8D"],"kept":[]},{"type":"active","seat":2,"cards":["6H","JD"],"kept":["6H"]},{"type":"active","seat":1,"cards":["5D","9H"],"kept":[]},{"type":"active","seat":1,"cards":["KD","2D"],"kept":[]},{"type":"active","seat":1,"cards":["3S","8C"],"kept":["3S"]},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"fold","seat":0},{"type":"call","seat":1}],"stacks_after":[154,7,139],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074966800793600","1456074975273287680","1456074958328299520"]}');
INSERT INTO "hands" VALUES('ad4ce2f3a039',6,1.76722578173000097277e+09,'{"format":1,"game":"poker-roulette","table":"ad4ce2f3a039","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[154,7,139],"carried":0,"events":[{"type":"stock","seat":1,"card":"QS"},{"type":"stock","seat":2,"card":"6C"},{"type":"stock","seat":0,"card":"KH"},{"type":"active","seat":1,"cards":["5D","JS"],"kept":["JS"]},{"type":"active","seat":2,"cards":["4D","KC"],"kept":["KC"]},{"type":"active","seat":0,"cards":["QD","KS"],"kept":["KS"]},{"type":"active","seat":1,"cards":["KD","3H"],"kept":[]},{"type":"active","seat":2,"cards":["2H","5C"],"kept":["5C"]},{"type":"active","seat":0,"cards":["TH","X1"],"kept":["TH","X1"]},{"type":"active","seat":1,"cards":["JH","8S"],"kept":["8S"]},{"type":"active","seat":2,"cards":["JD","5S"],"kept":[]},{"type":"active","seat":0,"cards":["TC","4S"],"kept":[]},{"type":"active","seat":1,"cards":["AC","8D"],"kept":[]},{"type":"active","seat":2,"cards":["QC","9C"],"kept":["QC","9C"]},{"type":"active","seat":0,"cards":["JC","QH"],"kept":["QH"]},{"type":"active","seat":1,"cards":["7S","AH"],"kept":["7S"]},{"type":"active","seat":1,"cards":["X2","8H"],"kept":["X2"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"call","seat":0},{"type":"call","seat":1}],"stacks_after":[134,21,145],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074966800793600","1456074975273287680","1456074958328299520"]}');
INSERT INTO "hands" VALUES('d6c8fb4e10b4',1,1.76722579311000108723e+09,'{"format":1,"game":"julepe","table":"d6c8fb4e10b4","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human","human"],"dealer":1,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"deal","seat":2,"cards":["4D","KC","7S","3S","QD"]},{"type":"deal","seat":3,"cards":["JC","QC","2H","7C","KH"]},{"type":"deal","seat":0,"cards":["JH","4C","7H","5C","3H"]},{"type":"deal","seat":1,"cards":["AD","QH","5H","AC","2C"]},{"type":"turn_up","card":"7D"},{"type":"no_swap","seat":1},{"type":"pass","seat":2},{"type":"stay","seat":3,"discards":["JC","QC","2H","7C","KH"],"draws":["6D","3D","QS","4S","JS"]},{"type":"stay","seat":0,"discards":["JH","4C","7H","5C","3H"],"draws":["6H","5D","6S","KD","2S"]},{"type":"stay","seat":1,"discards":["QH","5H","2C"],"draws":["KS","3C","6C"]},{"type":"play","seat":3,"card":"4S"},{"type":"play","seat":0,"card":"6S"},{"type":"play","seat":1,"card":"KS"},{"type":"play","seat":1,"card":"3C"},{"type":"play","seat":3,"card":"6D"},{"type":"play","seat":0,"card":"5D"},{"type":"play","seat":3,"card":"QS"},{"type":"play","seat":0,"card":"2S"},{"type":"play","seat":1,"card":"AD"},{"type":"play","seat":1,"card":"AC"},{"type":"play","seat":3,"card":"3D"},{"type":"play","seat":0,"card":"KD"},{"type":"play","seat":3,"card":"JS"},{"type":"play","seat":0,"card":"6H"},{"type":"play","seat":1,"card":"6C"}],"stacks_after":[80,95,100,125],"carried_after":0,"commitment":"597930e31bf233de9014e4aa07513e8852accd8e45f6b29d1d8acf40a02d342a","nonces":["1456075223072768001","1456075223156654080","1456075223240540160","1456075223324426240"]}');
INSERT INTO "hands" VALUES('ffcd37d0565b',1,1.76722581603000092505e+09,'{"format":1,"game":"poker-roulette","table":"ffcd37d0565b","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human","human"],"dealer":3,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"5S"},{"type":"stock","seat":1,"card":"JC"},{"type":"stock","seat":2,"card":"5H"},{"type":"stock","seat":3,"card":"4S"},{"type":"active","seat":0,"cards":["8D","3C"],"kept":[]},{"type":"active","seat":1,"cards":["5D","QD"],"kept":[]},{"type":"active","seat":2,"cards":["6H","8H"],"kept":["6H","8H"]},{"type":"active","seat":3,"cards":["JH","6S"],"kept":["6S"]},{"type":"active","seat":0,"cards":["AS","TS"],"kept":["AS","TS"]},{"type":"active","seat":1,"cards":["QH","TD"],"kept":[]},{"type":"active","seat":2,"cards":["8S","4H"],"kept":["4H"]},{"type":"active","seat":3,"cards":["4D","6D"],"kept":["4D"]},{"type":"active","seat":0,"cards":["2H","QC"],"kept":[]},{"type":"active","seat":1,"cards":["2S","2C"],"kept":["2C"]},{"type":"active","seat":2,"cards":["AD","5C"],"kept":["5C"]},{"type":"active","seat":3,"cards":["9S","KH"],"kept":["9S"]},{"type":"active","seat":0,"cards":["AC","2D"],"kept":[]},{"type":"active","seat":1,"cards":["8C","X1"],"kept":["8C","X1"]},{"type":"active","seat":3,"cards":["7H","TH"],"kept":[]},{"type":"active","seat":0,"cards":["X2","3D"],"kept":["X2"]},{"type":"active","seat":1,"cards":["JD","7D"],"kept":["JD"]},{"type":"active","seat":3,"cards":["3H","KC"],"kept":[]},{"type":"active","seat":0,"cards":["7S","6C"],"kept":["7S"]},{"type":"active","seat":3,"cards":["7C","QS"],"kept":["QS"]},{"type":"raise","seat":0,"to":5},{"type":"raise","seat":1,"to":35},{"type":"fold","seat":2},{"type":"call","seat":3},{"type":"raise","seat":0,"to":65},{"type":"fold","seat":1},{"type":"fold","seat":3}],"stacks_after":[185,60,95,60],"carried_after":0,"commitment":"6835f71448d2387ade6e6ec2d1fd29f31ced9d10ea89bac8e84aeb14d6856fe8","nonces":["1456075326965678085","1456075327049564160","1456075327133450240","1456075327217336320"]}');
INSERT INTO "hands" VALUES('ee950eccedd9',1,1.76722584981000208851e+09,'{"format":1,"game":"julepe","table":"ee950eccedd9","hand":1,"options":{"ante":5,"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"},"players":["human","human"],"dealer":0,"stacks":[100,100],"carried":0,"events":[{"type":"deal","seat":1,"cards":["3S","3D","4H","2H","4C"]},{"type":"deal","seat":0,"cards":["6H","AH","AS","6S","2S"]},{"type":"turn_up","card":"7S"},{"type":"no_swap","seat":0},{"type":"stay","seat":1,"discards":["3D","4H","2H","4C"],"draws":["QC","5S","5C","6D"]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"play","seat":1,"card":"3S"},{"type":"play","seat":0,"card":"AS"},{"type":"play","seat":0,"card":"2S"},{"type":"play","seat":1,"card":"5S"},{"type":"play","seat":1,"card":"QC"},{"type":"play","seat":0,"card":"6S"},{"type":"play","seat":0,"card":"6H"},{"type":"play","seat":1,"card":"6D"},{"type":"play","seat":0,"card":"AH"},{"type":"play","seat":1,"card":"5C"}],"stacks_after":[105,95],"carried_after":0,"commitment":"78d4dad8c76d22cf3118903761c5a8326c717d2a021e228d871a5156c95f6ca7","nonces":["1456075429390581774","1456075429474467840"],"guests":[0,1],"newcomers":"deal"}');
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
    top_up_at DOUBLE PRECISION, struck INTEGER NOT NULL DEFAULT 0, given BIGINT NOT NULL DEFAULT 0, given_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;
INSERT INTO "marks" VALUES(1456074443980800033,'91ec407d9c8d7d124bb3f94ace6e776bf44da8c94197c3341e3976ca8128886d',1.76981772059000110625e+09,1.76722572059000110626e+09,NULL,0,0,NULL);
CREATE TABLE meetings (
    guild_id        BIGINT NOT NULL,
    user_id         BIGINT NOT NULL,
    number          INTEGER NOT NULL, -- of the member's rated games, from 1
    line            INTEGER NOT NULL,
    game_id         TEXT NOT NULL, -- a table's or a duel's
    at              DOUBLE PRECISION NOT NULL,
    opponent        BIGINT NOT NULL,
    opponent_rating BIGINT NOT NULL, -- before the game
    outcome         INTEGER NOT NULL, -- 1 ahead, 0 level, -1 behind
    points          BIGINT NOT NULL,
    rating          BIGINT NOT NULL, -- after the whole game
    recent          INTEGER NOT NULL, -- how often the two had met lately
    bound           INTEGER NOT NULL, -- the limit that was reached, or 0
    has_left        INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, number, line)
) WITHOUT ROWID;
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919384,1,0,'8e909db793e5',1.76722573473000097278e+09,1456074949771919385,1000,-1,-21,958,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919384,1,1,'8e909db793e5',1.76722573473000097278e+09,1456074949771919387,1000,-1,-21,958,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919385,1,0,'8e909db793e5',1.76722573473000097278e+09,1456074949771919384,1000,1,21,1000,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919385,1,1,'8e909db793e5',1.76722573473000097278e+09,1456074949771919387,1000,-1,-21,1000,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919385,2,0,'ad4ce2f3a039',1.76722578173000097277e+09,1456074949771919386,1042,1,21,1040,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919385,2,1,'ad4ce2f3a039',1.76722578173000097277e+09,1456074949771919387,1042,1,19,1040,1,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919386,1,0,'284f0c89668d',1.76722573473000097278e+09,1456074949771919389,1000,1,21,1042,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919386,1,1,'284f0c89668d',1.76722573473000097278e+09,1456074949771919388,1000,1,21,1042,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919386,2,0,'ad4ce2f3a039',1.76722578173000097277e+09,1456074949771919387,1042,1,20,1041,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919386,2,1,'ad4ce2f3a039',1.76722578173000097277e+09,1456074949771919385,1000,-1,-21,1041,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919387,1,0,'8e909db793e5',1.76722573473000097278e+09,1456074949771919384,1000,1,21,1042,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919387,1,1,'8e909db793e5',1.76722573473000097278e+09,1456074949771919385,1000,1,21,1042,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919387,2,0,'ad4ce2f3a039',1.76722578173000097277e+09,1456074949771919386,1042,-1,-20,1003,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919387,2,1,'ad4ce2f3a039',1.76722578173000097277e+09,1456074949771919385,1000,-1,-19,1003,1,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919388,1,0,'284f0c89668d',1.76722573473000097278e+09,1456074949771919389,1000,1,21,1000,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919388,1,1,'284f0c89668d',1.76722573473000097278e+09,1456074949771919386,1000,-1,-21,1000,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919389,1,0,'284f0c89668d',1.76722573473000097278e+09,1456074949771919388,1000,-1,-21,958,0,0,0);
INSERT INTO "meetings" VALUES(1456074443980800033,1456074949771919389,1,1,'284f0c89668d',1.76722573473000097278e+09,1456074949771919386,1000,-1,-21,958,0,0,0);
CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL, chips BIGINT NOT NULL DEFAULT 0, daily_at DOUBLE PRECISION, top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800033,1456074443980800037,'Ana',1767225600.0,1053,1.76722572059000110626e+09,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074443980800038,'Bo',1767225600.02,1053,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074443980800039,'Cy',1767225600.04,1084,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074443980800040,'Di',1.7672257858100008964e+09,985,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074949771919361,'Mo',1.76722572059000110626e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074949771919384,'Guest 1',1.76722572059000110626e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074949771919385,'Guest 2',1.76722572263000106806e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074949771919386,'Guest 3',1.76722572465000104906e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074949771919387,'Guest 4',1.76722572667000102993e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074949771919388,'Guest 5',1.76722572869000101088e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074949771919389,'Guest 6',1.7672257307100009918e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456074949771919390,'Guest 7',1.7672257837300009728e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456075429390581771,'Ed',1.7672258349400010109e+09,1005,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456075429390581772,'Flo',1.76722583496000099174e+09,995,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800033,1456075429390581773,'Gus',1.76722586482000207906e+09,1000,NULL,NULL);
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
INSERT INTO "moves" VALUES('2478105cfe7d',1,1.76722577973000097273e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('2478105cfe7d',2,1.76722578083000111579e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('2478105cfe7d',3,1.76722578193000102045e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('2478105cfe7d',4,1.76722578303000092507e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('2478105cfe7d',5,1.76722580303000092504e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('284f0c89668d',1,1.76722573273000097275e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('284f0c89668d',2,1.76722573383000111581e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',3,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',4,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',5,1.76722573473000097278e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',6,1.76722573473000097278e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',7,1.76722573473000097278e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":68}}');
INSERT INTO "moves" VALUES('284f0c89668d',8,1.76722573473000097278e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',9,1.76722573473000097278e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',10,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('284f0c89668d',11,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',12,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',13,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',14,1.76722573473000097278e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('284f0c89668d',15,1.76722573473000097278e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',16,1.76722573473000097278e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',17,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('284f0c89668d',18,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',19,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',20,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',21,1.76722573473000097278e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',22,1.76722573473000097278e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"raise","cards":[],"number":119}}');
INSERT INTO "moves" VALUES('284f0c89668d',23,1.76722573473000097278e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',24,1.76722573473000097278e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',25,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('284f0c89668d',26,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',27,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',28,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',29,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',30,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',31,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('284f0c89668d',32,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',33,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"raise","cards":[],"number":54}}');
INSERT INTO "moves" VALUES('284f0c89668d',34,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"raise","cards":[],"number":57}}');
INSERT INTO "moves" VALUES('284f0c89668d',35,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',36,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('284f0c89668d',37,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',38,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',39,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',40,1.76722573473000097278e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"raise","cards":[],"number":6}}');
INSERT INTO "moves" VALUES('284f0c89668d',41,1.76722573473000097278e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',42,1.76722573473000097278e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',43,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('284f0c89668d',44,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',45,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',46,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('284f0c89668d',47,1.76722573473000097278e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',48,1.76722573473000097278e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('284f0c89668d',49,1.76722573473000097278e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',50,1.76722573473000097278e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"raise","cards":[],"number":83}}');
INSERT INTO "moves" VALUES('284f0c89668d',51,1.76722573473000097278e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',52,1.76722573473000097278e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('284f0c89668d',53,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('49815ae6ebba',1,1.76722586994000196462e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('49815ae6ebba',2,1.76722586996000194554e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('8e909db793e5',1,1.76722573273000097275e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('8e909db793e5',2,1.76722573383000111581e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',3,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',4,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',5,1.76722573473000097278e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('8e909db793e5',6,1.76722573473000097278e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',7,1.76722573473000097278e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',8,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('8e909db793e5',9,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',10,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',11,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',12,1.76722573473000097278e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":100}}');
INSERT INTO "moves" VALUES('8e909db793e5',13,1.76722573473000097278e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',14,1.76722573473000097278e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',15,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('8e909db793e5',16,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',17,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',18,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',19,1.76722573473000097278e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',20,1.76722573473000097278e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('8e909db793e5',21,1.76722573473000097278e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',22,1.76722573473000097278e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',23,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('8e909db793e5',24,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',25,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',26,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',27,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"raise","cards":[],"number":82}}');
INSERT INTO "moves" VALUES('8e909db793e5',28,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',29,1.76722573473000097278e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',30,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('8e909db793e5',31,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',32,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',33,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',34,1.76722573473000097278e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"raise","cards":[],"number":10}}');
INSERT INTO "moves" VALUES('8e909db793e5',35,1.76722573473000097278e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',36,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('8e909db793e5',37,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',38,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',39,1.76722573473000097278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('8e909db793e5',40,1.76722573473000097278e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',41,1.76722573473000097278e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('8e909db793e5',42,1.76722573473000097278e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',1,1.76722577973000097273e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',2,1.76722578083000111579e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',3,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',4,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',5,1.76722578173000097277e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',6,1.76722578173000097277e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',7,1.76722578173000097277e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":68}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',8,1.76722578173000097277e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',9,1.76722578173000097277e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',10,1.76722578173000097277e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',11,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',12,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',13,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',14,1.76722578173000097277e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',15,1.76722578173000097277e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":8}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',16,1.76722578173000097277e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',17,1.76722578173000097277e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',18,1.76722578173000097277e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',19,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',20,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',21,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',22,1.76722578173000097277e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"raise","cards":[],"number":8}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',23,1.76722578173000097277e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',24,1.76722578173000097277e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',25,1.76722578173000097277e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',26,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',27,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',28,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',29,1.76722578173000097277e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',30,1.76722578173000097277e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',31,1.76722578173000097277e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',32,1.76722578173000097277e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"raise","cards":[],"number":127}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',33,1.76722578173000097277e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',34,1.76722578173000097277e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',35,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',36,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',37,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',38,1.76722578173000097277e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',39,1.76722578173000097277e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',40,1.76722578173000097277e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',41,1.76722578173000097277e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',42,1.76722578173000097277e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',43,1.76722578173000097277e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',44,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',45,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',46,1.76722578173000097277e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',47,1.76722578173000097277e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',48,1.76722578173000097277e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',49,1.76722578173000097277e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',50,1.76722578173000097277e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ad4ce2f3a039',51,1.76722578173000097277e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',1,1.76722578575000095367e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',2,1.76722578577000093459e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',3,1.76722578579000091556e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',4,1.7672257858100008964e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',5,1.76722578583000111576e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',6,1.76722578613000106816e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',7,1.76722578643000102043e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',8,1.76722578673000097274e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"discard","cards":["QC","JC","7C","KH","2H"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',9,1.76722578705000090597e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":["5C","4C","3H","JH","7H"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',10,1.76722578735000109668e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"discard","cards":["2C","QH","5H"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',11,1.76722578765000104907e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["4S"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',12,1.76722578797000098231e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["6S"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',13,1.76722578827000093458e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',14,1.76722578857000088689e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["3C"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',15,1.76722578887000107772e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',16,1.76722578917000102999e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',17,1.76722578947000098226e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["QS"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',18,1.76722578977000093457e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["2S"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',19,1.76722579009000110624e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',20,1.76722579039000105864e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["AC"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',21,1.76722579069000101091e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["3D"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',22,1.76722579101000094414e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',23,1.76722579171000099187e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":3,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',24,1.76722579241000103946e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["6H"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',25,1.76722579311000108723e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":1,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',26,1.76722580811000108723e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',27,1.76722580842000102996e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',28,1.76722580872000098223e+09,'{"step":"move","hand":2,"seat":3,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',29,1.76722580902000093463e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',30,1.76722580932000088689e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',31,1.76722580962000107764e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"discard","cards":["7D","3H","6S"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',32,1.76722580992000102991e+09,'{"step":"move","hand":2,"seat":3,"move":{"action":"play","cards":["5S"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',33,1.76722581022000098231e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',34,1.76722581052000093457e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["7S"],"number":0}}');
INSERT INTO "moves" VALUES('d6c8fb4e10b4',35,1.76722583052000093459e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('e8555405b239',1,1.76722586998000192638e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('e8555405b239',2,1.76722587000000190731e+09,'{"step":"add_computers"}');
INSERT INTO "moves" VALUES('e8555405b239',3,1.76722587000000190731e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('e8555405b239',4,1.76722587070000195508e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":2,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('e8555405b239',5,1.76722587140000200267e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('e8555405b239',6,1.7672258721000020504e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":4,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('e8555405b239',7,1.76722587280000209813e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":4,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('e8555405b239',8,1.76722587350000309939e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ee950eccedd9',1,1.7672258349400010109e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('ee950eccedd9',2,1.76722583496000099174e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('ee950eccedd9',3,1.76722584496000099181e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ee950eccedd9',4,1.76722584527000093463e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"no_swap","cards":[],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('ee950eccedd9',5,1.76722584559000110626e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"discard","cards":["4C","3D","4H","2H"],"number":0},"guest":1,"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ee950eccedd9',6,1.76722584591000103949e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":[],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('ee950eccedd9',7,1.76722584623000097273e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["3S"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('ee950eccedd9',8,1.76722584655000090596e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["AS"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('ee950eccedd9',9,1.76722584687000107764e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["2S"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('ee950eccedd9',10,1.76722584717000102995e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["5S"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('ee950eccedd9',11,1.76722584749000096318e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["QC"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('ee950eccedd9',12,1.76722584779000091558e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["6S"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('ee950eccedd9',13,1.76722584811000108721e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["6H"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('ee950eccedd9',14,1.76722584841000103948e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["6D"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('ee950eccedd9',15,1.76722584911000108725e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["AH"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('ee950eccedd9',16,1.76722584981000208851e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":1,"move":{"action":"play","cards":["5C"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('ee950eccedd9',17,1.76722586481000208851e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ee950eccedd9',18,1.76722586482000207906e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('f5b16522b791',1,1767225600.0,'{"step":"open"}');
INSERT INTO "moves" VALUES('f5b16522b791',2,1767225600.02,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('f5b16522b791',3,1767225600.04,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('f5b16522b791',4,1767225600.06,'{"step":"start"}');
INSERT INTO "moves" VALUES('f5b16522b791',5,1767225600.36,'{"step":"move","hand":1,"seat":2,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',6,1767225600.68,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',7,1767225601.0,'{"step":"move","hand":1,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',8,1767225601.32,'{"step":"move","hand":1,"seat":2,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',9,1767225601.64,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["JC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',10,1767225601.96,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',11,1767225602.28,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["4D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',12,1767225602.58,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',13,1767225602.9,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',14,1767225603.2,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["5C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',15,1767225603.5,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["QC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',16,1767225603.8,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',17,1767225604.5,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',18,1767225605.2,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":2,"move":{"action":"play","cards":["2H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',19,1767225620.2,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',20,1767225620.51,'{"step":"move","hand":2,"seat":0,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',21,1767225620.83,'{"step":"move","hand":2,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',22,1767225621.13,'{"step":"move","hand":2,"seat":2,"move":{"action":"discard","cards":["2H","7S","4S"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',23,1767225621.45,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":["7C","2C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',24,1767225621.77,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["3C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',25,1767225622.07,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["KC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',26,1767225622.37,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',27,1767225622.67,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["3D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',28,1767225622.97,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',29,1767225623.27,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',30,1767225623.57,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["5C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',31,1767225623.87,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["4D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',32,1767225624.57,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":2,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',33,1767225625.27,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":0,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',34,1767225640.27,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',35,1767225640.58,'{"step":"move","hand":3,"seat":1,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',36,1767225640.9,'{"step":"move","hand":3,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',37,1767225641.2,'{"step":"move","hand":3,"seat":0,"move":{"action":"discard","cards":["3C","QC","4S","2S"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',38,1767225641.5,'{"step":"move","hand":3,"seat":1,"move":{"action":"discard","cards":["6H","QS","JS","6S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',39,1767225641.82,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["7C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',40,1767225642.12,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',41,1767225642.44,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',42,1767225642.74,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["4D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',43,1767225643.06,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',44,1767225643.36,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["2H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',45,1767225643.66,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["AC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',46,1767225643.96,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',47,1767225644.66,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":0,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',48,1.76722564536000108711e+09,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":1,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',49,1.76722566036000108716e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',1,1.76722566037000203137e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',2,1.76722566039000201229e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',3,1.76722566041000199313e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',4,1.76722566043000197406e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',5,1.76722566153000211711e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',6,1.76722566263000202177e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',7,1.76722566373000192644e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',8,1.76722566404000210765e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',9,1.76722566436000204088e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',10,1.76722566468000197412e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',11,1.76722566500000190735e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":30}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',12,1.76722566532000207898e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',13,1.76722566564000201222e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":45}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',14,1.76722566596000194545e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',15,1.7672256809600019455e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',16,1.76722568206000208855e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',17,1.76722568316000199321e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',18,1.76722568426000189783e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',19,1.7672256845700008869e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',20,1.76722568487000107769e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":37}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',21,1.76722568517000102996e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',22,1.76722568547000098227e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',23,1.76722570047000098227e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',24,1.76722570157000088693e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',25,1.76722570267000102998e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',26,1.76722570377000093464e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',27,1.76722570408000111573e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',28,1.76722570438000106812e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',29,1.76722570468000102043e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"raise","cards":[],"number":60}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',30,1.76722570498000097274e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',31,1.76722570528000092501e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"raise","cards":[],"number":105}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',32,1.7672257055800011158e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f74ac6f32f4a',33,1.76722572058000111584e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',1,1.76722581052000093457e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',2,1.76722581054000091554e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',3,1.76722581056000089651e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',4,1.76722581058000111574e+09,'{"step":"sit_down"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',5,1.76722581060000109671e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',6,1.76722581170000100133e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',7,1.76722581280000090595e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',8,1.767225813900001049e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',9,1.76722581421000099182e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',10,1.76722581451000094413e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":35}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',11,1.76722581481000089644e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',12,1.76722581511000108723e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',13,1.76722581543000102047e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":65}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',14,1.76722581573000097274e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',15,1.76722581603000092505e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',16,1.76722583103000092505e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',17,1.7672258321300010681e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',18,1.76722583323000097276e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',19,1.76722583433000111582e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',20,1.76722583464000105851e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',21,1.7672258349400010109e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":20}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',22,1.7672258349400010109e+09,'{"step":"leave"}');
INSERT INTO "moves" VALUES('ffcd37d0565b',23,1.7672258349400010109e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":3,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('ffcd37d0565b',24,1.76722585494000101091e+09,'{"step":"do_chore","chore":"remind"}');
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
INSERT INTO "night_entrants" VALUES('10ab4d90843d',1,1456074949771919384,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('10ab4d90843d',2,1456074949771919385,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('10ab4d90843d',3,1456074949771919386,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('10ab4d90843d',4,1456074949771919387,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('10ab4d90843d',5,1456074949771919388,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('10ab4d90843d',6,1456074949771919389,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('10ab4d90843d',7,1456074949771919390,20,NULL,NULL,NULL);
CREATE TABLE night_tables (
    table_id TEXT NOT NULL PRIMARY KEY,
    night_id TEXT NOT NULL REFERENCES nights (id),
    round    INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "night_tables" VALUES('2478105cfe7d','10ab4d90843d',2);
INSERT INTO "night_tables" VALUES('284f0c89668d','10ab4d90843d',1);
INSERT INTO "night_tables" VALUES('8e909db793e5','10ab4d90843d',1);
INSERT INTO "night_tables" VALUES('ad4ce2f3a039','10ab4d90843d',2);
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
INSERT INTO "nights" VALUES('10ab4d90843d',1456074443980800033,1456074949771919383,'poker-roulette',23,1,0,1.76722692059000110629e+09,1456075000690769931,'cfc0d520b18b6b44','{"format":2,"night":{"id":"10ab4d90843d","guild_id":1456074443980800033,"channel_id":1456074949771919383,"settings":{"table":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"rounds":3,"entry":20,"weekly":null},"host":{"user_id":1456074949771919384,"name":"Guest 1","kind":"human","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"secret":"478987fee1567f60edadc043329ef3684c67a282cba06da7c94b935053bcc6a5","starts_at":1767226920.590001,"since":1767225779.730001,"remind_at":null,"planned_for":null,"entrants":[{"number":1,"player":{"user_id":1456074949771919384,"name":"Guest 1","kind":"human","nonce":"1456074949855805440","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"present":true,"asked_in":0,"removed":false},{"number":2,"player":{"user_id":1456074949771919385,"name":"Guest 2","kind":"human","nonce":"1456074958328299520","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"present":true,"asked_in":0,"removed":false},{"number":3,"player":{"user_id":1456074949771919386,"name":"Guest 3","kind":"human","nonce":"1456074966800793600","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"present":true,"asked_in":0,"removed":false},{"number":4,"player":{"user_id":1456074949771919387,"name":"Guest 4","kind":"human","nonce":"1456074975273287680","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"present":true,"asked_in":0,"removed":false},{"number":5,"player":{"user_id":1456074949771919388,"name":"Guest 5","kind":"human","nonce":"1456074983745781760","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"present":true,"asked_in":0,"removed":false},{"number":6,"player":{"user_id":1456074949771919389,"name":"Guest 6","kind":"human","nonce":"1456074992218275840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"present":true,"asked_in":0,"removed":false},{"number":7,"player":{"user_id":1456074949771919390,"name":"Guest 7","kind":"human","nonce":"1456075214600273920","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"present":true,"asked_in":2,"removed":false}],"rounds":[[{"id":"284f0c89668d","entrants":[6,5,3],"channel_id":1456075000690769921,"called":true,"opened":true,"places":[3,2,1],"nets":[-99,-67,166],"cut_short":false,"silent":[]},{"id":"8e909db793e5","entrants":[1,2,4],"channel_id":1456075000690769926,"called":true,"opened":true,"places":[3,2,1],"nets":[-100,-5,105],"cut_short":false,"silent":[]}],[{"id":"ad4ce2f3a039","entrants":[3,4,2],"channel_id":1456075000690769921,"called":true,"opened":true,"places":[2,3,1],"nets":[34,-79,45],"cut_short":false,"silent":[]},{"id":"2478105cfe7d","entrants":[5,6,1],"channel_id":1456075000690769926,"called":true,"opened":true,"places":[],"nets":[],"cut_short":false,"silent":[]}]],"threads_refused":false,"empty_weeks":0,"ending":null,"cancelled_by":null,"role":null,"wrapped_up":false}}',NULL);
CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('2478105cfe7d','reminder',1456075000690769926,1456075222150021120,4);
INSERT INTO "posts" VALUES('2478105cfe7d','table',1456075000690769926,1456075197823057924,0);
INSERT INTO "posts" VALUES('49815ae6ebba','dm:1456074443980800038',1456074444064686081,1456075576275107841,0);
INSERT INTO "posts" VALUES('49815ae6ebba','table',1456075576191221762,1456075576191221764,0);
INSERT INTO "posts" VALUES('d6c8fb4e10b4','dm:1456074443980800038',1456074444064686081,1456075223156654081,0);
INSERT INTO "posts" VALUES('d6c8fb4e10b4','reminder',1456075223072768000,1456075410851758080,34);
INSERT INTO "posts" VALUES('d6c8fb4e10b4','table',1456075223072768000,1456075223072768002,0);
INSERT INTO "posts" VALUES('e8555405b239','table',1456075576358993920,1456075576358993922,0);
INSERT INTO "posts" VALUES('ee950eccedd9','table',1456075429390581770,1456075429390581775,0);
INSERT INTO "posts" VALUES('ffcd37d0565b','dm:1456074443980800038',1456074444064686081,1456075327049564161,0);
INSERT INTO "posts" VALUES('ffcd37d0565b','reminder',1456075326965678084,1456075513276661760,18);
INSERT INTO "posts" VALUES('ffcd37d0565b','table',1456075326965678084,1456075326965678086,0);
CREATE TABLE preferences (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    hands_by_dm INTEGER NOT NULL,
    pictures    INTEGER NOT NULL,
    language    TEXT,
    auto_play   INTEGER NOT NULL,
    lessons     TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "preferences" VALUES(1456074443980800037,0,1,NULL,0,'["auto-play", "julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800038,1,1,'es',0,'["auto-play", "julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800039,0,1,NULL,0,'["auto-play", "julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800040,0,1,NULL,0,'["auto-play", "julepe-declare", "julepe-play", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456075429390581771,0,1,NULL,0,'["auto-play", "julepe-discard", "julepe-play", "julepe-swap"]');
INSERT INTO "preferences" VALUES(1456075429390581772,0,1,NULL,0,'["auto-play", "julepe-declare", "julepe-play"]');
CREATE TABLE ratings (
    guild_id    BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    points      BIGINT NOT NULL,
    sigma       DOUBLE PRECISION NOT NULL,
    games       INTEGER NOT NULL,
    opponents   INTEGER NOT NULL,
    place_until DOUBLE PRECISION, -- NULL while they have no place
    standing    BIGINT NOT NULL, -- orders the board: the points, less 1,000,000 with no place
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800033,1456074949771919384,958,5.98940999370620197339e+00,1,2,NULL,-999042);
INSERT INTO "ratings" VALUES(1456074443980800033,1456074949771919385,1040,5.97937176498673750302e+00,2,3,NULL,-998960);
INSERT INTO "ratings" VALUES(1456074443980800033,1456074949771919386,1041,5.97889166951566330965e+00,2,4,NULL,-998959);
INSERT INTO "ratings" VALUES(1456074443980800033,1456074949771919387,1003,5.97937010092545495609e+00,2,3,NULL,-998997);
INSERT INTO "ratings" VALUES(1456074443980800033,1456074949771919388,1000,5.98940999370620197339e+00,1,2,NULL,-999000);
INSERT INTO "ratings" VALUES(1456074443980800033,1456074949771919389,958,5.98940999370620197339e+00,1,2,NULL,-999042);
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
    closed_at DOUBLE PRECISION NOT NULL, by_rating INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800033,1,1.76722572059000110626e+09,1);
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT, tally TEXT, counts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('2478105cfe7d',1456074949771919384,2,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('2478105cfe7d',1456074949771919388,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('2478105cfe7d',1456074949771919389,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('284f0c89668d',1456074949771919386,2,0,1,166,'{"net":166,"figures":{"hands":6,"showdowns":3,"won":3,"best_pot":196,"best_hand":9227460}}',0);
INSERT INTO "seats" VALUES('284f0c89668d',1456074949771919388,1,0,2,-67,'{"net":-67,"figures":{"hands":6,"showdowns":3,"won":2,"best_pot":123,"best_hand":7125616}}',0);
INSERT INTO "seats" VALUES('284f0c89668d',1456074949771919389,0,0,3,-99,'{"net":-99,"figures":{"hands":6,"showdowns":1,"won":1,"best_pot":15,"best_hand":7099441}}',0);
INSERT INTO "seats" VALUES('49815ae6ebba',1456074443980800037,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('49815ae6ebba',1456074443980800038,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('8e909db793e5',1456074949771919384,0,0,3,-100,'{"net":-100,"figures":{"hands":4,"showdowns":3,"won":1,"best_pot":45,"best_hand":7125382}}',0);
INSERT INTO "seats" VALUES('8e909db793e5',1456074949771919385,1,0,2,-5,'{"net":-5,"figures":{"hands":6,"showdowns":4,"won":4,"best_pot":75,"best_hand":9921859}}',0);
INSERT INTO "seats" VALUES('8e909db793e5',1456074949771919387,2,0,1,105,'{"net":105,"figures":{"hands":6,"showdowns":5,"won":2,"best_pot":240,"best_hand":7120993}}',0);
INSERT INTO "seats" VALUES('ad4ce2f3a039',1456074949771919385,2,0,1,45,'{"net":45,"figures":{"hands":6,"showdowns":5,"won":4,"best_pot":151,"best_hand":7125617}}',0);
INSERT INTO "seats" VALUES('ad4ce2f3a039',1456074949771919386,0,0,2,34,'{"net":34,"figures":{"hands":6,"showdowns":3,"won":1,"best_pot":159,"best_hand":11045000}}',0);
INSERT INTO "seats" VALUES('ad4ce2f3a039',1456074949771919387,1,0,3,-79,'{"net":-79,"figures":{"hands":6,"showdowns":5,"won":2,"best_pot":31,"best_hand":10131574}}',0);
INSERT INTO "seats" VALUES('d6c8fb4e10b4',1456074443980800037,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('d6c8fb4e10b4',1456074443980800038,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('d6c8fb4e10b4',1456074443980800039,2,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('d6c8fb4e10b4',1456074443980800040,3,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('e8555405b239',1456074443980800037,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('ee950eccedd9',1456075429390581771,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('ee950eccedd9',1456075429390581772,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('ee950eccedd9',1456075429390581773,-1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800037,0,0,1,15,'{"net":15,"figures":{"hands":3,"played":3,"made":2,"failed":1,"best_pot":20}}',0);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800038,1,0,3,-15,'{"net":-15,"figures":{"hands":3,"played":1,"made":0,"failed":1,"best_pot":0}}',0);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800039,2,0,2,0,'{"net":0,"figures":{"hands":3,"played":2,"made":1,"failed":1,"best_pot":20}}',0);
INSERT INTO "seats" VALUES('f74ac6f32f4a',1456074443980800037,0,0,3,-97,'{"net":-97,"figures":{"hands":3,"showdowns":2,"won":0,"best_pot":0,"best_hand":7125654}}',0);
INSERT INTO "seats" VALUES('f74ac6f32f4a',1456074443980800038,1,0,1,83,'{"net":83,"figures":{"hands":3,"showdowns":2,"won":2,"best_pot":135,"best_hand":10485760}}',0);
INSERT INTO "seats" VALUES('f74ac6f32f4a',1456074443980800039,2,0,2,14,'{"net":14,"figures":{"hands":3,"showdowns":1,"won":1,"best_pot":126,"best_hand":9782049}}',0);
INSERT INTO "seats" VALUES('ffcd37d0565b',1456074443980800037,0,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('ffcd37d0565b',1456074443980800038,1,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('ffcd37d0565b',1456074443980800039,2,1,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('ffcd37d0565b',1456074443980800040,3,1,NULL,NULL,NULL,0);
CREATE TABLE servers (
    guild_id   BIGINT NOT NULL PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    mark_key   TEXT, -- keys this server's marks
    removed_at DOUBLE PRECISION,
    purging    INTEGER NOT NULL DEFAULT 0 -- 1 only inside the transaction that deletes its ledger
, predates_news INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "servers" VALUES(1456074443980800033,'{"starting_chips":1000,"daily_chips":100,"gift_cap":200,"min_ante":1,"max_ante":50,"min_buy_in":1,"max_buy_in":1000000,"channels":[],"language":null,"threads":false,"default_ante":null,"default_buy_in":null,"default_rounds":null,"default_turn_seconds":null,"house_rules":{},"time_zone":"UTC","organiser_role":null,"anyone_opens_nights":true,"champion_role":null,"news_channel":null,"posts_daily":true,"posts_weekly":true,"weekly_post":null,"monthly_seasons":false}','a18b62038e0c2f6a60555421326548502492ba731271717b48453c1ff28fd399',NULL,0,0);
CREATE TABLE set_attempts (
    set_id  TEXT NOT NULL REFERENCES deal_sets (id),
    user_id BIGINT NOT NULL,
    version BIGINT NOT NULL,
    edition INTEGER NOT NULL,
    hands   INTEGER NOT NULL,
    score   BIGINT,
    par     BIGINT,
    charged BIGINT,
    choices TEXT NOT NULL,
    state   TEXT NOT NULL,
    PRIMARY KEY (set_id, user_id)
);
INSERT INTO "set_attempts" VALUES('practice-7db8dd45f0a5',1456074443980800038,3,2,1,NULL,NULL,NULL,'[[{"action":"pass","cards":[],"number":0}]]','{"hands":[{"record":{"format":1,"game":"julepe","table":"practice-7db8dd45f0a5","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":5,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["2C","AH","KD","5D","3H"]},{"type":"deal","seat":1,"cards":["6S","7S","3C","JC","KH"]},{"type":"deal","seat":2,"cards":["4S","4H","QH","QC","KS"]},{"type":"deal","seat":3,"cards":["6H","KC","2H","JS","2D"]},{"type":"deal","seat":4,"cards":["JH","QD","AS","JD","AD"]},{"type":"deal","seat":5,"cards":["QS","AC","7H","6C","5S"]},{"type":"turn_up","card":"4C"},{"type":"no_swap","seat":5},{"type":"pass","seat":0},{"type":"stay","seat":1,"discards":["6S","7S","KH"],"draws":["2S","4D","3S"]},{"type":"pass","seat":2},{"type":"pass","seat":3},{"type":"pass","seat":4},{"type":"stay","seat":5,"discards":["QS","7H","5S"],"draws":["5H","6D","5C"]},{"type":"play","seat":1,"card":"3S"},{"type":"play","seat":5,"card":"6C"},{"type":"play","seat":5,"card":"5H"},{"type":"play","seat":1,"card":"JC"},{"type":"play","seat":1,"card":"2S"},{"type":"play","seat":5,"card":"5C"},{"type":"play","seat":5,"card":"AC"},{"type":"play","seat":1,"card":"3C"},{"type":"play","seat":5,"card":"6D"},{"type":"play","seat":1,"card":"4D"}],"stacks_after":[100,85,100,100,100,115],"carried_after":0,"commitment":"903218ba80fd7eb884e166b6f075a478c165477a4338c73f6595af10a2e66faa","nonces":[]},"moves":[{"seat":5,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":0,"move":{"action":"pass","cards":[],"number":0}},{"seat":1,"move":{"action":"stay","cards":[],"number":0}},{"seat":1,"move":{"action":"discard","cards":["KH","7S","6S"],"number":0}},{"seat":2,"move":{"action":"pass","cards":[],"number":0}},{"seat":3,"move":{"action":"pass","cards":[],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["QS","7H","5S"],"number":0}},{"seat":1,"move":{"action":"play","cards":["3S"],"number":0}},{"seat":5,"move":{"action":"play","cards":["6C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["5H"],"number":0}},{"seat":1,"move":{"action":"play","cards":["JC"],"number":0}},{"seat":1,"move":{"action":"play","cards":["2S"],"number":0}},{"seat":5,"move":{"action":"play","cards":["5C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AC"],"number":0}},{"seat":1,"move":{"action":"play","cards":["3C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["6D"],"number":0}},{"seat":1,"move":{"action":"play","cards":["4D"],"number":0}}],"verdicts":{},"experts_moves":[{"seat":5,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":0,"move":{"action":"pass","cards":[],"number":0}},{"seat":1,"move":{"action":"stay","cards":[],"number":0}},{"seat":1,"move":{"action":"discard","cards":["KH","7S","6S"],"number":0}},{"seat":2,"move":{"action":"pass","cards":[],"number":0}},{"seat":3,"move":{"action":"pass","cards":[],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["QS","7H","5S"],"number":0}},{"seat":1,"move":{"action":"play","cards":["3S"],"number":0}},{"seat":5,"move":{"action":"play","cards":["6C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["5H"],"number":0}},{"seat":1,"move":{"action":"play","cards":["JC"],"number":0}},{"seat":1,"move":{"action":"play","cards":["2S"],"number":0}},{"seat":5,"move":{"action":"play","cards":["5C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AC"],"number":0}},{"seat":1,"move":{"action":"play","cards":["3C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["6D"],"number":0}},{"seat":1,"move":{"action":"play","cards":["4D"],"number":0}}]}],"moves":[],"is_dealt_again":false}');
INSERT INTO "set_attempts" VALUES('duel-63ea0c06df4f',1456074443980800038,13,2,6,70,64,6,'[[{"action":"check","cards":[],"number":0}],[{"action":"check","cards":[],"number":0}],[{"action":"fold","cards":[],"number":0}],[{"action":"check","cards":[],"number":0}],[{"action":"check","cards":[],"number":0},{"action":"fold","cards":[],"number":0}],[{"action":"check","cards":[],"number":0}]]','{"hands":[{"record":{"format":1,"game":"poker-roulette","table":"duel-63ea0c06df4f","hand":1,"options":{"ante":5,"betting":true},"players":["human","expert","expert","expert","expert"],"dealer":3,"stacks":[100,100,100,100,100],"carried":0,"events":[{"type":"stock","seat":4,"card":"4D"},{"type":"stock","seat":0,"card":"JS"},{"type":"stock","seat":1,"card":"TC"},{"type":"stock","seat":2,"card":"5D"},{"type":"stock","seat":3,"card":"9H"},{"type":"active","seat":4,"cards":["6H","2S"],"kept":[]},{"type":"active","seat":0,"cards":["QC","5H"],"kept":[]},{"type":"active","seat":1,"cards":["JC","TD"],"kept":["JC","TD"]},{"type":"active","seat":2,"cards":["KC","9D"],"kept":["9D"]},{"type":"active","seat":3,"cards":["7C","AS"],"kept":[]},{"type":"active","seat":4,"cards":["4H","9S"],"kept":["4H"]},{"type":"active","seat":0,"cards":["2C","AD"],"kept":[]},{"type":"active","seat":1,"cards":["5C","3D"],"kept":["5C"]},{"type":"active","seat":2,"cards":["6D","JH"],"kept":["6D"]},{"type":"active","seat":3,"cards":["5S","3S"],"kept":[]},{"type":"active","seat":4,"cards":["AH","JD"],"kept":["JD"]},{"type":"active","seat":0,"cards":["7S","X2"],"kept":["7S","X2"]},{"type":"active","seat":1,"cards":["QD","TH"],"kept":["TH"]},{"type":"active","seat":2,"cards":["X1","2D"],"kept":["X1","2D"]},{"type":"active","seat":3,"cards":["AC","3H"],"kept":["3H"]},{"type":"active","seat":4,"cards":["2H","4S"],"kept":["4S"]},{"type":"active","seat":0,"cards":["6S","8C"],"kept":["6S"]},{"type":"active","seat":3,"cards":["7H","KS"],"kept":["7H"]},{"type":"active","seat":4,"cards":["8S","7D"],"kept":["7D"]},{"type":"active","seat":0,"cards":["8H","6C"],"kept":[]},{"type":"active","seat":3,"cards":["8D","KH"],"kept":["KH"]},{"type":"active","seat":0,"cards":["QH","4C"],"kept":[]},{"type":"active","seat":3,"cards":["3C","9C"],"kept":["9C"]},{"type":"active","seat":0,"cards":["KD","QS"],"kept":["QS"]},{"type":"check","seat":4},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"check","seat":3}],"stacks_after":[120,95,95,95,95],"carried_after":0,"commitment":"1cf05c3ba26615c26919db26d1b26e195141a474de724856ed7df9d81c6a94ff","nonces":[],"chosen_for":0,"candidate":3},"moves":[{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}}],"verdicts":{},"experts_moves":[{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}}]},{"record":{"format":1,"game":"poker-roulette","table":"duel-63ea0c06df4f","hand":2,"options":{"ante":5,"betting":true},"players":["human","expert","expert","expert","expert"],"dealer":4,"stacks":[100,100,100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"4D"},{"type":"stock","seat":1,"card":"7C"},{"type":"stock","seat":2,"card":"5C"},{"type":"stock","seat":3,"card":"5S"},{"type":"stock","seat":4,"card":"4S"},{"type":"active","seat":0,"cards":["QD","8D"],"kept":["QD","8D"]},{"type":"active","seat":1,"cards":["3H","7D"],"kept":["7D"]},{"type":"active","seat":2,"cards":["8H","3S"],"kept":[]},{"type":"active","seat":3,"cards":["2C","TS"],"kept":["TS"]},{"type":"active","seat":4,"cards":["QS","TH"],"kept":["QS"]},{"type":"active","seat":0,"cards":["3C","AC"],"kept":[]},{"type":"active","seat":1,"cards":["AD","AH"],"kept":[]},{"type":"active","seat":2,"cards":["3D","2H"],"kept":[]},{"type":"active","seat":3,"cards":["7S","QH"],"kept":["7S"]},{"type":"active","seat":4,"cards":["6D","2D"],"kept":[]},{"type":"active","seat":0,"cards":["QC","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["KH","4H"],"kept":[]},{"type":"active","seat":2,"cards":["KS","JH"],"kept":[]},{"type":"active","seat":3,"cards":["6H","X2"],"kept":["X2"]},{"type":"active","seat":4,"cards":["9C","8C"],"kept":[]},{"type":"active","seat":0,"cards":["6C","TC"],"kept":[]},{"type":"active","seat":1,"cards":["KC","7H"],"kept":["KC","7H"]},{"type":"active","seat":2,"cards":["8S","JC"],"kept":["JC"]},{"type":"active","seat":3,"cards":["5D","9D"],"kept":["5D"]},{"type":"active","seat":4,"cards":["6S","KD"],"kept":["6S"]},{"type":"active","seat":0,"cards":["JS","TD"],"kept":["TD"]},{"type":"active","seat":1,"cards":["4C","AS"],"kept":["4C"]},{"type":"active","seat":2,"cards":["JD","2S"],"kept":[]},{"type":"active","seat":4,"cards":["9H","5H"],"kept":[]},{"type":"active","seat":2,"cards":["9S","KD"],"kept":[]},{"type":"active","seat":4,"cards":["AH","8C"],"kept":[]},{"type":"active","seat":2,"cards":["4H","3D"],"kept":[]},{"type":"active","seat":4,"cards":["5H","AC"],"kept":[]},{"type":"active","seat":2,"cards":["JD","TH"],"kept":[]},{"type":"active","seat":4,"cards":["9H","9C"],"kept":[]},{"type":"active","seat":2,"cards":["KS","KH"],"kept":[]},{"type":"active","seat":4,"cards":["8S","2D"],"kept":["8S"]},{"type":"active","seat":2,"cards":["2H","3S"],"kept":[]},{"type":"active","seat":4,"cards":["6C","AD"],"kept":[]},{"type":"active","seat":2,"cards":["2S","QH"],"kept":[]},{"type":"active","seat":4,"cards":["JS","9D"],"kept":["JS"]},{"type":"active","seat":2,"cards":["TC","2C"],"kept":["TC","2C"]},{"type":"active","seat":2,"cards":["QC","3H"],"kept":["QC"]},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"check","seat":3},{"type":"check","seat":4}],"stacks_after":[120,95,95,95,95],"carried_after":0,"commitment":"1cf05c3ba26615c26919db26d1b26e195141a474de724856ed7df9d81c6a94ff","nonces":[],"chosen_for":0,"candidate":1},"moves":[{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}},{"seat":4,"move":{"action":"check","cards":[],"number":0}}],"verdicts":{},"experts_moves":[{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}},{"seat":4,"move":{"action":"check","cards":[],"number":0}}]},{"record":{"format":1,"game":"poker-roulette","table":"duel-63ea0c06df4f","hand":3,"options":{"ante":5,"betting":true},"players":["human","expert","expert","expert","expert"],"dealer":0,"stacks":[100,100,100,100,100],"carried":0,"events":[{"type":"stock","seat":1,"card":"6C"},{"type":"stock","seat":2,"card":"7H"},{"type":"stock","seat":3,"card":"AC"},{"type":"stock","seat":4,"card":"9D"},{"type":"stock","seat":0,"card":"6H"},{"type":"active","seat":1,"cards":["JC","2D"],"kept":["JC"]},{"type":"active","seat":2,"cards":["QS","5D"],"kept":[]},{"type":"active","seat":3,"cards":["7C","KD"],"kept":["7C"]},{"type":"active","seat":4,"cards":["6D","8S"],"kept":["6D"]},{"type":"active","seat":0,"cards":["JH","2H"],"kept":["JH","2H"]},{"type":"active","seat":1,"cards":["2C","9C"],"kept":["2C","9C"]},{"type":"active","seat":2,"cards":["JD","KC"],"kept":[]},{"type":"active","seat":3,"cards":["4S","5S"],"kept":[]},{"type":"active","seat":4,"cards":["KH","8D"],"kept":["8D"]},{"type":"active","seat":0,"cards":["KS","QH"],"kept":["QH"]},{"type":"active","seat":1,"cards":["5C","JS"],"kept":["5C"]},{"type":"active","seat":2,"cards":["4H","TS"],"kept":["4H"]},{"type":"active","seat":3,"cards":["3H","QC"],"kept":["QC"]},{"type":"active","seat":4,"cards":["7S","2S"],"kept":[]},{"type":"active","seat":0,"cards":["TC","3S"],"kept":[]},{"type":"active","seat":2,"cards":["X2","AD"],"kept":["X2"]},{"type":"active","seat":3,"cards":["5H","4D"],"kept":[]},{"type":"active","seat":4,"cards":["8C","6S"],"kept":[]},{"type":"active","seat":0,"cards":["X1","9S"],"kept":["X1"]},{"type":"active","seat":2,"cards":["AH","8H"],"kept":["AH","8H"]},{"type":"active","seat":3,"cards":["3D","TH"],"kept":[]},{"type":"active","seat":4,"cards":["TD","9H"],"kept":["TD","9H"]},{"type":"active","seat":3,"cards":["AS","4C"],"kept":["AS","4C"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":6},{"type":"fold","seat":3},{"type":"fold","seat":4},{"type":"fold","seat":0},{"type":"fold","seat":1}],"stacks_after":[95,95,120,95,95],"carried_after":0,"commitment":"1cf05c3ba26615c26919db26d1b26e195141a474de724856ed7df9d81c6a94ff","nonces":[],"chosen_for":0,"candidate":6},"moves":[{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"raise","cards":[],"number":6}},{"seat":3,"move":{"action":"fold","cards":[],"number":0}},{"seat":4,"move":{"action":"fold","cards":[],"number":0}},{"seat":0,"move":{"action":"fold","cards":[],"number":0}},{"seat":1,"move":{"action":"fold","cards":[],"number":0}}],"verdicts":{"4":{"better":{"action":"call","cards":[],"number":0},"cost":5.64}},"experts_moves":[{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"raise","cards":[],"number":6}},{"seat":3,"move":{"action":"fold","cards":[],"number":0}},{"seat":4,"move":{"action":"fold","cards":[],"number":0}},{"seat":0,"move":{"action":"call","cards":[],"number":0}},{"seat":1,"move":{"action":"fold","cards":[],"number":0}}]},{"record":{"format":1,"game":"poker-roulette","table":"duel-63ea0c06df4f","hand":4,"options":{"ante":5,"betting":true},"players":["human","expert","expert","expert","expert"],"dealer":1,"stacks":[100,100,100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"2H"},{"type":"stock","seat":3,"card":"TS"},{"type":"stock","seat":4,"card":"QH"},{"type":"stock","seat":0,"card":"4D"},{"type":"stock","seat":1,"card":"8H"},{"type":"active","seat":2,"cards":["TH","TC"],"kept":["TH"]},{"type":"active","seat":3,"cards":["KC","4S"],"kept":["4S"]},{"type":"active","seat":4,"cards":["X1","8C"],"kept":["X1"]},{"type":"active","seat":0,"cards":["AS","AC"],"kept":[]},{"type":"active","seat":1,"cards":["5D","9S"],"kept":[]},{"type":"active","seat":2,"cards":["TD","2C"],"kept":["2C"]},{"type":"active","seat":3,"cards":["5C","2S"],"kept":["2S"]},{"type":"active","seat":4,"cards":["2D","QS"],"kept":["QS"]},{"type":"active","seat":0,"cards":["AH","JH"],"kept":[]},{"type":"active","seat":1,"cards":["8S","3C"],"kept":["8S"]},{"type":"active","seat":2,"cards":["7D","8D"],"kept":[]},{"type":"active","seat":3,"cards":["JS","KS"],"kept":["JS","KS"]},{"type":"active","seat":4,"cards":["3S","4C"],"kept":[]},{"type":"active","seat":0,"cards":["KH","6C"],"kept":[]},{"type":"active","seat":1,"cards":["KD","4H"],"kept":["4H"]},{"type":"active","seat":2,"cards":["6S","X2"],"kept":["X2"]},{"type":"active","seat":4,"cards":["5H","3H"],"kept":["5H","3H"]},{"type":"active","seat":0,"cards":["5S","7H"],"kept":[]},{"type":"active","seat":1,"cards":["JD","7C"],"kept":[]},{"type":"active","seat":2,"cards":["QD","AD"],"kept":[]},{"type":"active","seat":0,"cards":["JC","QC"],"kept":[]},{"type":"active","seat":1,"cards":["6H","9H"],"kept":["6H","9H"]},{"type":"active","seat":2,"cards":["3D","7S"],"kept":[]},{"type":"active","seat":0,"cards":["6D","9C"],"kept":["6D"]},{"type":"active","seat":2,"cards":["9D","3D"],"kept":[]},{"type":"active","seat":0,"cards":["9C","TC"],"kept":[]},{"type":"active","seat":2,"cards":["6S","3C"],"kept":[]},{"type":"active","seat":0,"cards":["3S","8D"],"kept":["8D"]},{"type":"active","seat":2,"cards":["QD","5C"],"kept":[]},{"type":"active","seat":0,"cards":["7S","KD"],"kept":["KD"]},{"type":"active","seat":2,"cards":["7D","KH"],"kept":["KH"]},{"type":"active","seat":0,"cards":["5S","QC"],"kept":[]},{"type":"active","seat":0,"cards":["AD","AS"],"kept":["AD"]},{"type":"check","seat":2},{"type":"check","seat":3},{"type":"check","seat":4},{"type":"check","seat":0},{"type":"check","seat":1}],"stacks_after":[120,95,95,95,95],"carried_after":0,"commitment":"1cf05c3ba26615c26919db26d1b26e195141a474de724856ed7df9d81c6a94ff","nonces":[],"chosen_for":0,"candidate":3},"moves":[{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}},{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}}],"verdicts":{},"experts_moves":[{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}},{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}}]},{"record":{"format":1,"game":"poker-roulette","table":"duel-63ea0c06df4f","hand":5,"options":{"ante":5,"betting":true},"players":["human","expert","expert","expert","expert"],"dealer":2,"stacks":[100,100,100,100,100],"carried":0,"events":[{"type":"stock","seat":3,"card":"QH"},{"type":"stock","seat":4,"card":"7C"},{"type":"stock","seat":0,"card":"9C"},{"type":"stock","seat":1,"card":"8H"},{"type":"stock","seat":2,"card":"AS"},{"type":"active","seat":3,"cards":["QD","5H"],"kept":["QD","5H"]},{"type":"active","seat":4,"cards":["6D","4S"],"kept":[]},{"type":"active","seat":0,"cards":["4H","8S"],"kept":[]},{"type":"active","seat":1,"cards":["8D","2S"],"kept":["8D"]},{"type":"active","seat":2,"cards":["KC","3H"],"kept":[]},{"type":"active","seat":3,"cards":["5D","QC"],"kept":["QC"]},{"type":"active","seat":4,"cards":["QS","KD"],"kept":[]},{"type":"active","seat":0,"cards":["TH","8C"],"kept":["8C"]},{"type":"active","seat":1,"cards":["3S","6H"],"kept":["6H"]},{"type":"active","seat":2,"cards":["7D","6C"],"kept":[]},{"type":"active","seat":3,"cards":["9H","9S"],"kept":["9H"]},{"type":"active","seat":4,"cards":["2D","3D"],"kept":[]},{"type":"active","seat":0,"cards":["X1","TC"],"kept":["X1","TC"]},{"type":"active","seat":1,"cards":["6S","3C"],"kept":[]},{"type":"active","seat":2,"cards":["TS","KH"],"kept":["TS"]},{"type":"active","seat":4,"cards":["KS","AC"],"kept":["AC"]},{"type":"active","seat":0,"cards":["JD","JH"],"kept":[]},{"type":"active","seat":1,"cards":["7H","2C"],"kept":["7H"]},{"type":"active","seat":2,"cards":["2H","JS"],"kept":["JS"]},{"type":"active","seat":4,"cards":["5C","JC"],"kept":["5C","JC"]},{"type":"active","seat":0,"cards":["5S","4D"],"kept":[]},{"type":"active","seat":1,"cards":["AD","7S"],"kept":[]},{"type":"active","seat":2,"cards":["4C","X2"],"kept":["X2"]},{"type":"active","seat":4,"cards":["AH","9D"],"kept":[]},{"type":"active","seat":0,"cards":["TD","3S"],"kept":[]},{"type":"active","seat":1,"cards":["5S","2D"],"kept":[]},{"type":"active","seat":2,"cards":["5D","AD"],"kept":["AD"]},{"type":"active","seat":4,"cards":["2H","3H"],"kept":[]},{"type":"active","seat":0,"cards":["4S","2C"],"kept":["2C"]},{"type":"active","seat":1,"cards":["AH","KH"],"kept":["AH"]},{"type":"active","seat":4,"cards":["KC","9D"],"kept":["KC"]},{"type":"check","seat":3},{"type":"check","seat":4},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"raise","seat":2,"to":12},{"type":"fold","seat":3},{"type":"call","seat":4},{"type":"fold","seat":0},{"type":"fold","seat":1}],"stacks_after":[95,95,83,95,132],"carried_after":0,"commitment":"1cf05c3ba26615c26919db26d1b26e195141a474de724856ed7df9d81c6a94ff","nonces":[],"chosen_for":0,"candidate":2},"moves":[{"seat":3,"move":{"action":"check","cards":[],"number":0}},{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"raise","cards":[],"number":12}},{"seat":3,"move":{"action":"fold","cards":[],"number":0}},{"seat":4,"move":{"action":"call","cards":[],"number":0}},{"seat":0,"move":{"action":"fold","cards":[],"number":0}},{"seat":1,"move":{"action":"fold","cards":[],"number":0}}],"verdicts":{},"experts_moves":[{"seat":3,"move":{"action":"check","cards":[],"number":0}},{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"raise","cards":[],"number":12}},{"seat":3,"move":{"action":"fold","cards":[],"number":0}},{"seat":4,"move":{"action":"call","cards":[],"number":0}},{"seat":0,"move":{"action":"fold","cards":[],"number":0}},{"seat":1,"move":{"action":"fold","cards":[],"number":0}}]},{"record":{"format":1,"game":"poker-roulette","table":"duel-63ea0c06df4f","hand":6,"options":{"ante":5,"betting":true},"players":["human","expert","expert","expert","expert"],"dealer":3,"stacks":[100,100,100,100,100],"carried":0,"events":[{"type":"stock","seat":4,"card":"5H"},{"type":"stock","seat":0,"card":"9C"},{"type":"stock","seat":1,"card":"JS"},{"type":"stock","seat":2,"card":"9H"},{"type":"stock","seat":3,"card":"4C"},{"type":"active","seat":4,"cards":["TS","8H"],"kept":["8H"]},{"type":"active","seat":0,"cards":["AS","QD"],"kept":[]},{"type":"active","seat":1,"cards":["9S","2S"],"kept":["9S","2S"]},{"type":"active","seat":2,"cards":["7C","AH"],"kept":["AH"]},{"type":"active","seat":3,"cards":["8C","AD"],"kept":["8C"]},{"type":"active","seat":4,"cards":["6D","6H"],"kept":["6H"]},{"type":"active","seat":0,"cards":["KC","X1"],"kept":["KC","X1"]},{"type":"active","seat":1,"cards":["QS","2H"],"kept":["QS"]},{"type":"active","seat":2,"cards":["7D","8S"],"kept":[]},{"type":"active","seat":3,"cards":["5D","TC"],"kept":["TC"]},{"type":"active","seat":4,"cards":["6S","TH"],"kept":["TH"]},{"type":"active","seat":0,"cards":["KH","AC"],"kept":["AC"]},{"type":"active","seat":1,"cards":["8D","2D"],"kept":[]},{"type":"active","seat":2,"cards":["KS","7S"],"kept":[]},{"type":"active","seat":3,"cards":["JH","JD"],"kept":[]},{"type":"active","seat":4,"cards":["6C","KD"],"kept":[]},{"type":"active","seat":0,"cards":["4S","4H"],"kept":[]},{"type":"active","seat":1,"cards":["4D","3D"],"kept":[]},{"type":"active","seat":2,"cards":["TD","7H"],"kept":["7H"]},{"type":"active","seat":3,"cards":["5S","QC"],"kept":["QC"]},{"type":"active","seat":4,"cards":["3C","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["JC","QH"],"kept":["JC"]},{"type":"active","seat":1,"cards":["3H","5C"],"kept":[]},{"type":"active","seat":2,"cards":["3S","2C"],"kept":[]},{"type":"active","seat":3,"cards":["9D","3S"],"kept":[]},{"type":"active","seat":1,"cards":["AD","4H"],"kept":[]},{"type":"active","seat":2,"cards":["8S","QD"],"kept":[]},{"type":"active","seat":3,"cards":["5S","TD"],"kept":[]},{"type":"active","seat":1,"cards":["4D","QH"],"kept":[]},{"type":"active","seat":2,"cards":["7C","7D"],"kept":[]},{"type":"active","seat":3,"cards":["6D","2C"],"kept":["2C"]},{"type":"active","seat":1,"cards":["6C","7S"],"kept":["7S"]},{"type":"active","seat":2,"cards":["JD","3H"],"kept":["3H"]},{"type":"active","seat":2,"cards":["AS","5D"],"kept":[]},{"type":"active","seat":2,"cards":["6S","2D"],"kept":[]},{"type":"active","seat":2,"cards":["KD","TS"],"kept":[]},{"type":"active","seat":2,"cards":["4S","JH"],"kept":["JH"]},{"type":"check","seat":4},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"check","seat":3}],"stacks_after":[120,95,95,95,95],"carried_after":0,"commitment":"1cf05c3ba26615c26919db26d1b26e195141a474de724856ed7df9d81c6a94ff","nonces":[],"chosen_for":0,"candidate":0},"moves":[{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}}],"verdicts":{},"experts_moves":[{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}}]}],"moves":null,"is_dealt_again":false}');
INSERT INTO "set_attempts" VALUES('duel-63ea0c06df4f',1456074443980800039,3,2,1,NULL,NULL,NULL,'[[{"action":"check","cards":[],"number":0}]]','{"hands":[{"record":{"format":1,"game":"poker-roulette","table":"duel-63ea0c06df4f","hand":1,"options":{"ante":5,"betting":true},"players":["human","expert","expert","expert","expert"],"dealer":3,"stacks":[100,100,100,100,100],"carried":0,"events":[{"type":"stock","seat":4,"card":"4D"},{"type":"stock","seat":0,"card":"JS"},{"type":"stock","seat":1,"card":"TC"},{"type":"stock","seat":2,"card":"5D"},{"type":"stock","seat":3,"card":"9H"},{"type":"active","seat":4,"cards":["6H","2S"],"kept":[]},{"type":"active","seat":0,"cards":["QC","5H"],"kept":[]},{"type":"active","seat":1,"cards":["JC","TD"],"kept":["JC","TD"]},{"type":"active","seat":2,"cards":["KC","9D"],"kept":["9D"]},{"type":"active","seat":3,"cards":["7C","AS"],"kept":[]},{"type":"active","seat":4,"cards":["4H","9S"],"kept":["4H"]},{"type":"active","seat":0,"cards":["2C","AD"],"kept":[]},{"type":"active","seat":1,"cards":["5C","3D"],"kept":["5C"]},{"type":"active","seat":2,"cards":["6D","JH"],"kept":["6D"]},{"type":"active","seat":3,"cards":["5S","3S"],"kept":[]},{"type":"active","seat":4,"cards":["AH","JD"],"kept":["JD"]},{"type":"active","seat":0,"cards":["7S","X2"],"kept":["7S","X2"]},{"type":"active","seat":1,"cards":["QD","TH"],"kept":["TH"]},{"type":"active","seat":2,"cards":["X1","2D"],"kept":["X1","2D"]},{"type":"active","seat":3,"cards":["AC","3H"],"kept":["3H"]},{"type":"active","seat":4,"cards":["2H","4S"],"kept":["4S"]},{"type":"active","seat":0,"cards":["6S","8C"],"kept":["6S"]},{"type":"active","seat":3,"cards":["7H","KS"],"kept":["7H"]},{"type":"active","seat":4,"cards":["8S","7D"],"kept":["7D"]},{"type":"active","seat":0,"cards":["8H","6C"],"kept":[]},{"type":"active","seat":3,"cards":["8D","KH"],"kept":["KH"]},{"type":"active","seat":0,"cards":["QH","4C"],"kept":[]},{"type":"active","seat":3,"cards":["3C","9C"],"kept":["9C"]},{"type":"active","seat":0,"cards":["KD","QS"],"kept":["QS"]},{"type":"check","seat":4},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"check","seat":3}],"stacks_after":[120,95,95,95,95],"carried_after":0,"commitment":"1cf05c3ba26615c26919db26d1b26e195141a474de724856ed7df9d81c6a94ff","nonces":[],"chosen_for":0,"candidate":3},"moves":[{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}}],"verdicts":{},"experts_moves":[{"seat":4,"move":{"action":"check","cards":[],"number":0}},{"seat":0,"move":{"action":"check","cards":[],"number":0}},{"seat":1,"move":{"action":"check","cards":[],"number":0}},{"seat":2,"move":{"action":"check","cards":[],"number":0}},{"seat":3,"move":{"action":"check","cards":[],"number":0}}]}],"moves":[],"is_dealt_again":false}');
CREATE TABLE standings (
    board_id BIGINT NOT NULL REFERENCES boards (id),
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1456074443980800037,-17,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800038,23,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800039,9,2,0);
INSERT INTO "standings" VALUES(1,1456074443980800040,-15,0,0);
INSERT INTO "standings" VALUES(1,1456075429390581771,5,0,0);
INSERT INTO "standings" VALUES(1,1456075429390581772,-5,0,0);
INSERT INTO "standings" VALUES(2,1456074443980800037,-82,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800038,68,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800039,14,2,0);
INSERT INTO "standings" VALUES(3,1456074443980800037,-17,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800038,23,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800039,9,2,0);
INSERT INTO "standings" VALUES(3,1456074443980800040,-15,0,0);
INSERT INTO "standings" VALUES(3,1456075429390581771,5,0,0);
INSERT INTO "standings" VALUES(3,1456075429390581772,-5,0,0);
INSERT INTO "standings" VALUES(4,1456074443980800037,-5,1,1);
INSERT INTO "standings" VALUES(4,1456074443980800038,-20,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800039,0,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800040,25,0,0);
INSERT INTO "standings" VALUES(4,1456075429390581771,5,0,0);
INSERT INTO "standings" VALUES(4,1456075429390581772,-5,0,0);
INSERT INTO "standings" VALUES(5,1456074443980800037,15,1,1);
INSERT INTO "standings" VALUES(5,1456074443980800038,-15,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800039,0,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800037,-5,1,1);
INSERT INTO "standings" VALUES(6,1456074443980800038,-20,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800039,0,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800040,25,0,0);
INSERT INTO "standings" VALUES(6,1456075429390581771,5,0,0);
INSERT INTO "standings" VALUES(6,1456075429390581772,-5,0,0);
INSERT INTO "standings" VALUES(7,1456074443980800037,-12,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800038,43,1,1);
INSERT INTO "standings" VALUES(7,1456074443980800039,9,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800040,-40,0,0);
INSERT INTO "standings" VALUES(8,1456074443980800037,-97,1,0);
INSERT INTO "standings" VALUES(8,1456074443980800038,83,1,1);
INSERT INTO "standings" VALUES(8,1456074443980800039,14,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800037,-12,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800038,43,1,1);
INSERT INTO "standings" VALUES(9,1456074443980800039,9,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800040,-40,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800037,65,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800038,-45,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800040,-15,0,0);
INSERT INTO "standings" VALUES(10,1456075429390581771,5,0,0);
INSERT INTO "standings" VALUES(10,1456075429390581772,-5,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800037,-20,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800038,-5,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800040,25,0,0);
INSERT INTO "standings" VALUES(11,1456075429390581771,5,0,0);
INSERT INTO "standings" VALUES(11,1456075429390581772,-5,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800037,85,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800038,-40,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800040,-40,0,0);
CREATE TABLE strikes (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "strikes" VALUES(1456074443980800033,1456074443980800039);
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
INSERT INTO "tables" VALUES('f5b16522b791',1456074443980800033,1456074443980800036,'julepe',49,0,0,NULL,1767225600.0,1.76722566036000108716e+09,'{"format":3,"table":{"id":"f5b16522b791","guild_id":1456074443980800033,"channel_id":1456074443980800036,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800037,"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","since":1767225645.360001,"players":[{"user_id":1456074443980800037,"name":"Ana","kind":"human","nonce":"1456074443980800043","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":44,"move":{"action":"play","cards":["AC"],"number":0},"at":1767225643.66},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[{"name":"no-draw","hand":1},{"name":"all-five-tricks","hand":3}]},{"user_id":1456074443980800038,"name":"Bo","kind":"human","nonce":"1456074444064686080","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":45,"move":{"action":"play","cards":["7H"],"number":0},"at":1767225643.96},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800039,"name":"Cy","kind":"human","nonce":"1456074444148572160","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":34,"move":{"action":"pass","cards":[],"number":0},"at":1767225640.9},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","nonces":["1456074443980800043","1456074444064686080","1456074444148572160"]},"length":3,"stacks":[115,85,100],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":1,"hand":{"table":{"ante":5,"must_beat":false,"dealer":1,"stacks":[100,100,100],"carried":0,"turn_up":"4D","turn":null,"phase":"over","swapped":true,"passed":[2],"playing":[0,1],"drawn":[4,4],"tricks":[{"seats":[0,1],"cards":["7C","4C"],"winner":0},{"seats":[0,1],"cards":["7D","4D"],"winner":0},{"seats":[0,1],"cards":["KD","2H"],"winner":0},{"seats":[0,1],"cards":["AC","7H"],"winner":0},{"seats":[0,1],"cards":["6C","JH"],"winner":0}],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner","penalties_overruled":false},"hands":[{"dealt":["4S","3C","2S","QC","7D"],"held":[],"discards":["4S","3C","2S","QC"],"draws":["7C","6C","AC","KD"]},{"dealt":["QH","JS","6S","QS","6H"],"held":[],"discards":["JS","6S","QS","6H"],"draws":["7H","2H","JH","4C"]},{"dealt":["AH","JC","5C","KC","7S"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"126353459196a258843551741e0078fec29f517e6886ff2610a2f2089e8838a9","stock":["AS","6D","5D","2C","3D","AD","3H","4H","2D","QD","5H","3S","KS","KH","JD","5S"],"pile":["QH","AH","JC","5C","KC","7S","4S","3C","2S","QC","JS","6S","QS","6H"],"reshuffles":0},"swap_position":0},"step":15,"settled":true,"closing":true,"earlier_dealers":[2,0],"last_hands":[3,3,3],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":49,"turn":48,"reminded":false,"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('f74ac6f32f4a',1456074443980800033,1456074443980800036,'poker-roulette',33,0,0,NULL,1.76722566037000203137e+09,1.76722572058000111584e+09,'{"format":3,"table":{"id":"f74ac6f32f4a","guild_id":1456074443980800033,"channel_id":1456074443980800036,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"deck":"french","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800037,"secret":"d9892fed75598005bac48a6a9e826bd6f0a890ea47ca738eb48c14ec53676da4","since":1767225705.580001,"players":[{"user_id":1456074443980800037,"name":"Ana","kind":"human","nonce":"1456074697190932480","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":26,"move":{"action":"fold","cards":[],"number":0},"at":1767225704.980001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800038,"name":"Bo","kind":"human","nonce":"1456074697274818560","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":27,"move":{"action":"raise","cards":[],"number":105},"at":1767225705.280001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[{"name":"five-of-a-kind","hand":1}]},{"user_id":1456074443980800039,"name":"Cy","kind":"human","nonce":"1456074697358704640","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":28,"move":{"action":"fold","cards":[],"number":0},"at":1767225705.580001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[{"name":"straight-flush","hand":2}]}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"shoe":{"secret":"d9892fed75598005bac48a6a9e826bd6f0a890ea47ca738eb48c14ec53676da4","nonces":["1456074697190932480","1456074697274818560","1456074697358704640"]},"length":3,"stacks":[3,183,114],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["3D"],"kept":["3D"]},{"kind":"stock","seat":1,"cards":["3H"],"kept":["3H"]},{"kind":"stock","seat":2,"cards":["JH"],"kept":["JH"]},{"kind":"active","seat":0,"cards":["TS","JS"],"kept":[]},{"kind":"active","seat":1,"cards":["AC","6H"],"kept":["6H"]},{"kind":"active","seat":2,"cards":["5H","2C"],"kept":["5H"]},{"kind":"active","seat":0,"cards":["3S","X1"],"kept":["3S","X1"]},{"kind":"active","seat":1,"cards":["AH","KS"],"kept":["AH"]},{"kind":"active","seat":2,"cards":["5D","TD"],"kept":[]},{"kind":"active","seat":0,"cards":["TH","3C"],"kept":["3C"]},{"kind":"active","seat":1,"cards":["AD","QD"],"kept":[]},{"kind":"active","seat":2,"cards":["8H","AS"],"kept":["8H"]},{"kind":"active","seat":0,"cards":["8S","9C"],"kept":[]},{"kind":"active","seat":1,"cards":["7S","9D"],"kept":[]},{"kind":"active","seat":2,"cards":["QS","KC"],"kept":[]},{"kind":"active","seat":0,"cards":["6S","4D"],"kept":["4D"]},{"kind":"active","seat":1,"cards":["6C","KH"],"kept":["KH"]},{"kind":"active","seat":2,"cards":["4C","7C"],"kept":[]},{"kind":"active","seat":1,"cards":["4H","2S"],"kept":["4H"]},{"kind":"active","seat":2,"cards":["2D","JD"],"kept":["JD"]},{"kind":"active","seat":2,"cards":["4S","9H"],"kept":["9H"]}],"dealt":21,"betting":{"order":[0,1,2],"still_in":[1],"antes":[5,5,5],"bets":[0,105,60],"behind":[3,3,114],"acted_at":[60,105,105],"step":45,"turn":null,"actions":[{"kind":"check","seat":0,"bet":0},{"kind":"raise","seat":1,"bet":15},{"kind":"raise","seat":2,"bet":60},{"kind":"fold","seat":0,"bet":0},{"kind":"raise","seat":1,"bet":105},{"kind":"fold","seat":2,"bet":60}]},"lingering":false},"step":9,"settled":true,"closing":true,"earlier_dealers":[0,1],"last_hands":[3,3,3],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":33,"turn":29,"reminded":false,"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('284f0c89668d',1456074443980800033,1456075000690769921,'poker-roulette',53,0,1,NULL,1.76722573273000097275e+09,1.76722573473000097278e+09,'{"format":3,"table":{"id":"284f0c89668d","guild_id":1456074443980800033,"channel_id":1456075000690769921,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074949771919389,"secret":"bc27f07ae334243ecc2165be58af22ccbd6c7f67757b106aafa12caa98364a2c","since":1767225734.730001,"players":[{"user_id":1456074949771919389,"name":"Guest 6","kind":"human","nonce":"1456074992218275840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":51,"move":{"action":"fold","cards":[],"number":0},"at":1767225734.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":958,"change":-42,"bound":0,"recent":0,"has_left":false},"feats":[]},{"user_id":1456074949771919388,"name":"Guest 5","kind":"human","nonce":"1456074983745781760","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":49,"move":{"action":"raise","cards":[],"number":83},"at":1767225734.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":1000,"change":0,"bound":0,"recent":0,"has_left":false},"feats":[]},{"user_id":1456074949771919386,"name":"Guest 3","kind":"human","nonce":"1456074966800793600","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":50,"move":{"action":"call","cards":[],"number":0},"at":1767225734.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":1042,"change":42,"bound":0,"recent":0,"has_left":false},"feats":[]}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"bc27f07ae334243ecc2165be58af22ccbd6c7f67757b106aafa12caa98364a2c","nonces":["1456074992218275840","1456074983745781760","1456074966800793600"]},"length":6,"stacks":[1,33,266],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":0,"hand":{"ante":5,"dealer":0,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["2D"],"kept":["2D"]},{"kind":"stock","seat":2,"cards":["9D"],"kept":["9D"]},{"kind":"stock","seat":0,"cards":["7C"],"kept":["7C"]},{"kind":"active","seat":1,"cards":["6S","2H"],"kept":["2H"]},{"kind":"active","seat":2,"cards":["4S","5S"],"kept":[]},{"kind":"active","seat":0,"cards":["3H","AD"],"kept":[]},{"kind":"active","seat":1,"cards":["JD","3S"],"kept":["JD"]},{"kind":"active","seat":2,"cards":["5C","KH"],"kept":[]},{"kind":"active","seat":0,"cards":["AC","3D"],"kept":["AC"]},{"kind":"active","seat":1,"cards":["9H","6H"],"kept":[]},{"kind":"active","seat":2,"cards":["JS","QD"],"kept":["QD"]},{"kind":"active","seat":0,"cards":["4D","QS"],"kept":[]},{"kind":"active","seat":1,"cards":["8H","QH"],"kept":[]},{"kind":"active","seat":2,"cards":["QC","2S"],"kept":[]},{"kind":"active","seat":0,"cards":["5H","X1"],"kept":["X1"]},{"kind":"active","seat":1,"cards":["5D","AH"],"kept":["5D"]},{"kind":"active","seat":2,"cards":["AS","8C"],"kept":[]},{"kind":"active","seat":0,"cards":["KS","7S"],"kept":["7S"]},{"kind":"active","seat":1,"cards":["TD","KD"],"kept":["KD"]},{"kind":"active","seat":2,"cards":["3C","8S"],"kept":[]},{"kind":"active","seat":0,"cards":["TC","8D"],"kept":["TC"]},{"kind":"active","seat":2,"cards":["4H","TH"],"kept":[]},{"kind":"active","seat":2,"cards":["JC","4C"],"kept":[]},{"kind":"active","seat":2,"cards":["X2","JH"],"kept":["X2"]},{"kind":"active","seat":2,"cards":["7H","6C"],"kept":[]},{"kind":"active","seat":2,"cards":["2C","6D"],"kept":["6D"]},{"kind":"active","seat":2,"cards":["7D","9C"],"kept":["7D"]}],"dealt":27,"betting":{"order":[1,2,0],"still_in":[1,2],"antes":[5,5,5],"bets":[15,83,83],"behind":[1,33,70],"acted_at":[83,83,83],"step":68,"turn":null,"actions":[{"kind":"check","seat":1,"bet":0},{"kind":"raise","seat":2,"bet":15},{"kind":"call","seat":0,"bet":15},{"kind":"raise","seat":1,"bet":83},{"kind":"call","seat":2,"bet":83},{"kind":"fold","seat":0,"bet":15}]},"lingering":false},"step":9,"settled":true,"closing":true,"earlier_dealers":[1,2],"last_hands":[6,6,6],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":53,"turn":52,"reminded":false,"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":{"id":"10ab4d90843d","channel_id":1456074949771919383,"number":1,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('8e909db793e5',1456074443980800033,1456075000690769926,'poker-roulette',42,0,1,NULL,1.76722573273000097275e+09,1.76722573473000097278e+09,'{"format":3,"table":{"id":"8e909db793e5","guild_id":1456074443980800033,"channel_id":1456075000690769926,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074949771919384,"secret":"d1d3fb5d4f137e8cd7b9fae1a77afab3d84b9dc66b1aabac50b0fbbc8f89ec5f","since":1767225734.730001,"players":[{"user_id":1456074949771919384,"name":"Guest 1","kind":"human","nonce":"1456074949855805440","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":27,"move":{"action":"call","cards":[],"number":0},"at":1767225734.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":958,"change":-42,"bound":0,"recent":0,"has_left":false},"feats":[]},{"user_id":1456074949771919385,"name":"Guest 2","kind":"human","nonce":"1456074958328299520","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":40,"move":{"action":"check","cards":[],"number":0},"at":1767225734.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":1000,"change":0,"bound":0,"recent":0,"has_left":false},"feats":[{"name":"straight-flush","hand":4},{"name":"tripled-up","hand":4}]},{"user_id":1456074949771919387,"name":"Guest 4","kind":"human","nonce":"1456074975273287680","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":39,"move":{"action":"check","cards":[],"number":0},"at":1767225734.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":1042,"change":42,"bound":0,"recent":0,"has_left":false},"feats":[{"name":"tripled-up","hand":2}]}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"d1d3fb5d4f137e8cd7b9fae1a77afab3d84b9dc66b1aabac50b0fbbc8f89ec5f","nonces":["1456074949855805440","1456074958328299520","1456074975273287680"]},"length":6,"stacks":[0,95,205],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":1,"hand":{"ante":5,"dealer":1,"with_betting":true,"draws":[{"kind":"stock","seat":2,"cards":["9D"],"kept":["9D"]},{"kind":"stock","seat":1,"cards":["6D"],"kept":["6D"]},{"kind":"active","seat":2,"cards":["3S","TD"],"kept":["TD"]},{"kind":"active","seat":1,"cards":["JS","KS"],"kept":[]},{"kind":"active","seat":2,"cards":["6S","TC"],"kept":[]},{"kind":"active","seat":1,"cards":["JD","QC"],"kept":["JD"]},{"kind":"active","seat":2,"cards":["AC","KD"],"kept":["KD"]},{"kind":"active","seat":1,"cards":["2S","5D"],"kept":["5D"]},{"kind":"active","seat":2,"cards":["4S","3H"],"kept":[]},{"kind":"active","seat":1,"cards":["2D","JC"],"kept":["2D"]},{"kind":"active","seat":2,"cards":["5C","9H"],"kept":["9H"]},{"kind":"active","seat":1,"cards":["7C","9S"],"kept":[]},{"kind":"active","seat":2,"cards":["8S","6C"],"kept":[]},{"kind":"active","seat":1,"cards":["9C","7D"],"kept":["7D"]},{"kind":"active","seat":2,"cards":["8H","TS"],"kept":[]},{"kind":"active","seat":2,"cards":["5S","6H"],"kept":[]},{"kind":"active","seat":2,"cards":["3C","8C"],"kept":[]},{"kind":"active","seat":2,"cards":["KH","QD"],"kept":["QD"]}],"dealt":18,"betting":{"order":[2,1],"still_in":[2,1],"antes":[0,5,5],"bets":[0,0,0],"behind":[0,85,205],"acted_at":[null,0,0],"step":5,"turn":null,"actions":[{"kind":"check","seat":2,"bet":0},{"kind":"check","seat":1,"bet":0}]},"lingering":false},"step":5,"settled":true,"closing":true,"earlier_dealers":[1,2],"last_hands":[4,6,6],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":42,"turn":41,"reminded":false,"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":{"id":"10ab4d90843d","channel_id":1456074949771919383,"number":1,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('ad4ce2f3a039',1456074443980800033,1456075000690769921,'poker-roulette',51,0,1,NULL,1.76722577973000097273e+09,1.76722578173000097277e+09,'{"format":3,"table":{"id":"ad4ce2f3a039","guild_id":1456074443980800033,"channel_id":1456075000690769921,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074949771919386,"secret":"79bd221616ca5f700608eca9153d28821562a11be30348c7a421e82944385c85","since":1767225781.730001,"players":[{"user_id":1456074949771919386,"name":"Guest 3","kind":"human","nonce":"1456074966800793600","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":48,"move":{"action":"call","cards":[],"number":0},"at":1767225781.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":1041,"change":-1,"bound":0,"recent":0,"has_left":false},"feats":[{"name":"five-of-a-kind","hand":4}]},{"user_id":1456074949771919387,"name":"Guest 4","kind":"human","nonce":"1456074975273287680","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":49,"move":{"action":"call","cards":[],"number":0},"at":1767225781.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":1003,"change":-39,"bound":0,"recent":1,"has_left":false},"feats":[{"name":"straight-flush","hand":3},{"name":"tripled-up","hand":6}]},{"user_id":1456074949771919385,"name":"Guest 2","kind":"human","nonce":"1456074958328299520","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":47,"move":{"action":"raise","cards":[],"number":15},"at":1767225781.730001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":{"points":1040,"change":40,"bound":0,"recent":1,"has_left":false},"feats":[]}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"79bd221616ca5f700608eca9153d28821562a11be30348c7a421e82944385c85","nonces":["1456074966800793600","1456074975273287680","1456074958328299520"]},"length":6,"stacks":[134,21,145],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":0,"hand":{"ante":5,"dealer":0,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["QS"],"kept":["QS"]},{"kind":"stock","seat":2,"cards":["6C"],"kept":["6C"]},{"kind":"stock","seat":0,"cards":["KH"],"kept":["KH"]},{"kind":"active","seat":1,"cards":["5D","JS"],"kept":["JS"]},{"kind":"active","seat":2,"cards":["4D","KC"],"kept":["KC"]},{"kind":"active","seat":0,"cards":["QD","KS"],"kept":["KS"]},{"kind":"active","seat":1,"cards":["KD","3H"],"kept":[]},{"kind":"active","seat":2,"cards":["2H","5C"],"kept":["5C"]},{"kind":"active","seat":0,"cards":["TH","X1"],"kept":["TH","X1"]},{"kind":"active","seat":1,"cards":["JH","8S"],"kept":["8S"]},{"kind":"active","seat":2,"cards":["JD","5S"],"kept":[]},{"kind":"active","seat":0,"cards":["TC","4S"],"kept":[]},{"kind":"active","seat":1,"cards":["AC","8D"],"kept":[]},{"kind":"active","seat":2,"cards":["QC","9C"],"kept":["QC","9C"]},{"kind":"active","seat":0,"cards":["JC","QH"],"kept":["QH"]},{"kind":"active","seat":1,"cards":["7S","AH"],"kept":["7S"]},{"kind":"active","seat":1,"cards":["X2","8H"],"kept":["X2"]}],"dealt":17,"betting":{"order":[1,2,0],"still_in":[1,2,0],"antes":[5,5,5],"bets":[15,2,15],"behind":[134,0,119],"acted_at":[15,15,15],"step":15,"turn":null,"actions":[{"kind":"check","seat":1,"bet":0},{"kind":"raise","seat":2,"bet":15},{"kind":"call","seat":0,"bet":15},{"kind":"call","seat":1,"bet":2}]},"lingering":false},"step":7,"settled":true,"closing":true,"earlier_dealers":[1,2],"last_hands":[6,6,6],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":51,"turn":50,"reminded":false,"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":{"id":"10ab4d90843d","channel_id":1456074949771919383,"number":2,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('2478105cfe7d',1456074443980800033,1456075000690769926,'poker-roulette',5,1,1,1.76722638303000092506e+09,1.76722577973000097273e+09,1.76722580303000092504e+09,'{"format":3,"table":{"id":"2478105cfe7d","guild_id":1456074443980800033,"channel_id":1456075000690769926,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074949771919388,"secret":"7e1007d7b95dac64d892da5efc8d5c7d438a96bb86399207685d2578acfb210b","since":1767225783.030001,"players":[{"user_id":1456074949771919388,"name":"Guest 5","kind":"human","nonce":"1456074983745781760","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074949771919389,"name":"Guest 6","kind":"human","nonce":"1456074992218275840","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074949771919384,"name":"Guest 1","kind":"human","nonce":"1456074949855805440","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"7e1007d7b95dac64d892da5efc8d5c7d438a96bb86399207685d2578acfb210b","nonces":["1456074983745781760","1456074992218275840","1456074949855805440"]},"length":6,"stacks":[100,100,100],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":1,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["6S"],"kept":["6S"]},{"kind":"stock","seat":1,"cards":["AH"],"kept":["AH"]},{"kind":"stock","seat":2,"cards":["4S"],"kept":["4S"]},{"kind":"active","seat":0,"cards":["4C","AS"],"kept":["AS"]},{"kind":"active","seat":1,"cards":["KS","5H"],"kept":["5H"]},{"kind":"active","seat":2,"cards":["JC","9D"],"kept":[]},{"kind":"active","seat":0,"cards":["TS","JS"],"kept":["TS","JS"]},{"kind":"active","seat":1,"cards":["5D","3S"],"kept":[]},{"kind":"active","seat":2,"cards":["3H","3C"],"kept":[]},{"kind":"active","seat":0,"cards":["8D","QS"],"kept":["QS"]},{"kind":"active","seat":1,"cards":["X1","TC"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["9H","TD"],"kept":[]},{"kind":"active","seat":1,"cards":["7C","JD"],"kept":[]},{"kind":"active","seat":2,"cards":["4D","QH"],"kept":["4D"]},{"kind":"active","seat":1,"cards":["AD","2C"],"kept":["AD"]},{"kind":"active","seat":2,"cards":["X2","2D"],"kept":["X2"]},{"kind":"active","seat":1,"cards":["5S","9C"],"kept":[]},{"kind":"active","seat":2,"cards":["TH","2S"],"kept":["2S"]},{"kind":"active","seat":1,"cards":["KD","3D"],"kept":[]},{"kind":"active","seat":2,"cards":["6H","8S"],"kept":["8S"]},{"kind":"active","seat":1,"cards":["5C","8C"],"kept":[]},{"kind":"active","seat":1,"cards":["QC","7D"],"kept":[]},{"kind":"active","seat":1,"cards":["7S","7H"],"kept":["7H"]}],"dealt":23,"betting":{"order":[0,1,2],"still_in":[0,1,2],"antes":[5,5,5],"bets":[0,0,0],"behind":[95,95,95],"acted_at":[null,null,null],"step":5,"turn":0,"actions":[]},"lingering":false},"step":3,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":5,"turn":4,"reminded":true,"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":{"id":"10ab4d90843d","channel_id":1456074949771919383,"number":2,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('d6c8fb4e10b4',1456074443980800033,1456075223072768000,'julepe',35,1,0,1.76722641052000093461e+09,1.76722578575000095367e+09,1.76722583052000093459e+09,'{"format":3,"table":{"id":"d6c8fb4e10b4","guild_id":1456074443980800033,"channel_id":1456075223072768000,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074443980800037,"secret":"a24a2ad9bb30b2fb253c649d8de3da970d560394e3f2c264d806aca54e019c2b","since":1767225810.520001,"players":[{"user_id":1456074443980800037,"name":"Ana","kind":"human","nonce":"1456075223072768001","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":32,"move":{"action":"play","cards":["JS"],"number":0},"at":1767225810.220001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800038,"name":"Bo","kind":"human","nonce":"1456075223156654080","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":29,"move":{"action":"pass","cards":[],"number":0},"at":1767225809.320001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800039,"name":"Cy","kind":"human","nonce":"1456075223240540160","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":33,"move":{"action":"play","cards":["7S"],"number":0},"at":1767225810.520001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800040,"name":"Di","kind":"human","nonce":"1456075223324426240","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":31,"move":{"action":"play","cards":["5S"],"number":0},"at":1767225809.920001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"a24a2ad9bb30b2fb253c649d8de3da970d560394e3f2c264d806aca54e019c2b","nonces":["1456075223072768001","1456075223156654080","1456075223240540160","1456075223324426240"]},"length":8,"stacks":[80,95,100,125],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":2,"hand":{"table":{"ante":5,"must_beat":false,"dealer":2,"stacks":[80,95,100,125],"carried":0,"turn_up":"7C","turn":0,"phase":"play","swapped":false,"passed":[1],"playing":[3,0,2],"drawn":[0,0,3],"tricks":[{"seats":[3,0,2],"cards":["5S","JS","7S"],"winner":0}],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner","penalties_overruled":false},"hands":[{"dealt":["QC","5C","5D","JS","2D"],"held":["QC","5C","5D","2D"],"discards":[],"draws":[]},{"dealt":["2S","JD","KD","AD","KH"],"held":[],"discards":[],"draws":[]},{"dealt":["3H","6S","7D","AH","6C"],"held":["AH","6C","AC","KC"],"discards":["3H","6S","7D"],"draws":["7S","AC","KC"]},{"dealt":["AS","4D","QH","JC","5S"],"held":["AS","4D","QH","JC"],"discards":[],"draws":[]}],"pack":{"seed":"363ce0c3c158ac99d483867d07cf78116bcca860418a738fee152283a3e2bbf5","stock":["KS","4S","2C","4H","QS","4C","7H","QD","JH","3D","2H","5H","3C","6H","3S","6D"],"pile":["2S","JD","KD","AD","KH","3H","6S","7D"],"reshuffles":0},"swap_position":null},"step":10,"settled":false,"closing":false,"earlier_dealers":[1],"last_hands":[1,1,1,1],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":35,"turn":34,"reminded":true,"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('ffcd37d0565b',1456074443980800033,1456075326965678084,'poker-roulette',24,1,0,1.76722643494000101094e+09,1.76722581052000093457e+09,1.76722585494000101091e+09,'{"format":3,"table":{"id":"ffcd37d0565b","guild_id":1456074443980800033,"channel_id":1456075326965678084,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074443980800037,"secret":"afb9176a08909858a8db670002bfd989be9e448a29019d9f436b54c94eafc99c","since":1767225834.940001,"players":[{"user_id":1456074443980800037,"name":"Ana","kind":"human","nonce":"1456075326965678085","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":8,"move":{"action":"raise","cards":[],"number":65},"at":1767225815.430001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800038,"name":"Bo","kind":"human","nonce":"1456075327049564160","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":15,"move":{"action":"check","cards":[],"number":0},"at":1767225834.640001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800039,"name":"Cy","kind":"human","nonce":"1456075327133450240","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":16,"move":{"action":"raise","cards":[],"number":20},"at":1767225834.940001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800040,"name":"Di","kind":"human","nonce":"1456075327217336320","locale":"en","auto_play":false,"presence":"leaving","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":10,"move":{"action":"fold","cards":[],"number":0},"at":1767225816.030001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"shoe":{"secret":"afb9176a08909858a8db670002bfd989be9e448a29019d9f436b54c94eafc99c","nonces":["1456075326965678085","1456075327049564160","1456075327133450240","1456075327217336320"]},"length":8,"stacks":[185,60,95,60],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":0,"hand":{"ante":5,"dealer":0,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["8H"],"kept":["8H"]},{"kind":"stock","seat":2,"cards":["9S"],"kept":["9S"]},{"kind":"stock","seat":3,"cards":["JS"],"kept":["JS"]},{"kind":"stock","seat":0,"cards":["3H"],"kept":["3H"]},{"kind":"active","seat":1,"cards":["JD","AS"],"kept":[]},{"kind":"active","seat":2,"cards":["5S","6S"],"kept":["5S","6S"]},{"kind":"active","seat":3,"cards":["5H","3C"],"kept":[]},{"kind":"active","seat":0,"cards":["2C","KS"],"kept":[]},{"kind":"active","seat":1,"cards":["X1","TC"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["QS","JH"],"kept":["QS"]},{"kind":"active","seat":3,"cards":["AC","9D"],"kept":[]},{"kind":"active","seat":0,"cards":["AD","4C"],"kept":[]},{"kind":"active","seat":1,"cards":["5C","X2"],"kept":["X2"]},{"kind":"active","seat":2,"cards":["TS","8S"],"kept":["TS"]},{"kind":"active","seat":3,"cards":["KD","4D"],"kept":[]},{"kind":"active","seat":0,"cards":["6H","4H"],"kept":["6H","4H"]},{"kind":"active","seat":1,"cards":["8D","6C"],"kept":["8D"]},{"kind":"active","seat":3,"cards":["9C","4S"],"kept":["4S"]},{"kind":"active","seat":0,"cards":["7S","KH"],"kept":["KH"]},{"kind":"active","seat":1,"cards":["8C","2H"],"kept":["8C"]},{"kind":"active","seat":3,"cards":["6D","5D"],"kept":[]},{"kind":"active","seat":0,"cards":["2D","3S"],"kept":["3S"]},{"kind":"active","seat":3,"cards":["QD","3D"],"kept":[]},{"kind":"active","seat":3,"cards":["2S","TH"],"kept":["2S"]},{"kind":"active","seat":3,"cards":["JC","QH"],"kept":["JC"]},{"kind":"active","seat":3,"cards":["AH","TD"],"kept":[]},{"kind":"active","seat":3,"cards":["7H","7D"],"kept":[]},{"kind":"active","seat":3,"cards":["QC","KC"],"kept":[]},{"kind":"active","seat":3,"cards":["7C","9H"],"kept":[]},{"kind":"active","seat":3,"cards":["JH","JD"],"kept":["JH"]}],"dealt":30,"betting":{"order":[1,2,3,0],"still_in":[1,2,0],"antes":[5,5,5,5],"bets":[0,0,20,0],"behind":[180,55,70,55],"acted_at":[null,0,20,20],"step":20,"turn":0,"actions":[{"kind":"check","seat":1,"bet":0},{"kind":"raise","seat":2,"bet":20},{"kind":"fold","seat":3,"bet":0}]},"lingering":false},"step":6,"settled":false,"closing":false,"earlier_dealers":[3],"last_hands":[1,1,1,1],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":24,"turn":18,"reminded":true,"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('ee950eccedd9',1456074443980800033,1456075429390581770,'julepe',18,1,0,1.76722588481000208852e+09,1.7672258349400010109e+09,1.76722586482000207906e+09,'{"format":3,"table":{"id":"ee950eccedd9","guild_id":1456074443980800033,"channel_id":1456075429390581770,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":0,"switches":{"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"}},"deck":"spanish","turn_seconds":600,"language":"en","drop_in":true},"host_id":1456075429390581771,"secret":"150a02d1b6bd52ee41f35a41d63d4f08c0967cd7eed18df1012b51ac263d0912","since":1767225864.810002,"players":[{"user_id":1456075429390581771,"name":"Ed","kind":"human","nonce":"1456075429390581774","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":11,"move":{"action":"play","cards":["6H"],"number":0},"at":1767225848.110001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[{"name":"no-draw","hand":1}]},{"user_id":1456075429390581772,"name":"Flo","kind":"human","nonce":"1456075429474467840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":12,"move":{"action":"play","cards":["6D"],"number":0},"at":1767225848.410001},"attended":true,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":0,"switches":{"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"}},"shoe":{"secret":"150a02d1b6bd52ee41f35a41d63d4f08c0967cd7eed18df1012b51ac263d0912","nonces":["1456075429390581774","1456075429474467840"]},"length":0,"stacks":[105,95],"carried_by":[0,0],"taken_home":[null,null],"number":2,"dealer":1,"hand":{"table":{"ante":5,"must_beat":true,"dealer":1,"stacks":[105,95],"carried":0,"turn_up":"KC","turn":1,"phase":"swap","swapped":false,"passed":[],"playing":[],"drawn":[],"tricks":[],"trick":null,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner","penalties_overruled":false},"hands":[{"dealt":["3S","JD","5C","5D","QD"],"held":["3S","JD","5C","5D","QD"],"discards":[],"draws":[]},{"dealt":["AH","KD","3C","7C","6C"],"held":["AH","KD","3C","7C","6C"],"discards":[],"draws":[]}],"pack":{"seed":"db3575ced44f83aed83175ba41619694b1f1f48f86c3eb203399e4388ef5490f","stock":["2D","4D","JS","4H","2S","5H","7H","3H","AS","KS","JH","7S","4S","AC","6D","6H","3D","4C","AD","2H","QS","6S","7D","2C","JC","QH","5S","QC","KH"],"pile":[],"reshuffles":0},"swap_position":null},"step":0,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":18,"turn":16,"reminded":false,"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":null,"guests":[{"player":{"user_id":1456075429390581771,"name":"Ed","kind":"human","nonce":"1456075429390581774","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"number":0,"wish":"play","chips":0,"carried":0,"bought":100,"taken_home":0,"ticket":0,"resting_since":0,"first_hand":1,"left_with":0,"left_at":0},{"player":{"user_id":1456075429390581772,"name":"Flo","kind":"human","nonce":"1456075429474467840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"number":1,"wish":"play","chips":0,"carried":0,"bought":100,"taken_home":0,"ticket":1,"resting_since":0,"first_hand":1,"left_with":0,"left_at":0},{"player":{"user_id":1456075429390581773,"name":"Gus","kind":"human","nonce":"1456075554716385280","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},"number":2,"wish":"play","chips":100,"carried":0,"bought":100,"taken_home":0,"ticket":17,"resting_since":0,"first_hand":0,"left_with":0,"left_at":0}],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('49815ae6ebba',1456074443980800033,1456075576191221762,'julepe',2,1,0,1.76722676996000194549e+09,1.76722586994000196462e+09,1.76722586996000194554e+09,'{"format":3,"table":{"id":"49815ae6ebba","guild_id":1456074443980800033,"channel_id":1456075576191221762,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800037,"secret":"eaf5968218850bfaa7fc8635b82b2ff716ca0b9b48fa806ee48229d1a5debdf9","since":1767225869.960002,"players":[{"user_id":1456074443980800037,"name":"Ana","kind":"human","nonce":"1456075576191221763","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":1456074443980800038,"name":"Bo","kind":"human","nonce":"1456075576275107840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]}],"match":null,"version":2,"turn":0,"reminded":false,"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
INSERT INTO "tables" VALUES('e8555405b239',1456074443980800033,1456075576358993920,'julepe',8,1,1,1.7672258935000030994e+09,1.76722586998000192638e+09,1.76722587350000309939e+09,'{"format":3,"table":{"id":"e8555405b239","guild_id":1456074443980800033,"channel_id":1456075576358993920,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800037,"secret":"f5c49204cd75b66554847e25bb200b09e99905b88891bbf5ecac0429ef541772","since":1767225873.500003,"players":[{"user_id":1456074443980800037,"name":"Ana","kind":"human","nonce":"1456075576358993921","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"attended":false,"ready_after":0,"takeover":null,"would_end_after":0,"rating":null,"feats":[]}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"f5c49204cd75b66554847e25bb200b09e99905b88891bbf5ecac0429ef541772","nonces":["1456075576358993921"]},"length":6,"stacks":[100,100,100,100,100,100],"carried_by":[0,0,0,0,0,0],"taken_home":[null,null,null,null,null,null],"number":1,"dealer":2,"hand":{"table":{"ante":5,"must_beat":false,"dealer":2,"stacks":[100,100,100,100,100,100],"carried":0,"turn_up":"7D","turn":0,"phase":"declare","swapped":false,"passed":[3,5],"playing":[4],"drawn":[0],"tricks":[],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner","penalties_overruled":false},"hands":[{"dealt":["7H","5C","AS","6S","3S"],"held":["7H","5C","AS","6S","3S"],"discards":[],"draws":[]},{"dealt":["QD","JH","7C","JS","KC"],"held":["QD","JH","7C","JS","KC"],"discards":[],"draws":[]},{"dealt":["6H","KS","7S","3C","4H"],"held":["6H","KS","7S","3C","4H"],"discards":[],"draws":[]},{"dealt":["KH","QH","2H","QS","2C"],"held":[],"discards":[],"draws":[]},{"dealt":["6D","5D","3D","2D","4D"],"held":["6D","5D","3D","2D","4D"],"discards":[],"draws":[]},{"dealt":["5S","QC","3H","2S","AD"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"022cf3b0e6b59a06e465eeb2d3f14406c0adc6cdcab52ecdf3b140e44ad9777b","stock":["AH","KD","6C","5H","JC","4S","JD","AC","4C"],"pile":["KH","QH","2H","QS","2C","5S","QC","3H","2S","AD"],"reshuffles":0},"swap_position":null},"step":5,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0,"chosen_for":null,"candidate":0},"version":8,"turn":6,"reminded":false,"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"practice","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"ends_by_agreement":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[],"latecomers":[],"restored":false,"newcomers_act_first":false,"had_removal_by_player":false}}');
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);
INSERT INTO "transfers" VALUES(1,1456074443980800033,'welcome:c0350308e2f64b2e85285231b79b2e90','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(2,1456074443980800033,'f5b16522b791:1:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(3,1456074443980800033,'welcome:4185dbc980004529a87e14f10a3655dd','welcome','',1767225600.02);
INSERT INTO "transfers" VALUES(4,1456074443980800033,'f5b16522b791:2:0','buy_in','',1767225600.02);
INSERT INTO "transfers" VALUES(5,1456074443980800033,'welcome:dc5d39f4c6f84f0aa1e9980b125edb1e','welcome','',1767225600.04);
INSERT INTO "transfers" VALUES(6,1456074443980800033,'f5b16522b791:3:0','buy_in','',1767225600.04);
INSERT INTO "transfers" VALUES(7,1456074443980800033,'f5b16522b791:18:0','hand','',1767225605.2);
INSERT INTO "transfers" VALUES(8,1456074443980800033,'f5b16522b791:33:0','hand','',1767225625.27);
INSERT INTO "transfers" VALUES(9,1456074443980800033,'f5b16522b791:48:0','hand','',1.76722564536000108711e+09);
INSERT INTO "transfers" VALUES(10,1456074443980800033,'f5b16522b791:49:0','cash_out','',1.76722566036000108716e+09);
INSERT INTO "transfers" VALUES(11,1456074443980800033,'f74ac6f32f4a:1:0','buy_in','',1.76722566037000203137e+09);
INSERT INTO "transfers" VALUES(12,1456074443980800033,'f74ac6f32f4a:2:0','buy_in','',1.76722566039000201229e+09);
INSERT INTO "transfers" VALUES(13,1456074443980800033,'f74ac6f32f4a:3:0','buy_in','',1.76722566041000199313e+09);
INSERT INTO "transfers" VALUES(14,1456074443980800033,'f74ac6f32f4a:14:0','hand','',1.76722566596000194545e+09);
INSERT INTO "transfers" VALUES(15,1456074443980800033,'f74ac6f32f4a:22:0','hand','',1.76722568547000098227e+09);
INSERT INTO "transfers" VALUES(16,1456074443980800033,'f74ac6f32f4a:32:0','hand','',1.7672257055800011158e+09);
INSERT INTO "transfers" VALUES(17,1456074443980800033,'f74ac6f32f4a:33:0','cash_out','',1.76722572058000111584e+09);
INSERT INTO "transfers" VALUES(18,1456074443980800033,'welcome:add910c37e7f43caa94a95e7a31f81a4','welcome','',1.76722572059000110626e+09);
INSERT INTO "transfers" VALUES(19,1456074443980800033,'daily:3afb029dad0941de80d74e703a0f7d69','daily','',1.76722572059000110626e+09);
INSERT INTO "transfers" VALUES(20,1456074443980800033,'gift:488a06922dbb41d3a4c124d413d9f247','gift','',1.76722572059000110626e+09);
INSERT INTO "transfers" VALUES(21,1456074443980800033,'grant:1998150d85834f1793d218ba19a814ae','grant','',1.76722572059000110626e+09);
INSERT INTO "transfers" VALUES(22,1456074443980800033,'welcome:adfede45ac1f4c0fba26999e6811817f','welcome','',1.76722572059000110626e+09);
INSERT INTO "transfers" VALUES(23,1456074443980800033,'daily:34d992e983ad4e72bf8eef65166349fc','daily','',1.76722572059000110626e+09);
INSERT INTO "transfers" VALUES(24,1456074443980800033,'closed:12','closed','',1.76722572059000110626e+09);
INSERT INTO "transfers" VALUES(25,1456074443980800033,'welcome:3b3d33ce96d84471a3e16a12846c600a','welcome','',1.76722572059000110626e+09);
INSERT INTO "transfers" VALUES(26,1456074443980800033,'night:10ab4d90843d:2:0','entry_fee','',1.76722572061000108723e+09);
INSERT INTO "transfers" VALUES(27,1456074443980800033,'welcome:748d8ecd0a9f455dbdc80ad5c00dab91','welcome','',1.76722572263000106806e+09);
INSERT INTO "transfers" VALUES(28,1456074443980800033,'night:10ab4d90843d:3:0','entry_fee','',1.76722572263000106806e+09);
INSERT INTO "transfers" VALUES(29,1456074443980800033,'welcome:b1eb96a6c646467b842d41c33cdffc60','welcome','',1.76722572465000104906e+09);
INSERT INTO "transfers" VALUES(30,1456074443980800033,'night:10ab4d90843d:4:0','entry_fee','',1.76722572465000104906e+09);
INSERT INTO "transfers" VALUES(31,1456074443980800033,'welcome:2ad5b643d3e24e5bb10a27443823441f','welcome','',1.76722572667000102993e+09);
INSERT INTO "transfers" VALUES(32,1456074443980800033,'night:10ab4d90843d:5:0','entry_fee','',1.76722572667000102993e+09);
INSERT INTO "transfers" VALUES(33,1456074443980800033,'welcome:142a96e65b8c4d5c9faa390de338e535','welcome','',1.76722572869000101088e+09);
INSERT INTO "transfers" VALUES(34,1456074443980800033,'night:10ab4d90843d:6:0','entry_fee','',1.76722572869000101088e+09);
INSERT INTO "transfers" VALUES(35,1456074443980800033,'welcome:f7791026cc18491989832ea01d05c479','welcome','',1.7672257307100009918e+09);
INSERT INTO "transfers" VALUES(36,1456074443980800033,'night:10ab4d90843d:7:0','entry_fee','',1.7672257307100009918e+09);
INSERT INTO "transfers" VALUES(37,1456074443980800033,'welcome:03363f04cf2c4ee7bbb888fac8896b1f','welcome','',1.7672257837300009728e+09);
INSERT INTO "transfers" VALUES(38,1456074443980800033,'night:10ab4d90843d:23:0','entry_fee','',1.7672257837300009728e+09);
INSERT INTO "transfers" VALUES(39,1456074443980800033,'d6c8fb4e10b4:1:0','buy_in','',1.76722578575000095367e+09);
INSERT INTO "transfers" VALUES(40,1456074443980800033,'d6c8fb4e10b4:2:0','buy_in','',1.76722578577000093459e+09);
INSERT INTO "transfers" VALUES(41,1456074443980800033,'d6c8fb4e10b4:3:0','buy_in','',1.76722578579000091556e+09);
INSERT INTO "transfers" VALUES(42,1456074443980800033,'welcome:940357946f8f4d93bcd3bb3a3dc51efc','welcome','',1.7672257858100008964e+09);
INSERT INTO "transfers" VALUES(43,1456074443980800033,'d6c8fb4e10b4:4:0','buy_in','',1.7672257858100008964e+09);
INSERT INTO "transfers" VALUES(44,1456074443980800033,'d6c8fb4e10b4:25:0','hand','',1.76722579311000108723e+09);
INSERT INTO "transfers" VALUES(45,1456074443980800033,'ffcd37d0565b:1:0','buy_in','',1.76722581052000093457e+09);
INSERT INTO "transfers" VALUES(46,1456074443980800033,'ffcd37d0565b:2:0','buy_in','',1.76722581054000091554e+09);
INSERT INTO "transfers" VALUES(47,1456074443980800033,'ffcd37d0565b:3:0','buy_in','',1.76722581056000089651e+09);
INSERT INTO "transfers" VALUES(48,1456074443980800033,'ffcd37d0565b:4:0','buy_in','',1.76722581058000111574e+09);
INSERT INTO "transfers" VALUES(49,1456074443980800033,'ffcd37d0565b:15:0','hand','',1.76722581603000092505e+09);
INSERT INTO "transfers" VALUES(50,1456074443980800033,'welcome:3acf6b1ec1c84f7fa1ad50026edb9fd7','welcome','',1.7672258349400010109e+09);
INSERT INTO "transfers" VALUES(51,1456074443980800033,'ee950eccedd9:1:0','buy_in','',1.7672258349400010109e+09);
INSERT INTO "transfers" VALUES(52,1456074443980800033,'welcome:7dd4a9edf9c44232978574d30fe574d8','welcome','',1.76722583496000099174e+09);
INSERT INTO "transfers" VALUES(53,1456074443980800033,'ee950eccedd9:2:0','buy_in','',1.76722583496000099174e+09);
INSERT INTO "transfers" VALUES(54,1456074443980800033,'ee950eccedd9:16:0','hand','',1.76722584981000208851e+09);
INSERT INTO "transfers" VALUES(55,1456074443980800033,'welcome:40fe54bca50445ffbe3af6182113517a','welcome','',1.76722586482000207906e+09);
INSERT INTO "transfers" VALUES(56,1456074443980800033,'ee950eccedd9:18:0','buy_in','',1.76722586482000207906e+09);
INSERT INTO "transfers" VALUES(57,1456074443980800033,'49815ae6ebba:1:0','buy_in','',1.76722586994000196462e+09);
INSERT INTO "transfers" VALUES(58,1456074443980800033,'49815ae6ebba:2:0','buy_in','',1.76722586996000194554e+09);
INSERT INTO "transfers" VALUES(59,1456074443980800033,'e8555405b239:1:0','buy_in','',1.76722586998000192638e+09);
INSERT INTO "transfers" VALUES(60,1456074443980800033,'e8555405b239:2:0','refund','',1.76722587000000190731e+09);
CREATE TABLE unrated_games (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    game_id  TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL
);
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
CREATE INDEX ratings_by_standing ON ratings (guild_id, standing DESC, user_id);
CREATE INDEX ratings_to_lapse ON ratings (guild_id, place_until) WHERE place_until IS NOT NULL;
CREATE INDEX meetings_with_opponent ON meetings (guild_id, opponent, user_id);
CREATE UNIQUE INDEX meetings_of_game ON meetings (game_id, user_id, line);
CREATE INDEX unrated_games_in_order ON unrated_games (guild_id, id);
COMMIT;
