-- Schema version 3, which every later release must open. Ada's key is sample-key. Never edit this file.
PRAGMA application_id = 1128811596;
PRAGMA user_version = 3;
PRAGMA journal_mode = wal;
BEGIN TRANSACTION;
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('finished',0,'bid 0');
INSERT INTO "moves" VALUES('finished',1,'bid 0');
INSERT INTO "moves" VALUES('finished',2,'bid 0');
INSERT INTO "moves" VALUES('finished',3,'9H');
INSERT INTO "moves" VALUES('finished',4,'TH');
INSERT INTO "moves" VALUES('finished',5,'6D');
INSERT INTO "moves" VALUES('finished',6,'AC');
INSERT INTO "moves" VALUES('finished',7,'6S');
INSERT INTO "moves" VALUES('finished',8,'3S');
INSERT INTO "moves" VALUES('finished',9,'bid 0');
INSERT INTO "moves" VALUES('finished',10,'bid 0');
INSERT INTO "moves" VALUES('finished',11,'bid 0');
INSERT INTO "moves" VALUES('finished',12,'KD');
INSERT INTO "moves" VALUES('finished',13,'KS');
INSERT INTO "moves" VALUES('finished',14,'8H');
INSERT INTO "moves" VALUES('unfinished',0,'7D');
INSERT INTO "moves" VALUES('unfinished',1,'7C');
INSERT INTO "moves" VALUES('unfinished',2,'8D');
INSERT INTO "moves" VALUES('unfinished',3,'6C');
INSERT INTO "moves" VALUES('unfinished',4,'9D');
INSERT INTO "moves" VALUES('unfinished',5,'5C');
CREATE TABLE players (
        key_hash TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        created REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "players" VALUES('c52eb868816583ec81e6cbf1506fbef628b41ddc3413886a5bc1b0a4045432ac','Ada',1790000000.0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables,
        seat INTEGER NOT NULL,
        key_hash TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('finished',0,'c52eb868816583ec81e6cbf1506fbef628b41ddc3413886a5bc1b0a4045432ac');
INSERT INTO "seats" VALUES('unfinished',0,'c52eb868816583ec81e6cbf1506fbef628b41ddc3413886a5bc1b0a4045432ac');
CREATE TABLE shuffles (
        table_id TEXT NOT NULL REFERENCES tables,
        round INTEGER NOT NULL,
        secret BLOB NOT NULL,
        salts TEXT NOT NULL,     -- JSON: [[seat, hex], ...]
        PRIMARY KEY (table_id, round)
    ) WITHOUT ROWID;
INSERT INTO "shuffles" VALUES('finished',1,X'64B550581128D23E698CDBA09D8A669EF705864F91F2B3F59F71469916DC1E02','[]');
INSERT INTO "shuffles" VALUES('finished',2,X'29D05A392355E4C58520488CD7C6483479013C99A327942CBE2CAC95E7DF8990','[]');
INSERT INTO "shuffles" VALUES('finished',3,X'A3D91C33201884E4B58663C656CCD3045FB413587DA707258AFA52609DD1B3DD','[]');
INSERT INTO "shuffles" VALUES('unfinished',1,X'DE49C7BFD29854B87B4BD38057076CD61295E8D99D1A1F75D3724932E3E9AB9B','[]');
INSERT INTO "shuffles" VALUES('unfinished',2,X'545F2C7A1F82CDC271457ABBB4B82E705DACF93842A7DB7B16FB723D28CA0B5F','[]');
CREATE TABLE stand_in_moves (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "stand_in_moves" VALUES('unfinished',1);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        setup TEXT NOT NULL,     -- JSON: see Setup
        standing TEXT NOT NULL,  -- JSON: the scores and the turn, kept so that listing games replays none
        updated REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tables" VALUES('finished','{"game":"oh-hell","options":{"players":3,"rounds":[2,1],"scoring":"exact","hook":true},"seats":[{"player":"human","name":"Ada","token_hash":"0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9","key_hash":"c52eb868816583ec81e6cbf1506fbef628b41ddc3413886a5bc1b0a4045432ac"},{"player":"human","name":"Bo","token_hash":"621913ae8c24bbfb905baca90b0eeaa4a47b34aaa5fd75ff81c7e65a185d308a"},{"player":"club"}],"pace":0,"stand_in":"club","started":true}','{"turn":null,"over":true,"scores":[10,10,10],"winners":[0,1,2],"rounds":2}',1.79859314035933852199e+09);
INSERT INTO "tables" VALUES('unfinished','{"game":"sevens","options":{"players":2,"opening":"any","passing":0,"scoring":"first_out","rounds":1},"seats":[{"player":"human","name":"Ada","token_hash":"0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9","key_hash":"c52eb868816583ec81e6cbf1506fbef628b41ddc3413886a5bc1b0a4045432ac"},{"player":"club"}],"pace":0,"stand_in":"club","started":true}','{"turn":0,"over":false,"scores":[0,0],"winners":[],"rounds":0}',1.79859314039790129657e+09);
CREATE INDEX seats_of_a_player ON seats (key_hash);
COMMIT;
