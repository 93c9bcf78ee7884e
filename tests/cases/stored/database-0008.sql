BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE attendance (
	device_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	PRIMARY KEY (device_id, game_id), 
	FOREIGN KEY(device_id) REFERENCES devices (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','73578de204cda8d7');
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','1309ea0cae4c29ba');
CREATE TABLE devices (
	id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6',1798000000.0);
CREATE TABLE events (
	game_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, seq), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('73578de204cda8d7',1,'move','{"by":"Ada","do":"enter","points":300}',1798000000.0);
INSERT INTO "events" VALUES('73578de204cda8d7',2,'move','{"by":"Bo","do":"enter","points":500}',1798000000.0);
INSERT INTO "events" VALUES('1309ea0cae4c29ba',1,'move','{"by":"Ada","do":"enter","points":100}',1798000000.0);
INSERT INTO "events" VALUES('1309ea0cae4c29ba',2,'move','{"by":"Bo","do":"enter","points":0}',1798000000.0);
INSERT INTO "events" VALUES('1309ea0cae4c29ba',3,'move','{"by":"Zoë","do":"enter","points":1000}',1798000000.0);
CREATE TABLE followers (
	server VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	device VARCHAR NOT NULL, 
	PRIMARY KEY (server, table_id, device), 
	FOREIGN KEY(server) REFERENCES servers (id) ON DELETE CASCADE
);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	setup JSON NOT NULL, 
	next_id VARCHAR, 
	created_at DOUBLE NOT NULL, 
	played_at DOUBLE NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	summary JSON NOT NULL, seed VARCHAR, identity VARCHAR, lineup VARCHAR, imported_by VARCHAR, written_date VARCHAR, evening VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "games" VALUES('73578de204cda8d7','3e90f6165097732f','{"format": 1, "game": "zilch", "rules": {"preset": "classic", "dice": 6, "single_one": 100, "single_five": 50, "triples": [1000, 200, 300, 400, 500, 600], "more_of_a_kind": "double", "straight": 1500, "three_pairs": 1500, "quad_pair_is_three_pairs": true, "two_triples": 0, "full_house": 0, "low_straight": 0, "high_straight": 0, "nothing": 0, "wild": 0, "add_to_set": false, "keep_all": false, "target": 1000, "final_round": false, "win_margin": 1, "final_single_roll": false, "opening": 0, "min_bank": 0, "hot_dice": "may", "third_zilch_penalty": 0, "confirm": false, "exact_finish": false, "instant_win": [], "equal_turns": false, "rounds": 0, "steal": false, "steal_singles": false, "double_down": "off", "piggyback": false, "sniper": false, "sabotage": false, "bet": 0, "catch_seconds": 0, "turn_seconds": 0}, "players": ["Ada", "Bo", "Zo\u00eb"], "head_start": {"Bo": 500}, "real_dice": true, "moves": []}',NULL,1798000000.0,1798000000.0,1,'{"game":"zilch","title":"Zilch","real_dice":true,"over":true,"turn":null,"scores":{"Ada":300,"Bo":1000,"Zoë":0},"winners":["Bo"],"placings":{"Bo":1,"Ada":2,"Zoë":3},"players":[{"name":"Ada","side":"Ada","bot":null,"face":null,"feats":{"turns":1,"banked":300,"best_turn":300}},{"name":"Bo","side":"Bo","bot":null,"face":null,"feats":{"turns":1,"banked":500,"best_turn":500}},{"name":"Zoë","side":"Zoë","bot":null,"face":null,"feats":{}}]}',NULL,'73578de204cda8d7','53bf2fc82b11c42a362adc8fe6613e37',NULL,NULL,'3e90f6165097732f');
INSERT INTO "games" VALUES('1309ea0cae4c29ba','c833f627bf58412c','{"format": 1, "game": "zilch", "rules": {"preset": "classic", "dice": 6, "single_one": 100, "single_five": 50, "triples": [1000, 200, 300, 400, 500, 600], "more_of_a_kind": "double", "straight": 1500, "three_pairs": 1500, "quad_pair_is_three_pairs": true, "two_triples": 0, "full_house": 0, "low_straight": 0, "high_straight": 0, "nothing": 0, "wild": 0, "add_to_set": false, "keep_all": false, "target": 1000, "final_round": false, "win_margin": 1, "final_single_roll": false, "opening": 0, "min_bank": 0, "hot_dice": "may", "third_zilch_penalty": 0, "confirm": false, "exact_finish": false, "instant_win": [], "equal_turns": false, "rounds": 0, "steal": false, "steal_singles": false, "double_down": "off", "piggyback": false, "sniper": false, "sabotage": false, "bet": 0, "catch_seconds": 0, "turn_seconds": 0}, "players": ["Ada", "Bo", "Zo\u00eb"], "head_start": {"Bo": 500}, "real_dice": true, "moves": []}',NULL,1798000000.0,1798000000.0,1,'{"game":"zilch","title":"Zilch","real_dice":true,"over":true,"turn":null,"scores":{"Ada":100,"Bo":500,"Zoë":1000},"winners":["Zoë"],"placings":{"Zoë":1,"Bo":2,"Ada":3},"players":[{"name":"Ada","side":"Ada","bot":null,"face":null,"feats":{"turns":1,"banked":100,"best_turn":100}},{"name":"Bo","side":"Bo","bot":null,"face":null,"feats":{"turns":1,"lost_turns":1}},{"name":"Zoë","side":"Zoë","bot":null,"face":null,"feats":{"turns":1,"banked":1000,"best_turn":1000}}]}',NULL,'1309ea0cae4c29ba','53bf2fc82b11c42a362adc8fe6613e37',NULL,NULL,'3e90f6165097732f');
CREATE TABLE renamings (
	device_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	new_name VARCHAR NOT NULL, 
	merged BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device_id, id)
);
INSERT INTO "renamings" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','b01198720c6188f7','Bo','Bob',0,1798000000.0);
CREATE TABLE results (
	game_id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	side VARCHAR NOT NULL, 
	won INTEGER NOT NULL, 
	turns INTEGER NOT NULL, 
	lost_turns INTEGER NOT NULL, 
	banked BIGINT NOT NULL, 
	best_turn BIGINT NOT NULL, 
	PRIMARY KEY (game_id, player), 
	FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('1309ea0cae4c29ba','ada','zilch','Ada','Ada',0,1,0,100,100);
INSERT INTO "results" VALUES('1309ea0cae4c29ba','bo','zilch','Bo','Bo',0,1,1,0,0);
INSERT INTO "results" VALUES('1309ea0cae4c29ba','zoë','zilch','Zoë','Zoë',1,1,0,1000,1000);
INSERT INTO "results" VALUES('73578de204cda8d7','ada','zilch','Ada','Ada',0,1,0,300,300);
INSERT INTO "results" VALUES('73578de204cda8d7','bo','zilch','Bo','Bo',1,1,0,500,500);
INSERT INTO "results" VALUES('73578de204cda8d7','zoë','zilch','Zoë','Zoë',0,0,0,0,0);
CREATE TABLE rule_sets (
	device_id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules JSON NOT NULL, 
	saved_at DOUBLE NOT NULL, by_owner BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (device_id, game, name), 
	FOREIGN KEY(device_id) REFERENCES devices (id)
);
CREATE TABLE servers (
	id VARCHAR NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	rev INTEGER NOT NULL, 
	game_id VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	due_at DOUBLE, code VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('3e90f6165097732f',3,'73578de204cda8d7','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false,"head_start":0,"kids_help":false},{"name":"Bo","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false,"head_start":500,"kids_help":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false,"head_start":0,"kids_help":false}],"room":false,"code":null,"lobby":null,"teams":[],"roll_off":[],"watchers":[],"removed":[],"absent_host":null,"away_since":{},"passes":[],"dice_names":[],"coach":false,"hints":{"seq":null,"counts":{},"asked":[]},"reactions":[],"calls":{"turn":"","waiting":{},"judged":[],"tallies":{}},"entropy":[],"look_only":false,"abandoned":[],"requests":[],"evening":{"id":null,"played_at":1798000000.0,"called":false,"finished":"73578de204cda8d7"},"clocks":{"stopwatch":{"counted":0.0,"running_since":null},"turns":{},"paused":false,"chance":null,"timeouts":0,"moved_at":1798000000.0,"undisturbed":{},"looked_at":1798000000.0}}',NULL,NULL);
INSERT INTO "tables" VALUES('c833f627bf58412c',5,'1309ea0cae4c29ba','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false,"head_start":0,"kids_help":false},{"name":"Bo","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false,"head_start":500,"kids_help":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false,"head_start":0,"kids_help":false}],"room":false,"code":null,"lobby":null,"teams":[],"roll_off":[],"watchers":[],"removed":[],"absent_host":null,"away_since":{},"passes":[],"dice_names":[],"coach":false,"hints":{"seq":null,"counts":{},"asked":[]},"reactions":[],"calls":{"turn":"","waiting":{},"judged":[],"tallies":{}},"entropy":[],"look_only":false,"abandoned":[],"requests":[],"evening":{"id":"3e90f6165097732f","played_at":1798000000.0,"called":true,"finished":"1309ea0cae4c29ba"},"clocks":{"stopwatch":{"counted":0.0,"running_since":null},"turns":{},"paused":false,"chance":null,"timeouts":0,"moved_at":1798000000.0,"undisturbed":{},"looked_at":1798000000.0}}',NULL,NULL);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_games_played_at ON games (played_at);
CREATE INDEX ix_games_table_id ON games (table_id);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_attendance_game_id ON attendance (game_id);
CREATE INDEX ix_followers_table_id ON followers (table_id);
CREATE INDEX ix_games_identity ON games (identity);
CREATE INDEX ix_games_lineup ON games (lineup);
CREATE INDEX ix_games_imported_by ON games (imported_by);
CREATE INDEX ix_games_evening ON games (evening);
COMMIT;
