import { gunzipSync } from 'node:zlib';
import { readProfile, saveProfile } from '@vetportal/contract/accounts';
import { auditFilters, listAuditEntries } from '@vetportal/contract/audit';
import { refreshLogin } from '@vetportal/contract/login-state';
import * as calls from '@vetportal/contract/management';
import { eq } from 'drizzle-orm';
import { files } from '../../../platform/files/tables';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { accounts, consents, profileChanges } from '../tables';

const portal = setUpPortal();
let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

const createPendingVet = (profile) =>
  portal.vet({ status: 'pending', approvedAt: null, ...profile });
const getIds = (people) => people.map(({ id }) => id);
const list = (body, page = 1) => admin.call(calls.listUsers, { query: { page }, body });
const fetchProfile = ({ id }) => admin.call(calls.readUser, { params: { id } });
const decide = (status, people, reason) =>
  admin.call(calls.decideRegistrations, { body: { user_id: getIds(people), status, reason } });
const erase = (people) => admin.call(calls.deleteVets, { body: { user_id: getIds(people) } });
const fetchAuditEntries = async (body) => (await admin.call(listAuditEntries, { body })).results;

describe('approval', () => {
  test('two concurrent approvals send one email, and are audited once', async () => {
    const vet = await createPendingVet();
    await Promise.all([decide('Approve', [vet]), decide('Approve', [vet, vet])]);

    expect(await vet.call(refreshLogin)).toMatchObject({ registration_status: 'registered' });
    expect(await portal.mailTo(vet.email)).toHaveLength(1);
    expect(await fetchAuditEntries({ search: [vet.email] })).toMatchObject([
      { actor: admin.email, action: 'Approved vet', subject: vet.email },
    ]);
  });

  test('a rejected vet is told why, moves to Rejected, and can still be approved', async () => {
    const vet = await createPendingVet();
    const before = await admin.call(calls.userFilters);
    await decide('Reject', [vet], 'The card is <b>blurred</b>');

    expect((await portal.mailTo(vet.email))[0].text).toContain('The card is <b>blurred</b>');
    expect(await list({ status: 'Pending', search: [vet.email] })).toMatchObject({
      count: 0,
      pending_users: before.pending_users - 1,
    });
    expect(getIds((await list({ status: 'Rejected' })).results)).toEqual([vet.id]);
    await decide('Approve', [vet]);
    expect(await fetchProfile(vet)).toMatchObject({ status: 'Vet', rejection_reason: '' });
  });

  test('a bulk action with one ineligible user changes no one and emails no one', async () => {
    const [vet, approved] = [await createPendingVet(), await portal.vet()];
    const unfinished = await portal.vet({ status: 'incomplete' });

    await expect(decide('Approve', [vet, { id: 999_999 }])).rejects.toMatchObject({ status: 404 });
    await expect(decide('Approve', [vet, unfinished])).rejects.toMatchObject({ status: 409 });
    await expect(decide('Reject', [vet, approved])).rejects.toMatchObject({
      status: 409,
      message: `${approved.email} is an approved vet. Nothing was changed.`,
    });
    await expect(erase([vet, admin])).rejects.toMatchObject({ status: 409 });
    await expect(erase([])).rejects.toMatchObject({ message: 'Select at least one user' });

    expect(await fetchProfile(vet)).toMatchObject({ status: 'Pending' });
    expect(await portal.mailTo(vet.email)).toEqual([]);
  });

  test('the profile shows the registration number, the card and the consent', async () => {
    const { db } = portal.platform;
    const [key, givenAt] = ['card.png', new Date('2026-03-01T00:00Z')];
    await db.insert(files).values({ key, kind: 'image', name: key, bytes: 1, keepUntil: givenAt });
    const vet = await createPendingVet({
      registrationNumber: 'KSVC/123',
      businessCard: key,
      dateOfBirth: '1990-02-01',
    });
    await db.insert(consents).values({ accountId: vet.id, termsVersion: 1, givenAt });

    expect(await fetchProfile(vet)).toMatchObject({
      registration_number: 'KSVC/123',
      dob: '01/02/1990',
      sas_business_card_path: expect.stringContaining(key),
      consent: { version: 1, at: givenAt.toISOString() },
    });
  });

  test('a change is confirmed only as the admin saw it', async () => {
    const vet = await portal.vet({ name: 'Old Name' });
    await portal.platform.db.insert(profileChanges).values({
      accountId: vet.id,
      requestedAt: new Date(),
      name: 'New Name',
      registrationNumber: 'R1',
      country: 'India',
      phone: '9876543210',
      state: 'Goa',
      pinCode: '403001',
    });
    const { requested_change: seen } = await fetchProfile(vet);
    const confirm = (requested_change) =>
      admin.call(calls.decideChange, {
        body: { user_id: vet.id, status: 'Confirm', requested_change },
      });

    expect(getIds((await list({ status: 'Changed' })).results)).toEqual([vet.id]);
    await expect(confirm({ ...seen, full_name: 'Earlier' })).rejects.toMatchObject({ status: 409 });
    await confirm(seen);
    expect(await fetchProfile(vet)).toMatchObject({
      full_name: 'New Name',
      requested_change: null,
    });
    await expect(confirm(seen)).rejects.toMatchObject({ status: 404 });
  });
});

describe('a decision applies only to the profile that the admin saw', () => {
  const profile = {
    full_name: 'Asha Rao',
    occupation: 'Student',
    countryCode: '+63',
    phone_number: '9281111111',
    clinic_name: 'Paws',
    clinic_address: '2 Rizal Street',
    clinic_city: 'Cebu',
  };
  const save = (vet, changes) => vet.call(saveProfile, { body: { ...profile, ...changes } });
  const conflict = { status: 409, code: 'revision_conflict' };

  test.each([
    ['Approve', calls.decideRegistrations],
    ['Reject', calls.decideRegistrations],
    ['Delete', calls.deleteVets],
  ])('%s, for all of a selection or none', async (status, call) => {
    const vets = [await createPendingVet(), await createPendingVet()];
    const fetchRevisions = () =>
      Promise.all(vets.map(async (vet) => (await fetchProfile(vet)).revision));
    const sendDecision = (revisions) =>
      admin.call(call, { body: { user_id: getIds(vets), revisions, status } });
    const seen = await fetchRevisions();
    await save(vets[1]);

    await expect(sendDecision(seen)).rejects.toMatchObject({
      ...conflict,
      fields: { 'revisions[1]': expect.stringContaining(vets[1].email) },
    });
    await expect(sendDecision(seen.slice(1))).rejects.toMatchObject({ status: 400 });
    expect(await fetchProfile(vets[0])).toMatchObject({ status: 'Pending' });
    const latest = await fetchRevisions();
    // Saving the same profile again does not change the revision.
    await save(vets[1]);
    await sendDecision(latest);
    await expect(sendDecision(latest)).rejects.toMatchObject(
      status === 'Delete' ? { status: 404 } : conflict,
    );
  });

  test('Confirm change, by its revision or by the request itself', async () => {
    const vet = await portal.vet();
    await save(vet);
    const seen = await fetchProfile(vet);
    await save(vet, { phone_number: '9282222222' });
    const confirm = (body) =>
      admin.call(calls.decideChange, { body: { user_id: vet.id, status: 'Confirm', ...body } });

    await expect(confirm({ revision: seen.revision })).rejects.toMatchObject(conflict);
    await expect(confirm({ requested_change: seen.requested_change })).rejects.toMatchObject(
      conflict,
    );
    const { requested_change, ...before } = await fetchProfile(vet);
    await confirm({ revision: before.revision });
    expect(await fetchProfile(vet)).toEqual({
      ...before,
      ...requested_change,
      phonewithcountrycode: '+639282222222',
      requested_change: null,
      revision: before.revision + 1,
    });
  });

  test("and a vet's save applies only to the profile that the vet saw", async () => {
    const vet = await createPendingVet();
    const { revision } = await vet.call(readProfile);
    await decide('Reject', [vet], 'No card');
    await expect(save(vet, { revision })).rejects.toMatchObject(conflict);
    expect(await fetchProfile(vet)).toMatchObject({ status: 'Rejected' });
  });
});

test('deleting a vet ends their login', async () => {
  const vet = await portal.vet();
  await erase([vet]);
  await expect(vet.call(refreshLogin)).rejects.toMatchObject({ status: 401 });
  await expect(fetchProfile(vet)).rejects.toMatchObject({ status: 404 });
});

describe('the table', () => {
  const names = ['álvaro', 'Bala', 'chitra', ...'DEFGHIJKL', 'Zoya'];
  const searchNames = async (body, page) =>
    (await list({ status: 'Vet', ...body }, page)).results.map((row) => row.full_name);
  beforeAll(async () => {
    for (const name of names) await portal.vet({ name, clinicName: 'Sorted' });
    await portal.vet({
      name: 'Ana Peñaflor',
      email: 'ana@clinic.ph',
      country: 'Philippines',
      phone: '9171234567',
      clinicName: '=1+1',
      city: 'Parañaque',
      pinCode: '000000',
      appliedAt: new Date('2020-05-05'),
    });
  });

  test('sorts across pages, whatever the case or accent', async () => {
    const byName = { search: ['sorted'], sort_by: 'full_name' };
    expect([...(await searchNames(byName, 1)), ...(await searchNames(byName, 2))]).toEqual(names);
    expect(await searchNames({ ...byName, descending: true }, 2)).toEqual(
      names.slice(0, 3).reverse(),
    );
  });

  test.each(calls.sortableUserFields)('sorts by %s', async (sort_by) => {
    const values = (await list({ search: ['sorted'], sort_by })).results.map((row) => row[sort_by]);
    expect(values).toEqual(values.toSorted((a, b) => a.localeCompare(b, 'en')));
  });

  test.each(['penaflor', 'ANA@clinic', '+63917', '(0917) 123-4567', '=1+1', 'ana paranaque'])(
    'search finds a vet by %s',
    async (searchText) => {
      expect(await searchNames({ search: [searchText] })).toEqual(['Ana Peñaflor']);
    },
  );

  test('the time filter uses the application date', async () => {
    const in2020 = { start_date: '2020-01-01', end_date: '2020-12-31' };
    expect(await searchNames({ show_user_from: in2020 })).toEqual(['Ana Peñaflor']);
    expect(
      await searchNames({ search: ['penaflor'], show_user_from: { fixed: '6 Months' } }),
    ).toEqual([]);
  });

  test('a range of days begins and ends in the zone that it names', async () => {
    const findOn = (day: string, time_zone: string) =>
      searchNames({ show_user_from: { start_date: day, end_date: day, time_zone } });
    expect(await findOn('2020-05-05', 'Asia/Calcutta')).toEqual(['Ana Peñaflor']);
    expect(await findOn('2020-05-04', 'America/New_York')).toEqual(['Ana Peñaflor']);
    expect(await findOn('2020-05-05', 'America/New_York')).toEqual([]);
  });

  test('the export contains every approved vet unchanged, and is audited', async () => {
    const vets = await admin.call(calls.exportVets);
    expect(vets).toHaveLength((await list({ status: 'Vet' })).count);
    expect(vets.at(-1)).toMatchObject({
      phonewithcountrycode: '+639171234567',
      clinic_pincode: '000000',
      clinic_name: '=1+1',
    });
    expect(await fetchAuditEntries({ action: ['Exported vets'] })).toMatchObject([
      { subject: `${vets.length} vets` },
    ]);
    expect((await admin.call(auditFilters)).action).toContainEqual({ value: 'Exported vets' });
  });

  test('an export of many chunks is in order, and its rows match the list', async () => {
    const { db, clock } = portal.platform;
    const name = 'Ñiño "Q" \\ डॉ.\n';
    const many = Array.from({ length: 1100 }, (_, n) => ({
      ...{ email: `many${n}@example.org`, name, country: 'India', status: 'approved' },
      createdAt: clock.now(),
    }));
    await db.insert(accounts).values(many);
    const vets = await admin.call(calls.exportVets);
    const { results } = await list({ status: 'Vet', search: ['many1099@'] });
    await db.delete(accounts).where(eq(accounts.name, name));

    expect(vets.slice(-1100).map(({ email }) => email)).toEqual(many.map(({ email }) => email));
    expect(results).toMatchObject([{ ...vets.at(-1), full_name: name }]);
  });

  test('the export is compressed for a client that accepts gzip', async () => {
    const headers = { authorization: `Bearer ${admin.token}`, 'accept-encoding': 'gzip, br' };
    const { rawPayload } = await portal.app.inject({ url: calls.exportVets.path, headers });
    expect(JSON.parse(gunzipSync(rawPayload))).toEqual(await admin.call(calls.exportVets));
  });
});

describe('members', () => {
  const suspend = (status, vet, reason) =>
    admin.call(calls.suspendVets, { body: { user_id: [vet.id], status, reason } });
  const correct = (vet, details) =>
    admin.call(calls.correctVet, { body: { user_id: vet.id, countryCode: '+91', ...details } });

  test('suspending ends the logins and keeps the record, once, and can be undone', async () => {
    const vet = await portal.vet({ registrationNumber: 'KA/7' });
    await suspend('Suspend', vet, 'Dues unpaid');
    await suspend('Suspend', vet, 'Pressed twice');

    await expect(vet.call(refreshLogin)).rejects.toMatchObject({ status: 401 });
    expect(await fetchProfile(vet)).toMatchObject({
      membership: 'suspended',
      suspension_reason: 'Dues unpaid',
      registration_number: 'KA/7',
    });
    expect(await portal.mailTo(vet.email)).toMatchObject([
      { text: expect.stringContaining('Dues unpaid') },
    ]);
    await expect(decide('Approve', [vet])).rejects.toMatchObject({ status: 409 });

    await suspend('Reinstate', vet);
    expect(await fetchProfile(vet)).toMatchObject({
      membership: 'signed_up',
      suspension_reason: '',
    });
    await expect(vet.call(refreshLogin)).rejects.toMatchObject({ status: 401 });
  });

  test('a correction keeps what is left out, and audits the old values until the vet is deleted', async () => {
    const vet = await portal.vet({ name: 'Asah Rao', city: 'Pune', dateOfBirth: '1990-02-01' });
    await correct(vet, { full_name: 'Asha Rao', phone_number: '+91 98765-43211' });
    expect(await correct(vet, { full_name: 'Asha Rao' })).toEqual({
      message: 'Nothing has changed',
    });
    await expect(correct(vet, { full_name: ' ' })).rejects.toMatchObject({ status: 400 });

    expect(await vet.call(readProfile)).toMatchObject({
      full_name: 'Asha Rao',
      phone_number: '9876543211',
      clinic_city: 'Pune',
      dob: '01/02/1990',
    });
    await correct(vet, { phone_number: '' });
    expect(await fetchProfile(vet)).toMatchObject({ phonewithcountrycode: '', country: 'India' });
    expect(await fetchAuditEntries({ search: ['Asah'] })).toMatchObject([
      {
        action: 'Corrected vet',
        subject: expect.stringContaining('from "Asah Rao" to "Asha Rao"'),
      },
    ]);
    await erase([vet]);
    expect(await fetchAuditEntries({ search: ['Asah'] })).toEqual([]);
  });

  test('a correction outlasts a pending request, and settles one that asks for the same', async () => {
    const details = {
      name: 'Asah Rao',
      country: 'India',
      phone: '9876543210',
      state: 'Goa',
      pinCode: '403001',
    };
    const vet = await portal.vet(details);
    await portal.platform.db.insert(profileChanges).values({
      ...details,
      accountId: vet.id,
      requestedAt: new Date(),
      registrationNumber: 'R1',
    });
    await correct(vet, { full_name: 'Asha Rao', phone_number: '9876543211' });
    expect((await fetchProfile(vet)).requested_change).toMatchObject({
      full_name: 'Asha Rao',
      phonewithcountrycode: '+919876543211',
      registration_number: 'R1',
    });
    await correct(vet, { registration_number: 'R1' });
    expect((await fetchProfile(vet)).requested_change).toBeNull();
  });

  test('a corrected address ends the logins, and one that is taken changes nothing', async () => {
    const vet = await portal.vet();
    await expect(correct(vet, { email: admin.email, clinic_city: 'Agra' })).rejects.toMatchObject({
      status: 409,
    });
    await correct(vet, { email: ' Corrected@Example.org' });

    expect(await fetchProfile(vet)).toMatchObject({
      email: 'corrected@example.org',
      clinic_city: '',
    });
    expect(await portal.mailTo(vet.email)).toHaveLength(1);
    await expect(vet.call(refreshLogin)).rejects.toMatchObject({ status: 401 });
  });

  test("the list, its total and the export follow the filters and the admin's countries", async () => {
    const clinicName = 'Filtered Clinic';
    const student = await portal.vet({ clinicName, occupation: 'Student', state: 'Goa' });
    const imported = await portal.vet({ clinicName, state: 'Kerala', importedAt: new Date() });
    const filipino = await portal.vet({ clinicName, country: 'Philippines' });
    const manila = await portal.admin({ role: 'admin', adminCountries: ['Philippines'] });

    for (const [caller, filters, expected] of [
      [admin, { country: ['India'] }, [student, imported]],
      [admin, { occupation: ['Student'] }, [student]],
      [admin, { state: ['Goa', 'Kerala'] }, [student, imported]],
      [admin, { membership: ['not_invited'] }, [imported]],
      [manila, {}, [filipino]],
      [manila, { country: ['India'] }, []],
    ]) {
      const query = { ...filters, search: [clinicName] };
      const page = await caller.call(calls.listUsers, { body: { ...query, status: 'Vet' } });
      expect([page.count, getIds(page.results).sort()]).toEqual([
        expected.length,
        getIds(expected).sort(),
      ]);
      expect(getIds(await caller.call(calls.exportVets, { query }))).toEqual(getIds(expected));
    }
  });
});
