import { baseSeedSize, scaleSeedSize, type SeedSize } from '@vetportal/test-support/seeds/seed-sql';
import { withDatabase, type Harness } from '../harness';

/** The base data set's vets, courses and webinars, `times` over. Reports read no article or query. */
export const getReportSeedSize = (times: number): SeedSize => ({
  ...scaleSeedSize(baseSeedSize, times),
  articles: 1,
  queries: 2,
});

/** Every vet has earned its certificate, so that its roster grows with them. */
export const largestCourse = { kind: 'course', activity_id: 1 };

const daySql = (salt: number) => `current_date - (hashint4(id + ${salt}) & 2147483647) % 1095`;

/**
 * Over three years, every vet completes the first course, and a third have imported credit. One
 * certificate in twenty still waits, and one vet in a hundred has been deleted.
 */
export const reportSeedSql = `
  set local session_replication_role = replica;
  delete from certificates where kind = 'course' and activity_id = 1;
  insert into certificates (code, account_id, kind, activity_id, holder, registration_number, country,
    title, speaker, provider, credit, accreditation_number, earned_on, issued_at, status)
  select md5('all/' || id), id, 'course', 1, name, registration_number, country,
    'Rabies', '', 'A society', 1.5, 'P-1', ${daySql(0)}, now(), 'valid'
  from accounts where standing = 'approved' and id % 20 <> 7 order by ${daySql(0)};
  insert into waiting_certificates (kind, activity_id, account_id, title, speaker, credit,
    accreditation_number, country, earned_on, needs_evaluation)
  select 'course', 1, id, 'Rabies', '', 1.5, 'P-1', country, ${daySql(0)}, true
  from accounts where standing = 'approved' and id % 20 = 7;
  insert into imports (kind, file_name, countries, started_at, progressed_at, total)
  values ('credits', 'credits.csv', '{India,Philippines}', now(), now(), 0);
  insert into imported_credits (account_id, import_id, title, provider, earned_on, credit)
  select id, (select max(id) from imports), 'Conference', '', ${daySql(1_000_000)}, 6
  from accounts where standing = 'approved' and id % 3 = 0;
  insert into erased_completions
  select 'course', 1, country, ${daySql(2_000_000)}, count(*)
  from accounts where standing = 'approved' and id % 100 = 0 group by 3, 4;
  insert into erased_credit_days select country, earned_on, '-infinity', count from erased_completions;
  select recount();
  select count_accounts(), count_credits(), settle_tallies();`;

export async function seedReports(
  harness: Harness,
  times: number,
  database: 'postgres' | 'embedded',
) {
  const environment = await harness.seed(getReportSeedSize(times), database);
  await withDatabase(environment, async ({ db, executeSql }) => {
    await executeSql(reportSeedSql);
    await db.execute('vacuum analyze');
    await db.execute('checkpoint');
  });
  return environment;
}
