import { deleteMyAccount, readProfile, saveProfile } from '@vetportal/contract/accounts';
import * as cpd from '@vetportal/contract/cpd';
import * as credentials from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import * as calls from '@vetportal/contract/imports';
import * as invitations from '@vetportal/contract/member-invitations';
import { readPdf } from '@vetportal/test-support/files/read-pdf';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import {
  createUniqueEmail,
  password,
  readLatestOtp,
  signUp,
} from '@vetportal/test-support/seeds/sign-up';
import { eq } from 'drizzle-orm';
import xlsx from 'xlsx';
import { accounts, changeAccountEmail, eraseAccounts } from '../accounts';
import { certificates } from '../certificates';

const portal = setUpPortal({ environment: () => ({ BULK_MAIL_PER_DAY: '1' }) });
let master, manila;
beforeAll(async () => {
  master = await portal.admin();
  manila = await portal.admin({ role: 'admin', adminCountries: ['Philippines'] });
});

const upload = (admin, call, lines, body) =>
  admin.call(call, {
    body: { preview: false, ...body },
    files: { file: new File([lines.join('\n')], 'list.csv') },
  });
const loadAccount = async (email) =>
  (await portal.platform.db.select().from(accounts).where(eq(accounts.email, email)))[0];
const skipDays = (days) =>
  portal.platform.clock.set(dayjs.utc(portal.platform.clock.now()).add(days, 'day').toDate());

async function importMember(country = 'India') {
  const email = createUniqueEmail();
  await upload(master, calls.importVets, ['Name,Email', `Luz Cruz,${email}`], { country });
  return email;
}

test('an import approves new members, leaves other accounts alone, and changes nothing the second time', async () => {
  const [email, unfinished] = [createUniqueEmail(), await portal.vet({ status: 'incomplete' })];
  const [vet, pending] = [await portal.vet(), await portal.vet({ status: 'pending' })];
  const people = [{ email }, unfinished, vet, pending, master];
  const lines = ['Name,Email,Country', ...people.map((each) => `Anita Rao,${each.email},India`)];
  const before = await loadAccount(vet.email);
  const expected = {
    created: 2,
    existing: 2,
    problems: [
      { line: 5, message: expect.stringContaining('Pending Users'), skipped: false },
      { line: 6, message: expect.stringContaining("admin's address"), skipped: true },
    ],
  };

  expect(await upload(master, calls.importVets, lines, { preview: true })).toMatchObject(expected);
  expect(await loadAccount(email)).toBeUndefined();
  expect(await upload(master, calls.importVets, lines)).toMatchObject(expected);
  expect(await upload(master, calls.importVets, lines)).toMatchObject({ created: 0, existing: 4 });
  for (const address of [email, unfinished.email]) {
    expect(await loadAccount(address)).toMatchObject({ status: 'approved', name: 'Anita Rao' });
  }
  expect(await loadAccount(vet.email)).toEqual(before);
  expect(await loadAccount(pending.email)).toMatchObject({ status: 'pending' });
  expect(await master.call(calls.listImports)).toMatchObject([{ status: 'finished', done: 2 }]);
});

test("an admin imports only into their country, and learns nothing of the other's vets", async () => {
  const pending = await portal.vet({ status: 'pending' });
  const lines = ['Name,Email,Country', `A Rao,${pending.email},`, 'B Rao,b@example.org,India'];
  expect(await upload(manila, calls.importVets, lines)).toMatchObject({
    created: 0,
    problems: [{ line: 3, message: expect.stringContaining('not an admin of India') }],
  });
  await expect(upload(manila, calls.importVets, lines, { country: 'India' })).rejects.toMatchObject(
    { status: 403 },
  );
  const { email } = await portal.vet();
  expect(
    await upload(manila, calls.importCredits, ['Email,Date,Credit', `${email},2020-01-01,1`]),
  ).toMatchObject({ created: 0, problems: [{ message: expect.stringContaining('None of your') }] });
  expect(await manila.call(calls.listImports)).toEqual([]);
});

test('each member is invited once, with a link whose life starts when it is sent', async () => {
  const [first, second] = [await importMember('Philippines'), await importMember('Philippines')];
  const press = async (remind) =>
    (await manila.call(invitations.inviteMembers, { body: { country: 'Philippines', remind } }))
      .recipients;
  expect((await Promise.all([press(false), press(false)])).sort()).toEqual([0, 2]);
  expect(await portal.mailTo(first)).toHaveLength(1);
  expect(await manila.call(invitations.listInvitationStatus)).toMatchObject([
    { not_invited: 1, invited: 1, waiting: 1, invite: { recipients: 0 } },
  ]);
  expect([await press(false), await press(true)]).toEqual([0, 0]);

  skipDays(40);
  await portal.platform.jobs.drain({ includeScheduled: true });
  expect([await press(true), await press(true)]).toEqual([1, 0]);
  const accept = async (email) => {
    const [{ text }] = await portal.mailTo(email);
    const body = { token: /welcome\?token=([\w-]+)/.exec(text)[1], password };
    return portal.visitor.call(invitations.acceptMemberInvitation, { body });
  };
  await expect(accept(first)).rejects.toMatchObject({ code: 'link_expired' });
  const member = portal.withToken((await accept(second)).id_token);
  await expect(accept(second)).rejects.toMatchObject({ code: 'link_expired' });
  await expect(member.call(cpd.cpdRecord)).rejects.toMatchObject({ status: 403 });

  const workplace = { clinic_name: 'Paws', clinic_address: '1 Rizal St', clinic_city: 'Cebu' };
  const contact = { countryCode: '+63', phone_number: '9171234567', occupation: 'Student' };
  await member.call(saveProfile, {
    body: { full_name: 'Luz Cruz', registration_number: '0012345', ...contact, ...workplace },
  });
  expect(await member.call(readProfile)).toMatchObject({
    registration_status: 'registered',
    phone_number: '9171234567',
    registration_number: '',
    requested_change: { registration_number: '0012345' },
    consent: { terms_version: 1 },
  });
  expect(await manila.call(invitations.listInvitationStatus)).toMatchObject([{ joined: 1 }]);
});

test('Sign Up and Forgot Password lead to the terms too, and only their OTPs are mailed', async () => {
  const [signingUp, forgetful] = [await importMember(), await importMember()];
  const waiting = { full_name: 'Luz Cruz', registration_status: 'Incomplete_Profile' };
  expect(await (await signUp(portal, signingUp)).call(readProfile)).toMatchObject(waiting);

  const { visitor, platform } = portal;
  const { authId } = await visitor.call(credentials.beginRecovery, { body: { email: forgetful } });
  const otp = await readLatestOtp(portal, forgetful);
  await visitor.call(credentials.recoverWithCode, {
    body: { authId, otp, new_password: password },
  });
  const login = await visitor.call(credentials.logIn, { body: { username: forgetful, password } });
  expect(login.data).toMatchObject(waiting);
  expect(await portal.mailTo(forgetful)).toHaveLength(1);

  const deleted = await loadAccount(await importMember());
  await platform.db.transaction((tx) => eraseAccounts(tx, platform, [deleted.id], master));
  expect(await portal.mailTo(deleted.email)).toEqual([]);
});

test('past credits are totalled apart, import once, and can be undone', async () => {
  const vet = await portal.vet({ registrationNumber: 'KL/0042' });
  const lines = [
    'Email,Reg No,Activity,Date,Credit',
    `${vet.email},,Conference,2020-02-14,6`,
    ',kl 42,Workshop,2020-03-14,2.5',
    ',KL/42,WORKSHOP,2020-03-14,2.5',
  ];
  expect(await upload(master, calls.importCredits, lines)).toMatchObject({
    created: 2,
    skipped: 1,
  });
  expect(await upload(master, calls.importCredits, lines)).toMatchObject({
    created: 0,
    existing: 2,
  });
  expect(await vet.call(cpd.cpdRecord)).toMatchObject({
    imported_credits: [{ title: 'Workshop' }, { title: 'Conference' }],
    totals: { imported_credit: 8.5, certified_credit: 0, declared_credit: 0 },
  });
  const [page] = await readPdf((await vet.send(cpd.cpdRecordPdf)).rawPayload);
  expect(page.text).toMatch(/8\.5\s+Imported credit.*Conference/s);
  const { Sheets } = xlsx.read((await vet.send(cpd.cpdRecordSpreadsheet)).rawPayload);
  expect(xlsx.utils.sheet_to_json(Sheets['CPD record'])).toMatchObject([
    { Status: 'Imported', 'Imported credit': 2.5 },
    { Status: 'Imported', 'Imported credit': 6 },
  ]);

  const [{ import_id }] = await master.call(calls.listImports);
  const undo = (admin) => admin.call(calls.undoCreditImport, { body: { import_id } });
  await expect(undo(manila)).rejects.toMatchObject({ status: 403 });
  await undo(master);
  expect((await vet.call(cpd.cpdRecord)).imported_credits).toEqual([]);
});

test("a sheet that has a member's earlier address still means that member", async () => {
  const vet = await portal.vet();
  const change = { accountId: vet.id, email: createUniqueEmail(), actor: master };
  await portal.platform.db.transaction((tx) => changeAccountEmail(tx, portal.platform, change));
  const lines = ['Name,Email,Country,Date,Credit', `Anita Rao,${vet.email},India,2020-01-01,1`];
  expect(await upload(master, calls.importVets, lines)).toMatchObject({ created: 0, existing: 1 });
  expect(await upload(master, calls.importCredits, lines)).toMatchObject({ created: 1 });
});

test('an import does not bring back a vet who deleted their account, unless an admin did', async () => {
  const [leaver, removed] = [await signUp(portal), await portal.vet()];
  await leaver.call(deleteMyAccount, { body: { password } });
  const { platform } = portal;
  await platform.db.transaction((tx) => eraseAccounts(tx, platform, [removed.id], master));
  const lines = ['Name,Email', `Anita Rao,${leaver.email}`, `Luz Cruz,${removed.email}`];
  expect(await upload(master, calls.importVets, lines, { country: 'India' })).toMatchObject({
    created: 1,
    problems: [{ line: 2, message: expect.stringContaining('deleted their account') }],
  });
});

test('two imports at once add each member once, and the history says so', async () => {
  const lines = ['Name,Email', ...[1, 2, 3].map(() => `Luz Cruz,${createUniqueEmail()}`)];
  const [{ import_id: latest }] = await master.call(calls.listImports);
  const [first, second] = await Promise.all(
    [master, manila].map((each) =>
      upload(each, calls.importVets, lines, { country: 'Philippines' }),
    ),
  );
  expect(first.created + second.created).toBe(3);
  const added = (await master.call(calls.listImports)).filter((each) => each.import_id > latest);
  expect(added.reduce((sum, { done }) => sum + done, 0)).toBe(3);
});

test('no credit counts twice, through a certificate or through another choice of date', async () => {
  const vet = await portal.vet();
  await portal.platform.db.insert(certificates).values({
    ...{ code: vet.email, accountId: vet.id, kind: 'course', activityId: 1, status: 'valid' },
    ...{
      holder: 'Anita Rao',
      country: 'India',
      speaker: '',
      provider: '',
      accreditationNumber: '',
    },
    ...{ title: 'Rabies: an update', credit: 2, earnedOn: '2020-02-14', issuedAt: new Date() },
  });
  const rows = ['RABIES - An Update,2020-02-14,2', 'Rabies: an update,2019-02-14,2', 'Balance,,9'];
  const lines = ['Email,Activity,Date,Credit', ...rows.map((row) => `${vet.email},${row}`)];
  expect(await upload(master, calls.importCredits, lines, { date: '2020-12-30' })).toMatchObject({
    created: 2,
    problems: [
      { line: 2, skipped: true, message: expect.stringContaining('counts already') },
      { line: 3, skipped: false, message: expect.stringContaining('Both will count') },
      { line: 4, skipped: false },
    ],
  });
  await upload(master, calls.importCredits, lines, { date: '2020-12-31' });
  expect((await vet.call(cpd.cpdRecord)).totals.imported_credit).toBe(11);
});
