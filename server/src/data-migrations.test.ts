import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { seedDatabase } from '@vetportal/test-support/seeds/seed-database';
import { eq, sql } from 'drizzle-orm';
import { accounts } from './features/accounts';
import { adminInvitations } from './features/accounts/admins/tables';
import { releaseTokens } from './features/releases/tables';
import { webinars, webinarTeasers } from './features/webinars/tables';
import { auditEntries } from './platform/audit/tables';
import { readMigrations } from './platform/db/migrations';

const portal = setUpPortal();

/** Runs a migration again, in a time zone whose date differs from UTC's for half of each day. */
const runMigration = (number) =>
  portal.platform.db.transaction(async (tx) => {
    await tx.execute(sql`set local time zone 'Pacific/Auckland'`);
    for (const statement of readMigrations()[number].sql) await tx.execute(sql.raw(statement));
  });

test('0008 revokes and audits the release tokens of removed admins, and keeps the rest', async () => {
  const { db } = portal.platform;
  const [before, createdAt, later] = ['2026-01-01', '2026-02-01', '2026-03-01'].map(
    (day) => new Date(day),
  );
  const creatorByLabel = {
    'still an admin': (await portal.admin({ createdAt: before })).email,
    removed: 'gone@example.org',
    'invited again': (await portal.admin({ createdAt: later })).email,
    'now a vet': (await portal.vet({ createdAt: before })).email,
  };
  await db.insert(releaseTokens).values(
    Object.entries(creatorByLabel).map(([label, createdBy]) => ({
      module: 'quiz',
      label,
      tokenHash: label,
      createdBy,
      createdAt,
    })),
  );

  await runMigration(8);

  expect(await db.select().from(releaseTokens)).toMatchObject([{ label: 'still an admin' }]);
  expect(await db.select().from(auditEntries).orderBy(auditEntries.subject)).toMatchObject(
    ['invited again', 'now a vet', 'removed'].map((label) => ({
      actor: 'The portal',
      action: 'Revoked release token',
      subject: `quiz: ${label}`,
    })),
  );
});

test("0010 moves a published webinar's late teasers back to its UTC date, and no others", async () => {
  const { db } = portal.platform;
  await seedDatabase(db, { vets: 2, courses: 2, articles: 1, queries: 2, webinars: 2 });
  await db.delete(webinarTeasers);
  const [{ id: published, image }, { id: draft }] = await db
    .update(webinars)
    .set({ startsAt: new Date('2027-03-10T23:00Z'), published: true })
    .returning();
  await db.update(webinars).set({ published: false }).where(eq(webinars.id, draft));
  await db.insert(webinarTeasers).values(
    [
      [published, '2027-03-09'],
      [published, '2027-03-11'],
      [draft, '2027-03-11'],
    ].map(([webinarId, releaseDay], position) => ({
      webinarId,
      releaseDay,
      position,
      description: '',
      image,
    })),
  );

  await runMigration(10);

  const teasers = await db.select().from(webinarTeasers).orderBy(webinarTeasers.position);
  expect(teasers.map(({ releaseDay }) => releaseDay)).toEqual([
    '2027-03-09',
    '2027-03-10',
    '2027-03-11',
  ]);
});

test("0010 erases the mail server's responses from jobs and archived jobs, and no other output", async () => {
  const { db } = portal.platform;
  const output = { message: 'No mailbox vet@example.org' };
  await db.execute(sql`
    insert into pgboss.job (name, state, output)
    select name, 'failed', ${JSON.stringify(output)}::text::jsonb
    from unnest(array['send-mail', 'announce-webinar']) name`);
  await db.execute(sql`insert into pgboss.archive select * from pgboss.job where state = 'failed'`);

  await runMigration(10);

  for (const table of [sql`pgboss.job`, sql`pgboss.archive`]) {
    const { rows } = await db.execute(
      sql`select name, output from ${table} where state = 'failed' order by name`,
    );
    expect(rows).toEqual([
      { name: 'announce-webinar', output },
      { name: 'send-mail', output: null },
    ]);
  }
});

test('0019 finds the admins who were invited and never logged in, and who invited them', async () => {
  const { db, audit } = portal.platform;
  const sender = await portal.admin();
  const createdAt = new Date('2020-01-01');
  const [waiting] = await db
    .insert(accounts)
    .values(
      ['waiting', 'arrived'].map((name) => ({
        email: `${name}@example.org`,
        status: 'admin',
        role: 'master',
        createdAt,
      })),
    )
    .returning();
  await audit(db, sender, 'Invited admin', 'waiting@example.org');
  await audit(db, sender, 'Invited admin', 'arrived@example.org');
  await audit(db, { email: 'arrived@example.org' }, 'Logged in', 'By single sign-on');

  await db.execute(sql.raw(readMigrations()[19].sql.at(-1)));

  expect(await db.select().from(adminInvitations)).toEqual([
    { accountId: waiting.id, invitedBy: sender.id },
  ]);
});
