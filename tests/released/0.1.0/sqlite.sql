BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attempts (
	delivery_id VARCHAR(26) NOT NULL, 
	number INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	duration_ms INTEGER NOT NULL, 
	status_code INTEGER, 
	error_code TEXT, 
	response_excerpt TEXT NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (delivery_id, number), 
	CONSTRAINT fk_attempts_delivery_id FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
CREATE TABLE audit_entries (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	org_id VARCHAR(26) NOT NULL, 
	mode TEXT, 
	actor_kind TEXT NOT NULL, 
	actor_id TEXT NOT NULL, 
	actor_name TEXT NOT NULL, 
	action TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	CONSTRAINT pk_audit_entries PRIMARY KEY (id), 
	CONSTRAINT fk_audit_entries_org_id FOREIGN KEY(org_id) REFERENCES organisations (id) ON DELETE CASCADE
);
INSERT INTO "audit_entries" VALUES('01JWQ99SX1XJ948BRH4ZDDPDW0','2025-06-02 03:00:00.036000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','command','','a11y-bridge','key.created','CRM','scopes: sites:manage, webhooks:manage, scans:read, scans:write, declarations:read, declarations:write');
INSERT INTO "audit_entries" VALUES('01JWQ99SXA1FMQC2P9CSMNAV95','2025-06-02 03:00:00.044000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','TEST','command','','a11y-bridge','key.created','CRM','scopes: sites:manage, webhooks:manage, scans:read, scans:write, declarations:read, declarations:write');
INSERT INTO "audit_entries" VALUES('01JWQ99SXGF372Q1BYNKGZQXHA','2025-06-02 03:00:00.050000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'command','','a11y-bridge','person.invited','owner@agency.example','role: owner');
INSERT INTO "audit_entries" VALUES('01JWQ99SXT0G62HK440V29M2G4','2025-06-02 03:00:00.060000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'command','','a11y-bridge','person.invited','member@agency.example','role: member');
INSERT INTO "audit_entries" VALUES('01JWQ99SY4Q28HFM5AB22WNRXT','2025-06-02 03:00:00.070000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'command','','a11y-bridge','person.invited','invited@agency.example','role: admin');
INSERT INTO "audit_entries" VALUES('01JWQ99SYMWCHSH2WPSNVGB55Y','2025-06-02 03:00:00.086000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'person','01JWQ99SYE80KCS562Y6PERR32','owner@agency.example','person.joined','owner@agency.example','role: owner');
INSERT INTO "audit_entries" VALUES('01JWQ99SZ2Q891Z3K9DB9GQBF9','2025-06-02 03:00:00.100000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'person','01JWQ99SYWYQ5SBQ43BYYDSP6B','member@agency.example','person.joined','member@agency.example','role: member');
INSERT INTO "audit_entries" VALUES('01JWQ99SZDBEYD7HZHB4YAKJ0J','2025-06-02 03:00:00.112000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','webhook.created','127.0.0.1','url: 127.0.0.1; format: json');
INSERT INTO "audit_entries" VALUES('01JWQ99SZJHGQQYD00GMKNGN1C','2025-06-02 03:00:00.116000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','webhook.changed','127.0.0.1','state: PAUSED');
INSERT INTO "audit_entries" VALUES('01JWQ99SZWS77AKVTT8MKZW1P0','2025-06-02 03:00:00.126000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','webhook.created','127.0.0.1','url: 127.0.0.1; format: slack');
INSERT INTO "audit_entries" VALUES('01JWQ99T004463DSEY9ZQA82TW','2025-06-02 03:00:00.130000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','webhook.changed','127.0.0.1','state: PAUSED');
INSERT INTO "audit_entries" VALUES('01JWQ99T08PN7SN56C0Z163XYY','2025-06-02 03:00:00.138000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','site.created','bakery','url: https://site.example/');
INSERT INTO "audit_entries" VALUES('01JWQ99T0GQ3AQQ3V61R93QP2Y','2025-06-02 03:00:00.146000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','token.created','Token','site: bakery; mode: LIVE');
INSERT INTO "audit_entries" VALUES('01JWQ99T0R3AD8AJGP19NE5HRK','2025-06-02 03:00:00.154000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','site.created','staged','url: https://site.example/');
INSERT INTO "audit_entries" VALUES('01JWQ99T10JBCV51PY3VWV4ER4','2025-06-02 03:00:00.162000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','token.created','Token','site: staged; mode: LIVE');
INSERT INTO "audit_entries" VALUES('01JWQ99T18SP0DBCMNTHS8ZZ4E','2025-06-02 03:00:00.170000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','site.created','pa11y','url: https://site.example/');
INSERT INTO "audit_entries" VALUES('01JWQ99T1GQYRQQAZ357PFH8G7','2025-06-02 03:00:00.178000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','token.created','Token','site: pa11y; mode: LIVE');
INSERT INTO "audit_entries" VALUES('01JWQ99T1RRTSGTNR64AGQZVYM','2025-06-02 03:00:00.186000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','site.created','clean','url: https://site.example/');
INSERT INTO "audit_entries" VALUES('01JWQ99T20W8HQ612YE1FMNXZ7','2025-06-02 03:00:00.194000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','token.created','Token','site: clean; mode: LIVE');
INSERT INTO "audit_entries" VALUES('01JWQ99T2888XPTPS0YGQW6RWA','2025-06-02 03:00:00.202000','01JWQ99SWTPDPSQ4QNQ2XNFZA1',NULL,'key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','site.created','unscanned','url: https://site.example/');
INSERT INTO "audit_entries" VALUES('01JWQ99T2G7TV565YZT5ZZ55J5','2025-06-02 03:00:00.210000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','token.created','Token','site: unscanned; mode: LIVE');
INSERT INTO "audit_entries" VALUES('01JWQ99T2RRY5BYJNDTNJHBAB2','2025-06-02 03:00:00.218000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','key','01JWQ99SWXEMMTR9NH026ZRGB9','CRM','token.created','Token','site: bakery; mode: TEST');
CREATE TABLE declarations (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	site_id VARCHAR(26) NOT NULL, 
	mode TEXT NOT NULL, 
	locale TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	current BOOLEAN NOT NULL, 
	markdown TEXT, 
	html TEXT NOT NULL, 
	conformance_status TEXT, 
	assessed_at DATE, 
	public_url TEXT, 
	known_criteria JSON, 
	baseline JSON, 
	reviewed_at DATETIME, 
	review_from BIGINT NOT NULL, 
	outdated_at DATETIME, 
	outdated_reason TEXT, 
	outdated_criteria JSON NOT NULL, 
	CONSTRAINT pk_declarations PRIMARY KEY (id), 
	CONSTRAINT fk_declarations_site_id FOREIGN KEY(site_id) REFERENCES sites (id) ON DELETE CASCADE, 
	CONSTRAINT uq_declarations_site_id_mode_locale_version UNIQUE (site_id, mode, locale, version)
);
INSERT INTO "declarations" VALUES('01JWQ99T3MNC0675KG479YVTZ8','2025-06-02 03:00:00.246000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','de',1,1,'# Erklärung zur Barrierefreiheit','<h1>Erklärung zur Barrierefreiheit</h1>',NULL,NULL,NULL,NULL,'["1.1.1", "2.4.4"]',NULL,1748833200,'2025-06-02 15:00:00.380000','findings_changed','["4.1.2"]');
INSERT INTO "declarations" VALUES('01JWQ99T44KGDERGTBD1ZSGPQD','2025-06-02 03:00:00.262000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','de-DE',1,1,'# Erklärung zur Barrierefreiheit','<h1>Erklärung zur Barrierefreiheit</h1>',NULL,NULL,NULL,'["1.1.1", "2.4.4", "4.1.2"]','["1.1.1", "2.4.4", "4.1.2"]',NULL,1748833200,NULL,NULL,'[]');
INSERT INTO "declarations" VALUES('01JWQ99T4MB4F6ZZPWCYMNW37C','2025-06-02 03:00:00.278000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','de-x-sample',1,1,'# Erklärung zur Barrierefreiheit','<h1>Erklärung zur Barrierefreiheit</h1>',NULL,NULL,NULL,NULL,'["1.1.1", "2.4.4"]',NULL,1748833200,NULL,NULL,'[]');
INSERT INTO "declarations" VALUES('01JWQ99T5RES5M6NMV5PEK5Y0Y','2025-06-02 03:00:00.314000','01JWQ99T1MS8BR2T34NHYFVP7F','LIVE','de',1,0,'# Erklärung zur Barrierefreiheit','<h1>Erklärung zur Barrierefreiheit</h1>',NULL,NULL,NULL,NULL,'[]',NULL,1748833200,NULL,NULL,'[]');
INSERT INTO "declarations" VALUES('01JWQ99T687Z6F7XMSSKKRYG96','2025-06-02 03:00:00.330000','01JWQ99T1MS8BR2T34NHYFVP7F','LIVE','de',2,1,'# Ohne Barrieren','<h1>Ohne Barrieren</h1>','full',NULL,NULL,NULL,'[]',NULL,1748833200,NULL,NULL,'[]');
CREATE TABLE deliveries (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	subscription_id VARCHAR(26) NOT NULL, 
	event_id VARCHAR(26) NOT NULL, 
	event_type TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	attempt_count INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	due_at DATETIME, 
	expires_at DATETIME, 
	CONSTRAINT pk_deliveries PRIMARY KEY (id), 
	CONSTRAINT fk_deliveries_event_id FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deliveries_subscription_id FOREIGN KEY(subscription_id) REFERENCES subscriptions (id) ON DELETE CASCADE
);
INSERT INTO "deliveries" VALUES('01JWQ99T3C13SNHD3AXW3MDSHM','2025-06-02 03:00:00.234000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWQ99T3837DB8KC8RQ1CCM34','scan.completed','pending',0,0,'2025-06-02 03:00:00.234000','2025-06-05 03:00:00.234000');
INSERT INTO "deliveries" VALUES('01JWQ99T3DFJYWRPTX0SSHG7D0','2025-06-02 03:00:00.234000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWQ99T3837DB8KC8RQ1CCM34','scan.completed','pending',0,0,'2025-06-02 03:00:00.234000','2025-06-05 03:00:00.234000');
INSERT INTO "deliveries" VALUES('01JWQ99T3WE65ZQD9JXFY3GHDZ','2025-06-02 03:00:00.250000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWQ99T3RAC0Z8KA7TZZ67N23','declaration.published','pending',0,0,'2025-06-02 03:00:00.250000','2025-06-05 03:00:00.250000');
INSERT INTO "deliveries" VALUES('01JWQ99T3XYCSVNN22S1H7VA89','2025-06-02 03:00:00.250000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWQ99T3RAC0Z8KA7TZZ67N23','declaration.published','pending',0,0,'2025-06-02 03:00:00.250000','2025-06-05 03:00:00.250000');
INSERT INTO "deliveries" VALUES('01JWQ99T4CK6369KAN275GCSXT','2025-06-02 03:00:00.266000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWQ99T48HKS26XXEZS38JQM4','declaration.published','pending',0,0,'2025-06-02 03:00:00.266000','2025-06-05 03:00:00.266000');
INSERT INTO "deliveries" VALUES('01JWQ99T4DDE0NM1GY0G5G1G8B','2025-06-02 03:00:00.266000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWQ99T48HKS26XXEZS38JQM4','declaration.published','pending',0,0,'2025-06-02 03:00:00.266000','2025-06-05 03:00:00.266000');
INSERT INTO "deliveries" VALUES('01JWQ99T4WX8XBKGGTJ2FFCM8F','2025-06-02 03:00:00.282000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWQ99T4RF3YVET7HDCFAT62F','declaration.published','pending',0,0,'2025-06-02 03:00:00.282000','2025-06-05 03:00:00.282000');
INSERT INTO "deliveries" VALUES('01JWQ99T4YC2D83BKBPYQZ9HE9','2025-06-02 03:00:00.282000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWQ99T4RF3YVET7HDCFAT62F','declaration.published','pending',0,0,'2025-06-02 03:00:00.282000','2025-06-05 03:00:00.282000');
INSERT INTO "deliveries" VALUES('01JWQ99T5GAYS6ABXBK2JG78V1','2025-06-02 03:00:00.302000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWQ99T5CF3XWN19N50FKJ3KR','scan.completed','pending',0,0,'2025-06-02 03:00:00.302000','2025-06-05 03:00:00.302000');
INSERT INTO "deliveries" VALUES('01JWQ99T5HBGFZ5P5JNR16FX6M','2025-06-02 03:00:00.302000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWQ99T5CF3XWN19N50FKJ3KR','scan.completed','pending',0,0,'2025-06-02 03:00:00.302000','2025-06-05 03:00:00.302000');
INSERT INTO "deliveries" VALUES('01JWQ99T605GNG21V63AZXN5AZ','2025-06-02 03:00:00.318000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWQ99T5W9P07GC5JXQVB4QM0','declaration.published','pending',0,0,'2025-06-02 03:00:00.318000','2025-06-05 03:00:00.318000');
INSERT INTO "deliveries" VALUES('01JWQ99T62SVRTPK75AWBNSMRW','2025-06-02 03:00:00.318000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWQ99T5W9P07GC5JXQVB4QM0','declaration.published','pending',0,0,'2025-06-02 03:00:00.318000','2025-06-05 03:00:00.318000');
INSERT INTO "deliveries" VALUES('01JWQ99T6G2CVZZ56B94JT54VY','2025-06-02 03:00:00.334000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWQ99T6CV1KAAPHSTZRNFCTH','declaration.published','pending',0,0,'2025-06-02 03:00:00.334000','2025-06-05 03:00:00.334000');
INSERT INTO "deliveries" VALUES('01JWQ99T6JHFFWCQQPP935F2JG','2025-06-02 03:00:00.334000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWQ99T6CV1KAAPHSTZRNFCTH','declaration.published','pending',0,0,'2025-06-02 03:00:00.334000','2025-06-05 03:00:00.334000');
INSERT INTO "deliveries" VALUES('01JWRJG5Q4WGEWAGA02H3DNXHM','2025-06-02 15:00:00.354000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWRJG5Q0R77MKTCZ8XX239FG','scan.completed','pending',0,0,'2025-06-02 15:00:00.354000','2025-06-05 15:00:00.354000');
INSERT INTO "deliveries" VALUES('01JWRJG5Q6RP84MDKSG62V608Q','2025-06-02 15:00:00.354000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWRJG5Q0R77MKTCZ8XX239FG','scan.completed','pending',0,0,'2025-06-02 15:00:00.354000','2025-06-05 15:00:00.354000');
INSERT INTO "deliveries" VALUES('01JWRJG5QRV5YACM1B1BN9GPKN','2025-06-02 15:00:00.374000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWRJG5QMW95W4F1BN7XTRMM9','scan.completed','pending',0,0,'2025-06-02 15:00:00.374000','2025-06-05 15:00:00.374000');
INSERT INTO "deliveries" VALUES('01JWRJG5QT0JQRFCG7EMJ8BJ5E','2025-06-02 15:00:00.374000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWRJG5QMW95W4F1BN7XTRMM9','scan.completed','pending',0,0,'2025-06-02 15:00:00.374000','2025-06-05 15:00:00.374000');
INSERT INTO "deliveries" VALUES('01JWRJG5R11GHEJ6C8AE76YW8M','2025-06-02 15:00:00.384000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWRJG5QXXE32F0BGSAKM7R7H','declaration.outdated','pending',0,0,'2025-06-02 15:00:00.384000','2025-06-05 15:00:00.384000');
INSERT INTO "deliveries" VALUES('01JWRJG5R46QKFGAECZE7A945D','2025-06-02 15:00:00.384000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWRJG5QXXE32F0BGSAKM7R7H','declaration.outdated','pending',0,0,'2025-06-02 15:00:00.384000','2025-06-05 15:00:00.384000');
INSERT INTO "deliveries" VALUES('01JWRJG5RMQ1W9CX6QQJCWVN1F','2025-06-02 15:00:00.402000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWRJG5RGZASGZ43MP7EG5RQ2','scan.completed','pending',0,0,'2025-06-02 15:00:00.402000','2025-06-05 15:00:00.402000');
INSERT INTO "deliveries" VALUES('01JWRJG5RNH92WWT5Y9BBP15WM','2025-06-02 15:00:00.402000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWRJG5RGZASGZ43MP7EG5RQ2','scan.completed','pending',0,0,'2025-06-02 15:00:00.402000','2025-06-05 15:00:00.402000');
INSERT INTO "deliveries" VALUES('01JWRJG5SRAPGM3G50T120HHKC','2025-06-02 15:00:00.438000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWRJG5SM49J2VTJ0C5Z90N6G','scan.completed','pending',0,0,'2025-06-02 15:00:00.438000','2025-06-05 15:00:00.438000');
INSERT INTO "deliveries" VALUES('01JWRJG5SSG7V5Q10K1HFH0GGZ','2025-06-02 15:00:00.438000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWRJG5SM49J2VTJ0C5Z90N6G','scan.completed','pending',0,0,'2025-06-02 15:00:00.438000','2025-06-05 15:00:00.438000');
INSERT INTO "deliveries" VALUES('01JWRJG5TCTJZQJ7MWEFVCMB8A','2025-06-02 15:00:00.458000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWRJG5T8KFJ17354E6WYVCAP','scan.completed','pending',0,0,'2025-06-02 15:00:00.458000','2025-06-05 15:00:00.458000');
INSERT INTO "deliveries" VALUES('01JWRJG5TDB91Z3CSXDB66CWR4','2025-06-02 15:00:00.458000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWRJG5T8KFJ17354E6WYVCAP','scan.completed','pending',0,0,'2025-06-02 15:00:00.458000','2025-06-05 15:00:00.458000');
INSERT INTO "deliveries" VALUES('01JWSVPHB0BF5BZZPJMQ5AF5NH','2025-06-03 03:00:00.478000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWSVPHAW32EGPAYH45Y44QKE','scan.completed','pending',0,0,'2025-06-03 03:00:00.478000','2025-06-06 03:00:00.478000');
INSERT INTO "deliveries" VALUES('01JWSVPHB2GW9HND3BCGX6C6NX','2025-06-03 03:00:00.478000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWSVPHAW32EGPAYH45Y44QKE','scan.completed','pending',0,0,'2025-06-03 03:00:00.478000','2025-06-06 03:00:00.478000');
INSERT INTO "deliveries" VALUES('01JWSVPHBHH88G9NFS5F85C09C','2025-06-03 03:00:00.496000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWSVPHBDDV3BM83NA7Y71ZZC','scan.failed','pending',0,0,'2025-06-03 03:00:00.496000','2025-06-06 03:00:00.496000');
INSERT INTO "deliveries" VALUES('01JWSVPHBMMPJ89FPHHZ7QNRZP','2025-06-03 03:00:00.496000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWSVPHBDDV3BM83NA7Y71ZZC','scan.failed','pending',0,0,'2025-06-03 03:00:00.496000','2025-06-06 03:00:00.496000');
INSERT INTO "deliveries" VALUES('01JWV4WWW5JF26QH0D2VY176K8','2025-06-03 15:00:00.516000','01JWQ99SZ9GQHF17CMXEPKV3DS','01JWV4WWW1A1FARFZPKXM4N8Y3','scan.completed','pending',0,0,'2025-06-03 15:00:00.516000','2025-06-06 15:00:00.516000');
INSERT INTO "deliveries" VALUES('01JWV4WWW8G9GF1JBQ857X3WHJ','2025-06-03 15:00:00.516000','01JWQ99SZREZQ58B86PJ3M7G6K','01JWV4WWW1A1FARFZPKXM4N8Y3','scan.completed','pending',0,0,'2025-06-03 15:00:00.516000','2025-06-06 15:00:00.516000');
CREATE TABLE events (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	org_id VARCHAR(26) NOT NULL, 
	mode TEXT NOT NULL, 
	type TEXT NOT NULL, 
	site_id VARCHAR(26), 
	document TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (id), 
	CONSTRAINT fk_events_org_id FOREIGN KEY(org_id) REFERENCES organisations (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('01JWQ99T3837DB8KC8RQ1CCM34','2025-06-02 03:00:00.234000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWQ99T3837DB8KC8RQ1CCM34","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-02T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"scan","id":"01JWQ99T34TH0CNZXMS4THE1VS","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"nightly","external_id":null,"created_at":"2025-06-02T03:00:00+00:00","finished_at":"2025-06-02T03:00:00+00:00","pages_assessed":4,"pages_failed":0,"open_findings":4,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWQ99T34TH0CNZXMS4THE1VS"}}');
INSERT INTO "events" VALUES('01JWQ99T3RAC0Z8KA7TZZ67N23','2025-06-02 03:00:00.250000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','declaration.published','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWQ99T3RAC0Z8KA7TZZ67N23","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-02T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"declaration","id":"01JWQ99T3MNC0675KG479YVTZ8","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"locale":"de","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-02T03:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO "events" VALUES('01JWQ99T48HKS26XXEZS38JQM4','2025-06-02 03:00:00.266000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','declaration.published','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWQ99T48HKS26XXEZS38JQM4","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-02T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"declaration","id":"01JWQ99T44KGDERGTBD1ZSGPQD","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"locale":"de-DE","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":["1.1.1","2.4.4","4.1.2"],"published_at":"2025-06-02T03:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO "events" VALUES('01JWQ99T4RF3YVET7HDCFAT62F','2025-06-02 03:00:00.282000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','declaration.published','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWQ99T4RF3YVET7HDCFAT62F","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-02T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"declaration","id":"01JWQ99T4MB4F6ZZPWCYMNW37C","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"locale":"de-x-sample","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-02T03:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO "events" VALUES('01JWQ99T5CF3XWN19N50FKJ3KR','2025-06-02 03:00:00.302000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T1MS8BR2T34NHYFVP7F','{"id":"01JWQ99T5CF3XWN19N50FKJ3KR","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-02T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T1MS8BR2T34NHYFVP7F","external_id":null},"data":{"object":"scan","id":"01JWQ99T58Y09KFB8NH1PW6TFJ","mode":"LIVE","site":{"id":"01JWQ99T1MS8BR2T34NHYFVP7F","name":"clean","url":"https://site.example/"},"status":"completed","scanner":"default","external_id":null,"created_at":"2025-06-02T03:00:00+00:00","finished_at":"2025-06-02T03:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":0,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":0,"minor":0},"failed_criteria":[],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWQ99T58Y09KFB8NH1PW6TFJ"}}');
INSERT INTO "events" VALUES('01JWQ99T5W9P07GC5JXQVB4QM0','2025-06-02 03:00:00.318000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','declaration.published','01JWQ99T1MS8BR2T34NHYFVP7F','{"id":"01JWQ99T5W9P07GC5JXQVB4QM0","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-02T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T1MS8BR2T34NHYFVP7F","external_id":null},"data":{"object":"declaration","id":"01JWQ99T5RES5M6NMV5PEK5Y0Y","mode":"LIVE","site":{"id":"01JWQ99T1MS8BR2T34NHYFVP7F","name":"clean","url":"https://site.example/"},"locale":"de","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-02T03:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO "events" VALUES('01JWQ99T6CV1KAAPHSTZRNFCTH','2025-06-02 03:00:00.334000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','declaration.published','01JWQ99T1MS8BR2T34NHYFVP7F','{"id":"01JWQ99T6CV1KAAPHSTZRNFCTH","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-02T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T1MS8BR2T34NHYFVP7F","external_id":null},"data":{"object":"declaration","id":"01JWQ99T687Z6F7XMSSKKRYG96","mode":"LIVE","site":{"id":"01JWQ99T1MS8BR2T34NHYFVP7F","name":"clean","url":"https://site.example/"},"locale":"de","version":2,"current":true,"html":"<h1>Ohne Barrieren</h1>","conformance_status":"full","assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-02T03:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO "events" VALUES('01JWRJG5Q0R77MKTCZ8XX239FG','2025-06-02 15:00:00.354000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWRJG5Q0R77MKTCZ8XX239FG","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-02T15:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"scan","id":"01JWRJG5PWDXEZ5MFBMAPJKRD3","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"nightly","external_id":null,"created_at":"2025-06-02T15:00:00+00:00","finished_at":"2025-06-02T15:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":2,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":1,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":{"new":2,"fixed":0,"new_criteria":[]},"error":null,"report_url":"https://bridge.example/scans/01JWRJG5PWDXEZ5MFBMAPJKRD3"}}');
INSERT INTO "events" VALUES('01JWRJG5QMW95W4F1BN7XTRMM9','2025-06-02 15:00:00.374000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWRJG5QMW95W4F1BN7XTRMM9","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-02T15:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":"41"},"data":{"object":"scan","id":"01JWRJG5QGN0DY4818ZYV5R5J4","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"editor","external_id":"41","created_at":"2025-06-02T15:00:00+00:00","finished_at":"2025-06-02T15:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":1,"minor":0},"failed_criteria":["4.1.2"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWRJG5QGN0DY4818ZYV5R5J4"}}');
INSERT INTO "events" VALUES('01JWRJG5QXXE32F0BGSAKM7R7H','2025-06-02 15:00:00.384000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','declaration.outdated','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWRJG5QXXE32F0BGSAKM7R7H","object":"event","type":"declaration.outdated","api_version":"1","created_at":"2025-06-02T15:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"declaration","id":"01JWQ99T3MNC0675KG479YVTZ8","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"locale":"de","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-02T03:00:00+00:00","reviewed_at":null,"outdated":true,"outdated_at":"2025-06-02T15:00:00+00:00","outdated_reason":"findings_changed","outdated_criteria":["4.1.2"]},"previous":{"outdated":false,"outdated_reason":null}}');
INSERT INTO "events" VALUES('01JWRJG5RGZASGZ43MP7EG5RQ2','2025-06-02 15:00:00.402000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWRJG5RGZASGZ43MP7EG5RQ2","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-02T15:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"scan","id":"01JWRJG5RC5X7B680F6XWJ5AMD","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"a11y-bridge-sample","external_id":null,"created_at":"2025-06-02T15:00:00+00:00","finished_at":"2025-06-02T15:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWRJG5RC5X7B680F6XWJ5AMD"}}');
INSERT INTO "events" VALUES('01JWRJG5S4H8E3WW8G2X90C9QB','2025-06-02 15:00:00.422000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','TEST','scan.completed','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWRJG5S4H8E3WW8G2X90C9QB","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-02T15:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"TEST","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"scan","id":"01JWRJG5S02309FS4AM7P0F7BN","mode":"TEST","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"default","external_id":null,"created_at":"2025-06-02T15:00:00+00:00","finished_at":"2025-06-02T15:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWRJG5S02309FS4AM7P0F7BN"}}');
INSERT INTO "events" VALUES('01JWRJG5SM49J2VTJ0C5Z90N6G','2025-06-02 15:00:00.438000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T0MDG5P3VG893N1QJG9','{"id":"01JWRJG5SM49J2VTJ0C5Z90N6G","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-02T15:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T0MDG5P3VG893N1QJG9","external_id":null},"data":{"object":"scan","id":"01JWRJG5SGX7FDEGHPSXTZRSKS","mode":"LIVE","site":{"id":"01JWQ99T0MDG5P3VG893N1QJG9","name":"staged","url":"https://site.example/"},"status":"completed","scanner":"default","external_id":null,"created_at":"2025-06-02T15:00:00+00:00","finished_at":"2025-06-02T15:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWRJG5SGX7FDEGHPSXTZRSKS"}}');
INSERT INTO "events" VALUES('01JWRJG5T8KFJ17354E6WYVCAP','2025-06-02 15:00:00.458000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T14R87Y6YEEEWH1AJ9E','{"id":"01JWRJG5T8KFJ17354E6WYVCAP","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-02T15:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T14R87Y6YEEEWH1AJ9E","external_id":null},"data":{"object":"scan","id":"01JWRJG5T48MXBWRRV4PG4ZZAG","mode":"LIVE","site":{"id":"01JWQ99T14R87Y6YEEEWH1AJ9E","name":"pa11y","url":"https://site.example/"},"status":"completed","scanner":"pa11y-ci","external_id":null,"created_at":"2025-06-02T15:00:00+00:00","finished_at":"2025-06-02T15:00:00+00:00","pages_assessed":2,"pages_failed":0,"open_findings":1,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWRJG5T48MXBWRRV4PG4ZZAG"}}');
INSERT INTO "events" VALUES('01JWSVPHAW32EGPAYH45Y44QKE','2025-06-03 03:00:00.478000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWSVPHAW32EGPAYH45Y44QKE","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-03T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"scan","id":"01JWSVPHAR94NK4NVEEDB9NE09","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"nightly","external_id":null,"created_at":"2025-06-03T03:00:00+00:00","finished_at":"2025-06-03T03:00:00+00:00","pages_assessed":1,"pages_failed":1,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":1,"minor":0},"failed_criteria":["2.4.4"],"diff":{"new":0,"fixed":0,"new_criteria":[]},"error":null,"report_url":"https://bridge.example/scans/01JWSVPHAR94NK4NVEEDB9NE09"}}');
INSERT INTO "events" VALUES('01JWSVPHBDDV3BM83NA7Y71ZZC','2025-06-03 03:00:00.496000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.failed','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWSVPHBDDV3BM83NA7Y71ZZC","object":"event","type":"scan.failed","api_version":"1","created_at":"2025-06-03T03:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"scan","id":"01JWSVPHBAB0JV25VA5XNDPR3X","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"status":"failed","scanner":"nightly","external_id":null,"created_at":"2025-06-03T03:00:00+00:00","finished_at":"2025-06-03T03:00:00+00:00","pages_assessed":0,"pages_failed":0,"open_findings":0,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":0,"minor":0},"failed_criteria":[],"diff":null,"error":"Browser abgestürzt","report_url":"https://bridge.example/scans/01JWSVPHBAB0JV25VA5XNDPR3X"}}');
INSERT INTO "events" VALUES('01JWV4WWW1A1FARFZPKXM4N8Y3','2025-06-03 15:00:00.516000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','scan.completed','01JWQ99T04CFXEHN6V0ZZANA02','{"id":"01JWV4WWW1A1FARFZPKXM4N8Y3","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-03T15:00:00+00:00","org_id":"01JWQ99SWTPDPSQ4QNQ2XNFZA1","mode":"LIVE","context":{"site_id":"01JWQ99T04CFXEHN6V0ZZANA02","external_id":null},"data":{"object":"scan","id":"01JWV4WWVXBC9D09C60CZH060W","mode":"LIVE","site":{"id":"01JWQ99T04CFXEHN6V0ZZANA02","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"nightly","external_id":null,"created_at":"2025-06-03T15:00:00+00:00","finished_at":"2025-06-03T15:00:00+00:00","pages_assessed":3,"pages_failed":0,"open_findings":4,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":{"new":1,"fixed":3,"new_criteria":[]},"error":null,"report_url":"https://bridge.example/scans/01JWV4WWVXBC9D09C60CZH060W"}}');
CREATE TABLE findings (
	scan_id VARCHAR(26) NOT NULL, 
	position INTEGER NOT NULL, 
	rule TEXT NOT NULL, 
	page_url TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	success_criteria JSON NOT NULL, 
	title TEXT, 
	selector TEXT, 
	html_snippet TEXT, 
	help TEXT, 
	help_url TEXT, 
	advisory BOOLEAN NOT NULL, 
	new BOOLEAN NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (scan_id, position), 
	CONSTRAINT fk_findings_scan_id FOREIGN KEY(scan_id) REFERENCES scans (id) ON DELETE CASCADE
);
INSERT INTO "findings" VALUES('01JWQ99T34TH0CNZXMS4THE1VS',0,'link-name','https://site.example/','moderate','["2.4.4"]',NULL,'footer .icon','<a class="icon" href="/x"></a>',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWQ99T34TH0CNZXMS4THE1VS',1,'link-name','https://site.example/kontakt/','moderate','["2.4.4"]',NULL,'footer .icon','<a class="icon" href="/x"></a>',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWQ99T34TH0CNZXMS4THE1VS',2,'link-name','https://site.example/karte/','moderate','["2.4.4"]',NULL,'footer .icon','<a class="icon" href="/x"></a>',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWQ99T34TH0CNZXMS4THE1VS',3,'image-alt','https://site.example/','critical','["1.1.1"]',NULL,'main img','<img src="/bilder/brot.jpg">',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWQ99T34TH0CNZXMS4THE1VS',4,'region','https://site.example/','moderate','["1.3.1"]',NULL,NULL,NULL,NULL,NULL,1,0);
INSERT INTO "findings" VALUES('01JWRJG5PWDXEZ5MFBMAPJKRD3',0,'link-name','https://site.example/aktion/','moderate','["2.4.4"]',NULL,'footer .icon','<a class="icon" href="/x"></a>',NULL,NULL,0,1);
INSERT INTO "findings" VALUES('01JWRJG5PWDXEZ5MFBMAPJKRD3',1,'image-alt','https://site.example/aktion/','critical','["1.1.1"]',NULL,'main img','<img src="/bilder/torte.jpg">',NULL,NULL,0,1);
INSERT INTO "findings" VALUES('01JWRJG5QGN0DY4818ZYV5R5J4',0,'label','https://site.example/kontakt/','moderate','["4.1.2"]',NULL,'#name','<input id="name" name="name">',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWRJG5RC5X7B680F6XWJ5AMD',0,'image-alt','https://site.example/','critical','["1.1.1"]',NULL,'main img','<img src="/bilder/muster.jpg">',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWRJG5S02309FS4AM7P0F7BN',0,'image-alt','https://site.example/','critical','["1.1.1"]',NULL,'main img','<img src="/bilder/entwurf.jpg">',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWRJG5SGX7FDEGHPSXTZRSKS',0,'image-alt','https://staging.site.example/','critical','["1.1.1"]',NULL,'main img','<img src="/bilder/logo.jpg">',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWRJG5T48MXBWRRV4PG4ZZAG',0,'image-alt','https://site.example/','critical','["1.1.1"]','Help for image-alt','html > body > img','<img></img>','It scrolls.',NULL,0,0);
INSERT INTO "findings" VALUES('01JWRJG5T48MXBWRRV4PG4ZZAG',1,'meta-viewport','https://site.example/','moderate','["1.4.4"]','Help for meta-viewport','html > body > meta','<meta></meta>','It scrolls.',NULL,1,0);
INSERT INTO "findings" VALUES('01JWSVPHAR94NK4NVEEDB9NE09',0,'link-name','https://site.example/kontakt/','moderate','["2.4.4"]',NULL,'footer .icon','<a class="icon" href="/x"></a>',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWV4WWVXBC9D09C60CZH060W',0,'link-name','https://site.example/','moderate','["2.4.4"]',NULL,'footer .icon','<a class="icon" href="/x"></a>',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWV4WWVXBC9D09C60CZH060W',1,'link-name','https://site.example/kontakt/','moderate','["2.4.4"]',NULL,'footer .icon','<a class="icon" href="/x"></a>',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWV4WWVXBC9D09C60CZH060W',2,'link-name','https://site.example/karte/','moderate','["2.4.4"]',NULL,'footer .icon','<a class="icon" href="/x"></a>',NULL,NULL,0,0);
INSERT INTO "findings" VALUES('01JWV4WWVXBC9D09C60CZH060W',3,'image-alt','https://site.example/karte/','critical','["1.1.1"]',NULL,'main img','<img src="/bilder/kuchen.jpg">',NULL,NULL,0,1);
INSERT INTO "findings" VALUES('01JWV4WWVXBC9D09C60CZH060W',4,'region','https://site.example/','moderate','["1.3.1"]',NULL,NULL,NULL,NULL,NULL,1,0);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
CREATE TABLE keys (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	scopes JSON NOT NULL, 
	org_id VARCHAR(26) NOT NULL, 
	mode TEXT NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	last_four TEXT NOT NULL, 
	revoked_at DATETIME, 
	CONSTRAINT pk_keys PRIMARY KEY (id), 
	CONSTRAINT fk_keys_org_id FOREIGN KEY(org_id) REFERENCES organisations (id) ON DELETE CASCADE, 
	CONSTRAINT uq_keys_digest UNIQUE (digest)
);
INSERT INTO "keys" VALUES('01JWQ99SWXEMMTR9NH026ZRGB9','2025-06-02 03:00:00.032000','["sites:manage", "webhooks:manage", "scans:read", "scans:write", "declarations:read", "declarations:write"]','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','CRM','fced8f14009e11f5081287910a8d3d358a4be3665b400017b4ad8d5ad55c48b1','9415',NULL);
INSERT INTO "keys" VALUES('01JWQ99SX60FFCPJ0RM804RQVQ','2025-06-02 03:00:00.040000','["sites:manage", "webhooks:manage", "scans:read", "scans:write", "declarations:read", "declarations:write"]','01JWQ99SWTPDPSQ4QNQ2XNFZA1','TEST','CRM','6868eabfc025d80f6bd68dce26552ea0dd9ddd2e68455e66ae8076d45fd5f7c8','8211',NULL);
CREATE TABLE leases (
	subscription_id VARCHAR(26) NOT NULL, 
	holder VARCHAR(26) NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_leases PRIMARY KEY (subscription_id), 
	CONSTRAINT fk_leases_subscription_id FOREIGN KEY(subscription_id) REFERENCES subscriptions (id) ON DELETE CASCADE
);
CREATE TABLE letters (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	"to" TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	sealed_text TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	step INTEGER NOT NULL, 
	CONSTRAINT pk_letters PRIMARY KEY (id)
);
CREATE TABLE links (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	purpose TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	email TEXT, 
	org_id VARCHAR(26), 
	role TEXT, 
	made_by TEXT, 
	CONSTRAINT pk_links PRIMARY KEY (id), 
	CONSTRAINT fk_links_org_id FOREIGN KEY(org_id) REFERENCES organisations (id) ON DELETE CASCADE, 
	CONSTRAINT uq_links_digest UNIQUE (digest)
);
INSERT INTO "links" VALUES('01JWQ99SY8PXMF2N713C1RJ2HX','2025-06-02 03:00:00.074000','invitation','9a8b6b927c260ee32646faaa578f4e10aed2bf18bcf31a87cb7d42fe5a2e09b4','2025-06-09 03:00:00.066000','invited@agency.example','01JWQ99SWTPDPSQ4QNQ2XNFZA1','admin','');
CREATE TABLE memberships (
	org_id VARCHAR(26) NOT NULL, 
	person_id VARCHAR(26) NOT NULL, 
	role TEXT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (org_id, person_id), 
	CONSTRAINT fk_memberships_org_id FOREIGN KEY(org_id) REFERENCES organisations (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('01JWQ99SWTPDPSQ4QNQ2XNFZA1','01JWQ99SYE80KCS562Y6PERR32','owner');
INSERT INTO "memberships" VALUES('01JWQ99SWTPDPSQ4QNQ2XNFZA1','01JWQ99SYWYQ5SBQ43BYYDSP6B','member');
CREATE TABLE organisations (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	name TEXT NOT NULL, 
	first_owner TEXT, 
	CONSTRAINT pk_organisations PRIMARY KEY (id)
);
INSERT INTO "organisations" VALUES('01JWQ99SWTPDPSQ4QNQ2XNFZA1','2025-06-02 03:00:00.028000','Agentur Süd',NULL);
CREATE TABLE page_states (
	site_id VARCHAR(26) NOT NULL, 
	mode TEXT NOT NULL, 
	scanner TEXT NOT NULL, 
	page TEXT NOT NULL, 
	as_of DATETIME NOT NULL, 
	summary JSON NOT NULL, 
	CONSTRAINT pk_page_states PRIMARY KEY (site_id, mode, scanner, page), 
	CONSTRAINT fk_page_states_site_id FOREIGN KEY(site_id) REFERENCES sites (id) ON DELETE CASCADE
);
INSERT INTO "page_states" VALUES('01JWQ99T04CFXEHN6V0ZZANA02','LIVE','nightly','226b6097bfc162bb0d06c1fbc9d6de49af744231cfdce5a13a824b4dd3c4aad4','2025-06-03 15:00:00.000000','{"link-name": {"severities": {"moderate": 1}, "criteria": ["2.4.4"], "marks": [742698260, 1385516910]}}');
INSERT INTO "page_states" VALUES('01JWQ99T04CFXEHN6V0ZZANA02','LIVE','nightly','774c8784ece9bf58ebfff807e5e8f484d89129214ce9778e6b8bb0eb75ed3523','2025-06-03 15:00:00.000000','{"link-name": {"severities": {"moderate": 1}, "criteria": ["2.4.4"], "marks": [742698260, 1385516910]}}');
INSERT INTO "page_states" VALUES('01JWQ99T04CFXEHN6V0ZZANA02','LIVE','nightly','a63dad6beddad893d174d17a27798126a4b05eb276938bff07cec83067d5c45e','2025-06-03 15:00:00.000000','{"link-name": {"severities": {"moderate": 1}, "criteria": ["2.4.4"], "marks": [742698260, 1385516910]}, "image-alt": {"severities": {"critical": 1}, "criteria": ["1.1.1"], "marks": [3997500524, 2339091636]}}');
INSERT INTO "page_states" VALUES('01JWQ99T1MS8BR2T34NHYFVP7F','LIVE','default','226b6097bfc162bb0d06c1fbc9d6de49af744231cfdce5a13a824b4dd3c4aad4','2025-06-02 03:00:00.000000','{}');
INSERT INTO "page_states" VALUES('01JWQ99T04CFXEHN6V0ZZANA02','LIVE','editor','774c8784ece9bf58ebfff807e5e8f484d89129214ce9778e6b8bb0eb75ed3523','2025-06-02 15:00:00.000000','{"label": {"severities": {"moderate": 1}, "criteria": ["4.1.2"], "marks": [2973446298, 1059324883]}}');
INSERT INTO "page_states" VALUES('01JWQ99T04CFXEHN6V0ZZANA02','TEST','default','226b6097bfc162bb0d06c1fbc9d6de49af744231cfdce5a13a824b4dd3c4aad4','2025-06-02 15:00:00.000000','{"image-alt": {"severities": {"critical": 1}, "criteria": ["1.1.1"], "marks": [446777194, 3997500524]}}');
INSERT INTO "page_states" VALUES('01JWQ99T0MDG5P3VG893N1QJG9','LIVE','default','cbca4e94b6f70e73e4a0fae86c5ab0fe05d299cbd6ea162c94f3a4259b8e40c5','2025-06-02 15:00:00.000000','{"image-alt": {"severities": {"critical": 1}, "criteria": ["1.1.1"], "marks": [3997500524, 3121373350]}}');
INSERT INTO "page_states" VALUES('01JWQ99T14R87Y6YEEEWH1AJ9E','LIVE','pa11y-ci','226b6097bfc162bb0d06c1fbc9d6de49af744231cfdce5a13a824b4dd3c4aad4','2025-06-02 15:00:00.000000','{"image-alt": {"severities": {"critical": 1}, "criteria": ["1.1.1"], "marks": [20578992, 915286497]}}');
INSERT INTO "page_states" VALUES('01JWQ99T14R87Y6YEEEWH1AJ9E','LIVE','pa11y-ci','774c8784ece9bf58ebfff807e5e8f484d89129214ce9778e6b8bb0eb75ed3523','2025-06-02 15:00:00.000000','{}');
CREATE TABLE people (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	email TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	language TEXT NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_email UNIQUE (email)
);
INSERT INTO "people" VALUES('01JWQ99SYE80KCS562Y6PERR32','2025-06-02 03:00:00.080000','owner@agency.example','$argon2id$v=19$m=19456,t=2,p=1$voROdtIbbZHgPcuna0OwaA$In33DfVzYJ8I7xhElABGE2X7d+8rttKXwm/zYei6gvo','en');
INSERT INTO "people" VALUES('01JWQ99SYWYQ5SBQ43BYYDSP6B','2025-06-02 03:00:00.094000','member@agency.example','$argon2id$v=19$m=19456,t=2,p=1$SKoPzfXOq+/oBcHkT1UJhQ$a2z3Ana0LbJMFCvkVMEPOy0Uc7uEMgYeS6eTPme0ch8','en');
CREATE TABLE remembered_answers (
	id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	status INTEGER NOT NULL, 
	sealed_body TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_remembered_answers PRIMARY KEY (id)
);
CREATE TABLE scans (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	site_id VARCHAR(26) NOT NULL, 
	mode TEXT NOT NULL, 
	status TEXT NOT NULL, 
	scanner TEXT NOT NULL, 
	external_id TEXT, 
	fingerprint TEXT, 
	gives_up_at DATETIME, 
	finished_at DATETIME, 
	error TEXT, 
	pages_assessed INTEGER NOT NULL, 
	pages_failed INTEGER NOT NULL, 
	open_findings INTEGER NOT NULL, 
	advisory_findings INTEGER NOT NULL, 
	by_severity JSON NOT NULL, 
	failed_criteria JSON NOT NULL, 
	diff JSON, 
	site_findings INTEGER, 
	CONSTRAINT pk_scans PRIMARY KEY (id), 
	CONSTRAINT fk_scans_site_id FOREIGN KEY(site_id) REFERENCES sites (id) ON DELETE CASCADE, 
	CONSTRAINT uq_scans_site_id_mode_external_id UNIQUE (site_id, mode, external_id)
);
INSERT INTO "scans" VALUES('01JWQ99T34TH0CNZXMS4THE1VS','2025-06-02 03:00:00.230000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','completed','nightly',NULL,NULL,NULL,'2025-06-02 03:00:00.224000',NULL,4,0,4,1,'{"critical": 1, "serious": 0, "moderate": 3, "minor": 0}','["1.1.1", "2.4.4"]',NULL,4);
INSERT INTO "scans" VALUES('01JWQ99T58Y09KFB8NH1PW6TFJ','2025-06-02 03:00:00.298000','01JWQ99T1MS8BR2T34NHYFVP7F','LIVE','completed','default',NULL,NULL,NULL,'2025-06-02 03:00:00.292000',NULL,1,0,0,0,'{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}','[]',NULL,0);
INSERT INTO "scans" VALUES('01JWRJG5PWDXEZ5MFBMAPJKRD3','2025-06-02 15:00:00.350000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','completed','nightly',NULL,NULL,NULL,'2025-06-02 15:00:00.344000',NULL,1,0,2,0,'{"critical": 1, "serious": 0, "moderate": 1, "minor": 0}','["1.1.1", "2.4.4"]','{"new": 2, "fixed": 0, "new_criteria": []}',6);
INSERT INTO "scans" VALUES('01JWRJG5QGN0DY4818ZYV5R5J4','2025-06-02 15:00:00.370000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','completed','editor','41','edcb08d6b050816677d0abe931120b7ec513790e9192a5315ae01569bb3aef60',NULL,'2025-06-02 15:00:00.364000',NULL,1,0,1,0,'{"critical": 0, "serious": 0, "moderate": 1, "minor": 0}','["4.1.2"]',NULL,7);
INSERT INTO "scans" VALUES('01JWRJG5RC5X7B680F6XWJ5AMD','2025-06-02 15:00:00.398000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','completed','a11y-bridge-sample',NULL,NULL,NULL,'2025-06-02 15:00:00.394000',NULL,1,0,1,0,'{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}','["1.1.1"]',NULL,NULL);
INSERT INTO "scans" VALUES('01JWRJG5S02309FS4AM7P0F7BN','2025-06-02 15:00:00.418000','01JWQ99T04CFXEHN6V0ZZANA02','TEST','completed','default',NULL,NULL,NULL,'2025-06-02 15:00:00.412000',NULL,1,0,1,0,'{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}','["1.1.1"]',NULL,1);
INSERT INTO "scans" VALUES('01JWRJG5SGX7FDEGHPSXTZRSKS','2025-06-02 15:00:00.434000','01JWQ99T0MDG5P3VG893N1QJG9','LIVE','completed','default',NULL,NULL,NULL,'2025-06-02 15:00:00.428000',NULL,1,0,1,0,'{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}','["1.1.1"]',NULL,1);
INSERT INTO "scans" VALUES('01JWRJG5T48MXBWRRV4PG4ZZAG','2025-06-02 15:00:00.454000','01JWQ99T14R87Y6YEEEWH1AJ9E','LIVE','completed','pa11y-ci',NULL,NULL,NULL,'2025-06-02 15:00:00.448000',NULL,2,0,1,1,'{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}','["1.1.1"]',NULL,1);
INSERT INTO "scans" VALUES('01JWSVPHAR94NK4NVEEDB9NE09','2025-06-03 03:00:00.474000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','completed','nightly',NULL,NULL,NULL,'2025-06-03 03:00:00.468000',NULL,1,1,1,0,'{"critical": 0, "serious": 0, "moderate": 1, "minor": 0}','["2.4.4"]','{"new": 0, "fixed": 0, "new_criteria": []}',7);
INSERT INTO "scans" VALUES('01JWSVPHBAB0JV25VA5XNDPR3X','2025-06-03 03:00:00.492000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','failed','nightly',NULL,NULL,NULL,'2025-06-03 03:00:00.488000','Browser abgestürzt',0,0,0,0,'{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}','[]',NULL,NULL);
INSERT INTO "scans" VALUES('01JWV4WWVXBC9D09C60CZH060W','2025-06-03 15:00:00.512000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','completed','nightly',NULL,NULL,NULL,'2025-06-03 15:00:00.506000',NULL,3,0,4,1,'{"critical": 1, "serious": 0, "moderate": 3, "minor": 0}','["1.1.1", "2.4.4"]','{"new": 1, "fixed": 3, "new_criteria": []}',5);
INSERT INTO "scans" VALUES('01JWV4WWWE7XVETFDBGYHFJD73','2025-06-03 15:00:00.528000','01JWQ99T04CFXEHN6V0ZZANA02','LIVE','running','nightly','42',NULL,'2025-06-03 17:00:00.524000',NULL,NULL,0,0,0,0,'{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}','[]',NULL,NULL);
CREATE TABLE sign_ins (
	id TEXT NOT NULL, 
	person_id VARCHAR(26) NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (id), 
	CONSTRAINT fk_sign_ins_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('a71161449f5a3c931ff06df17065a8625053eedb300e8c037cda6f100b3da864','01JWQ99SYE80KCS562Y6PERR32','2025-06-16 03:00:00.082000');
INSERT INTO "sign_ins" VALUES('b8c89fc8959264d805f5cf295132c28ec4abda92de80aec0681d60319499b67c','01JWQ99SYWYQ5SBQ43BYYDSP6B','2025-06-16 03:00:00.096000');
CREATE TABLE sites (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	org_id VARCHAR(26) NOT NULL, 
	name TEXT NOT NULL, 
	url TEXT NOT NULL, 
	timezone TEXT, 
	review_interval_days INTEGER, 
	live_contact_at DATETIME, 
	test_contact_at DATETIME, 
	CONSTRAINT pk_sites PRIMARY KEY (id), 
	CONSTRAINT fk_sites_org_id FOREIGN KEY(org_id) REFERENCES organisations (id) ON DELETE CASCADE
);
INSERT INTO "sites" VALUES('01JWQ99T04CFXEHN6V0ZZANA02','2025-06-02 03:00:00.134000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','bakery','https://site.example/',NULL,365,'2025-06-03 15:00:00.522000','2025-06-02 15:00:00.408000');
INSERT INTO "sites" VALUES('01JWQ99T0MDG5P3VG893N1QJG9','2025-06-02 03:00:00.150000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','staged','https://site.example/',NULL,365,'2025-06-02 15:00:00.424000',NULL);
INSERT INTO "sites" VALUES('01JWQ99T14R87Y6YEEEWH1AJ9E','2025-06-02 03:00:00.166000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','pa11y','https://site.example/',NULL,365,'2025-06-02 15:00:00.444000',NULL);
INSERT INTO "sites" VALUES('01JWQ99T1MS8BR2T34NHYFVP7F','2025-06-02 03:00:00.182000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','clean','https://site.example/',NULL,365,'2025-06-02 03:00:00.324000',NULL);
INSERT INTO "sites" VALUES('01JWQ99T24W12MZ2X4KP9SM5PG','2025-06-02 03:00:00.198000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','unscanned','https://site.example/',NULL,365,NULL,NULL);
CREATE TABLE standings (
	site_id VARCHAR(26) NOT NULL, 
	mode TEXT NOT NULL, 
	scanners JSON NOT NULL, 
	severities JSON NOT NULL, 
	criteria JSON NOT NULL, 
	trend JSON NOT NULL, 
	last_diff JSON, 
	CONSTRAINT pk_standings PRIMARY KEY (site_id, mode), 
	CONSTRAINT fk_standings_site_id FOREIGN KEY(site_id) REFERENCES sites (id) ON DELETE CASCADE
);
INSERT INTO "standings" VALUES('01JWQ99T04CFXEHN6V0ZZANA02','LIVE','{"nightly": 1748962800.0, "editor": 1748876400.0}','{"moderate": 4, "critical": 1}','{"2.4.4": 3, "1.1.1": 1, "4.1.2": 1}','[4, 6, 7, 7, 5]','{"new": 1, "fixed": 3, "new_criteria": []}');
INSERT INTO "standings" VALUES('01JWQ99T1MS8BR2T34NHYFVP7F','LIVE','{"default": 0}','{}','{}','[0]',NULL);
INSERT INTO "standings" VALUES('01JWQ99T04CFXEHN6V0ZZANA02','TEST','{"default": 1748876400.0}','{"critical": 1}','{"1.1.1": 1}','[1]',NULL);
INSERT INTO "standings" VALUES('01JWQ99T0MDG5P3VG893N1QJG9','LIVE','{"default": 1748876400.0}','{"critical": 1}','{"1.1.1": 1}','[1]',NULL);
INSERT INTO "standings" VALUES('01JWQ99T14R87Y6YEEEWH1AJ9E','LIVE','{"pa11y-ci": 0}','{"critical": 1}','{"1.1.1": 1}','[1]',NULL);
CREATE TABLE subscriptions (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	org_id VARCHAR(26) NOT NULL, 
	mode TEXT NOT NULL, 
	key_id VARCHAR(26), 
	url TEXT NOT NULL, 
	sealed_url TEXT, 
	description TEXT NOT NULL, 
	format TEXT NOT NULL, 
	language TEXT NOT NULL, 
	only_regressions BOOLEAN NOT NULL, 
	events JSON NOT NULL, 
	site_ids JSON, 
	max_in_flight INTEGER NOT NULL, 
	secrets JSON NOT NULL, 
	state TEXT NOT NULL, 
	disabled_reason TEXT, 
	failures INTEGER NOT NULL, 
	failing_since DATETIME, 
	error_code TEXT, 
	error_status INTEGER, 
	CONSTRAINT pk_subscriptions PRIMARY KEY (id), 
	CONSTRAINT fk_subscriptions_key_id FOREIGN KEY(key_id) REFERENCES keys (id), 
	CONSTRAINT fk_subscriptions_org_id FOREIGN KEY(org_id) REFERENCES organisations (id) ON DELETE CASCADE
);
INSERT INTO "subscriptions" VALUES('01JWQ99SZ9GQHF17CMXEPKV3DS','2025-06-02 03:00:00.108000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','01JWQ99SWXEMMTR9NH026ZRGB9','https://127.0.0.1/json',NULL,'','json','de',0,'["*"]',NULL,8,'[{"sealed": "gAAAAABrNxKwqZuTitsXDCgOmZBhXPcr__DJc4JUzNxj97LiUuuZ7OdcwGkQuj5Fok8go6A9oCF9PgYvVo6YEB0fP1ELnvyAhMS9XfSZ34hZRaSBnosUCkCTQlwA-VkiK1ejiMfe5PE0hZ73GBGf_jZ0UG5t6ODwyg==", "until": null}]','PAUSED',NULL,0,NULL,NULL,NULL);
INSERT INTO "subscriptions" VALUES('01JWQ99SZREZQ58B86PJ3M7G6K','2025-06-02 03:00:00.122000','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','01JWQ99SWXEMMTR9NH026ZRGB9','https://127.0.0.1/…','gAAAAABrNxKw0QhdnWU5iBTXgaYO8hPqD55sv7ROwMQN3xRotu7qgh6gnNdZ9LNI-qBiXUPLb381NedjimV68v6L8DSJKKrt_WVPn1wejQKdpIO7QaCmWKE=','','slack','de',0,'["*"]',NULL,8,'[{"sealed": "gAAAAABrNxKwgM0ERFWUALIdJtduaqw_3FdsoC22Ro5D-f0z0PyHz5Tnc0Qusv0JJknGPR-1-TqNlvR2eB6Hs0aJTFUkeP-TKbSbbjcEpwVeSoX1o7hoS8DaBiiCB5RjFUiJaWX30mjT44mgP0RMGZWg3iiZjFzn1w==", "until": null}]','PAUSED',NULL,0,NULL,NULL,NULL);
CREATE TABLE tokens (
	id VARCHAR(26) NOT NULL, 
	created_at DATETIME NOT NULL, 
	site_id VARCHAR(26) NOT NULL, 
	org_id VARCHAR(26) NOT NULL, 
	mode TEXT NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	last_four TEXT NOT NULL, 
	revoked_at DATETIME, 
	CONSTRAINT pk_tokens PRIMARY KEY (id), 
	CONSTRAINT fk_tokens_org_id FOREIGN KEY(org_id) REFERENCES organisations (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tokens_site_id FOREIGN KEY(site_id) REFERENCES sites (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tokens_digest UNIQUE (digest)
);
INSERT INTO "tokens" VALUES('01JWQ99T0CJK3X12P53PFDZD2A','2025-06-02 03:00:00.142000','01JWQ99T04CFXEHN6V0ZZANA02','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','Token','db81770fa4151c4d57d3ee427c46a3770fd4c11a342b17224b15801ac2cd6355','f35b',NULL);
INSERT INTO "tokens" VALUES('01JWQ99T0WAZW3Z1H1X4ZZ4EM0','2025-06-02 03:00:00.158000','01JWQ99T0MDG5P3VG893N1QJG9','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','Token','a03d4736c2c3b98a9383a4e05161f826e9878c95e3295552e45c337529b722b7','0ada',NULL);
INSERT INTO "tokens" VALUES('01JWQ99T1C9RS15SJSQBVKFH46','2025-06-02 03:00:00.174000','01JWQ99T14R87Y6YEEEWH1AJ9E','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','Token','9979db5f2ebe67909b7f6bdd316bc3616a08bc252e2db2a96ab6df82eeef1328','7594',NULL);
INSERT INTO "tokens" VALUES('01JWQ99T1W49CA2PAV91HE0Y7C','2025-06-02 03:00:00.190000','01JWQ99T1MS8BR2T34NHYFVP7F','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','Token','e9526336213a32238dfc5921bf2e6a1c7e3782e998b73f63b8f58a577c01dc3d','04ab',NULL);
INSERT INTO "tokens" VALUES('01JWQ99T2C94736B01NA97H59H','2025-06-02 03:00:00.206000','01JWQ99T24W12MZ2X4KP9SM5PG','01JWQ99SWTPDPSQ4QNQ2XNFZA1','LIVE','Token','6bbfa73f28518c8c4c3fb76fae8f375d4a7b947f2bbb3cddbc2660ef5e0b396a','23aa',NULL);
INSERT INTO "tokens" VALUES('01JWQ99T2MSQJT4Z5QX0H72DS8','2025-06-02 03:00:00.214000','01JWQ99T04CFXEHN6V0ZZANA02','01JWQ99SWTPDPSQ4QNQ2XNFZA1','TEST','Token','443dab114349d4ec4175a2572747751a1870da11b4b64ff10ef5d834b09e8d58','c935',NULL);
CREATE INDEX ix_letters_due_at ON letters (due_at);
CREATE INDEX ix_remembered_answers_expires_at ON remembered_answers (expires_at);
CREATE INDEX ix_audit_entries_org_id_id ON audit_entries (org_id, id);
CREATE INDEX ix_events_org_id_mode_id ON events (org_id, mode, id);
CREATE INDEX ix_keys_org_id ON keys (org_id);
CREATE INDEX ix_links_org_id ON links (org_id);
CREATE INDEX ix_memberships_person_id ON memberships (person_id);
CREATE INDEX ix_sign_ins_person_id ON sign_ins (person_id);
CREATE INDEX ix_sites_org_id ON sites (org_id);
CREATE INDEX ix_declarations_current_site_id ON declarations (current, site_id);
CREATE INDEX ix_scans_gives_up_at ON scans (gives_up_at);
CREATE INDEX ix_scans_site_id_mode_id ON scans (site_id, mode, id);
CREATE INDEX ix_subscriptions_org_id_mode ON subscriptions (org_id, mode);
CREATE INDEX ix_tokens_org_id ON tokens (org_id);
CREATE INDEX ix_tokens_site_id ON tokens (site_id);
CREATE INDEX ix_deliveries_event_id ON deliveries (event_id);
CREATE INDEX ix_deliveries_expires_at ON deliveries (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX ix_deliveries_subscription_id_due_at ON deliveries (subscription_id, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_deliveries_subscription_id_id ON deliveries (subscription_id, id);
CREATE INDEX ix_deliveries_subscription_id_progress_id ON deliveries (subscription_id, progress, id);
COMMIT;
