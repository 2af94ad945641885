
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id text NOT NULL,
    person text NOT NULL,
    provider text NOT NULL,
    account text NOT NULL,
    password text,
    access_token text,
    refresh_token text,
    id_token text,
    access_token_expires_at timestamp(3) with time zone,
    refresh_token_expires_at timestamp(3) with time zone,
    scope text,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.actions (
    id bigint NOT NULL,
    "time" timestamp(3) with time zone DEFAULT now() NOT NULL,
    by text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail jsonb NOT NULL
);
ALTER TABLE public.actions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.actions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.attempts (
    key text NOT NULL,
    count integer NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.decisions (
    id bigint NOT NULL,
    "time" timestamp(3) with time zone NOT NULL,
    machine text NOT NULL,
    sandbox text NOT NULL,
    revision integer NOT NULL,
    kind text NOT NULL,
    outcome text NOT NULL,
    destination text,
    program text,
    rule text,
    reason text,
    stored bigint DEFAULT ((pg_current_xact_id())::text)::bigint NOT NULL
);
ALTER TABLE public.decisions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.decisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.device_codes (
    id text NOT NULL,
    device_code text NOT NULL,
    user_code text NOT NULL,
    person text,
    status text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    last_polled_at timestamp(3) with time zone,
    polling_interval integer,
    client text,
    scope text
);
CREATE TABLE public.gaps (
    id bigint NOT NULL,
    machine text NOT NULL,
    cause text NOT NULL,
    sandbox text,
    "from" timestamp(3) with time zone NOT NULL,
    "to" timestamp(3) with time zone NOT NULL,
    count bigint NOT NULL,
    exact boolean NOT NULL,
    stored bigint DEFAULT ((pg_current_xact_id())::text)::bigint NOT NULL
);
ALTER TABLE public.gaps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.gaps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.hours (
    hour timestamp(3) with time zone NOT NULL,
    machine text NOT NULL,
    outcome text NOT NULL,
    destination text NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.invitations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    sha256 text NOT NULL,
    kind text NOT NULL,
    email text,
    role text NOT NULL,
    by text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.machines (
    id text NOT NULL,
    arrival bigint NOT NULL,
    name text NOT NULL,
    home text NOT NULL,
    owner text NOT NULL,
    enrolled timestamp(3) with time zone DEFAULT now() NOT NULL,
    revoked timestamp(3) with time zone,
    barred boolean DEFAULT false NOT NULL,
    seen timestamp(3) with time zone,
    revision integer DEFAULT 0 NOT NULL,
    refused jsonb,
    head jsonb,
    "position" jsonb,
    formerly jsonb DEFAULT '[]'::jsonb NOT NULL,
    alarm jsonb
);
ALTER TABLE public.machines ALTER COLUMN arrival ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.machines_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.migrations (
    number integer NOT NULL,
    sha256 text NOT NULL
);
CREATE TABLE public.people (
    id text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    email_verified boolean DEFAULT false NOT NULL,
    image text,
    role text DEFAULT 'viewer'::text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.removals (
    email text NOT NULL
);
CREATE TABLE public.requests (
    machine text NOT NULL,
    id text NOT NULL,
    arrival bigint NOT NULL,
    shared jsonb NOT NULL,
    expires timestamp(3) with time zone NOT NULL,
    steps jsonb DEFAULT '[]'::jsonb NOT NULL,
    closed_as text,
    closed timestamp(3) with time zone,
    successor text
);
ALTER TABLE public.requests ALTER COLUMN arrival ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.requests_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.retention (
    "only" boolean DEFAULT true NOT NULL,
    begins timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.reviews (
    id uuid NOT NULL,
    arrival bigint NOT NULL,
    machine text NOT NULL,
    request text NOT NULL,
    verdict text NOT NULL,
    gates jsonb NOT NULL,
    by text NOT NULL,
    reason text,
    term text,
    signed jsonb NOT NULL,
    given timestamp(3) with time zone NOT NULL,
    expires timestamp(3) with time zone NOT NULL,
    state text NOT NULL,
    refusal text
);
ALTER TABLE public.reviews ALTER COLUMN arrival ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reviews_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.revisions (
    number integer NOT NULL,
    text text NOT NULL,
    by text NOT NULL,
    published timestamp(3) with time zone NOT NULL,
    restores integer,
    signed jsonb NOT NULL
);
CREATE TABLE public.sessions (
    id text NOT NULL,
    token text NOT NULL,
    person text NOT NULL,
    terminal boolean DEFAULT false NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    ip_address text,
    user_agent text,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.totals (
    step text NOT NULL,
    start timestamp(3) with time zone NOT NULL,
    writer integer NOT NULL,
    outcome text NOT NULL,
    destination text NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE public.verifications (
    id text NOT NULL,
    identifier text NOT NULL,
    value text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
INSERT INTO public.accounts VALUES ('393a9e87-0d49-445b-ae76-0ab9cab87b78', '6b7049d7-0f17-41fb-bfe3-8cc6ef923d53', 'credential', '6b7049d7-0f17-41fb-bfe3-8cc6ef923d53', '8705ed7d0720840ee59c42b71f18486f:629df8f6b0312a5ae56ade3b0196ff1a04e862ffad3c37d9d3249fa37bce208044448e1c7c4bb43d1e125cb5c0814fa1e1620f7816f8ec5d41a0dd4e543f32ef', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 12:17:00.109+00', '2027-01-04 12:17:00.109+00');
INSERT INTO public.accounts VALUES ('8901dead-01d6-4d86-8131-ca3fe5e2d92b', 'c741bc40-7a92-4085-aa9a-e25b147541a5', 'credential', 'c741bc40-7a92-4085-aa9a-e25b147541a5', '0b85038c1ba68083fd5634a8816d5173:202cb9071ac0a08559e67155c3884bac02b6c8c5e3107eb44572d50b1f5278ac48d761a1404ab5e8212b1c0ea0051b5879dbdef890e5e19572e9479f82553852', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 12:17:00.932+00', '2027-01-04 12:17:00.932+00');
INSERT INTO public.accounts VALUES ('07eb20b0-c87c-4f95-b9a2-37014d1ebe3b', '8084f2e2-286d-4d22-ac23-f14a148b4317', 'credential', '8084f2e2-286d-4d22-ac23-f14a148b4317', '07794bc74d2785408707ec4ebf4ee87c:cca04382ad55b861ba2b213a945d06c2e682aa1f72c319a1f8f96b3cbd9057b1929b4f5e5f0cdf7de44e3d53c87c011abbf19c5059d19bd64530117f3599afd7', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 12:17:01.155+00', '2027-01-04 12:17:01.155+00');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-04 12:17:00.109+00', 'admin@example.com', 'person_joined', 'admin@example.com', '{"from": "operator", "kind": "setup", "role": "admin"}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-04 12:17:00.583+00', 'admin@example.com', 'signed_in', 'admin@example.com', '{"method": "password"}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-04 12:17:00.684+00', 'admin@example.com', 'person_invited', 'viewer@example.com', '{"role": "viewer"}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (4, '2027-01-04 12:17:00.701+00', 'admin@example.com', 'person_invited', 'reviewer1@example.com', '{"role": "reviewer"}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (5, '2027-01-04 12:17:00.932+00', 'viewer@example.com', 'person_joined', 'viewer@example.com', '{"from": "admin@example.com", "kind": "invitation", "role": "viewer"}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (6, '2027-01-04 12:17:01.122+00', 'viewer@example.com', 'signed_in', 'viewer@example.com', '{"method": "password"}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (7, '2027-01-04 12:17:01.155+00', 'reviewer1@example.com', 'person_joined', 'reviewer1@example.com', '{"from": "admin@example.com", "kind": "invitation", "role": "reviewer"}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (8, '2027-01-04 12:17:01.362+00', 'reviewer1@example.com', 'signed_in', 'reviewer1@example.com', '{"method": "password"}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (9, '2027-01-04 12:17:16.747+00', 'admin@example.com', 'machine_enrolled', 'm69ca5be21b012d5c413b', '{"name": "laptop", "replaces": null}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (10, '2027-01-04 12:17:16.875+00', 'admin@example.com', 'revision_published', '1', '{}');
INSERT INTO public.actions OVERRIDING SYSTEM VALUE VALUES (11, '2027-01-04 12:17:22.676+00', 'reviewer1@example.com', 'request_approved', 'r-mmv54s', '{"gates": ["own"], "review": "dc02acbe-e0aa-48e7-810c-e30b8ef2866e", "machine": "m69ca5be21b012d5c413b", "version": "06e15255b4eca04ce38a58ed3c54908afed23a4333ac4690a84af13ab6553afb"}');
INSERT INTO public.attempts VALUES ('pair 127.0.0.1 admin@example.com', 0, '2027-01-04 12:32:00.218+00');
INSERT INTO public.attempts VALUES ('account admin@example.com', 0, '2027-01-04 12:32:00.218+00');
INSERT INTO public.attempts VALUES ('pair 127.0.0.1 viewer@example.com', 0, '2027-01-04 12:32:00.961+00');
INSERT INTO public.attempts VALUES ('account viewer@example.com', 0, '2027-01-04 12:32:00.961+00');
INSERT INTO public.attempts VALUES ('pair 127.0.0.1 reviewer1@example.com', 0, '2027-01-04 12:32:01.185+00');
INSERT INTO public.attempts VALUES ('client 127.0.0.1', 0, '2027-01-04 12:32:00.218+00');
INSERT INTO public.attempts VALUES ('account reviewer1@example.com', 0, '2027-01-04 12:32:01.185+00');
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-04 12:17:02.874+00', 'm69ca5be21b012d5c413b', 'talk', 0, 'read_file', 'allowed', NULL, NULL, 'work', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-04 12:17:03.565+00', 'm69ca5be21b012d5c413b', 'shop', 0, 'identity_add', 'allowed', NULL, NULL, 'memory', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-04 12:17:03.878+00', 'm69ca5be21b012d5c413b', 'shop', 0, 'read_file', 'allowed', NULL, NULL, 'work', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (4, '2027-01-04 12:17:04.226+00', 'm69ca5be21b012d5c413b', 'shop', 0, 'remember', 'allowed', NULL, NULL, 'memory', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (5, '2027-01-04 12:17:04.535+00', 'm69ca5be21b012d5c413b', 'shop', 0, 'remember', 'allowed', NULL, NULL, 'memory', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (6, '2027-01-04 12:17:06.46+00', 'm69ca5be21b012d5c413b', 'shop', 0, 'read_file', 'allowed', NULL, NULL, 'work', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (7, '2027-01-04 12:17:07.006+00', 'm69ca5be21b012d5c413b', 'shop', 0, 'write_file', 'allowed', NULL, NULL, 'work', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (8, '2027-01-04 12:17:07.615+00', 'm69ca5be21b012d5c413b', 'shop', 0, 'fetch', 'denied', NULL, NULL, NULL, 'no_grant', 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (9, '2027-01-04 12:17:08.023+00', 'm69ca5be21b012d5c413b', 'build', 0, 'shell', 'allowed', NULL, NULL, 'work', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (10, '2027-01-04 12:17:10.945+00', 'm69ca5be21b012d5c413b', 'build', 0, 'request_access', 'allowed', 'example.org', NULL, '(ask)', NULL, 754);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (11, '2027-01-04 12:17:24.228+00', 'm69ca5be21b012d5c413b', 'till', 1, 'refund', 'allowed', NULL, NULL, 'team:refunds', NULL, 763);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES (12, '2027-01-04 12:17:24.229+00', 'm69ca5be21b012d5c413b', 'till', 1, 'refund', 'denied', NULL, NULL, NULL, 'approval_used', 763);
INSERT INTO public.hours VALUES ('2027-01-04 12:00:00+00', 'm69ca5be21b012d5c413b', 'allowed', '', 10);
INSERT INTO public.hours VALUES ('2027-01-04 12:00:00+00', 'm69ca5be21b012d5c413b', 'denied', '', 2);
INSERT INTO public.machines OVERRIDING SYSTEM VALUE VALUES ('m69ca5be21b012d5c413b', 1, 'laptop', '/tmp/boxmaker-stored', 'admin@example.com', '2027-01-04 12:17:16.747+00', NULL, false, '2027-01-04 12:17:25.177+00', 1, NULL, '{"log": "dd2c6005ee6f7f6ca1e7c77c13a1b4684afdd887d1a12784d8f3df90cf1b5cd5", "seq": 55, "time": "2027-01-04T12:17:24.477Z", "sha256": "fde23757bc410dd071173486abfcdc21d94d6333a0d5e9d82f950a367bbcd35b"}', '{"log": "dd2c6005ee6f7f6ca1e7c77c13a1b4684afdd887d1a12784d8f3df90cf1b5cd5", "seq": 55, "time": "2027-01-04T12:17:24.477Z", "sha256": "fde23757bc410dd071173486abfcdc21d94d6333a0d5e9d82f950a367bbcd35b"}', '[]', NULL);
INSERT INTO public.migrations VALUES (0, '82f4fae49b051e91832128e7a369883c9896347c448ee707ad7a954b0707878d');
INSERT INTO public.people VALUES ('6b7049d7-0f17-41fb-bfe3-8cc6ef923d53', 'admin', 'admin@example.com', true, NULL, 'admin', '2027-01-04 12:17:00.109+00', '2027-01-04 12:17:00.109+00');
INSERT INTO public.people VALUES ('c741bc40-7a92-4085-aa9a-e25b147541a5', 'viewer', 'viewer@example.com', true, NULL, 'viewer', '2027-01-04 12:17:00.932+00', '2027-01-04 12:17:00.932+00');
INSERT INTO public.people VALUES ('8084f2e2-286d-4d22-ac23-f14a148b4317', 'reviewer1', 'reviewer1@example.com', true, NULL, 'reviewer', '2027-01-04 12:17:01.155+00', '2027-01-04 12:17:01.155+00');
INSERT INTO public.requests OVERRIDING SYSTEM VALUE VALUES ('m69ca5be21b012d5c413b', 'r-72ytvb', 1, '{"id": "r-72ytvb", "tool": "request_access", "gates": ["own"], "notes": [], "opens": true, "shown": {}, "taint": "private", "grants": ["(ask)"], "opened": "2027-01-04T12:17:10.236Z", "expires": "2027-01-05T12:17:10.236Z", "program": null, "quorums": [], "reasons": [], "sandbox": "build", "session": "build", "version": "15e16e6775c81bcb1e302eb9f7a41f9c909c6de95f3a06f9df29d37b513266b5", "replaces": null, "revision": 0, "separate": false, "withheld": [], "untrusted": false, "at_machine": false, "destination": "example.org", "agent_reason": "docs", "withheld_count": 0}', '2027-01-05 12:17:10.236+00', '[{"by": "ana", "term": "always", "time": "2027-01-04T12:17:10.945Z", "type": "reviewed", "gates": ["own"], "review": null, "request": "r-72ytvb", "signers": [], "verdict": "approved"}]', 'approved', '2027-01-04 12:17:10.945+00', NULL);
INSERT INTO public.requests OVERRIDING SYSTEM VALUE VALUES ('m69ca5be21b012d5c413b', 'r-mmv54s', 2, '{"id": "r-mmv54s", "tool": "refund", "gates": ["own"], "notes": [], "opens": false, "shown": {"amount": 200}, "taint": "public", "grants": ["refunds", "team:refunds"], "opened": "2027-01-04T12:17:20.756Z", "expires": "2027-01-05T12:17:20.756Z", "program": null, "quorums": [{"of": [], "gate": "own", "need": 1, "team": true}], "reasons": [{"gate": "own", "kind": "cap", "text": "cap refund-day: this call would make 200.00 USD, over the limit of 100.00 USD"}, {"gate": "own", "kind": "cap", "text": "cap team:refund-day: this call would make 200.00 USD, over the limit of 100.00 USD"}], "sandbox": "till", "session": "till", "version": "06e15255b4eca04ce38a58ed3c54908afed23a4333ac4690a84af13ab6553afb", "replaces": null, "revision": 1, "separate": false, "withheld": [], "untrusted": false, "at_machine": false, "destination": null, "agent_reason": null, "withheld_count": 0}', '2027-01-05 12:17:20.756+00', '[{"by": "reviewer1@example.com", "term": null, "time": "2027-01-04T12:17:23.744Z", "type": "reviewed", "gates": ["own"], "review": "dc02acbe-e0aa-48e7-810c-e30b8ef2866e", "request": "r-mmv54s", "signers": [{"gate": "own", "name": "console:reviewer1@example.com"}], "verdict": "approved"}]', 'approved', '2027-01-04 12:17:23.744+00', NULL);
INSERT INTO public.requests OVERRIDING SYSTEM VALUE VALUES ('m69ca5be21b012d5c413b', 'r-fpp8ff', 3, '{"id": "r-fpp8ff", "tool": "refund", "gates": ["own"], "notes": [], "opens": false, "shown": {"amount": 300}, "taint": "private", "grants": ["refunds", "team:refunds"], "opened": "2027-01-04T12:17:24.477Z", "expires": "2027-01-05T12:17:24.477Z", "program": null, "quorums": [{"of": [], "gate": "own", "need": 1, "team": true}], "reasons": [{"gate": "own", "kind": "cap", "text": "cap refund-day: this call would make 500.00 USD, over the limit of 100.00 USD"}, {"gate": "own", "kind": "cap", "text": "cap team:refund-day: this call would make 500.00 USD, over the limit of 100.00 USD"}], "sandbox": "till", "session": "till", "version": "fa190a8e99bba9bc155f7225af58dd40ce92c495c1321097e29dcf2c0fbda55a", "replaces": null, "revision": 1, "separate": false, "withheld": [], "untrusted": false, "at_machine": false, "destination": null, "agent_reason": null, "withheld_count": 0}', '2027-01-05 12:17:24.477+00', '[]', NULL, NULL, NULL);
INSERT INTO public.reviews OVERRIDING SYSTEM VALUE VALUES ('dc02acbe-e0aa-48e7-810c-e30b8ef2866e', 1, 'm69ca5be21b012d5c413b', 'r-mmv54s', 'approved', '["own"]', 'reviewer1@example.com', NULL, NULL, '{"signature": "Lp63hIESoBltk_zQ20pOeoAShmHVkQPFoyFWmOCzR3SF6V3nY34zz716jthjwjmQsaz33QUcIp8pncVftbflCA", "statement": "{\"by\":\"reviewer1@example.com\",\"expires\":\"2027-01-05T12:17:20.756Z\",\"gates\":[\"own\"],\"id\":\"dc02acbe-e0aa-48e7-810c-e30b8ef2866e\",\"machine\":\"m69ca5be21b012d5c413b\",\"purpose\":\"boxmaker review 1\",\"request\":\"r-mmv54s\",\"verdict\":\"approved\",\"version\":\"06e15255b4eca04ce38a58ed3c54908afed23a4333ac4690a84af13ab6553afb\"}"}', '2027-01-04 12:17:22.701+00', '2027-01-05 12:17:20.756+00', 'applied', NULL);
INSERT INTO public.revisions VALUES (1, '[[grant]]
name = "work"
tool = ["read_file", "write_file", "shell"]
paths = ["/tmp/boxmaker-stored/shop"]
max_taint = "secret"
result = { class = "private", untrusted = false }
[[grant]]
name = "memory"
tool = ["remember", "recall", "identity_add"]
[[grant]]
name = "deploy"
tool = "deploy"
vouch = ["target"]
[[grant]]
name = "refunds"
tool = "refund"
show = ["amount"]
result = { class = "private", untrusted = false }
[[cap]]
name = "refund-day"
tool = "refund"
amount = "amount"
currency = "USD"
limit = "100.00"
per = "24h"
action = "gate"
', 'admin@example.com', '2027-01-04 12:17:16.892+00', NULL, '{"signature": "eSFN2z1qscdA0VV8Jp2JNVfX7XKkFJtL7ctoluoJXv0XDsjIz9iegmwdCZ6TVGszyhQkNM3H43avh2w-mcvYAw", "statement": "{\"by\":\"admin@example.com\",\"number\":1,\"published\":\"2027-01-04T12:17:16.892Z\",\"purpose\":\"boxmaker revision 1\",\"text\":\"[[grant]]\\nname = \\\"work\\\"\\ntool = [\\\"read_file\\\", \\\"write_file\\\", \\\"shell\\\"]\\npaths = [\\\"/tmp/boxmaker-stored/shop\\\"]\\nmax_taint = \\\"secret\\\"\\nresult = { class = \\\"private\\\", untrusted = false }\\n\\n[[grant]]\\nname = \\\"memory\\\"\\ntool = [\\\"remember\\\", \\\"recall\\\", \\\"identity_add\\\"]\\n\\n[[grant]]\\nname = \\\"deploy\\\"\\ntool = \\\"deploy\\\"\\nvouch = [\\\"target\\\"]\\n\\n[[grant]]\\nname = \\\"refunds\\\"\\ntool = \\\"refund\\\"\\nshow = [\\\"amount\\\"]\\nresult = { class = \\\"private\\\", untrusted = false }\\n\\n[[cap]]\\nname = \\\"refund-day\\\"\\ntool = \\\"refund\\\"\\namount = \\\"amount\\\"\\ncurrency = \\\"USD\\\"\\nlimit = \\\"100.00\\\"\\nper = \\\"24h\\\"\\naction = \\\"gate\\\"\\n\"}"}');
INSERT INTO public.sessions VALUES ('H9eQ1vZuLKgTrsQU4z39F3ZqEBP5Cnq8', 'pepRqP7pZxxYGJ4XiYD7TIAywbOfNEY5', '6b7049d7-0f17-41fb-bfe3-8cc6ef923d53', false, '2027-01-11 12:17:00.574+00', '', 'node', '2027-01-04 12:17:00.574+00', '2027-01-04 12:17:00.574+00');
INSERT INTO public.sessions VALUES ('DyLcBNBPKm95cVQhUWxmw4avkmKGWc9W', '1yD83WLMBStEPBBPmfhabmcFsIGY6wXn', 'c741bc40-7a92-4085-aa9a-e25b147541a5', false, '2027-01-11 12:17:01.12+00', '', 'node', '2027-01-04 12:17:01.12+00', '2027-01-04 12:17:01.12+00');
INSERT INTO public.sessions VALUES ('aBNJNpgQEFzrnJaksA3diT6J6eZYDj8T', 'ef5LCq8s4xDWRpNKE4mA7qF9UcTX1OFx', '8084f2e2-286d-4d22-ac23-f14a148b4317', false, '2027-01-11 12:17:01.36+00', '', 'node', '2027-01-04 12:17:01.36+00', '2027-01-04 12:17:01.36+00');
INSERT INTO public.totals VALUES ('day', '2027-01-04 00:00:00+00', 18016, 'denied', '', 2);
INSERT INTO public.totals VALUES ('hour', '2027-01-04 12:00:00+00', 18016, 'denied', '', 2);
INSERT INTO public.totals VALUES ('day', '2027-01-04 00:00:00+00', 18016, 'allowed', '', 10);
INSERT INTO public.totals VALUES ('hour', '2027-01-04 12:00:00+00', 18016, 'allowed', '', 10);
SELECT pg_catalog.setval('public.actions_id_seq', 11, true);
SELECT pg_catalog.setval('public.decisions_id_seq', 12, true);
SELECT pg_catalog.setval('public.gaps_id_seq', 1, false);
SELECT pg_catalog.setval('public.machines_arrival_seq', 1, true);
SELECT pg_catalog.setval('public.requests_arrival_seq', 3, true);
SELECT pg_catalog.setval('public.reviews_arrival_seq', 1, true);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_provider_account_unique UNIQUE (provider, account);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_time_id_pk PRIMARY KEY ("time", id);
ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT device_codes_device_code_unique UNIQUE (device_code);
ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT device_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT device_codes_user_code_unique UNIQUE (user_code);
ALTER TABLE ONLY public.gaps
    ADD CONSTRAINT gaps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hours
    ADD CONSTRAINT hours_hour_machine_outcome_destination_pk PRIMARY KEY (hour, machine, outcome, destination);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_email_unique UNIQUE (email);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_sha256_unique UNIQUE (sha256);
ALTER TABLE ONLY public.machines
    ADD CONSTRAINT machines_arrival_unique UNIQUE (arrival);
ALTER TABLE ONLY public.machines
    ADD CONSTRAINT machines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_email_unique UNIQUE (email);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (email);
ALTER TABLE ONLY public.requests
    ADD CONSTRAINT requests_machine_id_pk PRIMARY KEY (machine, id);
ALTER TABLE ONLY public.retention
    ADD CONSTRAINT retention_pkey PRIMARY KEY ("only");
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_token_unique UNIQUE (token);
ALTER TABLE ONLY public.totals
    ADD CONSTRAINT totals_step_start_writer_outcome_destination_pk PRIMARY KEY (step, start, writer, outcome, destination);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);
CREATE INDEX accounts_person_index ON public.accounts USING btree (person);
CREATE INDEX decisions_destination_index ON public.decisions USING btree ("left"(destination, 500), "time", id);
CREATE INDEX decisions_kind_time_id_index ON public.decisions USING btree (kind, "time", id);
CREATE INDEX decisions_machine_time_id_index ON public.decisions USING btree (machine, "time", id);
CREATE INDEX decisions_outcome_time_id_index ON public.decisions USING btree (outcome, "time", id);
CREATE INDEX decisions_reason_time_id_index ON public.decisions USING btree (reason, "time", id) WHERE (reason IS NOT NULL);
CREATE INDEX decisions_rule_time_id_index ON public.decisions USING btree (rule, "time", id) WHERE (rule IS NOT NULL);
CREATE INDEX decisions_sandbox_time_id_index ON public.decisions USING btree (sandbox, "time", id);
CREATE INDEX decisions_stored_id_index ON public.decisions USING btree (stored, id);
CREATE INDEX gaps_stored_index ON public.gaps USING btree (stored);
CREATE INDEX gaps_to_id_index ON public.gaps USING btree ("to", id);
CREATE INDEX hours_machine_hour_index ON public.hours USING btree (machine, hour);
CREATE UNIQUE INDEX requests_arrival_index ON public.requests USING btree (arrival);
CREATE INDEX requests_expires_index ON public.requests USING btree (expires) WHERE (closed_as IS NULL);
CREATE INDEX reviews_machine_arrival_index ON public.reviews USING btree (machine, arrival) WHERE (state = 'sent'::text);
CREATE INDEX reviews_machine_request_index ON public.reviews USING btree (machine, request);
CREATE INDEX sessions_person_index ON public.sessions USING btree (person);
CREATE INDEX verifications_identifier_index ON public.verifications USING btree (identifier);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_person_people_id_fk FOREIGN KEY (person) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT device_codes_person_people_id_fk FOREIGN KEY (person) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_person_people_id_fk FOREIGN KEY (person) REFERENCES public.people(id) ON DELETE CASCADE;
