import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as profile from '@vetportal/contract/accounts';
import { listAuditEntries } from '@vetportal/contract/audit';
import { cpdRecord, saveOutsideActivity } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import { listFailedMail } from '@vetportal/contract/failed-mail';
import { decideRegistrations, deleteVets } from '@vetportal/contract/management';
import { beginEmailChange, finishEmailChange } from '@vetportal/contract/own-account';
import { answerQuery, askGeneralQuery } from '@vetportal/contract/queries';
import { sql } from 'drizzle-orm';
import { auditEntries } from './platform/audit/tables';
import { listPortalTables } from './platform/backup/tables';
import { readMigrations } from './platform/db/migrations';
import { listOutbox } from './platform/mail/erasure';
import { unsentMail } from './platform/mail/tables';
import { getOutboxFolder } from './platform/mail/transport';
import { listStoredFiles } from '@vetportal/test-support/portal/file-feature';
import { fixture } from '@vetportal/test-support/files/fixtures';
import {
  createUniqueEmail,
  password,
  readLatestOtp,
  signUp,
} from '@vetportal/test-support/seeds/sign-up';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

// With no mail server, so that mail is kept in the outbox.
const portal = setUpPortal({ environment: () => ({ SMTP_URL: '' }) });
const deletionSubject = 'Your account has been deleted';

let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

/**
 * Adds a vet with a business card, CPD evidence, a public query, audit entries, stored idempotent
 * responses, and sent and failed mail.
 */
async function addVetWithData() {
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

async function findTablesContaining(text) {
  const { db } = portal.platform;
  const matchingTables = [];
  for (const table of [...(await listPortalTables(db)), 'pgboss.job']) {
    const { rows } = await db.execute(sql`
      select from ${sql.raw(table)} it where strpos(lower(it::text), lower(${text})) > 0`);
    if (rows.length > 0) matchingTables.push(table);
  }
  return matchingTables;
}

const listOutboxSubjects = async (email) =>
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
    const filesBefore = await listStoredFiles(portal.platform);
    const vet = await addVetWithData();
    expect(await findTablesContaining(vet.question)).toEqual([
      'audit_entries',
      'queries',
      'unsent_mail',
    ]);
    expect(await listOutboxSubjects(vet.email)).toHaveLength(2);

    await erase(vet);
    for (const link of vet.links) expect((await portal.download(link)).statusCode).toBe(404);
    expect((await admin.call(listFailedMail, { body: {} })).count).toBe(0);
    await jobs.drain();
    expect(await findTablesContaining(vet.email)).toEqual([]);
    expect(await findTablesContaining(vet.name)).toEqual([]);
    expect(await findTablesContaining(vet.question)).toEqual(['queries']);
    expect(await portal.platform.db.$count(sql`idempotency_keys`)).toBe(0);
    expect(await listStoredFiles(portal.platform)).toEqual(filesBefore);

    const { results } = await admin.call(listAuditEntries, { body: {} });
    expect(results.slice(0, 3)).toMatchObject(
      [action, 'Made query public', 'Approved vet'].map((each) => ({
        action: each,
        subject: `Vet ${vet.id} (deleted)`,
      })),
    );

    expect(await listOutboxSubjects(vet.email)).toEqual([deletionSubject]);
    clock.set(dayjs.utc().add(4, 'day').toDate());
    await jobs.drain({ includeScheduled: true });
    expect(await listOutboxSubjects(vet.email)).toEqual([]);
  },
);

test('nothing names an address that a deleted vet had left, or had asked to move to', async () => {
  const vet = await signUp(portal);
  const [current, wanted] = [createUniqueEmail(), createUniqueEmail()];
  const { authId } = await vet.call(beginEmailChange, { body: { email: current, password } });
  await vet.call(finishEmailChange, {
    body: { authId, otp: await readLatestOtp(portal, current) },
  });
  await vet.call(beginEmailChange, { body: { email: wanted, password } });
  expect(await findTablesContaining(vet.email)).toEqual([
    'audit_entries',
    'former_emails',
    'unsent_mail',
  ]);

  await vet.call(profile.deleteMyAccount, { body: { password } });
  for (const email of [vet.email, wanted]) expect(await findTablesContaining(email)).toEqual([]);
  await portal.platform.jobs.drain();
  for (const email of [vet.email, wanted]) expect(await listOutboxSubjects(email)).toEqual([]);
});

test('a card and evidence are never cached, and are included in "Download my data"', async () => {
  const vet = await addVetWithData();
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
  const [activeVet, deletedEmail] = [await addVetWithData(), createUniqueEmail()];
  const at = dayjs.utc().add(1, 'second').toDate();
  await db.delete(auditEntries);
  await db.delete(unsentMail);
  await db.insert(auditEntries).values(
    [
      ['Approved vet', activeVet.email],
      ['Made query public', activeVet.question],
      ['Published course', 'Mastitis'],
      ['Approved vet', deletedEmail],
      ['Deleted vet', deletedEmail],
      ['Made query public', 'What the deleted vet asked'],
      ['Revoked certificate', 'Certificate VP-199999 for Mastitis: Not Ms Gone'],
    ].map(([action, subject]) => ({ at, actor: admin.email, action, subject })),
  );
  await db.insert(unsentMail).values(
    [
      [activeVet.email, 'Hello'],
      [deletedEmail, 'Hello'],
      [deletedEmail, deletionSubject],
    ].map(([to, subject]) => ({ email: { to, subject, paragraphs: [] }, queuedAt: at })),
  );
  await writeFile(
    join(getOutboxFolder(settings), '1.eml'),
    `To: ${deletedEmail}\nSubject: Hello\n\nHello`,
  );

  const migration = readMigrations().find((each) => each.sql[0].includes('SET vet_id'));
  for (const statement of migration.sql) await db.execute(sql.raw(statement));

  expect(await db.select().from(auditEntries).orderBy(auditEntries.id)).toMatchObject([
    { subject: activeVet.email, vetId: activeVet.id },
    { subject: activeVet.question, vetId: activeVet.id },
    { subject: 'Mastitis', vetId: null },
    { subject: 'A vet (deleted)' },
    { subject: 'A vet (deleted)' },
    { subject: 'A query (text erased)' },
    { subject: 'A vet (deleted)' },
  ]);
  expect(await db.select().from(unsentMail).orderBy(unsentMail.id)).toMatchObject([
    { email: { to: activeVet.email }, expiresAt: null },
    {
      email: { to: deletedEmail, subject: deletionSubject },
      expiresAt: dayjs.utc(at).add(3, 'day').toDate(),
    },
  ]);
  await jobs.drain({ includeScheduled: true });
  expect(await listOutboxSubjects(deletedEmail)).not.toContain('Hello');
  expect(await listOutboxSubjects(activeVet.email)).not.toEqual([]);
});
