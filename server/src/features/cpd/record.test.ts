import { downloadMyData } from '@vetportal/contract/accounts';
import { revokeCertificate } from '@vetportal/contract/certificates';
import { setSubscription } from '@vetportal/contract/bulk-mail';
import * as calls from '@vetportal/contract/cpd';
import { vetHome } from '@vetportal/contract/home';
import { importCredits } from '@vetportal/contract/imports';
import { saveLicence } from '@vetportal/contract/licence';
import { eq } from 'drizzle-orm';
import xlsx from 'xlsx';
import { files as storedFiles } from '../../platform/files/tables';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { readPdf } from '@vetportal/test-support/files/read-pdf';
import { issueCertificate } from '@vetportal/test-support/seeds/certificates';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { accounts } from '../accounts';
import { cancelUnsent, mailings } from '../bulk-mail';
import { maxEvidenceBytes } from './evidence-quota';
import { outsideActivities } from './tables';
import { queueRenewalWarnings } from './warnings/queue-warnings';
import { renewalWarningMail } from './warnings/warning-mail';

const portal = setUpPortal();
let admin, vet;
beforeAll(async () => {
  admin = await portal.admin();
});
beforeEach(async () => {
  portal.platform.clock.set(new Date('2026-08-15T06:00Z'));
  vet = await portal.vet({ name: 'Meera Nair', registrationNumber: 'KL/1234' });
});

let lastId = 0;
function earnCertificate(title, day, credit) {
  const activity = { kind: 'course', id: ++lastId, title, credit, accreditationNumber: '' };
  return issueCertificate(portal.platform.db, vet.id, activity, new Date(day));
}
const revoke = ({ id }) =>
  admin.call(revokeCertificate, { params: { id }, body: { reason: 'Issued in error' } });
const workshop = { title: 'Ultrasound workshop', kind: 'Workshop', date: '2026-05-01', credit: 4 };
const saveActivity = (body, files, caller = vet) =>
  caller.call(calls.saveOutsideActivity, { body: { ...workshop, ...body }, files });
const loadRecord = (query) => vet.call(calls.cpdRecord, { query });
const setTarget = (body) => admin.call(calls.setCpdTarget, { body: { country: 'India', ...body } });
const downloadRecordPages = async (query) =>
  readPdf((await vet.send(calls.cpdRecordPdf, { query })).rawPayload);

test('totals include both ends of the period, skip revoked certificates, and count self-declared credit separately', async () => {
  await earnCertificate('Before', '2025-12-31', 5);
  await earnCertificate('First day', '2026-01-01', 0.1);
  await earnCertificate('No credit', '2026-02-01', null);
  await revoke(await earnCertificate('Revoked', '2026-03-01', 9));
  await earnCertificate('Last day', '2026-06-30', 0.2);
  await saveActivity();

  const record = await loadRecord({ from: '2026-01-01', to: '2026-06-30' });
  expect(record.certificates).toMatchObject([
    { title: 'Last day' },
    { title: 'Revoked', status: 'revoked', reason: 'Issued in error' },
    { title: 'No credit' },
    { title: 'First day' },
  ]);
  expect(record.totals).toEqual({
    certificates: 3,
    certified_credit: 0.3,
    outside_activities: 1,
    declared_credit: 4,
    imported_activities: 0,
    imported_credit: 0,
  });
  expect((await loadRecord()).totals.certified_credit).toBe(5.3);
  await expect(loadRecord({ from: '2026-02-01', to: '2026-01-01' })).rejects.toMatchObject({
    fields: { to: 'From date should be less than to date' },
  });
});

test("there is no progress until an admin sets the country's target, or after its removal", async () => {
  await earnCertificate('Last cycle', '2026-03-31', 5);
  await earnCertificate('This cycle', '2026-04-01', 3);
  await saveActivity();
  expect((await loadRecord()).progress).toBeNull();
  await expect(setTarget({ credit: 20 })).rejects.toMatchObject({
    fields: { cycle_months: expect.stringContaining('whole number of months') },
  });

  await setTarget({ credit: 20, cycle_months: 12, cycle_start: '2020-04-01' });
  expect((await loadRecord({ to: '2020-01-01' })).progress).toMatchObject({
    target: 20,
    from: '2026-04-01',
    to: '2027-03-31',
    certified_credit: 3,
    declared_credit: 4,
    imported_activities: 0,
    imported_credit: 0,
  });
  const inManila = await portal.vet({ country: 'Philippines' });
  expect((await inManila.call(calls.cpdRecord)).progress).toBeNull();
  expect(await admin.call(calls.cpdTargets)).toMatchObject([{ credit: 20 }, { credit: null }]);

  await setTarget({ credit: '' });
  expect((await loadRecord()).progress).toBeNull();
});

describe('a renewal date', () => {
  const setDate = (date) => vet.call(saveLicence, { body: { licence_expires_on: date } });
  const queueOn = (time) => {
    portal.platform.clock.set(new Date(time));
    return queueRenewalWarnings(portal.platform);
  };
  const readWarnings = async ({ email } = vet) =>
    (await portal.mailTo(email)).flatMap(
      ({ text }) => /due for renewal ([^,]+)/.exec(text)?.[1] ?? [],
    );
  async function warnOn(...times) {
    for (const time of times) {
      await queueOn(time);
      await portal.platform.jobs.drain();
    }
    return readWarnings();
  }
  beforeEach(async () => {
    await portal.platform.db.update(accounts).set({ licenceExpiresOn: null });
    await setTarget({ credit: 5, cycle_months: 12, cycle_start: '2020-04-01', note: 'A figure' });
    await setDate('2026-11-30');
  });
  afterAll(() => setTarget({ credit: '' }));

  test('ends the cycle, in which home, the record and a warning count the same credit', async () => {
    await earnCertificate('Last cycle', '2025-11-30', 9);
    await earnCertificate('First day', '2025-12-01', 0.1);
    await revoke(await earnCertificate('Revoked', '2026-03-01', 9));
    await saveActivity({ credit: 9 });
    const sheet = `Email,Activity,Date,Credit
${vet.email},Seminar,2026-01-01,0.2`;
    await admin.call(importCredits, { body: {}, files: { file: new File([sheet], 'past.csv') } });

    const cycle = { from: '2025-12-01', to: '2026-11-30' };
    const { totals, progress } = await loadRecord(cycle);
    expect(progress).toEqual({ ...totals, ...cycle, target: 5, target_note: 'A figure' });
    expect((await vet.call(vetHome)).renewal).toEqual({
      today: '2026-08-15',
      licence_expires_on: '2026-11-30',
      progress,
    });
    await queueOn('2026-09-01');
    const mail = await portal.mailTo(vet.email);
    expect(mail.find(({ subject }) => subject.includes('renewal'))).toMatchObject({
      subject: '4.7 CPD credits to go before your renewal on 30 November 2026',
      text: expect.stringMatching(/You have 0.3 of 5 CPD credits.*unsubscribe/s),
    });
  });

  test("is warned of once at 90 and once at 30 days, by the day in the vet's country", async () => {
    expect(await warnOn('2026-08-31T18:29Z')).toEqual([]);
    await Promise.all([queueOn('2026-08-31T18:30Z'), queueOn('2026-08-31T18:30Z')]);
    expect(await warnOn('2026-08-31T18:30Z', '2026-10-30')).toEqual(['in 90 days']);
    expect(await warnOn('2026-10-31', '2026-11-30', '2026-12-01')).toEqual([
      'in 90 days',
      'in 30 days',
    ]);
  });

  test('is warned of late after a gap, and afresh when changed, but not when changed back', async () => {
    await warnOn('2026-10-11');
    await setDate('2026-12-10');
    await warnOn('2026-10-11');
    await setDate('2026-11-30');
    expect(await warnOn('2026-10-11', '2026-11-02')).toEqual([
      'in 50 days',
      'in 60 days',
      'in 28 days',
    ]);
  });

  test('gets only the second warning if it is entered shortly before that one', async () => {
    expect(await warnOn('2026-10-30', '2026-10-31', '2026-11-01')).toEqual(['in 30 days']);
  });

  test('gets one warning if the first is still waiting when the second falls due', async () => {
    await queueOn('2026-10-11');
    expect(await warnOn('2026-10-31', '2026-11-01')).toEqual(['in 30 days']);
  });

  test('is not warned of once the target is reached, even if the message was waiting', async () => {
    await queueOn('2026-09-01');
    const certificate = await earnCertificate('Enough', '2026-09-01', 5);
    expect(await warnOn('2026-09-01')).toEqual([]);
    const mailingCount = await portal.platform.db.$count(mailings);
    await queueOn('2026-09-02');
    expect(await portal.platform.db.$count(mailings)).toBe(mailingCount);
    await revoke(certificate);
    expect(await warnOn('2026-09-03')).toEqual(['in 88 days']);
  });

  test('is not queued again after an admin stops the mailing', async () => {
    const { db } = portal.platform;
    await queueOn('2026-09-01');
    for (const { id } of await db.select().from(mailings)) await cancelUnsent(db, id);
    expect(await warnOn('2026-09-02', '2026-10-31')).toEqual(['in 30 days']);
  });

  test('is written again for a retry, but not queued again after a failure', async () => {
    const { db, clock } = portal.platform;
    clock.set(new Date('2026-09-01'));
    const compose = () =>
      renewalWarningMail.compose(db, { vet, portalName: 'CPD' }, portal.platform);
    const first = await compose();
    expect(await compose()).toBeNull();
    await renewalWarningMail.undo(db, vet);
    expect(await warnOn('2026-09-01')).toEqual([]);
    expect(await compose()).toEqual(first);
  });

  test('is not warned of if the vet is suspended, not yet in, unsubscribed or without a target', async () => {
    await vet.call(setSubscription, { body: { subscribed: false } });
    const others = [];
    for (const profile of [
      {},
      { status: 'suspended' },
      { importedAt: new Date() },
      { country: 'Philippines' },
    ]) {
      others.push(await portal.vet({ ...profile, licenceExpiresOn: '2026-11-30' }));
    }
    const warnings = [await warnOn('2026-09-01')];
    for (const other of others) warnings.push(await readWarnings(other));
    expect(warnings).toEqual([[], ['in 90 days'], [], [], []]);
  });
});

describe('an outside activity', () => {
  const loadFirstActivity = async () => (await loadRecord()).outside_activities[0];
  const fetchStatus = async (url) => {
    await portal.platform.jobs.drain();
    return (await portal.download(url)).statusCode;
  };

  test('keeps its evidence through an edit, and deletes the file when replaced or removed', async () => {
    const { activity_id } = await saveActivity({}, { evidence: fixture('reading.pdf') });
    await saveActivity({ activity_id, reflection: 'Learnt\nmuch', credit: null });
    const first = await loadFirstActivity();
    expect(first).toMatchObject({
      reflection: 'Learnt\nmuch',
      credit: null,
      evidence_name: 'reading.pdf',
    });
    expect(await fetchStatus(first.sas_evidence)).toBe(200);

    await saveActivity({ activity_id }, { evidence: fixture('cover.jpg') });
    const second = await loadFirstActivity();
    expect(await fetchStatus(first.sas_evidence)).toBe(404);
    await saveActivity({ activity_id, remove_evidence: true });
    expect(await loadFirstActivity()).toMatchObject({ sas_evidence: null });
    expect(await fetchStatus(second.sas_evidence)).toBe(404);
  });

  test('can be changed and deleted only by its owner', async () => {
    const { activity_id: id } = await saveActivity();
    const stranger = await portal.vet();
    const remove = (caller) => caller.call(calls.deleteOutsideActivity, { params: { id } });
    await expect(saveActivity({ activity_id: id }, {}, stranger)).rejects.toMatchObject({
      status: 404,
    });
    await expect(remove(stranger)).rejects.toMatchObject({ status: 404 });
    await remove(vet);
    expect(await loadFirstActivity()).toBeUndefined();
  });

  test('sent twice concurrently is added once', async () => {
    await Promise.allSettled([saveActivity(), saveActivity()]);
    expect((await loadRecord()).outside_activities).toHaveLength(1);
  });

  test.each([
    [{ date: '2026-08-16' }, { date: 'The date cannot be in the future' }],
    [{ date: '2026-02-30' }, { date: 'Enter a valid date' }],
    [{ credit: '1.234' }, { credit: 'Credit can have at most two decimals' }],
    [{ credit: '2,5' }, { credit: 'Credit must be a number' }],
    [{ credit: -1 }, { credit: 'Credit must be more than 0' }],
    [{ credit: '1 5' }, { credit: 'Credit must be a number' }],
    [{ credit: 1000 }, { credit: 'Credit can be at most 999' }],
  ])('with %j is rejected', async (body, fields) => {
    await expect(saveActivity(body)).rejects.toMatchObject({ status: 400, fields });
  });

  /** Saves an activity, then sets its evidence file's recorded size to `bytes`. */
  async function saveWithEvidenceSize(bytes) {
    const { db } = portal.platform;
    const { activity_id } = await saveActivity(
      { title: 'Scans' },
      { evidence: fixture('reading.pdf') },
    );
    const [row] = await db
      .select()
      .from(outsideActivities)
      .where(eq(outsideActivities.id, activity_id));
    await db.update(storedFiles).set({ bytes }).where(eq(storedFiles.key, row.evidence));
    return activity_id;
  }
  const evidence = fixture('reading.pdf');
  const overQuota = {
    status: 413,
    code: 'evidence_quota',
    fields: { evidence: expect.stringContaining('500 MB in all') },
  };

  test('may fill the evidence quota exactly, and only one of two concurrent uploads gets the space', async () => {
    await saveWithEvidenceSize(maxEvidenceBytes - evidence.size);
    const { activity_id } = await saveActivity();
    const outcomes = await Promise.allSettled([
      saveActivity({ activity_id }, { evidence }),
      saveActivity({ title: 'Another' }, { evidence }),
    ]);
    expect(outcomes.flatMap(({ reason }) => reason ?? [])).toMatchObject([overQuota]);
    await expect(saveActivity({}, { evidence }, await portal.vet())).resolves.toBeDefined();
  });

  test('of a vet who is over the quota can still be edited, given less evidence and deleted', async () => {
    const small = await saveActivity({}, { evidence });
    const large = await saveWithEvidenceSize(2 * maxEvidenceBytes);
    await expect(saveActivity({ title: 'More' }, { evidence })).rejects.toMatchObject(overQuota);
    await saveActivity({ title: 'No evidence' });
    await saveActivity({ activity_id: large, title: 'Renamed' });
    await saveActivity(small, { evidence });
    await vet.call(calls.deleteOutsideActivity, { params: { id: large } });
    await saveActivity({ title: 'More' }, { evidence });
    expect((await loadRecord()).outside_activities).toHaveLength(3);
  });

  test('is rejected once the record is full', async () => {
    const row = {
      ...workshop,
      accountId: vet.id,
      doneOn: '2026-01-01',
      provider: '',
      reflection: '',
    };
    const rows = Array.from({ length: 500 }, (_, index) => ({ ...row, title: `No. ${index}` }));
    await portal.platform.db.insert(outsideActivities).values(rows);
    await expect(saveActivity()).rejects.toThrow('at most 500 outside activities');
  });
});

describe('the record as a PDF', () => {
  test("is a summary followed by the period's valid certificates", async () => {
    await earnCertificate('Too early', '2025-01-01', 1);
    const rabies = await earnCertificate('Rabies', '2026-02-01', 2);
    await earnCertificate('Mastitis', '2026-03-01', 1.5);
    await revoke(await earnCertificate('Mistaken', '2026-04-01', 9));
    await saveActivity({ reflection: 'I now scan every colic.' });

    const [summary, ...rest] = await downloadRecordPages({ from: '2026-01-01' });
    for (const words of ['Meera Nair', 'KL/1234', '3.5 Certified credit', rabies.serial, 'colic']) {
      expect(summary.text).toContain(words);
    }
    expect(summary.text).not.toMatch(/Too early|Mistaken/);
    expect(rest.map(({ text }) => /the course (\w+)/.exec(text)[1])).toEqual([
      'Mastitis',
      'Rabies',
    ]);
  });

  test('is rate limited to ten downloads in ten minutes for each vet', async () => {
    const download = (caller = vet) => caller.send(calls.cpdRecordPdf);
    for (let count = 0; count < 10; count++) expect((await download()).statusCode).toBe(200);
    const rejected = await download();
    expect(rejected.statusCode).toBe(429);
    expect(rejected.json().message).toMatch(/many times\. Try again in \d+ minutes/);
    expect((await download(await portal.vet())).statusCode).toBe(200);
    portal.platform.clock.set(new Date('2026-08-15T06:15Z'));
    expect((await download()).statusCode).toBe(200);
  });

  test('continues on further pages without losing a row', async () => {
    const titles = Array.from({ length: 12 }, (_, index) => `Journal club ${index + 10}`);
    for (const title of titles)
      await saveActivity({ title, reflection: 'Worth reading. '.repeat(66) });
    const pages = await downloadRecordPages();
    expect(pages.length).toBeGreaterThan(1);
    for (const title of titles) expect(pages.some(({ text }) => text.includes(title))).toBe(true);
    for (const { y } of pages.flatMap(({ pieces }) => pieces)) expect(y).toBeGreaterThan(30);
  });
});

test("a vet's data export includes certificates and outside activities", async () => {
  await earnCertificate('Rabies', '2026-02-01', 2);
  await saveActivity();
  expect(JSON.parse(await (await vet.call(downloadMyData)).text())).toMatchObject({
    certificates: [{ title: 'Rabies' }],
    outside_activities: [{ title: 'Ultrasound workshop' }],
  });
});

describe('a download', () => {
  const createLink = async (query) => (await vet.call(calls.createCpdRecordLink, { query })).url;

  test('of the record is an attachment at an address that needs no header', async () => {
    await earnCertificate('Before', '2025-12-31', 5);
    await revoke(await earnCertificate('Revoked', '2026-03-01', 9));
    await earnCertificate('Rabies', '2026-06-30', 1.5);
    await saveActivity({ title: '=1+1', provider: '000000' });
    const period = { from: '2026-01-01', to: '' };

    const pdfUrl = await createLink({ ...period, format: 'pdf' });
    const pdf = await portal.download(`${pdfUrl}&fbclid=Iw-AR_0`);
    expect(pdf.headers['content-disposition']).toBe('attachment; filename="cpd-record.pdf"');
    expect((await portal.download(pdfUrl.replace('2026', '2020'))).statusCode).toBe(403);

    const { headers, rawPayload } = await portal.download(
      await createLink({ ...period, format: 'xlsx' }),
    );
    expect(headers['content-disposition']).toBe('attachment; filename="cpd-record.xlsx"');
    const rows = xlsx.utils.sheet_to_json(xlsx.read(rawPayload).Sheets['CPD record']);
    expect(rows).toMatchObject([
      { Activity: 'Rabies', Status: 'Valid', 'Certified credit': 1.5 },
      { Activity: 'Revoked', Status: 'Revoked' },
      { Activity: '=1+1', Provider: '000000', 'Self-declared credit': 4 },
    ]);
    expect(rows[1]).not.toHaveProperty('Certified credit');
  });

  test('past the limit is refused when its link is asked for', async () => {
    for (let count = 0; count < 10; count++) await createLink({ format: 'pdf' });
    await expect(createLink({ format: 'pdf' })).rejects.toMatchObject({ status: 429 });
  });

  test('of evidence is an attachment under its own name', async () => {
    const name = 'रेबीज़, 50% #2.PDF';
    await saveActivity({}, { evidence: new File([fixture('reading.pdf')], name) });
    const { headers } = await portal.download(
      (await loadRecord()).outside_activities[0].sas_evidence,
    );
    expect(headers['content-disposition']).toMatch(/^attachment;/);
    expect(headers['content-disposition']).toContain(encodeURIComponent(name));
  });
});
