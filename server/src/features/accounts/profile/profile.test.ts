import * as calls from '@vetportal/contract/accounts';
import {
  beginRecovery,
  logIn,
  openAdminLogin,
  leaveAsAdmin,
  readAdminLink,
  redeemAdminLink,
} from '@vetportal/contract/credentials';
import { cpdRecordPdf } from '@vetportal/contract/cpd';
import { dayjs } from '@vetportal/contract/dayjs';
import { saveLicence } from '@vetportal/contract/licence';
import { refreshLogin, revokeLogin } from '@vetportal/contract/login-state';
import { addAdmin as inviteAdmin, correctVet, exportVets } from '@vetportal/contract/management';
import fc from 'fast-check';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { createUniqueEmail, password, signUp } from '@vetportal/test-support/seeds/sign-up';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { issueFirstAdminLink } from '../admin-login/admins';
import { addAdmin } from '../admins/add-admin';
import { approveVets, decideProfileChange, rejectVets } from '../users/decisions';
import { eraseAccounts } from './erasure';
import { splitChanges } from './profile';

const licenceChanges = [];
const licenceListener = {
  start() {},
  async onLicenceChanged(_tx, _platform, ids) {
    licenceChanges.push(...ids);
  },
};
const portal = setUpPortal({ extraFeatures: [licenceListener] });

const indiaProfile = {
  full_name: 'Asha Rao',
  occupation: 'Student',
  countryCode: '+91',
  phone_number: '+91 98765-43210',
  clinic_name: 'College Clinic',
  clinic_address: '1 Hill Road',
  clinic_city: 'Thiruvananthapuram',
  clinic_state: 'Orissa',
  clinic_pincode: '695 001',
};
const manilaProfile = { countryCode: '+63', phone_number: '0917 123 4567', clinic_pincode: '' };
const newWorkplace = { clinic_name: 'Paws', clinic_address: '2 Rizal Street', clinic_city: 'Cebu' };
const oldWorkplace = {
  clinic_name: indiaProfile.clinic_name,
  clinic_address: indiaProfile.clinic_address,
  clinic_city: indiaProfile.clinic_city,
};

const save = (vet, changes, card) =>
  vet.call(calls.saveProfile, {
    body: { ...indiaProfile, ...changes },
    files: { business_card_url: card },
  });
const decide = (decision, ...rest) =>
  portal.platform.db.transaction((tx) =>
    decision(tx, { ...portal.platform, features: [licenceListener] }, ...rest),
  );
const listEmailSubjects = async ({ email }) =>
  (await portal.mailTo(email)).map(({ subject }) => subject);
const fetchDownloadStatus = async (url) => (await portal.download(url)).statusCode;

async function createApprovedVet(card) {
  const vet = await signUp(portal);
  await save(vet, {}, card);
  await decide(approveVets, [vet.id]);
  return vet;
}

// These run first, while the portal has no admin.
describe('admins without single sign-on', () => {
  const extractToken = (text) => /\/adminSetup\?token=([\w-]+)/.exec(text)[1];
  const redeem = (body) => portal.visitor.call(redeemAdminLink, { body: { password, ...body } });
  const invite = async (email) => (await portal.admin()).call(inviteAdmin, { body: { email } });
  const fetchUserType = async (token) =>
    (await portal.withToken(token).call(refreshLogin)).user_type;

  test('only one of several first-admin links works, and only once', async () => {
    const tokens = [
      extractToken(await issueFirstAdminLink(portal.platform)),
      extractToken(await issueFirstAdminLink(portal.platform)),
    ];
    await expect(
      redeem({ token: tokens[0], email: createUniqueEmail(), password: 'weak' }),
    ).rejects.toMatchObject({ fields: { password: expect.any(String) } });

    const tries = await Promise.allSettled(
      tokens.map((token) =>
        redeem({ token, email: createUniqueEmail(), full_name: ' Meera Nair ' }),
      ),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const first = portal.withToken(tries.find(({ value }) => value).value.id_token);
    expect(await first.call(refreshLogin)).toMatchObject({
      user_type: 'Admin',
      full_name: 'Meera Nair',
    });
    for (const token of tokens)
      await expect(redeem({ token, email: createUniqueEmail() })).rejects.toThrow(
        'already been used',
      );
    expect(await issueFirstAdminLink(portal.platform)).toBeNull();
  });

  test('an invitation sets the password of the invited address only, within a week', async () => {
    const email = createUniqueEmail();
    await invite(email);
    const token = extractToken((await portal.mailTo(email))[0].text);
    const read = () => portal.visitor.call(readAdminLink, { body: { token } });
    expect(await read()).toEqual({ email, needs_password: true });
    portal.platform.clock.set(dayjs.utc().add(7, 'day').toDate());
    await expect(read()).rejects.toThrow('expired');
    portal.platform.clock.set(null);

    await expect(redeem({ token, email, password: 'Password@1' })).rejects.toMatchObject({
      code: 'weak_password',
    });
    await redeem({ token, email: 'someone.else@example.org' });
    const { id_token } = await portal.visitor.call(logIn, { body: { username: email, password } });
    expect(await fetchUserType(id_token)).toBe('Admin');
    await expect(read()).rejects.toThrow('already been used');
    await expect(invite(email)).rejects.toMatchObject({ code: 'conflict' });
  });

  test('Forgot Password sends nothing to an admin who is only invited', async () => {
    const email = createUniqueEmail();
    await invite(email);
    await portal.visitor.call(beginRecovery, { body: { email } });
    expect(await listEmailSubjects({ email })).toEqual(['You are invited to be a master admin']);
  });

  test("adding an admin again sets their password and ends their logins, and a vet's address is rejected", async () => {
    const [admin, vet] = [await portal.admin(), await portal.vet()];
    const add = ({ email }) => addAdmin(portal.platform.db, { email, password, now: new Date() });
    expect(await add(admin)).toEqual({ id: admin.id, isNew: false });
    await expect(admin.call(refreshLogin)).rejects.toMatchObject({ status: 401 });
    await portal.visitor.call(logIn, { body: { username: admin.email, password } });
    await expect(add(vet)).rejects.toThrow('belongs to a vet');
  });

  test('the admin login page is the local form, and logout ends a token that it is sent', async () => {
    const admin = await portal.admin();
    expect((await portal.visitor.send(openAdminLogin)).headers.location).toBe('/adminLogin');
    expect((await admin.send(leaveAsAdmin)).headers.location).toBe('/login');
    await expect(admin.call(refreshLogin)).rejects.toMatchObject({ status: 401 });
  });
});

describe('a first profile', () => {
  test('is normalised, records consent, and asks for approval', async () => {
    const vet = await signUp(portal);
    portal.platform.clock.set(new Date('2020-05-05T10:00Z'));
    expect(await save(vet, { dob: '29/02/2000', email: 'other@example.org' })).toMatchObject({
      email: vet.email,
      registration_status: 'Unregistered',
      country: 'India',
      phone_number: '9876543210',
      clinic_state: 'Odisha',
      clinic_pincode: '695001',
      dob: '29/02/2000',
      consent: { terms_version: 1, given_at: expect.stringMatching(/^2020-05-05T10:00/) },
    });
  });

  test('with +63 is in the Philippines, with no state and no pin code', async () => {
    expect(await save(await signUp(portal), manilaProfile)).toMatchObject({
      country: 'Philippines',
      phone_number: '9171234567',
      clinic_state: 'NA',
      clinic_pincode: '000000',
    });
  });

  test('is not saved at all if the card is not a picture', async () => {
    const vet = await signUp(portal);
    await expect(save(vet, {}, fixture('reading.pdf', 'card.png'))).rejects.toThrow(
      'Please upload image of accepted formats',
    );
    expect(await vet.call(refreshLogin)).toMatchObject({ user_status: 'Incomplete_Profile' });
  });
});

describe('decisions', () => {
  test('two concurrent approvals send one email, and apply to the existing login', async () => {
    const vet = await portal.vet({ status: 'pending' });
    await Promise.all([decide(approveVets, [vet.id]), decide(approveVets, [vet.id])]);
    expect(await listEmailSubjects(vet)).toEqual(['Your registration is approved']);
    expect(await vet.call(refreshLogin)).toMatchObject({ registration_status: 'registered' });
  });

  test('a rejected vet is told why, and asks again by saving', async () => {
    const vet = await portal.vet({ status: 'pending' });
    await decide(rejectVets, [vet.id], 'The <card> is blurred');
    const [mail] = await portal.mailTo(vet.email);
    expect(mail.text).toContain('Reason: The <card> is blurred');
    expect(mail.html).not.toContain('<card>');
    expect(await vet.call(calls.readProfile)).toMatchObject({
      registration_status: 'Unregistered',
      rejection: { reason: 'The <card> is blurred' },
    });
    expect((await save(vet)).rejection).toBeNull();
    expect(await decide(rejectVets, [vet.id])).toHaveLength(1);
  });
});

describe("an approved vet's change", () => {
  test('of name or number waits for an admin, while the rest applies immediately', async () => {
    const vet = await createApprovedVet();
    const requested = { full_name: 'Asha Menon', registration_number: 'KVC/12-3' };
    expect(
      await save(vet, { ...requested, clinic_city: 'Kochi', phone_number: '9000000001' }),
    ).toMatchObject({
      registration_status: 'registered',
      full_name: 'Asha Rao',
      registration_number: '',
      clinic_city: 'Kochi',
      phone_number: '9000000001',
      requested_change: requested,
    });
    await decide(decideProfileChange, vet.id, true);
    expect(await vet.call(calls.readProfile)).toMatchObject({
      ...requested,
      phone_number: '9000000001',
      requested_change: null,
    });
    expect(await listEmailSubjects(vet)).toContain('Your profile change is confirmed');
  });

  test.each([
    [true, { countryCode: '+63', phone_number: '9171234567', clinic_state: 'NA', ...newWorkplace }],
    [
      false,
      { countryCode: '+91', phone_number: '9876543210', clinic_state: 'Odisha', ...oldWorkplace },
    ],
  ])(
    'of country includes the phone and the whole address (confirmed: %s)',
    async (confirm, after) => {
      const vet = await createApprovedVet();
      expect(await save(vet, { ...manilaProfile, ...newWorkplace })).toMatchObject({
        ...oldWorkplace,
        country: 'India',
        phone_number: '9876543210',
      });
      await decide(decideProfileChange, vet.id, confirm);
      expect(await vet.call(calls.readProfile)).toMatchObject(after);
    },
  );

  test('never mixes two countries, and loses nothing once it is confirmed', () => {
    const place = ['country', 'phone', 'clinicName', 'address', 'city', 'state', 'pinCode'];
    const fields = [
      ...place,
      'name',
      'registrationNumber',
      'occupation',
      'dateOfBirth',
      'licenceExpiresOn',
    ];
    const details = fc.record(
      Object.fromEntries(fields.map((name) => [name, fc.constantFrom('a', 'b')])),
    );
    fc.assert(
      fc.property(details, details, (account, requested) => {
        const { immediate, request } = splitChanges(account, requested);
        const declined = { ...account, ...immediate };
        const source = requested.country === account.country ? requested : account;
        expect(place.map((name) => declined[name])).toEqual(place.map((name) => source[name]));
        expect(declined).toMatchObject({
          name: account.name,
          registrationNumber: account.registrationNumber,
        });
        expect({ ...declined, ...request }).toEqual(requested);
      }),
      { seed: 1 },
    );
  });

  test('is withdrawn by saving the old values', async () => {
    const vet = await createApprovedVet();
    await save(vet, { full_name: 'A Slip' });
    await save(vet);
    await expect(decide(decideProfileChange, vet.id, true)).rejects.toMatchObject({
      code: 'not_found',
    });
  });
});

describe('a licence', () => {
  const saveOwn = (vet, body) => vet.call(saveLicence, { body });
  beforeEach(() => portal.platform.clock.set(new Date('2027-01-01T06:00Z')));

  test('takes a first number at once, and no other without an admin', async () => {
    const vet = await portal.vet();
    await save(vet, { full_name: 'Test Vet', registration_number: 'KL/1' });
    await saveOwn(vet, { registration_number: ' KL/1 ', licence_expires_on: '2028-02-29' });
    await saveOwn(vet, { registration_number: '' });
    await expect(
      saveOwn(vet, { registration_number: 'KL/2', licence_expires_on: '' }),
    ).rejects.toMatchObject({ status: 409, code: 'registration_number_set' });
    expect(await vet.call(calls.readProfile)).toMatchObject({
      registration_number: 'KL/1',
      licence_expires_on: '2028-02-29',
      requested_change: null,
    });
  });

  test('rejects a mistyped year, but keeps a date that has grown old', async () => {
    const vet = await portal.vet({ licenceExpiresOn: '2020-01-01' });
    for (const [date, message] of Object.entries({
      '2037-01-02': '2 January 2037 is more than 10 years away. Check the year.',
      '2021-12-31': '31 December 2021 is more than 5 years ago. Check the year.',
      '0027-05-01': 'Enter a valid date',
      '2027-02-29': 'Enter a valid date',
    })) {
      const [body, failure] = [
        { licence_expires_on: date },
        { fields: { licence_expires_on: message } },
      ];
      await expect(saveOwn(vet, body)).rejects.toMatchObject(failure);
      await expect(save(vet, body)).rejects.toMatchObject(failure);
    }
    expect(await save(vet)).toMatchObject({ licence_expires_on: '2020-01-01' });
    expect(await save(vet, { licence_expires_on: '2020-01-01' })).toMatchObject({
      licence_expires_on: '2020-01-01',
    });
    expect(await save(vet, { licence_expires_on: '' })).toMatchObject({ licence_expires_on: '' });
  });

  test('tells other features of a change by any path, and shows in exports', async () => {
    const [admin, vet] = [await portal.admin(), await portal.vet({ name: 'Asha Rao' })];
    const correct = (details) =>
      admin.call(correctVet, { body: { user_id: vet.id, countryCode: '+91', ...details } });
    const changes = [
      [() => save(vet, { clinic_city: 'Kochi' }), []],
      [() => saveOwn(vet, { registration_number: 'KL/1' }), [vet.id]],
      [
        () => save(vet, { registration_number: 'KL/2', licence_expires_on: '2028-01-01' }),
        [vet.id],
      ],
      [() => decide(decideProfileChange, vet.id, true), [vet.id]],
      [() => correct({ licence_expires_on: '2029-03-04' }), [vet.id]],
      [() => correct({ countryCode: '+63' }), [vet.id]],
    ];
    for (const [change, told] of changes) {
      licenceChanges.length = 0;
      await change();
      expect(licenceChanges).toEqual(told);
    }
    expect(await admin.call(exportVets, { query: { search: [vet.email] } })).toMatchObject([
      { licence_expires_on: '2029-03-04', clinic_state: 'NA', clinic_pincode: '000000' },
    ]);
    const { profile } = JSON.parse(await (await vet.call(calls.downloadMyData)).text());
    expect(profile.licenceExpiresOn).toBe('2029-03-04');
  });
});

describe("a vet's own data", () => {
  test('a business card needs its signed URL, survives other edits, and can be removed', async () => {
    const vet = await createApprovedVet(fixture('card.png'));
    const url = (await save(vet, { clinic_city: 'Kochi' })).sas_business_card_path;
    expect(await fetchDownloadStatus(url)).toBe(200);
    expect(await fetchDownloadStatus(url.split('?')[0])).toBe(403);

    await save(vet, { remove_business_card: true });
    await portal.platform.jobs.drain();
    expect(await fetchDownloadStatus(url)).toBe(404);
  });

  test('the download has the profile, the consent and the card, and no password', async () => {
    const vet = await createApprovedVet(fixture('card.png'));
    const text = await (await vet.call(calls.downloadMyData)).text();
    expect(JSON.parse(text)).toMatchObject({
      profile: { email: vet.email, name: 'Asha Rao' },
      consents: [{ termsVersion: 1 }],
      businessCard: expect.stringMatching(/^data:image\/png;base64,/),
    });
    expect(text).not.toMatch(/argon2|passwordHash/);
  });

  test('deletion needs the password, ends the login, removes the card and frees the address', async () => {
    const vet = await createApprovedVet(fixture('card.png'));
    const card = (await vet.call(calls.readProfile)).sas_business_card_path;
    const remove = (typedPassword) =>
      vet.call(calls.deleteMyAccount, { body: { password: typedPassword } });
    await expect(remove('not it')).rejects.toMatchObject({ status: 400 });
    await remove(password);

    await expect(vet.call(refreshLogin)).rejects.toMatchObject({ status: 401 });
    expect(await listEmailSubjects(vet)).toContain('Your account has been deleted');
    expect(await fetchDownloadStatus(card)).toBe(404);
    portal.platform.clock.set(dayjs.utc().add(1, 'day').toDate());
    expect((await signUp(portal, vet.email)).id).not.toBe(vet.id);
  });
});

describe('a mobile number', () => {
  const invalid = { status: 400, fields: { phone_number: 'Invalid mobile number' } };

  test.each([
    ['+63', '0917 123 456'],
    ['+91', '098765 4321'],
    ['+91', '0000000000'],
    ['+91', '1234567890'],
    ['+63', '7012345678'],
  ])('with %s cannot be %s', async (countryCode, phone_number) => {
    const saving = save(await portal.vet(), { countryCode, phone_number });
    await expect(saving).rejects.toMatchObject(invalid);
  });

  test('that is already stored does not block another change, unless the country changes', async () => {
    const phone_number = '0987654321';
    const vet = await portal.vet({ phone: phone_number });
    expect(await save(vet, { phone_number, clinic_city: 'Kochi' })).toMatchObject({
      phone_number,
      clinic_city: 'Kochi',
    });
    await expect(save(vet, { ...manilaProfile, phone_number })).rejects.toMatchObject(invalid);
  });
});

test('a link to my data needs no header, and ends after ten minutes, at logout and at erasure', async () => {
  const { clock } = portal.platform;
  const [vet, other] = [await portal.vet(), await portal.vet()];
  const { url } = await vet.call(calls.createMyDataLink);
  const { headers, body } = await portal.download(url);
  expect(JSON.parse(body).profile.email).toBe(vet.email);
  expect(headers).toMatchObject({
    'content-disposition': 'attachment; filename="my-data.json"',
    'cache-control': 'no-store',
  });

  const otherUrl = (await other.call(calls.createMyDataLink)).url;
  const loginPart = /link=\d+/;
  for (const altered of [
    url.replace(loginPart, loginPart.exec(otherUrl)[0]),
    url.replace(calls.downloadMyData.path, cpdRecordPdf.path),
    url.replace(calls.downloadMyData.path, calls.readProfile.path),
    url.slice(0, -1),
  ]) {
    expect([401, 403]).toContain(await fetchDownloadStatus(altered));
  }

  clock.set(dayjs.utc().add(11, 'minute').toDate());
  expect(await fetchDownloadStatus(url)).toBe(403);
  clock.set(null);
  await vet.call(revokeLogin);
  expect(await fetchDownloadStatus(url)).toBe(403);
  expect(await fetchDownloadStatus(otherUrl)).toBe(200);
  await decide(eraseAccounts, [other.id], other);
  expect(await fetchDownloadStatus(otherUrl)).toBe(403);
});
