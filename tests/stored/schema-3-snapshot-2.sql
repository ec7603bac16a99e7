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
INSERT INTO "accounts" VALUES(2,1456074443980800032,1456074443980800036,'wallet','',915);
INSERT INTO "accounts" VALUES(3,1456074443980800032,1456074443980800036,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(4,1456074443980800032,1456074443980800037,'wallet','',635);
INSERT INTO "accounts" VALUES(5,1456074443980800032,1456074443980800037,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(6,1456074443980800032,1456074443980800038,'wallet','',825);
INSERT INTO "accounts" VALUES(7,1456074443980800032,1456074443980800038,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(8,1456074443980800032,1456074443980800036,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(9,1456074443980800032,1456074443980800037,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(10,1456074443980800032,1456074443980800038,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(11,1456074443980800032,1456074965878046721,'wallet','',1000);
INSERT INTO "accounts" VALUES(12,1456074443980800032,-12,'wallet','',0);
INSERT INTO "accounts" VALUES(13,1456074443980800032,1456074965878046744,'wallet','',980);
INSERT INTO "accounts" VALUES(14,1456074443980800032,1456074965878046744,'fee','7d942cc3d1f1',20);
INSERT INTO "accounts" VALUES(15,1456074443980800032,1456074965878046745,'wallet','',980);
INSERT INTO "accounts" VALUES(16,1456074443980800032,1456074965878046745,'fee','7d942cc3d1f1',20);
INSERT INTO "accounts" VALUES(17,1456074443980800032,1456074965878046746,'wallet','',980);
INSERT INTO "accounts" VALUES(18,1456074443980800032,1456074965878046746,'fee','7d942cc3d1f1',20);
INSERT INTO "accounts" VALUES(19,1456074443980800032,1456074965878046747,'wallet','',980);
INSERT INTO "accounts" VALUES(20,1456074443980800032,1456074965878046747,'fee','7d942cc3d1f1',20);
INSERT INTO "accounts" VALUES(21,1456074443980800032,1456074965878046748,'wallet','',980);
INSERT INTO "accounts" VALUES(22,1456074443980800032,1456074965878046748,'fee','7d942cc3d1f1',20);
INSERT INTO "accounts" VALUES(23,1456074443980800032,1456074965878046749,'wallet','',980);
INSERT INTO "accounts" VALUES(24,1456074443980800032,1456074965878046749,'fee','7d942cc3d1f1',20);
INSERT INTO "accounts" VALUES(25,1456074443980800032,1456074965878046750,'wallet','',980);
INSERT INTO "accounts" VALUES(26,1456074443980800032,1456074965878046750,'fee','7d942cc3d1f1',20);
INSERT INTO "accounts" VALUES(27,1456074443980800032,1456074443980800036,'seat','6b5e248a8aeb',85);
INSERT INTO "accounts" VALUES(28,1456074443980800032,1456074443980800037,'seat','6b5e248a8aeb',115);
INSERT INTO "accounts" VALUES(29,1456074443980800032,1456074443980800038,'seat','6b5e248a8aeb',100);
INSERT INTO "accounts" VALUES(30,1456074443980800032,1456074443980800039,'wallet','',800);
INSERT INTO "accounts" VALUES(31,1456074443980800032,1456074443980800039,'seat','6b5e248a8aeb',100);
INSERT INTO "accounts" VALUES(32,1456074443980800032,1456074443980800036,'seat','0444f8cdc73a',115);
INSERT INTO "accounts" VALUES(33,1456074443980800032,1456074443980800037,'seat','0444f8cdc73a',95);
INSERT INTO "accounts" VALUES(34,1456074443980800032,1456074443980800038,'seat','0444f8cdc73a',95);
INSERT INTO "accounts" VALUES(35,1456074443980800032,1456074443980800039,'seat','0444f8cdc73a',95);
INSERT INTO "accounts" VALUES(36,1456074443980800032,1456075501490667532,'wallet','',900);
INSERT INTO "accounts" VALUES(37,1456074443980800032,1456075501490667532,'seat','db33ba030fc1',100);
INSERT INTO "accounts" VALUES(38,1456074443980800032,1456075501490667533,'wallet','',900);
INSERT INTO "accounts" VALUES(39,1456074443980800032,1456075501490667533,'seat','db33ba030fc1',100);
INSERT INTO "accounts" VALUES(40,1456074443980800032,1456075501490667534,'wallet','',900);
INSERT INTO "accounts" VALUES(41,1456074443980800032,1456075501490667534,'seat','db33ba030fc1',100);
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
INSERT INTO "actions" VALUES(1,1456074443980800032,1.76722572443000388144e+09,1456074965878046721,'set',0,'{"gift_cap": 200, "max_ante": 50}','card night',NULL);
INSERT INTO "actions" VALUES(2,1456074443980800032,1.76722572443000388144e+09,1456074965878046721,'grant',1456074443980800038,'{"chips": 75}','best loser','grant:8aaf5c86417242f7a8d2ef705be07db0');
INSERT INTO "actions" VALUES(3,1456074443980800032,1.76722572443000388144e+09,1456074965878046721,'season',0,'{"season": 1}','new year',NULL);
INSERT INTO "actions" VALUES(4,1456074443980800032,1.76722572443000388144e+09,1456074965878046721,'strike',1456074443980800038,'{}','lost on purpose',NULL);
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
    state    TEXT NOT NULL, -- holds the computers' cards too
    PRIMARY KEY (guild_id, day, user_id),
    FOREIGN KEY (guild_id, day) REFERENCES challenges (guild_id, day)
);
INSERT INTO "attempts" VALUES(1456074443980800032,'2026-01-01',1456074443980800036,1,NULL,'[[]]','{"day":"2026-01-01","hands":[],"moves":[{"seat":2,"move":{"action":"swap","cards":[],"number":0}},{"seat":3,"move":{"action":"stay","cards":[],"number":0}},{"seat":3,"move":{"action":"discard","cards":["QS","4D","5H"],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"stay","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["KD","4H","5S"],"number":0}}]}');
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
    par        BIGINT, -- the expert's score, once somebody has finished
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "challenges" VALUES(1456074443980800032,'2026-01-01','9e75ab3ab11907a2fc2f2e1e9665fceb5e52ca7f53313aa234ac52941f518c64',1.76722587779000401501e+09,1767312000.0,NULL);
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
INSERT INTO "entries" VALUES(2,17,270,1145);
INSERT INTO "entries" VALUES(2,19,100,1245);
INSERT INTO "entries" VALUES(2,20,-30,1215);
INSERT INTO "entries" VALUES(2,39,-100,1115);
INSERT INTO "entries" VALUES(2,45,-100,1015);
INSERT INTO "entries" VALUES(2,56,-100,915);
INSERT INTO "entries" VALUES(3,2,100,100);
INSERT INTO "entries" VALUES(3,7,15,115);
INSERT INTO "entries" VALUES(3,8,-20,95);
INSERT INTO "entries" VALUES(3,9,-20,75);
INSERT INTO "entries" VALUES(3,10,-75,0);
INSERT INTO "entries" VALUES(4,3,1000,1000);
INSERT INTO "entries" VALUES(4,4,-100,900);
INSERT INTO "entries" VALUES(4,10,90,990);
INSERT INTO "entries" VALUES(4,12,-100,890);
INSERT INTO "entries" VALUES(4,17,15,905);
INSERT INTO "entries" VALUES(4,20,30,935);
INSERT INTO "entries" VALUES(4,40,-100,835);
INSERT INTO "entries" VALUES(4,46,-100,735);
INSERT INTO "entries" VALUES(4,57,-100,635);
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
INSERT INTO "entries" VALUES(8,14,150,250);
INSERT INTO "entries" VALUES(8,15,-20,230);
INSERT INTO "entries" VALUES(8,16,40,270);
INSERT INTO "entries" VALUES(8,17,-270,0);
INSERT INTO "entries" VALUES(9,12,100,100);
INSERT INTO "entries" VALUES(9,14,-75,25);
INSERT INTO "entries" VALUES(9,15,-5,20);
INSERT INTO "entries" VALUES(9,16,-5,15);
INSERT INTO "entries" VALUES(9,17,-15,0);
INSERT INTO "entries" VALUES(10,13,100,100);
INSERT INTO "entries" VALUES(10,14,-75,25);
INSERT INTO "entries" VALUES(10,15,25,50);
INSERT INTO "entries" VALUES(10,16,-35,15);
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
INSERT INTO "entries" VALUES(27,44,-15,85);
INSERT INTO "entries" VALUES(28,40,100,100);
INSERT INTO "entries" VALUES(28,44,15,115);
INSERT INTO "entries" VALUES(29,41,100,100);
INSERT INTO "entries" VALUES(30,42,1000,1000);
INSERT INTO "entries" VALUES(30,43,-100,900);
INSERT INTO "entries" VALUES(30,48,-100,800);
INSERT INTO "entries" VALUES(31,43,100,100);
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
INSERT INTO "fingerprints" VALUES('commands','1d06ab70e05c6704dc57ffadac095502a7ce56d3301be88573ee0d47a24e0922');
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
INSERT INTO "hands" VALUES('f5b16522b791',2,1.76722562749000310904e+09,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":2,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":2,"stacks":[115,85,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["4C","AD","3H","KH","5H"]},{"type":"deal","seat":1,"cards":["7S","3S","AH","QD","AS"]},{"type":"deal","seat":2,"cards":["QC","KC","6D","KS","AC"]},{"type":"turn_up","card":"JC"},{"type":"swap","seat":2,"discard":"QC","position":0},{"type":"stay","seat":0,"discards":["4C","AD"],"draws":["5S","2C"]},{"type":"stay","seat":1,"discards":[],"draws":[]},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"play","seat":0,"card":"KH"},{"type":"play","seat":1,"card":"AH"},{"type":"play","seat":2,"card":"AC"},{"type":"play","seat":2,"card":"KC"},{"type":"play","seat":0,"card":"2C"},{"type":"play","seat":1,"card":"7S"},{"type":"play","seat":2,"card":"KS"},{"type":"play","seat":0,"card":"5S"},{"type":"play","seat":1,"card":"3S"},{"type":"play","seat":1,"card":"QD"},{"type":"play","seat":2,"card":"6D"},{"type":"play","seat":0,"card":"5H"},{"type":"play","seat":1,"card":"AS"},{"type":"play","seat":2,"card":"JC"},{"type":"play","seat":0,"card":"3H"}],"stacks_after":[95,80,125],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800042","1456074444064686080","1456074444148572160"]}');
INSERT INTO "hands" VALUES('f5b16522b791',3,1.76722564970000410077e+09,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":3,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":0,"stacks":[95,80,125],"carried":0,"events":[{"type":"deal","seat":1,"cards":["6C","7C","3H","JC","KD"]},{"type":"deal","seat":2,"cards":["4S","AH","7D","7H","7S"]},{"type":"deal","seat":0,"cards":["5S","AC","KH","3S","6S"]},{"type":"turn_up","card":"5C"},{"type":"swap","seat":0,"discard":"5S","position":0},{"type":"stay","seat":1,"discards":["7C","JC"],"draws":["JH","AD"]},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"stay","seat":0,"discards":["AC","5C"],"draws":["6H","KS"]},{"type":"play","seat":1,"card":"AD"},{"type":"play","seat":2,"card":"7D"},{"type":"play","seat":0,"card":"KS"},{"type":"play","seat":1,"card":"3H"},{"type":"play","seat":2,"card":"AH"},{"type":"play","seat":0,"card":"6H"},{"type":"play","seat":2,"card":"4S"},{"type":"play","seat":0,"card":"3S"},{"type":"play","seat":1,"card":"6C"},{"type":"play","seat":1,"card":"JH"},{"type":"play","seat":2,"card":"7H"},{"type":"play","seat":0,"card":"KH"},{"type":"play","seat":0,"card":"6S"},{"type":"play","seat":1,"card":"KD"},{"type":"play","seat":2,"card":"7S"}],"stacks_after":[75,90,135],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800042","1456074444064686080","1456074444148572160"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',1,1.76722566996000409128e+09,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":1,"card":"6C"},{"type":"stock","seat":2,"card":"3H"},{"type":"stock","seat":0,"card":"6H"},{"type":"active","seat":1,"cards":["5H","7C"],"kept":["7C"]},{"type":"active","seat":2,"cards":["AS","TS"],"kept":[]},{"type":"active","seat":0,"cards":["2D","X2"],"kept":["X2"]},{"type":"active","seat":1,"cards":["9S","TC"],"kept":["TC"]},{"type":"active","seat":2,"cards":["TD","2S"],"kept":[]},{"type":"active","seat":0,"cards":["7S","QD"],"kept":[]},{"type":"active","seat":1,"cards":["9H","JH"],"kept":[]},{"type":"active","seat":2,"cards":["2H","AH"],"kept":["2H","AH"]},{"type":"active","seat":0,"cards":["4D","8C"],"kept":[]},{"type":"active","seat":1,"cards":["JC","7D"],"kept":["JC"]},{"type":"active","seat":2,"cards":["3D","6D"],"kept":["3D"]},{"type":"active","seat":0,"cards":["2C","5S"],"kept":[]},{"type":"active","seat":1,"cards":["8D","4H"],"kept":[]},{"type":"active","seat":2,"cards":["JS","9D"],"kept":[]},{"type":"active","seat":0,"cards":["AC","AD"],"kept":[]},{"type":"active","seat":1,"cards":["KS","KC"],"kept":["KC"]},{"type":"active","seat":2,"cards":["8S","3S"],"kept":["3S"]},{"type":"active","seat":0,"cards":["X1","6S"],"kept":["X1","6S"]},{"type":"active","seat":0,"cards":["JD","4C"],"kept":[]},{"type":"active","seat":0,"cards":["QS","TH"],"kept":["TH"]},{"type":"raise","seat":1,"to":5},{"type":"raise","seat":2,"to":10},{"type":"raise","seat":0,"to":15},{"type":"raise","seat":1,"to":70},{"type":"call","seat":2},{"type":"call","seat":0}],"stacks_after":[250,25,25],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074715394211840","1456074715478097920","1456074715561984000"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',2,1.76722568953000402445e+09,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[250,25,25],"carried":0,"events":[{"type":"stock","seat":2,"card":"3S"},{"type":"stock","seat":0,"card":"4H"},{"type":"stock","seat":1,"card":"5C"},{"type":"active","seat":2,"cards":["X2","AD"],"kept":["X2"]},{"type":"active","seat":0,"cards":["KC","9S"],"kept":[]},{"type":"active","seat":1,"cards":["4C","7H"],"kept":["4C"]},{"type":"active","seat":2,"cards":["6S","9C"],"kept":["6S"]},{"type":"active","seat":0,"cards":["AS","3D"],"kept":[]},{"type":"active","seat":1,"cards":["2S","6D"],"kept":[]},{"type":"active","seat":2,"cards":["JD","KD"],"kept":[]},{"type":"active","seat":0,"cards":["2D","8H"],"kept":["8H"]},{"type":"active","seat":1,"cards":["7D","KH"],"kept":[]},{"type":"active","seat":2,"cards":["QC","TH"],"kept":[]},{"type":"active","seat":0,"cards":["5H","8C"],"kept":["5H"]},{"type":"active","seat":1,"cards":["JC","JH"],"kept":["JC"]},{"type":"active","seat":2,"cards":["8D","X1"],"kept":["X1"]},{"type":"active","seat":0,"cards":["4S","TC"],"kept":["4S"]},{"type":"active","seat":1,"cards":["3C","7C"],"kept":["3C","7C"]},{"type":"active","seat":2,"cards":["9H","TD"],"kept":[]},{"type":"active","seat":0,"cards":["5D","6H"],"kept":["6H"]},{"type":"active","seat":2,"cards":["QD","JS"],"kept":["JS"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"call","seat":2}],"stacks_after":[230,20,50],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074715394211840","1456074715478097920","1456074715561984000"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',3,1.76722570942000389102e+09,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[230,20,50],"carried":0,"events":[{"type":"stock","seat":0,"card":"JC"},{"type":"stock","seat":1,"card":"TC"},{"type":"stock","seat":2,"card":"5S"},{"type":"active","seat":0,"cards":["8H","6C"],"kept":["6C"]},{"type":"active","seat":1,"cards":["3D","9D"],"kept":[]},{"type":"active","seat":2,"cards":["4C","TD"],"kept":[]},{"type":"active","seat":0,"cards":["5C","KD"],"kept":["5C"]},{"type":"active","seat":1,"cards":["AD","7H"],"kept":[]},{"type":"active","seat":2,"cards":["QC","4D"],"kept":[]},{"type":"active","seat":0,"cards":["6S","4H"],"kept":[]},{"type":"active","seat":1,"cards":["JH","9H"],"kept":[]},{"type":"active","seat":2,"cards":["JS","2S"],"kept":["JS","2S"]},{"type":"active","seat":0,"cards":["4S","AH"],"kept":[]},{"type":"active","seat":1,"cards":["TH","QH"],"kept":["TH"]},{"type":"active","seat":2,"cards":["KS","2H"],"kept":["KS"]},{"type":"active","seat":0,"cards":["8C","5D"],"kept":["8C"]},{"type":"active","seat":1,"cards":["AC","8S"],"kept":["AC"]},{"type":"active","seat":2,"cards":["7S","KH"],"kept":["7S"]},{"type":"active","seat":0,"cards":["9C","7C"],"kept":["9C"]},{"type":"active","seat":1,"cards":["8D","2D"],"kept":[]},{"type":"active","seat":1,"cards":["6D","QS"],"kept":[]},{"type":"active","seat":1,"cards":["TS","X2"],"kept":["TS","X2"]},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"raise","seat":2,"to":30},{"type":"raise","seat":0,"to":45},{"type":"fold","seat":2}],"stacks_after":[270,15,15],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074715394211840","1456074715478097920","1456074715561984000"]}');
INSERT INTO "hands" VALUES('bd004eadfe8b',1,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"bd004eadfe8b","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":1,"card":"2H"},{"type":"stock","seat":2,"card":"5C"},{"type":"stock","seat":0,"card":"4H"},{"type":"active","seat":1,"cards":["QC","QD"],"kept":[]},{"type":"active","seat":2,"cards":["KC","3H"],"kept":["KC"]},{"type":"active","seat":0,"cards":["X2","6S"],"kept":["X2"]},{"type":"active","seat":1,"cards":["6H","JC"],"kept":["6H"]},{"type":"active","seat":2,"cards":["3C","9C"],"kept":["3C","9C"]},{"type":"active","seat":0,"cards":["3S","JS"],"kept":[]},{"type":"active","seat":1,"cards":["4C","AC"],"kept":[]},{"type":"active","seat":2,"cards":["8D","7S"],"kept":[]},{"type":"active","seat":0,"cards":["KH","7C"],"kept":["KH"]},{"type":"active","seat":1,"cards":["QH","5S"],"kept":["QH"]},{"type":"active","seat":2,"cards":["4S","5H"],"kept":["5H"]},{"type":"active","seat":0,"cards":["AH","TH"],"kept":["AH","TH"]},{"type":"active","seat":1,"cards":["8H","TD"],"kept":["8H"]},{"type":"active","seat":1,"cards":["8C","2D"],"kept":["2D"]},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"raise","seat":0,"to":68},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[110,95,95],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456074965961932800","1456074974350540800","1456074982739148800"]}');
INSERT INTO "hands" VALUES('bd004eadfe8b',2,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"bd004eadfe8b","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[110,95,95],"carried":0,"events":[{"type":"stock","seat":2,"card":"TC"},{"type":"stock","seat":0,"card":"7C"},{"type":"stock","seat":1,"card":"4H"},{"type":"active","seat":2,"cards":["AC","QH"],"kept":["AC"]},{"type":"active","seat":0,"cards":["8C","6S"],"kept":["8C"]},{"type":"active","seat":1,"cards":["KC","JD"],"kept":[]},{"type":"active","seat":2,"cards":["3S","4D"],"kept":[]},{"type":"active","seat":0,"cards":["TH","JS"],"kept":[]},{"type":"active","seat":1,"cards":["7H","6H"],"kept":["7H","6H"]},{"type":"active","seat":2,"cards":["9D","TS"],"kept":["TS"]},{"type":"active","seat":0,"cards":["5C","3H"],"kept":["5C"]},{"type":"active","seat":1,"cards":["2S","5S"],"kept":[]},{"type":"active","seat":2,"cards":["QC","7D"],"kept":["QC"]},{"type":"active","seat":0,"cards":["X1","4S"],"kept":["X1"]},{"type":"active","seat":1,"cards":["2D","5H"],"kept":["5H"]},{"type":"active","seat":2,"cards":["3D","KD"],"kept":[]},{"type":"active","seat":0,"cards":["AH","7S"],"kept":["7S"]},{"type":"active","seat":1,"cards":["9H","3C"],"kept":["9H"]},{"type":"active","seat":2,"cards":["QS","2H"],"kept":[]},{"type":"active","seat":2,"cards":["8S","6D"],"kept":[]},{"type":"active","seat":2,"cards":["2C","X2"],"kept":["X2"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":17},{"type":"call","seat":1},{"type":"fold","seat":2}],"stacks_after":[88,122,90],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456074965961932800","1456074974350540800","1456074982739148800"]}');
INSERT INTO "hands" VALUES('bd004eadfe8b',3,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"bd004eadfe8b","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[88,122,90],"carried":0,"events":[{"type":"stock","seat":0,"card":"6S"},{"type":"stock","seat":1,"card":"3S"},{"type":"stock","seat":2,"card":"7D"},{"type":"active","seat":0,"cards":["X2","JD"],"kept":["X2"]},{"type":"active","seat":1,"cards":["9C","4D"],"kept":[]},{"type":"active","seat":2,"cards":["2S","JH"],"kept":[]},{"type":"active","seat":0,"cards":["8S","6C"],"kept":["8S","6C"]},{"type":"active","seat":1,"cards":["2H","KD"],"kept":[]},{"type":"active","seat":2,"cards":["JS","AH"],"kept":[]},{"type":"active","seat":0,"cards":["TC","5C"],"kept":[]},{"type":"active","seat":1,"cards":["6D","2D"],"kept":[]},{"type":"active","seat":2,"cards":["KC","5D"],"kept":["5D"]},{"type":"active","seat":0,"cards":["6H","8H"],"kept":["6H"]},{"type":"active","seat":1,"cards":["QH","QS"],"kept":["QS"]},{"type":"active","seat":2,"cards":["QD","8D"],"kept":["QD","8D"]},{"type":"active","seat":1,"cards":["2C","TS"],"kept":["TS"]},{"type":"active","seat":2,"cards":["JC","7C"],"kept":["7C"]},{"type":"active","seat":1,"cards":["5S","3H"],"kept":["5S","3H"]},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"fold","seat":2}],"stacks_after":[113,102,85],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456074965961932800","1456074974350540800","1456074982739148800"]}');
INSERT INTO "hands" VALUES('bd004eadfe8b',4,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"bd004eadfe8b","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[113,102,85],"carried":0,"events":[{"type":"stock","seat":1,"card":"3D"},{"type":"stock","seat":2,"card":"5D"},{"type":"stock","seat":0,"card":"7C"},{"type":"active","seat":1,"cards":["KC","9C"],"kept":[]},{"type":"active","seat":2,"cards":["JS","QS"],"kept":[]},{"type":"active","seat":0,"cards":["JD","8S"],"kept":[]},{"type":"active","seat":1,"cards":["AC","4C"],"kept":[]},{"type":"active","seat":2,"cards":["2D","KD"],"kept":["2D","KD"]},{"type":"active","seat":0,"cards":["8C","9H"],"kept":["8C"]},{"type":"active","seat":1,"cards":["4S","6S"],"kept":[]},{"type":"active","seat":2,"cards":["AH","6D"],"kept":["6D"]},{"type":"active","seat":0,"cards":["2C","8D"],"kept":["2C"]},{"type":"active","seat":1,"cards":["TC","5S"],"kept":[]},{"type":"active","seat":2,"cards":["3C","KH"],"kept":[]},{"type":"active","seat":0,"cards":["QD","TH"],"kept":[]},{"type":"active","seat":1,"cards":["KS","AD"],"kept":["AD"]},{"type":"active","seat":2,"cards":["X2","3H"],"kept":["X2"]},{"type":"active","seat":0,"cards":["5C","5H"],"kept":["5C"]},{"type":"active","seat":1,"cards":["X1","7S"],"kept":["X1"]},{"type":"active","seat":0,"cards":["2H","8H"],"kept":[]},{"type":"active","seat":1,"cards":["6H","7H"],"kept":[]},{"type":"active","seat":0,"cards":["6C","JC"],"kept":["JC"]},{"type":"active","seat":1,"cards":["7D","4H"],"kept":["7D"]},{"type":"active","seat":1,"cards":["TS","QC"],"kept":[]},{"type":"active","seat":1,"cards":["9D","2S"],"kept":["9D"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"fold","seat":0},{"type":"call","seat":1}],"stacks_after":[108,127,65],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456074965961932800","1456074974350540800","1456074982739148800"]}');
INSERT INTO "hands" VALUES('bd004eadfe8b',5,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"bd004eadfe8b","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[108,127,65],"carried":0,"events":[{"type":"stock","seat":2,"card":"TH"},{"type":"stock","seat":0,"card":"3H"},{"type":"stock","seat":1,"card":"QD"},{"type":"active","seat":2,"cards":["7H","TD"],"kept":["7H","TD"]},{"type":"active","seat":0,"cards":["3S","7C"],"kept":["3S"]},{"type":"active","seat":1,"cards":["9C","QH"],"kept":["QH"]},{"type":"active","seat":2,"cards":["5H","7D"],"kept":["5H"]},{"type":"active","seat":0,"cards":["2S","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["3C","2C"],"kept":[]},{"type":"active","seat":2,"cards":["5C","JD"],"kept":[]},{"type":"active","seat":0,"cards":["7S","6C"],"kept":[]},{"type":"active","seat":1,"cards":["AH","2H"],"kept":[]},{"type":"active","seat":2,"cards":["5S","8S"],"kept":[]},{"type":"active","seat":0,"cards":["6D","4S"],"kept":[]},{"type":"active","seat":1,"cards":["4C","4H"],"kept":[]},{"type":"active","seat":2,"cards":["9D","4D"],"kept":[]},{"type":"active","seat":0,"cards":["TS","8H"],"kept":["8H"]},{"type":"active","seat":1,"cards":["AD","JH"],"kept":["AD"]},{"type":"active","seat":2,"cards":["AC","KD"],"kept":[]},{"type":"active","seat":0,"cards":["3D","9H"],"kept":["3D"]},{"type":"active","seat":1,"cards":["2D","5D"],"kept":["2D","5D"]},{"type":"active","seat":2,"cards":["QC","KH"],"kept":["KH"]},{"type":"check","seat":2},{"type":"check","seat":0},{"type":"check","seat":1}],"stacks_after":[118,122,60],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456074965961932800","1456074974350540800","1456074982739148800"]}');
INSERT INTO "hands" VALUES('bd004eadfe8b',6,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"bd004eadfe8b","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[118,122,60],"carried":0,"events":[{"type":"stock","seat":0,"card":"3D"},{"type":"stock","seat":1,"card":"AD"},{"type":"stock","seat":2,"card":"6S"},{"type":"active","seat":0,"cards":["TD","6C"],"kept":["TD"]},{"type":"active","seat":1,"cards":["6H","QD"],"kept":["QD"]},{"type":"active","seat":2,"cards":["8C","5C"],"kept":[]},{"type":"active","seat":0,"cards":["X2","3C"],"kept":["X2","3C"]},{"type":"active","seat":1,"cards":["2C","QS"],"kept":[]},{"type":"active","seat":2,"cards":["QH","5S"],"kept":["5S"]},{"type":"active","seat":0,"cards":["KD","4S"],"kept":["KD"]},{"type":"active","seat":1,"cards":["9D","AS"],"kept":["9D","AS"]},{"type":"active","seat":2,"cards":["JC","8D"],"kept":[]},{"type":"active","seat":1,"cards":["JD","2H"],"kept":["JD"]},{"type":"active","seat":2,"cards":["7C","3H"],"kept":[]},{"type":"active","seat":2,"cards":["7S","5H"],"kept":["7S"]},{"type":"active","seat":2,"cards":["JS","7H"],"kept":["JS"]},{"type":"active","seat":2,"cards":["8H","7D"],"kept":[]},{"type":"active","seat":2,"cards":["TH","4H"],"kept":[]},{"type":"active","seat":2,"cards":["6D","9C"],"kept":["6D"]},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"check","seat":2}],"stacks_after":[128,117,55],"carried_after":0,"commitment":"4ba4e6418c66073939033bdc9686b7c93e3f0cd8dac4cb869bc87661ea7301c0","nonces":["1456074965961932800","1456074974350540800","1456074982739148800"]}');
INSERT INTO "hands" VALUES('7baa0dc2a3a7',1,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"7baa0dc2a3a7","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"QD"},{"type":"stock","seat":1,"card":"3C"},{"type":"stock","seat":2,"card":"7H"},{"type":"active","seat":0,"cards":["2D","7D"],"kept":["2D","7D"]},{"type":"active","seat":1,"cards":["TH","6D"],"kept":[]},{"type":"active","seat":2,"cards":["2S","7C"],"kept":["7C"]},{"type":"active","seat":0,"cards":["AC","5D"],"kept":["5D"]},{"type":"active","seat":1,"cards":["TD","JH"],"kept":[]},{"type":"active","seat":2,"cards":["3S","5S"],"kept":[]},{"type":"active","seat":0,"cards":["AD","3D"],"kept":["AD"]},{"type":"active","seat":1,"cards":["3H","8C"],"kept":["3H","8C"]},{"type":"active","seat":2,"cards":["JS","4D"],"kept":[]},{"type":"active","seat":1,"cards":["5C","QC"],"kept":["5C","QC"]},{"type":"active","seat":2,"cards":["KS","6H"],"kept":["6H"]},{"type":"active","seat":2,"cards":["8D","9H"],"kept":["9H"]},{"type":"active","seat":2,"cards":["AS","4H"],"kept":["4H"]},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[110,95,95],"carried_after":0,"commitment":"06ae78316e048a281ee2d94d3069ee0d4360c78654ccf1446cb68d8e4d523f52","nonces":["1456075007904972800","1456074999516364800","1456074991127756800"]}');
INSERT INTO "hands" VALUES('7baa0dc2a3a7',2,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"7baa0dc2a3a7","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[110,95,95],"carried":0,"events":[{"type":"stock","seat":1,"card":"4S"},{"type":"stock","seat":2,"card":"AS"},{"type":"stock","seat":0,"card":"TH"},{"type":"active","seat":1,"cards":["QH","AC"],"kept":[]},{"type":"active","seat":2,"cards":["JS","TD"],"kept":["JS"]},{"type":"active","seat":0,"cards":["TS","QC"],"kept":["TS"]},{"type":"active","seat":1,"cards":["4C","4D"],"kept":["4C","4D"]},{"type":"active","seat":2,"cards":["2S","KC"],"kept":["2S"]},{"type":"active","seat":0,"cards":["KD","9S"],"kept":[]},{"type":"active","seat":1,"cards":["8D","2H"],"kept":[]},{"type":"active","seat":2,"cards":["2C","JC"],"kept":[]},{"type":"active","seat":0,"cards":["5C","4H"],"kept":["4H"]},{"type":"active","seat":1,"cards":["AH","6C"],"kept":[]},{"type":"active","seat":2,"cards":["3H","KS"],"kept":["KS"]},{"type":"active","seat":0,"cards":["X2","5D"],"kept":["X2"]},{"type":"active","seat":1,"cards":["3S","8H"],"kept":["3S"]},{"type":"active","seat":2,"cards":["JD","JH"],"kept":[]},{"type":"active","seat":0,"cards":["3C","9C"],"kept":[]},{"type":"active","seat":1,"cards":["QS","KH"],"kept":["QS"]},{"type":"active","seat":2,"cards":["6S","7S"],"kept":["7S"]},{"type":"active","seat":0,"cards":["9D","8S"],"kept":[]},{"type":"active","seat":0,"cards":["X1","6H"],"kept":["X1"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":63},{"type":"raise","seat":0,"to":105},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[183,90,27],"carried_after":0,"commitment":"06ae78316e048a281ee2d94d3069ee0d4360c78654ccf1446cb68d8e4d523f52","nonces":["1456075007904972800","1456074999516364800","1456074991127756800"]}');
INSERT INTO "hands" VALUES('7baa0dc2a3a7',3,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"7baa0dc2a3a7","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[183,90,27],"carried":0,"events":[{"type":"stock","seat":2,"card":"AC"},{"type":"stock","seat":0,"card":"8C"},{"type":"stock","seat":1,"card":"5C"},{"type":"active","seat":2,"cards":["8S","7S"],"kept":[]},{"type":"active","seat":0,"cards":["4D","7D"],"kept":[]},{"type":"active","seat":1,"cards":["JS","TH"],"kept":[]},{"type":"active","seat":2,"cards":["3C","3S"],"kept":["3C"]},{"type":"active","seat":0,"cards":["KH","QD"],"kept":[]},{"type":"active","seat":1,"cards":["9S","JC"],"kept":["JC"]},{"type":"active","seat":2,"cards":["TD","4C"],"kept":["4C"]},{"type":"active","seat":0,"cards":["2S","5D"],"kept":[]},{"type":"active","seat":1,"cards":["AS","KS"],"kept":[]},{"type":"active","seat":2,"cards":["QS","2C"],"kept":["2C"]},{"type":"active","seat":0,"cards":["6S","TC"],"kept":["TC"]},{"type":"active","seat":1,"cards":["9H","AH"],"kept":[]},{"type":"active","seat":2,"cards":["QH","2H"],"kept":[]},{"type":"active","seat":0,"cards":["9D","X2"],"kept":["X2"]},{"type":"active","seat":1,"cards":["AD","8D"],"kept":[]},{"type":"active","seat":2,"cards":["QC","X1"],"kept":["X1"]},{"type":"active","seat":0,"cards":["7C","4H"],"kept":["7C"]},{"type":"active","seat":1,"cards":["4S","JD"],"kept":[]},{"type":"active","seat":0,"cards":["6H","8H"],"kept":["8H"]},{"type":"active","seat":1,"cards":["2D","KC"],"kept":["KC"]},{"type":"active","seat":1,"cards":["TS","3H"],"kept":[]},{"type":"active","seat":1,"cards":["7H","KD"],"kept":[]},{"type":"active","seat":1,"cards":["JH","5S"],"kept":["5S"]},{"type":"active","seat":1,"cards":["6C","3D"],"kept":["6C"]},{"type":"raise","seat":2,"to":15},{"type":"fold","seat":0},{"type":"fold","seat":1}],"stacks_after":[178,85,37],"carried_after":0,"commitment":"06ae78316e048a281ee2d94d3069ee0d4360c78654ccf1446cb68d8e4d523f52","nonces":["1456075007904972800","1456074999516364800","1456074991127756800"]}');
INSERT INTO "hands" VALUES('7baa0dc2a3a7',4,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"7baa0dc2a3a7","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[178,85,37],"carried":0,"events":[{"type":"stock","seat":0,"card":"QS"},{"type":"stock","seat":1,"card":"AH"},{"type":"stock","seat":2,"card":"QH"},{"type":"active","seat":0,"cards":["3S","X2"],"kept":["3S","X2"]},{"type":"active","seat":1,"cards":["TD","3D"],"kept":[]},{"type":"active","seat":2,"cards":["KD","8C"],"kept":[]},{"type":"active","seat":0,"cards":["KC","6H"],"kept":[]},{"type":"active","seat":1,"cards":["5S","4H"],"kept":["4H"]},{"type":"active","seat":2,"cards":["2D","4D"],"kept":[]},{"type":"active","seat":0,"cards":["X1","6C"],"kept":["X1"]},{"type":"active","seat":1,"cards":["3H","6D"],"kept":["3H"]},{"type":"active","seat":2,"cards":["4C","5D"],"kept":[]},{"type":"active","seat":0,"cards":["JH","7D"],"kept":[]},{"type":"active","seat":1,"cards":["7C","7S"],"kept":[]},{"type":"active","seat":2,"cards":["9C","JD"],"kept":[]},{"type":"active","seat":0,"cards":["QD","2C"],"kept":["QD"]},{"type":"active","seat":1,"cards":["TC","5C"],"kept":[]},{"type":"active","seat":2,"cards":["9D","9S"],"kept":[]},{"type":"active","seat":1,"cards":["AC","TS"],"kept":["AC"]},{"type":"active","seat":2,"cards":["4S","KH"],"kept":["KH"]},{"type":"active","seat":1,"cards":["8D","KS"],"kept":[]},{"type":"active","seat":2,"cards":["3C","8H"],"kept":["8H"]},{"type":"active","seat":1,"cards":["8S","TH"],"kept":["TH"]},{"type":"active","seat":2,"cards":["5H","AD"],"kept":["5H"]},{"type":"active","seat":2,"cards":["JS","2H"],"kept":["2H"]},{"type":"raise","seat":0,"to":90},{"type":"fold","seat":1},{"type":"call","seat":2}],"stacks_after":[220,80,0],"carried_after":0,"commitment":"06ae78316e048a281ee2d94d3069ee0d4360c78654ccf1446cb68d8e4d523f52","nonces":["1456075007904972800","1456074999516364800","1456074991127756800"]}');
INSERT INTO "hands" VALUES('7baa0dc2a3a7',5,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"7baa0dc2a3a7","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[220,80,0],"carried":0,"events":[{"type":"stock","seat":1,"card":"JS"},{"type":"stock","seat":0,"card":"JD"},{"type":"active","seat":1,"cards":["8H","4D"],"kept":[]},{"type":"active","seat":0,"cards":["6S","QS"],"kept":[]},{"type":"active","seat":1,"cards":["QD","AH"],"kept":[]},{"type":"active","seat":0,"cards":["JC","8D"],"kept":["JC","8D"]},{"type":"active","seat":1,"cards":["TH","5C"],"kept":[]},{"type":"active","seat":0,"cards":["AS","JH"],"kept":["JH"]},{"type":"active","seat":1,"cards":["7H","TC"],"kept":[]},{"type":"active","seat":0,"cards":["2D","2C"],"kept":["2D"]},{"type":"active","seat":1,"cards":["5H","4S"],"kept":["4S"]},{"type":"active","seat":1,"cards":["3S","7C"],"kept":["3S"]},{"type":"active","seat":1,"cards":["6H","QC"],"kept":[]},{"type":"active","seat":1,"cards":["3H","TS"],"kept":["TS"]},{"type":"active","seat":1,"cards":["8C","4H"],"kept":[]},{"type":"active","seat":1,"cards":["X1","9H"],"kept":["X1"]},{"type":"raise","seat":1,"to":43},{"type":"fold","seat":0}],"stacks_after":[215,85,0],"carried_after":0,"commitment":"06ae78316e048a281ee2d94d3069ee0d4360c78654ccf1446cb68d8e4d523f52","nonces":["1456075007904972800","1456074999516364800","1456074991127756800"]}');
INSERT INTO "hands" VALUES('7baa0dc2a3a7',6,1.76722573845000410081e+09,'{"format":1,"game":"poker-roulette","table":"7baa0dc2a3a7","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[215,85,0],"carried":0,"events":[{"type":"stock","seat":0,"card":"TD"},{"type":"stock","seat":1,"card":"3S"},{"type":"active","seat":0,"cards":["TS","6C"],"kept":["TS"]},{"type":"active","seat":1,"cards":["JH","JC"],"kept":[]},{"type":"active","seat":0,"cards":["3D","AD"],"kept":["3D","AD"]},{"type":"active","seat":1,"cards":["5H","JS"],"kept":["JS"]},{"type":"active","seat":0,"cards":["5C","AH"],"kept":[]},{"type":"active","seat":1,"cards":["KC","QC"],"kept":[]},{"type":"active","seat":0,"cards":["9S","AC"],"kept":[]},{"type":"active","seat":1,"cards":["8D","6S"],"kept":["6S"]},{"type":"active","seat":0,"cards":["2S","QD"],"kept":["QD"]},{"type":"active","seat":1,"cards":["4S","2H"],"kept":["4S"]},{"type":"active","seat":1,"cards":["2C","TH"],"kept":[]},{"type":"active","seat":1,"cards":["KS","X1"],"kept":["X1"]},{"type":"check","seat":0},{"type":"raise","seat":1,"to":10},{"type":"fold","seat":0}],"stacks_after":[210,90,0],"carried_after":0,"commitment":"06ae78316e048a281ee2d94d3069ee0d4360c78654ccf1446cb68d8e4d523f52","nonces":["1456075007904972800","1456074999516364800","1456074991127756800"]}');
INSERT INTO "hands" VALUES('268372da9eb7',1,1.76722578545000410079e+09,'{"format":1,"game":"poker-roulette","table":"268372da9eb7","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":2,"card":"6S"},{"type":"stock","seat":0,"card":"7D"},{"type":"stock","seat":1,"card":"3S"},{"type":"active","seat":2,"cards":["QS","6C"],"kept":["QS","6C"]},{"type":"active","seat":0,"cards":["AD","5D"],"kept":["AD","5D"]},{"type":"active","seat":1,"cards":["2C","5S"],"kept":["5S"]},{"type":"active","seat":2,"cards":["QH","2D"],"kept":[]},{"type":"active","seat":0,"cards":["9C","8C"],"kept":[]},{"type":"active","seat":1,"cards":["TC","6D"],"kept":[]},{"type":"active","seat":2,"cards":["8D","3H"],"kept":[]},{"type":"active","seat":0,"cards":["JH","TD"],"kept":["TD"]},{"type":"active","seat":1,"cards":["9D","X2"],"kept":["X2"]},{"type":"active","seat":2,"cards":["KH","8H"],"kept":[]},{"type":"active","seat":0,"cards":["7H","QD"],"kept":["QD"]},{"type":"active","seat":1,"cards":["JS","6H"],"kept":["JS"]},{"type":"active","seat":2,"cards":["9S","5C"],"kept":["9S"]},{"type":"active","seat":1,"cards":["AS","KS"],"kept":["AS"]},{"type":"active","seat":2,"cards":["AH","3D"],"kept":[]},{"type":"active","seat":2,"cards":["QC","4H"],"kept":[]},{"type":"active","seat":2,"cards":["2H","AC"],"kept":[]},{"type":"active","seat":2,"cards":["JC","4D"],"kept":[]},{"type":"active","seat":2,"cards":["3C","JD"],"kept":[]},{"type":"active","seat":2,"cards":["4C","7S"],"kept":["7S"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"fold","seat":2}],"stacks_after":[80,125,95],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456075007904972800","1456074965961932800","1456074974350540800"]}');
INSERT INTO "hands" VALUES('268372da9eb7',2,1.76722578545000410079e+09,'{"format":1,"game":"poker-roulette","table":"268372da9eb7","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[80,125,95],"carried":0,"events":[{"type":"stock","seat":0,"card":"3H"},{"type":"stock","seat":1,"card":"9S"},{"type":"stock","seat":2,"card":"6H"},{"type":"active","seat":0,"cards":["4S","5S"],"kept":[]},{"type":"active","seat":1,"cards":["2C","8S"],"kept":["8S"]},{"type":"active","seat":2,"cards":["AD","6S"],"kept":["6S"]},{"type":"active","seat":0,"cards":["6D","3D"],"kept":["3D"]},{"type":"active","seat":1,"cards":["JH","JC"],"kept":[]},{"type":"active","seat":2,"cards":["4D","QD"],"kept":[]},{"type":"active","seat":0,"cards":["KS","9H"],"kept":["9H"]},{"type":"active","seat":1,"cards":["5H","KH"],"kept":[]},{"type":"active","seat":2,"cards":["7C","2S"],"kept":[]},{"type":"active","seat":0,"cards":["9C","TC"],"kept":[]},{"type":"active","seat":1,"cards":["JS","AH"],"kept":["JS"]},{"type":"active","seat":2,"cards":["TH","3S"],"kept":["TH"]},{"type":"active","seat":0,"cards":["X2","8H"],"kept":["X2","8H"]},{"type":"active","seat":1,"cards":["5C","KC"],"kept":[]},{"type":"active","seat":2,"cards":["7S","QS"],"kept":[]},{"type":"active","seat":1,"cards":["9D","KD"],"kept":["9D"]},{"type":"active","seat":2,"cards":["4H","TS"],"kept":["4H"]},{"type":"active","seat":1,"cards":["3C","QH"],"kept":[]},{"type":"active","seat":2,"cards":["4C","6C"],"kept":["6C"]},{"type":"active","seat":1,"cards":["8C","7H"],"kept":[]},{"type":"active","seat":1,"cards":["2H","QC"],"kept":[]},{"type":"active","seat":1,"cards":["2D","AC"],"kept":[]},{"type":"active","seat":1,"cards":["8D","X1"],"kept":["X1"]},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"raise","seat":2,"to":17},{"type":"call","seat":0},{"type":"fold","seat":1}],"stacks_after":[58,120,122],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456075007904972800","1456074965961932800","1456074974350540800"]}');
INSERT INTO "hands" VALUES('268372da9eb7',3,1.76722578545000410079e+09,'{"format":1,"game":"poker-roulette","table":"268372da9eb7","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[58,120,122],"carried":0,"events":[{"type":"stock","seat":1,"card":"4H"},{"type":"stock","seat":2,"card":"TC"},{"type":"stock","seat":0,"card":"TH"},{"type":"active","seat":1,"cards":["2D","3S"],"kept":[]},{"type":"active","seat":2,"cards":["5D","3H"],"kept":[]},{"type":"active","seat":0,"cards":["KH","QC"],"kept":["KH"]},{"type":"active","seat":1,"cards":["6D","4C"],"kept":["4C"]},{"type":"active","seat":2,"cards":["7H","QD"],"kept":[]},{"type":"active","seat":0,"cards":["9H","KD"],"kept":["9H"]},{"type":"active","seat":1,"cards":["3D","X1"],"kept":["X1"]},{"type":"active","seat":2,"cards":["3C","9S"],"kept":["3C"]},{"type":"active","seat":0,"cards":["5S","TD"],"kept":["TD"]},{"type":"active","seat":1,"cards":["9C","4S"],"kept":["4S"]},{"type":"active","seat":2,"cards":["AH","2C"],"kept":["2C"]},{"type":"active","seat":0,"cards":["AD","6C"],"kept":[]},{"type":"active","seat":1,"cards":["JC","2H"],"kept":["2H"]},{"type":"active","seat":2,"cards":["8S","6S"],"kept":[]},{"type":"active","seat":0,"cards":["8D","QH"],"kept":["QH"]},{"type":"active","seat":2,"cards":["5C","JH"],"kept":["5C"]},{"type":"active","seat":2,"cards":["JS","7D"],"kept":[]},{"type":"active","seat":2,"cards":["TS","JD"],"kept":["TS"]},{"type":"raise","seat":1,"to":94},{"type":"fold","seat":2},{"type":"fold","seat":0}],"stacks_after":[53,130,117],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456075007904972800","1456074965961932800","1456074974350540800"]}');
INSERT INTO "hands" VALUES('268372da9eb7',4,1.76722578545000410079e+09,'{"format":1,"game":"poker-roulette","table":"268372da9eb7","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[53,130,117],"carried":0,"events":[{"type":"stock","seat":2,"card":"QC"},{"type":"stock","seat":0,"card":"7H"},{"type":"stock","seat":1,"card":"3D"},{"type":"active","seat":2,"cards":["8H","7C"],"kept":["7C"]},{"type":"active","seat":0,"cards":["QS","QH"],"kept":["QH"]},{"type":"active","seat":1,"cards":["8C","8S"],"kept":[]},{"type":"active","seat":2,"cards":["9H","JS"],"kept":[]},{"type":"active","seat":0,"cards":["AH","6S"],"kept":["AH"]},{"type":"active","seat":1,"cards":["9S","KD"],"kept":["KD"]},{"type":"active","seat":2,"cards":["4S","5S"],"kept":[]},{"type":"active","seat":0,"cards":["3C","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["AS","TS"],"kept":[]},{"type":"active","seat":2,"cards":["JC","KC"],"kept":["JC","KC"]},{"type":"active","seat":0,"cards":["TD","AC"],"kept":[]},{"type":"active","seat":1,"cards":["2H","KS"],"kept":[]},{"type":"active","seat":2,"cards":["TH","JH"],"kept":[]},{"type":"active","seat":0,"cards":["4D","TC"],"kept":[]},{"type":"active","seat":1,"cards":["KH","4C"],"kept":[]},{"type":"active","seat":2,"cards":["QD","3S"],"kept":["QD"]},{"type":"active","seat":0,"cards":["8D","6H"],"kept":["6H"]},{"type":"active","seat":1,"cards":["X2","9C"],"kept":["X2"]},{"type":"active","seat":1,"cards":["4H","5C"],"kept":[]},{"type":"active","seat":1,"cards":["JD","5H"],"kept":["JD"]},{"type":"active","seat":1,"cards":["7D","2D"],"kept":["7D"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[63,125,112],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456075007904972800","1456074965961932800","1456074974350540800"]}');
INSERT INTO "hands" VALUES('268372da9eb7',5,1.76722578545000410079e+09,'{"format":1,"game":"poker-roulette","table":"268372da9eb7","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[63,125,112],"carried":0,"events":[{"type":"stock","seat":0,"card":"4D"},{"type":"stock","seat":1,"card":"6D"},{"type":"stock","seat":2,"card":"8C"},{"type":"active","seat":0,"cards":["X2","TH"],"kept":["X2"]},{"type":"active","seat":1,"cards":["JD","3C"],"kept":["JD"]},{"type":"active","seat":2,"cards":["QH","9H"],"kept":[]},{"type":"active","seat":0,"cards":["6S","AC"],"kept":[]},{"type":"active","seat":1,"cards":["5S","JC"],"kept":[]},{"type":"active","seat":2,"cards":["2H","KS"],"kept":[]},{"type":"active","seat":0,"cards":["2D","4H"],"kept":["2D","4H"]},{"type":"active","seat":1,"cards":["X1","KH"],"kept":["X1"]},{"type":"active","seat":2,"cards":["2C","AD"],"kept":["2C"]},{"type":"active","seat":0,"cards":["TD","TC"],"kept":["TD"]},{"type":"active","seat":1,"cards":["3D","9D"],"kept":["3D","9D"]},{"type":"active","seat":2,"cards":["5C","9C"],"kept":["5C","9C"]},{"type":"active","seat":2,"cards":["4S","TS"],"kept":[]},{"type":"active","seat":2,"cards":["AH","4C"],"kept":["4C"]},{"type":"check","seat":0},{"type":"raise","seat":1,"to":117},{"type":"call","seat":2},{"type":"call","seat":0}],"stacks_after":[0,300,0],"carried_after":0,"commitment":"9ef9911345282f669af8cb22acb4d99e5029476bd36948235206e467a2ef6219","nonces":["1456075007904972800","1456074965961932800","1456074974350540800"]}');
INSERT INTO "hands" VALUES('6b5e248a8aeb',1,1.7672257950500040054e+09,'{"format":1,"game":"julepe","table":"6b5e248a8aeb","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human","human"],"dealer":1,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"deal","seat":2,"cards":["7S","5D","KD","AH","4D"]},{"type":"deal","seat":3,"cards":["3H","3S","7C","2S","QH"]},{"type":"deal","seat":0,"cards":["JH","4H","6C","KH","KC"]},{"type":"deal","seat":1,"cards":["AS","6S","2C","QS","JS"]},{"type":"turn_up","card":"5S"},{"type":"swap","seat":1,"discard":"AS","position":0},{"type":"pass","seat":2},{"type":"pass","seat":3},{"type":"stay","seat":0,"discards":["6C","KC"],"draws":["JD","7D"]},{"type":"stay","seat":1,"discards":[],"draws":[]},{"type":"play","seat":0,"card":"JH"},{"type":"play","seat":1,"card":"JS"},{"type":"play","seat":1,"card":"6S"},{"type":"play","seat":0,"card":"4H"},{"type":"play","seat":1,"card":"QS"},{"type":"play","seat":0,"card":"7D"},{"type":"play","seat":1,"card":"2C"},{"type":"play","seat":0,"card":"JD"},{"type":"play","seat":1,"card":"5S"},{"type":"play","seat":0,"card":"KH"}],"stacks_after":[85,115,100,100],"carried_after":0,"commitment":"7bf04e45f325cb8c18af2e92279c8e6ccbbc48b84127b3b8a2175bc0832a05a6","nonces":["1456075238591692801","1456075238675578880","1456075238759464960","1456075238759464962"]}');
INSERT INTO "hands" VALUES('6b5e248a8aeb',2,1.76722581132000398636e+09,'{"format":1,"game":"julepe","table":"6b5e248a8aeb","hand":2,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human","human"],"dealer":2,"stacks":[85,115,100,100],"carried":0,"events":[{"type":"deal","seat":3,"cards":["4C","AS","2D","3H","QD"]},{"type":"deal","seat":0,"cards":["7C","5S","KC","5D","6S"]},{"type":"deal","seat":1,"cards":["KH","7S","QH","4H","2S"]},{"type":"deal","seat":2,"cards":["AC","3C","7D","2H","JS"]},{"type":"turn_up","card":"JD"},{"type":"swap","seat":2,"discard":"AC","position":0},{"type":"pass","seat":3},{"type":"pass","seat":0},{"type":"pass","seat":1}],"stacks_after":[85,115,100,100],"carried_after":0,"commitment":"7bf04e45f325cb8c18af2e92279c8e6ccbbc48b84127b3b8a2175bc0832a05a6","nonces":["1456075238591692801","1456075238675578880","1456075238759464960","1456075238759464962"]}');
INSERT INTO "hands" VALUES('0444f8cdc73a',1,1.76722583318000388144e+09,'{"format":1,"game":"poker-roulette","table":"0444f8cdc73a","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human","human"],"dealer":3,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"2S"},{"type":"stock","seat":1,"card":"6S"},{"type":"stock","seat":2,"card":"TD"},{"type":"stock","seat":3,"card":"KD"},{"type":"active","seat":0,"cards":["6C","6D"],"kept":[]},{"type":"active","seat":1,"cards":["AH","7S"],"kept":["7S"]},{"type":"active","seat":2,"cards":["4C","AD"],"kept":["AD"]},{"type":"active","seat":3,"cards":["4H","8H"],"kept":[]},{"type":"active","seat":0,"cards":["4S","AS"],"kept":["4S","AS"]},{"type":"active","seat":1,"cards":["5S","2C"],"kept":["5S"]},{"type":"active","seat":2,"cards":["TS","2H"],"kept":["TS"]},{"type":"active","seat":3,"cards":["7D","TH"],"kept":["7D"]},{"type":"active","seat":0,"cards":["9C","JD"],"kept":[]},{"type":"active","seat":1,"cards":["8D","7H"],"kept":[]},{"type":"active","seat":2,"cards":["5D","JC"],"kept":["5D"]},{"type":"active","seat":3,"cards":["JH","2D"],"kept":["2D"]},{"type":"active","seat":0,"cards":["9D","KH"],"kept":[]},{"type":"active","seat":1,"cards":["5C","9S"],"kept":["9S"]},{"type":"active","seat":2,"cards":["8C","3D"],"kept":["3D"]},{"type":"active","seat":3,"cards":["KC","AC"],"kept":["KC"]},{"type":"active","seat":0,"cards":["9H","4D"],"kept":[]},{"type":"active","seat":1,"cards":["TC","X1"],"kept":["X1"]},{"type":"active","seat":3,"cards":["3H","QD"],"kept":["QD"]},{"type":"active","seat":0,"cards":["QS","8S"],"kept":["QS","8S"]},{"type":"raise","seat":0,"to":10},{"type":"fold","seat":1},{"type":"fold","seat":2},{"type":"fold","seat":3}],"stacks_after":[115,95,95,95],"carried_after":0,"commitment":"7c2cfe15a6bc22d5212c11772468e0064988e59aa2831fe4e3767e659c4ebe76","nonces":["1456075402672865285","1456075402756751360","1456075402840637440","1456075402840637442"]}');
INSERT INTO "hands" VALUES('db33ba030fc1',1,1.76722586278000402446e+09,'{"format":1,"game":"julepe","table":"db33ba030fc1","hand":1,"options":{"ante":5,"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"},"players":["human","human"],"dealer":1,"stacks":[100,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["AS","2D","AH","2H","6H"]},{"type":"deal","seat":1,"cards":["QH","4H","6C","7S","KD"]},{"type":"turn_up","card":"QC"},{"type":"swap","seat":1,"discard":"QH","position":0},{"type":"pass","seat":0}],"stacks_after":[100,100],"carried_after":0,"commitment":"06a8801cdd1c5a42ad4cc803da953becc15a4be01e4f6c92806fdf3cbf93eb63","nonces":["1456075501490667535","1456075501574553600"],"guests":[0,1]}');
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
INSERT INTO "laurels" VALUES(1456074443980800032,1,0,1,1456074443980800036,145);
INSERT INTO "laurels" VALUES(1456074443980800032,1,1,2,1456074443980800038,-50);
INSERT INTO "laurels" VALUES(1456074443980800032,1,2,3,1456074443980800037,-95);
CREATE TABLE marks (
    guild_id  BIGINT NOT NULL,
    mark      TEXT NOT NULL, -- a keyed hash of a forgotten member's id
    expires   DOUBLE PRECISION NOT NULL,
    daily_at  DOUBLE PRECISION,
    top_up_at DOUBLE PRECISION, struck INTEGER NOT NULL DEFAULT 0, given BIGINT NOT NULL DEFAULT 0, given_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;
INSERT INTO "marks" VALUES(1456074443980800032,'2f009dd734f835719274d5bbb7e643b9acdac28dec487a3443ad21edfe9e9621',1.76981772443000388147e+09,1.76722572443000388144e+09,NULL,0,0,NULL);
CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL, chips BIGINT NOT NULL DEFAULT 0, daily_at DOUBLE PRECISION, top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800036,'Ana',1767225600.0,1215,1.76722572443000388144e+09,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800037,'Bo',1767225600.02,945,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800038,'Cy',1767225600.04,1020,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800039,'Di',1.76722578949000406261e+09,995,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965878046721,'Mo',1.76722572443000388144e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965878046744,'Guest 1',1.76722572443000388144e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965878046745,'Guest 2',1.76722572645000410083e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965878046746,'Guest 3',1.76722572845000410078e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965878046747,'Guest 4',1.76722573045000410077e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965878046748,'Guest 5',1.76722573245000410084e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965878046749,'Guest 6',1.76722573445000410074e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074965878046750,'Guest 7',1.76722578745000410082e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075501490667532,'Ed',1.76722585213000392911e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075501490667533,'Flo',1.76722585215000391007e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075501490667534,'Gus',1.76722587779000401501e+09,1000,NULL,NULL);
CREATE TABLE migrations (
    number INTEGER PRIMARY KEY
);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id),
    version  BIGINT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    move     TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('0444f8cdc73a',1,1.76722582857000398638e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',2,1.76722582859000396735e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',3,1.76722582861000394819e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',4,1.76722582861000394819e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',5,1.76722582861000394819e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',6,1.76722582971000409125e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',7,1.76722583081000399586e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',8,1.76722583191000390048e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',9,1.76722583222000408174e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":10}}');
INSERT INTO "moves" VALUES('0444f8cdc73a',10,1.76722583254000401497e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('0444f8cdc73a',11,1.76722583286000394821e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('0444f8cdc73a',12,1.76722583318000388144e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('0444f8cdc73a',13,1.76722584818000388144e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',14,1.7672258492800040245e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',15,1.76722585038000392916e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',16,1.76722585148000407222e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',17,1.7672258517900040149e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('0444f8cdc73a',18,1.76722585211000394814e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":20}}');
INSERT INTO "moves" VALUES('0444f8cdc73a',19,1.76722585213000392911e+09,'{"step":"leave"}');
INSERT INTO "moves" VALUES('0444f8cdc73a',20,1.76722585213000392911e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":3,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('0444f8cdc73a',21,1.76722587213000392912e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('268372da9eb7',1,1.76722578345000410075e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('268372da9eb7',2,1.76722578455000400542e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',3,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',4,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',5,1.76722578545000410079e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',6,1.76722578545000410079e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('268372da9eb7',7,1.76722578545000410079e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',8,1.76722578545000410079e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',9,1.76722578545000410079e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('268372da9eb7',10,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',11,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',12,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',13,1.76722578545000410079e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',14,1.76722578545000410079e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',15,1.76722578545000410079e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":17}}');
INSERT INTO "moves" VALUES('268372da9eb7',16,1.76722578545000410079e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',17,1.76722578545000410079e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',18,1.76722578545000410079e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('268372da9eb7',19,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',20,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',21,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',22,1.76722578545000410079e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"raise","cards":[],"number":94}}');
INSERT INTO "moves" VALUES('268372da9eb7',23,1.76722578545000410079e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',24,1.76722578545000410079e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',25,1.76722578545000410079e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('268372da9eb7',26,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',27,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',28,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',29,1.76722578545000410079e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',30,1.76722578545000410079e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('268372da9eb7',31,1.76722578545000410079e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',32,1.76722578545000410079e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',33,1.76722578545000410079e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('268372da9eb7',34,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',35,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',36,1.76722578545000410079e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('268372da9eb7',37,1.76722578545000410079e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',38,1.76722578545000410079e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"raise","cards":[],"number":117}}');
INSERT INTO "moves" VALUES('268372da9eb7',39,1.76722578545000410079e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',40,1.76722578545000410079e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('268372da9eb7',41,1.76722578545000410079e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',1,1.76722578945000410076e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',2,1.76722578947000408169e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',3,1.76722578949000406261e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',4,1.76722578949000406261e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',5,1.76722578949000406261e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',6,1.76722578981000399585e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',7,1.76722579013000392908e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',8,1.76722579045000410076e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',9,1.76722579077000403399e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":["KC","6C"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',10,1.76722579109000396723e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',11,1.76722579141000390055e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',12,1.76722579173000407222e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',13,1.76722579205000400546e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["6S"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',14,1.76722579237000393869e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["4H"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',15,1.76722579269000411037e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["QS"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',16,1.7672257930100040436e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',17,1.76722579333000397684e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',18,1.76722579365000391007e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["JD"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',19,1.76722579435000395776e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":1,"move":{"action":"play","cards":["5S"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',20,1.7672257950500040054e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["KH"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',21,1.76722581005000400544e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',22,1.76722581036000394826e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',23,1.76722581068000388149e+09,'{"step":"move","hand":2,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',24,1.76722581100000405312e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',25,1.76722581132000398636e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',26,1.7672258263200039864e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',27,1.76722582663000392908e+09,'{"step":"move","hand":3,"seat":3,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',28,1.76722582695000410084e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',29,1.76722582727000403408e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"discard","cards":["QH","7H"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',30,1.76722582759000396731e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"discard","cards":["7C","4C"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',31,1.76722582791000390055e+09,'{"step":"move","hand":3,"seat":3,"move":{"action":"discard","cards":["7D","6D"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',32,1.76722582823000407218e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["4H"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',33,1.76722582855000400542e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('6b5e248a8aeb',34,1.76722584855000400543e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',1,1.76722573645000410077e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',2,1.76722573755000400544e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',3,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',4,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',5,1.76722573845000410081e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',6,1.76722573845000410081e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',7,1.76722573845000410081e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',8,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',9,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',10,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',11,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',12,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',13,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":63}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',14,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":105}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',15,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',16,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',17,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',18,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',19,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',20,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',21,1.76722573845000410081e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',22,1.76722573845000410081e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',23,1.76722573845000410081e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',24,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',25,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',26,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',27,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',28,1.76722573845000410081e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"raise","cards":[],"number":90}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',29,1.76722573845000410081e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',30,1.76722573845000410081e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',31,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',32,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',33,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',34,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',35,1.76722573845000410081e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"raise","cards":[],"number":43}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',36,1.76722573845000410081e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',37,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',38,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',39,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',40,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',41,1.76722573845000410081e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',42,1.76722573845000410081e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"raise","cards":[],"number":10}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',43,1.76722573845000410081e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('7baa0dc2a3a7',44,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('88c2cb11df2a',1,1.76722587779000401501e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('88c2cb11df2a',2,1.76722587781000399585e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',1,1.76722573645000410077e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',2,1.76722573755000400544e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',3,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',4,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',5,1.76722573845000410081e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',6,1.76722573845000410081e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',7,1.76722573845000410081e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":68}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',8,1.76722573845000410081e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',9,1.76722573845000410081e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',10,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',11,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',12,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',13,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',14,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',15,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":17}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',16,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',17,1.76722573845000410081e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',18,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',19,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',20,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',21,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',22,1.76722573845000410081e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',23,1.76722573845000410081e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',24,1.76722573845000410081e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',25,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',26,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',27,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',28,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',29,1.76722573845000410081e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',30,1.76722573845000410081e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',31,1.76722573845000410081e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',32,1.76722573845000410081e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',33,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',34,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',35,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',36,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',37,1.76722573845000410081e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',38,1.76722573845000410081e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',39,1.76722573845000410081e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',40,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',41,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',42,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',43,1.76722573845000410081e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('bd004eadfe8b',44,1.76722573845000410081e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',45,1.76722573845000410081e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',46,1.76722573845000410081e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('bd004eadfe8b',47,1.76722573845000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',1,1.76722566471000409123e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',2,1.7672256647300040722e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',3,1.76722566475000405312e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',4,1.76722566475000405312e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',5,1.76722566585000395774e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',6,1.7672256669500041008e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',7,1.76722566805000400546e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',8,1.76722566836000394814e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',9,1.76722566868000388138e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"raise","cards":[],"number":10}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',10,1.76722566900000405314e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',11,1.76722566932000398638e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":70}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',12,1.76722566964000391961e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',13,1.76722566996000409128e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',14,1.76722568496000409128e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',15,1.76722568606000399594e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',16,1.76722568716000390048e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',17,1.76722568826000404353e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',18,1.76722568857000398635e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',19,1.76722568889000391958e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',20,1.76722568921000409121e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',21,1.76722568953000402445e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',22,1.76722570453000402449e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',23,1.76722570563000392915e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',24,1.76722570673000407221e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',25,1.76722570783000397683e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',26,1.76722570814000391964e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',27,1.76722570846000409132e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',28,1.76722570878000402455e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"raise","cards":[],"number":30}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',29,1.76722570910000395779e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"raise","cards":[],"number":45}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',30,1.76722570942000389102e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',31,1.76722572442000389102e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('db33ba030fc1',1,1.76722585213000392911e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('db33ba030fc1',2,1.76722585215000391007e+09,'{"step":"deal_in"}');
INSERT INTO "moves" VALUES('db33ba030fc1',3,1.7672258621500039101e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('db33ba030fc1',4,1.76722586246000409123e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"swap","cards":[],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('db33ba030fc1',5,1.76722586278000402446e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"pass","cards":[],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('db33ba030fc1',6,1.7672258777800040245e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('db33ba030fc1',7,1.76722587779000401501e+09,'{"step":"deal_in"}');
INSERT INTO "moves" VALUES('f5b16522b791',1,1767225600.0,'{"step":"open"}');
INSERT INTO "moves" VALUES('f5b16522b791',2,1767225600.02,'{"step":"join"}');
INSERT INTO "moves" VALUES('f5b16522b791',3,1767225600.04,'{"step":"join"}');
INSERT INTO "moves" VALUES('f5b16522b791',4,1767225600.04,'{"step":"start"}');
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
INSERT INTO "moves" VALUES('f5b16522b791',33,1.76722562475000309948e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["QD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',34,1.76722562507000303271e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',35,1.76722562539000296595e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["5H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',36,1.76722562609000301359e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":1,"move":{"action":"play","cards":["AS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',37,1.76722562679000306127e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":2,"move":{"action":"play","cards":["JC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',38,1.76722562749000310904e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":0,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',39,1.76722564249000310895e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',40,1.76722564280000305177e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',41,1.76722564312000298501e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"discard","cards":["JC","7C"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',42,1.76722564344000291824e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',43,1.76722564376000308987e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"discard","cards":["AC","5C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',44,1.76722564408000302311e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',45,1.76722564440000295634e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',46,1.76722564472000288958e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',47,1.76722564504000306134e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',48,1.76722564536000299457e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',49,1.76722564568000292781e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["6H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',50,1.76722564600000309944e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["4S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',51,1.76722564632000303267e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["3S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',52,1.76722564664000296591e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',53,1.76722564696000289915e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',54,1.76722564728000307082e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',55,1.76722564760000300405e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["KH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',56,1.76722564830000305178e+09,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":0,"move":{"action":"play","cards":["6S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',57,1.76722564900000309942e+09,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":1,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',58,1.76722564970000410077e+09,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":2,"move":{"action":"play","cards":["7S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',59,1.76722566470000410081e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('fb6c210f468f',1,1.76722578345000410075e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('fb6c210f468f',2,1.76722578455000400542e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('fb6c210f468f',3,1.76722578565000391003e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('fb6c210f468f',4,1.76722578675000405309e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('fb6c210f468f',5,1.76722580675000405306e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('fec12ab6634b',1,1.76722587783000397677e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('fec12ab6634b',2,1.76722587853000402454e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('fec12ab6634b',3,1.76722587923000407214e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('fec12ab6634b',4,1.76722587993000507353e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('fec12ab6634b',5,1.76722588063000607492e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":4,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('fec12ab6634b',6,1.76722588133000707631e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"pass","cards":[],"number":0}}');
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
INSERT INTO "night_entrants" VALUES('7d942cc3d1f1',1,1456074965878046744,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('7d942cc3d1f1',2,1456074965878046745,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('7d942cc3d1f1',3,1456074965878046746,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('7d942cc3d1f1',4,1456074965878046747,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('7d942cc3d1f1',5,1456074965878046748,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('7d942cc3d1f1',6,1456074965878046749,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('7d942cc3d1f1',7,1456074965878046750,20,NULL,NULL,NULL);
CREATE TABLE night_tables (
    table_id TEXT NOT NULL PRIMARY KEY,
    night_id TEXT NOT NULL REFERENCES nights (id),
    round    INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "night_tables" VALUES('268372da9eb7','7d942cc3d1f1',2);
INSERT INTO "night_tables" VALUES('7baa0dc2a3a7','7d942cc3d1f1',1);
INSERT INTO "night_tables" VALUES('bd004eadfe8b','7d942cc3d1f1',1);
INSERT INTO "night_tables" VALUES('fb6c210f468f','7d942cc3d1f1',2);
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
);
INSERT INTO "nights" VALUES('7d942cc3d1f1',1456074443980800032,1456074965878046743,'poker-roulette',23,1,0,1.76722692443000388147e+09,1456075022585036800,'2492baec5d4e137f','{"format":1,"night":{"id":"7d942cc3d1f1","guild_id":1456074443980800032,"channel_id":1456074965878046743,"settings":{"table":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"rounds":3,"entry":20,"weekly":null},"host":{"user_id":1456074965878046744,"name":"Guest 1","kind":"human","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"secret":"8b6979a67e21450c74d94b4f73f324ac5573e6af0ce3ae1673a08755a072f376","starts_at":1767226924.430004,"since":1767225783.450004,"remind_at":null,"planned_for":null,"entrants":[{"number":1,"player":{"user_id":1456074965878046744,"name":"Guest 1","kind":"human","nonce":"1456074965961932800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":2,"player":{"user_id":1456074965878046745,"name":"Guest 2","kind":"human","nonce":"1456074974350540800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":3,"player":{"user_id":1456074965878046746,"name":"Guest 3","kind":"human","nonce":"1456074982739148800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":4,"player":{"user_id":1456074965878046747,"name":"Guest 4","kind":"human","nonce":"1456074991127756800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":5,"player":{"user_id":1456074965878046748,"name":"Guest 5","kind":"human","nonce":"1456074999516364800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":6,"player":{"user_id":1456074965878046749,"name":"Guest 6","kind":"human","nonce":"1456075007904972800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":7,"player":{"user_id":1456074965878046750,"name":"Guest 7","kind":"human","nonce":"1456075230203084800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":2}],"rounds":[[{"id":"bd004eadfe8b","entrants":[1,2,3],"channel_id":1456075016293580801,"called":true,"opened":true,"places":[1,2,3],"nets":[28,17,-45],"cut_short":false},{"id":"7baa0dc2a3a7","entrants":[6,5,4],"channel_id":1456075016293580804,"called":true,"opened":true,"places":[1,2,3],"nets":[110,-10,-100],"cut_short":false}],[{"id":"268372da9eb7","entrants":[6,1,2],"channel_id":1456075016293580801,"called":true,"opened":true,"places":[2,1,2],"nets":[-100,200,-100],"cut_short":false},{"id":"fb6c210f468f","entrants":[5,3,4],"channel_id":1456075016293580804,"called":true,"opened":true,"places":[],"nets":[],"cut_short":false}]],"threads_refused":false,"empty_weeks":0,"ending":null,"role":null,"wrapped_up":false}}');
CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('0444f8cdc73a','dm:1456074443980800037',1456074444064686081,1456075402756751361,0);
INSERT INTO "posts" VALUES('0444f8cdc73a','reminder',1456075402672865284,1456075585376747520,15);
INSERT INTO "posts" VALUES('0444f8cdc73a','table',1456075402672865284,1456075402672865286,0);
INSERT INTO "posts" VALUES('6b5e248a8aeb','dm:1456074443980800037',1456074444064686081,1456075238675578881,0);
INSERT INTO "posts" VALUES('6b5e248a8aeb','reminder',1456075238591692800,1456075486475059200,33);
INSERT INTO "posts" VALUES('6b5e248a8aeb','table',1456075238591692800,1456075238591692802,0);
INSERT INTO "posts" VALUES('88c2cb11df2a','dm:1456074443980800037',1456074444064686081,1456075609200394241,0);
INSERT INTO "posts" VALUES('88c2cb11df2a','table',1456075609116508165,1456075609116508167,0);
INSERT INTO "posts" VALUES('db33ba030fc1','table',1456075501490667531,1456075501490667536,0);
INSERT INTO "posts" VALUES('fb6c210f468f','reminder',1456075016293580804,1456075237752832000,4);
INSERT INTO "posts" VALUES('fb6c210f468f','table',1456075016293580804,1456075213425868804,0);
INSERT INTO "posts" VALUES('fec12ab6634b','table',1456075609284280320,1456075609284280322,0);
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
INSERT INTO "preferences" VALUES(1456074443980800039,0,1,NULL,0,'["julepe-declare", "julepe-discard", "julepe-swap", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456075501490667532,0,1,NULL,0,'["julepe-declare"]');
INSERT INTO "preferences" VALUES(1456075501490667533,0,1,NULL,0,'["julepe-swap"]');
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
INSERT INTO "seasons" VALUES(1456074443980800032,1,1.76722572443000388144e+09);
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT, tally TEXT,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('0444f8cdc73a',1456074443980800036,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0444f8cdc73a',1456074443980800037,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0444f8cdc73a',1456074443980800038,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('0444f8cdc73a',1456074443980800039,3,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('268372da9eb7',1456074965878046744,1,0,1,200,'{"net":200,"figures":{"hands":5,"showdowns":2,"won":3,"best_pot":287,"best_hand":7125297}}');
INSERT INTO "seats" VALUES('268372da9eb7',1456074965878046745,2,0,2,-100,'{"net":-100,"figures":{"hands":5,"showdowns":2,"won":1,"best_pot":49,"best_hand":6775584}}');
INSERT INTO "seats" VALUES('268372da9eb7',1456074965878046749,0,0,2,-100,'{"net":-100,"figures":{"hands":5,"showdowns":3,"won":1,"best_pot":15,"best_hand":7120979}}');
INSERT INTO "seats" VALUES('6b5e248a8aeb',1456074443980800036,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6b5e248a8aeb',1456074443980800037,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6b5e248a8aeb',1456074443980800038,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6b5e248a8aeb',1456074443980800039,3,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7baa0dc2a3a7',1456074965878046747,2,0,3,-100,'{"net":-100,"figures":{"hands":4,"showdowns":1,"won":1,"best_pot":15,"best_hand":7054896}}');
INSERT INTO "seats" VALUES('7baa0dc2a3a7',1456074965878046748,1,0,2,-10,'{"net":-10,"figures":{"hands":6,"showdowns":0,"won":2,"best_pot":10,"best_hand":0}}');
INSERT INTO "seats" VALUES('7baa0dc2a3a7',1456074965878046749,0,0,1,110,'{"net":110,"figures":{"hands":6,"showdowns":1,"won":3,"best_pot":141,"best_hand":9087649}}');
INSERT INTO "seats" VALUES('88c2cb11df2a',1456074443980800036,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('88c2cb11df2a',1456074443980800037,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('bd004eadfe8b',1456074965878046744,0,0,1,28,'{"net":28,"figures":{"hands":6,"showdowns":4,"won":4,"best_pot":45,"best_hand":8668230}}');
INSERT INTO "seats" VALUES('bd004eadfe8b',1456074965878046745,1,0,2,17,'{"net":17,"figures":{"hands":6,"showdowns":5,"won":2,"best_pot":49,"best_hand":7124817}}');
INSERT INTO "seats" VALUES('bd004eadfe8b',1456074965878046746,2,0,3,-45,'{"net":-45,"figures":{"hands":6,"showdowns":3,"won":0,"best_pot":0,"best_hand":7124016}}');
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800036,0,0,1,170,'{"net":170,"figures":{"hands":3,"showdowns":2,"won":2,"best_pot":225,"best_hand":8668232}}');
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800037,1,0,2,-85,'{"net":-85,"figures":{"hands":3,"showdowns":1,"won":0,"best_pot":0,"best_hand":7051348}}');
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800038,2,0,2,-85,'{"net":-85,"figures":{"hands":3,"showdowns":2,"won":1,"best_pot":45,"best_hand":7125313}}');
INSERT INTO "seats" VALUES('db33ba030fc1',1456075501490667532,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('db33ba030fc1',1456075501490667533,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('db33ba030fc1',1456075501490667534,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800036,0,0,3,-25,'{"net":-25,"figures":{"hands":3,"played":3,"made":1,"failed":2,"best_pot":20}}');
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800037,1,0,2,-10,'{"net":-10,"figures":{"hands":3,"played":3,"made":2,"failed":1,"best_pot":15}}');
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800038,2,0,1,35,'{"net":35,"figures":{"hands":3,"played":2,"made":2,"failed":0,"best_pot":30}}');
INSERT INTO "seats" VALUES('fb6c210f468f',1456074965878046746,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('fb6c210f468f',1456074965878046747,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('fb6c210f468f',1456074965878046748,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('fec12ab6634b',1456074443980800036,0,1,NULL,NULL,NULL);
CREATE TABLE servers (
    guild_id   BIGINT NOT NULL PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    mark_key   TEXT, -- keys this server's marks
    removed_at DOUBLE PRECISION,
    purging    INTEGER NOT NULL DEFAULT 0 -- 1 only inside the transaction that deletes its ledger
) WITHOUT ROWID;
INSERT INTO "servers" VALUES(1456074443980800032,'{"starting_chips":1000,"daily_chips":100,"gift_cap":200,"min_ante":1,"max_ante":50,"min_buy_in":1,"max_buy_in":1000000,"channels":[],"language":null,"threads":false,"default_ante":null,"default_buy_in":null,"default_rounds":null,"default_turn_seconds":null,"house_rules":{},"time_zone":"UTC","organiser_role":null,"anyone_opens_nights":true,"champion_role":null,"weekly_post":null,"monthly_seasons":false}','908ce2d6e36dafd85bc4f2541f1f23ed20fbd22bef9c1e82b14f106e51d461cb',NULL,0);
CREATE TABLE standings (
    board_id BIGINT NOT NULL REFERENCES boards (id),
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1456074443980800036,145,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800037,-85,2,0);
INSERT INTO "standings" VALUES(1,1456074443980800038,-55,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(2,1456074443980800036,145,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800037,-95,2,0);
INSERT INTO "standings" VALUES(2,1456074443980800038,-50,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800036,145,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800037,-85,2,0);
INSERT INTO "standings" VALUES(3,1456074443980800038,-55,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(4,1456074443980800036,-40,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800037,5,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800038,35,1,1);
INSERT INTO "standings" VALUES(5,1456074443980800036,-25,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800037,-10,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800038,35,1,1);
INSERT INTO "standings" VALUES(6,1456074443980800036,-40,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800037,5,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800038,35,1,1);
INSERT INTO "standings" VALUES(7,1456074443980800036,185,1,1);
INSERT INTO "standings" VALUES(7,1456074443980800037,-90,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800038,-90,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(8,1456074443980800036,170,1,1);
INSERT INTO "standings" VALUES(8,1456074443980800037,-85,1,0);
INSERT INTO "standings" VALUES(8,1456074443980800038,-85,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800036,185,1,1);
INSERT INTO "standings" VALUES(9,1456074443980800037,-90,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800038,-90,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800036,0,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800037,10,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800038,-5,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800039,-5,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800036,-15,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800037,15,0,0);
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
INSERT INTO "tables" VALUES('f5b16522b791',1456074443980800032,1456074443980800035,'julepe',59,0,0,NULL,1767225600.0,1.76722566470000410081e+09,'{"format":2,"table":{"id":"f5b16522b791","guild_id":1456074443980800032,"channel_id":1456074443980800035,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","since":1767225649.700004,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456074443980800042","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":56,"move":{"action":"play","cards":["KH"],"number":0},"at":1767225647.600003},"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456074444064686080","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":54,"move":{"action":"play","cards":["JH"],"number":0},"at":1767225646.960003},"ready_after":0},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456074444148572160","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":55,"move":{"action":"play","cards":["7H"],"number":0},"at":1767225647.280003},"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","nonces":["1456074443980800042","1456074444064686080","1456074444148572160"]},"length":3,"stacks":[75,90,135],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":0,"hand":{"table":{"ante":5,"must_beat":false,"dealer":0,"stacks":[95,80,125],"carried":0,"turn_up":"5C","turn":null,"phase":"over","swapped":true,"passed":[],"playing":[1,2,0],"drawn":[2,0,2],"tricks":[{"seats":[1,2,0],"cards":["AD","7D","KS"],"winner":1},{"seats":[1,2,0],"cards":["3H","AH","6H"],"winner":2},{"seats":[2,0,1],"cards":["4S","3S","6C"],"winner":1},{"seats":[1,2,0],"cards":["JH","7H","KH"],"winner":0},{"seats":[0,1,2],"cards":["6S","KD","7S"],"winner":2}],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["5S","AC","KH","3S","6S"],"held":[],"discards":["AC","5C"],"draws":["6H","KS"]},{"dealt":["6C","7C","3H","JC","KD"],"held":[],"discards":["7C","JC"],"draws":["JH","AD"]},{"dealt":["4S","AH","7D","7H","7S"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"e6d3684b7af7196cc0ad3d16c004c83672ca06f366b1079aec044d6e76696544","stock":["QH","2D","2S","2H","5H","3C","2C","6D","QC","QD","3D","JS","KC","4C","AS","4D","QS","4H","JD","5D"],"pile":["5S","7C","JC","AC","5C"],"reshuffles":0},"swap_position":0},"step":21,"settled":true,"closing":true,"earlier_dealers":[1,2],"last_hands":[3,3,3],"forfeits":[],"carried_earlier":0},"version":59,"turn":60,"reminded":false,"last_nets":[-20,10,10],"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('d46d44e5b3b8',1456074443980800032,1456074443980800035,'poker-roulette',31,0,0,NULL,1.76722566471000409123e+09,1.76722572442000389102e+09,'{"format":2,"table":{"id":"d46d44e5b3b8","guild_id":1456074443980800032,"channel_id":1456074443980800035,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"deck":"french","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"4e0f27f9f7a910b6b6683480fc91baefae179bf759340f6cf6c1f9810d387dd4","since":1767225709.420004,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456074715394211840","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":25,"move":{"action":"raise","cards":[],"number":45},"at":1767225709.100004},"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456074715478097920","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":23,"move":{"action":"fold","cards":[],"number":0},"at":1767225708.460004},"ready_after":0},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456074715561984000","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":26,"move":{"action":"fold","cards":[],"number":0},"at":1767225709.420004},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"shoe":{"secret":"4e0f27f9f7a910b6b6683480fc91baefae179bf759340f6cf6c1f9810d387dd4","nonces":["1456074715394211840","1456074715478097920","1456074715561984000"]},"length":3,"stacks":[270,15,15],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["JC"],"kept":["JC"]},{"kind":"stock","seat":1,"cards":["TC"],"kept":["TC"]},{"kind":"stock","seat":2,"cards":["5S"],"kept":["5S"]},{"kind":"active","seat":0,"cards":["8H","6C"],"kept":["6C"]},{"kind":"active","seat":1,"cards":["3D","9D"],"kept":[]},{"kind":"active","seat":2,"cards":["4C","TD"],"kept":[]},{"kind":"active","seat":0,"cards":["5C","KD"],"kept":["5C"]},{"kind":"active","seat":1,"cards":["AD","7H"],"kept":[]},{"kind":"active","seat":2,"cards":["QC","4D"],"kept":[]},{"kind":"active","seat":0,"cards":["6S","4H"],"kept":[]},{"kind":"active","seat":1,"cards":["JH","9H"],"kept":[]},{"kind":"active","seat":2,"cards":["JS","2S"],"kept":["JS","2S"]},{"kind":"active","seat":0,"cards":["4S","AH"],"kept":[]},{"kind":"active","seat":1,"cards":["TH","QH"],"kept":["TH"]},{"kind":"active","seat":2,"cards":["KS","2H"],"kept":["KS"]},{"kind":"active","seat":0,"cards":["8C","5D"],"kept":["8C"]},{"kind":"active","seat":1,"cards":["AC","8S"],"kept":["AC"]},{"kind":"active","seat":2,"cards":["7S","KH"],"kept":["7S"]},{"kind":"active","seat":0,"cards":["9C","7C"],"kept":["9C"]},{"kind":"active","seat":1,"cards":["8D","2D"],"kept":[]},{"kind":"active","seat":1,"cards":["6D","QS"],"kept":[]},{"kind":"active","seat":1,"cards":["TS","X2"],"kept":["TS","X2"]}],"dealt":22,"betting":{"order":[0,1,2],"still_in":[0],"antes":[5,5,5],"bets":[45,0,30],"behind":[180,15,15],"acted_at":[45,15,45],"step":15,"turn":null,"actions":[{"kind":"raise","seat":0,"bet":15},{"kind":"fold","seat":1,"bet":0},{"kind":"raise","seat":2,"bet":30},{"kind":"raise","seat":0,"bet":45},{"kind":"fold","seat":2,"bet":30}]},"lingering":false},"step":8,"settled":true,"closing":true,"earlier_dealers":[0,1],"last_hands":[3,3,3],"forfeits":[],"carried_earlier":0},"version":31,"turn":27,"reminded":false,"last_nets":[40,-5,-35],"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('bd004eadfe8b',1456074443980800032,1456075016293580801,'poker-roulette',47,0,1,NULL,1.76722573645000410077e+09,1.76722573845000410081e+09,'{"format":2,"table":{"id":"bd004eadfe8b","guild_id":1456074443980800032,"channel_id":1456075016293580801,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074965878046744,"secret":"16ca5f700608eca9153d28821562a11be30348c7a421e82944385c857e1007d7","since":1767225738.450004,"players":[{"user_id":1456074965878046744,"name":"Guest 1","kind":"human","nonce":"1456074965961932800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":43,"move":{"action":"check","cards":[],"number":0},"at":1767225738.450004},"ready_after":0},{"user_id":1456074965878046745,"name":"Guest 2","kind":"human","nonce":"1456074974350540800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":44,"move":{"action":"check","cards":[],"number":0},"at":1767225738.450004},"ready_after":0},{"user_id":1456074965878046746,"name":"Guest 3","kind":"human","nonce":"1456074982739148800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":45,"move":{"action":"check","cards":[],"number":0},"at":1767225738.450004},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"16ca5f700608eca9153d28821562a11be30348c7a421e82944385c857e1007d7","nonces":["1456074965961932800","1456074974350540800","1456074982739148800"]},"length":6,"stacks":[128,117,55],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["3D"],"kept":["3D"]},{"kind":"stock","seat":1,"cards":["AD"],"kept":["AD"]},{"kind":"stock","seat":2,"cards":["6S"],"kept":["6S"]},{"kind":"active","seat":0,"cards":["TD","6C"],"kept":["TD"]},{"kind":"active","seat":1,"cards":["6H","QD"],"kept":["QD"]},{"kind":"active","seat":2,"cards":["8C","5C"],"kept":[]},{"kind":"active","seat":0,"cards":["X2","3C"],"kept":["X2","3C"]},{"kind":"active","seat":1,"cards":["2C","QS"],"kept":[]},{"kind":"active","seat":2,"cards":["QH","5S"],"kept":["5S"]},{"kind":"active","seat":0,"cards":["KD","4S"],"kept":["KD"]},{"kind":"active","seat":1,"cards":["9D","AS"],"kept":["9D","AS"]},{"kind":"active","seat":2,"cards":["JC","8D"],"kept":[]},{"kind":"active","seat":1,"cards":["JD","2H"],"kept":["JD"]},{"kind":"active","seat":2,"cards":["7C","3H"],"kept":[]},{"kind":"active","seat":2,"cards":["7S","5H"],"kept":["7S"]},{"kind":"active","seat":2,"cards":["JS","7H"],"kept":["JS"]},{"kind":"active","seat":2,"cards":["8H","7D"],"kept":[]},{"kind":"active","seat":2,"cards":["TH","4H"],"kept":[]},{"kind":"active","seat":2,"cards":["6D","9C"],"kept":["6D"]}],"dealt":19,"betting":{"order":[0,1,2],"still_in":[0,1,2],"antes":[5,5,5],"bets":[0,0,0],"behind":[113,117,55],"acted_at":[0,0,0],"step":5,"turn":null,"actions":[{"kind":"check","seat":0,"bet":0},{"kind":"check","seat":1,"bet":0},{"kind":"check","seat":2,"bet":0}]},"lingering":false},"step":6,"settled":true,"closing":true,"earlier_dealers":[0,1],"last_hands":[6,6,6],"forfeits":[],"carried_earlier":0},"version":47,"turn":46,"reminded":false,"last_nets":[10,-5,-5],"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"7d942cc3d1f1","channel_id":1456074965878046743,"number":1,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('7baa0dc2a3a7',1456074443980800032,1456075016293580804,'poker-roulette',44,0,1,NULL,1.76722573645000410077e+09,1.76722573845000410081e+09,'{"format":2,"table":{"id":"7baa0dc2a3a7","guild_id":1456074443980800032,"channel_id":1456075016293580804,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074965878046749,"secret":"b95dac64d892da5efc8d5c7d438a96bb86399207685d2578acfb210bd6c8fb4e","since":1767225738.450004,"players":[{"user_id":1456074965878046749,"name":"Guest 6","kind":"human","nonce":"1456075007904972800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":42,"move":{"action":"fold","cards":[],"number":0},"at":1767225738.450004},"ready_after":0},{"user_id":1456074965878046748,"name":"Guest 5","kind":"human","nonce":"1456074999516364800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":41,"move":{"action":"raise","cards":[],"number":10},"at":1767225738.450004},"ready_after":0},{"user_id":1456074965878046747,"name":"Guest 4","kind":"human","nonce":"1456074991127756800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":29,"move":{"action":"call","cards":[],"number":0},"at":1767225738.450004},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"b95dac64d892da5efc8d5c7d438a96bb86399207685d2578acfb210bd6c8fb4e","nonces":["1456075007904972800","1456074999516364800","1456074991127756800"]},"length":6,"stacks":[210,90,0],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":1,"hand":{"ante":5,"dealer":1,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["TD"],"kept":["TD"]},{"kind":"stock","seat":1,"cards":["3S"],"kept":["3S"]},{"kind":"active","seat":0,"cards":["TS","6C"],"kept":["TS"]},{"kind":"active","seat":1,"cards":["JH","JC"],"kept":[]},{"kind":"active","seat":0,"cards":["3D","AD"],"kept":["3D","AD"]},{"kind":"active","seat":1,"cards":["5H","JS"],"kept":["JS"]},{"kind":"active","seat":0,"cards":["5C","AH"],"kept":[]},{"kind":"active","seat":1,"cards":["KC","QC"],"kept":[]},{"kind":"active","seat":0,"cards":["9S","AC"],"kept":[]},{"kind":"active","seat":1,"cards":["8D","6S"],"kept":["6S"]},{"kind":"active","seat":0,"cards":["2S","QD"],"kept":["QD"]},{"kind":"active","seat":1,"cards":["4S","2H"],"kept":["4S"]},{"kind":"active","seat":1,"cards":["2C","TH"],"kept":[]},{"kind":"active","seat":1,"cards":["KS","X1"],"kept":["X1"]}],"dealt":14,"betting":{"order":[0,1],"still_in":[1],"antes":[5,5,0],"bets":[0,10,0],"behind":[210,70,0],"acted_at":[10,10,null],"step":10,"turn":null,"actions":[{"kind":"check","seat":0,"bet":0},{"kind":"raise","seat":1,"bet":10},{"kind":"fold","seat":0,"bet":0}]},"lingering":false},"step":6,"settled":true,"closing":true,"earlier_dealers":[2,0],"last_hands":[6,6,4],"forfeits":[],"carried_earlier":0},"version":44,"turn":43,"reminded":false,"last_nets":[-5,5,0],"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"7d942cc3d1f1","channel_id":1456074965878046743,"number":1,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('268372da9eb7',1456074443980800032,1456075016293580801,'poker-roulette',41,0,1,NULL,1.76722578345000410075e+09,1.76722578545000410079e+09,'{"format":2,"table":{"id":"268372da9eb7","guild_id":1456074443980800032,"channel_id":1456075016293580801,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074965878046749,"secret":"3cd910b4a24a2ad9bb30b2fb253c649d8de3da970d560394e3f2c264d806aca5","since":1767225785.450004,"players":[{"user_id":1456074965878046749,"name":"Guest 6","kind":"human","nonce":"1456075007904972800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":39,"move":{"action":"call","cards":[],"number":0},"at":1767225785.450004},"ready_after":0},{"user_id":1456074965878046744,"name":"Guest 1","kind":"human","nonce":"1456074965961932800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":37,"move":{"action":"raise","cards":[],"number":117},"at":1767225785.450004},"ready_after":0},{"user_id":1456074965878046745,"name":"Guest 2","kind":"human","nonce":"1456074974350540800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":38,"move":{"action":"call","cards":[],"number":0},"at":1767225785.450004},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"3cd910b4a24a2ad9bb30b2fb253c649d8de3da970d560394e3f2c264d806aca5","nonces":["1456075007904972800","1456074965961932800","1456074974350540800"]},"length":6,"stacks":[0,300,0],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":5,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["4D"],"kept":["4D"]},{"kind":"stock","seat":1,"cards":["6D"],"kept":["6D"]},{"kind":"stock","seat":2,"cards":["8C"],"kept":["8C"]},{"kind":"active","seat":0,"cards":["X2","TH"],"kept":["X2"]},{"kind":"active","seat":1,"cards":["JD","3C"],"kept":["JD"]},{"kind":"active","seat":2,"cards":["QH","9H"],"kept":[]},{"kind":"active","seat":0,"cards":["6S","AC"],"kept":[]},{"kind":"active","seat":1,"cards":["5S","JC"],"kept":[]},{"kind":"active","seat":2,"cards":["2H","KS"],"kept":[]},{"kind":"active","seat":0,"cards":["2D","4H"],"kept":["2D","4H"]},{"kind":"active","seat":1,"cards":["X1","KH"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["2C","AD"],"kept":["2C"]},{"kind":"active","seat":0,"cards":["TD","TC"],"kept":["TD"]},{"kind":"active","seat":1,"cards":["3D","9D"],"kept":["3D","9D"]},{"kind":"active","seat":2,"cards":["5C","9C"],"kept":["5C","9C"]},{"kind":"active","seat":2,"cards":["4S","TS"],"kept":[]},{"kind":"active","seat":2,"cards":["AH","4C"],"kept":["4C"]}],"dealt":17,"betting":{"order":[0,1,2],"still_in":[0,1,2],"antes":[5,5,5],"bets":[58,117,107],"behind":[0,3,0],"acted_at":[117,117,117],"step":117,"turn":null,"actions":[{"kind":"check","seat":0,"bet":0},{"kind":"raise","seat":1,"bet":117},{"kind":"call","seat":2,"bet":107},{"kind":"call","seat":0,"bet":58}]},"lingering":false},"step":7,"settled":true,"closing":false,"earlier_dealers":[1],"last_hands":[5,5,5],"forfeits":[],"carried_earlier":0},"version":41,"turn":40,"reminded":false,"last_nets":[-63,175,-112],"attended_hand":5,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"7d942cc3d1f1","channel_id":1456074965878046743,"number":2,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('fb6c210f468f',1456074443980800032,1456075016293580804,'poker-roulette',5,1,1,1.76722638675000405308e+09,1.76722578345000410075e+09,1.76722580675000405306e+09,'{"format":2,"table":{"id":"fb6c210f468f","guild_id":1456074443980800032,"channel_id":1456075016293580804,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074965878046748,"secret":"4e019c2bf0fe282bd4b49280c790183afb5f69fb4d3226033d0141c531811333","since":1767225786.750004,"players":[{"user_id":1456074965878046748,"name":"Guest 5","kind":"human","nonce":"1456074999516364800","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":1456074965878046746,"name":"Guest 3","kind":"human","nonce":"1456074982739148800","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":1456074965878046747,"name":"Guest 4","kind":"human","nonce":"1456074991127756800","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"4e019c2bf0fe282bd4b49280c790183afb5f69fb4d3226033d0141c531811333","nonces":["1456074999516364800","1456074982739148800","1456074991127756800"]},"length":6,"stacks":[100,100,100],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":1,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["QD"],"kept":["QD"]},{"kind":"stock","seat":1,"cards":["4H"],"kept":["4H"]},{"kind":"stock","seat":2,"cards":["TH"],"kept":["TH"]},{"kind":"active","seat":0,"cards":["3C","5S"],"kept":[]},{"kind":"active","seat":1,"cards":["7C","9S"],"kept":[]},{"kind":"active","seat":2,"cards":["9C","TC"],"kept":["TC"]},{"kind":"active","seat":0,"cards":["JH","8C"],"kept":[]},{"kind":"active","seat":1,"cards":["5C","JS"],"kept":[]},{"kind":"active","seat":2,"cards":["QS","5H"],"kept":["5H"]},{"kind":"active","seat":0,"cards":["6C","6H"],"kept":[]},{"kind":"active","seat":1,"cards":["2C","6D"],"kept":[]},{"kind":"active","seat":2,"cards":["7S","AS"],"kept":[]},{"kind":"active","seat":0,"cards":["QH","3H"],"kept":["QH"]},{"kind":"active","seat":1,"cards":["KH","KS"],"kept":["KH"]},{"kind":"active","seat":2,"cards":["QC","KC"],"kept":[]},{"kind":"active","seat":0,"cards":["X1","TD"],"kept":["X1","TD"]},{"kind":"active","seat":1,"cards":["9D","JD"],"kept":[]},{"kind":"active","seat":2,"cards":["9H","KD"],"kept":["9H"]},{"kind":"active","seat":0,"cards":["5D","4D"],"kept":["5D"]},{"kind":"active","seat":1,"cards":["2S","7H"],"kept":["7H"]},{"kind":"active","seat":2,"cards":["X2","JC"],"kept":["X2"]},{"kind":"active","seat":1,"cards":["2H","TS"],"kept":["2H"]},{"kind":"active","seat":1,"cards":["3S","6S"],"kept":[]},{"kind":"active","seat":1,"cards":["3D","AH"],"kept":["AH"]}],"dealt":24,"betting":{"order":[0,1,2],"still_in":[0,1,2],"antes":[5,5,5],"bets":[0,0,0],"behind":[95,95,95],"acted_at":[null,null,null],"step":5,"turn":0,"actions":[]},"lingering":false},"step":3,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0},"version":5,"turn":4,"reminded":true,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"7d942cc3d1f1","channel_id":1456074965878046743,"number":2,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('6b5e248a8aeb',1456074443980800032,1456075238591692800,'julepe',34,1,0,1.76722642855000400545e+09,1.76722578945000410076e+09,1.76722584855000400543e+09,'{"format":2,"table":{"id":"6b5e248a8aeb","guild_id":1456074443980800032,"channel_id":1456075238591692800,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"64f33bdcf8e85f8c07e56f3ba35a8a67298a868322f9045811e7d4f31834f3d8","since":1767225828.550004,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075238591692801","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":31,"move":{"action":"play","cards":["4H"],"number":0},"at":1767225828.230004},"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075238675578880","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":32,"move":{"action":"play","cards":["KD"],"number":0},"at":1767225828.550004},"ready_after":0},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456075238759464960","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":28,"move":{"action":"discard","cards":["7C","4C"],"number":0},"at":1767225827.590004},"ready_after":0},{"user_id":1456074443980800039,"name":"Di","kind":"human","nonce":"1456075238759464962","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":30,"move":{"action":"discard","cards":["7D","6D"],"number":0},"at":1767225827.910004},"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"64f33bdcf8e85f8c07e56f3ba35a8a67298a868322f9045811e7d4f31834f3d8","nonces":["1456075238591692801","1456075238675578880","1456075238759464960","1456075238759464962"]},"length":8,"stacks":[85,115,100,100],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":3,"dealer":3,"hand":{"table":{"ante":5,"must_beat":false,"dealer":3,"stacks":[85,115,100,100],"carried":0,"turn_up":"6D","turn":2,"phase":"play","swapped":true,"passed":[],"playing":[0,1,2,3],"drawn":[0,2,2,2],"tricks":[],"trick":{"seats":[0,1],"cards":["4H","KD"],"winner":1},"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["JS","4H","5H","QD","5D"],"held":["JS","5H","QD","5D"],"discards":[],"draws":[]},{"dealt":["4S","QH","AS","2S","7H"],"held":["4S","AS","2S","5C"],"discards":["QH","7H"],"draws":["KD","5C"]},{"dealt":["3H","QS","7C","5S","4C"],"held":["3H","QS","5S","QC","3D"],"discards":["7C","4C"],"draws":["QC","3D"]},{"dealt":["AH","2D","6S","4D","7D"],"held":["2D","6S","4D","KH","6C"],"discards":["7D","6D"],"draws":["KH","6C"]}],"pack":{"seed":"3ffc8ba92fb8d696f0b4d65e52dd7fb3045645415c418a96c520f7d7cfbca8d5","stock":["6H","2C","2H","AC","KC","7S","JC","3C","JD","KS","AD","3S","JH"],"pile":["AH","QH","7H","7C","4C","7D","6D"],"reshuffles":0},"swap_position":0},"step":10,"settled":false,"closing":false,"earlier_dealers":[1,2],"last_hands":[2,2,2,2],"forfeits":[],"carried_earlier":0},"version":34,"turn":33,"reminded":true,"last_nets":[0,0,0,0],"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('0444f8cdc73a',1456074443980800032,1456075402672865284,'poker-roulette',21,1,0,1.76722645213000392914e+09,1.76722582857000398638e+09,1.76722587213000392912e+09,'{"format":2,"table":{"id":"0444f8cdc73a","guild_id":1456074443980800032,"channel_id":1456075402672865284,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"1faea7a29bb75d2dd15cfe8c513a9f950edc472eab136bdc8c307317977e66cc","since":1767225852.130004,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075402672865285","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":4,"move":{"action":"raise","cards":[],"number":10},"at":1767225832.220004},"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075402756751360","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":12,"move":{"action":"check","cards":[],"number":0},"at":1767225851.790004},"ready_after":0},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456075402840637440","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":13,"move":{"action":"raise","cards":[],"number":20},"at":1767225852.110004},"ready_after":0},{"user_id":1456074443980800039,"name":"Di","kind":"human","nonce":"1456075402840637442","locale":"en","auto_play":false,"presence":"leaving","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":7,"move":{"action":"fold","cards":[],"number":0},"at":1767225833.180004},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"shoe":{"secret":"1faea7a29bb75d2dd15cfe8c513a9f950edc472eab136bdc8c307317977e66cc","nonces":["1456075402672865285","1456075402756751360","1456075402840637440","1456075402840637442"]},"length":8,"stacks":[115,95,95,95],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":0,"hand":{"ante":5,"dealer":0,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["TD"],"kept":["TD"]},{"kind":"stock","seat":2,"cards":["4H"],"kept":["4H"]},{"kind":"stock","seat":3,"cards":["8D"],"kept":["8D"]},{"kind":"stock","seat":0,"cards":["2C"],"kept":["2C"]},{"kind":"active","seat":1,"cards":["5S","9D"],"kept":["9D"]},{"kind":"active","seat":2,"cards":["KS","8H"],"kept":["8H"]},{"kind":"active","seat":3,"cards":["AC","8C"],"kept":["8C"]},{"kind":"active","seat":0,"cards":["X2","9H"],"kept":["X2"]},{"kind":"active","seat":1,"cards":["7D","QC"],"kept":["7D"]},{"kind":"active","seat":2,"cards":["7C","3H"],"kept":["3H"]},{"kind":"active","seat":3,"cards":["TC","6S"],"kept":[]},{"kind":"active","seat":0,"cards":["5C","3C"],"kept":["5C","3C"]},{"kind":"active","seat":1,"cards":["KH","6C"],"kept":[]},{"kind":"active","seat":2,"cards":["TS","3D"],"kept":[]},{"kind":"active","seat":3,"cards":["7H","6D"],"kept":["6D"]},{"kind":"active","seat":0,"cards":["AH","JD"],"kept":[]},{"kind":"active","seat":1,"cards":["9S","AS"],"kept":[]},{"kind":"active","seat":2,"cards":["X1","TH"],"kept":["X1","TH"]},{"kind":"active","seat":3,"cards":["2S","QD"],"kept":["QD"]},{"kind":"active","seat":0,"cards":["QS","JH"],"kept":[]},{"kind":"active","seat":1,"cards":["JS","9C"],"kept":[]},{"kind":"active","seat":3,"cards":["KC","AD"],"kept":["AD"]},{"kind":"active","seat":0,"cards":["4C","6H"],"kept":["4C"]},{"kind":"active","seat":1,"cards":["5D","2H"],"kept":["5D"]},{"kind":"active","seat":1,"cards":["QH","4D"],"kept":["4D"]}],"dealt":25,"betting":{"order":[1,2,3,0],"still_in":[1,2,0],"antes":[5,5,5,5],"bets":[0,0,20,0],"behind":[110,90,70,90],"acted_at":[null,0,20,20],"step":20,"turn":0,"actions":[{"kind":"check","seat":1,"bet":0},{"kind":"raise","seat":2,"bet":20},{"kind":"fold","seat":3,"bet":0}]},"lingering":false},"step":6,"settled":false,"closing":false,"earlier_dealers":[3],"last_hands":[1,1,1,1],"forfeits":[],"carried_earlier":0},"version":21,"turn":15,"reminded":true,"last_nets":[15,-5,-5,-5],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('db33ba030fc1',1456074443980800032,1456075501490667531,'julepe',7,1,0,1.76722589778000402447e+09,1.76722585213000392911e+09,1.76722587779000401501e+09,'{"format":2,"table":{"id":"db33ba030fc1","guild_id":1456074443980800032,"channel_id":1456075501490667531,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":0,"switches":{"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"}},"deck":"spanish","turn_seconds":600,"language":"en","drop_in":true},"host_id":1456075501490667532,"secret":"84226ec16a81fc47031de33f76b4c5444e72071c3e0c1bcc8f07f39fe59c422f","since":1767225877.780004,"players":[{"user_id":1456075501490667532,"name":"Ed","kind":"human","nonce":"1456075501490667535","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":2,"move":{"action":"pass","cards":[],"number":0},"at":1767225862.780004},"ready_after":0},{"user_id":1456075501490667533,"name":"Flo","kind":"human","nonce":"1456075501574553600","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":1,"move":{"action":"swap","cards":[],"number":0},"at":1767225862.460004},"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":0,"switches":{"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"}},"shoe":{"secret":"84226ec16a81fc47031de33f76b4c5444e72071c3e0c1bcc8f07f39fe59c422f","nonces":["1456075501490667535","1456075501574553600"]},"length":0,"stacks":[100,100],"carried_by":[0,0],"taken_home":[null,null],"number":2,"dealer":0,"hand":{"table":{"ante":5,"must_beat":true,"dealer":0,"stacks":[100,100],"carried":0,"turn_up":"5S","turn":0,"phase":"swap","swapped":false,"passed":[],"playing":[],"drawn":[],"tricks":[],"trick":null,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"},"hands":[{"dealt":["6C","JC","3D","JD","AH"],"held":["6C","JC","3D","JD","AH"],"discards":[],"draws":[]},{"dealt":["7S","4H","JS","2C","5H"],"held":["7S","4H","JS","2C","5H"],"discards":[],"draws":[]}],"pack":{"seed":"7db0203294289faebe7ac6073df11fbace24eb0a4db549372dc048514e6298ef","stock":["7D","AS","6D","AC","2S","AD","6H","KH","QD","4S","5D","KS","3C","KC","7H","JH","QC","3H","7C","6S","5C","4C","3S","4D","KD","QH","2D","2H","QS"],"pile":[],"reshuffles":0},"swap_position":null},"step":0,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0},"version":7,"turn":4,"reminded":false,"last_nets":[],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[{"player":{"user_id":1456075501490667532,"name":"Ed","kind":"human","nonce":"1456075501490667535","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"number":0,"wish":"play","chips":0,"carried":0,"bought":100,"taken_home":0,"ticket":0,"resting_since":0,"first_hand":1},{"player":{"user_id":1456075501490667533,"name":"Flo","kind":"human","nonce":"1456075501574553600","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"number":1,"wish":"play","chips":0,"carried":0,"bought":100,"taken_home":0,"ticket":1,"resting_since":0,"first_hand":1},{"player":{"user_id":1456075501490667534,"name":"Gus","kind":"human","nonce":"1456075609116508160","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"number":2,"wish":"play","chips":100,"carried":0,"bought":100,"taken_home":0,"ticket":6,"resting_since":0,"first_hand":0}],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('88c2cb11df2a',1456074443980800032,1456075609116508165,'julepe',2,1,0,1.76722677781000399592e+09,1.76722587779000401501e+09,1.76722587781000399585e+09,'{"format":2,"table":{"id":"88c2cb11df2a","guild_id":1456074443980800032,"channel_id":1456075609116508165,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"eb37dd28efd75541c4660287327fb3f3128c0b2b0aa41aa87db8dd45639ef0a5","since":1767225877.810004,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075609116508166","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075609200394240","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0}],"match":null,"version":2,"turn":0,"reminded":false,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('fec12ab6634b',1456074443980800032,1456075609284280320,'julepe',6,1,1,1.76722590133000707632e+09,1.76722587783000397677e+09,1.76722588133000707631e+09,'{"format":2,"table":{"id":"fec12ab6634b","guild_id":1456074443980800032,"channel_id":1456075609284280320,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"7a536774a444dfb323b56e525e351a7fab0e49793f993b1d63ea0c061a8edf4f","since":1767225881.330007,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075609284280321","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":true,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"7a536774a444dfb323b56e525e351a7fab0e49793f993b1d63ea0c061a8edf4f","nonces":["1456075609284280321"]},"length":6,"stacks":[100,100,100,100,100,100],"carried_by":[0,0,0,0,0,0],"taken_home":[null,null,null,null,null,null],"number":1,"dealer":1,"hand":{"table":{"ante":5,"must_beat":false,"dealer":1,"stacks":[100,100,100,100,100,100],"carried":0,"turn_up":"6C","turn":0,"phase":"declare","swapped":false,"passed":[2,3,4,5],"playing":[],"drawn":[],"tricks":[],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["4D","4C","AC","5D","7D"],"held":["4D","4C","AC","5D","7D"],"discards":[],"draws":[]},{"dealt":["6H","QS","2H","2C","JH"],"held":["6H","QS","2H","2C","JH"],"discards":[],"draws":[]},{"dealt":["JS","3S","3H","4H","6D"],"held":[],"discards":[],"draws":[]},{"dealt":["2D","5S","7S","QH","KC"],"held":[],"discards":[],"draws":[]},{"dealt":["3C","2S","5H","KH","AS"],"held":[],"discards":[],"draws":[]},{"dealt":["AH","KD","7H","JD","QC"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"b72b78658597e6253df308590d70962865b4da475dfad67c6613058de975b13d","stock":["5C","JC","3D","QD","6S","AD","KS","4S","7C"],"pile":["JS","3S","3H","4H","6D","2D","5S","7S","QH","KC","3C","2S","5H","KH","AS","AH","KD","7H","JD","QC"],"reshuffles":0},"swap_position":null},"step":5,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0},"version":6,"turn":6,"reminded":false,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"practice","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);
INSERT INTO "transfers" VALUES(1,1456074443980800032,'welcome:88fd3dbbe106413286152a1481f79ffb','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(2,1456074443980800032,'f5b16522b791:1:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(3,1456074443980800032,'welcome:a74e644b57ae47daa2f31ad6c1ff1f6f','welcome','',1767225600.02);
INSERT INTO "transfers" VALUES(4,1456074443980800032,'f5b16522b791:2:0','buy_in','',1767225600.02);
INSERT INTO "transfers" VALUES(5,1456074443980800032,'welcome:eeee24a7252445ccab326fde18729f6a','welcome','',1767225600.04);
INSERT INTO "transfers" VALUES(6,1456074443980800032,'f5b16522b791:3:0','buy_in','',1767225600.04);
INSERT INTO "transfers" VALUES(7,1456074443980800032,'f5b16522b791:18:0','hand','',1.76722560528000211714e+09);
INSERT INTO "transfers" VALUES(8,1456074443980800032,'f5b16522b791:38:0','hand','',1.76722562749000310904e+09);
INSERT INTO "transfers" VALUES(9,1456074443980800032,'f5b16522b791:58:0','hand','',1.76722564970000410077e+09);
INSERT INTO "transfers" VALUES(10,1456074443980800032,'f5b16522b791:59:0','cash_out','',1.76722566470000410081e+09);
INSERT INTO "transfers" VALUES(11,1456074443980800032,'d46d44e5b3b8:1:0','buy_in','',1.76722566471000409123e+09);
INSERT INTO "transfers" VALUES(12,1456074443980800032,'d46d44e5b3b8:2:0','buy_in','',1.7672256647300040722e+09);
INSERT INTO "transfers" VALUES(13,1456074443980800032,'d46d44e5b3b8:3:0','buy_in','',1.76722566475000405312e+09);
INSERT INTO "transfers" VALUES(14,1456074443980800032,'d46d44e5b3b8:13:0','hand','',1.76722566996000409128e+09);
INSERT INTO "transfers" VALUES(15,1456074443980800032,'d46d44e5b3b8:21:0','hand','',1.76722568953000402445e+09);
INSERT INTO "transfers" VALUES(16,1456074443980800032,'d46d44e5b3b8:30:0','hand','',1.76722570942000389102e+09);
INSERT INTO "transfers" VALUES(17,1456074443980800032,'d46d44e5b3b8:31:0','cash_out','',1.76722572442000389102e+09);
INSERT INTO "transfers" VALUES(18,1456074443980800032,'welcome:b4be7110d0254b08a355dfbf8bfc314c','welcome','',1.76722572443000388144e+09);
INSERT INTO "transfers" VALUES(19,1456074443980800032,'daily:ed73a6f4eff5484cbfb51bbe4101a5bf','daily','',1.76722572443000388144e+09);
INSERT INTO "transfers" VALUES(20,1456074443980800032,'gift:5fcb103c5c0848978bd7af7a91e1da3f','gift','',1.76722572443000388144e+09);
INSERT INTO "transfers" VALUES(21,1456074443980800032,'grant:8aaf5c86417242f7a8d2ef705be07db0','grant','',1.76722572443000388144e+09);
INSERT INTO "transfers" VALUES(22,1456074443980800032,'welcome:b0adb51a0e2041d4adb473007731f387','welcome','',1.76722572443000388144e+09);
INSERT INTO "transfers" VALUES(23,1456074443980800032,'daily:2f54b68259074720943813133f7ce3e0','daily','',1.76722572443000388144e+09);
INSERT INTO "transfers" VALUES(24,1456074443980800032,'closed:12','closed','',1.76722572443000388144e+09);
INSERT INTO "transfers" VALUES(25,1456074443980800032,'welcome:b1110b28e65b45e59371693334ebef5d','welcome','',1.76722572443000388144e+09);
INSERT INTO "transfers" VALUES(26,1456074443980800032,'night:7d942cc3d1f1:2:0','entry_fee','',1.7672257244500041008e+09);
INSERT INTO "transfers" VALUES(27,1456074443980800032,'welcome:3992759968434d2db43bb97fe5853473','welcome','',1.76722572645000410083e+09);
INSERT INTO "transfers" VALUES(28,1456074443980800032,'night:7d942cc3d1f1:3:0','entry_fee','',1.76722572645000410083e+09);
INSERT INTO "transfers" VALUES(29,1456074443980800032,'welcome:08d440aa79514fc0a207d6917493a659','welcome','',1.76722572845000410078e+09);
INSERT INTO "transfers" VALUES(30,1456074443980800032,'night:7d942cc3d1f1:4:0','entry_fee','',1.76722572845000410078e+09);
INSERT INTO "transfers" VALUES(31,1456074443980800032,'welcome:65078a1399da41bd9064be45c2f72d3c','welcome','',1.76722573045000410077e+09);
INSERT INTO "transfers" VALUES(32,1456074443980800032,'night:7d942cc3d1f1:5:0','entry_fee','',1.76722573045000410077e+09);
INSERT INTO "transfers" VALUES(33,1456074443980800032,'welcome:c7ed75c109104762a07a97ba427ac68c','welcome','',1.76722573245000410084e+09);
INSERT INTO "transfers" VALUES(34,1456074443980800032,'night:7d942cc3d1f1:6:0','entry_fee','',1.76722573245000410084e+09);
INSERT INTO "transfers" VALUES(35,1456074443980800032,'welcome:f3b821c6b6fd4c7f93b0c8c59814948b','welcome','',1.76722573445000410074e+09);
INSERT INTO "transfers" VALUES(36,1456074443980800032,'night:7d942cc3d1f1:7:0','entry_fee','',1.76722573445000410074e+09);
INSERT INTO "transfers" VALUES(37,1456074443980800032,'welcome:30d8a8bd5341498184f3b886ed3bbadb','welcome','',1.76722578745000410082e+09);
INSERT INTO "transfers" VALUES(38,1456074443980800032,'night:7d942cc3d1f1:23:0','entry_fee','',1.76722578745000410082e+09);
INSERT INTO "transfers" VALUES(39,1456074443980800032,'6b5e248a8aeb:1:0','buy_in','',1.76722578945000410076e+09);
INSERT INTO "transfers" VALUES(40,1456074443980800032,'6b5e248a8aeb:2:0','buy_in','',1.76722578947000408169e+09);
INSERT INTO "transfers" VALUES(41,1456074443980800032,'6b5e248a8aeb:3:0','buy_in','',1.76722578949000406261e+09);
INSERT INTO "transfers" VALUES(42,1456074443980800032,'welcome:ce64bc4bc3514790b9ff29cb28707e9c','welcome','',1.76722578949000406261e+09);
INSERT INTO "transfers" VALUES(43,1456074443980800032,'6b5e248a8aeb:4:0','buy_in','',1.76722578949000406261e+09);
INSERT INTO "transfers" VALUES(44,1456074443980800032,'6b5e248a8aeb:20:0','hand','',1.7672257950500040054e+09);
INSERT INTO "transfers" VALUES(45,1456074443980800032,'0444f8cdc73a:1:0','buy_in','',1.76722582857000398638e+09);
INSERT INTO "transfers" VALUES(46,1456074443980800032,'0444f8cdc73a:2:0','buy_in','',1.76722582859000396735e+09);
INSERT INTO "transfers" VALUES(47,1456074443980800032,'0444f8cdc73a:3:0','buy_in','',1.76722582861000394819e+09);
INSERT INTO "transfers" VALUES(48,1456074443980800032,'0444f8cdc73a:4:0','buy_in','',1.76722582861000394819e+09);
INSERT INTO "transfers" VALUES(49,1456074443980800032,'0444f8cdc73a:12:0','hand','',1.76722583318000388144e+09);
INSERT INTO "transfers" VALUES(50,1456074443980800032,'welcome:3590f86031ec41efa40d606d6d4d1ae9','welcome','',1.76722585213000392911e+09);
INSERT INTO "transfers" VALUES(51,1456074443980800032,'db33ba030fc1:1:0','buy_in','',1.76722585213000392911e+09);
INSERT INTO "transfers" VALUES(52,1456074443980800032,'welcome:2f6945ce724b4a489de6bf09e5dec99b','welcome','',1.76722585215000391007e+09);
INSERT INTO "transfers" VALUES(53,1456074443980800032,'db33ba030fc1:2:0','buy_in','',1.76722585215000391007e+09);
INSERT INTO "transfers" VALUES(54,1456074443980800032,'welcome:2ebc834910f84f8d97a297dbfdeb4f5b','welcome','',1.76722587779000401501e+09);
INSERT INTO "transfers" VALUES(55,1456074443980800032,'db33ba030fc1:7:0','buy_in','',1.76722587779000401501e+09);
INSERT INTO "transfers" VALUES(56,1456074443980800032,'88c2cb11df2a:1:0','buy_in','',1.76722587779000401501e+09);
INSERT INTO "transfers" VALUES(57,1456074443980800032,'88c2cb11df2a:2:0','buy_in','',1.76722587781000399585e+09);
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
COMMIT;
