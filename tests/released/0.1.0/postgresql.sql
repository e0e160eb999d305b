SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.attempts (
    delivery_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    duration_ms integer NOT NULL,
    status_code integer,
    error_code text,
    response_excerpt text NOT NULL
);
CREATE TABLE public.audit_entries (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text,
    actor_kind text NOT NULL,
    actor_id text NOT NULL,
    actor_name text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL
);
CREATE TABLE public.declarations (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    locale text NOT NULL,
    version integer NOT NULL,
    current boolean NOT NULL,
    markdown text,
    html text NOT NULL,
    conformance_status text,
    assessed_at date,
    public_url text,
    known_criteria json,
    baseline json,
    reviewed_at timestamp with time zone,
    review_from bigint NOT NULL,
    outdated_at timestamp with time zone,
    outdated_reason text,
    outdated_criteria json NOT NULL
);
CREATE TABLE public.deliveries (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    subscription_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    event_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    event_type text NOT NULL,
    progress text NOT NULL,
    attempt_count integer NOT NULL,
    step integer NOT NULL,
    due_at timestamp with time zone,
    expires_at timestamp with time zone
);
CREATE TABLE public.events (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    type text NOT NULL,
    site_id character varying(26) COLLATE pg_catalog."C",
    document text NOT NULL
);
CREATE TABLE public.findings (
    scan_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    rule text NOT NULL,
    page_url text NOT NULL,
    severity text NOT NULL,
    success_criteria json NOT NULL,
    title text,
    selector text,
    html_snippet text,
    help text,
    help_url text,
    advisory boolean NOT NULL,
    new boolean NOT NULL
);
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.keys (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    scopes json NOT NULL,
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    name text NOT NULL,
    digest text NOT NULL,
    last_four text NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE public.leases (
    subscription_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    holder character varying(26) NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.letters (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    "to" text NOT NULL,
    subject text NOT NULL,
    sealed_text text NOT NULL,
    due_at timestamp with time zone NOT NULL,
    step integer NOT NULL
);
CREATE TABLE public.links (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    purpose text NOT NULL,
    digest text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    email text,
    org_id character varying(26) COLLATE pg_catalog."C",
    role text,
    made_by text
);
CREATE TABLE public.memberships (
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    person_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL
);
CREATE TABLE public.organisations (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    name text NOT NULL,
    first_owner text
);
CREATE TABLE public.page_states (
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    scanner text NOT NULL,
    page text NOT NULL,
    as_of timestamp with time zone NOT NULL,
    summary json NOT NULL
);
CREATE TABLE public.people (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    email text NOT NULL,
    password_hash text NOT NULL,
    language text NOT NULL
);
CREATE TABLE public.remembered_answers (
    id text NOT NULL,
    fingerprint text NOT NULL,
    status integer NOT NULL,
    sealed_body text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.scans (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    status text NOT NULL,
    scanner text NOT NULL,
    external_id text,
    fingerprint text,
    gives_up_at timestamp with time zone,
    finished_at timestamp with time zone,
    error text,
    pages_assessed integer NOT NULL,
    pages_failed integer NOT NULL,
    open_findings integer NOT NULL,
    advisory_findings integer NOT NULL,
    by_severity json NOT NULL,
    failed_criteria json NOT NULL,
    diff json,
    site_findings integer
);
CREATE TABLE public.sign_ins (
    id text NOT NULL,
    person_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sites (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    url text NOT NULL,
    timezone text,
    review_interval_days integer,
    live_contact_at timestamp with time zone,
    test_contact_at timestamp with time zone
);
CREATE TABLE public.standings (
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    scanners json NOT NULL,
    severities json NOT NULL,
    criteria json NOT NULL,
    trend json NOT NULL,
    last_diff json
);
CREATE TABLE public.subscriptions (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    key_id character varying(26) COLLATE pg_catalog."C",
    url text NOT NULL,
    sealed_url text,
    description text NOT NULL,
    format text NOT NULL,
    language text NOT NULL,
    only_regressions boolean NOT NULL,
    events json NOT NULL,
    site_ids json,
    max_in_flight integer NOT NULL,
    secrets json NOT NULL,
    state text NOT NULL,
    disabled_reason text,
    failures integer NOT NULL,
    failing_since timestamp with time zone,
    error_code text,
    error_status integer
);
CREATE TABLE public.tokens (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    name text NOT NULL,
    digest text NOT NULL,
    last_four text NOT NULL,
    revoked_at timestamp with time zone
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.audit_entries VALUES ('01JWV4WWXMHN2JPBV357MVRH0E', '2025-06-03 15:00:00.566+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'command', '', 'a11y-bridge', 'key.created', 'CRM', 'scopes: sites:manage, webhooks:manage, scans:read, scans:write, declarations:read, declarations:write');
INSERT INTO public.audit_entries VALUES ('01JWV4WWXWKPYKG13YDBNFW9BW', '2025-06-03 15:00:00.574+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'TEST', 'command', '', 'a11y-bridge', 'key.created', 'CRM', 'scopes: sites:manage, webhooks:manage, scans:read, scans:write, declarations:read, declarations:write');
INSERT INTO public.audit_entries VALUES ('01JWV4WWY28E8YA7GGT0K80Z46', '2025-06-03 15:00:00.58+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'command', '', 'a11y-bridge', 'person.invited', 'owner@agency.example', 'role: owner');
INSERT INTO public.audit_entries VALUES ('01JWV4WWYC0H3ZSX46K5KT558E', '2025-06-03 15:00:00.59+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'command', '', 'a11y-bridge', 'person.invited', 'member@agency.example', 'role: member');
INSERT INTO public.audit_entries VALUES ('01JWV4WWYP0C25FAJYR6FAR6HD', '2025-06-03 15:00:00.6+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'command', '', 'a11y-bridge', 'person.invited', 'invited@agency.example', 'role: admin');
INSERT INTO public.audit_entries VALUES ('01JWV4WWZ6G51F4Y23NPJ2W164', '2025-06-03 15:00:00.616+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'person', '01JWV4WWZ0BKK18MYD6B01HEQ8', 'owner@agency.example', 'person.joined', 'owner@agency.example', 'role: owner');
INSERT INTO public.audit_entries VALUES ('01JWV4WWZMDGH43YQ8F6GGCA6A', '2025-06-03 15:00:00.63+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'person', '01JWV4WWZDDBN3GNPKQP4P103P', 'member@agency.example', 'person.joined', 'member@agency.example', 'role: member');
INSERT INTO public.audit_entries VALUES ('01JWV4WX00YGCHEX0NF186743M', '2025-06-03 15:00:00.642+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'webhook.created', '127.0.0.1', 'url: 127.0.0.1; format: json');
INSERT INTO public.audit_entries VALUES ('01JWV4WX04TN1KG3S0JTNVQP0B', '2025-06-03 15:00:00.646+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'webhook.changed', '127.0.0.1', 'state: PAUSED');
INSERT INTO public.audit_entries VALUES ('01JWV4WX0EAGA4HDSGZZQSTSRT', '2025-06-03 15:00:00.656+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'webhook.created', '127.0.0.1', 'url: 127.0.0.1; format: slack');
INSERT INTO public.audit_entries VALUES ('01JWV4WX0H6BZ6EJ8BYA2JWSCS', '2025-06-03 15:00:00.66+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'webhook.changed', '127.0.0.1', 'state: PAUSED');
INSERT INTO public.audit_entries VALUES ('01JWV4WX0SZVQ50FDJJJWAZCEF', '2025-06-03 15:00:00.668+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'site.created', 'bakery', 'url: https://site.example/');
INSERT INTO public.audit_entries VALUES ('01JWV4WX128TB7YMPH1XSVNTG7', '2025-06-03 15:00:00.676+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'token.created', 'Token', 'site: bakery; mode: LIVE');
INSERT INTO public.audit_entries VALUES ('01JWV4WX19J473TAR8GE4DRRFX', '2025-06-03 15:00:00.684+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'site.created', 'staged', 'url: https://site.example/');
INSERT INTO public.audit_entries VALUES ('01JWV4WX1J5G01HJQX9BY0TTYG', '2025-06-03 15:00:00.692+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'token.created', 'Token', 'site: staged; mode: LIVE');
INSERT INTO public.audit_entries VALUES ('01JWV4WX1SR53RNHXGZNQ1R5DX', '2025-06-03 15:00:00.7+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'site.created', 'pa11y', 'url: https://site.example/');
INSERT INTO public.audit_entries VALUES ('01JWV4WX221NB82PS378FH7WGG', '2025-06-03 15:00:00.708+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'token.created', 'Token', 'site: pa11y; mode: LIVE');
INSERT INTO public.audit_entries VALUES ('01JWV4WX2968AX058A02TAW45E', '2025-06-03 15:00:00.716+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'site.created', 'clean', 'url: https://site.example/');
INSERT INTO public.audit_entries VALUES ('01JWV4WX2H3EQ9W8BJXS8HQFHB', '2025-06-03 15:00:00.724+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'token.created', 'Token', 'site: clean; mode: LIVE');
INSERT INTO public.audit_entries VALUES ('01JWV4WX2TZWBVDRJWRQJPVB9C', '2025-06-03 15:00:00.732+00', '01JWV4WWXCBRGJCYJD6GXWG08C', NULL, 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'site.created', 'unscanned', 'url: https://site.example/');
INSERT INTO public.audit_entries VALUES ('01JWV4WX31W9BGFRYQ0W1RBQWC', '2025-06-03 15:00:00.74+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'token.created', 'Token', 'site: unscanned; mode: LIVE');
INSERT INTO public.audit_entries VALUES ('01JWV4WX3AMY7EZWGF5XPYRRV5', '2025-06-03 15:00:00.748+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'key', '01JWV4WWXGV5E0EFCXG6M39HXN', 'CRM', 'token.created', 'Token', 'site: bakery; mode: TEST');
INSERT INTO public.declarations VALUES ('01JWV4WX4NQQNATGNBDV0AFWHC', '2025-06-03 15:00:00.792+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'de-DE', 1, true, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, '["1.1.1", "2.4.4", "4.1.2"]', '["1.1.1", "2.4.4", "4.1.2"]', NULL, 1748962800, NULL, NULL, '[]');
INSERT INTO public.declarations VALUES ('01JWV4WX55CJ0RMSVZ98EWNYJA', '2025-06-03 15:00:00.808+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'de-x-sample', 1, true, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, NULL, '["1.1.1", "2.4.4"]', NULL, 1748962800, NULL, NULL, '[]');
INSERT INTO public.declarations VALUES ('01JWV4WX6A7KNQ99EJG3JDAH0F', '2025-06-03 15:00:00.844+00', '01JWV4WX26T9PGPPM73J98586T', 'LIVE', 'de', 1, false, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, NULL, '[]', NULL, 1748962800, NULL, NULL, '[]');
INSERT INTO public.declarations VALUES ('01JWV4WX6T7W40G38C9Q7CZ2XJ', '2025-06-03 15:00:00.86+00', '01JWV4WX26T9PGPPM73J98586T', 'LIVE', 'de', 2, true, '# Ohne Barrieren', '<h1>Ohne Barrieren</h1>', 'full', NULL, NULL, NULL, '[]', NULL, 1748962800, NULL, NULL, '[]');
INSERT INTO public.declarations VALUES ('01JWV4WX456XTHHXMS7XD9TGWB', '2025-06-03 15:00:00.776+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'de', 1, true, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, NULL, '["1.1.1", "2.4.4"]', NULL, 1748962800, '2025-06-04 03:00:00.91+00', 'findings_changed', '["4.1.2"]');
INSERT INTO public.deliveries VALUES ('01JWV4WX3YRPHPXN85HQ66FPX5', '2025-06-03 15:00:00.764+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWV4WX3TXB7MS5BSMNSAK6S7', 'scan.completed', 'pending', 0, 0, '2025-06-03 15:00:00.764+00', '2025-06-06 15:00:00.764+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX40XJ2DH90EDKW4G4E9', '2025-06-03 15:00:00.764+00', '01JWV4WX0A1JT237E78231X6M0', '01JWV4WX3TXB7MS5BSMNSAK6S7', 'scan.completed', 'pending', 0, 0, '2025-06-03 15:00:00.764+00', '2025-06-06 15:00:00.764+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX4E8FY3QAX0RTEY6G7B', '2025-06-03 15:00:00.78+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWV4WX4ACVEVJEDRTAY19X1G', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.78+00', '2025-06-06 15:00:00.78+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX4GH25YFFG1FQ02PBT8', '2025-06-03 15:00:00.78+00', '01JWV4WX0A1JT237E78231X6M0', '01JWV4WX4ACVEVJEDRTAY19X1G', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.78+00', '2025-06-06 15:00:00.78+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX4YKETXRK8S0YQYGDR2', '2025-06-03 15:00:00.796+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWV4WX4S0N1DYZY3J796HNQ3', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.796+00', '2025-06-06 15:00:00.796+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX50WX9PTTN465S4PB9E', '2025-06-03 15:00:00.796+00', '01JWV4WX0A1JT237E78231X6M0', '01JWV4WX4S0N1DYZY3J796HNQ3', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.796+00', '2025-06-06 15:00:00.796+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX5D5F88CCJVHH0A137W', '2025-06-03 15:00:00.812+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWV4WX59AYHE362XFBYGV388', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.812+00', '2025-06-06 15:00:00.812+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX5GH4CBEC82B0BN5W2W', '2025-06-03 15:00:00.812+00', '01JWV4WX0A1JT237E78231X6M0', '01JWV4WX59AYHE362XFBYGV388', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.812+00', '2025-06-06 15:00:00.812+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX6290525YWN2R0E84RT', '2025-06-03 15:00:00.832+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWV4WX5XK6NR06PEWS5Y8JNQ', 'scan.completed', 'pending', 0, 0, '2025-06-03 15:00:00.832+00', '2025-06-06 15:00:00.832+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX64D6W5EW84PXAW70ZB', '2025-06-03 15:00:00.832+00', '01JWV4WX0A1JT237E78231X6M0', '01JWV4WX5XK6NR06PEWS5Y8JNQ', 'scan.completed', 'pending', 0, 0, '2025-06-03 15:00:00.832+00', '2025-06-06 15:00:00.832+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX6HPA9J29M8Z2R1JP18', '2025-06-03 15:00:00.848+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWV4WX6DHRTVM101W2KP41J8', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.848+00', '2025-06-06 15:00:00.848+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX6M1ZBNSEGXD8E4Q1C2', '2025-06-03 15:00:00.848+00', '01JWV4WX0A1JT237E78231X6M0', '01JWV4WX6DHRTVM101W2KP41J8', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.848+00', '2025-06-06 15:00:00.848+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX71E96JZW4T48A3J5C1', '2025-06-03 15:00:00.864+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWV4WX6XFDSAGG25TPPCK1MP', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.864+00', '2025-06-06 15:00:00.864+00');
INSERT INTO public.deliveries VALUES ('01JWV4WX74EWZCG12171SK7YEN', '2025-06-03 15:00:00.864+00', '01JWV4WX0A1JT237E78231X6M0', '01JWV4WX6XFDSAGG25TPPCK1MP', 'declaration.published', 'pending', 0, 0, '2025-06-03 15:00:00.864+00', '2025-06-06 15:00:00.864+00');
INSERT INTO public.deliveries VALUES ('01JWWE38QN8EAQ799PFRDPHXQP', '2025-06-04 03:00:00.884+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWWE38QH84JVWNX1E1MWA7QE', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.884+00', '2025-06-07 03:00:00.884+00');
INSERT INTO public.deliveries VALUES ('01JWWE38QR6VDM7TADKJWCT8G3', '2025-06-04 03:00:00.884+00', '01JWV4WX0A1JT237E78231X6M0', '01JWWE38QH84JVWNX1E1MWA7QE', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.884+00', '2025-06-07 03:00:00.884+00');
INSERT INTO public.deliveries VALUES ('01JWWE38R958D6A7JBY3QMK92H', '2025-06-04 03:00:00.904+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWWE38R55M0STPWC0ZFWWBZ8', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.904+00', '2025-06-07 03:00:00.904+00');
INSERT INTO public.deliveries VALUES ('01JWWE38RC8QGVNJ7A6C5KN86T', '2025-06-04 03:00:00.904+00', '01JWV4WX0A1JT237E78231X6M0', '01JWWE38R55M0STPWC0ZFWWBZ8', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.904+00', '2025-06-07 03:00:00.904+00');
INSERT INTO public.deliveries VALUES ('01JWWE38RMFC41KMV439N57HGF', '2025-06-04 03:00:00.914+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWWE38RGDB8JFE3N3GQ1ZQFJ', 'declaration.outdated', 'pending', 0, 0, '2025-06-04 03:00:00.914+00', '2025-06-07 03:00:00.914+00');
INSERT INTO public.deliveries VALUES ('01JWWE38RNGQCTCK8SS0MPYPC8', '2025-06-04 03:00:00.914+00', '01JWV4WX0A1JT237E78231X6M0', '01JWWE38RGDB8JFE3N3GQ1ZQFJ', 'declaration.outdated', 'pending', 0, 0, '2025-06-04 03:00:00.914+00', '2025-06-07 03:00:00.914+00');
INSERT INTO public.deliveries VALUES ('01JWWE38S6A23SXGXT1GVR20PM', '2025-06-04 03:00:00.932+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWWE38S2MJW8ANSC2K2ZK31X', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.932+00', '2025-06-07 03:00:00.932+00');
INSERT INTO public.deliveries VALUES ('01JWWE38S8FCK1NKZF45NF3M4J', '2025-06-04 03:00:00.932+00', '01JWV4WX0A1JT237E78231X6M0', '01JWWE38S2MJW8ANSC2K2ZK31X', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.932+00', '2025-06-07 03:00:00.932+00');
INSERT INTO public.deliveries VALUES ('01JWWE38TAYXW25E5YRN7CEP8D', '2025-06-04 03:00:00.968+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWWE38T6AGNYTQAG7AGTCS43', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.968+00', '2025-06-07 03:00:00.968+00');
INSERT INTO public.deliveries VALUES ('01JWWE38TCSD5P4M41S3Q9DBJ9', '2025-06-04 03:00:00.968+00', '01JWV4WX0A1JT237E78231X6M0', '01JWWE38T6AGNYTQAG7AGTCS43', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.968+00', '2025-06-07 03:00:00.968+00');
INSERT INTO public.deliveries VALUES ('01JWWE38TYQMSKQHVKJ462B8CG', '2025-06-04 03:00:00.988+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWWE38TT4D6QJQX1XV50PXB4', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.988+00', '2025-06-07 03:00:00.988+00');
INSERT INTO public.deliveries VALUES ('01JWWE38V0A2BJ13V7M13XQ91H', '2025-06-04 03:00:00.988+00', '01JWV4WX0A1JT237E78231X6M0', '01JWWE38TT4D6QJQX1XV50PXB4', 'scan.completed', 'pending', 0, 0, '2025-06-04 03:00:00.988+00', '2025-06-07 03:00:00.988+00');
INSERT INTO public.deliveries VALUES ('01JWXQ9MBHF6S1FQ61Y521KT9G', '2025-06-04 15:00:01.008+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWXQ9MBED8A5QK2Z3K86698T', 'scan.completed', 'pending', 0, 0, '2025-06-04 15:00:01.008+00', '2025-06-07 15:00:01.008+00');
INSERT INTO public.deliveries VALUES ('01JWXQ9MBM92398XDK6FZHRGPE', '2025-06-04 15:00:01.008+00', '01JWV4WX0A1JT237E78231X6M0', '01JWXQ9MBED8A5QK2Z3K86698T', 'scan.completed', 'pending', 0, 0, '2025-06-04 15:00:01.008+00', '2025-06-07 15:00:01.008+00');
INSERT INTO public.deliveries VALUES ('01JWXQ9MC4TV83BZQ0M9Z59BP6', '2025-06-04 15:00:01.026+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWXQ9MC0JJ0NDEQJ3Z98WD5T', 'scan.failed', 'pending', 0, 0, '2025-06-04 15:00:01.026+00', '2025-06-07 15:00:01.026+00');
INSERT INTO public.deliveries VALUES ('01JWXQ9MC5QP3SDD6HNMQNT9R4', '2025-06-04 15:00:01.026+00', '01JWV4WX0A1JT237E78231X6M0', '01JWXQ9MC0JJ0NDEQJ3Z98WD5T', 'scan.failed', 'pending', 0, 0, '2025-06-04 15:00:01.026+00', '2025-06-07 15:00:01.026+00');
INSERT INTO public.deliveries VALUES ('01JWZ0FZWRHFKEFK70E6GNYTVK', '2025-06-05 03:00:01.046+00', '01JWV4WWZWKYZ06QGECBX6HB67', '01JWZ0FZWMDMFW7H7DJ7J0EN16', 'scan.completed', 'pending', 0, 0, '2025-06-05 03:00:01.046+00', '2025-06-08 03:00:01.046+00');
INSERT INTO public.deliveries VALUES ('01JWZ0FZWSP7NVMHRYRY14595A', '2025-06-05 03:00:01.046+00', '01JWV4WX0A1JT237E78231X6M0', '01JWZ0FZWMDMFW7H7DJ7J0EN16', 'scan.completed', 'pending', 0, 0, '2025-06-05 03:00:01.046+00', '2025-06-08 03:00:01.046+00');
INSERT INTO public.events VALUES ('01JWV4WX3TXB7MS5BSMNSAK6S7', '2025-06-03 15:00:00.764+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWV4WX3TXB7MS5BSMNSAK6S7","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-03T15:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"scan","id":"01JWV4WX3NJG5VCH2FSD9PCE76","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"nightly","external_id":null,"created_at":"2025-06-03T15:00:00+00:00","finished_at":"2025-06-03T15:00:00+00:00","pages_assessed":4,"pages_failed":0,"open_findings":4,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWV4WX3NJG5VCH2FSD9PCE76"}}');
INSERT INTO public.events VALUES ('01JWV4WX4ACVEVJEDRTAY19X1G', '2025-06-03 15:00:00.78+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'declaration.published', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWV4WX4ACVEVJEDRTAY19X1G","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-03T15:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"declaration","id":"01JWV4WX456XTHHXMS7XD9TGWB","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"locale":"de","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-03T15:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO public.events VALUES ('01JWV4WX4S0N1DYZY3J796HNQ3', '2025-06-03 15:00:00.796+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'declaration.published', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWV4WX4S0N1DYZY3J796HNQ3","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-03T15:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"declaration","id":"01JWV4WX4NQQNATGNBDV0AFWHC","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"locale":"de-DE","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":["1.1.1","2.4.4","4.1.2"],"published_at":"2025-06-03T15:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO public.events VALUES ('01JWV4WX59AYHE362XFBYGV388', '2025-06-03 15:00:00.812+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'declaration.published', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWV4WX59AYHE362XFBYGV388","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-03T15:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"declaration","id":"01JWV4WX55CJ0RMSVZ98EWNYJA","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"locale":"de-x-sample","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-03T15:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO public.events VALUES ('01JWV4WX5XK6NR06PEWS5Y8JNQ', '2025-06-03 15:00:00.832+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX26T9PGPPM73J98586T', '{"id":"01JWV4WX5XK6NR06PEWS5Y8JNQ","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-03T15:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX26T9PGPPM73J98586T","external_id":null},"data":{"object":"scan","id":"01JWV4WX5SPZ2VKS0J0P6SZG3P","mode":"LIVE","site":{"id":"01JWV4WX26T9PGPPM73J98586T","name":"clean","url":"https://site.example/"},"status":"completed","scanner":"default","external_id":null,"created_at":"2025-06-03T15:00:00+00:00","finished_at":"2025-06-03T15:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":0,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":0,"minor":0},"failed_criteria":[],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWV4WX5SPZ2VKS0J0P6SZG3P"}}');
INSERT INTO public.events VALUES ('01JWV4WX6DHRTVM101W2KP41J8', '2025-06-03 15:00:00.848+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'declaration.published', '01JWV4WX26T9PGPPM73J98586T', '{"id":"01JWV4WX6DHRTVM101W2KP41J8","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-03T15:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX26T9PGPPM73J98586T","external_id":null},"data":{"object":"declaration","id":"01JWV4WX6A7KNQ99EJG3JDAH0F","mode":"LIVE","site":{"id":"01JWV4WX26T9PGPPM73J98586T","name":"clean","url":"https://site.example/"},"locale":"de","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-03T15:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO public.events VALUES ('01JWV4WX6XFDSAGG25TPPCK1MP', '2025-06-03 15:00:00.864+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'declaration.published', '01JWV4WX26T9PGPPM73J98586T', '{"id":"01JWV4WX6XFDSAGG25TPPCK1MP","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-03T15:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX26T9PGPPM73J98586T","external_id":null},"data":{"object":"declaration","id":"01JWV4WX6T7W40G38C9Q7CZ2XJ","mode":"LIVE","site":{"id":"01JWV4WX26T9PGPPM73J98586T","name":"clean","url":"https://site.example/"},"locale":"de","version":2,"current":true,"html":"<h1>Ohne Barrieren</h1>","conformance_status":"full","assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-03T15:00:00+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}');
INSERT INTO public.events VALUES ('01JWWE38QH84JVWNX1E1MWA7QE', '2025-06-04 03:00:00.884+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWWE38QH84JVWNX1E1MWA7QE","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-04T03:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"scan","id":"01JWWE38QEX0QRWCKCZF8A1HY6","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"nightly","external_id":null,"created_at":"2025-06-04T03:00:00+00:00","finished_at":"2025-06-04T03:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":2,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":1,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":{"new":2,"fixed":0,"new_criteria":[]},"error":null,"report_url":"https://bridge.example/scans/01JWWE38QEX0QRWCKCZF8A1HY6"}}');
INSERT INTO public.events VALUES ('01JWWE38R55M0STPWC0ZFWWBZ8', '2025-06-04 03:00:00.904+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWWE38R55M0STPWC0ZFWWBZ8","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-04T03:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":"41"},"data":{"object":"scan","id":"01JWWE38R2HGM8WRA4M39ET0V9","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"editor","external_id":"41","created_at":"2025-06-04T03:00:00+00:00","finished_at":"2025-06-04T03:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":1,"minor":0},"failed_criteria":["4.1.2"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWWE38R2HGM8WRA4M39ET0V9"}}');
INSERT INTO public.events VALUES ('01JWWE38RGDB8JFE3N3GQ1ZQFJ', '2025-06-04 03:00:00.914+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'declaration.outdated', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWWE38RGDB8JFE3N3GQ1ZQFJ","object":"event","type":"declaration.outdated","api_version":"1","created_at":"2025-06-04T03:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"declaration","id":"01JWV4WX456XTHHXMS7XD9TGWB","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"locale":"de","version":1,"current":true,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"published_at":"2025-06-03T15:00:00+00:00","reviewed_at":null,"outdated":true,"outdated_at":"2025-06-04T03:00:00+00:00","outdated_reason":"findings_changed","outdated_criteria":["4.1.2"]},"previous":{"outdated":false,"outdated_reason":null}}');
INSERT INTO public.events VALUES ('01JWWE38S2MJW8ANSC2K2ZK31X', '2025-06-04 03:00:00.932+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWWE38S2MJW8ANSC2K2ZK31X","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-04T03:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"scan","id":"01JWWE38RYC40NH9X4GWC4JQXN","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"a11y-bridge-sample","external_id":null,"created_at":"2025-06-04T03:00:00+00:00","finished_at":"2025-06-04T03:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWWE38RYC40NH9X4GWC4JQXN"}}');
INSERT INTO public.events VALUES ('01JWWE38SPWTKQH01HGR1TYKV3', '2025-06-04 03:00:00.952+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'TEST', 'scan.completed', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWWE38SPWTKQH01HGR1TYKV3","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-04T03:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"TEST","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"scan","id":"01JWWE38SJ2ZFKM2M4DWXVVBCC","mode":"TEST","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"default","external_id":null,"created_at":"2025-06-04T03:00:00+00:00","finished_at":"2025-06-04T03:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWWE38SJ2ZFKM2M4DWXVVBCC"}}');
INSERT INTO public.events VALUES ('01JWWE38T6AGNYTQAG7AGTCS43', '2025-06-04 03:00:00.968+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX15HK3H0HKERNNXBT9P', '{"id":"01JWWE38T6AGNYTQAG7AGTCS43","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-04T03:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX15HK3H0HKERNNXBT9P","external_id":null},"data":{"object":"scan","id":"01JWWE38T1S03G87GMX0AW9J76","mode":"LIVE","site":{"id":"01JWV4WX15HK3H0HKERNNXBT9P","name":"staged","url":"https://site.example/"},"status":"completed","scanner":"default","external_id":null,"created_at":"2025-06-04T03:00:00+00:00","finished_at":"2025-06-04T03:00:00+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWWE38T1S03G87GMX0AW9J76"}}');
INSERT INTO public.events VALUES ('01JWWE38TT4D6QJQX1XV50PXB4', '2025-06-04 03:00:00.988+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX1PHD72X6PPB27VQ17N', '{"id":"01JWWE38TT4D6QJQX1XV50PXB4","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-04T03:00:00+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX1PHD72X6PPB27VQ17N","external_id":null},"data":{"object":"scan","id":"01JWWE38TPMF3BMM6R6DRP615Y","mode":"LIVE","site":{"id":"01JWV4WX1PHD72X6PPB27VQ17N","name":"pa11y","url":"https://site.example/"},"status":"completed","scanner":"pa11y-ci","external_id":null,"created_at":"2025-06-04T03:00:00+00:00","finished_at":"2025-06-04T03:00:00+00:00","pages_assessed":2,"pages_failed":0,"open_findings":1,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"error":null,"report_url":"https://bridge.example/scans/01JWWE38TPMF3BMM6R6DRP615Y"}}');
INSERT INTO public.events VALUES ('01JWXQ9MBED8A5QK2Z3K86698T', '2025-06-04 15:00:01.008+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWXQ9MBED8A5QK2Z3K86698T","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-04T15:00:01+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"scan","id":"01JWXQ9MBAEH4TPVGYERYQ0PYF","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"nightly","external_id":null,"created_at":"2025-06-04T15:00:01+00:00","finished_at":"2025-06-04T15:00:00+00:00","pages_assessed":1,"pages_failed":1,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":1,"minor":0},"failed_criteria":["2.4.4"],"diff":{"new":0,"fixed":0,"new_criteria":[]},"error":null,"report_url":"https://bridge.example/scans/01JWXQ9MBAEH4TPVGYERYQ0PYF"}}');
INSERT INTO public.events VALUES ('01JWXQ9MC0JJ0NDEQJ3Z98WD5T', '2025-06-04 15:00:01.026+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.failed', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWXQ9MC0JJ0NDEQJ3Z98WD5T","object":"event","type":"scan.failed","api_version":"1","created_at":"2025-06-04T15:00:01+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"scan","id":"01JWXQ9MBWKGPNV9C54MX8PXP6","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"status":"failed","scanner":"nightly","external_id":null,"created_at":"2025-06-04T15:00:01+00:00","finished_at":"2025-06-04T15:00:01+00:00","pages_assessed":0,"pages_failed":0,"open_findings":0,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":0,"minor":0},"failed_criteria":[],"diff":null,"error":"Browser abgestürzt","report_url":"https://bridge.example/scans/01JWXQ9MBWKGPNV9C54MX8PXP6"}}');
INSERT INTO public.events VALUES ('01JWZ0FZWMDMFW7H7DJ7J0EN16', '2025-06-05 03:00:01.046+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'scan.completed', '01JWV4WX0N7VWTMWMMQYBFSBYR', '{"id":"01JWZ0FZWMDMFW7H7DJ7J0EN16","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T03:00:01+00:00","org_id":"01JWV4WWXCBRGJCYJD6GXWG08C","mode":"LIVE","context":{"site_id":"01JWV4WX0N7VWTMWMMQYBFSBYR","external_id":null},"data":{"object":"scan","id":"01JWZ0FZWGCDVX478SJ0M5MND9","mode":"LIVE","site":{"id":"01JWV4WX0N7VWTMWMMQYBFSBYR","name":"bakery","url":"https://site.example/"},"status":"completed","scanner":"nightly","external_id":null,"created_at":"2025-06-05T03:00:01+00:00","finished_at":"2025-06-05T03:00:01+00:00","pages_assessed":3,"pages_failed":0,"open_findings":4,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":{"new":1,"fixed":3,"new_criteria":[]},"error":null,"report_url":"https://bridge.example/scans/01JWZ0FZWGCDVX478SJ0M5MND9"}}');
INSERT INTO public.findings VALUES ('01JWV4WX3NJG5VCH2FSD9PCE76', 0, 'link-name', 'https://site.example/', 'moderate', '["2.4.4"]', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWV4WX3NJG5VCH2FSD9PCE76', 1, 'link-name', 'https://site.example/kontakt/', 'moderate', '["2.4.4"]', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWV4WX3NJG5VCH2FSD9PCE76', 2, 'link-name', 'https://site.example/karte/', 'moderate', '["2.4.4"]', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWV4WX3NJG5VCH2FSD9PCE76', 3, 'image-alt', 'https://site.example/', 'critical', '["1.1.1"]', NULL, 'main img', '<img src="/bilder/brot.jpg">', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWV4WX3NJG5VCH2FSD9PCE76', 4, 'region', 'https://site.example/', 'moderate', '["1.3.1"]', NULL, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.findings VALUES ('01JWWE38QEX0QRWCKCZF8A1HY6', 0, 'link-name', 'https://site.example/aktion/', 'moderate', '["2.4.4"]', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, false, true);
INSERT INTO public.findings VALUES ('01JWWE38QEX0QRWCKCZF8A1HY6', 1, 'image-alt', 'https://site.example/aktion/', 'critical', '["1.1.1"]', NULL, 'main img', '<img src="/bilder/torte.jpg">', NULL, NULL, false, true);
INSERT INTO public.findings VALUES ('01JWWE38R2HGM8WRA4M39ET0V9', 0, 'label', 'https://site.example/kontakt/', 'moderate', '["4.1.2"]', NULL, '#name', '<input id="name" name="name">', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWWE38RYC40NH9X4GWC4JQXN', 0, 'image-alt', 'https://site.example/', 'critical', '["1.1.1"]', NULL, 'main img', '<img src="/bilder/muster.jpg">', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWWE38SJ2ZFKM2M4DWXVVBCC', 0, 'image-alt', 'https://site.example/', 'critical', '["1.1.1"]', NULL, 'main img', '<img src="/bilder/entwurf.jpg">', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWWE38T1S03G87GMX0AW9J76', 0, 'image-alt', 'https://staging.site.example/', 'critical', '["1.1.1"]', NULL, 'main img', '<img src="/bilder/logo.jpg">', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWWE38TPMF3BMM6R6DRP615Y', 0, 'image-alt', 'https://site.example/', 'critical', '["1.1.1"]', 'Help for image-alt', 'html > body > img', '<img></img>', 'It scrolls.', NULL, false, false);
INSERT INTO public.findings VALUES ('01JWWE38TPMF3BMM6R6DRP615Y', 1, 'meta-viewport', 'https://site.example/', 'moderate', '["1.4.4"]', 'Help for meta-viewport', 'html > body > meta', '<meta></meta>', 'It scrolls.', NULL, true, false);
INSERT INTO public.findings VALUES ('01JWXQ9MBAEH4TPVGYERYQ0PYF', 0, 'link-name', 'https://site.example/kontakt/', 'moderate', '["2.4.4"]', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWZ0FZWGCDVX478SJ0M5MND9', 0, 'link-name', 'https://site.example/', 'moderate', '["2.4.4"]', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWZ0FZWGCDVX478SJ0M5MND9', 1, 'link-name', 'https://site.example/kontakt/', 'moderate', '["2.4.4"]', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWZ0FZWGCDVX478SJ0M5MND9', 2, 'link-name', 'https://site.example/karte/', 'moderate', '["2.4.4"]', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, false, false);
INSERT INTO public.findings VALUES ('01JWZ0FZWGCDVX478SJ0M5MND9', 3, 'image-alt', 'https://site.example/karte/', 'critical', '["1.1.1"]', NULL, 'main img', '<img src="/bilder/kuchen.jpg">', NULL, NULL, false, true);
INSERT INTO public.findings VALUES ('01JWZ0FZWGCDVX478SJ0M5MND9', 4, 'region', 'https://site.example/', 'moderate', '["1.3.1"]', NULL, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.keys VALUES ('01JWV4WWXGV5E0EFCXG6M39HXN', '2025-06-03 15:00:00.562+00', '["sites:manage", "webhooks:manage", "scans:read", "scans:write", "declarations:read", "declarations:write"]', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'CRM', 'f9d896a5b3e19b4ee382770d1951f10c3b1ac3bede7c9af27e3af8293f72ff38', 'a9bc', NULL);
INSERT INTO public.keys VALUES ('01JWV4WWXRZ6QBW09K4JHDET8S', '2025-06-03 15:00:00.57+00', '["sites:manage", "webhooks:manage", "scans:read", "scans:write", "declarations:read", "declarations:write"]', '01JWV4WWXCBRGJCYJD6GXWG08C', 'TEST', 'CRM', '7152f8e8781811736afb98f925db6b2f627db0e116f00a74965645628a03ca2a', '3c77', NULL);
INSERT INTO public.links VALUES ('01JWV4WWYSV8MVHN8K69R6A0TJ', '2025-06-03 15:00:00.604+00', 'invitation', '3dd9469b9a59beea9b4a6fedcb18bc26b34c859ca60d7d6df7ac2ac221c05c27', '2025-06-10 15:00:00.596+00', 'invited@agency.example', '01JWV4WWXCBRGJCYJD6GXWG08C', 'admin', '');
INSERT INTO public.memberships VALUES ('01JWV4WWXCBRGJCYJD6GXWG08C', '01JWV4WWZ0BKK18MYD6B01HEQ8', 'owner');
INSERT INTO public.memberships VALUES ('01JWV4WWXCBRGJCYJD6GXWG08C', '01JWV4WWZDDBN3GNPKQP4P103P', 'member');
INSERT INTO public.organisations VALUES ('01JWV4WWXCBRGJCYJD6GXWG08C', '2025-06-03 15:00:00.558+00', 'Agentur Süd', NULL);
INSERT INTO public.page_states VALUES ('01JWV4WX26T9PGPPM73J98586T', 'LIVE', 'default', '226b6097bfc162bb0d06c1fbc9d6de49af744231cfdce5a13a824b4dd3c4aad4', '2025-06-03 15:00:00+00', '{}');
INSERT INTO public.page_states VALUES ('01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'editor', '774c8784ece9bf58ebfff807e5e8f484d89129214ce9778e6b8bb0eb75ed3523', '2025-06-04 03:00:00+00', '{"label": {"severities": {"moderate": 1}, "criteria": ["4.1.2"], "marks": [2973446298, 1059324883]}}');
INSERT INTO public.page_states VALUES ('01JWV4WX0N7VWTMWMMQYBFSBYR', 'TEST', 'default', '226b6097bfc162bb0d06c1fbc9d6de49af744231cfdce5a13a824b4dd3c4aad4', '2025-06-04 03:00:00+00', '{"image-alt": {"severities": {"critical": 1}, "criteria": ["1.1.1"], "marks": [446777194, 3997500524]}}');
INSERT INTO public.page_states VALUES ('01JWV4WX15HK3H0HKERNNXBT9P', 'LIVE', 'default', 'cbca4e94b6f70e73e4a0fae86c5ab0fe05d299cbd6ea162c94f3a4259b8e40c5', '2025-06-04 03:00:00+00', '{"image-alt": {"severities": {"critical": 1}, "criteria": ["1.1.1"], "marks": [3997500524, 3121373350]}}');
INSERT INTO public.page_states VALUES ('01JWV4WX1PHD72X6PPB27VQ17N', 'LIVE', 'pa11y-ci', '226b6097bfc162bb0d06c1fbc9d6de49af744231cfdce5a13a824b4dd3c4aad4', '2025-06-04 03:00:00+00', '{"image-alt": {"severities": {"critical": 1}, "criteria": ["1.1.1"], "marks": [20578992, 915286497]}}');
INSERT INTO public.page_states VALUES ('01JWV4WX1PHD72X6PPB27VQ17N', 'LIVE', 'pa11y-ci', '774c8784ece9bf58ebfff807e5e8f484d89129214ce9778e6b8bb0eb75ed3523', '2025-06-04 03:00:00+00', '{}');
INSERT INTO public.page_states VALUES ('01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'nightly', '226b6097bfc162bb0d06c1fbc9d6de49af744231cfdce5a13a824b4dd3c4aad4', '2025-06-05 03:00:01+00', '{"link-name": {"severities": {"moderate": 1}, "criteria": ["2.4.4"], "marks": [742698260, 1385516910]}}');
INSERT INTO public.page_states VALUES ('01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'nightly', '774c8784ece9bf58ebfff807e5e8f484d89129214ce9778e6b8bb0eb75ed3523', '2025-06-05 03:00:01+00', '{"link-name": {"severities": {"moderate": 1}, "criteria": ["2.4.4"], "marks": [742698260, 1385516910]}}');
INSERT INTO public.page_states VALUES ('01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'nightly', 'a63dad6beddad893d174d17a27798126a4b05eb276938bff07cec83067d5c45e', '2025-06-05 03:00:01+00', '{"link-name": {"severities": {"moderate": 1}, "criteria": ["2.4.4"], "marks": [742698260, 1385516910]}, "image-alt": {"severities": {"critical": 1}, "criteria": ["1.1.1"], "marks": [3997500524, 2339091636]}}');
INSERT INTO public.people VALUES ('01JWV4WWZ0BKK18MYD6B01HEQ8', '2025-06-03 15:00:00.61+00', 'owner@agency.example', '$argon2id$v=19$m=19456,t=2,p=1$F5+gXFIOzooPnY83gy8yAA$EVAuUQNDL246prosaHhERyrdtstoEkQwUykVgmjJuO4', 'en');
INSERT INTO public.people VALUES ('01JWV4WWZDDBN3GNPKQP4P103P', '2025-06-03 15:00:00.624+00', 'member@agency.example', '$argon2id$v=19$m=19456,t=2,p=1$XypJ10ybYQUIE0tygb5cyA$RgHSyph8eq3NtgcRpLr2OTs9yO4MD0Hjb2QFHoSwVH4', 'en');
INSERT INTO public.scans VALUES ('01JWV4WX3NJG5VCH2FSD9PCE76', '2025-06-03 15:00:00.76+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'completed', 'nightly', NULL, NULL, NULL, '2025-06-03 15:00:00.754+00', NULL, 4, 0, 4, 1, '{"critical": 1, "serious": 0, "moderate": 3, "minor": 0}', '["1.1.1", "2.4.4"]', NULL, 4);
INSERT INTO public.scans VALUES ('01JWV4WX5SPZ2VKS0J0P6SZG3P', '2025-06-03 15:00:00.828+00', '01JWV4WX26T9PGPPM73J98586T', 'LIVE', 'completed', 'default', NULL, NULL, NULL, '2025-06-03 15:00:00.822+00', NULL, 1, 0, 0, 0, '{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}', '[]', NULL, 0);
INSERT INTO public.scans VALUES ('01JWWE38QEX0QRWCKCZF8A1HY6', '2025-06-04 03:00:00.88+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'completed', 'nightly', NULL, NULL, NULL, '2025-06-04 03:00:00.874+00', NULL, 1, 0, 2, 0, '{"critical": 1, "serious": 0, "moderate": 1, "minor": 0}', '["1.1.1", "2.4.4"]', '{"new": 2, "fixed": 0, "new_criteria": []}', 6);
INSERT INTO public.scans VALUES ('01JWWE38R2HGM8WRA4M39ET0V9', '2025-06-04 03:00:00.9+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'completed', 'editor', '41', 'edcb08d6b050816677d0abe931120b7ec513790e9192a5315ae01569bb3aef60', NULL, '2025-06-04 03:00:00.894+00', NULL, 1, 0, 1, 0, '{"critical": 0, "serious": 0, "moderate": 1, "minor": 0}', '["4.1.2"]', NULL, 7);
INSERT INTO public.scans VALUES ('01JWWE38RYC40NH9X4GWC4JQXN', '2025-06-04 03:00:00.928+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'completed', 'a11y-bridge-sample', NULL, NULL, NULL, '2025-06-04 03:00:00.924+00', NULL, 1, 0, 1, 0, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', NULL, NULL);
INSERT INTO public.scans VALUES ('01JWWE38SJ2ZFKM2M4DWXVVBCC', '2025-06-04 03:00:00.948+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'TEST', 'completed', 'default', NULL, NULL, NULL, '2025-06-04 03:00:00.942+00', NULL, 1, 0, 1, 0, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', NULL, 1);
INSERT INTO public.scans VALUES ('01JWWE38T1S03G87GMX0AW9J76', '2025-06-04 03:00:00.964+00', '01JWV4WX15HK3H0HKERNNXBT9P', 'LIVE', 'completed', 'default', NULL, NULL, NULL, '2025-06-04 03:00:00.958+00', NULL, 1, 0, 1, 0, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', NULL, 1);
INSERT INTO public.scans VALUES ('01JWWE38TPMF3BMM6R6DRP615Y', '2025-06-04 03:00:00.984+00', '01JWV4WX1PHD72X6PPB27VQ17N', 'LIVE', 'completed', 'pa11y-ci', NULL, NULL, NULL, '2025-06-04 03:00:00.978+00', NULL, 2, 0, 1, 1, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', NULL, 1);
INSERT INTO public.scans VALUES ('01JWXQ9MBAEH4TPVGYERYQ0PYF', '2025-06-04 15:00:01.004+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'completed', 'nightly', NULL, NULL, NULL, '2025-06-04 15:00:00.998+00', NULL, 1, 1, 1, 0, '{"critical": 0, "serious": 0, "moderate": 1, "minor": 0}', '["2.4.4"]', '{"new": 0, "fixed": 0, "new_criteria": []}', 7);
INSERT INTO public.scans VALUES ('01JWXQ9MBWKGPNV9C54MX8PXP6', '2025-06-04 15:00:01.022+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'failed', 'nightly', NULL, NULL, NULL, '2025-06-04 15:00:01.018+00', 'Browser abgestürzt', 0, 0, 0, 0, '{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}', '[]', NULL, NULL);
INSERT INTO public.scans VALUES ('01JWZ0FZWGCDVX478SJ0M5MND9', '2025-06-05 03:00:01.042+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'completed', 'nightly', NULL, NULL, NULL, '2025-06-05 03:00:01.036+00', NULL, 3, 0, 4, 1, '{"critical": 1, "serious": 0, "moderate": 3, "minor": 0}', '["1.1.1", "2.4.4"]', '{"new": 1, "fixed": 3, "new_criteria": []}', 5);
INSERT INTO public.scans VALUES ('01JWZ0FZX01FP8CG73ED1H5FBV', '2025-06-05 03:00:01.058+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', 'running', 'nightly', '42', NULL, '2025-06-05 05:00:01.054+00', NULL, NULL, 0, 0, 0, 0, '{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}', '[]', NULL, NULL);
INSERT INTO public.sign_ins VALUES ('f1dedc7515859f90b816716c8eaedb46110fa72b48fbd2b7799470d73378c3aa', '01JWV4WWZ0BKK18MYD6B01HEQ8', '2025-06-17 15:00:00.612+00');
INSERT INTO public.sign_ins VALUES ('1a2218c18b6a0b1d12d949921ff4600edeaeacb8d4e566b9cd82e1b288c1d009', '01JWV4WWZDDBN3GNPKQP4P103P', '2025-06-17 15:00:00.626+00');
INSERT INTO public.sites VALUES ('01JWV4WX2PM56CXP7XHF1C0XZ9', '2025-06-03 15:00:00.728+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'unscanned', 'https://site.example/', NULL, 365, NULL, NULL);
INSERT INTO public.sites VALUES ('01JWV4WX26T9PGPPM73J98586T', '2025-06-03 15:00:00.712+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'clean', 'https://site.example/', NULL, 365, '2025-06-03 15:00:00.854+00', NULL);
INSERT INTO public.sites VALUES ('01JWV4WX15HK3H0HKERNNXBT9P', '2025-06-03 15:00:00.68+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'staged', 'https://site.example/', NULL, 365, '2025-06-04 03:00:00.954+00', NULL);
INSERT INTO public.sites VALUES ('01JWV4WX1PHD72X6PPB27VQ17N', '2025-06-03 15:00:00.696+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'pa11y', 'https://site.example/', NULL, 365, '2025-06-04 03:00:00.974+00', NULL);
INSERT INTO public.sites VALUES ('01JWV4WX0N7VWTMWMMQYBFSBYR', '2025-06-03 15:00:00.664+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'bakery', 'https://site.example/', NULL, 365, '2025-06-05 03:00:01.052+00', '2025-06-04 03:00:00.938+00');
INSERT INTO public.standings VALUES ('01JWV4WX26T9PGPPM73J98586T', 'LIVE', '{"default": 0}', '{}', '{}', '[0]', NULL);
INSERT INTO public.standings VALUES ('01JWV4WX0N7VWTMWMMQYBFSBYR', 'TEST', '{"default": 1749006000.0}', '{"critical": 1}', '{"1.1.1": 1}', '[1]', NULL);
INSERT INTO public.standings VALUES ('01JWV4WX15HK3H0HKERNNXBT9P', 'LIVE', '{"default": 1749006000.0}', '{"critical": 1}', '{"1.1.1": 1}', '[1]', NULL);
INSERT INTO public.standings VALUES ('01JWV4WX1PHD72X6PPB27VQ17N', 'LIVE', '{"pa11y-ci": 0}', '{"critical": 1}', '{"1.1.1": 1}', '[1]', NULL);
INSERT INTO public.standings VALUES ('01JWV4WX0N7VWTMWMMQYBFSBYR', 'LIVE', '{"nightly": 1749092401.0, "editor": 1749006000.0}', '{"moderate": 4, "critical": 1}', '{"2.4.4": 3, "1.1.1": 1, "4.1.2": 1}', '[4, 6, 7, 7, 5]', '{"new": 1, "fixed": 3, "new_criteria": []}');
INSERT INTO public.subscriptions VALUES ('01JWV4WWZWKYZ06QGECBX6HB67', '2025-06-03 15:00:00.638+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', '01JWV4WWXGV5E0EFCXG6M39HXN', 'https://127.0.0.1/json', NULL, '', 'json', 'de', false, '["*"]', NULL, 8, '[{"sealed": "gAAAAABrNxKx6-myYOtLk3jjluY9XUQqIz3ckTiuBsKb7tAt4E485yLFmmG_eOeZaKin4usPNuMO-svrw3JAqVZ4SJYEjrHbHcbd_SseFt9bISQU5tZXWNKATPBgovr1qRYWTLxqo7fS8DwGVILsuR2feepwAl4mAQ==", "until": null}]', 'PAUSED', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.subscriptions VALUES ('01JWV4WX0A1JT237E78231X6M0', '2025-06-03 15:00:00.652+00', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', '01JWV4WWXGV5E0EFCXG6M39HXN', 'https://127.0.0.1/…', 'gAAAAABrNxKxLsSVtWvQs0TK5Pu9WMTD-n--FjFUHCkTbT8zN7ShMulZD4qFFlZMcf2GH2d67KSt8O5ntPZF6pAyCmRgPHTLUQDWiM7i9Tz-0HmAc9AxmJo=', '', 'slack', 'de', false, '["*"]', NULL, 8, '[{"sealed": "gAAAAABrNxKxEQKgSuOdGJgQ8q8Tg--LnJ78smWZMxxiNzWN2UX0tPUSa9i5DGeafbI8wEpGoh3jXllLso9lWUiqtWXHRMM45cdVAUChUk8054N7yXNagN27t0iDeqa3CIqK8wiBW6Huv8CuXUNhoWsWOraD90lhjg==", "until": null}]', 'PAUSED', NULL, 0, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('01JWV4WX0YRRPZ408F24QS1P12', '2025-06-03 15:00:00.672+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'Token', 'b9ba54165eb3b88baad02f0de6af05661c744bc72292cbd8896af85b021384fc', '77e6', NULL);
INSERT INTO public.tokens VALUES ('01JWV4WX1EWNA7AFS73Y2EP6XS', '2025-06-03 15:00:00.688+00', '01JWV4WX15HK3H0HKERNNXBT9P', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'Token', 'effe657d70f70bc89a2b7974a9085aaf7a408474669e9d8121d3b22062a2737a', 'd9d1', NULL);
INSERT INTO public.tokens VALUES ('01JWV4WX1X1SNVE2A8WA1GMFHT', '2025-06-03 15:00:00.704+00', '01JWV4WX1PHD72X6PPB27VQ17N', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'Token', '3b967bf40ff4f5ac1d5de69c3b6ecdabbd76bfc177dd941883546e7090a7dcbe', 'c607', NULL);
INSERT INTO public.tokens VALUES ('01JWV4WX2DSWMWNKHYM2QSWBJR', '2025-06-03 15:00:00.72+00', '01JWV4WX26T9PGPPM73J98586T', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'Token', 'b9518b73643a6307315a563a4160b8419427710319c232cf97ec7696faf4443e', 'cbf0', NULL);
INSERT INTO public.tokens VALUES ('01JWV4WX2XP0E2S5WCC55E3R6G', '2025-06-03 15:00:00.736+00', '01JWV4WX2PM56CXP7XHF1C0XZ9', '01JWV4WWXCBRGJCYJD6GXWG08C', 'LIVE', 'Token', 'a4db88bc88d5b151fc7bf4521fd79a4b1fcdf35a41badb68e547c0357cb8c9b0', '9f53', NULL);
INSERT INTO public.tokens VALUES ('01JWV4WX36EQ3D6HQ0XMMB7HQF', '2025-06-03 15:00:00.744+00', '01JWV4WX0N7VWTMWMMQYBFSBYR', '01JWV4WWXCBRGJCYJD6GXWG08C', 'TEST', 'Token', 'e60b43be064b591e9e77f3b57f1df7bebe8c0023382169f1a6ac9fba480d29a6', 'e7d6', NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT pk_attempts PRIMARY KEY (delivery_id, number);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT pk_audit_entries PRIMARY KEY (id);
ALTER TABLE ONLY public.declarations
    ADD CONSTRAINT pk_declarations PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT pk_deliveries PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT pk_findings PRIMARY KEY (scan_id, "position");
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT pk_heartbeat PRIMARY KEY (id);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT pk_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT pk_leases PRIMARY KEY (subscription_id);
ALTER TABLE ONLY public.letters
    ADD CONSTRAINT pk_letters PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT pk_links PRIMARY KEY (id);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT pk_memberships PRIMARY KEY (org_id, person_id);
ALTER TABLE ONLY public.organisations
    ADD CONSTRAINT pk_organisations PRIMARY KEY (id);
ALTER TABLE ONLY public.page_states
    ADD CONSTRAINT pk_page_states PRIMARY KEY (site_id, mode, scanner, page);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT pk_people PRIMARY KEY (id);
ALTER TABLE ONLY public.remembered_answers
    ADD CONSTRAINT pk_remembered_answers PRIMARY KEY (id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT pk_scans PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT pk_sign_ins PRIMARY KEY (id);
ALTER TABLE ONLY public.sites
    ADD CONSTRAINT pk_sites PRIMARY KEY (id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (site_id, mode);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT pk_subscriptions PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.declarations
    ADD CONSTRAINT uq_declarations_site_id_mode_locale_version UNIQUE (site_id, mode, locale, version);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT uq_keys_digest UNIQUE (digest);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT uq_links_digest UNIQUE (digest);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT uq_people_email UNIQUE (email);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT uq_scans_site_id_mode_external_id UNIQUE (site_id, mode, external_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);
CREATE INDEX ix_audit_entries_org_id_id ON public.audit_entries USING btree (org_id, id);
CREATE INDEX ix_declarations_current_site_id ON public.declarations USING btree (current, site_id);
CREATE INDEX ix_deliveries_event_id ON public.deliveries USING btree (event_id);
CREATE INDEX ix_deliveries_expires_at ON public.deliveries USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX ix_deliveries_subscription_id_due_at ON public.deliveries USING btree (subscription_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_deliveries_subscription_id_id ON public.deliveries USING btree (subscription_id, id);
CREATE INDEX ix_deliveries_subscription_id_progress_id ON public.deliveries USING btree (subscription_id, progress, id);
CREATE INDEX ix_events_org_id_mode_id ON public.events USING btree (org_id, mode, id);
CREATE INDEX ix_keys_org_id ON public.keys USING btree (org_id);
CREATE INDEX ix_letters_due_at ON public.letters USING btree (due_at);
CREATE INDEX ix_links_org_id ON public.links USING btree (org_id);
CREATE INDEX ix_memberships_person_id ON public.memberships USING btree (person_id);
CREATE INDEX ix_remembered_answers_expires_at ON public.remembered_answers USING btree (expires_at);
CREATE INDEX ix_scans_gives_up_at ON public.scans USING btree (gives_up_at);
CREATE INDEX ix_scans_site_id_mode_id ON public.scans USING btree (site_id, mode, id);
CREATE INDEX ix_sign_ins_person_id ON public.sign_ins USING btree (person_id);
CREATE INDEX ix_sites_org_id ON public.sites USING btree (org_id);
CREATE INDEX ix_subscriptions_org_id_mode ON public.subscriptions USING btree (org_id, mode);
CREATE INDEX ix_tokens_org_id ON public.tokens USING btree (org_id);
CREATE INDEX ix_tokens_site_id ON public.tokens USING btree (site_id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT fk_attempts_delivery_id FOREIGN KEY (delivery_id) REFERENCES public.deliveries(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT fk_audit_entries_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.declarations
    ADD CONSTRAINT fk_declarations_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT fk_deliveries_event_id FOREIGN KEY (event_id) REFERENCES public.events(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT fk_deliveries_subscription_id FOREIGN KEY (subscription_id) REFERENCES public.subscriptions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT fk_findings_scan_id FOREIGN KEY (scan_id) REFERENCES public.scans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT fk_keys_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT fk_leases_subscription_id FOREIGN KEY (subscription_id) REFERENCES public.subscriptions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_person_id FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.page_states
    ADD CONSTRAINT fk_page_states_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT fk_scans_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT fk_sign_ins_person_id FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sites
    ADD CONSTRAINT fk_sites_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT fk_subscriptions_key_id FOREIGN KEY (key_id) REFERENCES public.keys(id);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT fk_subscriptions_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
