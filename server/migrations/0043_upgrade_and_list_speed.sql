CREATE INDEX "accounts_imported" ON "accounts" USING btree ("country") WHERE "accounts"."imported_at" is not null;--> statement-breakpoint
CREATE INDEX "accounts_invited" ON "accounts" USING btree ("country") WHERE "accounts"."invited_at" is not null or "accounts"."activated_at" is not null;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION settle_tallies() RETURNS void LANGUAGE plpgsql SET jit = off AS $$
    DECLARE
      emptied tid[];
    BEGIN
      IF NOT EXISTS (SELECT FROM tally_changes) THEN RETURN; END IF;
      PERFORM pg_advisory_xact_lock(hashtext('vetportal tallies'));
      WITH moved AS (DELETE FROM tally_changes RETURNING *), settled AS (
        INSERT INTO tallies
        SELECT kind, scope, label, item, sum(count), sum(sum) FROM moved GROUP BY 1, 2, 3, 4
        ON CONFLICT (kind, scope, label, item)
          DO UPDATE SET count = tallies.count + excluded.count, sum = tallies.sum + excluded.sum
        RETURNING ctid AS place, count, sum)
      SELECT array_agg(place) INTO emptied FROM settled WHERE count = 0 AND sum = 0;
      DELETE FROM tallies WHERE ctid = ANY (emptied);
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION tallied(it lessons) RETURNS SETOF tally_entry LANGUAGE plpgsql STABLE ROWS 5 AS $$
    BEGIN RETURN QUERY
      SELECT 'course length', '', '', it.course_id, it.seconds;
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION tallied(it counted_accounts) RETURNS SETOF tally_entry LANGUAGE plpgsql STABLE ROWS 5 AS $$
    BEGIN RETURN QUERY
      SELECT 'sign-ups', it.country, to_char(it.sign_up_week, 'YYYY-MM-DD'), 0, 0 WHERE it.sign_up_week IS NOT NULL
  UNION ALL
  SELECT kind, it.country, label, item, 1 FROM (
    SELECT 'approvals', to_char(it.approval_week, 'YYYY-MM-DD'), 0 WHERE it.approval_week IS NOT NULL
    UNION ALL SELECT 'occupations', it.occupation, 0
    UNION ALL SELECT 'cities', it.city, 0 WHERE it.city <> ''
    UNION ALL SELECT 'stages', 'Approved', 0
    UNION ALL SELECT 'stages', 'Enrolled', 0 WHERE it.enrolled <> '{}'
    UNION ALL SELECT 'stages', 'Finished', 0 WHERE it.finished <> '{}'
    UNION ALL SELECT 'stages', 'Attended', 0 WHERE it.attended
    UNION ALL SELECT 'course enrolments', '', unnest(it.enrolled)
    UNION ALL SELECT 'course finishers', '', unnest(it.finished)) entries (kind, label, item)
  WHERE it.standing = 'approved'
  UNION ALL
  SELECT 'answers', it.country, '', question, amount FROM (
    SELECT unnest(it.answered_well), 0 UNION ALL SELECT unnest(it.missed), 1) answers (question, amount)
  WHERE it.standing = 'approved'
  UNION ALL
  SELECT 'course learners by country', course::text, it.country, 0, (course = ANY (it.finished))::int
  FROM unnest(it.enrolled) course
  UNION ALL
  SELECT 'unfinished learners by day', course::text, it.country, active_on - date '1970-01-01', 0
  FROM unnest(it.enrolled, it.active_on) activity (course, active_on)
  WHERE course <> ALL (it.finished) AND active_on IS NOT NULL;
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION recount_accounts_after(last_id integer) RETURNS integer LANGUAGE plpgsql AS $$
  DECLARE
    batch integer[] := ARRAY(SELECT id FROM accounts WHERE id > last_id ORDER BY id LIMIT 1000);
  BEGIN
    INSERT INTO accounts_to_count SELECT unnest(batch);
    INSERT INTO credits_to_count SELECT unnest(batch);
    PERFORM count_accounts(), count_credits(), settle_tallies();
    RETURN batch[cardinality(batch)];
  END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION list_tally_corrections() RETURNS SETOF tally_changes LANGUAGE plpgsql STABLE SET jit = off AS $$
  DECLARE
    entries text := (
      SELECT string_agg(format('SELECT e.*, 1 AS count FROM %s it, tallied(it) e', proargtypes[0]::regtype), ' UNION ALL ')
      FROM pg_proc WHERE proname = 'tallied' AND pg_function_is_visible(oid));
  BEGIN
    RETURN QUERY EXECUTE format('SELECT kind, scope, label, item, sum(count)::int, sum(amount)::int
      FROM (%s UNION ALL SELECT kind, scope, label, item, -sum, -count FROM live_tallies) entries
      GROUP BY 1, 2, 3, 4 HAVING sum(count) <> 0 OR sum(amount) <> 0', entries);
  END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION set_query_country() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.country := (SELECT country FROM accounts WHERE id = NEW.asker_id);
      RETURN NEW;
    END $$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER tally AFTER INSERT OR DELETE OR UPDATE OF course_id, seconds
  ON lessons FOR EACH ROW EXECUTE FUNCTION tally_row();
--> statement-breakpoint
CREATE OR REPLACE TRIGGER set_query_country BEFORE INSERT
  ON queries FOR EACH ROW WHEN (NEW.country IS NULL) EXECUTE FUNCTION set_query_country();
--> statement-breakpoint
SELECT recount();
