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
    response_excerpt text NOT NULL,
    url text,
    format text,
    language text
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
CREATE TABLE public.barrier_changes (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    barrier_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    scan_id character varying(26) COLLATE pg_catalog."C",
    kind text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE TABLE public.barriers (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    rule text NOT NULL,
    advisory boolean NOT NULL,
    status text NOT NULL,
    dismissal_id character varying(26) COLLATE pg_catalog."C",
    severity_rank integer NOT NULL,
    criteria text NOT NULL,
    occurrences integer NOT NULL,
    pages integer NOT NULL,
    page_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL,
    scanner_title text,
    selector text,
    html_snippet text,
    help text,
    help_url text,
    first_seen_at timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    open_since timestamp with time zone NOT NULL,
    was_new boolean NOT NULL,
    fixed_at timestamp with time zone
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
    outdated_criteria json NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    text_digest text,
    confirmed_criteria json DEFAULT '[]'::json NOT NULL,
    awaits_stock boolean DEFAULT false NOT NULL,
    marked_at timestamp with time zone,
    withdrawn_at timestamp with time zone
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
    expires_at timestamp with time zone,
    missed_at timestamp with time zone
);
CREATE TABLE public.digest_rounds (
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    due_at timestamp with time zone NOT NULL,
    covered_until timestamp with time zone
);
CREATE TABLE public.dismissals (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    barrier_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL,
    note text NOT NULL,
    by text NOT NULL,
    reopened_at timestamp with time zone
);
CREATE TABLE public.editor_links (
    page_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    path text NOT NULL,
    url text NOT NULL
);
CREATE TABLE public.events (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    type text NOT NULL,
    site_id character varying(26) COLLATE pg_catalog."C",
    document text NOT NULL,
    message text NOT NULL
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
    step integer NOT NULL,
    sealed_html text,
    link_id character varying(26) COLLATE pg_catalog."C",
    state text DEFAULT 'queued'::text NOT NULL,
    error_code text,
    error_status integer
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
    made_by text,
    site_ids json
);
CREATE TABLE public.memberships (
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    person_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    site_ids json
);
CREATE TABLE public.organisations (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    name text NOT NULL,
    first_owner text
);
CREATE TABLE public.pages (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    path text NOT NULL,
    open_findings integer NOT NULL,
    assessed_at timestamp with time zone,
    scanner text NOT NULL,
    scan_id character varying(26) COLLATE pg_catalog."C",
    scanned_at timestamp with time zone NOT NULL,
    failed boolean NOT NULL,
    error text,
    packed bytea NOT NULL,
    failed_scan_id character varying(26) COLLATE pg_catalog."C"
);
CREATE TABLE public.people (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    email text NOT NULL,
    password_hash text NOT NULL,
    language text NOT NULL,
    chose_language boolean DEFAULT false NOT NULL,
    wants_digest boolean DEFAULT false NOT NULL
);
CREATE TABLE public.places (
    barrier_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    page_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    occurrences integer NOT NULL,
    severity_rank integer NOT NULL,
    criteria text NOT NULL
);
CREATE TABLE public.record_entries (
    id character varying(26) NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    scan_id character varying(26) COLLATE pg_catalog."C",
    scanner text,
    as_of timestamp with time zone NOT NULL,
    completed boolean NOT NULL,
    counts boolean NOT NULL,
    at_own_address boolean NOT NULL,
    stand_in text,
    packed bytea NOT NULL
);
CREATE TABLE public.remembered_answers (
    id text NOT NULL,
    fingerprint text NOT NULL,
    status integer NOT NULL,
    sealed_body text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.report_rounds (
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    due_at timestamp with time zone NOT NULL,
    person_id character varying(26) NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.scan_requests (
    scan_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    org_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    paths json,
    lane text NOT NULL,
    scheduled boolean NOT NULL,
    waiting boolean NOT NULL,
    attempts integer NOT NULL,
    started_at timestamp with time zone,
    lease_ends_at timestamp with time zone
);
CREATE TABLE public.scanner_heartbeat (
    id integer NOT NULL,
    at timestamp with time zone NOT NULL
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
    preview boolean DEFAULT false NOT NULL,
    late boolean DEFAULT false NOT NULL,
    notice json,
    failed_pages json DEFAULT '[]'::json NOT NULL,
    new_barriers json DEFAULT '[]'::json NOT NULL,
    site_totals json,
    site_scanned_at timestamp with time zone,
    progress json
);
CREATE TABLE public.sign_ins (
    id text NOT NULL,
    person_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.silences (
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    last_scan_at timestamp with time zone NOT NULL,
    silence_days integer NOT NULL
);
CREATE TABLE public.site_states (
    site_id character varying(26) NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    matching_version integer NOT NULL,
    scanners json NOT NULL,
    removed_at bigint NOT NULL,
    at_own_address boolean NOT NULL,
    last_scan_at timestamp with time zone,
    totals json NOT NULL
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
    test_contact_at timestamp with time zone,
    silence_days integer,
    other_hosts json DEFAULT '[]'::json NOT NULL,
    deleted_at timestamp with time zone,
    scan_schedule text DEFAULT 'off'::text NOT NULL,
    max_pages integer DEFAULT 200 NOT NULL,
    exclude json DEFAULT '[]'::json NOT NULL,
    next_scan_at timestamp with time zone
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
    error_status integer,
    outage_since timestamp with time zone,
    outage_told boolean DEFAULT false NOT NULL,
    waits_until timestamp with time zone,
    behind boolean DEFAULT false NOT NULL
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
INSERT INTO public.alembic_version VALUES ('0010');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZT1JKTJM9QZHAGZJMQY', '2025-06-05 03:00:00.964+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'command', '', 'a11y-bridge', 'key.created', 'CRM', '{"scopes": ["sites:manage", "webhooks:manage", "scans:read", "scans:write", "declarations:read", "declarations:write"]}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZTATFZ6A3JYZDGKF9CA', '2025-06-05 03:00:00.972+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'TEST', 'command', '', 'a11y-bridge', 'key.created', 'CRM', '{"scopes": ["sites:manage", "webhooks:manage", "scans:read", "scans:write", "declarations:read", "declarations:write"]}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZTH7NMGFWBS0NRSHBDQ', '2025-06-05 03:00:00.98+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'command', '', 'a11y-bridge', 'person.invited', 'owner@agency.example', '{"role": "owner"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZTYQ3CJYVE4NT1M1N7S', '2025-06-05 03:00:00.992+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'command', '', 'a11y-bridge', 'person.invited', 'member@agency.example', '{"role": "member"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZVAGHY8GTDJB0Y2E7EZ', '2025-06-05 03:00:01.004+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'command', '', 'a11y-bridge', 'person.invited', 'invited@agency.example', '{"role": "admin"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZW93XVS462V5WH2Z1N2', '2025-06-05 03:00:01.036+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'person', '01JWZ0FZVYNWD9Y06A7MXKCKCN', 'owner@agency.example', 'person.joined', 'owner@agency.example', '{"role": "owner"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZX98GG8EWQ9Q6KY1213', '2025-06-05 03:00:01.068+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'person', '01JWZ0FZWXS33N6TX56NBSENW6', 'member@agency.example', 'person.joined', 'member@agency.example', '{"role": "member"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZXR9FBEYF09ARBE16MW', '2025-06-05 03:00:01.082+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'webhook.created', '127.0.0.1', '{"url": "127.0.0.1", "format": "json"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZXWQHNQZXMTAQH266TQ', '2025-06-05 03:00:01.086+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'webhook.changed', '127.0.0.1', '{"state": {"old": "ACTIVE", "new": "PAUSED"}}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZY6G8CRDH286YN4EK8S', '2025-06-05 03:00:01.096+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'webhook.created', '127.0.0.1', '{"url": "127.0.0.1", "format": "slack"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZYAZG3M7B7TBDYAJ9S6', '2025-06-05 03:00:01.1+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'webhook.changed', '127.0.0.1', '{"state": {"old": "ACTIVE", "new": "PAUSED"}}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZYM5DQAK3DX4HZANVDW', '2025-06-05 03:00:01.11+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'site.created', 'bakery', '{"url": "https://site.example/"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZYW6GYXT0T2R84BZXFE', '2025-06-05 03:00:01.118+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'token.created', 'Token', '{"site": "bakery", "mode": "LIVE"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZZ5M60JNWPHTS5MV9JG', '2025-06-05 03:00:01.128+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'site.created', 'staged', '{"url": "https://site.example/"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZZEGS6A9XDCB6FNZSMS', '2025-06-05 03:00:01.136+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'token.created', 'Token', '{"site": "staged", "mode": "LIVE"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0FZZR6CSC61E3J5M6KEAT', '2025-06-05 03:00:01.146+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'site.created', 'pa11y', '{"url": "https://site.example/"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0G0005KWBYWXEZ3SRZ7HD', '2025-06-05 03:00:01.154+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'token.created', 'Token', '{"site": "pa11y", "mode": "LIVE"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0G0094NWFPDT13C4GR54K', '2025-06-05 03:00:01.164+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'site.created', 'clean', '{"url": "https://site.example/"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0G00JB739Z3NTYM99XZ2R', '2025-06-05 03:00:01.172+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'token.created', 'Token', '{"site": "clean", "mode": "LIVE"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0G00WXVYJM8PFFEJNNPND', '2025-06-05 03:00:01.182+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'site.created', 'unscanned', '{"url": "https://site.example/"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0G014ERY7TPD9R8HR1YP2', '2025-06-05 03:00:01.19+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'token.created', 'Token', '{"site": "unscanned", "mode": "LIVE"}');
INSERT INTO public.audit_entries VALUES ('01JWZ0G01CVWZWZB4CFW9FE89D', '2025-06-05 03:00:01.198+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'token.created', 'Token', '{"site": "bakery", "mode": "TEST"}');
INSERT INTO public.audit_entries VALUES ('01JX2W32XCMWPWJVY1YDXTW54X', '2025-06-06 15:00:01.582+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'site.created', 'shop', '{"url": "https://site.example/"}');
INSERT INTO public.audit_entries VALUES ('01JX2W32XMH4GXYZ6F5E8BE1ZZ', '2025-06-06 15:00:01.59+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'key', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'CRM', 'token.created', 'Token', '{"site": "shop", "mode": "LIVE"}');
INSERT INTO public.audit_entries VALUES ('01JX459EG8VY7WCFFA0N5KFJ5N', '2025-06-07 03:00:01.674+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'token', '01JX2W32XGH4Z3VMYXMNGGC23K', 'Token', 'page.removed', 'shop', '{"page": "/aktion/"}');
INSERT INTO public.audit_entries VALUES ('01JX459EHMK94NFT5G0BXVJEG1', '2025-06-07 03:00:01.718+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'token', '01JX2W32XGH4Z3VMYXMNGGC23K', 'Token', 'barrier.dismissed', 'shop', '{"rule": "link-name", "page": "/", "reason": "false_positive"}');
INSERT INTO public.audit_entries VALUES ('01JX459EHY4M7748GR8FC8A8TS', '2025-06-07 03:00:01.728+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'token', '01JX2W32XGH4Z3VMYXMNGGC23K', 'Token', 'barrier.dismissed', 'shop', '{"rule": "button-name", "page": "/neu/", "reason": "false_positive"}');
INSERT INTO public.audit_entries VALUES ('01JX459EJ52HN3NZBWEYMGKB9Y', '2025-06-07 03:00:01.736+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'token', '01JX2W32XGH4Z3VMYXMNGGC23K', 'Token', 'barrier.reopened', 'shop', '{"rule": "button-name", "page": "/neu/"}');
INSERT INTO public.audit_entries VALUES ('01JX459EJG4D8F52MCABFNG3B2', '2025-06-07 03:00:01.746+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'token', '01JX2W32XGH4Z3VMYXMNGGC23K', 'Token', 'barrier.dismissed', 'shop', '{"rule": "button-name", "page": "/neu/", "reason": "accepted"}');
INSERT INTO public.barrier_changes VALUES ('01JWZ0G01WWJF29Z956JFAA6EC', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '0DNYSMEQN5DWDPSGDBWXMZH8RW', '01JWZ0G01HE9VGR1BVAW1XDE00', 'found', '2025-06-05 03:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JWZ0G01XPZMTC4Z7TPJ5F7Q6', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '0ETJ0FH5YSVG1H6RBVMF7TJY0Y', '01JWZ0G01HE9VGR1BVAW1XDE00', 'found', '2025-06-05 03:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX09PBPA5448GJM1QRK2WG99', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '0C2075NQJ38MK0R33H2EY0QPMN', '01JX09PBP0VBRRWCBHQM0ECCQ4', 'new', '2025-06-05 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX09PBQ4Y628CTJK983HJCCT', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '0887AX700M6S7MBVV16W5HJ8Q6', '01JX09PBPSS9ATCFGD54M5JS7A', 'found', '2025-06-05 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX09PBRM4F9QWKT1219G92HC', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'TEST', '082KDEDBJS11X8MA7SP4NHCMT1', '01JX09PBR9VPXA0AM9W69ZNWM7', 'found', '2025-06-05 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX09PBS8BVP4G5A8BZDW9E5G', '01JWZ0FZZ0K40GP9KBJYKRWREZ', 'LIVE', '0DYVXKV2NW9ZZD3MJMWRDGSSQB', '01JX09PBRXTH67YQ2FP0M31N2B', 'found', '2025-06-05 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX09PBT0C0YSGPGVP4CTH2J9', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', '07MQWBTQQ5GX610TMQ7QGEEX9W', '01JX09PBSNRSB2SS1THKVY8PXJ', 'found', '2025-06-05 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX09PBT142PWAH5WVPZD2E36', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', '0DE9P7AKZQ810BZAFFC6XWPEMG', '01JX09PBSNRSB2SS1THKVY8PXJ', 'found', '2025-06-05 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX09PBT415H836QT86TYCTMA', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', '00T3DF4V7MJFT47F4PC31JT2ET', '01JX09PBSNRSB2SS1THKVY8PXJ', 'found', '2025-06-05 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX09PBT5CNB3PYQ5FZ1MPK7A', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', '0ERS0B12S4SEY6S76ZN9EMWM6N', '01JX09PBSNRSB2SS1THKVY8PXJ', 'found', '2025-06-05 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX2W32WD737FF859C389WRS6', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '0DNYSMEQN5DWDPSGDBWXMZH8RW', '01JX2W32W2KME89BKXSY2AQG3W', 'fixed', '2025-06-06 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX2W32WGTAZMHH08N5Q47E0T', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '0C2075NQJ38MK0R33H2EY0QPMN', '01JX2W32W2KME89BKXSY2AQG3W', 'gone', '2025-06-06 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX2W32WC87HMQYG50T6F98BH', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '0DF8T1CE3PXDA3Y20HKFCHFGHE', '01JX2W32W2KME89BKXSY2AQG3W', 'new', '2025-06-06 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX2W32YR2859EDVB480CQQEY', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '075DGRYQ5G72ER88M4M2T2PVSN', '01JX2W32YCVZR3HNYFEC9CCNF4', 'found', '2025-06-06 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX2W32YSR3P6A9CBXEGZNVE9', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '0A77Z15TZGGEHQPY8CEHZE8WM4', '01JX2W32YCVZR3HNYFEC9CCNF4', 'found', '2025-06-06 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX2W32YW37Z792VZ0V1VH06W', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '08FQJ6028YE6JT113KWH32J2ME', '01JX2W32YCVZR3HNYFEC9CCNF4', 'found', '2025-06-06 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX2W32YYBD8HSE96PWR55RXZ', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '08S2RNPET9H0983H0BEDCFBCVK', '01JX2W32YCVZR3HNYFEC9CCNF4', 'found', '2025-06-06 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX459EGCECYKXG6D2FB75EWW', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '0A77Z15TZGGEHQPY8CEHZE8WM4', NULL, 'gone', '2025-06-07 03:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX459EH0AZF7QKJQ3J7R4P2T', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '08FQJ6028YE6JT113KWH32J2ME', '01JX459EGMK87D9R4PSJTVWC2T', 'fixed', '2025-06-07 03:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX459EGYR85WGY109WCXXXCD', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '0CEVB3SQW73MJWPHFPMPZ1ACMS', '01JX2W32YCVZR3HNYFEC9CCNF4', 'found', '2025-06-06 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX5EFT30ZY53MAMFKEMW664T', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '00S9YEWXYKSF5RSJ50XPWDDB4Y', '01JX5EFT2P3CKYACNZNPSPRXSB', 'new', '2025-06-07 15:00:01+00');
INSERT INTO public.barrier_changes VALUES ('01JX6QP5KXR7SXZKKKD6XBA97N', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '00S9YEWXYKSF5RSJ50XPWDDB4Y', '01JX6QP5KMEWF6GMAYSA56E22H', 'fixed', '2025-06-08 03:00:01+00');
INSERT INTO public.barriers VALUES ('0887AX700M6S7MBVV16W5HJ8Q6', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'label', false, 'open', NULL, 2, '4.1.2', 1, 1, '008RG9MG91NMX1DHKSR13QP1AQ', '/kontakt/', NULL, '#name', '<input id="name" name="name">', NULL, NULL, '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('082KDEDBJS11X8MA7SP4NHCMT1', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'TEST', 'image-alt', false, 'open', NULL, 0, '1.1.1', 1, 1, '001A7JAVRPHKQ3EFTV70B6RTB8', '/', NULL, 'main img', '<img src="/bilder/entwurf.jpg">', NULL, NULL, '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('0DYVXKV2NW9ZZD3MJMWRDGSSQB', '01JWZ0FZZ0K40GP9KBJYKRWREZ', 'LIVE', 'image-alt', false, 'open', NULL, 0, '1.1.1', 1, 1, '001A7JAVRPHQZMDX4ST6RB1CQT', '/', NULL, 'main img', '<img src="/bilder/logo.jpg">', NULL, NULL, '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('07MQWBTQQ5GX610TMQ7QGEEX9W', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', 'aria-deprecated-role', false, 'open', NULL, 3, '4.1.2', 1, 1, '001A7JAVRPH94TDY8FP5WHQ2KJ', '/', 'Help for aria-deprecated-role', 'html > body > ul', '<ul></ul>', 'It scrolls.', NULL, '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('0DE9P7AKZQ810BZAFFC6XWPEMG', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', 'aria-deprecated-role', false, 'open', NULL, 3, '4.1.2', 1, 1, '008RG9MG91N9421C6FWXT8Y911', '/kontakt/', 'Help for aria-deprecated-role', 'html > body > ul', '<ul></ul>', 'It scrolls.', NULL, '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('00T3DF4V7MJFT47F4PC31JT2ET', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', 'image-alt', false, 'open', NULL, 0, '1.1.1', 1, 1, '001A7JAVRPH94TDY8FP5WHQ2KJ', '/', 'Help for image-alt', 'html > body > img', '<img></img>', 'It scrolls.', NULL, '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('0ERS0B12S4SEY6S76ZN9EMWM6N', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', 'meta-viewport', false, 'open', NULL, 2, '1.4.4', 1, 1, '001A7JAVRPH94TDY8FP5WHQ2KJ', '/', 'Help for meta-viewport', 'html > body > meta', '<meta></meta>', 'It scrolls.', NULL, '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('0EXKZT5TTP6HEVC9T4R4A7ZN3V', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'region', true, 'open', NULL, 2, '1.3.1', 1, 1, '001A7JAVRPH7GQRZA8XGNDXHJ5', '/', NULL, NULL, NULL, NULL, NULL, '2025-06-05 03:00:01+00', '2025-06-06 15:00:01+00', '2025-06-05 03:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('0C2075NQJ38MK0R33H2EY0QPMN', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'image-alt', false, 'fixed', NULL, 0, '1.1.1', 0, 0, '0070T4J2YDJM2CEWHBPP3X4QJZ', '/aktion/', NULL, 'main img', '<img src="/bilder/torte.jpg">', NULL, NULL, '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', '2025-06-05 15:00:01+00', true, '2025-06-06 15:00:01+00');
INSERT INTO public.barriers VALUES ('0DNYSMEQN5DWDPSGDBWXMZH8RW', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'image-alt', false, 'fixed', NULL, 0, '1.1.1', 0, 0, '001A7JAVRPH7GQRZA8XGNDXHJ5', '/', NULL, 'main img', '<img src="/bilder/brot.jpg">', NULL, NULL, '2025-06-05 03:00:01+00', '2025-06-05 03:00:01+00', '2025-06-05 03:00:01+00', false, '2025-06-06 15:00:01+00');
INSERT INTO public.barriers VALUES ('0ETJ0FH5YSVG1H6RBVMF7TJY0Y', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'link-name', false, 'open', NULL, 2, '2.4.4', 3, 3, '001A7JAVRPH7GQRZA8XGNDXHJ5', '/', NULL, 'footer .icon', '<a class="icon" href="/x"></a>', NULL, NULL, '2025-06-05 03:00:01+00', '2025-06-06 15:00:01+00', '2025-06-05 03:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('0DF8T1CE3PXDA3Y20HKFCHFGHE', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'image-alt', false, 'open', NULL, 0, '1.1.1', 1, 1, '0062QR3AXWPNQSY76BCSVESQA8', '/karte/', NULL, 'main img', '<img src="/bilder/kuchen.jpg">', NULL, NULL, '2025-06-06 15:00:01+00', '2025-06-06 15:00:01+00', '2025-06-06 15:00:01+00', true, NULL);
INSERT INTO public.barriers VALUES ('00S9YEWXYKSF5RSJ50XPWDDB4Y', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'image-alt', false, 'fixed', NULL, 0, '1.1.1', 0, 0, '001A7JAVRPHPH3YJP2KNDMSH7F', '/', NULL, 'main img', '<img src="/bilder/fremd.jpg">', NULL, NULL, '2025-06-07 15:00:01+00', '2025-06-07 15:00:01+00', '2025-06-07 15:00:01+00', true, '2025-06-08 03:00:01+00');
INSERT INTO public.barriers VALUES ('0A77Z15TZGGEHQPY8CEHZE8WM4', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'image-alt', false, 'fixed', NULL, 0, '1.1.1', 0, 0, '0070T4J2YDJM0TYR72AQKD50EY', '/aktion/', NULL, 'main img', '<img src="/bilder/ostern.jpg">', NULL, NULL, '2025-06-06 15:00:01+00', '2025-06-06 15:00:01+00', '2025-06-06 15:00:01+00', false, '2025-06-07 03:00:01+00');
INSERT INTO public.barriers VALUES ('075DGRYQ5G72ER88M4M2T2PVSN', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'image-alt', false, 'open', NULL, 0, '1.1.1', 1, 1, '001A7JAVRPHPH3YJP2KNDMSH7F', '/', NULL, 'main img', '<img src="/bilder/brot.jpg">', NULL, NULL, '2025-06-06 15:00:01+00', '2025-06-08 03:00:01+00', '2025-06-06 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('08S2RNPET9H0983H0BEDCFBCVK', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'link-name', false, 'dismissed', '01JX459EHEQNX79SYN7WZ84CXX', 2, '2.4.4', 2, 1, '001A7JAVRPHPH3YJP2KNDMSH7F', '/', NULL, '.icon-kontakt', '<a class="icon-kontakt" href="/de/kontakt/"></a>', NULL, NULL, '2025-06-06 15:00:01+00', '2025-06-08 03:00:01+00', '2025-06-06 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('08FQJ6028YE6JT113KWH32J2ME', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'label', false, 'fixed', NULL, 2, '4.1.2', 0, 0, '001A7JAVRPHPH3YJP2KNDMSH7F', '/', NULL, NULL, '<input name="s">', NULL, NULL, '2025-06-06 15:00:01+00', '2025-06-06 15:00:01+00', '2025-06-06 15:00:01+00', false, '2025-06-07 03:00:01+00');
INSERT INTO public.barriers VALUES ('0CEVB3SQW73MJWPHFPMPZ1ACMS', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'button-name', false, 'dismissed', '01JX459EJ9G3R1W4Y4S68A11J8', 2, '4.1.2', 1, 1, '004QRV0GKFBYQN7PHEER7RZ06N', '/neu/', NULL, 'main > button', '<button></button>', NULL, NULL, '2025-06-06 15:00:01+00', '2025-06-08 03:00:01+00', '2025-06-06 15:00:01+00', false, NULL);
INSERT INTO public.barriers VALUES ('0B9HF96Q65P3QFQMTYA772VB3E', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'region', true, 'open', NULL, 2, '1.3.1', 1, 1, '001A7JAVRPHPH3YJP2KNDMSH7F', '/', NULL, NULL, NULL, NULL, NULL, '2025-06-08 03:00:01+00', '2025-06-08 03:00:01+00', '2025-06-08 03:00:01+00', false, NULL);
INSERT INTO public.declarations VALUES ('01JWZ0G02HJ8C7RQP1X9WBEXW5', '2025-06-05 03:00:01.236+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'de', 1, false, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, NULL, '["1.1.1", "2.4.4"]', NULL, 1749092401, NULL, NULL, '[]', 1, '530102e9b8f126f1bd91efa99d92e55011ca324954173db8369fcecc4fb42d36', '[]', false, NULL, NULL);
INSERT INTO public.declarations VALUES ('01JWZ0G0342RVXVEVS0B9EEXAJ', '2025-06-05 03:00:01.254+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'de', 2, true, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, '["1.1.1", "2.4.4", "4.1.2"]', '["1.1.1", "2.4.4", "4.1.2"]', NULL, 1749092401, NULL, NULL, '[]', 2, '530102e9b8f126f1bd91efa99d92e55011ca324954173db8369fcecc4fb42d36', '[]', false, NULL, NULL);
INSERT INTO public.declarations VALUES ('01JWZ0G03N6YZPXC0CTEF12CXY', '2025-06-05 03:00:01.272+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'de-x-sample', 1, true, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, NULL, '["1.1.1", "2.4.4"]', NULL, 1749092401, NULL, NULL, '[]', 1, '530102e9b8f126f1bd91efa99d92e55011ca324954173db8369fcecc4fb42d36', '[]', false, NULL, NULL);
INSERT INTO public.declarations VALUES ('01JWZ0G050Q07K4RC47NDXNQH6', '2025-06-05 03:00:01.314+00', '01JWZ0G0045YCCZYP72G5PVN4J', 'LIVE', 'de', 1, false, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, NULL, '[]', NULL, 1749092401, NULL, NULL, '[]', 1, '530102e9b8f126f1bd91efa99d92e55011ca324954173db8369fcecc4fb42d36', '[]', false, NULL, NULL);
INSERT INTO public.declarations VALUES ('01JWZ0G05HBMHQZKAXK38ACYN8', '2025-06-05 03:00:01.332+00', '01JWZ0G0045YCCZYP72G5PVN4J', 'LIVE', 'de', 2, true, '# Ohne Barrieren', '<h1>Ohne Barrieren</h1>', 'full', NULL, NULL, NULL, '[]', NULL, 1749092401, NULL, NULL, '[]', 2, '100c8adc91cf9c0574a7459e5daa51559b48f5435e7e926c4816b490d1acd9c3', '[]', false, NULL, NULL);
INSERT INTO public.declarations VALUES ('01JX2W32XY51NPTJ1KBHXVXYY8', '2025-06-06 15:00:01.6+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'de', 1, true, '# Erklärung zur Barrierefreiheit', '<h1>Erklärung zur Barrierefreiheit</h1>', NULL, NULL, NULL, NULL, '["1.1.1", "2.4.4", "4.1.2"]', NULL, 1749222001, NULL, NULL, '[]', 1, '530102e9b8f126f1bd91efa99d92e55011ca324954173db8369fcecc4fb42d36', '[]', false, NULL, NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G025RTZT9TH3YN0P9K1V', '2025-06-05 03:00:01.218+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JWZ0G020ZD4M52B8WPWNGRBN', 'scan.completed', 'pending', 0, 0, '2025-06-05 03:00:01.218+00', '2025-06-08 03:00:01.218+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G028RA55EK5H6T09J9MW', '2025-06-05 03:00:01.218+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JWZ0G020ZD4M52B8WPWNGRBN', 'scan.completed', 'pending', 0, 0, '2025-06-05 03:00:01.218+00', '2025-06-08 03:00:01.218+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G02TJSYXHWQ87DN6XH02', '2025-06-05 03:00:01.24+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JWZ0G02N106K9ZFY100SSYAB', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.24+00', '2025-06-08 03:00:01.24+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G02WWGBRD5GV2GXJJQKK', '2025-06-05 03:00:01.24+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JWZ0G02N106K9ZFY100SSYAB', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.24+00', '2025-06-08 03:00:01.24+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G03C6ZV6AKCN6N7PPD7S', '2025-06-05 03:00:01.258+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JWZ0G0389ZARZFK8Y078Y4GT', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.258+00', '2025-06-08 03:00:01.258+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G03E42ADW1T38HEH7XH6', '2025-06-05 03:00:01.258+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JWZ0G0389ZARZFK8Y078Y4GT', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.258+00', '2025-06-08 03:00:01.258+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G03Y5R4F0G3X55ZQP2YJ', '2025-06-05 03:00:01.276+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JWZ0G03SEEF83ZHASRX1J1CD', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.276+00', '2025-06-08 03:00:01.276+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G040ZBN4RKETCS7R5P1Y', '2025-06-05 03:00:01.276+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JWZ0G03SEEF83ZHASRX1J1CD', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.276+00', '2025-06-08 03:00:01.276+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G04M5XE1T14J765RKK26', '2025-06-05 03:00:01.296+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JWZ0G04D2WEVNTCKRPC6V55R', 'scan.completed', 'pending', 0, 0, '2025-06-05 03:00:01.296+00', '2025-06-08 03:00:01.296+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G04P3QZAW793G59NA0X5', '2025-06-05 03:00:01.296+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JWZ0G04D2WEVNTCKRPC6V55R', 'scan.completed', 'pending', 0, 0, '2025-06-05 03:00:01.296+00', '2025-06-08 03:00:01.296+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G058F6QTHK95Q664E9H3', '2025-06-05 03:00:01.318+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JWZ0G054YJFBCTP8VZ7AKTZK', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.318+00', '2025-06-08 03:00:01.318+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G05ATCXB9GNDD6WM0307', '2025-06-05 03:00:01.318+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JWZ0G054YJFBCTP8VZ7AKTZK', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.318+00', '2025-06-08 03:00:01.318+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G05T7HQK5P78SC95TJ69', '2025-06-05 03:00:01.336+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JWZ0G05PQN9F287M7XCCBHQK', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.336+00', '2025-06-08 03:00:01.336+00', NULL);
INSERT INTO public.deliveries VALUES ('01JWZ0G05W4Z2JVKA6MPCTD7NF', '2025-06-05 03:00:01.336+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JWZ0G05PQN9F287M7XCCBHQK', 'declaration.published', 'pending', 0, 0, '2025-06-05 03:00:01.336+00', '2025-06-08 03:00:01.336+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBPHYZ1AZ7ABQYAGVD9E', '2025-06-05 15:00:01.358+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX09PBPCDS1F3E13S5KHK4SQ', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.358+00', '2025-06-08 15:00:01.358+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBPM4YHGDKSC3ZCASWS7', '2025-06-05 15:00:01.358+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX09PBPCDS1F3E13S5KHK4SQ', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.358+00', '2025-06-08 15:00:01.358+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBQCT0XMB78XT60EXHFH', '2025-06-05 15:00:01.384+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX09PBQ52M07A2QQY4SMSX2Y', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.384+00', '2025-06-08 15:00:01.384+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBQEET8AEJGW69D3MB9D', '2025-06-05 15:00:01.384+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX09PBQ52M07A2QQY4SMSX2Y', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.384+00', '2025-06-08 15:00:01.384+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBR4JKBQA3SXKAZPPDK1', '2025-06-05 15:00:01.408+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX09PBQX4Y4F65ADM759HZYZ', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.408+00', '2025-06-08 15:00:01.408+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBR6GW9K5KHQ090PQ60N', '2025-06-05 15:00:01.408+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX09PBQX4Y4F65ADM759HZYZ', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.408+00', '2025-06-08 15:00:01.408+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBSG1XPBAW9791KX2YQA', '2025-06-05 15:00:01.452+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX09PBSASPAKCAA3FYANY87D', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.452+00', '2025-06-08 15:00:01.452+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBSHBQK1NCQ88HH029RY', '2025-06-05 15:00:01.452+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX09PBSASPAKCAA3FYANY87D', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.452+00', '2025-06-08 15:00:01.452+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBTEY8W7YXAS95K71GZZ', '2025-06-05 15:00:01.482+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX09PBT8YSBENQBVNSCJMTRZ', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.482+00', '2025-06-08 15:00:01.482+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX09PBTG85NV400R2PPNWRQ4', '2025-06-05 15:00:01.482+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX09PBT8YSBENQBVNSCJMTRZ', 'scan.completed', 'pending', 0, 0, '2025-06-05 15:00:01.482+00', '2025-06-08 15:00:01.482+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX1JWQB4NTGFAG1REY5QP2Q5', '2025-06-06 03:00:01.504+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX1JWQAY4S2N4BQCBCC1D8JD', 'scan.completed', 'pending', 0, 0, '2025-06-06 03:00:01.504+00', '2025-06-09 03:00:01.504+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX1JWQB52RP32F2CR87X96A0', '2025-06-06 03:00:01.504+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX1JWQAY4S2N4BQCBCC1D8JD', 'scan.completed', 'pending', 0, 0, '2025-06-06 03:00:01.504+00', '2025-06-09 03:00:01.504+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX1JWQBWSFJC5S2GPF8600CC', '2025-06-06 03:00:01.528+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX1JWQBPRA7YB07RMQ7BRFHQ', 'scan.failed', 'pending', 0, 0, '2025-06-06 03:00:01.528+00', '2025-06-09 03:00:01.528+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX1JWQBX00C7ZJAMJ421CR01', '2025-06-06 03:00:01.528+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX1JWQBPRA7YB07RMQ7BRFHQ', 'scan.failed', 'pending', 0, 0, '2025-06-06 03:00:01.528+00', '2025-06-09 03:00:01.528+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX2W32WR8V5B4XQBY48TER9K', '2025-06-06 15:00:01.556+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX2W32WHJGJXEY5PZHTYZQ1Y', 'scan.completed', 'pending', 0, 0, '2025-06-06 15:00:01.556+00', '2025-06-09 15:00:01.556+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX2W32WTRS2MKNVY4KKD894J', '2025-06-06 15:00:01.556+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX2W32WHJGJXEY5PZHTYZQ1Y', 'scan.completed', 'pending', 0, 0, '2025-06-06 15:00:01.556+00', '2025-06-09 15:00:01.556+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX2W32Y5WQHFZQGZRB91R3FF', '2025-06-06 15:00:01.604+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX2W32Y1G0WP94JZ048WKQ8V', 'declaration.published', 'pending', 0, 0, '2025-06-06 15:00:01.604+00', '2025-06-09 15:00:01.604+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX2W32Y875BZKH5141ZEX5PW', '2025-06-06 15:00:01.604+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX2W32Y1G0WP94JZ048WKQ8V', 'declaration.published', 'pending', 0, 0, '2025-06-06 15:00:01.604+00', '2025-06-09 15:00:01.604+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX2W32Z6RDGDN33CN35XRAPW', '2025-06-06 15:00:01.634+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX2W32Z0A6ZNZQQYN9HQDDZR', 'scan.completed', 'pending', 0, 0, '2025-06-06 15:00:01.634+00', '2025-06-09 15:00:01.634+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX2W32Z8RHPWHN6VXFCW7QBH', '2025-06-06 15:00:01.634+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX2W32Z0A6ZNZQQYN9HQDDZR', 'scan.completed', 'pending', 0, 0, '2025-06-06 15:00:01.634+00', '2025-06-09 15:00:01.634+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX459EFXP1YJVKXN84YY08YV', '2025-06-07 03:00:01.658+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX459EFR56FJE7D5NPFAS1ER', 'scan.completed', 'pending', 0, 0, '2025-06-07 03:00:01.658+00', '2025-06-10 03:00:01.658+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX459EG02SYZ230WR34TN3EJ', '2025-06-07 03:00:01.658+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX459EFR56FJE7D5NPFAS1ER', 'scan.completed', 'pending', 0, 0, '2025-06-07 03:00:01.658+00', '2025-06-10 03:00:01.658+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX459EH8RVJZDHZC7QGYEVJ1', '2025-06-07 03:00:01.7+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX459EH1MQARE8FCDJ0NHTD3', 'scan.completed', 'pending', 0, 0, '2025-06-07 03:00:01.7+00', '2025-06-10 03:00:01.7+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX459EHA5J8VB1S8JAAZ4GCM', '2025-06-07 03:00:01.7+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX459EH1MQARE8FCDJ0NHTD3', 'scan.completed', 'pending', 0, 0, '2025-06-07 03:00:01.7+00', '2025-06-10 03:00:01.7+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX5EFT3CATMCHTZXP3KN8QKW', '2025-06-07 15:00:01.768+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX5EFT36HXTBG1AW7C3Q8MNY', 'scan.completed', 'pending', 0, 0, '2025-06-07 15:00:01.768+00', '2025-06-10 15:00:01.768+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX5EFT3D7Q3M09GE8V1C8M9T', '2025-06-07 15:00:01.768+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX5EFT36HXTBG1AW7C3Q8MNY', 'scan.completed', 'pending', 0, 0, '2025-06-07 15:00:01.768+00', '2025-06-10 15:00:01.768+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX6QP5M6GVRE8HGQG9D3JF7N', '2025-06-08 03:00:01.794+00', '01JWZ0FZXMZ5JXEMVG2H3YHB8P', '01JX6QP5M0KQAWPZZ0WZE2TBN9', 'scan.completed', 'pending', 0, 0, '2025-06-08 03:00:01.794+00', '2025-06-11 03:00:01.794+00', NULL);
INSERT INTO public.deliveries VALUES ('01JX6QP5M8AFYKDHKY20CZH2SN', '2025-06-08 03:00:01.794+00', '01JWZ0FZY1892NXDTF6SDB1YME', '01JX6QP5M0KQAWPZZ0WZE2TBN9', 'scan.completed', 'pending', 0, 0, '2025-06-08 03:00:01.794+00', '2025-06-11 03:00:01.794+00', NULL);
INSERT INTO public.dismissals VALUES ('01JX459EHEQNX79SYN7WZ84CXX', '2025-06-07 03:00:01.712+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '08S2RNPET9H0983H0BEDCFBCVK', 'false_positive', 'Mai', 'Token', NULL);
INSERT INTO public.dismissals VALUES ('01JX459EHRPWFXQNKNSKM0MGSR', '2025-06-07 03:00:01.722+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '0CEVB3SQW73MJWPHFPMPZ1ACMS', 'false_positive', 'Mai', 'Token', '2025-06-07 03:00:01.73+00');
INSERT INTO public.dismissals VALUES ('01JX459EJ9G3R1W4Y4S68A11J8', '2025-06-07 03:00:01.74+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '0CEVB3SQW73MJWPHFPMPZ1ACMS', 'accepted', 'Mai', 'Token', NULL);
INSERT INTO public.events VALUES ('01JWZ0G020ZD4M52B8WPWNGRBN', '2025-06-05 03:00:01.218+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JWZ0G020ZD4M52B8WPWNGRBN","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"scan","id":"01JWZ0G01HE9VGR1BVAW1XDE00","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"nightly","external_id":null,"created_at":"2025-06-05T03:00:01+00:00","finished_at":"2025-06-05T03:00:01+00:00","pages_assessed":4,"pages_failed":0,"open_findings":4,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":2,"open_findings":4,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"barriers_by_severity":{"critical":1,"serious":0,"moderate":1,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"last_scan_at":"2025-06-05T03:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JWZ0G01HE9VGR1BVAW1XDE00"}}', '{"de":[["Erste Prüfung:","bakery","",""],[["Offen auf der Website: Barrieren 2, Befunde 4 (1 kritisch).","","",""],["Verletzte WCAG-Kriterien: 1.1.1, 2.4.4","","",""],["Geprüfte Seiten: 4","","",""]],"Bericht öffnen","/scans/01JWZ0G01HE9VGR1BVAW1XDE00"],"en":[["First scan:","bakery","",""],[["Open on the site: barriers 2, findings 4 (1 critical).","","",""],["Failed WCAG criteria: 1.1.1, 2.4.4","","",""],["Pages assessed: 4","","",""]],"Open the report","/scans/01JWZ0G01HE9VGR1BVAW1XDE00"]}');
INSERT INTO public.events VALUES ('01JWZ0G02N106K9ZFY100SSYAB', '2025-06-05 03:00:01.24+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'declaration.published', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JWZ0G02N106K9ZFY100SSYAB","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-05T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"declaration","id":"01JWZ0G02HJ8C7RQP1X9WBEXW5","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"locale":"de","version":1,"revision":1,"current":true,"withdrawn_at":null,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"confirmed_criteria":[],"published_at":"2025-06-05T03:00:01+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}', '{"de":[["Erklärung veröffentlicht:","bakery","",""],[["Fassung 1 (de)","","",""]],"Erklärung öffnen","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0FZYDV4H0NN04BTFTMTRA/declarations"],"en":[["Declaration published:","bakery","",""],[["Version 1 (de)","","",""]],"Open the declaration","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0FZYDV4H0NN04BTFTMTRA/declarations"]}');
INSERT INTO public.events VALUES ('01JWZ0G0389ZARZFK8Y078Y4GT', '2025-06-05 03:00:01.258+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'declaration.published', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JWZ0G0389ZARZFK8Y078Y4GT","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-05T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"declaration","id":"01JWZ0G0342RVXVEVS0B9EEXAJ","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"locale":"de","version":2,"revision":2,"current":true,"withdrawn_at":null,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":["1.1.1","2.4.4","4.1.2"],"confirmed_criteria":[],"published_at":"2025-06-05T03:00:01+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}', '{"de":[["Erklärung veröffentlicht:","bakery","",""],[["Fassung 2 (de)","","",""]],"Erklärung öffnen","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0FZYDV4H0NN04BTFTMTRA/declarations"],"en":[["Declaration published:","bakery","",""],[["Version 2 (de)","","",""]],"Open the declaration","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0FZYDV4H0NN04BTFTMTRA/declarations"]}');
INSERT INTO public.events VALUES ('01JWZ0G03SEEF83ZHASRX1J1CD', '2025-06-05 03:00:01.276+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'declaration.published', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JWZ0G03SEEF83ZHASRX1J1CD","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-05T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"declaration","id":"01JWZ0G03N6YZPXC0CTEF12CXY","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"locale":"de-x-sample","version":1,"revision":1,"current":true,"withdrawn_at":null,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"confirmed_criteria":[],"published_at":"2025-06-05T03:00:01+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}', '{"de":[["Beispiel, keine echte Erklärung:","bakery","",""],[["Fassung 1 (de-x-sample)","","",""]],"Erklärung öffnen","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0FZYDV4H0NN04BTFTMTRA/declarations"],"en":[["Sample, not a real declaration:","bakery","",""],[["Version 1 (de-x-sample)","","",""]],"Open the declaration","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0FZYDV4H0NN04BTFTMTRA/declarations"]}');
INSERT INTO public.events VALUES ('01JWZ0G04D2WEVNTCKRPC6V55R', '2025-06-05 03:00:01.296+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0G0045YCCZYP72G5PVN4J', '{"id":"01JWZ0G04D2WEVNTCKRPC6V55R","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0G0045YCCZYP72G5PVN4J","external_id":null},"data":{"object":"scan","id":"01JWZ0G0448BE07T0EEYPE7AG1","mode":"LIVE","site":{"id":"01JWZ0G0045YCCZYP72G5PVN4J","name":"clean","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"default","external_id":null,"created_at":"2025-06-05T03:00:01+00:00","finished_at":"2025-06-05T03:00:01+00:00","pages_assessed":1,"pages_failed":0,"open_findings":0,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":0,"minor":0},"failed_criteria":[],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":0,"open_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":0,"minor":0},"barriers_by_severity":{"critical":0,"serious":0,"moderate":0,"minor":0},"failed_criteria":[],"last_scan_at":"2025-06-05T03:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JWZ0G0448BE07T0EEYPE7AG1"}}', '{"de":[["Erste Prüfung:","clean","",""],[["Offen auf der Website: Barrieren 0, Befunde 0 (0 kritisch).","","",""],["Geprüfte Seiten: 1","","",""]],"Bericht öffnen","/scans/01JWZ0G0448BE07T0EEYPE7AG1"],"en":[["First scan:","clean","",""],[["Open on the site: barriers 0, findings 0 (0 critical).","","",""],["Pages assessed: 1","","",""]],"Open the report","/scans/01JWZ0G0448BE07T0EEYPE7AG1"]}');
INSERT INTO public.events VALUES ('01JWZ0G054YJFBCTP8VZ7AKTZK', '2025-06-05 03:00:01.318+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'declaration.published', '01JWZ0G0045YCCZYP72G5PVN4J', '{"id":"01JWZ0G054YJFBCTP8VZ7AKTZK","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-05T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0G0045YCCZYP72G5PVN4J","external_id":null},"data":{"object":"declaration","id":"01JWZ0G050Q07K4RC47NDXNQH6","mode":"LIVE","site":{"id":"01JWZ0G0045YCCZYP72G5PVN4J","name":"clean","url":"https://site.example/"},"locale":"de","version":1,"revision":1,"current":true,"withdrawn_at":null,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"confirmed_criteria":[],"published_at":"2025-06-05T03:00:01+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}', '{"de":[["Erklärung veröffentlicht:","clean","",""],[["Fassung 1 (de)","","",""]],"Erklärung öffnen","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0G0045YCCZYP72G5PVN4J/declarations"],"en":[["Declaration published:","clean","",""],[["Version 1 (de)","","",""]],"Open the declaration","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0G0045YCCZYP72G5PVN4J/declarations"]}');
INSERT INTO public.events VALUES ('01JWZ0G05PQN9F287M7XCCBHQK', '2025-06-05 03:00:01.336+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'declaration.published', '01JWZ0G0045YCCZYP72G5PVN4J', '{"id":"01JWZ0G05PQN9F287M7XCCBHQK","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-05T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0G0045YCCZYP72G5PVN4J","external_id":null},"data":{"object":"declaration","id":"01JWZ0G05HBMHQZKAXK38ACYN8","mode":"LIVE","site":{"id":"01JWZ0G0045YCCZYP72G5PVN4J","name":"clean","url":"https://site.example/"},"locale":"de","version":2,"revision":2,"current":true,"withdrawn_at":null,"html":"<h1>Ohne Barrieren</h1>","conformance_status":"full","assessed_at":null,"public_url":null,"known_criteria":null,"confirmed_criteria":[],"published_at":"2025-06-05T03:00:01+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}', '{"de":[["Erklärung veröffentlicht:","clean","",""],[["Fassung 2 (de)","","",""]],"Erklärung öffnen","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0G0045YCCZYP72G5PVN4J/declarations"],"en":[["Declaration published:","clean","",""],[["Version 2 (de)","","",""]],"Open the declaration","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JWZ0G0045YCCZYP72G5PVN4J/declarations"]}');
INSERT INTO public.events VALUES ('01JX09PBPCDS1F3E13S5KHK4SQ', '2025-06-05 15:00:01.358+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JX09PBPCDS1F3E13S5KHK4SQ","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"scan","id":"01JX09PBP0VBRRWCBHQM0ECCQ4","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"nightly","external_id":null,"created_at":"2025-06-05T15:00:01+00:00","finished_at":"2025-06-05T15:00:01+00:00","pages_assessed":1,"pages_failed":0,"open_findings":2,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":1,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":{"new":2,"fixed":0,"new_criteria":[],"new_barriers":1,"fixed_barriers":0},"new_barriers":[{"id":"0C2075NQJ38MK0R33H2EY0QPMN","rule":"image-alt","title":"Image without alternative text","severity":"critical","page_url":"https://site.example/aktion/","edit_url":null,"element":"<img src=\"/bilder/torte.jpg\">"}],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":3,"open_findings":6,"by_severity":{"critical":2,"serious":0,"moderate":4,"minor":0},"barriers_by_severity":{"critical":2,"serious":0,"moderate":1,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"last_scan_at":"2025-06-05T15:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX09PBP0VBRRWCBHQM0ECCQ4"}}', '{"de":[["Neue Barrieren:","bakery","",""],[["Barrieren: 1 neu, 0 behoben","","",""],["Offen auf der Website: Barrieren 3, Befunde 6 (2 kritisch).","","",""],["• Bild ohne Alternativtext:","/aktion/ · <img src=\"/bilder/torte.jpg\">","",""],["Geprüfte Seiten: 1","","",""]],"Bericht öffnen","/scans/01JX09PBP0VBRRWCBHQM0ECCQ4"],"en":[["New barriers:","bakery","",""],[["Barriers: 1 new, 0 fixed","","",""],["Open on the site: barriers 3, findings 6 (2 critical).","","",""],["• Image without alternative text:","/aktion/ · <img src=\"/bilder/torte.jpg\">","",""],["Pages assessed: 1","","",""]],"Open the report","/scans/01JX09PBP0VBRRWCBHQM0ECCQ4"]}');
INSERT INTO public.events VALUES ('01JX09PBQ52M07A2QQY4SMSX2Y', '2025-06-05 15:00:01.384+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JX09PBQ52M07A2QQY4SMSX2Y","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":"41"},"data":{"object":"scan","id":"01JX09PBPSS9ATCFGD54M5JS7A","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"editor","external_id":"41","created_at":"2025-06-05T15:00:01+00:00","finished_at":"2025-06-05T15:00:01+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":1,"minor":0},"failed_criteria":["4.1.2"],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":4,"open_findings":7,"by_severity":{"critical":2,"serious":0,"moderate":5,"minor":0},"barriers_by_severity":{"critical":2,"serious":0,"moderate":2,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"last_scan_at":"2025-06-05T15:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX09PBPSS9ATCFGD54M5JS7A"}}', '{"de":[["Erste Prüfung:","bakery","",""],[["Offen auf der Website: Barrieren 4, Befunde 7 (2 kritisch).","","",""],["Verletzte WCAG-Kriterien: 4.1.2","","",""],["Geprüfte Seiten: 1","","",""]],"Bericht öffnen","/scans/01JX09PBPSS9ATCFGD54M5JS7A"],"en":[["First scan:","bakery","",""],[["Open on the site: barriers 4, findings 7 (2 critical).","","",""],["Failed WCAG criteria: 4.1.2","","",""],["Pages assessed: 1","","",""]],"Open the report","/scans/01JX09PBPSS9ATCFGD54M5JS7A"]}');
INSERT INTO public.events VALUES ('01JX1JWQAY4S2N4BQCBCC1D8JD', '2025-06-06 03:00:01.504+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JX1JWQAY4S2N4BQCBCC1D8JD","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-06T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"scan","id":"01JX1JWQAM2A0KBD96PPWNPBP0","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"nightly","external_id":null,"created_at":"2025-06-06T03:00:01+00:00","finished_at":"2025-06-06T03:00:01+00:00","pages_assessed":1,"pages_failed":1,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":1,"minor":0},"failed_criteria":["2.4.4"],"diff":{"new":0,"fixed":0,"new_criteria":[],"new_barriers":0,"fixed_barriers":0},"new_barriers":[],"failed_pages":[{"url":"https://site.example/","error":null}],"site_summary":{"object":"site_summary","open_barriers":4,"open_findings":7,"by_severity":{"critical":2,"serious":0,"moderate":5,"minor":0},"barriers_by_severity":{"critical":2,"serious":0,"moderate":2,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"last_scan_at":"2025-06-06T03:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX1JWQAM2A0KBD96PPWNPBP0"}}', '{"de":[["Prüfung abgeschlossen:","bakery","",""],[["Barrieren: 0 neu, 0 behoben","","",""],["Offen auf der Website: Barrieren 4, Befunde 7 (2 kritisch).","","",""],["Geprüfte Seiten: 1","","",""],["Seiten, die nicht geladen haben und ihre früheren Ergebnisse behalten: 1","","",""]],"Bericht öffnen","/scans/01JX1JWQAM2A0KBD96PPWNPBP0"],"en":[["Scan completed:","bakery","",""],[["Barriers: 0 new, 0 fixed","","",""],["Open on the site: barriers 4, findings 7 (2 critical).","","",""],["Pages assessed: 1","","",""],["Pages that did not load, and keep their earlier results: 1","","",""]],"Open the report","/scans/01JX1JWQAM2A0KBD96PPWNPBP0"]}');
INSERT INTO public.events VALUES ('01JX09PBQX4Y4F65ADM759HZYZ', '2025-06-05 15:00:01.408+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JX09PBQX4Y4F65ADM759HZYZ","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"scan","id":"01JX09PBQMGCZQ1CYQTREJ9SWX","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"a11y-bridge-sample","external_id":null,"created_at":"2025-06-05T15:00:01+00:00","finished_at":"2025-06-05T15:00:01+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":4,"open_findings":7,"by_severity":{"critical":2,"serious":0,"moderate":5,"minor":0},"barriers_by_severity":{"critical":2,"serious":0,"moderate":2,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"last_scan_at":"2025-06-05T15:00:01+00:00","silent":false},"preview":true,"late":false,"notice":"This is a sample. It says nothing about the site, and changes nothing.","error":null,"report_url":"https://bridge.example/scans/01JX09PBQMGCZQ1CYQTREJ9SWX"}}', '{"de":[["[Beispiel] Prüfung abgeschlossen:","bakery","",""],[["Dies ist ein Beispiel. Es sagt nichts über die Website aus und ändert nichts.","","",""],["Verletzte WCAG-Kriterien: 1.1.1","","",""],["Geprüfte Seiten: 1","","",""]],"Bericht öffnen","/scans/01JX09PBQMGCZQ1CYQTREJ9SWX"],"en":[["[Sample] Scan completed:","bakery","",""],[["This is a sample. It says nothing about the site, and changes nothing.","","",""],["Failed WCAG criteria: 1.1.1","","",""],["Pages assessed: 1","","",""]],"Open the report","/scans/01JX09PBQMGCZQ1CYQTREJ9SWX"]}');
INSERT INTO public.events VALUES ('01JX09PBRP1V3YVCSTD6Y77GYS', '2025-06-05 15:00:01.432+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'TEST', 'scan.completed', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JX09PBRP1V3YVCSTD6Y77GYS","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"TEST","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"scan","id":"01JX09PBR9VPXA0AM9W69ZNWM7","mode":"TEST","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"default","external_id":null,"created_at":"2025-06-05T15:00:01+00:00","finished_at":"2025-06-05T15:00:01+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":1,"open_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"barriers_by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"last_scan_at":"2025-06-05T15:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX09PBR9VPXA0AM9W69ZNWM7"}}', '{"de":[["[TEST] Erste Prüfung:","bakery","",""],[["Offen auf der Website: Barrieren 1, Befunde 1 (1 kritisch).","","",""],["Verletzte WCAG-Kriterien: 1.1.1","","",""],["Geprüfte Seiten: 1","","",""]],"Bericht öffnen","/scans/01JX09PBR9VPXA0AM9W69ZNWM7"],"en":[["[TEST] First scan:","bakery","",""],[["Open on the site: barriers 1, findings 1 (1 critical).","","",""],["Failed WCAG criteria: 1.1.1","","",""],["Pages assessed: 1","","",""]],"Open the report","/scans/01JX09PBR9VPXA0AM9W69ZNWM7"]}');
INSERT INTO public.events VALUES ('01JX09PBSASPAKCAA3FYANY87D', '2025-06-05 15:00:01.452+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0FZZ0K40GP9KBJYKRWREZ', '{"id":"01JX09PBSASPAKCAA3FYANY87D","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZZ0K40GP9KBJYKRWREZ","external_id":null},"data":{"object":"scan","id":"01JX09PBRXTH67YQ2FP0M31N2B","mode":"LIVE","site":{"id":"01JWZ0FZZ0K40GP9KBJYKRWREZ","name":"staged","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"default","external_id":null,"created_at":"2025-06-05T15:00:01+00:00","finished_at":"2025-06-05T15:00:01+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":1,"open_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"barriers_by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"last_scan_at":"2025-06-05T15:00:01+00:00","silent":false},"preview":false,"late":false,"notice":"staging.site.example stands for the site until that is scanned at its own address.","error":null,"report_url":"https://bridge.example/scans/01JX09PBRXTH67YQ2FP0M31N2B"}}', '{"de":[["Erste Prüfung:","staged","",""],[["Unter einer anderen Adresse geprüft:","staging.site.example","",""],["Offen auf der Website: Barrieren 1, Befunde 1 (1 kritisch).","","",""],["Verletzte WCAG-Kriterien: 1.1.1","","",""],["Geprüfte Seiten: 1","","",""]],"Bericht öffnen","/scans/01JX09PBRXTH67YQ2FP0M31N2B"],"en":[["First scan:","staged","",""],[["Scanned at another address:","staging.site.example","",""],["Open on the site: barriers 1, findings 1 (1 critical).","","",""],["Failed WCAG criteria: 1.1.1","","",""],["Pages assessed: 1","","",""]],"Open the report","/scans/01JX09PBRXTH67YQ2FP0M31N2B"]}');
INSERT INTO public.events VALUES ('01JX09PBT8YSBENQBVNSCJMTRZ', '2025-06-05 15:00:01.482+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0FZZJTXF56M80JP1M7QW7', '{"id":"01JX09PBT8YSBENQBVNSCJMTRZ","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-05T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZZJTXF56M80JP1M7QW7","external_id":null},"data":{"object":"scan","id":"01JX09PBSNRSB2SS1THKVY8PXJ","mode":"LIVE","site":{"id":"01JWZ0FZZJTXF56M80JP1M7QW7","name":"pa11y","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"pa11y-ci","external_id":null,"created_at":"2025-06-05T15:00:01+00:00","finished_at":"2025-06-05T15:00:01+00:00","pages_assessed":2,"pages_failed":0,"open_findings":4,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":1,"minor":2},"failed_criteria":["1.1.1","1.4.4","4.1.2"],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":4,"open_findings":4,"by_severity":{"critical":1,"serious":0,"moderate":1,"minor":2},"barriers_by_severity":{"critical":1,"serious":0,"moderate":1,"minor":2},"failed_criteria":["1.1.1","1.4.4","4.1.2"],"last_scan_at":"2025-06-05T15:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX09PBSNRSB2SS1THKVY8PXJ"}}', '{"de":[["Erste Prüfung:","pa11y","",""],[["Offen auf der Website: Barrieren 4, Befunde 4 (1 kritisch).","","",""],["Verletzte WCAG-Kriterien: 1.1.1, 1.4.4, 4.1.2","","",""],["Geprüfte Seiten: 2","","",""]],"Bericht öffnen","/scans/01JX09PBSNRSB2SS1THKVY8PXJ"],"en":[["First scan:","pa11y","",""],[["Open on the site: barriers 4, findings 4 (1 critical).","","",""],["Failed WCAG criteria: 1.1.1, 1.4.4, 4.1.2","","",""],["Pages assessed: 2","","",""]],"Open the report","/scans/01JX09PBSNRSB2SS1THKVY8PXJ"]}');
INSERT INTO public.events VALUES ('01JX1JWQBPRA7YB07RMQ7BRFHQ', '2025-06-06 03:00:01.528+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.failed', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JX1JWQBPRA7YB07RMQ7BRFHQ","object":"event","type":"scan.failed","api_version":"1","created_at":"2025-06-06T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"scan","id":"01JX1JWQBC9DK17KQFHQP86WGB","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"status":"failed","progress":null,"scanner":"nightly","external_id":null,"created_at":"2025-06-06T03:00:01+00:00","finished_at":"2025-06-06T03:00:01+00:00","pages_assessed":0,"pages_failed":0,"open_findings":0,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":0,"minor":0},"failed_criteria":[],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":4,"open_findings":7,"by_severity":{"critical":2,"serious":0,"moderate":5,"minor":0},"barriers_by_severity":{"critical":2,"serious":0,"moderate":2,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"last_scan_at":"2025-06-06T03:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":"Browser abgestürzt","report_url":"https://bridge.example/scans/01JX1JWQBC9DK17KQFHQP86WGB"}}', '{"de":[["Prüfung fehlgeschlagen:","bakery","",""],[["Fehler:","Browser abgestürzt","",""]],"Bericht öffnen","/scans/01JX1JWQBC9DK17KQFHQP86WGB"],"en":[["Scan failed:","bakery","",""],[["Error:","Browser abgestürzt","",""]],"Open the report","/scans/01JX1JWQBC9DK17KQFHQP86WGB"]}');
INSERT INTO public.events VALUES ('01JX2W32WHJGJXEY5PZHTYZQ1Y', '2025-06-06 15:00:01.556+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JWZ0FZYDV4H0NN04BTFTMTRA', '{"id":"01JX2W32WHJGJXEY5PZHTYZQ1Y","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-06T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JWZ0FZYDV4H0NN04BTFTMTRA","external_id":null},"data":{"object":"scan","id":"01JX2W32W2KME89BKXSY2AQG3W","mode":"LIVE","site":{"id":"01JWZ0FZYDV4H0NN04BTFTMTRA","name":"bakery","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"nightly","external_id":null,"created_at":"2025-06-06T15:00:01+00:00","finished_at":"2025-06-06T15:00:01+00:00","pages_assessed":3,"pages_failed":0,"open_findings":4,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4"],"diff":{"new":1,"fixed":3,"new_criteria":[],"new_barriers":1,"fixed_barriers":2},"new_barriers":[{"id":"0DF8T1CE3PXDA3Y20HKFCHFGHE","rule":"image-alt","title":"Image without alternative text","severity":"critical","page_url":"https://site.example/karte/","edit_url":null,"element":"<img src=\"/bilder/kuchen.jpg\">"}],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":3,"open_findings":5,"by_severity":{"critical":1,"serious":0,"moderate":4,"minor":0},"barriers_by_severity":{"critical":1,"serious":0,"moderate":2,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"last_scan_at":"2025-06-06T15:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX2W32W2KME89BKXSY2AQG3W"}}', '{"de":[["Neue Barrieren:","bakery","",""],[["Barrieren: 1 neu, 2 behoben","","",""],["Offen auf der Website: Barrieren 3, Befunde 5 (1 kritisch).","","",""],["• Bild ohne Alternativtext:","/karte/ · <img src=\"/bilder/kuchen.jpg\">","",""],["Geprüfte Seiten: 3","","",""]],"Bericht öffnen","/scans/01JX2W32W2KME89BKXSY2AQG3W"],"en":[["New barriers:","bakery","",""],[["Barriers: 1 new, 2 fixed","","",""],["Open on the site: barriers 3, findings 5 (1 critical).","","",""],["• Image without alternative text:","/karte/ · <img src=\"/bilder/kuchen.jpg\">","",""],["Pages assessed: 3","","",""]],"Open the report","/scans/01JX2W32W2KME89BKXSY2AQG3W"]}');
INSERT INTO public.events VALUES ('01JX2W32Y1G0WP94JZ048WKQ8V', '2025-06-06 15:00:01.604+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'declaration.published', '01JX2W32X578RPRGCGH3V8MH6C', '{"id":"01JX2W32Y1G0WP94JZ048WKQ8V","object":"event","type":"declaration.published","api_version":"1","created_at":"2025-06-06T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JX2W32X578RPRGCGH3V8MH6C","external_id":null},"data":{"object":"declaration","id":"01JX2W32XY51NPTJ1KBHXVXYY8","mode":"LIVE","site":{"id":"01JX2W32X578RPRGCGH3V8MH6C","name":"shop","url":"https://site.example/"},"locale":"de","version":1,"revision":1,"current":true,"withdrawn_at":null,"html":"<h1>Erklärung zur Barrierefreiheit</h1>","conformance_status":null,"assessed_at":null,"public_url":null,"known_criteria":null,"confirmed_criteria":[],"published_at":"2025-06-06T15:00:01+00:00","reviewed_at":null,"outdated":false,"outdated_at":null,"outdated_reason":null,"outdated_criteria":[]}}', '{"de":[["Erklärung veröffentlicht:","shop","",""],[["Fassung 1 (de)","","",""]],"Erklärung öffnen","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JX2W32X578RPRGCGH3V8MH6C/declarations"],"en":[["Declaration published:","shop","",""],[["Version 1 (de)","","",""]],"Open the declaration","/o/01JWZ0FZSSE5ZT39A6VXPE7AKE/live/sites/01JX2W32X578RPRGCGH3V8MH6C/declarations"]}');
INSERT INTO public.events VALUES ('01JX2W32Z0A6ZNZQQYN9HQDDZR', '2025-06-06 15:00:01.634+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JX2W32X578RPRGCGH3V8MH6C', '{"id":"01JX2W32Z0A6ZNZQQYN9HQDDZR","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-06T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JX2W32X578RPRGCGH3V8MH6C","external_id":null},"data":{"object":"scan","id":"01JX2W32YCVZR3HNYFEC9CCNF4","mode":"LIVE","site":{"id":"01JX2W32X578RPRGCGH3V8MH6C","name":"shop","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"default","external_id":null,"created_at":"2025-06-06T15:00:01+00:00","finished_at":"2025-06-06T15:00:01+00:00","pages_assessed":3,"pages_failed":0,"open_findings":6,"advisory_findings":1,"by_severity":{"critical":2,"serious":0,"moderate":4,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":5,"open_findings":6,"by_severity":{"critical":2,"serious":0,"moderate":4,"minor":0},"barriers_by_severity":{"critical":2,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"last_scan_at":"2025-06-06T15:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX2W32YCVZR3HNYFEC9CCNF4"}}', '{"de":[["Erste Prüfung:","shop","",""],[["Offen auf der Website: Barrieren 5, Befunde 6 (2 kritisch).","","",""],["Verletzte WCAG-Kriterien: 1.1.1, 2.4.4, 4.1.2","","",""],["Geprüfte Seiten: 3","","",""]],"Bericht öffnen","/scans/01JX2W32YCVZR3HNYFEC9CCNF4"],"en":[["First scan:","shop","",""],[["Open on the site: barriers 5, findings 6 (2 critical).","","",""],["Failed WCAG criteria: 1.1.1, 2.4.4, 4.1.2","","",""],["Pages assessed: 3","","",""]],"Open the report","/scans/01JX2W32YCVZR3HNYFEC9CCNF4"]}');
INSERT INTO public.events VALUES ('01JX459EFR56FJE7D5NPFAS1ER', '2025-06-07 03:00:01.658+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JX2W32X578RPRGCGH3V8MH6C', '{"id":"01JX459EFR56FJE7D5NPFAS1ER","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-07T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JX2W32X578RPRGCGH3V8MH6C","external_id":null},"data":{"object":"scan","id":"01JX459EFD9MG6H8QDJFN81NSM","mode":"LIVE","site":{"id":"01JX2W32X578RPRGCGH3V8MH6C","name":"shop","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"second","external_id":null,"created_at":"2025-06-07T03:00:01+00:00","finished_at":"2025-06-07T03:00:01+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":0,"serious":0,"moderate":1,"minor":0},"failed_criteria":["1.1.1"],"diff":null,"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":5,"open_findings":6,"by_severity":{"critical":2,"serious":0,"moderate":4,"minor":0},"barriers_by_severity":{"critical":2,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"last_scan_at":"2025-06-07T03:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX459EFD9MG6H8QDJFN81NSM"}}', '{"de":[["Erste Prüfung:","shop","",""],[["Offen auf der Website: Barrieren 5, Befunde 6 (2 kritisch).","","",""],["Verletzte WCAG-Kriterien: 1.1.1","","",""],["Geprüfte Seiten: 1","","",""]],"Bericht öffnen","/scans/01JX459EFD9MG6H8QDJFN81NSM"],"en":[["First scan:","shop","",""],[["Open on the site: barriers 5, findings 6 (2 critical).","","",""],["Failed WCAG criteria: 1.1.1","","",""],["Pages assessed: 1","","",""]],"Open the report","/scans/01JX459EFD9MG6H8QDJFN81NSM"]}');
INSERT INTO public.events VALUES ('01JX459EH1MQARE8FCDJ0NHTD3', '2025-06-07 03:00:01.7+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JX2W32X578RPRGCGH3V8MH6C', '{"id":"01JX459EH1MQARE8FCDJ0NHTD3","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-07T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JX2W32X578RPRGCGH3V8MH6C","external_id":null},"data":{"object":"scan","id":"01JX459EGMK87D9R4PSJTVWC2T","mode":"LIVE","site":{"id":"01JX2W32X578RPRGCGH3V8MH6C","name":"shop","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"default","external_id":null,"created_at":"2025-06-07T03:00:01+00:00","finished_at":"2025-06-07T03:00:01+00:00","pages_assessed":2,"pages_failed":0,"open_findings":4,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"diff":{"new":1,"fixed":2,"new_criteria":[],"new_barriers":0,"fixed_barriers":1},"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":3,"open_findings":4,"by_severity":{"critical":1,"serious":0,"moderate":3,"minor":0},"barriers_by_severity":{"critical":1,"serious":0,"moderate":2,"minor":0},"failed_criteria":["1.1.1","2.4.4","4.1.2"],"last_scan_at":"2025-06-07T03:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX459EGMK87D9R4PSJTVWC2T"}}', '{"de":[["Prüfung abgeschlossen:","shop","",""],[["Barrieren: 0 neu, 1 behoben","","",""],["Offen auf der Website: Barrieren 3, Befunde 4 (1 kritisch).","","",""],["Geprüfte Seiten: 2","","",""]],"Bericht öffnen","/scans/01JX459EGMK87D9R4PSJTVWC2T"],"en":[["Scan completed:","shop","",""],[["Barriers: 0 new, 1 fixed","","",""],["Open on the site: barriers 3, findings 4 (1 critical).","","",""],["Pages assessed: 2","","",""]],"Open the report","/scans/01JX459EGMK87D9R4PSJTVWC2T"]}');
INSERT INTO public.events VALUES ('01JX5EFT36HXTBG1AW7C3Q8MNY', '2025-06-07 15:00:01.768+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JX2W32X578RPRGCGH3V8MH6C', '{"id":"01JX5EFT36HXTBG1AW7C3Q8MNY","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-07T15:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JX2W32X578RPRGCGH3V8MH6C","external_id":"wrong"},"data":{"object":"scan","id":"01JX5EFT2P3CKYACNZNPSPRXSB","mode":"LIVE","site":{"id":"01JX2W32X578RPRGCGH3V8MH6C","name":"shop","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"default","external_id":"wrong","created_at":"2025-06-07T15:00:01+00:00","finished_at":"2025-06-07T15:00:01+00:00","pages_assessed":1,"pages_failed":0,"open_findings":1,"advisory_findings":0,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":{"new":1,"fixed":1,"new_criteria":[],"new_barriers":1,"fixed_barriers":1},"new_barriers":[{"id":"00S9YEWXYKSF5RSJ50XPWDDB4Y","rule":"image-alt","title":"Image without alternative text","severity":"critical","page_url":"https://site.example/","edit_url":null,"element":"<img src=\"/bilder/fremd.jpg\">"}],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":1,"open_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"barriers_by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"last_scan_at":"2025-06-07T15:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX5EFT2P3CKYACNZNPSPRXSB"}}', '{"de":[["Neue Barrieren:","shop","",""],[["Barrieren: 1 neu, 1 behoben","","",""],["Offen auf der Website: Barrieren 1, Befunde 1 (1 kritisch).","","",""],["• Bild ohne Alternativtext:","/ · <img src=\"/bilder/fremd.jpg\">","",""],["Geprüfte Seiten: 1","","",""]],"Bericht öffnen","/scans/01JX5EFT2P3CKYACNZNPSPRXSB"],"en":[["New barriers:","shop","",""],[["Barriers: 1 new, 1 fixed","","",""],["Open on the site: barriers 1, findings 1 (1 critical).","","",""],["• Image without alternative text:","/ · <img src=\"/bilder/fremd.jpg\">","",""],["Pages assessed: 1","","",""]],"Open the report","/scans/01JX5EFT2P3CKYACNZNPSPRXSB"]}');
INSERT INTO public.events VALUES ('01JX6QP5M0KQAWPZZ0WZE2TBN9', '2025-06-08 03:00:01.794+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'scan.completed', '01JX2W32X578RPRGCGH3V8MH6C', '{"id":"01JX6QP5M0KQAWPZZ0WZE2TBN9","object":"event","type":"scan.completed","api_version":"1","created_at":"2025-06-08T03:00:01+00:00","org_id":"01JWZ0FZSSE5ZT39A6VXPE7AKE","mode":"LIVE","context":{"site_id":"01JX2W32X578RPRGCGH3V8MH6C","external_id":null},"data":{"object":"scan","id":"01JX6QP5KMEWF6GMAYSA56E22H","mode":"LIVE","site":{"id":"01JX2W32X578RPRGCGH3V8MH6C","name":"shop","url":"https://site.example/"},"status":"completed","progress":null,"scanner":"default","external_id":null,"created_at":"2025-06-08T03:00:01+00:00","finished_at":"2025-06-08T03:00:01+00:00","pages_assessed":2,"pages_failed":0,"open_findings":1,"advisory_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"diff":{"new":1,"fixed":1,"new_criteria":[],"new_barriers":0,"fixed_barriers":1},"new_barriers":[],"failed_pages":[],"site_summary":{"object":"site_summary","open_barriers":1,"open_findings":1,"by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"barriers_by_severity":{"critical":1,"serious":0,"moderate":0,"minor":0},"failed_criteria":["1.1.1"],"last_scan_at":"2025-06-08T03:00:01+00:00","silent":false},"preview":false,"late":false,"notice":null,"error":null,"report_url":"https://bridge.example/scans/01JX6QP5KMEWF6GMAYSA56E22H"}}', '{"de":[["Prüfung abgeschlossen:","shop","",""],[["Barrieren: 0 neu, 1 behoben","","",""],["Offen auf der Website: Barrieren 1, Befunde 1 (1 kritisch).","","",""],["Geprüfte Seiten: 2","","",""]],"Bericht öffnen","/scans/01JX6QP5KMEWF6GMAYSA56E22H"],"en":[["Scan completed:","shop","",""],[["Barriers: 0 new, 1 fixed","","",""],["Open on the site: barriers 1, findings 1 (1 critical).","","",""],["Pages assessed: 2","","",""]],"Open the report","/scans/01JX6QP5KMEWF6GMAYSA56E22H"]}');
INSERT INTO public.keys VALUES ('01JWZ0FZSXTTMDYRS7EWDX06D3', '2025-06-05 03:00:00.96+00', '["sites:manage", "webhooks:manage", "scans:read", "scans:write", "declarations:read", "declarations:write"]', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'CRM', '88a79270bdae00f9ed1500f2380ed222893835694bd975c959471db997ef3b22', '70c9', NULL);
INSERT INTO public.keys VALUES ('01JWZ0FZT627CMPWVKD16B2B6J', '2025-06-05 03:00:00.968+00', '["sites:manage", "webhooks:manage", "scans:read", "scans:write", "declarations:read", "declarations:write"]', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'TEST', 'CRM', 'fe005bdf3b2fb97281d93c51d2079f445e38ffb2b693ba6f64de32d0f09c1067', '7dde', NULL);
INSERT INTO public.links VALUES ('01JWZ0FZVEXR087YB00CJM45GW', '2025-06-05 03:00:01.008+00', 'invitation', 'bc31403dc6545d9cb28a0025a9ef0daac6e04800f1133c0f6bd0e3fb3ad0e647', '2025-06-12 03:00:01+00', 'invited@agency.example', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'admin', '', NULL);
INSERT INTO public.links VALUES ('01JWZ0FZW5RK90CS8G3A3M6AX2', '2025-06-05 03:00:01.032+00', 'accepted', '0ff718a75014d369b6da00a1104e68927d1793fa55740be916f4e538043e7cc1', '2026-06-05 03:00:01.028+00', 'owner@agency.example', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, NULL, NULL);
INSERT INTO public.links VALUES ('01JWZ0FZX6A0ZZ20TZ0VW2J9KW', '2025-06-05 03:00:01.064+00', 'accepted', '1cfa46409f938c9d653c8309d46742168d38f3d7fe5dbce9489362d80570ef5e', '2026-06-05 03:00:01.06+00', 'member@agency.example', '01JWZ0FZSSE5ZT39A6VXPE7AKE', NULL, NULL, NULL);
INSERT INTO public.memberships VALUES ('01JWZ0FZSSE5ZT39A6VXPE7AKE', '01JWZ0FZVYNWD9Y06A7MXKCKCN', 'owner', NULL);
INSERT INTO public.memberships VALUES ('01JWZ0FZSSE5ZT39A6VXPE7AKE', '01JWZ0FZWXS33N6TX56NBSENW6', 'member', NULL);
INSERT INTO public.organisations VALUES ('01JWZ0FZSSE5ZT39A6VXPE7AKE', '2025-06-05 03:00:00.956+00', 'Agentur Süd', NULL);
INSERT INTO public.pages VALUES ('001A7JAVRPHPPT3KJP43R0THWD', '01JWZ0G0045YCCZYP72G5PVN4J', 'LIVE', '/', 0, '2025-06-05 03:00:01+00', 'default', '01JWZ0G0448BE07T0EEYPE7AG1', '2025-06-05 03:00:01+00', false, NULL, '\x789c554ebd0ac230187c979b037e91406d368550707210444b29c1241a8c6969daa9f4dd8de2a070cbfd72f50c639d9ec20839a3d7e31d122b30e8d4760e9217a2a4722d8833a4ab8ead3739407c7fba5045426c768a8a2329753ea8625bf14f33d90cd3eaf1bfef7c343ede1264dd303c6c9f7dcab2f6c1e655a743b20c7618ba01324e21303cfd7be9eb2d0bfb795b37992ecd0b60c93b63', NULL);
INSERT INTO public.pages VALUES ('001A7JAVRPHPH3YJP2KNDMSH7F', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '/', 3, '2025-06-08 03:00:01+00', 'default', '01JX6QP5KMEWF6GMAYSA56E22H', '2025-06-08 03:00:01+00', false, NULL, '\x789cb5946d6bdb3010c7bf4ab8d78e1f64c9b14236283469e94859e98b6d242148f639d1e287202b6c50f2dd2be7a9499a966e6cd8c8a0d39dfeffbb1f1e3d418a9958e506ba4fb014660e5df0c001514fab0cba4187f29005911f385027a29caad41ef083bbefd1c357f665d8ff36886e86573f1eaf58d427e4769359a37dd3a930a7f9992a5355ce6ae88e46a00a31c3b6b0f73a30376659773daf56065dfc2d8a658e8d86442ba31291833382c0b50f4c9c7295e70e1442952d55cceca19efdb46a9d7c1a8327559ea2f6a4ae8cfb73391bc367d8266c964ce4356ed789ad98ab72d12e4581ef28282a5b4f186c141097baf4a0c0554955b6175569c4a2f1d013ad24b7d6ad8ce3c8185a738d59232e456fb7e959613d4ffc6f71bf84c67251697941de21762af0b0fd01891a67aa2a3fa82f70c397f15d5a8c5eed6b4f1c58e0d2c2e35b6684cad122b7bd1b50eb4a437707816a30dbc5d6964fb4ced2b739261123af39a68cf707d77c7813ddc60fd77783fb38b87f1c5ee2789fffc71c9f36e298e357085f2ae1baae9d928dd768de3bf2e6b0feaea16be7e8df70e6344c3ae87319c98cfb9450caa98c2547063b4b9b693645cf59e6a42303d249fc2410be8c43828444611236fdfe3769072c59c6644a69c4c3907144c944274c25f7e1b8419bacc90b3b673e8988b338f2a98c429f49249427c884c8f63e8f8bd87ead27cf0184b1f0', NULL);
INSERT INTO public.pages VALUES ('008RG9MG91NMX1DHKSR13QP1AQ', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '/kontakt/', 2, '2025-06-06 15:00:01+00', 'nightly', '01JX2W32W2KME89BKXSY2AQG3W', '2025-06-06 15:00:01+00', false, NULL, '\x789cad926d6bc23010c7bf8adcde766d93b6d61427e81e0465e070e0868a9c36d5604c4b1b6143fcee4bad8a7b8031188484cbddff1e7ec978074a2c575abe43b4830cf50a2270d6a9d2b8d60e5880c52c4d2022a1cf28a5ae4b2c2816a8662236812ee9bdd0914747b4ff78df609dfecbf095b69fbadee8a02cb859f10cf5677d22542cd4b280683c0629d4fa5ae1861bc54aebac881ca7109adbfc0d3799e497bd6cd298e7a84de818a8eddb3e4c2db595d2a44c53cdf39a2d16a932814dac2da4a97f3381f26602b555ce1363396f1368351d6c41253c6c09ca8257fb746ac19a67a661d7244521b919b3f203cff33487a82ab811e56847dfde3863a14bef6f0c8917d4bf3374d9a033180e59fbf9f6a17b17f88f416f18b67f6278d27f6688732effc8cfb7894dcffcae8e2fd0142adbea9a880dabf2ca902b8fb3f5cfdcf6d6c5f7fbf219ea84b9247031983702560fc90291c501232515b074bee5872ecaca27f81728927a8ca1e712d6206118707feef90ce76199b81ab1aa7291c6f4b29f7e0037faf73a', NULL);
INSERT INTO public.pages VALUES ('001A7JAVRPHKQ3EFTV70B6RTB8', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'TEST', '/', 1, '2025-06-05 15:00:01+00', 'default', '01JX09PBR9VPXA0AM9W69ZNWM7', '2025-06-05 15:00:01+00', false, NULL, '\x789c5d90514f833010c7bfca72cf15a82058a226f3d16466f1c12d3242baf660d5c2485ba2c9c277b7833d4c7397ebc3ddbff7fb5f710289351fb483fc043d7707c8210402dc56c71a729a258cc67769440958c1bb4a493f10d1976dc4d6cf6fec7dbd5d46cb15dba4ece375b3ca26a5459fb2e2eeafbe569d545d63212f0a502d6ff086fbbd040ecef5360f43ab1c06f8c3db5ee3994118e594e01a480134f00125e906ad09b45c750bd5367ee8c13f0b6bc4e30ec2bdd2124d889dfb1e4c1d7cf6cd0e9e60d64ca5e6dae25ccb92c017f69e31f2685c69f4cee63ea0314703f965973abbb9f4c6915c5dec9f8f38dd679830762bea848a3496f7924a21ce4799589d1970e2284bffcd58fe02dc757935', NULL);
INSERT INTO public.pages VALUES ('001A7JAVRPHQZMDX4ST6RB1CQT', '01JWZ0FZZ0K40GP9KBJYKRWREZ', 'LIVE', '/', 1, '2025-06-05 15:00:01+00', 'default', '01JX09PBRXTH67YQ2FP0M31N2B', '2025-06-05 15:00:01+00', false, NULL, '\x789c5d50cb4ec33010fc956acf2671529a341170e801212450411c5aa551b48d37a9c179c87624a42aff8e9bf40068adf561667667363b83a00a0765213d438ff60429f8c0004dd1559006f16d122c57110f189812db420a47e0c1f38e27dbcdfbeee3298af76fe1e396bf2c83d77033290db9270ab47ff5956c856c6b036996816cb0a61b747b199caced4deafbc662ed089e91963cfac6a65774f1526a6965890a580681e70a72d60e4a316850b60bd9d48e74e7be85d1e5fd01fca35482b4afbabaf33efbfa000f300ba656a13234f73c67f045bd33ca9d3f948a5cbc1907d2bad3905e17c94ba42b368eecd7d9fe8511821386315f27715245785caf28a6b00a1d3419b57aa0c9479ebb3163fe032aa27ab8', NULL);
INSERT INTO public.pages VALUES ('001A7JAVRPH94TDY8FP5WHQ2KJ', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', '/', 3, '2025-06-05 15:00:01+00', 'pa11y-ci', '01JX09PBSNRSB2SS1THKVY8PXJ', '2025-06-05 15:00:01+00', false, NULL, '\x789c8d926d8f9b300cc7bf0aca6b68090408e8742feed5ed264da7759a6eaaaaca4d4c2f5a785008db4e53bffb9c76d2da6df720900dd8fee787edf54f3602e74f8932ac09cffe91356cc96206d3766859c32b51f3bc28531eb34941bf359a12527ef790d6f737ab0f1f5737d96ac53fddbefffc45de3fdc1d2b27a45b6fc15fd6b7a6d7a6df4fac59af99e9608f09584f158fde8f53b35c4ec6e3027f40375a0c0cca196f145816af195fd0c53631bb453b46ede0a24b85ce46d7d16ed04fe44cb7a76f57e4aeaf96c1d2db3b1f4dca0dd64e0b16f7b3b5710b76c293ddd0011d7a48be19fc3e0eee25a86ed0e8c0e3094a2cc405d4bf2ae760211ac88227b4a37b0b1b380389c6d1a1a2937542b9f812a2e90717f804352dbbe07b56e91c73b60172b68448e65540d2ff8a230d3ba51983b1482b728a33748e489a63096185b5f81d3b1ce2f3ddfb6b233290ad2c53b12bf3b4d861266a8505404ba1e3704ff241f67fa3abaa5ae8bc90b916b2ca412aae795da792427a5073873d657937ff5178a62d6591e6003217994c65d6e61962895255140a3d3aa3d8d0ef1c36bf00f7cf0d56', NULL);
INSERT INTO public.pages VALUES ('008RG9MG91N9421C6FWXT8Y911', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', '/kontakt/', 1, '2025-06-05 15:00:01+00', 'pa11y-ci', '01JX09PBSNRSB2SS1THKVY8PXJ', '2025-06-05 15:00:01+00', false, NULL, '\x789c75505d6bc23014fd2be53ec7b6a99dda223ef8e41c0c59c7709452d2e67606d30f920893e17fdfadeec13d08e1e69273cfb9e724ff8141707e9ed40ad2b17707482138f69d134717000361cbbe8194cfe3844f9f662167606bd1954ad260c8b7fb30d9adb3d7b76c1d65197fdfbc7c7c2e76fbed9569918e2c85fbcf6f542755f76521cd7310468989c4c1602d1cca89e93512f9e0dc60d320b0caa18fdfa21d34dedb6a55d71b6039c43ef72328186c500f5ed31befa162abbd9557f5f24cd749d3d3f2a457cb800af5cfceb3358d6aeb03eb4e5ab346688bb75a90fe1107ca11927da13452fa1b0e680c3949af14b23526fec32e1776ffbd8fc326552466493c6d92f96c1ae202ab1a25ce6b82469fb745e382a220c94bf10bbf368c52', NULL);
INSERT INTO public.pages VALUES ('004QRV0GKFBYQN7PHEER7RZ06N', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '/neu/', 1, '2025-06-08 03:00:01+00', 'default', '01JX6QP5KMEWF6GMAYSA56E22H', '2025-06-08 03:00:01+00', false, NULL, '\x789c65505d4bc33014fd2be33ed77eadedba30067b988a32507c5029a55c9b1b176cd3d2a4208cfe77b3a5034508970be7e39e93e2049c048e8d0176821ecd1118048ac6003c405d750258b44ad6cb34cac2c8035da3aa24b7a4307a78cb9e9fd2c7c3fef536bb3becde5f7669b68fe3fb8b52937dbc42f3572fa4e2527d6a6045011fa3319dba51d892d51c8de9350b022d0df9f48d6ddfd03549db711ad0585a01891ff931949e1a9bc62228d562bb705696b971db7613cc0b38e265086c34b959961e7c516fe3853615ca866c2987030d4337009b0fc87391199b26efd787fdab9008ac937596118579be8c39ae44928b3ab2d035a03b71b62e4b6b36953f08157c17', NULL);
INSERT INTO public.pages VALUES ('001A7JAVRPH7GQRZA8XGNDXHJ5', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '/', 1, '2025-06-06 15:00:01+00', 'nightly', '01JX2W32W2KME89BKXSY2AQG3W', '2025-06-06 15:00:01+00', false, NULL, '\x789c8d515d6b833014fd2be53e3b35d1b48d74850dc660650f630fddb052a28935344689297494fef7455da11d7b18840bb9b9e7e39ea427d0725759f505c9095a662b4820000f58b76d4a48d02ca618e330441e7405d35bc9dd40885e3ef03ac26bbc7a7d9ad3c7d5c7fb277e787b8ed603b213eef02db3b7f8526a2ef5ae83244d4149bdbfd3ac160e5159db76491074d20a5f1c59dd2ad17ba81b2e0cb36e2405ecc77e0c99a70f4a39aaa6b1c24c7c5934da0d2ed8a4504ef77e037d670393ca88d2dd82e306968b802d61040ea564aa1363cd1cb3113b39b0fcc706f2231f5d6cfc55ac395cb8330ff6a2752184ce30934ab8e8466d10c634069271995af671fdbc9dcfded597fc0a6a8a688848c8483e27743a43056394138afad46194ee296fb62225c9791c4f6914112a444ed82ce2390de13a8c019539e973f60dc714a862', NULL);
INSERT INTO public.pages VALUES ('0062QR3AXWPNQSY76BCSVESQA8', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '/karte/', 2, '2025-06-06 15:00:01+00', 'nightly', '01JX2W32W2KME89BKXSY2AQG3W', '2025-06-06 15:00:01+00', false, NULL, '\x789c85515d6beb300cfd2b41cf59127bfd48c236d8600ceeb80f630fdda50d457594c4abe304c7858dd1ff3ea52d771f30868d8c2d1d9da3e3e51b585d37debc42fe063dfa067288b7e83cc510020eebae825ccc279994324944088342bbd6259725e2cf935c9ccb85bcff7b9b6637f74f8fffe4f5c3ddf9e2801c8877b946ff155f695b6a5b0f902f9760b4dd9e596c89118df7fd90c7f1a03d45f4826d6fe84349db95e4d073e11264348926508476670c37ec3a4f2e88b4ea2c175e60a00cb35fae607c5941d038aaf816bface0ea22c62b38020fa14233d03116dc59b758d3191affab1ee5b4d70acda84744bcfeeb6951db40b7f5a8858f60706a64df68c313c4db9d6ac846cf7dcd6a7e525284b0a59e8d4b783cd486d8ee631ec8b9ce417ea2d2a3c5a7dc7e1f7efacc6fe6ce4496886982d34d3acd6673a110b3729a89f1a720f46e470715df3d90b379aa146ed26453519accb24a8aaa528a5387093f8005b3ef8b776775bc80', NULL);
INSERT INTO public.people VALUES ('01JWZ0FZVYNWD9Y06A7MXKCKCN', '2025-06-05 03:00:01.024+00', 'owner@agency.example', '$argon2id$v=19$m=19456,t=2,p=1$zfvUJX0KC99eSsLcM8onDA$4LHW8j5pja1YX2oCr8bq9o4MpHVKCmMHWSJPiNpxCkI', 'en', false, true);
INSERT INTO public.people VALUES ('01JWZ0FZWXS33N6TX56NBSENW6', '2025-06-05 03:00:01.056+00', 'member@agency.example', '$argon2id$v=19$m=19456,t=2,p=1$vy9tyrCRbPXk7gBCQZxuAA$Y9i3nDZ67urJYzmtkGbKCJbL9p9QWImkP0fYuVVaDyo', 'en', false, true);
INSERT INTO public.places VALUES ('0EXKZT5TTP6HEVC9T4R4A7ZN3V', '001A7JAVRPH7GQRZA8XGNDXHJ5', '01JWZ0FZYDV4H0NN04BTFTMTRA', 1, 2, '1.3.1');
INSERT INTO public.places VALUES ('0ETJ0FH5YSVG1H6RBVMF7TJY0Y', '001A7JAVRPH7GQRZA8XGNDXHJ5', '01JWZ0FZYDV4H0NN04BTFTMTRA', 1, 2, '2.4.4');
INSERT INTO public.places VALUES ('0ETJ0FH5YSVG1H6RBVMF7TJY0Y', '0062QR3AXWPNQSY76BCSVESQA8', '01JWZ0FZYDV4H0NN04BTFTMTRA', 1, 2, '2.4.4');
INSERT INTO public.places VALUES ('0ETJ0FH5YSVG1H6RBVMF7TJY0Y', '008RG9MG91NMX1DHKSR13QP1AQ', '01JWZ0FZYDV4H0NN04BTFTMTRA', 1, 2, '2.4.4');
INSERT INTO public.places VALUES ('0887AX700M6S7MBVV16W5HJ8Q6', '008RG9MG91NMX1DHKSR13QP1AQ', '01JWZ0FZYDV4H0NN04BTFTMTRA', 1, 2, '4.1.2');
INSERT INTO public.places VALUES ('082KDEDBJS11X8MA7SP4NHCMT1', '001A7JAVRPHKQ3EFTV70B6RTB8', '01JWZ0FZYDV4H0NN04BTFTMTRA', 1, 0, '1.1.1');
INSERT INTO public.places VALUES ('0DYVXKV2NW9ZZD3MJMWRDGSSQB', '001A7JAVRPHQZMDX4ST6RB1CQT', '01JWZ0FZZ0K40GP9KBJYKRWREZ', 1, 0, '1.1.1');
INSERT INTO public.places VALUES ('0ERS0B12S4SEY6S76ZN9EMWM6N', '001A7JAVRPH94TDY8FP5WHQ2KJ', '01JWZ0FZZJTXF56M80JP1M7QW7', 1, 2, '1.4.4');
INSERT INTO public.places VALUES ('00T3DF4V7MJFT47F4PC31JT2ET', '001A7JAVRPH94TDY8FP5WHQ2KJ', '01JWZ0FZZJTXF56M80JP1M7QW7', 1, 0, '1.1.1');
INSERT INTO public.places VALUES ('07MQWBTQQ5GX610TMQ7QGEEX9W', '001A7JAVRPH94TDY8FP5WHQ2KJ', '01JWZ0FZZJTXF56M80JP1M7QW7', 1, 3, '4.1.2');
INSERT INTO public.places VALUES ('0DE9P7AKZQ810BZAFFC6XWPEMG', '008RG9MG91N9421C6FWXT8Y911', '01JWZ0FZZJTXF56M80JP1M7QW7', 1, 3, '4.1.2');
INSERT INTO public.places VALUES ('0DF8T1CE3PXDA3Y20HKFCHFGHE', '0062QR3AXWPNQSY76BCSVESQA8', '01JWZ0FZYDV4H0NN04BTFTMTRA', 1, 0, '1.1.1');
INSERT INTO public.places VALUES ('0CEVB3SQW73MJWPHFPMPZ1ACMS', '004QRV0GKFBYQN7PHEER7RZ06N', '01JX2W32X578RPRGCGH3V8MH6C', 1, 2, '4.1.2');
INSERT INTO public.places VALUES ('0B9HF96Q65P3QFQMTYA772VB3E', '001A7JAVRPHPH3YJP2KNDMSH7F', '01JX2W32X578RPRGCGH3V8MH6C', 1, 2, '1.3.1');
INSERT INTO public.places VALUES ('075DGRYQ5G72ER88M4M2T2PVSN', '001A7JAVRPHPH3YJP2KNDMSH7F', '01JX2W32X578RPRGCGH3V8MH6C', 1, 0, '1.1.1');
INSERT INTO public.places VALUES ('08S2RNPET9H0983H0BEDCFBCVK', '001A7JAVRPHPH3YJP2KNDMSH7F', '01JX2W32X578RPRGCGH3V8MH6C', 2, 2, '2.4.4');
INSERT INTO public.record_entries VALUES ('01JWZ0G01TH1YMQAQBTXYJSM3Q', '2025-06-05 03:00:01.22+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '01JWZ0G01HE9VGR1BVAW1XDE00', 'nightly', '2025-06-05 03:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e00359018f5d003d8888c6d41f42948302cc091c32c4eab71a5140b752284aebb3358b92995b939e21a74bea68c5be9900030d4e1c3153fb0a75385e516271967d31518bdd02e1f3d5fdc2edf1d71c785a13d628f7cb221368e80c7d8c2109f01c7f3eac834a994a4dc72983b5f5d607d09aadc671eaa94947f6612a6fc57b4790542de1462f56c2ea6c378804897a199c56705f80a4e5cd25012d08d821fda84b3ab7568a044102f5aa0087cbe1ce41d9b8c097418d633490bb6db55f568a55e709e559373131bd50076f3fc3f906788eb7f0dd28af952691ea6fc593174f308af4e531fb497fb0f1987a4ea7c7ba6784b04033965accf0fefcf938790b107f4c6487c7a1326ee11982c263f3317047c11a727dfc51103158c8c95677b3ce39211dc573ece1303772897a78e54d893e93d28216a1f058f2e39046ebfbb6667fba9d79acd2b4c10148c0c6bc756a03d453590f0fcd9ca959fb098e5d827f64fff79a43e73129d08b6f7f57b4b52674f1acfd7151662dc68d1bc4ec1ed1e23e23b0a825fe4e6d4974f2f2364a4e31f497f43954ed06000000d7d6143db394da9c0001ab03da0600006f6a4abab1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JWZ0G04CEYVQTHDV7EEVFR2A', '2025-06-05 03:00:01.298+00', '01JWZ0G0045YCCZYP72G5PVN4J', 'LIVE', '01JWZ0G0448BE07T0EEYPE7AG1', 'default', '2025-06-05 03:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e000f800a85d003d8888c6d41f42948302cc091c2f96649c66c5f16ac2c12751df567c045a81888c147c889704388a7f61a9903bf171649a3ce55afc4c57ebee1492dd7be1069838d0eb1742a94112383e4dadb7926d847089b11e6dad183a1668e0c455ba89ffd86018104323a9377653633ab88cfdbfe89ee060dd38c9fe2c3c564b6a9dcafc554b0e472acf45baebbdb502fb5d2d7d392f3a42fe0bce4e73d6483ea3323a55a3de86ace8cf3d3600d90da8957a3966400001c401f9010000d592e08eb1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX09PBP8FN8RFZF1NEKQ4MRT', '2025-06-05 15:00:01.36+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '01JX09PBP0VBRRWCBHQM0ECCQ4', 'nightly', '2025-06-05 15:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e0025401505d003d8888c6d41f42948302cc091c32c4eab71a5140b752284aebb3358b92995b939e21a74be9e8238d5d09375e5e8d3f1de801360f815132b194e57e2380be30e2186d6712dd04473da30f71b1b20c2e3c6828388aebdda6497c890ce65665623977e201ab5c81e23e1b093814a00c5a096c772f45589623ffdddf1d6e628a2975913b7e88f306be81a5fffa5ce29f88d9f608d27539326a1947c8f52657d4eabeb79aba1124b65c2804500e3914cc6e80a6245966bfa4bf7f04514b09da16f2e777d6945487a13c725cf0df132bc8a52f56d645a957e5146fa60742b16f1d3ae05bf6954fe97b50df8042bde3ff444f970ec09f2f7c9fd6c39263e5b887163f43eac5ba6ded67e63021407e010b42a0bce1e72aa4e0c54c91bf143cd7ae5ff5da6edfa227ad4d589fd8d6c48a9deda549991ffb08315df21e7cae839ea13d0099b219bef994fa2c1ef950e828303ada0000ad1f6e438449df980001ec02d504000033bd90ceb1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX09PBQ2WSJ7A9ZT38GJ6J5H', '2025-06-05 15:00:01.386+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '01JX09PBPSS9ATCFGD54M5JS7A', 'editor', '2025-06-05 15:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e001e101035d003d8888c6d41f42948302cc091c32c4eab6c2e16c45acc8adf9d70e92d7d61b444290704d8abd95cd9c7aaa428af780b691b2d7de41b2c0804425d5909f8ef0338632e2fdcf3e6c4f20c4bf5cc3bd12cd361c59f1e63d580477ef587ae65e55f669f77be015837f1764af066a07522d4cfbda0672701832b2b53bd30bf9a9d9feb1239c35795008924a7720a1cb3822a5f035d9ab69c1b83877a5b6b7154c9e6600805e5409abccfc2abf56d95e161705cc3b4be66dda17f3081a9d6ac24114c0d32aa8faed8df136330c4ed392594ba3af69fdd9387db1183116ce6dabcafe3b0d3fd3f97190388169e2ba23d192fffab74c4be20516c96b04d8ecf62bf874f05a0000000072ecf5de01d6713900019f02e2030000c114952bb1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX09PBQW0QK5CDBMC47BEQ14', '2025-06-05 15:00:01.41+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '01JX09PBQMGCZQ1CYQTREJ9SWX', 'a11y-bridge-sample', '2025-06-05 15:00:01+00', true, false, false, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e001cf01075d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df985647709ef47fe9c458bbf103fe263e99c664da6966530d7f3998faa7fbe325db7b8c643027ff8f44f28c53f731f13d73f38b60c7a448f2a4f91523599e61df1395183289bf1dae42c3c6fef09905048d4ec4a069cbcaad488f318beb8bd7e573d98e4bb1f32f9d3b65ca57fbd295658c1bfaaf4755499dd62638776569214249dbebf7925ee8906bf53261c507306d96dec021f44ee526f82c1ebc372e4ad726e4658df2cb099d5bf802d296e27678b05969ef6b57c4071316451b2df0913fbe7599c0c17c5dbc028936931909f29d7d1c8a78664a3cd6b56588d6e13cf6a239e7710ffad47833329629a8dcd948000000c865187af31cae5b0001a302d00300003de30f02b1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX09PBRJG7QYZ8NHWK90CE78', '2025-06-05 15:00:01.434+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'TEST', '01JX09PBR9VPXA0AM9W69ZNWM7', 'default', '2025-06-05 15:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e001d001085d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df985647709ef47fe9c458bbf103fe263e99c664da6966530d7f3998faa7fbe325db7b8c643027ff8f44f28c53f731f13d73f38b60c7a448f2a4f91523599e61df1395183289bf1dae42c3c6fef09905048d4ec4a032f4b1023a7722800e5d34eff6321b499e388c5bf202da7a6692dd8faad9464dc537789d0d214fb6341c682b15cbfbff4ad01ef4b231fec09776c852ceca77d089fe6c464b87a7203cf977b5c3e8175e42d625d29160a0f948e3d21de99bee93859360bcb146a82dd9d120c6d6ec11bfe6b5bd8c1a42baabc1c20164317d65f4c6e9f9439b086d4c3704c9e56659e457d4d03f19d3565ee4243dcccd200042e16ad6636567590001a402d1030000e0b4b6a7b1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX09PBS6BCBBMVA101VC58GF', '2025-06-05 15:00:01.454+00', '01JWZ0FZZ0K40GP9KBJYKRWREZ', 'LIVE', '01JX09PBRXTH67YQ2FP0M31N2B', 'default', '2025-06-05 15:00:01+00', true, true, false, 'staging.site.example', '\xfd377a585a000004e6d6b4460200210110000000a8708e86e001dd010a5d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df985647709ef47fe9c458bbf103fe263e99c664da6967f2de9bd902e563fd8330c293a25b4f4b27977e92fca740cf4ecaec18bc758b9646e7c882290a857fdb8f3586d14f3aa4af685e8d85ba31791cd38d482c5a106c88aeb4a4d1d6316a36ef402bd63f1fb0c67019552db699d265a9912b453092fbf8f9f0e887084178f0c9debad9eb9985b24e02c878ad55c439d2b31a826a0474921d9c2b8b5fc82ccdcff8794fca119ec61a643a620f528c365a64fdcccf90ed3fe548037bbfe7d4973694d6a89b8837921632c882d02635511ecd8e142b01556b000623e69e3af8483837a3989605abbcfee73bdec0c5e8d6df760cb300000051d58c2206d1ac360001a602de030000bd051db2b1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX09PBSYQ2T0AVE4ASZAANEP', '2025-06-05 15:00:01.484+00', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', '01JX09PBSNRSB2SS1THKVY8PXJ', 'pa11y-ci', '2025-06-05 15:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e0033701775d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df9856476b33f5f4fcc9f17d7ae1b4dcc7c17b14d53cc4e47b8a0413273a45299e344e9cead6a84ebadd890395f04069988aa0f7252ffcec9aff2ce5c94146ba4b7a02b77e7b3e3b0bfc9b09f8ac1c674501f9b3ce9aaa605859d5d57c2f2804cb60dbf12b7a51a71f1273155389a522678f9a6a9b150087aff6497e7d865da9136703a3623926fa8a9e9071520fcfe6a338d0d68d8652a3d878f443ad884eec74816fe040849d9edf1139b193b5bb53779157196a3a05996b682cee3c64c773f082e7279e6fd4cc75e72ccdf7a3504599c306a1e993c7146e070bff303df5d6c5ae8e3133643a13a8eeb06719a64e39f1b8afa55d770802e0cba880e1645d0417d45d21ba9cf67e52899102bb6fbf4bc7a1bb034446660cf8bef0f610b58847c9b44875d2030e4df8994f28b6a8fab1e511fd0b0393323c9b19b082f50b9f05166bb715093e3b61a432efaa1ead44fd4b2976310b65fc5814fc0ab51a3de4d500000013d618ae48546b7500019303b806000027d04cc3b1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX1JWQAWJTXATNM2AD6CDWMY', '2025-06-06 03:00:01.506+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '01JX1JWQAM2A0KBD96PPWNPBP0', 'nightly', '2025-06-06 03:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e001f701135d003d8888c6d41f42948302cc091c32c4eab71a5140b752284aebb3426a544f30c4f5c53c87495f8e112b31e9baa9fb40ece9a7bfe2344bba6d678386a49b6fe312a3d221f4f062253af9ab3e82785440986554b279499b566bbb204594356e4f54b4c25e2dcd1152d1f4c2434954504bc8a2898bab56674c53485409f9285c42a9dc6eb6354fe943d85e8b4047b09f041eff603d4b086c4ca6e91002ffb58cc1a489667569369c049b7c7f7eb32b2f90f2f44fe7ee9cf5454180b9f66896ae8aa6b84d81406711ff05a8aeb2513425e71ed60cf39407366972b74b692fbb6b3f40db19891b2786667a3c60a67037d9eeea4e2be7e90c4c218703ef07d8a6e6ace2c3676f83a55b6e5465d02a7e9963a3c72a7f6900005a058fe9f3ade1f40001af02f803000097a44b10b1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX1JWQBMYA7CGNFHSRXNQPVB', '2025-06-06 03:00:01.53+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '01JX1JWQBC9DK17KQFHQP86WGB', 'nightly', '2025-06-06 03:00:01+00', false, true, false, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e000dc00955d003d8888c6d41f42948302cc091c2f96649c66c5f16ac2c12751b32ea3ed4c46323e2ade44cb0b0fd2b920c1d2ced37c5edeccf4999b955e391b586229978f0c746cfbd53943f7a07e936bae702c6fbee87360d6f0cf572af71e4801b52800f7f2eb9392fade39af6f60748e8441c1fa30e84a34edf49529d2517d036ee89c0195fe5dfab0fe782789dc30086034c7183b5c49da6200000000002bd326f9b20947100001b101dd010000ce365ffab1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX2W32WAY645CGA0N2T1VSNH', '2025-06-06 15:00:01.558+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', '01JX2W32W2KME89BKXSY2AQG3W', 'nightly', '2025-06-06 15:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e00333018a5d003d8888c6d41f42948302cc091c32c4eab71a5140b752284aebb3358b92995b939e21a74bea68c5be9900030d4e1c3153fb0a75385e516271967d31518bdd02e1f3d5fdc2edf1d71c785a13d628f7cb221368e80c7d8c2109f01c7f3eac834a994a4dc72987381faff4550b42bd9f891f321272c753f561dbaa50e40bb5ab71e8ae8f8e4dba64f7b78f0d85fbde1d810100e572a1c564036e61f161c041eaa3c2b6ed6744440571cd67da9a865b5375ec7a1856dd539b9884d52ddbb9c5c2308c0b232379b98c6be1dda7847ee48a8412f82fadf8fb82a5ffd307c03d6465bfb938df777a0bd99a53f2718ccab4595f474945ded0355a64102f1ae9b49c23f135d5b485bc654d26e89daca8d89f6fe3c2cb68e91788736f3f293944c2244b8532133f2ffac089f405c625b87219c928a900d8709579245cfc35344a12563c742fb458e6930f694a9f9d67f86d4e8ec83074e85e00b86fec21d620be721ece82d423ff9efff8eeed6eec819cc62336265e74e6d7f3a1af424284bd276e929138dbb10b3bddcc99a14d450f00000074bf96415c06036c0001a603b406000081f92dddb1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX2W32YMD5W799DAXC60YCAM', '2025-06-06 15:00:01.636+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '01JX2W32YCVZR3HNYFEC9CCNF4', 'default', '2025-06-06 15:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e0042e01d75d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df9856476b33f5ebff4c2d29d5ca17072a9b85204a448f28113509189aef1faa7b41ce91eef22b4335f3b25c109c987f1f6beb4fefd0ffc2886914d383be7ef28fa49a3a167caa7ec8e0512d2c8547591d5dbd63a24ada0f013e73a450780a0a6fb270c073d264422185b064d34fe5035ca0cb48b031839d323e0c3a53d47dc13bd8ada91e36b440084f579efe40e4d8abfa7542771cce54fb3e873352ffe6c4defba2326898c7d1d8dbbedb0748f240fcd1e0e6b15fe41ee4be7c89ce6090cdbf0aac0249513af32c16ee6e32f879775c201c52799ebdbb1ba39f876a77a025c820ae70b5a0c74ed38fb1f62112d66c6fa2c0c1e02e6d39a6f287663676fea5566c1321b6c85cc483a413ca12f17f870d9766fc0c04353de26bb0f5716e87baacfb8e2e5566389cc46f537c8eb164f5c4bbf875e410da5e776e384aa9fdedd945418aac9a7d39e8b1f4c0333bc9ffab03f0724ea422d7913215c22e9993caffd8ae8ad2286a53fee2b6e47da4f9c4d3b433cac201670b829ee24979bc15a9250446072c48c2b2a50dbb679eda8dba0146b711dc8bc7fcdd2282a82f2184a41118f3c1296498d481a5403abdbb4c378faaaf59cd654f4dc1b9fed1442c9b257b0000007dd694a237e0e8930001f303af080000519de80cb1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX459EFP0DY03DMDVCS795DW', '2025-06-07 03:00:01.66+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '01JX459EFD9MG6H8QDJFN81NSM', 'second', '2025-06-07 03:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e001f400fd5d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df985647709ef47fe9c458bbf103fe263e99c664da6966530d7f3998faa7fbe325db7b8c883863cafde0473ca9116d23b24f4b30440c4c0ea9c33952b4c19b418cd2abc914a384f592c19567aa00ad5e93f99300d23a5cb768968418a9d48dcbabf7faac8ba6b740cf95f2c9167a4c8b635ec85076c65517549259008b5c8e98f6dd8fbb5d0fc3931630ef1d3611a3ed78589dfc3a9cdde4deee74d64ace9d98c531282e35fc98291628b1bfe7d4ae634841146e61cb21d0ad46482b267d904cd536e9bda5ff39a4075920dcafeaf9b791c5a9311aa070d11e360ef45bedc308d0a3279397c250000000008f576d4b15fe00f700019902f5030000fa980230b1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX459EG608VD06WTA2WZXDC6', '2025-06-07 03:00:01.678+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', NULL, NULL, '2025-06-07 03:00:01+00', true, true, false, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e000e7009a5d003d8888c6d41f42948302cc091c2f96649c66c5f16ac2c12751b32ea3ed4c46323e2ade44cb0b0fd2b920c1d2ced2d909dc5a137a9ac918023b1ccea0c25accf19217314ec2e85d199822aa0e14bf28cd1808235ce4edbb0c3307938da6591ff6406851683b8ba503038209e739c5d3b542411f0b4119020df37a82184c920306eaffb01f9545b744b8f5dce532e7dd5af5922e32dcc9d010e30000000074f1c8d48f9bad870001b601e8010000e50eaf20b1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX459EGW8DT0MMS9FKWQ6NB4', '2025-06-07 03:00:01.702+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '01JX459EGMK87D9R4PSJTVWC2T', 'default', '2025-06-07 03:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e0037a01ab5d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df9856476b33f5ebff4c2d29d5ca17072a9b85204a448ec7757fd6db627ad5e15383867a3be421f4154299066eae4461c503ae8409cf700fe93324c556cd32d0274cccdf33699e1172a080bc08c53ff940cf00b794fef2e5262e48582cd8d597d811f3239722ca2a0727d482da008f9a92e05f3497b1aebb6429eeb2ef4cb5a0b625e8112101b2ed1add71a39d31b85c4381c121ba2d1b0a2fbf0227bb26b3629612c047d5545092fc8c303ada5f4079adc2d7b2f2915b82c1c10e93c4062034078c1b1e9f31936008beac1bbb5363b2cbb1d02f5857d305fc2bc271b59c54739f56619b926e1078433249e7c5dbf062b29b2ed5e73360ffbcfd6005aacef9167cbec975d8f108c11c0017c708f626515330fd620e24cf423364102b60ac85e650c0e8774462f2f55546fa082c4b079fcb6a007a1759c326b85b82d043f0e35d208ce1de7ab11931ca573c912e1b4dbc92a7c8819d5ffdaadf6b8b2b11a169d1687621d6d3e85c6609b77a34cf363d5f5d29b1dffede34dd2744327fd5f17ddb244cac354c7fdb5e1ae8126454c1be6e6ecee5ef6f0000ee2e64234f74bdd70001c703fb060000156df2ddb1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX5EFT2X3HX07AY5YXGBCGA4', '2025-06-07 15:00:01.77+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '01JX5EFT2P3CKYACNZNPSPRXSB', 'default', '2025-06-07 15:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e001d201065d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df985647709ef47fe9c458bbf103fe263e99c664da6966530d7f3998faa7fbe325db7b8c643027ff8f44f28c53f731f13d73f38b60c7a448f2a4f91523599e61df1395183289bf1dae42c3c6fef09905048d4ec4a03a981ab63960ffd261c82006b29865ce32055e6cb6ead869dfcb06c63cc9d4b008fa067e2f1cfbe995f8f874dfb7cdb22573d2c4df28bfd0eda90678ad66c4fdc9adfe39f2854668ca1b056e9fd88be5dc22885335c3fb23b1ddf625862b43f31bbd05cece0dbb45990dac17d4f6265b87d6d8fc06c91e93700dc5f50793bf6e6f2544e3bbb49e1fa5ae86440c9a43d6c87a978f8849475e2206e0000000bae28995aee575020001a202d3030000769fe6dbb1c467fb020000000004595a');
INSERT INTO public.record_entries VALUES ('01JX6QP5KW2N45TZ7NPH42A51Q', '2025-06-08 03:00:01.796+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', '01JX6QP5KMEWF6GMAYSA56E22H', 'default', '2025-06-08 03:00:01+00', true, true, true, NULL, '\xfd377a585a000004e6d6b4460200210110000000a8708e86e0037f01b05d003d8888c6d41f42948302cc091c32c4eab34ae6e7f0a3df9856476b33f5ebff4c2d29d5ca17072a9b85204a448ec7757fd6db627ad5e15383867a3be421f4154299066eae4461c503ae8409cf700fe93324c556cd32d0274cccdf33699e1172a080bc08c53ff940cf00b794fef2e5262e48582cd8d597d811f3239722ca2a0727d482da008f9a92e05f3497b1aebb6429eeb2ef4cb5a0b625e8112101b2ed1add71a39d31b85c4381c121ba2d1b0a2fbf0227bb26b3629612c047d5545092fc8c303ada5f4079adc2d7b2f2915b82c1c10e93c4062034078c1b1e9f31936008beac1bbb5363b2cbb1d02f5857d305fc2bc271b59c54739f56619b926e1078433249e7c5dbf062b29b2ed5e73360ffbcfd6005aacef9167cbec975d8f108c11c0017c708f626515330fd620e24cf423364102b60ac85e650c0e8774462f2f55546fa082c4b079fcb6a007a1759c326b85b82d043f0e35d208ce1de7ab11931ca573c912e1b4dbc92a7c8819d5ffdaadf6b8b2b11a169d1687621d6d3e85c6609b77a34cf363d5f5d29b1dffede34dd2744327fd5f17be085a222a7ed627835cbb9a35d50adef1d30ac8f7ef788d264dafc00e2a0ca5fd06de8320001cc03800700007cd0c90ab1c467fb020000000004595a');
INSERT INTO public.remembered_answers VALUES ('f7bda7eb16a75fcbc1b2ad4ef4a28a616099c0c6ef196933edf0d1dfea8afb68', 'f7bda7eb16a75fcbc1b2ad4ef4a28a616099c0c6ef196933edf0d1dfea8afb68', 303, 'gAAAAABrN2BO5E2Ib5t2dqsRy-ZYrZ0gSyuTwVmQdLYjY2L9o6B-ORPVPTsmgzwan6nn2PlFztqhBeMQjg5G0j6Zi5Sc-1SvGc0FTrqzj5bC42dJzkEtqt74G6PSW6GO9UhoNzHLPYiB85RSLvXFfSZ4vg5Aq3nGZdJKGIVmPUx5p1HDtfb1KN3Vva9_hVXOPlisG8SjcSDDoBK-RWZMlsHV6DbO6lSgqiFW981GcC1TeSWwvD2oUOxgVhTyHTcjYObJiYIlyqY9kRy4CXUJIgfR0URPCu7cYENT98QLTDY6nl7MrBbKF1-E3z7NLzrAgS0mHYssHYaCwLZDIHckeKSfZhzTTaqvJw9Ea1MyB0QbM48WIuiZOv47i2j5iKbdifkW3E1cbogZlqDc-JcPoE8Fo2J4-d0XriGhwyZuoNMULLc1Y-iSkDeWrDh8lgLfT0BSPrt81BYX1FWC38AhSp34ibSZmfqybcg0WlNjdiylv6tjDlqJfPuLYfVz3VLgX2xF1fyaY24Uvcrxr-8ouEgNjftnZPsFn1EA6k-Safj8dpbktic8GCWfHQW-jcMePm7vN7xRdxNdJZyGGai5sTTHgICIEuWa5LAgaAVsYRCYsmBxQfP5P7IhXw0L7ofxUfpIQZ4CmzS52s2I-uaJPdSeBo2n6BwsNw==', '2025-06-06 03:00:01.012+00');
INSERT INTO public.remembered_answers VALUES ('5a998d09c7b31edb3c70c4a08bb45ea5ea3dc14509eb45311f24109480e80e0a', '5a998d09c7b31edb3c70c4a08bb45ea5ea3dc14509eb45311f24109480e80e0a', 303, 'gAAAAABrN2BOUpEQpJ7GmZHXvtG4fhZqdTwLxuk8A9S5gnMyD2Dl8QFN9TrJlktd3Pesg4jdoLaq7dZjNFpIXcrGrle6XxhaOZykyj3WvO2cil3QJLbLBX6xQIkJt68XC0krZyzh33U2PPQcF5oI1E7MFWcfjUoFjZHI1ErTs-Ac6HqS1Kcq7e8Ys_Tn-dJbu72yXJ4k99qfcKR5DLO7MyHetodbJYyIzcM_XySigkizbpQiUqP7s8JhMJD2xJVGY91ZSnElYhyPJkRpD8qvy1Ilas5tIYrC9z_UX1mwpyXrLiBglnvkiy4r_8KZyv0c8uek_r-WtRZjZP8NMMVQ7vKespUuAx4jbZ-TXn8K3kPg5l1rq72zuKyrXuVewHr1P1C-o3XeJKMlUm4GAZ6_s9XsbFQ5Vu9LI6S7xUtREV2qVVjgbUgdlpYRvWbbJUiRM9wk-48XDM4TaJLdkumHlQ90N_H1kfyT2dE29fP4RsgM5GCzzbkVVKuMHivyj9-LuCGKlLjQ7BmRkMBqnAD51zDCIc_zuCOZjccmVruuc-rrJ5QR9T2Lr1ZuUrE_4L8DZFZKl-PeIs4HnFgALiF4Pnrz32ORXPZHTF7LM86KtIR-2WGMUm2XeUcD4xas0zgPInu7ttVE_1UDQoH2Y9kzOc49x_85Aw2j2SmDuwFENH8Dtyx9Ov3GxZXJE6T69uqmhqT2Pp7CqzuT5iQLbGmKC8jcP31crGGDbQ==', '2025-06-06 03:00:01.018+00');
INSERT INTO public.remembered_answers VALUES ('77f75c855e67a8c1ed507fdb009c49772ef7e0db9224838e4e2dfd65ad10c91a', '77f75c855e67a8c1ed507fdb009c49772ef7e0db9224838e4e2dfd65ad10c91a', 303, 'gAAAAABrN2BOStOamK9YhVFekxwyxnZgQ5YTXlpyGV-IAQl22axRqa8Mn5y7VHDFQcxfFShr0P1VuC2gJ2eyF_02UeMxIjyx5b0mLXv_nTqx21Y4z4f1nWJJ8XWecW4nq51SjXmC_cRsPHIUOufboBgyoFBf7JOWPYEHymjCtHXj9smDyeY86l594_7Kax3f7FH0dGueuJWIaB7-ARaKVlk7evDA1_Ar54oxjyJH5WBA4PyoOaIuPGkVjNld_0IW9Aro5aIinHdBNSeyLUnRDCXdOCsQrhDLANtEGBk90fhTUPMKmEHuZ21kLDZB3Ser7g5Ejy0G_AaCc5nyK69G-Q9T44kV-7nzPvu7Cc9VkOzsaBuCZ-OILAqqRFNiQdj9e-OaqRYx7l66EKTX-z87rw45uQJ0-MdOmnAEU4-Go52xsnsxqz42ae5c-Pg6Um3fdFEF3-TyQ3OVBhQLR8Xk93RK7iAk8zZe7KYFhl4GeORyL7ad9ZJMvARW9Yx4LgxwZ3iQ6oLF5agN8BUD5ENRf80ZoXVW-mMWzGIDl5FbVoWvUHLLq-DHhYZ0AS19t25xuqCTSgtdqm7wj756fy-xnlvgqMdG1aqxeHB1gpubGUoTsW5NlasPhwpyQVc712HIgc_J_H4jIJ6Sc4ofX9Jt6bXRPTyfucpsrg==', '2025-06-06 03:00:01.044+00');
INSERT INTO public.remembered_answers VALUES ('77e2e5851e611bd0e56448db3888ac0aa2790d9749e4a419e2b0c4edb72d2b53', '77e2e5851e611bd0e56448db3888ac0aa2790d9749e4a419e2b0c4edb72d2b53', 303, 'gAAAAABrN2BO0WVOSUqzZmrhkAz8lALn2Eouk0OlOQS2NrvURROSmg4_DDgwMzM3cZQA9dfqINYWoKJ1MWUQ3EfN--VhMKDr56nHr0fmryElwLh9b8570qJM5cn2-L65T64LKxlYQzTfXoHk-xM-4VYAFwNEaBllL9tKss7sAHTE5eYeMHPO4gi8KDjlw9yjDr3Qyv4-VzRbTKe6nC8s0lnlglqgvC-90ULb9S_XVINICafXb0YKT_d7tAk5x4ejvPxwAOnBwzT6JK5A6qC5a6L1kJjoXnLc2I2GVBdumvGUIolhqZSvSiOi-S3La7NdMYDQolu-V1_ZoWRTRQ9B7lmlMM79i3138YivVKQbXtFKmSq59mrlWZJ-wk2EkmHBcNtOADWmno95t8jw_7EykqC5dSlojao0S0nnEr7Zi0N4rRpnL6lCd1ORmLanmrmRj_7gacykHuaSJUcktYAgxMIyg_BeSxv7pma5oUInB3mGCVW3OcUkdUyowi7Ef2tA77ubri-I5rdvd64ObeVzJnlWRynX0Lo3qzPxeJ1xA3bEzG0i91-bjq4TAFrRzH4idFTV__MLvsBxkeV2VPeiEC_XuVOsE0BX4QC7tKpOx87kY0o-4A7wcIPOStz4PLcv-5PzpomUG_-sHbkFF3XRZJg4MiUqc19Wb7dcHlZ_yeBpi8xLEoWZfWtO57RkzOCx3vl_pUPomusUronRa2CFs_krIj2cFKzIiA==', '2025-06-06 03:00:01.05+00');
INSERT INTO public.scans VALUES ('01JWZ0G01HE9VGR1BVAW1XDE00', '2025-06-05 03:00:01.206+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'completed', 'nightly', NULL, NULL, NULL, '2025-06-05 03:00:01.204+00', NULL, 4, 0, 4, 1, '{"critical": 1, "serious": 0, "moderate": 3, "minor": 0}', '["1.1.1", "2.4.4"]', NULL, false, false, NULL, '[]', '[]', '{"open_barriers": 2, "open_findings": 4, "by_severity": {"critical": 1, "serious": 0, "moderate": 3, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 1, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4"]}', '2025-06-05 03:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JWZ0G0448BE07T0EEYPE7AG1', '2025-06-05 03:00:01.288+00', '01JWZ0G0045YCCZYP72G5PVN4J', 'LIVE', 'completed', 'default', NULL, NULL, NULL, '2025-06-05 03:00:01.286+00', NULL, 1, 0, 0, 0, '{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}', '[]', NULL, false, false, NULL, '[]', '[]', '{"open_barriers": 0, "open_findings": 0, "by_severity": {"critical": 0, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 0, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": []}', '2025-06-05 03:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX1JWQAM2A0KBD96PPWNPBP0', '2025-06-06 03:00:01.496+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'completed', 'nightly', NULL, NULL, NULL, '2025-06-06 03:00:01.494+00', NULL, 1, 1, 1, 0, '{"critical": 0, "serious": 0, "moderate": 1, "minor": 0}', '["2.4.4"]', '{"new": 0, "fixed": 0, "new_criteria": [], "new_barriers": 0, "fixed_barriers": 0}', false, false, NULL, '[{"url": "https://site.example/", "error": null}]', '[]', '{"open_barriers": 4, "open_findings": 7, "by_severity": {"critical": 2, "serious": 0, "moderate": 5, "minor": 0}, "barriers_by_severity": {"critical": 2, "serious": 0, "moderate": 2, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}', '2025-06-06 03:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX09PBP0VBRRWCBHQM0ECCQ4', '2025-06-05 15:00:01.348+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'completed', 'nightly', NULL, NULL, NULL, '2025-06-05 15:00:01.346+00', NULL, 1, 0, 2, 0, '{"critical": 1, "serious": 0, "moderate": 1, "minor": 0}', '["1.1.1", "2.4.4"]', '{"new": 2, "fixed": 0, "new_criteria": [], "new_barriers": 1, "fixed_barriers": 0}', false, false, NULL, '[]', '[{"id": "0C2075NQJ38MK0R33H2EY0QPMN", "rule": "image-alt", "scanner_title": null, "severity": "critical", "page_url": "https://site.example/aktion/", "element": "<img src=\"/bilder/torte.jpg\">", "edit_url": null}]', '{"open_barriers": 3, "open_findings": 6, "by_severity": {"critical": 2, "serious": 0, "moderate": 4, "minor": 0}, "barriers_by_severity": {"critical": 2, "serious": 0, "moderate": 1, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4"]}', '2025-06-05 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX09PBPSS9ATCFGD54M5JS7A', '2025-06-05 15:00:01.374+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'completed', 'editor', '41', 'edcb08d6b050816677d0abe931120b7ec513790e9192a5315ae01569bb3aef60', NULL, '2025-06-05 15:00:01.372+00', NULL, 1, 0, 1, 0, '{"critical": 0, "serious": 0, "moderate": 1, "minor": 0}', '["4.1.2"]', NULL, false, false, NULL, '[]', '[]', '{"open_barriers": 4, "open_findings": 7, "by_severity": {"critical": 2, "serious": 0, "moderate": 5, "minor": 0}, "barriers_by_severity": {"critical": 2, "serious": 0, "moderate": 2, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}', '2025-06-05 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX09PBQMGCZQ1CYQTREJ9SWX', '2025-06-05 15:00:01.4+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'completed', 'a11y-bridge-sample', NULL, NULL, NULL, '2025-06-05 15:00:01.398+00', NULL, 1, 0, 1, 0, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', NULL, true, false, '{"code": "sample", "host": null, "pages": 0}', '[]', '[]', '{"open_barriers": 4, "open_findings": 7, "by_severity": {"critical": 2, "serious": 0, "moderate": 5, "minor": 0}, "barriers_by_severity": {"critical": 2, "serious": 0, "moderate": 2, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}', '2025-06-05 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX09PBR9VPXA0AM9W69ZNWM7', '2025-06-05 15:00:01.422+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'TEST', 'completed', 'default', NULL, NULL, NULL, '2025-06-05 15:00:01.42+00', NULL, 1, 0, 1, 0, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', NULL, false, false, NULL, '[]', '[]', '{"open_barriers": 1, "open_findings": 1, "by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": ["1.1.1"]}', '2025-06-05 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX09PBRXTH67YQ2FP0M31N2B', '2025-06-05 15:00:01.442+00', '01JWZ0FZZ0K40GP9KBJYKRWREZ', 'LIVE', 'completed', 'default', NULL, NULL, NULL, '2025-06-05 15:00:01.44+00', NULL, 1, 0, 1, 0, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', NULL, false, false, '{"code": "stand_in", "host": "staging.site.example", "pages": 0}', '[]', '[]', '{"open_barriers": 1, "open_findings": 1, "by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": ["1.1.1"]}', '2025-06-05 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX09PBSNRSB2SS1THKVY8PXJ', '2025-06-05 15:00:01.466+00', '01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', 'completed', 'pa11y-ci', NULL, NULL, NULL, '2025-06-05 15:00:01.464+00', NULL, 2, 0, 4, 0, '{"critical": 1, "serious": 0, "moderate": 1, "minor": 2}', '["1.1.1", "1.4.4", "4.1.2"]', NULL, false, false, NULL, '[]', '[]', '{"open_barriers": 4, "open_findings": 4, "by_severity": {"critical": 1, "serious": 0, "moderate": 1, "minor": 2}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 1, "minor": 2}, "failed_criteria": ["1.1.1", "1.4.4", "4.1.2"]}', '2025-06-05 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX1JWQBC9DK17KQFHQP86WGB', '2025-06-06 03:00:01.52+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'failed', 'nightly', NULL, NULL, NULL, '2025-06-06 03:00:01.518+00', 'Browser abgestürzt', 0, 0, 0, 0, '{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}', '[]', NULL, false, false, NULL, '[]', '[]', '{"open_barriers": 4, "open_findings": 7, "by_severity": {"critical": 2, "serious": 0, "moderate": 5, "minor": 0}, "barriers_by_severity": {"critical": 2, "serious": 0, "moderate": 2, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}', '2025-06-06 03:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX2W32YCVZR3HNYFEC9CCNF4', '2025-06-06 15:00:01.616+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'completed', 'default', NULL, NULL, NULL, '2025-06-06 15:00:01.614+00', NULL, 3, 0, 6, 1, '{"critical": 2, "serious": 0, "moderate": 4, "minor": 0}', '["1.1.1", "2.4.4", "4.1.2"]', NULL, false, false, NULL, '[]', '[]', '{"open_barriers": 5, "open_findings": 6, "by_severity": {"critical": 2, "serious": 0, "moderate": 4, "minor": 0}, "barriers_by_severity": {"critical": 2, "serious": 0, "moderate": 3, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}', '2025-06-06 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX2W32W2KME89BKXSY2AQG3W', '2025-06-06 15:00:01.542+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'completed', 'nightly', NULL, NULL, NULL, '2025-06-06 15:00:01.54+00', NULL, 3, 0, 4, 1, '{"critical": 1, "serious": 0, "moderate": 3, "minor": 0}', '["1.1.1", "2.4.4"]', '{"new": 1, "fixed": 3, "new_criteria": [], "new_barriers": 1, "fixed_barriers": 2}', false, false, NULL, '[]', '[{"id": "0DF8T1CE3PXDA3Y20HKFCHFGHE", "rule": "image-alt", "scanner_title": null, "severity": "critical", "page_url": "https://site.example/karte/", "element": "<img src=\"/bilder/kuchen.jpg\">", "edit_url": null}]', '{"open_barriers": 3, "open_findings": 5, "by_severity": {"critical": 1, "serious": 0, "moderate": 4, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 2, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}', '2025-06-06 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX2W32X097SA76JSJ1Y12JBS', '2025-06-06 15:00:01.572+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 'running', 'nightly', '42', NULL, '2025-06-06 17:00:01.57+00', NULL, NULL, 0, 0, 0, 0, '{"critical": 0, "serious": 0, "moderate": 0, "minor": 0}', '[]', NULL, false, false, NULL, '[]', '[]', NULL, NULL, NULL);
INSERT INTO public.scans VALUES ('01JX459EFD9MG6H8QDJFN81NSM', '2025-06-07 03:00:01.65+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'completed', 'second', NULL, NULL, NULL, '2025-06-07 03:00:01.648+00', NULL, 1, 0, 1, 0, '{"critical": 0, "serious": 0, "moderate": 1, "minor": 0}', '["1.1.1"]', NULL, false, false, NULL, '[]', '[]', '{"open_barriers": 5, "open_findings": 6, "by_severity": {"critical": 2, "serious": 0, "moderate": 4, "minor": 0}, "barriers_by_severity": {"critical": 2, "serious": 0, "moderate": 3, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}', '2025-06-07 03:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX459EGMK87D9R4PSJTVWC2T', '2025-06-07 03:00:01.688+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'completed', 'default', NULL, NULL, NULL, '2025-06-07 03:00:01.686+00', NULL, 2, 0, 4, 1, '{"critical": 1, "serious": 0, "moderate": 3, "minor": 0}', '["1.1.1", "2.4.4", "4.1.2"]', '{"new": 1, "fixed": 2, "new_criteria": [], "new_barriers": 0, "fixed_barriers": 1}', false, false, NULL, '[]', '[]', '{"open_barriers": 3, "open_findings": 4, "by_severity": {"critical": 1, "serious": 0, "moderate": 3, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 2, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}', '2025-06-07 03:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX5EFT2P3CKYACNZNPSPRXSB', '2025-06-07 15:00:01.754+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'completed', 'default', 'wrong', '5a7ccbab667b50994cc27fa1b21eefc1b7a9ecdafe99d48f04ed2988d8f308cc', NULL, '2025-06-07 15:00:01.752+00', NULL, 1, 0, 1, 0, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', '{"new": 1, "fixed": 1, "new_criteria": [], "new_barriers": 1, "fixed_barriers": 1}', false, false, NULL, '[]', '[{"id": "00S9YEWXYKSF5RSJ50XPWDDB4Y", "rule": "image-alt", "scanner_title": null, "severity": "critical", "page_url": "https://site.example/", "element": "<img src=\"/bilder/fremd.jpg\">", "edit_url": null}]', '{"open_barriers": 1, "open_findings": 1, "by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": ["1.1.1"]}', '2025-06-07 15:00:01+00', NULL);
INSERT INTO public.scans VALUES ('01JX6QP5KMEWF6GMAYSA56E22H', '2025-06-08 03:00:01.784+00', '01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 'completed', 'default', NULL, NULL, NULL, '2025-06-08 03:00:01.782+00', NULL, 2, 0, 1, 1, '{"critical": 1, "serious": 0, "moderate": 0, "minor": 0}', '["1.1.1"]', '{"new": 1, "fixed": 1, "new_criteria": [], "new_barriers": 0, "fixed_barriers": 1}', false, false, NULL, '[]', '[]', '{"open_barriers": 1, "open_findings": 1, "by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": ["1.1.1"]}', '2025-06-08 03:00:01+00', NULL);
INSERT INTO public.sign_ins VALUES ('c289702c8ae91dbb636383d665efdad377777fc9580c5b0076e3d375623d7bf9', '01JWZ0FZVYNWD9Y06A7MXKCKCN', '2025-06-19 03:00:01.026+00');
INSERT INTO public.sign_ins VALUES ('717356db4d99a74f5c721733356f339061edc90dce3539a48ee183bb96d79c97', '01JWZ0FZWXS33N6TX56NBSENW6', '2025-06-19 03:00:01.058+00');
INSERT INTO public.site_states VALUES ('01JWZ0FZYDV4H0NN04BTFTMTRA', 'LIVE', 1, '{"nightly": {"first_at": 1749092401, "latest_at": 1749222001, "whole_site_at": 1749222001, "taking_stock": false, "undercounted_at": 0}, "editor": {"first_at": 1749135601, "latest_at": 1749135601, "whole_site_at": 1749135601, "taking_stock": false, "undercounted_at": 0}}', 0, true, '2025-06-06 15:00:01+00', '{"open_barriers": 3, "open_findings": 5, "by_severity": {"critical": 1, "serious": 0, "moderate": 4, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 2, "minor": 0}, "failed_criteria": ["1.1.1", "2.4.4", "4.1.2"]}');
INSERT INTO public.site_states VALUES ('01JWZ0G0045YCCZYP72G5PVN4J', 'LIVE', 1, '{"default": {"first_at": 1749092401, "latest_at": 1749092401, "whole_site_at": 0, "taking_stock": true, "undercounted_at": 0}}', 0, true, '2025-06-05 03:00:01+00', '{"open_barriers": 0, "open_findings": 0, "by_severity": {"critical": 0, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 0, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": []}');
INSERT INTO public.site_states VALUES ('01JWZ0FZYDV4H0NN04BTFTMTRA', 'TEST', 1, '{"default": {"first_at": 1749135601, "latest_at": 1749135601, "whole_site_at": 1749135601, "taking_stock": false, "undercounted_at": 0}}', 0, true, '2025-06-05 15:00:01+00', '{"open_barriers": 1, "open_findings": 1, "by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": ["1.1.1"]}');
INSERT INTO public.site_states VALUES ('01JWZ0FZZ0K40GP9KBJYKRWREZ', 'LIVE', 1, '{"default": {"first_at": 1749135601, "latest_at": 1749135601, "whole_site_at": 1749135601, "taking_stock": false, "undercounted_at": 0}}', 0, false, '2025-06-05 15:00:01+00', '{"open_barriers": 1, "open_findings": 1, "by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": ["1.1.1"]}');
INSERT INTO public.site_states VALUES ('01JWZ0FZZJTXF56M80JP1M7QW7', 'LIVE', 1, '{"pa11y-ci": {"first_at": 1749135601, "latest_at": 1749135601, "whole_site_at": 0, "taking_stock": true, "undercounted_at": 0}}', 0, true, '2025-06-05 15:00:01+00', '{"open_barriers": 4, "open_findings": 4, "by_severity": {"critical": 1, "serious": 0, "moderate": 1, "minor": 2}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 1, "minor": 2}, "failed_criteria": ["1.1.1", "1.4.4", "4.1.2"]}');
INSERT INTO public.site_states VALUES ('01JX2W32X578RPRGCGH3V8MH6C', 'LIVE', 1, '{"default": {"first_at": 1749222001, "latest_at": 1749351601, "whole_site_at": 1749351601, "taking_stock": false, "undercounted_at": 0}, "second": {"first_at": 1749265201, "latest_at": 1749265201, "whole_site_at": 0, "taking_stock": true, "undercounted_at": 0}}', 1749265201, true, '2025-06-08 03:00:01+00', '{"open_barriers": 1, "open_findings": 1, "by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "barriers_by_severity": {"critical": 1, "serious": 0, "moderate": 0, "minor": 0}, "failed_criteria": ["1.1.1"]}');
INSERT INTO public.sites VALUES ('01JWZ0G00PYM2DYW25R706DS4A', '2025-06-05 03:00:01.176+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'unscanned', 'https://site.example/', NULL, 365, NULL, NULL, 14, '[]', NULL, 'off', 200, '[]', NULL);
INSERT INTO public.sites VALUES ('01JWZ0G0045YCCZYP72G5PVN4J', '2025-06-05 03:00:01.158+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'clean', 'https://site.example/', NULL, 365, '2025-06-05 03:00:01.324+00', NULL, 14, '[]', NULL, 'off', 200, '[]', NULL);
INSERT INTO public.sites VALUES ('01JWZ0FZZ0K40GP9KBJYKRWREZ', '2025-06-05 03:00:01.122+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'staged', 'https://site.example/', NULL, 365, '2025-06-05 15:00:01.436+00', NULL, 14, '[]', NULL, 'off', 200, '[]', NULL);
INSERT INTO public.sites VALUES ('01JWZ0FZZJTXF56M80JP1M7QW7', '2025-06-05 03:00:01.14+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'pa11y', 'https://site.example/', NULL, 365, '2025-06-05 15:00:01.46+00', NULL, 14, '[]', NULL, 'off', 200, '[]', NULL);
INSERT INTO public.sites VALUES ('01JWZ0FZYDV4H0NN04BTFTMTRA', '2025-06-05 03:00:01.104+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'bakery', 'https://site.example/', NULL, 365, '2025-06-06 15:00:01.566+00', '2025-06-05 15:00:01.416+00', 14, '[]', NULL, 'off', 200, '[]', NULL);
INSERT INTO public.sites VALUES ('01JX2W32X578RPRGCGH3V8MH6C', '2025-06-06 15:00:01.576+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'shop', 'https://site.example/', NULL, 365, '2025-06-08 03:00:01.778+00', NULL, 14, '[]', NULL, 'off', 200, '[]', NULL);
INSERT INTO public.subscriptions VALUES ('01JWZ0FZXMZ5JXEMVG2H3YHB8P', '2025-06-05 03:00:01.078+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'https://127.0.0.1/json', NULL, '', 'json', 'de', false, '["*"]', NULL, 8, '[{"sealed": "gAAAAABrN2BO6z1MwpIXwlKSZ03z3uqHaIXaRO7EO8q-nqBhoO2O9cPR5YX2SsUaWaEwy15J9a0no4Bme7FlVopat3T5Q4w0vqPpbXQiwlqGlV3dbvn19D2de5cX3VG3FIXcFxu2xakVRiGBmMAlFKXfEm6C-1ziww==", "until": null}]', 'PAUSED', NULL, 0, NULL, NULL, NULL, NULL, false, NULL, false);
INSERT INTO public.subscriptions VALUES ('01JWZ0FZY1892NXDTF6SDB1YME', '2025-06-05 03:00:01.092+00', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', '01JWZ0FZSXTTMDYRS7EWDX06D3', 'https://127.0.0.1/…', 'gAAAAABrN2BOW23RC97BBQdNYSP7OvQLJu7WwZM97S62o0XLef5efOw__cVCZYf-0_2CD3uoEpZ8RntRH74zh1QGnWBcO6ffE8kR648NkXlbP7c6MjQytEs=', '', 'slack', 'de', false, '["*"]', NULL, 8, '[{"sealed": "gAAAAABrN2BOj71AXOrmGZ2IaoeYRjyN9ZY4xc1bP1gndsQrGgjmRgFG2ad0ApSUMo3a3SzgqmrzceG1pF65MIF1ZoccHDmgnK5dlukEjBQlBBAR8IHiQNKjmjWpldS6hBAV8-aGL7tZFqoD9eoDnI076grgd6vdhg==", "until": null}]', 'PAUSED', NULL, 0, NULL, NULL, NULL, NULL, false, NULL, false);
INSERT INTO public.tokens VALUES ('01JWZ0FZYRTJRMA949QXNBQ2BW', '2025-06-05 03:00:01.114+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'Token', '913223b3e5cd5ffe7fcf224253f5d8df32725e6074dbeb51a24c9a83ae5f91ab', 'a227', NULL);
INSERT INTO public.tokens VALUES ('01JWZ0FZZARPEWXC3C8CQ9AYN0', '2025-06-05 03:00:01.132+00', '01JWZ0FZZ0K40GP9KBJYKRWREZ', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'Token', 'ea3256aaf989fea68b530fa357414b49443d9b11201e864f4c10943883ef5a27', '45f4', NULL);
INSERT INTO public.tokens VALUES ('01JWZ0FZZWE2ZRA2RRR0YXTS4J', '2025-06-05 03:00:01.15+00', '01JWZ0FZZJTXF56M80JP1M7QW7', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'Token', 'ef2f987a8406cc3e2df4079d877a4a9cc37ac9106a2964870c40aa9c9cbff1d4', '0015', NULL);
INSERT INTO public.tokens VALUES ('01JWZ0G00DQ6M0D82JETFY0E2Y', '2025-06-05 03:00:01.168+00', '01JWZ0G0045YCCZYP72G5PVN4J', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'Token', '1c33c3c5668f7321147200e96ca57cb41f835cc7a20664ff28b8503470feb591', 'a239', NULL);
INSERT INTO public.tokens VALUES ('01JWZ0G010MC5QZ3VZAEBGRVWW', '2025-06-05 03:00:01.186+00', '01JWZ0G00PYM2DYW25R706DS4A', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'Token', 'ce41b0316029a16c1347780c7465ef30aa2c9f2b974277a77f00c5834e6f1021', '2df8', NULL);
INSERT INTO public.tokens VALUES ('01JWZ0G018EKY3FVVR52TWAK54', '2025-06-05 03:00:01.194+00', '01JWZ0FZYDV4H0NN04BTFTMTRA', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'TEST', 'Token', 'a4d41485bce70a4c6ddfbcab20a02d776e8121dec1cff4cbf1a0ea8f6efd89a0', '30de', NULL);
INSERT INTO public.tokens VALUES ('01JX2W32XGH4Z3VMYXMNGGC23K', '2025-06-06 15:00:01.586+00', '01JX2W32X578RPRGCGH3V8MH6C', '01JWZ0FZSSE5ZT39A6VXPE7AKE', 'LIVE', 'Token', '7db324a167643c051e9531681d776fbd2fbc428bcc409fd2b3e39a5660991fe9', 'fcca', NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT pk_attempts PRIMARY KEY (delivery_id, number);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT pk_audit_entries PRIMARY KEY (id);
ALTER TABLE ONLY public.barrier_changes
    ADD CONSTRAINT pk_barrier_changes PRIMARY KEY (id);
ALTER TABLE ONLY public.barriers
    ADD CONSTRAINT pk_barriers PRIMARY KEY (id);
ALTER TABLE ONLY public.declarations
    ADD CONSTRAINT pk_declarations PRIMARY KEY (id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT pk_deliveries PRIMARY KEY (id);
ALTER TABLE ONLY public.digest_rounds
    ADD CONSTRAINT pk_digest_rounds PRIMARY KEY (org_id);
ALTER TABLE ONLY public.dismissals
    ADD CONSTRAINT pk_dismissals PRIMARY KEY (id);
ALTER TABLE ONLY public.editor_links
    ADD CONSTRAINT pk_editor_links PRIMARY KEY (page_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);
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
ALTER TABLE ONLY public.pages
    ADD CONSTRAINT pk_pages PRIMARY KEY (id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT pk_people PRIMARY KEY (id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT pk_places PRIMARY KEY (barrier_id, page_id);
ALTER TABLE ONLY public.record_entries
    ADD CONSTRAINT pk_record_entries PRIMARY KEY (id);
ALTER TABLE ONLY public.remembered_answers
    ADD CONSTRAINT pk_remembered_answers PRIMARY KEY (id);
ALTER TABLE ONLY public.report_rounds
    ADD CONSTRAINT pk_report_rounds PRIMARY KEY (org_id, person_id);
ALTER TABLE ONLY public.scan_requests
    ADD CONSTRAINT pk_scan_requests PRIMARY KEY (scan_id);
ALTER TABLE ONLY public.scanner_heartbeat
    ADD CONSTRAINT pk_scanner_heartbeat PRIMARY KEY (id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT pk_scans PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT pk_sign_ins PRIMARY KEY (id);
ALTER TABLE ONLY public.silences
    ADD CONSTRAINT pk_silences PRIMARY KEY (site_id, mode);
ALTER TABLE ONLY public.site_states
    ADD CONSTRAINT pk_site_states PRIMARY KEY (site_id, mode);
ALTER TABLE ONLY public.sites
    ADD CONSTRAINT pk_sites PRIMARY KEY (id);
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
ALTER TABLE ONLY public.record_entries
    ADD CONSTRAINT uq_record_entries_scan_id UNIQUE (scan_id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT uq_scans_site_id_mode_external_id UNIQUE (site_id, mode, external_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);
CREATE INDEX ix_audit_entries_org_id_id ON public.audit_entries USING btree (org_id, id);
CREATE INDEX ix_barrier_changes_barrier_id ON public.barrier_changes USING btree (barrier_id);
CREATE INDEX ix_barrier_changes_scan_id ON public.barrier_changes USING btree (scan_id);
CREATE INDEX ix_barrier_changes_site_id_mode_at ON public.barrier_changes USING btree (site_id, mode, at);
CREATE INDEX ix_barriers_site_id_mode_status_advisory ON public.barriers USING btree (site_id, mode, status, advisory);
CREATE INDEX ix_declarations_current_site_id ON public.declarations USING btree (current, site_id);
CREATE INDEX ix_deliveries_event_id ON public.deliveries USING btree (event_id);
CREATE INDEX ix_deliveries_expires_at ON public.deliveries USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX ix_deliveries_subscription_id_due_at ON public.deliveries USING btree (subscription_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_deliveries_subscription_id_id ON public.deliveries USING btree (subscription_id, id);
CREATE INDEX ix_deliveries_subscription_id_missed_at ON public.deliveries USING btree (subscription_id, missed_at) WHERE (missed_at IS NOT NULL);
CREATE INDEX ix_deliveries_subscription_id_progress_id ON public.deliveries USING btree (subscription_id, progress, id);
CREATE INDEX ix_digest_rounds_due_at ON public.digest_rounds USING btree (due_at);
CREATE INDEX ix_dismissals_barrier_id ON public.dismissals USING btree (barrier_id);
CREATE INDEX ix_dismissals_site_id ON public.dismissals USING btree (site_id);
CREATE INDEX ix_editor_links_site_id_mode ON public.editor_links USING btree (site_id, mode);
CREATE INDEX ix_events_org_id_mode_id ON public.events USING btree (org_id, mode, id);
CREATE INDEX ix_keys_org_id ON public.keys USING btree (org_id);
CREATE INDEX ix_letters_due_at ON public.letters USING btree (due_at);
CREATE INDEX ix_letters_link_id ON public.letters USING btree (link_id);
CREATE INDEX ix_links_org_id ON public.links USING btree (org_id);
CREATE INDEX ix_memberships_person_id ON public.memberships USING btree (person_id);
CREATE INDEX ix_pages_failed ON public.pages USING btree (site_id, mode) WHERE (failed_scan_id IS NOT NULL);
CREATE INDEX ix_pages_site_id_mode ON public.pages USING btree (site_id, mode);
CREATE INDEX ix_places_page_id ON public.places USING btree (page_id);
CREATE INDEX ix_places_site_id ON public.places USING btree (site_id);
CREATE INDEX ix_record_entries_site_id_mode_id ON public.record_entries USING btree (site_id, mode, id);
CREATE INDEX ix_remembered_answers_expires_at ON public.remembered_answers USING btree (expires_at);
CREATE INDEX ix_report_rounds_due_at ON public.report_rounds USING btree (due_at);
CREATE INDEX ix_scan_requests_lease_ends_at ON public.scan_requests USING btree (lease_ends_at);
CREATE INDEX ix_scan_requests_org_id_lane_started_at ON public.scan_requests USING btree (org_id, lane, started_at);
CREATE INDEX ix_scan_requests_waiting ON public.scan_requests USING btree (waiting);
CREATE INDEX ix_scans_gives_up_at ON public.scans USING btree (gives_up_at);
CREATE INDEX ix_scans_site_id_mode_id ON public.scans USING btree (site_id, mode, id);
CREATE INDEX ix_scans_site_id_mode_status_id ON public.scans USING btree (site_id, mode, status, id);
CREATE INDEX ix_sign_ins_person_id ON public.sign_ins USING btree (person_id);
CREATE INDEX ix_sites_next_scan_at ON public.sites USING btree (next_scan_at);
CREATE INDEX ix_sites_org_id ON public.sites USING btree (org_id);
CREATE INDEX ix_subscriptions_org_id_mode ON public.subscriptions USING btree (org_id, mode);
CREATE INDEX ix_tokens_org_id ON public.tokens USING btree (org_id);
CREATE INDEX ix_tokens_site_id ON public.tokens USING btree (site_id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT fk_attempts_delivery_id FOREIGN KEY (delivery_id) REFERENCES public.deliveries(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT fk_audit_entries_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.barrier_changes
    ADD CONSTRAINT fk_barrier_changes_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.barriers
    ADD CONSTRAINT fk_barriers_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.declarations
    ADD CONSTRAINT fk_declarations_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT fk_deliveries_event_id FOREIGN KEY (event_id) REFERENCES public.events(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT fk_deliveries_subscription_id FOREIGN KEY (subscription_id) REFERENCES public.subscriptions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.digest_rounds
    ADD CONSTRAINT fk_digest_rounds_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.dismissals
    ADD CONSTRAINT fk_dismissals_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.editor_links
    ADD CONSTRAINT fk_editor_links_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT fk_keys_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT fk_leases_subscription_id FOREIGN KEY (subscription_id) REFERENCES public.subscriptions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.letters
    ADD CONSTRAINT fk_letters_link_id FOREIGN KEY (link_id) REFERENCES public.links(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_person_id FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pages
    ADD CONSTRAINT fk_pages_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.places
    ADD CONSTRAINT fk_places_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.record_entries
    ADD CONSTRAINT fk_record_entries_scan_id FOREIGN KEY (scan_id) REFERENCES public.scans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.record_entries
    ADD CONSTRAINT fk_record_entries_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.report_rounds
    ADD CONSTRAINT fk_report_rounds_membership FOREIGN KEY (org_id, person_id) REFERENCES public.memberships(org_id, person_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.report_rounds
    ADD CONSTRAINT fk_report_rounds_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scan_requests
    ADD CONSTRAINT fk_scan_requests_scan_id FOREIGN KEY (scan_id) REFERENCES public.scans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT fk_scans_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT fk_sign_ins_person_id FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.silences
    ADD CONSTRAINT fk_silences_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.site_states
    ADD CONSTRAINT fk_site_states_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sites
    ADD CONSTRAINT fk_sites_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT fk_subscriptions_key_id FOREIGN KEY (key_id) REFERENCES public.keys(id);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT fk_subscriptions_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_org_id FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_site_id FOREIGN KEY (site_id) REFERENCES public.sites(id) ON DELETE CASCADE;
