import { listAuditEntries } from '@vetportal/contract/audit';
import { deleteCourse } from '@vetportal/contract/authoring';
import { saveCertificateSettings } from '@vetportal/contract/certificate-waits';
import { reissueCertificate, revokeCertificate } from '@vetportal/contract/certificates';
import * as completion from '@vetportal/contract/completion-report';
import { createCreditReportLink, creditReport } from '@vetportal/contract/credit-report';
import { deleteVets } from '@vetportal/contract/management';
import { maxSheetRows } from '@vetportal/contract/spreadsheet';
import { eq, sql } from 'drizzle-orm';
import fc from 'fast-check';
import xlsx from 'xlsx';
import { readPdf } from '@vetportal/test-support/files/read-pdf';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import {
  createPublishedCourse,
  createPublishedWebinar,
} from '@vetportal/test-support/seeds/published-content';
import { accounts } from '../accounts';
import {
  certificates,
  findCertificate,
  issueCertificates,
  withdrawCertificates,
} from '../certificates';
import { importedCredits } from '../imports';
import { printCompletionReport } from './completion/completion-pdf.thread';

const portal = setUpPortal();
const run = (text) => portal.platform.db.execute(sql.raw(text));
const toMorning = (day) => new Date(`${day}T04:00Z`);
const toActivity = (kind, id, credit) => ({
  kind,
  id,
  title: 'Ticks',
  credit,
  accreditationNumber: 'P-7',
});

let admin, course, webinar, importId;
beforeAll(async () => {
  admin = await portal.admin();
  const details = { course_title: 'Ticks', credit: 1.1, accreditation_number: 'P-7' };
  course = toActivity('course', await createPublishedCourse(admin, details), 1.1);
  webinar = toActivity('webinar', await createPublishedWebinar(admin, {}), 0.2);
  const { rows } =
    await run(`insert into imports (kind, file_name, countries, started_at, progressed_at, total)
    values ('credits', 'a.csv', '{India}', now(), now(), 0) returning id`);
  importId = rows[0].id;
});

async function removeVets() {
  await run('delete from accounts where role is null');
  await run('delete from erased_completions');
  await run('delete from erased_credit_days');
}
beforeEach(removeVets);

const issue = (vet, activity, day) =>
  issueCertificates(portal.platform.db, [vet.id], activity, toMorning(day));
const updateVet = ({ id }, changes) =>
  portal.platform.db.update(accounts).set(changes).where(eq(accounts.id, id));
const toKey = ({ kind, id }) => ({ kind, activity_id: id });
const loadCompletion = (activity, filters, caller = admin) =>
  caller.call(completion.completionReport, { query: { ...toKey(activity), ...filters } });

async function downloadSheets(call, query) {
  const { url } = await admin.call(call, { query });
  const { Sheets } = xlsx.read((await portal.download(url)).rawPayload);
  return (name) => xlsx.utils.sheet_to_json(Sheets[name]);
}

describe('the totals equal those of a simple model', () => {
  // Around the ends of months, where the tallies change from days to months.
  const days = ['2023-12-31', '2024-01-01', '2024-01-15', '2024-01-31', '2024-02-01', '2024-03-15'];
  const day = fc.constantFrom(...days);
  const actions = ['revoke', 'reissue', 'withdraw', 'import', 'move', 'delete', 'settle'];
  const step = fc.record({
    action: fc.oneof(
      { arbitrary: fc.constant('issue'), weight: 2 },
      { arbitrary: fc.constantFrom(...actions), weight: 3 },
    ),
    slot: fc.nat(2),
    which: fc.nat(2),
    day,
  });
  const end = fc.constantFrom('', ...days);
  const filter = fc
    .tuple(fc.constantFrom('', 'India', 'Philippines'), end, end)
    .map(([country, a, b]) => ({
      country,
      ...(b && a > b ? { from: b, to: a } : { from: a, to: b }),
    }));
  const sum = (credits) => Number(credits.reduce((total, each) => total + each, 0).toFixed(2));

  /** Makes the change in the portal, and in `vet`, which is the model. */
  async function apply({ action, which, day }, vet) {
    const { db } = portal.platform;
    const activity = [course, webinar, toActivity('course', 9999, null)][which];
    const certificate = vet.certificates[which];
    const getParams = async () => ({ id: (await findCertificate(db, vet.id, activity)).id });
    if (action === 'issue') {
      await issue(vet, activity, day);
      if (certificate?.status === 'withdrawn') certificate.status = 'valid';
      vet.certificates[which] ??= {
        which,
        day,
        credit: activity.credit ?? 0,
        country: vet.country,
        status: 'valid',
      };
    } else if (action === 'revoke' && certificate?.status === 'valid') {
      await admin.call(revokeCertificate, { params: await getParams(), body: { reason: 'Wrong' } });
      certificate.status = 'revoked';
    } else if (action === 'reissue' && certificate && certificate.status !== 'withdrawn') {
      const credit = sum([certificate.credit, 0.75]);
      const body = { user_name: 'Corrected', title: 'Ticks', complete_date: day, credit };
      await admin.call(reissueCertificate, { params: await getParams(), body });
      Object.assign(certificate, { day, credit, status: 'valid' });
    } else if (action === 'withdraw') {
      await withdrawCertificates(db, [vet.id], activity, new Date());
      if (certificate?.status === 'valid') certificate.status = 'withdrawn';
    } else if (action === 'import') {
      const title = `Old ${vet.imported.push({ day, credit: 2.55 })}`;
      const row = { accountId: vet.id, importId, title, provider: '', earnedOn: day, credit: 2.55 };
      await db.insert(importedCredits).values(row);
    } else if (action === 'move') {
      vet.country = vet.country === 'India' ? 'Philippines' : 'India';
      await updateVet(vet, { country: vet.country });
    } else if (action === 'delete') {
      await admin.call(deleteVets, { body: { user_id: [vet.id] } });
      Object.assign(vet, { isDeleted: true, imported: [] });
    } else if (action === 'settle') {
      await run('select count_credits(), settle_tallies()');
    }
  }

  async function expectModelledReports(vets, filters) {
    const isInPeriod = ({ day }) => filters.from <= day && (!filters.to || day <= filters.to);
    const isInCountry = ({ country }) => !filters.country || country === filters.country;
    const earners = vets
      .map((vet) => ({
        ...vet,
        certificates: vet.certificates.filter(
          (each) => each?.status === 'valid' && isInPeriod(each),
        ),
        imported: vet.imported.filter(isInPeriod),
      }))
      .filter(({ certificates, imported }) => certificates.length + imported.length > 0);
    const heads = earners.filter(isInCountry);
    const listed = heads.filter(({ isDeleted }) => !isDeleted);
    const sumCredit = (entries) => sum(entries.map(({ credit }) => credit));
    const credits = {
      count: listed.length,
      results: listed.map(({ email, certificates, imported }) => ({
        email,
        credit: sumCredit(certificates),
        imported_credit: sumCredit(imported),
        certificates: certificates.map(() => ({})),
      })),
      totals: {
        head_count: heads.length,
        deleted_vets: heads.length - listed.length,
        certificates: listed.flatMap((vet) => vet.certificates).length,
        credit: sumCredit(listed.flatMap((vet) => vet.certificates)),
        imported_credit: sumCredit(listed.flatMap((vet) => vet.imported)),
      },
    };
    for (const page of [1, undefined]) {
      expect(await admin.call(creditReport, { query: { ...filters, page } })).toMatchObject(
        credits,
      );
    }

    const holders = earners.filter(({ certificates }) =>
      certificates.some((each) => each.which === 0 && isInCountry(each)),
    );
    const named = holders.filter(({ isDeleted }) => !isDeleted).map(({ id }) => id);
    const { results, count, summary } = await loadCompletion(course, filters);
    expect(new Set(results.map(({ vet_id }) => vet_id))).toEqual(new Set(named));
    expect([count, summary.head_count]).toEqual([named.length, holders.length]);
  }

  test('after any issuing, revoking, reissuing, withdrawing, importing, moving and deleting', async () => {
    const steps = fc.array(step, { minLength: 20, maxLength: 30 });
    const filters = fc.array(filter, { minLength: 4, maxLength: 4 });
    const property = fc.asyncProperty(steps, filters, async (steps, filters) => {
      await removeVets();
      const [vets, slots] = [[], []];
      for (const step of steps) {
        if (!slots[step.slot] || slots[step.slot].isDeleted) {
          const { id, email } = await portal.vet();
          slots[step.slot] = { id, email, country: 'India', certificates: [], imported: [] };
          vets.push(slots[step.slot]);
        }
        await apply(step, slots[step.slot]);
      }
      for (const each of [{ country: '', from: '', to: '' }, ...filters]) {
        await expectModelledReports(vets, each);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 6 });
  });

  test('for every period, a vet who earned on several days is counted once', async () => {
    const vets = [];
    for (const earnedDays of [days, days.slice(1, 3), [days[0], days[4]], [days[2], days[5]]]) {
      const vet = { ...(await portal.vet()), imported: [], certificates: [] };
      for (const day of earnedDays) await apply({ action: 'import', which: 0, day }, vet);
      vets.push(earnedDays);
    }
    for (const [index, from] of days.entries()) {
      for (const to of days.slice(index)) {
        const { count } = await admin.call(creditReport, { query: { from, to, page: 1 } });
        const earners = vets.filter((earned) => earned.some((day) => from <= day && day <= to));
        expect([from, to, count]).toEqual([from, to, earners.length]);
      }
    }
  });
});

test("a certificate without a number shows the vet's, and one with a number keeps it", async () => {
  const [older, newer] = [await portal.vet(), await portal.vet({ registrationNumber: '0001' })];
  await issue(older, course, '2024-01-01');
  await issue(newer, course, '2024-01-02');
  for (const vet of [older, newer]) {
    await updateVet(vet, { registrationNumber: '0002', licenceExpiresOn: '2030-05-01' });
  }
  expect((await loadCompletion(course)).results).toMatchObject([
    { registration_number: '0002', licence_expires_on: '2030-05-01' },
    { registration_number: '0001', licence_expires_on: null },
  ]);
});

test('the roster says why a vet who already had the credit has none', async () => {
  const vet = await portal.vet();
  await issue(vet, course, '2024-01-01');
  await portal.platform.db.update(certificates).set({ credit: null, withheldCredit: 1.1 });
  const { results, summary } = await loadCompletion(course);
  expect([summary.head_count, results]).toMatchObject([
    1,
    [{ credit: null, withheld_credit: 1.1 }],
  ]);
  const query = { ...toKey(course), format: 'xlsx' };
  const [row] = (await downloadSheets(completion.createCompletionReportLink, query))('Roster');
  expect([row.Credit, row.Note]).toEqual([undefined, 'Credit already earned']);
  expect((await admin.call(creditReport)).totals).toMatchObject({ certificates: 1, credit: 0 });
});

test("an admin gets their own country's part, without the name of a vet who has left it", async () => {
  const manila = await portal.admin({ role: 'admin', adminCountries: ['Philippines'] });
  await expect(loadCompletion(webinar, {}, manila)).rejects.toMatchObject({ status: 403 });

  const leaver = await portal.vet({ country: 'Philippines', registrationNumber: '0012345' });
  for (const vet of [leaver, await portal.vet()]) await issue(vet, webinar, '2024-01-01');
  await updateVet(leaver, { country: 'India' });
  expect(await loadCompletion(webinar, {}, manila)).toMatchObject({
    results: [{ vet_id: null, full_name: 'A vet now in another country', registration_number: '' }],
    summary: { head_count: 1, countries: [{ country: 'Philippines' }] },
  });
  expect((await manila.call(creditReport)).results).toEqual([]);
  await expect(loadCompletion(webinar, { country: 'India' }, manila)).rejects.toMatchObject({
    status: 403,
  });
});

test('a deleted course keeps its report, with its speakers, numbers and waiting certificates', async () => {
  const id = await createPublishedCourse(admin, {
    course_title: 'Rabies',
    credit: 2,
    accreditation_number: 'P-9',
  });
  const rabies = toActivity('course', id, 2);
  const saveSettings = (provider_accreditation_number, licence_required) =>
    admin.call(saveCertificateSettings, {
      body: { country: 'India', provider_accreditation_number, licence_required },
    });
  await saveSettings('2019-01', false);
  await issue(await portal.vet({ name: 'क्षितिज शर्मा' }), rabies, '2024-01-01');
  await saveSettings('2024-02', true);
  await issue(await portal.vet(), rabies, '2024-01-02');
  const before = await loadCompletion(rabies);
  await admin.call(deleteCourse, { params: { id } });

  const { results, summary } = await loadCompletion(rabies);
  expect(summary).toEqual({
    ...before.summary,
    programme: { ...before.summary.programme, deleted: true },
  });
  expect(summary).toMatchObject({
    programme: { title: 'Rabies', accreditation_number: 'P-9', speakers: [{}] },
    countries: [{ provider_accreditation_number: '2019-01', head_count: 1 }],
    waiting: 1,
    last_completed_on: '2024-01-01',
  });
  const listed = await admin.call(completion.listReportActivities, { query: { search: ['rab'] } });
  expect(listed.results).toMatchObject([{ activity_id: id, deleted: true }]);

  const roster = [JSON.stringify([{ ...results[0], credit: null, withheld_credit: 2 }])];
  const pdf = await printCompletionReport({
    ...{ summary, filters: { from: '', to: '' }, roster },
    ...{ design: {}, today: '2024-02-01', publicUrl: 'https://example.org' },
  });
  const text = (await readPdf(pdf)).map((page) => page.text).join(' ');
  const printed = ['2019-01', 'P-9', summary.programme.speakers[0].name, 'Head count 1', 'शर्मा'];
  for (const each of [...printed, 'Credit already earned']) expect(text).toContain(each);
  await saveSettings('', false);
});

test('a report that is too long for its file is refused when its link is asked for', async () => {
  await run(`insert into tally_changes
    values ('completions', 'course ${course.id} India', '2020-01-01', 0, ${completion.maxPrintedRoster + 1}, 0),
      ('credits', 'India', '2020-01-01', 0, 1, ${maxSheetRows + 1})`);
  const createLink = (filters) =>
    admin.call(completion.createCompletionReportLink, { query: { ...toKey(course), ...filters } });
  await expect(createLink({})).rejects.toMatchObject({ status: 413 });
  await expect(createLink({ from: '2020-01-02' })).resolves.toHaveProperty('url');
  const createCreditLink = (query) => admin.call(createCreditReportLink, { query });
  await expect(createCreditLink({})).rejects.toMatchObject({ status: 413 });
  await expect(createCreditLink({ from: '2020-01-02' })).resolves.toHaveProperty('url');
  await run("delete from tallies where label = '2020-01-01'");
});

// Last, so that its vets need not be deleted.
test('a script that asks for no page gets every vet, as the spreadsheets do, and each is audited', async () => {
  await run(`insert into accounts (email, standing, created_at, name, country, registration_number)
    select n || '@example.org', 'approved', now(), 'Vet ' || n % 3, 'India', '00' || n from generate_series(1, 520) n`);
  const ids = (await run('select id from accounts where role is null')).rows.map(({ id }) => id);
  await issueCertificates(portal.platform.db, ids, course, toMorning('2024-01-01'));

  const response = await portal.app.inject({
    url: '/api/reports/credits/?country=&from=&to=',
    headers: { authorization: `Bearer ${admin.token}` },
  });
  const { results, next } = response.json();
  expect([new Set(results.map(({ email }) => email)).size, next]).toEqual([520, null]);
  const found = await admin.call(creditReport, { query: { search: ['520@'], page: 1 } });
  expect(found).toMatchObject({
    count: 1,
    results: [{ registration_number: '00520' }],
    totals: { credit: 1.1 },
  });

  const credits = await downloadSheets(createCreditReportLink, { country: 'India' });
  expect(credits('Credits').map((row) => row['E-mail'])).toEqual(results.map(({ email }) => email));
  expect(credits('Certificates')[0]).toMatchObject({ 'Registration number': '003', Credit: 1.1 });
  expect(credits('Summary')).toContainEqual({ Item: 'Certified credit', Value: 572 });
  const report = await downloadSheets(completion.createCompletionReportLink, {
    ...toKey(course),
    format: 'xlsx',
  });
  const serials = report('Roster').map((row) => row['Serial number']);
  expect([serials.length, new Set(serials).size]).toEqual([520, 520]);

  const audit = await admin.call(listAuditEntries, { body: {} });
  expect(audit.results.slice(0, 3)).toMatchObject([
    { action: 'Exported completion report', subject: 'Ticks: India, All time' },
    { action: 'Exported credit report', subject: 'India, All time' },
    { action: 'Exported credit report', subject: 'India and Philippines, All time' },
  ]);
});
