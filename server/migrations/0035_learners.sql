CREATE TABLE "automatic_reminders" (
	"course_id" integer PRIMARY KEY NOT NULL,
	"idle_days" integer,
	"revision" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "course_reminders" (
	"enrolment_id" integer PRIMARY KEY NOT NULL,
	"mailing_id" integer NOT NULL,
	"is_automatic" boolean NOT NULL,
	"sent_at" timestamp with time zone
);
--> statement-breakpoint
DROP INDEX "enrolments_course_id_index";--> statement-breakpoint
ALTER TABLE "enrolments" ADD COLUMN "last_active_on" date GENERATED ALWAYS AS ((last_active_at at time zone 'UTC')::date) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "counted_accounts" ADD COLUMN "active_on" date[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "automatic_reminders" ADD CONSTRAINT "automatic_reminders_course_id_courses_id_fk" FOREIGN KEY ("course_id") REFERENCES "public"."courses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_reminders" ADD CONSTRAINT "course_reminders_enrolment_id_enrolments_id_fk" FOREIGN KEY ("enrolment_id") REFERENCES "public"."enrolments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "enrolments_course_id_last_active_on_id_index" ON "enrolments" USING btree ("course_id","last_active_on","id");--> statement-breakpoint
CREATE INDEX "enrolments_finished_by_activity" ON "enrolments" USING btree ("course_id","last_active_on","id") WHERE "enrolments"."finished_at" is not null;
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
  FROM unnest(it.enrolled, it.active_on) activity (course, active_on) WHERE course <> ALL (it.finished);
    END $$;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION count_accounts() RETURNS void LANGUAGE plpgsql SET jit = off
    SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off AS $$
  DECLARE
    due integer[];
  BEGIN
    IF NOT EXISTS (SELECT FROM accounts_to_count) THEN RETURN; END IF;
    PERFORM pg_advisory_xact_lock(hashtext('vetportal accounts to count'));
    WITH noted AS (DELETE FROM accounts_to_count RETURNING account_id)
    SELECT array_agg(DISTINCT account_id) INTO due FROM noted;

    WITH was AS (
      DELETE FROM counted_accounts USING unnest(due) id WHERE account_id = id
      RETURNING counted_accounts AS account)
    INSERT INTO tally_changes
    SELECT kind, scope, label, item, -count(*), -sum(amount) FROM was, tallied(account) GROUP BY 1, 2, 3, 4;

    WITH now_is AS (
      INSERT INTO counted_accounts
      SELECT id, standing, country, week_in(country, CASE WHEN imported_at IS NULL THEN created_at END),
        week_in(country, approved_at), occupation, city,
        ARRAY(SELECT course_id FROM enrolments WHERE account_id = accounts.id ORDER BY course_id),
        ARRAY(SELECT course_id FROM enrolments WHERE account_id = accounts.id AND finished_at IS NOT NULL),
        coalesce((SELECT bool_or(attended) FROM webinar_attendance WHERE account_id = accounts.id), false),
        coalesce(answers.well, '{}'), coalesce(answers.missed, '{}'),
        ARRAY(SELECT last_active_on FROM enrolments WHERE account_id = accounts.id ORDER BY course_id)
      FROM accounts JOIN unnest(due) id USING (id), LATERAL (
        SELECT array_agg(question_id) FILTER (WHERE correct) AS well,
          array_agg(question_id) FILTER (WHERE NOT correct) AS missed
        FROM enrolments JOIN quiz_attempts ON enrolment_id = enrolments.id
          JOIN question_results ON attempt_id = quiz_attempts.id
        WHERE account_id = accounts.id) answers
      WHERE country IS NOT NULL
      RETURNING counted_accounts AS account)
    INSERT INTO tally_changes
    SELECT kind, scope, label, item, count(*), sum(amount) FROM now_is, tallied(account) GROUP BY 1, 2, 3, 4;
  END $$;
--> statement-breakpoint
CREATE OR REPLACE TRIGGER note_active_account AFTER UPDATE OF last_active_at
  ON enrolments FOR EACH ROW WHEN (OLD.last_active_on <> NEW.last_active_on) EXECUTE FUNCTION note_account();
--> statement-breakpoint
SELECT recount();
