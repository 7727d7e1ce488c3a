// What reports keep when a vet, a course or a webinar is deleted.
import type { ActivityKind } from '@vetportal/contract/certificates';
import { declareFunction, declareTrigger } from '../../platform/sql-declarations/declarations';
import { selectActivitySql } from './completion/activities';

// The certificates are locked, so that one which is being revoked just now is not counted.
const countErasedFunction = declareFunction(
  'count_erased_certificates()',
  `RETURNS trigger LANGUAGE plpgsql AS $$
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
  END $$`,
);

/** Of an activity that was deleted before its trigger existed, only its certificates tell. */
const keepFromCertificatesSql = (kind: ActivityKind) => `INSERT INTO deleted_activities
  SELECT kind, activity_id, (array_agg(title ORDER BY id DESC))[1], array_agg(DISTINCT country),
    max(credit), (array_agg(accreditation_number ORDER BY id DESC))[1], min(issued_at), NULL,
    coalesce(jsonb_agg(DISTINCT jsonb_build_object('name', speaker, 'qualification', '', 'profile', ''))
      FILTER (WHERE speaker <> ''), '[]')
  FROM certificates
  WHERE kind = '${kind}' AND status <> 'replaced' AND NOT EXISTS (SELECT FROM ${kind}s WHERE id = activity_id)
  GROUP BY kind, activity_id ON CONFLICT DO NOTHING`;

function declareKeptActivity(kind: ActivityKind) {
  const name = `keep_deleted_${kind}`;
  const isOfActivity = `kind = '${kind}' AND activity_id = OLD.id`;
  return [
    declareFunction(
      `${name}()`,
      `RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        INSERT INTO deleted_activities ${selectActivitySql[kind]}
        WHERE id = OLD.id AND EXISTS (
          SELECT FROM certificates WHERE ${isOfActivity} AND status <> 'replaced'
          UNION ALL SELECT FROM waiting_certificates WHERE ${isOfActivity}
          UNION ALL SELECT FROM erased_completions WHERE ${isOfActivity})
        ON CONFLICT DO NOTHING;
        RETURN OLD;
      END $$`,
    ),
    declareTrigger(
      { name, table: `${kind}s`, timing: 'BEFORE', events: 'DELETE', runs: name },
      { afterChange: keepFromCertificatesSql(kind) },
    ),
  ];
}

export const deletionSql = [
  countErasedFunction,
  declareTrigger({
    name: 'count_erased_certificates',
    table: 'accounts',
    timing: 'BEFORE',
    events: 'DELETE',
    runs: 'count_erased_certificates',
  }),
  ...declareKeptActivity('course'),
  ...declareKeptActivity('webinar'),
];
