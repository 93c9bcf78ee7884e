BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE attendance (
	device_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	PRIMARY KEY (device_id, game_id), 
	FOREIGN KEY(device_id) REFERENCES devices (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "attendance" VALUES('4574fc7e963e1e5e73d703b138806041a90cca0b6f4e7031dd8a7c44ec0d61f9','dafdd0e5685e9376');
CREATE TABLE devices (
	id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('4574fc7e963e1e5e73d703b138806041a90cca0b6f4e7031dd8a7c44ec0d61f9',1.79817212959504723552e+09);
CREATE TABLE events (
	game_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, seq), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('dafdd0e5685e9376',1,'move','{"by": "Ada", "do": "roll", "dice": [5, 3, 3, 4, 5, 1]}',1.79817212973119568827e+09);
INSERT INTO "events" VALUES('dafdd0e5685e9376',2,'move','{"by": "Ada", "do": "keep", "dice": [1, 5, 5]}',1.79817212975807595252e+09);
INSERT INTO "events" VALUES('dafdd0e5685e9376',3,'move','{"by": "Ada", "do": "bank"}',1.79817212975807595252e+09);
INSERT INTO "events" VALUES('dafdd0e5685e9376',4,'move','{"by": "Mabel", "do": "roll", "dice": [5, 5, 1, 4, 5, 1]}',1.79817212976750898361e+09);
INSERT INTO "events" VALUES('dafdd0e5685e9376',5,'move','{"by": "Mabel", "do": "keep", "dice": [1, 1, 5, 5, 5]}',1.79817212977530932428e+09);
INSERT INTO "events" VALUES('dafdd0e5685e9376',6,'move','{"by": "Mabel", "do": "bank"}',1.79817212977855086326e+09);
INSERT INTO "events" VALUES('dafdd0e5685e9376',7,'move','{"by": "Ada", "do": "roll", "dice": [1, 1, 3, 6, 6, 1]}',1.7981721297816784382e+09);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	setup JSON NOT NULL, 
	next_id VARCHAR, 
	created_at DOUBLE NOT NULL, 
	played_at DOUBLE NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "games" VALUES('dafdd0e5685e9376','d678b47d9dbc34c8','{"format": 1, "game": "zilch", "rules": {"preset": "classic", "single_one": 100, "single_five": 50, "triples": [1000, 200, 300, 400, 500, 600], "more_of_a_kind": "double", "straight": 1500, "three_pairs": 1500, "quad_pair_is_three_pairs": true, "two_triples": 0, "full_house": 0, "low_straight": 0, "high_straight": 0, "nothing": 0, "wild": 0, "target": 10000, "final_round": true, "win_margin": 1, "final_single_roll": false, "opening": 0, "min_bank": 0, "hot_dice": "may", "third_zilch_penalty": 0, "steal": false, "steal_singles": false, "double_down": "off", "piggyback": false, "sniper": false, "sabotage": false, "bet": 0, "catch_seconds": 0, "turn_seconds": 0}, "players": ["Ada", "Mabel"], "bots": {"Mabel": "cautious"}, "moves": []}',NULL,1.79817212959844398498e+09,1.7981721297816784382e+09,0,'{"game": "zilch", "title": "Zilch", "over": false, "turn": "Ada", "scores": {"Ada": 200, "Mabel": 700}, "winners": []}');
CREATE TABLE rule_sets (
	device_id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules JSON NOT NULL, 
	saved_at DOUBLE NOT NULL, 
	PRIMARY KEY (device_id, game, name), 
	FOREIGN KEY(device_id) REFERENCES devices (id)
);
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	rev INTEGER NOT NULL, 
	game_id VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('d678b47d9dbc34c8',8,'dafdd0e5685e9376','{"host": "4574fc7e963e1e5e73d703b138806041a90cca0b6f4e7031dd8a7c44ec0d61f9", "seats": [{"name": "Ada", "bot": null, "face": null, "device": "4574fc7e963e1e5e73d703b138806041a90cca0b6f4e7031dd8a7c44ec0d61f9", "dont_wait": false}, {"name": "Mabel", "bot": "cautious", "face": null, "device": null, "dont_wait": false}], "room": false, "seed": "1", "dice_names": [], "clocks": {"stopwatch": {"counted": 0.0, "running_since": 1798172129.5979338}, "turns": {}, "paused": false, "chance": null, "timeouts": 0, "moved_at": 1798172129.7809982}}',NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_games_table_id ON games (table_id);
CREATE INDEX ix_games_played_at ON games (played_at);
COMMIT;
