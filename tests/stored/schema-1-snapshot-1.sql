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
INSERT INTO "accounts" VALUES(1,1456074443980800021,0,'mint','',-4000);
INSERT INTO "accounts" VALUES(2,1456074443980800021,1456074443980800025,'wallet','',883);
INSERT INTO "accounts" VALUES(3,1456074443980800021,1456074443980800025,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(4,1456074443980800021,1456074443980800026,'wallet','',623);
INSERT INTO "accounts" VALUES(5,1456074443980800021,1456074443980800026,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(6,1456074443980800021,1456074443980800027,'wallet','',694);
INSERT INTO "accounts" VALUES(7,1456074443980800021,1456074443980800027,'seat','f5b16522b791',0);
INSERT INTO "accounts" VALUES(8,1456074443980800021,1456074443980800025,'seat','f0a4f21e3ebe',0);
INSERT INTO "accounts" VALUES(9,1456074443980800021,1456074443980800026,'seat','f0a4f21e3ebe',0);
INSERT INTO "accounts" VALUES(10,1456074443980800021,1456074443980800027,'seat','f0a4f21e3ebe',0);
INSERT INTO "accounts" VALUES(11,1456074443980800021,1456074443980800025,'seat','757b106a2caa',100);
INSERT INTO "accounts" VALUES(12,1456074443980800021,1456074443980800026,'seat','757b106a2caa',80);
INSERT INTO "accounts" VALUES(13,1456074443980800021,1456074443980800027,'seat','757b106a2caa',140);
INSERT INTO "accounts" VALUES(14,1456074443980800021,1456074443980800028,'wallet','',800);
INSERT INTO "accounts" VALUES(15,1456074443980800021,1456074443980800028,'seat','757b106a2caa',80);
INSERT INTO "accounts" VALUES(16,1456074443980800021,1456074443980800025,'seat','9919c88403c7',13);
INSERT INTO "accounts" VALUES(17,1456074443980800021,1456074443980800026,'seat','9919c88403c7',361);
INSERT INTO "accounts" VALUES(18,1456074443980800021,1456074443980800027,'seat','9919c88403c7',13);
INSERT INTO "accounts" VALUES(19,1456074443980800021,1456074443980800028,'seat','9919c88403c7',13);
INSERT INTO "accounts" VALUES(20,1456074443980800021,1456074443980800025,'seat','02bfd989448a',100);
INSERT INTO "accounts" VALUES(21,1456074443980800021,1456074443980800026,'seat','02bfd989448a',100);
CREATE TABLE boards (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    practice INTEGER NOT NULL,
    game     TEXT NOT NULL, -- '' for all games
    period   TEXT NOT NULL, -- '' for all time, or an ISO week such as 2026-W07
    UNIQUE (guild_id, practice, game, period)
);
INSERT INTO "boards" VALUES(1,1456074443980800021,0,'','');
INSERT INTO "boards" VALUES(2,1456074443980800021,0,'','2026-W01');
INSERT INTO "boards" VALUES(3,1456074443980800021,0,'julepe','');
INSERT INTO "boards" VALUES(4,1456074443980800021,0,'julepe','2026-W01');
INSERT INTO "boards" VALUES(5,1456074443980800021,0,'poker-roulette','');
INSERT INTO "boards" VALUES(6,1456074443980800021,0,'poker-roulette','2026-W01');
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
INSERT INTO "entries" VALUES(1,20,-1000,-4000);
INSERT INTO "entries" VALUES(2,1,1000,1000);
INSERT INTO "entries" VALUES(2,2,-100,900);
INSERT INTO "entries" VALUES(2,9,120,1020);
INSERT INTO "entries" VALUES(2,10,-100,920);
INSERT INTO "entries" VALUES(2,16,263,1183);
INSERT INTO "entries" VALUES(2,17,-100,1083);
INSERT INTO "entries" VALUES(2,23,-100,983);
INSERT INTO "entries" VALUES(2,28,-100,883);
INSERT INTO "entries" VALUES(3,2,100,100);
INSERT INTO "entries" VALUES(3,7,40,140);
INSERT INTO "entries" VALUES(3,8,-20,120);
INSERT INTO "entries" VALUES(3,9,-120,0);
INSERT INTO "entries" VALUES(4,3,1000,1000);
INSERT INTO "entries" VALUES(4,4,-100,900);
INSERT INTO "entries" VALUES(4,9,120,1020);
INSERT INTO "entries" VALUES(4,11,-100,920);
INSERT INTO "entries" VALUES(4,16,3,923);
INSERT INTO "entries" VALUES(4,18,-100,823);
INSERT INTO "entries" VALUES(4,24,-100,723);
INSERT INTO "entries" VALUES(4,29,-100,623);
INSERT INTO "entries" VALUES(5,4,100,100);
INSERT INTO "entries" VALUES(5,7,-20,80);
INSERT INTO "entries" VALUES(5,8,40,120);
INSERT INTO "entries" VALUES(5,9,-120,0);
INSERT INTO "entries" VALUES(6,5,1000,1000);
INSERT INTO "entries" VALUES(6,6,-100,900);
INSERT INTO "entries" VALUES(6,9,60,960);
INSERT INTO "entries" VALUES(6,12,-100,860);
INSERT INTO "entries" VALUES(6,16,34,894);
INSERT INTO "entries" VALUES(6,19,-100,794);
INSERT INTO "entries" VALUES(6,25,-100,694);
INSERT INTO "entries" VALUES(7,6,100,100);
INSERT INTO "entries" VALUES(7,7,-20,80);
INSERT INTO "entries" VALUES(7,8,-20,60);
INSERT INTO "entries" VALUES(7,9,-60,0);
INSERT INTO "entries" VALUES(8,10,100,100);
INSERT INTO "entries" VALUES(8,13,70,170);
INSERT INTO "entries" VALUES(8,14,53,223);
INSERT INTO "entries" VALUES(8,15,40,263);
INSERT INTO "entries" VALUES(8,16,-263,0);
INSERT INTO "entries" VALUES(9,11,100,100);
INSERT INTO "entries" VALUES(9,13,-65,35);
INSERT INTO "entries" VALUES(9,14,-12,23);
INSERT INTO "entries" VALUES(9,15,-20,3);
INSERT INTO "entries" VALUES(9,16,-3,0);
INSERT INTO "entries" VALUES(10,12,100,100);
INSERT INTO "entries" VALUES(10,13,-5,95);
INSERT INTO "entries" VALUES(10,14,-41,54);
INSERT INTO "entries" VALUES(10,15,-20,34);
INSERT INTO "entries" VALUES(10,16,-34,0);
INSERT INTO "entries" VALUES(11,17,100,100);
INSERT INTO "entries" VALUES(12,18,100,100);
INSERT INTO "entries" VALUES(12,22,-20,80);
INSERT INTO "entries" VALUES(13,19,100,100);
INSERT INTO "entries" VALUES(13,22,40,140);
INSERT INTO "entries" VALUES(14,20,1000,1000);
INSERT INTO "entries" VALUES(14,21,-100,900);
INSERT INTO "entries" VALUES(14,26,-100,800);
INSERT INTO "entries" VALUES(15,21,100,100);
INSERT INTO "entries" VALUES(15,22,-20,80);
INSERT INTO "entries" VALUES(16,23,100,100);
INSERT INTO "entries" VALUES(16,27,-87,13);
INSERT INTO "entries" VALUES(17,24,100,100);
INSERT INTO "entries" VALUES(17,27,261,361);
INSERT INTO "entries" VALUES(18,25,100,100);
INSERT INTO "entries" VALUES(18,27,-87,13);
INSERT INTO "entries" VALUES(19,26,100,100);
INSERT INTO "entries" VALUES(19,27,-87,13);
INSERT INTO "entries" VALUES(20,28,100,100);
INSERT INTO "entries" VALUES(21,29,100,100);
CREATE TABLE fingerprints (
    name        TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "fingerprints" VALUES('commands','ef1347a61217d9780461d0c2e6f1ac22d96757b6995ae63a7a45eb25bf685812');
CREATE TABLE hands (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number   INTEGER NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    record   TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "hands" VALUES('f5b16522b791',1,1767225600.9,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":1,"options":{"ante":5,"must_beat":false},"players":["human","human","human"],"dealer":0,"stacks":[100,100,100],"carried":0,"events":[{"type":"deal","seat":1,"cards":["2D","QC","4H","7C","7S"]},{"type":"deal","seat":2,"cards":["QH","JH","4D","3D","7D"]},{"type":"deal","seat":0,"cards":["2C","AC","5C","JD","AS"]},{"type":"turn_up","card":"6C"},{"type":"swap","seat":0,"discard":"5C","position":2},{"type":"pass","seat":1},{"type":"pass","seat":2}],"stacks_after":[100,100,100],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800031","1456074443980800034","1456074443980800038"]}');
INSERT INTO "hands" VALUES('f5b16522b791',2,1767225615.41,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":2,"options":{"ante":5,"must_beat":false},"players":["human","human","human"],"dealer":1,"stacks":[100,100,100],"carried":0,"events":[{"type":"deal","seat":2,"cards":["KS","4H","5C","JD","AS"]},{"type":"deal","seat":0,"cards":["JS","5S","7D","7H","KC"]},{"type":"deal","seat":1,"cards":["4S","6C","6H","6D","QS"]},{"type":"turn_up","card":"AD"},{"type":"swap","seat":1,"discard":"4S","position":0},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"stay","seat":1,"discards":[],"draws":[]},{"type":"play","seat":2,"card":"KS"},{"type":"play","seat":0,"card":"JS"},{"type":"play","seat":1,"card":"QS"},{"type":"play","seat":2,"card":"4H"},{"type":"play","seat":0,"card":"7H"},{"type":"play","seat":1,"card":"6H"},{"type":"play","seat":0,"card":"KC"},{"type":"play","seat":1,"card":"6C"},{"type":"play","seat":2,"card":"5C"},{"type":"play","seat":0,"card":"7D"},{"type":"play","seat":1,"card":"AD"},{"type":"play","seat":2,"card":"JD"},{"type":"play","seat":1,"card":"6D"},{"type":"play","seat":2,"card":"AS"},{"type":"play","seat":0,"card":"5S"}],"stacks_after":[140,80,80],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800031","1456074443980800034","1456074443980800038"]}');
INSERT INTO "hands" VALUES('f5b16522b791',3,1767225629.92,'{"format":1,"game":"julepe","table":"f5b16522b791","hand":3,"options":{"ante":5,"must_beat":false},"players":["human","human","human"],"dealer":2,"stacks":[140,80,80],"carried":0,"events":[{"type":"deal","seat":0,"cards":["5D","AS","KS","4D","3S"]},{"type":"deal","seat":1,"cards":["5C","5H","3H","QC","KH"]},{"type":"deal","seat":2,"cards":["4S","2S","7D","5S","AH"]},{"type":"turn_up","card":"4C"},{"type":"swap","seat":2,"discard":"AH","position":4},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"stay","seat":1,"discards":[],"draws":[]},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"play","seat":0,"card":"3S"},{"type":"play","seat":1,"card":"QC"},{"type":"play","seat":2,"card":"4S"},{"type":"play","seat":1,"card":"3H"},{"type":"play","seat":2,"card":"4C"},{"type":"play","seat":0,"card":"KS"},{"type":"play","seat":2,"card":"5S"},{"type":"play","seat":0,"card":"AS"},{"type":"play","seat":1,"card":"5C"},{"type":"play","seat":1,"card":"KH"},{"type":"play","seat":2,"card":"7D"},{"type":"play","seat":0,"card":"4D"},{"type":"play","seat":1,"card":"5H"},{"type":"play","seat":2,"card":"2S"},{"type":"play","seat":0,"card":"5D"}],"stacks_after":[120,120,60],"carried_after":0,"commitment":"8d269fad7abff8c1f5ee104220c3bc28d085a87b28ccd99e8f3e24d910636fa2","nonces":["1456074443980800031","1456074443980800034","1456074443980800038"]}');
INSERT INTO "hands" VALUES('f0a4f21e3ebe',1,1767225641.44,'{"format":1,"game":"poker-roulette","table":"f0a4f21e3ebe","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":2,"stacks":[100,100,100],"carried":0,"events":[{"type":"stock","seat":0,"card":"JH"},{"type":"stock","seat":1,"card":"TH"},{"type":"stock","seat":2,"card":"5C"},{"type":"active","seat":0,"cards":["AD","5S"],"kept":[]},{"type":"active","seat":1,"cards":["TS","4H"],"kept":["TS","4H"]},{"type":"active","seat":2,"cards":["9S","7D"],"kept":[]},{"type":"active","seat":0,"cards":["2C","AC"],"kept":[]},{"type":"active","seat":1,"cards":["8C","X2"],"kept":["X2"]},{"type":"active","seat":2,"cards":["8S","9D"],"kept":[]},{"type":"active","seat":0,"cards":["KH","2D"],"kept":["KH"]},{"type":"active","seat":1,"cards":["4D","7C"],"kept":[]},{"type":"active","seat":2,"cards":["JC","KC"],"kept":["JC","KC"]},{"type":"active","seat":0,"cards":["7H","2S"],"kept":["7H"]},{"type":"active","seat":1,"cards":["KS","8H"],"kept":["8H"]},{"type":"active","seat":2,"cards":["3D","AS"],"kept":[]},{"type":"active","seat":0,"cards":["3S","9C"],"kept":[]},{"type":"active","seat":2,"cards":["QS","9H"],"kept":[]},{"type":"active","seat":0,"cards":["6C","QH"],"kept":["QH"]},{"type":"active","seat":2,"cards":["8D","3H"],"kept":[]},{"type":"active","seat":0,"cards":["X1","TD"],"kept":["X1"]},{"type":"active","seat":2,"cards":["5D","JS"],"kept":["5D"]},{"type":"active","seat":2,"cards":["4C","3C"],"kept":["4C"]},{"type":"raise","seat":0,"to":15},{"type":"raise","seat":1,"to":60},{"type":"fold","seat":2},{"type":"call","seat":0}],"stacks_after":[170,35,95],"carried_after":0,"commitment":"b98ccda7de026f83ced0ca55d0be6624ed4ac02688fe19213ca4bf34f3127c08","nonces":["1456074598876446720","1456074598876446723","1456074598876446726"]}');
INSERT INTO "hands" VALUES('f0a4f21e3ebe',2,1767225653.25,'{"format":1,"game":"poker-roulette","table":"f0a4f21e3ebe","hand":2,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":0,"stacks":[170,35,95],"carried":0,"events":[{"type":"stock","seat":1,"card":"AS"},{"type":"stock","seat":2,"card":"3D"},{"type":"stock","seat":0,"card":"6D"},{"type":"active","seat":1,"cards":["JD","2H"],"kept":[]},{"type":"active","seat":2,"cards":["4D","5S"],"kept":["4D"]},{"type":"active","seat":0,"cards":["AH","KH"],"kept":[]},{"type":"active","seat":1,"cards":["9C","KS"],"kept":["KS"]},{"type":"active","seat":2,"cards":["KC","4S"],"kept":[]},{"type":"active","seat":0,"cards":["8H","JH"],"kept":[]},{"type":"active","seat":1,"cards":["9H","9D"],"kept":[]},{"type":"active","seat":2,"cards":["TC","3H"],"kept":["3H"]},{"type":"active","seat":0,"cards":["5D","8S"],"kept":["5D"]},{"type":"active","seat":1,"cards":["2D","QC"],"kept":[]},{"type":"active","seat":2,"cards":["JC","3C"],"kept":["3C"]},{"type":"active","seat":0,"cards":["7S","X1"],"kept":["X1"]},{"type":"active","seat":1,"cards":["QD","7D"],"kept":[]},{"type":"active","seat":2,"cards":["TS","5H"],"kept":[]},{"type":"active","seat":0,"cards":["8C","4C"],"kept":[]},{"type":"active","seat":1,"cards":["TH","TD"],"kept":[]},{"type":"active","seat":2,"cards":["2C","8D"],"kept":["8D"]},{"type":"active","seat":0,"cards":["X2","4H"],"kept":["X2"]},{"type":"active","seat":1,"cards":["7H","AC"],"kept":["AC"]},{"type":"active","seat":0,"cards":["QS","5C"],"kept":[]},{"type":"active","seat":1,"cards":["6C","QH"],"kept":[]},{"type":"active","seat":0,"cards":["6S","9S"],"kept":["6S"]},{"type":"active","seat":1,"cards":["2S","AD"],"kept":["2S","AD"]},{"type":"raise","seat":1,"to":7},{"type":"raise","seat":2,"to":36},{"type":"raise","seat":0,"to":83},{"type":"fold","seat":1},{"type":"fold","seat":2}],"stacks_after":[223,23,54],"carried_after":0,"commitment":"b98ccda7de026f83ced0ca55d0be6624ed4ac02688fe19213ca4bf34f3127c08","nonces":["1456074598876446720","1456074598876446723","1456074598876446726"]}');
INSERT INTO "hands" VALUES('f0a4f21e3ebe',3,1767225664.46,'{"format":1,"game":"poker-roulette","table":"f0a4f21e3ebe","hand":3,"options":{"ante":5,"betting":true},"players":["human","human","human"],"dealer":1,"stacks":[223,23,54],"carried":0,"events":[{"type":"stock","seat":2,"card":"TD"},{"type":"stock","seat":0,"card":"TH"},{"type":"stock","seat":1,"card":"JH"},{"type":"active","seat":2,"cards":["X1","8D"],"kept":["X1","8D"]},{"type":"active","seat":0,"cards":["8S","3S"],"kept":[]},{"type":"active","seat":1,"cards":["3C","5H"],"kept":["5H"]},{"type":"active","seat":2,"cards":["7D","TC"],"kept":["7D","TC"]},{"type":"active","seat":0,"cards":["7C","AH"],"kept":["AH"]},{"type":"active","seat":1,"cards":["2S","AD"],"kept":[]},{"type":"active","seat":0,"cards":["JD","9H"],"kept":["9H"]},{"type":"active","seat":1,"cards":["5C","TS"],"kept":[]},{"type":"active","seat":0,"cards":["8C","5D"],"kept":[]},{"type":"active","seat":1,"cards":["5S","9C"],"kept":[]},{"type":"active","seat":0,"cards":["3H","4D"],"kept":["3H"]},{"type":"active","seat":1,"cards":["6D","JC"],"kept":["JC"]},{"type":"active","seat":0,"cards":["KS","2D"],"kept":[]},{"type":"active","seat":1,"cards":["JS","9D"],"kept":["JS"]},{"type":"active","seat":0,"cards":["AC","QD"],"kept":[]},{"type":"active","seat":1,"cards":["7H","KC"],"kept":["7H"]},{"type":"active","seat":0,"cards":["4S","QH"],"kept":["QH"]},{"type":"raise","seat":2,"to":15},{"type":"call","seat":0},{"type":"call","seat":1}],"stacks_after":[263,3,34],"carried_after":0,"commitment":"b98ccda7de026f83ced0ca55d0be6624ed4ac02688fe19213ca4bf34f3127c08","nonces":["1456074598876446720","1456074598876446723","1456074598876446726"]}');
INSERT INTO "hands" VALUES('757b106a2caa',1,1.76722567927000308038e+09,'{"format":1,"game":"julepe","table":"757b106a2caa","hand":1,"options":{"ante":5,"must_beat":false},"players":["human","human","human","human"],"dealer":1,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"deal","seat":2,"cards":["5H","AS","KS","5D","3D"]},{"type":"deal","seat":3,"cards":["7H","QH","JH","AH","2H"]},{"type":"deal","seat":0,"cards":["4D","3C","KC","JS","QC"]},{"type":"deal","seat":1,"cards":["KH","6H","4C","QS","AD"]},{"type":"turn_up","card":"QD"},{"type":"swap","seat":1,"discard":"6H","position":1},{"type":"stay","seat":2,"discards":[],"draws":[]},{"type":"stay","seat":3,"discards":[],"draws":[]},{"type":"pass","seat":0},{"type":"stay","seat":1,"discards":[],"draws":[]},{"type":"play","seat":2,"card":"AS"},{"type":"play","seat":3,"card":"AH"},{"type":"play","seat":1,"card":"QS"},{"type":"play","seat":2,"card":"3D"},{"type":"play","seat":3,"card":"7H"},{"type":"play","seat":1,"card":"QD"},{"type":"play","seat":2,"card":"KS"},{"type":"play","seat":3,"card":"QH"},{"type":"play","seat":1,"card":"AD"},{"type":"play","seat":1,"card":"4C"},{"type":"play","seat":2,"card":"5D"},{"type":"play","seat":3,"card":"JH"},{"type":"play","seat":2,"card":"5H"},{"type":"play","seat":3,"card":"2H"},{"type":"play","seat":1,"card":"KH"}],"stacks_after":[100,80,140,80],"carried_after":0,"commitment":"1fdfad1dc8e76ee3b16731276c0fc9b8817e0c50e12edb103bb533501935e054","nonces":["1456074743747706881","1456074743747706884","1456074743747706887","1456074743747706889"]}');
INSERT INTO "hands" VALUES('9919c88403c7',1,1.76722569439000296593e+09,'{"format":1,"game":"poker-roulette","table":"9919c88403c7","hand":1,"options":{"ante":5,"betting":true},"players":["human","human","human","human"],"dealer":2,"stacks":[100,100,100,100],"carried":0,"events":[{"type":"stock","seat":3,"card":"KH"},{"type":"stock","seat":0,"card":"2C"},{"type":"stock","seat":1,"card":"9D"},{"type":"stock","seat":2,"card":"JD"},{"type":"active","seat":3,"cards":["8S","TC"],"kept":[]},{"type":"active","seat":0,"cards":["3C","6S"],"kept":["3C"]},{"type":"active","seat":1,"cards":["QC","2H"],"kept":[]},{"type":"active","seat":2,"cards":["TS","JC"],"kept":["JC"]},{"type":"active","seat":3,"cards":["QD","3H"],"kept":["3H"]},{"type":"active","seat":0,"cards":["5H","5C"],"kept":["5C"]},{"type":"active","seat":1,"cards":["4H","8H"],"kept":[]},{"type":"active","seat":2,"cards":["X1","AC"],"kept":["X1"]},{"type":"active","seat":3,"cards":["TH","7C"],"kept":["TH"]},{"type":"active","seat":0,"cards":["2S","8D"],"kept":["2S"]},{"type":"active","seat":1,"cards":["6C","KS"],"kept":[]},{"type":"active","seat":2,"cards":["AD","6D"],"kept":["AD","6D"]},{"type":"active","seat":3,"cards":["4D","JS"],"kept":[]},{"type":"active","seat":0,"cards":["6H","5D"],"kept":[]},{"type":"active","seat":1,"cards":["X2","TD"],"kept":["X2","TD"]},{"type":"active","seat":3,"cards":["8C","7D"],"kept":[]},{"type":"active","seat":0,"cards":["AS","7S"],"kept":[]},{"type":"active","seat":1,"cards":["KC","5S"],"kept":[]},{"type":"active","seat":3,"cards":["QS","2D"],"kept":[]},{"type":"active","seat":0,"cards":["9S","AH"],"kept":[]},{"type":"active","seat":1,"cards":["JH","QH"],"kept":[]},{"type":"active","seat":3,"cards":["3D","4C"],"kept":[]},{"type":"active","seat":0,"cards":["9H","KD"],"kept":[]},{"type":"active","seat":1,"cards":["9C","4S"],"kept":["9C"]},{"type":"active","seat":3,"cards":["3S","7H"],"kept":["7H"]},{"type":"active","seat":0,"cards":["8H","7C"],"kept":["7C"]},{"type":"active","seat":1,"cards":["QS","9S"],"kept":["9S"]},{"type":"active","seat":3,"cards":["8D","4H"],"kept":["4H"]},{"type":"raise","seat":3,"to":5},{"type":"raise","seat":0,"to":35},{"type":"raise","seat":1,"to":82},{"type":"call","seat":2},{"type":"call","seat":3},{"type":"call","seat":0}],"stacks_after":[13,361,13,13],"carried_after":0,"commitment":"57f84d7fbcd5ea4246b2afd27cf6d6441c86d1ce58468e80355e8e4053c0f5c4","nonces":["1456074818448261124","1456074818448261127","1456074818448261130","1456074818448261132"]}');
CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800025,'Ana',1767225600.0);
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800026,'Bo',1767225600.0);
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800027,'Cy',1767225600.0);
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800028,'Di',1767225671.47);
CREATE TABLE migrations (
    number INTEGER PRIMARY KEY
);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id),
    version  BIGINT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    move     TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('02bfd989448a',1,1.7672257053000030517e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('02bfd989448a',2,1.7672257053000030517e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('2c65c73aa7a2',1,1.7672257053000030517e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('2c65c73aa7a2',2,1.76722570600000309943e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',1,1767225671.47,'{"step":"open"}');
INSERT INTO "moves" VALUES('757b106a2caa',2,1767225671.47,'{"step":"join"}');
INSERT INTO "moves" VALUES('757b106a2caa',3,1767225671.47,'{"step":"join"}');
INSERT INTO "moves" VALUES('757b106a2caa',4,1767225671.47,'{"step":"join"}');
INSERT INTO "moves" VALUES('757b106a2caa',5,1767225671.47,'{"step":"start"}');
INSERT INTO "moves" VALUES('757b106a2caa',6,1767225671.77,'{"step":"move","hand":1,"seat":1,"move":{"action":"swap","cards":[],"number":1}}');
INSERT INTO "moves" VALUES('757b106a2caa',7,1767225672.07,'{"step":"move","hand":1,"seat":2,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',8,1767225672.37,'{"step":"move","hand":1,"seat":2,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',9,1767225672.67,'{"step":"move","hand":1,"seat":3,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',10,1767225672.97,'{"step":"move","hand":1,"seat":3,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',11,1767225673.27,'{"step":"move","hand":1,"seat":0,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',12,1767225673.57,'{"step":"move","hand":1,"seat":1,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',13,1767225673.87,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["AS"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',14,1767225674.17,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["AH"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',15,1767225674.47,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["QS"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',16,1767225674.77,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["3D"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',17,1767225675.07,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',18,1767225675.37,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["QD"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',19,1767225675.67,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',20,1767225675.97,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["QH"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',21,1767225676.27,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',22,1767225676.57,'{"step":"move","hand":1,"seat":1,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',23,1767225676.87,'{"step":"move","hand":1,"seat":2,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',24,1767225677.17,'{"step":"move","hand":1,"seat":3,"move":{"action":"play","cards":["JH"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',25,1.76722567787000107769e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":2,"move":{"action":"play","cards":["5H"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',26,1.76722567857000207895e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":3,"move":{"action":"play","cards":["2H"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',27,1.76722567927000308038e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":1,"move":{"action":"play","cards":["KH"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',28,1.76722568627000308034e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('757b106a2caa',29,1.76722568658000302316e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"swap","cards":[],"number":3}}');
INSERT INTO "moves" VALUES('757b106a2caa',30,1.76722568688000297547e+09,'{"step":"move","hand":2,"seat":3,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',31,1.76722568718000292778e+09,'{"step":"move","hand":2,"seat":3,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',32,1.76722568748000311844e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',33,1.76722568778000307084e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',34,1.76722568808000302315e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',35,1.76722568838000297546e+09,'{"step":"move","hand":2,"seat":3,"move":{"action":"play","cards":["2D"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',36,1.76722568868000292773e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',37,1.76722568898000311852e+09,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["7S"],"number":0}}');
INSERT INTO "moves" VALUES('757b106a2caa',38,1.76722568928000307083e+09,'{"step":"move","hand":2,"seat":3,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',1,1.76722568928000307083e+09,'{"step":"open"}');
INSERT INTO "moves" VALUES('9919c88403c7',2,1.76722568928000307083e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('9919c88403c7',3,1.76722568928000307083e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('9919c88403c7',4,1.76722568928000307083e+09,'{"step":"join"}');
INSERT INTO "moves" VALUES('9919c88403c7',5,1.76722568928000307083e+09,'{"step":"start"}');
INSERT INTO "moves" VALUES('9919c88403c7',6,1.76722569038000297545e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',7,1.7672256914800031185e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',8,1.76722569258000302317e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',9,1.76722569289000296585e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('9919c88403c7',10,1.76722569319000291825e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":35}}');
INSERT INTO "moves" VALUES('9919c88403c7',11,1.767225693490003109e+09,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":82}}');
INSERT INTO "moves" VALUES('9919c88403c7',12,1.76722569379000306127e+09,'{"step":"move","hand":1,"seat":2,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',13,1.76722569409000301353e+09,'{"step":"move","hand":1,"seat":3,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',14,1.76722569439000296593e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',15,1.76722570139000296597e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9919c88403c7',16,1.76722570249000310903e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',17,1.76722570359000301365e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',18,1.76722570469000291827e+09,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('9919c88403c7',19,1.76722570500000309944e+09,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":5}}');
INSERT INTO "moves" VALUES('9919c88403c7',20,1.7672257053000030517e+09,'{"step":"move","hand":2,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9919c88403c7',21,1.7672257053000030517e+09,'{"step":"leave"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',1,1767225636.93,'{"step":"open"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',2,1767225636.93,'{"step":"join"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',3,1767225636.93,'{"step":"join"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',4,1767225636.93,'{"step":"start"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',5,1767225638.03,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',6,1767225639.13,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',7,1767225640.23,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',8,1767225640.54,'{"step":"move","hand":1,"seat":0,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',9,1767225640.84,'{"step":"move","hand":1,"seat":1,"move":{"action":"raise","cards":[],"number":60}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',10,1767225641.14,'{"step":"move","hand":1,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',11,1767225641.44,'{"step":"move","hand":1,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',12,1767225648.44,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',13,1767225649.54,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',14,1767225650.64,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',15,1767225651.74,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',16,1767225652.05,'{"step":"move","hand":2,"seat":1,"move":{"action":"raise","cards":[],"number":7}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',17,1767225652.35,'{"step":"move","hand":2,"seat":2,"move":{"action":"raise","cards":[],"number":36}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',18,1767225652.65,'{"step":"move","hand":2,"seat":0,"move":{"action":"raise","cards":[],"number":83}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',19,1767225652.95,'{"step":"move","hand":2,"seat":1,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',20,1767225653.25,'{"step":"move","hand":2,"seat":2,"move":{"action":"fold","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',21,1767225660.25,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',22,1767225661.35,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',23,1767225662.45,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',24,1767225663.55,'{"step":"do_chore","chore":"deal_on"}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',25,1767225663.86,'{"step":"move","hand":3,"seat":2,"move":{"action":"raise","cards":[],"number":15}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',26,1767225664.16,'{"step":"move","hand":3,"seat":0,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',27,1767225664.46,'{"step":"move","hand":3,"seat":1,"move":{"action":"call","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f0a4f21e3ebe',28,1767225671.46,'{"step":"do_chore","chore":"next_hand"}');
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
INSERT INTO "moves" VALUES('f5b16522b791',11,1767225608.81,'{"step":"move","hand":2,"seat":2,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',12,1767225609.11,'{"step":"move","hand":2,"seat":0,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',13,1767225609.41,'{"step":"move","hand":2,"seat":0,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',14,1767225609.71,'{"step":"move","hand":2,"seat":1,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',15,1767225610.01,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',16,1767225610.31,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',17,1767225610.61,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["QS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',18,1767225610.91,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["4H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',19,1767225611.21,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["7H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',20,1767225611.51,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["6H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',21,1767225611.81,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["KC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',22,1767225612.11,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["6C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',23,1767225612.41,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["5C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',24,1767225612.71,'{"step":"move","hand":2,"seat":0,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',25,1767225613.01,'{"step":"move","hand":2,"seat":1,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',26,1767225613.31,'{"step":"move","hand":2,"seat":2,"move":{"action":"play","cards":["JD"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',27,1767225614.01,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":1,"move":{"action":"play","cards":["6D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',28,1767225614.71,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":2,"move":{"action":"play","cards":["AS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',29,1767225615.41,'{"step":"do_chore","chore":"safe_move","hand":2,"seat":0,"move":{"action":"play","cards":["5S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',30,1767225622.41,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('f5b16522b791',31,1767225622.72,'{"step":"move","hand":3,"seat":2,"move":{"action":"swap","cards":[],"number":4}}');
INSERT INTO "moves" VALUES('f5b16522b791',32,1767225623.02,'{"step":"move","hand":3,"seat":0,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',33,1767225623.32,'{"step":"move","hand":3,"seat":0,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',34,1767225623.62,'{"step":"move","hand":3,"seat":1,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',35,1767225623.92,'{"step":"move","hand":3,"seat":1,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',36,1767225624.22,'{"step":"move","hand":3,"seat":2,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',37,1767225624.52,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["3S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',38,1767225624.82,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["QC"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',39,1767225625.12,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["4S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',40,1767225625.42,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["3H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',41,1767225625.72,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["4C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',42,1767225626.02,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["KS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',43,1767225626.32,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["5S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',44,1767225626.62,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["AS"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',45,1767225626.92,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["5C"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',46,1767225627.22,'{"step":"move","hand":3,"seat":1,"move":{"action":"play","cards":["KH"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',47,1767225627.52,'{"step":"move","hand":3,"seat":2,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',48,1767225627.82,'{"step":"move","hand":3,"seat":0,"move":{"action":"play","cards":["4D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',49,1767225628.52,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":1,"move":{"action":"play","cards":["5H"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',50,1767225629.22,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":2,"move":{"action":"play","cards":["2S"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',51,1767225629.92,'{"step":"do_chore","chore":"safe_move","hand":3,"seat":0,"move":{"action":"play","cards":["5D"],"number":0}}');
INSERT INTO "moves" VALUES('f5b16522b791',52,1767225636.92,'{"step":"do_chore","chore":"next_hand"}');
CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('02bfd989448a','dm:1456074443980800026',1456074443980800035,1456074885641011209,0);
INSERT INTO "posts" VALUES('02bfd989448a','table',1456074885641011204,1456074885641011206,0);
INSERT INTO "posts" VALUES('2c65c73aa7a2','table',1456074885641011211,1456074885641011213,0);
INSERT INTO "posts" VALUES('757b106a2caa','dm:1456074443980800026',1456074443980800035,1456074743747706885,0);
INSERT INTO "posts" VALUES('757b106a2caa','table',1456074743747706880,1456074743747706882,0);
INSERT INTO "posts" VALUES('9919c88403c7','dm:1456074443980800026',1456074443980800035,1456074818448261128,0);
INSERT INTO "posts" VALUES('9919c88403c7','table',1456074818448261123,1456074818448261125,0);
CREATE TABLE preferences (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    hands_by_dm INTEGER NOT NULL,
    pictures    INTEGER NOT NULL,
    language    TEXT,
    auto_play   INTEGER NOT NULL,
    lessons     TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "preferences" VALUES(1456074443980800025,0,1,NULL,0,'["julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800026,1,1,'es',0,'["julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800027,0,1,NULL,0,'["julepe-declare", "julepe-discard", "julepe-play", "julepe-swap", "poker-roulette-bet", "poker-roulette-call"]');
INSERT INTO "preferences" VALUES(1456074443980800028,0,1,NULL,0,'["julepe-declare", "julepe-discard", "julepe-play", "poker-roulette-bet", "poker-roulette-call"]');
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('02bfd989448a',1456074443980800025,0,1,NULL,NULL);
INSERT INTO "seats" VALUES('02bfd989448a',1456074443980800026,1,1,NULL,NULL);
INSERT INTO "seats" VALUES('2c65c73aa7a2',1456074443980800025,0,1,NULL,NULL);
INSERT INTO "seats" VALUES('757b106a2caa',1456074443980800025,0,1,NULL,NULL);
INSERT INTO "seats" VALUES('757b106a2caa',1456074443980800026,1,1,NULL,NULL);
INSERT INTO "seats" VALUES('757b106a2caa',1456074443980800027,2,1,NULL,NULL);
INSERT INTO "seats" VALUES('757b106a2caa',1456074443980800028,3,1,NULL,NULL);
INSERT INTO "seats" VALUES('9919c88403c7',1456074443980800025,0,1,NULL,NULL);
INSERT INTO "seats" VALUES('9919c88403c7',1456074443980800026,1,1,NULL,NULL);
INSERT INTO "seats" VALUES('9919c88403c7',1456074443980800027,2,1,NULL,NULL);
INSERT INTO "seats" VALUES('9919c88403c7',1456074443980800028,3,1,NULL,NULL);
INSERT INTO "seats" VALUES('f0a4f21e3ebe',1456074443980800025,0,0,1,163);
INSERT INTO "seats" VALUES('f0a4f21e3ebe',1456074443980800026,1,0,3,-97);
INSERT INTO "seats" VALUES('f0a4f21e3ebe',1456074443980800027,2,0,2,-66);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800025,0,0,1,20);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800026,1,0,1,20);
INSERT INTO "seats" VALUES('f5b16522b791',1456074443980800027,2,0,3,-40);
CREATE TABLE standings (
    board_id BIGINT NOT NULL REFERENCES boards (id),
    user_id  BIGINT NOT NULL,
    net      BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1456074443980800025,96,2,2);
INSERT INTO "standings" VALUES(1,1456074443980800026,164,2,1);
INSERT INTO "standings" VALUES(1,1456074443980800027,-153,2,0);
INSERT INTO "standings" VALUES(1,1456074443980800028,-107,0,0);
INSERT INTO "standings" VALUES(2,1456074443980800025,96,2,2);
INSERT INTO "standings" VALUES(2,1456074443980800026,164,2,1);
INSERT INTO "standings" VALUES(2,1456074443980800027,-153,2,0);
INSERT INTO "standings" VALUES(2,1456074443980800028,-107,0,0);
INSERT INTO "standings" VALUES(3,1456074443980800025,20,1,1);
INSERT INTO "standings" VALUES(3,1456074443980800026,0,1,1);
INSERT INTO "standings" VALUES(3,1456074443980800027,0,1,0);
INSERT INTO "standings" VALUES(3,1456074443980800028,-20,0,0);
INSERT INTO "standings" VALUES(4,1456074443980800025,20,1,1);
INSERT INTO "standings" VALUES(4,1456074443980800026,0,1,1);
INSERT INTO "standings" VALUES(4,1456074443980800027,0,1,0);
INSERT INTO "standings" VALUES(4,1456074443980800028,-20,0,0);
INSERT INTO "standings" VALUES(5,1456074443980800025,76,1,1);
INSERT INTO "standings" VALUES(5,1456074443980800026,164,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800027,-153,1,0);
INSERT INTO "standings" VALUES(5,1456074443980800028,-87,0,0);
INSERT INTO "standings" VALUES(6,1456074443980800025,76,1,1);
INSERT INTO "standings" VALUES(6,1456074443980800026,164,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800027,-153,1,0);
INSERT INTO "standings" VALUES(6,1456074443980800028,-87,0,0);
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
INSERT INTO "tables" VALUES('f5b16522b791',1456074443980800021,1456074443980800024,'julepe',52,0,0,NULL,1767225600.0,1767225636.92,'{"format":1,"table":{"id":"f5b16522b791","guild_id":1456074443980800021,"channel_id":1456074443980800024,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":60,"language":"en"},"host_id":1456074443980800025,"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","since":1767225629.92,"players":[{"user_id":1456074443980800025,"name":"Ana","kind":"human","nonce":"1456074443980800031","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800026,"name":"Bo","kind":"human","nonce":"1456074443980800034","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800027,"name":"Cy","kind":"human","nonce":"1456074443980800038","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":1,"switches":{"must_beat":false}},"shoe":{"secret":"df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e7bd5d47e446fcec2","nonces":["1456074443980800031","1456074443980800034","1456074443980800038"]},"length":3,"stacks":[120,120,60],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":2,"hand":{"table":{"ante":5,"must_beat":false,"dealer":2,"stacks":[140,80,80],"carried":0,"turn_up":"4C","turn":null,"phase":"over","swapped":true,"passed":[],"playing":[0,1,2],"drawn":[0,0,0],"tricks":[{"seats":[0,1,2],"cards":["3S","QC","4S"],"winner":1},{"seats":[1,2,0],"cards":["3H","4C","KS"],"winner":2},{"seats":[2,0,1],"cards":["5S","AS","5C"],"winner":1},{"seats":[1,2,0],"cards":["KH","7D","4D"],"winner":1},{"seats":[1,2,0],"cards":["5H","2S","5D"],"winner":1}],"trick":null},"hands":[{"dealt":["5D","AS","KS","4D","3S"],"held":[],"discards":[],"draws":[]},{"dealt":["5C","5H","3H","QC","KH"],"held":[],"discards":[],"draws":[]},{"dealt":["4S","2S","7D","5S","AH"],"held":[],"discards":[],"draws":[]}],"pack":{"seed":"0b1891ba4d68386ac7b8f10d664f828575f0ce1a313b3a6609bb36cc376aa9ba","stock":["3C","3D","QS","2C","2D","7H","KD","QH","6C","6S","JC","KC","7S","6H","QD","JS","6D","4H","2H","7C","AC","JH","AD","JD"],"pile":["AH"],"reshuffles":0},"swap_position":4},"step":21,"settled":true},"version":52,"turn":48,"reminded":false,"last_nets":[-20,40,-20],"abandoned":false,"ending":"finished"}}');
INSERT INTO "tables" VALUES('f0a4f21e3ebe',1456074443980800021,1456074443980800024,'poker-roulette',28,0,0,NULL,1767225636.93,1767225671.46,'{"format":1,"table":{"id":"f0a4f21e3ebe","guild_id":1456074443980800021,"channel_id":1456074443980800024,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"deck":"french","turn_seconds":60,"language":"en"},"host_id":1456074443980800025,"secret":"f6822b55d46d44e5a833b3b84e0f27f9f7a910b6b6683480fc91baefae179bf7","since":1767225664.46,"players":[{"user_id":1456074443980800025,"name":"Ana","kind":"human","nonce":"1456074598876446720","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800026,"name":"Bo","kind":"human","nonce":"1456074598876446723","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800027,"name":"Cy","kind":"human","nonce":"1456074598876446726","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":1,"switches":{"betting":true}},"shoe":{"secret":"f6822b55d46d44e5a833b3b84e0f27f9f7a910b6b6683480fc91baefae179bf7","nonces":["1456074598876446720","1456074598876446723","1456074598876446726"]},"length":3,"stacks":[263,3,34],"carried_by":[0,0,0],"taken_home":[null,null,null],"number":3,"dealer":1,"hand":{"ante":5,"dealer":1,"with_betting":true,"draws":[{"kind":"stock","seat":2,"cards":["TD"],"kept":["TD"]},{"kind":"stock","seat":0,"cards":["TH"],"kept":["TH"]},{"kind":"stock","seat":1,"cards":["JH"],"kept":["JH"]},{"kind":"active","seat":2,"cards":["X1","8D"],"kept":["X1","8D"]},{"kind":"active","seat":0,"cards":["8S","3S"],"kept":[]},{"kind":"active","seat":1,"cards":["3C","5H"],"kept":["5H"]},{"kind":"active","seat":2,"cards":["7D","TC"],"kept":["7D","TC"]},{"kind":"active","seat":0,"cards":["7C","AH"],"kept":["AH"]},{"kind":"active","seat":1,"cards":["2S","AD"],"kept":[]},{"kind":"active","seat":0,"cards":["JD","9H"],"kept":["9H"]},{"kind":"active","seat":1,"cards":["5C","TS"],"kept":[]},{"kind":"active","seat":0,"cards":["8C","5D"],"kept":[]},{"kind":"active","seat":1,"cards":["5S","9C"],"kept":[]},{"kind":"active","seat":0,"cards":["3H","4D"],"kept":["3H"]},{"kind":"active","seat":1,"cards":["6D","JC"],"kept":["JC"]},{"kind":"active","seat":0,"cards":["KS","2D"],"kept":[]},{"kind":"active","seat":1,"cards":["JS","9D"],"kept":["JS"]},{"kind":"active","seat":0,"cards":["AC","QD"],"kept":[]},{"kind":"active","seat":1,"cards":["7H","KC"],"kept":["7H"]},{"kind":"active","seat":0,"cards":["4S","QH"],"kept":["QH"]}],"dealt":20,"betting":{"order":[2,0,1],"still_in":[2,0,1],"antes":[5,5,5],"bets":[15,15,15],"behind":[203,3,34],"acted_at":[15,15,15],"step":15,"turn":null,"actions":[{"kind":"raise","seat":2,"bet":15},{"kind":"call","seat":0,"bet":15},{"kind":"call","seat":1,"bet":15}]}},"step":6,"settled":true},"version":28,"turn":24,"reminded":false,"last_nets":[40,-20,-20],"abandoned":false,"ending":"finished"}}');
INSERT INTO "tables" VALUES('757b106a2caa',1456074443980800021,1456074743747706880,'julepe',38,1,0,1.7672257092800030708e+09,1767225671.47,1.76722568928000307083e+09,'{"format":1,"table":{"id":"757b106a2caa","guild_id":1456074443980800021,"channel_id":1456074743747706880,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":600,"language":"en"},"host_id":1456074443980800025,"secret":"98364a2cd1d3fb5d4f137e8cd7b9fae1a77afab3d84b9dc66b1aabac50b0fbbc","since":1767225689.280003,"players":[{"user_id":1456074443980800025,"name":"Ana","kind":"human","nonce":"1456074743747706881","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800026,"name":"Bo","kind":"human","nonce":"1456074743747706884","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800027,"name":"Cy","kind":"human","nonce":"1456074743747706887","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800028,"name":"Di","kind":"human","nonce":"1456074743747706889","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"shoe":{"secret":"98364a2cd1d3fb5d4f137e8cd7b9fae1a77afab3d84b9dc66b1aabac50b0fbbc","nonces":["1456074743747706881","1456074743747706884","1456074743747706887","1456074743747706889"]},"length":8,"stacks":[100,80,140,80],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":2,"hand":{"table":{"ante":5,"must_beat":false,"dealer":2,"stacks":[100,80,140,80],"carried":0,"turn_up":"AD","turn":3,"phase":"play","swapped":true,"passed":[0,1],"playing":[3,2],"drawn":[0,0],"tricks":[{"seats":[3,2],"cards":["2D","AD"],"winner":2},{"seats":[2,3],"cards":["7S","JS"],"winner":3}],"trick":null},"hands":[{"dealt":["3D","2H","3S","AH","QS"],"held":[],"discards":[],"draws":[]},{"dealt":["4C","4S","KS","5C","3H"],"held":[],"discards":[],"draws":[]},{"dealt":["7C","7S","QH","5H","6C"],"held":["7C","QH","6C"],"discards":[],"draws":[]},{"dealt":["JS","QD","6D","2D","7H"],"held":["QD","6D","7H"],"discards":[],"draws":[]}],"pack":{"seed":"1a987ed00b433f2ebd3327f3fb6944abb018eac2c071f8c9ba0bacb47c339c7a","stock":["6S","AS","7D","KC","2S","6H","KD","4H","5D","JC","3C","4D","KH","QC","2C","JD","JH","AC","5S"],"pile":["5H","3D","2H","3S","AH","QS","4C","4S","KS","5C","3H"],"reshuffles":0},"swap_position":3},"step":10,"settled":false},"version":38,"turn":34,"reminded":false,"last_nets":[0,-20,40,-20],"abandoned":false,"ending":null}}');
INSERT INTO "tables" VALUES('9919c88403c7',1456074443980800021,1456074818448261123,'poker-roulette',21,1,0,1.7672257253000030518e+09,1.76722568928000307083e+09,1.7672257053000030517e+09,'{"format":1,"table":{"id":"9919c88403c7","guild_id":1456074443980800021,"channel_id":1456074818448261123,"settings":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"deck":"french","turn_seconds":600,"language":"en"},"host_id":1456074443980800025,"secret":"2c26b58f90ae9a345b47146d57cd20f3ba185e0e0b7d297b4cfcb8de6c575f5d","since":1767225705.300003,"players":[{"user_id":1456074443980800025,"name":"Ana","kind":"human","nonce":"1456074818448261124","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800026,"name":"Bo","kind":"human","nonce":"1456074818448261127","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800027,"name":"Cy","kind":"human","nonce":"1456074818448261130","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800028,"name":"Di","kind":"human","nonce":"1456074818448261132","locale":"en","auto_play":false,"presence":"leaving","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"poker-roulette","ante":5,"buy_in":100,"rounds":null,"switches":{"betting":true}},"shoe":{"secret":"2c26b58f90ae9a345b47146d57cd20f3ba185e0e0b7d297b4cfcb8de6c575f5d","nonces":["1456074818448261124","1456074818448261127","1456074818448261130","1456074818448261132"]},"length":8,"stacks":[13,361,13,13],"carried_by":[0,0,0,0],"taken_home":[null,null,null,null],"number":2,"dealer":3,"hand":{"ante":5,"dealer":3,"with_betting":true,"draws":[{"kind":"stock","seat":0,"cards":["6C"],"kept":["6C"]},{"kind":"stock","seat":1,"cards":["4H"],"kept":["4H"]},{"kind":"stock","seat":2,"cards":["JC"],"kept":["JC"]},{"kind":"stock","seat":3,"cards":["9C"],"kept":["9C"]},{"kind":"active","seat":0,"cards":["KD","6H"],"kept":["6H"]},{"kind":"active","seat":1,"cards":["5H","JH"],"kept":["5H","JH"]},{"kind":"active","seat":2,"cards":["8S","9S"],"kept":[]},{"kind":"active","seat":3,"cards":["AS","KH"],"kept":[]},{"kind":"active","seat":0,"cards":["7H","TH"],"kept":[]},{"kind":"active","seat":1,"cards":["X2","8H"],"kept":["X2","8H"]},{"kind":"active","seat":2,"cards":["KC","2C"],"kept":["KC","2C"]},{"kind":"active","seat":3,"cards":["6S","5S"],"kept":[]},{"kind":"active","seat":0,"cards":["7D","QC"],"kept":["QC"]},{"kind":"active","seat":2,"cards":["TD","QH"],"kept":[]},{"kind":"active","seat":3,"cards":["TS","6D"],"kept":[]},{"kind":"active","seat":0,"cards":["JS","4C"],"kept":["4C"]},{"kind":"active","seat":2,"cards":["8D","3C"],"kept":["3C"]},{"kind":"active","seat":3,"cards":["TC","3D"],"kept":["TC"]},{"kind":"active","seat":0,"cards":["4S","5D"],"kept":[]},{"kind":"active","seat":2,"cards":["AD","7S"],"kept":[]},{"kind":"active","seat":3,"cards":["9H","2S"],"kept":["9H"]},{"kind":"active","seat":0,"cards":["KS","4D"],"kept":[]},{"kind":"active","seat":2,"cards":["7C","9D"],"kept":["7C"]},{"kind":"active","seat":3,"cards":["2D","8C"],"kept":["8C"]},{"kind":"active","seat":0,"cards":["AC","AH"],"kept":["AC"]},{"kind":"active","seat":3,"cards":["3H","JD"],"kept":[]},{"kind":"active","seat":3,"cards":["X1","3S"],"kept":["X1"]}],"dealt":27,"betting":{"order":[0,1,2,3],"still_in":[0,2,3],"antes":[5,5,5,5],"bets":[5,0,0,0],"behind":[3,356,8,8],"acted_at":[5,5,null,null],"step":5,"turn":2,"actions":[{"kind":"raise","seat":0,"bet":5},{"kind":"fold","seat":1,"bet":0}]}},"step":5,"settled":false},"version":21,"turn":16,"reminded":false,"last_nets":[-87,261,-87,-87],"abandoned":false,"ending":null}}');
INSERT INTO "tables" VALUES('02bfd989448a',1456074443980800021,1456074885641011204,'julepe',2,1,0,1.76722660530000305178e+09,1.7672257053000030517e+09,1.7672257053000030517e+09,'{"format":1,"table":{"id":"02bfd989448a","guild_id":1456074443980800021,"channel_id":1456074885641011204,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":60,"language":"en"},"host_id":1456074443980800025,"secret":"29019d9f436b54c94eafc99c9a6cc554c31b4975041c9099425e29070444f8cd","since":1767225705.300003,"players":[{"user_id":1456074443980800025,"name":"Ana","kind":"human","nonce":"1456074885641011205","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":1456074443980800026,"name":"Bo","kind":"human","nonce":"1456074885641011208","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":null,"version":2,"turn":0,"reminded":false,"last_nets":[],"abandoned":false,"ending":null}}');
INSERT INTO "tables" VALUES('2c65c73aa7a2',1456074443980800021,1456074885641011211,'julepe',2,1,1,1.7672257260000030994e+09,1.7672257053000030517e+09,1.76722570600000309943e+09,'{"format":1,"table":{"id":"2c65c73aa7a2","guild_id":1456074443980800021,"channel_id":1456074885641011211,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"deck":"spanish","turn_seconds":60,"language":"en"},"host_id":1456074443980800025,"secret":"9bb75d2dd15cfe8c513a9f950edc472eab136bdc8c307317977e66ccd33e108d","since":1767225706.000003,"players":[{"user_id":1456074443980800025,"name":"Ana","kind":"human","nonce":"1456074885641011212","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false}},"shoe":{"secret":"9bb75d2dd15cfe8c513a9f950edc472eab136bdc8c307317977e66ccd33e108d","nonces":["1456074885641011212"]},"length":6,"stacks":[100,100,100,100,100,100],"carried_by":[0,0,0,0,0,0],"taken_home":[null,null,null,null,null,null],"number":1,"dealer":5,"hand":{"table":{"ante":5,"must_beat":false,"dealer":5,"stacks":[100,100,100,100,100,100],"carried":0,"turn_up":"5D","turn":0,"phase":"declare","swapped":false,"passed":[],"playing":[],"drawn":[],"tricks":[],"trick":null},"hands":[{"dealt":["7H","2H","QD","7C","4C"],"held":["7H","2H","QD","7C","4C"],"discards":[],"draws":[]},{"dealt":["3H","5H","6H","JS","QS"],"held":["3H","5H","6H","JS","QS"],"discards":[],"draws":[]},{"dealt":["4D","KS","6D","QC","2C"],"held":["4D","KS","6D","QC","2C"],"discards":[],"draws":[]},{"dealt":["7D","AH","5S","KH","4S"],"held":["7D","AH","5S","KH","4S"],"discards":[],"draws":[]},{"dealt":["AC","KD","3C","JC","4H"],"held":["AC","KD","3C","JC","4H"],"discards":[],"draws":[]},{"dealt":["5C","KC","QH","2S","6C"],"held":["5C","KC","QH","2S","6C"],"discards":[],"draws":[]}],"pack":{"seed":"cb2611b010fd2971025dc996699a223ecfa23b8dac887d02c5e4127ac1550d17","stock":["JD","3S","AS","6S","7S","JH","3D","2D","AD"],"pile":[],"reshuffles":0},"swap_position":null},"step":1,"settled":false},"version":2,"turn":2,"reminded":false,"last_nets":[],"abandoned":false,"ending":null}}');
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);
INSERT INTO "transfers" VALUES(1,1456074443980800021,'welcome:60ea2d39ce984d959c94e6b9b7e5e61e','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(2,1456074443980800021,'f5b16522b791:1:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(3,1456074443980800021,'welcome:37bbb12876fb47a8be3f7cbe62b94b6d','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(4,1456074443980800021,'f5b16522b791:2:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(5,1456074443980800021,'welcome:18063b6b0d6449e9a64a5e7618bb80e1','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(6,1456074443980800021,'f5b16522b791:3:0','buy_in','',1767225600.0);
INSERT INTO "transfers" VALUES(7,1456074443980800021,'f5b16522b791:29:0','hand','',1767225615.41);
INSERT INTO "transfers" VALUES(8,1456074443980800021,'f5b16522b791:51:0','hand','',1767225629.92);
INSERT INTO "transfers" VALUES(9,1456074443980800021,'f5b16522b791:52:0','cash_out','',1767225636.92);
INSERT INTO "transfers" VALUES(10,1456074443980800021,'f0a4f21e3ebe:1:0','buy_in','',1767225636.93);
INSERT INTO "transfers" VALUES(11,1456074443980800021,'f0a4f21e3ebe:2:0','buy_in','',1767225636.93);
INSERT INTO "transfers" VALUES(12,1456074443980800021,'f0a4f21e3ebe:3:0','buy_in','',1767225636.93);
INSERT INTO "transfers" VALUES(13,1456074443980800021,'f0a4f21e3ebe:11:0','hand','',1767225641.44);
INSERT INTO "transfers" VALUES(14,1456074443980800021,'f0a4f21e3ebe:20:0','hand','',1767225653.25);
INSERT INTO "transfers" VALUES(15,1456074443980800021,'f0a4f21e3ebe:27:0','hand','',1767225664.46);
INSERT INTO "transfers" VALUES(16,1456074443980800021,'f0a4f21e3ebe:28:0','cash_out','',1767225671.46);
INSERT INTO "transfers" VALUES(17,1456074443980800021,'757b106a2caa:1:0','buy_in','',1767225671.47);
INSERT INTO "transfers" VALUES(18,1456074443980800021,'757b106a2caa:2:0','buy_in','',1767225671.47);
INSERT INTO "transfers" VALUES(19,1456074443980800021,'757b106a2caa:3:0','buy_in','',1767225671.47);
INSERT INTO "transfers" VALUES(20,1456074443980800021,'welcome:4e461838e1a74ae2b608cebdbd78c225','welcome','',1767225671.47);
INSERT INTO "transfers" VALUES(21,1456074443980800021,'757b106a2caa:4:0','buy_in','',1767225671.47);
INSERT INTO "transfers" VALUES(22,1456074443980800021,'757b106a2caa:27:0','hand','',1.76722567927000308038e+09);
INSERT INTO "transfers" VALUES(23,1456074443980800021,'9919c88403c7:1:0','buy_in','',1.76722568928000307083e+09);
INSERT INTO "transfers" VALUES(24,1456074443980800021,'9919c88403c7:2:0','buy_in','',1.76722568928000307083e+09);
INSERT INTO "transfers" VALUES(25,1456074443980800021,'9919c88403c7:3:0','buy_in','',1.76722568928000307083e+09);
INSERT INTO "transfers" VALUES(26,1456074443980800021,'9919c88403c7:4:0','buy_in','',1.76722568928000307083e+09);
INSERT INTO "transfers" VALUES(27,1456074443980800021,'9919c88403c7:14:0','hand','',1.76722569439000296593e+09);
INSERT INTO "transfers" VALUES(28,1456074443980800021,'02bfd989448a:1:0','buy_in','',1.7672257053000030517e+09);
INSERT INTO "transfers" VALUES(29,1456074443980800021,'02bfd989448a:2:0','buy_in','',1.7672257053000030517e+09);
CREATE UNIQUE INDEX tables_open_in_channel ON tables (channel_id) WHERE is_open = 1;
CREATE INDEX tables_of_guild ON tables (guild_id, is_open);
CREATE INDEX seats_of_user ON seats (user_id, seated);
CREATE INDEX accounts_of_table ON accounts (table_id) WHERE table_id <> '';
CREATE INDEX entries_of_transfer ON entries (transfer_id);
CREATE INDEX standings_by_net ON standings (board_id, net DESC, user_id);
CREATE TRIGGER transfers_no_update BEFORE UPDATE ON transfers
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER transfers_no_delete BEFORE DELETE ON transfers
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entries_no_update BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
COMMIT;
