import { reissueWebinarCertificates } from '@vetportal/contract/certificates';
import { MB } from '@vetportal/contract/limits';
import { joinWebinar, readVetWebinar, webinarCertificate } from '@vetportal/contract/webinars';
import { correctWebinar, deleteWebinar } from '@vetportal/contract/webinars-admin';
import * as calls from '@vetportal/contract/webinars-attendance';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { findCertificate } from '../../certificates';
import { draft, setUpWebinars } from '@vetportal/test-support/seeds/webinars';

const portal = setUpPortal();
const webinars = setUpWebinars(portal);
const { at, schedule, enrol } = webinars;

const vets = [];
beforeAll(async () => {
  for (const [index, name] of ['One', 'Two', 'Three', 'Four'].entries()) {
    const profile = { email: `vet${index + 1}@example.org`, registrationNumber: `00${index + 1}` };
    vets.push(await portal.vet({ ...profile, name: `Vet ${name}` }));
  }
});

async function withAllEnrolled(changes) {
  const id = await schedule(changes);
  for (const vet of vets) await enrol(vet, id);
  return id;
}
const byReport = { attendance_by: 'report' };
const zoom = () => fixture('attendance/zoom-webinar.csv');
const asAdmin = (call, body, files) => webinars.admin.call(call, { body, files });
const importReport = (webinar_id, file = zoom(), preview = false) =>
  asAdmin(calls.importAttendance, { webinar_id, preview }, { file });
const attendees = (id) => webinars.admin.call(calls.exportAttendees, { params: { id } });
const join = (vet, webinar_id) => vet.call(joinWebinar, { body: { webinar_id } });
const certificate = (vet, webinar_id) => vet.call(webinarCertificate, { body: { webinar_id } });
const held = (id) =>
  Promise.all(
    vets.map((vet) => findCertificate(portal.platform.db, vet.id, { kind: 'webinar', id })),
  );
const statuses = async (id) => (await held(id)).map((each) => each?.status ?? 'none');

describe('by Join', () => {
  test('everyone who joined gets a certificate automatically at the end', async () => {
    const id = await withAllEnrolled({ credit: 1.5, accreditation_number: 'A-7' });
    at('13:30');
    await join(vets[0], id);
    await portal.platform.jobs.drain({ chores: true });
    await expect(certificate(vets[0], id)).rejects.toMatchObject({
      status: 403,
      message: 'The certificate is available once the webinar has ended.',
    });

    at('15:00');
    await portal.platform.jobs.drain({ chores: true });
    expect(await statuses(id)).toEqual(['valid', 'none', 'none', 'none']);
    expect((await held(id))[0]).toMatchObject({
      holder: 'Vet One',
      title: 'Canine parvovirus, an update',
      speaker: 'Dr Peñaflor',
      earnedOn: '2031-03-14',
      credit: 1.5,
      accreditationNumber: 'A-7',
    });
    await expect(certificate(vets[1], id)).rejects.toMatchObject({ status: 403 });
  });

  test('the certificate is available as soon as the webinar ends, and survives its deletion', async () => {
    const [asked, deleted] = [await withAllEnrolled(), await withAllEnrolled()];
    at('13:30');
    for (const id of [asked, deleted]) await join(vets[0], id);
    at('15:00');
    const [first, second] = await Promise.all([1, 2].map(() => certificate(vets[0], asked)));
    expect(second.serial_number).toBe(first.serial_number);

    await webinars.admin.call(deleteWebinar, { params: { id: deleted } });
    const { certificate_url } = await certificate(vets[0], deleted);
    expect((await portal.download(certificate_url)).body).toMatch(/^%PDF/);
  });

  test('a report can be previewed but not confirmed, and the rule is fixed from the start', async () => {
    const webinar_id = await withAllEnrolled();
    expect((await importReport(webinar_id, zoom(), true)).matched).toHaveLength(3);
    at('13:30');
    await expect(importReport(webinar_id)).rejects.toMatchObject({ status: 403 });
    await expect(
      asAdmin(calls.setAttendanceRule, { webinar_id, ...byReport }),
    ).rejects.toMatchObject({ status: 403 });
  });
});

describe('by report', () => {
  test.each(['zoom-webinar', 'zoom-meeting', 'teams', 'meet'])(
    'a preview of %s.csv gives the right minutes, and changes nothing',
    async (name) => {
      const id = await withAllEnrolled(byReport);
      const before = await attendees(id);
      const outcome = await importReport(id, fixture(`attendance/${name}.csv`), true);
      expect(outcome.matched).toMatchObject([
        { email: 'vet1@example.org', minutes: 90, attended: true },
        { email: 'vet3@example.org', minutes: 75, attended: true },
        { email: 'vet2@example.org', minutes: 50, attended: false },
      ]);
      expect(outcome.absent).toEqual([{ email: 'vet4@example.org', full_name: 'Vet Four' }]);
      expect(outcome.unmatched.map((row) => row.name)).toContain(
        name === 'teams' ? 'Host' : 'Vet Four',
      );
      expect(await attendees(id)).toEqual(before);
    },
  );

  test('certificates are issued only once the report is imported, and importing is idempotent', async () => {
    const id = await withAllEnrolled();
    await asAdmin(calls.setAttendanceRule, { webinar_id: id, ...byReport });
    await expect(importReport(id)).rejects.toMatchObject({ status: 403 });
    at('13:30');
    await join(vets[3], id);
    at('15:00');
    await expect(certificate(vets[3], id)).rejects.toThrow('wait for');

    await importReport(id);
    expect(await statuses(id)).toEqual(['valid', 'none', 'valid', 'none']);
    expect(await vets[0].call(readVetWebinar, { params: { id } })).toMatchObject({ attended: 'Y' });
    const before = [await attendees(id), await held(id)];
    await Promise.all([importReport(id), importReport(id)]);
    expect([await attendees(id), await held(id)]).toEqual(before);
    expect(before[0]).toContainEqual(
      expect.objectContaining({ full_name: 'Vet Two', registration_number: '002', minutes: 50 }),
    );
  });

  test('a report confirmed before the end gives certificates only at the end', async () => {
    const id = await withAllEnrolled(byReport);
    at('14:50');
    await importReport(id);
    expect(await statuses(id)).not.toContain('valid');
    at('15:00');
    await portal.platform.jobs.drain({ chores: true });
    expect(await statuses(id)).toEqual(['valid', 'none', 'valid', 'none']);
  });

  test('another share or another report issues and withdraws certificates to match', async () => {
    const webinar_id = await withAllEnrolled(byReport);
    at('15:00');
    await importReport(webinar_id);
    await asAdmin(calls.setAttendanceRule, { webinar_id, ...byReport, attendance_share: 55 });
    expect(await statuses(webinar_id)).toEqual(['valid', 'valid', 'valid', 'none']);
    await importReport(webinar_id, new File(['Email,Duration\nvet2@example.org,50'], 'r.csv'));
    expect(await statuses(webinar_id)).toEqual(['withdrawn', 'valid', 'withdrawn', 'none']);
  });

  test('a preview cannot be confirmed once another admin has changed the rule', async () => {
    const webinar_id = await withAllEnrolled(byReport);
    at('15:00');
    const { revision } = await importReport(webinar_id, zoom(), true);
    await asAdmin(calls.setAttendanceRule, { webinar_id, ...byReport, attendance_share: 55 });
    await expect(
      asAdmin(calls.importAttendance, { webinar_id, revision }, { file: zoom() }),
    ).rejects.toMatchObject({ status: 409 });
    expect(await statuses(webinar_id)).not.toContain('valid');
  });

  test('a confirmed report is re-evaluated for a new duration, and discarded on postponement', async () => {
    const id = await withAllEnrolled(byReport);
    const correct = (changes) => asAdmin(correctWebinar, { ...draft, webinar_id: id, ...changes });
    const seen = () => vets[2].call(readVetWebinar, { params: { id } });
    at('14:50');
    await importReport(id);
    await correct({ webinar_end_time: '15:30' });
    expect(await seen()).toMatchObject({ attended: 'N', report_confirmed: true });
    await correct({ webinar_date: '21-03-2031' });
    expect(await seen()).toMatchObject({ attended: 'N', report_confirmed: false });
  });

  test('a manual correction overrides the report, survives another import, and can be undone', async () => {
    const webinar_id = await withAllEnrolled(byReport);
    const correct = (vet, attended) =>
      asAdmin(calls.correctAttendance, { webinar_id, user_id: vet.id, attended });
    await expect(correct(vets[3], true)).rejects.toMatchObject({ status: 403 });
    at('15:00');
    await importReport(webinar_id);
    await correct(vets[0], false);
    await correct(vets[3], true);
    await importReport(webinar_id);
    expect(await statuses(webinar_id)).toEqual(['withdrawn', 'none', 'valid', 'valid']);
    await correct(vets[0], null);
    expect((await statuses(webinar_id))[0]).toBe('valid');
    await expect(correct(webinars.admin, true)).rejects.toMatchObject({ status: 404 });
  });

  test('attendance marked or restored after a reissue for the whole webinar gets its corrections', async () => {
    const id = await withAllEnrolled({ ...byReport, credit: 1 });
    const correct = (vet, attended) =>
      asAdmin(calls.correctAttendance, { webinar_id: id, user_id: vet.id, attended });
    at('15:00');
    await importReport(id);
    await correct(vets[0], false);
    const details = { title: 'Parvovirus', speaker: 'Dr A. Peñaflor', credit: 2 };
    expect(
      await webinars.admin.call(reissueWebinarCertificates, { params: { id }, body: details }),
    ).toEqual({ message: expect.stringMatching(/^Certificate VP-\d+ replaced$/) });
    expect(await statuses(id)).toEqual(['withdrawn', 'none', 'valid', 'none']);

    for (const vet of vets) await correct(vet, true);
    expect(await held(id)).toMatchObject(vets.map(() => ({ ...details, status: 'valid' })));
    expect(await vets[0].call(readVetWebinar, { params: { id } })).toMatchObject({
      webinar_title: 'Parvovirus',
      revision: 2,
      credit: 2,
      speaker: [{ speaker_name: 'Dr A. Peñaflor' }, { speaker_name: 'Dr Rao' }],
    });
  });

  test('an approved vet who never enrolled is credited and marked so; an unapproved one is not', async () => {
    const webinar_id = await schedule(byReport);
    await portal.vet({ email: 'someone.else@example.net', standing: 'pending' });
    at('15:00');
    await importReport(webinar_id);
    const listed = await asAdmin(calls.listAttendees, { webinar_id });
    expect(listed.count).toBe(3);
    const found = await asAdmin(calls.listAttendees, { webinar_id, search: ['001'] });
    expect(found.results).toMatchObject([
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
