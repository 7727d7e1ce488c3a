import { downloadMyData, readProfile } from '@vetportal/contract/accounts';
import * as app from '@vetportal/contract/authenticator';
import { encodeCall } from '@vetportal/contract/call';
import * as credentials from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { refreshLogin } from '@vetportal/contract/login-state';
import { listAdmins } from '@vetportal/contract/management';
import { acceptMemberInvitation } from '@vetportal/contract/member-invitations';
import * as moduleData from '@vetportal/contract/module-data';
import * as own from '@vetportal/contract/own-account';
import { uploadsPath } from '@vetportal/contract/uploads';
import { eq, sql } from 'drizzle-orm';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { readAppCode, setUpAuthenticator } from '@vetportal/test-support/seeds/authenticator';
import {
  createUniqueEmail,
  password,
  readLatestOtp,
  signUp,
} from '@vetportal/test-support/seeds/sign-up';
import { auditEntries } from '../../platform/audit/tables';
import { listPortalTables } from '../../platform/backup/tables';
import { createLog } from '../../platform/log';
import { authenticatorPolicy } from './authenticator/tables';
import { changeAccountEmail } from './email-change/change-email';
import { describeDevice } from './login/device';
import { issueInvitationLink } from './new-members/invitation-links';
import { issueOneTimeToken } from './one-time-tokens';
import { hashPassword } from './passwords/hashes';
import { saveProfile } from './profile/profile';
import { accounts } from './tables';

const logLines = [];
const portal = setUpPortal({ log: createLog('info', { write: (line) => logLines.push(line) }) });
const new_password = 'Fresh#start42';

let passwordHash;
beforeAll(async () => {
  passwordHash = await hashPassword(password);
});
// At the start of a 30-second step, so that no code lapses during a test.
beforeEach(() => portal.platform.clock.set(dayjs.utc().startOf('minute').toDate()));

const advanceClock = (amount, unit) =>
  portal.platform.clock.set(dayjs.utc(portal.platform.clock.now()).add(amount, unit).toDate());
const callAsVisitor = (call, body) => portal.visitor.call(call, { body });
const logIn = ({ email }, authenticator_code, typedPassword = password) =>
  callAsVisitor(credentials.logIn, {
    username: email,
    password: typedPassword,
    authenticator_code,
  });
const fetchLoginStatus = async (client) => (await client.send(refreshLogin)).statusCode;
const listSubjects = async ({ email }) =>
  (await portal.mailTo(email)).map(({ subject }) => subject);
const listAuditEntries = () =>
  portal.platform.db.select().from(auditEntries).orderBy(auditEntries.id);

async function requestRecovery({ email }) {
  const { authId } = await callAsVisitor(credentials.beginRecovery, { email });
  return { authId, otp: await readLatestOtp(portal, email), new_password };
}

describe('an authenticator app', () => {
  const codeRequired = { status: 401, code: 'authenticator_code_required' };
  const wrongCode = { status: 400, code: 'invalid_authenticator_code' };

  async function addAdminWithApp() {
    const admin = await portal.admin({ passwordHash });
    const secrets = await setUpAuthenticator(portal, admin);
    advanceClock(30, 'second');
    return { ...admin, ...secrets };
  }

  test("is turned on by the password and a code for this login's key, which ends other logins", async () => {
    const admin = await portal.admin({ passwordHash });
    const other = portal.withToken((await logIn(admin)).id_token);
    const begin = (client) => client.call(app.beginAuthenticatorSetup);
    const { key, uri } = await begin(admin);
    expect(uri).toMatch(new RegExp(`^otpauth://totp/.*secret=${key}`));
    expect((await begin(admin)).key).toBe(key);
    const otherKey = (await begin(other)).key;

    const confirm = (usedKey, typed) =>
      admin.call(app.confirmAuthenticator, {
        body: { password: typed, authenticator_code: readAppCode(portal, usedKey) },
      });
    await expect(confirm(key, new_password)).rejects.toThrow('Incorrect password');
    await expect(confirm(otherKey, password)).rejects.toMatchObject(wrongCode);
    expect(new Set((await confirm(key, password)).recovery_codes).size).toBe(10);
    expect([await fetchLoginStatus(admin), await fetchLoginStatus(other)]).toEqual([200, 401]);
    await expect(logIn(admin, readAppCode(portal, key))).rejects.toThrow('has been used');
    await expect(begin(admin)).rejects.toMatchObject({ status: 409 });
    await expect(begin(await portal.vet())).rejects.toMatchObject({ status: 403 });
  });

  test('is asked for only after the right password, and each code works once', async () => {
    const admin = await addAdminWithApp();
    const code = readAppCode(portal, admin.key);
    await expect(logIn(admin, code, new_password)).rejects.toThrow('Invalid credentials');
    await expect(logIn(admin, '')).rejects.toMatchObject(codeRequired);
    advanceClock(30, 'second');
    const spaced = ` ${code.slice(0, 3)} ${code.slice(3)}`;
    const tries = await Promise.allSettled([logIn(admin, spaced), logIn(admin, spaced)]);
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);

    const unusedCode = readAppCode(portal, admin.key);
    advanceClock(60, 'second');
    await expect(logIn(admin, unusedCode)).rejects.toMatchObject(wrongCode);
  });

  test('allows 5 guesses in 5 minutes and 20 a day, and a recovery code still works', async () => {
    const admin = await addAdminWithApp();
    const staleCode = readAppCode(portal, admin.key);
    for (let round = 0; round < 4; round++) {
      advanceClock(6, 'minute');
      const tries = await Promise.allSettled([1, 2, 3, 4, 5, 6].map(() => logIn(admin, staleCode)));
      expect(tries.map(({ reason }) => reason.status).sort()).toEqual([
        400, 400, 400, 400, 400, 429,
      ]);
    }
    advanceClock(6, 'minute');
    await expect(logIn(admin, readAppCode(portal, admin.key))).rejects.toMatchObject({
      status: 429,
    });
    await logIn(admin, admin.recoveryCodes[0]);
  });

  test('has recovery codes that work once and can be renewed, and tells its owner each step', async () => {
    const admin = await addAdminWithApp();
    const [first, second, third] = admin.recoveryCodes;
    const callWithCode = (call, authenticator_code) =>
      admin.call(call, { body: { password, authenticator_code } });
    await logIn(admin, first.toUpperCase().replaceAll('-', ' '));
    await expect(logIn(admin, first)).rejects.toMatchObject(wrongCode);
    expect(await admin.call(app.readAuthenticator)).toMatchObject({ recovery_codes_left: 9 });

    await callWithCode(app.renewRecoveryCodes, second);
    await expect(callWithCode(app.turnOffAuthenticator, third)).rejects.toMatchObject(wrongCode);
    await callWithCode(app.turnOffAuthenticator, readAppCode(portal, admin.key));
    await logIn(admin);
    expect(await listSubjects(admin)).toEqual([
      'Your authenticator app is on',
      'A recovery code was used',
      'A recovery code was used',
      'You have new recovery codes',
      'Your authenticator app is off',
    ]);
  });

  test('is not bypassed by an invitation link, or by recovering the password', async () => {
    const admin = await addAdminWithApp();
    const expiresAt = dayjs.utc().add(1, 'day').toDate();
    const link = { purpose: 'invitation', accountId: admin.id, expiresAt };
    const token = await issueOneTimeToken(portal.platform.db, link);
    await expect(
      callAsVisitor(credentials.redeemAdminLink, {
        token,
        email: admin.email,
        password: new_password,
      }),
    ).rejects.toMatchObject(codeRequired);

    await callAsVisitor(credentials.recoverWithCode, await requestRecovery(admin));
    await expect(logIn(admin, undefined, new_password)).rejects.toMatchObject(codeRequired);
  });

  test('has its key in one row only, and its recovery codes in none', async () => {
    const { db } = portal.platform;
    const admin = await addAdminWithApp();
    const texts = [logLines.join(), await (await admin.call(downloadMyData)).text()];
    for (const table of await listPortalTables(db)) {
      const { rows } = await db.execute(sql.raw(`select it::text from ${table} it`));
      texts.push(JSON.stringify(rows));
    }
    expect(texts.filter((text) => text.includes(admin.key))).toHaveLength(1);
    expect(texts.join().replaceAll('-', '')).not.toContain(
      admin.recoveryCodes[0].replaceAll('-', ''),
    );
  });

  test('can be required by a master who has one, which leaves the others no permission', async () => {
    const requireApp = (admin) =>
      admin.call(app.setAuthenticatorPolicy, { body: { required: true } });
    const other = await portal.admin({ passwordHash });
    await expect(requireApp(other)).rejects.toThrow('Set up your own');
    await requireApp(await addAdminWithApp());
    expect((await listAuditEntries()).at(-1).action).toBe('Required authenticator app');

    const views = [
      (await logIn(other)).data,
      await other.call(refreshLogin),
      await other.call(readProfile),
    ];
    expect(views.map(({ permissions }) => permissions)).toEqual([[], [], []]);
    const adminCalls = portal.calls.filter(({ permission }) => permission);
    for (const { method, path } of [...adminCalls, { method: 'POST', path: uploadsPath }]) {
      const headers = { authorization: `Bearer ${other.token}` };
      const response = await portal.app.inject({ method, url: path, headers });
      expect([path, response.json().code]).toEqual([path, 'authenticator_setup_required']);
    }
    const body = { module: 'notes', collection: 'notes', data: {} };
    for (const call of [moduleData.listRows, moduleData.addRow, moduleData.readSettings]) {
      await expect(other.call(call, { body })).rejects.toThrow('requires an authenticator app');
    }
    await setUpAuthenticator(portal, other);
    expect(await other.call(app.readAuthenticatorPolicy)).toMatchObject({ required: true });
    const { results } = await other.call(listAdmins, { body: { search: [other.email] } });
    expect(results).toMatchObject([{ has_authenticator: true }]);
    await portal.platform.db.delete(authenticatorPolicy);
  });
});

test('an admin sets their own name, which a vet may not do without an admin', async () => {
  const body = { full_name: ' Meera   Nair ' };
  const admin = await portal.admin({ role: 'speaker' });
  await admin.call(own.setOwnName, { body });
  expect((await admin.call(refreshLogin)).full_name).toBe('Meera Nair');
  expect((await (await portal.vet()).send(own.setOwnName, { body })).statusCode).toBe(403);
});

describe('the list of logins', () => {
  const android =
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36';

  async function logInOnPhone({ email }) {
    const { method, url, body } = encodeCall(credentials.logIn, {
      body: { username: email, password },
    });
    const headers = { 'user-agent': android };
    const response = await portal.app.inject({ method, url, payload: body, headers });
    return portal.withToken(response.json().id_token);
  }

  test.each([
    [android, 'Chrome on Android'],
    [
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
      'Safari on iOS',
    ],
    ['script', ''],
    [undefined, ''],
  ])('names %s as "%s"', (userAgent, words) => {
    expect(describeDevice(userAgent)).toBe(words);
  });

  test('shows this login first, records use once an hour, and drops what has expired', async () => {
    const admin = await portal.admin({ passwordHash });
    const phone = await logInOnPhone(admin);
    const [{ started_at }] = await phone.call(own.listOwnLogins);
    advanceClock(59, 'minute');
    expect(await phone.call(own.listOwnLogins)).toMatchObject([
      { device: 'Chrome on Android', is_current: true, last_used_at: started_at },
      { device: 'Unknown browser', is_current: false },
    ]);
    advanceClock(2, 'minute');
    const [{ last_used_at }] = await phone.call(own.listOwnLogins);
    expect(dayjs.utc(last_used_at).diff(started_at, 'minute')).toBeGreaterThan(59);
    expect(await (await phone.call(downloadMyData)).text()).toContain('Chrome on Android');
    advanceClock(7, 'day');
    expect(await admin.call(own.listOwnLogins)).toHaveLength(1);
  });

  test("ends one, the others or all, and never someone else's", async () => {
    const [vet, stranger] = [await portal.vet({ passwordHash }), await portal.vet()];
    const clients = [vet, await logInOnPhone(vet), await logInOnPhone(vet), stranger];
    const fetchStatuses = () => Promise.all(clients.map(fetchLoginStatus));
    const [{ login_id }] = await clients[1].call(own.listOwnLogins);
    expect((await stranger.send(own.endOwnLogin, { body: { login_id } })).statusCode).toBe(404);
    await vet.call(own.endOwnLogin, { body: { login_id } });
    expect(await fetchStatuses()).toEqual([200, 401, 200, 200]);
    await vet.call(own.endOwnLogins, { body: { keep_current: true } });
    expect(await fetchStatuses()).toEqual([200, 401, 401, 200]);
    await vet.call(own.endOwnLogins, { body: { keep_current: false } });
    expect(await fetchStatuses()).toEqual([401, 401, 401, 200]);
  });
});

describe('a change of address', () => {
  const begin = (vet, email, typed = password) =>
    vet.call(own.beginEmailChange, { body: { email, password: typed } });
  const finish = (vet, authId, otp) => vet.call(own.finishEmailChange, { body: { authId, otp } });

  test("takes the vet's password and the new address's code, and cuts off the old address", async () => {
    const [vet, email] = [await portal.vet({ passwordHash }), createUniqueEmail()];
    const recovery = await requestRecovery(vet);
    await expect(begin(vet, email, new_password)).rejects.toThrow('Incorrect password');
    const { authId } = await begin(vet, ` ${email.toUpperCase()}`);
    advanceClock(1, 'minute');
    await callAsVisitor(credentials.resendCode, { authId });
    const otp = await readLatestOtp(portal, email);
    await expect(finish(await portal.vet(), authId, otp)).rejects.toThrow('start again');
    await finish(vet, authId, otp);

    await logIn({ email });
    await expect(logIn(vet)).rejects.toThrow('Invalid credentials');
    await expect(callAsVisitor(credentials.recoverWithCode, recovery)).rejects.toThrow(
      'start again',
    );
    expect((await listSubjects(vet)).at(-1)).toBe('Your e-mail address was changed');
    expect((await listAuditEntries()).at(-1)).toMatchObject({
      actor: 'A vet',
      subject: `${vet.email} to ${email}`,
      vetId: vet.id,
      countries: ['India'],
    });
  });

  test('answers alike for a taken address, and sends one account 6 codes an hour', async () => {
    const [vet, holder] = [await portal.vet({ passwordHash }), await portal.vet()];
    const { authId } = await begin(vet, holder.email);
    await expect(finish(vet, authId, '0000')).rejects.toThrow('Invalid OTP');
    expect(await listSubjects(holder)).toEqual(['This address already has an account']);
    for (let count = 1; count < 6; count++) await begin(vet, createUniqueEmail());
    await expect(begin(vet, createUniqueEmail())).rejects.toMatchObject({ status: 429 });
  });

  test('by an admin takes waiting mail along, apart from links, and refuses a taken address', async () => {
    const { db, mail } = portal.platform;
    const [vet, actor, email] = [await portal.vet(), await portal.admin(), createUniqueEmail()];
    const change = (address) =>
      db.transaction((tx) =>
        changeAccountEmail(tx, portal.platform, { accountId: vet.id, email: address, actor }),
      );
    const content = `BEGIN:VEVENT\r\nATTENDEE:MAILTO:${vet.email.replace('@', '\r\n @')}\r\nEND:VEVENT`;
    const message = { to: vet.email, paragraphs: [] };
    const action = { label: 'Open', url: 'http://portal.test/welcome?token=1' };
    await mail.queue(db, {
      ...message,
      subject: 'Webinar',
      calendar: { method: 'REQUEST', content },
    });
    await mail.queue(db, { ...message, subject: 'Invitation', action });
    await expect(change(actor.email)).rejects.toMatchObject({ code: 'duplicate' });
    await change(email);

    const [webinar, ...others] = await portal.mailTo(email);
    expect(webinar.attachments[0].content.toString()).toContain(`MAILTO:${email}`);
    expect(others).toEqual([]);
    expect(await listSubjects(vet)).toEqual(['Your e-mail address was changed']);
  });
});

describe('an imported member who has not come in', () => {
  const importMember = (details) => portal.vet({ importedAt: new Date(), ...details });

  test('has the browser that accepts the invitation remembered', async () => {
    const { db } = portal.platform;
    const link = await issueInvitationLink(db, portal.platform, (await importMember()).id);
    const body = { token: new URL(link).searchParams.get('token'), password };
    const { cookies } = await portal.visitor.send(acceptMemberInvitation, { body });
    expect(cookies).toMatchObject([{ name: 'vp_browser' }]);
  });

  test("leaves a mistyped address's owner no password, and holds back none of their mail", async () => {
    const { db, mail } = portal.platform;
    const [member, email] = [await importMember({ passwordHash }), createUniqueEmail()];
    await expect(member.call(own.beginEmailChange, { body: { email, password } })).rejects.toThrow(
      'Finish your profile',
    );
    const change = { accountId: member.id, email, actor: await portal.admin() };
    await db.transaction((tx) => changeAccountEmail(tx, portal.platform, change));
    await expect(logIn({ email })).rejects.toThrow('Invalid credentials');
    expect(await listSubjects(member)).toEqual([]);

    const owner = await signUp(portal, member.email);
    await mail.queue(db, { to: owner.email, subject: 'Approved', paragraphs: [] });
    expect((await listSubjects(owner)).at(-1)).toBe('Approved');
  });
});

test('a save that was under way does not undo a suspension', async () => {
  const { db } = portal.platform;
  const vet = await portal.vet({ status: 'suspended' });
  const form = { full_name: 'Asha Rao', countryCode: '+91', phone_number: '9876543210' };
  await expect(
    db.transaction((tx) => saveProfile(tx, portal.platform, vet.id, { form })),
  ).rejects.toMatchObject({ message: expect.stringContaining('is suspended') });
});

test('a suspended vet is told so, but only after the right password or code', async () => {
  const vet = await portal.vet({ passwordHash });
  await portal.platform.db
    .update(accounts)
    .set({ status: 'suspended' })
    .where(eq(accounts.id, vet.id));
  const suspended = { status: 403, code: 'account_suspended' };
  expect(await fetchLoginStatus(vet)).toBe(401);
  await expect(logIn(vet, undefined, new_password)).rejects.toThrow('Invalid credentials');
  await expect(logIn(vet)).rejects.toMatchObject(suspended);

  const recovery = await requestRecovery(vet);
  const recover = (otp) => callAsVisitor(credentials.recoverWithCode, { ...recovery, otp });
  await expect(recover('0000')).rejects.toThrow('Invalid OTP');
  await expect(recover(recovery.otp)).rejects.toMatchObject(suspended);
});
