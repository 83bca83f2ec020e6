-- Schema version 1, which every later release must open. Seat 0's token is sample-token. Never edit this file.
PRAGMA application_id = 1128811596;
PRAGMA user_version = 1;
PRAGMA journal_mode = wal;
BEGIN TRANSACTION;
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('unfinished',0,'bid 0');
INSERT INTO "moves" VALUES('unfinished',1,'bid 0');
INSERT INTO "moves" VALUES('unfinished',2,'bid 0');
INSERT INTO "moves" VALUES('unfinished',3,'JS');
INSERT INTO "moves" VALUES('unfinished',4,'5H');
INSERT INTO "moves" VALUES('unfinished',5,'QS');
INSERT INTO "moves" VALUES('unfinished',6,'bid 1');
INSERT INTO "moves" VALUES('unfinished',7,'bid 0');
INSERT INTO "moves" VALUES('unfinished',8,'bid 0');
INSERT INTO "moves" VALUES('unfinished',9,'TC');
INSERT INTO "moves" VALUES('unfinished',10,'3C');
INSERT INTO "moves" VALUES('finished',0,'bid 1');
INSERT INTO "moves" VALUES('finished',1,'bid 0');
INSERT INTO "moves" VALUES('finished',2,'6S');
INSERT INTO "moves" VALUES('finished',3,'4S');
INSERT INTO "moves" VALUES('finished',4,'4D');
INSERT INTO "moves" VALUES('finished',5,'KS');
INSERT INTO "moves" VALUES('finished',6,'bid 0');
INSERT INTO "moves" VALUES('finished',7,'bid 0');
INSERT INTO "moves" VALUES('finished',8,'TC');
INSERT INTO "moves" VALUES('finished',9,'6H');
CREATE TABLE shuffles (
        table_id TEXT NOT NULL REFERENCES tables,
        round INTEGER NOT NULL,
        secret BLOB NOT NULL,
        salts TEXT NOT NULL,     -- JSON: [[seat, hex], ...]
        PRIMARY KEY (table_id, round)
    ) WITHOUT ROWID;
INSERT INTO "shuffles" VALUES('unfinished',1,X'B7193014A393A2D16286C69C2FE08022281E001F57D071F25766594ECBA6B341','[[0, "b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2"]]');
INSERT INTO "shuffles" VALUES('unfinished',2,X'EBDD57C83BA9479E4FB08C6568E7C3A726D736B0D67E78810AA339FFC0FF7281','[[0, "c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3"]]');
INSERT INTO "shuffles" VALUES('unfinished',3,X'AFD2237AC51371CA8B4486854FEAA74B0CA366C6AB7FE7463DFB9AB2CB81A84C','[]');
INSERT INTO "shuffles" VALUES('finished',1,X'EFBDE293AEF7297C25476DAA2D309D35EBF90AEC4F145528166DFFB1B103AD73','[[0, "a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1"]]');
INSERT INTO "shuffles" VALUES('finished',2,X'305BAC11262B3A717E515F7449796C9877D0974812F0593B6E5368B1E066C20E','[]');
INSERT INTO "shuffles" VALUES('finished',3,X'BF47B14DA19401C156EC691559D2001336D017B9F953674A632621BF995CC589','[]');
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        setup TEXT NOT NULL,     -- JSON: see Setup
        standing TEXT NOT NULL,  -- JSON: the scores and the turn, kept so that listing games replays none
        updated REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tables" VALUES('unfinished','{"game": "oh-hell", "options": {"players": 3, "rounds": [1, 3], "scoring": "exact", "hook": true}, "seats": [{"player": "human", "name": "Ay\u015fe", "token_hash": "0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9"}, {"player": "club", "name": "", "token_hash": ""}, {"player": "easy", "name": "", "token_hash": ""}], "pace": 0.0, "stand_in": "club", "started": true, "rematch": null}','{"turn": 0, "over": false, "scores": [10, 10, 0], "winners": [], "rounds": 1}',1.7981835072837412357e+09);
INSERT INTO "tables" VALUES('finished','{"game": "oh-hell", "options": {"players": 2, "rounds": [2, 1], "scoring": "exact", "hook": true}, "seats": [{"player": "human", "name": "Ada", "token_hash": "0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9"}, {"player": "club", "name": "", "token_hash": ""}], "pace": 0.0, "stand_in": "club", "started": true, "rematch": null}','{"turn": null, "over": true, "scores": [10, 10], "winners": [0, 1], "rounds": 2}',1.79818350685183262829e+09);
COMMIT;
