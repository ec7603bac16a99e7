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
INSERT INTO "accounts" VALUES(1,1456074443980800029,0,'mint','',-5175);
INSERT INTO "accounts" VALUES(2,1456074443980800029,1456074443980800033,'wallet','',917);
INSERT INTO "accounts" VALUES(3,1456074443980800029,1456074443980800033,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(4,1456074443980800029,1456074443980800034,'wallet','',663);
INSERT INTO "accounts" VALUES(5,1456074443980800029,1456074443980800034,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(6,1456074443980800029,1456074443980800035,'wallet','',795);
INSERT INTO "accounts" VALUES(7,1456074443980800029,1456074443980800035,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(8,1456074443980800029,1456074443980800033,'seat','9e826bd690ea',0);
INSERT INTO "accounts" VALUES(9,1456074443980800029,1456074443980800034,'seat','9e826bd690ea',0);
INSERT INTO "accounts" VALUES(10,1456074443980800029,1456074443980800035,'seat','9e826bd690ea',0);
INSERT INTO "accounts" VALUES(11,1456074443980800029,1456074747522580481,'wallet','',1000);
INSERT INTO "accounts" VALUES(12,1456074443980800029,-12,'wallet','',0);
INSERT INTO "accounts" VALUES(13,1456074443980800029,1456074443980800033,'seat','757b106a2caa',140);
INSERT INTO "accounts" VALUES(14,1456074443980800029,1456074443980800034,'seat','757b106a2caa',100);
INSERT INTO "accounts" VALUES(15,1456074443980800029,1456074443980800035,'seat','757b106a2caa',80);
INSERT INTO "accounts" VALUES(16,1456074443980800029,1456074443980800036,'wallet','',800);
INSERT INTO "accounts" VALUES(17,1456074443980800029,1456074443980800036,'seat','757b106a2caa',80);
INSERT INTO "accounts" VALUES(18,1456074443980800029,1456074443980800033,'seat','9919c88403c7',13);
INSERT INTO "accounts" VALUES(19,1456074443980800029,1456074443980800034,'seat','9919c88403c7',13);
INSERT INTO "accounts" VALUES(20,1456074443980800029,1456074443980800035,'seat','9919c88403c7',13);
INSERT INTO "accounts" VALUES(21,1456074443980800029,1456074443980800036,'seat','9919c88403c7',361);
INSERT INTO "accounts" VALUES(22,1456074443980800029,1456074443980800033,'seat','02bfd989448a',100);
INSERT INTO "accounts" VALUES(23,1456074443980800029,1456074443980800034,'seat','02bfd989448a',100);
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
INSERT INTO "actions" VALUES(1,1456074443980800029,1767225672.37,1456074747522580481,'set',0,'{"gift_cap": 200, "max_ante": 50}','card night',NULL);
INSERT INTO "actions" VALUES(2,1456074443980800029,1767225672.37,1456074747522580481,'grant',1456074443980800035,'{"chips": 75}','best loser','grant:673a5f8062fd403882c44b24b6d58949');
INSERT INTO "actions" VALUES(3,1456074443980800029,1767225672.37,1456074747522580481,'season',0,'{"season": 1}','new year',NULL);
INSERT INTO "actions" VALUES(4,1456074443980800029,1767225672.37,1456074747522580481,'strike',1456074443980800035,'{}','lost on purpose',NULL);
CREATE TABLE boards (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    practice INTEGER NOT NULL,
    game     TEXT NOT NULL, -- '' for all games
    period   TEXT NOT NULL, -- '' for all time, or an ISO week such as 2026-W07
    UNIQUE (guild_id, practice, game, period)
);
INSERT INTO "boards" VALUES(1,1456074443980800029,0,'','');
INSERT INTO "boards" VALUES(2,1456074443980800029,0,'','season-1');
INSERT INTO "boards" VALUES(3,1456074443980800029,0,'','2026-W01');
INSERT INTO "boards" VALUES(4,1456074443980800029,0,'julepe','');
INSERT INTO "boards" VALUES(5,1456074443980800029,0,'julepe','season-1');
INSERT INTO "boards" VALUES(6,1456074443980800029,0,'julepe','2026-W01');
INSERT INTO "boards" VALUES(7,1456074443980800029,0,'poker-roulette','');
INSERT INTO "boards" VALUES(8,1456074443980800029,0,'poker-roulette','season-1');
INSERT INTO "boards" VALUES(9,1456074443980800029,0,'poker-roulette','2026-W01');
INSERT INTO "boards" VALUES(10,1456074443980800029,0,'','season');
INSERT INTO "boards" VALUES(11,1456074443980800029,0,'julepe','season');
INSERT INTO "boards" VALUES(12,1456074443980800029,0,'poker-roulette','season');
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
INSERT INTO "entries" VALUES(1,17,-1000,-4000);
INSERT INTO "entries" VALUES(1,18,-100,-4100);
INSERT INTO "entries" VALUES(1,20,-75,-4175);
INSERT INTO "entries" VALUES(1,21,-1000,-5175);
INSERT INTO "entries" VALUES(1,22,-100,-5275);
INSERT INTO "entries" VALUES(1,23,1100,-4175);
INSERT INTO "entries" VALUES(1,27,-1000,-5175);
INSERT INTO "entries" VALUES(2,1,1000,1000);
INSERT INTO "entries" VALUES(2,2,-100,900);
INSERT INTO "entries" VALUES(2,9,75,975);
INSERT INTO "entries" VALUES(2,10,-100,875);
INSERT INTO "entries" VALUES(2,16,272,1147);
INSERT INTO "entries" VALUES(2,18,100,1247);
INSERT INTO "entries" VALUES(2,19,-30,1217);
INSERT INTO "entries" VALUES(2,24,-100,1117);
INSERT INTO "entries" VALUES(2,30,-100,1017);
INSERT INTO "entries" VALUES(2,35,-100,917);
INSERT INTO "entries" VALUES(3,2,100,100);
INSERT INTO "entries" VALUES(3,7,-5,95);
INSERT INTO "entries" VALUES(3,8,-20,75);
INSERT INTO "entries" VALUES(3,9,-75,0);
INSERT INTO "entries" VALUES(4,3,1000,1000);
INSERT INTO "entries" VALUES(4,4,-100,900);
INSERT INTO "entries" VALUES(4,9,120,1020);
INSERT INTO "entries" VALUES(4,11,-100,920);
INSERT INTO "entries" VALUES(4,16,13,933);
INSERT INTO "entries" VALUES(4,19,30,963);
INSERT INTO "entries" VALUES(4,25,-100,863);
INSERT INTO "entries" VALUES(4,31,-100,763);
INSERT INTO "entries" VALUES(4,36,-100,663);
INSERT INTO "entries" VALUES(5,4,100,100);
INSERT INTO "entries" VALUES(5,7,-20,80);
INSERT INTO "entries" VALUES(5,8,40,120);
INSERT INTO "entries" VALUES(5,9,-120,0);
INSERT INTO "entries" VALUES(6,5,1000,1000);
INSERT INTO "entries" VALUES(6,6,-100,900);
INSERT INTO "entries" VALUES(6,9,105,1005);
INSERT INTO "entries" VALUES(6,12,-100,905);
INSERT INTO "entries" VALUES(6,16,15,920);
INSERT INTO "entries" VALUES(6,20,75,995);
INSERT INTO "entries" VALUES(6,26,-100,895);
INSERT INTO "entries" VALUES(6,32,-100,795);
INSERT INTO "entries" VALUES(7,6,100,100);
INSERT INTO "entries" VALUES(7,7,25,125);
INSERT INTO "entries" VALUES(7,8,-20,105);
INSERT INTO "entries" VALUES(7,9,-105,0);
INSERT INTO "entries" VALUES(8,10,100,100);
INSERT INTO "entries" VALUES(8,13,67,167);
INSERT INTO "entries" VALUES(8,14,95,262);
INSERT INTO "entries" VALUES(8,15,10,272);
INSERT INTO "entries" VALUES(8,16,-272,0);
INSERT INTO "entries" VALUES(9,11,100,100);
INSERT INTO "entries" VALUES(9,13,-62,38);
INSERT INTO "entries" VALUES(9,14,-20,18);
INSERT INTO "entries" VALUES(9,15,-5,13);
INSERT INTO "entries" VALUES(9,16,-13,0);
INSERT INTO "entries" VALUES(10,12,100,100);
INSERT INTO "entries" VALUES(10,13,-5,95);
INSERT INTO "entries" VALUES(10,14,-75,20);
INSERT INTO "entries" VALUES(10,15,-5,15);
INSERT INTO "entries" VALUES(10,16,-15,0);
INSERT INTO "entries" VALUES(11,17,1000,1000);
INSERT INTO "entries" VALUES(12,21,1000,1000);
INSERT INTO "entries" VALUES(12,22,100,1100);
INSERT INTO "entries" VALUES(12,23,-1100,0);
INSERT INTO "entries" VALUES(13,24,100,100);
INSERT INTO "entries" VALUES(13,29,40,140);
INSERT INTO "entries" VALUES(14,25,100,100);
INSERT INTO "entries" VALUES(15,26,100,100);
INSERT INTO "entries" VALUES(15,29,-20,80);
INSERT INTO "entries" VALUES(16,27,1000,1000);
INSERT INTO "entries" VALUES(16,28,-100,900);
INSERT INTO "entries" VALUES(16,33,-100,800);
INSERT INTO "entries" VALUES(17,28,100,100);
INSERT INTO "entries" VALUES(17,29,-20,80);
INSERT INTO "entries" VALUES(18,30,100,100);
INSERT INTO "entries" VALUES(18,34,-87,13);
INSERT INTO "entries" VALUES(19,31,100,100);
INSERT INTO "entries" VALUES(19,34,-87,13);
INSERT INTO "entries" VALUES(20,32,100,100);
INSERT INTO "entries" VALUES(20,34,-87,13);
INSERT INTO "entries" VALUES(21,33,100,100);
INSERT INTO "entries" VALUES(21,34,261,361);
INSERT INTO "entries" VALUES(22,35,100,100);
INSERT INTO "entries" VALUES(23,36,100,100);
CREATE TABLE fingerprints (
    name        TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "fingerprints" VALUES('commands','eaf69244f06d82fcd60804d4b80975998caf56a01b0eed0f61f234544a50ab99');
CREATE TABLE hands (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number   INTEGER NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    record   TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "hands" VALUES('f5b16522b791',1,1767225600.9,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":1,"options":{"ante":5,"must_beat":false},"players":["human","human","human"],"dealer":0,"stacks":[100,100,100],"carried":0,"events":[{"type":"deal","seat":1,"cards":["QH","3H","QC","2D","5C"]},{"type":"deal","seat":2,"cards":["JC","4D","5D","AH","6C"]},{"type":"deal","seat":0,"cards":["6H","4C","7S","AS","KS"]},{"type":"turn_up","card":"2C"},{"type":"swap","seat":0,"discard":"7S","position":2},{"type":"pass","seat":1},{"type":"pass","seat":2}],"stacks_after":[100,100,100],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800039","1456074443980800042","1456074443980800046"]}');
INSERT INTO "hands" VALUES('f5b16522b791',2,1767225615.41,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":2,"options":{"ante":5,"must_beat":false},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"deal","seat":2,"cards":["KD","6C","QS","KH","7H"]},{"type":"deal","seat":0,"cards":["7S","3S","AH","2D","3H"]},{"type":"deal","seat":1,"cards":["AS","QC","5D","2H","2C"]},{"type":"turn_up","card":"6S"},{"type":"swap","seat":1,"discard":"AS","position":0},{"type":"stay","seat":2,"discards":["6C","QS"],"draws":["KS","7D"]},{"type":"stay","seat":0,"discards":["7S","3S"],"draws":["4C","6D"]},{"type":"stay","seat":1,"discards":["QC","6S"],"draws":["4H","5H"]},{"type":"play","seat":2,"card":"7H"},{"type":"play","seat":0,"card":"AH"},{"type":"play","seat":1,"card":"2H"},{"type":"play","seat":0,"card":"3H"},{"type":"play","seat":1,"card":"4H"},{"type":"play","seat":2,"card":"KH"},{"type":"play","seat":0,"card":"2D"},{"type":"play","seat":1,"card":"5D"},{"type":"play","seat":2,"card":"7D"},{"type":"play","seat":2,"card":"KS"},{"type":"play","seat":0,"card":"4C"},{"type":"play","seat":1,"card":"2C"},{"type":"play","seat":2,"card":"KD"},{"type":"play","seat":0,"card":"6D"},{"type":"play","seat":1,"card":"5H"}],"stacks_after":[95,80,125],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800039","1456074443980800042","1456074443980800046"]}');
INSERT INTO "hands" VALUES('f5b16522b791',3,1767225629.92,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":3,"options":{"ante":5,"must_beat":false},"players":["human","human","human"],"dealer":2,"stacks":[95,80,125],"carried":0,"events":[{"type":"deal","seat":0,"cards":["AD","3H","2H","5S","AC"]},{"type":"deal","seat":1,"cards":["JC","5D","5H","JS","KC"]},{"type":"deal","seat":2,"cards":["4C","6D","KD","2D","7S"]},{"type":"turn_up","card":"3C"},{"type":"swap","seat":2,"discard":"7S","position":4},{"type":"stay","seat":0,"discards":["AD","AC"],"draws":["2C","7H"]},{"type":"stay","seat":1,"discards":["JC","KC"],"draws":["6H","6C"]},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"play","seat":0,"card":"5S"},{"type":"play","seat":1,"card":"JS"},{"type":"play","seat":2,"card":"4C"},{"type":"play","seat":2,"card":"2D"},{"type":"play","seat":0,"card":"2C"},{"type":"play","seat":1,"card":"5D"},{"type":"play","seat":0,"card":"3H"},{"type":"play","seat":1,"card":"6H"},{"type":"play","seat":2,"card":"3C"},{"type":"play","seat":2,"card":"6D"},{"type":"play","seat":0,"card":"7H"},{"type":"play","seat":1,"card":"6C"},{"type":"play","seat":1,"card":"5H"},{"type":"play","seat":2,"card":"KD"},{"type":"play","seat":0,"card":"2H"}],"stacks_after":[75,120,105],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800039","1456074443980800042","1456074443980800046"]}');
INSERT INTO "hands" VALUES('9e826bd690ea',1,1767225641.74,'{"format":1,"game":"poker-roulette","table":"9e826bd690ea","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":1,"card":"2S"},{"type":"stock","seat":2,"card":"2D"},{"type":"stock","seat":0,"card":"TC"},{"type":"active","seat":1,"cards":["3D","AH"],"kept":[]},{"type":"active","seat":2,"cards":["6S","2H"],"kept":["2H"]},{"type":"active","seat":0,"cards":["JS","3S"],"kept":[]},{"type":"active","seat":1,"cards":["2C","AC"],"kept":["2C"]},{"type":"active","seat":2,"cards":["QH","5C"],"kept":[]},{"type":"active","seat":0,"cards":["JC","QS"],"kept":["JC"]},{"type":"active","seat":1,"cards":["5D","9C"],"kept":[]},{"type":"active","seat":2,"cards":["4S","8S"],"kept":[]},{"type":"active","seat":0,"cards":["9H","AD"],"kept":[]},{"type":"active","seat":1,"cards":["QD","6H"],"kept":[]},{"type":"active","seat":2,"cards":["6D","TH"],"kept":["6D"]},{"type":"active","seat":0,"cards":["QC","5H"],"kept":["QC"]},{"type":"active","seat":1,"cards":["TS","7C"],"kept":["TS"]},{"type":"active","seat":2,"cards":["7S","7D"],"kept":["7D"]},{"type":"active","seat":0,"cards":["KS","AS"],"kept":[]},{"type":"active","seat":1,"cards":["KH","KC"],"kept":[]},{"type":"active","seat":2,"cards":["X2","8D"],"kept":["X2"]},{"type":"active","seat":0,"cards":["8C","9S"],"kept":["8C"]},{"type":"active","seat":1,"cards":["8H","4D"],"kept":[]},{"type":"active","seat":0,"cards":["4C","6C"],"kept":["6C"]},{"type":"active","seat":1,"cards":["KD","JH"],"kept":[]},{"type":"active","seat":1,"cards":["JD","3H"],"kept":[]},{"type":"active","seat":1,"cards":["3C","TD"],"kept":[]},{"type":"active","seat":1,"cards":["X1","9D"],"kept":["X1"]},{"type":"active","seat":1,"cards":["4H","5S"],"kept":["5S"]},{"type":"raise","seat":1,"to":7},{"type":"fold","seat":2},{"type":"raise","seat":0,"to":14},{"type":"raise","seat":1,"to":57},{"type":"call","seat":0}],"stacks_after":[167,38,95],"carried_after":0,"commitment":"4ce8f48fce4529e8895dd009e88f1d14f806f6697c9269be59c2d5c11ef3a181","nonces":["1456074598876446720","1456074598876446723","1456074598876446726"]}');
INSERT INTO "hands" VALUES('9e826bd690ea',2,1767225654.15,'{"format":1,"game":"poker-roulette","table":"9e826bd690ea","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[167,38,95],"carried":0,"events":[{"type":"stock","seat":2,"card":"2D"},{"type":"stock","seat":0,"card":"6C"},{"type":"stock","seat":1,"card":"9S"},{"type":"active","seat":2,"cards":["6D","KC"],"kept":["6D"]},{"type":"active","seat":0,"cards":["TD","AC"],"kept":["AC"]},{"type":"active","seat":1,"cards":["8S","6S"],"kept":["8S","6S"]},{"type":"active","seat":2,"cards":["TH","JS"],"kept":[]},{"type":"active","seat":0,"cards":["3H","KH"],"kept":[]},{"type":"active","seat":1,"cards":["4H","5C"],"kept":[]},{"type":"active","seat":2,"cards":["8C","4C"],"kept":[]},{"type":"active","seat":0,"cards":["2C","5D"],"kept":["2C"]},{"type":"active","seat":1,"cards":["JC","QD"],"kept":[]},{"type":"active","seat":2,"cards":["9H","AH"],"kept":[]},{"type":"active","seat":0,"cards":["6H","7C"],"kept":["6H","7C"]},{"type":"active","seat":1,"cards":["AD","4S"],"kept":["4S"]},{"type":"active","seat":2,"cards":["JD","JH"],"kept":["JD"]},{"type":"active","seat":1,"cards":["3C","7H"],"kept":[]},{"type":"active","seat":2,"cards":["3S","8D"],"kept":["8D"]},{"type":"active","seat":1,"cards":["4D","2H"],"kept":[]},{"type":"active","seat":2,"cards":["AS","TS"],"kept":[]},{"type":"active","seat":1,"cards":["QS","KD"],"kept":["QS"]},{"type":"active","seat":2,"cards":["QH","X2"],"kept":["X2"]},{"type":"raise","seat":2,"to":5},{"type":"raise","seat":0,"to":10},{"type":"raise","seat":1,"to":15},{"type":"raise","seat":2,"to":70},{"type":"raise","seat":0,"to":155},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[262,18,20],"carried_after":0,"commitment":"4ce8f48fce4529e8895dd009e88f1d14f806f6697c9269be59c2d5c11ef3a181","nonces":["1456074598876446720","1456074598876446723","1456074598876446726"]}');
INSERT INTO "hands" VALUES('9e826bd690ea',3,1767225665.36,'{"format":1,"game":"poker-roulette","table":"9e826bd690ea","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[262,18,20],"carried":0,"events":[{"type":"stock","seat":0,"card":"7C"},{"type":"stock","seat":1,"card":"AS"},{"type":"stock","seat":2,"card":"7D"},{"type":"active","seat":0,"cards":["AC","9D"],"kept":["AC"]},{"type":"active","seat":1,"cards":["9S","3S"],"kept":["9S","3S"]},{"type":"active","seat":2,"cards":["KD","2C"],"kept":["KD"]},{"type":"active","seat":0,"cards":["6S","QS"],"kept":[]},{"type":"active","seat":1,"cards":["6C","QH"],"kept":[]},{"type":"active","seat":2,"cards":["JC","4H"],"kept":[]},{"type":"active","seat":0,"cards":["KC","9H"],"kept":["KC"]},{"type":"active","seat":1,"cards":["2S","3D"],"kept":["2S"]},{"type":"active","seat":2,"cards":["JD","TC"],"kept":["JD"]},{"type":"active","seat":0,"cards":["5H","QC"],"kept":["QC"]},{"type":"active","seat":1,"cards":["8C","X1"],"kept":["X1"]},{"type":"active","seat":2,"cards":["X2","5C"],"kept":["X2"]},{"type":"active","seat":0,"cards":["JS","3H"],"kept":[]},{"type":"active","seat":2,"cards":["5D","2D"],"kept":["5D"]},{"type":"active","seat":0,"cards":["JH","KS"],"kept":[]},{"type":"active","seat":0,"cards":["7S","4C"],"kept":["4C"]},{"type":"raise","seat":0,"to":15},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[272,13,15],"carried_after":0,"commitment":"4ce8f48fce4529e8895dd009e88f1d14f806f6697c9269be59c2d5c11ef3a181","nonces":["1456074598876446720","1456074598876446723","1456074598876446726"]}');
INSERT INTO "hands" VALUES('757b106a2caa',1,1767225680.17,'{"format":1,"game":"julepe","table":"757b106a2caa","hand":1,"options":{"ante":5,"must_beat":false},"players":["human","human","human","human"],"dealer":2,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"deal","seat":3,"cards":["4S","2D","7S","5H","JS"]},{"type":"deal","seat":0,"cards":["2H","AH","AD","QC","4C"]},{"type":"deal","seat":1,"cards":["AS","AC","QS","6H","7D"]},{"type":"deal","seat":2,"cards":["JC","JH","2C","3D","QD"]},{"type":"turn_up","card":"6D"},{"type":"swap","seat":2,"discard":"JH","position":1},{"type":"stay","seat":3,"discards":["2D","5H"],"draws":["6S","KS"]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"pass","seat":1},{"type":"stay","seat":2,"discards":["3D","QD"],"draws":["3H","QH"]},{"type":"play","seat":3,"card":"6S"},{"type":"play","seat":0,"card":"AD"},{"type":"play","seat":2,"card":"6D"},{"type":"play","seat":0,"card":"QC"},{"type":"play","seat":2,"card":"2C"},{"type":"play","seat":3,"card":"4S"},{"type":"play","seat":0,"card":"2H"},{"type":"play","seat":2,"card":"3H"},{"type":"play","seat":3,"card":"KS"},{"type":"play","seat":2,"card":"JC"},{"type":"play","seat":3,"card":"JS"},{"type":"play","seat":0,"card":"4C"},{"type":"play","seat":2,"card":"QH"},{"type":"play","seat":3,"card":"7S"},{"type":"play","seat":0,"card":"AH"}],"stacks_after":[140,100,80,80],"carried_after":0,"commitment":"1fdfad1dc8e76ee3b16731276c0fc9b8817e0c50e12edb103bb533501935e054","nonces":["1456074747522580504","1456074747522580507","1456074747522580510","1456074747522580512"]}');
INSERT INTO "hands" VALUES('9919c88403c7',1,1.76722569528999900816e+09,'{"format":1,"game":"poker-roulette","table":"9919c88403c7","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human","human"],"dealer":3,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"3S"},{"type":"stock","seat":1,"card":"2S"},{"type":"stock","seat":2,"card":"AD"},{"type":"stock","seat":3,"card":"KH"},{"type":"active","seat":0,"cards":["JH","9H"],"kept":[]},{"type":"active","seat":1,"cards":["9C","7H"],"kept":[]},{"type":"active","seat":2,"cards":["6H","3D"],"kept":["3D"]},{"type":"active","seat":3,"cards":["5C","6C"],"kept":[]},{"type":"active","seat":0,"cards":["6S","TD"],"kept":["6S"]},{"type":"active","seat":1,"cards":["JD","4S"],"kept":["4S"]},{"type":"active","seat":2,"cards":["5H","2D"],"kept":["2D"]},{"type":"active","seat":3,"cards":["TC","5S"],"kept":[]},{"type":"active","seat":0,"cards":["KC","JS"],"kept":["JS"]},{"type":"active","seat":1,"cards":["7S","KS"],"kept":["7S","KS"]},{"type":"active","seat":2,"cards":["4H","2C"],"kept":[]},{"type":"active","seat":3,"cards":["3C","6D"],"kept":[]},{"type":"active","seat":0,"cards":["3H","QD"],"kept":["3H"]},{"type":"active","seat":1,"cards":["9S","TH"],"kept":["9S"]},{"type":"active","seat":2,"cards":["AH","KD"],"kept":["AH","KD"]},{"type":"active","seat":3,"cards":["7C","2H"],"kept":["2H"]},{"type":"active","seat":0,"cards":["AS","8H"],"kept":["AS"]},{"type":"active","seat":3,"cards":["JC","8S"],"kept":[]},{"type":"active","seat":3,"cards":["X1","9D"],"kept":["X1"]},{"type":"active","seat":3,"cards":["8D","QH"],"kept":["QH"]},{"type":"active","seat":3,"cards":["QS","7D"],"kept":[]},{"type":"active","seat":3,"cards":["4D","4C"],"kept":[]},{"type":"active","seat":3,"cards":["AC","TS"],"kept":[]},{"type":"active","seat":3,"cards":["8C","5D"],"kept":[]},{"type":"active","seat":3,"cards":["QC","X2"],"kept":["X2"]},{"type":"raise","seat":0,"to":5},{"type":"raise","seat":1,"to":35},{"type":"raise","seat":2,"to":82},{"type":"call","seat":3},{"type":"call","seat":0},{"type":"call","seat":1}],"stacks_after":[13,13,13,361],"carried_after":0,"commitment":"57f84d7fbcd5ea4246b2afd27cf6d6441c86d1ce58468e80355e8e4053c0f5c4","nonces":["1456074822223134724","1456074822223134727","1456074822223134730","1456074822223134732"]}');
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
INSERT INTO "laurels" VALUES(1456074443980800029,1,0,1,1456074443980800033,147);
INSERT INTO "laurels" VALUES(1456074443980800029,1,1,2,1456074443980800034,-67);
INSERT INTO "laurels" VALUES(1456074443980800029,1,2,3,1456074443980800035,-80);
CREATE TABLE marks (
    guild_id  BIGINT NOT NULL,
    mark      TEXT NOT NULL, -- a keyed hash of a forgotten member's id
    expires   DOUBLE PRECISION NOT NULL,
    daily_at  DOUBLE PRECISION,
    top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;
INSERT INTO "marks" VALUES(1456074443980800029,'3695a012c0a804bc3a1e11d628995188243968dc000b9ba9d296bdb95db1e2d7',1769817672.37,1767225672.37,NULL);
CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL, chips BIGINT NOT NULL DEFAULT 0, daily_at DOUBLE PRECISION, top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800029,1456074443980800033,'Ana',1767225600.0,1170,1767225672.37,NULL);
INSERT INTO "members" VALUES(1456074443980800029,1456074443980800034,'Bo',1767225600.0,876,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800029,1456074443980800035,'Cy',1767225600.0,888,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800029,1456074443980800036,'Di',1767225672.37,1241,NULL,NULL);
INSERT INTO "members" VALUES(1456074443980800029,1456074747522580481,'Mo',1767225672.37,1000,NULL,NULL);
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
INSERT INTO "moves" VALUES('02bfd989448a',1,1.76722570619999909402e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('02bfd989448a',2,1.76722570619999909402e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('2c65c73aa7a2',1,1.76722570619999909402e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('2c65c73aa7a2',2,1767225706.9,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',1,1767225672.37,'{"step":"open"}');
INSERT INTO "moves" VALUES('757b106a2caa',2,1767225672.37,'{"step":"join"}');
INSERT INTO "moves" VALUES('757b106a2caa',3,1767225672.37,'{"step":"join"}');
INSERT INTO "moves" VALUES('757b106a2caa',4,1767225672.37,'{"step":"join"}');
INSERT INTO "moves" VALUES('757b106a2caa',5,1767225672.37,'{"step":"start"}');
INSERT INTO "moves" VALUES('757b106a2caa',6,1767225672.67,'{"step":"move","hand":1,"seat":2,"move":{"action":"swap","cards":[],"number":1}}');
INSERT INTO "moves" VALUES('757b106a2caa',7,1767225672.97,'{"step":"move","hand":1,"seat":3,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',8,1767225673.27,'{"step":"move","hand":1,"seat":3,"move":{"action":"discard","cards":["2D","5H"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',9,1767225673.57,'{"step":"move","hand":1,"seat":0,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',10,1767225673.87,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',11,1767225674.17,'{"step":"move","hand":1,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',12,1767225674.47,'{"step":"move","hand":1,"seat":2,"move":{"action":"discard","cards":["3D","QD"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',13,1767225674.77,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["6S"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',14,1767225675.07,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',15,1767225675.37,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',16,1767225675.67,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["QC"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',17,1767225675.97,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',18,1767225676.27,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["4S"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',19,1767225676.57,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["2H"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',20,1767225676.87,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',21,1767225677.17,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',22,1767225677.47,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["JC"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',23,1767225677.77,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',24,1767225678.07,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',25,1767225678.77,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":2,"move":{"action":"play","cards":["QH"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',26,1767225679.47,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":3,"move":{"action":"play","cards":["7S"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',27,1767225680.17,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',28,1767225687.17,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('757b106a2caa',29,1767225687.48,'{"step":"move","hand":2,"seat":3,"move":{"action":"swap","cards":[],"number":3}}');
INSERT INTO "moves" VALUES('757b106a2caa',30,1767225687.78,'{"step":"move","hand":2,"seat":0,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',31,1767225688.08,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":["QC","7D"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',32,1767225688.38,'{"step":"move","hand":2,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',33,1767225688.68,'{"step":"move","hand":2,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',34,1767225688.98,'{"step":"move","hand":2,"seat":3,"move":{"action":"discard","cards":["3S","4C"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',35,1767225689.28,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["4D"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',36,1767225689.58,'{"step":"move","hand":2,"seat":3,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',37,1767225689.88,'{"step":"move","hand":2,"seat":3,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',38,1767225690.18,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',1,1767225690.18,'{"step":"open"}');
INSERT INTO "moves" VALUES('9919c88403c7',2,1767225690.18,'{"step":"join"}');
INSERT INTO "moves" VALUES('9919c88403c7',3,1767225690.18,'{"step":"join"}');
INSERT INTO "moves" VALUES('9919c88403c7',4,1767225690.18,'{"step":"join"}');
INSERT INTO "moves" VALUES('9919c88403c7',5,1767225690.18,'{"step":"start"}');
INSERT INTO "moves" VALUES('9919c88403c7',6,1767225691.28,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',7,1767225692.38,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',8,1767225693.48,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',9,1.76722569378999900821e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('9919c88403c7',10,1.76722569408999896048e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":35}}');
INSERT INTO "moves" VALUES('9919c88403c7',11,1.76722569438999891275e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"raise","cards":[],"number":82}}');
INSERT INTO "moves" VALUES('9919c88403c7',12,1.76722569468999910358e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',13,1.76722569498999905589e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',14,1.76722569528999900816e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',15,1.76722570228999900816e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9919c88403c7',16,1.76722570338999891278e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',17,1.76722570448999905584e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',18,1.7672257055899989605e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',19,1.76722570589999890332e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('9919c88403c7',20,1.76722570619999909402e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',21,1.76722570619999909402e+09,'{"step":"leave"}');
INSERT INTO "moves" VALUES('9919c88403c7',22,1.76722570619999909402e+09,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":3,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9e826bd690ea',1,1767225636.93,'{"step":"open"}');
INSERT INTO "moves" VALUES('9e826bd690ea',2,1767225636.93,'{"step":"join"}');
INSERT INTO "moves" VALUES('9e826bd690ea',3,1767225636.93,'{"step":"join"}');
INSERT INTO "moves" VALUES('9e826bd690ea',4,1767225636.93,'{"step":"start"}');
INSERT INTO "moves" VALUES('9e826bd690ea',5,1767225638.03,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',6,1767225639.13,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',7,1767225640.23,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',8,1767225640.54,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":7}}');
INSERT INTO "moves" VALUES('9e826bd690ea',9,1767225640.84,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9e826bd690ea',10,1767225641.14,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":14}}');
INSERT INTO "moves" VALUES('9e826bd690ea',11,1767225641.44,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":57}}');
INSERT INTO "moves" VALUES('9e826bd690ea',12,1767225641.74,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9e826bd690ea',13,1767225648.74,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9e826bd690ea',14,1767225649.84,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',15,1767225650.94,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',16,1767225652.04,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',17,1767225652.35,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('9e826bd690ea',18,1767225652.65,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":10}}');
INSERT INTO "moves" VALUES('9e826bd690ea',19,1767225652.95,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('9e826bd690ea',20,1767225653.25,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":70}}');
INSERT INTO "moves" VALUES('9e826bd690ea',21,1767225653.55,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":155}}');
INSERT INTO "moves" VALUES('9e826bd690ea',22,1767225653.85,'{"step":"move","hand":2,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9e826bd690ea',23,1767225654.15,'{"step":"move","hand":2,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9e826bd690ea',24,1767225661.15,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9e826bd690ea',25,1767225662.25,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',26,1767225663.35,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',27,1767225664.45,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9e826bd690ea',28,1767225664.76,'{"step":"move","hand":3,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('9e826bd690ea',29,1767225665.06,'{"step":"move","hand":3,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9e826bd690ea',30,1767225665.36,'{"step":"move","hand":3,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9e826bd690ea',31,1767225672.36,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',1,1767225600.0,'{"step":"open"}');
INSERT INTO "moves" VALUES('f5b16522b791',2,1767225600.0,'{"step":"join"}');
INSERT INTO "moves" VALUES('f5b16522b791',3,1767225600.0,'{"step":"join"}');
INSERT INTO "moves" VALUES('f5b16522b791',4,1767225600.0,'{"step":"start"}');
INSERT INTO "moves" VALUES('f5b16522b791',5,1767225600.3,'{"step":"move","hand":1,"seat":0,"move":{"action":"swap","cards":[],"number":2}}');
INSERT INTO "moves" VALUES('f5b16522b791',6,1767225600.6,'{"step":"move","hand":1,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',7,1767225600.9,'{"step":"move","hand":1,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',8,1767225607.9,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',9,1767225608.21,'{"step":"move","hand":2,"seat":1,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',10,1767225608.51,'{"step":"move","hand":2,"seat":2,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',11,1767225608.81,'{"step":"move","hand":2,"seat":2,"move":{"action":"discard","cards":["QS","6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',12,1767225609.11,'{"step":"move","hand":2,"seat":0,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',13,1767225609.41,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":["3S","7S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',14,1767225609.71,'{"step":"move","hand":2,"seat":1,"move":{"action":"discard","cards":["6S","QC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',15,1767225610.01,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',16,1767225610.31,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',17,1767225610.61,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["2H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',18,1767225610.91,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',19,1767225611.21,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["4H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',20,1767225611.51,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["KH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',21,1767225611.81,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["2D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',22,1767225612.11,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',23,1767225612.41,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',24,1767225612.71,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',25,1767225613.01,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',26,1767225613.31,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',27,1767225614.01,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":2,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',28,1767225614.71,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":0,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',29,1767225615.41,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":1,"move":{"action":"play","cards":["5H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',30,1767225622.41,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',31,1767225622.72,'{"step":"move","hand":3,"seat":2,"move":{"action":"swap","cards":[],"number":4}}');
INSERT INTO "moves" VALUES('f5b16522b791',32,1767225623.02,'{"step":"move","hand":3,"seat":0,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',33,1767225623.32,'{"step":"move","hand":3,"seat":0,"move":{"action":"discard","cards":["AC","AD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',34,1767225623.62,'{"step":"move","hand":3,"seat":1,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',35,1767225623.92,'{"step":"move","hand":3,"seat":1,"move":{"action":"discard","cards":["KC","JC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',36,1767225624.22,'{"step":"move","hand":3,"seat":2,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',37,1767225624.52,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["5S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',38,1767225624.82,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',39,1767225625.12,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',40,1767225625.42,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["2D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',41,1767225625.72,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',42,1767225626.02,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',43,1767225626.32,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',44,1767225626.62,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["6H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',45,1767225626.92,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["3C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',46,1767225627.22,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',47,1767225627.52,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',48,1767225627.82,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',49,1767225628.52,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":1,"move":{"action":"play","cards":["5H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',50,1767225629.22,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":2,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',51,1767225629.92,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":0,"move":{"action":"play","cards":["2H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',52,1767225636.92,'{"step":"do_chore","chore":"next_hand"}');
CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('02bfd989448a','dm:1456074443980800034',1456074443980800043,1456074889411690506,0);
INSERT INTO "posts" VALUES('02bfd989448a','table',1456074889411690501,1456074889411690503,0);
INSERT INTO "posts" VALUES('2c65c73aa7a2','table',1456074889411690508,1456074889411690510,0);
INSERT INTO "posts" VALUES('757b106a2caa','dm:1456074443980800034',1456074443980800043,1456074747522580508,0);
INSERT INTO "posts" VALUES('757b106a2caa','table',1456074747522580503,1456074747522580505,0);
INSERT INTO "posts" VALUES('9919c88403c7','dm:1456074443980800034',1456074443980800043,1456074822223134728,0);
INSERT INTO "posts" VALUES('9919c88403c7','table',1456074822223134723,1456074822223134725,0);
CREATE TABLE preferences (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    hands_by_dm INTEGER NOT NULL,
    pictures    INTEGER NOT NULL,
    language    TEXT,
    auto_play   INTEGER NOT NULL,
    lessons     TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "preferences" VALUES(1456074443980800033,0,1,NULL,0,'["julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800034,1,1,'es',0,'["julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800035,0,1,NULL,0,'["julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800036,0,1,NULL,0,'["julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-call"]');
CREATE TABLE seasons (
    guild_id  BIGINT NOT NULL,
    number    INTEGER NOT NULL,
    closed_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800029,1,1767225672.37);
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT, tally TEXT,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('02bfd989448a',1456074443980800033,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('02bfd989448a',1456074443980800034,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('2c65c73aa7a2',1456074443980800033,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('757b106a2caa',1456074443980800033,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('757b106a2caa',1456074443980800034,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('757b106a2caa',1456074443980800035,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('757b106a2caa',1456074443980800036,3,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9919c88403c7',1456074443980800033,0,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9919c88403c7',1456074443980800034,1,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9919c88403c7',1456074443980800035,2,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9919c88403c7',1456074443980800036,3,1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9e826bd690ea',1456074443980800033,0,0,1,172,'{"net":172,"figures":{"hands":3,"showdowns":1,"won":3,"best_pot":170,"best_hand":6985828}}');
INSERT INTO "seats" VALUES('9e826bd690ea',1456074443980800034,1,0,3,-87,NULL);
INSERT INTO "seats" VALUES('9e826bd690ea',1456074443980800035,2,0,2,-85,NULL);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800033,0,0,3,-25,'{"net":-25,"figures":{"hands":3,"played":2,"made":1,"failed":1,"best_pot":0}}');
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800034,1,0,1,20,NULL);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800035,2,0,2,5,NULL);
CREATE TABLE servers (
    guild_id   BIGINT NOT NULL PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    mark_key   TEXT, -- keys this server's marks
    removed_at DOUBLE PRECISION,
    purging    INTEGER NOT NULL DEFAULT 0 -- 1 only inside the transaction that deletes its ledger
) WITHOUT ROWID;
INSERT INTO "servers" VALUES(1456074443980800029,'{"starting_chips":1000,"daily_chips":100,"gift_cap":200,"min_ante":1,"max_ante":50,"min_buy_in":1,"max_buy_in":1000000,"channels":[],"language":null}','c8a990d42697c5baa16ff128a20762fc8a59eeb919fe6fef84d99eb2ed909c03',NULL,0);
CREATE TABLE standings (
    board_id BIGINT NOT NULL REFERENCES boards (id),
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1456074443980800033,100,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800034,-154,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800035,-187,2,0);
INSERT INTO "standings" VALUES(1,1456074443980800036,241,0,0);
INSERT INTO "standings" VALUES(2,1456074443980800033,147,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800034,-67,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800035,-80,2,0);
INSERT INTO "standings" VALUES(3,1456074443980800033,100,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800034,-154,2,1);
INSERT INTO "standings" VALUES(3,1456074443980800035,-187,2,0);
INSERT INTO "standings" VALUES(3,1456074443980800036,241,0,0);
INSERT INTO "standings" VALUES(4,1456074443980800033,15,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800034,20,1,1);
INSERT INTO "standings" VALUES(4,1456074443980800035,-15,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800036,-20,0,0);
INSERT INTO "standings" VALUES(5,1456074443980800033,-25,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800034,20,1,1);
INSERT INTO "standings" VALUES(5,1456074443980800035,5,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800033,15,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800034,20,1,1);
INSERT INTO "standings" VALUES(6,1456074443980800035,-15,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800036,-20,0,0);
INSERT INTO "standings" VALUES(7,1456074443980800033,85,1,1);
INSERT INTO "standings" VALUES(7,1456074443980800034,-174,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800035,-172,1,0);
INSERT INTO "standings" VALUES(7,1456074443980800036,261,0,0);
INSERT INTO "standings" VALUES(8,1456074443980800033,172,1,1);
INSERT INTO "standings" VALUES(8,1456074443980800034,-87,1,0);
INSERT INTO "standings" VALUES(8,1456074443980800035,-85,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800033,85,1,1);
INSERT INTO "standings" VALUES(9,1456074443980800034,-174,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800035,-172,1,0);
INSERT INTO "standings" VALUES(9,1456074443980800036,261,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800033,-47,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800034,-87,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800035,-107,0,0);
INSERT INTO "standings" VALUES(10,1456074443980800036,241,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800033,40,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800035,-20,0,0);
INSERT INTO "standings" VALUES(11,1456074443980800036,-20,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800033,-87,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800034,-87,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800035,-87,0,0);
INSERT INTO "standings" VALUES(12,1456074443980800036,261,0,0);
CREATE TABLE strikes (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "strikes" VALUES(1456074443980800029,1456074443980800035);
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
INSERT INTO "tables" VALUES('f5b16522b791',1456074443980800029,1456074443980800032,'julepe',52,0,0,NULL,1767225600.0,1767225636.92,'{"format":1,"table":{"id":"f5b16522b791","guild_id":1456074443980800029,"channel_id":1456074443980800032,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":60,"language":"en"},"host_id":1456074443980800033,"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","since":1767225629.92,"players":[{"user_id":1456074443980800033,"name":"Ana","kind":"human","nonce":"1456074443980800039","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800034,"name":"Bo","kind":"human","nonce":"1456074443980800042","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800035,"name":"Cy","kind":"human","nonce":"1456074443980800046","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false}},"shoe":{"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","nonces":["1456074443980800039","1456074443980800042","1456074443980800046"]},"length":3,"stacks":[75,120,105],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":2,"hand":{"table":{"ante":5,"must_beat":false,"dealer":2,"stacks":[95,80,125],"carried":0,"turn_up":"3C","turn":null,"phase":"over","swapped":true,"passed":[],"playing":[0,1,2],"drawn":[2,2,0],"tricks":[{"seats":[0,1,2],"cards":["5S","JS","4C"],"winner":2},{"seats":[2,0,1],"cards":["2D","2C","5D"],"winner":0},{"seats":[0,1,2],"cards":["3H","6H","3C"],"winner":2},{"seats":[2,0,1],"cards":["6D","7H","6C"],"winner":1},{"seats":[1,2,0],"cards":["5H","KD","2H"],"winner":1}],"trick":null},"hands":[{"dealt":["AD","3H","2H","5S","AC"],"held":[],"discards":["AD","AC"],"draws":["2C","7H"]},{"dealt":["JC","5D","5H","JS","KC"],"held":[],"discards":["JC","KC"],"draws":["6H","6C"]},{"dealt":["4C","6D","KD","2D","7S"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"c85a65ef92ca9f8b6a7bf1055edf8eceab10d1b74ca9df674797c71627b47ed9","stock":["7C","5C","AS","AH","3S","4H","QC","2S","JH","JD","QS","4S","QD","KS","KH","6S","4D","3D","7D","QH"],"pile":["7S","AD","AC","JC","KC"],"reshuffles":0},"swap_position":4},"step":21,"settled":true},"version":52,"turn":48,"reminded":false,"last_nets":[-20,40,-20],"abandoned":false,"ending":"finished"}}');
INSERT INTO "tables" VALUES('9e826bd690ea',1456074443980800029,1456074443980800032,'poker-roulette',31,0,0,NULL,1767225636.93,1767225672.36,'{"format":1,"table":{"id":"9e826bd690ea","guild_id":1456074443980800029,"channel_id":1456074443980800032,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"deck":"french","turn_seconds":60,"language":"en"},"host_id":1456074443980800033,"secret":"47ca738eb48c14ec53676da43f9e9919878d972f9a451da1305317feed6740b9","since":1767225665.36,"players":[{"user_id":1456074443980800033,"name":"Ana","kind":"human","nonce":"1456074598876446720","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800034,"name":"Bo","kind":"human","nonce":"1456074598876446723","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800035,"name":"Cy","kind":"human","nonce":"1456074598876446726","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"shoe":{"secret":"47ca738eb48c14ec53676da43f9e9919878d972f9a451da1305317feed6740b9","nonces":["1456074598876446720","1456074598876446723","1456074598876446726"]},"length":3,"stacks":[272,13,15],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":2,"hand":{"ante":5,"dealer":2,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["7C"],"kept":["7C"]},{"kind":"stock","seat":1,"cards":["AS"],"kept":["AS"]},{"kind":"stock","seat":2,"cards":["7D"],"kept":["7D"]},{"kind":"active","seat":0,"cards":["AC","9D"],"kept":["AC"]},{"kind":"active","seat":1,"cards":["9S","3S"],"kept":["9S","3S"]},{"kind":"active","seat":2,"cards":["KD","2C"],"kept":["KD"]},{"kind":"active","seat":0,"cards":["6S","QS"],"kept":[]},{"kind":"active","seat":1,"cards":["6C","QH"],"kept":[]},{"kind":"active","seat":2,"cards":["JC","4H"],"kept":[]},{"kind":"active","seat":0,"cards":["KC","9H"],"kept":["KC"]},{"kind":"active","seat":1,"cards":["2S","3D"],"kept":["2S"]},{"kind":"active","seat":2,"cards":["JD","TC"],"kept":["JD"]},{"kind":"active","seat":0,"cards":["5H","QC"],"kept":["QC"]},{"kind":"active","seat":1,"cards":["8C","X1"],"kept":["X1"]},{"kind":"active","seat":2,"cards":["X2","5C"],"kept":["X2"]},{"kind":"active","seat":0,"cards":["JS","3H"],"kept":[]},{"kind":"active","seat":2,"cards":["5D","2D"],"kept":["5D"]},{"kind":"active","seat":0,"cards":["JH","KS"],"kept":[]},{"kind":"active","seat":0,"cards":["7S","4C"],"kept":["4C"]}],"dealt":19,"betting":{"order":[0,1,2],"still_in":[0],"antes":[5,5,5],"bets":[15,0,0],"behind":[242,13,15],"acted_at":[15,15,15],"step":15,"turn":null,"actions":[{"kind":"raise","seat":0,"bet":15},{"kind":"fold","seat":1,"bet":0},{"kind":"fold","seat":2,"bet":0}]}},"step":6,"settled":true},"version":31,"turn":27,"reminded":false,"last_nets":[10,-5,-5],"abandoned":false,"ending":"finished"}}');
INSERT INTO "tables" VALUES('757b106a2caa',1456074443980800029,1456074747522580503,'julepe',38,1,0,1767225710.18,1767225672.37,1767225690.18,'{"format":1,"table":{"id":"757b106a2caa","guild_id":1456074443980800029,"channel_id":1456074747522580503,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":600,"language":"en"},"host_id":1456074443980800033,"secret":"98364a2cd1d3fb5d4f137e8cd7b9fae1a77afab3d84b9dc66b1aabac50b0fbbc","since":1767225690.18,"players":[{"user_id":1456074443980800033,"name":"Ana","kind":"human","nonce":"1456074747522580504","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800034,"name":"Bo","kind":"human","nonce":"1456074747522580507","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800035,"name":"Cy","kind":"human","nonce":"1456074747522580510","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800036,"name":"Di","kind":"human","nonce":"1456074747522580512","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"shoe":{"secret":"98364a2cd1d3fb5d4f137e8cd7b9fae1a77afab3d84b9dc66b1aabac50b0fbbc","nonces":["1456074747522580504","1456074747522580507","1456074747522580510","1456074747522580512"]},"length":8,"stacks":[140,100,80,80],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":3,"hand":{"table":{"ante":5,"must_beat":false,"dealer":3,"stacks":[140,100,80,80],"carried":0,"turn_up":"3S","turn":3,"phase":"play","swapped":true,"passed":[1,2],"playing":[0,3],"drawn":[2,2],"tricks":[{"seats":[0,3],"cards":["4D","6D"],"winner":3},{"seats":[3,0],"cards":["JH","7H"],"winner":3}],"trick":null},"hands":[{"dealt":["7H","6H","7D","4D","QC"],"held":["6H","AS","5D"],"discards":["7D","QC"],"draws":["AS","5D"]},{"dealt":["2S","AH","KD","4H","AC"],"held":[],"discards":[],"draws":[]},{"dealt":["6C","QS","KS","3C","AD"],"held":[],"discards":[],"draws":[]},{"dealt":["6D","4C","3H","QD","JH"],"held":["3H","5S","2C"],"discards":["4C","3S"],"draws":["5S","2C"]}],"pack":{"seed":"8d62f43ae3a42fbb840998df8d432082601151c05ee95559c59bfd59bf9febe5","stock":["4S","7C","KC","KH","5C","JS","7S","JD","5H","6S","JC","2D","QH","2H","3D"],"pile":["QD","7D","QC","2S","AH","KD","4H","AC","6C","QS","KS","3C","AD","4C","3S"],"reshuffles":0},"swap_position":3},"step":10,"settled":false},"version":38,"turn":34,"reminded":false,"last_nets":[40,0,-20,-20],"abandoned":false,"ending":null}}');
INSERT INTO "tables" VALUES('9919c88403c7',1456074443980800029,1456074822223134723,'poker-roulette',22,1,0,1.76722572619999909399e+09,1767225690.18,1.76722570619999909402e+09,'{"format":1,"table":{"id":"9919c88403c7","guild_id":1456074443980800029,"channel_id":1456074822223134723,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"deck":"french","turn_seconds":600,"language":"en"},"host_id":1456074443980800033,"secret":"2c26b58f90ae9a345b47146d57cd20f3ba185e0e0b7d297b4cfcb8de6c575f5d","since":1767225706.199999,"players":[{"user_id":1456074443980800033,"name":"Ana","kind":"human","nonce":"1456074822223134724","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800034,"name":"Bo","kind":"human","nonce":"1456074822223134727","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800035,"name":"Cy","kind":"human","nonce":"1456074822223134730","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800036,"name":"Di","kind":"human","nonce":"1456074822223134732","locale":"en","auto_play":false,"presence":"leaving","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"shoe":{"secret":"2c26b58f90ae9a345b47146d57cd20f3ba185e0e0b7d297b4cfcb8de6c575f5d","nonces":["1456074822223134724","1456074822223134727","1456074822223134730","1456074822223134732"]},"length":8,"stacks":[13,13,13,361],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":0,"hand":{"ante":5,"dealer":0,"with_betting":true,"draws":[{"kind":"stock","seat":1,"cards":["AD"],"kept":["AD"]},{"kind":"stock","seat":2,"cards":["JC"],"kept":["JC"]},{"kind":"stock","seat":3,"cards":["6S"],"kept":["6S"]},{"kind":"stock","seat":0,"cards":["3D"],"kept":["3D"]},{"kind":"active","seat":1,"cards":["9S","4S"],"kept":[]},{"kind":"active","seat":2,"cards":["7C","8D"],"kept":["7C"]},{"kind":"active","seat":3,"cards":["KD","9H"],"kept":[]},{"kind":"active","seat":0,"cards":["6C","X1"],"kept":["X1"]},{"kind":"active","seat":1,"cards":["2S","AS"],"kept":["AS"]},{"kind":"active","seat":2,"cards":["TC","AC"],"kept":["TC","AC"]},{"kind":"active","seat":3,"cards":["2D","5H"],"kept":[]},{"kind":"active","seat":0,"cards":["QH","2C"],"kept":[]},{"kind":"active","seat":1,"cards":["4C","TS"],"kept":[]},{"kind":"active","seat":2,"cards":["8H","3H"],"kept":[]},{"kind":"active","seat":3,"cards":["JS","JH"],"kept":["JS"]},{"kind":"active","seat":0,"cards":["KH","3S"],"kept":["3S"]},{"kind":"active","seat":1,"cards":["2H","4D"],"kept":["4D"]},{"kind":"active","seat":2,"cards":["QD","TD"],"kept":[]},{"kind":"active","seat":3,"cards":["4H","8S"],"kept":["8S"]},{"kind":"active","seat":0,"cards":["8C","X2"],"kept":["X2"]},{"kind":"active","seat":1,"cards":["6H","5S"],"kept":[]},{"kind":"active","seat":2,"cards":["3C","JD"],"kept":["3C"]},{"kind":"active","seat":3,"cards":["9C","QC"],"kept":[]},{"kind":"active","seat":0,"cards":["7D","5C"],"kept":["7D"]},{"kind":"active","seat":1,"cards":["QS","5D"],"kept":["5D"]},{"kind":"active","seat":3,"cards":["KS","KC"],"kept":["KS"]},{"kind":"active","seat":1,"cards":["7H","TH"],"kept":[]},{"kind":"active","seat":3,"cards":["7S","AH"],"kept":["7S"]},{"kind":"active","seat":1,"cards":["6D","9D"],"kept":["9D"]}],"dealt":29,"betting":{"order":[1,2,3,0],"still_in":[1,0],"antes":[5,5,5,5],"bets":[0,5,0,0],"behind":[8,3,8,356],"acted_at":[null,5,5,5],"step":5,"turn":0,"actions":[{"kind":"raise","seat":1,"bet":5},{"kind":"fold","seat":2,"bet":0},{"kind":"fold","seat":3,"bet":0}]}},"step":6,"settled":false},"version":22,"turn":17,"reminded":false,"last_nets":[-87,-87,-87,261],"abandoned":false,"ending":null}}');
INSERT INTO "tables" VALUES('02bfd989448a',1456074443980800029,1456074889411690501,'julepe',2,1,0,1.76722660619999909397e+09,1.76722570619999909402e+09,1.76722570619999909402e+09,'{"format":1,"table":{"id":"02bfd989448a","guild_id":1456074443980800029,"channel_id":1456074889411690501,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":60,"language":"en"},"host_id":1456074443980800033,"secret":"29019d9f436b54c94eafc99c9a6cc554c31b4975041c9099425e29070444f8cd","since":1767225706.199999,"players":[{"user_id":1456074443980800033,"name":"Ana","kind":"human","nonce":"1456074889411690502","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800034,"name":"Bo","kind":"human","nonce":"1456074889411690505","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":null,"version":2,"turn":0,"reminded":false,"last_nets":[],"abandoned":false,"ending":null}}');
INSERT INTO "tables" VALUES('2c65c73aa7a2',1456074443980800029,1456074889411690508,'julepe',2,1,1,1767225726.9,1.76722570619999909402e+09,1767225706.9,'{"format":1,"table":{"id":"2c65c73aa7a2","guild_id":1456074443980800029,"channel_id":1456074889411690508,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":60,"language":"en"},"host_id":1456074443980800033,"secret":"9bb75d2dd15cfe8c513a9f950edc472eab136bdc8c307317977e66ccd33e108d","since":1767225706.9,"players":[{"user_id":1456074443980800033,"name":"Ana","kind":"human","nonce":"1456074889411690509","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"shoe":{"secret":"9bb75d2dd15cfe8c513a9f950edc472eab136bdc8c307317977e66ccd33e108d","nonces":["1456074889411690509"]},"length":6,"stacks":[100,100,100,100,100,100],"carried_by":[0,0,0,0,0,0],"taken_home":[null,null,null,null,null,null],"number":1,"dealer":5,"hand":{"table":{"ante":5,"must_beat":false,"dealer":5,"stacks":[100,100,100,100,100,100],"carried":0,"turn_up":"4C","turn":0,"phase":"declare","swapped":false,"passed":[],"playing":[],"drawn":[],"tricks":[],"trick":null},"hands":[{"dealt":["7C","5H","3H","7D","KS"],"held":["7C","5H","3H","7D","KS"],"discards":[],"draws":[]},{"dealt":["2D","AC","4D","AS","QC"],"held":["2D","AC","4D","AS","QC"],"discards":[],"draws":[]},{"dealt":["3C","6C","2C","6D","5D"],"held":["3C","6C","2C","6D","5D"],"discards":[],"draws":[]},{"dealt":["5S","AH","6S","3D","6H"],"held":["5S","AH","6S","3D","6H"],"discards":[],"draws":[]},{"dealt":["QD","3S","JS","5C","KH"],"held":["QD","3S","JS","5C","KH"],"discards":[],"draws":[]},{"dealt":["QS","JH","2H","QH","7S"],"held":["QS","JH","2H","QH","7S"],"discards":[],"draws":[]}],"pack":{"seed":"996395aad52003b0b0b81f4fed507e8dc7f62d07ddf83e6a648cc1d05db819a7","stock":["4S","KD","2S","4H","7H","KC","AD","JC","JD"],"pile":[],"reshuffles":0},"swap_position":null},"step":1,"settled":false},"version":2,"turn":2,"reminded":false,"last_nets":[],"abandoned":false,"ending":null}}');
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);
INSERT INTO "transfers" VALUES(1,1456074443980800029,'welcome:ce6973edde754337be932274a8649ae2','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(2,1456074443980800029,'f5b16522b791:1:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(3,1456074443980800029,'welcome:0c897886147f436092daf6de32455129','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(4,1456074443980800029,'f5b16522b791:2:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(5,1456074443980800029,'welcome:4ae273375c4049d498c95b8fc7bf6423','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(6,1456074443980800029,'f5b16522b791:3:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(7,1456074443980800029,'f5b16522b791:29:0','hand','',1767225615.41);
INSERT INTO "transfers" VALUES(8,1456074443980800029,'f5b16522b791:51:0','hand','',1767225629.92);
INSERT INTO "transfers" VALUES(9,1456074443980800029,'f5b16522b791:52:0','cash_out','',1767225636.92);
INSERT INTO "transfers" VALUES(10,1456074443980800029,'9e826bd690ea:1:0','buy_in','',1767225636.93);
INSERT INTO "transfers" VALUES(11,1456074443980800029,'9e826bd690ea:2:0','buy_in','',1767225636.93);
INSERT INTO "transfers" VALUES(12,1456074443980800029,'9e826bd690ea:3:0','buy_in','',1767225636.93);
INSERT INTO "transfers" VALUES(13,1456074443980800029,'9e826bd690ea:12:0','hand','',1767225641.74);
INSERT INTO "transfers" VALUES(14,1456074443980800029,'9e826bd690ea:23:0','hand','',1767225654.15);
INSERT INTO "transfers" VALUES(15,1456074443980800029,'9e826bd690ea:30:0','hand','',1767225665.36);
INSERT INTO "transfers" VALUES(16,1456074443980800029,'9e826bd690ea:31:0','cash_out','',1767225672.36);
INSERT INTO "transfers" VALUES(17,1456074443980800029,'welcome:df2ac251aa9c42f48b0823b53fda4795','welcome','',1767225672.37);
INSERT INTO "transfers" VALUES(18,1456074443980800029,'daily:c825bee886d344bf82d4b71b9f0c0314','daily','',1767225672.37);
INSERT INTO "transfers" VALUES(19,1456074443980800029,'gift:7570cda6ba7f427c8df8d669830ad205','gift','',1767225672.37);
INSERT INTO "transfers" VALUES(20,1456074443980800029,'grant:673a5f8062fd403882c44b24b6d58949','grant','',1767225672.37);
INSERT INTO "transfers" VALUES(21,1456074443980800029,'welcome:6250c13ff08b41318338b60be28f64e5','welcome','',1767225672.37);
INSERT INTO "transfers" VALUES(22,1456074443980800029,'daily:fad5324b0fb04f04be92efddb5310e55','daily','',1767225672.37);
INSERT INTO "transfers" VALUES(23,1456074443980800029,'closed:12','closed','',1767225672.37);
INSERT INTO "transfers" VALUES(24,1456074443980800029,'757b106a2caa:1:0','buy_in','',1767225672.37);
INSERT INTO "transfers" VALUES(25,1456074443980800029,'757b106a2caa:2:0','buy_in','',1767225672.37);
INSERT INTO "transfers" VALUES(26,1456074443980800029,'757b106a2caa:3:0','buy_in','',1767225672.37);
INSERT INTO "transfers" VALUES(27,1456074443980800029,'welcome:414bea24f9c4449fb830501cdd8c0dbb','welcome','',1767225672.37);
INSERT INTO "transfers" VALUES(28,1456074443980800029,'757b106a2caa:4:0','buy_in','',1767225672.37);
INSERT INTO "transfers" VALUES(29,1456074443980800029,'757b106a2caa:27:0','hand','',1767225680.17);
INSERT INTO "transfers" VALUES(30,1456074443980800029,'9919c88403c7:1:0','buy_in','',1767225690.18);
INSERT INTO "transfers" VALUES(31,1456074443980800029,'9919c88403c7:2:0','buy_in','',1767225690.18);
INSERT INTO "transfers" VALUES(32,1456074443980800029,'9919c88403c7:3:0','buy_in','',1767225690.18);
INSERT INTO "transfers" VALUES(33,1456074443980800029,'9919c88403c7:4:0','buy_in','',1767225690.18);
INSERT INTO "transfers" VALUES(34,1456074443980800029,'9919c88403c7:14:0','hand','',1.76722569528999900816e+09);
INSERT INTO "transfers" VALUES(35,1456074443980800029,'02bfd989448a:1:0','buy_in','',1.76722570619999909402e+09);
INSERT INTO "transfers" VALUES(36,1456074443980800029,'02bfd989448a:2:0','buy_in','',1.76722570619999909402e+09);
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
