BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE attendance (
	device_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	PRIMARY KEY (device_id, game_id), 
	FOREIGN KEY(device_id) REFERENCES devices (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','e162c0ca190f1f4f');
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','b78753102ae7a62f');
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','d37461451c9e3a59');
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','6857f20707e4c237');
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','981c30b5974486a7');
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','ade61ff6e544a3fa');
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','42f4f108697c8792');
INSERT INTO "attendance" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','187817776d8afee4');
CREATE TABLE devices (
	id VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6',1800000000.0);
CREATE TABLE events (
	game_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	body JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, seq), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',1,'move','{"by":"Ada","do":"call","combo":"5x5"}',1.79818819373248648643e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',2,'move','{"by":"Ada","do":"roll","dice":[6,6,5,6,5,6],"entropy":["528b","7bea"]}',1.79818819374225616456e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',3,'move','{"by":"Zoë","do":"roll","dice":[2,4,2,2,6,3],"entropy":["2fa0"]}',1.79818819376449680327e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',4,'move','{"by":"Zoë","do":"keep","dice":[2,2,2]}',1.79818819378178787232e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',5,'move','{"by":"Zoë","do":"call","combo":"3x3"}',1.79818819378850841515e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',6,'move','{"by":"Zoë","do":"roll","dice":[6,6,2],"entropy":["a8e8","008d","e2fe"]}',1798188193.79615);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',7,'move','{"by":"Mabel","do":"double_down"}',1.7981881938443346024e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',8,'move','{"by":"Mabel","do":"roll","dice":[3,1,3,2,5,5]}',1.7981881938443346024e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',9,'move','{"by":"Mabel","do":"keep","dice":[1]}',1.7981881938443346024e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',10,'move','{"by":"Mabel","do":"roll","dice":[1,6,2,1,5]}',1.7981881938443346024e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',11,'move','{"by":"Mabel","do":"keep","dice":[1,1,5]}',1.7981881938443346024e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',12,'move','{"by":"Mabel","do":"bank"}',1.7981881938443346024e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',13,'move','{"by":"Zoë","do":"roll","dice":[1,2,5,2,3,4],"entropy":["7d8a"]}',1.79818819385623073579e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',14,'move','{"by":"Ada","do":"sabotage","dice":[2],"face":4,"entropy":["99a3"]}',1.79818819387599420547e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',15,'move','{"by":"Zoë","do":"keep","dice":[1,2,2,2]}',1.79818819388500094409e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',16,'move','{"by":"Zoë","do":"bank"}',1.79818819389101243024e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',17,'move','{"by":"Ada","do":"call","combo":"6x2"}',1.79818819389739727979e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',18,'move','{"by":"Ada","do":"roll","dice":[3,6,5,1,2,4],"entropy":["86a2","c2bd","f8c6","1bc2"]}',1.79818819390375924109e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',19,'move','{"by":"Zoë","do":"roll","dice":[6,3,1,5,2,1],"entropy":["1f4d"]}',1.79818819391103172297e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',20,'move','{"by":"Zoë","do":"keep","dice":[1,5]}',1.7981881939201724529e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',21,'move','{"by":"Zoë","do":"roll","dice":[6,2,4,2],"entropy":["0679","d1b6"]}',1.79818819392785429951e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',22,'move','{"by":"Mabel","do":"roll","dice":[2,6,1,6,3,5]}',1.79818819393978095058e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',23,'move','{"by":"Mabel","do":"keep","dice":[1]}',1.79818819393978095058e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',24,'move','{"by":"Mabel","do":"bank"}',1.79818819393978095058e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',25,'move','{"by":"Zoë","do":"double_down"}',1.79818819394784545897e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',26,'move','{"by":"Zoë","do":"roll","dice":[3,2,6,3,5,1],"entropy":["66ba","fde0"]}',1.79818819395570278171e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',27,'move','{"by":"Zoë","do":"keep","dice":[1,5]}',1.79818819396340250972e+09);
INSERT INTO "events" VALUES('e162c0ca190f1f4f',28,'move','{"by":"Zoë","do":"bank"}',1.79818819396932768825e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',1,'move','{"by":"Ada","do":"roll","dice":[2,6,2],"entropy":["6ac7"]}',1.79818819400288605692e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',2,'move','{"by":"Zoë","do":"roll","dice":[3,5,6],"entropy":["da81"]}',1.79818819400849437715e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',3,'move','{"by":"Ada","do":"roll","dice":[6,5,1],"entropy":["ba88"]}',1.79818819401339769362e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',4,'move','{"by":"Ada","do":"roll","dice":[5,2,3],"entropy":["79e7"]}',1.79818819401820421217e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',5,'move','{"by":"Zoë","do":"roll","dice":[1,6,5],"entropy":["3ddb"]}',1.79818819402322340014e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',6,'move','{"by":"Zoë","do":"roll","dice":[1,2,4],"entropy":["d8b2"]}',1.79818819402824616434e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',7,'move','{"by":"Zoë","do":"roll","dice":[5,2,5],"entropy":["bcb6"]}',1.79818819403288483616e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',8,'move','{"by":"Ada","do":"roll","dice":[5,1,1],"entropy":["f248"]}',1.79818819403738212586e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',9,'move','{"by":"Ada","do":"roll","dice":[4,5,1],"entropy":["647b"]}',1.79818819404178071022e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',10,'move','{"by":"Ada","do":"roll","dice":[6,6,4],"entropy":["1558"]}',1.79818819404646468166e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',11,'move','{"by":"Zoë","do":"roll","dice":[2,4,5],"entropy":["a8e5"]}',1.7981881940511069297e+09);
INSERT INTO "events" VALUES('b78753102ae7a62f',12,'move','{"by":"Ada","do":"roll","dice":[3,3,5],"entropy":["3c4b"]}',1.79818819405575251583e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',1,'move','{"by":"Zoë","do":"roll","dice":[2,2,5,6,4],"entropy":["6ddf"]}',1.79818819408299517634e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',2,'move','{"by":"Ada","do":"roll","dice":[4,2,2,1,1],"entropy":["e09a"]}',1.79818819408801054953e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',3,'move','{"by":"Ada","do":"bid","face":6,"count":5}',1.79818819409463119506e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',4,'move','{"by":"Zoë","do":"spot_on"}',1.79818819410104560859e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',5,'move','{"by":"Ada","do":"roll","dice":[6,4,3,2,6],"entropy":["ebb7","048d","9eff"]}',1.79818819410652327539e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',6,'move','{"by":"Zoë","do":"roll","dice":[5,1,4,4],"entropy":["da01"]}',1.79818819411127042771e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',7,'move','{"by":"Zoë","do":"bid","face":3,"count":2}',1.79818819411761569981e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',8,'move','{"by":"Ada","do":"spot_on"}',1.79818819412342906002e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',9,'move','{"by":"Zoë","do":"roll","dice":[1,5,4],"entropy":["8a99","eaf2","a74a"]}',1.7981881941281495094e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',10,'move','{"by":"Ada","do":"roll","dice":[5,6,5,3,1],"entropy":["92b0"]}',1.79818819413312625888e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',11,'move','{"by":"Zoë","do":"bid","face":3,"count":5}',1.79818819413889288902e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',12,'move','{"by":"Ada","do":"challenge"}',1.79818819414398050303e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',13,'move','{"by":"Zoë","do":"roll","dice":[1,6],"entropy":["5750","8be5","dd75"]}',1.79818819414864897732e+09);
INSERT INTO "events" VALUES('d37461451c9e3a59',14,'move','{"by":"Ada","do":"roll","dice":[4,4,5,1,5],"entropy":["c09e"]}',1.79818819415336322788e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',1,'move','{"by":"Ada","do":"roll","dice":[6,3,4],"entropy":["60a2"]}',1.79818819418548417094e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',2,'move','{"by":"Ada","do":"done"}',1.7981881941903877258e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',3,'move','{"by":"Zoë","do":"roll","dice":[2,3,4],"entropy":["fc6f","658c"]}',1.79818819419471883779e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',4,'move','{"by":"Zoë","do":"done"}',1.79818819419893884655e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',5,'move','{"by":"Ada","do":"roll","dice":[3,3,5],"entropy":["d4c9","2205"]}',1798188194.20354);
INSERT INTO "events" VALUES('6857f20707e4c237',6,'move','{"by":"Ada","do":"done"}',1.79818819420780444144e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',7,'move','{"by":"Zoë","do":"roll","dice":[5,3,5],"entropy":["610f","585a"]}',1.79818819421196937559e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',8,'move','{"by":"Zoë","do":"done"}',1.7981881942159461975e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',9,'move','{"by":"Ada","do":"roll","dice":[3,2,5],"entropy":["efbc","e196"]}',1.79818819421997451784e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',10,'move','{"by":"Ada","do":"done"}',1.79818819422441983227e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',11,'move','{"by":"Zoë","do":"roll","dice":[4,3,6],"entropy":["9bf6","c2a0"]}',1.79818819422964191437e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',12,'move','{"by":"Zoë","do":"done"}',1.79818819423433589937e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',13,'move','{"by":"Ada","do":"roll","dice":[4,2,2],"entropy":["b997","2c5d"]}',1.79818819423910593985e+09);
INSERT INTO "events" VALUES('6857f20707e4c237',14,'move','{"by":"Ada","do":"done"}',1.79818819424385833742e+09);
INSERT INTO "events" VALUES('981c30b5974486a7',1,'move','{"by":"Ada","do":"roll","dice":[6,5,5],"entropy":["e74c"]}',1.7981881942730073929e+09);
INSERT INTO "events" VALUES('981c30b5974486a7',2,'move','{"by":"Ada","do":"roll","dice":[1,3,3],"entropy":["b3c5"]}',1.7981881942786328793e+09);
INSERT INTO "events" VALUES('981c30b5974486a7',3,'move','{"by":"Ada","do":"hold","dice":[3]}',1.79818819428352427488e+09);
INSERT INTO "events" VALUES('981c30b5974486a7',4,'move','{"by":"Ada","do":"roll","dice":[3,3],"entropy":["5d4f","1b3d"]}',1.79818819428850984573e+09);
INSERT INTO "events" VALUES('981c30b5974486a7',5,'move','{"by":"Zoë","do":"roll","dice":[5,5,3],"entropy":["95ad"]}',1.79818819429313230514e+09);
INSERT INTO "events" VALUES('981c30b5974486a7',6,'move','{"by":"Zoë","do":"roll","dice":[1,5,6],"entropy":["121a"]}',1.79818819429786014556e+09);
INSERT INTO "events" VALUES('981c30b5974486a7',7,'move','{"by":"Zoë","do":"stand"}',1.79818819430292439458e+09);
INSERT INTO "events" VALUES('ade61ff6e544a3fa',1,'move','{"by":"Ada","do":"roll","dice":[6,3,4,1,6,4],"entropy":["3c70"]}',1.79818819438573455809e+09);
INSERT INTO "events" VALUES('ade61ff6e544a3fa',2,'move','{"by":"Ada","do":"keep","dice":[1,3,6,6]}',1.79818819439629769326e+09);
INSERT INTO "events" VALUES('ade61ff6e544a3fa',3,'move','{"by":"Ada","do":"bank"}',1.79818819440176177028e+09);
INSERT INTO "events" VALUES('ade61ff6e544a3fa',4,'move','{"by":"Zoë","do":"roll","dice":[1,4,2,5,2,5],"entropy":["3256","4645","ae08"]}',1.79818819440687727934e+09);
INSERT INTO "events" VALUES('42f4f108697c8792',1,'move','{"by":"Ada","do":"enter","points":500}',1.79818819444413185116e+09);
INSERT INTO "events" VALUES('42f4f108697c8792',2,'move','{"by":"Zoë","do":"enter","points":0}',1.79818819444413185116e+09);
INSERT INTO "events" VALUES('42f4f108697c8792',3,'move','{"by":"Ada","do":"enter","points":350}',1.79818819444413185116e+09);
INSERT INTO "events" VALUES('42f4f108697c8792',4,'undo','{}',1.79818819445106244082e+09);
INSERT INTO "events" VALUES('42f4f108697c8792',5,'correction','{"replaced":[1],"to":{"by":"Ada","do":"enter","points":450},"cut_at":null,"round":1,"name":"Ada","text":"Ada''s turn in round 1 was changed from +500 to +450."}',1.79818819446503782273e+09);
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
	summary JSON NOT NULL, seed VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "games" VALUES('e162c0ca190f1f4f','f5f90b92b5718286','{"format": 1, "game": "zilch", "rules": {"preset": "cutthroat", "single_one": 100, "single_five": 50, "triples": [1000, 200, 300, 400, 500, 600], "more_of_a_kind": "double", "straight": 1500, "three_pairs": 1500, "quad_pair_is_three_pairs": true, "two_triples": 0, "full_house": 0, "low_straight": 0, "high_straight": 0, "nothing": 0, "wild": 0, "target": 800, "final_round": true, "win_margin": 200, "final_single_roll": false, "opening": 0, "min_bank": 0, "hot_dice": "may", "third_zilch_penalty": 0, "steal": true, "steal_singles": false, "double_down": "total", "piggyback": false, "sniper": true, "sabotage": true, "bet": 0, "catch_seconds": 0, "turn_seconds": 0}, "players": ["Ada", "Zo\u00eb", "Mabel"], "teams": [{"name": "Red", "players": ["Ada", "Mabel"]}, {"name": "Blue", "players": ["Zo\u00eb"]}], "bots": {"Mabel": "cautious"}, "commitment": "098895790a43c865ebe132532b47388ceee900ed16d4a8447173f5643c409be3", "moves": []}',NULL,1.79818819353749537463e+09,1.79818819396932768825e+09,1,'{"game":"zilch","title":"Zilch","real_dice":false,"over":true,"turn":null,"scores":{"Red":800,"Blue":600},"winners":["Red"]}','5ebbba6082dcc44b1dbf0f9d510c5773a5d02cd534987a946470e26e6dc5269b');
INSERT INTO "games" VALUES('b78753102ae7a62f','8d023f32a1d03bdd','{"format": 1, "game": "bunco", "rules": {"preset": "classic", "sets": 1}, "players": ["Ada", "Zo\u00eb"], "commitment": "26c2323eabd488a99c0e51b64ca22310ad65b1c8fbf8a9a9b771b67d4cb0eb73", "moves": []}',NULL,1.79818819398988103859e+09,1.79818819405575251583e+09,0,'{"game":"bunco","title":"Bunco","real_dice":false,"over":false,"turn":"Zoë","scores":{"Ada":0,"Zoë":0},"winners":[]}','f4333ce3b5ebf7e726299e575433fdeec81cdd52b85178c4fea146adddcb37f0');
INSERT INTO "games" VALUES('d37461451c9e3a59','9f232e6c08c354f2','{"format": 1, "game": "liars-dice", "rules": {"preset": "classic", "ones_wild": true, "spot_on": true}, "players": ["Ada", "Zo\u00eb"], "commitment": "29572cf43c297d22d2aee34a0025622495b1276fb3499564a6f3f349a64b73f0", "moves": []}',NULL,1.79818819407054448123e+09,1.79818819415336322788e+09,0,'{"game":"liars-dice","title":"Liar''s Dice","real_dice":false,"over":false,"turn":"Zoë","scores":{"Ada":5,"Zoë":2},"winners":[]}','85905bcb2462c206a06f81f18feb1d4bf198201d620cc8ccd39467544dcf9fcb');
INSERT INTO "games" VALUES('6857f20707e4c237','c78a7536aeb86cdf','{"format": 1, "game": "martinetti", "rules": {"preset": "classic", "races": 3, "chips": 10, "claims": true}, "players": ["Ada", "Zo\u00eb"], "commitment": "7291fc85c8aa65d59259d287588d33650eca57d129b862df27bfe9eed9651565", "moves": []}',NULL,1.79818819417279410362e+09,1.79818819424385833742e+09,0,'{"game":"martinetti","title":"Martinetti","real_dice":false,"over":false,"turn":"Zoë","scores":{"Ada":9,"Zoë":9},"winners":[]}','e7d0b646ed3dfd096e8efc31aba7401dcafc35573db90a732f98b9ae98bbd165');
INSERT INTO "games" VALUES('981c30b5974486a7','8d68f968e9772d3b','{"format": 1, "game": "chicago", "rules": {"preset": "classic", "lives": 1, "rotation": false}, "players": ["Ada", "Zo\u00eb"], "commitment": "122827e315e4a33d891714b08d3323e4460da4d71f58fb805fd77375661ec9a6", "moves": []}',NULL,1.79818819426083922386e+09,1.79818819430292439458e+09,1,'{"game":"chicago","title":"Chicago","real_dice":false,"over":true,"turn":null,"scores":{"Ada":0,"Zoë":1},"winners":["Zoë"]}','47157d87d0414d129b02b3ff88e7c1a91d6dab0666b4a05715e9fc60f853b631');
INSERT INTO "games" VALUES('ade61ff6e544a3fa','710526d1e6afbfc4','{"format": 1, "game": "zilch", "rules": {"preset": "lucky-number", "single_one": 100, "single_five": 50, "triples": [1000, 200, 300, 400, 500, 600], "more_of_a_kind": "double", "straight": 1500, "three_pairs": 1500, "quad_pair_is_three_pairs": true, "two_triples": 0, "full_house": 0, "low_straight": 0, "high_straight": 0, "nothing": 0, "wild": 3, "target": 20000, "final_round": true, "win_margin": 1, "final_single_roll": false, "opening": 0, "min_bank": 0, "hot_dice": "may", "third_zilch_penalty": 0, "steal": false, "steal_singles": false, "double_down": "off", "piggyback": false, "sniper": false, "sabotage": false, "bet": 0, "catch_seconds": 0, "turn_seconds": 0}, "players": ["Ada", "Zo\u00eb"], "commitment": "2ac3d54b421a788a190ea78062c27b31cfe9351a63c45bf873c030aa5c85c0db", "moves": []}',NULL,1798188194.31888,1.79818819440687727934e+09,0,'{"game":"zilch","title":"Zilch","real_dice":false,"over":false,"turn":"Zoë","scores":{"Ada":700,"Zoë":0},"winners":[]}','1093531d824c4dc6ef376afc0a64124b46d554b576bd5d1c123626eb7e0a5643');
INSERT INTO "games" VALUES('42f4f108697c8792','7e01a1153bd657a2','{"format": 1, "game": "zilch", "rules": {"preset": "classic", "single_one": 100, "single_five": 50, "triples": [1000, 200, 300, 400, 500, 600], "more_of_a_kind": "double", "straight": 1500, "three_pairs": 1500, "quad_pair_is_three_pairs": true, "two_triples": 0, "full_house": 0, "low_straight": 0, "high_straight": 0, "nothing": 0, "wild": 0, "target": 10000, "final_round": true, "win_margin": 1, "final_single_roll": false, "opening": 0, "min_bank": 0, "hot_dice": "may", "third_zilch_penalty": 0, "steal": false, "steal_singles": false, "double_down": "off", "piggyback": false, "sniper": false, "sabotage": false, "bet": 0, "catch_seconds": 0, "turn_seconds": 0}, "players": ["Ada", "Zo\u00eb"], "real_dice": true, "moves": []}',NULL,1.79818819443795704839e+09,1.79818819446503782273e+09,0,'{"game":"zilch","title":"Zilch","real_dice":true,"over":false,"turn":"Ada","scores":{"Ada":450,"Zoë":0},"winners":[]}',NULL);
INSERT INTO "games" VALUES('187817776d8afee4','974aaf7902af66ac','{"format": 1, "game": "zilch", "rules": {"preset": "classic", "single_one": 100, "single_five": 50, "triples": [1000, 200, 300, 400, 500, 600], "more_of_a_kind": "double", "straight": 1500, "three_pairs": 1500, "quad_pair_is_three_pairs": true, "two_triples": 0, "full_house": 0, "low_straight": 0, "high_straight": 0, "nothing": 0, "wild": 0, "target": 10000, "final_round": true, "win_margin": 1, "final_single_roll": false, "opening": 0, "min_bank": 0, "hot_dice": "may", "third_zilch_penalty": 0, "steal": false, "steal_singles": false, "double_down": "off", "piggyback": false, "sniper": false, "sabotage": false, "bet": 0, "catch_seconds": 0, "turn_seconds": 0}, "players": ["Seat 1"], "commitment": "08205910647ab0d1db3129c3b8988851ecc6c7c1dbb2a68ac44fbd880b9fe3f4", "moves": []}',NULL,1.79818819448132681841e+09,1.79818819448132681841e+09,0,'{"game": "zilch", "title": "Zilch", "real_dice": false, "over": false, "turn": null, "scores": {"Ada": 0, "Zo\u00eb": 0}, "winners": []}','6596fbf2cb472bfe27c3468a064bea424b3f16132880d90e6b42556fa520ebfd');
CREATE TABLE results (
	game_id VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	side VARCHAR NOT NULL, 
	won INTEGER NOT NULL, 
	turns INTEGER NOT NULL, 
	zilches INTEGER NOT NULL, 
	banked BIGINT NOT NULL, 
	best_turn BIGINT NOT NULL, 
	PRIMARY KEY (game_id, player), 
	FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('981c30b5974486a7','ada','chicago','Ada','Ada',0,0,0,0,0);
INSERT INTO "results" VALUES('981c30b5974486a7','zoë','chicago','Zoë','Zoë',1,0,0,0,0);
INSERT INTO "results" VALUES('e162c0ca190f1f4f','ada','zilch','Ada','Red',1,2,2,0,0);
INSERT INTO "results" VALUES('e162c0ca190f1f4f','mabel','zilch','Mabel','Red',1,2,0,800,700);
INSERT INTO "results" VALUES('e162c0ca190f1f4f','zoë','zilch','Zoë','Blue',0,4,2,600,300);
CREATE TABLE rule_sets (
	device_id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules JSON NOT NULL, 
	saved_at DOUBLE NOT NULL, 
	PRIMARY KEY (device_id, game, name), 
	FOREIGN KEY(device_id) REFERENCES devices (id)
);
INSERT INTO "rule_sets" VALUES('58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6','zilch','Grandma','{"preset": "farkle", "single_one": 100, "single_five": 50, "triples": [300, 200, 300, 400, 500, 600], "more_of_a_kind": [1000, 2000, 3000], "straight": 1500, "three_pairs": 1500, "quad_pair_is_three_pairs": true, "two_triples": 2500, "full_house": 0, "low_straight": 0, "high_straight": 0, "nothing": 0, "wild": 0, "target": 10000, "final_round": true, "win_margin": 1, "final_single_roll": false, "opening": 350, "min_bank": 0, "hot_dice": "may", "third_zilch_penalty": 0, "steal": false, "steal_singles": false, "double_down": "off", "piggyback": false, "sniper": false, "sabotage": false, "bet": 0, "catch_seconds": 0, "turn_seconds": 0}',1.798188194539640665e+09);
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
INSERT INTO "tables" VALUES('f5f90b92b5718286',24,'e162c0ca190f1f4f','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false},{"name":"Mabel","bot":"cautious","face":null,"device":null,"dont_wait":false,"late":false}],"room":false,"code":null,"lobby":null,"teams":[],"watchers":[],"absent_host":null,"away_since":{},"passes":[],"reactions":[],"entropy":["2f09","8c37"],"dice_names":["P","Q","R","S","T","U"],"look_only":false,"coach":false,"hints":{"seq":null,"counts":{}},"clocks":{"stopwatch":{"counted":0.36118507385253906,"running_since":1798188193.9331305},"turns":{},"paused":false,"chance":{"key":"sabotage 7","until":1798188196.6331306,"seconds":2.7,"passed":["Zoë"],"held_by":[],"over":true},"timeouts":0,"moved_at":1798188193.9687603,"undisturbed":{}}}',NULL,NULL);
INSERT INTO "tables" VALUES('8d023f32a1d03bdd',13,'b78753102ae7a62f','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false}],"room":false,"code":null,"lobby":null,"teams":[],"watchers":[],"absent_host":null,"away_since":{},"passes":[],"reactions":[],"entropy":[],"dice_names":[],"look_only":false,"coach":false,"hints":{"seq":null,"counts":{}},"clocks":{"stopwatch":{"counted":0.0,"running_since":1798188193.9896886},"turns":{},"paused":false,"chance":null,"timeouts":0,"moved_at":1798188194.0552578,"undisturbed":{}}}',NULL,NULL);
INSERT INTO "tables" VALUES('9f232e6c08c354f2',15,'d37461451c9e3a59','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false}],"room":false,"code":null,"lobby":null,"teams":[],"watchers":[],"absent_host":null,"away_since":{},"passes":[],"reactions":[],"entropy":[],"dice_names":[],"look_only":false,"coach":false,"hints":{"seq":null,"counts":{}},"clocks":{"stopwatch":{"counted":0.0,"running_since":1798188194.0703664},"turns":{},"paused":false,"chance":null,"timeouts":0,"moved_at":1798188194.1528845,"undisturbed":{}}}',NULL,NULL);
INSERT INTO "tables" VALUES('c78a7536aeb86cdf',15,'6857f20707e4c237','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false}],"room":false,"code":null,"lobby":null,"teams":[],"watchers":[],"absent_host":null,"away_since":{},"passes":[],"reactions":[],"entropy":["13c2"],"dice_names":[],"look_only":false,"coach":false,"hints":{"seq":null,"counts":{}},"clocks":{"stopwatch":{"counted":0.0,"running_since":1798188194.1725812},"turns":{},"paused":false,"chance":null,"timeouts":0,"moved_at":1798188194.243353,"undisturbed":{}}}',NULL,NULL);
INSERT INTO "tables" VALUES('8d68f968e9772d3b',8,'981c30b5974486a7','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false}],"room":false,"code":null,"lobby":null,"teams":[],"watchers":[],"absent_host":null,"away_since":{},"passes":[],"reactions":[],"entropy":["fbf2"],"dice_names":[],"look_only":false,"coach":false,"hints":{"seq":null,"counts":{}},"clocks":{"stopwatch":{"counted":0.0,"running_since":1798188194.2606068},"turns":{},"paused":false,"chance":null,"timeouts":0,"moved_at":1798188194.3023405,"undisturbed":{}}}',NULL,NULL);
INSERT INTO "tables" VALUES('710526d1e6afbfc4',8,'ade61ff6e544a3fa','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false}],"room":true,"code":"NZBBZ","lobby":null,"teams":[],"watchers":[],"absent_host":null,"away_since":{},"passes":[{"secret_hash":"c334e6959aa2f9ba5a728c4afb5b98dc4665f1101c2b8f89d421d1cbd602d596","expires_at":1798188794.4207642,"seats":["Zoë"],"host":false}],"reactions":[{"number":6,"by":"Ada","kind":"cheer"}],"entropy":[],"dice_names":[],"look_only":false,"coach":false,"hints":{"seq":null,"counts":{}},"clocks":{"stopwatch":{"counted":0.0,"running_since":1798188194.3186345},"turns":{},"paused":false,"chance":null,"timeouts":0,"moved_at":1798188194.4062822,"undisturbed":{}}}',NULL,'NZBBZ');
INSERT INTO "tables" VALUES('7e01a1153bd657a2',4,'42f4f108697c8792','{"host":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","seats":[{"name":"Ada","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false},{"name":"Zoë","bot":null,"face":null,"device":"58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6","dont_wait":false,"late":false}],"room":false,"code":null,"lobby":null,"teams":[],"watchers":[],"absent_host":null,"away_since":{},"passes":[],"reactions":[],"entropy":[],"dice_names":[],"look_only":false,"coach":false,"hints":{"seq":null,"counts":{}},"clocks":{"stopwatch":{"counted":0.0,"running_since":1798188194.4377472},"turns":{},"paused":false,"chance":null,"timeouts":0,"moved_at":1798188194.4575193,"undisturbed":{}}}',NULL,NULL);
INSERT INTO "tables" VALUES('974aaf7902af66ac',1,'187817776d8afee4','{"host": "58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6", "seats": [{"name": "Ada", "bot": null, "face": null, "device": "58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6", "dont_wait": false, "late": false}, {"name": "Zo\u00eb", "bot": null, "face": null, "device": "58c01776e68f3820f1671502a561a64fedaaa86c68ff8886b066b8067f025be6", "dont_wait": false, "late": false}], "room": true, "code": "NPMMT", "lobby": "187817776d8afee4", "teams": [], "watchers": [], "absent_host": null, "away_since": {}, "passes": [], "reactions": [], "entropy": [], "dice_names": [], "look_only": false, "coach": false, "hints": {"seq": null, "counts": {}}, "clocks": {"stopwatch": {"counted": 0.0, "running_since": 1798188194.4811594}, "turns": {}, "paused": false, "chance": null, "timeouts": 0, "moved_at": 1798188194.4811594, "undisturbed": {}}}',NULL,'NPMMT');
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_games_played_at ON games (played_at);
CREATE INDEX ix_games_table_id ON games (table_id);
CREATE UNIQUE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_attendance_game_id ON attendance (game_id);
CREATE INDEX ix_followers_table_id ON followers (table_id);
COMMIT;
