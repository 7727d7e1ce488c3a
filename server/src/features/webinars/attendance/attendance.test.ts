import { reissueWebinarCertificates } from '@vetportal/contract/certificates';
import { deleteVets } from '@vetportal/contract/management';
import { MB } from '@vetportal/contract/limits';
import { joinWebinar, readVetWebinar, webinarCertificate } from '@vetportal/contract/webinars';
import {
  correctWebinar,
  correctWebinarCredit,
  deleteWebinar,
} from '@vetportal/contract/webinars-admin';
import * as calls from '@vetportal/contract/webinars-attendance';
import { readFileSync } from 'node:fs';
import { insertJsonLines, listPortalTables, readJsonLines } from '../../../platform/backup/tables';
import { installPath } from '../../../platform/install-folder';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { sql } from 'drizzle-orm';
import { decodeText } from '../../../platform/text-files';
import { changeAccountEmail } from '../../accounts';
import { findCertificate } from '../../certificates';
import { loadPersonalData } from '../personal-data';
import { sampleWebinar, setUpWebinars } from '@vetportal/test-support/seeds/webinars';

const portal = setUpPortal();
const webinars = setUpWebinars(portal);
const { setClock, schedule, enrol } = webinars;

const vets = [];
beforeAll(async () => {
  for (const [index, name] of ['One', 'Two', 'Three', 'Four'].entries()) {
    const profile = { email: `vet${index + 1}@example.org`, registrationNumber: `00${index + 1}` };
    vets.push(await portal.vet({ ...profile, name: `Vet ${name}` }));
  }
});

async function scheduleAndEnrolAll(changes) {
  const id = await schedule(changes);
  for (const vet of vets) await enrol(vet, id);
  return id;
}
const byReport = { attendance_by: 'report' };
/** A sample report, moved to the year of the sample webinar. */
function createReport(name) {
  const text = decodeText(readFileSync(installPath('server', 'fixtures', 'attendance', name)));
  return new File([text.replace(/(?<=14\/|14\/20|, 20)26/g, '31')], name);
}
const createZoomReport = () => createReport('zoom-webinar.csv');
const callAsAdmin = (call, body, files) => webinars.admin.call(call, { body, files });
const importReport = (webinar_id, file = createZoomReport(), preview = false) =>
  callAsAdmin(calls.importAttendance, { webinar_id, preview }, { file });
const loadAttendees = (id) => webinars.admin.call(calls.exportAttendees, { params: { id } });
const join = (vet, webinar_id) => vet.call(joinWebinar, { body: { webinar_id } });
const requestCertificate = (vet, webinar_id) =>
  vet.call(webinarCertificate, { body: { webinar_id } });
const loadCertificates = (id) =>
  Promise.all(
    vets.map((vet) => findCertificate(portal.platform.db, vet.id, { kind: 'webinar', id })),
  );
const loadStatuses = async (id) =>
  (await loadCertificates(id)).map((each) => each?.status ?? 'none');

describe('by Join', () => {
  test('everyone who joined gets a certificate automatically at the end', async () => {
    const id = await scheduleAndEnrolAll({ credit: 1.5, accreditation_number: 'A-7' });
    setClock('13:30');
    await join(vets[0], id);
    await portal.platform.jobs.drain({ includeScheduled: true });
    await expect(requestCertificate(vets[0], id)).rejects.toMatchObject({
      status: 403,
      message: 'The certificate is available once the webinar has ended.',
    });

    setClock('15:00');
    await portal.platform.jobs.drain({ includeScheduled: true });
    expect(await loadStatuses(id)).toEqual(['valid', 'none', 'none', 'none']);
    expect((await loadCertificates(id))[0]).toMatchObject({
      holder: 'Vet One',
      title: 'Canine parvovirus, an update',
      speaker: 'Dr Peñaflor',
      earnedOn: '2031-03-14',
      credit: 1.5,
      accreditationNumber: 'A-7',
    });
    await expect(requestCertificate(vets[1], id)).rejects.toMatchObject({ status: 403 });
  });

  test('the certificate is available as soon as the webinar ends, and survives its deletion', async () => {
    const [requested, deleted] = [await scheduleAndEnrolAll(), await scheduleAndEnrolAll()];
    setClock('13:30');
    for (const id of [requested, deleted]) await join(vets[0], id);
    setClock('15:00');
    const [first, second] = await Promise.all(
      [1, 2].map(() => requestCertificate(vets[0], requested)),
    );
    expect(second.serial_number).toBe(first.serial_number);

    await webinars.admin.call(deleteWebinar, { params: { id: deleted } });
    const { certificate_url } = await requestCertificate(vets[0], deleted);
    expect((await portal.download(certificate_url)).body).toMatch(/^%PDF/);
  });

  test('a report can be previewed but not confirmed, and the rule is fixed from the start', async () => {
    const webinar_id = await scheduleAndEnrolAll();
    expect((await importReport(webinar_id, createZoomReport(), true)).matched).toHaveLength(3);
    setClock('13:30');
    await expect(importReport(webinar_id)).rejects.toMatchObject({ status: 403 });
    await expect(
      callAsAdmin(calls.setAttendanceRule, { webinar_id, ...byReport }),
    ).rejects.toMatchObject({ status: 403 });
  });
});

test('an address that a vet has left matches them, until someone else takes it', async () => {
  const vet = await portal.vet();
  const change = { accountId: vet.id, email: 'moved@example.org', actor: vet };
  await portal.platform.db.transaction((tx) => changeAccountEmail(tx, portal.platform, change));
  const webinar_id = await schedule(byReport);
  const file = new File([`Email,Duration (minutes)\n${vet.email},60`], 'report.csv');
  const listMatches = async () => (await importReport(webinar_id, file, true)).matched;
  expect(await listMatches()).toMatchObject([{ email: change.email }]);
  await portal.vet({ email: vet.email });
  expect(await listMatches()).toMatchObject([{ email: vet.email }]);
});

describe('reading and adding reports', () => {
  const readSample = (name) => {
    const path = installPath('test-support', 'files', 'samples', 'attendance', name);
    return new File([readFileSync(path, 'utf8').replaceAll('12/29/2026', '03/14/2031')], name);
  };
  const send = (body, file) => callAsAdmin(calls.importAttendance, body, { file });
  const loadMinutes = async (id) =>
    Object.fromEntries((await loadAttendees(id)).map((vet) => [vet.full_name, vet.minutes]));
  async function startWebinar(changes) {
    const id = await schedule({ ...byReport, ...changes });
    setClock('14:50');
    return id;
  }

  test("another day's report credits no one, unless the webinar was held then", async () => {
    const webinar_id = await startWebinar();
    const file = readSample('other-day.csv');
    expect(await send({ webinar_id, preview: true }, file)).toMatchObject({
      matched: [{ minutes: 90 }],
      warnings: [expect.stringContaining('17 November 2026')],
    });
    await expect(send({ webinar_id }, file)).rejects.toMatchObject({ status: 400 });
    expect(await loadMinutes(webinar_id)).toEqual({});
    await send({ webinar_id, held_then: true }, file);
    expect(await loadMinutes(webinar_id)).toEqual({ 'Vet One': 90 });
  });

  test("the time zone is the first country's, unless another is given", async () => {
    const body = { webinar_id: await startWebinar({ webinar_country: ['Philippines'] }) };
    const preview = (time_zone) =>
      send({ ...body, preview: true, time_zone }, readSample('joined-early.csv'));
    expect(await preview()).toMatchObject({ time_zone: 'Asia/Manila', other_time: true });
    expect((await preview('Asia/Kolkata')).matched).toMatchObject([
      { minutes: 10 },
      { minutes: 90 },
    ]);
    await expect(preview('India')).rejects.toThrow('such as Asia/Kolkata');
  });

  test('the parts of a restarted meeting add up once, and are recounted for a late start', async () => {
    const webinar_id = await startWebinar();
    const [first, second] = [1, 2].map((part) => readSample(`restart-part-${part}.csv`));
    const stale = await send({ webinar_id, preview: true }, second);
    await send({ webinar_id }, first);
    await expect(send({ webinar_id, revision: stale.revision }, second)).rejects.toMatchObject({
      status: 409,
    });
    const added = await send({ webinar_id, append: true }, second);
    expect(added.matched).toMatchObject([{ minutes: 88, attended: true }]);
    expect(await send({ webinar_id, append: true }, second)).toEqual(added);

    await callAsAdmin(correctWebinar, {
      ...sampleWebinar,
      webinar_id,
      webinar_start_time: '13:40',
    });
    expect(await loadMinutes(webinar_id)).toEqual({ 'Vet One': 78 });
  });

  test("the stored times survive a backup's copying, so a repeated report still counts once", async () => {
    const webinar_id = await startWebinar();
    await send({ webinar_id }, readSample('restart-part-1.csv'));
    const [table, isOurs] = ['webinar_attendance', sql`webinar_id = ${webinar_id}`];
    await portal.platform.db.transaction(async (tx) => {
      expect(await listPortalTables(tx)).toContain(table);
      const lines = [];
      for await (const batch of readJsonLines(tx, table, isOurs)) lines.push(...batch);
      await tx.execute(sql`delete from webinar_attendance where ${isOurs}`);
      await insertJsonLines(tx, table, lines);
    });
    expect(await loadMinutes(webinar_id)).toEqual({ 'Vet One': 40 });
    const again = await send({ webinar_id, append: true }, readSample('restart-part-1.csv'));
    expect(again).toMatchObject({ matched: [{ minutes: 40 }], warnings: [] });
  });

  test('a report is added to minutes that were stored without their stays', async () => {
    const webinar_id = await startWebinar();
    await send({ webinar_id }, readSample('restart-part-1.csv'));
    await portal.platform.db.execute(sql`update webinar_attendance set stays = null`);
    for (const part of [1, 2, 1, 2])
      await send({ webinar_id, append: true }, readSample(`restart-part-${part}.csv`));
    expect(await loadMinutes(webinar_id)).toEqual({ 'Vet One': 88 });
  });

  test('a name is credited only once it is paired, and nothing of it outlasts the vet', async () => {
    const webinar_id = await startWebinar();
    const vet = await portal.vet({ name: 'Dr. Zoë Quintos' });
    const file = new File(['Name,Email,Joined,Left\nzoe quintos,,19:00,20:30'], 'r.csv');
    expect(await send({ webinar_id }, file)).toMatchObject({
      matched: [],
      unmatched: [{ line: 2, suggestions: [{ user_id: vet.id, same_name: true }] }],
      warnings: [expect.stringContaining('Zoom withholds')],
    });
    const pair = (line, { id }) => send({ webinar_id, pairs: [{ line, user_id: id }] }, file);
    await expect(pair(3, vet)).rejects.toThrow('not an unmatched row');
    await expect(pair(2, webinars.admin)).rejects.toThrow('not an approved vet');
    await expect(pair(2, await portal.vet({ status: 'pending' }))).rejects.toThrow(
      'not an approved vet',
    );
    await pair(2, vet);
    expect((await send({ webinar_id, append: true }, file)).unmatched).toEqual([]);
    expect(await loadMinutes(webinar_id)).toEqual({ 'Dr. Zoë Quintos': 90 });

    const loadStored = async () =>
      (await loadPersonalData(portal.platform.db, vet.id))['Webinar attendance'];
    expect(await loadStored()).toMatchObject([
      { minutes: 90, stays: ['2031-03-14T13:30:00.000Z to 2031-03-14T15:00:00.000Z'] },
    ]);

    await callAsAdmin(deleteVets, { user_id: [vet.id] });
    expect(await loadStored()).toEqual([]);
    const { rows } = await portal.platform.db.execute(sql`
      select it::text from webinar_attendance it union all select it::text from audit_entries it`);
    expect(JSON.stringify(rows)).toContain('Paired names');
    expect(JSON.stringify(rows)).not.toMatch(/quintos/i);
  });

  test('any approved vet can be found and marked, and leaves the list if that is undone', async () => {
    const webinar_id = await startWebinar();
    const body = { webinar_id, search: ['four'], all_vets: true };
    const [{ user_id }] = (await callAsAdmin(calls.listAttendees, body)).results;
    await callAsAdmin(calls.correctAttendance, { webinar_id, user_id, attended: true });
    expect(await loadAttendees(webinar_id)).toMatchObject([{ enrolled: false, attended: true }]);
    await callAsAdmin(calls.correctAttendance, { webinar_id, user_id, attended: null });
    expect(await loadAttendees(webinar_id)).toEqual([]);

    const { rows } = await portal.platform.db.execute(sql`select it::text from audit_entries it`);
    for (const action of ['Marked as attended', 'Undid an attendance correction'])
      expect(rows).toContainEqual({ it: expect.stringMatching(`${action}.*Vet ${user_id},`) });
    const pending = await portal.vet({ status: 'pending' });
    await expect(
      callAsAdmin(calls.correctAttendance, { webinar_id, user_id: pending.id, attended: true }),
    ).rejects.toMatchObject({ status: 404 });
  });
});

describe('by report', () => {
  test.each(['zoom-webinar', 'zoom-meeting', 'teams', 'meet'])(
    'a preview of %s.csv gives the right minutes, and changes nothing',
    async (name) => {
      const id = await scheduleAndEnrolAll(byReport);
      const before = await loadAttendees(id);
      const outcome = await importReport(id, createReport(`${name}.csv`), true);
      expect(outcome.matched).toMatchObject([
        { email: 'vet1@example.org', minutes: 90, attended: true },
        { email: 'vet3@example.org', minutes: 75, attended: true },
        { email: 'vet2@example.org', minutes: 50, attended: false },
      ]);
      expect(outcome.warnings).toEqual([]);
      expect(outcome.absent).toEqual([{ email: 'vet4@example.org', full_name: 'Vet Four' }]);
      expect(outcome.unmatched.map((row) => row.name)).toContain(
        name === 'teams' ? 'Host' : 'Vet Four',
      );
      expect(await loadAttendees(id)).toEqual(before);
    },
  );

  test('certificates are issued only once the report is imported, and importing is idempotent', async () => {
    const id = await scheduleAndEnrolAll();
    await callAsAdmin(calls.setAttendanceRule, { webinar_id: id, ...byReport });
    await expect(importReport(id)).rejects.toMatchObject({ status: 403 });
    setClock('13:30');
    await join(vets[3], id);
    setClock('15:00');
    await expect(requestCertificate(vets[3], id)).rejects.toThrow('wait for');

    await importReport(id);
    expect(await loadStatuses(id)).toEqual(['valid', 'none', 'valid', 'none']);
    expect(await vets[0].call(readVetWebinar, { params: { id } })).toMatchObject({ attended: 'Y' });
    const before = [await loadAttendees(id), await loadCertificates(id)];
    await Promise.all([importReport(id), importReport(id)]);
    expect([await loadAttendees(id), await loadCertificates(id)]).toEqual(before);
    expect(before[0]).toContainEqual(
      expect.objectContaining({ full_name: 'Vet Two', registration_number: '002', minutes: 50 }),
    );
  });

  test('a report confirmed before the end gives certificates only at the end', async () => {
    const id = await scheduleAndEnrolAll(byReport);
    setClock('14:50');
    await importReport(id);
    expect(await loadStatuses(id)).not.toContain('valid');
    setClock('15:00');
    await portal.platform.jobs.drain({ includeScheduled: true });
    expect(await loadStatuses(id)).toEqual(['valid', 'none', 'valid', 'none']);
  });

  test('another share or another report issues and withdraws certificates to match', async () => {
    const webinar_id = await scheduleAndEnrolAll(byReport);
    setClock('15:00');
    await importReport(webinar_id);
    await callAsAdmin(calls.setAttendanceRule, { webinar_id, ...byReport, attendance_share: 55 });
    expect(await loadStatuses(webinar_id)).toEqual(['valid', 'valid', 'valid', 'none']);
    await importReport(webinar_id, new File(['Email,Duration\nvet2@example.org,50'], 'r.csv'));
    expect(await loadStatuses(webinar_id)).toEqual(['withdrawn', 'valid', 'withdrawn', 'none']);
  });

  test('a preview cannot be confirmed once another admin has changed the rule', async () => {
    const webinar_id = await scheduleAndEnrolAll(byReport);
    setClock('15:00');
    const { revision } = await importReport(webinar_id, createZoomReport(), true);
    await callAsAdmin(calls.setAttendanceRule, { webinar_id, ...byReport, attendance_share: 55 });
    await expect(
      callAsAdmin(calls.importAttendance, { webinar_id, revision }, { file: createZoomReport() }),
    ).rejects.toMatchObject({ status: 409 });
    expect(await loadStatuses(webinar_id)).not.toContain('valid');
  });

  test('a confirmed report is re-evaluated for a new duration, and discarded on postponement', async () => {
    const id = await scheduleAndEnrolAll(byReport);
    const correct = (changes) =>
      callAsAdmin(correctWebinar, { ...sampleWebinar, webinar_id: id, ...changes });
    const readAsVet = () => vets[2].call(readVetWebinar, { params: { id } });
    setClock('14:50');
    await importReport(id);
    await correct({ webinar_end_time: '15:30' });
    expect(await readAsVet()).toMatchObject({ attended: 'N', report_confirmed: true });
    await correct({ webinar_date: '21-03-2031' });
    expect(await readAsVet()).toMatchObject({ attended: 'N', report_confirmed: false });
  });

  test('a manual correction overrides the report, survives another import, and can be undone', async () => {
    const webinar_id = await scheduleAndEnrolAll(byReport);
    const correct = (vet, attended) =>
      callAsAdmin(calls.correctAttendance, { webinar_id, user_id: vet.id, attended });
    await expect(correct(vets[3], true)).rejects.toMatchObject({ status: 403 });
    setClock('15:00');
    await importReport(webinar_id);
    await correct(vets[0], false);
    await correct(vets[3], true);
    await importReport(webinar_id);
    expect(await loadStatuses(webinar_id)).toEqual(['withdrawn', 'none', 'valid', 'valid']);
    await correct(vets[0], null);
    expect((await loadStatuses(webinar_id))[0]).toBe('valid');
    await expect(correct(webinars.admin, true)).rejects.toMatchObject({ status: 404 });
  });

  test('attendance marked or restored after a reissue for the whole webinar gets its corrections', async () => {
    const id = await scheduleAndEnrolAll({ ...byReport, credit: 1 });
    const correct = (vet, attended) =>
      callAsAdmin(calls.correctAttendance, { webinar_id: id, user_id: vet.id, attended });
    setClock('15:00');
    await importReport(id);
    await correct(vets[0], false);
    const details = { title: 'Parvovirus', speaker: 'Dr A. Peñaflor', credit: 2 };
    expect(
      await webinars.admin.call(reissueWebinarCertificates, { params: { id }, body: details }),
    ).toEqual({ message: expect.stringMatching(/^Certificate VP-\d+ replaced$/) });
    expect(await loadStatuses(id)).toEqual(['withdrawn', 'none', 'valid', 'none']);

    for (const vet of vets) await correct(vet, true);
    expect(await loadCertificates(id)).toMatchObject(
      vets.map(() => ({ ...details, status: 'valid' })),
    );
    expect(await vets[0].call(readVetWebinar, { params: { id } })).toMatchObject({
      webinar_title: 'Parvovirus',
      revision: 3,
      credit: 2,
      speaker: [{ speaker_name: 'Dr A. Peñaflor' }, { speaker_name: 'Dr Rao' }],
    });
  });

  test('an approved vet who never enrolled is credited and marked so; an unapproved one is not', async () => {
    const webinar_id = await schedule(byReport);
    await portal.vet({ email: 'someone.else@example.net', status: 'pending' });
    setClock('15:00');
    await importReport(webinar_id);
    const listed = await callAsAdmin(calls.listAttendees, { webinar_id });
    expect(listed.count).toBe(3);
    const searchPage = await callAsAdmin(calls.listAttendees, { webinar_id, search: ['001'] });
    expect(searchPage.results).toMatchObject([
      { full_name: 'Vet One', enrolled: false, attended: true },
    ]);
  });

  test.each([
    [413, 'over 10 MB', () => new File([Buffer.alloc(10 * MB + 1, 'a')], 'big.csv')],
    [415, 'not a text file', () => fixture('reading.pdf')],
    [400, 'not an attendance report', () => new File(['Breed,Weight\nPug,8'], 'dogs.csv')],
    [400, 'Choose', () => null],
  ])('a wrong file gets %i and "%s"', async (status, cause, file) => {
    await expect(importReport(await schedule(byReport), file(), true)).rejects.toMatchObject({
      status,
      fields: { file: expect.stringContaining(cause) },
    });
  });
});

test("an ended webinar's credit can be corrected until a certificate is issued", async () => {
  const webinar_id = await scheduleAndEnrolAll({ credit: 1, evaluation_required: true });
  const correct = (credit) => callAsAdmin(correctWebinarCredit, { webinar_id, credit });
  setClock('13:30');
  await join(vets[0], webinar_id);
  setClock('15:00');
  await portal.platform.jobs.drain({ includeScheduled: true });
  await expect(requestCertificate(vets[0], webinar_id)).rejects.toMatchObject({
    status: 403,
    code: 'certificate_waiting',
  });
  await correct(2);
  const rule = { webinar_id, attendance_by: 'join', evaluation_required: false };
  await callAsAdmin(calls.setAttendanceRule, rule);
  expect(await requestCertificate(vets[0], webinar_id)).toMatchObject({ credit: 2 });
  await expect(correct(3)).rejects.toMatchObject({ status: 409, code: 'certificates_issued' });
});
