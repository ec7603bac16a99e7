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
INSERT INTO "accounts" VALUES(1,1400000000000000000,0,'mint','',-2000);
INSERT INTO "accounts" VALUES(2,1400000000000000000,1400000000000000003,'wallet','',1000);
INSERT INTO "accounts" VALUES(3,1400000000000000000,1400000000000000002,'wallet','',1000);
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
INSERT INTO "attempts" VALUES(1400000000000000000,'2026-01-01',1400000000000000003,29,-90,'[[{"action":"stay","cards":[],"number":0},{"action":"discard","cards":[],"number":0},{"action":"play","cards":["7H"],"number":0},{"action":"play","cards":["JC"],"number":0},{"action":"play","cards":["5D"],"number":0},{"action":"play","cards":["4S"],"number":0},{"action":"play","cards":["QS"],"number":0}],[{"action":"pass","cards":[],"number":0}],[{"action":"no_swap","cards":[],"number":0},{"action":"discard","cards":[],"number":0},{"action":"play","cards":["6S"],"number":0},{"action":"play","cards":["6D"],"number":0},{"action":"play","cards":["KH"],"number":0},{"action":"play","cards":["6H"],"number":0},{"action":"play","cards":["AH"],"number":0}],[{"action":"stay","cards":[],"number":0},{"action":"discard","cards":["6H"],"number":0},{"action":"play","cards":["5C"],"number":0},{"action":"play","cards":["6D"],"number":0},{"action":"play","cards":["2S"],"number":0},{"action":"play","cards":["3D"],"number":0},{"action":"play","cards":["7S"],"number":0}],[{"action":"pass","cards":[],"number":0}],[{"action":"stay","cards":[],"number":0},{"action":"discard","cards":[],"number":0},{"action":"play","cards":["6S"],"number":0},{"action":"play","cards":["KD"],"number":0},{"action":"play","cards":["4D"],"number":0},{"action":"play","cards":["6D"],"number":0},{"action":"play","cards":["2D"],"number":0}]]','{"day":"2026-01-01","hands":[{"record":{"format":1,"game":"julepe","table":"daily-2026-01-01","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":4,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":5,"cards":["KH","AD","6S","2C","AH"]},{"type":"deal","seat":0,"cards":["QS","4S","5D","7H","JC"]},{"type":"deal","seat":1,"cards":["3D","AS","KC","2H","2S"]},{"type":"deal","seat":2,"cards":["4H","3H","5S","7C","5C"]},{"type":"deal","seat":3,"cards":["6D","KS","2D","5H","6H"]},{"type":"deal","seat":4,"cards":["6C","QD","JD","7S","JS"]},{"type":"turn_up","card":"7D"},{"type":"no_swap","seat":4},{"type":"stay","seat":5,"discards":["KH","6S","2C"],"draws":["AC","KD","QH"]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"pass","seat":1},{"type":"pass","seat":2},{"type":"pass","seat":3},{"type":"stay","seat":4,"discards":["6C","7S","JS"],"draws":["3S","3C","QC"]},{"type":"play","seat":5,"card":"AH"},{"type":"play","seat":0,"card":"7H"},{"type":"play","seat":4,"card":"QD"},{"type":"play","seat":4,"card":"3C"},{"type":"play","seat":5,"card":"AC"},{"type":"play","seat":0,"card":"JC"},{"type":"play","seat":5,"card":"QH"},{"type":"play","seat":0,"card":"5D"},{"type":"play","seat":4,"card":"JD"},{"type":"play","seat":4,"card":"3S"},{"type":"play","seat":5,"card":"KD"},{"type":"play","seat":0,"card":"4S"},{"type":"play","seat":5,"card":"AD"},{"type":"play","seat":0,"card":"QS"},{"type":"play","seat":4,"card":"QC"}],"stacks_after":[80,100,100,100,95,125],"carried_after":0,"commitment":"60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890","nonces":[]},"moves":[{"seat":4,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":5,"move":{"action":"stay","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["KH","6S","2C"],"number":0}},{"seat":0,"move":{"action":"stay","cards":[],"number":0}},{"seat":0,"move":{"action":"discard","cards":[],"number":0}},{"seat":1,"move":{"action":"pass","cards":[],"number":0}},{"seat":2,"move":{"action":"pass","cards":[],"number":0}},{"seat":3,"move":{"action":"pass","cards":[],"number":0}},{"seat":4,"move":{"action":"discard","cards":["6C","7S","JS"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AH"],"number":0}},{"seat":0,"move":{"action":"play","cards":["7H"],"number":0}},{"seat":4,"move":{"action":"play","cards":["QD"],"number":0}},{"seat":4,"move":{"action":"play","cards":["3C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AC"],"number":0}},{"seat":0,"move":{"action":"play","cards":["JC"],"number":0}},{"seat":5,"move":{"action":"play","cards":["QH"],"number":0}},{"seat":0,"move":{"action":"play","cards":["5D"],"number":0}},{"seat":4,"move":{"action":"play","cards":["JD"],"number":0}},{"seat":4,"move":{"action":"play","cards":["3S"],"number":0}},{"seat":5,"move":{"action":"play","cards":["KD"],"number":0}},{"seat":0,"move":{"action":"play","cards":["4S"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AD"],"number":0}},{"seat":0,"move":{"action":"play","cards":["QS"],"number":0}},{"seat":4,"move":{"action":"play","cards":["QC"],"number":0}}]},{"record":{"format":1,"game":"julepe","table":"daily-2026-01-01","hand":2,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":5,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["2S","AC","6H","QH","5C"]},{"type":"deal","seat":1,"cards":["4D","KD","6D","3H","4S"]},{"type":"deal","seat":2,"cards":["JC","5H","QD","6C","7D"]},{"type":"deal","seat":3,"cards":["7H","3S","QC","3D","JH"]},{"type":"deal","seat":4,"cards":["AS","KS","KC","7S","2D"]},{"type":"deal","seat":5,"cards":["3C","JD","KH","5S","4H"]},{"type":"turn_up","card":"5D"},{"type":"no_swap","seat":5},{"type":"pass","seat":0},{"type":"stay","seat":1,"discards":["3H","4S"],"draws":["QS","2C"]},{"type":"pass","seat":2},{"type":"pass","seat":3},{"type":"pass","seat":4},{"type":"stay","seat":5,"discards":["3C","KH","5S","4H"],"draws":["2H","4C","JS","AD"]},{"type":"play","seat":1,"card":"2C"},{"type":"play","seat":5,"card":"4C"},{"type":"play","seat":5,"card":"JS"},{"type":"play","seat":1,"card":"QS"},{"type":"play","seat":1,"card":"KD"},{"type":"play","seat":5,"card":"AD"},{"type":"play","seat":5,"card":"JD"},{"type":"play","seat":1,"card":"4D"},{"type":"play","seat":5,"card":"2H"},{"type":"play","seat":1,"card":"6D"}],"stacks_after":[100,95,100,100,100,105],"carried_after":0,"commitment":"60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890","nonces":[]},"moves":[{"seat":5,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":0,"move":{"action":"pass","cards":[],"number":0}},{"seat":1,"move":{"action":"stay","cards":[],"number":0}},{"seat":1,"move":{"action":"discard","cards":["3H","4S"],"number":0}},{"seat":2,"move":{"action":"pass","cards":[],"number":0}},{"seat":3,"move":{"action":"pass","cards":[],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["3C","KH","5S","4H"],"number":0}},{"seat":1,"move":{"action":"play","cards":["2C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["4C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["JS"],"number":0}},{"seat":1,"move":{"action":"play","cards":["QS"],"number":0}},{"seat":1,"move":{"action":"play","cards":["KD"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AD"],"number":0}},{"seat":5,"move":{"action":"play","cards":["JD"],"number":0}},{"seat":1,"move":{"action":"play","cards":["4D"],"number":0}},{"seat":5,"move":{"action":"play","cards":["2H"],"number":0}},{"seat":1,"move":{"action":"play","cards":["6D"],"number":0}}]},{"record":{"format":1,"game":"julepe","table":"daily-2026-01-01","hand":3,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":0,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":1,"cards":["2H","5S","7C","QS","7D"]},{"type":"deal","seat":2,"cards":["4H","7H","7S","5H","QC"]},{"type":"deal","seat":3,"cards":["JH","KC","3H","2C","AD"]},{"type":"deal","seat":4,"cards":["4C","JS","4S","6C","5D"]},{"type":"deal","seat":5,"cards":["3D","KS","4D","3C","JD"]},{"type":"deal","seat":0,"cards":["6H","6D","KH","AH","6S"]},{"type":"turn_up","card":"QH"},{"type":"no_swap","seat":0},{"type":"pass","seat":1},{"type":"stay","seat":2,"discards":["7S","QC"],"draws":["KD","2S"]},{"type":"stay","seat":3,"discards":["KC","2C"],"draws":["3S","QD"]},{"type":"pass","seat":4},{"type":"pass","seat":5},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"play","seat":2,"card":"2S"},{"type":"play","seat":3,"card":"3S"},{"type":"play","seat":0,"card":"6S"},{"type":"play","seat":3,"card":"QD"},{"type":"play","seat":0,"card":"6D"},{"type":"play","seat":2,"card":"KD"},{"type":"play","seat":2,"card":"4H"},{"type":"play","seat":3,"card":"3H"},{"type":"play","seat":0,"card":"KH"},{"type":"play","seat":3,"card":"JH"},{"type":"play","seat":0,"card":"6H"},{"type":"play","seat":2,"card":"7H"},{"type":"play","seat":3,"card":"AD"},{"type":"play","seat":0,"card":"AH"},{"type":"play","seat":2,"card":"5H"}],"stacks_after":[80,100,80,140,100,100],"carried_after":0,"commitment":"60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890","nonces":[]},"moves":[{"seat":0,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":1,"move":{"action":"pass","cards":[],"number":0}},{"seat":2,"move":{"action":"stay","cards":[],"number":0}},{"seat":2,"move":{"action":"discard","cards":["7S","QC"],"number":0}},{"seat":3,"move":{"action":"stay","cards":[],"number":0}},{"seat":3,"move":{"action":"discard","cards":["KC","2C"],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"pass","cards":[],"number":0}},{"seat":0,"move":{"action":"discard","cards":[],"number":0}},{"seat":2,"move":{"action":"play","cards":["2S"],"number":0}},{"seat":3,"move":{"action":"play","cards":["3S"],"number":0}},{"seat":0,"move":{"action":"play","cards":["6S"],"number":0}},{"seat":3,"move":{"action":"play","cards":["QD"],"number":0}},{"seat":0,"move":{"action":"play","cards":["6D"],"number":0}},{"seat":2,"move":{"action":"play","cards":["KD"],"number":0}},{"seat":2,"move":{"action":"play","cards":["4H"],"number":0}},{"seat":3,"move":{"action":"play","cards":["3H"],"number":0}},{"seat":0,"move":{"action":"play","cards":["KH"],"number":0}},{"seat":3,"move":{"action":"play","cards":["JH"],"number":0}},{"seat":0,"move":{"action":"play","cards":["6H"],"number":0}},{"seat":2,"move":{"action":"play","cards":["7H"],"number":0}},{"seat":3,"move":{"action":"play","cards":["AD"],"number":0}},{"seat":0,"move":{"action":"play","cards":["AH"],"number":0}},{"seat":2,"move":{"action":"play","cards":["5H"],"number":0}}]},{"record":{"format":1,"game":"julepe","table":"daily-2026-01-01","hand":4,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":1,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":2,"cards":["6C","5S","7C","JD","3S"]},{"type":"deal","seat":3,"cards":["KD","QS","4D","4S","AH"]},{"type":"deal","seat":4,"cards":["AC","KC","5H","4H","KS"]},{"type":"deal","seat":5,"cards":["2C","2H","KH","AD","QC"]},{"type":"deal","seat":0,"cards":["2S","7S","6H","5C","6D"]},{"type":"deal","seat":1,"cards":["QD","6S","JS","QH","7D"]},{"type":"turn_up","card":"JH"},{"type":"swap","seat":1,"discard":"QD","position":0},{"type":"pass","seat":2},{"type":"stay","seat":3,"discards":["KD","QS","4D","4S"],"draws":["3C","7H","4C","3H"]},{"type":"stay","seat":4,"discards":["KC","KS"],"draws":["AS","2D"]},{"type":"stay","seat":5,"discards":["2C","QC"],"draws":["5D","JC"]},{"type":"stay","seat":0,"discards":["6H"],"draws":["3D"]},{"type":"stay","seat":1,"discards":["6S","JS","7D"],"draws":["QC","7C","JD"]},{"type":"play","seat":3,"card":"3C"},{"type":"play","seat":4,"card":"AC"},{"type":"play","seat":5,"card":"JC"},{"type":"play","seat":0,"card":"5C"},{"type":"play","seat":1,"card":"7C"},{"type":"play","seat":4,"card":"2D"},{"type":"play","seat":5,"card":"AD"},{"type":"play","seat":0,"card":"6D"},{"type":"play","seat":1,"card":"JD"},{"type":"play","seat":3,"card":"7H"},{"type":"play","seat":3,"card":"4C"},{"type":"play","seat":4,"card":"5H"},{"type":"play","seat":5,"card":"KH"},{"type":"play","seat":0,"card":"2S"},{"type":"play","seat":1,"card":"QC"},{"type":"play","seat":5,"card":"5D"},{"type":"play","seat":0,"card":"3D"},{"type":"play","seat":1,"card":"JH"},{"type":"play","seat":3,"card":"AH"},{"type":"play","seat":4,"card":"4H"},{"type":"play","seat":3,"card":"3H"},{"type":"play","seat":4,"card":"AS"},{"type":"play","seat":5,"card":"2H"},{"type":"play","seat":0,"card":"7S"},{"type":"play","seat":1,"card":"QH"}],"stacks_after":[70,70,100,220,70,70],"carried_after":0,"commitment":"60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890","nonces":[]},"moves":[{"seat":1,"move":{"action":"swap","cards":[],"number":0}},{"seat":2,"move":{"action":"pass","cards":[],"number":0}},{"seat":3,"move":{"action":"stay","cards":[],"number":0}},{"seat":3,"move":{"action":"discard","cards":["KD","QS","4D","4S"],"number":0}},{"seat":4,"move":{"action":"stay","cards":[],"number":0}},{"seat":4,"move":{"action":"discard","cards":["KC","KS"],"number":0}},{"seat":5,"move":{"action":"stay","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["2C","QC"],"number":0}},{"seat":0,"move":{"action":"stay","cards":[],"number":0}},{"seat":0,"move":{"action":"discard","cards":["6H"],"number":0}},{"seat":1,"move":{"action":"discard","cards":["6S","JS","7D"],"number":0}},{"seat":3,"move":{"action":"play","cards":["3C"],"number":0}},{"seat":4,"move":{"action":"play","cards":["AC"],"number":0}},{"seat":5,"move":{"action":"play","cards":["JC"],"number":0}},{"seat":0,"move":{"action":"play","cards":["5C"],"number":0}},{"seat":1,"move":{"action":"play","cards":["7C"],"number":0}},{"seat":4,"move":{"action":"play","cards":["2D"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AD"],"number":0}},{"seat":0,"move":{"action":"play","cards":["6D"],"number":0}},{"seat":1,"move":{"action":"play","cards":["JD"],"number":0}},{"seat":3,"move":{"action":"play","cards":["7H"],"number":0}},{"seat":3,"move":{"action":"play","cards":["4C"],"number":0}},{"seat":4,"move":{"action":"play","cards":["5H"],"number":0}},{"seat":5,"move":{"action":"play","cards":["KH"],"number":0}},{"seat":0,"move":{"action":"play","cards":["2S"],"number":0}},{"seat":1,"move":{"action":"play","cards":["QC"],"number":0}},{"seat":5,"move":{"action":"play","cards":["5D"],"number":0}},{"seat":0,"move":{"action":"play","cards":["3D"],"number":0}},{"seat":1,"move":{"action":"play","cards":["JH"],"number":0}},{"seat":3,"move":{"action":"play","cards":["AH"],"number":0}},{"seat":4,"move":{"action":"play","cards":["4H"],"number":0}},{"seat":3,"move":{"action":"play","cards":["3H"],"number":0}},{"seat":4,"move":{"action":"play","cards":["AS"],"number":0}},{"seat":5,"move":{"action":"play","cards":["2H"],"number":0}},{"seat":0,"move":{"action":"play","cards":["7S"],"number":0}},{"seat":1,"move":{"action":"play","cards":["QH"],"number":0}}]},{"record":{"format":1,"game":"julepe","table":"daily-2026-01-01","hand":5,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":2,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":3,"cards":["KS","JS","4D","AC","KH"]},{"type":"deal","seat":4,"cards":["JD","2H","4H","6H","6S"]},{"type":"deal","seat":5,"cards":["7H","5D","4C","AD","2C"]},{"type":"deal","seat":0,"cards":["6C","JH","7D","7S","KD"]},{"type":"deal","seat":1,"cards":["QD","4S","KC","6D","JC"]},{"type":"deal","seat":2,"cards":["2S","AS","AH","3D","QC"]},{"type":"turn_up","card":"QH"},{"type":"swap","seat":2,"discard":"2S","position":0},{"type":"stay","seat":3,"discards":["KS","JS","4D"],"draws":["5C","5S","3H"]},{"type":"stay","seat":4,"discards":["JD","6S"],"draws":["QS","2D"]},{"type":"stay","seat":5,"discards":["5D","4C","2C"],"draws":["3C","3S","7C"]},{"type":"pass","seat":0},{"type":"pass","seat":1},{"type":"stay","seat":2,"discards":["QC"],"draws":["5H"]},{"type":"play","seat":3,"card":"AC"},{"type":"play","seat":4,"card":"2H"},{"type":"play","seat":5,"card":"7C"},{"type":"play","seat":2,"card":"5H"},{"type":"play","seat":2,"card":"3D"},{"type":"play","seat":3,"card":"KH"},{"type":"play","seat":4,"card":"2D"},{"type":"play","seat":5,"card":"AD"},{"type":"play","seat":3,"card":"5C"},{"type":"play","seat":4,"card":"4H"},{"type":"play","seat":5,"card":"3C"},{"type":"play","seat":2,"card":"QH"},{"type":"play","seat":2,"card":"AH"},{"type":"play","seat":3,"card":"3H"},{"type":"play","seat":4,"card":"6H"},{"type":"play","seat":5,"card":"7H"},{"type":"play","seat":2,"card":"AS"},{"type":"play","seat":3,"card":"5S"},{"type":"play","seat":4,"card":"QS"},{"type":"play","seat":5,"card":"3S"}],"stacks_after":[100,100,175,75,75,75],"carried_after":0,"commitment":"60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890","nonces":[]},"moves":[{"seat":2,"move":{"action":"swap","cards":[],"number":0}},{"seat":3,"move":{"action":"stay","cards":[],"number":0}},{"seat":3,"move":{"action":"discard","cards":["KS","JS","4D"],"number":0}},{"seat":4,"move":{"action":"stay","cards":[],"number":0}},{"seat":4,"move":{"action":"discard","cards":["JD","6S"],"number":0}},{"seat":5,"move":{"action":"stay","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["5D","4C","2C"],"number":0}},{"seat":0,"move":{"action":"pass","cards":[],"number":0}},{"seat":1,"move":{"action":"pass","cards":[],"number":0}},{"seat":2,"move":{"action":"discard","cards":["QC"],"number":0}},{"seat":3,"move":{"action":"play","cards":["AC"],"number":0}},{"seat":4,"move":{"action":"play","cards":["2H"],"number":0}},{"seat":5,"move":{"action":"play","cards":["7C"],"number":0}},{"seat":2,"move":{"action":"play","cards":["5H"],"number":0}},{"seat":2,"move":{"action":"play","cards":["3D"],"number":0}},{"seat":3,"move":{"action":"play","cards":["KH"],"number":0}},{"seat":4,"move":{"action":"play","cards":["2D"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AD"],"number":0}},{"seat":3,"move":{"action":"play","cards":["5C"],"number":0}},{"seat":4,"move":{"action":"play","cards":["4H"],"number":0}},{"seat":5,"move":{"action":"play","cards":["3C"],"number":0}},{"seat":2,"move":{"action":"play","cards":["QH"],"number":0}},{"seat":2,"move":{"action":"play","cards":["AH"],"number":0}},{"seat":3,"move":{"action":"play","cards":["3H"],"number":0}},{"seat":4,"move":{"action":"play","cards":["6H"],"number":0}},{"seat":5,"move":{"action":"play","cards":["7H"],"number":0}},{"seat":2,"move":{"action":"play","cards":["AS"],"number":0}},{"seat":3,"move":{"action":"play","cards":["5S"],"number":0}},{"seat":4,"move":{"action":"play","cards":["QS"],"number":0}},{"seat":5,"move":{"action":"play","cards":["3S"],"number":0}}]},{"record":{"format":1,"game":"julepe","table":"daily-2026-01-01","hand":6,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":3,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":4,"cards":["5C","7D","JC","5D","KH"]},{"type":"deal","seat":5,"cards":["7C","QD","AC","AS","4C"]},{"type":"deal","seat":0,"cards":["KD","4D","6S","6D","2D"]},{"type":"deal","seat":1,"cards":["7H","JH","3C","7S","QS"]},{"type":"deal","seat":2,"cards":["AH","2H","5H","QC","JS"]},{"type":"deal","seat":3,"cards":["AD","JD","QH","6H","2C"]},{"type":"turn_up","card":"5S"},{"type":"no_swap","seat":3},{"type":"pass","seat":4},{"type":"stay","seat":5,"discards":["7C","QD","4C"],"draws":["3S","KS","4S"]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"pass","seat":1},{"type":"pass","seat":2},{"type":"stay","seat":3,"discards":["AD","JD","QH","6H","2C"],"draws":["4H","3D","KC","6C","2S"]},{"type":"play","seat":5,"card":"AS"},{"type":"play","seat":0,"card":"6S"},{"type":"play","seat":3,"card":"2S"},{"type":"play","seat":5,"card":"3S"},{"type":"play","seat":0,"card":"KD"},{"type":"play","seat":3,"card":"4H"},{"type":"play","seat":5,"card":"KS"},{"type":"play","seat":0,"card":"4D"},{"type":"play","seat":3,"card":"6C"},{"type":"play","seat":5,"card":"AC"},{"type":"play","seat":0,"card":"6D"},{"type":"play","seat":3,"card":"KC"},{"type":"play","seat":5,"card":"4S"},{"type":"play","seat":0,"card":"2D"},{"type":"play","seat":3,"card":"3D"}],"stacks_after":[80,100,100,80,100,140],"carried_after":0,"commitment":"60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890","nonces":[]},"moves":[{"seat":3,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"stay","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["7C","QD","4C"],"number":0}},{"seat":0,"move":{"action":"stay","cards":[],"number":0}},{"seat":0,"move":{"action":"discard","cards":[],"number":0}},{"seat":1,"move":{"action":"pass","cards":[],"number":0}},{"seat":2,"move":{"action":"pass","cards":[],"number":0}},{"seat":3,"move":{"action":"discard","cards":["AD","JD","QH","6H","2C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AS"],"number":0}},{"seat":0,"move":{"action":"play","cards":["6S"],"number":0}},{"seat":3,"move":{"action":"play","cards":["2S"],"number":0}},{"seat":5,"move":{"action":"play","cards":["3S"],"number":0}},{"seat":0,"move":{"action":"play","cards":["KD"],"number":0}},{"seat":3,"move":{"action":"play","cards":["4H"],"number":0}},{"seat":5,"move":{"action":"play","cards":["KS"],"number":0}},{"seat":0,"move":{"action":"play","cards":["4D"],"number":0}},{"seat":3,"move":{"action":"play","cards":["6C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AC"],"number":0}},{"seat":0,"move":{"action":"play","cards":["6D"],"number":0}},{"seat":3,"move":{"action":"play","cards":["KC"],"number":0}},{"seat":5,"move":{"action":"play","cards":["4S"],"number":0}},{"seat":0,"move":{"action":"play","cards":["2D"],"number":0}},{"seat":3,"move":{"action":"play","cards":["3D"],"number":0}}]}],"moves":null}');
INSERT INTO "attempts" VALUES(1400000000000000000,'2026-01-01',1400000000000000002,10,NULL,'[[{"action":"stay","cards":[],"number":0},{"action":"discard","cards":["5D"],"number":0},{"action":"play","cards":["7H"],"number":0},{"action":"play","cards":["JC"],"number":0},{"action":"play","cards":["QS"],"number":0},{"action":"play","cards":["4S"],"number":0},{"action":"play","cards":["3S"],"number":0}],[{"action":"pass","cards":[],"number":0}],[{"action":"no_swap","cards":[],"number":0}]]','{"day":"2026-01-01","hands":[{"record":{"format":1,"game":"julepe","table":"daily-2026-01-01","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":4,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":5,"cards":["KH","AD","6S","2C","AH"]},{"type":"deal","seat":0,"cards":["QS","4S","5D","7H","JC"]},{"type":"deal","seat":1,"cards":["3D","AS","KC","2H","2S"]},{"type":"deal","seat":2,"cards":["4H","3H","5S","7C","5C"]},{"type":"deal","seat":3,"cards":["6D","KS","2D","5H","6H"]},{"type":"deal","seat":4,"cards":["6C","QD","JD","7S","JS"]},{"type":"turn_up","card":"7D"},{"type":"no_swap","seat":4},{"type":"stay","seat":5,"discards":["KH","6S","2C"],"draws":["AC","KD","QH"]},{"type":"stay","seat":0,"discards":["5D"],"draws":["3S"]},{"type":"pass","seat":1},{"type":"pass","seat":2},{"type":"pass","seat":3},{"type":"stay","seat":4,"discards":["6C","7S","JS"],"draws":["3C","QC","4C"]},{"type":"play","seat":5,"card":"AH"},{"type":"play","seat":0,"card":"7H"},{"type":"play","seat":4,"card":"QD"},{"type":"play","seat":4,"card":"3C"},{"type":"play","seat":5,"card":"AC"},{"type":"play","seat":0,"card":"JC"},{"type":"play","seat":5,"card":"QH"},{"type":"play","seat":0,"card":"QS"},{"type":"play","seat":4,"card":"JD"},{"type":"play","seat":4,"card":"QC"},{"type":"play","seat":5,"card":"KD"},{"type":"play","seat":0,"card":"4S"},{"type":"play","seat":5,"card":"AD"},{"type":"play","seat":0,"card":"3S"},{"type":"play","seat":4,"card":"4C"}],"stacks_after":[80,100,100,100,95,125],"carried_after":0,"commitment":"60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890","nonces":[]},"moves":[{"seat":4,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":5,"move":{"action":"stay","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["KH","6S","2C"],"number":0}},{"seat":0,"move":{"action":"stay","cards":[],"number":0}},{"seat":0,"move":{"action":"discard","cards":["5D"],"number":0}},{"seat":1,"move":{"action":"pass","cards":[],"number":0}},{"seat":2,"move":{"action":"pass","cards":[],"number":0}},{"seat":3,"move":{"action":"pass","cards":[],"number":0}},{"seat":4,"move":{"action":"discard","cards":["6C","7S","JS"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AH"],"number":0}},{"seat":0,"move":{"action":"play","cards":["7H"],"number":0}},{"seat":4,"move":{"action":"play","cards":["QD"],"number":0}},{"seat":4,"move":{"action":"play","cards":["3C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AC"],"number":0}},{"seat":0,"move":{"action":"play","cards":["JC"],"number":0}},{"seat":5,"move":{"action":"play","cards":["QH"],"number":0}},{"seat":0,"move":{"action":"play","cards":["QS"],"number":0}},{"seat":4,"move":{"action":"play","cards":["JD"],"number":0}},{"seat":4,"move":{"action":"play","cards":["QC"],"number":0}},{"seat":5,"move":{"action":"play","cards":["KD"],"number":0}},{"seat":0,"move":{"action":"play","cards":["4S"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AD"],"number":0}},{"seat":0,"move":{"action":"play","cards":["3S"],"number":0}},{"seat":4,"move":{"action":"play","cards":["4C"],"number":0}}]},{"record":{"format":1,"game":"julepe","table":"daily-2026-01-01","hand":2,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":5,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":0,"cards":["2S","AC","6H","QH","5C"]},{"type":"deal","seat":1,"cards":["4D","KD","6D","3H","4S"]},{"type":"deal","seat":2,"cards":["JC","5H","QD","6C","7D"]},{"type":"deal","seat":3,"cards":["7H","3S","QC","3D","JH"]},{"type":"deal","seat":4,"cards":["AS","KS","KC","7S","2D"]},{"type":"deal","seat":5,"cards":["3C","JD","KH","5S","4H"]},{"type":"turn_up","card":"5D"},{"type":"no_swap","seat":5},{"type":"pass","seat":0},{"type":"stay","seat":1,"discards":["3H","4S"],"draws":["QS","2C"]},{"type":"pass","seat":2},{"type":"pass","seat":3},{"type":"pass","seat":4},{"type":"stay","seat":5,"discards":["3C","KH","5S","4H"],"draws":["2H","4C","JS","AD"]},{"type":"play","seat":1,"card":"2C"},{"type":"play","seat":5,"card":"4C"},{"type":"play","seat":5,"card":"JS"},{"type":"play","seat":1,"card":"QS"},{"type":"play","seat":1,"card":"KD"},{"type":"play","seat":5,"card":"AD"},{"type":"play","seat":5,"card":"JD"},{"type":"play","seat":1,"card":"4D"},{"type":"play","seat":5,"card":"2H"},{"type":"play","seat":1,"card":"6D"}],"stacks_after":[100,95,100,100,100,105],"carried_after":0,"commitment":"60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890","nonces":[]},"moves":[{"seat":5,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":0,"move":{"action":"pass","cards":[],"number":0}},{"seat":1,"move":{"action":"stay","cards":[],"number":0}},{"seat":1,"move":{"action":"discard","cards":["3H","4S"],"number":0}},{"seat":2,"move":{"action":"pass","cards":[],"number":0}},{"seat":3,"move":{"action":"pass","cards":[],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"discard","cards":["3C","KH","5S","4H"],"number":0}},{"seat":1,"move":{"action":"play","cards":["2C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["4C"],"number":0}},{"seat":5,"move":{"action":"play","cards":["JS"],"number":0}},{"seat":1,"move":{"action":"play","cards":["QS"],"number":0}},{"seat":1,"move":{"action":"play","cards":["KD"],"number":0}},{"seat":5,"move":{"action":"play","cards":["AD"],"number":0}},{"seat":5,"move":{"action":"play","cards":["JD"],"number":0}},{"seat":1,"move":{"action":"play","cards":["4D"],"number":0}},{"seat":5,"move":{"action":"play","cards":["2H"],"number":0}},{"seat":1,"move":{"action":"play","cards":["6D"],"number":0}}]}],"moves":[{"seat":0,"move":{"action":"no_swap","cards":[],"number":0}},{"seat":1,"move":{"action":"pass","cards":[],"number":0}},{"seat":2,"move":{"action":"stay","cards":[],"number":0}},{"seat":2,"move":{"action":"discard","cards":["7S","QC"],"number":0}},{"seat":3,"move":{"action":"stay","cards":[],"number":0}},{"seat":3,"move":{"action":"discard","cards":["KC","2C"],"number":0}},{"seat":4,"move":{"action":"pass","cards":[],"number":0}},{"seat":5,"move":{"action":"pass","cards":[],"number":0}}]}');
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
INSERT INTO "challenges" VALUES(1400000000000000000,'2026-01-01','5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a',1767225600.0,1767312000.0,25);
CREATE TABLE entries (
    account_id  BIGINT NOT NULL REFERENCES accounts (id),
    transfer_id BIGINT NOT NULL REFERENCES transfers (id),
    amount      BIGINT NOT NULL,
    balance     BIGINT NOT NULL, -- the account's, after this entry
    PRIMARY KEY (account_id, transfer_id)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,-1000,-1000);
INSERT INTO "entries" VALUES(1,2,-1000,-2000);
INSERT INTO "entries" VALUES(2,1,1000,1000);
INSERT INTO "entries" VALUES(3,2,1000,1000);
CREATE TABLE fingerprints (
    name        TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "fingerprints" VALUES('commands','e4b3b774d394e578243601726a8b6cf2d4ea99794c978072d376e3ae84975529');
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
INSERT INTO "hands" VALUES('9a78cdc2a875',1,1.76722562587001109121e+09,'{"format":1,"game":"julepe","table":"9a78cdc2a875","hand":1,"options":{"ante":5,"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"players":["human","expert","expert","expert","expert","expert"],"dealer":0,"stacks":[100,100,100,100,100,100],"carried":0,"events":[{"type":"deal","seat":1,"cards":["6D","5H","AC","JH","3H"]},{"type":"deal","seat":2,"cards":["5D","2D","4D","3S","4C"]},{"type":"deal","seat":3,"cards":["QH","6H","AH","KS","7S"]},{"type":"deal","seat":4,"cards":["JD","7H","5S","2H","AS"]},{"type":"deal","seat":5,"cards":["AD","2C","KH","7C","3D"]},{"type":"deal","seat":0,"cards":["7D","4H","3C","4S","6S"]},{"type":"turn_up","card":"KC"},{"type":"no_swap","seat":0},{"type":"stay","seat":1,"discards":["6D","5H","JH","3H"],"draws":["JS","QC","2S","5C"]},{"type":"pass","seat":2},{"type":"pass","seat":3},{"type":"pass","seat":4},{"type":"stay","seat":5,"discards":["KH","3D"],"draws":["KD","QD"]},{"type":"stay","seat":0,"discards":[],"draws":[]},{"type":"play","seat":1,"card":"2S"},{"type":"play","seat":5,"card":"2C"},{"type":"play","seat":0,"card":"4S"},{"type":"play","seat":5,"card":"AD"},{"type":"play","seat":0,"card":"7D"},{"type":"play","seat":1,"card":"5C"},{"type":"play","seat":1,"card":"JS"},{"type":"play","seat":5,"card":"7C"},{"type":"play","seat":0,"card":"6S"},{"type":"play","seat":5,"card":"KD"},{"type":"play","seat":0,"card":"3C"},{"type":"play","seat":1,"card":"AC"},{"type":"play","seat":1,"card":"QC"},{"type":"play","seat":5,"card":"QD"},{"type":"play","seat":0,"card":"4H"}],"stacks_after":[80,125,100,100,100,95],"carried_after":0,"commitment":"e0a5810960031921a0e28e6423ec55689308c50b3b8ed31e29bd40ba5f1da5cf","nonces":["1456074491795865602"]}');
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
CREATE TABLE members (
    guild_id  BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    joined_at DOUBLE PRECISION NOT NULL, chips BIGINT NOT NULL DEFAULT 0, daily_at DOUBLE PRECISION, top_up_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1400000000000000000,1400000000000000002,'Ana',1767225608.7,1000,NULL,NULL);
INSERT INTO "members" VALUES(1400000000000000000,1400000000000000003,'Bo',1767225600.0,1000,NULL,NULL);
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
INSERT INTO "moves" VALUES('9a78cdc2a875',1,1767225611.4,'{"step":"open"}');
INSERT INTO "moves" VALUES('9a78cdc2a875',2,1767225611.72,'{"step":"move","hand":1,"seat":0,"move":{"action":"no_swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',3,1767225612.42,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',4,1.7672256131200010776e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"discard","cards":["6D","5H","JH","3H"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',5,1.76722561382000207903e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":2,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',6,1.76722561452000308038e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":3,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',7,1.76722561522000408168e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":4,"move":{"action":"pass","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',8,1.76722561592000508307e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',9,1.76722561662000608446e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"discard","cards":["KH","3D"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',10,1.76722561693000507349e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"discard","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',11,1.76722561763000607492e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"play","cards":["2S"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',12,1.76722561833000707627e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',13,1.76722561864000606533e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["4S"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',14,1.76722561934000706672e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["AD"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',15,1.76722561965000700954e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["7D"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',16,1.76722562035000705718e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"play","cards":["5C"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',17,1.76722562105000710486e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"play","cards":["JS"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',18,1.7672256217500081063e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["7C"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',19,1.76722562206000709532e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["6S"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',20,1.76722562276000809671e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["KD"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',21,1.76722562307000708578e+09,'{"step":"move","hand":1,"seat":0,"move":{"action":"play","cards":["3C"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',22,1.76722562377000808712e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"play","cards":["AC"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',23,1.76722562447000908856e+09,'{"step":"do_chore","chore":"think","hand":1,"seat":1,"move":{"action":"play","cards":["QC"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',24,1767225625.17001,'{"step":"do_chore","chore":"think","hand":1,"seat":5,"move":{"action":"play","cards":["QD"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',25,1.76722562587001109121e+09,'{"step":"do_chore","chore":"safe_move","hand":1,"seat":0,"move":{"action":"play","cards":["4H"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',26,1.76722592587001109129e+09,'{"step":"do_chore","chore":"next_hand"}');
INSERT INTO "moves" VALUES('9a78cdc2a875',27,1.76722592657001209255e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":1,"move":{"action":"swap","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',28,1.76722592727001309395e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":2,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',29,1.76722592797001409534e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":2,"move":{"action":"discard","cards":["7S","5S","KC"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',30,1.7672259286700150966e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":3,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',31,1.76722592937001609803e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":3,"move":{"action":"discard","cards":["2C"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',32,1.76722593007001709938e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":4,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',33,1.76722593077001810068e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":4,"move":{"action":"discard","cards":["5D","QC","JS"],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',34,1.76722593147001910207e+09,'{"step":"do_chore","chore":"think","hand":2,"seat":5,"move":{"action":"stay","cards":[],"number":0}}');
INSERT INTO "moves" VALUES('9a78cdc2a875',35,1767225932.17002,'{"step":"do_chore","chore":"think","hand":2,"seat":5,"move":{"action":"discard","cards":["KD","3C","4S","3S"],"number":0}}');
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
CREATE TABLE night_tables (
    table_id TEXT NOT NULL PRIMARY KEY,
    night_id TEXT NOT NULL REFERENCES nights (id),
    round    INTEGER NOT NULL
) WITHOUT ROWID;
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
CREATE TABLE posts (
    table_id   TEXT NOT NULL REFERENCES tables (id),
    slot       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    turn       BIGINT NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('9a78cdc2a875','table',1400000000000000001,1456074491795865603,0);
CREATE TABLE preferences (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    hands_by_dm INTEGER NOT NULL,
    pictures    INTEGER NOT NULL,
    language    TEXT,
    auto_play   INTEGER NOT NULL,
    lessons     TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "preferences" VALUES(1400000000000000002,0,1,NULL,0,'["auto-play", "julepe-discard", "julepe-play", "julepe-swap"]');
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
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    user_id  BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    place    INTEGER,
    net      BIGINT, tally TEXT,
    PRIMARY KEY (table_id, user_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('9a78cdc2a875',1400000000000000002,0,1,NULL,NULL,NULL);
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
INSERT INTO "tables" VALUES('9a78cdc2a875',1400000000000000000,1400000000000000001,'julepe',35,1,1,1767225952.17002,1767225611.4,1767225932.17002,'{"format":2,"table":{"id":"9a78cdc2a875","guild_id":1400000000000000000,"channel_id":1400000000000000001,"settings":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"deck":"spanish","turn_seconds":60,"language":"en","drop_in":false},"host_id":1400000000000000002,"secret":"f74ac6f3aa202f4ad9892fed75598005bac48a6a9e826bd6f0a890ea47ca738e","since":1767225932.17002,"players":[{"user_id":1400000000000000002,"name":"Ana","kind":"human","nonce":"1456074491795865602","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":true,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":{"turn":20,"move":{"action":"play","cards":["3C"],"number":0},"at":1767225623.070007},"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0},{"user_id":0,"name":"","kind":"expert","nonce":"","locale":"en","auto_play":false,"presence":"here","misses":0,"away_since":0,"plans_safe_move":false,"sat_down_free":false,"timed_out_in":0,"away_too_long":false,"plan":null,"tapped":null,"ready_after":0}],"match":{"terms":{"game":"julepe","ante":5,"buy_in":100,"rounds":null,"switches":{"must_beat":false,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"}},"shoe":{"secret":"f74ac6f3aa202f4ad9892fed75598005bac48a6a9e826bd6f0a890ea47ca738e","nonces":["1456074491795865602"]},"length":6,"stacks":[80,125,100,100,100,95],"carried_by":[0,0,0,0,0,0],"taken_home":[null,null,null,null,null,null],"number":2,"dealer":1,"hand":{"table":{"ante":5,"must_beat":false,"dealer":1,"stacks":[80,125,100,100,100,95],"carried":0,"turn_up":"KH","turn":0,"phase":"declare","swapped":true,"passed":[],"playing":[2,3,4,5],"drawn":[3,1,3,4],"tricks":[],"trick":null,"may_excuse":false,"stake":"players","swap_risk":"three_tricks","penalties":"winner"},"hands":[{"dealt":["7D","4C","4H","6D","3D"],"held":["7D","4C","4H","6D","3D"],"discards":[],"draws":[]},{"dealt":["6C","KS","6S","QD","2S"],"held":["KS","6S","QD","2S","KH"],"discards":[],"draws":[]},{"dealt":["7S","5S","KC","AH","AD"],"held":["AH","AD","JC","4D","QS"],"discards":["7S","5S","KC"],"draws":["JC","4D","QS"]},{"dealt":["2C","AC","QH","AS","5H"],"held":["AC","QH","AS","5H","3H"],"discards":["2C"],"draws":["3H"]},{"dealt":["2H","6H","5D","QC","JS"],"held":["2H","6H","JD","7C","JH"],"discards":["5D","QC","JS"],"draws":["JD","7C","JH"]},{"dealt":["KD","3C","7H","4S","3S"],"held":["7H","5C","2D","2C","QC"],"discards":["KD","3C","4S","3S"],"draws":["5C","2D","2C","QC"]}],"pack":{"seed":"f839fbf1c231e4dcbe7a254ed6c29e572440cc05b40d2574c2d93044f605e926","stock":["JS","5D","7S","KC","6C","5S"],"pile":["KD","3C","4S","3S"],"reshuffles":1},"swap_position":0},"step":9,"settled":false,"closing":false,"earlier_dealers":[0],"last_hands":[1,1,1,1,1,1],"forfeits":[],"carried_earlier":0},"version":35,"turn":35,"reminded":false,"last_nets":[-20,25,0,0,0,-5],"attended_hand":1,"rejoin_needed":false,"abandoned":false,"ending":null,"stakes":"practice","abandoned_for":null,"rejoins_awaited":0,"ends_unattended":false,"night":null,"guests":[],"parent_id":0,"waits_long":false,"barred":[]}}');
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    key      TEXT NOT NULL,
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    at       DOUBLE PRECISION NOT NULL,
    UNIQUE (guild_id, key)
);
INSERT INTO "transfers" VALUES(1,1400000000000000000,'welcome:e766854d938e4d0293fb68dbed3d9221','welcome','',1767225600.0);
INSERT INTO "transfers" VALUES(2,1400000000000000000,'welcome:c7a95f5c8a0b4a5fad2459dab6631677','welcome','',1767225608.7);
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
