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
CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION pgboss.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO pgboss.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE pgboss.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state pgboss.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'thumbnails'::text))
);
CREATE TABLE pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'ranking'::text))
);
CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
CREATE TABLE public."Account" (
    login text NOT NULL,
    name text NOT NULL,
    "passwordHash" text,
    "sessionEpoch" integer DEFAULT 0 NOT NULL,
    "learnerId" text NOT NULL
);
CREATE TABLE public."Answer" (
    "learnerId" text NOT NULL,
    number integer NOT NULL,
    lemma text NOT NULL,
    known boolean,
    source text NOT NULL,
    at timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."DailyCount" (
    name text NOT NULL,
    day text NOT NULL,
    count integer NOT NULL
);
CREATE TABLE public."Document" (
    id text NOT NULL,
    "learnerId" text NOT NULL,
    title text NOT NULL,
    html text NOT NULL,
    at timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public."Import" (
    id text NOT NULL,
    "learnerId" text NOT NULL,
    name text NOT NULL,
    at timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    changed integer NOT NULL,
    undo text NOT NULL
);
CREATE TABLE public."Invitation" (
    code text NOT NULL,
    "usesLeft" integer NOT NULL
);
CREATE TABLE public."Learner" (
    id text NOT NULL,
    "createdAt" timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    preferences text DEFAULT '{}'::text NOT NULL,
    "answerCount" integer DEFAULT 0 NOT NULL
);
CREATE TABLE public."LibraryPage" (
    "sourceId" text NOT NULL,
    path text NOT NULL,
    title text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public."LibrarySource" (
    id text NOT NULL,
    location text NOT NULL,
    "addedAt" timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public."SavedWord" (
    "learnerId" text NOT NULL,
    lemma text NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    sentence text DEFAULT ''::text NOT NULL,
    url text DEFAULT ''::text NOT NULL,
    card text,
    "dueAt" timestamp(3) without time zone
);
CREATE TABLE public."Setting" (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public."Visit" (
    "learnerId" text NOT NULL,
    target text NOT NULL,
    title text NOT NULL,
    place double precision DEFAULT 0 NOT NULL,
    at timestamp(3) without time zone NOT NULL
);
CREATE TABLE public._format (
    format integer NOT NULL
);
CREATE UNLOGGED TABLE public._limits (
    key text NOT NULL,
    points integer NOT NULL,
    expire bigint
);
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f FOR VALUES IN ('thumbnails');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee FOR VALUES IN ('ranking');
INSERT INTO pgboss.queue VALUES ('ranking', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee', '2027-01-02 15:08:41.824638+00', '2027-01-02 15:08:41.824638+00');
INSERT INTO pgboss.queue VALUES ('thumbnails', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f', '2027-01-02 15:08:41.852116+00', '2027-01-02 15:08:41.852116+00');
INSERT INTO pgboss.version VALUES (24, NULL, NULL, NULL);
INSERT INTO public."Account" VALUES ('password:pupil', 'Pupil', 'scrypt$32768$8$3$vkUG5HGsPrOBO+PO3n7DSA==$EoQ60FHyiDVwhBEIt6kchgVO/CLYBGSm/5MvpHY7SB4=', 0, '9fd491c5-de55-4838-920b-d069e79eaa8e');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 0, 'thwart', false, 'click', '2027-01-02 15:08:45.271');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 1, 'stream', true, 'click', '2027-01-02 15:08:45.489');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 2, 'river', false, 'import', '2027-01-02 15:08:46.538');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 3, 'lake', false, 'import', '2027-01-02 15:08:46.538');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 4, 'hill', false, 'import', '2027-01-02 15:08:46.538');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 5, 'pond', false, 'import', '2027-01-02 15:08:46.538');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 6, 'sea', false, 'import', '2027-01-02 15:08:46.538');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 7, 'stream', false, 'import', '2027-01-02 15:08:46.538');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 8, 'brook', false, 'import', '2027-01-02 15:08:46.538');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 9, 'marsh', false, 'import', '2027-01-02 15:08:46.538');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 10, 'river', true, 'import', '2027-01-02 15:08:46.73');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 11, 'hill', true, 'import', '2027-01-02 15:08:47.088');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 12, 'field', true, 'import', '2027-01-02 15:08:47.088');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 13, 'brook', true, 'import', '2027-01-02 15:08:47.577');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 14, 'brook', false, 'import', '2027-01-02 15:08:47.635');
INSERT INTO public."Answer" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 15, 'marsh', false, 'review', '2027-01-02 15:08:47.808');
INSERT INTO public."Answer" VALUES ('5XlT2s15UWy5Tiikfm-0Hjcua39VBRdOc0VVRSPzti0', 0, 'ocelot', false, 'click', '2027-01-02 15:08:48.244');
INSERT INTO public."Document" VALUES ('3e51c2c8-1385-49f3-80e3-24dc366d70d0', '9fd491c5-de55-4838-920b-d069e79eaa8e', 'My own text.', '<p>My own text.</p><p>The river runs past the hill.</p>', '2027-01-02 15:08:47.924');
INSERT INTO public."Import" VALUES ('a676a052-4861-4c71-9ae9-e88ea86e2ae7', '9fd491c5-de55-4838-920b-d069e79eaa8e', 'first.csv', '2027-01-02 15:08:46.51', 8, '{"logLength":10,"words":[{"known":null,"before":{"lemma":"river"},"after":{"lemma":"river"}},{"known":null,"before":{"lemma":"lake"},"after":{"lemma":"lake"}},{"known":null,"before":{"lemma":"hill"},"after":{"lemma":"hill","note":"丘","sentence":"","url":"","card":null,"dueAt":null}},{"known":null,"before":{"lemma":"pond"},"after":{"lemma":"pond"}},{"known":null,"before":{"lemma":"sea"},"after":{"lemma":"sea","note":"","sentence":"","url":"https://example.org/sea","card":"{\"due\":\"2027-01-02T15:08:46.481Z\",\"stability\":0,\"difficulty\":0,\"elapsed_days\":0,\"scheduled_days\":0,\"reps\":0,\"lapses\":0,\"learning_steps\":0,\"state\":0}","dueAt":"2027-01-02T15:08:46.481Z"}},{"known":true,"before":{"lemma":"stream"},"after":{"lemma":"stream"}},{"known":null,"before":{"lemma":"brook"},"after":{"lemma":"brook"}},{"known":null,"before":{"lemma":"marsh"},"after":{"lemma":"marsh","note":"","sentence":"","url":"","card":"{\"due\":\"2027-01-02T15:08:46.481Z\",\"stability\":0,\"difficulty\":0,\"elapsed_days\":0,\"scheduled_days\":0,\"reps\":0,\"lapses\":0,\"learning_steps\":0,\"state\":0}","dueAt":"2027-01-02T15:08:46.481Z"}}],"preferences":null,"documents":[],"visits":[]}');
INSERT INTO public."Import" VALUES ('74ae9d3b-6a29-490c-a4f1-eb34519116ac', '9fd491c5-de55-4838-920b-d069e79eaa8e', 'second.csv', '2027-01-02 15:08:47.078', 2, '{"logLength":13,"words":[{"known":false,"before":{"lemma":"hill","note":"丘","sentence":"","url":"","card":null,"dueAt":null},"after":{"lemma":"hill","note":"丘","sentence":"","url":"","card":null,"dueAt":null}},{"known":null,"before":{"lemma":"field"},"after":{"lemma":"field","note":"","sentence":"A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field.","url":"","card":null,"dueAt":null}}],"preferences":null,"documents":[],"visits":[]}');
INSERT INTO public."Invitation" VALUES ('PhoSC7JLQvqu', 1);
INSERT INTO public."Learner" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', '2027-01-02 15:08:44.304', '{"pickedSize":null,"firstLanguage":"ja","glossLanguage":null,"locale":"en","placementSeen":false,"keepHistory":true,"wordsWeight":1,"looksWeight":1,"sites":[]}', 16);
INSERT INTO public."Learner" VALUES ('5XlT2s15UWy5Tiikfm-0Hjcua39VBRdOc0VVRSPzti0', '2027-01-02 15:08:48.243', '{}', 1);
INSERT INTO public."SavedWord" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'thwart', '', 'Rain may thwart us.', 'https://example.org/rain', NULL, NULL);
INSERT INTO public."SavedWord" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'hill', '丘', '', '', NULL, NULL);
INSERT INTO public."SavedWord" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'sea', '', '', 'https://example.org/sea', '{"due":"2027-01-02T15:08:46.481Z","stability":0,"difficulty":0,"elapsed_days":0,"scheduled_days":0,"reps":0,"lapses":0,"learning_steps":0,"state":0}', '2027-01-02 15:08:46.481');
INSERT INTO public."SavedWord" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'field', '', 'A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field. A wide field.', '', NULL, NULL);
INSERT INTO public."SavedWord" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'lake', 'my own note', '', '', NULL, NULL);
INSERT INTO public."SavedWord" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'pond', '', '', '', '{"due":"2027-01-02T15:08:47.482Z","stability":0,"difficulty":0,"elapsed_days":0,"scheduled_days":0,"reps":0,"lapses":0,"learning_steps":0,"state":0}', '2027-01-02 15:08:47.482');
INSERT INTO public."SavedWord" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'marsh', '', '', '', '{"due":"2027-01-02T15:18:47.799Z","stability":2.3065,"difficulty":2.11810397,"elapsed_days":0,"scheduled_days":0,"reps":1,"lapses":0,"learning_steps":1,"state":1,"last_review":"2027-01-02T15:08:47.799Z"}', '2027-01-02 15:18:47.799');
INSERT INTO public."Setting" VALUES ('secret', '9pRq3dMOxHg4UJm_xGFQ2l163cQSxoLndpe_tC0E5Bc');
INSERT INTO public."Setting" VALUES ('word-adjustments', '{"at":1798902522801,"words":[]}');
INSERT INTO public."Visit" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'document:3e51c2c8-1385-49f3-80e3-24dc366d70d0', 'My own text.', 0.5, '2027-01-02 15:08:48.143');
INSERT INTO public."Visit" VALUES ('9fd491c5-de55-4838-920b-d069e79eaa8e', 'https://example.org/rain', 'Rain', 0.25, '2027-01-02 15:08:48.18');
INSERT INTO public._format VALUES (1);
ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f
    ADD CONSTRAINT j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee
    ADD CONSTRAINT ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public."Account"
    ADD CONSTRAINT "Account_pkey" PRIMARY KEY (login);
ALTER TABLE ONLY public."Answer"
    ADD CONSTRAINT "Answer_pkey" PRIMARY KEY ("learnerId", number);
ALTER TABLE ONLY public."DailyCount"
    ADD CONSTRAINT "DailyCount_pkey" PRIMARY KEY (name, day);
ALTER TABLE ONLY public."Document"
    ADD CONSTRAINT "Document_pkey" PRIMARY KEY ("learnerId", id);
ALTER TABLE ONLY public."Import"
    ADD CONSTRAINT "Import_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Invitation"
    ADD CONSTRAINT "Invitation_pkey" PRIMARY KEY (code);
ALTER TABLE ONLY public."Learner"
    ADD CONSTRAINT "Learner_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."LibraryPage"
    ADD CONSTRAINT "LibraryPage_pkey" PRIMARY KEY ("sourceId", path);
ALTER TABLE ONLY public."LibrarySource"
    ADD CONSTRAINT "LibrarySource_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."SavedWord"
    ADD CONSTRAINT "SavedWord_pkey" PRIMARY KEY ("learnerId", lemma);
ALTER TABLE ONLY public."Setting"
    ADD CONSTRAINT "Setting_pkey" PRIMARY KEY (name);
ALTER TABLE ONLY public."Visit"
    ADD CONSTRAINT "Visit_pkey" PRIMARY KEY ("learnerId", target);
ALTER TABLE ONLY public._limits
    ADD CONSTRAINT _limits_pkey PRIMARY KEY (key);
CREATE INDEX archive_i1 ON pgboss.archive USING btree (archived_on);
CREATE UNIQUE INDEX j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f_i1 ON pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f_i2 ON pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f_i3 ON pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f_i4 ON pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f_i5 ON pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee_i1 ON pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee_i2 ON pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee_i3 ON pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee_i4 ON pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee_i5 ON pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX "Account_learnerId_key" ON public."Account" USING btree ("learnerId");
CREATE INDEX "Import_learnerId_idx" ON public."Import" USING btree ("learnerId");
CREATE UNIQUE INDEX "LibrarySource_location_key" ON public."LibrarySource" USING btree (location);
CREATE INDEX "SavedWord_learnerId_dueAt_idx" ON public."SavedWord" USING btree ("learnerId", "dueAt");
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee_pkey;
ALTER TABLE ONLY pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j5c82a334c8a898ee75f3981c62b07a926a243e1eddb31fa506a4680f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.ja71979063f13d6871a3be77822ce82fb6fa0d1aeda0ac607f1cd2fee
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public."Account"
    ADD CONSTRAINT "Account_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES public."Learner"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Answer"
    ADD CONSTRAINT "Answer_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES public."Learner"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Document"
    ADD CONSTRAINT "Document_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES public."Learner"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Import"
    ADD CONSTRAINT "Import_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES public."Learner"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."LibraryPage"
    ADD CONSTRAINT "LibraryPage_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES public."LibrarySource"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."SavedWord"
    ADD CONSTRAINT "SavedWord_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES public."Learner"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Visit"
    ADD CONSTRAINT "Visit_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES public."Learner"(id) ON UPDATE CASCADE ON DELETE CASCADE;
