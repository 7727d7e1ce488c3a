import { listAuditEntries } from '@vetportal/contract/audit';
import { encodeCall } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/credentials';
import { dayjs } from '@vetportal/contract/dayjs';
import { refreshLogin, revokeLogin } from '@vetportal/contract/login-state';
import { eq } from 'drizzle-orm';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { createLog } from '../../platform/log';
import { consume } from '../../platform/rate-limits/rate-limits';
import {
  readLatestOtp,
  createUniqueEmail,
  password,
  signUp,
} from '@vetportal/test-support/seeds/sign-up';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { hashNetwork, unusedCodesPerNetwork, wrongCodesPerNetwork } from './rate-limits';
import { hashPassword } from './passwords/hashes';
import { requireStrongPassword } from './passwords/new-passwords';
import { logins, oneTimeCodes } from './tables';
import { hashToken } from '../../platform/secrets/tokens';

const logLines = [];
const portal = setUpPortal({ log: createLog('info', { write: (line) => logLines.push(line) }) });
const new_password = 'Fresh#start42';

const callAsVisitor = (call, body) => portal.visitor.call(call, { body });
const logIn = (username, typedPassword = password) =>
  callAsVisitor(calls.logIn, { username, password: typedPassword });
const fetchLoginStatus = async (client) => (await client.send(refreshLogin)).statusCode;
const getWrongOtp = (otp) => (otp === '000000' ? '000001' : '000000');
const advanceClock = (time) =>
  portal.platform.clock.set(
    dayjs.utc(portal.platform.clock.now()).add(time, 'millisecond').toDate(),
  );

function sendFromIp(remoteAddress, call, values, cookies) {
  const { method, url, body } = encodeCall(call, { body: values });
  return portal.app.inject({ method, url, payload: body, remoteAddress, cookies });
}

const readLastEmail = async (email) => (await portal.mailTo(email)).at(-1).text;
const extractLinkToken = (text) => /\/recoverpass\?token=([\w-]+)/.exec(text)?.[1];
const getSecurityEvents = ({ id }) =>
  logLines.map((line) => JSON.parse(line)).filter(({ accountId }) => accountId === id);

async function requestCode(call) {
  const email = call === calls.beginSignUp ? createUniqueEmail() : (await signUp(portal)).email;
  const { authId } = await callAsVisitor(call, { email, password });
  return { email, authId, otp: await readLatestOtp(portal, email) };
}

describe('sign-up', () => {
  test('an address is one account whatever its case and surrounding spaces', async () => {
    const { authId } = await callAsVisitor(calls.beginSignUp, {
      email: 'Vet.One@Example.org ',
      password,
    });
    const otp = await readLatestOtp(portal, 'vet.one@example.org');
    const created = await callAsVisitor(calls.finishSignUp, { authId, otp });

    expect(created).toMatchObject({
      email: 'vet.one@example.org',
      user_status: 'Incomplete_Profile',
    });
    expect((await logIn('vet.one@example.org')).data.id).toBe(created.data.id);
    expect(
      await callAsVisitor(calls.beginSignUp, { email: 'VET.ONE@example.org', password }),
    ).toEqual({
      message: expect.stringContaining('Exists'),
      authId: null,
    });
  });

  test('there is no account until the OTP is entered, and its email has text and HTML', async () => {
    const { email, otp } = await requestCode(calls.beginSignUp);
    await expect(logIn(email)).rejects.toMatchObject({ status: 401 });
    expect((await portal.mailTo(email))[0].html).toContain(otp);
  });

  test('the OTP 012345 may be pasted as " 012 345 "', async () => {
    const { email, authId } = await requestCode(calls.beginSignUp);
    await portal.platform.db
      .update(oneTimeCodes)
      .set({ codeHash: hashToken(`${authId}012345`) })
      .where(eq(oneTimeCodes.email, email));
    expect(await callAsVisitor(calls.finishSignUp, { authId, otp: ' 012 345 ' })).toMatchObject({
      email,
    });
  });

  test('an OTP submitted twice concurrently works once', async () => {
    const body = await requestCode(calls.beginSignUp);
    const responses = await Promise.all(
      [1, 2].map(() => portal.visitor.send(calls.finishSignUp, { body })),
    );
    expect(responses.map(({ statusCode }) => statusCode).sort()).toEqual([200, 400]);
  });

  test.each([
    [4, 200],
    [5, 400],
  ])('after %i wrong tries the right OTP gets %i', async (tries, status) => {
    const body = await requestCode(calls.beginSignUp);
    for (let tried = 0; tried < tries; tried++) {
      await expect(
        callAsVisitor(calls.finishSignUp, { ...body, otp: getWrongOtp(body.otp) }),
      ).rejects.toMatchObject({ fields: { otp: 'Invalid OTP' } });
    }
    expect((await portal.visitor.send(calls.finishSignUp, { body })).statusCode).toBe(status);
  });

  test('an OTP lasts ten minutes, and a resent one keeps the password', async () => {
    const { email, authId, otp } = await requestCode(calls.beginSignUp);
    advanceClock(10 * MINUTE);
    await expect(callAsVisitor(calls.finishSignUp, { authId, otp })).rejects.toThrow('expired');
    await callAsVisitor(calls.resendCode, { authId });
    advanceClock(9 * MINUTE);
    await callAsVisitor(calls.finishSignUp, { authId, otp: await readLatestOtp(portal, email) });
    expect(await logIn(email)).toMatchObject({ email });
  });

  test('an OTP can be resent only after 30 seconds, and the response says how long', async () => {
    const email = createUniqueEmail();
    const body = { email, password };
    const responses = await Promise.all(
      [1, 2].map(() => portal.visitor.send(calls.beginSignUp, { body })),
    );
    const rejected = responses.find(({ statusCode }) => statusCode === 429);
    expect(Number(rejected.headers['retry-after'])).toBeGreaterThan(20);
    expect(rejected.json().message).toMatch(/Try again in \d+ seconds/);
    expect(await portal.mailTo(email)).toHaveLength(1);
    advanceClock(30 * SECOND);
    await callAsVisitor(calls.beginSignUp, body);
    expect(await portal.mailTo(email)).toHaveLength(2);
  });

  test('an OTP that expired in the queue is not sent', async () => {
    const email = createUniqueEmail();
    await callAsVisitor(calls.beginSignUp, { email, password });
    advanceClock(11 * MINUTE);
    expect(await portal.mailTo(email)).toEqual([]);
  });
});

describe('a forgotten password', () => {
  test('is replaced with the OTP, which ends every login and sends a notice', async () => {
    const vet = await signUp(portal);
    const { authId } = await callAsVisitor(calls.beginRecovery, { email: vet.email });
    const body = { authId, otp: await readLatestOtp(portal, vet.email), new_password };
    await callAsVisitor(calls.recoverWithCode, body);

    expect(await fetchLoginStatus(vet)).toBe(401);
    await expect(logIn(vet.email)).rejects.toMatchObject({ status: 401 });
    await logIn(vet.email, new_password);
    expect((await portal.mailTo(vet.email)).at(-1).subject).toBe('Your password was changed');
    await expect(callAsVisitor(calls.recoverWithCode, body)).rejects.toMatchObject({ status: 400 });
  });

  test('in two steps needs an authId whose OTP was verified, which works once', async () => {
    const { email, authId, otp } = await requestCode(calls.beginRecovery);
    const change = () => callAsVisitor(calls.finishRecovery, { authId, new_password });
    await expect(change()).rejects.toThrow('The OTP has not been verified.');
    await callAsVisitor(calls.verifyRecoveryCode, { authId, otp });
    await change();
    await expect(change()).rejects.toMatchObject({ status: 400 });
    await logIn(email, new_password);
  });

  test('cannot be replaced with a sign-up OTP', async () => {
    const body = { ...(await requestCode(calls.beginSignUp)), new_password };
    await expect(callAsVisitor(calls.recoverWithCode, body)).rejects.toMatchObject({ status: 400 });
  });

  test('gets the same responses for known and unknown addresses', async () => {
    async function collectResponses(email) {
      const { authId } = await callAsVisitor(calls.beginRecovery, { email });
      const wrong = await portal.visitor.send(calls.verifyRecoveryCode, {
        body: { authId, otp: '0000' },
      });
      const again = await portal.visitor.send(calls.resendCode, { body: { authId } });
      return [authId.length, wrong.statusCode, wrong.body, again.statusCode];
    }
    const unknown = createUniqueEmail();
    expect(await collectResponses(unknown)).toEqual(
      await collectResponses((await portal.vet()).email),
    );
    expect(await portal.mailTo(unknown)).toEqual([]);
  });
});

describe('a password that is easy to guess', () => {
  const weakPasswordError = (field, reason) => ({
    status: 400,
    code: 'weak_password',
    fields: { [field]: expect.stringContaining(reason) },
  });

  test.each([
    ['Password@1', 'common password'],
    ['India@123', 'a place'],
    ['Manila@2026', 'a place'],
    ['Xavierquill@1', 'your own name'],
  ])('such as %s is rejected at sign-up, and a better one needs no wait', async (weak, reason) => {
    const email = `xavier.quill@${createUniqueEmail().replace('@', '.')}`;
    await expect(callAsVisitor(calls.beginSignUp, { email, password: weak })).rejects.toMatchObject(
      weakPasswordError('password', reason),
    );
    await callAsVisitor(calls.beginSignUp, { email, password });
    expect(await portal.mailTo(email)).toHaveLength(1);
  });

  test('is detected among 100 concurrent checks', async () => {
    const check = (_, n) =>
      requireStrongPassword({
        password: n ? password : 'Password@1',
        owner: { email: 'a@example.org' },
      });
    const outcomes = await Promise.allSettled(Array.from({ length: 100 }, check));
    expect(outcomes.map(({ status }) => status)).toEqual([
      'rejected',
      ...Array(99).fill('fulfilled'),
    ]);
  });

  test('uses up neither an OTP nor its tries, in one step or in two', async () => {
    const { email, authId, otp } = await requestCode(calls.beginRecovery);
    const weak = { authId, otp, new_password: 'Password@1' };
    for (let tries = 0; tries < 11; tries++) {
      await expect(callAsVisitor(calls.recoverWithCode, weak)).rejects.toMatchObject(
        weakPasswordError('new_password', 'common'),
      );
    }
    await callAsVisitor(calls.verifyRecoveryCode, { authId, otp });
    await expect(callAsVisitor(calls.finishRecovery, weak)).rejects.toMatchObject(
      weakPasswordError('new_password', 'common'),
    );
    await callAsVisitor(calls.finishRecovery, { authId, new_password });
    await logIn(email, new_password);
  });

  test('keeps working if it is already set, but cannot be changed to another', async () => {
    const old_password = 'Password@1';
    const vet = await portal.vet({
      name: 'Bornali Das',
      passwordHash: await hashPassword(old_password),
    });
    await logIn(vet.email, old_password);
    await expect(
      vet.call(calls.changePassword, { body: { old_password, new_password: 'Bornali@123' } }),
    ).rejects.toMatchObject(weakPasswordError('new_password', 'your own name'));
  });
});

describe('guessing recovery codes', () => {
  /** Requests a code and submits `wrongCount` wrong ones. Returns the authId and the responses. */
  async function guess(email, wrongCount) {
    advanceClock(30 * SECOND);
    const { authId } = await callAsVisitor(calls.beginRecovery, { email });
    const responses = [];
    for (let tries = 0; tries < wrongCount; tries++) {
      const body = { authId, otp: '0000' };
      responses.push((await portal.visitor.send(calls.verifyRecoveryCode, { body })).body);
    }
    return { authId, responses };
  }

  test('stops at 10, even for a valid code, and emails have a link until the next login', async () => {
    const vet = await signUp(portal);
    const { email } = vet;
    await guess(email, 5);
    await guess(email, 4);
    const { authId } = await guess(email, 1);
    const otp = await readLatestOtp(portal, email);
    await expect(callAsVisitor(calls.verifyRecoveryCode, { authId, otp })).rejects.toThrow(
      'Invalid OTP',
    );
    expect(getSecurityEvents(vet).filter(({ event }) => event === 'lockout')).toHaveLength(1);

    await guess(email, 0);
    const mail = await readLastEmail(email);
    expect(mail).not.toContain('Code:');
    // A stranger's later request and guesses do not invalidate the link.
    await guess(email, 5);
    const token = extractLinkToken(mail);
    expect(await callAsVisitor(calls.readRecoveryLink, { token })).toEqual({ email });
    const recover = () => callAsVisitor(calls.finishRecovery, { authId: token, new_password });
    await recover();
    await expect(recover()).rejects.toMatchObject({ status: 400 });

    expect(await readLastEmail(email)).toContain('has just been changed');

    await logIn(email, new_password);
    advanceClock(HOUR);
    await guess(email, 0);
    expect(await readLastEmail(email)).toContain('Code:');
  });

  test('gets the same responses for an unknown address, and the link lasts an hour', async () => {
    const collectResponses = async (email) => [
      (await guess(email, 6)).responses,
      (await guess(email, 5)).responses,
      (await guess(email, 2)).responses,
    ];
    const { email } = await portal.vet();
    expect(await collectResponses(createUniqueEmail())).toEqual(await collectResponses(email));
    const token = extractLinkToken(await readLastEmail(email));
    expect(await callAsVisitor(calls.readRecoveryLink, { token })).toEqual({ email });
    advanceClock(HOUR);
    await expect(
      callAsVisitor(calls.finishRecovery, { authId: token, new_password }),
    ).rejects.toMatchObject({
      status: 400,
    });
  });
});

describe('a security event', () => {
  test('is logged with the account id and IP address, without the email address', async () => {
    const vet = await portal.vet({ passwordHash: await hashPassword(password) });
    const { email } = vet;
    const ip = '192.0.2.44';
    for (let tries = 0; tries < 9; tries++) {
      await sendFromIp(ip, calls.logIn, { username: email, password: 'a wrong guess' });
    }
    const { authId } = (await sendFromIp(ip, calls.beginRecovery, { email })).json();
    const otp = await readLatestOtp(portal, email);
    await sendFromIp(ip, calls.recoverWithCode, { authId, otp: getWrongOtp(otp), new_password });
    await sendFromIp(ip, calls.recoverWithCode, { authId, otp, new_password });
    await sendFromIp(ip, calls.logIn, { username: email, password: new_password });

    const events = [
      ...Array(8).fill('login_failed'),
      ...['lockout', 'recovery_requested', 'wrong_code', 'password_reset', 'login'],
    ];
    expect(getSecurityEvents(vet)).toMatchObject(events.map((event) => ({ event, ip })));
    expect(logLines.join()).not.toContain(email);
  });

  test("is in the audit log for an admin's logins and new passwords, and not for a vet's", async () => {
    const passwordHash = await hashPassword(password);
    const people = [await portal.admin({ passwordHash }), await portal.vet({ passwordHash })];
    for (const person of people) {
      await logIn(person.email);
      await person.call(calls.changePassword, { body: { old_password: password, new_password } });
    }
    const body = { actor: people.map(({ email }) => email) };
    expect((await (await portal.admin()).call(listAuditEntries, { body })).results).toMatchObject([
      { action: 'Changed password', subject: 'From 127.0.0.1' },
      { action: 'Logged in', subject: 'From 127.0.0.1, by password' },
    ]);
  });
});

describe('changing a password', () => {
  test('with a wrong old one is a 400 at that field, and the login stays', async () => {
    const vet = await signUp(portal);
    const body = { old_password: 'Not@theOne1', new_password };
    await expect(vet.call(calls.changePassword, { body })).rejects.toMatchObject({
      status: 400,
      fields: { old_password: 'Incorrect password' },
    });
    expect(await fetchLoginStatus(vet)).toBe(200);
  });

  test('ends all logins and any pending OTP, and ignores an email in the body', async () => {
    const [vet, other] = [await signUp(portal), await signUp(portal)];
    const phone = portal.withToken((await logIn(vet.email)).id_token);
    const { authId } = await callAsVisitor(calls.beginRecovery, { email: vet.email });
    const otp = await readLatestOtp(portal, vet.email);
    await vet.call(calls.changePassword, {
      body: { email: other.email, old_password: password, new_password },
    });

    expect(await Promise.all([vet, phone, other].map(fetchLoginStatus))).toEqual([401, 401, 200]);
    await expect(callAsVisitor(calls.verifyRecoveryCode, { authId, otp })).rejects.toMatchObject({
      status: 400,
    });
    await logIn(vet.email, new_password);
    await logIn(other.email);
  });
});

describe('a login', () => {
  test('renews while in use, and after 30 idle days is rejected and deleted', async () => {
    const vet = await signUp(portal);
    for (const days of [29, 29, 29]) {
      advanceClock(days * DAY);
      expect(await fetchLoginStatus(vet)).toBe(200);
    }
    advanceClock(30 * DAY + SECOND);
    expect(await fetchLoginStatus(vet)).toBe(401);
    await portal.platform.jobs.drain({ includeScheduled: true });
    expect(await portal.platform.db.$count(logins, eq(logins.accountId, vet.id))).toBe(0);
  });

  test.each([
    ['vet', 180],
    ['admin', 7],
  ])('of a %s ends after %i days, however much it is used', async (kind, days) => {
    const { email } = await portal[kind]({ passwordHash: await hashPassword(password) });
    const client = portal.withToken((await logIn(email)).id_token);
    for (let step = 0; step < 7; step++) {
      advanceClock((days * DAY - HOUR) / 7);
      expect(await fetchLoginStatus(client)).toBe(200);
    }
    advanceClock(HOUR);
    expect(await fetchLoginStatus(client)).toBe(401);
  });

  test('stored by the previous release works, and expires too', async () => {
    const { id } = await portal.admin();
    const row = {
      accountId: id,
      tokenHash: hashToken('old'),
      expiresAt: dayjs.utc().add(30, 'day').toDate(),
    };
    await portal.platform.db.insert(logins).values(row);
    expect(await fetchLoginStatus(portal.withToken('old'))).toBe(200);
    advanceClock(7 * DAY + MINUTE);
    expect(await fetchLoginStatus(portal.withToken('old'))).toBe(401);
  });

  test('ends at logout, and the other devices keep theirs', async () => {
    const vet = await signUp(portal);
    const phone = portal.withToken((await logIn(vet.email)).id_token);
    await vet.call(revokeLogin);
    expect(await Promise.all([vet, phone].map(fetchLoginStatus))).toEqual([401, 200]);
  });
});

describe('rate limits', () => {
  test("a stranger's guesses lock out only the stranger, and only for 5 minutes", async () => {
    const { email } = await signUp(portal);
    const logInAsStranger = (typedPassword) =>
      sendFromIp('203.0.113.9', calls.logIn, { username: email, password: typedPassword });
    const guesses = await Promise.all(
      Array.from({ length: 12 }, () => logInAsStranger('a wrong guess')),
    );
    expect(guesses.filter(({ statusCode }) => statusCode === 401)).toHaveLength(8);

    const rejected = await logInAsStranger(password);
    expect(rejected.statusCode).toBe(429);
    expect(rejected.json().message).toBe('Too many wrong passwords. Try again in 5 minutes.');
    await logIn(email);
    advanceClock(5 * MINUTE);
    expect((await logInAsStranger(password)).statusCode).toBe(200);
  });

  test("guesses from many IPs are limited, but not the vet's known browser or network", async () => {
    const vet = await signUp(portal);
    const { email } = vet;
    const credentials = { username: email, password };
    const [cookie] = (await sendFromIp('127.0.0.1', calls.logIn, credentials)).cookies;
    const guess = { username: email, password: 'a wrong guess' };
    await Promise.all(
      Array.from({ length: 40 }, (_, host) => sendFromIp(`203.0.113.${host}`, calls.logIn, guess)),
    );
    const fetchStatusFromIp = async (ip, value) =>
      (await sendFromIp(ip, calls.logIn, credentials, value && { [cookie.name]: value }))
        .statusCode;

    expect(await fetchStatusFromIp('192.0.2.1')).toBe(429);
    expect(await fetchStatusFromIp('192.0.2.1', `x${cookie.value}`)).toBe(429);
    expect(await fetchStatusFromIp('192.0.2.2', cookie.value)).toBe(200);
    expect(await fetchStatusFromIp('127.0.0.1')).toBe(200);
    expect(await fetchStatusFromIp('192.0.2.1')).toBe(429);

    const { authId } = (await sendFromIp('192.0.2.1', calls.beginRecovery, { email })).json();
    const otp = await readLatestOtp(portal, email);
    await sendFromIp('192.0.2.1', calls.recoverWithCode, { authId, otp, new_password });
    credentials.password = new_password;
    expect(await fetchStatusFromIp('192.0.2.1')).toBe(200);
  });

  test("strangers who use up an address's recovery emails cannot lock its owner out", async () => {
    const { email } = await signUp(portal);
    const fetchStatusFromIp = async (ip) =>
      (await sendFromIp(ip, calls.beginRecovery, { email })).statusCode;
    const statuses = [];
    for (let host = 0; host < 16; host++) {
      advanceClock(30 * SECOND);
      statuses.push(await fetchStatusFromIp(`203.0.113.${host}`));
    }
    expect(statuses).toEqual([...Array(15).fill(200), 429]);
    const token = extractLinkToken(await readLastEmail(email));

    // The rejected request has not started the resend delay either.
    expect(await fetchStatusFromIp('127.0.0.1')).toBe(200);
    await sendFromIp('192.0.2.1', calls.finishRecovery, { authId: token, new_password });
    await logIn(email, new_password);
  });

  describe("a network's daily limit", () => {
    async function consumeAllBut(uses, limit) {
      const { db, clock } = portal.platform;
      await consume(db, clock.now(), Array(limit.max - uses).fill(limit), '');
    }
    const begin = (ip, email = createUniqueEmail()) =>
      sendFromIp(ip, calls.beginSignUp, { email, password });

    test('of unused codes counts resends, and not sign-ups that are finished', async () => {
      const ip = '198.51.100.20';
      await consumeAllBut(2, unusedCodesPerNetwork('sign-up', hashNetwork(ip)));
      async function beginAndResend(email) {
        const { authId } = (await begin(ip, email)).json();
        advanceClock(30 * SECOND);
        expect((await sendFromIp(ip, calls.resendCode, { authId })).statusCode).toBe(200);
        return authId;
      }
      for (const email of [createUniqueEmail(), createUniqueEmail()]) {
        const authId = await beginAndResend(email);
        expect((await begin(ip)).statusCode).toBe(429);
        // From another network, as when a phone leaves the college's.
        await callAsVisitor(calls.finishSignUp, {
          authId,
          otp: await readLatestOtp(portal, email),
        });
      }
      await beginAndResend(createUniqueEmail());
      advanceClock(2 * HOUR);
      expect((await begin(ip)).json().message).toMatch(/this network. Try again in 22 hours/);
      advanceClock(DAY);
      expect((await begin(ip)).statusCode).toBe(200);
    });

    test('of wrong codes is refunded by a right one, and when used up adds a recovery link', async () => {
      const ip = '198.51.100.21';
      await consumeAllBut(2, wrongCodesPerNetwork(ip));
      async function enter(...attempts) {
        const { authId, otp } = await requestCode(calls.beginSignUp);
        const statuses = [];
        for (const isRight of attempts) {
          const body = { authId, otp: isRight ? otp : getWrongOtp(otp) };
          statuses.push((await sendFromIp(ip, calls.finishSignUp, body)).statusCode);
        }
        return statuses;
      }
      expect(await enter(false, true)).toEqual([400, 200]);
      expect(await enter(false, false, true)).toEqual([400, 400, 429]);

      const { email } = await portal.vet();
      await sendFromIp(ip, calls.beginRecovery, { email });
      const body = { authId: extractLinkToken(await readLastEmail(email)), new_password };
      expect((await sendFromIp(ip, calls.finishRecovery, body)).statusCode).toBe(200);
    });
  });

  test('a stranger can have only a few OTPs mailed to a vet, who can still get one', async () => {
    const { email } = await portal.vet();
    const statuses = [];
    for (let asked = 0; asked < 7; asked++) {
      statuses.push((await sendFromIp('203.0.113.9', calls.beginRecovery, { email })).statusCode);
      advanceClock(31 * SECOND);
    }
    expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 429]);
    await callAsVisitor(calls.beginRecovery, { email });
  });

  test('200 students behind one router all get an OTP and all log in', async () => {
    const passwordHash = await hashPassword(password);
    const student = async () => {
      const { email } = await portal.vet({ passwordHash });
      const code = await sendFromIp('198.51.100.7', calls.beginRecovery, { email });
      const login = await sendFromIp('198.51.100.7', calls.logIn, { username: email, password });
      return `${code.statusCode} ${login.statusCode}`;
    };
    const outcomes = await Promise.all(Array.from({ length: 200 }, student));
    expect(new Set(outcomes)).toEqual(new Set(['200 200']));
  });
});
