import { expect, test } from '@jest/globals';
import { phoneCodes } from '@vetportal/contract/accounts';
import { countries, timeZones } from '@vetportal/contract/countries';
import fc from 'fast-check';
import { seedDatabase } from '@vetportal/test-support/seeds/seed-database';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal();
const run = async (text) => (await portal.platform.db.execute(text)).rows;
const settle = () => run('select count_accounts(), count_credits(), settle_tallies()');

// Plain SQL, as any release of the portal might run it.
const changes = [
  (n) => `update accounts set standing = 'rejected' where id = ${n}`,
  (n) => `update accounts set standing = 'approved' where id > ${n}`,
  (n) => `update accounts set approved_at = now() where id = ${n}`,
  (n) => `update accounts set created_at = now() where id = ${n}`,
  (n) => `update accounts set country = 'Philippines' where id = ${n}`,
  (n) => `update accounts set city = '' where id = ${n}`,
  (n) => `update accounts set occupation = 'Other' where id = ${n}`,
  (n) => `delete from accounts where id = ${n}`,
  (n) => `insert into enrolments (account_id, course_id, enrolled_at, last_active_at)
    select accounts.id, courses.id, now(), now() from accounts, courses
    where accounts.id = ${n} and courses.id % 3 = 0 on conflict do nothing`,
  (n) => `update enrolments set finished_at = now() where account_id = ${n}`,
  (n) => `update enrolments set last_active_at = now() where account_id > ${n}`,
  (n) => `update courses set published_at = null where id = ${n}`,
  (n) => `update courses set countries = '{Philippines}' where id = ${n}`,
  (n) => `delete from questions where id % 30 = ${n}`,
  (n) => `delete from lessons where id = ${n} * 12`,
  (n) => `update lessons set seconds = 90 where id % 30 = ${n}`,
  (n) => `insert into question_results select id, (select min(id) from questions), false
    from quiz_attempts where id > ${n} on conflict do nothing`,
  (n) => `delete from courses where id = ${n}`,
  (n) => `update course_ratings set score = 1 where account_id > ${n}`,
  (n) => `update article_ratings set score = 5 where account_id < ${n}`,
  (n) => `update articles set authors = '{A,A,B}' where id = ${n}`,
  (n) => `update articles set countries = '{India}', species = 'Wildlife' where id = ${n}`,
  (n) => `update articles set category_id = 20, content_type = 'Other' where id = ${n}`,
  (n) => `delete from articles where id = ${n}`,
  (n) => `update webinar_attendance set attended = not attended where account_id < ${n}`,
  (n) => `delete from webinars where id = ${n}`,
  (n) => `update certificates set status = 'revoked' where id = ${n}`,
  (n) => `update queries set status = 'archived' where id = ${n}`,
  (n) => `update queries set public_through = null where id > ${n}`,
  (n) => `update queries set category_id = null where id = ${n}`,
  (n) => `update queries set country = null where id = ${n}`,
  (n) => `delete from queries where id = ${n}`,
  (n) => `delete from audit_entries where id = ${n}`,
];

test('after any changes, even while they are being settled, the tallies equal a fresh count', async () => {
  const size = { vets: 40, courses: 30, articles: 30, queries: 40, webinars: 20 };
  await seedDatabase(portal.platform.db, size);
  const loadTallies = () => run('select * from tallies order by 1, 2, 3, 4');
  const step = fc.record({ n: fc.integer({ min: 1, max: 30 }), settling: fc.boolean() });
  const orders = fc.sample(fc.shuffledSubarray(changes, { minLength: changes.length }), {
    seed: 1,
    numRuns: 3,
  });

  for (const [seed, order] of orders.entries()) {
    const before = await loadTallies();
    const steps = fc.sample(step, { seed, numRuns: order.length });
    for (const [index, { n, settling }] of steps.entries()) {
      await Promise.all([run(order[index](n)), ...(settling ? [settle(), settle()] : [])]);
    }
    await settle();
    const maintained = await loadTallies();
    await run('select recount()');
    await settle();
    expect(maintained).not.toEqual(before);
    expect(maintained).toEqual(await loadTallies());
  }
});

test.each(countries)(
  "the database's week start and phone code for %s match the contract",
  async (country) => {
    const midnight = `timestamp '2026-03-02' at time zone '${timeZones[country]}'`;
    const weekSql = (moment) => `to_char(week_in('${country}', ${moment}), 'MM-DD')`;
    expect(
      await run(
        `select ${weekSql(midnight)} as at, ${weekSql(`${midnight} - interval '1 s'`)} as before`,
      ),
    ).toEqual([{ at: '03-02', before: '02-23' }]);

    const { id } = await portal.vet({ country, phone: '9123456789' });
    const [{ folded_text }] = await run(`select folded_text from accounts where id = ${id}`);
    expect(folded_text).toContain(`${phoneCodes[country]}9123456789`);
  },
);
