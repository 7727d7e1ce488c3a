import { deleteCourse, editCourse } from '@vetportal/contract/authoring';
import { editBranding, readPageBranding } from '@vetportal/contract/branding';
import { saveCertificateSettings } from '@vetportal/contract/certificate-waits';
import * as calls from '@vetportal/contract/certificates';
import { cpdRecord } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import { saveLicence } from '@vetportal/contract/licence';
import { eq, sql } from 'drizzle-orm';
import fc from 'fast-check';
import { auditEntries } from '../../platform/audit/tables';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { readPdf } from '@vetportal/test-support/files/read-pdf';
import { issueCertificate } from '@vetportal/test-support/seeds/certificates';
import { createCourseDetails, createDraftCourse } from '@vetportal/test-support/seeds/courses';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { testServers } from '@vetportal/test-support/portal/sites';
import { accounts } from '../accounts';
import {
  correctCreditIfUnissued,
  findCertificate,
  issueCertificates,
  loadCertificateOutlook,
  loadCertificates,
  releaseAfterEvaluation,
  waitingCertificates,
  waiveEvaluation,
  withdrawCertificates,
} from '.';

const portal = setUpPortal({ environment: () => ({ PUBLIC_URL: 'https://learn.example.org' }) });
let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

let lastId = 0;
const createActivity = (details = {}) => ({
  kind: 'webinar',
  id: ++lastId,
  title: 'Ticks',
  speaker: 'Dr Rao',
  credit: 1.5,
  accreditationNumber: 'ACC-1',
  ...details,
});
const corrections = { title: 'Tick control', speaker: 'Dr Rao', credit: 2 };

const issue = (vet, activity = createActivity(), at = '2025-06-01T10:00Z') =>
  portal.platform.db.transaction((tx) => issueCertificate(tx, vet.id, activity, new Date(at)));
const findCurrent = (vet, activity) => findCertificate(portal.platform.db, vet.id, activity);
const openCertificate = (person, { id }) => person.call(calls.openCertificate, { params: { id } });
const checkCertificate = ({ code }) =>
  portal.visitor.call(calls.checkCertificate, { query: { code } });
const download = (url) => portal.download(url);
const callAsAdmin = (call, { id }, body) => admin.call(call, { params: { id }, body });
const loadEmailSubjects = async (vet) =>
  (await portal.mailTo(vet.email)).map((mail) => mail.subject);

describe('a certificate', () => {
  test('earned at 19:00 UTC on 31 December in India is dated 1 January, on every download', async () => {
    const vet = await portal.vet({ name: 'Śrīnivāsan Peñaflor' });
    const certificate = await issue(vet, createActivity(), '2025-12-31T19:00Z');
    const response = await openCertificate(vet, certificate);
    expect(response.complete_date).toBe('2026-01-01');
    const first = await download(response.certificate_url);
    expect(first.headers).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': 'attachment; filename="certificate.pdf"',
    });
    const [{ text }] = await readPdf(first.rawPayload);
    expect(text).toContain('1 January 2026');
    expect(text).toContain('Śrīnivāsan Peñaflor');
    expect(text).toContain(response.verify_url);

    const edits = { name: 'Another Name', country: 'Philippines' };
    await portal.platform.db.update(accounts).set(edits).where(eq(accounts.id, vet.id));
    portal.platform.clock.set(new Date('2031-05-05'));
    const later = await download((await openCertificate(vet, certificate)).certificate_url);
    expect(later.rawPayload.equals(first.rawPayload)).toBe(true);
  });

  test("takes its date from the holder's own country", async () => {
    const issueAndGetDate = async (country) =>
      (await issue(await portal.vet({ country }), createActivity(), '2025-12-31T17:00Z')).earnedOn;
    expect(await issueAndGetDate('India')).toBe('2025-12-31');
    expect(await issueAndGetDate('Philippines')).toBe('2026-01-01');
  });

  test('still downloads, with its other fields, when the name has unprintable characters', async () => {
    const vet = await portal.vet({ name: 'عائشہ 陈 Khan' });
    const { certificate_url, serial_number } = await openCertificate(vet, await issue(vet));
    const [{ text }] = await readPdf((await download(certificate_url)).rawPayload);
    for (const words of ['Khan', 'Ticks', serial_number]) expect(text).toContain(words);
  });

  test('is issued only once, even if issued again concurrently or with other details', async () => {
    const [vet, activity] = [await portal.vet(), createActivity()];
    const [one, other] = await Promise.all([issue(vet, activity), issue(vet, activity)]);
    expect(other).toEqual(one);
    expect(await issue(vet, { ...activity, title: 'Renamed' }, '2026-02-02')).toEqual(one);
  });

  test('opens only for its holder and admins, at a signed URL that expires and opens no other', async () => {
    const [vet, stranger] = [await portal.vet(), await portal.vet()];
    const [mine, theirs] = [await issue(vet), await issue(stranger)];
    await expect(openCertificate(stranger, mine)).rejects.toMatchObject({ status: 404 });
    const { certificate_url: url } = await openCertificate(admin, mine);
    expect((await download(url.replace(`/${mine.id}/`, `/${theirs.id}/`))).statusCode).toBe(403);
    expect((await download(url.split('?')[0])).statusCode).toBe(403);
    portal.platform.clock.set(dayjs.utc().add(3, 'hour').toDate());
    expect((await download(url)).statusCode).toBe(403);
  });

  test('can be withdrawn, and is restored unchanged when issued again', async () => {
    const [vet, activity] = [await portal.vet(), createActivity()];
    const certificate = await issue(vet, activity);
    await withdrawCertificates(portal.platform.db, [vet.id], activity, new Date());
    expect(await checkCertificate(certificate)).toMatchObject({ status: 'withdrawn' });
    await expect(openCertificate(vet, certificate)).rejects.toMatchObject({ status: 403 });
    expect(await issue(vet, activity)).toEqual(certificate);
  });

  test('is erased with its account', async () => {
    const vet = await portal.vet();
    const certificate = await issue(vet);
    await portal.platform.db.delete(accounts).where(eq(accounts.id, vet.id));
    await expect(checkCertificate(certificate)).rejects.toMatchObject({ status: 404 });
  });
});

test('a visitor with the code sees only the printed fields; a serial number is not accepted as a code', async () => {
  const vet = await portal.vet({ name: 'Meera Nair' });
  const certificate = await issue(vet);
  expect((await openCertificate(vet, certificate)).verify_url).toMatch(
    /^https:\/\/learn\.example\.org\/verify\?code=[\da-f]{32}$/,
  );
  expect(await checkCertificate(certificate)).toEqual({
    status: 'valid',
    user_name: 'Meera Nair',
    kind: 'webinar',
    provider_accreditation_number: '',
    registration_number_ending: '',
    withheld_credit: null,
    title: 'Ticks',
    complete_date: '2025-06-01',
    credit: 1.5,
    accreditation_number: 'ACC-1',
    provider: certificate.provider,
    serial_number: certificate.serial,
  });
  await expect(checkCertificate({ code: certificate.serial })).rejects.toMatchObject({
    status: 404,
  });
});

describe('an admin', () => {
  test('finds a certificate by name, e-mail, title or serial number', async () => {
    const vet = await portal.vet({ name: 'Rosa Muñoz' });
    const { serial } = await issue(vet, createActivity({ kind: 'course', title: "Johne's 50%" }));
    const listSerials = async (body) =>
      (await admin.call(calls.listCertificates, { body })).results.map((row) => row.serial_number);
    for (const term of ['munoz', vet.email, '50%', serial.toLowerCase()]) {
      expect(await listSerials({ search: [term] })).toEqual([serial]);
    }
    expect(await listSerials({ search: ['munoz'], kind: ['webinar'] })).toEqual([]);
    expect(await listSerials({ search: ['munoz'], status: ['revoked'] })).toEqual([]);
  });

  test('revokes with a reason that is emailed to the holder once, and is never public', async () => {
    const [vet, activity] = [await portal.vet(), createActivity()];
    const certificate = await issue(vet, activity);
    const { certificate_url } = await openCertificate(vet, certificate);
    const revoke = (reason) => callAsAdmin(calls.revokeCertificate, certificate, { reason });
    await expect(revoke(' ')).rejects.toMatchObject({ fields: { reason: 'Reason is required' } });
    const results = await Promise.allSettled([revoke('Shared login'), revoke('Shared login')]);
    expect(results.map(({ reason }) => reason?.status).sort()).toEqual([409, undefined]);

    expect(await checkCertificate(certificate)).toMatchObject({ status: 'revoked' });
    expect(JSON.stringify(await checkCertificate(certificate))).not.toContain('Shared login');
    expect((await download(certificate_url)).statusCode).toBe(403);
    await expect(openCertificate(vet, certificate)).rejects.toThrow('was revoked: Shared login');
    const mails = await portal.mailTo(vet.email);
    expect(mails.map(({ text }) => text)).toEqual([expect.stringContaining('Shared login')]);
    expect(await portal.platform.db.select().from(auditEntries)).toContainEqual(
      expect.objectContaining({
        subject: `Certificate ${certificate.serial} for Ticks: Shared login`,
      }),
    );

    await withdrawCertificates(portal.platform.db, [vet.id], activity);
    expect(await issue(vet, activity)).toMatchObject({ status: 'revoked' });
  });

  test('reissues one with corrections, and the old copy then verifies as replaced', async () => {
    const [vet, activity] = [await portal.vet(), createActivity()];
    const old = await issue(vet, activity);
    await callAsAdmin(calls.revokeCertificate, old, { reason: 'Wrong name' });
    const body = { ...corrections, user_name: 'क्षितिज शर्मा', complete_date: '2025-06-02' };
    await expect(
      callAsAdmin(calls.reissueCertificate, old, { ...body, complete_date: '2999-01-01' }),
    ).rejects.toMatchObject({ fields: { complete_date: 'The date cannot be in the future' } });
    await callAsAdmin(calls.reissueCertificate, old, body);

    const replacement = await findCurrent(vet, activity);
    expect(replacement).toMatchObject({
      status: 'valid',
      reason: '',
      holder: 'क्षितिज शर्मा',
      credit: 2,
    });
    expect(replacement.serial).not.toBe(old.serial);
    expect(await checkCertificate(old)).toMatchObject({
      status: 'replaced',
      user_name: 'Test Vet',
    });
    expect(await loadEmailSubjects(vet)).toContain('Your certificate has been issued again');
    await expect(callAsAdmin(calls.reissueCertificate, old, body)).rejects.toMatchObject({
      status: 409,
    });
    await expect(callAsAdmin(calls.reissueCertificate, replacement, body)).rejects.toThrow(
      'already the ones',
    );
  });

  test('corrects or revokes a whole webinar, leaving revoked ones and other activities alone', async () => {
    const webinar = createActivity();
    const course = { ...webinar, kind: 'course' };
    const vets = await Promise.all(['Ana', 'Bala', 'Cruz'].map((name) => portal.vet({ name })));
    const ids = vets.map(({ id }) => id);
    await issueCertificates(portal.platform.db, ids, webinar, new Date('2025-06-01'));
    const untouched = await issue(vets[0], course);
    await callAsAdmin(calls.revokeCertificate, await findCurrent(vets[2], webinar), {
      reason: 'Absent',
    });
    const loadCurrent = () => Promise.all(vets.map((vet) => findCurrent(vet, webinar)));

    const reissue = () => callAsAdmin(calls.reissueWebinarCertificates, webinar, corrections);
    expect(await reissue()).toEqual({ message: '2 certificates replaced' });
    await expect(reissue()).rejects.toMatchObject({ status: 409 });
    expect(await loadCurrent()).toMatchObject([
      { holder: 'Ana', title: 'Tick control', earnedOn: '2025-06-01', status: 'valid' },
      { holder: 'Bala', title: 'Tick control', earnedOn: '2025-06-01', status: 'valid' },
      { holder: 'Cruz', title: 'Ticks', status: 'revoked' },
    ]);
    expect(await loadEmailSubjects(vets[1])).toEqual(['Your certificate has been issued again']);

    await callAsAdmin(calls.revokeWebinarCertificates, webinar, { reason: 'Not held' });
    expect((await loadCurrent()).map(({ reason }) => reason)).toEqual([
      'Not held',
      'Not held',
      'Absent',
    ]);
    expect(await findCurrent(vets[0], course)).toEqual(untouched);
    await expect(
      callAsAdmin(calls.revokeWebinarCertificates, { id: 9999 }, { reason: 'None' }),
    ).rejects.toMatchObject({ status: 404 });
  });
});

test("a certificate is managed by the admins of its holder's present country", async () => {
  const [delhi, manila] = await Promise.all(
    ['India', 'Philippines'].map((own) => portal.admin({ role: 'admin', adminCountries: [own] })),
  );
  const activity = createActivity({ title: 'Emigration' });
  const mover = await portal.vet();
  const certificate = await issue(mover, activity);
  await issue(await portal.vet(), activity);
  const { db } = portal.platform;
  await db.update(accounts).set({ country: 'Philippines' }).where(eq(accounts.id, mover.id));

  const listed = await manila.call(calls.listCertificates, { body: {} });
  expect(listed.results[0]).toMatchObject({ email: mover.email, manages_whole_webinar: false });
  expect(listed.count).toBe(listed.results.length);
  const found = await delhi.call(calls.listCertificates, { body: { search: ['Emigration'] } });
  expect(found.count).toBe(1);

  const revoke = (person, call, { id }) =>
    person.call(call, { params: { id }, body: { reason: 'Wrong person' } });
  for (const attempt of [
    () => openCertificate(delhi, certificate),
    () => revoke(delhi, calls.revokeCertificate, certificate),
    () => revoke(manila, calls.revokeWebinarCertificates, activity),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 403 });
  }
  await revoke(manila, calls.revokeCertificate, certificate);
});

describe('with branding', () => {
  const brand = (body, files) => admin.call(editBranding, { body, files });
  const print = async (vet, certificate) =>
    (await download((await openCertificate(vet, certificate)).certificate_url)).rawPayload;

  test('a certificate keeps the name, logo and signatory that it was issued with', async () => {
    const vet = await portal.vet();
    const plain = await issue(vet);
    const plainBytes = await print(vet, plain);
    await brand(
      { portal_name: 'KV "Learn" <b>', main_colour: '7A1F3D', signatory_name: 'Dr Nair' },
      { logo: fixture('cover.jpg'), signature: fixture('cover.jpg') },
    );
    const signed = await issue(vet);
    const signedBytes = await print(vet, signed);
    expect((await readPdf(signedBytes))[0].text).toMatch(/Dr Nair.*KV "Learn" <b>/);
    expect(signedBytes.toString('latin1').match(/\/Subtype \/Image/g).length).toBeGreaterThan(1);

    await brand({ signatory_name: '', remove_logo: true, remove_signature: true });
    portal.platform.clock.set(dayjs.utc().add(2, 'hour').toDate());
    await portal.platform.jobs.drain({ includeScheduled: true });
    expect((await print(vet, signed)).equals(signedBytes)).toBe(true);
    expect((await print(vet, plain)).equals(plainBytes)).toBe(true);
  });

  test("mail has the name and colour, and a Philippine vet's has the Philippine logo", async () => {
    await brand({}, { logo_philippines: fixture('cover.jpg') });
    const readMail = async (country) => {
      const { email: to } = await portal.vet({ country });
      const draft = (name) => ({ to, subject: 'Hello', paragraphs: [`Welcome to ${name}`] });
      await portal.platform.mail.queue(portal.platform.db, draft);
      return (await portal.mailTo(to))[0];
    };
    const [indian, philippine] = [await readMail('India'), await readMail('Philippines')];
    expect(indian.from.value).toMatchObject([{ name: 'KV "Learn" <b>' }]);
    expect(indian.text).toContain('Welcome to KV "Learn" <b>');
    expect(indian.html).toContain('#7a1f3d');
    expect(indian.html).not.toMatch(/<b>|<img|Vet Portal/);
    const [, path] = /src="https:\/\/learn\.example\.org(.*?)"/.exec(philippine.html);
    expect((await download(path)).headers['content-type']).toBe('image/png');
    expect(await portal.visitor.call(readPageBranding)).toMatchObject({ logo: null });
  });

  test('a pale colour, or a title without a name, is refused', async () => {
    await expect(brand({ main_colour: '#ff0' })).rejects.toMatchObject({
      fields: { main_colour: expect.stringContaining('too light') },
    });
    await expect(brand({ signatory_title: 'President' })).rejects.toMatchObject({
      fields: { signatory_name: expect.any(String) },
    });
  });
});

const inTransaction = (work) => portal.platform.db.transaction(work);
const withdraw = (vet, activity) =>
  inTransaction((tx) => withdrawCertificates(tx, [vet.id], activity, new Date()));
const loadWaits = async (vet) =>
  (await vet.call(cpdRecord)).waiting_certificates.map((each) => each.waits_for);

describe('a country that requires licence details', () => {
  const saveSettings = (licence_required) =>
    admin.call(saveCertificateSettings, {
      body: { country: 'Philippines', provider_accreditation_number: '2025-017', licence_required },
    });
  const createVet = (details) =>
    portal.vet({ country: 'Philippines', registrationNumber: '', ...details });
  // A lapsed licence is enough: its holder needs credit in order to renew it.
  const licence = {
    registration_number: '0012345',
    licence_expires_on: dayjs.utc().subtract(2, 'year').format('YYYY-MM-DD'),
  };
  beforeEach(() => saveSettings(true));

  test('issues a certificate, with the day it was earned, as soon as both are given', async () => {
    const [vet, activity] = [await createVet(), createActivity()];
    expect(await issue(vet, activity)).toBeUndefined();
    await issue(vet, { ...activity, title: 'Renamed', credit: 9 }, '2025-08-01');
    expect(await loadWaits(vet)).toEqual([['registration_number', 'licence_expiry']]);
    await vet.call(saveLicence, { body: { registration_number: licence.registration_number } });
    expect(await loadWaits(vet)).toEqual([['licence_expiry']]);
    await vet.call(saveLicence, { body: { licence_expires_on: licence.licence_expires_on } });
    expect(await vet.call(cpdRecord)).toMatchObject({
      waiting_certificates: [],
      certificates: [
        {
          ...licence,
          title: 'Ticks',
          credit: 1.5,
          complete_date: '2025-06-01',
          provider_accreditation_number: '2025-017',
        },
      ],
    });
    const checked = await checkCertificate(await findCurrent(vet, activity));
    expect(checked.registration_number_ending).toBe('345');
    expect(JSON.stringify(checked)).not.toMatch(/0012345|licence/);
  });

  test('delays neither an activity without credit, nor another country', async () => {
    expect(await issue(await createVet(), createActivity({ credit: null }))).toBeDefined();
    expect(await issue(await createVet({ country: 'India' }))).toMatchObject({
      providerAccreditationNumber: '',
    });
  });

  test('releases when the requirement ends, but still waits for an evaluation', async () => {
    const vet = await createVet();
    const [plain, evaluated] = [createActivity(), createActivity({ evaluationRequired: true })];
    for (const activity of [plain, evaluated]) await issue(vet, activity);
    await saveSettings(false);
    expect(await loadWaits(vet)).toEqual([['evaluation']]);
    await inTransaction((tx) => releaseAfterEvaluation(tx, vet.id, evaluated, new Date()));
    expect((await vet.call(cpdRecord)).totals.certified_credit).toBe(3);
  });

  test('emails once about a webinar, and releases after a change that nothing announced', async () => {
    const [vet, activity] = [await createVet(), createActivity()];
    const runJobs = () => portal.platform.jobs.drain({ includeScheduled: true });
    await issue(vet, activity);
    await runJobs();
    await runJobs();
    expect(await portal.mailTo(vet.email)).toMatchObject([
      { text: expect.stringMatching(/your registration number and your licence expiry date/) },
    ]);
    await portal.platform.db
      .update(accounts)
      .set({ country: 'India' })
      .where(eq(accounts.id, vet.id));
    await runJobs();
    expect(await findCurrent(vet, activity)).toMatchObject({ country: 'Philippines' });
  });

  test('details that arrive while the certificate is earned leave nothing waiting', async () => {
    const vet = await createVet();
    await Promise.all([issue(vet), vet.call(saveLicence, { body: licence }), issue(vet)]);
    expect(await loadWaits(vet)).toEqual([]);
  });

  test('correcting or revoking for a whole webinar reaches its waiting certificates', async () => {
    const [vet, activity] = [await createVet(), createActivity()];
    for (const each of [vet, await createVet({ country: 'India' })]) await issue(each, activity);
    await callAsAdmin(calls.reissueWebinarCertificates, activity, corrections);
    await callAsAdmin(calls.revokeWebinarCertificates, activity, { reason: 'Not accredited' });
    await vet.call(saveLicence, { body: licence });
    expect(await findCurrent(vet, activity)).toMatchObject({ ...corrections, status: 'revoked' });
  });

  test('a withdrawn attendance takes the waiting certificate with it', async () => {
    const [vet, activity] = [await createVet(), createActivity()];
    await issue(vet, activity);
    await withdraw(vet, activity);
    await vet.call(saveLicence, { body: licence });
    expect(await vet.call(cpdRecord)).toMatchObject({ certificates: [], waiting_certificates: [] });
  });
});

describe('a webinar and the courses made from its recording', () => {
  function createProgramme() {
    const webinar = createActivity();
    const createCourse = () => createActivity({ kind: 'course', sourceWebinarId: webinar.id });
    return [webinar, createCourse(), createCourse()];
  }
  const reissue = (certificate) =>
    callAsAdmin(calls.reissueCertificate, certificate, {
      user_name: `Name ${certificate.id}`,
      complete_date: '2025-06-01',
      title: 'Ticks',
      credit: 1.5,
    });
  const loadValid = async (vet) =>
    (await loadCertificates(portal.platform.db, vet.id)).filter(({ status }) => status === 'valid');

  test('give their credit exactly once, whatever is earned, withdrawn, revoked or reissued', async () => {
    const step = fc.tuple(fc.constantFrom('withdraw', 'issue', 'revoke', 'reissue'), fc.nat(2));
    const property = fc.asyncProperty(
      fc.shuffledSubarray([0, 1, 2], { minLength: 2 }),
      fc.array(step, { minLength: 8, maxLength: 8 }),
      async (earned, steps) => {
        const [vet, programme] = [await portal.vet(), createProgramme()];
        for (const [action, index] of [...earned.map((each) => ['issue', each]), ...steps]) {
          const current = await findCurrent(vet, programme[index]);
          if (action === 'issue') await issue(vet, programme[index]);
          else if (action === 'withdraw') await withdraw(vet, programme[index]);
          else if (action === 'revoke' && current?.status === 'valid')
            await callAsAdmin(calls.revokeCertificate, current, { reason: 'Mistake' });
          else if (current && current.status !== 'withdrawn') await reissue(current);
          const valid = await loadValid(vet);
          expect(valid.flatMap(({ credit }) => credit ?? [])).toEqual(valid.length ? [1.5] : []);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test('give it once when all are earned at the same moment', async () => {
    const vet = await portal.vet();
    await Promise.all(createProgramme().map((activity) => issue(vet, activity)));
    expect((await vet.call(cpdRecord)).totals).toMatchObject({
      certificates: 3,
      certified_credit: 1.5,
    });
  });

  test('give it back to a restored webinar only if no course has it by then', async () => {
    const [vet, [webinar, course]] = [await portal.vet(), createProgramme()];
    await issue(vet, webinar);
    await withdraw(vet, webinar);
    const credited = await issue(vet, course);
    expect(await issue(vet, webinar)).toMatchObject({ credit: null, withheldCredit: 1.5 });
    expect(await findCurrent(vet, course)).toEqual(credited);
  });

  test('show it once among the waiting certificates, and not at all once it is issued', async () => {
    const [vet, [webinar, course]] = [await portal.vet(), createProgramme()];
    const loadWaitingCredits = async () =>
      (await vet.call(cpdRecord)).waiting_certificates.map(({ kind, credit }) => [kind, credit]);
    for (const each of [course, webinar]) await issue(vet, { ...each, evaluationRequired: true });
    expect(await loadWaitingCredits()).toEqual([
      ['course', null],
      ['webinar', 1.5],
    ]);
    await inTransaction((tx) => releaseAfterEvaluation(tx, vet.id, course, new Date()));
    expect(await loadWaitingCredits()).toEqual([['webinar', null]]);
  });

  test('tell a vet beforehand that they have the credit, even while its certificate waits', async () => {
    const [vet, [webinar, course, copy]] = [await portal.vet(), createProgramme()];
    const loadEarnedWith = async (activity) =>
      (await loadCertificateOutlook(portal.platform.db, vet.id, activity)).credit_earned_with;
    expect(await loadEarnedWith(course)).toBeNull();
    await issue(vet, { ...webinar, evaluationRequired: true });
    expect(await loadEarnedWith(course)).toEqual({ kind: 'webinar', title: 'Ticks' });
    await issue(vet, course);
    expect(await loadEarnedWith(course)).toBeNull();
    expect(await loadEarnedWith(copy)).toEqual({ kind: 'course', title: 'Ticks' });
  });
});

// The embedded database runs one transaction at a time.
const onPostgres = testServers.postgres ? test : test.skip;

onPostgres.each([
  ['waiving the evaluation', (tx, activity) => waiveEvaluation(tx, activity, new Date())],
  [
    'correcting the credit',
    (tx, activity) => correctCreditIfUnissued(tx, activity, corrections, new Date()),
  ],
])('%s locks no waiting certificate while it waits for the account', async (_name, change) => {
  const [vet, activity] = [await portal.vet(), createActivity({ evaluationRequired: true })];
  await issue(vet, activity);
  let changing;
  await inTransaction(async (tx) => {
    await tx.select().from(accounts).where(eq(accounts.id, vet.id)).for('update');
    changing = inTransaction((other) => change(other, activity));
    const blocked = sql`select from pg_locks
      where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
    while ((await tx.execute(blocked)).rows.length === 0);
    const isTheirs = eq(waitingCertificates.accountId, vet.id);
    expect(
      await tx
        .select()
        .from(waitingCertificates)
        .where(isTheirs)
        .for('update', { skipLocked: true }),
    ).toHaveLength(1);
  });
  await changing;
});

test("a course's edit corrects its waiting certificates until one is issued, and its deletion releases them", async () => {
  const details = await createCourseDetails(admin, {
    credit: 1,
    rules: { evaluation_required: true },
  });
  const id = await createDraftCourse(admin, details);
  const course = createActivity({ kind: 'course', id, credit: 1, evaluationRequired: true });
  const [first, second] = [await portal.vet(), await portal.vet()];
  const edit = (changes) =>
    admin.call(editCourse, { body: { data: { ...details, course_id: id, ...changes } } });
  for (const vet of [first, second]) await issue(vet, course);
  await edit({ credit: 2, course_title: 'Renamed' });
  await inTransaction((tx) => releaseAfterEvaluation(tx, first.id, course, new Date()));
  await edit({ credit: 3 });
  await admin.call(deleteCourse, { params: { id } });
  for (const vet of [first, second])
    expect(await findCurrent(vet, course)).toMatchObject({ title: 'Ticks', credit: 2 });
});
