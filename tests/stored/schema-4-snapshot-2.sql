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
INSERT INTO "accounts" VALUES(2,1456074443980800032,1456074443980800036,'wallet','',743);
INSERT INTO "accounts" VALUES(3,1456074443980800032,1456074443980800036,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(4,1456074443980800032,1456074443980800037,'wallet','',897);
INSERT INTO "accounts" VALUES(5,1456074443980800032,1456074443980800037,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(6,1456074443980800032,1456074443980800038,'wallet','',735);
INSERT INTO "accounts" VALUES(7,1456074443980800032,1456074443980800038,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(8,1456074443980800032,1456074443980800036,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(9,1456074443980800032,1456074443980800037,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(10,1456074443980800032,1456074443980800038,'seat','d46d44e5b3b8',0);
INSERT INTO "accounts" VALUES(11,1456074443980800032,1456074960421257217,'wallet','',1000);
INSERT INTO "accounts" VALUES(12,1456074443980800032,-12,'wallet','',0);
INSERT INTO "accounts" VALUES(13,1456074443980800032,1456074960421257240,'wallet','',980);
INSERT INTO "accounts" VALUES(14,1456074443980800032,1456074960421257240,'fee','b39581db992a',20);
INSERT INTO "accounts" VALUES(15,1456074443980800032,1456074960421257241,'wallet','',980);
INSERT INTO "accounts" VALUES(16,1456074443980800032,1456074960421257241,'fee','b39581db992a',20);
INSERT INTO "accounts" VALUES(17,1456074443980800032,1456074960421257242,'wallet','',980);
INSERT INTO "accounts" VALUES(18,1456074443980800032,1456074960421257242,'fee','b39581db992a',20);
INSERT INTO "accounts" VALUES(19,1456074443980800032,1456074960421257243,'wallet','',980);
INSERT INTO "accounts" VALUES(20,1456074443980800032,1456074960421257243,'fee','b39581db992a',20);
INSERT INTO "accounts" VALUES(21,1456074443980800032,1456074960421257244,'wallet','',980);
INSERT INTO "accounts" VALUES(22,1456074443980800032,1456074960421257244,'fee','b39581db992a',20);
INSERT INTO "accounts" VALUES(23,1456074443980800032,1456074960421257245,'wallet','',980);
INSERT INTO "accounts" VALUES(24,1456074443980800032,1456074960421257245,'fee','b39581db992a',20);
INSERT INTO "accounts" VALUES(25,1456074443980800032,1456074960421257246,'wallet','',980);
INSERT INTO "accounts" VALUES(26,1456074443980800032,1456074960421257246,'fee','b39581db992a',20);
INSERT INTO "accounts" VALUES(27,1456074443980800032,1456074443980800036,'seat','d806aca59c2b',85);
INSERT INTO "accounts" VALUES(28,1456074443980800032,1456074443980800037,'seat','d806aca59c2b',100);
INSERT INTO "accounts" VALUES(29,1456074443980800032,1456074443980800038,'seat','d806aca59c2b',115);
INSERT INTO "accounts" VALUES(30,1456074443980800032,1456074443980800039,'wallet','',800);
INSERT INTO "accounts" VALUES(31,1456074443980800032,1456074443980800039,'seat','d806aca59c2b',100);
INSERT INTO "accounts" VALUES(32,1456074443980800032,1456074443980800036,'seat','afb9176a9858',20);
INSERT INTO "accounts" VALUES(33,1456074443980800032,1456074443980800037,'seat','afb9176a9858',90);
INSERT INTO "accounts" VALUES(34,1456074443980800032,1456074443980800038,'seat','afb9176a9858',90);
INSERT INTO "accounts" VALUES(35,1456074443980800032,1456074443980800039,'seat','afb9176a9858',200);
INSERT INTO "accounts" VALUES(36,1456074443980800032,1456075433249341455,'wallet','',900);
INSERT INTO "accounts" VALUES(37,1456074443980800032,1456075433249341455,'seat','12d54e153ade',90);
INSERT INTO "accounts" VALUES(38,1456074443980800032,1456075433249341456,'wallet','',900);
INSERT INTO "accounts" VALUES(39,1456074443980800032,1456075433249341456,'seat','12d54e153ade',110);
INSERT INTO "accounts" VALUES(40,1456074443980800032,1456075433249341457,'wallet','',900);
INSERT INTO "accounts" VALUES(41,1456074443980800032,1456075433249341457,'seat','12d54e153ade',100);
INSERT INTO "accounts" VALUES(42,1456074443980800032,1456074443980800036,'seat','639ef0a52ab6',100);
INSERT INTO "accounts" VALUES(43,1456074443980800032,1456074443980800037,'seat','639ef0a52ab6',100);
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
INSERT INTO "actions" VALUES(1,1456074443980800032,1.76722572312999892238e+09,1456074960421257217,'set',0,'{"gift_cap": 200, "max_ante": 50}','card night',NULL);
INSERT INTO "actions" VALUES(2,1456074443980800032,1.76722572312999892238e+09,1456074960421257217,'grant',1456074443980800038,'{"chips": 75}','best loser','grant:ff0c54a171de4c798347d3ae946812d2');
INSERT INTO "actions" VALUES(3,1456074443980800032,1.76722572312999892238e+09,1456074960421257217,'season',0,'{"season": 1}','new year',NULL);
INSERT INTO "actions" VALUES(4,1456074443980800032,1.76722572312999892238e+09,1456074960421257217,'strike',1456074443980800038,'{}','lost on purpose',NULL);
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
INSERT INTO "attempts" VALUES(1456074443980800032,'2026-01-01',1456074443980800036,1,NULL,'[[]]','{"day":"2026-01-01","hands":[],"moves":[{"seat":3,"move":{"action":"swap","cards":[],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"stay","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["2S","JS","5C","QS"],"number":0}}]}');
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
INSERT INTO "challenges" VALUES(1456074443980800032,'2026-01-01','a2cb620fec805d607d609671d784ae9af3a0c32ddb54ff32bb48764f57623cf8',1767225865.7,1767312000.0,NULL);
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
INSERT INTO "entries" VALUES(2,10,165,1065);
INSERT INTO "entries" VALUES(2,11,-100,965);
INSERT INTO "entries" VALUES(2,17,8,973);
INSERT INTO "entries" VALUES(2,19,100,1073);
INSERT INTO "entries" VALUES(2,20,-30,1043);
INSERT INTO "entries" VALUES(2,39,-100,943);
INSERT INTO "entries" VALUES(2,45,-100,843);
INSERT INTO "entries" VALUES(2,57,-100,743);
INSERT INTO "entries" VALUES(3,2,100,100);
INSERT INTO "entries" VALUES(3,8,25,125);
INSERT INTO "entries" VALUES(3,9,40,165);
INSERT INTO "entries" VALUES(3,10,-165,0);
INSERT INTO "entries" VALUES(4,3,1000,1000);
INSERT INTO "entries" VALUES(4,4,-100,900);
INSERT INTO "entries" VALUES(4,10,75,975);
INSERT INTO "entries" VALUES(4,12,-100,875);
INSERT INTO "entries" VALUES(4,17,292,1167);
INSERT INTO "entries" VALUES(4,20,30,1197);
INSERT INTO "entries" VALUES(4,40,-100,1097);
INSERT INTO "entries" VALUES(4,46,-100,997);
INSERT INTO "entries" VALUES(4,58,-100,897);
INSERT INTO "entries" VALUES(5,4,100,100);
INSERT INTO "entries" VALUES(5,7,15,115);
INSERT INTO "entries" VALUES(5,8,-20,95);
INSERT INTO "entries" VALUES(5,9,-20,75);
INSERT INTO "entries" VALUES(5,10,-75,0);
INSERT INTO "entries" VALUES(6,5,1000,1000);
INSERT INTO "entries" VALUES(6,6,-100,900);
INSERT INTO "entries" VALUES(6,10,60,960);
INSERT INTO "entries" VALUES(6,13,-100,860);
INSERT INTO "entries" VALUES(6,21,75,935);
INSERT INTO "entries" VALUES(6,41,-100,835);
INSERT INTO "entries" VALUES(6,47,-100,735);
INSERT INTO "entries" VALUES(7,6,100,100);
INSERT INTO "entries" VALUES(7,7,-15,85);
INSERT INTO "entries" VALUES(7,8,-5,80);
INSERT INTO "entries" VALUES(7,9,-20,60);
INSERT INTO "entries" VALUES(7,10,-60,0);
INSERT INTO "entries" VALUES(8,11,100,100);
INSERT INTO "entries" VALUES(8,14,-75,25);
INSERT INTO "entries" VALUES(8,15,-5,20);
INSERT INTO "entries" VALUES(8,16,-12,8);
INSERT INTO "entries" VALUES(8,17,-8,0);
INSERT INTO "entries" VALUES(9,12,100,100);
INSERT INTO "entries" VALUES(9,14,150,250);
INSERT INTO "entries" VALUES(9,15,25,275);
INSERT INTO "entries" VALUES(9,16,17,292);
INSERT INTO "entries" VALUES(9,17,-292,0);
INSERT INTO "entries" VALUES(10,13,100,100);
INSERT INTO "entries" VALUES(10,14,-75,25);
INSERT INTO "entries" VALUES(10,15,-20,5);
INSERT INTO "entries" VALUES(10,16,-5,0);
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
INSERT INTO "entries" VALUES(29,41,100,100);
INSERT INTO "entries" VALUES(29,44,15,115);
INSERT INTO "entries" VALUES(30,42,1000,1000);
INSERT INTO "entries" VALUES(30,43,-100,900);
INSERT INTO "entries" VALUES(30,48,-100,800);
INSERT INTO "entries" VALUES(31,43,100,100);
INSERT INTO "entries" VALUES(32,45,100,100);
INSERT INTO "entries" VALUES(32,49,-80,20);
INSERT INTO "entries" VALUES(33,46,100,100);
INSERT INTO "entries" VALUES(33,49,-10,90);
INSERT INTO "entries" VALUES(34,47,100,100);
INSERT INTO "entries" VALUES(34,49,-10,90);
INSERT INTO "entries" VALUES(35,48,100,100);
INSERT INTO "entries" VALUES(35,49,100,200);
INSERT INTO "entries" VALUES(36,50,1000,1000);
INSERT INTO "entries" VALUES(36,51,-100,900);
INSERT INTO "entries" VALUES(37,51,100,100);
INSERT INTO "entries" VALUES(37,54,-10,90);
INSERT INTO "entries" VALUES(38,52,1000,1000);
INSERT INTO "entries" VALUES(38,53,-100,900);
INSERT INTO "entries" VALUES(39,53,100,100);
INSERT INTO "entries" VALUES(39,54,10,110);
INSERT INTO "entries" VALUES(40,55,1000,1000);
INSERT INTO "entries" VALUES(40,56,-100,900);
INSERT INTO "entries" VALUES(41,56,100,100);
INSERT INTO "entries" VALUES(42,57,100,100);
INSERT INTO "entries" VALUES(43,58,100,100);
CREATE TABLE fingerprints (
    name        TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "fingerprints" VALUES('commands','84afd9bfcf8b9ac8211419341c4867695c720542190068b776b03aa70f435f95');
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
INSERT INTO "hands" VALUES('f5b16522b791',1,1767225605.16,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":2,"stacks":[100,100,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["6D","3C","KD","3S","AC"]},{"type":"deal","seat":1,"cards":["5H","AS","JC","4H","5D"]},{"type":"deal","seat":2,"cards":["AH","QH","7C","JS","3D"]},{"type":"turn_up","card":"5S"},{"type":"swap","seat":2,"discard":"AH","position":0},{"type":"pass","seat":0},{"type":"stay","seat":1,"discards":["AS","JC"],"draws":["2S","4D"]},{"type":"stay","seat":2,"discards":["JS","5S"],"draws":["KH","5C"]},{"type":"play","seat":1,"card":"5D"},{"type":"play","seat":2,"card":"3D"},{"type":"play","seat":2,"card":"QH"},{"type":"play","seat":1,"card":"5H"},{"type":"play","seat":2,"card":"5C"},{"type":"play","seat":1,"card":"2S"},{"type":"play","seat":1,"card":"4D"},{"type":"play","seat":2,"card":"KH"},{"type":"play","seat":1,"card":"4H"},{"type":"play","seat":2,"card":"7C"}],"stacks_after":[100,115,85],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800042","1456074443980800045","1456074444064686080"]}');
INSERT INTO "hands" VALUES('f5b16522b791',2,1767225627.17,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":2,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":0,"stacks":[100,115,85],"carried":0,"events":[{"type":"deal","seat":1,"cards":["AD","QD","3H","3C","QC"]},{"type":"deal","seat":2,"cards":["AH","6D","JS","2S","4C"]},{"type":"deal","seat":0,"cards":["4H","5D","6C","2D","JH"]},{"type":"turn_up","card":"4D"},{"type":"swap","seat":0,"discard":"4H","position":0},{"type":"stay","seat":1,"discards":["AD","QD"],"draws":["7H","2C"]},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"play","seat":1,"card":"2C"},{"type":"play","seat":2,"card":"4C"},{"type":"play","seat":0,"card":"6C"},{"type":"play","seat":0,"card":"5D"},{"type":"play","seat":1,"card":"3C"},{"type":"play","seat":2,"card":"6D"},{"type":"play","seat":2,"card":"2S"},{"type":"play","seat":0,"card":"4D"},{"type":"play","seat":1,"card":"3H"},{"type":"play","seat":0,"card":"2D"},{"type":"play","seat":1,"card":"QC"},{"type":"play","seat":2,"card":"JS"},{"type":"play","seat":0,"card":"JH"},{"type":"play","seat":1,"card":"7H"},{"type":"play","seat":2,"card":"AH"}],"stacks_after":[125,95,80],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800042","1456074443980800045","1456074444064686080"]}');
INSERT INTO "hands" VALUES('f5b16522b791',3,1767225649.14,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":3,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human"],"dealer":1,"stacks":[125,95,80],"carried":0,"events":[{"type":"deal","seat":2,"cards":["2D","AC","3H","3C","5H"]},{"type":"deal","seat":0,"cards":["3D","3S","2H","QD","6D"]},{"type":"deal","seat":1,"cards":["JC","2S","QC","7C","6C"]},{"type":"turn_up","card":"KD"},{"type":"swap","seat":1,"discard":"JC","position":0},{"type":"stay","seat":2,"discards":["2D","AC"],"draws":["AH","7D"]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"stay","seat":1,"discards":["QC","KD"],"draws":["2C","AD"]},{"type":"play","seat":2,"card":"3C"},{"type":"play","seat":0,"card":"6D"},{"type":"play","seat":1,"card":"7C"},{"type":"play","seat":0,"card":"3S"},{"type":"play","seat":1,"card":"2S"},{"type":"play","seat":2,"card":"7D"},{"type":"play","seat":2,"card":"3H"},{"type":"play","seat":0,"card":"2H"},{"type":"play","seat":1,"card":"AD"},{"type":"play","seat":1,"card":"2C"},{"type":"play","seat":2,"card":"AH"},{"type":"play","seat":0,"card":"QD"},{"type":"play","seat":0,"card":"3D"},{"type":"play","seat":1,"card":"6C"},{"type":"play","seat":2,"card":"5H"}],"stacks_after":[165,75,60],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800042","1456074443980800045","1456074444064686080"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',1,1767225669.36,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"3D"},{"type":"stock","seat":1,"card":"TC"},{"type":"stock","seat":2,"card":"7D"},{"type":"active","seat":0,"cards":["KH","AC"],"kept":[]},{"type":"active","seat":1,"cards":["X2","3H"],"kept":["X2"]},{"type":"active","seat":2,"cards":["8S","8D"],"kept":["8D"]},{"type":"active","seat":0,"cards":["JH","7S"],"kept":[]},{"type":"active","seat":1,"cards":["5H","QD"],"kept":[]},{"type":"active","seat":2,"cards":["2C","6C"],"kept":[]},{"type":"active","seat":0,"cards":["QH","9C"],"kept":[]},{"type":"active","seat":1,"cards":["QC","9S"],"kept":["QC"]},{"type":"active","seat":2,"cards":["JC","AD"],"kept":["AD"]},{"type":"active","seat":0,"cards":["6D","5D"],"kept":["6D","5D"]},{"type":"active","seat":1,"cards":["4S","TS"],"kept":["TS"]},{"type":"active","seat":2,"cards":["8H","5S"],"kept":[]},{"type":"active","seat":0,"cards":["7C","QS"],"kept":[]},{"type":"active","seat":1,"cards":["AS","X1"],"kept":["X1"]},{"type":"active","seat":2,"cards":["6H","TD"],"kept":["TD"]},{"type":"active","seat":0,"cards":["9D","AH"],"kept":["9D"]},{"type":"active","seat":2,"cards":["9H","2D"],"kept":["2D"]},{"type":"active","seat":0,"cards":["5C","2S"],"kept":[]},{"type":"active","seat":0,"cards":["4D","KC"],"kept":["4D"]},{"type":"raise","seat":0,"to":5},{"type":"raise","seat":1,"to":10},{"type":"raise","seat":2,"to":15},{"type":"raise","seat":0,"to":70},{"type":"call","seat":1},{"type":"call","seat":2}],"stacks_after":[25,250,25],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074713045401600","1456074713045401603","1456074713129287680"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',2,1767225689.21,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[25,250,25],"carried":0,"events":[{"type":"stock","seat":1,"card":"4S"},{"type":"stock","seat":2,"card":"7C"},{"type":"stock","seat":0,"card":"8D"},{"type":"active","seat":1,"cards":["KC","2S"],"kept":["2S"]},{"type":"active","seat":2,"cards":["TH","AD"],"kept":[]},{"type":"active","seat":0,"cards":["3D","AS"],"kept":["3D"]},{"type":"active","seat":1,"cards":["8S","5C"],"kept":["8S"]},{"type":"active","seat":2,"cards":["X1","6S"],"kept":["X1"]},{"type":"active","seat":0,"cards":["7S","5S"],"kept":[]},{"type":"active","seat":1,"cards":["3S","2H"],"kept":["3S"]},{"type":"active","seat":2,"cards":["QD","AH"],"kept":[]},{"type":"active","seat":0,"cards":["TD","TS"],"kept":["TD"]},{"type":"active","seat":1,"cards":["5H","3H"],"kept":[]},{"type":"active","seat":2,"cards":["2D","TC"],"kept":["TC"]},{"type":"active","seat":0,"cards":["AC","4C"],"kept":[]},{"type":"active","seat":1,"cards":["QS","3C"],"kept":["QS"]},{"type":"active","seat":2,"cards":["JD","KH"],"kept":[]},{"type":"active","seat":0,"cards":["JC","QC"],"kept":[]},{"type":"active","seat":2,"cards":["JH","7H"],"kept":["7H"]},{"type":"active","seat":0,"cards":["8C","X2"],"kept":["8C","X2"]},{"type":"active","seat":2,"cards":["KD","4H"],"kept":[]},{"type":"active","seat":2,"cards":["JS","5D"],"kept":[]},{"type":"active","seat":2,"cards":["6H","9S"],"kept":[]},{"type":"active","seat":2,"cards":["9D","KS"],"kept":[]},{"type":"active","seat":2,"cards":["9C","8H"],"kept":["9C"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"fold","seat":0},{"type":"raise","seat":1,"to":37},{"type":"fold","seat":2}],"stacks_after":[20,275,5],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074713045401600","1456074713045401603","1456074713129287680"]}');
INSERT INTO "hands" VALUES('d46d44e5b3b8',3,1.76722570811999893187e+09,'{"format":1,"game":"poker-roulette","table":"d46d44e5b3b8","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[20,275,5],"carried":0,"events":[{"type":"stock","seat":2,"card":"5S"},{"type":"stock","seat":0,"card":"7D"},{"type":"stock","seat":1,"card":"QH"},{"type":"active","seat":2,"cards":["3S","KS"],"kept":["3S","KS"]},{"type":"active","seat":0,"cards":["2H","7C"],"kept":["7C"]},{"type":"active","seat":1,"cards":["TS","X1"],"kept":["X1"]},{"type":"active","seat":2,"cards":["5C","AH"],"kept":["5C"]},{"type":"active","seat":0,"cards":["9C","6D"],"kept":["6D"]},{"type":"active","seat":1,"cards":["8H","AC"],"kept":["8H"]},{"type":"active","seat":2,"cards":["KC","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["2S","4H"],"kept":[]},{"type":"active","seat":1,"cards":["9H","4D"],"kept":["9H"]},{"type":"active","seat":0,"cards":["JD","8S"],"kept":["JD"]},{"type":"active","seat":1,"cards":["TD","5H"],"kept":["5H"]},{"type":"active","seat":0,"cards":["4C","6C"],"kept":[]},{"type":"active","seat":0,"cards":["KH","9S"],"kept":[]},{"type":"active","seat":0,"cards":["3C","AS"],"kept":[]},{"type":"active","seat":0,"cards":["2D","9D"],"kept":["9D"]},{"type":"raise","seat":0,"to":7},{"type":"call","seat":1}],"stacks_after":[8,292,0],"carried_after":0,"commitment":"cb8ad94569f32c972bd7b144c57245029768448b5f2f2f68c03b4c566c02dabb","nonces":["1456074713045401600","1456074713045401603","1456074713129287680"]}');
INSERT INTO "hands" VALUES('067797b07a35',1,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"067797b07a35","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"8D"},{"type":"stock","seat":1,"card":"AH"},{"type":"stock","seat":2,"card":"2C"},{"type":"active","seat":0,"cards":["3H","4S"],"kept":[]},{"type":"active","seat":1,"cards":["JD","5S"],"kept":[]},{"type":"active","seat":2,"cards":["6H","AD"],"kept":[]},{"type":"active","seat":0,"cards":["TH","9H"],"kept":[]},{"type":"active","seat":1,"cards":["KC","8S"],"kept":[]},{"type":"active","seat":2,"cards":["QS","3C"],"kept":["3C"]},{"type":"active","seat":0,"cards":["5D","JC"],"kept":["5D"]},{"type":"active","seat":1,"cards":["9D","5H"],"kept":["5H"]},{"type":"active","seat":2,"cards":["QH","TC"],"kept":["TC"]},{"type":"active","seat":0,"cards":["2H","2D"],"kept":["2D"]},{"type":"active","seat":1,"cards":["4H","7H"],"kept":["4H","7H"]},{"type":"active","seat":2,"cards":["JH","4C"],"kept":["4C"]},{"type":"active","seat":0,"cards":["KH","TD"],"kept":["TD"]},{"type":"active","seat":1,"cards":["7D","8H"],"kept":["8H"]},{"type":"active","seat":2,"cards":["QD","6C"],"kept":["6C"]},{"type":"active","seat":0,"cards":["AS","2S"],"kept":[]},{"type":"active","seat":0,"cards":["3D","KD"],"kept":["KD"]},{"type":"check","seat":0},{"type":"raise","seat":1,"to":15},{"type":"call","seat":2},{"type":"call","seat":0}],"stacks_after":[80,140,80],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456075002448183296","1456074977282359296","1456074968893751296"]}');
INSERT INTO "hands" VALUES('067797b07a35',2,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"067797b07a35","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[80,140,80],"carried":0,"events":[{"type":"stock","seat":1,"card":"QH"},{"type":"stock","seat":2,"card":"QD"},{"type":"stock","seat":0,"card":"2S"},{"type":"active","seat":1,"cards":["KC","JH"],"kept":["JH"]},{"type":"active","seat":2,"cards":["KS","4D"],"kept":["4D"]},{"type":"active","seat":0,"cards":["2D","TC"],"kept":["2D"]},{"type":"active","seat":1,"cards":["3H","3D"],"kept":["3H"]},{"type":"active","seat":2,"cards":["2H","5C"],"kept":[]},{"type":"active","seat":0,"cards":["X2","KH"],"kept":["X2"]},{"type":"active","seat":1,"cards":["JC","8D"],"kept":[]},{"type":"active","seat":2,"cards":["8S","7C"],"kept":[]},{"type":"active","seat":0,"cards":["6D","QC"],"kept":[]},{"type":"active","seat":1,"cards":["X1","5D"],"kept":["X1"]},{"type":"active","seat":2,"cards":["6C","AH"],"kept":[]},{"type":"active","seat":0,"cards":["QS","3S"],"kept":["QS","3S"]},{"type":"active","seat":1,"cards":["2C","TH"],"kept":["TH"]},{"type":"active","seat":2,"cards":["AC","KD"],"kept":["KD"]},{"type":"active","seat":2,"cards":["6S","5S"],"kept":[]},{"type":"active","seat":2,"cards":["9H","7H"],"kept":[]},{"type":"active","seat":2,"cards":["8C","4C"],"kept":[]},{"type":"active","seat":2,"cards":["4S","6H"],"kept":[]},{"type":"active","seat":2,"cards":["9C","7S"],"kept":[]},{"type":"active","seat":2,"cards":["TD","AS"],"kept":["TD"]},{"type":"active","seat":2,"cards":["9S","JD"],"kept":["JD"]},{"type":"raise","seat":1,"to":15},{"type":"call","seat":2},{"type":"call","seat":0}],"stacks_after":[60,180,60],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456075002448183296","1456074977282359296","1456074968893751296"]}');
INSERT INTO "hands" VALUES('067797b07a35',3,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"067797b07a35","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[60,180,60],"carried":0,"events":[{"type":"stock","seat":2,"card":"6D"},{"type":"stock","seat":0,"card":"AS"},{"type":"stock","seat":1,"card":"7S"},{"type":"active","seat":2,"cards":["9D","5D"],"kept":["9D","5D"]},{"type":"active","seat":0,"cards":["4D","6H"],"kept":[]},{"type":"active","seat":1,"cards":["KS","X2"],"kept":["KS","X2"]},{"type":"active","seat":2,"cards":["6C","5H"],"kept":["6C"]},{"type":"active","seat":0,"cards":["7C","8H"],"kept":[]},{"type":"active","seat":1,"cards":["3C","TS"],"kept":["TS"]},{"type":"active","seat":2,"cards":["TH","7D"],"kept":["7D"]},{"type":"active","seat":0,"cards":["TC","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["3H","KH"],"kept":[]},{"type":"active","seat":0,"cards":["QC","QS"],"kept":["QS"]},{"type":"active","seat":1,"cards":["2C","2D"],"kept":[]},{"type":"active","seat":0,"cards":["8C","7H"],"kept":[]},{"type":"active","seat":1,"cards":["8D","JD"],"kept":[]},{"type":"active","seat":0,"cards":["JH","5C"],"kept":[]},{"type":"active","seat":1,"cards":["2S","AC"],"kept":["2S"]},{"type":"active","seat":0,"cards":["9H","JS"],"kept":["JS"]},{"type":"active","seat":0,"cards":["KC","3D"],"kept":[]},{"type":"active","seat":0,"cards":["AH","8S"],"kept":["8S"]},{"type":"raise","seat":2,"to":29},{"type":"call","seat":0},{"type":"call","seat":1}],"stacks_after":[128,146,26],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456075002448183296","1456074977282359296","1456074968893751296"]}');
INSERT INTO "hands" VALUES('067797b07a35',4,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"067797b07a35","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[128,146,26],"carried":0,"events":[{"type":"stock","seat":0,"card":"JC"},{"type":"stock","seat":1,"card":"5S"},{"type":"stock","seat":2,"card":"KC"},{"type":"active","seat":0,"cards":["KH","4S"],"kept":[]},{"type":"active","seat":1,"cards":["JS","4C"],"kept":["JS"]},{"type":"active","seat":2,"cards":["QC","9H"],"kept":["QC"]},{"type":"active","seat":0,"cards":["AS","8D"],"kept":[]},{"type":"active","seat":1,"cards":["AC","AH"],"kept":[]},{"type":"active","seat":2,"cards":["JD","5C"],"kept":["5C"]},{"type":"active","seat":0,"cards":["4D","3S"],"kept":[]},{"type":"active","seat":1,"cards":["2S","6D"],"kept":["2S"]},{"type":"active","seat":2,"cards":["KS","7C"],"kept":["KS","7C"]},{"type":"active","seat":0,"cards":["6S","4H"],"kept":[]},{"type":"active","seat":1,"cards":["QD","TC"],"kept":[]},{"type":"active","seat":0,"cards":["X2","9C"],"kept":["X2","9C"]},{"type":"active","seat":1,"cards":["8S","KD"],"kept":["8S"]},{"type":"active","seat":0,"cards":["TH","3C"],"kept":["3C"]},{"type":"active","seat":1,"cards":["TS","7S"],"kept":["TS"]},{"type":"active","seat":0,"cards":["TD","8C"],"kept":["8C"]},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"call","seat":2}],"stacks_after":[168,126,6],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456075002448183296","1456074977282359296","1456074968893751296"]}');
INSERT INTO "hands" VALUES('067797b07a35',5,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"067797b07a35","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[168,126,6],"carried":0,"events":[{"type":"stock","seat":1,"card":"2D"},{"type":"stock","seat":2,"card":"QH"},{"type":"stock","seat":0,"card":"JH"},{"type":"active","seat":1,"cards":["7S","QS"],"kept":[]},{"type":"active","seat":2,"cards":["QD","2C"],"kept":["QD"]},{"type":"active","seat":0,"cards":["2S","AS"],"kept":[]},{"type":"active","seat":1,"cards":["AH","8H"],"kept":[]},{"type":"active","seat":2,"cards":["8D","KH"],"kept":["KH"]},{"type":"active","seat":0,"cards":["JC","KC"],"kept":["JC"]},{"type":"active","seat":1,"cards":["4S","7D"],"kept":["7D"]},{"type":"active","seat":2,"cards":["9H","JS"],"kept":["9H"]},{"type":"active","seat":0,"cards":["9S","6C"],"kept":[]},{"type":"active","seat":1,"cards":["9D","JD"],"kept":["9D","JD"]},{"type":"active","seat":2,"cards":["AC","2H"],"kept":["2H"]},{"type":"active","seat":0,"cards":["5D","TS"],"kept":[]},{"type":"active","seat":1,"cards":["KS","8S"],"kept":[]},{"type":"active","seat":0,"cards":["X2","7H"],"kept":["X2","7H"]},{"type":"active","seat":1,"cards":["4D","5H"],"kept":["4D"]},{"type":"active","seat":0,"cards":["4H","4C"],"kept":["4H"]},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"check","seat":0}],"stacks_after":[163,136,1],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456075002448183296","1456074977282359296","1456074968893751296"]}');
INSERT INTO "hands" VALUES('067797b07a35',6,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"067797b07a35","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[163,136,1],"carried":0,"events":[{"type":"stock","seat":2,"card":"JD"},{"type":"stock","seat":0,"card":"QS"},{"type":"stock","seat":1,"card":"4C"},{"type":"active","seat":2,"cards":["AD","X1"],"kept":["AD","X1"]},{"type":"active","seat":0,"cards":["9H","JS"],"kept":["JS"]},{"type":"active","seat":1,"cards":["8H","5D"],"kept":[]},{"type":"active","seat":2,"cards":["8S","3D"],"kept":["3D"]},{"type":"active","seat":0,"cards":["4D","9S"],"kept":["9S"]},{"type":"active","seat":1,"cards":["6C","JH"],"kept":["6C"]},{"type":"active","seat":2,"cards":["3C","TC"],"kept":[]},{"type":"active","seat":0,"cards":["8D","TS"],"kept":["TS"]},{"type":"active","seat":1,"cards":["3S","5C"],"kept":["5C"]},{"type":"active","seat":2,"cards":["AH","2S"],"kept":[]},{"type":"active","seat":0,"cards":["3H","TH"],"kept":[]},{"type":"active","seat":1,"cards":["4H","4S"],"kept":["4H","4S"]},{"type":"active","seat":2,"cards":["9C","6S"],"kept":[]},{"type":"active","seat":0,"cards":["7H","6H"],"kept":[]},{"type":"active","seat":2,"cards":["5H","QH"],"kept":[]},{"type":"active","seat":0,"cards":["7D","KD"],"kept":[]},{"type":"active","seat":2,"cards":["8C","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["AC","2C"],"kept":[]},{"type":"active","seat":0,"cards":["QC","KC"],"kept":["QC"]},{"type":"check","seat":0},{"type":"check","seat":1}],"stacks_after":[158,139,3],"carried_after":0,"commitment":"efec77a89f50a3339c758a9d42434ea351402a0be6cf64ea5a044af7ec5ec044","nonces":["1456075002448183296","1456074977282359296","1456074968893751296"]}');
INSERT INTO "hands" VALUES('f7d78dc45f04',1,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"f7d78dc45f04","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":1,"card":"7H"},{"type":"stock","seat":2,"card":"KS"},{"type":"stock","seat":0,"card":"JC"},{"type":"active","seat":1,"cards":["9D","JS"],"kept":[]},{"type":"active","seat":2,"cards":["8D","QH"],"kept":[]},{"type":"active","seat":0,"cards":["9H","5H"],"kept":[]},{"type":"active","seat":1,"cards":["KC","2S"],"kept":[]},{"type":"active","seat":2,"cards":["6D","JH"],"kept":[]},{"type":"active","seat":0,"cards":["4H","AC"],"kept":["AC"]},{"type":"active","seat":1,"cards":["TS","KD"],"kept":[]},{"type":"active","seat":2,"cards":["QS","6C"],"kept":["QS"]},{"type":"active","seat":0,"cards":["7D","TC"],"kept":["TC"]},{"type":"active","seat":1,"cards":["3D","2D"],"kept":[]},{"type":"active","seat":2,"cards":["JD","4D"],"kept":[]},{"type":"active","seat":0,"cards":["8C","6S"],"kept":["8C"]},{"type":"active","seat":1,"cards":["AS","7C"],"kept":["7C"]},{"type":"active","seat":2,"cards":["9C","4C"],"kept":[]},{"type":"active","seat":0,"cards":["6H","5C"],"kept":["5C"]},{"type":"active","seat":1,"cards":["5D","5S"],"kept":[]},{"type":"active","seat":2,"cards":["7S","TH"],"kept":["7S"]},{"type":"active","seat":1,"cards":["QC","8S"],"kept":[]},{"type":"active","seat":2,"cards":["QD","3S"],"kept":["3S"]},{"type":"active","seat":1,"cards":["AH","AD"],"kept":["AH"]},{"type":"active","seat":2,"cards":["TD","3C"],"kept":[]},{"type":"active","seat":1,"cards":["X2","8H"],"kept":["X2","8H"]},{"type":"active","seat":2,"cards":["2C","KH"],"kept":["KH"]},{"type":"check","seat":1},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[110,95,95],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074960505143296","1456074994059575296","1456074985670967296"]}');
INSERT INTO "hands" VALUES('f7d78dc45f04',2,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"f7d78dc45f04","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[110,95,95],"carried":0,"events":[{"type":"stock","seat":2,"card":"7D"},{"type":"stock","seat":0,"card":"KS"},{"type":"stock","seat":1,"card":"AH"},{"type":"active","seat":2,"cards":["7C","TC"],"kept":["7C"]},{"type":"active","seat":0,"cards":["9C","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["2H","KH"],"kept":["2H","KH"]},{"type":"active","seat":2,"cards":["4H","AC"],"kept":[]},{"type":"active","seat":0,"cards":["3H","6D"],"kept":[]},{"type":"active","seat":1,"cards":["2C","2S"],"kept":[]},{"type":"active","seat":2,"cards":["3S","QS"],"kept":[]},{"type":"active","seat":0,"cards":["5H","5S"],"kept":["5S"]},{"type":"active","seat":1,"cards":["AS","AD"],"kept":["AS","AD"]},{"type":"active","seat":2,"cards":["4D","JH"],"kept":["4D"]},{"type":"active","seat":0,"cards":["JS","9D"],"kept":["JS"]},{"type":"active","seat":2,"cards":["QC","5C"],"kept":[]},{"type":"active","seat":0,"cards":["7S","TD"],"kept":["7S"]},{"type":"active","seat":2,"cards":["6H","JD"],"kept":["JD"]},{"type":"active","seat":2,"cards":["5D","JC"],"kept":["5D"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"fold","seat":2}],"stacks_after":[135,75,90],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074960505143296","1456074994059575296","1456074985670967296"]}');
INSERT INTO "hands" VALUES('f7d78dc45f04',3,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"f7d78dc45f04","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[135,75,90],"carried":0,"events":[{"type":"stock","seat":0,"card":"7C"},{"type":"stock","seat":1,"card":"QC"},{"type":"stock","seat":2,"card":"9H"},{"type":"active","seat":0,"cards":["KD","2S"],"kept":[]},{"type":"active","seat":1,"cards":["5S","9S"],"kept":[]},{"type":"active","seat":2,"cards":["AC","3C"],"kept":[]},{"type":"active","seat":0,"cards":["TS","8S"],"kept":[]},{"type":"active","seat":1,"cards":["8H","X2"],"kept":["X2"]},{"type":"active","seat":2,"cards":["9D","QS"],"kept":["9D"]},{"type":"active","seat":0,"cards":["JS","6D"],"kept":[]},{"type":"active","seat":1,"cards":["8C","4C"],"kept":["8C","4C"]},{"type":"active","seat":2,"cards":["AD","AH"],"kept":["AH"]},{"type":"active","seat":0,"cards":["2C","3D"],"kept":["2C"]},{"type":"active","seat":1,"cards":["KC","6C"],"kept":["KC"]},{"type":"active","seat":2,"cards":["AS","TC"],"kept":[]},{"type":"active","seat":0,"cards":["5D","KS"],"kept":[]},{"type":"active","seat":2,"cards":["4S","JC"],"kept":[]},{"type":"active","seat":0,"cards":["7H","8D"],"kept":["7H"]},{"type":"active","seat":2,"cards":["QD","4H"],"kept":["4H"]},{"type":"active","seat":0,"cards":["2H","5C"],"kept":["5C"]},{"type":"active","seat":2,"cards":["JH","7S"],"kept":["JH"]},{"type":"active","seat":0,"cards":["5H","9C"],"kept":["9C"]},{"type":"check","seat":0},{"type":"check","seat":1},{"type":"check","seat":2}],"stacks_after":[130,85,85],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074960505143296","1456074994059575296","1456074985670967296"]}');
INSERT INTO "hands" VALUES('f7d78dc45f04',4,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"f7d78dc45f04","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[130,85,85],"carried":0,"events":[{"type":"stock","seat":1,"card":"4C"},{"type":"stock","seat":2,"card":"TS"},{"type":"stock","seat":0,"card":"8C"},{"type":"active","seat":1,"cards":["8D","6S"],"kept":[]},{"type":"active","seat":2,"cards":["9S","9D"],"kept":["9S"]},{"type":"active","seat":0,"cards":["2H","8S"],"kept":["8S"]},{"type":"active","seat":1,"cards":["7C","QH"],"kept":["7C"]},{"type":"active","seat":2,"cards":["3C","5D"],"kept":[]},{"type":"active","seat":0,"cards":["5S","KS"],"kept":[]},{"type":"active","seat":1,"cards":["TD","QC"],"kept":["QC"]},{"type":"active","seat":2,"cards":["6D","5H"],"kept":[]},{"type":"active","seat":0,"cards":["7D","9C"],"kept":["9C"]},{"type":"active","seat":1,"cards":["JS","4S"],"kept":["4S"]},{"type":"active","seat":2,"cards":["JH","AC"],"kept":[]},{"type":"active","seat":0,"cards":["3H","KH"],"kept":[]},{"type":"active","seat":1,"cards":["KC","AD"],"kept":["KC"]},{"type":"active","seat":2,"cards":["AS","8H"],"kept":["AS"]},{"type":"active","seat":0,"cards":["6C","3S"],"kept":["6C"]},{"type":"active","seat":2,"cards":["QS","QD"],"kept":["QS"]},{"type":"active","seat":0,"cards":["4H","AH"],"kept":[]},{"type":"active","seat":2,"cards":["6H","4D"],"kept":[]},{"type":"active","seat":0,"cards":["TH","2D"],"kept":[]},{"type":"active","seat":2,"cards":["2C","7S"],"kept":["7S"]},{"type":"active","seat":0,"cards":["JC","X2"],"kept":["X2"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"fold","seat":0},{"type":"fold","seat":1}],"stacks_after":[125,80,95],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074960505143296","1456074994059575296","1456074985670967296"]}');
INSERT INTO "hands" VALUES('f7d78dc45f04',5,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"f7d78dc45f04","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[125,80,95],"carried":0,"events":[{"type":"stock","seat":2,"card":"AH"},{"type":"stock","seat":0,"card":"8S"},{"type":"stock","seat":1,"card":"7C"},{"type":"active","seat":2,"cards":["3D","JC"],"kept":[]},{"type":"active","seat":0,"cards":["KD","4C"],"kept":[]},{"type":"active","seat":1,"cards":["X2","6C"],"kept":["X2","6C"]},{"type":"active","seat":2,"cards":["9D","TD"],"kept":[]},{"type":"active","seat":0,"cards":["3H","QH"],"kept":[]},{"type":"active","seat":1,"cards":["8C","6H"],"kept":["8C"]},{"type":"active","seat":2,"cards":["QC","9C"],"kept":[]},{"type":"active","seat":0,"cards":["TH","2S"],"kept":["2S"]},{"type":"active","seat":1,"cards":["3S","AD"],"kept":[]},{"type":"active","seat":2,"cards":["AC","5H"],"kept":["AC","5H"]},{"type":"active","seat":0,"cards":["7S","7D"],"kept":["7S"]},{"type":"active","seat":1,"cards":["3C","8D"],"kept":["3C"]},{"type":"active","seat":2,"cards":["6S","6D"],"kept":[]},{"type":"active","seat":0,"cards":["2C","2D"],"kept":[]},{"type":"active","seat":2,"cards":["TC","KS"],"kept":[]},{"type":"active","seat":0,"cards":["5C","4H"],"kept":[]},{"type":"active","seat":2,"cards":["4S","KC"],"kept":[]},{"type":"active","seat":0,"cards":["5S","JD"],"kept":["5S"]},{"type":"active","seat":2,"cards":["9S","8H"],"kept":["8H"]},{"type":"active","seat":0,"cards":["QS","X1"],"kept":["X1"]},{"type":"active","seat":2,"cards":["4D","TS"],"kept":[]},{"type":"active","seat":2,"cards":["9H","2H"],"kept":["9H"]},{"type":"check","seat":2},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"call","seat":2}],"stacks_after":[105,120,75],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074960505143296","1456074994059575296","1456074985670967296"]}');
INSERT INTO "hands" VALUES('f7d78dc45f04',6,1.76722573714999890322e+09,'{"format":1,"game":"poker-roulette","table":"f7d78dc45f04","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[105,120,75],"carried":0,"events":[{"type":"stock","seat":0,"card":"6H"},{"type":"stock","seat":1,"card":"KS"},{"type":"stock","seat":2,"card":"6C"},{"type":"active","seat":0,"cards":["TS","5H"],"kept":["5H"]},{"type":"active","seat":1,"cards":["8C","AD"],"kept":[]},{"type":"active","seat":2,"cards":["6D","QS"],"kept":["6D"]},{"type":"active","seat":0,"cards":["3C","3S"],"kept":[]},{"type":"active","seat":1,"cards":["5D","9S"],"kept":["9S"]},{"type":"active","seat":2,"cards":["QH","TH"],"kept":[]},{"type":"active","seat":0,"cards":["7S","JH"],"kept":["JH"]},{"type":"active","seat":1,"cards":["7D","JD"],"kept":[]},{"type":"active","seat":2,"cards":["JC","AH"],"kept":["JC"]},{"type":"active","seat":0,"cards":["TC","2H"],"kept":["2H"]},{"type":"active","seat":1,"cards":["X1","2D"],"kept":["X1"]},{"type":"active","seat":2,"cards":["7H","TD"],"kept":[]},{"type":"active","seat":0,"cards":["JS","QC"],"kept":[]},{"type":"active","seat":1,"cards":["2C","4C"],"kept":[]},{"type":"active","seat":2,"cards":["QD","X2"],"kept":["X2"]},{"type":"active","seat":0,"cards":["8H","KH"],"kept":["KH"]},{"type":"active","seat":1,"cards":["AS","5C"],"kept":["AS"]},{"type":"active","seat":2,"cards":["KD","9C"],"kept":["9C"]},{"type":"active","seat":1,"cards":["4S","3D"],"kept":["4S"]},{"type":"raise","seat":0,"to":15},{"type":"call","seat":1},{"type":"fold","seat":2}],"stacks_after":[85,145,70],"carried_after":0,"commitment":"f07eca8a0b48475663178d6ffd3484f61d94ecd12188941c2166ae36c5f05ec2","nonces":["1456074960505143296","1456074994059575296","1456074985670967296"]}');
INSERT INTO "hands" VALUES('6355a668306c',1,1.7672257841499989032e+09,'{"format":1,"game":"poker-roulette","table":"6355a668306c","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":1,"card":"3S"},{"type":"stock","seat":2,"card":"8D"},{"type":"stock","seat":0,"card":"3C"},{"type":"active","seat":1,"cards":["9S","TH"],"kept":["9S"]},{"type":"active","seat":2,"cards":["7H","2H"],"kept":[]},{"type":"active","seat":0,"cards":["KS","JH"],"kept":[]},{"type":"active","seat":1,"cards":["4C","7S"],"kept":["7S"]},{"type":"active","seat":2,"cards":["TS","3D"],"kept":["3D"]},{"type":"active","seat":0,"cards":["7D","5H"],"kept":[]},{"type":"active","seat":1,"cards":["9C","6C"],"kept":[]},{"type":"active","seat":2,"cards":["AD","X2"],"kept":["AD","X2"]},{"type":"active","seat":0,"cards":["4H","QS"],"kept":[]},{"type":"active","seat":1,"cards":["5D","5C"],"kept":[]},{"type":"active","seat":2,"cards":["4D","2C"],"kept":["4D"]},{"type":"active","seat":0,"cards":["JS","3H"],"kept":["3H"]},{"type":"active","seat":1,"cards":["7C","6S"],"kept":["6S"]},{"type":"active","seat":0,"cards":["JC","5S"],"kept":["JC"]},{"type":"active","seat":1,"cards":["TD","2S"],"kept":["2S"]},{"type":"active","seat":0,"cards":["9D","QC"],"kept":["QC"]},{"type":"active","seat":0,"cards":["8H","JD"],"kept":[]},{"type":"active","seat":0,"cards":["X1","2D"],"kept":["X1"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"call","seat":0},{"type":"call","seat":1}],"stacks_after":[80,80,140],"carried_after":0,"commitment":"d33e130e997d28e2594aa775e4b90f25d49a8de5d8cf8da1ae3760821cdfec3b","nonces":["1456075002448183296","1456074994059575296","1456074977282359296"]}');
INSERT INTO "hands" VALUES('6355a668306c',2,1.7672257841499989032e+09,'{"format":1,"game":"poker-roulette","table":"6355a668306c","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[80,80,140],"carried":0,"events":[{"type":"stock","seat":2,"card":"4H"},{"type":"stock","seat":0,"card":"QC"},{"type":"stock","seat":1,"card":"KH"},{"type":"active","seat":2,"cards":["2S","3C"],"kept":[]},{"type":"active","seat":0,"cards":["7D","8H"],"kept":[]},{"type":"active","seat":1,"cards":["JC","JS"],"kept":[]},{"type":"active","seat":2,"cards":["QD","6C"],"kept":[]},{"type":"active","seat":0,"cards":["5D","4S"],"kept":[]},{"type":"active","seat":1,"cards":["6H","TC"],"kept":["6H"]},{"type":"active","seat":2,"cards":["QS","2H"],"kept":["2H"]},{"type":"active","seat":0,"cards":["5C","4D"],"kept":["5C"]},{"type":"active","seat":1,"cards":["KC","3D"],"kept":["KC"]},{"type":"active","seat":2,"cards":["9H","TS"],"kept":["9H"]},{"type":"active","seat":0,"cards":["2D","3S"],"kept":[]},{"type":"active","seat":1,"cards":["3H","8C"],"kept":["3H"]},{"type":"active","seat":2,"cards":["KS","JD"],"kept":[]},{"type":"active","seat":0,"cards":["5S","X2"],"kept":["X2"]},{"type":"active","seat":1,"cards":["7H","2C"],"kept":["7H"]},{"type":"active","seat":2,"cards":["8D","9S"],"kept":[]},{"type":"active","seat":0,"cards":["9D","QH"],"kept":["QH"]},{"type":"active","seat":2,"cards":["AD","X1"],"kept":["X1"]},{"type":"active","seat":0,"cards":["TD","7C"],"kept":["7C"]},{"type":"active","seat":2,"cards":["6D","7S"],"kept":[]},{"type":"active","seat":2,"cards":["6S","AS"],"kept":[]},{"type":"active","seat":2,"cards":["4C","TH"],"kept":["TH"]},{"type":"raise","seat":2,"to":15},{"type":"fold","seat":0},{"type":"call","seat":1}],"stacks_after":[75,60,165],"carried_after":0,"commitment":"d33e130e997d28e2594aa775e4b90f25d49a8de5d8cf8da1ae3760821cdfec3b","nonces":["1456075002448183296","1456074994059575296","1456074977282359296"]}');
INSERT INTO "hands" VALUES('6355a668306c',3,1.7672257841499989032e+09,'{"format":1,"game":"poker-roulette","table":"6355a668306c","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[75,60,165],"carried":0,"events":[{"type":"stock","seat":0,"card":"4S"},{"type":"stock","seat":1,"card":"4H"},{"type":"stock","seat":2,"card":"KH"},{"type":"active","seat":0,"cards":["QD","3C"],"kept":[]},{"type":"active","seat":1,"cards":["6C","7S"],"kept":[]},{"type":"active","seat":2,"cards":["QC","QH"],"kept":["QH"]},{"type":"active","seat":0,"cards":["2C","7H"],"kept":[]},{"type":"active","seat":1,"cards":["KS","6D"],"kept":[]},{"type":"active","seat":2,"cards":["JS","5D"],"kept":[]},{"type":"active","seat":0,"cards":["9S","AC"],"kept":["9S"]},{"type":"active","seat":1,"cards":["9D","JD"],"kept":[]},{"type":"active","seat":2,"cards":["6S","TD"],"kept":[]},{"type":"active","seat":0,"cards":["AS","X2"],"kept":["AS","X2"]},{"type":"active","seat":1,"cards":["8S","2H"],"kept":["2H"]},{"type":"active","seat":2,"cards":["9C","TH"],"kept":["TH"]},{"type":"active","seat":0,"cards":["KD","4C"],"kept":["4C"]},{"type":"active","seat":1,"cards":["TC","8D"],"kept":[]},{"type":"active","seat":2,"cards":["7D","2D"],"kept":[]},{"type":"active","seat":1,"cards":["9H","AD"],"kept":["9H"]},{"type":"active","seat":2,"cards":["TS","JC"],"kept":[]},{"type":"active","seat":1,"cards":["7C","AH"],"kept":["AH"]},{"type":"active","seat":2,"cards":["3H","5H"],"kept":["3H","5H"]},{"type":"active","seat":1,"cards":["5S","3S"],"kept":[]},{"type":"active","seat":1,"cards":["KC","8H"],"kept":["8H"]},{"type":"raise","seat":0,"to":54},{"type":"call","seat":1},{"type":"call","seat":2}],"stacks_after":[16,178,106],"carried_after":0,"commitment":"d33e130e997d28e2594aa775e4b90f25d49a8de5d8cf8da1ae3760821cdfec3b","nonces":["1456075002448183296","1456074994059575296","1456074977282359296"]}');
INSERT INTO "hands" VALUES('6355a668306c',4,1.7672257841499989032e+09,'{"format":1,"game":"poker-roulette","table":"6355a668306c","hand":4,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[16,178,106],"carried":0,"events":[{"type":"stock","seat":1,"card":"AC"},{"type":"stock","seat":2,"card":"TH"},{"type":"stock","seat":0,"card":"6D"},{"type":"active","seat":1,"cards":["KH","AS"],"kept":["AS"]},{"type":"active","seat":2,"cards":["7S","6S"],"kept":[]},{"type":"active","seat":0,"cards":["JH","7H"],"kept":[]},{"type":"active","seat":1,"cards":["4H","3H"],"kept":[]},{"type":"active","seat":2,"cards":["9D","6C"],"kept":[]},{"type":"active","seat":0,"cards":["KC","QS"],"kept":[]},{"type":"active","seat":1,"cards":["2D","9H"],"kept":[]},{"type":"active","seat":2,"cards":["JD","9C"],"kept":[]},{"type":"active","seat":0,"cards":["2C","5C"],"kept":[]},{"type":"active","seat":1,"cards":["5D","5H"],"kept":[]},{"type":"active","seat":2,"cards":["TC","AD"],"kept":["TC"]},{"type":"active","seat":0,"cards":["6H","QH"],"kept":["6H"]},{"type":"active","seat":1,"cards":["TS","4D"],"kept":[]},{"type":"active","seat":2,"cards":["7C","4S"],"kept":[]},{"type":"active","seat":0,"cards":["KS","8S"],"kept":[]},{"type":"active","seat":1,"cards":["KD","QD"],"kept":[]},{"type":"active","seat":2,"cards":["QC","3D"],"kept":[]},{"type":"active","seat":0,"cards":["5S","3S"],"kept":[]},{"type":"active","seat":1,"cards":["JC","JS"],"kept":["JC"]},{"type":"active","seat":2,"cards":["X2","9S"],"kept":["X2"]},{"type":"active","seat":0,"cards":["8H","AH"],"kept":[]},{"type":"active","seat":1,"cards":["4C","2H"],"kept":["4C"]},{"type":"active","seat":2,"cards":["X1","8D"],"kept":["X1"]},{"type":"active","seat":0,"cards":["3C","8C"],"kept":[]},{"type":"active","seat":1,"cards":["TD","2S"],"kept":[]},{"type":"active","seat":2,"cards":["7D","KC"],"kept":[]},{"type":"active","seat":0,"cards":["5C","4D"],"kept":["4D"]},{"type":"active","seat":1,"cards":["2H","3C"],"kept":["3C"]},{"type":"active","seat":2,"cards":["9H","5S"],"kept":["9H"]},{"type":"active","seat":0,"cards":["3S","8H"],"kept":[]},{"type":"active","seat":0,"cards":["3H","7C"],"kept":[]},{"type":"active","seat":0,"cards":["7S","KH"],"kept":[]},{"type":"active","seat":0,"cards":["QS","AH"],"kept":[]},{"type":"active","seat":0,"cards":["2D","2S"],"kept":["2D"]},{"type":"active","seat":0,"cards":["9D","JS"],"kept":["9D"]},{"type":"check","seat":1},{"type":"raise","seat":2,"to":15},{"type":"fold","seat":0},{"type":"fold","seat":1}],"stacks_after":[11,173,116],"carried_after":0,"commitment":"d33e130e997d28e2594aa775e4b90f25d49a8de5d8cf8da1ae3760821cdfec3b","nonces":["1456075002448183296","1456074994059575296","1456074977282359296"]}');
INSERT INTO "hands" VALUES('6355a668306c',5,1.7672257841499989032e+09,'{"format":1,"game":"poker-roulette","table":"6355a668306c","hand":5,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[11,173,116],"carried":0,"events":[{"type":"stock","seat":2,"card":"JH"},{"type":"stock","seat":0,"card":"QC"},{"type":"stock","seat":1,"card":"JD"},{"type":"active","seat":2,"cards":["KD","8H"],"kept":["8H"]},{"type":"active","seat":0,"cards":["5H","9S"],"kept":[]},{"type":"active","seat":1,"cards":["5D","8C"],"kept":["5D"]},{"type":"active","seat":2,"cards":["3H","9H"],"kept":["3H","9H"]},{"type":"active","seat":0,"cards":["5C","6H"],"kept":["5C"]},{"type":"active","seat":1,"cards":["TH","TS"],"kept":[]},{"type":"active","seat":2,"cards":["JS","AD"],"kept":["JS"]},{"type":"active","seat":0,"cards":["5S","2H"],"kept":[]},{"type":"active","seat":1,"cards":["TC","9D"],"kept":["9D"]},{"type":"active","seat":0,"cards":["KH","QS"],"kept":["QS"]},{"type":"active","seat":1,"cards":["8S","7S"],"kept":[]},{"type":"active","seat":0,"cards":["4H","AS"],"kept":[]},{"type":"active","seat":1,"cards":["3S","7D"],"kept":["7D"]},{"type":"active","seat":0,"cards":["2S","2C"],"kept":["2C"]},{"type":"active","seat":1,"cards":["6S","KC"],"kept":[]},{"type":"active","seat":0,"cards":["AH","6C"],"kept":["6C"]},{"type":"active","seat":1,"cards":["6D","X1"],"kept":["X1"]},{"type":"check","seat":2},{"type":"check","seat":0},{"type":"raise","seat":1,"to":15},{"type":"raise","seat":2,"to":78},{"type":"call","seat":0},{"type":"call","seat":1}],"stacks_after":[0,267,33],"carried_after":0,"commitment":"d33e130e997d28e2594aa775e4b90f25d49a8de5d8cf8da1ae3760821cdfec3b","nonces":["1456075002448183296","1456074994059575296","1456074977282359296"]}');
INSERT INTO "hands" VALUES('6355a668306c',6,1.7672257841499989032e+09,'{"format":1,"game":"poker-roulette","table":"6355a668306c","hand":6,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[0,267,33],"carried":0,"events":[{"type":"stock","seat":1,"card":"AH"},{"type":"stock","seat":2,"card":"8H"},{"type":"active","seat":1,"cards":["X2","5C"],"kept":["X2"]},{"type":"active","seat":2,"cards":["2C","KC"],"kept":[]},{"type":"active","seat":1,"cards":["2D","9S"],"kept":[]},{"type":"active","seat":2,"cards":["JC","8C"],"kept":["8C"]},{"type":"active","seat":1,"cards":["KD","3D"],"kept":[]},{"type":"active","seat":2,"cards":["7D","3H"],"kept":["3H"]},{"type":"active","seat":1,"cards":["AS","6S"],"kept":["AS"]},{"type":"active","seat":2,"cards":["4S","3C"],"kept":[]},{"type":"active","seat":1,"cards":["9D","6D"],"kept":[]},{"type":"active","seat":2,"cards":["JS","AC"],"kept":[]},{"type":"active","seat":1,"cards":["3S","8S"],"kept":[]},{"type":"active","seat":2,"cards":["TS","7C"],"kept":[]},{"type":"active","seat":1,"cards":["4C","QC"],"kept":[]},{"type":"active","seat":2,"cards":["2H","2S"],"kept":["2H"]},{"type":"active","seat":1,"cards":["X1","7H"],"kept":["X1","7H"]},{"type":"active","seat":2,"cards":["5D","QD"],"kept":[]},{"type":"active","seat":2,"cards":["JD","7S"],"kept":[]},{"type":"active","seat":2,"cards":["QS","9H"],"kept":["9H"]},{"type":"raise","seat":1,"to":118},{"type":"fold","seat":2}],"stacks_after":[0,272,28],"carried_after":0,"commitment":"d33e130e997d28e2594aa775e4b90f25d49a8de5d8cf8da1ae3760821cdfec3b","nonces":["1456075002448183296","1456074994059575296","1456074977282359296"]}');
INSERT INTO "hands" VALUES('d806aca59c2b',1,1767225793.49,'{"format":1,"game":"julepe","table":"d806aca59c2b","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","human","human","human"],"dealer":0,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"deal","seat":1,"cards":["4S","AC","6D","4D","3C"]},{"type":"deal","seat":2,"cards":["3H","7H","4H","JS","QS"]},{"type":"deal","seat":3,"cards":["2H","3S","JC","2S","KD"]},{"type":"deal","seat":0,"cards":["2D","5C","QH","JH","AH"]},{"type":"turn_up","card":"5H"},{"type":"no_swap","seat":0},{"type":"pass","seat":1},{"type":"stay","seat":2,"discards":["3H","7H"],"draws":["QD","KC"]},{"type":"pass","seat":3},{"type":"stay","seat":0,"discards":["QH","AH"],"draws":["2C","4C"]},{"type":"play","seat":2,"card":"QS"},{"type":"play","seat":0,"card":"JH"},{"type":"play","seat":0,"card":"5C"},{"type":"play","seat":2,"card":"KC"},{"type":"play","seat":2,"card":"JS"},{"type":"play","seat":0,"card":"2D"},{"type":"play","seat":2,"card":"4H"},{"type":"play","seat":0,"card":"4C"},{"type":"play","seat":2,"card":"QD"},{"type":"play","seat":0,"card":"2C"}],"stacks_after":[85,100,115,100],"carried_after":0,"commitment":"e8aa77c62476a67b3564d6399b26eb1b4bb6a0e800f09b9e3698eb908bb66588","nonces":["1456075233134903297","1456075233134903300","1456075233218789376","1456075233218789378"]}');
INSERT INTO "hands" VALUES('afb9176a9858',1,1767225816.95,'{"format":1,"game":"poker-roulette","table":"afb9176a9858","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human","human"],"dealer":3,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"7S"},{"type":"stock","seat":1,"card":"3D"},{"type":"stock","seat":2,"card":"AD"},{"type":"stock","seat":3,"card":"JH"},{"type":"active","seat":0,"cards":["4H","3H"],"kept":[]},{"type":"active","seat":1,"cards":["KH","AC"],"kept":[]},{"type":"active","seat":2,"cards":["TD","3C"],"kept":["TD"]},{"type":"active","seat":3,"cards":["9C","7H"],"kept":["7H"]},{"type":"active","seat":0,"cards":["4S","KD"],"kept":["4S"]},{"type":"active","seat":1,"cards":["JD","QS"],"kept":["JD"]},{"type":"active","seat":2,"cards":["QD","X2"],"kept":["QD","X2"]},{"type":"active","seat":3,"cards":["8C","6C"],"kept":[]},{"type":"active","seat":0,"cards":["4D","6H"],"kept":[]},{"type":"active","seat":1,"cards":["6S","8D"],"kept":["8D"]},{"type":"active","seat":2,"cards":["7D","5H"],"kept":["7D"]},{"type":"active","seat":3,"cards":["8H","3S"],"kept":["8H"]},{"type":"active","seat":0,"cards":["2S","5D"],"kept":["2S"]},{"type":"active","seat":1,"cards":["4C","6D"],"kept":["6D"]},{"type":"active","seat":3,"cards":["QC","TH"],"kept":["TH"]},{"type":"active","seat":0,"cards":["9H","JS"],"kept":["JS"]},{"type":"active","seat":1,"cards":["QH","AS"],"kept":[]},{"type":"active","seat":3,"cards":["AH","9S"],"kept":["AH"]},{"type":"active","seat":0,"cards":["TC","JC"],"kept":[]},{"type":"active","seat":1,"cards":["2C","2H"],"kept":[]},{"type":"active","seat":0,"cards":["9D","5C"],"kept":[]},{"type":"active","seat":1,"cards":["7C","KC"],"kept":[]},{"type":"active","seat":0,"cards":["8S","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["5S","KS"],"kept":[]},{"type":"active","seat":1,"cards":["TS","2D"],"kept":["2D"]},{"type":"check","seat":0},{"type":"raise","seat":1,"to":5},{"type":"call","seat":2},{"type":"raise","seat":3,"to":40},{"type":"raise","seat":0,"to":75},{"type":"fold","seat":1},{"type":"fold","seat":2},{"type":"call","seat":3}],"stacks_after":[20,90,90,200],"carried_after":0,"commitment":"adad5f49a979b50784c0c24312bee75327bbb58e4c998826788370bb4061415a","nonces":["1456075329817804807","1456075329817804810","1456075329901690880","1456075329901690882"]}');
INSERT INTO "hands" VALUES('12d54e153ade',1,1767225850.69,'{"format":1,"game":"julepe","table":"12d54e153ade","hand":1,"options":{"ante":5,"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"},"players":["human","human"],"dealer":0,"stacks":[100,100],"carried":0,"events":[{"type":"deal","seat":1,"cards":["4C","4S","KD","6C","3D"]},{"type":"deal","seat":0,"cards":["KS","7H","QC","2C","3H"]},{"type":"turn_up","card":"AC"},{"type":"no_swap","seat":0},{"type":"stay","seat":1,"discards":["4C","6C"],"draws":["QD","KC"]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"play","seat":1,"card":"KD"},{"type":"play","seat":0,"card":"2C"},{"type":"play","seat":0,"card":"QC"},{"type":"play","seat":1,"card":"KC"},{"type":"play","seat":1,"card":"3D"},{"type":"play","seat":0,"card":"7H"},{"type":"play","seat":1,"card":"QD"},{"type":"play","seat":0,"card":"KS"},{"type":"play","seat":1,"card":"4S"},{"type":"play","seat":0,"card":"3H"}],"stacks_after":[90,110],"carried_after":0,"commitment":"e27e77bf94ace4003dd1636ab6f802cf23434243bc4c989deb3a07b5b9d71e6a","nonces":["1456075433249341458","1456075433249341461"],"guests":[0,1]}');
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
INSERT INTO "laurels" VALUES(1456074443980800032,1,0,1,1456074443980800037,167);
INSERT INTO "laurels" VALUES(1456074443980800032,1,1,2,1456074443980800036,-27);
INSERT INTO "laurels" VALUES(1456074443980800032,1,2,3,1456074443980800038,-140);
CREATE TABLE marks (
    guild_id  BIGINT NOT NULL,
    mark      TEXT NOT NULL, -- a keyed hash of a forgotten member's id
    expires   DOUBLE PRECISION NOT NULL,
    daily_at  DOUBLE PRECISION,
    top_up_at DOUBLE PRECISION, struck INTEGER NOT NULL DEFAULT 0, given BIGINT NOT NULL DEFAULT 0, given_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;
INSERT INTO "marks" VALUES(1456074443980800032,'e2a7c22828abf4ef4fa7100632e8222c12779c5241ffda7764b252c99e36df99',1.76981772312999892232e+09,1.76722572312999892238e+09,NULL,0,0,NULL);
CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL, chips BIGINT NOT NULL DEFAULT 0, daily_at DOUBLE PRECISION, top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800036,'Ana',1767225600.0,948,1.76722572312999892238e+09,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800037,'Bo',1767225600.0,1187,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800038,'Cy',1767225600.02,940,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074443980800039,'Di',1.76722578816999888423e+09,1100,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074960421257217,'Mo',1.76722572312999892238e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074960421257240,'Guest 1',1.76722572312999892238e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074960421257241,'Guest 2',1.76722572514999890329e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074960421257242,'Guest 3',1.76722572714999890328e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074960421257243,'Guest 4',1.76722572914999890322e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074960421257244,'Guest 5',1.76722573114999890325e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074960421257245,'Guest 6',1.76722573314999890328e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456074960421257246,'Guest 7',1.76722578614999890327e+09,1000,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075433249341455,'Ed',1767225835.86,990,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075433249341456,'Flo',1767225835.86,1010,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800032,1456075433249341457,'Gus',1767225865.7,1000,NULL,NULL);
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
INSERT INTO "moves" VALUES('067797b07a35',1,1.76722573514999890332e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('067797b07a35',2,1.76722573624999904637e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',3,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',4,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',5,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',6,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('067797b07a35',7,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',8,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',9,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('067797b07a35',10,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',11,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',12,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',13,1.76722573714999890322e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('067797b07a35',14,1.76722573714999890322e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',15,1.76722573714999890322e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',16,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('067797b07a35',17,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',18,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',19,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',20,1.76722573714999890322e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"raise","cards":[],"number":29}}');
INSERT INTO "moves" VALUES('067797b07a35',21,1.76722573714999890322e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',22,1.76722573714999890322e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',23,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('067797b07a35',24,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',25,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',26,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',27,1.76722573714999890322e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('067797b07a35',28,1.76722573714999890322e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',29,1.76722573714999890322e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',30,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('067797b07a35',31,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',32,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',33,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',34,1.76722573714999890322e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',35,1.76722573714999890322e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',36,1.76722573714999890322e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',37,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('067797b07a35',38,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',39,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',40,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('067797b07a35',41,1.76722573714999890322e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',42,1.76722573714999890322e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('067797b07a35',43,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('12d54e153ade',1,1767225835.86,'{"step":"open"}');
INSERT INTO "moves" VALUES('12d54e153ade',2,1767225835.86,'{"step":"deal_in"}');
INSERT INTO "moves" VALUES('12d54e153ade',3,1767225845.86,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('12d54e153ade',4,1767225846.17,'{"step":"move","hand":1,"seat":0,"move":{"action":"no_swap","cards":[],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('12d54e153ade',5,1767225846.49,'{"step":"move","hand":1,"seat":1,"move":{"action":"discard","cards":["6C","4C"],"number":0},"guest":1,"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('12d54e153ade',6,1767225846.81,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":[],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('12d54e153ade',7,1767225847.13,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["KD"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('12d54e153ade',8,1767225847.45,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["2C"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('12d54e153ade',9,1767225847.77,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["QC"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('12d54e153ade',10,1767225848.07,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["KC"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('12d54e153ade',11,1767225848.39,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["3D"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('12d54e153ade',12,1767225848.69,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["7H"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('12d54e153ade',13,1767225848.99,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["QD"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('12d54e153ade',14,1767225849.29,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["KS"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('12d54e153ade',15,1767225849.99,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":1,"move":{"action":"play","cards":["4S"],"number":0},"guest":1}');
INSERT INTO "moves" VALUES('12d54e153ade',16,1767225850.69,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["3H"],"number":0},"guest":0}');
INSERT INTO "moves" VALUES('12d54e153ade',17,1767225865.69,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('12d54e153ade',18,1767225865.7,'{"step":"deal_in"}');
INSERT INTO "moves" VALUES('1a8edf4ff562',1,1767225865.72,'{"step":"open"}');
INSERT INTO "moves" VALUES('1a8edf4ff562',2,1767225866.42,'{"step":"do_chore","chore":"think","hand":1,"seat":2,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('1a8edf4ff562',3,1.7672258671200010776e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('1a8edf4ff562',4,1.767225867820002079e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":4,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('1a8edf4ff562',5,1.76722586852000308039e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":4,"move":{"action":"discard","cards":["5H","JH"],"number":0}}');
INSERT INTO "moves" VALUES('1a8edf4ff562',6,1.76722586922000408169e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('2f4e876dcac5',1,1.7672257821499989033e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('2f4e876dcac5',2,1.76722578324999904635e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('2f4e876dcac5',3,1.76722578434999895097e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('2f4e876dcac5',4,1.76722578544999909403e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('2f4e876dcac5',5,1.76722580544999909404e+09,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('6355a668306c',1,1.7672257821499989033e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('6355a668306c',2,1.76722578324999904635e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',3,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',4,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',5,1.7672257841499989032e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',6,1.7672257841499989032e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('6355a668306c',7,1.7672257841499989032e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',8,1.7672257841499989032e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',9,1.7672257841499989032e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6355a668306c',10,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',11,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',12,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',13,1.7672257841499989032e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('6355a668306c',14,1.7672257841499989032e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',15,1.7672257841499989032e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',16,1.7672257841499989032e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6355a668306c',17,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',18,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',19,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',20,1.7672257841499989032e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"raise","cards":[],"number":54}}');
INSERT INTO "moves" VALUES('6355a668306c',21,1.7672257841499989032e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',22,1.7672257841499989032e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',23,1.7672257841499989032e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6355a668306c',24,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',25,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',26,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',27,1.7672257841499989032e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',28,1.7672257841499989032e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('6355a668306c',29,1.7672257841499989032e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',30,1.7672257841499989032e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',31,1.7672257841499989032e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6355a668306c',32,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',33,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',34,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',35,1.7672257841499989032e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',36,1.7672257841499989032e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',37,1.7672257841499989032e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('6355a668306c',38,1.7672257841499989032e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"raise","cards":[],"number":78}}');
INSERT INTO "moves" VALUES('6355a668306c',39,1.7672257841499989032e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',40,1.7672257841499989032e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',41,1.7672257841499989032e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('6355a668306c',42,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',43,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',44,1.7672257841499989032e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('6355a668306c',45,1.7672257841499989032e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"raise","cards":[],"number":118}}');
INSERT INTO "moves" VALUES('6355a668306c',46,1.7672257841499989032e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('6355a668306c',47,1.7672257841499989032e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('639ef0a52ab6',1,1767225865.7,'{"step":"open"}');
INSERT INTO "moves" VALUES('639ef0a52ab6',2,1767225865.7,'{"step":"join"}');
INSERT INTO "moves" VALUES('afb9176a9858',1,1767225811.2,'{"step":"open"}');
INSERT INTO "moves" VALUES('afb9176a9858',2,1767225811.2,'{"step":"join"}');
INSERT INTO "moves" VALUES('afb9176a9858',3,1767225811.22,'{"step":"join"}');
INSERT INTO "moves" VALUES('afb9176a9858',4,1767225811.22,'{"step":"join"}');
INSERT INTO "moves" VALUES('afb9176a9858',5,1767225811.22,'{"step":"start"}');
INSERT INTO "moves" VALUES('afb9176a9858',6,1767225812.32,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('afb9176a9858',7,1767225813.42,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('afb9176a9858',8,1767225814.52,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('afb9176a9858',9,1767225814.83,'{"step":"move","hand":1,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('afb9176a9858',10,1767225815.13,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('afb9176a9858',11,1767225815.43,'{"step":"move","hand":1,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('afb9176a9858',12,1767225815.73,'{"step":"move","hand":1,"seat":3,"move":{"action":"raise","cards":[],"number":40}}');
INSERT INTO "moves" VALUES('afb9176a9858',13,1767225816.05,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":75}}');
INSERT INTO "moves" VALUES('afb9176a9858',14,1767225816.35,'{"step":"move","hand":1,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('afb9176a9858',15,1767225816.65,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('afb9176a9858',16,1767225816.95,'{"step":"move","hand":1,"seat":3,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('afb9176a9858',17,1767225831.95,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('afb9176a9858',18,1767225833.05,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('afb9176a9858',19,1767225834.15,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('afb9176a9858',20,1767225835.25,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('afb9176a9858',21,1767225835.56,'{"step":"move","hand":2,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('afb9176a9858',22,1767225835.86,'{"step":"move","hand":2,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('afb9176a9858',23,1767225835.86,'{"step":"leave"}');
INSERT INTO "moves" VALUES('afb9176a9858',24,1767225835.86,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":3,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('afb9176a9858',25,1767225855.86,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',1,1767225664.15,'{"step":"open"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',2,1767225664.15,'{"step":"join"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',3,1767225664.17,'{"step":"join"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',4,1767225664.17,'{"step":"start"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',5,1767225665.27,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',6,1767225666.37,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',7,1767225667.47,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',8,1767225667.78,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',9,1767225668.1,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":10}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',10,1767225668.42,'{"step":"move","hand":1,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',11,1767225668.74,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":70}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',12,1767225669.06,'{"step":"move","hand":1,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',13,1767225669.36,'{"step":"move","hand":1,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',14,1767225684.36,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',15,1767225685.46,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',16,1767225686.56,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',17,1767225687.66,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',18,1767225687.97,'{"step":"move","hand":2,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',19,1767225688.29,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',20,1767225688.61,'{"step":"move","hand":2,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',21,1767225688.91,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":37}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',22,1767225689.21,'{"step":"move","hand":2,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',23,1767225704.21,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',24,1767225705.31,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',25,1767225706.41,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',26,1767225707.51,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',27,1.76722570781999897956e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"raise","cards":[],"number":7}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',28,1.76722570811999893187e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d46d44e5b3b8',29,1.76722572311999893187e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d806aca59c2b',1,1.76722578814999890326e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('d806aca59c2b',2,1.76722578814999890326e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('d806aca59c2b',3,1.76722578816999888423e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('d806aca59c2b',4,1.76722578816999888423e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('d806aca59c2b',5,1.76722578816999888423e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('d806aca59c2b',6,1.76722578846999907493e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',7,1.76722578876999902725e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',8,1.76722578906999897951e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"discard","cards":["3H","7H"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',9,1.76722578936999893191e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',10,1.76722578968999910354e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":["AH","QH"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',11,1.76722578998999905585e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["QS"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',12,1.76722579028999900816e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',13,1.76722579058999896056e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["5C"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',14,1.76722579088999891283e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["KC"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',15,1.76722579118999910353e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',16,1.76722579148999905584e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["2D"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',17,1.76722579178999900824e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["4H"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',18,1.76722579208999896051e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',19,1.76722579278999900815e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":2,"move":{"action":"play","cards":["QD"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',20,1767225793.49,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',21,1767225808.49,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('d806aca59c2b',22,1767225808.8,'{"step":"move","hand":2,"seat":1,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',23,1767225809.1,'{"step":"move","hand":2,"seat":2,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',24,1767225809.4,'{"step":"move","hand":2,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',25,1767225809.7,'{"step":"move","hand":2,"seat":0,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',26,1767225810.0,'{"step":"move","hand":2,"seat":1,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',27,1767225810.3,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',28,1767225810.6,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',29,1767225810.9,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["5S"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',30,1767225811.2,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('d806aca59c2b',31,1767225831.2,'{"step":"do_chore","chore":"remind"}');
INSERT INTO "moves" VALUES('f5b16522b791',1,1767225600.0,'{"step":"open"}');
INSERT INTO "moves" VALUES('f5b16522b791',2,1767225600.0,'{"step":"join"}');
INSERT INTO "moves" VALUES('f5b16522b791',3,1767225600.02,'{"step":"join"}');
INSERT INTO "moves" VALUES('f5b16522b791',4,1767225600.02,'{"step":"start"}');
INSERT INTO "moves" VALUES('f5b16522b791',5,1767225600.32,'{"step":"move","hand":1,"seat":2,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',6,1767225600.64,'{"step":"move","hand":1,"seat":0,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',7,1767225600.96,'{"step":"move","hand":1,"seat":1,"move":{"action":"discard","cards":["AS","JC"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',8,1767225601.28,'{"step":"move","hand":1,"seat":2,"move":{"action":"discard","cards":["JS","5S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',9,1767225601.6,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',10,1767225601.92,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["3D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',11,1767225602.24,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["QH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',12,1767225602.54,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["5H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',13,1767225602.84,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["5C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',14,1767225603.14,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["2S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',15,1767225603.46,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["4D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',16,1767225603.76,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["KH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',17,1767225604.46,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":1,"move":{"action":"play","cards":["4H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',18,1767225605.16,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":2,"move":{"action":"play","cards":["7C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',19,1767225620.16,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',20,1767225620.47,'{"step":"move","hand":2,"seat":0,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',21,1767225620.79,'{"step":"move","hand":2,"seat":1,"move":{"action":"discard","cards":["AD","QD"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',22,1767225621.09,'{"step":"move","hand":2,"seat":2,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',23,1767225621.41,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',24,1767225621.73,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',25,1767225622.03,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',26,1767225622.35,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',27,1767225622.67,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',28,1767225622.97,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["3C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',29,1767225623.27,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',30,1767225623.57,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["2S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',31,1767225623.87,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["4D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',32,1767225624.17,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',33,1767225624.47,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["2D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',34,1767225624.77,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["QC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',35,1767225625.07,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',36,1767225625.77,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":0,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',37,1767225626.47,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":1,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',38,1767225627.17,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":2,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',39,1767225642.17,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',40,1767225642.48,'{"step":"move","hand":3,"seat":1,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',41,1767225642.8,'{"step":"move","hand":3,"seat":2,"move":{"action":"discard","cards":["2D","AC"],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',42,1767225643.1,'{"step":"move","hand":3,"seat":0,"move":{"action":"discard","cards":[],"number":0},"after":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',43,1767225643.4,'{"step":"move","hand":3,"seat":1,"move":{"action":"discard","cards":["KD","QC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',44,1767225643.72,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["3C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',45,1767225644.02,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',46,1767225644.32,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["7C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',47,1767225644.62,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["3S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',48,1767225644.92,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["2S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',49,1767225645.22,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',50,1767225645.52,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',51,1767225645.82,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["2H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',52,1767225646.14,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',53,1767225646.44,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',54,1767225646.74,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',55,1767225647.04,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["QD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',56,1767225647.74,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":0,"move":{"action":"play","cards":["3D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',57,1767225648.44,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":1,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',58,1767225649.14,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":2,"move":{"action":"play","cards":["5H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',59,1767225664.14,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',1,1.76722573514999890332e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',2,1.76722573624999904637e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',3,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',4,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',5,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',6,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',7,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',8,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',9,1.76722573714999890322e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',10,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',11,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',12,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',13,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',14,1.76722573714999890322e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',15,1.76722573714999890322e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',16,1.76722573714999890322e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',17,1.76722573714999890322e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',18,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',19,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',20,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',21,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',22,1.76722573714999890322e+09,'{"step":"move","hand":3,"seat":0,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',23,1.76722573714999890322e+09,'{"step":"move","hand":3,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',24,1.76722573714999890322e+09,'{"step":"move","hand":3,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',25,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',26,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',27,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',28,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',29,1.76722573714999890322e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',30,1.76722573714999890322e+09,'{"step":"move","hand":4,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',31,1.76722573714999890322e+09,'{"step":"move","hand":4,"seat":0,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',32,1.76722573714999890322e+09,'{"step":"move","hand":4,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',33,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',34,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',35,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',36,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',37,1.76722573714999890322e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"check","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',38,1.76722573714999890322e+09,'{"step":"move","hand":5,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',39,1.76722573714999890322e+09,'{"step":"move","hand":5,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',40,1.76722573714999890322e+09,'{"step":"move","hand":5,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',41,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',42,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',43,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',44,1.76722573714999890322e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f7d78dc45f04',45,1.76722573714999890322e+09,'{"step":"move","hand":6,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',46,1.76722573714999890322e+09,'{"step":"move","hand":6,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',47,1.76722573714999890322e+09,'{"step":"move","hand":6,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f7d78dc45f04',48,1.76722573714999890322e+09,'{"step":"do_chore","chore":"next_hand"}');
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
INSERT INTO "night_entrants" VALUES('b39581db992a',1,1456074960421257240,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('b39581db992a',2,1456074960421257241,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('b39581db992a',3,1456074960421257242,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('b39581db992a',4,1456074960421257243,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('b39581db992a',5,1456074960421257244,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('b39581db992a',6,1456074960421257245,20,NULL,NULL,NULL);
INSERT INTO "night_entrants" VALUES('b39581db992a',7,1456074960421257246,20,NULL,NULL,NULL);
CREATE TABLE night_tables (
    table_id TEXT NOT NULL PRIMARY KEY,
    night_id TEXT NOT NULL REFERENCES nights (id),
    round    INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "night_tables" VALUES('067797b07a35','b39581db992a',1);
INSERT INTO "night_tables" VALUES('2f4e876dcac5','b39581db992a',2);
INSERT INTO "night_tables" VALUES('6355a668306c','b39581db992a',2);
INSERT INTO "night_tables" VALUES('f7d78dc45f04','b39581db992a',1);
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
INSERT INTO "nights" VALUES('b39581db992a',1456074443980800032,1456074960421257239,'poker-roulette',23,1,0,1.76722692312999892232e+09,1456075010836791307,'0a30d2508e90f997','{"format":1,"night":{"id":"b39581db992a","guild_id":1456074443980800032,"channel_id":1456074960421257239,"settings":{"table":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"rounds":3,"entry":20,"weekly":null},"host":{"user_id":1456074960421257240,"name":"Guest 1","kind":"human","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"secret":"92fa6f8a21ba22ef33e5f825686c4153c3e784ff1112c38dd9052c5972961dd4","starts_at":1767226923.129999,"since":1767225782.149999,"remind_at":null,"planned_for":null,"entrants":[{"number":1,"player":{"user_id":1456074960421257240,"name":"Guest 1","kind":"human","nonce":"1456074960505143296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":2,"player":{"user_id":1456074960421257241,"name":"Guest 2","kind":"human","nonce":"1456074968893751296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":3,"player":{"user_id":1456074960421257242,"name":"Guest 3","kind":"human","nonce":"1456074977282359296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":4,"player":{"user_id":1456074960421257243,"name":"Guest 4","kind":"human","nonce":"1456074985670967296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":5,"player":{"user_id":1456074960421257244,"name":"Guest 5","kind":"human","nonce":"1456074994059575296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":6,"player":{"user_id":1456074960421257245,"name":"Guest 6","kind":"human","nonce":"1456075002448183296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":0},{"number":7,"player":{"user_id":1456074960421257246,"name":"Guest 7","kind":"human","nonce":"1456075224746295296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"present":true,"asked_in":2}],"rounds":[[{"id":"067797b07a35","entrants":[6,3,2],"channel_id":1456075010836791297,"called":true,"opened":true,"places":[1,2,3],"nets":[58,39,-97],"cut_short":false},{"id":"f7d78dc45f04","entrants":[1,5,4],"channel_id":1456075010836791302,"called":true,"opened":true,"places":[2,1,3],"nets":[-15,45,-30],"cut_short":false}],[{"id":"6355a668306c","entrants":[6,5,3],"channel_id":1456075010836791297,"called":true,"opened":true,"places":[3,1,2],"nets":[-100,172,-72],"cut_short":false},{"id":"2f4e876dcac5","entrants":[1,4,2],"channel_id":1456075010836791302,"called":true,"opened":true,"places":[],"nets":[],"cut_short":false}]],"threads_refused":false,"empty_weeks":0,"ending":null,"role":null,"wrapped_up":false}}',NULL);
CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('12d54e153ade','table',1456075433249341454,1456075433249341459,0);
INSERT INTO "posts" VALUES('1a8edf4ff562','table',1456075558491258880,1456075558491258882,0);
INSERT INTO "posts" VALUES('2f4e876dcac5','reminder',1456075010836791302,1456075232296042496,4);
INSERT INTO "posts" VALUES('2f4e876dcac5','table',1456075010836791302,1456075207969079300,0);
INSERT INTO "posts" VALUES('639ef0a52ab6','dm:1456074443980800037',1456074443980800046,1456075558407372810,0);
INSERT INTO "posts" VALUES('639ef0a52ab6','table',1456075558407372805,1456075558407372807,0);
INSERT INTO "posts" VALUES('afb9176a9858','dm:1456074443980800037',1456074443980800046,1456075329817804811,0);
INSERT INTO "posts" VALUES('afb9176a9858','reminder',1456075329817804806,1456075517135421440,19);
INSERT INTO "posts" VALUES('afb9176a9858','table',1456075329817804806,1456075329817804808,0);
INSERT INTO "posts" VALUES('d806aca59c2b','dm:1456074443980800037',1456074443980800046,1456075233134903301,0);
INSERT INTO "posts" VALUES('d806aca59c2b','reminder',1456075233134903296,1456075413703884800,28);
INSERT INTO "posts" VALUES('d806aca59c2b','table',1456075233134903296,1456075233134903298,0);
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
INSERT INTO "preferences" VALUES(1456074443980800039,0,1,NULL,0,'["julepe-declare", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456075433249341455,0,1,NULL,0,'["julepe-discard", "julepe-play", "julepe-swap"]');
INSERT INTO "preferences" VALUES(1456075433249341456,0,1,NULL,0,'["auto-play", "julepe-declare", "julepe-play"]');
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
INSERT INTO "seasons" VALUES(1456074443980800032,1,1.76722572312999892238e+09);
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT, tally TEXT,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('067797b07a35',1456074960421257241,2,0,3,-97,'{"net":-97,"figures":{"hands":6,"showdowns":6,"won":1,"best_pot":3,"best_hand":7125649}}');
INSERT INTO "seats" VALUES('067797b07a35',1456074960421257242,1,0,2,39,'{"net":39,"figures":{"hands":6,"showdowns":6,"won":4,"best_pot":60,"best_hand":7125072}}');
INSERT INTO "seats" VALUES('067797b07a35',1456074960421257245,0,0,1,58,'{"net":58,"figures":{"hands":6,"showdowns":6,"won":2,"best_pot":102,"best_hand":7125654}}');
INSERT INTO "seats" VALUES('12d54e153ade',1456075433249341455,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('12d54e153ade',1456075433249341456,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('12d54e153ade',1456075433249341457,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('1a8edf4ff562',1456074443980800036,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('2f4e876dcac5',1456074960421257240,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('2f4e876dcac5',1456074960421257241,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('2f4e876dcac5',1456074960421257243,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('6355a668306c',1456074960421257242,2,0,2,-72,'{"net":-72,"figures":{"hands":6,"showdowns":4,"won":3,"best_pot":60,"best_hand":7124513}}');
INSERT INTO "seats" VALUES('6355a668306c',1456074960421257244,1,0,1,172,'{"net":172,"figures":{"hands":6,"showdowns":4,"won":3,"best_pot":177,"best_hand":7116627}}');
INSERT INTO "seats" VALUES('6355a668306c',1456074960421257245,0,0,3,-100,'{"net":-100,"figures":{"hands":5,"showdowns":3,"won":0,"best_pot":0,"best_hand":4334279}}');
INSERT INTO "seats" VALUES('639ef0a52ab6',1456074443980800036,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('639ef0a52ab6',1456074443980800037,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('afb9176a9858',1456074443980800036,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('afb9176a9858',1456074443980800037,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('afb9176a9858',1456074443980800038,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('afb9176a9858',1456074443980800039,3,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800036,0,0,2,-92,'{"net":-92,"figures":{"hands":3,"showdowns":2,"won":0,"best_pot":0,"best_hand":6767393}}');
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800037,1,0,1,192,'{"net":192,"figures":{"hands":3,"showdowns":2,"won":3,"best_pot":225,"best_hand":8947850}}');
INSERT INTO "seats" VALUES('d46d44e5b3b8',1456074443980800038,2,0,3,-100,'{"net":-100,"figures":{"hands":3,"showdowns":2,"won":0,"best_pot":0,"best_hand":7112272}}');
INSERT INTO "seats" VALUES('d806aca59c2b',1456074443980800036,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('d806aca59c2b',1456074443980800037,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('d806aca59c2b',1456074443980800038,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('d806aca59c2b',1456074443980800039,3,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800036,0,0,1,65,'{"net":65,"figures":{"hands":3,"played":2,"made":2,"failed":0,"best_pot":45}}');
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800037,1,0,2,-25,'{"net":-25,"figures":{"hands":3,"played":3,"made":1,"failed":2,"best_pot":20}}');
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800038,2,0,3,-40,'{"net":-40,"figures":{"hands":3,"played":3,"made":1,"failed":2,"best_pot":0}}');
INSERT INTO "seats" VALUES('f7d78dc45f04',1456074960421257240,0,0,2,-15,'{"net":-15,"figures":{"hands":6,"showdowns":4,"won":2,"best_pot":45,"best_hand":7125331}}');
INSERT INTO "seats" VALUES('f7d78dc45f04',1456074960421257243,2,0,3,-30,'{"net":-30,"figures":{"hands":6,"showdowns":2,"won":1,"best_pot":15,"best_hand":2934627}}');
INSERT INTO "seats" VALUES('f7d78dc45f04',1456074960421257244,1,0,1,45,'{"net":45,"figures":{"hands":6,"showdowns":4,"won":3,"best_pot":60,"best_hand":7125618}}');
CREATE TABLE servers (
    guild_id   BIGINT NOT NULL PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    mark_key   TEXT, -- keys this server's marks
    removed_at DOUBLE PRECISION,
    purging    INTEGER NOT NULL DEFAULT 0 -- 1 only inside the transaction that deletes its ledger
) WITHOUT ROWID;
INSERT INTO "servers" VALUES(1456074443980800032,'{"starting_chips":1000,"daily_chips":100,"gift_cap":200,"min_ante":1,"max_ante":50,"min_buy_in":1,"max_buy_in":1000000,"channels":[],"language":null,"threads":false,"default_ante":null,"default_buy_in":null,"default_rounds":null,"default_turn_seconds":null,"house_rules":{},"time_zone":"UTC","organiser_role":null,"anyone_opens_nights":true,"champion_role":null,"weekly_post":null,"monthly_seasons":false}','8263372af7aaf65616792999646b9377681afa74db2007eb2838fd31a00400f6',NULL,0);
CREATE TABLE standings (
    board_id BIGINT NOT NULL REFERENCES boards (id),
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1456074443980800036,-122,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800037,157,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800038,-135,2,0);
INSERT INTO "standings" VALUES(1,1456074443980800039,100,0,0);
INSERT INTO "standings" VALUES(1,1456075433249341455,-10,0,0);
INSERT INTO "standings" VALUES(1,1456075433249341456,10,0,0);
INSERT INTO "standings" VALUES(2,1456074443980800036,-27,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800037,167,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800038,-140,2,0);
INSERT INTO "standings" VALUES(3,1456074443980800036,-122,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800037,157,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800038,-135,2,0);
INSERT INTO "standings" VALUES(3,1456074443980800039,100,0,0);
INSERT INTO "standings" VALUES(3,1456075433249341455,-10,0,0);
INSERT INTO "standings" VALUES(3,1456075433249341456,10,0,0);
INSERT INTO "standings" VALUES(4,1456074443980800036,50,1,1);
INSERT INTO "standings" VALUES(4,1456074443980800037,-25,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800038,-25,1,0);
INSERT INTO "standings" VALUES(4,1456075433249341455,-10,0,0);
INSERT INTO "standings" VALUES(4,1456075433249341456,10,0,0);
INSERT INTO "standings" VALUES(5,1456074443980800036,65,1,1);
INSERT INTO "standings" VALUES(5,1456074443980800037,-25,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800038,-40,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800036,50,1,1);
INSERT INTO "standings" VALUES(6,1456074443980800037,-25,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800038,-25,1,0);
INSERT INTO "standings" VALUES(6,1456075433249341455,-10,0,0);
INSERT INTO "standings" VALUES(6,1456075433249341456,10,0,0);
INSERT INTO "standings" VALUES(7,1456074443980800036,-172,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800037,182,1,1);
INSERT INTO "standings" VALUES(7,1456074443980800038,-110,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800039,100,0,0);
INSERT INTO "standings" VALUES(8,1456074443980800036,-92,1,0);
INSERT INTO "standings" VALUES(8,1456074443980800037,192,1,1);
INSERT INTO "standings" VALUES(8,1456074443980800038,-100,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800036,-172,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800037,182,1,1);
INSERT INTO "standings" VALUES(9,1456074443980800038,-110,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800039,100,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800036,-95,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800037,-10,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800038,5,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800039,100,0,0);
INSERT INTO "standings" VALUES(10,1456075433249341455,-10,0,0);
INSERT INTO "standings" VALUES(10,1456075433249341456,10,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800036,-15,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800038,15,0,0);
INSERT INTO "standings" VALUES(11,1456075433249341455,-10,0,0);
INSERT INTO "standings" VALUES(11,1456075433249341456,10,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800036,-80,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800037,-10,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800038,-10,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800039,100,0,0);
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
INSERT INTO "tables" VALUES('f5b16522b791',1456074443980800032,1456074443980800035,'julepe',59,0,0,NULL,1767225600.0,1767225664.14,'{"format":2,"table":{"id":"f5b16522b791","guild_id":1456074443980800032,"channel_id":1456074443980800035,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","since":1767225649.14,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456074443980800042","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":56,"move":{"action":"play","cards":["QD"],"number":0},"at":1767225647.04},"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456074443980800045","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":54,"move":{"action":"play","cards":["2C"],"number":0},"at":1767225646.44},"ready_after":0},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456074444064686080","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":55,"move":{"action":"play","cards":["AH"],"number":0},"at":1767225646.74},"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","nonces":["1456074443980800042","1456074443980800045","1456074444064686080"]},"length":3,"stacks":[165,75,60],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":1,"hand":{"table":{"ante":5,"must_beat":false,"dealer":1,"stacks":[125,95,80],"carried":0,"turn_up":"KD","turn":null,"phase":"over","swapped":true,"passed":[],"playing":[2,0,1],"drawn":[2,0,2],"tricks":[{"seats":[2,0,1],"cards":["3C","6D","7C"],"winner":0},{"seats":[0,1,2],"cards":["3S","2S","7D"],"winner":2},{"seats":[2,0,1],"cards":["3H","2H","AD"],"winner":1},{"seats":[1,2,0],"cards":["2C","AH","QD"],"winner":0},{"seats":[0,1,2],"cards":["3D","6C","5H"],"winner":0}],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["3D","3S","2H","QD","6D"],"held":[],"discards":[],"draws":[]},{"dealt":["JC","2S","QC","7C","6C"],"held":[],"discards":["QC","KD"],"draws":["2C","AD"]},{"dealt":["2D","AC","3H","3C","5H"],"held":[],"discards":["2D","AC"],"draws":["AH","7D"]}],"pack":{"seed":"92c5f86f0f65cd6c0e7660e8ab1c910291621484ffe2289d1a322f24d6c57559","stock":["KS","5D","5S","7H","AS","6H","5C","KC","QH","6S","KH","QS","4D","4S","JH","4C","JS","JD","7S","4H"],"pile":["JC","2D","AC","QC","KD"],"reshuffles":0},"swap_position":0},"step":21,"settled":true,"closing":true,"earlier_dealers":[2,0],"last_hands":[3,3,3],"forfeits":[],"carried_earlier":0},"version":59,"turn":60,"reminded":false,"last_nets":[40,-20,-20],"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('d46d44e5b3b8',1456074443980800032,1456074443980800035,'poker-roulette',29,0,0,NULL,1767225664.15,1.76722572311999893187e+09,'{"format":2,"table":{"id":"d46d44e5b3b8","guild_id":1456074443980800032,"channel_id":1456074443980800035,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"deck":"french","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"4e0f27f9f7a910b6b6683480fc91baefae179bf759340f6cf6c1f9810d387dd4","since":1767225708.119999,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456074713045401600","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":23,"move":{"action":"raise","cards":[],"number":7},"at":1767225707.819999},"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456074713045401603","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":24,"move":{"action":"call","cards":[],"number":0},"at":1767225708.119999},"ready_after":0},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456074713129287680","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":18,"move":{"action":"fold","cards":[],"number":0},"at":1767225689.21},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"shoe":{"secret":"4e0f27f9f7a910b6b6683480fc91baefae179bf759340f6cf6c1f9810d387dd4","nonces":["1456074713045401600","1456074713045401603","1456074713129287680"]},"length":3,"stacks":[8,292,0],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":1,"hand":{"ante":5,"dealer":1,"with_betting":true,"draws":[{"kind":"stock","seat":2,"cards":["5S"],"kept":["5S"]},{"kind":"stock","seat":0,"cards":["7D"],"kept":["7D"]},{"kind":"stock","seat":1,"cards":["QH"],"kept":["QH"]},{"kind":"active","seat":2,"cards":["3S","KS"],"kept":["3S","KS"]},{"kind":"active","seat":0,"cards":["2H","7C"],"kept":["7C"]},{"kind":"active","seat":1,"cards":["TS","X1"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["5C","AH"],"kept":["5C"]},{"kind":"active","seat":0,"cards":["9C","6D"],"kept":["6D"]},{"kind":"active","seat":1,"cards":["8H","AC"],"kept":["8H"]},{"kind":"active","seat":2,"cards":["KC","X2"],"kept":["X2"]},{"kind":"active","seat":0,"cards":["2S","4H"],"kept":[]},{"kind":"active","seat":1,"cards":["9H","4D"],"kept":["9H"]},{"kind":"active","seat":0,"cards":["JD","8S"],"kept":["JD"]},{"kind":"active","seat":1,"cards":["TD","5H"],"kept":["5H"]},{"kind":"active","seat":0,"cards":["4C","6C"],"kept":[]},{"kind":"active","seat":0,"cards":["KH","9S"],"kept":[]},{"kind":"active","seat":0,"cards":["3C","AS"],"kept":[]},{"kind":"active","seat":0,"cards":["2D","9D"],"kept":["9D"]}],"dealt":18,"betting":{"order":[2,0,1],"still_in":[2,0,1],"antes":[5,5,5],"bets":[7,7,0],"behind":[8,263,0],"acted_at":[7,7,null],"step":7,"turn":null,"actions":[{"kind":"raise","seat":0,"bet":7},{"kind":"call","seat":1,"bet":7}]},"lingering":false},"step":5,"settled":true,"closing":true,"earlier_dealers":[2,0],"last_hands":[3,3,3],"forfeits":[],"carried_earlier":0},"version":29,"turn":25,"reminded":false,"last_nets":[-12,17,-5],"attended_hand":3,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('067797b07a35',1456074443980800032,1456075010836791297,'poker-roulette',43,0,1,NULL,1.76722573514999890332e+09,1.76722573714999890322e+09,'{"format":2,"table":{"id":"067797b07a35","guild_id":1456074443980800032,"channel_id":1456075010836791297,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074960421257245,"secret":"d1d3fb5d4f137e8cd7b9fae1a77afab3d84b9dc66b1aabac50b0fbbc8f89ec5f","since":1767225737.149999,"players":[{"user_id":1456074960421257245,"name":"Guest 6","kind":"human","nonce":"1456075002448183296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":40,"move":{"action":"check","cards":[],"number":0},"at":1767225737.149999},"ready_after":0},{"user_id":1456074960421257242,"name":"Guest 3","kind":"human","nonce":"1456074977282359296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":41,"move":{"action":"check","cards":[],"number":0},"at":1767225737.149999},"ready_after":0},{"user_id":1456074960421257241,"name":"Guest 2","kind":"human","nonce":"1456074968893751296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":34,"move":{"action":"check","cards":[],"number":0},"at":1767225737.149999},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"d1d3fb5d4f137e8cd7b9fae1a77afab3d84b9dc66b1aabac50b0fbbc8f89ec5f","nonces":["1456075002448183296","1456074977282359296","1456074968893751296"]},"length":6,"stacks":[158,139,3],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":1,"hand":{"ante":5,"dealer":1,"with_betting":true,"draws":[{"kind":"stock","seat":2,"cards":["JD"],"kept":["JD"]},{"kind":"stock","seat":0,"cards":["QS"],"kept":["QS"]},{"kind":"stock","seat":1,"cards":["4C"],"kept":["4C"]},{"kind":"active","seat":2,"cards":["AD","X1"],"kept":["AD","X1"]},{"kind":"active","seat":0,"cards":["9H","JS"],"kept":["JS"]},{"kind":"active","seat":1,"cards":["8H","5D"],"kept":[]},{"kind":"active","seat":2,"cards":["8S","3D"],"kept":["3D"]},{"kind":"active","seat":0,"cards":["4D","9S"],"kept":["9S"]},{"kind":"active","seat":1,"cards":["6C","JH"],"kept":["6C"]},{"kind":"active","seat":2,"cards":["3C","TC"],"kept":[]},{"kind":"active","seat":0,"cards":["8D","TS"],"kept":["TS"]},{"kind":"active","seat":1,"cards":["3S","5C"],"kept":["5C"]},{"kind":"active","seat":2,"cards":["AH","2S"],"kept":[]},{"kind":"active","seat":0,"cards":["3H","TH"],"kept":[]},{"kind":"active","seat":1,"cards":["4H","4S"],"kept":["4H","4S"]},{"kind":"active","seat":2,"cards":["9C","6S"],"kept":[]},{"kind":"active","seat":0,"cards":["7H","6H"],"kept":[]},{"kind":"active","seat":2,"cards":["5H","QH"],"kept":[]},{"kind":"active","seat":0,"cards":["7D","KD"],"kept":[]},{"kind":"active","seat":2,"cards":["8C","X2"],"kept":["X2"]},{"kind":"active","seat":0,"cards":["AC","2C"],"kept":[]},{"kind":"active","seat":0,"cards":["QC","KC"],"kept":["QC"]}],"dealt":22,"betting":{"order":[2,0,1],"still_in":[2,0,1],"antes":[5,5,1],"bets":[0,0,0],"behind":[158,131,0],"acted_at":[0,0,null],"step":5,"turn":null,"actions":[{"kind":"check","seat":0,"bet":0},{"kind":"check","seat":1,"bet":0}]},"lingering":false},"step":5,"settled":true,"closing":true,"earlier_dealers":[2,0],"last_hands":[6,6,6],"forfeits":[],"carried_earlier":0},"version":43,"turn":42,"reminded":false,"last_nets":[-5,3,2],"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"b39581db992a","channel_id":1456074960421257239,"number":1,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('f7d78dc45f04',1456074443980800032,1456075010836791302,'poker-roulette',48,0,1,NULL,1.76722573514999890332e+09,1.76722573714999890322e+09,'{"format":2,"table":{"id":"f7d78dc45f04","guild_id":1456074443980800032,"channel_id":1456075010836791302,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074960421257240,"secret":"79bd221616ca5f700608eca9153d28821562a11be30348c7a421e82944385c85","since":1767225737.149999,"players":[{"user_id":1456074960421257240,"name":"Guest 1","kind":"human","nonce":"1456074960505143296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":44,"move":{"action":"raise","cards":[],"number":15},"at":1767225737.149999},"ready_after":0},{"user_id":1456074960421257244,"name":"Guest 5","kind":"human","nonce":"1456074994059575296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":45,"move":{"action":"call","cards":[],"number":0},"at":1767225737.149999},"ready_after":0},{"user_id":1456074960421257243,"name":"Guest 4","kind":"human","nonce":"1456074985670967296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":46,"move":{"action":"fold","cards":[],"number":0},"at":1767225737.149999},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"79bd221616ca5f700608eca9153d28821562a11be30348c7a421e82944385c85","nonces":["1456074960505143296","1456074994059575296","1456074985670967296"]},"length":6,"stacks":[85,145,70],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["6H"],"kept":["6H"]},{"kind":"stock","seat":1,"cards":["KS"],"kept":["KS"]},{"kind":"stock","seat":2,"cards":["6C"],"kept":["6C"]},{"kind":"active","seat":0,"cards":["TS","5H"],"kept":["5H"]},{"kind":"active","seat":1,"cards":["8C","AD"],"kept":[]},{"kind":"active","seat":2,"cards":["6D","QS"],"kept":["6D"]},{"kind":"active","seat":0,"cards":["3C","3S"],"kept":[]},{"kind":"active","seat":1,"cards":["5D","9S"],"kept":["9S"]},{"kind":"active","seat":2,"cards":["QH","TH"],"kept":[]},{"kind":"active","seat":0,"cards":["7S","JH"],"kept":["JH"]},{"kind":"active","seat":1,"cards":["7D","JD"],"kept":[]},{"kind":"active","seat":2,"cards":["JC","AH"],"kept":["JC"]},{"kind":"active","seat":0,"cards":["TC","2H"],"kept":["2H"]},{"kind":"active","seat":1,"cards":["X1","2D"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["7H","TD"],"kept":[]},{"kind":"active","seat":0,"cards":["JS","QC"],"kept":[]},{"kind":"active","seat":1,"cards":["2C","4C"],"kept":[]},{"kind":"active","seat":2,"cards":["QD","X2"],"kept":["X2"]},{"kind":"active","seat":0,"cards":["8H","KH"],"kept":["KH"]},{"kind":"active","seat":1,"cards":["AS","5C"],"kept":["AS"]},{"kind":"active","seat":2,"cards":["KD","9C"],"kept":["9C"]},{"kind":"active","seat":1,"cards":["4S","3D"],"kept":["4S"]}],"dealt":22,"betting":{"order":[0,1,2],"still_in":[0,1],"antes":[5,5,5],"bets":[15,15,0],"behind":[85,100,70],"acted_at":[15,15,15],"step":15,"turn":null,"actions":[{"kind":"raise","seat":0,"bet":15},{"kind":"call","seat":1,"bet":15},{"kind":"fold","seat":2,"bet":0}]},"lingering":false},"step":6,"settled":true,"closing":true,"earlier_dealers":[0,1],"last_hands":[6,6,6],"forfeits":[],"carried_earlier":0},"version":48,"turn":47,"reminded":false,"last_nets":[-20,25,-5],"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"b39581db992a","channel_id":1456074960421257239,"number":1,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('6355a668306c',1456074443980800032,1456075010836791297,'poker-roulette',47,0,1,NULL,1.7672257821499989033e+09,1.7672257841499989032e+09,'{"format":2,"table":{"id":"6355a668306c","guild_id":1456074443980800032,"channel_id":1456075010836791297,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074960421257245,"secret":"7e1007d7b95dac64d892da5efc8d5c7d438a96bb86399207685d2578acfb210b","since":1767225784.149999,"players":[{"user_id":1456074960421257245,"name":"Guest 6","kind":"human","nonce":"1456075002448183296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":38,"move":{"action":"call","cards":[],"number":0},"at":1767225784.149999},"ready_after":0},{"user_id":1456074960421257244,"name":"Guest 5","kind":"human","nonce":"1456074994059575296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":44,"move":{"action":"raise","cards":[],"number":118},"at":1767225784.149999},"ready_after":0},{"user_id":1456074960421257242,"name":"Guest 3","kind":"human","nonce":"1456074977282359296","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":45,"move":{"action":"fold","cards":[],"number":0},"at":1767225784.149999},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"7e1007d7b95dac64d892da5efc8d5c7d438a96bb86399207685d2578acfb210b","nonces":["1456075002448183296","1456074994059575296","1456074977282359296"]},"length":6,"stacks":[0,272,28],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":6,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["AH"],"kept":["AH"]},{"kind":"stock","seat":2,"cards":["8H"],"kept":["8H"]},{"kind":"active","seat":1,"cards":["X2","5C"],"kept":["X2"]},{"kind":"active","seat":2,"cards":["2C","KC"],"kept":[]},{"kind":"active","seat":1,"cards":["2D","9S"],"kept":[]},{"kind":"active","seat":2,"cards":["JC","8C"],"kept":["8C"]},{"kind":"active","seat":1,"cards":["KD","3D"],"kept":[]},{"kind":"active","seat":2,"cards":["7D","3H"],"kept":["3H"]},{"kind":"active","seat":1,"cards":["AS","6S"],"kept":["AS"]},{"kind":"active","seat":2,"cards":["4S","3C"],"kept":[]},{"kind":"active","seat":1,"cards":["9D","6D"],"kept":[]},{"kind":"active","seat":2,"cards":["JS","AC"],"kept":[]},{"kind":"active","seat":1,"cards":["3S","8S"],"kept":[]},{"kind":"active","seat":2,"cards":["TS","7C"],"kept":[]},{"kind":"active","seat":1,"cards":["4C","QC"],"kept":[]},{"kind":"active","seat":2,"cards":["2H","2S"],"kept":["2H"]},{"kind":"active","seat":1,"cards":["X1","7H"],"kept":["X1","7H"]},{"kind":"active","seat":2,"cards":["5D","QD"],"kept":[]},{"kind":"active","seat":2,"cards":["JD","7S"],"kept":[]},{"kind":"active","seat":2,"cards":["QS","9H"],"kept":["9H"]}],"dealt":20,"betting":{"order":[1,2],"still_in":[1],"antes":[0,5,5],"bets":[0,118,0],"behind":[0,144,28],"acted_at":[null,118,118],"step":118,"turn":null,"actions":[{"kind":"raise","seat":1,"bet":118},{"kind":"fold","seat":2,"bet":0}]},"lingering":false},"step":5,"settled":true,"closing":true,"earlier_dealers":[0,1],"last_hands":[5,6,6],"forfeits":[],"carried_earlier":0},"version":47,"turn":46,"reminded":false,"last_nets":[0,5,-5],"attended_hand":6,"rejoin_needed":false,"abandoned":false,"ending":"finished","stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"b39581db992a","channel_id":1456074960421257239,"number":2,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('2f4e876dcac5',1456074443980800032,1456075010836791302,'poker-roulette',5,1,1,1.76722638544999909393e+09,1.7672257821499989033e+09,1.76722580544999909404e+09,'{"format":2,"table":{"id":"2f4e876dcac5","guild_id":1456074443980800032,"channel_id":1456075010836791302,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074960421257240,"secret":"d6c8fb4e3cd910b4a24a2ad9bb30b2fb253c649d8de3da970d560394e3f2c264","since":1767225785.449999,"players":[{"user_id":1456074960421257240,"name":"Guest 1","kind":"human","nonce":"1456074960505143296","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":1456074960421257243,"name":"Guest 4","kind":"human","nonce":"1456074985670967296","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":1456074960421257241,"name":"Guest 2","kind":"human","nonce":"1456074968893751296","locale":"en","auto_play":false,"presence":"here","misses":1,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{}},"shoe":{"secret":"d6c8fb4e3cd910b4a24a2ad9bb30b2fb253c649d8de3da970d560394e3f2c264","nonces":["1456074960505143296","1456074985670967296","1456074968893751296"]},"length":6,"stacks":[100,100,100],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":1,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["3D"],"kept":["3D"]},{"kind":"stock","seat":1,"cards":["3S"],"kept":["3S"]},{"kind":"stock","seat":2,"cards":["2D"],"kept":["2D"]},{"kind":"active","seat":0,"cards":["6D","AH"],"kept":["6D"]},{"kind":"active","seat":1,"cards":["TS","9S"],"kept":["TS","9S"]},{"kind":"active","seat":2,"cards":["TD","2C"],"kept":["TD","2C"]},{"kind":"active","seat":0,"cards":["3C","8S"],"kept":["3C"]},{"kind":"active","seat":1,"cards":["7S","7D"],"kept":["7S"]},{"kind":"active","seat":2,"cards":["KD","5C"],"kept":["KD"]},{"kind":"active","seat":0,"cards":["5S","QD"],"kept":["QD"]},{"kind":"active","seat":1,"cards":["X2","JD"],"kept":["X2"]},{"kind":"active","seat":2,"cards":["6S","9D"],"kept":["9D"]},{"kind":"active","seat":0,"cards":["5H","9C"],"kept":[]},{"kind":"active","seat":0,"cards":["QS","2H"],"kept":[]},{"kind":"active","seat":0,"cards":["KS","8C"],"kept":[]},{"kind":"active","seat":0,"cards":["X1","TC"],"kept":["X1"]}],"dealt":16,"betting":{"order":[0,1,2],"still_in":[0,1,2],"antes":[5,5,5],"bets":[0,0,0],"behind":[95,95,95],"acted_at":[null,null,null],"step":5,"turn":0,"actions":[]},"lingering":false},"step":3,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0},"version":5,"turn":4,"reminded":true,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"night","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":{"id":"b39581db992a","channel_id":1456074960421257239,"number":2,"rounds":3},"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('d806aca59c2b',1456074443980800032,1456075233134903296,'julepe',31,1,0,1767226411.2,1.76722578814999890326e+09,1767225831.2,'{"format":2,"table":{"id":"d806aca59c2b","guild_id":1456074443980800032,"channel_id":1456075233134903296,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"f0fe282bd4b49280c790183afb5f69fb4d3226033d0141c5318113336b5e248a","since":1767225811.2,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075233134903297","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":22,"move":{"action":"pass","cards":[],"number":0},"at":1767225809.7},"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075233134903300","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":26,"move":{"action":"play","cards":["5S"],"number":0},"at":1767225810.9},"ready_after":0},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456075233218789376","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":27,"move":{"action":"play","cards":["7D"],"number":0},"at":1767225811.2},"ready_after":0},{"user_id":1456074443980800039,"name":"Di","kind":"human","nonce":"1456075233218789378","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":21,"move":{"action":"pass","cards":[],"number":0},"at":1767225809.4},"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"f0fe282bd4b49280c790183afb5f69fb4d3226033d0141c5318113336b5e248a","nonces":["1456075233134903297","1456075233134903300","1456075233218789376","1456075233218789378"]},"length":8,"stacks":[85,100,115,100],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":1,"hand":{"table":{"ante":5,"must_beat":false,"dealer":1,"stacks":[85,100,115,100],"carried":0,"turn_up":"2D","turn":2,"phase":"play","swapped":true,"passed":[3,0],"playing":[2,1],"drawn":[0,0],"tricks":[{"seats":[2,1],"cards":["JH","3H"],"winner":1},{"seats":[1,2],"cards":["5S","7D"],"winner":2}],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["3S","3D","JC","AC","JS"],"held":[],"discards":[],"draws":[]},{"dealt":["7H","KC","3H","5S","2C"],"held":["KC","2C","2D"],"discards":[],"draws":[]},{"dealt":["7D","JH","JD","KD","4D"],"held":["JD","KD","4D"],"discards":[],"draws":[]},{"dealt":["2H","4H","2S","5C","4S"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"daa17b5fd87c439bf3fa5ce46669fa1788d4f27f4c999cd49f6e58c77a1cb9e8","stock":["6S","7C","7S","AS","6C","QH","5H","5D","QC","4C","6D","KS","AH","6H","QD","AD","QS","3C","KH"],"pile":["7H","2H","4H","2S","5C","4S","3S","3D","JC","AC","JS"],"reshuffles":0},"swap_position":0},"step":10,"settled":false,"closing":false,"earlier_dealers":[0],"last_hands":[1,1,1,1],"forfeits":[],"carried_earlier":0},"version":31,"turn":28,"reminded":true,"last_nets":[-15,0,15,0],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('afb9176a9858',1456074443980800032,1456075329817804806,'poker-roulette',25,1,0,1767226435.86,1767225811.2,1767225855.86,'{"format":2,"table":{"id":"afb9176a9858","guild_id":1456074443980800032,"channel_id":1456075329817804806,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"deck":"french","turn_seconds":600,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"a8db670002bfd989be9e448a29019d9f436b54c94eafc99c9a6cc554c31b4975","since":1767225835.86,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075329817804807","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":8,"move":{"action":"raise","cards":[],"number":75},"at":1767225816.05},"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075329817804810","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":16,"move":{"action":"check","cards":[],"number":0},"at":1767225835.56},"ready_after":0},{"user_id":1456074443980800038,"name":"Cy","kind":"human","nonce":"1456075329901690880","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":17,"move":{"action":"check","cards":[],"number":0},"at":1767225835.86},"ready_after":0},{"user_id":1456074443980800039,"name":"Di","kind":"human","nonce":"1456075329901690882","locale":"en","auto_play":false,"presence":"leaving","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":11,"move":{"action":"call","cards":[],"number":0},"at":1767225816.95},"ready_after":0}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"shoe":{"secret":"a8db670002bfd989be9e448a29019d9f436b54c94eafc99c9a6cc554c31b4975","nonces":["1456075329817804807","1456075329817804810","1456075329901690880","1456075329901690882"]},"length":8,"stacks":[20,90,90,200],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":0,"hand":{"ante":5,"dealer":0,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["AC"],"kept":["AC"]},{"kind":"stock","seat":2,"cards":["AS"],"kept":["AS"]},{"kind":"stock","seat":3,"cards":["5D"],"kept":["5D"]},{"kind":"stock","seat":0,"cards":["9D"],"kept":["9D"]},{"kind":"active","seat":1,"cards":["7S","6C"],"kept":["6C"]},{"kind":"active","seat":2,"cards":["6H","AD"],"kept":["AD"]},{"kind":"active","seat":3,"cards":["5S","3H"],"kept":["5S"]},{"kind":"active","seat":0,"cards":["TC","4D"],"kept":["4D"]},{"kind":"active","seat":1,"cards":["QS","X1"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["QD","KC"],"kept":[]},{"kind":"active","seat":3,"cards":["QH","KD"],"kept":["KD"]},{"kind":"active","seat":0,"cards":["TS","JS"],"kept":[]},{"kind":"active","seat":1,"cards":["2S","4C"],"kept":["4C"]},{"kind":"active","seat":2,"cards":["6D","JC"],"kept":[]},{"kind":"active","seat":3,"cards":["9H","TH"],"kept":[]},{"kind":"active","seat":0,"cards":["X2","AH"],"kept":["X2"]},{"kind":"active","seat":1,"cards":["7H","3C"],"kept":["3C"]},{"kind":"active","seat":2,"cards":["4S","KH"],"kept":["4S"]},{"kind":"active","seat":3,"cards":["5C","3S"],"kept":["5C"]},{"kind":"active","seat":0,"cards":["9C","JH"],"kept":["9C"]},{"kind":"active","seat":2,"cards":["9S","8D"],"kept":["9S"]},{"kind":"active","seat":3,"cards":["3D","KS"],"kept":["3D"]},{"kind":"active","seat":0,"cards":["5H","7D"],"kept":["7D"]},{"kind":"active","seat":2,"cards":["2C","6S"],"kept":["6S"]}],"dealt":24,"betting":{"order":[1,2,3,0],"still_in":[1,2,3,0],"antes":[5,5,5,5],"bets":[0,0,0,0],"behind":[15,85,85,195],"acted_at":[null,0,0,0],"step":5,"turn":0,"actions":[{"kind":"check","seat":1,"bet":0},{"kind":"check","seat":2,"bet":0},{"kind":"check","seat":3,"bet":0}]},"lingering":false},"step":6,"settled":false,"closing":false,"earlier_dealers":[3],"last_hands":[1,1,1,1],"forfeits":[],"carried_earlier":0},"version":25,"turn":19,"reminded":true,"last_nets":[-80,-10,-10,100],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('12d54e153ade',1456074443980800032,1456075433249341454,'julepe',18,1,0,1767225885.69,1767225835.86,1767225865.7,'{"format":2,"table":{"id":"12d54e153ade","guild_id":1456074443980800032,"channel_id":1456075433249341454,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":0,"switches":{"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"}},"deck":"spanish","turn_seconds":600,"language":"en","drop_in":true},"host_id":1456075433249341455,"secret":"56d645048ebaf773db33ba0340aa0fc184226ec16a81fc47031de33f76b4c544","since":1767225865.69,"players":[{"user_id":1456075433249341455,"name":"Ed","kind":"human","nonce":"1456075433249341458","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":12,"move":{"action":"play","cards":["KS"],"number":0},"at":1767225849.29},"ready_after":0},{"user_id":1456075433249341456,"name":"Flo","kind":"human","nonce":"1456075433249341461","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":11,"move":{"action":"play","cards":["QD"],"number":0},"at":1767225848.99},"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":0,"switches":{"must_beat":true,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"}},"shoe":{"secret":"56d645048ebaf773db33ba0340aa0fc184226ec16a81fc47031de33f76b4c544","nonces":["1456075433249341458","1456075433249341461"]},"length":0,"stacks":[90,110],"carried_by":[0,0],"taken_home":[null,null],"number":2,"dealer":1,"hand":{"table":{"ante":5,"must_beat":true,"dealer":1,"stacks":[90,110],"carried":0,"turn_up":"7S","turn":1,"phase":"swap","swapped":false,"passed":[],"playing":[],"drawn":[],"tricks":[],"trick":null,"may_excuse":true,"stake":"dealer","swap_risk":"double","penalties":"winner"},"hands":[{"dealt":["3D","3C","QS","7D","AC"],"held":["3D","3C","QS","7D","AC"],"discards":[],"draws":[]},{"dealt":["KC","7H","5H","KH","AD"],"held":["KC","7H","5H","KH","AD"],"discards":[],"draws":[]}],"pack":{"seed":"f60521bb33e9e3811355bcab7d7537410d80354946a60e4b8f5b3e5ff7be9f3e","stock":["QD","AH","2D","5D","3S","5C","JC","4C","2C","6C","4H","KS","6S","QH","AS","KD","JD","7C","6H","3H","6D","QC","2S","4D","5S","4S","JS","JH","2H"],"pile":[],"reshuffles":0},"swap_position":null},"step":0,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0},"version":18,"turn":16,"reminded":false,"last_nets":[],"attended_hand":2,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[{"player":{"user_id":1456075433249341455,"name":"Ed","kind":"human","nonce":"1456075433249341458","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"number":0,"wish":"play","chips":0,"carried":0,"bought":100,"taken_home":0,"ticket":0,"resting_since":0,"first_hand":1},{"player":{"user_id":1456075433249341456,"name":"Flo","kind":"human","nonce":"1456075433249341461","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"number":1,"wish":"play","chips":0,"carried":0,"bought":100,"taken_home":0,"ticket":1,"resting_since":0,"first_hand":1},{"player":{"user_id":1456075433249341457,"name":"Gus","kind":"human","nonce":"1456075558407372800","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},"number":2,"wish":"play","chips":100,"carried":0,"bought":100,"taken_home":0,"ticket":17,"resting_since":0,"first_hand":0}],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('639ef0a52ab6',1456074443980800032,1456075558407372805,'julepe',2,1,0,1767226765.7,1767225865.7,1767225865.7,'{"format":2,"table":{"id":"639ef0a52ab6","guild_id":1456074443980800032,"channel_id":1456075558407372805,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"efe0634b7a536774a444dfb323b56e525e351a7fab0e49793f993b1d63ea0c06","since":1767225865.7,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075558407372806","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":1456074443980800037,"name":"Bo","kind":"human","nonce":"1456075558407372809","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0}],"match":null,"version":2,"turn":0,"reminded":false,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"wallet","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
INSERT INTO "tables" VALUES('1a8edf4ff562',1456074443980800032,1456075558491258880,'julepe',6,1,1,1.76722588922000408175e+09,1767225865.72,1.76722586922000408169e+09,'{"format":2,"table":{"id":"1a8edf4ff562","guild_id":1456074443980800032,"channel_id":1456075558491258880,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1456074443980800036,"secret":"cc4ae5578553c16be0f5d3cb0c58233021de274273ced71b0aa2e24049815ae6","since":1767225869.220004,"players":[{"user_id":1456074443980800036,"name":"Ana","kind":"human","nonce":"1456075558491258881","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":true,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"cc4ae5578553c16be0f5d3cb0c58233021de274273ced71b0aa2e24049815ae6","nonces":["1456075558491258881"]},"length":6,"stacks":[100,100,100,100,100,100],"carried_by":[0,0,0,0,0,0],"taken_home":[null,null,null,null,null,null],"number":1,"dealer":2,"hand":{"table":{"ante":5,"must_beat":false,"dealer":2,"stacks":[100,100,100,100,100,100],"carried":0,"turn_up":"3S","turn":0,"phase":"declare","swapped":true,"passed":[3,5],"playing":[4],"drawn":[2],"tricks":[],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["4H","3H","7S","KH","4D"],"held":["4H","3H","7S","KH","4D"],"discards":[],"draws":[]},{"dealt":["5S","5C","4C","JC","3C"],"held":["5S","5C","4C","JC","3C"],"discards":[],"draws":[]},{"dealt":["6H","3D","5D","2S","7D"],"held":["3D","5D","2S","7D","3S"],"discards":[],"draws":[]},{"dealt":["2D","7H","2H","KD","QS"],"held":[],"discards":[],"draws":[]},{"dealt":["4S","5H","AD","AS","JH"],"held":["4S","AD","AS","6C","KS"],"discards":["5H","JH"],"draws":["6C","KS"]},{"dealt":["6D","QD","AH","QH","6S"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"4f0cc76b53c6bf63c4edc7df7fbe9f6ade43fabc279f7bcf55ec5a938caf9a13","stock":["7C","KC","2C","AC","QC","JS","JD"],"pile":["6H","2D","7H","2H","KD","QS","5H","JH","6D","QD","AH","QH","6S"],"reshuffles":0},"swap_position":0},"step":5,"settled":false,"closing":false,"earlier_dealers":[],"last_hands":[],"forfeits":[],"carried_earlier":0},"version":6,"turn":6,"reminded":false,"last_nets":[],"attended_hand":0,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"practice","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);
INSERT INTO "transfers" VALUES(1,1456074443980800032,'welcome:91e7b8d89ac740e7b87fb0faa227219a','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(2,1456074443980800032,'f5b16522b791:1:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(3,1456074443980800032,'welcome:495a5505f8674b66a683b1acbb6d31a3','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(4,1456074443980800032,'f5b16522b791:2:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(5,1456074443980800032,'welcome:01ad70c8df2a42fda8600c14afa04cf0','welcome','',1767225600.02);
INSERT INTO "transfers" VALUES(6,1456074443980800032,'f5b16522b791:3:0','buy_in','',1767225600.02);
INSERT INTO "transfers" VALUES(7,1456074443980800032,'f5b16522b791:18:0','hand','',1767225605.16);
INSERT INTO "transfers" VALUES(8,1456074443980800032,'f5b16522b791:38:0','hand','',1767225627.17);
INSERT INTO "transfers" VALUES(9,1456074443980800032,'f5b16522b791:58:0','hand','',1767225649.14);
INSERT INTO "transfers" VALUES(10,1456074443980800032,'f5b16522b791:59:0','cash_out','',1767225664.14);
INSERT INTO "transfers" VALUES(11,1456074443980800032,'d46d44e5b3b8:1:0','buy_in','',1767225664.15);
INSERT INTO "transfers" VALUES(12,1456074443980800032,'d46d44e5b3b8:2:0','buy_in','',1767225664.15);
INSERT INTO "transfers" VALUES(13,1456074443980800032,'d46d44e5b3b8:3:0','buy_in','',1767225664.17);
INSERT INTO "transfers" VALUES(14,1456074443980800032,'d46d44e5b3b8:13:0','hand','',1767225669.36);
INSERT INTO "transfers" VALUES(15,1456074443980800032,'d46d44e5b3b8:22:0','hand','',1767225689.21);
INSERT INTO "transfers" VALUES(16,1456074443980800032,'d46d44e5b3b8:28:0','hand','',1.76722570811999893187e+09);
INSERT INTO "transfers" VALUES(17,1456074443980800032,'d46d44e5b3b8:29:0','cash_out','',1.76722572311999893187e+09);
INSERT INTO "transfers" VALUES(18,1456074443980800032,'welcome:6d38997d41524cde87f13dfb9cfaef9a','welcome','',1.76722572312999892238e+09);
INSERT INTO "transfers" VALUES(19,1456074443980800032,'daily:2993779d00a1448b8fcafa377b3d1f4b','daily','',1.76722572312999892238e+09);
INSERT INTO "transfers" VALUES(20,1456074443980800032,'gift:11e3e64319c1497aa82378f282489fb3','gift','',1.76722572312999892238e+09);
INSERT INTO "transfers" VALUES(21,1456074443980800032,'grant:ff0c54a171de4c798347d3ae946812d2','grant','',1.76722572312999892238e+09);
INSERT INTO "transfers" VALUES(22,1456074443980800032,'welcome:60df8d981b6548188dab102123d309e8','welcome','',1.76722572312999892238e+09);
INSERT INTO "transfers" VALUES(23,1456074443980800032,'daily:c9d1f2a845a1414eb715a19eb9b3c19f','daily','',1.76722572312999892238e+09);
INSERT INTO "transfers" VALUES(24,1456074443980800032,'closed:12','closed','',1.76722572312999892238e+09);
INSERT INTO "transfers" VALUES(25,1456074443980800032,'welcome:b917e65ef4a84ddca7f11bd15909dea7','welcome','',1.76722572312999892238e+09);
INSERT INTO "transfers" VALUES(26,1456074443980800032,'night:b39581db992a:2:0','entry_fee','',1.76722572314999890321e+09);
INSERT INTO "transfers" VALUES(27,1456074443980800032,'welcome:eb2c6308ea4b4fca9bc919fa371d1172','welcome','',1.76722572514999890329e+09);
INSERT INTO "transfers" VALUES(28,1456074443980800032,'night:b39581db992a:3:0','entry_fee','',1.76722572514999890329e+09);
INSERT INTO "transfers" VALUES(29,1456074443980800032,'welcome:88b8125ded264671bf9476a824d57beb','welcome','',1.76722572714999890328e+09);
INSERT INTO "transfers" VALUES(30,1456074443980800032,'night:b39581db992a:4:0','entry_fee','',1.76722572714999890328e+09);
INSERT INTO "transfers" VALUES(31,1456074443980800032,'welcome:677afb2173ce4f31907ff1d579b913b2','welcome','',1.76722572914999890322e+09);
INSERT INTO "transfers" VALUES(32,1456074443980800032,'night:b39581db992a:5:0','entry_fee','',1.76722572914999890322e+09);
INSERT INTO "transfers" VALUES(33,1456074443980800032,'welcome:4fc9cf94ef324f2fb80c5717ff9c8d66','welcome','',1.76722573114999890325e+09);
INSERT INTO "transfers" VALUES(34,1456074443980800032,'night:b39581db992a:6:0','entry_fee','',1.76722573114999890325e+09);
INSERT INTO "transfers" VALUES(35,1456074443980800032,'welcome:8bb9ffdacac543df812940de9f0681bd','welcome','',1.76722573314999890328e+09);
INSERT INTO "transfers" VALUES(36,1456074443980800032,'night:b39581db992a:7:0','entry_fee','',1.76722573314999890328e+09);
INSERT INTO "transfers" VALUES(37,1456074443980800032,'welcome:662dc0aa40414ee3bc516ce25d45d61d','welcome','',1.76722578614999890327e+09);
INSERT INTO "transfers" VALUES(38,1456074443980800032,'night:b39581db992a:23:0','entry_fee','',1.76722578614999890327e+09);
INSERT INTO "transfers" VALUES(39,1456074443980800032,'d806aca59c2b:1:0','buy_in','',1.76722578814999890326e+09);
INSERT INTO "transfers" VALUES(40,1456074443980800032,'d806aca59c2b:2:0','buy_in','',1.76722578814999890326e+09);
INSERT INTO "transfers" VALUES(41,1456074443980800032,'d806aca59c2b:3:0','buy_in','',1.76722578816999888423e+09);
INSERT INTO "transfers" VALUES(42,1456074443980800032,'welcome:3f25a654b30249abad0c5cda88ceb3fb','welcome','',1.76722578816999888423e+09);
INSERT INTO "transfers" VALUES(43,1456074443980800032,'d806aca59c2b:4:0','buy_in','',1.76722578816999888423e+09);
INSERT INTO "transfers" VALUES(44,1456074443980800032,'d806aca59c2b:20:0','hand','',1767225793.49);
INSERT INTO "transfers" VALUES(45,1456074443980800032,'afb9176a9858:1:0','buy_in','',1767225811.2);
INSERT INTO "transfers" VALUES(46,1456074443980800032,'afb9176a9858:2:0','buy_in','',1767225811.2);
INSERT INTO "transfers" VALUES(47,1456074443980800032,'afb9176a9858:3:0','buy_in','',1767225811.22);
INSERT INTO "transfers" VALUES(48,1456074443980800032,'afb9176a9858:4:0','buy_in','',1767225811.22);
INSERT INTO "transfers" VALUES(49,1456074443980800032,'afb9176a9858:16:0','hand','',1767225816.95);
INSERT INTO "transfers" VALUES(50,1456074443980800032,'welcome:8b91e56841854ae29198205eff360a5c','welcome','',1767225835.86);
INSERT INTO "transfers" VALUES(51,1456074443980800032,'12d54e153ade:1:0','buy_in','',1767225835.86);
INSERT INTO "transfers" VALUES(52,1456074443980800032,'welcome:15e11aaead5e46d8aed9a60980cd450f','welcome','',1767225835.86);
INSERT INTO "transfers" VALUES(53,1456074443980800032,'12d54e153ade:2:0','buy_in','',1767225835.86);
INSERT INTO "transfers" VALUES(54,1456074443980800032,'12d54e153ade:16:0','hand','',1767225850.69);
INSERT INTO "transfers" VALUES(55,1456074443980800032,'welcome:7a921c20ff874ae48e481f0eb81f29b2','welcome','',1767225865.7);
INSERT INTO "transfers" VALUES(56,1456074443980800032,'12d54e153ade:18:0','buy_in','',1767225865.7);
INSERT INTO "transfers" VALUES(57,1456074443980800032,'639ef0a52ab6:1:0','buy_in','',1767225865.7);
INSERT INTO "transfers" VALUES(58,1456074443980800032,'639ef0a52ab6:2:0','buy_in','',1767225865.7);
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
