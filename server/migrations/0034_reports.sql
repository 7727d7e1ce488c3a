CREATE TABLE "counted_credits" (
	"account_id" integer NOT NULL,
	"country" text NOT NULL,
	"earned_on" date NOT NULL,
	"previous_on" date NOT NULL,
	"certificates" integer NOT NULL,
	"credit" numeric NOT NULL,
	"imported_credit" numeric NOT NULL,
	CONSTRAINT "counted_credits_account_id_earned_on_pk" PRIMARY KEY("account_id","earned_on")
);
--> statement-breakpoint
CREATE TABLE "credits_to_count" (
	"account_id" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "deleted_activities" (
	"kind" text NOT NULL,
	"activity_id" integer NOT NULL,
	"title" text NOT NULL,
	"countries" text[] NOT NULL,
	"credit" numeric(5, 2),
	"accreditation_number" text NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone,
	"speakers" jsonb NOT NULL,
	CONSTRAINT "deleted_activities_kind_activity_id_pk" PRIMARY KEY("kind","activity_id")
);
--> statement-breakpoint
CREATE TABLE "erased_completions" (
	"kind" text NOT NULL,
	"activity_id" integer NOT NULL,
	"country" text NOT NULL,
	"earned_on" date NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "erased_completions_kind_activity_id_country_earned_on_pk" PRIMARY KEY("kind","activity_id","country","earned_on")
);
--> statement-breakpoint
CREATE TABLE "erased_credit_days" (
	"country" text NOT NULL,
	"earned_on" date NOT NULL,
	"previous_on" date NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "erased_credit_days_country_earned_on_previous_on_pk" PRIMARY KEY("country","earned_on","previous_on")
);
--> statement-breakpoint
CREATE INDEX "counted_credits_earned_on_index" ON "counted_credits" USING btree ("earned_on");--> statement-breakpoint
CREATE INDEX "certificates_roster" ON "certificates" USING btree ("kind","activity_id","earned_on","holder","id") WHERE "certificates"."status" = 'valid';
--> statement-breakpoint
CREATE OR REPLACE FUNCTION tallied(it certificates) RETURNS SETOF tally_entry LANGUAGE plpgsql STABLE ROWS 5 AS $$
    BEGIN RETURN QUERY
      SELECT 'certificates', it.status, it.kind, 0, 0
    UNION ALL
    SELECT 'completions', concat_ws(' ', it.kind, it.activity_id, it.country), to_char(it.earned_on, 'YYYY-MM-DD'), 0, 0
    WHERE it.status = 'valid';
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION recount() RETURNS void LANGUAGE plpgsql SET jit = off AS $$
  DECLARE
    source regclass;
  BEGIN
    TRUNCATE accounts_to_count, counted_accounts, credits_to_count, counted_credits, tally_changes, tallies;
    FOR source IN SELECT tgrelid FROM pg_trigger WHERE tgfoid = 'tally_row'::regproc LOOP
      EXECUTE format('INSERT INTO tallies SELECT e.kind, e.scope, e.label, e.item, count(*), sum(e.amount)
        FROM %s it, tallied(it) e GROUP BY 1, 2, 3, 4
        ON CONFLICT (kind, scope, label, item)
          DO UPDATE SET count = tallies.count + excluded.count, sum = tallies.sum + excluded.sum', source);
    END LOOP;
    INSERT INTO accounts_to_count SELECT id FROM accounts;
    INSERT INTO credits_to_count SELECT account_id FROM certificates UNION SELECT account_id FROM imported_credits;
  END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION tallied(it counted_credits) RETURNS SETOF tally_entry LANGUAGE plpgsql STABLE ROWS 5 AS $$
    BEGIN RETURN QUERY
      SELECT 'credits', it.country, to_char(it.earned_on, 'YYYY-MM-DD'), item, amount::int FROM (VALUES
    (0, it.certificates),
    (1, trunc(it.credit)),
    (2, it.credit % 1 * 100),
    (3, trunc(it.imported_credit)),
    (4, it.imported_credit % 1 * 100)) measures (item, amount)
  WHERE item = 0 OR amount > 0
  UNION ALL
  SELECT 'credit-repeats', scope, to_char(it.previous_on, pattern), item::int, 0
  FROM (VALUES ('"D"YYYYMMDD'), ('"M"YYYYMM')) patterns (pattern), (VALUES
    (it.country || to_char(it.earned_on, ' YYYYMM'), to_char(it.earned_on, 'DD')),
    (it.country, to_char(it.earned_on, 'YYYYMM'))) days (scope, item)
  WHERE isfinite(it.previous_on);
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION queue_credits() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_TABLE_NAME = 'accounts' THEN
      INSERT INTO credits_to_count SELECT NEW.id WHERE NEW.country IS DISTINCT FROM OLD.country;
    ELSE
      INSERT INTO credits_to_count SELECT DISTINCT id FROM (VALUES (OLD.account_id), (NEW.account_id)) ids (id)
      WHERE id IS NOT NULL;
    END IF;
    RETURN NULL;
  END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION count_credits() RETURNS void LANGUAGE plpgsql SET jit = off
    SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off AS $$
  DECLARE
    due integer[];
  BEGIN
    IF NOT EXISTS (SELECT FROM credits_to_count) THEN RETURN; END IF;
    PERFORM pg_advisory_xact_lock(hashtext('vetportal credits to count'));
    WITH queued AS (DELETE FROM credits_to_count RETURNING account_id)
    SELECT array_agg(DISTINCT account_id) INTO due FROM queued;

    WITH was AS (
      DELETE FROM counted_credits USING unnest(due) id WHERE account_id = id
      RETURNING counted_credits AS counted)
    INSERT INTO tally_changes
    SELECT kind, scope, label, item, -count(*), -sum(amount) FROM was, tallied(counted) GROUP BY 1, 2, 3, 4;

    WITH now_is AS (
      INSERT INTO counted_credits
      SELECT id, coalesce(country, 'India'), days.*
      FROM accounts JOIN unnest(due) id USING (id), LATERAL (
        SELECT earned_on, lag(earned_on, 1, '-infinity') OVER (ORDER BY earned_on),
          sum(certificate), sum(credit), sum(imported)
        FROM (
          SELECT earned_on, 1, coalesce(credit, 0), 0 FROM certificates
          WHERE account_id = accounts.id AND status = 'valid'
          UNION ALL
          SELECT earned_on, 0, 0, credit FROM imported_credits WHERE account_id = accounts.id
        ) earned (earned_on, certificate, credit, imported)
        GROUP BY earned_on) days
      RETURNING counted_credits AS counted)
    INSERT INTO tally_changes
    SELECT kind, scope, label, item, count(*), sum(amount) FROM now_is, tallied(counted) GROUP BY 1, 2, 3, 4;
  END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION tallied(it waiting_certificates) RETURNS SETOF tally_entry LANGUAGE plpgsql STABLE ROWS 5 AS $$
    BEGIN RETURN QUERY
      SELECT 'waiting-certificates', concat_ws(' ', it.kind, it.activity_id, it.country), to_char(it.earned_on, 'YYYY-MM-DD'), 0, 0;
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION count_erased_certificates() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    WITH erased AS (
      SELECT kind, activity_id, country, earned_on FROM certificates
      WHERE account_id = OLD.id AND status = 'valid' ORDER BY id FOR UPDATE),
    completions AS (
      INSERT INTO erased_completions AS counted SELECT *, 1 FROM erased
      ON CONFLICT (kind, activity_id, country, earned_on) DO UPDATE SET count = counted.count + 1)
    INSERT INTO erased_credit_days AS counted
    SELECT coalesce(OLD.country, 'India'), earned_on, lag(earned_on, 1, '-infinity') OVER (ORDER BY earned_on), 1
    FROM erased GROUP BY earned_on
    ON CONFLICT (country, earned_on, previous_on) DO UPDATE SET count = counted.count + 1;
    RETURN OLD;
  END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION keep_deleted_course() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        INSERT INTO deleted_activities SELECT 'course', id, title, countries, credit::numeric, accreditation_number,
    coalesce(published_at, created_at), NULL::timestamptz,
    (
    SELECT coalesce(jsonb_agg(jsonb_build_object('name', name, 'qualification', qualification, 'profile', description)
      ORDER BY position), '[]') FROM creators WHERE course_id = courses.id) FROM courses
        WHERE id = OLD.id AND EXISTS (
          SELECT FROM certificates WHERE kind = 'course' AND activity_id = OLD.id AND status <> 'replaced'
          UNION ALL SELECT FROM waiting_certificates WHERE kind = 'course' AND activity_id = OLD.id
          UNION ALL SELECT FROM erased_completions WHERE kind = 'course' AND activity_id = OLD.id)
        ON CONFLICT DO NOTHING;
        RETURN OLD;
      END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION keep_deleted_webinar() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        INSERT INTO deleted_activities SELECT 'webinar', id, title, countries, credit, accreditation_number, starts_at, ends_at,
    (
    SELECT coalesce(jsonb_agg(jsonb_build_object('name', name, 'qualification', '', 'profile', description)
      ORDER BY position), '[]') FROM webinar_speakers WHERE webinar_id = webinars.id) FROM webinars
        WHERE id = OLD.id AND EXISTS (
          SELECT FROM certificates WHERE kind = 'webinar' AND activity_id = OLD.id AND status <> 'replaced'
          UNION ALL SELECT FROM waiting_certificates WHERE kind = 'webinar' AND activity_id = OLD.id
          UNION ALL SELECT FROM erased_completions WHERE kind = 'webinar' AND activity_id = OLD.id)
        ON CONFLICT DO NOTHING;
        RETURN OLD;
      END $$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER tally AFTER INSERT OR DELETE OR UPDATE OF status, kind, activity_id, country, earned_on
  ON certificates FOR EACH ROW EXECUTE FUNCTION tally_row();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER queue_credits AFTER UPDATE OF country
  ON accounts FOR EACH ROW EXECUTE FUNCTION queue_credits();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER queue_credits AFTER INSERT OR DELETE OR UPDATE OF account_id, status, credit, earned_on
  ON certificates FOR EACH ROW EXECUTE FUNCTION queue_credits();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER queue_credits AFTER INSERT OR DELETE OR UPDATE OF account_id, credit, earned_on
  ON imported_credits FOR EACH ROW EXECUTE FUNCTION queue_credits();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER tally AFTER INSERT OR DELETE OR UPDATE OF kind, activity_id, country, earned_on
  ON waiting_certificates FOR EACH ROW EXECUTE FUNCTION tally_row();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER count_erased_certificates BEFORE DELETE
  ON accounts FOR EACH ROW EXECUTE FUNCTION count_erased_certificates();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER keep_deleted_course BEFORE DELETE
  ON courses FOR EACH ROW EXECUTE FUNCTION keep_deleted_course();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER keep_deleted_webinar BEFORE DELETE
  ON webinars FOR EACH ROW EXECUTE FUNCTION keep_deleted_webinar();
--> statement-breakpoint
SELECT recount();
--> statement-breakpoint
INSERT INTO deleted_activities
  SELECT kind, activity_id, (array_agg(title ORDER BY id DESC))[1], array_agg(DISTINCT country),
    max(credit), (array_agg(accreditation_number ORDER BY id DESC))[1], min(issued_at), NULL,
    coalesce(jsonb_agg(DISTINCT jsonb_build_object('name', speaker, 'qualification', '', 'profile', ''))
      FILTER (WHERE speaker <> ''), '[]')
  FROM certificates
  WHERE kind = 'course' AND status <> 'replaced' AND NOT EXISTS (SELECT FROM courses WHERE id = activity_id)
  GROUP BY kind, activity_id ON CONFLICT DO NOTHING;
--> statement-breakpoint
INSERT INTO deleted_activities
  SELECT kind, activity_id, (array_agg(title ORDER BY id DESC))[1], array_agg(DISTINCT country),
    max(credit), (array_agg(accreditation_number ORDER BY id DESC))[1], min(issued_at), NULL,
    coalesce(jsonb_agg(DISTINCT jsonb_build_object('name', speaker, 'qualification', '', 'profile', ''))
      FILTER (WHERE speaker <> ''), '[]')
  FROM certificates
  WHERE kind = 'webinar' AND status <> 'replaced' AND NOT EXISTS (SELECT FROM webinars WHERE id = activity_id)
  GROUP BY kind, activity_id ON CONFLICT DO NOTHING;
