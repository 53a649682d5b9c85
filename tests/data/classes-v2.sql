BEGIN TRANSACTION;
CREATE TABLE activities (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL, kind TEXT NOT NULL,
    settings TEXT NOT NULL, status TEXT NOT NULL, PRIMARY KEY (room, number)
);
INSERT INTO "activities" VALUES('K7MXC4',1,'lesson','{"lesson": 3, "seed": 1, "same": true, "solutions": true, "lang": "en"}','paused');
INSERT INTO "activities" VALUES('K7MXC4',2,'tutorial','{}','running');
CREATE TABLE deeds (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, activity INTEGER NOT NULL, number INTEGER NOT NULL,
    deed TEXT NOT NULL, PRIMARY KEY (room, activity, number)
) WITHOUT ROWID;
INSERT INTO "deeds" VALUES('K7MXC4',1,0,'{"by": 1, "kept": {"guess": {"done": true, "answers": {"guess": {"tries": ["30%"], "status": "guessed"}}, "question": "guess"}}}');
INSERT INTO "deeds" VALUES('K7MXC4',1,1,'{"by": 1, "place": 2}');
INSERT INTO "deeds" VALUES('K7MXC4',1,2,'{"by": 1, "kept": {"hands": {"done": true, "answers": {}, "work": {"version": 1, "initial": {"settings": {"vegetable": "aubergine"}, "facts": {"trials": 0, "revealed": false}}, "settings": {"vegetable": "aubergine"}, "facts": {"trials": 10, "revealed": false}, "rolls_before": 0, "rolls": 80}}}}');
INSERT INTO "deeds" VALUES('K7MXC4',1,3,'{"within": [1, 5]}');
INSERT INTO "deeds" VALUES('K7MXC4',1,4,'{"gather": 4, "within": [1, 5]}');
INSERT INTO "deeds" VALUES('K7MXC4',1,5,'{"solutions": false}');
INSERT INTO "deeds" VALUES('K7MXC4',1,6,'{"to": 1, "note": "Well done"}');
INSERT INTO "deeds" VALUES('K7MXC4',1,7,'{"by": 1, "read": true}');
INSERT INTO "deeds" VALUES('K7MXC4',1,8,'{"by": 1, "asking": true}');
INSERT INTO "deeds" VALUES('K7MXC4',1,9,'{"by": 1, "kept": {"path": {"done": false, "answers": {"detour": {"tries": ["Only one path has none."], "status": "written"}}, "question": "safe"}}}');
INSERT INTO "deeds" VALUES('K7MXC4',1,10,'{"by": 1, "place": 5}');
INSERT INTO "deeds" VALUES('K7MXC4',1,11,'{"by": 1, "kept": {"exercises": {"done": false, "answers": {"pair": {"tries": ["16/49"], "status": "open"}}, "question": "pair"}}}');
INSERT INTO "deeds" VALUES('K7MXC4',1,12,'{"by": 1, "kept": {"exercises": {"done": false, "answers": {"pair": {"tries": ["16/49", "2/7"], "status": "right"}}, "question": "pair"}}}');
INSERT INTO "deeds" VALUES('K7MXC4',2,0,'{"by": 1, "place": 1, "kept": {"deal": 2, "chapter": "truth", "step": 0, "played": 0, "tried": [], "stuck": false, "praised": false, "show_me": false, "resumes": false}, "stayed": false, "missed": false, "shown": false, "done": false}');
INSERT INTO "deeds" VALUES('K7MXC4',2,1,'{"by": 1, "place": 1, "kept": {"deal": 2, "chapter": "truth", "step": 0, "played": 0, "tried": [], "stuck": true, "praised": false, "show_me": false, "resumes": false}, "stayed": true, "missed": true, "shown": false, "done": false}');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, title TEXT NOT NULL, created REAL NOT NULL, used REAL NOT NULL,
    simulated INTEGER NOT NULL, open INTEGER NOT NULL DEFAULT 1, locked INTEGER NOT NULL DEFAULT 0,
    hide_names INTEGER NOT NULL DEFAULT 0, current INTEGER
);
INSERT INTO "rooms" VALUES('K7MXC4','',1.79852043005175614353e+09,1.79852043013854908945e+09,0,0,0,0,2);
CREATE TABLE students (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL, name TEXT NOT NULL,
    token TEXT, simulated INTEGER NOT NULL, removed INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (room, number)
);
INSERT INTO "students" VALUES('K7MXC4',1,'Kid 1','df3b60cd56bfa4f6922fc95b303e652f278cbab03bb82ea3aa1db9b433c3ef05',0,0);
COMMIT;
PRAGMA user_version = 2;
