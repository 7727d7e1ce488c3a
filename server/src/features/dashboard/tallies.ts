import { declareFunction, declareTrigger } from '../../platform/sql-declarations/declarations';
import {
  declareTallyEntries,
  declareTallyKind,
  recount,
} from '../../platform/tallies/declarations';
import { courseTallies } from '../courses';
import { countedAccounts } from './tables';

/** Each is by country (scope). All but `signUps` count approved vets only. */
export const vetTallies = {
  /** By the week's Monday (label). */
  signUps: declareTallyKind('sign-ups'),
  approvals: declareTallyKind('approvals'),
  /** By name (label). */
  occupations: declareTallyKind('occupations'),
  cities: declareTallyKind('cities'),
  /** By adoption stage (label): Approved, Enrolled, Finished or Attended. */
  stages: declareTallyKind('stages'),
};

// A row that an earlier release counted has no `active_on` until it is counted again.
const accountEntries = declareTallyEntries(
  countedAccounts,
  `SELECT '${vetTallies.signUps}', it.country, to_char(it.sign_up_week, 'YYYY-MM-DD'), 0, 0 WHERE it.sign_up_week IS NOT NULL
  UNION ALL
  SELECT kind, it.country, label, item, 1 FROM (
    SELECT '${vetTallies.approvals}', to_char(it.approval_week, 'YYYY-MM-DD'), 0 WHERE it.approval_week IS NOT NULL
    UNION ALL SELECT '${vetTallies.occupations}', it.occupation, 0
    UNION ALL SELECT '${vetTallies.cities}', it.city, 0 WHERE it.city <> ''
    UNION ALL SELECT '${vetTallies.stages}', 'Approved', 0
    UNION ALL SELECT '${vetTallies.stages}', 'Enrolled', 0 WHERE it.enrolled <> '{}'
    UNION ALL SELECT '${vetTallies.stages}', 'Finished', 0 WHERE it.finished <> '{}'
    UNION ALL SELECT '${vetTallies.stages}', 'Attended', 0 WHERE it.attended
    UNION ALL SELECT '${courseTallies.enrolments}', '', unnest(it.enrolled)
    UNION ALL SELECT '${courseTallies.finishers}', '', unnest(it.finished)) entries (kind, label, item)
  WHERE it.standing = 'approved'
  UNION ALL
  SELECT '${courseTallies.answers}', it.country, '', question, amount FROM (
    SELECT unnest(it.answered_well), 0 UNION ALL SELECT unnest(it.missed), 1) answers (question, amount)
  WHERE it.standing = 'approved'
  UNION ALL
  SELECT '${courseTallies.learnersByCountry}', course::text, it.country, 0, (course = ANY (it.finished))::int
  FROM unnest(it.enrolled) course
  UNION ALL
  SELECT '${courseTallies.unfinishedByDay}', course::text, it.country, active_on - date '1970-01-01', 0
  FROM unnest(it.enrolled, it.active_on) activity (course, active_on)
  WHERE course <> ALL (it.finished) AND active_on IS NOT NULL`,
);

/** For each table that `count_accounts` reads, the changes after which it must count again. */
const eventsByTable = {
  accounts:
    'INSERT OR DELETE OR UPDATE OF standing, country, created_at, approved_at, occupation, city',
  enrolments: 'INSERT OR DELETE OR UPDATE OF account_id, course_id, finished_at',
  webinar_attendance: 'INSERT OR DELETE OR UPDATE OF account_id, attended',
  question_results: 'INSERT OR DELETE OR UPDATE OF correct',
  quiz_attempts: 'DELETE',
};

const queueAccountTriggers = Object.entries(eventsByTable).map(([table, events]) =>
  declareTrigger({ name: 'note_account', table, events, runs: 'note_account' }, recount),
);

const queueActiveAccountTrigger = declareTrigger(
  {
    name: 'note_active_account',
    table: 'enrolments',
    events: 'UPDATE OF last_active_at',
    when: 'OLD.last_active_on <> NEW.last_active_on',
    runs: 'note_account',
  },
  recount,
);

/** Queues the account that a changed row belongs to. */
const queueAccountFunction = declareFunction(
  'note_account()',
  `RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_TABLE_NAME = 'accounts' THEN
      INSERT INTO accounts_to_count VALUES (coalesce(NEW.id, OLD.id));
    ELSIF TG_TABLE_NAME = 'quiz_attempts' THEN
      INSERT INTO accounts_to_count SELECT account_id FROM enrolments WHERE id = OLD.enrolment_id;
    ELSIF TG_TABLE_NAME = 'question_results' THEN
      -- Where the attempt or the enrolment has gone too, its own trigger has noted the account.
      INSERT INTO accounts_to_count
      SELECT account_id FROM quiz_attempts JOIN enrolments ON enrolments.id = enrolment_id
      WHERE quiz_attempts.id = coalesce(NEW.attempt_id, OLD.attempt_id);
    ELSE
      INSERT INTO accounts_to_count SELECT DISTINCT id FROM (VALUES (OLD.account_id), (NEW.account_id)) ids (id)
      WHERE id IS NOT NULL;
    END IF;
    RETURN NULL;
  END $$`,
);

/** The Monday of a timestamp's week, in the country's time zone. */
const weekInFunction = declareFunction(
  'week_in(country text, moment timestamp with time zone)',
  `RETURNS date LANGUAGE sql STABLE
    RETURN date_trunc('week', moment AT TIME ZONE
      CASE country WHEN 'India' THEN 'Asia/Kolkata' WHEN 'Philippines' THEN 'Asia/Manila' ELSE 'UTC' END)::date`,
  recount,
);

// Subtracts each queued account's old snapshot from the tallies, and adds a new one. A change that
// commits meanwhile queues the account again. The settings force index lookups: on tables that have
// no statistics yet, the planner would scan a whole table for each account.
const countAccountsFunction = declareFunction(
  'count_accounts()',
  `RETURNS void LANGUAGE plpgsql SET jit = off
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
  END $$`,
  recount,
);

/** Rebuilds all tallies, for rows that were loaded with triggers off. */
const recountFunction = declareFunction(
  'recount()',
  `RETURNS void LANGUAGE plpgsql SET jit = off AS $$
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
  END $$`,
);

// With the next function, this does the work of `recount` without locking anything for long. It
// returns the id to go on from, or null after the last account.
const recountAccountsFunction = declareFunction(
  'recount_accounts_after(last_id integer)',
  `RETURNS integer LANGUAGE plpgsql AS $$
  DECLARE
    batch integer[] := ARRAY(SELECT id FROM accounts WHERE id > last_id ORDER BY id LIMIT 1000);
  BEGIN
    INSERT INTO accounts_to_count SELECT unnest(batch);
    INSERT INTO credits_to_count SELECT unnest(batch);
    PERFORM count_accounts(), count_credits(), settle_tallies();
    RETURN batch[cardinality(batch)];
  END $$`,
);

// The changes that would make the tallies right. They come from one statement, and so from one
// snapshot: any later write adds its own change, and leaves these as they are.
const tallyCorrectionsFunction = declareFunction(
  'list_tally_corrections()',
  `RETURNS SETOF tally_changes LANGUAGE plpgsql STABLE SET jit = off AS $$
  DECLARE
    entries text := (
      SELECT string_agg(format('SELECT e.*, 1 AS count FROM %s it, tallied(it) e', proargtypes[0]::regtype), ' UNION ALL ')
      FROM pg_proc WHERE proname = 'tallied' AND pg_function_is_visible(oid));
  BEGIN
    RETURN QUERY EXECUTE format('SELECT kind, scope, label, item, sum(count)::int, sum(amount)::int
      FROM (%s UNION ALL SELECT kind, scope, label, item, -sum, -count FROM live_tallies) entries
      GROUP BY 1, 2, 3, 4 HAVING sum(count) <> 0 OR sum(amount) <> 0', entries);
  END $$`,
);

export const dashboardSql = [
  accountEntries,
  queueAccountFunction,
  ...queueAccountTriggers,
  queueActiveAccountTrigger,
  weekInFunction,
  countAccountsFunction,
  recountFunction,
  recountAccountsFunction,
  tallyCorrectionsFunction,
];
