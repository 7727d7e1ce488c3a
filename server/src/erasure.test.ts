import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as profile from '@vetportal/contract/accounts';
import { listAuditEntries } from '@vetportal/contract/audit';
import { cpdRecord, saveOutsideActivity } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import { listFailedMail } from '@vetportal/contract/failed-mail';
import { decideRegistrations, deleteVets } from '@vetportal/contract/management';
import { answerQuery, askGeneralQuery } from '@vetportal/contract/queries';
import { sql } from 'drizzle-orm';
import { auditEntries } from './platform/audit/tables';
import { portalTables } from './platform/backup/tables';
import { knownMigrations } from './platform/db/migrations';
import { listOutbox } from './platform/mail/erasure';
import { unsentMail } from './platform/mail/tables';
import { outboxFolder } from './platform/mail/transport';
import { filesKept } from '@vetportal/test-support/portal/file-feature';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { newAddress, password, signUp } from '@vetportal/test-support/seeds/sign-up';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

// With no mail server, so that mail is kept in the outbox.
const portal = setUpPortal({ environment: () => ({ SMTP_URL: '' }) });
const farewell = 'Your account has been deleted';

let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

/**
 * Adds a vet with a business card, CPD evidence, a public query, audit entries, stored idempotent
 * responses, and sent and failed mail.
 */
async function addBusyVet() {
  const vet = await signUp(portal);
  const name = `Zubeida ${'abcdefghij'[vet.id % 10]}qx`;
  const body = {
    full_name: name,
    occupation: 'Student',
    countryCode: '+91',
    phone_number: '9876543210',
    clinic_name: 'Paws',
    clinic_address: '1 Beach Road',
    clinic_city: 'Panaji',
    clinic_state: 'Goa',
    clinic_pincode: '403001',
  };
  const files = { business_card_url: fixture('card.png') };
  const saved = await vet.call(profile.saveProfile, { body, files }, 'profile');
  await admin.call(decideRegistrations, { body: { user_id: [vet.id], status: 'Approve' } });
  await vet.call(saveOutsideActivity, {
    body: { title: 'Journal club', kind: 'Reading', date: '2020-01-01' },
    files: { evidence: fixture('reading.pdf') },
  });
  const question = `Is this lump of vet ${vet.id} serious?`;
  const { query_id } = await vet.call(askGeneralQuery, { body: { query_text: question } });
  await portal.platform.jobs.drain();
  await admin.call(answerQuery, { body: { query_id, query_answer: 'No', submit: 'Public' } });
  await portal.platform.db.update(unsentMail).set({ lastError: `No mailbox ${vet.email}` });
  const [{ sas_evidence }] = (await vet.call(cpdRecord)).outside_activities;
  return { ...vet, name, question, links: [saved.sas_business_card_path, sas_evidence] };
}

async function tablesWith(text) {
  const { db } = portal.platform;
  const having = [];
  for (const table of [...(await portalTables(db)), 'pgboss.job']) {
    const { rows } = await db.execute(sql`
      select from ${sql.raw(table)} it where strpos(lower(it::text), lower(${text})) > 0`);
    if (rows.length > 0) having.push(table);
  }
  return having;
}

const outboxOf = async (email) =>
  (await listOutbox(portal.platform.settings))
    .filter(({ to }) => to === email)
    .map(({ subject }) => subject);

test.each([
  ['an admin', 'Deleted vet', ({ id }) => admin.call(deleteVets, { body: { user_id: [id] } })],
  [
    'the vet',
    'Deleted own account',
    (vet) => vet.call(profile.deleteMyAccount, { body: { password } }, 'delete'),
  ],
])(
  'once %s has deleted the account, no row mentions it and its files cannot be opened',
  async (_, action, erase) => {
    const { jobs, clock } = portal.platform;
    const filesBefore = await filesKept(portal.platform);
    const vet = await addBusyVet();
    expect(await tablesWith(vet.question)).toEqual(['audit_entries', 'queries', 'unsent_mail']);
    expect(await outboxOf(vet.email)).toHaveLength(2);

    await erase(vet);
    for (const link of vet.links) expect((await portal.download(link)).statusCode).toBe(404);
    expect((await admin.call(listFailedMail, { body: {} })).count).toBe(0);
    await jobs.drain();
    expect(await tablesWith(vet.email)).toEqual([]);
    expect(await tablesWith(vet.name)).toEqual([]);
    expect(await tablesWith(vet.question)).toEqual(['queries']);
    expect(await portal.platform.db.$count(sql`idempotency_keys`)).toBe(0);
    expect(await filesKept(portal.platform)).toEqual(filesBefore);

    const { results } = await admin.call(listAuditEntries, { body: {} });
    expect(results.slice(0, 3)).toMatchObject(
      [action, 'Made query public', 'Approved vet'].map((each) => ({
        action: each,
        subject: `Vet ${vet.id} (deleted)`,
      })),
    );

    expect(await outboxOf(vet.email)).toEqual([farewell]);
    clock.set(dayjs.utc().add(4, 'day').toDate());
    await jobs.drain({ chores: true });
    expect(await outboxOf(vet.email)).toEqual([]);
  },
);

test('a card and evidence are never cached, and are included in "Download my data"', async () => {
  const vet = await addBusyVet();
  for (const link of vet.links) {
    const { statusCode, headers } = await portal.app.inject(link);
    expect([statusCode, headers['cache-control']]).toEqual([200, 'no-store']);
    expect((await portal.app.inject(link.replace('personal/', ''))).statusCode).toBe(403);
  }

  const data = JSON.parse(await (await vet.call(profile.downloadMyData)).text());
  const sent = Buffer.from(await fixture('reading.pdf').arrayBuffer());
  expect(data.outside_activities).toMatchObject([
    {
      evidence_name: 'reading.pdf',
      evidence: `data:application/pdf;base64,${sent.toString('base64')}`,
    },
  ]);
});

test("the migration erases what earlier deletions left, and keeps other vets' data", async () => {
  const { db, jobs, settings } = portal.platform;
  const [living, gone] = [await addBusyVet(), newAddress()];
  const at = dayjs.utc().add(1, 'second').toDate();
  await db.delete(auditEntries);
  await db.delete(unsentMail);
  await db.insert(auditEntries).values(
    [
      ['Approved vet', living.email],
      ['Made query public', living.question],
      ['Published course', 'Mastitis'],
      ['Approved vet', gone],
      ['Deleted vet', gone],
      ['Made query public', 'What the deleted vet asked'],
      ['Revoked certificate', 'Certificate VP-199999 for Mastitis: Not Ms Gone'],
    ].map(([action, subject]) => ({ at, actor: admin.email, action, subject })),
  );
  await db.insert(unsentMail).values(
    [
      [living.email, 'Hello'],
      [gone, 'Hello'],
      [gone, farewell],
    ].map(([to, subject]) => ({ letter: { to, subject, paragraphs: [] }, queuedAt: at })),
  );
  await writeFile(join(outboxFolder(settings), '1.eml'), `To: ${gone}\nSubject: Hello\n\nHello`);

  const migration = knownMigrations().find((each) => each.sql[0].includes('SET vet_id'));
  for (const statement of migration.sql) await db.execute(sql.raw(statement));

  expect(await db.select().from(auditEntries).orderBy(auditEntries.id)).toMatchObject([
    { subject: living.email, vetId: living.id },
    { subject: living.question, vetId: living.id },
    { subject: 'Mastitis', vetId: null },
    { subject: 'A vet (deleted)' },
    { subject: 'A vet (deleted)' },
    { subject: 'A query (text erased)' },
    { subject: 'A vet (deleted)' },
  ]);
  expect(await db.select().from(unsentMail).orderBy(unsentMail.id)).toMatchObject([
    { letter: { to: living.email }, expiresAt: null },
    { letter: { to: gone, subject: farewell }, expiresAt: dayjs.utc(at).add(3, 'day').toDate() },
  ]);
  await jobs.drain({ chores: true });
  expect(await outboxOf(gone)).not.toContain('Hello');
  expect(await outboxOf(living.email)).not.toEqual([]);
});
