import { sql } from 'drizzle-orm';
import { prepareSql } from '../../../platform/db/prepared';
import { declareFunction, declareTrigger } from '../../../platform/sql-declarations/declarations';
import {
  declareTallyEntries,
  declareTallyKind,
  recount,
} from '../../../platform/tallies/declarations';
import { countedCredits } from '../tables';

/** What vets earned, by country (scope), day (label) and measure (item). */
export const creditTally = declareTallyKind('credits');

/** Whole credits and hundredths are added apart, because a tally's sum has only 32 bits. */
export const creditMeasures = {
  /** Its count is the number of vets. */
  certificates: 0,
  credit: 1,
  creditHundredths: 2,
  imported: 3,
  importedHundredths: 4,
};

/**
 * Each time that a vet earned something again, by the day before (label) and that day (scope and
 * item). Both are counted by day and by month, so that any period adds up few rows.
 *
 * - The label is `D20260304` or `M202603`.
 * - The scope and item are `India 202605` and 17, or `India` and 202605.
 */
export const repeatTally = declareTallyKind('credit-repeats');

const creditEntries = declareTallyEntries(
  countedCredits,
  `SELECT '${creditTally}', it.country, to_char(it.earned_on, 'YYYY-MM-DD'), item, amount::int FROM (VALUES
    (${creditMeasures.certificates}, it.certificates),
    (${creditMeasures.credit}, trunc(it.credit)),
    (${creditMeasures.creditHundredths}, it.credit % 1 * 100),
    (${creditMeasures.imported}, trunc(it.imported_credit)),
    (${creditMeasures.importedHundredths}, it.imported_credit % 1 * 100)) measures (item, amount)
  WHERE item = ${creditMeasures.certificates} OR amount > 0
  UNION ALL
  SELECT '${repeatTally}', scope, to_char(it.previous_on, pattern), item::int, 0
  FROM (VALUES ('"D"YYYYMMDD'), ('"M"YYYYMM')) patterns (pattern), (VALUES
    (it.country || to_char(it.earned_on, ' YYYYMM'), to_char(it.earned_on, 'DD')),
    (it.country, to_char(it.earned_on, 'YYYYMM'))) days (scope, item)
  WHERE isfinite(it.previous_on)`,
);

/** For each table that `count_credits` reads, the changes after which it must count again. */
const eventsByTable = {
  accounts: 'UPDATE OF country',
  certificates: 'INSERT OR DELETE OR UPDATE OF account_id, status, credit, earned_on',
  imported_credits: 'INSERT OR DELETE OR UPDATE OF account_id, credit, earned_on',
};

const queueCreditsFunction = declareFunction(
  'queue_credits()',
  `RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_TABLE_NAME = 'accounts' THEN
      INSERT INTO credits_to_count SELECT NEW.id WHERE NEW.country IS DISTINCT FROM OLD.country;
    ELSE
      INSERT INTO credits_to_count SELECT DISTINCT id FROM (VALUES (OLD.account_id), (NEW.account_id)) ids (id)
      WHERE id IS NOT NULL;
    END IF;
    RETURN NULL;
  END $$`,
);

// It works as `count_accounts` does, and has the same settings for the same reason.
const countCreditsFunction = declareFunction(
  'count_credits()',
  `RETURNS void LANGUAGE plpgsql SET jit = off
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
  END $$`,
  recount,
);

export const creditTallySql = [
  creditEntries,
  queueCreditsFunction,
  ...Object.entries(eventsByTable).map(([table, events]) =>
    declareTrigger({ name: 'queue_credits', table, events, runs: 'queue_credits' }, recount),
  ),
  countCreditsFunction,
];

/** Brings `countedCredits` and its tallies up to date. */
export const countCredits = prepareSql(sql`select count_credits(), settle_tallies()`);
